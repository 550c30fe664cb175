"""A game as a run of steps, each rebuilt from the stored records. No rule is run.

A step is a change that gave the reader a line to read. One that was silent or hidden is part of the next.
"""

from bisect import bisect_right
from typing import Any

from msgspec import Struct

from longtable.engine.errors import Unknown
from longtable.engine.position import EntryKind, Result
from longtable.engine.steps import SeatId
from longtable.hosting.past import Hindsight, Line
from longtable.store.database import Store

RECENT = 40
"""How many lines a frame has from before its step."""


class Heading(Struct):
    step: int
    text: str
    level: int
    """1 for the largest division of the game, and so on down to its rounds."""


class Outline(Struct):
    steps: int
    headings: list[Heading]


class ReplayLine(Struct):
    text: str
    """With its speaker's name."""
    rule: str | None
    kind: EntryKind
    secret: str
    """Empty for a line that everyone read."""
    undone: bool
    fresh: bool
    """Whether this step brought it."""


class Frame(Struct):
    step: int
    seat: SeatId | None
    """Whose view this is."""
    view: Any
    result: Result | None
    log: list[ReplayLine]
    panels: dict[str, str] = {}


class Replay:
    """Making one reads the whole log, and a frame then reads a few records. Both block."""

    def __init__(self, store: Store, past: Hindsight) -> None:
        self.past = past
        self._store = store
        self._lines = past.lines(store)
        self._sequences = list(dict.fromkeys([1, *(line.sequence for line in self._lines)]))
        self._sequences[-1] = past.now.started().books.sequence  # The last step is the present.

    @property
    def steps(self) -> int:
        return len(self._sequences)

    def outline(self) -> Outline:
        telling = self.past.now.game.telling
        headings = [
            Heading(bisect_right(self._sequences, line.sequence - 1) + 1, line.entry.text, level)
            for line in self._lines
            if line.entry.kind == "heading" and not line.undone and (level := telling.level(line.entry))
        ]
        return Outline(self.steps, headings)

    def frame(self, step: int, seat: SeatId | None) -> Frame:
        if not 1 <= step <= self.steps:
            raise Unknown(f"There is no such step: this replay's are numbered 1 to {self.steps}.")
        sequence = self._sequences[step - 1]
        view, result = self.past.board(self._store, sequence, seat)
        first = self._lines_until(self._sequences[step - 2]) if step > 1 else 0
        numbers = range(max(first - RECENT, 0), self._lines_until(sequence))
        return Frame(step, seat, view, result, [self._told(self._lines[n], n >= first) for n in numbers])

    def _lines_until(self, sequence: int) -> int:
        return bisect_right(self._lines, sequence, key=lambda line: line.sequence)

    def _told(self, line: Line, is_fresh: bool) -> ReplayLine:
        entry, past = line.entry, self.past
        return ReplayLine(
            past.wording(entry), entry.rule, entry.kind, past.secrecy(entry), line.undone, is_fresh
        )
