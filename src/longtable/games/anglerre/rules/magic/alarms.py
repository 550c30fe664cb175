"""Warded zones, which tell their caster who crosses."""

from longtable.engine import Play
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import REFEREE


def cross(play: Play[State], figure: Figure, to: str) -> None:
    state = play.state
    for spell in [each for each in state.spells if each.working.does == "alarm"]:
        caster = state.find(spell.by)
        if caster and caster.is_hero != figure.is_hero and (spell.on == to) != (spell.on == figure.zone):
            crosses = f"{figure.number} {'entering' if spell.on == to else 'leaving'}"
            play.say(
                f"{caster.label}'s alarm: {crosses} {state.zone(spell.on).label}.",
                rule="LOA-331",
                to=sorted({REFEREE, caster.seat}),
            )
            if spell.sigils is not None and not figure.unseen:
                spell.intruders[figure.id] = "Physical"
