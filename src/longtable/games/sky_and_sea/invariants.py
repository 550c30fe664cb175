"""What must be true of every state."""

from collections.abc import Iterator

from longtable.games.sky_and_sea.content.shapes import Pool
from longtable.games.sky_and_sea.odds import Known
from longtable.games.sky_and_sea.rules import arms
from longtable.games.sky_and_sea.state import Figure, State
from longtable.kit.referee import REFEREE


def faults(state: State) -> list[str]:
    found = [f"{figure.label} {fault}." for figure in state.figures for fault in _faults(state, figure)]
    if len({figure.id for figure in state.figures}) < len(state.figures):
        found.append("Two figures have one ID.")
    return found


def _faults(state: State, figure: Figure) -> Iterator[str]:
    if min(figure.now.values()) < 0:
        yield "has an attribute below 0"
    if figure.fallen and figure.now[Pool.LIFE]:
        yield "has fallen with life left"
    if arms.free_hands(figure) < 0 or not set(figure.wielded) <= {g.name for g in arms.armaments(figure)}:
        yield "wields what it cannot"
    if figure.place not in state.scene.places:
        yield "is off the map"
    if not figure.is_hero and figure.seat != REFEREE:
        yield "is a foe that a player runs"
    if figure.holding:
        victim = state.standing(figure.holding)
        if figure.fallen or not victim or victim.place != figure.place or victim.holding:
            yield "keeps a hold that cannot be"
    for ranged, safe in (False, figure.clues.melee), (True, figure.clues.ranged):
        clues, bands = Known(figure.clues.grace, safe), arms.bands(figure, state.rules, ranged=ranged)
        least, most = clues.weakest, clues.strongest
        if not (least.miss <= bands.miss <= most.miss and least.safe <= bands.safe <= most.safe):
            yield "has given a false clue"
