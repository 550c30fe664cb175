"""What a line of chat asks for: to be said, or a command such as /roll."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from msgspec.structs import replace

from longtable import dice
from longtable.dice import remarks
from longtable.dice.chart import chart
from longtable.engine.chance import Chance
from longtable.engine.dice_lines import DICE, Throw
from longtable.engine.errors import Refused
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId

MOST_BARS = 21
MOST_DICE_DRAWN = 40

_NAMES = ("roll", "odds", "secret", "help")
_ALIASES = {"r": "roll", "gmroll": "secret", "?": "help"}
_HELP = """\
/roll 2d6+1 to hit (or /r) rolls for all to see. The remark is optional.
/secret d20 (or /gmroll) rolls for you and the referee, if there is one.
/odds 4d6kh3 draws the exact odds.
Dice: 2d6, d20, 4dF, d%, joined by + - * and brackets.
Keep or drop the highest or lowest: 4d6kh3, 2d20kl, 4d6dl1, {3d4+2d8}kh2.
Explode: 3d6! Reroll once: 2d6ro1, 2d6ro<3. Compare: d20+4>=15.
To say something that starts with /, type //."""


class Roll(NamedTuple):
    expression: dice.Expression
    remark: str
    is_secret: bool

    def entry(self, seat: SeatId, referee: SeatId | None, chance: Chance) -> Entry:
        rolled = self.expression.roll(lambda sides: [chance.roll(die) for die in sides])
        read_as, result = str(self.expression), self.expression.worded(rolled.total)
        drawn = list(rolled.dice[:MOST_DICE_DRAWN])
        return Entry(
            f"rolls {read_as} and gets {result}: {rolled.shown}{_quoted(self.remark)}",
            DICE,
            "roll",
            seat,
            to=sorted({seat, seat if referee is None else referee}) if self.is_secret else None,
            throw=Throw(read_as, rolled.total, result, drawn, len(rolled.dice) - len(drawn), self.remark),
        )


class Odds(NamedTuple):
    expression: dice.Expression
    remark: str

    def entry(self, seat: SeatId) -> Entry:
        """This may take a second."""
        drawn = replace(chart(self.expression, MOST_BARS), remark=self.remark)
        text = f"asks the odds of {drawn.read_as}: {drawn.summary}{_quoted(self.remark)}"
        return Entry(text, DICE, "odds", seat, chart=drawn)


def read(text: str, seat: SeatId) -> Entry | Roll | Odds:
    """A line that is ready for the log, or dice still to be rolled or counted. Raises Refused."""
    command = re.fullmatch(r"/(?!/) ?(\?|[^\W\d]*) ?(.*)", text)
    if not command:
        return Entry(text.removeprefix("/"), kind="chat", by=seat)
    typed, rest = command[1].lower(), command[2]
    name = _ALIASES.get(typed, typed)
    if name not in _NAMES:
        raise Refused(_no_such(typed, rest), rule=DICE)
    if name == "help":
        return Entry(_HELP, DICE, "help", to=[seat])
    if name == "secret":
        rest = re.sub(r"(?i)^/?(roll|r) ", "", rest)
    notation, remark = remarks.split(rest)
    try:
        expression = dice.parse(notation, only_to_roll=name != "odds")
    except Refused as refusal:
        raise Refused(refusal.message, rule=DICE) from None
    return Odds(expression, remark) if name == "odds" else Roll(expression, remark, name == "secret")


def _no_such(typed: str, rest: str) -> str:
    if re.match(r"\d*d[\df%]", typed + rest.lower()):
        return f"Put a command before the dice: did you mean /roll {(typed + rest)[:40]}?"
    known = [*_NAMES, "gmroll"]
    near = [name for name in known if typed and name.startswith(typed)] or get_close_matches(typed, known)
    if near:
        return f"There is no command /{typed[:40]}; did you mean /{near[0]}?"
    return (
        f"There is no command /{typed[:40]}. Choose from /{', /'.join(_NAMES)}, "
        "or start with // to say it as it is."
    )


def _quoted(remark: str) -> str:
    return f" “{remark}”" if remark else ""
