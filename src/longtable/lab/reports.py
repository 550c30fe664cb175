"""Findings as HTML, JSON and CSV."""

import csv
import io
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from longtable.lab import charts
from longtable.lab.findings import Findings, Variant, in_percent, in_points, with_interval
from longtable.lab.intervals import Estimate

_FORMULA_STARTS = ("=", "+", "-", "@")
_FIRST_KEYS = ("games", "finished", "capped", "decisions", "seconds", "wins", "endings")


def stylesheet() -> str:
    return (files("longtable.lab") / "templates" / "findings.css").read_text(encoding="utf-8")


def fragment(findings: Findings, opened: int | None = None) -> str:
    """For the lab's page, with buttons, and with the details of one variant or of both that are compared."""
    places: Sequence[int] = range(len(findings.variants))
    if findings.swept:
        places = [opened if opened is not None and opened in places else findings.main]
    return _templates().get_template("findings.html").render(findings=findings, opened=places, is_live=True)


def as_html(findings: Findings) -> bytes:
    """One file that needs no other, and has no script."""
    template, places = _templates().get_template("report.html"), range(len(findings.variants))
    return template.render(findings=findings, opened=places, is_live=False, css=Markup(stylesheet())).encode()


def as_json(findings: Findings) -> bytes:
    """The main variant's figures stand at the top. `variants` is there only if there are several."""
    whole = msgspec.to_builtins(findings)
    document = dict.fromkeys(_FIRST_KEYS) | whole["variants"][findings.main] | whole
    if len(findings.variants) == 1 and not findings.swept:
        for key in "variants", "base", "main", "swept", "target", "label", "value", "difference":
            del document[key]
    return msgspec.json.encode(document) + b"\n"


def as_csv(findings: Findings) -> bytes:
    """A row for each variant. The byte order mark tells a spreadsheet that it is UTF-8."""
    rows = [_row(findings, each) for each in findings.variants]
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_inert, headings))
    writer.writerows([_inert(row.get(heading)) for heading in headings] for row in rows)
    return text.getvalue().encode("utf-8-sig")


class Format(NamedTuple):
    write: Callable[[Findings], bytes]
    media_type: str


FORMATS = {
    "html": Format(as_html, "text/html"),
    "json": Format(as_json, "application/json"),
    "csv": Format(as_csv, "text/csv"),
}


def _row(findings: Findings, variant: Variant) -> dict[str, object]:
    row: dict[str, object] = {
        findings.swept or "Variant": variant.value if isinstance(variant.value, int) else variant.label,
        "Games": variant.games,
        "Finished": variant.finished,
        "Capped": variant.capped,
        "Draws": variant.wins.draws,
        **{f"Wins: {side}": wins for side, wins in variant.wins.by_side.items()},
        **_cells(f"Chance: {findings.side}", variant.chance),
    }
    if len(findings.variants) > 1:
        row |= _cells("Difference", variant.difference)
    for name, chance in variant.falls.items():
        row |= _cells(f"Falls: {name}", chance)
    for spread in variant.length, *variant.spent:
        row |= _cells(f"Mean: {spread.label}", spread.mean)
    return row | {"Seed": findings.seed}


def _cells(heading: str, value: Estimate | None) -> dict[str, object]:
    cells = (value.estimate, value.low, value.high) if value else (None,) * 3
    return dict(zip((heading, f"{heading}, low", f"{heading}, high"), cells, strict=True))


def _inert(cell: object) -> object:
    """What a spreadsheet would take for a formula is marked as text. Some split cells at semicolons."""
    if not isinstance(cell, str):
        return cell
    return ";".join(
        f"'{each}" if each.lstrip().startswith(_FORMULA_STARTS) else each for each in cell.split(";")
    )


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("longtable.lab"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "percent": in_percent,
        "interval": with_interval,
        "in_points": in_points,
        "points": charts.points,
        "columns": charts.columns,
        "thousands": "{:,}".format,
        "across": lambda share: f"{100 * share:.2f}%",
    }
    return environment
