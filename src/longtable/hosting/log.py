"""A table's log as each reader sees it. Passages are always given newest first."""

import math
from collections.abc import Iterable, Iterator

from longtable.engine.match import Match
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


def longer(earlier: list[LogLine], passage: Passage, match: Match, seat: SeatId | None) -> list[LogLine]:
    """A reader's recent lines, oldest first, after one more passage."""
    return (earlier + list(lines([passage], match, seat))[::-1])[-RECENT:]


def lines(passages: Iterable[Passage], match: Match, seat: SeatId | None) -> Iterator[LogLine]:
    """One reader's lines, newest first."""
    number = match.reader(seat).lines
    undone, stands_below = set(), math.inf
    for passage in passages:
        undone.add(passage.undoes)
        for entry in reversed(passage.log):
            if entry.is_for(seat):
                is_passed_over = passage.sequence >= stands_below and entry.kind in _PLAY
                private, taken_back = entry.to is not None, passage.sequence in undone or is_passed_over
                yield LogLine(
                    number,
                    entry.text,
                    entry.rule,
                    entry.kind,
                    entry.by,
                    private,
                    taken_back,
                    entry.throw,
                    entry.chart,
                    entry.name,
                )
                number -= 1
        stands_below = min(stands_below, passage.undoes or stands_below)
