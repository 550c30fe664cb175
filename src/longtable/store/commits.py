"""Group commit: whatever comes in while the disk is busy goes out together, for the price of one sync."""

import asyncio
from collections.abc import Sequence

from longtable.store.database import Store
from longtable.store.errors import Unavailable
from longtable.store.rows import Write


class Committer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def commit(self, write: Write) -> None:
        """Return once the write is on disk. Raises Conflict or Unavailable."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await done

    async def drain(self) -> None:
        if self._flushing:
            await self._flushing

    async def _flush(self) -> None:
        while self._waiting:
            # In one order, so that two servers' groups do not wait for each other.
            group, self._waiting = sorted(self._waiting, key=lambda each: each[0].table_id), []
            faults = await asyncio.to_thread(self._save, [write for write, _ in group])
            for (_, done), fault in zip(group, faults, strict=True):
                if done.cancelled():
                    continue
                if fault:
                    done.set_exception(fault)
                else:
                    done.set_result(None)
        self._flushing = None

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
