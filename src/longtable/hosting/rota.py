"""As a server makes or opens a match, the one before it lets go of its objects and is JSON alone.

So a table takes less memory, its objects are freed while they are still in the processor's cache, and the
garbage collector, which stalls every table, has little to search.
"""

from longtable.engine.match import Match


class Rota:
    def __init__(self) -> None:
        self._latest: Match | None = None

    def turn_to(self, match: Match | None) -> None:
        if self._latest and self._latest is not match:
            self._latest.rest()
        self._latest = match
