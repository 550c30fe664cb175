"""What is offered to each side of an open roll."""

from collections.abc import Iterator

from longtable.engine import Prompt
from longtable.games.anglerre.rules.basics import fate
from longtable.games.anglerre.rules.constructs import aids
from longtable.games.anglerre.rules.creatures import deceptive
from longtable.games.anglerre.rules.magic import deja_vu
from longtable.games.anglerre.rules.realms import boons
from longtable.games.anglerre.rules.rolling.boosts import wins
from longtable.games.anglerre.rules.rolling.claiming import DrawOnPool, UseStunt, pools, toggles
from longtable.games.anglerre.rules.rolling.guessing import Guess
from longtable.games.anglerre.rules.rolling.invoking import (
    Assist,
    Invoke,
    Spend,
    can_invoke,
    has_an_apt_card,
)
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import REFEREE


def responses(state: State, figure: Figure, side: int) -> Iterator[Prompt[State]]:
    if not state.open_roll.sides[side].rolls or state.open_roll.is_bare:
        return
    adder = figure.runner, figure.id, side
    if may_invoke := can_invoke(state, figure, side):
        yield Invoke(*adder)
    if toggles(state, side):
        yield UseStunt(*adder)
    if pools(state, figure):
        yield DrawOnPool(*adder)
    if state.spells and deja_vu.due(state, figure, side):
        yield deja_vu.ForceReroll(*adder)
    if side and deceptive.may_deceive(state, figure, side):
        yield deceptive.Deceive(*adder)
    if not may_invoke and _may_spend(state, figure, side):
        yield Spend(*adder)
    if state.great:
        yield from boons.offered(state, figure, side)
        yield from aids.responses(state, figure, side)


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
    return [*offered, *(assists(state, figure, side) if any(responses(state, figure, side)) else ())]


def assists(state: State, figure: Figure, side: int) -> list[Assist]:
    if not state.open_roll.sides[side].rolls or state.open_roll.is_bare:
        return []
    backers = state.open_roll.sides[side].backers
    if backers is None:
        foe = state.open_roll.sides[1 - side].who
        helpers = [
            each for each in state.friends(figure) if not (each.patron or each.is_delegated or each.id == foe)
        ]
    else:
        helpers = list(filter(None, map(state.here, backers)))
    return [Assist(each.runner, each.id, side) for each in helpers if can_invoke(state, each, side)]


def is_needed(state: State, assist: Invoke) -> bool:
    """A hero's friend is losing the roll, or a backer could add to a hit, and an aspect plainly suits it."""
    helper, roll = state.figure(assist.who), state.open_roll
    is_backer = roll.sides[assist.side].backers is not None
    if not (helper.is_hero or is_backer) or (wins(roll, assist.side) and not (is_backer and roll.strike)):
        return False
    return has_an_apt_card(state, helper, assist.side)


def _may_spend(state: State, figure: Figure, side: int) -> bool:
    if not fate.purse(state, figure).fate:
        return False
    return [boost.kind for boost in state.open_roll.sides[side].boosts].count("fate") < state.rules.flat_bonus
