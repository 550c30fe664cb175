"""The panels of a table, as HTML."""

from longtable.engine.game import AnyGame
from longtable.hosting import TableView


def render(game: AnyGame, table: TableView) -> dict[str, str]:
    return {}
