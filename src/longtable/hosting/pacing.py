"""When a table's bots may next move: late enough for people to follow them, and to get a word in."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress

from longtable.engine.steps import SeatId
from longtable.hosting.snapshot import Snapshot

LINGERING = 8
"""How many times the table's pace a bot referee leaves players for what they may do before it goes on."""
HOLD_SECONDS = 30.0


class Pacing:
    def __init__(self, now: Callable[[], Snapshot]) -> None:
        self._now = now
        self._moved_at = time.monotonic()
        self._is_hurried = False
        self._held_until: dict[SeatId, float] = {}
        self._changed = asyncio.Event()

    def begin(self) -> None:
        """The bots have been resting, and are now awaited."""
        self._is_hurried = False
        self.restart()

    def restart(self) -> None:
        """Count the wait from now."""
        self._moved_at = time.monotonic()
        self.look_again()

    def look_again(self) -> None:
        self._changed.set()

    def hurry(self) -> None:
        """End a bot referee's lingering, or else skip the usual waits until the bots rest."""
        self._held_until.clear()
        if self._now().referee_lingers:
            self._moved_at = -math.inf
        else:
            self._is_hurried = True
        self.look_again()

    def hold(self, seat: SeatId, seconds: float) -> None:
        self._held_until[seat] = time.monotonic() + seconds
        self.look_again()

    async def wait(self) -> None:
        while (left := self._due() - time.monotonic()) > 0:
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self._changed.wait()

    def _due(self) -> float:
        """Leave time to read the last move, and to take it back. One that told people nothing needs none."""
        now = self._now()
        paces = LINGERING if now.referee_lingers else int(now.has_news and not self._is_hurried)
        return max([self._moved_at + paces * now.terms.pace, *self._held_until.values()])
