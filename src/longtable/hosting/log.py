"""A table's log as each reader sees it. Passages are always given newest first."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Raw, Struct, json

from longtable.engine.match import Match
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.hosting.views import LogLine
from longtable.store.rows import Passage

RECENT = 80
_PLAY = ("line", "pass", "heading", "words")
"""The kinds of line that go when play goes back past them. Talk stays."""
_BETWEEN = b",\t"
"""JSON allows a tab between values, and none inside one."""

_encode = json.Encoder().encode

_Link = tuple[Passage, "_Link | None"]


class Passages:
    """Some passages, newest first. Adding one shares the rest."""

    __slots__ = ("_chain",)

    def __init__(self, passages: Iterable[Passage] = ()) -> None:
        self._chain: _Link | None = None
        for passage in reversed(list(passages)):
            self._chain = passage, self._chain

    def after(self, passage: Passage) -> "Passages":
        longer = Passages()
        longer._chain = passage, self._chain
        return longer

    def __iter__(self) -> Iterator[Passage]:
        link = self._chain
        while link:
            passage, link = link
            yield passage


class Told(Struct, frozen=True, gc=False):
    """A reader's last RECENT lines as a JSON list, oldest first. `last` is the `n` of the last."""

    text: bytes
    last: int
    origin: object
    """Two of one reader's that have the same origin agree on every line that both have."""

    @classmethod
    def of(cls, latest: list[LogLine]) -> "Told":
        return cls(b"[%b]" % _BETWEEN.join(map(_encode, latest)), latest[-1].n if latest else 0, object())

    def after(self, passage: Passage, seat: SeatId | None) -> "Told":
        """With one more passage, which undoes nothing."""
        text, last = self.text, self.last
        for entry in passage.log:
            if entry.is_for(seat):
                last += 1
                start = text.index(_BETWEEN) + len(_BETWEEN) if last > RECENT else 1
                line = _encode(_line(last, entry, is_undone=False))
                text = b"".join((b"[", memoryview(text)[start:-1], _BETWEEN * (last > 1), line, b"]"))
        return Told(text, last, self.origin)

    def less(self, earlier: "Told") -> list[Raw]:
        """The lines that are new or have changed."""
        if self.origin is earlier.origin and 0 <= (new := self.last - earlier.last) < min(self.last, RECENT):
            return [Raw(line) for line in self.text[:-1].rsplit(_BETWEEN, new)[1:]]
        known = {b"", *earlier.text[1:-1].split(_BETWEEN)}
        return [Raw(line) for line in self.text[1:-1].split(_BETWEEN) if line not in known]


def carried_on(told: dict[SeatId | None, Told], passage: Passage) -> dict[SeatId | None, Told]:
    """Each reader's lines after a passage. Those who have read the same lines go on sharing them."""
    if passage.undoes:  # That marks older lines too.
        return {}
    is_public = all(entry.to is None for entry in passage.log)
    after: dict[SeatId | None, Told] = {}
    shared: dict[object, Told] = {}
    for seat, lines in told.items():
        key = id(lines) if is_public else seat
        after[seat] = shared[key] = shared.get(key) or lines.after(passage, seat)
    return after


def readers(match: Match) -> list[SeatId | None]:
    return [*range(len(match.books.readers) - 1), None]


def recent(passages: Iterable[Passage], match: Match) -> Passages:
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
    return Passages(kept)


def latest(passages: Iterable[Passage], match: Match, seat: SeatId | None) -> list[LogLine]:
    """A reader's last RECENT lines, oldest first."""
    return list(islice(lines(passages, match, seat), RECENT))[::-1]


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
