"""Searching for a move in another process, so that no table waits while `sharp` thinks."""

import asyncio
import os
import pkgutil
from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from anyio import CapacityLimiter, to_process, to_thread
from anyio.lowlevel import RunVar

from longtable import shelf
from longtable.engine.bots import LIVE_EFFORT
from longtable.engine.game import AnyGame
from longtable.engine.match import Hint, Match
from longtable.engine.spread import Sight
from longtable.engine.steps import SeatId
from longtable.hosting import luck

SEARCHER = "sharp"

_workers: RunVar[CapacityLimiter] = RunVar("thinking workers")


class Thought(NamedTuple):
    """A move, and all that its seat knew when it was chosen."""

    seat: SeatId
    sight: Sight
    hint: Hint | None

    def holds_in(self, match: Match) -> bool:
        """What the seat cannot see, such as chat or another's secret move, changes nothing."""
        return match.sight(self.seat) == self.sight


async def think(match: Match, seat: SeatId, rng: Random, *, anytime: bool = True) -> Thought:
    """One core is left for the server. A game that another process cannot import is searched in a thread."""
    if (workers := _workers.get(None)) is None:
        _workers.set(workers := CapacityLimiter(max(1, (os.cpu_count() or 1) - 1)))
    question = match.saved, seat, rng, anytime
    if name := shelf.address_of(match.game):
        hint = await to_process.run_sync(_search, name, *question, cancellable=True, limiter=workers)
    else:
        hint = await to_thread.run_sync(_search, match.game, *question, limiter=workers)
    return Thought(seat, match.sight(seat), hint)


class Hints:
    """A table's searched hints. However often a seat asks, each of its questions is searched once."""

    def __init__(self) -> None:
        self._latest: dict[SeatId, tuple[Sight, asyncio.Task[Thought]]] = {}

    async def ask(self, match: Match, seat: SeatId) -> Thought:
        sight, task = self._latest.get(seat, (None, None))
        if task is None or sight != match.sight(seat) or _has_failed(task):
            task = asyncio.create_task(think(match, seat, luck.for_hint(match, seat)))
            self._latest[seat] = match.sight(seat), task
        return await asyncio.shield(task)


def _has_failed(task: asyncio.Task[Thought]) -> bool:
    return task.done() and (task.cancelled() or task.exception() is not None)


def _search(
    game: AnyGame | str, saved: Mapping[str, Any], seat: SeatId, rng: Random, anytime: bool
) -> Hint | None:
    match = Match.load(pkgutil.resolve_name(game) if isinstance(game, str) else game, saved)
    return match.hint(seat, SEARCHER, rng, anytime=anytime, effort=LIVE_EFFORT)
