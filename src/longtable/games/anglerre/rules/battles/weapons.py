"""A construct's weapons, and the roll that each would make at a target. Nothing here changes a figure."""

from fractions import Fraction

from msgspec import Struct

from longtable.games.anglerre.content.battles.figures import WARFARE
from longtable.games.anglerre.content.constructs.figures import EXOTIC, MELEE, RANGED, TROOPS
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.rules.battles import damage, field, personnel
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.rolling.reckoning import difficulty, reckon
from longtable.games.anglerre.state import Figure, Part, Roll, Side, State, Strike
from longtable.games.anglerre.state.craft import Component

TRENCHES_LEFT = "trenches"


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
        return self.part.skill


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
    arms = [each for each in parts.craft(unit).components if each.fitting.name in (MELEE, RANGED, EXOTIC)]
    for part in parts.working_of(unit, arms):
        found.setdefault(part.choice or part.skill, []).append(part)
    return found


def squads(state: State, unit: Figure) -> list[int]:
    """Those that are out, and have not been thrown back."""
    troops, every = field.station(state, unit).troops, parts.squads(unit)
    return every[: max(len(every) - troops.stopped, 0)] if troops else []


def combined(state: State, unit: Figure) -> list[Weapon]:
    found = [
        Weapon(name, best, sum(max(parts.effective(unit, each), 0) for each in rest) if rest else 0)
        for name, (best, *rest) in kinds(unit).items()
    ]
    troops = field.station(state, unit).troops
    for n, rating in enumerate(squads(state, unit) if troops and troops.stage == "aboard" else (), 1):
        found.append(Weapon(f"Squad {n}", parts.working(unit, TROOPS)[0], squad=rating if n > 1 else None))
    return found


def split(unit: Figure) -> list[Weapon]:
    """Each of those that Split Attack lets it aim apart."""
    return [
        Weapon(f"{name} no. {n}", part)
        for name, alike in kinds(unit).items()
        if len(alike) > 1 and parts.perk(unit, "splits", alike[0].skill)
        for n, part in enumerate(alike, 1)
    ]


def named(state: State, unit: Figure, name: str) -> Weapon | None:
    found = [each for each in combined(state, unit) if each.id == name]
    return found[0] if found else next((each for each in split(unit) if each.id == name), None)


def has_boarded(state: State, unit: Figure, target: Figure) -> bool:
    troops = field.station(state, unit).troops
    return troops is not None and (troops.stage, troops.target) == ("aboard", target.id)


def reaches(state: State, unit: Figure, weapon: Weapon, target: Figure) -> bool:
    if weapon.skill == TROOPS:
        return has_boarded(state, unit, target)
    if not field.is_in_scale(unit, target):
        return False
    if weapon.skill == MELEE:
        if unit.zone != target.zone or field.gap(state, unit, target):
            return False
        return (
            not field.is_a_vessel(unit)
            or has_boarded(state, unit, target)
            or has_boarded(state, target, unit)
        )
    return field.gap(state, unit, target) <= field.reach(state, unit)


def bearing(state: State, unit: Figure, target: Figure) -> list[Weapon]:
    """One that flees makes no attacks."""
    every = () if field.is_fleeing(state, unit) else combined(state, unit)
    return [each for each in every if reaches(state, unit, each, target)]


def bears_on_any(state: State, unit: Figure, targets: list[Figure]) -> bool:
    every = combined(state, unit) if targets and not field.is_fleeing(state, unit) else ()
    return any(reaches(state, unit, each, target) for each in every for target in targets)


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
    return [
        Part(state.zone(zone).label, -value, "environment")
        for zone in dict.fromkeys(places)
        if (value := field.barrier(state, zone))
    ]


def stance(state: State, unit: Figure) -> list[Part]:
    """What bears on all its physical attacks in this exchange."""
    own = field.station(state, unit)
    return [
        *[Part("Ambush", WARFARE.ambush)] * (own.doings.ambushes or own.is_hidden),
        *[Part("Full defence", WARFARE.full_defence)] * own.doings.full_defence,
    ]


def _edges(state: State, unit: Figure, weapon: Weapon, target: Figure) -> list[Part]:
    own, theirs = field.station(state, unit), field.doings(state, target)
    is_boarding = weapon.skill == TROOPS and field.is_a_vessel(unit)
    mine, others = own.doings.position, theirs.position
    lead = 0 if mine is None or others is None else (mine > others) - (mine < others)
    edges = {
        "Grappled": WARFARE.grappled * (own.holds == target.id and weapon.skill in (MELEE, RANGED)),
        "Position": WARFARE.position * lead,
        "Mounted": parts.amount(unit, "mounted") * (weapon.skill == MELEE and not is_mounted(target)),
        "Hit and Run": parts.amount(unit, "hit and run") * (own.doings.moved >= WARFARE.hit_and_run),
        "Boarding Ramp": parts.amount(unit, "boarding") * is_boarding,
        "Lashed Vessels": parts.amount(unit, "lashes") * (is_boarding and own.holds == target.id),
    }
    places = [target.zone] if weapon.skill == TROOPS else [unit.zone, target.zone]
    return [*(Part(label, amount) for label, amount in edges.items() if amount), *cover(state, *places)]


def defending(state: State, unit: Figure, *, is_reactive: bool = False) -> Side:
    return personnel.rolling(state, unit, field.defends_with(unit), ["defend"], is_reactive=is_reactive)


def defence(state: State, unit: Figure, attacker: Figure | None, skill: str = "") -> Side:
    """Its roll for the exchange, or a forecast of that, with what helps against this attack."""
    own, is_boarded = field.station(state, unit), skill == TROOPS and attacker and field.is_a_vessel(attacker)
    rolled = own.doings.defence
    helps = {
        "Moat": parts.amount(unit, "moat") * (skill in (MELEE, TROOPS) and not is_boarded),
        "Trenches": parts.amount(unit, "trenches") * is_entrenched(state, unit),
        "Forecastle": parts.amount(unit, "forecastle") * bool(is_boarded),
        "Stood by to repel": WARFARE.repel * (own.repels and skill == TROOPS),
        "Mounted": parts.amount(unit, "mounted")
        * (skill == MELEE and bool(attacker and not is_mounted(attacker))),
    }
    base = Part("Defence", personnel.total(state, defending(state, unit)) if rolled is None else rolled)
    given = [Part(label, amount) for label, amount in helps.items() if amount]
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
        side = max(side, lent, key=lambda each: personnel.total(state, each))
    if not shot.is_reactive:
        personnel.strain(state, unit, side, earlier - (weapon.squad is not None))
    side.given += [*stance(state, unit), *_edges(state, unit, weapon, target)]
    return side


def roll_for(state: State, shot: Shot, earlier: int = 0) -> Roll:
    unit, target, weapon = state.figure(shot.who), state.figure(shot.target), _fired(state, shot)
    side = attacking(state, shot, earlier, weapon)
    more = [Part(f"More {weapon.id}", weapon.more)] * bool(weapon.more)
    if shot.at_troops:
        title = f"{unit.label} attacks {target.label}'s troops with {weapon.id}"
        sides = [side, troops_defence(state, target)]
        return reckon(
            state,
            Roll(title=title, rule="LOA-422", sides=sides, strike=Strike(track="Physical", damage=more)),
        )
    verb = "turns on" if shot.is_reactive else "attacks"
    roll = Roll(
        title=f"{unit.label} {verb} {target.label} with {weapon.id}",
        rule="LOA-442" if shot.is_reactive else "LOA-425",
        sides=[side, defence(state, target, unit, weapon.skill)],
        strike=Strike(
            track=shot.track, damage=more + ([] if shot.pierces else damage.armour(state, target, shot.track))
        ),
        floor=field.doings(state, target).guard,
    )
    return reckon(state, roll)


def expected(state: State, unit: Figure, weapon: Weapon, target: Figure) -> Fraction:
    return attacks.expected_stress(
        state, roll_for(state, Shot(who=unit.id, weapon=weapon.id, target=target.id))
    )
