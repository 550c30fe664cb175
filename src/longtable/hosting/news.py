"""What happened while a reader was away. These calls block."""

from collections.abc import Iterable
from itertools import islice, takewhile

from msgspec import Struct

from longtable.engine.steps import SeatId
from longtable.hosting import log
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.views import LogLine
from longtable.store.memos import Memos
from longtable.store.rows import Passage

MOST_LINES = 200

_TOPIC = "seen"


class News(Struct):
    after: int | None
    """The `n` of the last line that had been seen, or None on a first visit, which has no news."""
    lines: list[LogLine]
    more: bool = False
    """There was more, before these."""


def seen(memos: Memos) -> int | None:
    line: int | None = memos.read(_TOPIC)
    return line


def mark_seen(memos: Memos, now: Snapshot, seat: SeatId, line: int) -> None:
    """The mark moves only forward, so a tab that was left open on another device cannot set it back."""
    line = min(line, now.match.reader(seat).lines if now.match else 0)
    if (old := seen(memos)) is None or line > old:
        memos.write(_TOPIC, line)


def since(after: int | None, now: Snapshot, seat: SeatId | None, passages: Iterable[Passage]) -> News:
    """A reader's later lines, oldest first, without passes and what was taken back."""
    if after is None or now.match is None:
        return News(after, [])
    unseen = takewhile(lambda line: line.n > after, log.lines(passages, now.match, seat))
    lines = list(islice(filter(_is_news, unseen), MOST_LINES + 1))
    return News(after, lines[:MOST_LINES][::-1], more=len(lines) > MOST_LINES)


def _is_news(line: LogLine) -> bool:
    return line.kind not in ("pass", "help") and not line.undone
