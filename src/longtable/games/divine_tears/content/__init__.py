"""The map, the missions, the tables, the rule cards and the lessons, from the TOML files here."""

from msgspec import structs

from longtable.games.divine_tears.content.shapes import Armies, Book, Mission, Place, Tables
from longtable.kit import load_cards, load_content, load_lessons

_PACKAGE = "longtable.games.divine_tears"

CARDS = load_cards(_PACKAGE)
LESSONS = load_lessons(_PACKAGE)
ARMIES = load_content(_PACKAGE, "armies", Armies)
SIDES = list(ARMIES.alliances)
BOOK = Book(
    **structs.asdict(load_content(_PACKAGE, "tables", Tables)),
    places=load_content(_PACKAGE, "map", dict[str, Place]),
    missions=load_content(_PACKAGE, "missions", dict[str, tuple[Mission, ...]]),
)
