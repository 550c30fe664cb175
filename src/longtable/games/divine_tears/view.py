"""What one seat may know: everything. The Mines' cards are dealt only as they are turned up."""

from random import Random

from longtable.engine import SeatId
from longtable.games.divine_tears.state import State


def view(state: State, seat: SeatId | None) -> State:
    return state


def imagine(view: State, rng: Random) -> State:
    return view
