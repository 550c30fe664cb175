"""A construct's weapons, and the roll that each would make at a target. Nothing here changes a figure."""

from collections.abc import Sequence

from msgspec import Struct

from longtable.games.anglerre.content.battles.figures import WARFARE
from longtable.games.anglerre.content.constructs.figures import EXOTIC, MELEE, RANGED, TROOPS
from longtable.games.anglerre.content.constructs.shapes import Does
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.rules.battles import damage, field, personnel
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State, Strike
from longtable.games.anglerre.state.craft import Component

TRENCHES_LEFT = "trenches"
ARMS = (MELEE, RANGED, EXOTIC)


class Weapon(Struct, frozen=True):
    id: str
    part: Component
    more: int = 0
    """What others of its kind add to the damage."""
    squad: int | None = None
    """The rating of a squad, which is not its component's."""

    @property
    def label(self) -> str:
        return self.id

    @property
    def skill(self) -> str:
        return self.part.fitting.name


class Shot(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One declared attack."""

    who: str
    weapon: str
    target: str
    track: Track = "Physical"
    aim: str = ""
    pierces: bool = False
    at_troops: bool = False
    is_reactive: bool = False


def kinds(unit: Figure) -> dict[str, list[Component]]:
    """Its weapons of each kind, the best first."""
    found: dict[str, list[Component]] = {}
    for part in parts.working(unit, *ARMS):
        found.setdefault(part.choice or part.skill, []).append(part)
    return found


def squads(state: State, unit: Figure) -> list[int]:
    """Those that are out, and have not been thrown back."""
    if not (troops := field.station(state, unit).troops):
        return []
    every = parts.squads(unit)
    return every[: max(len(every) - troops.stopped, 0)]


def boarders(state: State, unit: Figure) -> list[int]:
    """Those that have reached an enemy."""
    troops = field.station(state, unit).troops
    return squads(state, unit) if troops and troops.stage == "aboard" else []


def combined(state: State, unit: Figure) -> list[Weapon]:
    found = []
    for name, alike in kinds(unit).items():
        more = 0
        for each in alike[1:]:
            more += max(parts.effective(unit, each), 0)
        found.append(Weapon(name, alike[0], more))
    for n, rating in enumerate(boarders(state, unit), 1):
        found.append(Weapon(f"Squad {n}", parts.working(unit, TROOPS)[0], squad=rating if n > 1 else None))
    return found


def split(unit: Figure) -> list[Weapon]:
    """Each of those that Split Attack lets it aim apart."""
    return [
        Weapon(f"{name} no. {n}", part)
        for name, alike in (kinds(unit).items() if parts.perk(unit, "splits") else ())
        if len(alike) > 1 and parts.perk(unit, "splits", alike[0].skill)
        for n, part in enumerate(alike, 1)
    ]


def has_several(state: State, unit: Figure) -> bool:
    return len(combined(state, unit)) > 1 or bool(split(unit))


def named(state: State, unit: Figure, name: str) -> Weapon | None:
    for each in combined(state, unit):
        if each.id == name:
            return each
    return next((each for each in split(unit) if each.id == name), None)


def has_boarded(state: State, unit: Figure, target: Figure) -> bool:
    troops = field.station(state, unit).troops
    return troops is not None and (troops.stage, troops.target) == ("aboard", target.id)


def reached(state: State, unit: Figure, skill: str, among: Sequence[Figure]) -> list[Figure]:
    """Those of some enemies that its weapons of one skill reach."""
    if skill == TROOPS:
        return [each for each in among if has_boarded(state, unit, each)]
    near = field.alongside(state, unit, among) if skill == MELEE else field.in_reach(state, unit, among)
    if near and skill == MELEE and unit.as_craft.is_a_vessel:
        near = [each for each in near if has_boarded(state, unit, each) or has_boarded(state, each, unit)]
    found = []
    for each in near:
        if field.is_in_scale(unit, each):
            found.append(each)
    return found


def reaches(state: State, unit: Figure, weapon: Weapon, target: Figure) -> bool:
    return bool(reached(state, unit, weapon.skill, [target]))


def bearing(state: State, unit: Figure, target: Figure) -> list[Weapon]:
    """One that flees makes no attacks."""
    found = []
    for each in () if field.is_fleeing(state, unit) else combined(state, unit):
        if reached(state, unit, each.skill, (target,)):
            found.append(each)
    return found


def bears_on_any(state: State, unit: Figure, targets: Sequence[Figure]) -> bool:
    if not targets or field.is_fleeing(state, unit):
        return False
    for skill in ARMS:
        if skill in unit.skills and reached(state, unit, skill, targets):
            return True
    return bool(boarders(state, unit) and reached(state, unit, TROOPS, targets))


def can_pierce(state: State, unit: Figure, weapon: Weapon, target: Figure) -> bool:
    stops = -sum(part.amount for part in damage.armour(state, target, "Physical"))
    return bool(parts.perk(unit, "aims at armour", weapon.skill)) and 0 < stops < parts.effective(
        unit, weapon.part
    )


def is_mounted(unit: Figure) -> bool:
    return parts.perk(unit, "mounted") is not None


def is_entrenched(state: State, unit: Figure) -> bool:
    return parts.perk(unit, "trenches") is not None and TRENCHES_LEFT not in field.station(state, unit).used


def cover(state: State, *places: str) -> list[Part]:
    """A barrier hinders an attack that is made from its zone, or into it."""
    barriers, found = state.open_battle.barriers, []
    for zone in dict.fromkeys(places):
        if value := barriers.get(zone):
            found.append(Part(state.zone(zone).label, -value, "environment"))
    return found


def stance(state: State, unit: Figure) -> list[Part]:
    """What bears on all its physical attacks in this exchange."""
    own, found = field.station(state, unit), []
    if own.doings.ambushes or own.is_hidden:
        found.append(Part("Ambush", WARFARE.ambush))
    if own.doings.full_defence:
        found.append(Part("Full defence", WARFARE.full_defence))
    return found


def _bonus(label: str, unit: Figure, does: Does) -> list[Part]:
    return [Part(label, amount)] if (amount := parts.amount(unit, does)) else []


def _edges(state: State, unit: Figure, skill: str, target: Figure) -> list[Part]:
    own, edges = field.station(state, unit), []
    mine, theirs = own.doings.position, field.doings(state, target).position
    if own.holds == target.id and skill in (MELEE, RANGED):
        edges.append(Part("Grappled", WARFARE.grappled))
    if mine is not None and theirs is not None and mine != theirs:
        edges.append(Part("Position", WARFARE.position if mine > theirs else -WARFARE.position))
    if skill == MELEE and (charge := _bonus("Mounted", unit, "mounted")) and not is_mounted(target):
        edges += charge
    if own.doings.moved >= WARFARE.hit_and_run:
        edges += _bonus("Hit and Run", unit, "hit and run")
    if skill != TROOPS:
        return edges + cover(state, unit.zone, target.zone)
    if unit.as_craft.is_a_vessel:
        edges += _bonus("Boarding Ramp", unit, "boarding")
        edges += _bonus("Lashed Vessels", unit, "lashes") * (own.holds == target.id)
    return edges + cover(state, target.zone)


def defending(state: State, unit: Figure, *, is_reactive: bool = False) -> Side:
    return personnel.rolling(state, unit, field.defends_with(unit), ["defend"], is_reactive=is_reactive)


def _defences(state: State, unit: Figure, attacker: Figure | None, skill: str) -> list[Part]:
    helps, is_boarded = [], skill == TROOPS and attacker is not None and attacker.as_craft.is_a_vessel
    if skill in (MELEE, TROOPS) and not is_boarded:
        helps += _bonus("Moat", unit, "moat")
    if is_entrenched(state, unit):
        helps += _bonus("Trenches", unit, "trenches")
    if is_boarded:
        helps += _bonus("Forecastle", unit, "forecastle")
    if skill == TROOPS and field.station(state, unit).repels:
        helps.append(Part("Stood by to repel", WARFARE.repel))
    if skill == MELEE and attacker and not is_mounted(attacker):
        helps += _bonus("Mounted", unit, "mounted")
    return helps


def defence(state: State, unit: Figure, attacker: Figure | None, skill: str = "") -> Side:
    """Its roll for the exchange, or a forecast of that, with what helps against this attack."""
    rolled, given = field.doings(state, unit).defence, _defences(state, unit, attacker, skill)
    base = Part("Defence", personnel.total(state, defending(state, unit)) if rolled is None else rolled)
    return Side(label=unit.label, who=unit.id, skill="Defence", rolls=rolled is None, base=base, given=given)


def troops_defence(state: State, unit: Figure) -> Side:
    """Of the gig or the squad that is in front."""
    rating = squads(state, unit)[-1] + parts.amount(unit, "assault gigs")
    side = difficulty(rating, label=f"{unit.label}'s troops")
    side.rolls = True
    return side


def _fired(state: State, shot: Shot) -> Weapon:
    weapon = named(state, state.figure(shot.who), shot.weapon)
    assert weapon is not None
    return weapon


def attacking(state: State, shot: Shot, earlier: int = 0, weapon: Weapon | None = None) -> Side:
    unit, target, weapon = state.figure(shot.who), state.figure(shot.target), weapon or _fired(state, shot)
    if weapon.squad is None:
        side = personnel.rolling(state, unit, weapon.part, ["attack"], target, is_reactive=shot.is_reactive)
    else:
        side = personnel.own_side(state, unit, weapon.part, ["attack"], is_reactive=shot.is_reactive)
        side.base = Part(weapon.id, weapon.squad)
    if (support := field.station(state, unit).support) is not None and weapon.skill != TROOPS:
        lent = personnel.own_side(state, unit, weapon.part, ["attack"], is_reactive=shot.is_reactive)
        lent.base = Part("Magical Support", support)
        side = personnel.best(state, [side, lent])
    if not shot.is_reactive:
        personnel.strain(state, unit, side, earlier - (weapon.squad is not None))
    side.given += stance(state, unit) + _edges(state, unit, weapon.skill, target)
    return side


def roll_for(state: State, shot: Shot, earlier: int = 0, weapon: Weapon | None = None) -> Roll:
    """It has yet to be reckoned."""
    unit, target, weapon = state.figure(shot.who), state.figure(shot.target), weapon or _fired(state, shot)
    side = attacking(state, shot, earlier, weapon)
    more = [Part(f"More {weapon.id}", weapon.more)] if weapon.more else []
    if shot.at_troops:
        title = f"{side.label} attacks {target.label}'s troops with {weapon.id}"
        sides = [side, troops_defence(state, target)]
        return Roll(title=title, rule="LOA-422", sides=sides, strike=Strike(track="Physical", damage=more))
    verb, other = "turns on" if shot.is_reactive else "attacks", defence(state, target, unit, weapon.skill)
    return Roll(
        title=f"{side.label} {verb} {other.label} with {weapon.id}",
        rule="LOA-442" if shot.is_reactive else "LOA-425",
        sides=[side, other],
        strike=Strike(
            track=shot.track, damage=more + ([] if shot.pierces else damage.armour(state, target, shot.track))
        ),
        floor=field.doings(state, target).guard,
    )


def expected(state: State, unit: Figure, weapon: Weapon, target: Figure) -> int:
    """The stress that it would deal, over all the throws of the dice."""
    roll = roll_for(state, Shot(who=unit.id, weapon=weapon.id, target=target.id), weapon=weapon)
    return attacks.stress_over_all_throws(state, reckon(state, roll))
