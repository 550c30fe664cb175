"""The blows of the quick battle. All of it is a house rule (DT-G44)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle

from longtable.engine import Play, SeatId
from longtable.games.divine_tears.content.shapes import Bonus, Category, Profile, Side
from longtable.games.divine_tears.rules import scoring
from longtable.games.divine_tears.rules.advantages import valley_way
from longtable.games.divine_tears.rules.purchases import GEAR
from longtable.games.divine_tears.state import Battle, Fielded, Force, Mark, Spot, State, Unit
from longtable.games.divine_tears.state.company import INCARNATE
from longtable.kit import count, listed

THRALL, THRALL_PROFILE, BLOOD = "Thrall", "Levy", "Blood"
_ATTACK, _STRENGTH = Bonus.ATTACK, Bonus.STRENGTH
_CREATURE, _TITAN = Category.CREATURE, Category.TITAN
_HUGE = (_CREATURE, _TITAN)


Sides = list[tuple[Force, list[Fielded]]]
"""Who is in one zone: each side that has units there, with those units."""
Pairing = tuple[Fielded, Fielded]
"""A unit that strikes, and the unit that is struck."""


def needs(value: int, difficulty: int) -> int:
    """The face that passes a test: 4 between near equals, and one less for each 2 in the tester's favour."""
    face = 4 - (value - difficulty) // 2 if value > difficulty else 4 + (difficulty - value) // 2
    return 1 if face < 1 else 7 if face > 7 else face


def arm(state: State, battle: Battle, force: Force) -> None:
    """Give a side's units what they fight with: house figures, experience, walls and the weather's toll."""
    book, roster = state.book, state.roster(force)
    most = book.weather[battle.weather].most_resilience if battle.weather else 0
    for company in map(state.company, force.fighting):
        shelters = sum(book.purchases[item].shelters for item in company.bought) if company.bought else 0
        for unit in force.units:
            if unit.company == company.id:
                entry = roster[unit.id]
                unit.profile = _profile_for(state, entry)
                if entry.bonuses:
                    unit.bonuses = tuple(entry.bonuses)
                if shelters:
                    unit.cover, shelters = 1, shelters - 1
                if most and entry.category not in _HUGE and GEAR not in company.bought:
                    unit.most_resilience = most


def _profile_for(state: State, unit: Unit) -> str:
    """The house unit of its category that is nearest in AP. War machines and titans fight as creatures."""
    nearest, least = "", 0
    for category in unit.category, _CREATURE:
        for name, each in state.book.profiles.items():
            if each.category is not category:
                continue
            if each.ap == unit.each:
                return name
            if not nearest or abs(each.ap - unit.each) < least:
                nearest, least = name, abs(each.ap - unit.each)
        if nearest:
            break
    return nearest


def profile(state: State, unit: Fielded) -> Profile:
    return state.book.profiles[unit.profile]


def power(state: State, unit: Fielded) -> int:
    """Its wounds left, which is what counts for control."""
    return unit.left * state.book.profiles[unit.profile].wounds - unit.hurt


def present(force: Force, spot: Spot) -> list[Fielded]:
    zone = spot.id
    return [unit for unit in force.units if unit.zone == zone and unit.left]


def by_zone(battle: Battle) -> dict[str, Sides]:
    """For each zone that anyone is in, by its ID."""
    zones: dict[str, Sides] = {}
    for force in battle.standing:
        for unit in force.units:
            if not unit.left:
                continue
            if unit.zone not in zones:
                zones[unit.zone] = [(force, [unit])]
            elif (sides := zones[unit.zone])[-1][0] is force:
                sides[-1][1].append(unit)
            else:
                sides.append((force, [unit]))
    return zones


def controller(state: State, sides: Sides) -> Force | None:
    """The side with the most power there, unless two tie."""
    if len(sides) == 1 and sides[0][1][0].left:  # It has some power, and there is nobody to compare.
        return sides[0][0]
    leader, most = None, 0
    for force, units in sides:
        total = 0
        for unit in units:
            if unit.left:
                total += power(state, unit)
        if total >= most:
            leader, most = force if total > most else None, total
    return leader


def resilience(state: State, unit: Fielded) -> int:
    usual = state.book.profiles[unit.profile].resilience
    return unit.most_resilience if 0 < unit.most_resilience < usual else usual


def defense(state: State, unit: Fielded) -> int:
    return state.book.profiles[unit.profile].defense + unit.cover


def _passes(play: Play[State], dice: int, face: int, by: SeatId | None = None, rerolls: bool = False) -> int:
    """These handfuls are what a quick battle spares its players, so they are never rolled by hand."""
    passed = play.successes(dice, 6, face, by, "a test") if dice else 0
    return passed + _passes(play, dice - passed, face, by) if rerolls else passed


def wound(state: State, unit: Fielded, wounds: int) -> int:
    """Gives the number of fighters lost."""
    lost, unit.hurt = divmod(unit.hurt + wounds, state.book.profiles[unit.profile].wounds)
    if lost >= unit.left:
        lost, unit.hurt = unit.left, 0
    unit.left -= lost
    return lost


def pairings(sides: Sides, force: Force, units: list[Fielded]) -> Iterator[Pairing]:
    """Whom a side's units strike: they take the enemy's in turn."""
    enemies = []
    for rival, theirs in sides:
        if rival is not force:
            enemies += theirs
    return zip(units, cycle(enemies))


def fight(play: Play[State], battle: Battle, spot: Spot, sides: Sides) -> list[Mark]:
    """All strike at once. Gives the commanders killed."""
    state, profiles, blows = play.state, play.state.book.profiles, []
    for force, units in sides:
        for unit, target in pairings(sides, force, units):
            figures, bonuses = profiles[unit.profile], unit.bonuses
            to_hit = needs(figures.attack, defense(state, target))
            if hits := _passes(play, unit.left * figures.dice, to_hit, force.seat, _ATTACK in bonuses):
                to_wound = needs(figures.strength, resilience(state, target))
                if wounds := _passes(play, hits, to_wound, force.seat, _STRENGTH in bonuses):
                    blows.append((force, unit, target, wounds))
    losses, fatal, marks = [], [], []
    for force, unit, target, wounds in blows:
        if lost := wound(state, target, wounds):
            losses.append((target, lost))
            if not target.left:
                fatal.append((force, unit, _force_of(sides, target), target))
    if play.is_heard:
        gone = listed([f"{target.name} ({rival.side})" for _, _, rival, target in fatal])
        eliminated = f" Eliminated: {gone}." if gone else ""
        play.say(f"Fighting at {spot.label}: {_toll(sides, losses)}.{eliminated}", rule="DT-G44")
    for force, unit, rival, target in fatal:
        marks += _eliminate(play, battle, force, unit, rival, target)
    return marks


def _force_of(sides: Sides, unit: Fielded) -> Force:
    for force, _ in sides:
        if unit.company in force.companies:
            return force
    raise LookupError(f"{unit.name} is on no side.")


def _toll(sides: Sides, losses: list[tuple[Fielded, int]]) -> str:
    by_side = Counter[Side]()
    for unit, lost in losses:
        by_side[_force_of(sides, unit).side] += lost
    return (
        listed(f"{side} loses {count(lost, 'fighter')}" for side, lost in by_side.items()) or "nobody falls"
    )


def _eliminate(
    play: Play[State], battle: Battle, by: Force, striker: Fielded, on: Force, target: Fielded
) -> list[Mark]:
    state = play.state
    for force, way in (on, "Light"), (by, "Darkness"):
        if valley_way(state, force.side) == way:
            _revive(play, force, force.alive, "The Valley of Blood", "DT-143")
    if profile(state, target).category is not INCARNATE:
        return []
    target.slain = profile(state, striker).category is INCARNATE
    wanted = scoring.commanders(state.mission(battle.mission), battle, by)
    return [
        Mark(by.side, "kills", f"{battle.id}/{who}") for who in (on.side, target.company) if who in wanted
    ]


def _revive(play: Play[State], force: Force, units: Sequence[Fielded], source: str, rule: str) -> None:
    """Return one fighter to the unit that has lost the most."""
    worst, most = None, 0
    for unit in units:
        if unit.began - unit.left > most:
            worst, most = unit, unit.began - unit.left
    if worst:
        worst.left += 1
        if play.is_heard:
            play.say(f"{source} returns a fighter to {worst.name} ({force.side}).", rule=rule)


def use_crystals(play: Play[State], force: Force) -> None:
    state, company = play.state, play.state.company(force.fighting[0])
    if company.crystals and company.family == BLOOD and not state.rules.neutral_crystals:
        roster = state.roster(force)
        units = [unit for unit in force.units if unit.left and roster[unit.id].category is not _TITAN]
        for _ in range(company.crystals):
            _revive(play, force, units, "A Nexus of Blood", "DT-104")


def _strike(play: Play[State], unit: Fielded, dice: int, strength: int) -> int:
    return wound(play.state, unit, _passes(play, dice, needs(strength, resilience(play.state, unit))))


def _everyone(battle: Battle, spot: Spot) -> Sequence[Fielded]:
    return [unit for force in battle.standing for unit in present(force, spot)]


def suffer_hazard(play: Play[State], battle: Battle, spot: Spot) -> None:
    struck = []
    for unit in _everyone(battle, spot):
        is_safe = _passes(play, 1, play.state.book.figures.hazard_safe_on)
        if not is_safe and _strike(play, unit, 1, spot.objective.hazard):
            struck.append(f"{unit.name} ({unit.company})")
    if struck:
        play.say(f"{spot.label} kills a fighter of {' and one of '.join(struck)}.", rule="DT-150")


def demolish(play: Play[State], battle: Battle, spot: Spot, force: Force) -> bool:
    """Its controller's units strike at an objective, which cannot be missed. Says whether it is destroyed."""
    objective = spot.objective
    for unit in present(force, spot):
        figures = profile(play.state, unit)
        spot.damage += _passes(
            play, unit.left * figures.dice, needs(figures.strength, objective.resilience), force.seat
        )
    if spot.damage < objective.structure:
        play.say(
            f"{spot.label} has {count(objective.structure - spot.damage, 'structure point')} left.",
            rule="DT-G44",
        )
        return False
    if objective.blast:
        lost = sum(_strike(play, unit, unit.left, objective.blast) for unit in _everyone(battle, spot))
        play.say(f"{spot.label} blows up, and kills {count(lost, 'fighter')}.", rule="DT-160")
    return True


def raise_thrall(play: Play[State], battle: Battle, spot: Spot) -> None:
    """It strikes once at the unit that woke it, and is then cut down."""
    force, thrall = battle.force(spot.holder), play.state.book.profiles[THRALL_PROFILE]
    for unit in present(force, spot)[:1]:
        hits = _passes(play, thrall.dice, needs(thrall.attack, defense(play.state, unit)))
        if _strike(play, unit, hits, thrall.strength):
            play.say(f"A Thrall kills a fighter of {unit.name} ({force.side}).", rule="DT-139")
