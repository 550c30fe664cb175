"""What is offered to each side of an open roll."""

from longtable.engine import Prompt
from longtable.games.anglerre.rules.basics import fate
from longtable.games.anglerre.rules.constructs import aids
from longtable.games.anglerre.rules.creatures import shimmer
from longtable.games.anglerre.rules.magic import replaying
from longtable.games.anglerre.rules.realms import boons
from longtable.games.anglerre.rules.rolling.boosts import Adding, wins
from longtable.games.anglerre.rules.rolling.claiming import DrawOnPool, UseStunt, pools, toggles
from longtable.games.anglerre.rules.rolling.guessing import Guess
from longtable.games.anglerre.rules.rolling.invoking import (
    Assist,
    Invoke,
    Spend,
    aptness,
    can_invoke,
    invokable,
)
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import REFEREE


def responses(state: State, figure: Figure, side: int) -> list[Prompt[State]]:
    if not state.open_roll.sides[side].rolls or state.open_roll.is_bare:
        return []
    kinds: dict[type[Adding], object] = {
        Invoke: can_invoke(state, figure, side),
        UseStunt: toggles(state, side),
        DrawOnPool: pools(state, figure),
        replaying.ForceReroll: replaying.due(state, figure, side),
        shimmer.Deceive: shimmer.may_deceive(state, figure, side),
    }
    offered = [kind for kind, is_open in kinds.items() if is_open]
    offered += [Spend] * (not kinds[Invoke] and _may_spend(state, figure, side))
    return [
        *(kind(figure.runner, figure.id, side) for kind in offered),
        *boons.offered(state, figure, side),
        *aids.responses(state, figure, side),
    ]


def options(state: State, side: int) -> list[Prompt[State]]:
    """The lesser uses of a Fate point, and what friends can do for the one who is rolling."""
    figure = state.here(state.open_roll.sides[side].who)
    if figure is None:
        return []
    offered: list[Prompt[State]] = []
    if _may_spend(state, figure, side) and can_invoke(state, figure, side):
        offered.append(Spend(figure.runner, figure.id, side))
    if fate.purse(state, figure).fate and figure.runner != REFEREE:
        offered.append(Guess(figure.runner, figure.id, side))
    return [*offered, *(assists(state, figure, side) if responses(state, figure, side) else ())]


def assists(state: State, figure: Figure, side: int) -> list[Assist]:
    if not state.open_roll.sides[side].rolls or state.open_roll.is_bare:
        return []
    backers = state.open_roll.sides[side].backers
    helpers = list(filter(None, map(state.here, backers or ()))) + [
        each
        for each in (state.friends(figure) if backers is None else ())
        if not (each.patron or each.is_delegated or each.id == state.open_roll.sides[1 - side].who)
    ]
    return [Assist(each.runner, each.id, side) for each in helpers if can_invoke(state, each, side)]


def is_needed(state: State, assist: Invoke) -> bool:
    """A hero's friend is losing the roll, or a backer could add to a hit, and an aspect plainly suits it."""
    helper, roll = state.figure(assist.who), state.open_roll
    is_backer = roll.sides[assist.side].backers is not None
    if not (helper.is_hero or is_backer) or (wins(roll, assist.side) and not (is_backer and roll.strike)):
        return False
    return aptness(state, helper, assist.side, invokable(state, helper, assist.side)[0]) > 1


def _may_spend(state: State, figure: Figure, side: int) -> bool:
    spent = sum(boost.kind == "fate" for boost in state.open_roll.sides[side].boosts)
    return spent < state.rules.flat_bonus and bool(fate.purse(state, figure).fate)
