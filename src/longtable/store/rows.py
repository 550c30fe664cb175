"""What the store is given to keep, and what it gives back."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct

from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.store.archive import Picture, Record, TimeLimit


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


class Lender(Struct, frozen=True):
    """A person who is away from a seat, and whose token takes it back."""

    name: str
    token_hash: str
    is_host: bool
    person: int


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
    person: int = 0
    """Names whoever holds the token: the `serial` at which they first sat down."""
    lenders: tuple[Lender, ...] = ()
    """Those who have lent it, the first one first."""


Matter = Literal["undo", "export", "bot", "guest", "link"]


class Motion(Struct, frozen=True):
    """What one seat has asked the others to agree to."""

    matter: Matter
    by: SeatId
    about: int | None
    """The seat in question or, for an undo, the first record to be taken back."""
    says: str
    ayes: tuple[SeatId, ...] = ()
    is_carried: bool = False
    """It has been agreed, and its asker has yet to fetch the export or the link."""
    number: int = 0
    """The `serial` of the affairs in which it was first put."""


class Affairs(Struct, frozen=True):
    """What a table has arranged beside its game, from now on."""

    serial: int = 0
    limit: TimeLimit | None = None
    motion: Motion | None = None
    is_archived: bool = False


class Receipt(Struct, frozen=True):
    """The reply that a move was given, kept for when its seat sends the same key again."""

    seat: SeatId
    key_hash: str
    version: int


class Mark(NamedTuple):
    """How far a table has got. Whoever has read it at the same mark knows all of it."""

    epoch: int
    records: int
    seatings: int
    affairs: int
    pictures: int


class Listed(NamedTuple):
    id: str
    game: str
    scenario: str
    records: int
    names: list[str]


class Write(Struct):
    """Additions to one table, saved together or not at all. A new table brings its `terms`."""

    table_id: str
    terms: Terms | None = None
    seats: list[Seat] = []
    records: list[Record] = []
    receipt: Receipt | None = None
    pictures: list[Picture] = []
    affairs: Affairs | None = None
    clocks: dict[str, float] | None = None
    """When each running clock is due, in seconds since 1970. They replace all the table's earlier ones."""
    epoch: int | None = None
    """The store's when the table was read. The write conflicts if it has risen since."""
    mover: SeatId | None = None
    """The person whose move this is, for other servers to hear."""


class Passage(Struct, frozen=True):
    """The part of a record that the log is made from."""

    sequence: int
    log: list[Entry]
    undoes: int | None
