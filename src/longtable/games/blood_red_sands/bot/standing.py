"""Who is winning a Clash, judged from the dice on the mat and those that could still come."""

from collections import defaultdict

from longtable.engine import SeatId
from longtable.games.blood_red_sands.rules.clash.refreshing import refreshes, side_may_refresh
from longtable.games.blood_red_sands.rules.clash.reinforcing import in_reserve
from longtable.games.blood_red_sands.rules.clash.vows import open_vows
from longtable.games.blood_red_sands.state import Damage, Die, DieState, Fighter, Goal, Sands

WEIGHTS: dict[str, float] = {
    "Available": 0.057,
    "Available Blessed": 0.093,
    "Available Finesse": 0.11,
    "Available Force": 0.11,
    "Available Fortitude": 0.031,
    "Available Soul Forged": 0.063,
    "Available Soul Fused": 0.12,
    "Available Soul Reaper": 0.00063,
    "Battered": 0.057,
    "Blessed": 0.63,
    "Edge": 0.092,
    "Finesse": 0.007,
    "Horde dice": 0.24,
    "Horde sides": 0.015,
    "Refreshes left": 0.028,
    "Soul Forged": 0.25,
    "Soul Reaper": 0.15,
    "Vows": 0.68,
    "dice in the wings": 0.35,
    "hero": 1.31,
    "may Refresh": 0.48,
    "pips": 0.034,
    "sides": 0.0068,
    "to Refresh": 0.2,
    "to Vow": 0.34,
    "to attack": 0.17,
    "two best faces": 0.049,
}
"""What each thing adds to the logarithm of the odds."""
_DECIDED = 9


def lead(before: Sands, table: Sands, seat: SeatId) -> float:
    """Of a fighter in the Clash that was being fought `before`. An Ordeal clears a finished one away."""
    side = before.mat.fighter(seat).side
    if table.clash is None:
        return _DECIDED if _victories(table, seat) > _victories(before, seat) else -_DECIDED
    if table.clash.loser is not None:
        return -_DECIDED if table.clash.loser == side else _DECIDED
    ours, theirs = _assets(table, side), _assets(table, 1 - side)
    return sum(weight * (ours[name] - theirs[name]) for name, weight in WEIGHTS.items())


def _victories(table: Sands, seat: SeatId) -> int:
    return sum(table.players[seat].feats.get(Goal.DEFEAT, {}).values())


def _assets(table: Sands, side: int) -> defaultdict[str, float]:
    clash, has = table.mat, defaultdict[str, float](float)
    for fighter in clash.standing(side):
        for die in fighter.dice:
            _count_die(has, die)
        _count_reserves(has, table, fighter)
        has["to attack"] += clash.exchange is not None and clash.exchange.attack.seat == fighter.seat
        has["two best faces"] += sum(sorted(die.face for die in fighter.available)[-2:])
    has["may Refresh"] = side_may_refresh(table, side)
    has["to Refresh"] = has["may Refresh"] * (has["dice"] - has["Available"])
    has["to Vow"] = min(1, has["Vows"]) * has["Battered"]
    has["Refreshes left"] = has["dice"] * (refreshes(table) - len(clash.refreshes))
    return has


def _count_die(has: defaultdict[str, float], die: Die) -> None:
    if die.damage is Damage.DEVASTATED:
        return
    if die.damage or die.state is DieState.BATTERED:
        has["Battered"] += 1
        return
    has["dice"] += 1
    has["sides"] += die.size
    has[str(die.power)] += 1
    if die.state is DieState.AVAILABLE:
        has["Available"] += 1
        has["pips"] += die.face
        has[f"Available {die.power}"] += 1


def _count_reserves(has: defaultdict[str, float], table: Sands, fighter: Fighter) -> None:
    player = table.players[fighter.seat]
    has["Edge"] += player.edge
    has["Horde dice"] += min(8, len(player.horde))
    has["Horde sides"] += sum(sorted(player.horde)[-8:])
    for component in in_reserve(table, fighter.seat):
        has["dice in the wings"] += len(component.dice) * component.present
    if player.is_hero:
        has["hero"] += 1
        has["Vows"] += bool(open_vows(table, fighter.seat))
