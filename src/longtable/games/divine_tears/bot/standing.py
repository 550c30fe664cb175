"""Who is winning a quick battle, judged from the Elixir scored and the strength that is left."""

from math import log

from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.rules import melee
from longtable.games.divine_tears.state import Battle, Force, Progress, State

WEIGHTS: dict[str, float] = {
    "Elixir": 0.04,
    "late Elixir": 0.1,
    "strength": 1.6,
    "Authority": 0.8,
}
"""What each thing adds to the logarithm of the odds."""
_DECIDED = 3


def lead(state: State, battle_id: str, side: Side) -> float:
    """Survivors count even when it is over, since a campaign goes on."""
    battle = state.battle(battle_id)
    found = _margins(state, battle, side)
    if battle.progress is not Progress.QUICK:
        return _DECIDED * bool(battle.winner) * (1 if battle.winner == side else -1) + found["strength"] / 2
    return sum(WEIGHTS[name] * value for name, value in found.items())


def _margins(state: State, battle: Battle, side: Side) -> dict[str, float]:
    """How much more a side has of each thing than the best of its rivals."""
    ours = _assets(state, battle, battle.force(side))
    theirs = [_assets(state, battle, force) for force in battle.forces if force.side != side]
    return {name: value - max(each[name] for each in theirs) for name, value in ours.items()}


def _assets(state: State, battle: Battle, force: Force) -> dict[str, float]:
    return {
        "Elixir": force.elixir,
        "late Elixir": force.elixir * min(battle.round, 3),
        "strength": log(3 + sum(melee.power(state, unit) for unit in force.alive)),
        "Authority": max((melee.profile(state, unit).authority for unit in force.alive), default=0),
    }
