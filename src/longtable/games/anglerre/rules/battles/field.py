"""The battlefield: who is on it, how far apart they are, and the ways across it."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from math import dist

from longtable.engine import Play, Step
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.battles.kinds import can_stand
from longtable.games.anglerre.content.battles.shapes import Ground, Party
from longtable.games.anglerre.content.constructs.figures import MELEE, SYSTEMS
from longtable.games.anglerre.content.constructs.shapes import Build
from longtable.games.anglerre.rules.basics import zones
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.state import Figure, State, zone_id
from longtable.games.anglerre.state.battle import Army, Battle, Doings, Station
from longtable.kit.referee import REFEREE

OTHER: dict[Party, Party] = {"heroes": "foes", "foes": "heroes"}
Route = tuple[tuple[str, int], ...]
"""Each zone on the way, with what it has cost to get there."""


def battle(state: State) -> Battle:
    assert state.battle is not None, "There is no battle."
    return state.battle


def is_on(state: State) -> bool:
    return state.battle is not None and state.battle.victor is None


class InBattle(Step[State]):
    """A step that is dropped once the battle is decided."""

    def lapses(self, state: State) -> bool:
        return not is_on(state)


def station(state: State, unit: Figure) -> Station:
    return battle(state).stations[unit.id]


def doings(state: State, unit: Figure) -> Doings:
    return battle(state).stations[unit.id].doings


def party(figure: Figure) -> Party:
    return "heroes" if figure.is_hero else "foes"


def army(state: State, figure: Figure) -> Army:
    return battle(state).armies[party(figure)]


def roster(state: State, side: Party | None = None) -> list[Figure]:
    """All that take part, or have done."""
    stations, is_hero = battle(state).stations, side == "heroes"
    return [each for each in state.great if (each.is_hero == is_hero or not side) and each.id in stations]


def is_left(state: State, unit: Figure) -> bool:
    return unit.is_present and not station(state, unit).gone


def units(state: State, side: Party | None = None) -> list[Figure]:
    """Those that are on the field."""
    stations, is_hero = battle(state).stations, side == "heroes"
    return [
        each
        for each in state.great
        if (each.is_hero == is_hero or not side) and each.id in stations
        if not (each.out or each.unseen or stations[each.id].gone or (each.craft and each.craft.berth))
    ]


def find(state: State, unit_id: str) -> Figure | None:
    """One that is on the field."""
    unit = state.find(unit_id) if unit_id in battle(state).stations else None
    return unit if unit and is_left(state, unit) and not parts.craft(unit).berth else None


def friends(state: State, unit: Figure) -> list[Figure]:
    return [each for each in units(state, party(unit)) if each.id != unit.id]


def enemies(state: State, unit: Figure) -> list[Figure]:
    """Those that its side has detected."""
    stations = battle(state).stations
    return [each for each in units(state, OTHER[party(unit)]) if not stations[each.id].is_hidden]


def engaged(state: State, unit: Figure) -> list[Figure]:
    return [each for each in enemies(state, unit) if each.zone == unit.zone and not gap(state, unit, each)]


def gap(state: State, one: Figure, other: Figure) -> int:
    stations = battle(state).stations
    return zones.distance(state, one.zone, other.zone) + stations[one.id].lead + stations[other.id].lead


def reach(state: State, unit: Figure) -> int:
    return 0 if battle(state).is_wide else parts.reach(unit)


def is_in_scale(one: Figure, other: Figure) -> bool:
    return abs(one.scale - other.scale) <= FIGURES.scale_reach


def barrier(state: State, zone: str) -> int:
    return battle(state).barriers.get(zone, 0)


def is_fleeing(state: State, unit: Figure) -> bool:
    return 0 < station(state, unit).flees <= battle(state).exchange


def is_a_vessel(unit: Figure) -> bool:
    return parts.craft(unit).is_a_vessel


def defends_with(unit: Figure) -> str:
    return parts.moves_by(unit) or (MELEE if MELEE in unit.skills else SYSTEMS)


def can_enter(state: State, unit: Figure, zone: str) -> bool:
    return can_stand(parts.craft(unit).build, battle(state).ground.get(zone, "shore"))


def routes(state: State, unit: Figure) -> Mapping[str, Route]:
    """The cheapest way to each zone that it can get to. Its own has an empty one."""
    ground, barriers = tuple(battle(state).ground.items()), tuple(battle(state).barriers.items())
    return _routes(zones.plan(state), ground, barriers, parts.craft(unit).build, state.zone(unit.zone).id)


@lru_cache(maxsize=512)
def _routes(
    drawn: zones.Plan,
    ground: tuple[tuple[str, Ground], ...],
    barriers: tuple[tuple[str, int], ...],
    build: Build,
    start: str,
) -> Mapping[str, Route]:
    grid, borders = {zone_id(*place): place for place in drawn[0]}, dict(drawn[1])
    open_to = [zone for zone in grid if can_stand(build, dict(ground).get(zone, "shore"))]
    ways: list[tuple[int, str, Route]] = [(0, start, ())]
    found: dict[str, Route] = {}
    while ways:
        cost, here, route = heappop(ways)
        if here in found:
            continue
        found[here] = route
        for zone in [each for each in open_to if each not in found and dist(grid[each], grid[here]) == 1]:
            border = borders.get(zones.between(here, zone), 0)
            if build == "flier" or border < zones.WALL:
                total = cost + 1 + (0 if build == "flier" else border + dict(barriers).get(zone, 0))
                heappush(ways, (total, zone, (*route, (zone, total))))
    return found


def put(state: State, unit: Figure, zone: str) -> None:
    """With all that it carries. A foe's crew stays off the map, so as not to give it away."""
    for each in [unit, *parts.berthed(state, unit)]:
        each.zone = zone
        for hand in posts.aboard(state, each) if each.is_hero else ():
            hand.zone = zone


def let_go(state: State, unit: Figure) -> None:
    """It has left, so grapples and boardings on it and by it are at an end."""
    own = station(state, unit)
    own.holds = ""
    if own.troops and own.troops.target:
        own.troops = None
    for each in battle(state).stations.values():
        each.holds = "" if each.holds == unit.id else each.holds
        if each.troops and each.troops.target == unit.id:
            each.troops = None


def keep_secrets(play: Play[State]) -> None:
    """What happens next may hang on where an undetected foe is, so the move cannot be taken back."""
    if any(station(play.state, each).is_hidden for each in units(play.state, "foes")):
        play.reveal()


def report(play: Play[State], unit: Figure, does: str, *, rule: str) -> None:
    """What an undetected foe does is for the Story Teller alone."""
    is_secret = station(play.state, unit).is_hidden and not unit.is_hero
    play.say(f"{unit.label} {does}", rule=rule, to=[REFEREE] if is_secret else None)
