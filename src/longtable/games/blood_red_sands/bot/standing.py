"""Who is winning a Clash, judged from the dice on the mat and those that could still come."""

from collections import defaultdict
from math import log

from longtable.games.blood_red_sands.rules.refreshing import open_vows, refreshes, side_may_refresh
from longtable.games.blood_red_sands.rules.reinforcing import in_reserve
from longtable.games.blood_red_sands.state import Damage, Die, DieState, Fighter, Sands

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


def lead(table: Sands, side: int) -> float:
    if table.clash is None:
        return 0
    if table.clash.loser is not None:
        return -9 if table.clash.loser == side else 9
    return sum(WEIGHTS.get(name, 0) * value for name, value in signs(table, side).items())


def signs(table: Sands, side: int) -> dict[str, float]:
    """How much more a side has of each thing than the other."""
    ours, theirs = _assets(table, side), _assets(table, 1 - side)
    return {name: ours[name] - theirs[name] for name in ours | theirs}


def _assets(table: Sands, side: int) -> defaultdict[str, float]:
    clash, has = table.mat, defaultdict[str, float](float)
    for fighter in clash.standing(side):
        for die in fighter.dice:
            _count_die(has, die)
        _count_reserves(has, table, fighter)
        has["to attack"] += clash.exchange is not None and clash.exchange.attack.seat == fighter.seat
        has["two best faces"] += sum(sorted(die.face for die in fighter.available)[-2:])
    has["reach"] = log(4 + has["pips"])
    has["depth"] = log(1 + has["dice"])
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
        has["dice in the wings" if component.present else "dice far off"] += len(component.dice)
    if player.is_hero:
        has["hero"] += 1
        has["Vows"] += bool(open_vows(table, fighter.seat))
        has["frailty"] += 1 / max(1, len(player.main.dice))
