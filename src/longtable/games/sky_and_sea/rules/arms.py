"""Be on Your Guard: hands, armaments, and the bands that an Attack's result falls in."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import GRACE, Gear
from longtable.games.sky_and_sea.rules.secrets import guard_may_change
from longtable.games.sky_and_sea.state import (
    GUARDED,
    LETHAL,
    MISS,
    Blow,
    Body,
    Figure,
    HouseRules,
    Kit,
    Outcome,
)


def armaments(figure: Figure) -> list[Gear]:
    """What a figure carries that can be taken in hand."""
    return _armaments(figure.kit.gear)


def _armaments(gear: Sequence[Gear]) -> list[Gear]:
    found = []
    for each in gear:
        if each.hands and not each.is_worn:
            found.append(each)
    return found


def at_the_ready(body: Body, kit: Kit) -> list[Gear]:
    return _ready(kit.gear, body.wielded)


def _ready(gear: Sequence[Gear], wielded: Sequence[str]) -> list[Gear]:
    return [each for each in gear if each.name in wielded or each.is_natural]


def free_hands(figure: Figure) -> int:
    return hands_left(figure.kit.gear, figure.wielded)


def hands_left(gear: Sequence[Gear], wielded: Sequence[str]) -> int:
    return FIGURES.hands - sum(each.hands for each in _ready(gear, wielded))


def that_fit(wanted: Sequence[Gear], hands: int = FIGURES.hands) -> list[Gear]:
    """As many of these as there are hands for, the first ones first."""
    held: list[Gear] = []
    for gear in wanted:
        if gear.hands <= hands:
            held.append(gear)
            hands -= gear.hands
    return held


def in_hand_for(figure: Figure, arm: Gear) -> list[str]:
    """What a figure wields to attack with an armament. If it must make room, it keeps its best guard."""
    if arm.name in figure.wielded or arm.is_natural:
        return figure.wielded
    return list(_in_hand_for(tuple(figure.kit.gear), tuple(figure.wielded), arm))


@lru_cache(maxsize=1024)
def _in_hand_for(kit: Sequence[Gear], wielded: Sequence[str], arm: Gear) -> Sequence[str]:
    carried = _armaments(kit)
    held = sorted([gear for gear in carried if gear.name in wielded], key=lambda gear: -gear.guard)
    names = [gear.name for gear in that_fit([arm, *held])]
    return tuple(gear.name for gear in carried if gear.name in names)


def wield(figure: Figure, names: Sequence[str]) -> None:
    if list(names) != figure.wielded:
        figure.wielded = list(names)
        guard_may_change(figure)
    kit = figure.kit
    if kit.guards_with and kit.guards_with not in [gear.name for gear in at_the_ready(figure, kit)]:
        kit.guards_with = None


def guarding(body: Body, kit: Kit, *, ranged: bool) -> Gear | None:
    """The one armament whose bonus counts. Only a shield will do against a ranged Attack."""
    return _guarding(kit.gear, body.wielded, kit.guards_with, ranged)


def _guarding(gear: Sequence[Gear], wielded: Sequence[str], picked: str | None, ranged: bool) -> Gear | None:
    legal = [each for each in _ready(gear, wielded) if each.kind == "shield" or not ranged]
    return max(legal, key=lambda each: (each.name == picked, each.guard), default=None)


def active_guard(body: Body, kit: Kit, rules: HouseRules, *, ranged: bool) -> int:
    of_gear = _guard_of(tuple(kit.gear), tuple(body.wielded), kit.guards_with, ranged)
    return kit.natural_armor + of_gear + rules.stand_fast_guard * body.standing_fast


@lru_cache(maxsize=1024)
def _guard_of(gear: Sequence[Gear], wielded: Sequence[str], picked: str | None, ranged: bool) -> int:
    """All that is worn, and one armament."""
    armament = _guarding(gear, wielded, picked, ranged)
    return sum(each.guard for each in gear if each.is_worn) + (armament.guard if armament else 0)


def zero_grace_counts(rules: HouseRules, *, melee: bool) -> bool:
    return melee or rules.zero_grace_scope == "all"


class Bands(Struct, frozen=True):
    """The highest result that misses, and the highest that is not lethal."""

    miss: int
    safe: int


def bands_at(grace: int, guard: int, rules: HouseRules, *, ranged: bool) -> Bands:
    is_helpless = not grace and zero_grace_counts(rules, melee=not ranged)
    return Bands(grace, 0 if is_helpless and rules.zero_grace_guard == "ignored" else grace + guard)


def bands(figure: Figure, rules: HouseRules, *, ranged: bool) -> Bands:
    guard = active_guard(figure, figure.kit, rules, ranged=ranged)
    return bands_at(figure.now[GRACE], guard, rules, ranged=ranged)


def outcome(result: int, against: Bands, rules: HouseRules, *, ranged: bool) -> Outcome:
    if not against.miss and zero_grace_counts(rules, melee=not ranged):
        result = max(result, 1)
    if result <= against.miss:
        return MISS
    return GUARDED if result <= against.safe else LETHAL


def outcome_on(figure: Figure, blow: Blow, rules: HouseRules) -> Outcome:
    result, ranged = blow.result, blow.ranged
    if 0 < result <= figure.now[GRACE]:  # Its guard need not be reckoned.
        return MISS
    return outcome(result, bands(figure, rules, ranged=ranged), rules, ranged=ranged)
