"""Templates, and the panels of a table: the parts of its page that the server renders for each reader."""

from functools import cache
from typing import Any

import msgspec
import segno
from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from longtable.engine.game import AnyGame
from longtable.hosting import TableView
from longtable.web import starts

PANELS = ("status", "board", "sheets")


@cache
def templates(package: str | None = None) -> Environment:
    """The shared templates, behind those in the `board` folder of a game's package."""
    loaders: list[BaseLoader] = [PackageLoader(package, "board")] if package else []
    environment = Environment(
        loader=ChoiceLoader([*loaders, PackageLoader("longtable.web")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "plain": msgspec.to_builtins,
        "parts": starts.parts,
        "quick_starts": starts.quick_starts,
        "qr": _qr,
    }
    return environment


def templates_of(game: AnyGame) -> Environment:
    return templates(game.package if game.board else None)


def render(game: AnyGame, table: TableView) -> dict[str, str]:
    """Each panel's HTML, from the reader's view alone."""
    if not table.started:
        board = templates().get_template("gathering.html").render(table=table)
        return dict.fromkeys(PANELS, "") | {"board": board}
    context: dict[str, Any] = {"table": table, "view": table.view, "seat": table.seat}
    context |= game.board(table.view, table.seat) if game.board else {}
    drawn = {name: templates_of(game).get_template(f"{name}.html").render(context) for name in PANELS}
    drawn["seats"] = templates().get_template("seats.html").render(table=table)
    return drawn


def _qr(address: str) -> Markup:
    code = segno.make(address, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", title="The invitation, as a QR code"))
