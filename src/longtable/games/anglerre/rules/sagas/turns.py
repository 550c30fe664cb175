"""What campaigns add to a conflict."""

from longtable.engine import Play, Prompt
from longtable.games.anglerre.rules.sagas import environments, epic_stunts, plot_stress
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import REFEREE


def in_a_turn(state: State, up: Figure) -> list[Prompt[State]]:
    """A power's light comes after the action that used it, so it is open in the turns that follow."""
    offered: list[Prompt[State]] = [kind(up.runner, up.id) for kind in epic_stunts.open_to(state, up)]
    for other in filter(None, map(state.here, state.saga.glories)):
        if other is not up and epic_stunts.Shine in epic_stunts.open_to(state, other):
            offered.append(epic_stunts.Shine(other.runner, other.id))
    return offered + [environments.Surround(REFEREE)] * bool(state.saga.worlds)


def exchange_begins(play: Play[State]) -> None:
    if play.state.fight.exchange == 1:
        plot_stress.notice(play, "conflict")
    play.then(*[environments.Radiate()] * bool(play.state.saga.rays))
