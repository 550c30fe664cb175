"""What campaigns add to a conflict."""

from longtable.engine import Play, Prompt
from longtable.games.anglerre.rules.sagas import environments, epic_stunts, plot_stress
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import REFEREE


def in_a_turn(state: State, up: Figure) -> list[Prompt[State]]:
    """A power's light comes after the action that used it, so it is open in the turns that follow."""
    offered: list[Prompt[State]] = []
    for kind in epic_stunts.open_to(state, up):
        offered.append(kind(up.runner, up.id))
    for who in state.saga.glories:
        other = state.here(who)
        if other and other is not up and epic_stunts.Shine in epic_stunts.open_to(state, other):
            offered.append(epic_stunts.Shine(other.runner, other.id))
    if state.saga.worlds:
        offered.append(environments.Surround(REFEREE))
    return offered


def exchange_begins(play: Play[State]) -> None:
    saga = play.state.saga
    if saga.tracks and play.state.fight.exchange == 1:
        plot_stress.notice(play, "conflict")
    if saga.rays:
        play.then(environments.Radiate())
