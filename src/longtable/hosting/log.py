"""A table's log as each reader sees it. Passages are always given newest first."""

import math
from collections.abc import Iterable, Iterator

from longtable.engine.match import Match
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.hosting.views import LogLine
from longtable.store.rows import Passage

RECENT = 80
_PLAY = ("line", "pass", "heading", "words")
"""The kinds of line that go when play goes back past them. Talk stays."""


def readers(match: Match) -> list[SeatId | None]:
    return [*range(len(match.books.readers) - 1), None]


def recent(passages: Iterable[Passage], match: Match) -> list[Passage]:
    """Just the passages that hold some reader's last RECENT lines. No more than those are consumed."""
    wanted = {seat: min(match.reader(seat).lines, RECENT) for seat in readers(match)}
    kept = []
    for passage in passages:
        takers = [seat for entry in passage.log for seat in wanted if wanted[seat] > 0 and entry.is_for(seat)]
        for seat in takers:
            wanted[seat] -= 1
        if takers:
            kept.append(passage)
        if max(wanted.values()) <= 0:
            break
    return kept


def longer(earlier: list[LogLine], passage: Passage, seat: SeatId | None) -> list[LogLine]:
    """A reader's recent lines, oldest first, after one more passage that undoes nothing."""
    told = earlier[:]
    for entry in passage.log:
        if entry.is_for(seat):
            told.append(_line(told[-1].n + 1 if told else 1, entry, is_undone=False))
    return told[-RECENT:]


def lines(passages: Iterable[Passage], match: Match, seat: SeatId | None) -> Iterator[LogLine]:
    """One reader's lines, newest first."""
    number = match.reader(seat).lines
    undone, stands_below = set(), math.inf
    for passage in passages:
        undone.add(passage.undoes)
        for entry in reversed(passage.log):
            if entry.is_for(seat):
                is_passed_over = passage.sequence >= stands_below and entry.kind in _PLAY
                yield _line(number, entry, is_undone=passage.sequence in undone or is_passed_over)
                number -= 1
        stands_below = min(stands_below, passage.undoes or stands_below)


def _line(number: int, entry: Entry, *, is_undone: bool) -> LogLine:
    said = entry.text, entry.rule, entry.kind, entry.by
    return LogLine(number, *said, entry.to is not None, is_undone, entry.throw, entry.chart, entry.name)
