"""The map: zones side by side on a small grid, the borders between them, and the way from one to another."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from math import dist
from operator import attrgetter

from longtable.engine import Play
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.items import snares
from longtable.games.anglerre.rules.magic import alarms
from longtable.games.anglerre.state import Figure, State, Zone, zone_id

COLUMNS, ROWS = 4, 3
WALL = 9
"""The value of a border that nothing crosses."""
OUT_OF_REACH = 99
_PLACE = attrgetter("column", "row")

Plan = tuple[tuple[tuple[int, int], ...], tuple[tuple[str, int], ...]]
"""The place of each zone and the value of each border: all that the ways across a map depend on."""


def between(one: str, other: str) -> str:
    return f"{one}-{other}" if one < other else f"{other}-{one}"


def border(state: State, one: str, other: str) -> int:
    return state.borders.get(between(one, other), 0)


def beside(state: State, zone: Zone) -> list[Zone]:
    return [each for each in state.zones if abs(each.column - zone.column) + abs(each.row - zone.row) == 1]


def plan(state: State) -> Plan:
    return tuple(map(_PLACE, state.zones)), tuple(state.borders.items())


def route(state: State, start: str, end: str, *, by_borders: bool = True) -> list[str] | None:
    """The zones to pass through and arrive in, by the cheapest way or else the shortest."""
    path = _routes(plan(state), start, by_borders).get(end)
    return None if path is None else list(path)


@lru_cache(maxsize=512)
def _routes(drawn: Plan, start: str, by_borders: bool) -> dict[str, tuple[str, ...]]:
    places, borders = drawn
    grid, values = {zone_id(*place): place for place in places}, dict(borders)
    ways: list[tuple[int, str, tuple[str, ...]]] = [(0, start, ())] if start in grid else []
    found: dict[str, tuple[str, ...]] = {}
    while ways:
        cost, here, path = heappop(ways)
        if here not in found:
            found[here] = path
            for zone, place in grid.items():
                if dist(place, grid[here]) == 1 and (value := values.get(between(here, zone), 0)) < WALL:
                    heappush(ways, (cost + 1 + value * by_borders, zone, (*path, zone)))
    return found


def distance(state: State, start: str, end: str) -> int:
    if start == end:
        return 0
    return distances(state, start)[end]


class _Distances(dict[str, int]):
    def __missing__(self, zone: str) -> int:
        return OUT_OF_REACH


def distances(state: State, start: str) -> Mapping[str, int]:
    """To every zone."""
    return _distances(plan(state), start)


@lru_cache(maxsize=512)
def _distances(drawn: Plan, start: str) -> Mapping[str, int]:
    return _Distances({start: 0} | {zone: len(path) for zone, path in _routes(drawn, start, False).items()})


def borders_on(state: State, start: str, path: list[str]) -> list[int]:
    return [border(state, one, other) for one, other in zip([start, *path], path, strict=False)]


def reachable(state: State, start: str, most: int = OUT_OF_REACH - 1) -> list[Zone]:
    away = distances(state, start)
    return [zone for zone in state.zones if 0 < away[zone.id] <= most]


def has_a_way_out(state: State, start: str) -> bool:
    return len(distances(state, start)) > 1


def furthest(
    state: State, start: str, path: list[str], shifts: int, eased: int = 0, each: int = 1, more_each: int = 0
) -> str:
    """Where so many shifts end up: a shift for each zone and each point of border that is not `eased`."""
    for step, (zone, value) in enumerate(zip(path, borders_on(state, start, path), strict=True)):
        shifts -= each + more_each * step + max(value - eased, 0)
        eased = max(eased - value, 0)
        if shifts < 0:
            break
        start = zone
    return start


def move(play: Play[State], figure: Figure, to: str) -> None:
    """Past any traps that are on the way."""
    state = play.state
    if to != figure.zone and snares.armed(state):
        snares.crosses(state, figure, [figure.zone, *(route(state, figure.zone, to) or [to])])
    put(play, figure, to)


def put(play: Play[State], figure: Figure, to: str) -> None:
    """A companion keeps up. Minions are left behind, and so are no longer attached."""
    if to == figure.zone:
        return
    if play.state.spells:
        alarms.cross(play, figure, to)
    for part in anatomy.kin(play.state, figure):
        part.zone, part.attached_to, part.posture.has_moved = to, "", True
    for follower in play.state.attached(figure):
        if follower.tier == "minions":
            follower.attached_to = ""
            play.say(figure.does(f"leaves {follower.label} behind."), rule="LOA-149")
        else:
            follower.zone = to
