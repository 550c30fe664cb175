"""What a battle does to a roster."""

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
        lost = [each.id for each in force.units if is_broken(each) and not each.replaced]
        has_company = any(
            not each.is_incarnate and each.id not in lost for each in state.owner(unit.id).units
        )
        return unit if has_company and not fielded.slain else None
    if is_broken(fielded):
        return None
    if fielded.left > unit.standard and not fielded.rescued:
        return unit
    return structs.replace(unit, size=unit.standard, extras=unit.extras * unit.standard // unit.size)


def loss(state: State, force: Force, fielded: Fielded) -> int:
    """The AP that the free recovery will not give back."""
    unit = state.unit(fielded.id)
    after = _recovered(state, force, fielded, unit)
    return unit.ap - (after.ap if after else 0)


def recover(play: Play[State], force: Force) -> None:
    state, roster = play.state, play.state.roster(force)
    after: dict[str, Unit | None] = {}
    for each in force.units:
        unit = roster[each.id]
        left = _recovered(state, force, each, unit)
        if each.replaced:
            left = unit if left else structs.replace(unit, bonuses=[])
        after[each.id] = left
    for company in map(state.company, force.fighting):
        before, had = state.ap(company), company.units
        company.units = [kept for unit in had if (kept := after.get(unit.id, unit))]
        rosters.rejoin(company)
        lost = before - state.ap(company)
        force.lost_ap += lost
        if lost and play.is_heard:
            gone = listed(unit.name for unit in had if not after.get(unit.id, unit))
            destroyed = f" Destroyed: {gone}." if gone else ""
            play.say(
                f"{company.label} loses {lost:,} AP, and is worth {state.ap(company):,}.{destroyed}",
                rule="DT-075",
            )
