"""All the tables of one server. A table is in memory only while it is in use."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

from longtable import shelf
from longtable.engine.errors import Denied, Unknown
from longtable.engine.game import AnyGame
from longtable.hosting import seating, updates
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.table import Listener, Table
from longtable.hosting.tokens import BadToken, Links
from longtable.hosting.views import Created
from longtable.store.archive import Picture
from longtable.store.commits import Committer
from longtable.store.database import Store

IDLE_SECONDS = 300.0
SWEEP_SECONDS = 60.0

logger = logging.getLogger(__name__)


class Host:
    def __init__(self, store: Store, games: Mapping[str, AnyGame] | None = None) -> None:
        self.games = shelf.installed() if games is None else games
        self.listeners: list[Listener] = []
        self._store = store
        self._committer = Committer(store)
        self._tables: dict[str, Table] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Evict idle tables meanwhile. At the end, stop the bots and finish the commits under way."""
        sweeping = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            sweeping.cancel()
            await asyncio.gather(*(table.stop() for table in self._tables.values()))
            await self._committer.drain()

    async def create(self, plan: seating.TablePlan, links: Links) -> Created:
        empty, seats, created = seating.lay(plan, self.games, links)
        now, write = updates.timed(empty, updates.seated(empty, seats), time.time())
        write.terms = now.terms
        await self._committer.commit(write)
        self._keep(now)
        return created

    async def table(self, table_id: str) -> Table:
        """A table, read from the store if need be, in which case its bots carry on. Raises Unknown."""
        if table_id not in self._tables:
            self._keep(await asyncio.to_thread(Snapshot.load, self._store, table_id, self.games))
        table = self._tables[table_id]
        table.used_at = time.monotonic()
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
        """Forget the tables that nobody has used for this long."""
        since = time.monotonic() - idle_seconds
        for table_id, table in list(self._tables.items()):
            if not table.is_busy and table.used_at <= since:
                self._tables.pop(table_id).timer.stop()

    async def rouse(self, within_seconds: float) -> None:
        """Read the tables whose clocks will soon run out, so that their timers are watching."""
        for table_id in await asyncio.to_thread(self._store.due_by, time.time() + within_seconds):
            try:
                await self.table(table_id)
            except Denied as fault:
                logger.error(
                    "Table %s has a clock running, but cannot be opened: %s", table_id, fault.message
                )

    def _keep(self, now: Snapshot) -> None:
        if now.terms.id not in self._tables:  # Another request may have read it first.
            table = self._tables[now.terms.id] = Table(now, self._store, self._committer, self._announce)
            table.wake()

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
