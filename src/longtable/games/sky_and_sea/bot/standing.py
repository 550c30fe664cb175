"""Who is winning a battle, judged from what each side can still deal and take."""

from collections import defaultdict
from collections.abc import Sequence
from math import log, sqrt

from longtable.games.sky_and_sea.content.shapes import Knack, Pool
from longtable.games.sky_and_sea.state import Figure, State
from longtable.kit.referee import last_lead

WEIGHTS: dict[str, float] = {
    "awareness": 0.19,
    "grace": 0.16,
    "grit": 0.5,
    "high": 1.1,
    "life": 1.7,
    "might": 1.1,
    "numbers": 1.6,
    "phase": -0.34,
    "standing fast": 0.081,
    "stratagem": 0.83,
    "to act": 0.75,
}
"""What each thing adds to the logarithm of the odds."""
_HEROES = 0.29


def lead(state: State) -> float:
    """The heroes'."""
    if state.battle is None or state.battle.victor:
        return last_lead(state)
    is_theirs = state.fight.phase == "foes"
    ours, theirs = _assets(state.heroes, is_up=not is_theirs), _assets(state.foes, is_up=is_theirs)
    return _HEROES + sum(weight * (ours[name] - theirs[name]) for name, weight in WEIGHTS.items())


def _assets(side: Sequence[Figure], *, is_up: bool) -> defaultdict[str, float]:
    """Totals as logarithms, and the rest as averages, so that they hold for a fight of any size."""
    standing, has = [each for each in side if not each.fallen], defaultdict[str, float](float)
    has["numbers"] = log(0.3 + len(standing))
    has["life"] = log(3 + sum(each.now[Pool.LIFE] for each in standing))
    has["might"] = log(
        3 + sum(each.dice[Knack.MOVE] * sqrt(max(0, each.now[Pool.LIFE])) for each in standing)
    )
    has["grit"] = log(3 + sum(each.now[Pool.LIFE] * (1 + each.now[Pool.GRACE]) for each in standing))
    for each in standing:
        share = 1 / len(standing)
        has["grace"] += share * each.now[Pool.GRACE]
        has["awareness"] += share * each.now[Pool.AWARENESS]
        has["stratagem"] += share * each.now[Pool.STRATAGEM]
        has["high"] += share * each.place.high
        has["standing fast"] += share * each.standing_fast
        has["to act"] += share * (is_up and not each.acted)
    has["phase"] = is_up
    return has
