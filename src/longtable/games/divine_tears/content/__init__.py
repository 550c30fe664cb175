"""The map, the missions, the tables and the rule cards, read from the TOML files beside this one."""

import msgspec
from msgspec import structs

from longtable.games.divine_tears.content.shapes import Armies, Book, Mission, Place, Tables
from longtable.kit import load_cards, load_content

_PACKAGE = "longtable.games.divine_tears"

CARDS = load_cards(_PACKAGE)
ARMIES = load_content(_PACKAGE, "armies", Armies)
SIDES = list(ARMIES.alliances)
BOOK = Book(
    **structs.asdict(load_content(_PACKAGE, "tables", Tables)),
    places=load_content(_PACKAGE, "map", dict[str, Place]),
    missions=load_content(_PACKAGE, "missions", dict[str, list[Mission]]),
)


_WRITTEN, _READER = msgspec.msgpack.encode(BOOK), msgspec.msgpack.Decoder(Book)


def own_book() -> Book:
    """A copy for one table to keep and correct."""
    return _READER.decode(_WRITTEN)
