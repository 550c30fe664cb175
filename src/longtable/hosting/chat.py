"""Table talk. It goes in the log, but it is not a move."""

import time
from collections import defaultdict, deque

from longtable.engine import forms
from longtable.engine.errors import Denied
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId

MOST_LINES = 20
WINDOW_SECONDS = 10

_TEXT = forms.Text("text", "Chat", required=True, max=500)


class TooFast(Denied):
    """More was sent than a person could mean."""


class Chat:
    """One table's guard against floods."""

    def __init__(self) -> None:
        self._spoke_at: dict[SeatId, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_LINES))

    def line(self, seat: SeatId, text: str) -> Entry:
        """The log entry for what a seat said. Raises Refused or TooFast."""
        entry = Entry(_TEXT.read(text), kind="chat", by=seat)
        times, now = self._spoke_at[seat], time.monotonic()
        if len(times) == MOST_LINES and now - times[0] < WINDOW_SECONDS:
            raise TooFast(f"That is more than {MOST_LINES} lines in {WINDOW_SECONDS} seconds. Wait a moment.")
        times.append(now)
        return entry
