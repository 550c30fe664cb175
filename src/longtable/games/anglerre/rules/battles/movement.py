"""The movement phase: crossing the map, breaking a grapple, and ramming."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from longtable.engine import Field, Form, Play, Preview, Refused, Step, Values, toggle
from longtable.games.anglerre import odds
from longtable.games.anglerre.content.constructs.figures import (
    EXOTIC,
    GRAPPLING,
    HARDENED,
    MELEE,
    RANGED,
    TROOPS,
)
from longtable.games.anglerre.rules.basics import sheet, zones
from longtable.games.anglerre.rules.battles import crews, damage, field, orders, weapons
from longtable.games.anglerre.rules.battles.field import InBattle, Route
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import difficulty, reckon
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State, Strike, Zone
from longtable.kit import count, exactly, pick
from longtable.kit.referee import tell

_BURST = "burst"


class March(Struct, frozen=True, omit_defaults=True):
    who: str
    to: str
    bursts: bool = False
    hurries: bool = False


def grappler(state: State, unit: Figure) -> Figure | None:
    holders = [who for who, own in field.battle(state).stations.items() if own.holds == unit.id]
    return next(filter(None, (field.find(state, who) for who in holders)), None)


def _is_a_chase(state: State, unit: Figure, zone: str) -> bool:
    """Whether movement that is left over there counts, beyond the edge of the map."""
    if field.is_fleeing(state, unit):
        return len(zones.beside(state, state.zone(zone))) < 4
    ahead = [who for who, own in field.battle(state).stations.items() if own.lead]
    return bool(ahead) and any(each.zone == zone and each.id in ahead for each in field.enemies(state, unit))


def ways(state: State, unit: Figure) -> dict[str, Route]:
    if not parts.moves_by(unit):
        return {}
    own, every = field.station(state, unit), field.routes(state, unit)
    found = {
        zone: route
        for zone, route in every.items()
        if (route and not own.lead) or (not route and _is_a_chase(state, unit, zone))
    }
    if own.hit_and_ran:
        now = zones.distance(state, unit.zone, own.hit_and_ran)
        return {
            zone: route for zone, route in found.items() if zones.distance(state, zone, own.hit_and_ran) > now
        } or found
    return found


def _closes(unit: Figure) -> bool:
    """Whether it fights best at close quarters."""
    shoots = max(unit.skills.get(RANGED, 0), unit.skills.get(EXOTIC, 0))
    return max(unit.skills.get(MELEE, 0), unit.skills.get(TROOPS, 0)) > shoots or (
        can_ram(unit) and not shoots
    )


def _stays(state: State, unit: Figure) -> bool:
    battle, enemies = field.battle(state), field.enemies(state, unit)
    if battle.is_mass and unit.id == field.army(state, unit).headquarters and field.friends(state, unit):
        return True
    if field.station(state, unit).lies_in_wait and (battle.exchange == 1 or not enemies):
        return True
    if any(each.zone == unit.zone and not field.gap(state, unit, each) for each in enemies):
        return True
    return not _closes(unit) and (not weapons.kinds(unit) or weapons.bears_on_any(state, unit, enemies))


def goal(state: State, unit: Figure) -> str | None:
    """Where it would usually go: away if it flees, or else just far enough to fight, avoiding a crowd."""
    flees = field.is_fleeing(state, unit)
    if (not flees and _stays(state, unit)) or not (open_to := ways(state, unit)):
        return None
    costs = {zone: route[-1][1] if route else 0 for zone, route in open_to.items()}
    held = {each.zone: zones.distances(state, each.zone) for each in field.enemies(state, unit)}

    def nearest(zone: str) -> int:
        return min([away[zone] for away in held.values()], default=0)

    if flees:
        return max(open_to, key=lambda zone: (nearest(zone), -costs[zone]))
    if not held:
        return max(open_to, key=costs.__getitem__)
    reach = 0 if _closes(unit) else field.reach(state, unit)
    crowds = [each.zone for each in field.friends(state, unit)]
    wanted = [each.zone for each in field.battle(state).goals if each.side == field.party(unit)]
    prizes = [zone.id for zone in state.zones if zone.label in wanted]

    def effort(zone: str) -> tuple[int, bool, int]:
        return max(nearest(zone) - reach, 0), zone not in prizes, costs[zone] + crowds.count(zone) ** 2

    best = min(open_to, key=effort)
    return best if nearest(best) < nearest(unit.zone) or best == unit.zone else None


def _is_whole(unit: Figure) -> bool:
    return not parts.damage_on(unit, parts.working(unit, parts.moves_by(unit))[0])


def _block(state: State, unit: Figure, zone: str) -> int | None:
    bars = [
        each
        for each in field.battle(state).bars
        if each.on == zone and state.figure(each.by).is_hero != unit.is_hero
    ]
    return max((each.strength for each in bars), default=None)


def _bonus(unit: Figure, march: March) -> int:
    return parts.amount(unit, "burst") * march.bursts + march.hurries


def marching(state: State, march: March) -> Roll | None:
    """None if it is sure to get there."""
    unit = state.figure(march.who)
    route = field.routes(state, unit).get(march.to, ())
    blocks = [strength + 1 for zone, _ in route if (strength := _block(state, unit, zone)) is not None]
    if len(route) == 1 and _is_whole(unit) and not (blocks or _is_a_chase(state, unit, march.to)):
        return None
    side = crews.strain(
        state, unit, crews.rolling(state, unit, parts.moves_by(unit), ["acting", "manoeuvre"])
    )
    if field.is_fleeing(state, unit):
        side.given += [Part(each.name, each.perk.amount) for each in parts.perks(unit, "withdraws")]
    cost = (route[-1][1] if route else 1) - _bonus(unit, march)
    sides = [side, difficulty(max(cost, *blocks, cost), label="The way there")]
    return reckon(state, Roll(title=f"{unit.label} moves", rule="LOA-423", sides=sides, is_routine=True))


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
        field.report(play, unit, f"moves to {state.zone(unit.zone).label}.", rule="LOA-423")
    if spare and _is_a_chase(state, unit, unit.zone):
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
        if unit is None or not parts.moves_by(unit):
            return
        roll, own = marching(state, self.march), field.station(state, unit)
        crews.tally(state, unit, parts.moves_by(unit))
        own.used += [weapons.TRENCHES_LEFT] * _leaves_trenches(state, self.march)
        if roll:
            rolls.begin(play, roll, Marched(self.march))
        else:
            _arrive(play, self.march, None)


def _leaves_trenches(state: State, march: March) -> bool:
    unit = state.figure(march.who)
    has_hit = (field.station(state, unit).hit_in or -1) >= field.battle(state).exchange - 1
    return weapons.is_entrenched(state, unit) and not (
        has_hit and zones.distance(state, unit.zone, march.to) == 1
    )


class Marched(rolls.Outcome):
    march: March

    def settle(self, play: Play[State], roll: Roll) -> None:
        _arrive(play, self.march, roll.actor.total)


def handling(state: State, unit: Figure, foe: Figure, side: Side) -> Side:
    """Oars help in any manoeuvre of one ship against another."""
    if parts.craft(foe).build == "ship":
        side.given += [Part(each.name, each.perk.amount) for each in parts.perks(unit, "oars")]
    return side


def evading(state: State, unit: Figure, foe: Figure) -> Side:
    return handling(state, unit, foe, crews.own_side(state, unit, field.defends_with(unit), ["defend"]))


def _breaking(state: State, unit: Figure, holder: Figure) -> Roll:
    sides = [
        handling(
            state,
            unit,
            holder,
            crews.rolling(state, unit, parts.moves_by(unit), ["acting", "manoeuvre"], holder),
        ),
        crews.own_side(state, holder, GRAPPLING, ["acting"]),
    ]
    return reckon(
        state, Roll(title=f"{unit.label} tries to break from {holder.label}", rule="LOA-400", sides=sides)
    )


class BrokeFree(rolls.Outcome):
    march: March

    def settle(self, play: Play[State], roll: Roll) -> None:
        unit, holder = play.state.figure(self.march.who), play.state.figure(roll.other.who)
        tell(play, unit, "breaks free." if roll.succeeds else "is held fast.", rule="LOA-400")
        if roll.succeeds:
            field.station(play.state, holder).holds = ""
            play.then(Marches(self.march))


def _may_burst(state: State, unit: Figure) -> bool:
    return parts.perk(unit, "burst") is not None and _BURST not in field.station(state, unit).used


class Steering(orders.UnitOrder):
    def able(self, state: State) -> list[Figure]:
        """Those that have somewhere to go come first."""
        every = super().able(state)
        return sorted(every, key=lambda each: not goal(state, each)) if every[1:] else every

    def _zones(self, state: State, able: Sequence[Figure], usual: Figure) -> Field:
        open_to = {zone for unit in able for zone in ways(state, unit)}
        return pick(
            "to",
            "To",
            [each for each in state.zones if each.id in open_to],
            usual=lambda: state.zone(goal(state, usual) or next(iter(ways(state, usual)))),
        )

    def form(self, state: State) -> Form:
        able = self.able(state)
        flees = any(field.is_fleeing(state, each) for each in able)
        fields = [
            pick("unit", "With", able),
            self._zones(state, able, able[0]),
            *[toggle("bursts", "A burst of speed, once a battle", rule="LOA-405")]
            * any(_may_burst(state, each) for each in able),
            *[toggle("hurries", "One more zone, for a Fate point")] * flees,
        ]
        return Form(
            self.title(state, "move"),
            fields,
            rule="LOA-423",
            button="Surprise move" if self.leave == "surprise" else "Move",
        )

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        unit = answer["unit"] and view.figure(answer["unit"].id)
        return [self._zones(view, [unit], unit)] if unit and len(self.units) > 1 else ()

    def sample(self, state: State, rng: Random) -> Values:
        unit = rng.choice(self.able(state))
        return {"unit": unit, "to": state.zone(goal(state, unit) or rng.choice(list(ways(state, unit))))}

    def _march(
        self, state: State, unit: Figure, to: Zone, bursts: bool = False, hurries: bool = False
    ) -> March:
        unit = state.figure(unit.id)
        if (route := ways(state, unit).get(to.id)) is None:
            raise Refused(f"{unit.label} cannot move to {to.label}.", rule="LOA-423")
        is_far = len(route) > parts.amount(unit, "burst") or _is_a_chase(state, unit, to.id)
        if bursts and not (_may_burst(state, unit) and is_far):
            raise Refused("A burst of speed takes the stunt, and a move of 3 zones or more.", rule="LOA-405")
        if hurries and not field.is_fleeing(state, unit):
            raise Refused(f"{unit.label} is not running for it.", rule="LOA-423")
        crews.require(state, unit, hurries, "LOA-423")
        return March(unit.id, to.id, bursts, hurries)

    def preview(self, view: State, unit: Figure, to: Zone, **more: bool) -> Preview:
        march, unit = self._march(view, unit, to, **more), view.figure(unit.id)
        roll, holder = marching(view, march), grappler(view, unit)
        says = "It is sure to get there."
        if roll:
            chance = exactly(odds.chance(roll, 0))
            says = f"{roll.actor.total:+} against {roll.other.total:+}: it gets there {chance} of the time."
        if holder:
            chance = exactly(odds.chance(_breaking(view, unit, holder), 0, 1))
            says = f"It must first break the grapple, as it does {chance} of the time. {says}"
        says += " It leaves its trenches." * _leaves_trenches(view, march)
        is_contested = field.battle(view).is_mass and any(
            each.zone == to.id for each in field.enemies(view, unit)
        )
        return Preview(says + " Both sides there will attack at once." * is_contested, f"Move to {to.label}")

    def declare(self, play: Play[State], unit: Figure, to: Zone, **more: bool) -> None:
        state, march = play.state, self._march(play.state, unit, to, **more)
        orders.spend(play, unit, "movement", self.leave)
        crews.pay(play, unit, march.hurries, "Running for it")
        field.station(state, unit).used += [_BURST] * march.bursts
        if holder := grappler(state, unit):
            rolls.begin(play, _breaking(state, unit, holder), BrokeFree(march))
        else:
            play.then(Marches(march))


# Ramming


def can_ram(unit: Figure) -> bool:
    is_built_for_it = parts.craft(unit).build in ("ship", "flier", "machine") or parts.perk(unit, "ram")
    return bool(is_built_for_it and parts.moves_by(unit))


def rammable(state: State, unit: Figure) -> list[Figure]:
    if (
        not can_ram(unit)
        or field.doings(state, unit).has_rammed
        or field.is_fleeing(state, unit)
        or grappler(state, unit)
    ):
        return []
    return [
        each
        for each in orders.targets(state, unit)
        if each.zone == unit.zone and not field.gap(state, unit, each) and field.is_in_scale(unit, each)
    ]


def _hull(state: State, unit: Figure) -> list[Part]:
    hardened = max(unit.skills.get(HARDENED, 0), 0)
    return [*[Part(HARDENED, -hardened)] * bool(hardened), *damage.armour(state, unit, "Physical")]


def recoil(state: State, unit: Figure, target: Figure) -> int:
    return max(target.scale + sum(part.amount for part in _hull(state, unit)), 0)


def _is_oared(unit: Figure) -> bool:
    return parts.perk(unit, "oars") is not None


def ramming(state: State, unit: Figure, target: Figure) -> Roll:
    own = field.station(state, unit)
    side = crews.rolling(state, unit, parts.moves_by(unit), ["attack", "manoeuvre"], target)
    handling(state, unit, target, crews.strain(state, unit, side))
    perks = [*parts.perks(unit, "ram"), *(parts.perks(unit, "oar swipe") if _is_oared(target) else ())]
    side.given += [Part(each.name, each.perk.amount) for each in perks]
    if (own.holds, own.held_since) == (target.id, field.battle(state).exchange):
        side.given.append(Part(GRAPPLING, unit.skills.get(GRAPPLING, 0)))
    side.given += weapons.stance(state, unit)
    prow = [Part(each.name, unit.skills[HARDENED]) for each in parts.perks(unit, "prow")]
    roll = Roll(
        title=f"{unit.label} rams {target.label}",
        rule="LOA-424",
        sides=[side, evading(state, target, unit)],
        strike=Strike(track="Physical", damage=[Part("Its scale", unit.scale), *prow, *_hull(state, target)]),
        floor=field.doings(state, target).guard,
    )
    return reckon(state, roll)


def should_ram(state: State, unit: Figure) -> bool:
    """Whether it stands to deal half as much again as it takes, and has no boarders at work."""
    target = rammable(state, unit)[0]
    taken = recoil(state, unit, target)
    can_bear = taken < sheet.boxes_left(unit, "Physical") or sheet.room(state, unit) > 1
    if field.station(state, unit).troops or not can_bear:
        return False
    roll = ramming(state, unit, target)
    chance = odds.chance(roll, 0, 1)
    return 2 * chance >= 1 and 2 * attacks.expected_stress(state, roll) > 3 * chance * taken


class Ramming(orders.UnitOrder):
    def form(self, state: State) -> Form:
        able = self.able(state)
        targets = {each.id: each for unit in able for each in rammable(state, unit)}
        fields = [
            self.pick_unit(state),
            pick("target", "Ram", list(targets.values())),
            *[toggle("shears", "Shear their oars, for a Fate point", rule="LOA-405")]
            * any(parts.perk(each, "shears") for each in able),
        ]
        return Form(self.title(state, "ram"), fields, rule="LOA-424", button="Ram")

    def _check(self, state: State, unit: Figure, target: Figure, shears: bool) -> None:
        if target not in rammable(state, unit):
            raise Refused(f"{target.label} is not in {unit.label}'s zone.", rule="LOA-424")
        if shears and not (parts.perk(unit, "shears") and _is_oared(target)):
            raise Refused("That takes shearing blades, and a target with oars.", rule="LOA-405")
        crews.require(state, unit, shears, "LOA-405")

    def preview(self, view: State, unit: Figure, target: Figure, shears: bool = False) -> Preview:
        unit, target = view.figure(unit.id), view.figure(target.id)
        self._check(view, unit, target, shears)
        says = attacks.forecast(view, ramming(view, unit, target))
        return Preview(
            f"{says} If you hit, you take {recoil(view, unit, target)} stress too.", f"Ram {target.label}"
        )

    def declare(self, play: Play[State], unit: Figure, target: Figure, shears: bool) -> Step[State]:
        self._check(play.state, unit, target, shears)
        orders.spend(play, unit, "movement", self.leave)
        orders.target(play, unit, target)
        field.doings(play.state, unit).has_rammed = True
        return Rams(unit.id, target.id, shears)


class Rams(InBattle):
    who: str
    target: str
    shears: bool

    def run(self, play: Play[State]) -> None:
        state = play.state
        unit, target = field.find(state, self.who), field.find(state, self.target)
        if unit and target and parts.moves_by(unit) and not field.gap(state, unit, target):
            roll = ramming(state, unit, target)
            crews.tally(state, unit, parts.moves_by(unit))
            rolls.begin(play, roll, Rammed(self.who, self.shears))


class Rammed(rolls.Outcome):
    who: str
    shears: bool

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            unit, target = play.state.figure(self.who), play.state.figure(roll.other.who)
            blow = damage.of_roll(play, roll)
            damage.deal(play, blow)
            if self.shears and crews.can_pay(play.state, unit, 1):
                crews.pay(play, unit, 1, "Shearing their oars")
                sheared = damage.Blow(who=target.id, stress=0, by=blow.by, aim=parts.moves_by(target))
                play.then(damage.Cripples(sheared, "Minor", "Oars Sheared Off"))
            damage.deal(play, damage.Blow(who=unit.id, stress=recoil(play.state, unit, target), by=target.id))


# Without a map


class Jockeys(InBattle):
    who: str

    def run(self, play: Play[State]) -> None:
        if unit := field.find(play.state, self.who):
            side = crews.rolling(play.state, unit, field.defends_with(unit), ["acting"])
            roll = Roll(title=f"{unit.label} works for position", rule="LOA-416", sides=[side, difficulty(0)])
            roll.sets, roll.is_routine = "its position", True
            rolls.begin(play, roll, Jockeyed(self.who))


class Jockeyed(rolls.Outcome):
    who: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        field.doings(play.state, play.state.figure(self.who)).position = roll.actor.total
