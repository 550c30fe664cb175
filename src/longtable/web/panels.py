"""Templates, and the panels of a table: the parts of its page that the server renders for each reader."""

from functools import cache
from typing import Any

import msgspec
import segno
from jinja2 import BaseLoader, ChoiceLoader, PackageLoader
from markupsafe import Markup

from longtable.engine.game import AnyGame
from longtable.hosting import TableView
from longtable.web import starts
from longtable.web.compiling import Environment
from longtable.web.redrawing import remembered

PANELS = ("status", "board", "sheets")
_OF_THE_SEATS = (
    "archived",
    "game",
    "id",
    "invite",
    "keeps_seats",
    "lent",
    "over",
    "seat",
    "seats",
    "started",
)


@cache
def templates(package: str | None = None) -> Environment:
    """The shared templates, behind those in the `board` folder of a game's package."""
    loaders: list[BaseLoader] = [PackageLoader(package, "board")] if package else []
    environment = Environment(ChoiceLoader([*loaders, PackageLoader("longtable.web")]))
    environment.filters |= {
        "plain": msgspec.to_builtins,
        "parts": starts.parts,
        "quick_starts": starts.quick_starts,
        "qr": _qr,
    }
    environment.globals["remembered"] = remembered
    return environment


def templates_of(game: AnyGame) -> Environment:
    return templates(game.package if game.board else None)


def render(game: AnyGame, table: TableView, *, with_sheets: bool = True) -> dict[str, str]:
    """Each panel's HTML, from the reader's view alone."""
    if not table.started:
        board = templates().get_template("gathering.html").render(table=table)
        return dict.fromkeys(PANELS, "") | {"board": board}
    context: dict[str, Any] = {"table": table, "view": table.view, "seat": table.seat}
    context |= game.board(table.view, table.seat) if game.board else {}
    wanted = [name for name in PANELS if with_sheets or name != "sheets"]
    drawn = {name: templates_of(game).get_template(f"{name}.html").render(context) for name in wanted}
    drawn["seats"] = remembered(_seats, {name: getattr(table, name) for name in _OF_THE_SEATS})
    return drawn


def _seats(table: dict[str, Any]) -> str:
    return templates().get_template("seats.html").render(table=table)


def _qr(address: str) -> Markup:
    code = segno.make(address, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", title="The invitation, as a QR code"))
