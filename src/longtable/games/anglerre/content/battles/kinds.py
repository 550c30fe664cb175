"""A battle as a kind of library entry."""

from collections import Counter

from longtable.engine import Entries, Kind, Refused
from longtable.games.anglerre.content.battles.figures import scale_of
from longtable.games.anglerre.content.battles.shapes import BattleSheet, Force, Goal, Ground
from longtable.games.anglerre.content.constructs.shapes import Build
from longtable.kit import count, listed

_BARRED: dict[Build, Ground] = {"ship": "land", "machine": "water", "troops": "water", "party": "water"}


def can_stand(build: Build, ground: Ground) -> bool:
    return _BARRED.get(build) != ground


def goal_words(goal: Goal) -> str:
    return {
        "rout": "destroying or driving off the other side",
        "half": "beating half of the other side",
        "headquarters": "taking the other flag (★)",
        "seize": f"holding {goal.zone} alone",
        "hold out": f"lasting {count(goal.exchanges, 'exchange')}",
    }[goal.aim]


def _check_map(battle: BattleSheet) -> None:
    places = {zone.name: (zone.column, zone.row) for zone in battle.zones}
    if len(set(places.values())) < len(battle.zones):
        raise Refused("Two zones have the same name, or the same column and row.")
    for border in battle.borders:
        if sum(abs(a - b) for a, b in zip(places[border.between], places[border.other], strict=True)) != 1:
            raise Refused(
                f"{border.between} and {border.other} are not side by side, so they have no border."
            )


def _check_force(force: Force, battle: BattleSheet, entries: Entries) -> None:
    construct = entries.of("construct")[force.construct]
    first = next(each for each in battle.forces if each.side == force.side)
    if force.heroes if force.side == "foes" else force.leader:
        raise Refused(f"{force.called} is on the {force.side}' side, and has one of the other side with it.")
    if force.heads and (construct.build != "troops" or scale_of(force.heads) < construct.scale):
        raise Refused(
            f"{force.heads} troops do not fit {force.called}. "
            f"A head count is for troops, and can only raise their scale of {construct.scale}."
        )
    if force.is_docked and construct.scale >= entries.of("construct")[first.construct].scale:
        raise Refused(f"{force.called} can be housed only in something larger, and {first.called} is not.")
    for zone in battle.zones:
        if zone.name == force.zone and not can_stand(construct.build, zone.ground):
            raise Refused(f"{force.called} cannot start in {zone.name}, which is {zone.ground}.")


def _check_battle(battle: BattleSheet, entries: Entries) -> None:
    _check_map(battle)
    for force in battle.forces:
        _check_force(force, battle, entries)
    for name, times in Counter(battle.heroes).items():
        if times > 1:
            raise Refused(f"{name} is with two forces. Take them off one.")
    for goal in battle.goals:
        if goal.aim == "seize" and not goal.zone:
            raise Refused("A side is to seize a zone. Say which.")
        if goal.aim == "hold out" and not goal.exchanges:
            raise Refused("A side is to hold out. Say for how many exchanges.")


def _battle_summary(battle: BattleSheet, entries: Entries) -> str:
    heroes, foes = (
        listed(each.called for each in battle.forces if each.side == side) or "what is at the table"
        for side in ("heroes", "foes")
    )
    what = "A siege" if battle.is_siege else f"A battle of {battle.between}"
    where = f"in {count(len(battle.zones), 'zone')}" if battle.zones else "with no map"
    return f"{what} {where}: {heroes} against {foes}."


KINDS = [
    Kind(
        id="battle",
        title="Battle",
        plural="Battles",
        shape=BattleSheet,
        check=_check_battle,
        summary=_battle_summary,
        played_in="war",
    )
]
FILES = ["people", "units", "house"]
"""Its built-in entries, in the order in which they are read."""
