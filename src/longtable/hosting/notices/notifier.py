"""When a notice is sent: once as play turns to a person, by the server that committed the change.

A notice stands until its person looks at the table or moves. No other is sent meanwhile, so a turn that
is taken back and given again sends one.
"""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import msgspec

from longtable.engine.errors import Denied
from longtable.engine.steps import SeatId
from longtable.hosting import standing
from longtable.hosting.host import Host
from longtable.hosting.notices import wording
from longtable.hosting.notices.outbox import Destination, Notice, Outbox, Undelivered
from longtable.hosting.snapshot import Snapshot
from longtable.store.database import Store
from longtable.store.memos import Memos

QUIET_SECONDS = 30.0
"""Whoever has just moved, and is answered by bots alone, has this long to go on before they are told."""
RETRY_SECONDS = 60.0

_DESTINATION, _STANDING, _TROUBLE = "notices", "notice-standing", "notice-trouble"
_MOST_REMEMBERED = 10_000

T = TypeVar("T")
logger = logging.getLogger(__name__)


class Notifier:
    def __init__(self, host: Host, store: Store, outbox: Outbox) -> None:
        self.outbox = outbox
        self._host = host
        self._store = store
        self._clerk = ThreadPoolExecutor(1, "notices")  # One thread keeps the memos in the order of play.
        self._tasks: set[asyncio.Task[None]] = set()
        self._moved_at: dict[Memos, float] = {}
        if outbox.services:
            host.listeners.append(self._hear)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await self.drain()

    async def drain(self) -> None:
        """Wait for the notices that are on their way."""
        await asyncio.gather(*self._tasks, return_exceptions=True)

    # What a person asks for

    async def destination(self, memos: Memos) -> Destination | None:
        """None if they chose none, or a service that is no longer allowed."""
        chosen = msgspec.convert(await self._do(memos.read, _DESTINATION), Destination | None)
        return chosen if chosen and chosen.service in self.outbox.services else None

    async def trouble(self, memos: Memos) -> str | None:
        """Why the last notice was not sent, if it was not."""
        trouble: str | None = await self._do(memos.read, _TROUBLE)
        return trouble

    async def choose(self, memos: Memos, destination: Destination | None) -> None:
        """Raises Refused."""
        if destination:
            self.outbox.service(destination).mailbox(destination.to)
            await self._do(
                memos.write, _DESTINATION, Destination(destination.service, destination.to.strip())
            )
        else:
            await self._do(memos.drop, _DESTINATION)
        await self._do(memos.drop, _TROUBLE)
        await self.acknowledge(memos)

    async def try_out(self, now: Snapshot, seat: SeatId, destination: Destination) -> None:
        await self.outbox.send(destination, wording.trial(now, seat, self.outbox.url), is_a_test=True)

    async def acknowledge(self, memos: Memos) -> None:
        """The person has been at the table, so their next turn is news again."""
        await self._do(memos.drop, _STANDING)

    # What play brings about

    def _hear(self, before: Snapshot, after: Snapshot) -> None:
        was_awaited, is_awaited = self._awaited(before), self._awaited(after)
        for memos, seat in was_awaited.items():
            if memos not in is_awaited and seat in (_mover(before), _mover(after)):
                self._note_move(memos)
        for memos, seat in is_awaited.items():
            if memos not in was_awaited and seat in before.people:
                by_bots_alone = bool(before.match) and not set(was_awaited) - {memos}
                self._start(self._call(memos, self._moved_at.get(memos) if by_bots_alone else None))
        if after.is_over and not before.is_over:
            for seat in set(after.people) - {_mover(after)}:
                self._start(self._tell_of_the_end(self._memos(after, seat), after))

    def _note_move(self, memos: Memos) -> None:
        self._moved_at.pop(memos, None)
        self._moved_at[memos] = time.monotonic()
        if len(self._moved_at) > _MOST_REMEMBERED:
            del self._moved_at[next(iter(self._moved_at))]
        self._start(self.acknowledge(memos))

    async def _call(self, memos: Memos, moved_at: float | None) -> None:
        if moved_at is not None:
            if not await self.destination(memos):
                return
            await asyncio.sleep(moved_at + QUIET_SECONDS - time.monotonic())
            if self._moved_at.get(memos) != moved_at:
                return
        try:
            await self._call_once(memos)
        except Undelivered:
            await asyncio.sleep(RETRY_SECONDS)
            await self._call_once(memos)

    async def _call_once(self, memos: Memos) -> None:
        if not (destination := await self.destination(memos)):
            return
        now = (await self._host.table(memos.table_id)).now
        if (seat := self._awaited(now).get(memos)) is not None and await self._do(memos.add, _STANDING, True):
            await self._send(memos, destination, wording.your_move(now, seat, self.outbox.url))

    async def _tell_of_the_end(self, memos: Memos, now: Snapshot) -> None:
        if destination := await self.destination(memos):
            await self._send(memos, destination, wording.game_over(now, self.outbox.url))

    async def _send(self, memos: Memos, destination: Destination, notice: Notice) -> None:
        try:
            await self.outbox.send(destination, notice)
        except Denied as failure:
            await self.acknowledge(memos)
            await self._do(memos.write, _TROUBLE, failure.message)
            raise
        await self._do(memos.drop, _TROUBLE)

    def _awaited(self, now: Snapshot) -> dict[Memos, SeatId]:
        return {self._memos(now, seat): seat for seat in now.people if standing.is_awaited(now, seat)}

    def _memos(self, now: Snapshot, seat: SeatId) -> Memos:
        return Memos(self._store, now.terms.id, now.seats[seat].person)

    def _do(self, work: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._clerk, work, *arguments)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        self._tasks.remove(task)
        try:
            with suppress(Denied, asyncio.CancelledError):
                task.result()
        except Exception:
            logger.exception("A notice failed.")


def _mover(now: Snapshot) -> SeatId | None:
    return now.match.books.mover if now.match else None
