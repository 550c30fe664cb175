"""The larger scales of play, as free play and the rest of the table meet them."""

from longtable.engine import Prompt, SeatId, Step
from longtable.games.anglerre.rules.battles import offers as battles
from longtable.games.anglerre.rules.constructs import offers as constructs
from longtable.games.anglerre.rules.realms import offers as realms
from longtable.games.anglerre.rules.sagas import offers as sagas
from longtable.games.anglerre.state import State

_SCALES = (constructs, battles, realms, sagas)


def due(state: State) -> Step[State] | None:
    """What must happen before free play goes on."""
    return constructs.due(state) or battles.due(state) or realms.due(state) or sagas.due(state)


def leads(state: State) -> list[Prompt[State]]:
    """What free play waits for, in place of the Story Teller's usual next move."""
    return sagas.leads(state) or realms.leads(state) or constructs.leads(state)


def in_free_play(state: State, seat: SeatId) -> list[Prompt[State]]:
    return [prompt for each in _SCALES for prompt in each.in_free_play(state, seat)]


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    return battles.anytime(state, seat) + realms.anytime(state, seat) + sagas.anytime(state, seat)


def as_seen(state: State, seat: SeatId | None) -> State:
    for each in battles, realms, sagas:
        state = each.as_seen(state, seat)
    return state


def faults(state: State) -> list[str]:
    return [fault for each in _SCALES for fault in each.faults(state)]
