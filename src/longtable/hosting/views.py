"""What a table tells its readers. A reader is a seat or, as None, a watcher."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from longtable.engine.dice_lines import Chart, Throw
from longtable.engine.position import EntryKind, Result
from longtable.engine.steps import SeatId
from longtable.hosting.shapes import Prompt
from longtable.store.archive import TimeLimit
from longtable.store.rows import Matter


class SeatView(Struct, omit_defaults=True):
    name: str
    role: str
    side: str
    player: Literal["person", "bot", "open"]
    bot: str | None = None
    referee: bool = False
    lent_by: str | None = None
    """Who is away from this seat, and may take it back."""


class MotionView(Struct):
    """A request that the table is deciding or, with nobody to wait for, has granted."""

    number: int
    matter: Matter
    by: SeatId
    seat: SeatId | None
    """The seat that it is about, if any."""
    says: str
    waiting_for: list[SeatId]


class Deadline(Struct):
    says: str
    due: datetime


class TurningPoint(Struct):
    """A move that play could go back to before, known by the first of its lines in the reader's log."""

    line: int
    says: str


class LogLine(Struct, omit_defaults=True):
    n: int
    """Counts from 1, over the lines that this reader may see."""
    text: str
    rule: str | None
    kind: EntryKind
    by: SeatId | None
    private: bool
    undone: bool
    throw: Throw | None = None
    chart: Chart | None = None
    name: str | None = None
    """Who then had the seat `by`."""


class TableView(Struct, kw_only=True, omit_defaults=True):
    """A table as one reader may know it."""

    id: str
    game: str
    scenario: str
    seat: SeatId | None
    version: int
    started: bool
    over: bool
    result: Result | None = None
    seeded: bool
    invite: str
    rules: dict[str, Any]
    seats: list[SeatView]
    view: Any
    log: list[LogLine]
    prompts: list[Prompt]
    waiting_for: list[SeatId]
    can_undo: bool
    keeps_seats: bool = False
    """This reader looks after the table: its seats and links, its time limit, archiving and deleting."""
    delegated: bool = False
    """A bot is answering for this seat."""
    bots_wait: bool = False
    """Bots that are asked with this seat let it answer first, unless it hurries them."""
    lingers: bool = False
    """A bot referee is leaving players time for their optional prompts, unless one hurries it."""
    lent: SeatId | None = None
    """The seat that this token has lent. It only watches until it takes the seat back."""
    motion: MotionView | None = None
    limit: TimeLimit | None = None
    due: datetime | None = None
    """When this seat's time is up."""
    deadlines: list[Deadline] = []
    archived: bool = False


class Invitation(Struct):
    """What a guest is shown before taking a seat."""

    id: str
    game: str
    title: str
    scenario: str
    scenario_title: str
    started: bool
    seats: list[SeatView]
    over: bool


class CreatedSeat(Struct, omit_defaults=True):
    name: str
    token: str | None = None
    link: str | None = None


class Created(Struct):
    """A new table. This is the only time that the tokens of the host's seats are told."""

    id: str
    invite: str
    seats: list[CreatedSeat]


class Uploaded(Struct):
    id: str
    url: str


class Claimed(Struct):
    """A guest's seat. This is the only time that its token is told."""

    id: str
    seat: SeatId
    name: str
    token: str
    link: str
