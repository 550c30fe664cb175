"""What battles of constructs and armies add to each moment of play."""

from longtable.engine import Prompt, SeatId, Step
from longtable.games.anglerre.state import State


def due(state: State) -> Step[State] | None:
    """What must happen before free play goes on."""
    return None


def leads(state: State) -> list[Prompt[State]]:
    """What free play waits for, in place of the Story Teller's usual next move."""
    return []


def in_free_play(state: State) -> list[Prompt[State]]:
    return []


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    return []


def as_seen(state: State, seat: SeatId | None) -> State:
    """A copy without what a player may not know of them. It must not change the state."""
    return state


def faults(state: State) -> list[str]:
    return []
