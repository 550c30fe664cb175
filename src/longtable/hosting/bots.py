"""Bots' turns at a live table: one move at a time, at a pace that people can follow."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from longtable.engine.bots import DEFAULT_BOT
from longtable.engine.errors import Unknown
from longtable.engine.steps import SeatId
from longtable.hosting import luck, updates
from longtable.hosting.errors import Archived
from longtable.hosting.pacing import HOLD_SECONDS, Pacing
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.thinking import SEARCHER, Thought, think
from longtable.store.errors import Conflict, Unavailable
from longtable.store.peers import Peers

FALLBACKS = ["random"] * 5
"""What plays in turn when a bot's move fails. Some other move may miss the bug."""
RETRY_SECONDS = 2.0
"""How long bots wait for a database that has failed."""
LEASE_SECONDS = 1.0

logger = logging.getLogger(__name__)

Decide = Callable[[Snapshot], updates.Update | None]


class Bots:
    """Runs a table's bots while play waits for any. `now` looks at the table, and `apply` changes it."""

    def __init__(
        self, now: Callable[[], Snapshot], apply: Callable[[Decide], Awaitable[object]], peers: Peers | None
    ) -> None:
        self._now = now
        self._apply = apply
        self._peers = peers
        self._task: asyncio.Task[None] | None = None
        self._pacing = Pacing(now)
        self._giving_way: set[SeatId] = set()  # the people who let bots go first, until they next move

    @property
    def are_playing(self) -> bool:
        return self._task is not None and not self._task.done()

    def wake(self) -> None:
        if self.are_playing:
            self._pacing.look_again()
        elif self._awaited(self._now()):
            self._pacing.begin()
            self._task = asyncio.create_task(self._play())

    def hurry(self, reader: SeatId | None) -> None:
        """Let the bots that wait for this reader go first, or else skip the waits until the bots rest."""
        if reader is not None and reader not in self._giving_way and self._now().bots_wait_for(reader):
            self._giving_way.add(reader)
        else:
            self.wake()
            self._pacing.hurry()
        self.wake()

    def hold(self, seat: SeatId, is_held: bool) -> None:
        """Wait a while for a person who is filling in a form, or stop waiting."""
        self._pacing.hold(seat, HOLD_SECONDS * is_held)

    def defer_to(self, seat: SeatId) -> None:
        """A person has moved or left. Bots count their wait from now, and let that seat go first again."""
        self._giving_way.discard(seat)
        self._pacing.restart()
        self.hold(seat, False)

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _play(self) -> None:
        """Where servers share the table, the others wait in case the one that has its lease dies."""
        if self._peers is None:
            await self._move_all()
            return
        table_id, is_stuck = self._now().terms.id, False
        while not is_stuck and self._awaited(self._now()):
            if not await asyncio.to_thread(self._peers.lease, table_id):
                await asyncio.sleep(LEASE_SECONDS)
                continue
            try:
                is_stuck = not await self._move_all()
            finally:
                await asyncio.to_thread(self._peers.release, table_id)

    async def _move_all(self) -> bool:
        """Whether the bots came to rest, rather than to a bug."""
        while awaited := self._awaited(self._now()):
            thought = await self._think(*awaited[0])
            await self._pacing.wait()
            try:
                await self._apply(partial(self._next_move, thought))
                self._pacing.restart()
            except (Archived, Conflict):
                continue  # The table is not as it was.
            except Unknown:
                return False  # It has been deleted.
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                logger.exception("The bots at table %s are stuck until it changes.", self._now().terms.id)
                return False
        return True

    def _awaited(self, now: Snapshot) -> list[tuple[SeatId, str]]:
        return now.awaited_bots(self._giving_way)

    async def _think(self, seat: SeatId, bot: str) -> Thought | None:
        """Search, if this bot does, while the table goes on taking moves."""
        if bot != SEARCHER:
            return None
        now = self._now()
        match = now.started()
        try:
            rng = luck.for_bot(now.terms.seed, match, seat)
            return await think(match, seat, rng, anytime=seat not in now.people)
        except Exception:
            logger.exception("The search failed in seat %d at table %s.", seat, now.terms.id)
            return Thought(seat, match.sight(seat), None)

    def _next_move(self, thought: Thought | None, now: Snapshot) -> updates.Update | None:
        """A move by the first bot that is awaited. None if there is no longer any, or it must think again."""
        if not (awaited := self._awaited(now)):
            return None
        match, (seat, own) = now.started(), awaited[0]
        rng, has_seat = luck.for_bot(now.terms.seed, match, seat), seat not in now.people
        if own == SEARCHER and not (thought and thought.seat == seat and thought.holds_in(match)):
            return None
        for bot in [own, *[DEFAULT_BOT] * (own == SEARCHER), *FALLBACKS]:
            try:
                if thought and bot == SEARCHER:
                    hint = thought.hint
                else:
                    hint = match.hint(seat, bot, rng, anytime=has_seat)
                if hint:
                    return updates.moved(now, seat, hint.prompt, hint.answer)
            except Exception:
                logger.exception("The %s bot failed in seat %d at table %s.", bot, seat, now.terms.id)
        raise RuntimeError(f"No bot could move for seat {seat}.")
