"""Putting the table right after the Guide has changed it."""

from longtable.engine import Play
from longtable.games.sky_and_sea.rules.damage import break_hold
from longtable.games.sky_and_sea.rules.position import move_to, within_a_rush
from longtable.games.sky_and_sea.state import Place, State


def mend(play: Play[State]) -> None:
    """Bring back onto the ground anyone who is off it, and end each hold and Rush that cannot go on."""
    state, scene = play.state, play.state.scene
    for figure in state.figures:
        if figure.place not in scene.places:
            move_to(figure, Place(min(figure.place.zone, len(scene.zones) - 1)))
        if figure.goal and figure.goal not in within_a_rush(scene, figure):
            figure.focus, figure.goal = 0, None
    for holder in state.figures:
        victim = state.standing(holder.holding)
        lasts = victim and victim.place == holder.place and not (victim.hidden or holder.hidden)
        if holder.holding and not lasts:
            break_hold(play, holder, rule="SKY-G18")
    if (
        state.battle
        and (blow := state.battle.blow)
        and not (state.find(blow.attacker) and state.find(blow.target))
    ):
        state.battle.blow = None
