"""What a company's roster may hold, and the fields by which units are given."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import Any

from longtable.engine import Field, Number, Pick, Refused, Rows, Sheet, Text
from longtable.engine.forms import Later
from longtable.games.divine_tears import library, spreadsheet
from longtable.games.divine_tears.content import ARMIES
from longtable.games.divine_tears.content.shapes import Bonus, Category
from longtable.games.divine_tears.rules import banners
from longtable.games.divine_tears.spreadsheet import (
    MOST_AP,
    MOST_FIGHTERS,
    MOST_LETTERS,
    MOST_RANK,
    MOST_UNITS,
    Roster,
)
from longtable.games.divine_tears.state import Company, State, Unit
from longtable.kit import count, entry_field, listed

CHAMPION = "Champion"
_TROOPS = (Category.INFANTRY, Category.CAVALRY)

HOUSE_UNITS = {"source": "house", "cells": None, "typed": None, "kept": None}
"""An answer to `unit_fields` that is always readable."""

_SOURCES = {
    "house": "House units",
    "paste": "Paste or import",
    "type": "Type them in",
    "library": "From my library",
}
_EXAMPLE = "Unit, Category, Size, Points\nSpearmen, infantry, 8, 200\nKnights, cavalry, 3, 240"


def _typed_fields() -> list[Field]:
    return [
        Text("name", "Unit", ["Spearmen", "Archers", "Knights"], required=True, max=MOST_LETTERS),
        Pick("category", "Category", list(Category), say=str.capitalize, default=Category.INFANTRY),
        Number("size", "Fighters", 1, MOST_FIGHTERS, default=8),
        Number("points", "AP in all", 1, MOST_AP, default=200),
        Number("standard", "Standard size", 0, MOST_FIGHTERS, default=0, help="0: as now"),
        Number("most", "Largest size", 0, MOST_FIGHTERS, default=0, help="0: any"),
        Number("rank", "Rank", 1, MOST_RANK, default=1),
    ]


def unit_fields(start: Sequence[Unit] = ()) -> list[Field]:
    """The ways to give units. With some to `start` from, they are offered as cells to edit."""
    typed = Later(_typed_fields)
    cells = Later(lambda: [spreadsheet.write(start).replace("\r", "").rstrip() if start else _EXAMPLE])
    source = "paste" if start else "house"
    return [
        Pick("source", "Units", list(_SOURCES), say=_SOURCES.__getitem__, default=source, rule="DT-G45"),
        Sheet(
            "cells",
            "Cells from a spreadsheet, or CSV",
            cells,
            required=bool(start),
            when=("source", ["paste"]),
        ),
        Rows("typed", "Your units", typed, max=MOST_UNITS, add="Add a unit", when=("source", ["type"])),
        entry_field("kept", "List", library.CONTENT, library.LIST, when=("source", ["library"])),
    ]


def given(
    state: State, company: Company, kept: Sequence[Unit], budget: int, answer: dict[str, Any]
) -> Roster:
    """The units that an answer to `unit_fields` gives. House units come to no more than `budget`."""
    if answer["source"] == "paste":
        return spreadsheet.read(answer["cells"])
    if answer["source"] == "type":
        return Roster([spreadsheet.unit_from(**row) for row in answer["typed"]], [])
    if answer["source"] == "library":
        return Roster(library.chosen(answer["kept"]), [])
    return Roster(house_units(state, company, kept, budget), [])


def house_units(state: State, company: Company, kept: Sequence[Unit], budget: int) -> list[Unit]:
    """A Champion if there is no incarnate, the house list in turn, and more fighters with what is left."""
    order, units = state.book.house_list, list[Unit]()

    def raise_one(name: str, called: str) -> bool:
        nonlocal budget
        each = state.book.profiles[name]
        cost = each.standard * each.ap
        if cost > budget or len(kept) + len(units) >= MOST_UNITS:
            return False
        unit = spreadsheet.unit_from(
            called, each.category, each.standard, cost, rank=each.rank, most=each.most
        )
        if banners.without_a_slot(company.slots, company.banners, [*kept, *units, unit], company.crystals):
            return False
        units.append(unit)
        budget -= cost
        return True

    troops = sum(not unit.is_incarnate for unit in kept)
    if not troops:
        troops += raise_one(order[0], order[0])
    if troops and not any(unit.is_incarnate for unit in kept):
        raise_one(CHAMPION, f"{CHAMPION} of {company.id}")
    while any(raise_one(name, name) for name in order[troops % len(order) :] + order):
        troops += 1
    for unit in units:
        more = min(unit.most - unit.size, budget // unit.each)
        unit.size += more
        budget -= more * unit.each
    return units


def describe(roster: Roster) -> str:
    units = listed(f"{unit.name} ({unit.size})" if unit.size > 1 else unit.name for unit in roster.units)
    skipped = f" Left out, as it has no points: {listed(roster.skipped)}." if roster.skipped else ""
    total = sum(unit.ap for unit in roster.units)
    return f"{count(len(roster.units), 'unit')}, {total:,} AP{': ' if units else ''}{units}.{skipped}"


def check_value(state: State, company: Company, ap: int) -> None:
    if ap > state.phase.most_ap:
        allows = f"phase {state.phase_number} allows {state.phase.most_ap:,}"
        raise Refused(f"{company.id} would be worth {ap:,} AP, and {allows}.", rule="DT-038")


def check_units(state: State, company: Company, units: Sequence[Unit], crystals: int) -> None:
    """Refuse a whole roster that breaks the AP limit or repeats a hero."""
    if len(units) > MOST_UNITS:
        raise Refused(f"That makes {len(units)} units, and a roster holds {MOST_UNITS}.", rule="DT-G45")
    check_value(state, company, sum(unit.ap for unit in units) + crystals * state.book.figures.crystal_ap)
    is_scarce = company.side in state.rules.few_heroes
    others = [] if is_scarce else [each for each in state.companies_of(company.side) if each is not company]
    serving = {_hero(unit): each.id for each in others for unit in each.units if unit.is_incarnate}
    for unit in units:
        if unit.is_incarnate:
            if _hero(unit) in serving:
                where = serving[_hero(unit)]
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


def crystal_fields(state: State, company: Company, *, folded: bool) -> list[Field]:
    most, families = banners.MOST_BANNERS * state.book.figures.crystals_per_banner, list(ARMIES.families)
    more: dict[str, Any] = {"folded": folded, "rule": "DT-097"}
    return [
        Number("crystals", "Nexus crystals", 0, most, default=company.crystals, **more),
        Pick("family", "Crystals' family", families, default=company.family or families[0], **more),
        banners.count_field(company, folded=folded),
    ]


def enrol(company: Company, units: Sequence[Unit]) -> None:
    """Add units, each with an ID and a name of its own."""
    names = {each.name for each in company.units}
    for unit in units:
        company.raised += 1
        if unit.name in names:
            lettered = (f"{unit.name[: MOST_LETTERS - 2]} {letter}" for letter in ascii_uppercase[1:])
            unit.name = next((name for name in lettered if name not in names), unit.name)
        names.add(unit.name)
        unit.id = f"{company.id}-{company.raised}"
        company.units.append(unit)
    rejoin(company)


def rejoin(company: Company) -> None:
    """An incarnate whose unit is gone joins another where it can, or else stands alone (DT-081)."""
    troops = [unit.id for unit in company.units if unit.category in _TROOPS]
    for hero in company.units:
        if hero.is_incarnate and hero.joined not in troops:
            led = [unit.joined for unit in company.units]
            hero.joined = min(troops, key=led.count, default="")


def honour(army: str, bonus: Bonus) -> str:
    """What an army calls a bonus (DT-096)."""
    names = ARMIES.honours.get(army)
    return f"{names[list(Bonus).index(bonus)]} ({bonus})" if names else f"the {bonus} bonus"


def bonus_card(bonus: Bonus) -> str:
    return ARMIES.bonus_cards[list(Bonus).index(bonus)]
