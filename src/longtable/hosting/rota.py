"""Only the matches that a server has made most lately keep their objects. The rest are JSON alone.

So a table takes less memory, its objects are freed while they are still in the processor's cache, and the
garbage collector, which stalls every table, has little to search.
"""

from collections import deque

from longtable.engine.match import Match

AWAKE = 8


class Rota:
    def __init__(self) -> None:
        self._awake: deque[Match] = deque()

    def add(self, match: Match | None) -> None:
        if match:
            self._awake.append(match)
        if len(self._awake) > AWAKE:
            self._awake.popleft().rest()
