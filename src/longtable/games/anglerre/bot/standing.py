"""Who is winning a conflict, judged from what each side can still take and spend."""

from math import log, sqrt

from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import last_lead

_HEROES = -1.2
_MIGHT, _FATE, _A_TAG, _A_TURN = 3.2, 0.5, 0.1, 0.2
_A_CONSEQUENCE, _ARMOUR = 6, 4
"""In boxes of stress."""


def lead(state: State) -> float:
    """The heroes'."""
    if not state.is_fighting:
        return last_lead(state)
    return _HEROES + _assets(state, of_heroes=True) - _assets(state, of_heroes=False)


def _assets(state: State, *, of_heroes: bool) -> float:
    side = [each for each in state.present if each.is_hero == of_heroes and each.is_a_person]
    ids = [each.id for each in side]
    return (
        _MIGHT * log(1 + sum(sqrt(stamina(state, each)) for each in side))
        + _FATE * sum(sqrt(1 + max(0, each.fate)) - 1 for each in side)
        + _A_TAG * sum(aspect.free in ids for holder in state.holders for aspect in holder.aspects)
        + _A_TURN * sum(not each.posture.has_acted for each in side)
    )


def stamina(state: State, figure: Figure) -> float:
    """About how much more stress it can take. The other track counts for a little."""
    tracks: list[Track] = ["Physical", "Composure"]
    first, other = (
        sheet.boxes_left(figure, each) for each in tracks[:: 1 if state.fight.kind == "physical" else -1]
    )
    boxes = max(1, 0.75 * first + 0.25 * other)
    if figure.tier == "minions":
        return boxes / 3
    wounds = [each.wound for each in figure.aspects if each.wound]
    soaked = sum(FIGURES.grades[each.grade].absorbs * (0.6 if each.item else 0.4) for each in wounds)
    return boxes + max(0, _ARMOUR + _A_CONSEQUENCE * max(0, sheet.room(state, figure)) - soaked)
