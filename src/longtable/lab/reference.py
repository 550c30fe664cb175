"""Naming a game in a way that another process can follow."""

import pkgutil
from contextlib import suppress
from functools import cache
from importlib.metadata import entry_points

from longtable import shelf
from longtable.engine.errors import Unknown
from longtable.engine.game import AnyGame, Game


def load_game(reference: str) -> AnyGame:
    """An installed game by its ID, or any game as `module:attribute`."""
    if ":" not in reference:
        return _alone(reference) or shelf.find(reference)
    try:
        found = pkgutil.resolve_name(reference)
    except (ImportError, AttributeError, ValueError) as fault:
        raise Unknown(f"The game {reference!r} could not be loaded: {fault}.") from fault
    if not isinstance(found, Game):
        raise Unknown(f"{reference!r} is not a Game.")
    return found


def reference_to(game: AnyGame) -> str:
    """For a game that is already loaded. Nothing that a visitor sent goes into it."""
    return shelf.address_of(game) or game.id


@cache
def _alone(game_id: str) -> AnyGame | None:
    """The game whose entry point has its name, without the time that it takes to load the others."""
    for entry in entry_points(group="longtable.games", name=game_id):
        with suppress(Exception):  # The shelf will report it.
            game: AnyGame = entry.load()
            return game if game.id == game_id else None
    return None
