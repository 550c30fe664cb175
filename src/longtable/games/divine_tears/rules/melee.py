"""The blows of the quick battle. All of it is a house rule (DT-G44)."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from msgspec import Struct

from longtable.engine import Play, SeatId
from longtable.games.divine_tears.content.shapes import Bonus, Category, Profile, Side
from longtable.games.divine_tears.rules import scoring
from longtable.games.divine_tears.rules.forces import valley_way
from longtable.games.divine_tears.rules.purchases import GEAR
from longtable.games.divine_tears.state import Battle, Fielded, Force, Mark, Spot, State, Unit
from longtable.kit import count, listed

THRALL, THRALL_PROFILE, BLOOD = "Thrall", "Levy", "Blood"
_ATTACK, _STRENGTH = Bonus.ATTACK, Bonus.STRENGTH
_HUGE = (Category.CREATURE, Category.TITAN)


class Blow(Struct, frozen=True):
    by: Force
    striker: Fielded
    on: Force
    target: Fielded
    wounds: int


def needs(value: int, difficulty: int) -> int:
    """The face that passes a test: 4 between near equals, and one less for each 2 in the tester's favour."""
    face = 4 - int((value - difficulty) / 2)
    return 1 if face < 1 else 7 if face > 7 else face


def profile_for(state: State, unit: Unit) -> str:
    """The house unit of its category that is nearest in AP. War machines and titans fight as creatures."""
    profiles = state.book.profiles
    alike = [name for name, each in profiles.items() if each.category is unit.category]
    alike = alike or [name for name, each in profiles.items() if each.category is Category.CREATURE]
    return min(alike, key=lambda name: abs(profiles[name].ap - unit.each)) if len(alike) > 1 else alike[0]


def profile(state: State, unit: Fielded) -> Profile:
    return state.book.profiles[unit.profile]


def power(state: State, unit: Fielded) -> int:
    """Its wounds left, which is what counts for control."""
    return unit.left * profile(state, unit).wounds - unit.hurt


def present(force: Force, spot: Spot) -> list[Fielded]:
    zone = spot.id
    return [unit for unit in force.units if unit.zone == zone and unit.left]


def controller(state: State, battle: Battle, spot: Spot) -> Force | None:
    """The side with the most power there, unless two tie."""
    leader, most = None, 0
    for force in battle.standing:
        total = 0
        for unit in force.units:
            if unit.zone == spot.id and unit.left:
                total += power(state, unit)
        if total >= most:
            leader, most = force if total > most else None, total
    return leader


def resilience(state: State, battle: Battle, unit: Fielded) -> int:
    usual = profile(state, unit).resilience
    most = state.book.weather[battle.weather].most_resilience if battle.weather else 0
    if not 0 < most < usual:
        return usual
    is_spared = state.unit(unit.id).category in _HUGE or GEAR in state.company(unit.company).bought
    return usual if is_spared else most


def defense(state: State, force: Force, unit: Fielded) -> int:
    """Walls cover the first units that their company fields."""
    covered = 0
    for item in state.company(unit.company).bought:
        covered += state.book.purchases[item].shelters
    is_covered = (
        covered > 0 and unit in [each for each in force.units if each.company == unit.company][:covered]
    )
    return profile(state, unit).defense + is_covered


def _passes(
    play: Play[State], dice: int, face: int, by: SeatId | None = None, *, rerolls: bool = False
) -> int:
    """These handfuls are what a quick battle spares its players, so they are never rolled by hand."""
    passed = sum(map(face.__le__, play.roll([6] * dice, by=by, why="a test", by_hand=False)))
    return passed + (_passes(play, dice - passed, face, by) if rerolls else 0)


def _wounds(play: Play[State], seat: SeatId, unit: Fielded, defense: int, resilience: int) -> int:
    figures, bonuses = profile(play.state, unit), play.state.unit(unit.id).bonuses
    dice = unit.left * figures.dice
    hits = _passes(play, dice, needs(figures.attack, defense), seat, rerolls=_ATTACK in bonuses)
    return _passes(play, hits, needs(figures.strength, resilience), seat, rerolls=_STRENGTH in bonuses)


def wound(state: State, unit: Fielded, wounds: int) -> int:
    """Gives the number of fighters lost."""
    if not wounds:
        return 0
    lost, hurt = divmod(unit.hurt + wounds, profile(state, unit).wounds)
    lost = min(lost, unit.left)
    unit.left -= lost
    unit.hurt = hurt if unit.left else 0
    return lost


def pairings(battle: Battle, spot: Spot) -> Iterator[tuple[Force, Fielded, Force, Fielded]]:
    """Who strikes whom: each side's units take the enemy's in turn."""
    sides = [(force, present(force, spot)) for force in battle.standing]
    for force, units in sides:
        enemies = [(rival, unit) for rival, theirs in sides if rival is not force for unit in theirs]
        for unit, (rival, target) in zip(units, cycle(enemies), strict=False):
            yield force, unit, rival, target


def fight(play: Play[State], battle: Battle, spot: Spot) -> list[Mark]:
    """All strike at once. Gives the commanders killed."""
    losses: dict[Side, int] = {}
    fatal = []
    for blow in _blows(play, battle, spot):
        lost = wound(play.state, blow.target, blow.wounds)
        losses[blow.on.side] = losses.get(blow.on.side, 0) + lost
        if lost and not blow.target.left:
            fatal.append(blow)
    if losses:
        toll = listed([f"{side} loses {count(lost, 'fighter')}" for side, lost in losses.items()])
        gone = [f"{each.target.name} ({each.on.side})" for each in fatal]
        eliminated = f" Eliminated: {listed(gone)}." if gone else ""
        play.say(f"Fighting at {spot.label}: {toll}.{eliminated}", rule="DT-G44")
    return [mark for blow in fatal for mark in _eliminate(play, battle, blow)]


def _blows(play: Play[State], battle: Battle, spot: Spot) -> list[Blow]:
    state, blows = play.state, []
    for force, unit, rival, target in pairings(battle, spot):
        against = defense(state, rival, target), resilience(state, battle, target)
        blows.append(Blow(force, unit, rival, target, _wounds(play, force.seat, unit, *against)))
    return blows


def _eliminate(play: Play[State], battle: Battle, blow: Blow) -> list[Mark]:
    state = play.state
    for force, way in (blow.on, "Light"), (blow.by, "Darkness"):
        if valley_way(state, force.side) == way:
            revive(play, force, "The Valley of Blood", "DT-143")
    if not state.unit(blow.target.id).is_incarnate:
        return []
    blow.target.slain = state.unit(blow.striker.id).is_incarnate
    wanted = scoring.commanders(state.mission(battle.mission), battle, blow.by)
    killed = [who for who in (blow.on.side, blow.target.company) if who in wanted]
    return [Mark(blow.by.side, "kills", f"{battle.id}/{who}") for who in killed]


def revive(play: Play[State], force: Force, source: str, rule: str) -> None:
    """Return one fighter to the unit still in play that has lost the most."""
    unit = max(force.alive, key=lambda unit: unit.began - unit.left, default=None)
    if unit and unit.left < unit.began:
        unit.left += 1
        play.say(f"{source} returns a fighter to {unit.name} ({force.side}).", rule=rule)


def use_crystals(play: Play[State], force: Force) -> None:
    company = play.state.company(force.fighting[0])
    if company.family == BLOOD and not play.state.rules.neutral_crystals:
        for _ in range(company.crystals):
            revive(play, force, "A Nexus of Blood", "DT-104")


def _strike(play: Play[State], battle: Battle, unit: Fielded, dice: int, strength: int) -> int:
    return wound(play.state, unit, _passes(play, dice, needs(strength, resilience(play.state, battle, unit))))


def _everyone(battle: Battle, spot: Spot) -> Sequence[Fielded]:
    return [unit for force in battle.standing for unit in present(force, spot)]


def suffer_hazard(play: Play[State], battle: Battle, spot: Spot) -> None:
    for unit in _everyone(battle, spot):
        is_safe = _passes(play, 1, play.state.book.figures.hazard_safe_on)
        if not is_safe and _strike(play, battle, unit, 1, spot.objective.hazard):
            play.say(f"{spot.label} kills a fighter of {unit.name}.", rule="DT-150")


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
        lost = sum(
            _strike(play, battle, unit, unit.left, objective.blast) for unit in _everyone(battle, spot)
        )
        play.say(f"{spot.label} blows up, and kills {count(lost, 'fighter')}.", rule="DT-160")
    return True


def raise_thrall(play: Play[State], battle: Battle, spot: Spot) -> None:
    """It strikes once at the unit that woke it, and is then cut down."""
    force, thrall = battle.force(spot.holder), play.state.book.profiles[THRALL_PROFILE]
    for unit in present(force, spot)[:1]:
        hits = _passes(play, thrall.dice, needs(thrall.attack, defense(play.state, force, unit)))
        if _strike(play, battle, unit, hits, thrall.strength):
            play.say(f"A Thrall kills a fighter of {unit.name} ({force.side}).", rule="DT-139")
