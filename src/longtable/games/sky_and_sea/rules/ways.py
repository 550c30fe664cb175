"""Whom a figure can attack, with what, and what its abilities add."""

from collections.abc import Sequence
from typing import NamedTuple

from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import Ability, Gear, Knack, Pool
from longtable.games.sky_and_sea.rules.arms import free_hands
from longtable.games.sky_and_sea.state import Body, Figure, Harm, HouseRules


class Way(NamedTuple):
    """A kind of Attack. One with no `gear` is a Grab-Attack."""

    id: str
    label: str
    gear: Gear | None

    @property
    def ranged(self) -> bool:
        return self.gear is not None and self.gear.ranged


GRAB = Way("grab", "Grab", None)


def ways(figure: Figure, *, may_draw: bool) -> list[Way]:
    """The hardest-hitting first. Armaments are drawn only on a figure's own turn."""
    natural = [gear for gear in figure.kit.gear if gear.is_natural]
    carried = [gear for gear in figure.kit.gear if not gear.is_worn and not gear.is_natural]
    arms = [*natural, *[FIGURES.fist] * all(gear.ranged for gear in natural)]
    if figure.holding:
        return [_way(gear) for gear in arms if not gear.ranged]
    arms += [gear for gear in carried if gear.name in figure.wielded or (may_draw and gear.kind == "weapon")]
    arms += [FIGURES.rock] * (may_draw and not natural and not any(gear.ranged for gear in carried))
    arms.sort(key=lambda gear: (-gear.life_damage, not gear.extra_damage, -gear.grace_damage, gear.ranged))
    return [*{gear.name: _way(gear) for gear in arms}.values(), *[GRAB] * (free_hands(figure) > 0)]


def _way(gear: Gear) -> Way:
    return Way(f"with {gear.name}", gear.name, gear)


def in_reach(attacker: Body, target: Body) -> bool:
    """A melee Attack closes with anyone in the zone, and coming down from on high is free."""
    return attacker.place.zone == target.place.zone and attacker.place.high >= target.place.high


def reaches(way: Way, attacker: Body, target: Body) -> bool:
    return way.ranged or in_reach(attacker, target)


def conditions(attacker: Body, *, ranged: bool, target_is_held: bool) -> list[str]:
    """What is true of an Attack, among the things that an ability may be `only` for."""
    facts = {
        "melee": not ranged,
        "ranged": ranged,
        "hidden": attacker.hidden or attacker.unseen,
        "on high": attacker.place.high,
        "against the held": target_is_held,
    }
    return [condition for condition, holds in facts.items() if holds]


def applies(ability: Ability, attacker: Body, *, ranged: bool, target_is_held: bool) -> bool:
    return set(ability.only) <= set(conditions(attacker, ranged=ranged, target_is_held=target_is_held))


def can_pay(figure: Figure, abilities: Sequence[Ability]) -> bool:
    return all(sum(a.cost for a in abilities if a.pays is pool) <= left for pool, left in figure.now.items())


def declarable(figure: Figure) -> list[Ability]:
    return [each for each in figure.abilities if each.use == "declared" and can_pay(figure, [each])]


def at_work(
    attacker: Figure, way: Way, declared: Sequence[Ability], *, target_is_held: bool
) -> list[Ability]:
    """The abilities that count in an Attack: those declared, and those always on that do anything for it."""
    always = [each for each in attacker.abilities if each.use == "always" and _aids_attacks(each)]
    return [
        each
        for each in (*always, *declared)
        if applies(each, attacker, ranged=way.ranged, target_is_held=target_is_held)
    ]


def _aids_attacks(a: Ability) -> bool:
    return any((a.bonus, a.advantage, a.disadvantage, a.grace_damage, a.life_die, a.extra_damage, a.disarms))


class Throw(NamedTuple):
    """The dice of an Attack besides Move: the best of the first counts, and then the worst of the second."""

    advantage: tuple[Knack, ...]
    disadvantage: tuple[Knack, ...]
    bonus: int


def throw(way: Way, abilities: Sequence[Ability], rules: HouseRules) -> Throw:
    return Throw(
        tuple(each.advantage for each in abilities if each.advantage),
        tuple(each.disadvantage for each in abilities if each.disadvantage),
        sum(each.bonus for each in abilities) - rules.ranged_penalty * way.ranged,
    )


def harm(attacker: Figure, way: Way, abilities: Sequence[Ability]) -> Harm:
    if way.gear is None:
        return Harm()
    return Harm(
        grace=way.gear.grace_damage + sum(each.grace_damage for each in abilities),
        life=max(0, attacker.core[Pool.STRENGTH] + way.gear.life_damage),
        dice=[each.life_die for each in abilities if each.life_die],
        extra=[extra for extra in (way.gear.extra_damage, *(a.extra_damage for a in abilities)) if extra],
        disarms=any(each.disarms for each in abilities),
    )
