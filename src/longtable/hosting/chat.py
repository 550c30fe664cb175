"""Table talk and its dice. They go in the log, but they are not moves."""

import asyncio
import time
from collections import defaultdict, deque
from concurrent.futures import ThreadPoolExecutor

from longtable.engine import forms
from longtable.engine.errors import Denied
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.hosting import commands, luck, whispers
from longtable.hosting.snapshot import Snapshot

MOST_LINES = 20
WINDOW_SECONDS = 10

_TEXT = forms.Text("text", "Chat", required=True, max=500)
_COUNTER = ThreadPoolExecutor(1, "odds")
"""Odds have one thread of their own, so they hold up neither the event loop nor the store's threads."""

Said = Entry | commands.Roll | whispers.Whisper


class TooFast(Denied):
    """More was sent than a person could mean."""


class Chat:
    """One table's guard against floods."""

    def __init__(self) -> None:
        self._spoke_at: dict[SeatId, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_LINES))
        self._counting = asyncio.Lock()

    async def hear(self, seat: SeatId, text: str, to: SeatId | None = None) -> Said:
        """What a seat said, to all or to one other, with any odds worked out. Raises Refused or TooFast."""
        text = _TEXT.read(text)
        said = whispers.read(text, to) or commands.read(text, seat)
        times, now = self._spoke_at[seat], time.monotonic()
        if len(times) == MOST_LINES and now - times[0] < WINDOW_SECONDS:
            raise TooFast(f"That is more than {MOST_LINES} lines in {WINDOW_SECONDS} seconds. Wait a moment.")
        times.append(now)
        if not isinstance(said, commands.Odds):
            return said
        async with self._counting:  # Tables take turns at the thread.
            return await asyncio.get_running_loop().run_in_executor(_COUNTER, said.entry, seat)


def line(now: Snapshot, seat: SeatId, said: Said) -> Entry:
    """The log entry for what was heard. Dice are rolled only here, when it is their turn to be logged."""
    if isinstance(said, Entry):
        return said
    if isinstance(said, whispers.Whisper):
        return said.entry(now, seat)
    chance = luck.for_chat(now.terms.seed, now.started(), seat if said.is_secret else None)
    return said.entry(seat, now.game.scenario(now.terms.scenario).referee, chance)
