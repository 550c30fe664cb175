"""Lists that people keep between tables, and what any unit in a list must be."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct, structs

from longtable.engine import Entries, Kind, Refused
from longtable.games.divine_tears.content.shapes import Bonus, Category
from longtable.games.divine_tears.state import Unit
from longtable.kit import chosen_entry, count, load_entries

LIST = "list"
MOST_FIGHTERS = 60
MOST_AP = 4000
MOST_RANK = 9
MOST_UNITS = 40
MOST_LETTERS = 40

_Name = Annotated[str, Meta(title="Name", min_length=1, max_length=MOST_LETTERS)]
_Size = Annotated[int, Meta(ge=0, le=MOST_FIGHTERS)]


class Listed(Struct, kw_only=True, forbid_unknown_fields=True):
    name: _Name
    category: Category = Category.INFANTRY
    size: Annotated[int, Meta(title="Fighters", ge=1, le=MOST_FIGHTERS)] = 1
    points: Annotated[int, Meta(title="AP in all", ge=1, le=MOST_AP)]
    standard: Annotated[_Size, Meta(title="Standard size", description="0: as now.")] = 0
    most: Annotated[_Size, Meta(title="Largest size", description="0: any.")] = 0
    rank: Annotated[int, Meta(ge=1, le=MOST_RANK)] = 1
    extras: Annotated[int, Meta(description="The AP of its special fighters.", ge=0, le=MOST_AP)] = 0
    bonuses: Annotated[list[Bonus], Meta(title="Experience", max_length=len(Bonus))] = []


class ArmyList(Struct, kw_only=True, forbid_unknown_fields=True):
    name: _Name
    units: Annotated[list[Listed], Meta(min_length=1, max_length=MOST_UNITS)]


def unit_from(
    name: str,
    category: Category,
    size: int,
    points: int,
    *,
    rank: int = 1,
    standard: int = 0,
    most: int = 0,
    extras: int = 0,
    bonuses: Sequence[Bonus] = (),
) -> Unit:
    """A unit worth `points` in all. Without a standard size it is at it; without a maximum it has none."""
    is_troop = category in (Category.INFANTRY, Category.CAVALRY)
    standard, most = standard or size, most or (MOST_FIGHTERS if is_troop else size)
    if not standard <= size <= most:
        raise Refused(f"{name} has {size} fighters, but takes from {standard} to {most}.", rule="DT-G45")
    if category is Category.INCARNATE and (most > 1 or bonuses):
        raise Refused(f"{name} is an incarnate: one fighter, with no experience bonus.", rule="DT-085")
    if points - extras < size:
        raise Refused(f"{name} has {size} fighters and only {points - extras} AP for them.", rule="DT-G45")
    each = (points - extras) // size
    return Unit(
        name=name,
        category=category,
        rank=rank,
        size=size,
        standard=standard,
        most=most,
        each=each,
        extras=points - size * each,
        bonuses=list(dict.fromkeys(bonuses)),
    )


def _units(kept: ArmyList) -> list[Unit]:
    return [unit_from(**structs.asdict(each)) for each in kept.units]


def _check(kept: ArmyList, _: Entries) -> None:
    _units(kept)


def summary(kept: ArmyList, _: Entries) -> str:
    return f"{count(len(kept.units), 'unit')}, {sum(each.points for each in kept.units):,} AP"


def as_listed(unit: Unit) -> Listed:
    alike = {name: getattr(unit, name) for name in Listed.__struct_fields__ if name != "points"}
    return Listed(points=unit.ap, **alike)


def chosen(text: str) -> list[Unit]:
    return _units(chosen_entry(text, CONTENT, LIST).entry)


_KIND = Kind(id=LIST, title="List", plural="Lists", shape=ArmyList, check=_check, summary=summary)

CONTENT = load_entries("longtable.games.divine_tears", [_KIND], "lists")
