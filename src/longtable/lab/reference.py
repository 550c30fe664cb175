"""Naming a game in a way that another process can follow."""

import pkgutil

from longtable import shelf
from longtable.engine.errors import Unknown
from longtable.engine.game import AnyGame, Game


def load_game(reference: str) -> AnyGame:
    """An installed game by its ID, or any game as `module:attribute`."""
    if ":" not in reference:
        return shelf.find(reference)
    try:
        found = pkgutil.resolve_name(reference)
    except (ImportError, AttributeError, ValueError) as fault:
        raise Unknown(f"The game {reference!r} could not be loaded: {fault}.") from fault
    if not isinstance(found, Game):
        raise Unknown(f"{reference!r} is not a Game.")
    return found
