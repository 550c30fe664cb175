"""Who is winning a fight, judged from each side's numbers, health and Influences."""

from collections import defaultdict
from collections.abc import Sequence
from math import log, sqrt

from longtable.games.ash_and_flowers.state import Figure, State

WEIGHTS: dict[str, float] = {
    "foes' bosses": -1.4,
    "foes' empowered": -0.042,
    "foes' exposed": 0.014,
    "foes' health": -1.5,
    "foes' immobilized": 0.18,
    "foes' might": -0.062,
    "foes' numbers": -1.2,
    "foes' paralyzed": 0.43,
    "foes' sapped": 0.31,
    "foes' to act": -0.95,
    "foes' weakened": 0.54,
    "heroes' empowered": 0.035,
    "heroes' health": 1.5,
    "heroes' might": 1.6,
    "heroes' numbers": 1.0,
    "heroes' paralyzed": -1.2,
    "heroes' sapped": -0.22,
    "heroes' to act": 1.0,
    "heroes' warded": 0.15,
    "party": -2.63,
}


def lead(state: State) -> float:
    """The party's."""
    if not state.is_fighting:
        return {"party": 9, "foes": -9}.get(state.record[-1] if state.record else "", 0)
    return sum(WEIGHTS.get(name, 0) * value for name, value in signs(state).items())


def signs(state: State) -> dict[str, float]:
    found = {"party": 1.0}
    for name, side in ("heroes'", state.heroes), ("foes'", state.foes):
        found |= {f"{name} {what}": value for what, value in _assets(state, side).items()}
    return found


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
        has["uses"] += share * (sum(move.uses for move in each.moves) - len(each.used))
        for spell in each.spells:
            has[spell.influence or "weakened"] += share * spell.level
    return has
