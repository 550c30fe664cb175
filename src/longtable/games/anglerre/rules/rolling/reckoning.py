"""Adding up a roll: where each point of effort comes from. Nothing here changes a figure."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import structs

from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Sort, Source
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.rules.basics import aspects, sheet, stunts
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.rolling.bearing import (
    applies_for,
    in_force_for,
    is_claimed,
    is_on,
    within_reach,
)
from longtable.games.anglerre.rules.rolling.stress import blow
from longtable.games.anglerre.state import Figure, Part, Roll, Second, Side, State, sum_of

_QUALITY_PENALTY = 1
_HINDERED_BY_LOAD = ("Athletics", "Fists", "Melee Weapons", "Ranged Weapons", "Stealth", "Sleight of Hand")

Rolled = tuple[str, Part]
"""A skill that could be rolled, and what it would bring."""


def reckon(state: State, roll: Roll) -> Roll:
    """Bring a roll's sums up to date with all that has been added to it."""
    roll.left = roll.costs.copy()
    actor, other = roll.sides
    doer, foe = state.find(actor.who), state.find(other.who)
    ours, theirs = _parts(state, roll, actor, doer, foe), _parts(state, roll, other, foe, doer)
    actor.parts, other.parts = ours, theirs
    if doer and actor.rolls and "ease" in doer.stunts.sorts:
        _ease(doer, roll, actor, theirs)
    if foe and other.rolls and "ease" in foe.stunts.sorts:
        _ease(foe, roll, other, ours)
    if (
        doer
        and actor.boosts
        and (sure := applies_for(doer, roll, actor, "cannot fail"))
        and not roll.succeeds
    ):
        actor.parts.append(Part(sure.name, roll.needs + other.total - actor.total))
    roll.blow = []
    if roll.strike and actor.faces:
        _reckon_blow(state, roll)
    return roll


def reckon_dice(state: State, roll: Roll) -> Roll:
    """The same, for a roll that was reckoned just before its dice were thrown."""
    if _hangs_on_the_dice(state, roll):
        return reckon(state, roll)
    if roll.strike and roll.actor.faces:
        _reckon_blow(state, roll)
    return roll


def _hangs_on_the_dice(state: State, roll: Roll) -> bool:
    """Whether an effort may have other parts for other dice."""
    for side in roll.sides:
        if (figure := state.find(side.who)) and "dice" in stunts.sorts_in_reach(state, figure):
            return True
    return False


def rethrown(state: State, roll: Roll, side: int, results: Iterable[int]) -> Iterator[Roll]:
    """A roll as it would be reckoned for each result of one side's dice."""
    if not (is_hanging := _hangs_on_the_dice(state, roll)):
        roll = structs.replace(reckon(state, _copy(roll, strike=None)), strike=roll.strike)
    for result in results:
        thrown = _copy(roll)
        thrown.sides[side].faces = [1 + max(result, 0), 1 - min(result, 0)]
        if is_hanging:
            reckon(state, thrown)
        elif thrown.strike and thrown.actor.faces:
            _reckon_blow(state, thrown)
        yield thrown


def _copy(roll: Roll, **changes: Any) -> Roll:
    actor, other = roll.sides
    return structs.replace(roll, sides=[structs.replace(actor), structs.replace(other)], **changes)


def _reckon_blow(state: State, roll: Roll) -> None:
    actor, other = roll.sides
    attacker = state.find(actor.who) if actor.skill == "Melee Weapons" else None
    is_trained = attacker and stunts.knack(attacker, "shield training")
    if past_shield := bool(is_trained and roll.margin >= FIGURES.spin):
        other.parts = [part for part in other.parts if part.source != "shield"]
    if (margin := roll.margin) >= roll.needs:
        roll.blow = blow(state, roll, max(margin, 0) - roll.needs, past_shield=past_shield)


def effort(state: State, actor: Side, other: Side) -> int:
    """What one way to defend would add up to."""
    roll = Roll(title="", rule="", sides=[actor, other])
    return sum_of(_parts(state, roll, other, state.find(other.who), None))


def _parts(state: State, roll: Roll, side: Side, figure: Figure | None, foe: Figure | None) -> list[Part]:
    side.using = side.skill
    if figure is None or not side.rolls or figure.tier == "thing":
        parts = [side.base, *side.given] if side.base else side.given.copy()
        for boost in side.boosts:
            if boost.amount:
                parts.append(Part(boost.label, boost.amount))
        return parts
    sorts, followers = stunts.sorts_in_reach(state, figure), state.attached(figure)
    companion = _companion(state, followers, side.skill) if followers else None
    substitutes = in_force_for(figure, roll, side, "substitute") if "substitute" in sorts else []
    skill = _skill(state, figure, side, substitutes, companion)
    parts = [skill]
    if followers or figure.number > 1:
        parts += _numbers(figure, followers, companion)
    if seconds := _seconds(state, figure, roll, side, sorts):
        tamers = in_force_for(figure, roll, side, "never restricts") if "never restricts" in sorts else []
        parts += _seconded(seconds, skill.amount, tamers)
    for trait in in_force_for(figure, roll, side, "bonus") if "bonus" in sorts else ():
        parts.append(Part(trait.name, trait.effect.amount + skill.amount * trait.effect.doubles))
    if "defend" in side.facts:
        if "full defence" in side.facts:
            parts.append(Part("Full defence", FIGURES.full_defence, "full defence"))
        if (
            "shield training" in sorts
            and "physical" in side.facts
            and (shield := sheet.trained_shield(figure))
        ):
            parts.append(Part(shield.id, sheet.stops(shield), "shield"))
    if foe and "easy target" in foe.stunts.sorts and "attack" in side.facts:
        for trait in stunts.knacks(foe, "easy target"):
            parts.append(Part(trait.name, trait.effect.amount))
    if "grudge" in sorts and (grudge := applies_for(figure, roll, side, "grudge")):
        parts.append(Part(grudge.name, figure.grudges.get(roll.sides[side is roll.actor].who, 0)))
    if figure.destiny.paragon:
        side.per_spin = SAGA.mythic_spin if applies_for(figure, roll, side, "spins sooner") else FIGURES.spin
    if "best dice" in sorts and (best := applies_for(figure, roll, side, "best dice")):
        parts.append(Part(best.name, 5 - side.dice))
    parts += _burdens(figure, side)
    parts += side.given
    if side.boosts:
        parts += _boosts(figure, roll, side)
    return parts


def _skill(
    state: State, figure: Figure, side: Side, substitutes: list[Trait], companion: Figure | None
) -> Part:
    """The best that it may roll: its own skill, one that stands in for it, or its companion's."""
    skill = side.skill
    options = [(skill, Part(skill, sheet.rating(figure, skill)))]
    if substitutes:
        options = _substituted(state, figure, side, substitutes, options)
    if side.boosts or state.scene.swaps:
        options += _swapped(state, figure, side)
    if companion:
        options.append((skill, Part(f"{skill} ({companion.label})", companion.skills[skill])))
    if skill in figure.hired and "test" in side.facts:
        options.append((skill, Part(f"{skill} (hired)", figure.hired[skill])))
    side.using, best = max(options, key=lambda option: option[1].amount) if len(options) > 1 else options[0]
    return side.base or best


def _substituted(
    state: State, figure: Figure, side: Side, substitutes: list[Trait], own: list[Rolled]
) -> list[Rolled]:
    """One that has been claimed must be used."""
    options, claimed = list(own), list[Rolled]()
    for trait in substitutes:
        if trait.effect.mode == "animal":
            options += [(side.skill, part) for part in _mounts(state, figure, trait)]
            continue
        named = (
            trait.effect.use
            or trait.choice.rpartition(" for ")[0]
            or trait.choice * (trait.choice in figure.powers)
        )
        for use in [named] if named else figure.powers:
            part = Part(f"{use} ({trait.name})", sheet.rating(figure, use) + trait.effect.amount)
            (claimed if is_claimed(trait, side) else options).append((use, part))
    return claimed or options


def _swapped(state: State, figure: Figure, side: Side) -> list[Rolled]:
    swaps = [boost.skill for boost in side.boosts if boost.kind == "swap"]
    if for_the_scene := state.scene.swaps.get(f"{figure.id} {side.skill}"):
        swaps.append(for_the_scene)
    return [(use, Part(f"{use} (for {side.skill})", sheet.rating(figure, use))) for use in swaps]


def _mounts(state: State, rider: Figure, trait: Trait) -> Iterator[Part]:
    for each in state.present:
        if (each.patron, each.zone) == (rider.id, rider.zone) and stunts.given_by(state, each) == trait.name:
            yield Part(f"{trait.effect.use} ({each.label})", sheet.rating(each, trait.effect.use))


def _companion(state: State, followers: list[Figure], skill: str) -> Figure | None:
    for each in followers:
        is_in_scope = not state.conflict or state.conflict.kind in each.scopes
        if each.tier == "companion" and skill in each.skills and is_in_scope:
            return each
    return None


def _numbers(figure: Figure, followers: list[Figure], companion: Figure | None) -> list[Part]:
    minions = 0
    for each in followers:
        minions += each.number * (each.tier == "minions")
    if not (bonus := sheet.group_bonus(number := figure.number + minions + bool(companion))):
        return []
    return [Part(companion.label if companion and not minions else f"Group of {number}", bonus, "numbers")]


def _seconds(
    state: State, figure: Figure, roll: Roll, side: Side, sorts: frozenset[Sort]
) -> list[tuple[Figure, Second]]:
    """Its second skills, each with whose it is."""
    seconds = []
    for second in side.seconds:
        seconds.append((figure, second))
    if state.conflict and state.conflict.restricted_by:
        seconds.append((figure, Second(state.conflict.restricted_by, "restricts")))
    for owner, trait in within_reach(state, figure, "complement") if "complement" in sorts else ():
        if is_on(trait, figure, roll, side):
            seconds.append((owner, Second(trait.effect.use, "complements", trait.effect.amount)))
    return seconds


def _seconded(seconds: list[tuple[Figure, Second]], primary: int, tamers: list[Trait]) -> list[Part]:
    """However many there are, they give one +1 and one -1 at most."""
    helps, hinders = [], []
    for owner, second in seconds:
        rating = sheet.rating(owner, second.skill) + second.bonus
        is_tamed = tamers and second.skill in [each.effect.use for each in tamers]
        if rating > primary and (second.how != "restricts" or is_tamed):
            helps.append(Part(f"{second.skill} helps", 1))
        if rating < primary and second.how != "complements" and not is_tamed:
            hinders.append(Part(f"{second.skill} hinders", -1))
    return helps[:1] + hinders[:1]


def _burdens(figure: Figure, side: Side) -> list[Part]:
    skill, parts = side.using, []
    if skill == "Stealth" or skill in figure.powers or (skill == "Athletics" and "defend" not in side.facts):
        worn = sheet.worn(figure)
        if worn and (penalty := sum(gear.item.armour for gear in worn) + ("swim" in side.facts)):
            parts.append(Part("Armour", -penalty, "armour"))
    if figure.load and figure.kind_of(skill) in _HINDERED_BY_LOAD and (penalty := sheet.load_penalty(figure)):
        parts.append(Part("Load", -penalty))
    for each in figure.strange:
        if each.skill == skill and each.penalty:
            parts.append(Part(each.what, -each.penalty, "unfamiliar"))
    if side.item and (gear := figure.owns(side.item)) and gear.quality_lost:
        parts.append(Part(f"{gear.id}, badly mended", -gear.quality_lost * _QUALITY_PENALTY))
    if skill in ("Drive", "Pilot") or (skill == "Survival" and "chase" in side.facts):
        for mount in figure.gear:
            if mount.neglect and mount.item.kind == "mount":
                parts.append(Part(f"{mount.id} in poor condition", -mount.neglect))
    return parts


def _boosts(figure: Figure, roll: Roll, side: Side) -> Iterator[Part]:
    for boost in side.boosts:
        if boost.amount:
            yield Part(boost.label, boost.amount, "numbers" if boost.label == aspects.OUTNUMBERED else None)
        if boost.kind in ("invoke", "reroll"):
            for trait in stunts.traits(figure, "tag"):
                if is_on(trait, figure, roll, side, boost.facts):
                    yield Part(trait.name, trait.effect.amount)


def _ease(figure: Figure, roll: Roll, side: Side, against: list[Part]) -> None:
    if traits := in_force_for(figure, roll, side, "ease"):
        side.parts = [*side.parts, *_eases(roll, side, traits, against)]


def _eases(roll: Roll, side: Side, traits: list[Trait], against: list[Part]) -> Iterator[Part]:
    """What its stunts take off its own penalties, off what helps the other side, and off the roll's costs."""
    whole: dict[Source, int] = {}
    for part in [
        *(each for each in side.parts if each.amount < 0),
        *(each for each in against if each.amount > 0),
    ]:
        if part.source and part.source != "shield":
            whole[part.source] = whole.get(part.source, 0) + abs(part.amount)
    left = dict(whole)
    for trait in traits:
        effect = trait.effect
        sources = effect.sources
        if effect.mode == "one":
            sources = [max(sources, key=lambda source: left.get(source, 0))]
        there = sum(left.get(source, 0) for source in sources)
        half = (sum(whole.get(source, 0) for source in sources) + 1) // 2
        eased = min(half if effect.halves else effect.amount or there, max(there - effect.leaves, 0))
        if eased:
            yield Part(trait.name, eased)
        for source in sources:
            taken = min(eased, left.get(source, 0))
            left[source], eased = left.get(source, 0) - taken, eased - taken
            if side is roll.actor and source in roll.left:
                roll.left[source] = roll.left[source] - effect.amount if effect.amount else 0
                if source != "block":
                    roll.left[source] = max(roll.left[source], 0)
