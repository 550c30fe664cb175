"""The larger scales of play, as free play and the rest of the table meet them."""

from longtable.engine import Prompt, SeatId, Step
from longtable.games.anglerre.rules.battles import offers as battles
from longtable.games.anglerre.rules.constructs import offers as constructs
from longtable.games.anglerre.rules.realms import offers as realms
from longtable.games.anglerre.rules.sagas import offers as sagas
from longtable.games.anglerre.state import State

_SCALES = (constructs, battles, realms, sagas)


def due(state: State) -> Step[State] | None:
    return next(filter(None, (each.due(state) for each in _SCALES)), None)


def leads(state: State) -> list[Prompt[State]]:
    return next(filter(None, (each.leads(state) for each in reversed(_SCALES))), [])


def in_free_play(state: State) -> list[Prompt[State]]:
    return [prompt for each in _SCALES for prompt in each.in_free_play(state)]


def anytime(state: State, seat: SeatId) -> list[Prompt[State]]:
    return [prompt for each in _SCALES for prompt in each.anytime(state, seat)]


def as_seen(state: State, seat: SeatId | None) -> State:
    for each in _SCALES:
        state = each.as_seen(state, seat)
    return state


def faults(state: State) -> list[str]:
    return [fault for each in _SCALES for fault in each.faults(state)]
