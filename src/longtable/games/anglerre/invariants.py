"""What must hold of any state."""

from longtable.games.anglerre.content import TRACKS
from longtable.games.anglerre.rules import scales
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.state import State


def faults(state: State) -> list[str]:
    found, places = [], [zone.id for zone in state.zones]
    for figure in state.figures:
        if figure.fate < 0:
            found.append(f"{figure.label} has {figure.fate} Fate points.")
        if figure.zone not in places:
            found.append(f"{figure.label} is off the map.")
        if any(
            not 0 <= sheet.marked(figure, track) <= max(sheet.boxes(figure, track), figure.quality)
            for track in TRACKS
        ):
            found.append(f"{figure.label} has more stress than boxes.")
        slots = [(each.wound.grade, each.wound.slot) for each in figure.wounds if each.wound]
        if figure.is_a_person and len(set(slots)) < len(slots):
            found.append(f"{figure.label} has two consequences in one slot.")
        if figure.number < 1 and not figure.out:
            found.append(f"{figure.label} has nobody left, and is not out.")
    return found + scales.faults(state)
