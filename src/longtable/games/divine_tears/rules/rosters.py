"""What a company's roster may hold, and the fields by which units are given."""

from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import Any

from longtable.engine import Field, Later, Number, Pick, Refused, Rows, Sheet, Text
from longtable.games.divine_tears import reading
from longtable.games.divine_tears.content import kinds
from longtable.games.divine_tears.content.kinds import (
    MOST_AP,
    MOST_FIGHTERS,
    MOST_LETTERS,
    MOST_RANK,
    MOST_UNITS,
)
from longtable.games.divine_tears.content.shapes import Category
from longtable.games.divine_tears.reading import Roster
from longtable.games.divine_tears.rules import banners
from longtable.games.divine_tears.state import Company, State, Unit, worth
from longtable.games.divine_tears.state.company import INCARNATE
from longtable.kit import choose, count, entry_field, listed

CHAMPION = "Champion"
_LETTERS = ascii_uppercase[1:]
_TROOPS = (Category.INFANTRY, Category.CAVALRY)

HOUSE_UNITS = {"source": "house", "cells": None, "typed": None, "kept": None}
"""An answer to `unit_fields` that is always readable."""

_SOURCES = {
    "house": "House units",
    "paste": "Paste or import",
    "type": "Type them in",
    "library": "From my library",
}
_TIMES = {1: "", 2: "twice"}
_EXAMPLE = "Unit, Category, Size, Points\nSpearmen, infantry, 8, 200\nKnights, cavalry, 3, 240"


_TYPED = [
    Text("name", "Unit", ["Spearmen", "Archers", "Knights"], required=True, max=MOST_LETTERS),
    Pick("category", "Category", list(Category), say=str.capitalize, default=Category.INFANTRY),
    Number("size", "Fighters", 1, MOST_FIGHTERS, default=8),
    Number("points", "AP in all", 1, MOST_AP, default=200),
    Number("standard", "Standard size", 0, MOST_FIGHTERS, default=0, help="0: as now"),
    Number("most", "Largest size", 0, MOST_FIGHTERS, default=0, help="0: any"),
    Number("rank", "Rank", 1, MOST_RANK, default=1),
]
_SOURCE = choose("source", "Units", _SOURCES, default="house", rule="DT-G45")
_CELLS = Sheet("cells", "Cells from a spreadsheet, or CSV", [_EXAMPLE], when=("source", ["paste"]))
_OTHER_WAYS = [
    Rows("typed", "Your units", _TYPED, max=MOST_UNITS, add="Add a unit", when=("source", ["type"])),
    entry_field("kept", "List", kinds.CONTENT, kinds.LIST, when=("source", ["library"])),
]


def unit_fields(start: Sequence[Unit] = ()) -> list[Field]:
    """The ways to give units. With some to `start` from, they are offered as cells to edit."""
    if not start:
        return [_SOURCE, _CELLS, *_OTHER_WAYS]
    cells = Later(lambda: [reading.write(start).replace("\r", "").rstrip()])
    return [_SOURCE.but(default="paste"), _CELLS.but(suggestions=cells, required=True), *_OTHER_WAYS]


def given(
    state: State, company: Company, kept: Sequence[Unit], budget: int, answer: dict[str, Any]
) -> Roster:
    """The units that an answer to `unit_fields` gives. House units come to no more than `budget`."""
    if answer["source"] == "paste":
        return reading.read(answer["cells"])
    if answer["source"] == "type":
        return Roster([kinds.unit_from(**row) for row in answer["typed"]], [])
    if answer["source"] == "library":
        return Roster(kinds.chosen(answer["kept"]), [])
    return Roster(house_units(state, company, kept, budget), [])


def house_units(state: State, company: Company, kept: Sequence[Unit], budget: int) -> list[Unit]:
    """A Champion if there is no incarnate, the house list in turn, and more fighters with what is left."""
    order, profiles = state.book.house_list, state.book.profiles
    units: list[Unit] = []

    def raise_first(names: Sequence[str]) -> bool:
        """Raise the first of these that there is a budget and a slot for."""
        nonlocal budget
        for name in names if len(kept) + len(units) < MOST_UNITS else ():
            each = profiles[name]
            if each.standard * each.ap > budget:
                continue
            unit = Unit(
                name=f"{name} of {company.id}" if name == CHAMPION else name,
                category=each.category,
                rank=each.rank,
                size=each.standard,
                standard=each.standard,
                most=each.most,
                each=each.ap,
            )
            slots = company.slots
            if not (
                slots
                and banners.without_a_slot(slots, company.banners, [*kept, *units, unit], company.crystals)
            ):
                units.append(unit)
                budget -= each.standard * each.ap
                return True
        return False

    heroes = len([unit for unit in kept if unit.category is INCARNATE])
    troops = len(kept) - heroes or raise_first(order[:1])
    if troops and not heroes:
        raise_first([CHAMPION])
    while raise_first(order[troops % len(order) :] + order):
        troops += 1
    for unit in units:
        if budget >= unit.each:
            more = min(unit.most - unit.size, budget // unit.each)
            unit.size += more
            budget -= more * unit.each
    return units


def describe(roster: Roster) -> str:
    alike = Counter(f"{unit.name} ({unit.size})" if unit.size > 1 else unit.name for unit in roster.units)
    units = listed(f"{unit} {_TIMES.get(times, f'{times} times')}".rstrip() for unit, times in alike.items())
    skipped = f" Left out, as it has no points: {listed(roster.skipped)}." if roster.skipped else ""
    total = f"{count(len(roster.units), 'unit')}, {worth(roster.units):,} AP"
    return f"{total}{': ' if units else ''}{units}.{skipped}"


def check_value(state: State, company: Company, ap: int) -> None:
    if ap > state.phase.most_ap:
        allows = f"phase {state.phase_number} allows {state.phase.most_ap:,}"
        raise Refused(f"{company.id} would be worth {ap:,} AP, and {allows}.", rule="DT-038")


def check_units(state: State, company: Company, units: Sequence[Unit], crystals: int) -> None:
    """Refuse a whole roster that breaks the AP limit or repeats a hero."""
    if len(units) > MOST_UNITS:
        raise Refused(f"That makes {len(units)} units, and a roster holds {MOST_UNITS}.", rule="DT-G45")
    check_value(state, company, worth(units) + crystals * state.book.figures.crystal_ap)
    is_scarce = company.side in state.rules.few_heroes
    others = [] if is_scarce else [each for each in state.companies_of(company.side) if each is not company]
    serving = {_hero(unit): each.id for each in others for unit in each.units if unit.category is INCARNATE}
    for unit in units:
        if unit.category is INCARNATE:
            if where := serving.get(_hero(unit)):
                raise Refused(
                    f"{unit.name} already serves in {where}.", rule="DT-009" if is_scarce else "DT-008"
                )
            serving[_hero(unit)] = company.id


def _hero(unit: Unit) -> str:
    """All versions of a hero are one: "Sered (mounted)" and "Sered, Templar" are both Sered."""
    return unit.name.partition(",")[0].partition("(")[0].strip().casefold()


def check_recruits(units: Sequence[Unit]) -> None:
    for unit in units:
        if unit.bonuses:
            raise Refused(f"{unit.name} is a new unit, so it has no experience yet.", rule="DT-084")


def enrol(company: Company, units: Sequence[Unit]) -> None:
    """Add units, each with an ID and a name of its own."""
    names = {each.name for each in company.units}
    letters: dict[str, Iterator[str]] = {}  # Those not yet tried, for each name.
    for unit in units:
        company.raised += 1
        if unit.name in names:
            stem = unit.name[: MOST_LETTERS - 2]
            for letter in letters.setdefault(stem, iter(_LETTERS)):
                if (lettered := f"{stem} {letter}") not in names:
                    unit.name = lettered
                    break
        names.add(unit.name)
        unit.id = f"{company.id}-{company.raised}"
        company.units.append(unit)
    rejoin(company)


def rejoin(company: Company) -> None:
    """An incarnate whose unit is gone joins another where it can, or else stands alone (DT-081)."""
    for hero in company.units:
        if hero.category is INCARNATE and not _has_unit(company, hero.joined):
            troops = [unit.id for unit in company.units if unit.category in _TROOPS]
            led = [unit.joined for unit in company.units]
            hero.joined = min(troops, key=led.count, default="")


def _has_unit(company: Company, unit_id: str) -> bool:
    for unit in company.units:
        if unit.id == unit_id:
            return True
    return False
