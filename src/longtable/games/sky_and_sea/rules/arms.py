"""Be on Your Guard: hands, armaments, and the bands that an Attack's result falls in."""

from collections.abc import Sequence
from typing import NamedTuple

from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import Gear, Pool
from longtable.games.sky_and_sea.rules.secrets import guard_may_change
from longtable.games.sky_and_sea.state import Body, Figure, HouseRules, Kit, Outcome


def armaments(figure: Figure) -> list[Gear]:
    """What a figure carries that can be taken in hand."""
    return [gear for gear in figure.kit.gear if not gear.is_worn and not gear.is_natural]


def at_the_ready(body: Body, kit: Kit) -> list[Gear]:
    return [gear for gear in kit.gear if gear.name in body.wielded or gear.is_natural]


def free_hands(figure: Figure) -> int:
    return FIGURES.hands - sum(gear.hands for gear in at_the_ready(figure, figure.kit))


def that_fit(wanted: Sequence[Gear], hands: int = FIGURES.hands) -> list[Gear]:
    """As many of these as there are hands for, the first ones first."""
    held: list[Gear] = []
    for gear in wanted:
        if sum(each.hands for each in held) + gear.hands <= hands:
            held.append(gear)
    return held


def in_hand_for(figure: Figure, arm: Gear) -> list[str]:
    """What a figure wields to attack with an armament. If it must make room, it keeps its best guard."""
    if arm.name in figure.wielded or arm.is_natural:
        return figure.wielded
    held = sorted((g for g in armaments(figure) if g.name in figure.wielded), key=lambda gear: -gear.guard)
    names = [gear.name for gear in that_fit([arm, *held])]
    return [gear.name for gear in armaments(figure) if gear.name in names]


def wield(figure: Figure, names: Sequence[str]) -> None:
    if list(names) != figure.wielded:
        figure.wielded = list(names)
        guard_may_change(figure)
    if figure.kit.guards_with not in [gear.name for gear in at_the_ready(figure, figure.kit)]:
        figure.kit.guards_with = None


def armor_guard(kit: Kit) -> int:
    return kit.natural_armor + sum(gear.guard for gear in kit.gear if gear.is_worn)


def guarding(body: Body, kit: Kit, *, ranged: bool) -> Gear | None:
    """The one armament whose bonus counts. Only a shield will do against a ranged Attack."""
    legal = [gear for gear in at_the_ready(body, kit) if gear.kind == "shield" or not ranged]
    return max(legal, key=lambda gear: (gear.name == kit.guards_with, gear.guard), default=None)


def active_guard(body: Body, kit: Kit, rules: HouseRules, *, ranged: bool) -> int:
    armament = guarding(body, kit, ranged=ranged)
    return (
        armor_guard(kit) + (armament.guard if armament else 0) + rules.stand_fast_guard * body.standing_fast
    )


def zero_grace_counts(rules: HouseRules, *, melee: bool) -> bool:
    return melee or rules.zero_grace_scope == "all"


class Bands(NamedTuple):
    """The highest result that misses, and the highest that is not lethal."""

    miss: int
    safe: int


def bands_at(grace: int, guard: int, rules: HouseRules, *, ranged: bool) -> Bands:
    is_helpless = not grace and zero_grace_counts(rules, melee=not ranged)
    return Bands(grace, 0 if is_helpless and rules.zero_grace_guard == "ignored" else grace + guard)


def bands(figure: Figure, rules: HouseRules, *, ranged: bool) -> Bands:
    guard = active_guard(figure, figure.kit, rules, ranged=ranged)
    return bands_at(figure.now[Pool.GRACE], guard, rules, ranged=ranged)


def outcome(result: int, against: Bands, rules: HouseRules, *, ranged: bool) -> Outcome:
    if not against.miss and zero_grace_counts(rules, melee=not ranged):
        result = max(result, 1)
    if result <= against.miss:
        return Outcome.MISS
    return Outcome.GUARDED if result <= against.safe else Outcome.LETHAL
