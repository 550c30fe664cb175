"""The map: zones side by side on a small grid, the borders between them, and the way from one to another."""

from collections.abc import Mapping

from longtable.engine import Play
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.items import snares
from longtable.games.anglerre.rules.magic import alarms
from longtable.games.anglerre.state import Figure, State, Zone
from longtable.games.anglerre.state.ways import OUT_OF_REACH as OUT_OF_REACH
from longtable.games.anglerre.state.ways import WALL as WALL
from longtable.games.anglerre.state.ways import Plan as Plan
from longtable.games.anglerre.state.ways import between as between

COLUMNS, ROWS = 4, 3


def border(state: State, one: str, other: str) -> int:
    return state.borders.get(between(one, other), 0)


def beside(state: State, zone: Zone) -> list[Zone]:
    return [each for each in state.zones if abs(each.column - zone.column) + abs(each.row - zone.row) == 1]


def plan(state: State) -> Plan:
    return state.survey.ways(state.zones, state.borders).plan


def route(state: State, start: str, end: str, *, by_borders: bool = True) -> list[str] | None:
    """The zones to pass through and arrive in, by the cheapest way or else the shortest."""
    path = state.survey.ways(state.zones, state.borders).routes(start, by_borders=by_borders).get(end)
    return None if path is None else list(path)


def distance(state: State, start: str, end: str) -> int:
    if start == end:
        return 0
    return distances(state, start)[end]


def distances(state: State, start: str) -> Mapping[str, int]:
    """To every zone."""
    return state.survey.ways(state.zones, state.borders).distances(start)


def borders_on(state: State, start: str, path: list[str]) -> list[int]:
    values = []
    for zone in path:
        values.append(border(state, start, zone))
        start = zone
    return values


def reachable(state: State, start: str, most: int = OUT_OF_REACH - 1) -> list[Zone]:
    away, found = distances(state, start), []
    for zone in state.zones:
        if 0 < away[zone.id] <= most:
            found.append(zone)
    return found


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
