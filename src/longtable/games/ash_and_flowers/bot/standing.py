"""Who is winning a fight, judged from each side's numbers, health and Influences."""

from collections import defaultdict
from collections.abc import Sequence
from math import log, sqrt

from longtable.games.ash_and_flowers.state import Figure, State
from longtable.kit.referee import last_lead

# What each thing adds to the logarithm of its side's odds.
_HEROES = {
    "numbers": 1.0,
    "health": 1.5,
    "might": 1.6,
    "to act": 1.0,
    "empowered": 0.035,
    "warded": 0.15,
    "sapped": -0.22,
    "paralyzed": -1.2,
}
_FOES = {
    "numbers": 1.2,
    "health": 1.5,
    "might": 0.062,
    "bosses": 1.4,
    "to act": 0.95,
    "empowered": 0.042,
    "exposed": -0.014,
    "immobilized": -0.18,
    "sapped": -0.31,
    "paralyzed": -0.43,
    "weakened": -0.54,
}
_PARTY = -2.63


def lead(state: State) -> float:
    """The party's."""
    if not state.is_fighting:
        return last_lead(state)
    return _PARTY + _worth(_assets(state, state.heroes), _HEROES) - _worth(_assets(state, state.foes), _FOES)


def _worth(has: defaultdict[str, float], weights: dict[str, float]) -> float:
    return sum(weight * has[name] for name, weight in weights.items())


def _assets(state: State, side: Sequence[Figure]) -> defaultdict[str, float]:
    """Totals as logarithms, and the rest as averages, so that they hold for a fight of any size."""
    standing, has = [each for each in side if each.stands], defaultdict[str, float](float)
    has["numbers"] = log(0.5 + len(standing))
    has["health"] = log(15 + sum(each.health for each in standing))
    has["might"] = log(3 + sum(sqrt(each.health) for each in standing))
    has["bosses"] = sum(each.is_boss for each in standing)
    size = sum(each.most_health for each in standing)
    for each in standing:
        share = each.most_health / size
        has["to act"] += share * (state.combat.pool.count(each.id) + (each.id == state.combat.up))
        for spell in each.spells:
            has[spell.influence or "weakened"] += share * spell.level
    return has
