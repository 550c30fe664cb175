"""What a battle does to a roster."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine import Play
from longtable.games.divine_tears.rules import rosters
from longtable.games.divine_tears.state import Fielded, Force, State, Unit
from longtable.kit import listed


def is_broken(unit: Fielded) -> bool:
    return 2 * unit.left < unit.began and not unit.rescued


def _recovered(state: State, force: Force, fielded: Fielded, unit: Unit) -> Unit | None:
    """A unit as it will be after the free recovery, or None if it is lost."""
    if fielded.left == unit.size:
        return unit
    if unit.is_incarnate:
        if fielded.slain:
            return None
        lost = [each.id for each in force.units if is_broken(each) and not each.replaced]
        has_company = any(
            not each.is_incarnate and each.id not in lost for each in state.owner(unit.id).units
        )
        return unit if has_company else None
    if is_broken(fielded):
        return None
    if unit.size == unit.standard or (fielded.left > unit.standard and not fielded.rescued):
        return unit
    return structs.replace(unit, size=unit.standard, extras=unit.extras * unit.standard // unit.size)


def losses(state: State, force: Force, units: Sequence[Fielded]) -> dict[str, int]:
    """The AP that the free recovery will not give back, by ID, of those of these units that lose any."""
    found, roster = {}, state.roster(force) if units else {}
    for fielded in units:
        unit = roster[fielded.id]
        after = _recovered(state, force, fielded, unit)
        if after is not unit and (loss := unit.ap - (after.ap if after else 0)):
            found[unit.id] = loss
    return found


def recover(play: Play[State], force: Force) -> None:
    state, roster = play.state, play.state.roster(force)
    after: dict[str, Unit | None] = {}
    for each in force.units:
        unit = roster[each.id]
        left = _recovered(state, force, each, unit)
        if each.replaced:
            left = unit if left else structs.replace(unit, bonuses=[])
        if left is not unit:
            after[each.id] = left
    for company in map(state.company, force.fighting):
        had, company.units, lost = company.units, [], 0
        for unit in had:
            if kept := after.get(unit.id, unit):
                company.units.append(kept)
            if kept is not unit:
                lost += unit.ap - (kept.ap if kept else 0)
        rosters.rejoin(company)
        force.lost_ap += lost
        if lost and play.is_heard:
            gone = listed(unit.name for unit in had if not after.get(unit.id, unit))
            destroyed = f" Destroyed: {gone}." if gone else ""
            play.say(
                f"{company.label} loses {lost:,} AP, and is worth {state.ap(company):,}.{destroyed}",
                rule="DT-075",
            )
