"""The battlefield: who is on it, and how far apart they are."""

from collections.abc import Mapping, Sequence

from longtable.engine import Play, Step
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.battles.kinds import can_stand
from longtable.games.anglerre.content.battles.shapes import Party
from longtable.games.anglerre.content.constructs.figures import MELEE, SYSTEMS
from longtable.games.anglerre.rules.basics import zones
from longtable.games.anglerre.rules.battles import terrain
from longtable.games.anglerre.rules.constructs import parts, posts
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.battle import Army, Doings, Station
from longtable.kit.referee import REFEREE

OTHER: dict[Party, Party] = {"heroes": "foes", "foes": "heroes"}


def is_on(state: State) -> bool:
    return state.battle is not None and state.battle.victor is None


class InBattle(Step[State]):
    """A step that is dropped once the battle is decided."""

    def lapses(self, state: State) -> bool:
        return state.battle is None or state.battle.victor is not None


def station(state: State, unit: Figure) -> Station:
    return state.open_battle.stations[unit.id]


def doings(state: State, unit: Figure) -> Doings:
    return state.open_battle.stations[unit.id].doings


def party(figure: Figure) -> Party:
    return "heroes" if figure.is_hero else "foes"


def army(state: State, figure: Figure) -> Army:
    return state.open_battle.armies["heroes" if figure.is_hero else "foes"]


def roster(state: State, side: Party | None = None) -> list[Figure]:
    """All that take part, or have done."""
    stations, is_hero = state.open_battle.stations, side == "heroes"
    return [each for each in state.great if (each.is_hero == is_hero or not side) and each.id in stations]


def is_left(state: State, unit: Figure) -> bool:
    return unit.is_present and not station(state, unit).gone


def units(state: State, side: Party | None = None) -> list[Figure]:
    """Those that are on the field."""
    stations, is_hero = state.open_battle.stations, side == "heroes"
    found = []
    for each in state.great:
        if side and each.is_hero is not is_hero:
            continue
        if each.id in stations and not (
            each.out or each.unseen or stations[each.id].gone or each.as_craft.berth
        ):
            found.append(each)
    return found


def find(state: State, unit_id: str) -> Figure | None:
    """One that is on the field."""
    own = state.open_battle.stations.get(unit_id)
    unit = state.here(unit_id) if own and not own.gone else None
    return unit if unit and not unit.as_craft.berth else None


def friends(state: State, unit: Figure) -> list[Figure]:
    return [each for each in units(state, party(unit)) if each.id != unit.id]


def is_any_hidden(state: State) -> bool:
    for own in state.open_battle.stations.values():
        if own.is_hidden:
            return True
    return False


def enemies(state: State, unit: Figure) -> list[Figure]:
    """Those that its side has detected."""
    stations, found = state.open_battle.stations, []
    for each in units(state, "foes" if unit.is_hero else "heroes"):
        if not stations[each.id].is_hidden:
            found.append(each)
    return found


def engaged(state: State, unit: Figure) -> list[Figure]:
    return alongside(state, unit, enemies(state, unit))


def comrades(state: State, unit: Figure) -> list[Figure]:
    """The friends that are alongside it."""
    return alongside(state, unit, friends(state, unit))


def alongside(state: State, unit: Figure, among: Sequence[Figure]) -> list[Figure]:
    """Those with no gap between: in its zone, and neither of them fled beyond it."""
    stations, found = state.open_battle.stations, []
    for each in among:
        if each.zone == unit.zone and not (stations[unit.id].lead or stations[each.id].lead):
            found.append(each)
    return found


def within(state: State, unit: Figure, most: int, among: Sequence[Figure]) -> list[Figure]:
    """Those whose gap from it is at most so many zones."""
    if not among:
        return []
    stations, away, found = state.open_battle.stations, zones.distances(state, unit.zone), []
    for each in among:
        if away[each.zone] + stations[unit.id].lead + stations[each.id].lead <= most:
            found.append(each)
    return found


def in_reach(state: State, unit: Figure, among: Sequence[Figure]) -> list[Figure]:
    return within(state, unit, reach(state, unit), among)


def gap(state: State, one: Figure, other: Figure) -> int:
    stations = state.open_battle.stations
    return zones.distance(state, one.zone, other.zone) + stations[one.id].lead + stations[other.id].lead


def reach(state: State, unit: Figure) -> int:
    return 0 if state.open_battle.is_wide else parts.reach(unit)


def is_in_scale(one: Figure, other: Figure) -> bool:
    return abs(one.scale - other.scale) <= FIGURES.scale_reach


def barrier(state: State, zone: str) -> int:
    return state.open_battle.barriers.get(zone, 0)


def is_fleeing(state: State, unit: Figure) -> bool:
    battle = state.open_battle
    return 0 < battle.stations[unit.id].flees <= battle.exchange


def defends_with(unit: Figure) -> str:
    return unit.as_craft.helm or (MELEE if MELEE in unit.skills else SYSTEMS)


def can_enter(state: State, unit: Figure, zone: str) -> bool:
    return can_stand(unit.as_craft.build, state.open_battle.ground.get(zone, "shore"))


def routes(state: State, unit: Figure) -> Mapping[str, terrain.Route]:
    return terrain.of(state).routes(unit)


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
    for each in state.open_battle.stations.values():
        if each.holds == unit.id:
            each.holds = ""
        if each.troops and each.troops.target == unit.id:
            each.troops = None


def keep_secrets(play: Play[State]) -> None:
    """What happens next may hang on where an undetected foe is, so the move cannot be taken back."""
    for who, own in play.state.open_battle.stations.items():
        if own.is_hidden and (unit := find(play.state, who)) and not unit.is_hero:
            play.reveal()


def report(play: Play[State], unit: Figure, does: str, *, rule: str) -> None:
    """What an undetected foe does is for the Story Teller alone."""
    if play.is_heard:
        is_secret = station(play.state, unit).is_hidden and not unit.is_hero
        play.say(f"{unit.label} {does}", rule=rule, to=[REFEREE] if is_secret else None)
