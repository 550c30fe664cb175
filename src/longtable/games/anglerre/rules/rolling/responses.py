"""What is offered to each side of an open roll."""

from longtable.engine import Prompt, SeatId
from longtable.games.anglerre.rules.basics import fate, stunts
from longtable.games.anglerre.rules.constructs import aids
from longtable.games.anglerre.rules.creatures import deceptive
from longtable.games.anglerre.rules.magic import deja_vu
from longtable.games.anglerre.rules.realms import boons
from longtable.games.anglerre.rules.rolling.boosts import wins
from longtable.games.anglerre.rules.rolling.claiming import DrawOnPool, UseStunt, pools, toggles
from longtable.games.anglerre.rules.rolling.guessing import Guess
from longtable.games.anglerre.rules.rolling.invoking import Assist, Invoke, Spend, aptest, can_invoke
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.kit.referee import REFEREE


def responses(state: State, figure: Figure, side: int) -> list[Prompt[State]]:
    roll = state.open_roll
    if not roll.sides[side].rolls or roll.is_bare:
        return []
    offered: list[Prompt[State]] = []
    adder = figure.runner, figure.id, side
    if may_invoke := can_invoke(state, figure, side):
        offered.append(Invoke(*adder))
    if "toggle" in stunts.sorts_in_reach(state, figure) and toggles(state, side):
        offered.append(UseStunt(*adder))
    if pools(state, figure):
        offered.append(DrawOnPool(*adder))
    if state.spells and deja_vu.due(state, figure, side):
        offered.append(deja_vu.ForceReroll(*adder))
    if "deceives" in figure.stunts.sorts and deceptive.may_deceive(state, figure, side):
        offered.append(deceptive.Deceive(*adder))
    if not may_invoke and _may_spend(state, figure, side):
        offered.append(Spend(*adder))
    if state.great:
        offered += boons.offered(state, figure, side)
        offered += aids.responses(state, figure, side)
    return offered


def options(state: State, side: int, seat: SeatId) -> list[Prompt[State]]:
    """A seat's lesser uses of a Fate point, and what its figures can do for a friend who is rolling."""
    figure = state.here(state.open_roll.sides[side].who)
    if figure is None:
        return []
    offered: list[Prompt[State]] = []
    if seat == figure.runner and fate.purse(state, figure).fate:
        if _may_spend(state, figure, side) and can_invoke(state, figure, side):
            offered.append(Spend(seat, figure.id, side))
        if seat != REFEREE:
            offered.append(Guess(seat, figure.id, side))
    helping = assists(state, figure, side, seat)
    if helping and (can_invoke(state, figure, side) or responses(state, figure, side)):
        offered += helping
    return offered


def assists(state: State, figure: Figure, side: int, seat: SeatId | None = None) -> list[Assist]:
    """Of one seat, or of all."""
    roll, offered = state.open_roll, []
    if roll.sides[side].rolls and not roll.is_bare:
        for helper in _helpers(state, figure, side):
            if seat in (None, runner := helper.runner) and can_invoke(state, helper, side):
                offered.append(Assist(runner, helper.id, side))
    return offered


def _helpers(state: State, figure: Figure, side: int) -> list[Figure]:
    sides = state.open_roll.sides
    if (backers := sides[side].backers) is not None:
        return list(filter(None, map(state.here, backers)))
    foe, found = sides[1 - side].who, []
    for each in state.people(of_heroes=figure.is_hero):
        if not (each is figure or each.patron or each.id == foe or each.is_delegated):
            found.append(each)
    return found


def may_matter(roll: Roll, side: int, *, succeeds: bool) -> bool:
    """Whether a side could want to add to a roll. One that is winning has a use only for more shifts."""
    if succeeds == bool(side) or (roll.strike and roll.sides[side].backers is not None):
        return True
    return not (side or roll.is_pass_or_fail or roll.is_routine)


def is_needed(state: State, assist: Invoke) -> bool:
    """A hero's friend is losing the roll, or a backer could add to a hit, and an aspect plainly suits it."""
    helper, roll = state.figure(assist.who), state.open_roll
    is_backer = roll.sides[assist.side].backers is not None
    if not (helper.is_hero or is_backer) or (wins(roll, assist.side) and not (is_backer and roll.strike)):
        return False
    return aptest(state, helper, assist.side) is not None


def _may_spend(state: State, figure: Figure, side: int) -> bool:
    left = state.rules.flat_bonus
    for boost in state.open_roll.sides[side].boosts:
        left -= boost.kind == "fate"
    return left > 0 and bool(fate.purse(state, figure).fate)
