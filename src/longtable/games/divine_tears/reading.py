"""Rosters as a spreadsheet has them: read from pasted cells or any CSV, and written as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal

from msgspec import Struct

from longtable.engine import Entries, Found, Reader, Reading, Refused
from longtable.games.divine_tears.content import kinds
from longtable.games.divine_tears.content.kinds import (
    MOST_AP,
    MOST_FIGHTERS,
    MOST_LETTERS,
    MOST_RANK,
    unit_from,
)
from longtable.games.divine_tears.content.shapes import Bonus, Category
from longtable.games.divine_tears.state import Unit
from longtable.kit import listed

_SEPARATORS = "\t;|,"
_FORMULA = ("=", "+", "-", "@")
_HEADINGS = {
    "name": ("unit", "name", "unit name", "units"),
    "category": ("category", "type", "kind", "unit type"),
    "rank": ("rank", "stars"),
    "size": ("size", "fighters", "models", "miniatures", "number", "count", "qty", "quantity"),
    "standard": ("standard", "standard size", "min", "minimum"),
    "most": ("maximum", "maximum size", "max", "max size"),
    "extras": ("extras", "options", "special fighters"),
    "points": ("points", "ap", "pts", "cost", "value", "total", "army points", "total ap", "total points"),
    "each": ("each", "ap each", "points each", "cost each"),
    "bonuses": ("bonuses", "experience"),
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_WITHOUT_HEADINGS = {
    2: ["name", "points"],
    3: ["name", "size", "points"],
    4: ["name", "category", "size", "points"],
}
_CATEGORIES = {each.value: each for each in Category} | {
    "hero": Category.INCARNATE,
    "machine": Category.WAR_MACHINE,
}
_NUMBER = re.compile(
    r"(\d{1,3}(?:[\s,.'\u2019]\d{3})+|\d{1,9})(?:[.,]00?)?\s*(?:pts?|points?|a\.?p\.?)?", re.I
)
_EXPONENT = re.compile(r"\d(\.\d{1,9})?e\+?0?\d", re.I)
_CONTROL = re.compile("\x1b\\[[\\d;]*m|[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_TOTAL = re.compile(r"(sub-?|grand |army |company )?totals?( (ap|points|pts|cost))?\W*", re.I)

Row = tuple[int, list[str]]
"""A line's number and its cells."""


class Roster(Struct):
    units: list[Unit]
    skipped: list[str]
    """What stood alone on its line, and was taken for a title."""
    title: str = ""
    """What stood first above the headings."""


def read(text: str) -> Roster:
    """Titles above the headings, blank lines and totals are passed over. A fault names its line."""
    columns, rows, above = _table(re.sub(r'^\ufeff*("?sep=."?(?=\r|\n))?', "", text))
    titles = [cell for _, cells in above for cell in cells if cell]
    roster = Roster([], [], titles[0][:MOST_LETTERS] if titles else "")
    for line, cells in rows:
        filled = [cell for cell in cells if cell]
        if _is_furniture(filled, columns, cells):
            continue
        if len(filled) == 1:
            roster.skipped.append(filled[0][:MOST_LETTERS])
            continue
        try:
            roster.units.append(_unit(_by_column(columns, cells)))
        except Refused as fault:
            raise Refused(f"Line {line}: {fault.message}", rule=fault.rule) from fault
    if not roster.units:
        raise _no_units()
    return roster


def _is_furniture(filled: list[str], columns: list[str], cells: list[str]) -> bool:
    """A blank or ruled line, a total, the headings again, or a line of their units of measure."""
    if (
        not any(map(str.isalnum, "".join(filled)))
        or _TOTAL.fullmatch(filled[0])
        or filled[0].startswith("```")
    ):
        return True
    has_no_number = not any(map(str.isdigit, "".join(filled)))
    name = dict(zip(columns, cells, strict=False)).get("name")
    return (
        bool(columns) and len(filled) > 1 and has_no_number and _plain(name or "") in ("", *_HEADINGS["name"])
    )


def write(units: Iterable[Unit]) -> str:
    """CSV that `read` takes back, and in which a spreadsheet finds no formula."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(
        ["Unit", "Category", "Rank", "Size", "Standard", "Maximum", "Extras", "Points", "Bonuses"]
    )
    for unit in units:
        name = f"'{unit.name}" if unit.name.startswith(_FORMULA) else unit.name
        name = re.sub(r";(?=\s*[=+@-])", ";'", name)  # Some spreadsheets split at ; whatever the quotes.
        sizes = unit.size, unit.standard, unit.most
        writer.writerow(
            [name, unit.category, unit.rank, *sizes, unit.extras, unit.ap, " ".join(unit.bonuses)]
        )
    return out.getvalue()


def _no_units() -> Refused:
    return Refused(
        "No units were found. Give headings with Unit and Points, or lines such as “Spearmen, 8, 200”.",
        rule="DT-G45",
    )


def _table(text: str) -> tuple[list[str], list[Row], list[Row]]:
    """What each column holds, and the rows below and above the headings."""
    readings = [_rows(text, separator) for separator in _SEPARATORS]
    for rows in readings:
        for index, (_, cells) in enumerate(rows):
            columns = [_COLUMNS.get(_plain(cell), "") for cell in cells]
            if "name" in columns and {"points", "each"} & set(columns):
                return columns, rows[index + 1 :], rows[:index]
    for rows in readings:
        filled = ([cell for cell in cells if cell] for _, cells in rows)
        if any(len(cells) > 1 and _NUMBER.fullmatch(cells[-1]) for cells in filled):
            return [], rows, []
    raise _no_units()


def _rows(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return [(reader.line_num, [_tidy(cell) for cell in cells]) for cells in reader]


def _tidy(cell: str) -> str:
    return " ".join(_CONTROL.sub(" ", cell).split())


def _plain(heading: str) -> str:
    return " ".join(re.sub(r"\(.*\)|[.:]", "", heading).lower().split())


def _by_column(columns: list[str], cells: list[str]) -> dict[str, str]:
    if not columns:
        cells = [cell for cell in cells if cell]
        has_spilled = len(cells) > 3 and all(cell.isdigit() for cell in cells[-3:])
        columns = _WITHOUT_HEADINGS.get(len(cells) - has_spilled, [])
        if not columns:
            raise Refused("put a line of headings above so many columns.", rule="DT-G45")
    if len(cells) > len(columns) and "points" in columns:  # A bare 1,200 between commas is two cells.
        at = columns.index("points")
        if re.fullmatch(r"\d,\d{3}", joined := ",".join(cells[at : at + 2])):
            cells = [*cells[:at], joined, *cells[at + 2 :]]
    return dict(zip(columns, cells, strict=False))


def _unit(cells: Mapping[str, str]) -> Unit:
    name = re.sub(r"(^|;)'(?=\s*[=+@-])", r"\1", cells.get("name", ""))
    if not 0 < len(name) <= MOST_LETTERS or name.isdigit():
        raise Refused(f"a unit needs a name of up to {MOST_LETTERS} letters.", rule="DT-G45")
    size = _number(cells, "size", MOST_FIGHTERS) or _number(cells, "standard", MOST_FIGHTERS) or 1
    extras = _number(cells, "extras", MOST_AP)
    if not cells.get("points") and not cells.get("each"):
        raise Refused(f"{name} has no points.", rule="DT-G45")
    stars = cells.get("rank", "").count("*")
    return unit_from(
        name,
        category_of(cells.get("category", "")),
        size,
        _number(cells, "points", MOST_AP) or size * _number(cells, "each", MOST_AP) + extras,
        rank=min(stars, MOST_RANK) or _number(cells, "rank", MOST_RANK) or 1,
        standard=_number(cells, "standard", MOST_FIGHTERS),
        most=_number(cells, "most", MOST_FIGHTERS),
        extras=extras,
        bonuses=_bonuses(cells.get("bonuses", "")),
    )


def _number(cells: Mapping[str, str], column: str, most: int) -> int:
    """An empty cell is 0."""
    if not (cell := cells.get(column, "")):
        return 0
    is_exponent = _EXPONENT.fullmatch(cell) and Decimal(cell) % 1 == 0
    found = _NUMBER.fullmatch(str(int(Decimal(cell))) if is_exponent else cell)
    if not found or (number := int(re.sub(r"\D", "", found[1][:15]))) > most:
        heading = _HEADINGS[column][0].capitalize()
        raise Refused(f"under {heading}, “{cell[:20]}” is not a whole number up to {most:,}.", rule="DT-G45")
    return number


def category_of(cell: str) -> Category:
    word = cell.lower() or Category.INFANTRY
    for known, category in _CATEGORIES.items():
        if word in (known, f"{known}s", f"{known}es"):
            return category
    raise Refused(f"“{cell[:20]}” is no category. Write {listed(Category, 'or')}.", rule="DT-G45")


def _bonuses(cell: str) -> list[Bonus]:
    words = [word.capitalize() for word in re.findall(r"\w+", cell)]
    for word in words:
        if word not in list(Bonus):
            raise Refused(f"“{word[:20]}” is no bonus. Write {listed(Bonus, 'or')}.", rule="DT-G29")
    return [bonus for bonus in Bonus if bonus in words]


def _find_list(text: str, known: Entries) -> Reading:
    roster = read(text)
    kept = kinds.ArmyList(
        name=roster.title or "Imported list", units=[kinds.as_listed(unit) for unit in roster.units]
    )
    units = "; ".join(f"{unit.name} ({unit.category}, {unit.size}), {unit.ap:,} AP" for unit in roster.units)
    found = Found(
        kind=kinds.LIST,
        entry=kept,
        line=1,
        read={"Units": units, "In all": kinds.summary(kept, known)},
        unsure=[f"“{name}” has no points, and is left out." for name in roster.skipped],
    )
    return Reading([found])


READER = Reader(
    reads="spreadsheet cells", layout="Each unit has a line, with its name and its points.", read=_find_list
)
