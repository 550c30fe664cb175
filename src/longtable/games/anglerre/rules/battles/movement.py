"""The movement phase: crossing the map, and breaking a grapple."""

from collections.abc import Sequence

from msgspec import Struct

from longtable.engine import Play
from longtable.games.anglerre.content.constructs.figures import (
    GRAPPLING,
)
from longtable.games.anglerre.rules.basics import zones
from longtable.games.anglerre.rules.battles import field, personnel, terrain, weapons
from longtable.games.anglerre.rules.battles.field import InBattle
from longtable.games.anglerre.rules.battles.terrain import Route
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Figure, Roll, Side, State
from longtable.kit import count
from longtable.kit.referee import tell


class March(Struct, frozen=True, omit_defaults=True):
    who: str
    to: str
    bursts: bool = False
    hurries: bool = False


def grappler(state: State, unit: Figure) -> Figure | None:
    for who, own in state.open_battle.stations.items():
        if own.holds == unit.id and (holder := field.find(state, who)):
            return holder
    return None


def is_a_chase(state: State, unit: Figure, zone: str) -> bool:
    """Whether movement that is left over there counts, beyond the edge of the map."""
    if field.is_fleeing(state, unit):
        return len(zones.beside(state, state.zone(zone))) < 4
    for who, own in state.open_battle.stations.items():
        quarry = field.find(state, who) if own.lead and not own.is_hidden else None
        if quarry and quarry.zone == zone and quarry.is_hero != unit.is_hero:
            return True
    return False


def ways(state: State, unit: Figure) -> dict[str, Route]:
    """Where it may go. That includes its own zone only in a chase, and no other once it is off the map."""
    if not unit.as_craft.helm:
        return {}
    own, every = field.station(state, unit), field.routes(state, unit)
    here = next(iter(every))
    found = {here: every[here]} if own.lead else dict(every)
    if not is_a_chase(state, unit, here):
        del found[here]
    if own.hit_and_ran:
        now = zones.distance(state, unit.zone, own.hit_and_ran)
        return {
            zone: route for zone, route in found.items() if zones.distance(state, zone, own.hit_and_ran) > now
        } or found
    return found


def movers(state: State, units: Sequence[Figure]) -> list[Figure]:
    """Those that have any way to go."""
    if not units:
        return []
    stations, ground, found = state.open_battle.stations, terrain.of(state), []
    for each in units:
        is_loose = each.as_craft.helm and not stations[each.id].lead and len(ground.routes(each)) > 1
        if is_loose or ways(state, each):
            found.append(each)
    return found


def _is_whole(unit: Figure) -> bool:
    helm = parts.best(unit, unit.as_craft.helm) if parts.damage(unit) else None
    return not (helm and parts.damage_on(unit, helm))


def _block(state: State, unit: Figure, zone: str) -> int | None:
    strongest = None
    for each in state.open_battle.bars:
        if each.on == zone and state.figure(each.by).is_hero != unit.is_hero:
            strongest = each.strength if strongest is None else max(strongest, each.strength)
    return strongest


def _bonus(unit: Figure, march: March) -> int:
    return (parts.amount(unit, "burst") if march.bursts else 0) + march.hurries


def marching(state: State, march: March) -> Roll | None:
    """It has yet to be reckoned. None if it is sure to get there."""
    unit = state.figure(march.who)
    route = field.routes(state, unit).get(march.to, ())
    blocks = [strength + 1 for zone, _ in route if (strength := _block(state, unit, zone)) is not None]
    if len(route) == 1 and _is_whole(unit) and not (blocks or is_a_chase(state, unit, march.to)):
        return None
    side = personnel.strain(
        state, unit, personnel.rolling(state, unit, unit.as_craft.helm, ["acting", "manoeuvre"])
    )
    if field.is_fleeing(state, unit):
        side.given += parts.bonuses(unit, "withdraws")
    cost = (route[-1][1] if route else 1) - _bonus(unit, march)
    sides = [side, difficulty(max([cost, *blocks]), label="The way there")]
    return Roll(title=f"{unit.label} moves", rule="LOA-423", sides=sides, is_routine=True)


def _arrive(play: Play[State], march: March, effort: int | None) -> None:
    state, unit = play.state, play.state.figure(march.who)
    own, route, bonus = (
        field.station(state, unit),
        field.routes(state, unit).get(march.to, ()),
        _bonus(unit, march),
    )
    points = (route[-1][1] if route else 0) if effort is None else max(effort, _is_whole(unit)) + bonus
    steps = 0
    for zone, cost in route:
        strength = _block(state, unit, zone)
        if (strength is not None and (effort or 0) <= strength) or (
            cost > points and (steps or not _is_whole(unit))
        ):
            break
        steps += 1
    spare = max(points - (route[-1][1] if route else 0), 0) if steps == len(route) else 0
    own.doings.moved, own.hit_and_ran = own.doings.moved + steps, ""
    if steps:
        shift(play, unit, route[steps - 1][0])
        goes = "moves to" if steps == len(route) else "gets only as far as"
        field.report(play, unit, f"{goes} {state.zone(unit.zone).label}.", rule="LOA-423")
    if spare and is_a_chase(state, unit, unit.zone):
        _give_chase(play, unit, spare)
    elif not steps:
        field.report(play, unit, "makes no headway.", rule="LOA-423")


def _give_chase(play: Play[State], unit: Figure, spare: int) -> None:
    state = play.state
    if field.is_fleeing(state, unit):
        field.let_go(state, unit)
        field.station(state, unit).lead += spare
        field.report(play, unit, f"runs {count(spare, 'zone')} further, off the map.", rule="LOA-H62")
    for each in () if field.is_fleeing(state, unit) else field.enemies(state, unit):
        if each.zone == unit.zone and (gained := min(spare, field.station(state, each).lead)):
            field.station(state, each).lead -= gained
            field.report(play, unit, f"gains {count(gained, 'zone')} on {each.label}.", rule="LOA-H62")


def shift(play: Play[State], unit: Figure, zone: str) -> None:
    """It is somewhere else, by its own will or not."""
    field.let_go(play.state, unit)
    field.put(play.state, unit, zone)
    field.station(play.state, unit).repels = False


class Marches(InBattle):
    march: March

    def run(self, play: Play[State]) -> None:
        state, unit = play.state, field.find(play.state, self.march.who)
        if unit is None or not unit.as_craft.helm:
            return
        roll, own = marching(state, self.march), field.station(state, unit)
        personnel.tally(state, unit, unit.as_craft.helm)
        own.used += [weapons.TRENCHES_LEFT] * leaves_trenches(state, self.march)
        if roll:
            rolls.begin(play, roll, Marched(self.march))
        else:
            _arrive(play, self.march, None)


def leaves_trenches(state: State, march: March) -> bool:
    unit = state.figure(march.who)
    if not weapons.is_entrenched(state, unit):
        return False
    has_hit = (field.station(state, unit).hit_in or -1) >= state.open_battle.exchange - 1
    return not (has_hit and zones.distance(state, unit.zone, march.to) == 1)


class Marched(rolls.Outcome):
    march: March

    def settle(self, play: Play[State], roll: Roll) -> None:
        _arrive(play, self.march, roll.actor.total)


def handling(state: State, unit: Figure, foe: Figure, side: Side) -> Side:
    """Oars help in any manoeuvre of one ship against another."""
    if foe.as_craft.build == "ship":
        side.given += parts.bonuses(unit, "oars")
    return side


def evading(state: State, unit: Figure, foe: Figure) -> Side:
    return handling(state, unit, foe, personnel.own_side(state, unit, field.defends_with(unit), ["defend"]))


def breaking(state: State, unit: Figure, holder: Figure) -> Roll:
    sides = [
        handling(
            state,
            unit,
            holder,
            personnel.rolling(state, unit, unit.as_craft.helm, ["acting", "manoeuvre"], holder),
        ),
        personnel.own_side(state, holder, GRAPPLING, ["acting"]),
    ]
    return reckon(
        state,
        Roll(
            title=f"{unit.label} tries to break from {holder.label}",
            rule="LOA-400",
            sides=sides,
            is_pass_or_fail=True,
        ),
    )


class BrokeFree(rolls.Outcome):
    march: March

    def settle(self, play: Play[State], roll: Roll) -> None:
        unit, holder = play.state.figure(self.march.who), play.state.figure(roll.other.who)
        tell(play, unit, "breaks free." if roll.succeeds else "is held fast.", rule="LOA-400")
        if roll.succeeds:
            field.station(play.state, holder).holds = ""
            play.then(Marches(self.march))
