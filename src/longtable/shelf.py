"""The installed games, found through the `longtable.games` entry point."""

import logging
import sys
from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoints, entry_points

from longtable.engine.errors import Unknown
from longtable.engine.game import AnyGame


def entries() -> EntryPoints:
    """Where each game is to be found, under its ID. None is loaded."""
    return entry_points(group="longtable.games")


@cache
def installed() -> Mapping[str, AnyGame]:
    """Every game that loads, by ID. A broken package is reported and does not take the others with it."""
    games = {}
    for entry in entries():
        try:
            game: AnyGame = entry.load()
            games[game.id] = game
        except Exception:
            logging.getLogger(__name__).exception("The game %r could not be loaded.", entry.name)
    return dict(sorted(games.items()))


def find(game_id: str, games: Mapping[str, AnyGame] | None = None) -> AnyGame:
    """The game of that ID among `games`, which are the installed ones unless given."""
    if games is None:
        games = installed()
        if game_id not in games and game_id in entries().names:
            raise Unknown(f"The package of {game_id!r} is installed, but no game of that ID loads from it.")
    if game_id not in games:
        raise Unknown.among("game", game_id, games)
    return games[game_id]


def address_of(game: AnyGame) -> str | None:
    """`module:attribute`, by which another process can import a game that is loaded here."""
    module = sys.modules.get(game.package) if game.package != "__main__" else None
    names = vars(module) if module else {}
    return next((f"{game.package}:{name}" for name, value in names.items() if value is game), None)
