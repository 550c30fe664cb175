"""What a hit deals, and the ways in which it can be taken."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from msgspec import Struct, structs

from longtable.engine import Refused
from longtable.games.anglerre.content import GRADES
from longtable.games.anglerre.content.effects import Procedure, Track
from longtable.games.anglerre.rules.basics import sheet, stunts
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.rules.creatures import toughness
from longtable.games.anglerre.rules.rolling.bearing import in_force_for
from longtable.games.anglerre.rules.rolling.stress import IGNORES_ALL, weaknesses_tagged
from longtable.games.anglerre.state import Figure, Roll, State
from longtable.kit import an, count

COMPANION_HIT = "companion takes it"
COMPANION_LOST = "companion is lost"
ALONE: tuple[Procedure | str, ...] = (
    "ducks",
    "shrugs",
    "converts",
    COMPANION_HIT,
    COMPANION_LOST,
    toughness.IGNORES,
)
_SOFTENERS: tuple[Procedure, ...] = ("ducks", "shrugs", "converts", "delays")


class Hit(Struct, frozen=True, kw_only=True, omit_defaults=True):
    who: str
    stress: int
    track: Track = "Physical"
    by: str = ""
    forced: int = 0
    """Consequences that it deals whatever the stress."""
    pierces: bool = False
    """Armour can take no consequence for it."""
    brings_a_second: bool = False
    may_worsen: bool = False
    may_concede: bool = False
    is_poison: bool = False
    soaked_by: str = ""
    is_hazard: bool = False
    """It is the fire, cold or acid of a zone."""
    finds_a_weakness: bool = False
    finds_the_spot: bool = False
    spared: int = 0
    """What a guard from earlier in the exchange has taken off it."""
    pooled: int = 0
    """What a spell's pool of armour takes."""


def hit_of(state: State, roll: Roll, *, spent: int = 0, forced: int = 0) -> Hit:
    """What a successful attack deals, less the shifts that were `spent` on something else."""
    strike, (actor, other) = roll.strike, roll.sides
    assert strike is not None
    attacker, stress = state.find(actor.who), max(roll.stress - spent, 0)
    modes: list[str | None] = [strike.forces]
    for trait in in_force_for(attacker, roll, actor, "force") if attacker else ():
        modes.append(trait.effect.mode)
    forced += modes.count("instead") + modes.count("always") + modes.count("besides") * bool(stress)
    weaknesses = weaknesses_tagged(state, roll)
    hit = Hit(
        who=other.who,
        by=actor.who,
        stress=0 if "instead" in modes else stress,
        track=strike.track,
        forced=forced + bool(weaknesses and tags_a_major_weakness(state, roll)),
        pierces=strike.track != "Physical" or strike.ignores >= IGNORES_ALL or strike.special == "stun",
        brings_a_second="second" in modes,
        may_worsen=attacker is not None and attacker.kind_of(actor.using) == "Fists",
        finds_a_weakness=strike.is_exposed or bool(weaknesses),
        finds_the_spot="weak spot" in weaknesses,
        may_concede=True,
    )
    return softened(state, hit)


def tags_a_major_weakness(state: State, roll: Roll) -> bool:
    """Only a block keeps it off."""
    if "major weakness" not in weaknesses_tagged(state, roll):
        return False
    effort = roll.actor.total
    return effort >= (roll.floor or effort) and effort > roll.left.get("block", effort - 1)


def softened(state: State, hit: Hit) -> Hit:
    figure = state.figure(hit.who)
    if figure.is_infinitesimal:
        return structs.replace(hit, stress=0, forced=hit.forced + bool(hit.stress), finds_the_spot=False)
    is_at_home = hit.is_hazard and figure.tier == "minions" and stunts.knack(figure, "at home")
    is_proof = hit.is_hazard and (figure.is_made("fireproof") or figure.is_made("intangible"))
    if is_at_home or is_proof or figure.is_made("gone") or not sheet.boxes(figure, hit.track):
        return structs.replace(hit, stress=0)
    pool = sum(each.pool for each in figure.charms) if figure.charms and hit.track == "Physical" else 0
    if pooled := pool and min(pool, hit.stress):
        hit = structs.replace(hit, stress=hit.stress - pooled, pooled=pooled)
    if hit.by and not hit.finds_a_weakness and (spared := toughness.spared(state, figure, hit.stress)):
        hit = structs.replace(hit, stress=hit.stress - spared, spared=spared)
    for trait in stunts.traits(figure, "soak"):
        if (
            trait.effect.per
            and trait.effect.track == hit.track
            and hit.stress
            and stunts.can_use(state, figure, trait)
        ):
            return structs.replace(hit, stress=max(hit.stress - trait.effect.amount, 0), soaked_by=trait.name)
    return hit


class Way(Struct, frozen=True):
    id: str
    label: str
    slot: Slot | None = None
    guard: toughness.Guard | None = None


def ways(state: State, hit: Hit) -> list[Way]:
    figure = state.figure(hit.who)
    own = sheet.free_slots(state, figure, hit.track)
    slots = own if hit.pierces else own + sheet.armour_slots(figure)
    found = list(map(_by_slot, slots)) if hit.stress else []
    for companion in state.attached(figure) if hit.by else ():
        if companion.tier == "companion":
            found.append(Way(COMPANION_HIT, f"{companion.label} takes the hit"))
            found.append(Way(COMPANION_LOST, f"{companion.label} is lost instead"))
    for guard in _guards(state, figure, hit):
        found.append(Way(guard.id, guard.label, guard=guard))
    if not figure.stunts.sorts.isdisjoint(_SOFTENERS):
        found += _stunt_ways(state, figure, hit, has_slots=any(not slot.item for slot in slots))
    return found


@lru_cache(maxsize=256)
def _by_slot(slot: Slot) -> Way:
    return Way(slot.id, f"{slot_words(slot)} (-{slot.absorbs})", slot)


def _guards(state: State, figure: Figure, hit: Hit) -> Iterable[toughness.Guard]:
    if hit.by:
        return toughness.against_attack(state, figure, hit.stress, finds_a_weakness=hit.finds_a_weakness)
    return toughness.against_hazard(state, figure, hit.stress) if hit.is_hazard else ()


def slot_words(slot: Slot) -> str:
    return f"{slot.item}: {slot.grade}" if slot.item else slot.grade + f", by {slot.stunt}" * bool(slot.stunt)


def _stunt_ways(state: State, figure: Figure, hit: Hit, *, has_slots: bool) -> Iterator[Way]:
    attacker, is_physical = state.find(hit.by), hit.track == "Physical"
    may_wait = not is_physical if figure.realm else is_physical and state.is_fighting
    offers: list[tuple[Procedure, str, object, str]] = [
        (
            "ducks",
            "ducks",
            attacker and is_physical and sheet.scale(attacker) > min(sheet.scale(figure), 1),
            "avoid it",
        ),
        ("shrugs", "shrugs", attacker and is_physical and hit.stress and not hit.forced, "ignore the stress"),
        ("shrugs", "lessens", is_physical and has_slots and hit.stress, "a grade lighter"),
        ("converts", "converts", is_physical and hit.stress, "2 Composure instead"),
        ("delays", "delays", may_wait and has_slots and hit.stress, "put it off"),
    ]
    for does, way, is_apt, words in offers:
        if is_apt and (trait := stunts.ready(state, figure, does)):
            yield Way(way, f"{trait.label}: {words}")


def stress_left(state: State, hit: Hit, chosen: Sequence[Way]) -> int:
    """What would be marked on its own track. Raises Refused if these ways do not go together."""
    if not chosen:
        return max(hit.stress, 0)
    figure, ids = state.figure(hit.who), [way.id for way in chosen]
    own = [way.slot for way in chosen if way.slot and not way.slot.item]
    if any(each in ALONE for each in ids):
        if len(ids) > 1:
            raise Refused(
                f"{next(way.label for way in chosen if way.id in ALONE)} deals with the whole hit. "
                "Choose it alone.",
                rule="LOA-129",
            )
        return 0
    if len(guards := [way.guard for way in chosen if way.guard]) > 1:
        raise Refused(
            f"Choose {guards[0].trait.name} or {guards[1].trait.name}, and not both.", rule="LOA-307"
        )
    if sum(not slot.stunt for slot in own) > max(room := sheet.room(state, figure), 0):
        raise Refused(f"{figure.label} has room for only {count(room, 'more consequence')}.", rule="LOA-130")
    if (
        ("lessens" in ids and len(own) != 1)
        or ("delays" in ids and not own)
        or {"lessens", "delays"} <= set(ids)
    ):
        raise Refused(
            "Choose the one consequence that the stunt is to act on, and one stunt.", rule="LOA-129"
        )
    if (
        "lessens" in ids
        and (lighter := a_grade_lighter(own[0]))
        and lighter not in sheet.free_slots(state, figure, hit.track)
    ):
        raise Refused(f"{figure.label} already has {an(lighter.grade)} consequence.", rule="LOA-130")
    absorbed = sum(way.slot.absorbs for way in chosen if way.slot) + sum(each.less for each in guards)
    return max(hit.stress - absorbed, 0)


def a_grade_lighter(slot: Slot) -> Slot | None:
    return Slot(GRADES[GRADES.index(slot.grade) - 1]) if slot.grade != GRADES[0] else None


def suggestion(state: State, hit: Hit) -> list[Way]:
    """The least that keeps the victim in the conflict: nothing, armour, or the lightest consequences."""
    figure = state.figure(hit.who)
    left = sheet.boxes_left(figure, hit.track)
    if hit.stress < left and not hit.is_hazard:
        return []
    offered = ways(state, hit)
    if at_home := [way for way in offered if way.id == toughness.AT_HOME]:
        return at_home
    slots = tuple([way.slot for way in offered if way.slot])
    if (lightest := _lightest(slots, hit.stress, left, max(sheet.room(state, figure), 0))) is not None:
        return list(map(_by_slot, lightest))
    return [way for way in offered if way.id in ALONE and not way.guard][:1]


@lru_cache(maxsize=1024)
def _lightest(slots: tuple[Slot, ...], stress: int, left: int, room: int) -> tuple[Slot, ...] | None:
    sets = [each for size in range(4) for each in combinations(slots, size)]
    for taken in sorted(sets, key=lambda each: sum(map(_burden, each))):
        is_enough = max(stress - sum(slot.absorbs for slot in taken), 0) < left
        if is_enough and sum(not (slot.item or slot.stunt) for slot in taken) <= room:
            return taken
    return None


def _burden(slot: Slot) -> float:
    return float(slot.absorbs**1.5) / (2 if slot.item else 1)
