"""The ways across a battlefield, which differ with what is crossing it."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from math import dist

from longtable.games.anglerre.content.battles.kinds import can_stand
from longtable.games.anglerre.content.battles.shapes import Ground
from longtable.games.anglerre.content.constructs.shapes import Build
from longtable.games.anglerre.rules.basics import zones
from longtable.games.anglerre.state import Figure, State, zone_id

Route = tuple[tuple[str, int], ...]
"""Each zone on the way, with what it has cost to get there."""


class Terrain:
    """One map as it was drawn, which remembers the ways that have been found across it."""

    def __init__(
        self, drawn: zones.Plan, ground: tuple[tuple[str, Ground], ...], barriers: tuple[tuple[str, int], ...]
    ) -> None:
        self._grid = {zone_id(*place): place for place in drawn[0]}
        self._borders, self._ground, self._barriers = dict(drawn[1]), dict(ground), dict(barriers)
        self._routes: dict[tuple[Build, str], Mapping[str, Route]] = {}

    def routes(self, unit: Figure) -> Mapping[str, Route]:
        """The cheapest way to each zone that it can get to. Its own comes first, and has an empty one."""
        start = unit.as_craft.build, unit.zone if unit.zone in self._grid else next(iter(self._grid))
        if start not in self._routes:
            self._routes[start] = self._search(*start)
        return self._routes[start]

    def _search(self, build: Build, start: str) -> Mapping[str, Route]:
        grid = self._grid
        open_to = [zone for zone in grid if can_stand(build, self._ground.get(zone, "shore"))]
        ways: list[tuple[int, str, Route]] = [(0, start, ())]
        found: dict[str, Route] = {}
        while ways:
            cost, here, route = heappop(ways)
            if here in found:
                continue
            found[here] = route
            for zone in [each for each in open_to if each not in found and dist(grid[each], grid[here]) == 1]:
                border = self._borders.get(zones.between(here, zone), 0)
                if build == "flier" or border < zones.WALL:
                    total = cost + 1 + (0 if build == "flier" else border + self._barriers.get(zone, 0))
                    heappush(ways, (total, zone, (*route, (zone, total))))
        return found


_drawn = lru_cache(maxsize=64)(Terrain)


def of(state: State) -> Terrain:
    battle = state.open_battle
    return _drawn(zones.plan(state), tuple(battle.ground.items()), tuple(battle.barriers.items()))


def nearest(state: State, places: frozenset[str]) -> Mapping[str, int]:
    """How far each zone is from the nearest of some."""
    aways = [zones.distances(state, place) for place in places]
    return {zone.id: min([away[zone.id] for away in aways]) for zone in state.zones}
