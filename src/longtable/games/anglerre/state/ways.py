"""The ways across a map. They are worked out once for each plan, and are never saved."""

from functools import lru_cache
from heapq import heappop, heappush
from math import dist

from longtable.games.anglerre.state.place import Zone, zone_id

WALL = 9
"""The value of a border that nothing crosses."""
OUT_OF_REACH = 99

Plan = tuple[tuple[tuple[int, int], ...], tuple[tuple[str, int], ...]]
"""The place of each zone and the value of each border: all that the ways across a map depend on."""


def between(one: str, other: str) -> str:
    return f"{one}-{other}" if one < other else f"{other}-{one}"


class _Distances(dict[str, int]):
    def __missing__(self, zone: str) -> int:
        return OUT_OF_REACH


class Ways:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._grid, self._borders = {zone_id(*place): place for place in plan[0]}, dict(plan[1])
        self._routes: dict[tuple[str, bool], dict[str, tuple[str, ...]]] = {}
        self._distances: dict[str, _Distances] = {}

    def routes(self, start: str, *, by_borders: bool) -> dict[str, tuple[str, ...]]:
        """To each zone that can be reached, the cheapest way or else the shortest."""
        if (start, by_borders) not in self._routes:
            self._routes[start, by_borders] = self._search(start, by_borders)
        return self._routes[start, by_borders]

    def distances(self, start: str) -> dict[str, int]:
        if start not in self._distances:
            lengths = {zone: len(path) for zone, path in self.routes(start, by_borders=False).items()}
            self._distances[start] = _Distances({start: 0} | lengths)
        return self._distances[start]

    def _search(self, start: str, by_borders: bool) -> dict[str, tuple[str, ...]]:
        grid = self._grid
        ways: list[tuple[int, str, tuple[str, ...]]] = [(0, start, ())] if start in grid else []
        found: dict[str, tuple[str, ...]] = {}
        while ways:
            cost, here, path = heappop(ways)
            if here not in found:
                found[here] = path
                for zone, place in grid.items():
                    value = self._borders.get(between(here, zone), 0)
                    if dist(place, grid[here]) == 1 and value < WALL:
                        heappush(ways, (cost + 1 + value * by_borders, zone, (*path, zone)))
        return found


_ways_across = lru_cache(maxsize=128)(Ways)


class Survey:
    """The map that one state had when it was last asked the way. Checking that is quicker than a plan."""

    def __init__(self) -> None:
        self._zones: list[Zone] = []
        self._borders: dict[str, int] = {}
        self._ways = _ways_across(((), ()))

    def ways(self, zones: list[Zone], borders: dict[str, int]) -> Ways:
        if zones != self._zones or borders != self._borders:
            self._zones, self._borders = zones.copy(), borders.copy()
            places = tuple([(zone.column, zone.row) for zone in zones])
            self._ways = _ways_across((places, tuple(borders.items())))
        return self._ways
