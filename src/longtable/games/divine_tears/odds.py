"""The chance of holding a zone once a round of the quick battle has been fought."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import comb, prod

from msgspec import structs

from longtable.games.divine_tears.content.shapes import Bonus, Side
from longtable.games.divine_tears.rules import melee
from longtable.games.divine_tears.rules.advantages import valley_way
from longtable.games.divine_tears.state import Battle, Fielded, Spot, State
from longtable.kit import exactly, listed, roughly

Ways = Counter[int]
"""How many of some equally likely throws give each number."""


def _passes(value: int, difficulty: int, *, rerolls: bool = False) -> Fraction:
    return 1 - Fraction(melee.needs(value, difficulty) - 1, 6) ** (1 + rerolls)


def _successes(dice: int, chance: Fraction) -> Ways:
    hit, miss = chance.numerator, chance.denominator - chance.numerator
    return Counter({n: comb(dice, n) * hit**n * miss ** (dice - n) for n in range(dice + 1)})


def _added(one: Ways, other: Ways, most: int) -> Ways:
    both = Ways()
    for number, ways in one.items():
        for more, other_ways in other.items():
            both[min(number + more, most)] += ways * other_ways
    return both


def _wounds_on(state: State, battle: Battle, spot: Spot, unit: Fielded) -> Ways:
    """No more than it has."""
    blows, resilience = [], melee.resilience(state, unit)
    sides = melee.by_zone(battle)[spot.id]
    for striker, target in (each for side in sides for each in melee.pairings(sides, *side)):
        if target is unit:
            figures, bonuses = melee.profile(state, striker), striker.bonuses
            hits = _passes(figures.attack, melee.defense(state, unit), rerolls=Bonus.ATTACK in bonuses)
            harms = _passes(figures.strength, resilience, rerolls=Bonus.STRENGTH in bonuses)
            blows.append(_successes(striker.left * figures.dice, hits * harms))
    if spot.objective.hazard:
        is_caught = Fraction(state.book.figures.hazard_safe_on - 1, 6)
        blows.append(_successes(1, is_caught * _passes(spot.objective.hazard, resilience)))
    wounds = Ways({0: 1})
    for blow in blows:
        wounds = _added(wounds, blow, melee.power(state, unit))
    return wounds


def _power_left(state: State, battle: Battle, spot: Spot, side: Side) -> Ways:
    units = melee.present(battle.force(side), spot)
    power, lost = sum(melee.power(state, unit) for unit in units), Ways({0: 1})
    for unit in units:
        lost = _added(lost, _wounds_on(state, battle, spot, unit), power)
    return Counter({power - wounds: ways for wounds, ways in lost.items()})


def to_hold(state: State, battle: Battle, spot: Spot, side: Side) -> Fraction:
    """With every unit where it stands. Each takes blows of its own, so no side's losses bear on another's."""
    ours = _power_left(state, battle, spot, side)
    theirs = [_power_left(state, battle, spot, each.side) for each in battle.standing if each.side != side]
    ahead = sum(
        ways * prod(sum(n for left, n in rival.items() if left < power) for rival in theirs)
        for power, ways in ours.items()
        if power
    )
    return Fraction(ahead, ours.total() * prod(rival.total() for rival in theirs))


def placed(battle: Battle, zones: Mapping[str, str]) -> Battle:
    """The battle with some units, by ID, in other zones."""
    forces = [
        structs.replace(
            force, units=[structs.replace(unit, zone=zones.get(unit.id, unit.zone)) for unit in force.units]
        )
        for force in battle.forces
    ]
    return structs.replace(battle, forces=forces)


def of_zones(state: State, battle: Battle, spots: list[Spot], side: Side, *, moves_last: bool) -> str:
    """It is an estimate if an enemy has yet to move, or if the Valley may return a fighter in the fight."""
    is_sure = moves_last and not any(valley_way(state, force.side) for force in battle.standing)
    alike: dict[str, list[str]] = {}
    for spot in spots:
        if melee.present(battle.force(side), spot):
            chance = to_hold(state, battle, spot, side)
            alike.setdefault(exactly(chance) if is_sure else roughly(chance), []).append(spot.label)
    chances = "; ".join(f"{chance} for {listed(labels)}" for chance, labels in alike.items())
    return f"Your chance to hold{'' if moves_last else ', if nobody else moves'}: {chances}."
