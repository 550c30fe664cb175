"""Templates, and the panels of a table: the parts of its page that the server renders for each reader."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from operator import attrgetter

import msgspec
import segno
from jinja2 import BaseLoader, ChoiceLoader, PackageLoader
from markupsafe import Markup

from longtable.engine.game import AnyGame
from longtable.hosting import TableView
from longtable.web import starts
from longtable.web.compiling import Environment
from longtable.web.redrawing import Blocks, Outline, Splice, once, remembered

PANELS = ("status", "board", "sheets")
_OF_THE_SEATS = attrgetter(
    "archived", "game", "id", "invite", "keeps_seats", "lent", "over", "seat", "seats", "started"
)
"""All that the panel of seats is drawn from."""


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


def render(game: AnyGame, table: TableView) -> dict[str, str]:
    """Each panel's HTML, from the reader's view alone."""
    return _of_the_game(game, table, PANELS, {}) | _of_the_seats(table)


class Shown:
    """The panels that one socket has been sent."""

    def __init__(self, *, may_splice: bool) -> None:
        self._may_splice = may_splice
        self._outlines: defaultdict[str, Outline] = defaultdict(Outline)
        self._has_sheets = False
        self._seats_from: object = None

    def redraw(
        self, game: AnyGame, table: TableView, blocks: Blocks, with_sheets: bool
    ) -> dict[str, str | Splice]:
        """Those that have changed. Without `with_sheets`, that one is left as it was first sent."""
        wanted = [name for name in PANELS if name != "sheets" or with_sheets or not self._has_sheets]
        drawn = _of_the_game(game, table, wanted, blocks)
        self._has_sheets = self._has_sheets or bool(drawn.get("sheets", "").strip())
        if (seats_from := _OF_THE_SEATS(table)) != self._seats_from:
            drawn, self._seats_from = drawn | _of_the_seats(table), seats_from
        changed: dict[str, str | Splice] = {}
        for name, html in drawn.items():
            may_splice = self._may_splice and name in self._outlines
            if (pieces := self._outlines[name].become(html)) is not None:
                changed[name] = pieces if may_splice else html
        return changed


def _of_the_game(game: AnyGame, table: TableView, wanted: Sequence[str], blocks: Blocks) -> dict[str, str]:
    if not table.started:
        board = templates().get_template("gathering.html").render(table=table)
        return dict.fromkeys(PANELS, "") | {"board": board}
    context = {"table": table, "view": table.view, "seat": table.seat, "once": partial(once, blocks)}
    context |= game.board(table.view, table.seat) if game.board else {}
    return {name: templates_of(game).get_template(f"{name}.html").render(context) for name in wanted}


def _of_the_seats(table: TableView) -> dict[str, str]:
    return {"seats": templates().get_template("seats.html").render(table=table)} if table.started else {}


def _qr(address: str) -> Markup:
    code = segno.make(address, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", title="The invitation, as a QR code"))
