"""Whom a figure can attack, with what, and what its abilities add."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import STRENGTH, Ability, Gear, Knack
from longtable.games.sky_and_sea.rules.arms import hands_left
from longtable.games.sky_and_sea.state import Body, Figure, Harm, HouseRules


class Way(Struct, frozen=True):
    """A kind of Attack. One with no `gear` is a Grab-Attack."""

    id: str
    label: str
    gear: Gear | None
    ranged: bool = False
    is_stowed: bool = False
    """It has yet to be taken in hand."""


GRAB = Way("grab", "Grab", None, is_stowed=True)


def ways(figure: Figure, *, may_draw: bool) -> Sequence[Way]:
    """The hardest-hitting first. Armaments are drawn only on a figure's own turn."""
    return _ways(tuple(figure.kit.gear), tuple(figure.wielded), bool(figure.holding), may_draw)


@lru_cache(maxsize=1024)
def _ways(kit: Sequence[Gear], wielded: Sequence[str], is_holding: bool, may_draw: bool) -> Sequence[Way]:
    natural = [gear for gear in kit if gear.is_natural]
    carried = [gear for gear in kit if not gear.is_worn and not gear.is_natural]
    arms = [*natural, *[FIGURES.fist] * all(gear.ranged for gear in natural)]
    if is_holding:
        return tuple(_way(gear, wielded) for gear in arms if not gear.ranged)
    arms += [gear for gear in carried if gear.name in wielded or (may_draw and gear.kind == "weapon")]
    arms += [FIGURES.rock] * (may_draw and not natural and not any(gear.ranged for gear in carried))
    arms.sort(key=lambda gear: (-gear.life_damage, not gear.extra_damage, -gear.grace_damage, gear.ranged))
    armed = {gear.name: _way(gear, wielded) for gear in arms}
    return (*armed.values(), *[GRAB] * (hands_left(kit, wielded) > 0))


def _way(gear: Gear, wielded: Sequence[str]) -> Way:
    is_stowed = not (gear.is_natural or gear.name in wielded)
    return Way(f"with {gear.name}", gear.name, gear, gear.ranged, is_stowed)


def can_shoot(figure: Figure) -> bool:
    """On its own turn."""
    for way in ways(figure, may_draw=True):
        if way.ranged:
            return True
    return False


def in_reach(attacker: Body, target: Body) -> bool:
    """A melee Attack closes with anyone in the zone, and coming down from on high is free."""
    here, there = attacker.place, target.place
    return here.zone == there.zone and (here.high or not there.high)


def reaches(way: Way, attacker: Body, target: Body) -> bool:
    return way.ranged or in_reach(attacker, target)


def conditions(attacker: Body, *, ranged: bool, target_is_held: bool) -> list[str]:
    """What is true of an Attack, among the things that an ability may be `only` for."""
    facts = ["ranged" if ranged else "melee"]
    if attacker.hidden or attacker.unseen:
        facts.append("hidden")
    if attacker.place.high:
        facts.append("on high")
    if target_is_held:
        facts.append("against the held")
    return facts


def applies(ability: Ability, conditions: Sequence[str]) -> bool:
    return not ability.only or set(ability.only).issubset(conditions)


def can_pay(figure: Figure, abilities: Sequence[Ability]) -> bool:
    left = dict(figure.now)
    for ability in abilities:
        if ability.pays:
            left[ability.pays] -= ability.cost
            if left[ability.pays] < 0:
                return False
    return True


def declarable(figure: Figure) -> list[Ability]:
    found = []
    for each in figure.abilities:
        if each.use == "declared" and (not each.pays or figure.now[each.pays] >= each.cost):
            found.append(each)
    return found


def at_work(attacker: Figure, declared: Sequence[Ability], conditions: Sequence[str]) -> list[Ability]:
    """The abilities that count in an Attack: those declared, and those always on that do anything for it."""
    found = []
    for each in attacker.abilities:
        if each.use == "always" and _aids_attacks(each) and applies(each, conditions):
            found.append(each)
    for each in declared:
        if applies(each, conditions):
            found.append(each)
    return found


def _aids_attacks(a: Ability) -> bool:
    return bool(
        a.bonus
        or a.advantage
        or a.disadvantage
        or a.grace_damage
        or a.life_die
        or a.extra_damage
        or a.disarms
    )


class Throw(Struct, frozen=True):
    """The dice of an Attack besides Move: the best of the first counts, and then the worst of the second."""

    advantage: tuple[Knack, ...]
    disadvantage: tuple[Knack, ...]
    bonus: int

    def kept(self, faces: Sequence[int]) -> int:
        """Of the faces of Move and of these, in that order."""
        better = 1 + len(self.advantage)
        return min([max(faces[:better]), *faces[better:]])


def throw(way: Way, abilities: Sequence[Ability], rules: HouseRules) -> Throw:
    bonus = -rules.ranged_penalty if way.ranged else 0
    if not abilities:
        return Throw((), (), bonus)
    advantage, disadvantage = [], []
    for ability in abilities:
        bonus += ability.bonus
        if ability.advantage:
            advantage.append(ability.advantage)
        if ability.disadvantage:
            disadvantage.append(ability.disadvantage)
    return Throw(tuple(advantage), tuple(disadvantage), bonus)


def harm(attacker: Figure, way: Way, abilities: Sequence[Ability]) -> Harm:
    if (gear := way.gear) is None:
        return Harm()
    dealt = Harm(gear.grace_damage, max(0, attacker.core[STRENGTH] + gear.life_damage))
    if gear.extra_damage:
        dealt.extra.append(gear.extra_damage)
    for ability in abilities:
        dealt.grace += ability.grace_damage
        dealt.disarms |= ability.disarms
        if ability.life_die:
            dealt.dice.append(ability.life_die)
        if ability.extra_damage:
            dealt.extra.append(ability.extra_damage)
    return dealt
