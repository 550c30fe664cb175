"""How often, and how many at once: the two kinds of allowance, and the figures for each sort of request."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from longtable.hosting.chat import TooFast

MOST_REMEMBERED = 10_000
"""Callers, for each rate. Past that the quietest is forgotten, and starts afresh."""


class Wait(TooFast):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(f"{message} Try again in {seconds} second{'s' * (seconds != 1)}.")
        self.seconds = seconds


class Rate(NamedTuple):
    what: str
    burst: int
    a_minute: int
    by_token: bool = False
    """Each token at an address has its own. That suits only routes that turn a false token away."""


class Crowd(NamedTuple):
    what: str
    most: int
    most_each: int


MOVES = Rate("moves", 1_000, 6_000, by_token=True)
PREVIEWS = Rate("previews and hints", 1_000, 6_000, by_token=True)
SEARCHES = Rate("searched hints", 60, 60)
FRAMES = Rate("replay steps", 600, 1_200)
HISTORIES = Rate("reads of a table's history", 120, 60)
AFFAIRS = Rate("motions and changes of seat", 60, 30, by_token=True)
TABLES = Rate("new tables", 300, 10)
IMPORTS = Rate("imports", 60, 20)
PICTURES = Rate("pictures", 60, 30)
LIBRARY = Rate("library requests", 600, 600)
STUDIES = Rate("studies and their replays", 60, 20)
CONNECTIONS = Rate("new sockets", 2_000, 1_200)
OTHERS = Rate("requests", 20_000, 300_000)

IMPORTING = Crowd("imports", 4, 2)
UPLOADING = Crowd("uploads", 16, 4)
READING = Crowd("long reads", 64, 16)
SOCKETS = Crowd("sockets", 10_000, 2_000)
READERS = Crowd("sockets for one seat, or for one table's watchers,", 10_000, 200)


class Ledger:
    """What callers have used at one server. It is for the event loop's thread alone."""

    def __init__(self) -> None:
        self._paid_off_at: dict[Rate, dict[int, float]] = {}
        self._present: dict[Crowd, Counter[Hashable]] = {}
        self._totals: Counter[Crowd] = Counter()

    def charge(self, rate: Rate, caller: str | None, token: str, now: float) -> None:
        """A request runs up a debt of time, and is refused if a whole burst is owed. None pays nothing."""
        if caller is None:
            return
        debts, who = self._paid_off_at.setdefault(rate, {}), hash((caller, rate.by_token and token))
        owed, cost = max(debts.pop(who, now) - now, 0), 60 / rate.a_minute
        too_early = owed - cost * (rate.burst - 1)
        is_refused = too_early > 1e-6
        debts[who] = now + owed + (0 if is_refused else cost)
        if len(debts) > MOST_REMEMBERED:
            del debts[next(iter(debts))]
        if is_refused:
            says = (
                f"Too many {rate.what}: the most is {rate.burst:,} at a go, then {rate.a_minute:,} a minute."
            )
            raise Wait(says, math.ceil(too_early))

    @contextmanager
    def among(self, crowd: Crowd, who: Hashable) -> Iterator[None]:
        """Hold a place. None counts towards the whole, but has no share to stay within."""
        present = self._present.setdefault(crowd, Counter())
        if self._totals[crowd] >= crowd.most:
            raise Wait(f"The server is busy: it takes {crowd.most:,} {crowd.what} at once.", 5)
        if who is not None and present[who] >= crowd.most_each:
            raise Wait(f"Too many {crowd.what} at once: the most is {crowd.most_each:,}.", 5)
        present[who] += 1
        self._totals[crowd] += 1
        try:
            yield
        finally:
            self._totals[crowd] -= 1
            present[who] -= 1
            if not present[who]:
                del present[who]
