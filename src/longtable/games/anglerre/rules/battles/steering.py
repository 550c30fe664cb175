"""Ordering a move, and where a construct would usually go."""

from collections.abc import Sequence
from random import Random

from longtable.engine import Field, Form, Later, Pick, Play, Preview, Refused, Values, any_of, toggle
from longtable.games.anglerre import odds
from longtable.games.anglerre.content.constructs.figures import EXOTIC, MELEE, RANGED, TROOPS
from longtable.games.anglerre.rules.basics import zones
from longtable.games.anglerre.rules.battles import (
    field,
    movement,
    orders,
    personnel,
    ramming,
    terrain,
    weapons,
)
from longtable.games.anglerre.rules.battles.movement import March
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Figure, State, Zone
from longtable.kit import exactly

_BURST = "burst"


def _closes(unit: Figure) -> bool:
    """Whether it fights best at close quarters."""
    rating = unit.skills.get
    shoots = max(rating(RANGED, 0), rating(EXOTIC, 0))
    return rating(MELEE, 0) > shoots or rating(TROOPS, 0) > shoots or (not shoots and ramming.can_ram(unit))


def _stays(state: State, unit: Figure, enemies: Sequence[Figure]) -> bool:
    battle = state.open_battle
    if battle.is_mass and unit.id == field.army(state, unit).headquarters and field.friends(state, unit):
        return True
    if field.station(state, unit).lies_in_wait and (battle.exchange == 1 or not enemies):
        return True
    if field.alongside(state, unit, enemies):
        return True
    return not _closes(unit) and (
        unit.skills.keys().isdisjoint(weapons.ARMS) or weapons.bears_on_any(state, unit, enemies)
    )


def goal(state: State, unit: Figure) -> str | None:
    """Where it would usually go: off the map if it flees, or just far enough to fight, avoiding a crowd."""
    flees, enemies = field.is_fleeing(state, unit), field.enemies(state, unit)
    if (not flees and _stays(state, unit, enemies)) or not (open_to := movement.ways(state, unit)):
        return None
    if flees and unit.zone in open_to:
        return unit.zone
    costs = {zone: route[-1][1] if route else 0 for zone, route in open_to.items()}
    if not enemies:
        return (min if flees else max)(costs, key=costs.__getitem__)
    nearest = terrain.nearest(state, frozenset([each.zone for each in enemies]))
    if flees:
        return max(costs, key=lambda zone: (nearest[zone], -costs[zone]))
    reach = 0 if _closes(unit) else field.reach(state, unit)
    crowds = [each.zone for each in field.friends(state, unit)]
    wanted = [each.zone for each in state.open_battle.goals if each.zone and each.side == field.party(unit)]
    prizes = [zone.id for zone in state.zones if zone.label in wanted] if wanted else []
    efforts = {
        zone: (max(nearest[zone] - reach, 0), zone not in prizes, cost + crowds.count(zone) ** 2)
        for zone, cost in costs.items()
    }
    best = min(efforts, key=efforts.__getitem__)
    return best if best == unit.zone or nearest[best] < nearest.get(unit.zone, zones.OUT_OF_REACH) else None


def _may_burst(state: State, unit: Figure) -> bool:
    return parts.perk(unit, "burst") is not None and _BURST not in field.station(state, unit).used


class Steering(orders.UnitOrder):
    def is_keen(self, state: State, unit: Figure) -> bool:
        return goal(state, unit) is not None

    def _zones(self, state: State, able: Sequence[Figure]) -> Field:
        def open_to() -> list[Zone]:
            found = {zone for unit in able for zone in movement.ways(state, unit)}
            return [each for each in state.zones if each.id in found]

        return Pick(
            "to",
            "To",
            Later(open_to),
            say=lambda each: each.label,
            usual=lambda: state.zone(goal(state, able[0]) or next(iter(movement.ways(state, able[0])))),
        )

    def form_fields(self, state: State) -> Sequence[Field]:
        able, keenest = self.able(state), self.keenest(state)
        fields = [self.pick_unit(keenest), self._zones(state, keenest)]
        if any(_may_burst(state, each) for each in able):
            fields.append(toggle("bursts", "A burst of speed, once a battle", rule="LOA-405"))
        if any(field.is_fleeing(state, each) for each in able):
            fields.append(toggle("hurries", "One more zone, for a Fate point"))
        return fields

    def form(self, state: State) -> Form:
        button = "Surprise move" if self.leave == "surprise" else "Move"
        return Form(self.title(state, "move"), self.form_fields(state), rule="LOA-423", button=button)

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        unit = answer["unit"] and view.figure(answer["unit"].id)
        return [self._zones(view, [unit])] if unit and len(self.units) > 1 else ()

    def sample(self, state: State, rng: Random) -> Values:
        unit = state.figure(any_of(self.units, rng))
        to = goal(state, unit) or any_of(list(movement.ways(state, unit)), rng)
        return {"unit": unit, "to": state.zone(to)}

    def _march(
        self, state: State, unit: Figure, to: Zone, bursts: bool = False, hurries: bool = False
    ) -> March:
        unit = state.figure(unit.id)
        if (route := movement.ways(state, unit).get(to.id)) is None:
            raise Refused(f"{unit.label} cannot move to {to.label}.", rule="LOA-423")
        if bursts and not (
            _may_burst(state, unit)
            and (len(route) > parts.amount(unit, "burst") or movement.is_a_chase(state, unit, to.id))
        ):
            raise Refused("A burst of speed takes the stunt, and a move of 3 zones or more.", rule="LOA-405")
        if hurries and not field.is_fleeing(state, unit):
            raise Refused(f"{unit.label} is not running for it.", rule="LOA-423")
        personnel.require(state, unit, hurries, "LOA-423")
        return March(unit.id, to.id, bursts, hurries)

    def preview(self, view: State, unit: Figure, to: Zone, **more: bool) -> Preview:
        march, unit = self._march(view, unit, to, **more), view.figure(unit.id)
        roll, holder = movement.marching(view, march), movement.grappler(view, unit)
        says = f"{unit.label} is sure to get there."
        if roll:
            chance = exactly(odds.chance(reckon(view, roll), 0))
            says = f"{unit.label} gets there {chance} of the time, and otherwise stops on the way."
            says = (
                f"{unit.label} gains ground off the map {chance} of the time." if to.id == unit.zone else says
            )
        if holder:
            chance = exactly(odds.chance(movement.breaking(view, unit, holder), 0, 1))
            says = f"It must first break the grapple, as it does {chance} of the time. {says}"
        says += " It leaves its trenches." * movement.leaves_trenches(view, march)
        is_contested = view.open_battle.is_mass and any(
            each.zone == to.id for each in field.enemies(view, unit)
        )
        says += " Both sides there will attack at once." * is_contested + self.price(view, unit)
        chase = "Run off the map" if field.is_fleeing(view, unit) else "Give chase"
        return Preview(says, chase if to.id == unit.zone else f"Move to {to.label}")

    def declare(self, play: Play[State], unit: Figure, to: Zone, **more: bool) -> None:
        state, march = play.state, self._march(play.state, unit, to, **more)
        orders.spend(play, unit, "movement", self.leave)
        personnel.pay(play, unit, march.hurries, "Running for it")
        field.station(state, unit).used += [_BURST] * march.bursts
        if holder := movement.grappler(state, unit):
            rolls.begin(play, movement.breaking(state, unit, holder), movement.BrokeFree(march))
        else:
            play.then(movement.Marches(march))
