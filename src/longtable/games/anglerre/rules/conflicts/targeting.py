"""Whom a figure can see, whom it is big enough to hurt, and how it comes within reach."""

from collections.abc import Iterator, Sequence

from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.rules.basics import sheet, stunts, zones
from longtable.games.anglerre.rules.conflicts import actions, arms
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.conflicts.arms import Means
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.magic import sources
from longtable.games.anglerre.state import Figure, State


def can_harm(state: State, figure: Figure, means: Means, target: Figure) -> bool:
    """Words reach a creature of any size."""
    if means.skill in ("Might", "Drive") and not (means.gear or means.limb) and target.is_a_person:
        return False
    if target.boxes.get(means.track) == 0 and not target.is_infinitesimal:
        return False
    if means.track == "Composure":
        return target.is_a_person
    return is_in_scale(figure, target) or lunge_for(state, figure, target) is not None


def approach(state: State, figure: Figure, means: Means, target: Figure) -> Aside | None:
    """The least that it must move to have the target in reach, if it can."""
    if not can_harm(state, figure, means, target):
        return None
    if figure.zone == target.zone:
        return Aside()
    most, away = arms.reach(figure, means), zones.distances(state, target.zone)
    if away[figure.zone] <= most:
        return Aside()
    steps = [zone for zone in actions.steps_open(state, figure, means.skill) if away[zone.id] <= most]
    nearest = min(
        steps,
        key=lambda zone: (
            zones.distance(state, figure.zone, zone.id) + zones.border(state, figure.zone, zone.id)
        ),
        default=None,
    )
    return Aside(nearest) if nearest else None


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
    return [
        each
        for each in state.enemies(figure)
        if each.hidden is None
        and not each.attached_to
        and not ((each.charms or figure.charms) and _is_veiled(figure, each))
    ]


def _is_veiled(figure: Figure, enemy: Figure) -> bool:
    return enemy.is_made("gone") or enemy.is_made("intangible") or sources.is_blind_to(figure, enemy)


def visible(state: State, figure: Figure) -> list[Figure]:
    """The enemies that it can see, the nearest first, and then things."""
    away = zones.distances(state, figure.zone)
    return sorted(seen(state, figure), key=lambda each: away[each.zone]) + _things(state, figure)


def _things(state: State, figure: Figure) -> list[Figure]:
    return [each for each in state.things if not (each.trap or each is figure)]


def _in_reach(state: State, figure: Figure, among: list[Figure], skills: Sequence[str]) -> Iterator[Figure]:
    means = [each for each in arms.means_of(state, figure) if not skills or each.skill in skills]
    furthest_first: list[Means] = []
    for target in among:
        if target.zone != figure.zone and not furthest_first:
            furthest_first = sorted(means, key=lambda each: -arms.reach(figure, each))
        if figure.gaze in ("", target.id) and any(
            approach(state, figure, each, target) for each in furthest_first or means
        ):
            yield target


def targets(state: State, figure: Figure, skills: Sequence[str] = ()) -> list[Figure]:
    return list(_in_reach(state, figure, visible(state, figure), skills))


def has_a_target(state: State, figure: Figure) -> bool:
    return any(_in_reach(state, figure, seen(state, figure) + _things(state, figure), ()))
