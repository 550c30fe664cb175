"""Answering for people when a clock runs out."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from longtable.engine.bots import DEFAULT_BOT
from longtable.engine.errors import Unknown
from longtable.engine.game import TIME
from longtable.engine.position import Entry
from longtable.hosting import clocks, luck, updates
from longtable.hosting.bots import RETRY_SECONDS, Decide
from longtable.hosting.errors import Archived
from longtable.hosting.snapshot import Snapshot
from longtable.store.errors import Conflict, Unavailable

logger = logging.getLogger(__name__)


class Timer:
    """Watches one table's clocks while it has any. `now` looks at the table, and `apply` changes it."""

    def __init__(self, now: Callable[[], Snapshot], apply: Callable[[Decide], Awaitable[object]]) -> None:
        self._now = now
        self._apply = apply
        self._task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()

    @property
    def _has_clocks(self) -> bool:
        running = self._now().clocks
        return len(running) > (clocks.BOTS in running)

    def wake(self) -> None:
        if self._task and not self._task.done():
            self._changed.set()
        elif self._has_clocks:
            self._task = asyncio.create_task(self._watch())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _watch(self) -> None:
        while self._has_clocks:
            self._changed.clear()
            looked_at = time.time()
            try:
                if _overdue(self._now()):
                    await self._apply(_time_up)
                    continue
            except (Archived, Conflict):
                continue  # The table is not as it was.
            except Unknown:
                return  # It has been deleted.
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            except Exception:
                logger.exception("A clock at table %s is stuck until it changes.", self._now().terms.id)
            coming = [due - time.time() for due in self._now().clocks.values() if due > looked_at]
            with suppress(TimeoutError):
                async with asyncio.timeout(min(coming, default=None)):
                    await self._changed.wait()


def _overdue(now: Snapshot) -> clocks.Clock | None:
    """A clock that has run out. A deadline waits for its prompt, which an interrupt may have closed."""
    answerable = (each for each in clocks.running(now) if each.prompt or each.says is None)
    return next((each for each in answerable if now.clocks.get(each.key, float("inf")) <= time.time()), None)


def _time_up(now: Snapshot) -> updates.Update | None:
    if (clock := _overdue(now)) is None:
        return None
    if clock.says is not None:
        told = updates.noted(now, Entry("The deadline has passed.", TIME, "table"), clock.seat)
        # Should the answer leave the same deadline standing, it starts afresh.
        due = {key: at for key, at in now.clocks.items() if key != clock.key}
    elif now.clocks[clock.key] != clocks.LATE:
        # Said once, as a line for each move would count the seat's secret ones.
        line = Entry("is out of time, so the table answers for them.", TIME, "table", clock.seat)
        told, due = updates.noted(now, line, clock.seat), {**now.clocks, clock.key: clocks.LATE}
    else:
        return _answered(now, clock)
    return updates.joined(told, _answered(told.after.but(clocks=due), clock))


def _answered(now: Snapshot, clock: clocks.Clock) -> updates.Update:
    if clock.prompt:
        return updates.moved(now, clock.seat, clock.prompt, {})
    match = now.started()
    hint = match.hint(clock.seat, DEFAULT_BOT, luck.for_bot(now.terms.seed, match, clock.seat), anytime=False)
    assert hint, "A clock runs only for a seat that play is waiting for."
    return updates.moved(now, clock.seat, hint.prompt, hint.answer)
