"""Adding something to an open roll, and taking it back."""

from msgspec import structs

from longtable.engine import Play
from longtable.games.anglerre.rules.basics import aspects, fate
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Boost, Roll, Side, State
from longtable.kit.referee import REFEREE


def is_a_players(state: State, side: Side) -> bool:
    figure = state.find(side.who)
    return figure is not None and figure.runner != REFEREE


def with_boost(state: State, side: int, boost: Boost) -> Roll:
    """The open roll as it would be."""
    roll = state.open_roll
    sides = list(map(structs.replace, roll.sides))
    sides[side].boosts = [*sides[side].boosts, boost]
    return reckon(state, structs.replace(roll, sides=sides))


def reopen(state: State) -> None:
    roll = state.open_roll
    roll.settled, roll.plan = [], None
    reckon(state, roll)


def add_boost(play: Play[State], side: int, boost: Boost) -> None:
    state, roll = play.state, play.state.open_roll
    figure = state.figure(boost.by)
    boost.id = 1 + max((each.id for one in roll.sides for each in one.boosts), default=0)
    fate.pay(play, figure, boost.paid, boost.label)
    figure.used += filter(None, [boost.use])
    roll.sides[side].boosts.append(boost)
    roll.is_reviewed &= figure.runner == REFEREE or boost.is_firm
    reopen(state)


def take_back(play: Play[State], side: Side, boost: Boost, why: str) -> None:
    """All that it cost is returned. Undoing a reroll undoes any later one's dice as well."""
    state = play.state
    side.boosts.remove(boost)
    if figure := state.find(boost.by):
        fate.gain(play, figure, boost.paid, why)
        if boost.use in figure.used:
            figure.used.remove(boost.use)
    if boost.was_free and (card := aspects.find(state, boost.card)):
        card.aspect.free = boost.by
    if boost.kind == "reroll":
        side.faces = boost.faces
        for later in [each for each in side.boosts if each.kind == "reroll" and each.id > boost.id][:1]:
            later.faces = boost.faces
            take_back(play, side, later, why)


def wins(roll: Roll, side: int) -> bool:
    return roll.succeeds != bool(side)


def result_words(roll: Roll, side: int) -> str:
    if roll.strike and roll.succeeds:
        return f"you {'take' if side else 'deal'} {roll.stress or 'no'} stress"
    if side:
        return "you hold them off" if wins(roll, side) else f"you lose by {roll.shifts}"
    return f"you succeed by {roll.shifts}" if roll.succeeds else f"you are {roll.needs - roll.margin} short"


class Adding(Act):
    side: int
