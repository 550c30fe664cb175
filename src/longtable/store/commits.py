"""Group commit: whatever comes in while the disk is busy goes out together, for the price of one sync."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from longtable.store.database import Store
from longtable.store.errors import Unavailable
from longtable.store.rows import Write

_Waiting = tuple[Write, asyncio.Future[None]]


class Committer:
    """The event loop gathers each group, and one thread saves it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._writer = ThreadPoolExecutor(1, "commits")
        self._waiting: list[_Waiting] = []
        self._is_busy = False
        self._idle = asyncio.Event()

    def commit(self, write: Write) -> asyncio.Future[None]:
        """It is done once the write is on disk. Awaiting it raises Conflict or Unavailable."""
        loop = asyncio.get_running_loop()
        self._waiting.append((write, done := loop.create_future()))
        if not self._is_busy:
            self._is_busy = True
            loop.call_soon(self._send_off, loop)
        return done

    async def drain(self) -> None:
        while self._is_busy:
            self._idle.clear()
            await self._idle.wait()

    def _send_off(self, loop: asyncio.AbstractEventLoop) -> None:
        group, self._waiting = self._waiting, []
        if group:
            self._writer.submit(self._save_group, loop, group)
        else:
            self._is_busy = False
            self._idle.set()

    def _save_group(self, loop: asyncio.AbstractEventLoop, group: list[_Waiting]) -> None:
        # In one order, so that two servers' groups do not wait for each other.
        group.sort(key=lambda each: each[0].table_id)
        loop.call_soon_threadsafe(self._settle, loop, group, self._save([write for write, _ in group]))

    def _settle(
        self, loop: asyncio.AbstractEventLoop, group: list[_Waiting], faults: list[Exception | None]
    ) -> None:
        for (_, done), fault in zip(group, faults, strict=True):
            if done.cancelled():
                continue
            if fault:
                done.set_exception(fault)
            else:
                done.set_result(None)
        self._send_off(loop)

    def _save(self, writes: Sequence[Write]) -> list[Exception | None]:
        """What became of each write. A group that fails is halved until the writes at fault stand alone."""
        try:
            self._store.save(writes)
        except Exception as fault:
            if len(writes) == 1 or isinstance(fault, Unavailable):
                return [fault] * len(writes)
            half = len(writes) // 2
            return self._save(writes[:half]) + self._save(writes[half:])
        return [None] * len(writes)
