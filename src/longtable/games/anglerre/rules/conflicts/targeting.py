"""Whom a figure can see, whom it is big enough to hurt, and how it comes within reach."""

from collections.abc import Iterator, Sequence
from functools import partial

from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.rules.basics import sheet, stunts, zones
from longtable.games.anglerre.rules.basics.weighing import best_of
from longtable.games.anglerre.rules.conflicts import actions, arms
from longtable.games.anglerre.rules.conflicts.actions import NOTHING, Aside
from longtable.games.anglerre.rules.conflicts.arms import Means
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.magic import sources
from longtable.games.anglerre.state import Figure, State, Zone


def can_harm(state: State, figure: Figure, means: Means, target: Figure) -> bool:
    """Words reach a creature of any size."""
    if means.skill in ("Might", "Drive") and not (means.gear or means.limb) and target.is_a_person:
        return False
    if target.boxes and target.boxes.get(means.track) == 0 and not target.is_infinitesimal:
        return False
    if means.track == "Composure":
        return target.is_a_person
    return is_in_scale(figure, target) or lunge_for(state, figure, target) is not None


def approach(state: State, figure: Figure, means: Means, target: Figure) -> Aside | None:
    """The least that it must move to have the target in reach, if it can."""
    if not can_harm(state, figure, means, target):
        return None
    if figure.zone == target.zone:
        return NOTHING
    most, away = arms.reach(figure, means), zones.distances(state, target.zone)
    if away[figure.zone] <= most:
        return NOTHING
    steps = []
    for zone in actions.steps_open(state, figure, means.skill):
        if away[zone.id] <= most:
            steps.append(zone)
    return Aside(best_of(steps, partial(_nearness, state, figure.zone))) if steps else None


def _nearness(state: State, start: str, zone: Zone) -> int:
    return -zones.distance(state, start, zone.id) - zones.border(state, start, zone.id)


def scale_gap(figure: Figure, target: Figure, item: str | None = None) -> int:
    """With an item, or else with the best that it has."""
    larger = sheet.scale(target) - sheet.scale(figure)
    if not larger:
        return 0
    if larger > FIGURES.scale_reach:
        more = [each.effect.amount for each in stunts.knacks(figure, "reaches up") if not each.effect.cost]
        larger = max(larger - sum(more) - improvements.larger(figure, item), 0)
    return max(abs(larger) - stunts.scale_reach(figure), 0)


def lunge_for(state: State, figure: Figure, target: Figure) -> stunts.Trait | None:
    """A stunt that must be paid for to reach a living target that is otherwise too large."""
    if "reaches up" not in figure.stunts.sorts:
        return None
    paid = [each for each in stunts.knacks(figure, "reaches up") if each.effect.cost]
    if (
        not paid
        or is_in_scale(figure, target)
        or target.scale < figure.scale
        or not anatomy.is_living(target)
    ):
        return None
    gap = scale_gap(figure, target)
    return next(
        (each for each in paid if gap <= each.effect.amount and stunts.can_use(state, figure, each)), None
    )


def is_in_scale(figure: Figure, target: Figure) -> bool:
    gap = scale_gap(figure, target) - figure.lent_spin
    return gap <= 0 or any("power" not in each.effect.given for each in stunts.knacks(figure, "out of scale"))


def seen(state: State, figure: Figure) -> list[Figure]:
    """The enemies that it can see. Those who are attached go with their leader."""
    found = []
    for each in state.enemies(figure):
        is_veiled = (each.charms or figure.charms) and _is_veiled(figure, each)
        if each.hidden is None and not (each.attached_to or is_veiled):
            found.append(each)
    return found


def _is_veiled(figure: Figure, enemy: Figure) -> bool:
    return enemy.is_made("gone") or enemy.is_made("intangible") or sources.is_blind_to(figure, enemy)


def visible(state: State, figure: Figure) -> list[Figure]:
    """The enemies that it can see, the nearest first, and then things."""
    foes = seen(state, figure)
    if len(foes) > 1:
        away = zones.distances(state, figure.zone)
        foes.sort(key=lambda each: away[each.zone])
    return foes + _things(state, figure)


def _things(state: State, figure: Figure) -> list[Figure]:
    things = state.things
    return things and [each for each in things if not (each.trap or each is figure)]


def _can_reach(state: State, figure: Figure, every: Sequence[Means], target: Figure) -> bool:
    for means in every if figure.gaze in ("", target.id) else ():
        if approach(state, figure, means, target):
            return True
    return False


def targets(state: State, figure: Figure, skills: Sequence[str] = ()) -> list[Figure]:
    return list(_in_reach(state, figure, visible(state, figure), skills))


def _in_reach(state: State, figure: Figure, among: list[Figure], skills: Sequence[str]) -> Iterator[Figure]:
    """Words carry to most, so its arms are looked at only for the rest."""
    words, blows = arms.words_of(figure, skills), None
    for target in among:
        if not _can_reach(state, figure, words, target):
            blows = arms.blows_of(state, figure, skills) if blows is None else blows
            if not _can_reach(state, figure, blows, target):
                continue
        yield target


def has_a_target(state: State, figure: Figure, foes: list[Figure] | None = None) -> bool:
    """`foes` are those that it has `seen`, for a caller that has them."""
    foes = seen(state, figure) if foes is None else foes
    if foes and _can_reach(state, figure, arms.words_of(figure), foes[0]):
        return True
    return any(_in_reach(state, figure, foes + _things(state, figure), ()))
