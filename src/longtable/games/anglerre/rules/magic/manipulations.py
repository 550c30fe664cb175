"""Manipulations. They come off the skill, which cannot go below 0. Borders come off the roll."""

from collections.abc import Sequence
from typing import NamedTuple

from longtable.engine import Refused, Values
from longtable.games.anglerre.content.ladder import TIMES, rung
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.rules.basics import sheet, stunts, zones
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.magic import aiming, weather
from longtable.games.anglerre.rules.magic.durations import BRIEF
from longtable.games.anglerre.rules.magic.sources import Option, improved, technique
from longtable.games.anglerre.state import Figure, Holder, Part, State
from longtable.kit import count

IN_SIGHT, *_, _UNKNOWN = MAGIC.sight


class Stretch(NamedTuple):
    zones: int
    targets: int
    steps: int
    parts: list[Part]


def beyond_scale(caster: Figure, target: Holder) -> int:
    return too_big(caster, sheet.scale(target)) if isinstance(target, Figure) else 0


def too_big(caster: Figure, scale: int) -> int:
    """By how many scales it is out of a power's reach, either way."""
    reach = stunts.scale_reach(caster, by_a_power=True) + improved(caster, "Monstrous Target")
    return max(abs(scale - sheet.scale(caster)) - reach, 0)


def great_casting(caster: Figure, inscribed: Sequence[Trait] = ()) -> Trait | None:
    found = [each for each in inscribed if each.effect.does == "out of scale"]
    found += stunts.knacks(caster, "out of scale")
    return next((each for each in found if "power" not in each.effect.unless), None)


def _reach(
    state: State, caster: Figure, places: Sequence[str], *, through_walls: bool
) -> tuple[int, list[int]]:
    """The zones to the furthest, and the borders on the way."""
    far = max(places, key=lambda zone: zones.distance(state, caster.zone, zone), default=caster.zone)
    path = zones.route(state, caster.zone, far, by_borders=False)
    if path is not None:
        return len(path), zones.borders_on(state, caster.zone, path)
    if not through_walls:
        raise Refused(
            f"{state.zone(far).label} is walled off. Say how well you know it, as a hidden target.",
            rule="LOA-190",
        )
    here, there = state.zone(caster.zone), state.zone(far)
    return abs(here.column - there.column) + abs(here.row - there.row), []


def _sight(caster: Figure, option: Option, targets: Sequence[Holder], answer: Values) -> str:
    sight: str = answer.get("sight") or IN_SIGHT
    if sight == _UNKNOWN:
        raise Refused("A power cannot reach a target that is wholly unknown.", rule="LOA-190")
    hides = any(
        isinstance(each, Figure) and aiming.is_unseen(caster, option.working, each) for each in targets
    )
    if "in sight" in option.working.manner and (hides or sight != IN_SIGHT):
        raise Refused(f"{option.name} reaches only what is in sight.", rule="LOA-190")
    if sight == IN_SIGHT and (hides or answer.get("planes") or "hidden" in option.working.manner):
        return answer.get("link") or list(MAGIC.sight)[3]
    return sight


def _resizing(caster: Figure, answer: Values) -> int:
    """An image or a seeming is of human size, and each scale from that is one. Past its reach it is spin."""
    scale, usual = answer.get("extent"), MAGIC.dials["extent"].usual
    if not (scale and usual) or answer.get("illusion") == "hallucination":
        return 0
    return max(abs(int(scale) - usual) - too_big(caster, scale), 0)


def stretch(
    state: State, caster: Figure, option: Option, rating: int, targets: Sequence[Holder], answer: Values
) -> Stretch:
    working, sight, afar = option.working, _sight(caster, option, targets, answer), answer.get("afar") or 0
    places = [aiming.zone_of(each, caster) for each in targets]
    places += [answer["to"].id] if answer.get("to") else []
    is_here = afar or answer.get("conducts")
    far, borders = _reach(state, caster, [] if is_here else places, through_walls=sight != IN_SIGHT)
    borders += [(answer.get("planes") or 0) * (working.does != "portal")]
    is_multicast = technique(caster, option.source, "casts on more")
    more = 0 if is_multicast or answer.get("on_a_zone") else len(targets[1:])
    steps = TIMES.index(answer.get("duration") or BRIEF) - 1
    free = working.base + MAGIC.duration_improvement * improved(caster, "Extend Duration")
    costs = {
        "Range": max(far - improved(caster, "Extend Range"), 0) + afar,
        "Targets": max(more - improved(caster, "Multi-target"), 0),
        "Duration": max(steps - free, 0),
        "Unseen": MAGIC.sight[sight],
        "Weather": weather.steps(state, working, answer),
        "Size": _resizing(caster, answer),
    }
    for name, dial in MAGIC.dials.items():
        if dial.to == "manipulations":
            costs[dial.label] = (answer.get(name) or 0) * dial.each
    stored, total = option.source.stored, sum(costs.values())
    paid = min(stored.manipulations if stored else 0, total)
    if total > paid and option.source.form == "inscription" and not caster.powers:
        raise Refused(
            f"That is {count(total, 'manipulation')}, and {option.source.label} holds {paid}. "
            "Only a magic user can add to them.",
            rule="LOA-304",
        )
    if total - paid > max(rating, 0):
        raise Refused(
            f"That is {count(total, 'manipulation')}, "
            f"and {option.source.power} at {rung(rating)} allows {max(rating, 0) + paid}.",
            rule="LOA-190",
        )
    parts = [Part(label, -cost) for label, cost in costs.items() if cost]
    parts += [Part("Inscribed", paid)] * bool(paid)
    parts += [Part("Border", -value, "border") for value in borders if value]
    return Stretch(far + afar, max(len(targets), 1), max(steps, working.base), parts)
