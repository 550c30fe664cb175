"""What the `sharp` bot tries in a Clash, and how far it looks."""

from collections.abc import Iterator, Sequence

from longtable.engine import Move, Prompt, Rows, Study, Turn
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.bot import fighting, standing
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules.clash.advancing import held, in_reach
from longtable.games.blood_red_sands.rules.clash.aspects import AspectEffect
from longtable.games.blood_red_sands.rules.clash.attack import AdvanceAttack
from longtable.games.blood_red_sands.rules.clash.defence import AdvanceDefence, holds
from longtable.games.blood_red_sands.rules.clash.refreshing import Refresh
from longtable.games.blood_red_sands.rules.clash.reinforcing import AddDice, BuildAndCommit, Invite, StandPat
from longtable.games.blood_red_sands.rules.clash.vows import MakeVow
from longtable.games.blood_red_sands.rules.clash.yielding import Yield
from longtable.games.blood_red_sands.rules.components.sorcery import DieRow
from longtable.games.blood_red_sands.state import STANDARD_ASPECTS, Aspect, Die, Player, State, View
from longtable.games.blood_red_sands.view import imagine

_CALM = (AdvanceAttack, Refresh, MakeVow)
MOST_HANDS = 5


def sharp(turn: Turn[View], usual: Move | None) -> Study[State] | None:
    clash = turn.view.clash
    if not (usual and clash and clash.stage == "fighting") or clash.side_of(turn.seat) is None:
        return None
    if isinstance(usual.prompt, Yield | Invite):  # What these gain does not show on the mat.
        return None
    asked, now = turn.required[0], (clash.round, clash.attacks)

    def is_calm(state: State, prompt: Prompt[State]) -> bool:
        return not state.clash or (isinstance(prompt, _CALM) and (state.mat.round, state.mat.attacks) != now)

    def study(rivals: Iterator[Move], budget: int, *, at_once: bool = False) -> Study[State]:
        return Study(
            rivals=rivals,
            lead=lambda state: standing.lead(turn.view, state, turn.seat),
            until=(lambda state, prompt: True) if at_once else is_calm,
            budget=budget,
            margin=0.5,
        )

    if isinstance(asked, AdvanceAttack):
        return study(_attacks(turn, asked), 160)
    if isinstance(asked, AdvanceDefence):
        return study(_defences(turn, asked), 100)
    if isinstance(asked, AspectEffect):
        return study(_aspects(turn, asked), 40, at_once=True)
    if turn.offered(StandPat):
        return study(_reinforcements(turn), 70, at_once=True)
    return None


def _unlike(hands: Sequence[Sequence[Die]]) -> list[Sequence[Die]]:
    """The first of those with each mix of Aspects."""
    firsts: dict[str, Sequence[Die]] = {}
    for dice in hands:
        firsts.setdefault(str(sorted(str(die.power) for die in dice)), dice)
    return [*firsts.values()]


def _attacks(turn: Turn[View], prompt: AdvanceAttack) -> Iterator[Move]:
    view, (hands, target) = turn.view, fighting.attacks(turn, prompt)
    theirs = view.mat.fighter(target).available
    hands = sorted(hands, key=lambda dice: -fighting.promise(odds.best_answer(dice, theirs), dice))
    heaviest = max(hands, key=lambda dice: sum(die.face for die in dice))
    for dice in [heaviest, *_unlike(hands)[:MOST_HANDS]]:
        yield Move(prompt, {"dice": dice, "target": target}, "You stand best after their answer to this.")


def _defences(turn: Turn[View], prompt: AdvanceDefence) -> Iterator[Move]:
    view, seat = turn.view, turn.seat
    clean = [
        each for each in odds.clean_defences(in_reach(view, seat), held(view, seat)) if holds(view, each[1])
    ]
    clean.sort(key=lambda each: -fighting.promise_of_defence(*each))
    for dice in _unlike([dice for _, dice in clean])[:MOST_HANDS]:
        yield Move(prompt, {"dice": dice}, "These dice do most for you, and are missed least.")
    if not clean and (refresh := turn.offered(Refresh)):
        yield Move(refresh, why="Fresh dice may spare you the blow.")


def _aspects(turn: Turn[View], prompt: AspectEffect) -> Iterator[Move]:
    choices = prompt.choices(imagine(turn.view, turn.rng))
    alike = {(die.power, die.state, die.damage): die for die in reversed(choices)}
    for die in reversed(alike.values()):
        yield Move(prompt, {"choice": die}, f"{die} makes the most difference to the dice on the mat.")


def _reinforcements(turn: Turn[View]) -> Iterator[Move]:
    player, why = turn.view.players[turn.seat], "These dice add most to your side."
    for prompt in turn.required:
        yield Move(prompt, why=why)
    for prompt in turn.required:
        if isinstance(prompt, BuildAndCommit | AddDice):
            sizes = [row["size"] for row in _usual_rows(imagine(turn.view, turn.rng), prompt)]
            for aspect in STANDARD_ASPECTS if sizes else ():
                yield Move(prompt, {"dice": _all_of(aspect, player, sizes)}, why)


def _usual_rows(state: State, prompt: BuildAndCommit | AddDice) -> Sequence[DieRow]:
    rows = (field.default for field in prompt.form(state).fields if isinstance(field, Rows))
    return next(rows, ())


def _all_of(aspect: Aspect, player: Player, sizes: Sequence[int]) -> list[DieRow]:
    taken = [slot.trait for component in player.components for slot in component.slots]
    traits = sorted(SUGGEST.traits[aspect], key=lambda trait: trait in taken)
    return [
        {"size": size, "aspect": aspect, "trait": trait} for size, trait in zip(sizes, traits, strict=False)
    ]
