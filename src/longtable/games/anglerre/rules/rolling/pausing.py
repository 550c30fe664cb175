"""What the windows of an open roll have in common."""

from longtable.engine import SeatId, Window
from longtable.games.anglerre.state import Figure, State


def is_void(state: State) -> bool:
    """The Story Teller has stopped it, or one of its figures has gone."""
    if state.roll is None:
        return True
    actor, other = state.roll.sides
    return bool((actor.who and not state.find(actor.who)) or (other.who and not state.find(other.who)))


class InRoll(Window[State], kw_only=True):
    side: int = 0

    def lapses(self, state: State) -> bool:
        return is_void(state)

    def figure(self, state: State) -> Figure | None:
        return state.here(state.open_roll.sides[self.side].who)

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        figure = self.figure(state)
        return figure is not None and figure.is_delegated and seat == figure.runner
