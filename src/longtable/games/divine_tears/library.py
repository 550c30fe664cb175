"""Lists that people keep between tables, and their import from a spreadsheet."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from longtable.engine import Entries, Found, Kind, Reader, Reading
from longtable.games.divine_tears import spreadsheet
from longtable.games.divine_tears.content.shapes import Bonus, Category
from longtable.games.divine_tears.spreadsheet import (
    MOST_AP,
    MOST_FIGHTERS,
    MOST_LETTERS,
    MOST_RANK,
    MOST_UNITS,
)
from longtable.games.divine_tears.state import Unit
from longtable.kit import chosen_entry, count, load_entries

LIST = "list"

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


def _units(kept: ArmyList) -> list[Unit]:
    return [spreadsheet.unit_from(**structs.asdict(each)) for each in kept.units]


def _check(kept: ArmyList, _: Entries) -> None:
    _units(kept)


def _summary(kept: ArmyList, _: Entries) -> str:
    return f"{count(len(kept.units), 'unit')}, {sum(each.points for each in kept.units):,} AP"


def _listed(unit: Unit) -> Listed:
    alike = {name: getattr(unit, name) for name in Listed.__struct_fields__ if name != "points"}
    return Listed(points=unit.ap, **alike)


def _read(text: str, known: Entries) -> Reading:
    roster = spreadsheet.read(text)
    kept = ArmyList(name=roster.title or "Imported list", units=[_listed(unit) for unit in roster.units])
    units = "; ".join(f"{unit.name} ({unit.category}, {unit.size}), {unit.ap:,} AP" for unit in roster.units)
    found = Found(
        kind=LIST,
        entry=kept,
        line=1,
        read={"Units": units, "In all": _summary(kept, known)},
        unsure=[f"“{name}” has no points, and is left out." for name in roster.skipped],
    )
    return Reading([found])


def chosen(text: str) -> list[Unit]:
    return _units(chosen_entry(text, CONTENT, LIST).entry)


_KIND = Kind(id=LIST, title="List", plural="Lists", shape=ArmyList, check=_check, summary=_summary)

CONTENT = load_entries("longtable.games.divine_tears", [_KIND], "lists")
READER = Reader(
    reads="spreadsheet cells", layout="Each unit has a line, with its name and its points.", read=_read
)
