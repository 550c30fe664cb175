"""All the tables of one server. A table is in memory only while it is in use."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Coroutine, Mapping, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from typing import Any

from longtable import shelf
from longtable.engine.errors import Denied, Unknown
from longtable.engine.game import AnyGame
from longtable.hosting import seating, updates
from longtable.hosting.rota import Rota
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.table import Listener, Table
from longtable.hosting.tokens import BadToken, Links
from longtable.hosting.views import Created
from longtable.store.archive import Picture
from longtable.store.commits import Committer
from longtable.store.database import Store
from longtable.store.peers import Word

IDLE_SECONDS = 300.0
SWEEP_SECONDS = 60.0
EPOCH_SECONDS = 1.0
"""How often a server looks whether the operator has restored or deleted tables."""

logger = logging.getLogger(__name__)


class Host:
    def __init__(self, store: Store, games: Mapping[str, AnyGame] | None = None) -> None:
        self.games = shelf.installed() if games is None else games
        self.listeners: list[Listener] = []
        self._store = store
        self._committer = Committer(store)
        self._rota = Rota()
        self._tables: dict[str, Table] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._epoch = store.epoch()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Evict idle tables meanwhile. At the end, stop the bots and finish the commits under way."""
        loop, peers = asyncio.get_running_loop(), self._store.peers

        def hear(word: Word | None) -> None:
            loop.call_soon_threadsafe(self._hear, word)

        self._start(self._sweep())
        self._start(self._watch_epoch())
        try:
            with peers.listening(hear) if peers else nullcontext():
                yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*(table.stop() for table in self._tables.values()))
            await self._committer.drain()

    async def create(self, plan: seating.TablePlan, links: Links) -> Created:
        empty, seats, created = seating.lay(plan, self.games, links)
        now, write = updates.timed(empty, updates.seated(empty, seats), time.time())
        now = now.but(epoch=self._epoch)
        write.terms = now.terms
        await self._committer.commit(write)
        self._keep(now)
        return created

    async def table(self, table_id: str) -> Table:
        """A table, read from the store if need be, in which case its bots carry on. Raises Unknown."""
        if (table := self._tables.get(table_id)) is None or table.is_deleted:
            table = self._keep(await asyncio.to_thread(Snapshot.load, self._store, table_id, self.games))
        elif self._store.peers:  # This request may have outrun the word of its sender's last one.
            await table.catch_up()
        table.used_at = time.monotonic()
        table.spread_out(table.now)
        return table

    async def delete(self, table: Table) -> None:
        await table.delete()
        self._tables.pop(table.now.terms.id, None)

    async def invited_to(self, code: str) -> Table:
        terms = await asyncio.to_thread(self._store.invited_to, code)
        return await self.table(terms.id)

    async def picture(self, table_id: str, picture_id: str, tokens: Sequence[str]) -> Picture:
        """For the holder of these tokens. One that none of them may see is as unknown as any other."""
        now, readers = (await self.table(table_id)).now, []
        for token in tokens:
            with suppress(BadToken):
                readers.append(now.admit(token))
        if not readers:
            raise BadToken("Open the table first: its pictures are for those who are at it.")
        if picture_id not in now.pictures or not any(now.may_see_picture(r, picture_id) for r in readers):
            raise Unknown("This table shows you no such picture.")
        return await asyncio.to_thread(self._store.picture, table_id, picture_id)

    def evict(self, idle_seconds: float) -> None:
        """Forget the tables that nobody has used for this long. The others rest."""
        since = time.monotonic() - idle_seconds
        for table_id, table in list(self._tables.items()):
            if not table.is_busy and table.used_at <= since:
                self._tables.pop(table_id).timer.stop()
            elif table.now.match:
                table.now.match.rest()

    async def rouse(self, within_seconds: float) -> None:
        """Read the tables whose clocks will soon run out, so that their timers are watching."""
        for table_id in await asyncio.to_thread(self._store.due_by, time.time() + within_seconds):
            try:
                await self.table(table_id)
            except Denied as fault:
                logger.error(
                    "Table %s has a clock running, but cannot be opened: %s", table_id, fault.message
                )

    def _keep(self, now: Snapshot) -> Table:
        table = self._tables.get(now.terms.id)  # Another request may have read it first.
        if table is None or table.is_deleted:
            table = self._tables[now.terms.id] = Table(
                now, self._store, self._committer, self._rota, self._announce
            )
            table.wake()
            if self._store.peers:  # Word of a change may have come while it was being read.
                self._start(_catch_up(table))
        return table

    def _hear(self, word: Word | None) -> None:
        if word is None:
            self._catch_up_all()
        elif table := self._tables.get(word.table_id):
            table.hear(word)
            if word.about == "change":
                self._start(_catch_up(table))

    def _catch_up_all(self) -> None:
        for table in self._tables.values():
            self._start(_catch_up(table))

    async def _watch_epoch(self) -> None:
        while True:
            await asyncio.sleep(EPOCH_SECONDS)
            with suppress(Denied):
                if (epoch := await asyncio.to_thread(self._store.epoch)) != self._epoch:
                    self._epoch = epoch
                    self._catch_up_all()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _announce(self, before: Snapshot, after: Snapshot) -> None:
        for listener in self.listeners:
            try:
                listener(before, after)
            except Exception:
                logger.exception("A listener failed at table %s.", after.terms.id)

    async def _sweep(self) -> None:
        while True:
            with suppress(Denied):  # The store has logged it.
                await self.rouse(2 * SWEEP_SECONDS)
            await asyncio.sleep(SWEEP_SECONDS)
            self.evict(IDLE_SECONDS)


async def _catch_up(table: Table) -> None:
    with suppress(Denied):  # Its readers are told if it is gone, and the next request tries again.
        await table.catch_up()
