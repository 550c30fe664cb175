"""Undo past a roll: the moves that a table could go back to, and going back. These read the store."""

from itertools import islice
from typing import NamedTuple

from longtable.engine.errors import NotOpen
from longtable.engine.game import UNDO
from longtable.engine.match import Match
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.views import TurningPoint
from longtable.store.archive import saved_match
from longtable.store.database import Store

MOST_RECORDS = 400
_MOST_WORDS = 24


class Point(NamedTuple):
    shown: TurningPoint
    sequence: int
    for_all: str
    """The move, in words that anybody may read."""


def points(store: Store, now: Snapshot, seat: SeatId) -> list[Point]:
    """A seat's recent moves that still stand, newest first. A referee is given every person's.

    They are known by the reader's own line numbers, since a count of records would betray secret moves.
    """
    match = now.started()
    last, line = match.books.sequence, match.reader(seat).lines
    movers = now.people if seat == now.referee else [seat]
    found, stands_below, public = [], last + 1, None
    for record in reversed(store.records(now.terms.id, last - MOST_RECORDS, last)):
        if record.seat is None:  # The start, or a change of seat.
            break
        seen = [entry for entry in record.log if entry.is_for(seat)]
        line -= len(seen)
        if record.prompt and record.sequence < stands_below:
            public = next((_wording(now, entry) for entry in record.log if entry.to is None), public)
            if seen and record.seat in movers:
                place = f"“{public.removesuffix('.')}”" if public else f"{now.names[seat]}'s secret move"
                found.append(Point(TurningPoint(line + 1, _wording(now, seen[0])), record.sequence, place))
        stands_below = min(stands_below, record.undoes or stands_below)
    return found


def point(store: Store, now: Snapshot, seat: SeatId, line: int | None) -> Point:
    """The one at this line or, with None, the latest."""
    found = (each for each in points(store, now, seat) if line in (None, each.shown.line))
    if chosen := next(found, None):
        return chosen
    raise NotOpen("There is no such move to go back to. Undo stops at a change of seat.", rule=UNDO)


def before(store: Store, now: Snapshot, sequence: int) -> Match:
    return Match.load(now.game, saved_match(store.latest(now.terms.id, sequence - 1)))


def _wording(now: Snapshot, entry: Entry) -> str:
    words = entry.text.split()
    text = " ".join(islice(words, _MOST_WORDS)) + "…" * (len(words) > _MOST_WORDS)
    if entry.by is None:
        return text
    return f"{entry.name or now.names[entry.by]}{':' * (entry.kind == 'words')} {text}"
