"""What the store is given to keep, and what it gives back."""

from typing import Any

from msgspec import Struct

from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.store.archive import Picture, Record


class Terms(Struct, frozen=True):
    """What is fixed when a table is made."""

    id: str
    invite: str
    game: str
    scenario: str
    rules: dict[str, Any]
    """Every house rule, in wire form."""
    names: list[str]
    """What each seat is called until it is taken."""
    seed: int | None
    pace: float


class Seat(Struct, frozen=True):
    """Who has a seat from now on: a bot, the person who holds its token or, if it `is_empty`, nobody."""

    number: SeatId
    name: str
    bot: str | None = None
    token_hash: str | None = None
    is_host: bool = False
    is_empty: bool = False
    serial: int = 0
    """Counts a table's changes of seat from 1, so that of two made at once only one is saved."""


class Receipt(Struct, frozen=True):
    """The reply that a move was given, kept for when its seat sends the same key again."""

    seat: SeatId
    key_hash: str
    version: int


class Write(Struct):
    """Additions to one table, saved together or not at all. A new table brings its `terms`."""

    table_id: str
    terms: Terms | None = None
    seats: list[Seat] = []
    records: list[Record] = []
    receipt: Receipt | None = None
    pictures: list[Picture] = []


class Passage(Struct, frozen=True):
    """The part of a record that the log is made from."""

    sequence: int
    log: list[Entry]
    undoes: int | None
