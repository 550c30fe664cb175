"""The spin that a roll leaves for an epic or mythic stunt to spend."""

from longtable.engine import Play
from longtable.games.anglerre.content.effects import Procedure
from longtable.games.anglerre.rules.basics import stunts
from longtable.games.anglerre.rules.sagas import plot_stress
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.games.anglerre.state.saga import Glory

_SPENDERS: frozenset[Procedure] = frozenset([
    "incarnates", "ageless", "founds", "graces", "scarf", "dances on air", "dances on water", "escapes",
])  # fmt: skip


def after_roll(play: Play[State], roll: Roll) -> None:
    """An attack's spin has gone into its hit, and a defence's into the fight unless it was of Endurance."""
    state = play.state
    if state.saga.tracks:
        plot_stress.after_roll(play, roll)
    for side in roll.sides:
        figure = state.find(side.who) if side.rolls else None
        if not (figure and stunts.has_any(figure, _SPENDERS)):
            continue
        if side is roll.actor:
            points = 0 if roll.strike else roll.spin
            state.saga.glories[figure.id] = Glory(
                side.using, points, state.scenes, side.using in figure.powers
            )
        elif side.using == "Endurance" and roll.defence_spin:
            state.saga.glories[figure.id] = Glory(side.using, roll.defence_spin, state.scenes)


def of(state: State, figure: Figure) -> Glory:
    found = state.saga.glories.get(figure.id)
    return found if found and found.scene == state.scenes else Glory("", 0, state.scenes)
