"""What the Story Teller can do to a roll: change it, veto what was added, or forbid it."""

from typing import get_args

from longtable.engine import Form, Number, Pick, Play, Prompt, Refused, Text, toggle
from longtable.games.anglerre.content.effects import Source
from longtable.games.anglerre.rules.basics import fate, sheet, zones
from longtable.games.anglerre.rules.basics.acts import Spent
from longtable.games.anglerre.rules.rolling import boosts
from longtable.games.anglerre.state import Boost, Part, Second, State
from longtable.kit import choose, pick
from longtable.kit.referee import REFEREE

SOURCES: list[Source] = list(get_args(Source))
_MOST = 12


def options(state: State) -> list[Prompt[State]]:
    actor, other = state.open_roll.sides
    if not ((actor.boosts or other.boosts) and (added := vetoable(state))):
        return [Adjust(REFEREE)]
    return [Veto(REFEREE), Adjust(REFEREE), *[KeepSwap(REFEREE)] * any(each.kind == "swap" for each in added)]


def vetoable(state: State) -> list[Boost]:
    return [boost for side in state.open_roll.sides for boost in side.boosts if not boost.is_firm]


class Veto(Prompt[State]):
    whim = 0.1

    def form(self, state: State) -> Form:
        fields = [
            pick("boost", "What does not apply", vetoable(state)[::-1]),
            Text("why", "Why not", ["That does not fit here."], required=True, max=200),
        ]
        return Form(
            "Veto an invoke or a stunt",
            fields,
            rule="LOA-024",
            button="Veto",
            help="All that it cost is returned.",
        )

    def resolve(self, play: Play[State], boost: Boost, why: str) -> None:
        side = next(side for side in play.state.open_roll.sides if any(each is boost for each in side.boosts))
        boosts.take_back(play, side, boost, "Vetoed")
        play.say(f"The Story Teller vetoes “{boost.label}”. {why}", rule="LOA-024")
        boosts.reopen(play.state)


class KeepSwap(Prompt[State]):
    whim = 0.1

    def form(self, state: State) -> Form:
        return Form(
            "Let the other skill stand for the whole scene", rule="LOA-032", button="Allow it all scene"
        )

    def resolve(self, play: Play[State]) -> None:
        for side in play.state.open_roll.sides:
            for boost in [each for each in side.boosts if each.kind == "swap"]:
                play.state.scene.swaps[f"{side.who} {side.skill}"], boost.is_firm = boost.skill, True
                play.say(f"{side.label} may use {boost.skill} for {side.skill} all scene.", rule="LOA-032")


class Adjust(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        roll = state.open_roll
        hows = {
            "modifies": "Modifies (+1 or -1)",
            "complements": "Complements (+1)",
            "restricts": "Restricts (-1)",
        }
        kinds = {"number": "A bonus or penalty", "second": "A second skill"}
        kinds |= {"weakness": "It uses a Minor weakness"} if roll.strike else {}
        fields = [
            choose("what", "Add", kinds),
            choose(
                "side",
                "To",
                {n: side.label for n, side in enumerate(roll.sides)},
                when=("what", ["number", "second"]),
            ),
            Number("amount", "Amount", -_MOST, _MOST, default=-1, when=("what", ["number"])),
            Text(
                "why",
                "For",
                ["Circumstances", "Armed against the unarmed", "A safe position"],
                required=True,
                max=40,
                when=("what", ["number"]),
            ),
            Pick(
                "source", "Kind, for stunts that ease it", SOURCES, default="other", when=("what", ["number"])
            ),
            Pick("second", "Skill", sheet.SKILLS, default="Endurance", when=("what", ["second"])),
            choose("how", "It", hows, when=("what", ["second"]), rule="LOA-014"),
            toggle("exposed", "Double the stress", default=True, when=("what", ["weakness"]), rule="LOA-195"),
        ]
        return Form("Change this roll", fields, rule="LOA-007", button="Change the roll")

    def resolve(self, play: Play[State], what: str, side: int | None, **given: str | int | None) -> None:
        roll = play.state.open_roll
        changed = roll.sides[side or 0]
        if what == "weakness" and roll.strike:
            roll.strike.is_exposed = bool(given["exposed"])
            play.say(
                f"The attack {'finds' if given['exposed'] else 'does not find'} a weakness.", rule="LOA-195"
            )
        elif what == "second":
            if not changed.who:
                raise Refused(f"{changed.label} has no skills. Choose the other side.", rule="LOA-014")
            second = Second(given["second"], given["how"])  # type: ignore[arg-type]
            changed.seconds.append(second)
            play.say(f"{second.skill} {second.how} {changed.label}'s roll.", rule="LOA-014")
        else:
            part = Part(given["why"], given["amount"], given["source"])  # type: ignore[arg-type]
            changed.given.append(part)
            play.say(f"{changed.label}: {part.label} {part.amount:+}.", rule="LOA-007")
        boosts.reopen(play.state)


class Forbid(Prompt[State]):
    spent: Spent | None = None

    whim = 0.05

    def form(self, state: State) -> Form:
        fields = [Text("why", "Why not", ["That cannot be done here."], required=True, max=200)]
        return Form(
            "Forbid it", fields, rule="LOA-116", button="Forbid it", help="They get their action back."
        )

    def resolve(self, play: Play[State], why: str) -> None:
        state = play.state
        figure = state.figure(state.open_roll.actor.who)
        figure.posture.has_acted = figure.posture.is_blocking = False
        if spent := self.spent:
            zones.move(play, figure, state.zone(spent.zone).id)
            fate.gain(play, figure, spent.fate, "Forbidden")
            figure.combo = spent.combo
            if state.conflict:
                state.conflict.spin = spent.spin
        play.say(f"The Story Teller forbids it. {why}", rule="LOA-116")
        state.roll = None
