"""Adding up a roll: where each point of effort and of stress comes from. Nothing here changes a figure."""

from collections.abc import Iterator, Sequence

from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact, Procedure, Sort, Source
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.rules.basics import aspects, sheet, stunts
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.magic import sources
from longtable.games.anglerre.state import Figure, Gear, Part, Roll, Second, Side, State

IGNORES_ALL = 12
_GAZE_PENALTY, _QUALITY_PENALTY = 2, 1
_HINDERED_BY_LOAD = ("Athletics", "Fists", "Melee Weapons", "Ranged Weapons", "Stealth", "Sleight of Hand")


def side_of(state: State, figure: Figure, skill: str, facts: list[Fact], foe: Figure | None = None) -> Side:
    """A figure's side of a roll, with all that can be told of how it stands."""
    side = Side(label=figure.label, who=figure.id, skill=skill, facts=list(facts))
    side.facts += _standing(state, figure, skill)
    if weapons := sheet.wielded(figure):
        side.facts += _armed(weapons, is_attacking="attack" in facts)
    if foe:
        side.facts += _facing(state, figure, foe)
        if figure.gaze and figure.gaze != foe.id and "defend" in facts:
            side.given.append(Part("Eyes locked", -_GAZE_PENALTY))
    return side


def _standing(state: State, figure: Figure, skill: str) -> Iterator[Fact]:
    if skill in figure.powers:
        yield "power"
    if figure.posture.full_defence:
        yield "full defence"
    if state.is_fighting:
        yield "fighting"
    if figure.hidden is not None:
        yield "hidden"
    if state.conflict and state.conflict.exchange <= 1:
        yield "first exchange"
    if figure.stunts and aspects.is_outnumbered(state, figure):
        yield "outnumbered"


def _armed(weapons: list[Gear], *, is_attacking: bool) -> Iterator[Fact]:
    if not is_attacking and any(gear.item.two_handed for gear in weapons):
        yield "two-handed"
    if weapons[1:] and sum(gear.item.kind == "melee" for gear in weapons) > 1:
        yield "two weapons"
    if weapons[1:] and sum(gear.item.powder for gear in weapons) > 1:
        yield "two firearms"


def _facing(state: State, figure: Figure, foe: Figure) -> Iterator[Fact]:
    if sum([each.number for each in [foe, *state.attached(foe)] if each.tier == "minions"]) > 1:
        yield "against minions"
    if foe.tier == "thing":
        yield "against a thing"
    if anatomy.is_living(foe):
        yield "against the living"
    if sheet.scale(foe) > sheet.scale(figure):
        yield "against a larger foe"
    if figure.stunts and sources.is_any(foe, ["undead", "evil"]):
        yield "against evil"
    if figure.powers and aspects.named(foe, MAGIC.charged):
        yield "against the charged"
    if figure.designated == foe.id:
        yield "designated"
    if figure.gaze == foe.id:
        yield "eyes locked"
    if figure.grudges.get(foe.id):
        yield "grudge"
    if foe.id in figure.has_read:
        yield "has read them"


def difficulty(amount: int, *more: Part, label: str = "Difficulty") -> Side:
    return Side(label=label, rolls=False, given=[Part(label, amount), *more])


# Which effects apply


def _is_so(fact: Fact, trait: Trait, figure: Figure, roll: Roll, side: Side, more: Sequence[Fact]) -> bool:
    match fact:
        case "chosen weapon":
            gear = figure.owns(side.item)
            names = filter(None, [side.item, gear.item.base if gear else ""])
            return any(name == trait.choice or _is_chosen(figure, name, trait) for name in names)
        case "chosen armour":
            return any(gear.id == trait.choice for gear in sheet.worn(figure))
        case "chosen skill":
            return side.skill == trait.choice.rpartition(" for ")[2]
        case "power" if side.using in figure.powers and trait.effect.kind == "bonus":
            return True
        case "favoured skill":
            classes = [each.choice for each in figure.stunts if each.stunt.choice == "class of skills"]
            return any((side.using or side.skill) in FIGURES.scope_skills.get(each, ()) for each in classes)
        case "paragon skill":
            return (side.using or side.skill) in figure.destiny.paragon
        case "own limb":
            return side.limb == trait.name
        case "substituted":
            return side.using != side.skill
        case "hits" | "has shifts" | "hurts":
            is_rolled = bool(roll.actor.faces) and roll.succeeds and side is roll.actor
            return is_rolled and {"hits": True, "has shifts": roll.shifts > 0, "hurts": roll.stress > 0}[fact]
    return fact in side.facts or fact in more


def _is_chosen(figure: Figure, item: str, trait: Trait) -> bool:
    """A stunt that chooses no weapon of its own goes by the one that it builds on."""
    return not trait.choice and any(
        held.stunt.choice == "weapon" and held.choice == item for held in figure.stunts
    )


def fits(trait: Trait, figure: Figure, roll: Roll, side: Side, more: Sequence[Fact] = ()) -> bool:
    effect = trait.effect
    skill = side.skill if effect.kind == "substitute" else side.using or side.skill
    if effect.skills and skill not in effect.skills and figure.kind_of(skill) not in effect.skills:
        return False
    if skill in effect.but or (trait.item and trait.item != side.item):
        return False
    if effect.against and (roll.other if side is roll.actor else roll.actor).skill not in effect.against:
        return False
    if effect.instead_of and (side.skill not in effect.instead_of or skill == side.skill):
        return False
    return _holds(trait, figure, roll, side, more) if effect.on or effect.given or effect.unless else True


def _holds(trait: Trait, figure: Figure, roll: Roll, side: Side, more: Sequence[Fact]) -> bool:
    """Whether the facts are as an effect needs them."""

    def is_so(fact: Fact) -> bool:
        return _is_so(fact, trait, figure, roll, side, more)

    effect = trait.effect
    return (
        (not effect.on or any(map(is_so, effect.on)))
        and all(map(is_so, effect.given))
        and not any(map(is_so, effect.unless))
    )


def within_reach(state: State, figure: Figure, sort: Sort = "any") -> list[tuple[Figure, Trait]]:
    """Its own effects, and those that its allies share, each with its owner."""
    found = []
    for trait in stunts.traits(figure, sort):
        found.append((figure, trait))
    for friend in state.figures:
        for held in friend.stunts if friend.is_hero is figure.is_hero and friend is not figure else ():
            if "shared" in held.stunt.by_sort and friend.is_about:
                found += [
                    (friend, each) for each in stunts.traits(friend, "shared") if sort in each.effect.sorts
                ]
                break
    return found


def is_claimed(trait: Trait, side: Side) -> bool:
    return bool(side.boosts) and trait.id in [boost.label for boost in side.boosts if boost.kind == "stunt"]


def _is_on(trait: Trait, figure: Figure, roll: Roll, side: Side, more: Sequence[Fact] = ()) -> bool:
    return (not trait.effect.is_toggle or is_claimed(trait, side)) and fits(trait, figure, roll, side, more)


def in_force(state: State, roll: Roll, side: Side, sort: Sort) -> list[Trait]:
    figure = state.find(side.who)
    return _in_force(figure, roll, side, sort) if figure else []


def _in_force(figure: Figure, roll: Roll, side: Side, sort: Sort) -> list[Trait]:
    """A stunt that has been taken twice does not add to itself."""
    found: list[Trait] = []
    for trait in stunts.traits(figure, sort):
        if _is_on(trait, figure, roll, side) and not (side.boosts and _is_hushed(trait, figure, side)):
            is_new = not found or trait.effect.stacks or not _is_among(trait, found)
            found += [trait] * is_new
    return found


def _is_among(trait: Trait, others: list[Trait]) -> bool:
    return any((each.name, each.effect) == (trait.name, trait.effect) for each in others)


def _is_hushed(trait: Trait, figure: Figure, side: Side) -> bool:
    """A stunt that hushes allows no other."""
    hushes = [each.name for each in stunts.knacks(figure, "hushes") if is_claimed(each, side)]
    return bool(hushes) and trait.name not in hushes and not figure.owns(trait.name)


def applies(state: State, roll: Roll, side: Side, does: Procedure) -> Trait | None:
    """A procedure that is in force on one side of a roll."""
    return _applies(figure, roll, side, does) if (figure := state.find(side.who)) else None


def _applies(figure: Figure, roll: Roll, side: Side, does: Procedure) -> Trait | None:
    found = stunts.knack(figure, does) and _in_force(figure, roll, side, does)
    return found[0] if found else None


def steps_saved(state: State, roll: Roll) -> int:
    """An opponent's stunt can only make it slower."""
    delays = [each for each in in_force(state, roll, roll.other, "time") if each.effect.amount < 0]
    return sum(each.effect.amount for each in [*in_force(state, roll, roll.actor, "time"), *delays])


# Effort

Rolled = tuple[str, Part]
"""A skill that could be rolled, and what it would bring."""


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
    side.using, best = max(options, key=lambda option: option[1].amount) if options[1:] else options[0]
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
    swaps += filter(None, [state.scene.swaps.get(f"{figure.id} {side.skill}")])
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


def _numbers(figure: Figure, followers: list[Figure], companion: Figure | None) -> Iterator[Part]:
    minions = sum(each.number for each in followers if each.tier == "minions")
    if bonus := sheet.group_bonus(number := figure.number + minions + bool(companion)):
        label = companion.label if companion and not minions else f"Group of {number}"
        yield Part(label, bonus, "numbers")


def _seconds(state: State, figure: Figure, roll: Roll, side: Side) -> list[tuple[Figure, Second]]:
    """Its second skills, each with whose it is."""
    seconds = [(figure, second) for second in side.seconds] if side.seconds else []
    if state.conflict and state.conflict.restricted_by:
        seconds.append((figure, Second(state.conflict.restricted_by, "restricts")))
    for owner, trait in within_reach(state, figure, "complement"):
        if _is_on(trait, figure, roll, side):
            seconds.append((owner, Second(trait.effect.use, "complements", trait.effect.amount)))
    return seconds


def _seconded(seconds: list[tuple[Figure, Second]], primary: int, tamers: list[Trait]) -> list[Part]:
    """However many there are, they give one +1 and one -1 at most."""
    helps, hinders = [], []
    for owner, second in seconds:
        rating = sheet.rating(owner, second.skill) + second.bonus
        is_tamed = tamers and any(each.effect.use == second.skill for each in tamers)
        if rating > primary and (second.how != "restricts" or is_tamed):
            helps.append(Part(f"{second.skill} helps", 1))
        if rating < primary and second.how != "complements" and not is_tamed:
            hinders.append(Part(f"{second.skill} hinders", -1))
    return helps[:1] + hinders[:1]


def _burdens(figure: Figure, side: Side) -> Iterator[Part]:
    skill = side.using
    if skill == "Stealth" or skill in figure.powers or (skill == "Athletics" and "defend" not in side.facts):
        penalty = sum(gear.item.armour for gear in sheet.worn(figure))
        if penalty := penalty + ("swim" in side.facts and bool(sheet.worn(figure))):
            yield Part("Armour", -penalty, "armour")
    if figure.load and figure.kind_of(skill) in _HINDERED_BY_LOAD and (penalty := sheet.load_penalty(figure)):
        yield Part("Load", -penalty)
    for each in figure.strange:
        if each.skill == skill and each.penalty:
            yield Part(each.what, -each.penalty, "unfamiliar")
    if side.item and (gear := figure.owns(side.item)) and gear.quality_lost:
        yield Part(f"{gear.id}, badly mended", -gear.quality_lost * _QUALITY_PENALTY)
    if skill in ("Drive", "Pilot") or (skill == "Survival" and "chase" in side.facts):
        yield from (
            Part(f"{gear.id} in poor condition", -gear.neglect)
            for gear in figure.gear
            if gear.neglect and gear.item.kind == "mount"
        )


def _boosts(figure: Figure, roll: Roll, side: Side) -> Iterator[Part]:
    for boost in side.boosts:
        if boost.amount:
            yield Part(boost.label, boost.amount, "numbers" if boost.label == aspects.OUTNUMBERED else None)
        if boost.kind in ("invoke", "reroll"):
            for trait in stunts.traits(figure, "tag"):
                if _is_on(trait, figure, roll, side, boost.facts):
                    yield Part(trait.name, trait.effect.amount)


def _parts(state: State, roll: Roll, side: Side) -> list[Part]:
    figure = state.find(side.who) if side.rolls else None
    if figure is None or figure.tier == "thing":
        side.using = side.skill
        added = [Part(each.label, each.amount) for each in side.boosts if each.amount] if side.boosts else []
        return [side.base, *side.given, *added] if side.base else side.given + added
    followers = state.attached(figure)
    companion = _companion(state, followers, side.skill) if followers else None
    side.using, sorts = side.skill, stunts.sorts(figure)
    substitutes = _in_force(figure, roll, side, "substitute") if "substitute" in sorts else []
    skill = _skill(state, figure, side, substitutes, companion)
    parts = [skill]
    if followers or figure.number > 1:
        parts += _numbers(figure, followers, companion)
    if seconds := _seconds(state, figure, roll, side):
        parts += _seconded(seconds, skill.amount, _in_force(figure, roll, side, "never restricts"))
    for trait in _in_force(figure, roll, side, "bonus") if "bonus" in sorts else ():
        parts.append(Part(trait.name, trait.effect.amount + skill.amount * trait.effect.doubles))
    if "defend" in side.facts:
        if "full defence" in side.facts:
            parts.append(Part("Full defence", FIGURES.full_defence, "full defence"))
        if "physical" in side.facts and (shield := sheet.trained_shield(figure)):
            parts.append(Part(shield.id, sheet.stops(shield), "shield"))
    other = roll.sides[side is roll.sides[0]]
    if "attack" in side.facts and (target := state.find(other.who)):
        for trait in stunts.knacks(target, "easy target"):
            parts.append(Part(trait.name, trait.effect.amount))
    if "grudge" in sorts and (grudge := _applies(figure, roll, side, "grudge")):
        parts.append(Part(grudge.name, figure.grudges.get(other.who, 0)))
    if figure.destiny.paragon:
        side.per_spin = SAGA.mythic_spin if _applies(figure, roll, side, "spins sooner") else FIGURES.spin
    if "best dice" in sorts and (best := _applies(figure, roll, side, "best dice")):
        parts.append(Part(best.name, 5 - side.dice))
    parts += _burdens(figure, side)
    parts += side.given
    if side.boosts:
        parts += _boosts(figure, roll, side)
    return parts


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


def effort(state: State, actor: Side, other: Side) -> int:
    """What one way to defend would add up to."""
    return sum(part.amount for part in _parts(state, Roll(title="", rule="", sides=[actor, other]), other))


def reckon(state: State, roll: Roll) -> Roll:
    """Bring a roll's sums up to date with all that has been added to it."""
    roll.left = dict(roll.costs)
    actor, other = roll.sides
    actor.parts, other.parts = _parts(state, roll, actor), _parts(state, roll, other)
    for side, against in (actor, other.parts), (other, actor.parts):
        if side.rolls and (eases := in_force(state, roll, side, "ease")):
            side.parts = [*side.parts, *_eases(roll, side, eases, against)]
    if actor.boosts and (sure := applies(state, roll, actor, "cannot fail")) and not roll.succeeds:
        actor.parts.append(Part(sure.name, roll.needs + other.total - actor.total))
    roll.blow = []
    if roll.strike and actor.faces:
        if past_shield := _gets_past_shields(state, roll):
            other.parts = [part for part in other.parts if part.source != "shield"]
        if roll.succeeds:
            roll.blow = blow(state, roll, roll.shifts - roll.needs, past_shield=past_shield)
    return roll


def _gets_past_shields(state: State, roll: Roll) -> bool:
    attacker = state.find(roll.actor.who) if roll.actor.skill == "Melee Weapons" else None
    return bool(attacker and stunts.knack(attacker, "shield training")) and roll.margin >= FIGURES.spin


# Stress


def blow(state: State, roll: Roll, shifts: int, *, past_shield: bool = False) -> list[Part]:
    strike, attacker, victim = roll.strike, state.find(roll.actor.who), state.find(roll.other.who)
    assert strike is not None
    parts = [Part("Shifts", shifts), *strike.damage]
    damage = in_force(state, roll, roll.actor, "damage")
    for trait in damage:
        use = trait.effect.use and (
            roll.actor.skill if "own limb" in trait.effect.given else trait.effect.use
        )
        skill = sheet.rating(attacker, use) if attacker and use else 0
        parts += [Part(trait.name, amount) for amount in [trait.effect.amount + skill] if amount]
    for trait in damage:
        parts += [Part(trait.name, sum(part.amount for part in parts))] * trait.effect.doubles
    if victim is None:
        return parts
    if strike.track == "Physical":
        shielded = next((each for each in state.attached(victim) if each.tier == "minions"), victim)
        parts += protection(shielded, strike.ignores, stuns=strike.special == "stun", past_shield=past_shield)
        if (cover := state.zone(victim.zone).cover) and strike.distance and not strike.special:
            parts.append(Part("Cover", -cover))
    if strike.is_exposed or "minor weakness" in weaknesses_tagged(state, roll):
        parts.append(Part("Its weakness", max(sum(part.amount for part in parts), 0)))
    for trait in stunts.traits(victim, "soak"):
        if (
            trait.effect.track == strike.track
            and not trait.effect.per
            and fits(trait, victim, roll, roll.other)
        ):
            parts.append(Part(trait.name, -trait.effect.amount))
    return parts


def weaknesses_tagged(state: State, roll: Roll) -> list[str]:
    """The kind of each weakness of its target's that the actor has tagged."""
    if not roll.actor.boosts:
        return []
    victim = state.find(roll.other.who)
    if not (victim and any(each.is_a_weakness for each in anatomy.body_of(state, victim).aspects)):
        return []
    cards = [aspects.find(state, boost.card) for boost in roll.actor.boosts if boost.card]
    return [
        card.aspect.kind
        for card in cards
        if card and card.aspect.is_a_weakness and card.holder is anatomy.body_of(state, victim)
    ]


def protection(
    victim: Figure, ignores: int = 0, *, stuns: bool = False, past_shield: bool = False
) -> list[Part]:
    """What its armour stops. A shield that adds to its defence does not count again."""
    parts, shield = [], sheet.trained_shield(victim)
    for gear in sheet.worn(victim):
        if (
            gear is not shield
            and sheet.is_sound(victim, gear)
            and not (past_shield and gear.item.kind == "shield")
        ):
            stopped = sheet.stops(gear, only_magic=stuns)
            parts += [Part(gear.id, -stopped)] * bool(stopped)
    if not stuns:
        parts += [Part(each.name, -each.effect.amount) for each in stunts.knacks(victim, "shell")]
    if pierced := min(ignores, -sum(part.amount for part in parts)):
        parts.append(Part("Pierces armour", pierced))
    return parts
