"""Adding up a roll: where each point of effort and of stress comes from. Nothing here changes a figure."""

from collections.abc import Iterator

from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import EffectKind, Fact, Procedure, Source
from longtable.games.anglerre.content.magic import MAGIC
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.rules.basics import aspects, sheet, stunts
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.rules.creatures import anatomy
from longtable.games.anglerre.rules.magic import sources
from longtable.games.anglerre.state import Figure, Part, Roll, Second, Side, State

IGNORES_ALL = 12
_GAZE_PENALTY, _QUALITY_PENALTY = 2, 1
_HINDERED_BY_LOAD = ("Athletics", "Fists", "Melee Weapons", "Ranged Weapons", "Stealth", "Sleight of Hand")


def side_of(state: State, figure: Figure, skill: str, facts: list[Fact], foe: Figure | None = None) -> Side:
    """A figure's side of a roll, with all that can be told of how it stands."""
    weapons = sheet.wielded(figure)
    standing: dict[Fact, object] = {
        "power": skill in figure.powers,
        "full defence": figure.posture.full_defence,
        "fighting": state.is_fighting,
        "hidden": figure.hidden is not None,
        "first exchange": state.conflict and state.conflict.exchange <= 1,
        "outnumbered": figure.stunts and aspects.is_outnumbered(state, figure),
        "two-handed": "attack" not in facts and any(gear.item.two_handed for gear in weapons),
        "two weapons": sum(gear.item.kind == "melee" for gear in weapons) > 1,
        "two firearms": sum(gear.item.powder for gear in weapons) > 1,
    }
    if foe:
        standing |= {
            "against minions": sum(
                each.number for each in [foe, *state.attached(foe)] if each.tier == "minions"
            )
            > 1,
            "against a thing": foe.tier == "thing",
            "against the living": anatomy.is_living(foe),
            "against a larger foe": sheet.scale(foe) > sheet.scale(figure),
            "against evil": figure.stunts and sources.is_any(foe, ["undead", "evil"]),
            "against the charged": figure.powers and aspects.named(foe, MAGIC.charged),
            "designated": figure.designated == foe.id,
            "eyes locked": figure.gaze == foe.id,
            "grudge": figure.grudges.get(foe.id),
            "has read them": foe.id in figure.has_read,
        }
    side = Side(
        label=figure.label, who=figure.id, skill=skill, facts=[*facts, *(f for f in standing if standing[f])]
    )
    if "defend" in facts and figure.gaze and foe and figure.gaze != foe.id:
        side.given.append(Part("Eyes locked", -_GAZE_PENALTY))
    return side


def difficulty(amount: int, *more: Part, label: str = "Difficulty") -> Side:
    return Side(label=label, rolls=False, given=[Part(label, amount), *more])


# Which effects apply


def _is_so(fact: Fact, trait: Trait, figure: Figure, roll: Roll, side: Side, more: list[Fact]) -> bool:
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


def fits(trait: Trait, figure: Figure, roll: Roll, side: Side, more: list[Fact] | None = None) -> bool:
    effect, other = trait.effect, roll.other if side is roll.actor else roll.actor
    skill = side.skill if effect.kind == "substitute" else side.using or side.skill
    if effect.skills and skill not in effect.skills and figure.kind_of(skill) not in effect.skills:
        return False
    if skill in effect.but:
        return False
    if (effect.against and other.skill not in effect.against) or (trait.item and trait.item != side.item):
        return False
    if effect.instead_of and (side.skill not in effect.instead_of or skill == side.skill):
        return False

    def is_so(fact: Fact) -> bool:
        return _is_so(fact, trait, figure, roll, side, more or [])

    return (
        (not effect.on or any(map(is_so, effect.on)))
        and all(map(is_so, effect.given))
        and not any(map(is_so, effect.unless))
    )


def within_reach(state: State, figure: Figure, *kinds: EffectKind) -> list[tuple[Figure, Trait]]:
    """Its own effects, and those that its allies share, each with its owner."""
    own = [(figure, trait) for trait in stunts.traits(figure, *kinds)]
    if kinds and "complement" not in kinds:
        return own
    friends = [friend for friend in state.friends(figure) if friend.stunts]
    return own + [
        (each, trait)
        for each in friends
        for trait in stunts.traits(each, "complement")
        if trait.effect.shared
    ]


def is_claimed(trait: Trait, side: Side) -> bool:
    return any(boost.kind == "stunt" and boost.label == trait.id for boost in side.boosts)


def _is_on(trait: Trait, figure: Figure, roll: Roll, side: Side, more: list[Fact] | None = None) -> bool:
    return (not trait.effect.is_toggle or is_claimed(trait, side)) and fits(trait, figure, roll, side, more)


def in_force(state: State, roll: Roll, side: Side, kind: EffectKind) -> list[Trait]:
    """A stunt that has been taken twice does not add to itself, and one that hushes allows no other."""
    figure, found = state.find(side.who), list[Trait]()
    if figure is None:
        return found
    hushes = [each.name for each in stunts.knacks(figure, "hushes") if is_claimed(each, side)]
    for trait in stunts.traits(figure, kind):
        is_new = trait.effect.stacks or all(
            (each.name, each.effect) != (trait.name, trait.effect) for each in found
        )
        is_hushed = hushes and trait.name not in hushes and not figure.owns(trait.name)
        if is_new and not is_hushed and _is_on(trait, figure, roll, side):
            found.append(trait)
    return found


def applies(state: State, roll: Roll, side: Side, does: Procedure) -> Trait | None:
    """A procedure that is in force on one side of a roll."""
    return next((each for each in in_force(state, roll, side, "procedure") if each.effect.does == does), None)


def steps_saved(state: State, roll: Roll) -> int:
    """An opponent's stunt can only make it slower."""
    delays = [each for each in in_force(state, roll, roll.other, "time") if each.effect.amount < 0]
    return sum(each.effect.amount for each in [*in_force(state, roll, roll.actor, "time"), *delays])


# Effort


def _skill(state: State, figure: Figure, roll: Roll, side: Side) -> Part:
    """The best that it may roll: its own skill, one that stands in for it, or its companion's."""
    side.using = side.skill
    options = [(side.skill, Part(side.skill, sheet.rating(figure, side.skill)))]
    claimed: list[tuple[str, Part]] = []
    for trait in in_force(state, roll, side, "substitute"):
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
    options = claimed or options
    swaps = [boost.skill for boost in side.boosts if boost.kind == "swap"]
    swaps += filter(None, [state.scene.swaps.get(f"{figure.id} {side.skill}")])
    options += [(use, Part(f"{use} (for {side.skill})", sheet.rating(figure, use))) for use in swaps]
    if companion := _companion(state, figure, side.skill):
        options.append((side.skill, Part(f"{side.skill} ({companion.label})", companion.skills[side.skill])))
    if side.skill in figure.hired and "test" in side.facts:
        options.append((side.skill, Part(f"{side.skill} (hired)", figure.hired[side.skill])))
    side.using, best = max(options, key=lambda option: option[1].amount)
    return side.base or best


def _mounts(state: State, rider: Figure, trait: Trait) -> Iterator[Part]:
    for each in state.present:
        if (each.patron, each.zone) == (rider.id, rider.zone) and stunts.given_by(state, each) == trait.name:
            yield Part(f"{trait.effect.use} ({each.label})", sheet.rating(each, trait.effect.use))


def _companion(state: State, figure: Figure, skill: str) -> Figure | None:
    for each in state.attached(figure):
        is_in_scope = not state.conflict or state.conflict.kind in each.scopes
        if each.tier == "companion" and skill in each.skills and is_in_scope:
            return each
    return None


def _numbers(state: State, figure: Figure, side: Side) -> Iterator[Part]:
    minions = sum(each.number for each in state.attached(figure) if each.tier == "minions")
    companion = _companion(state, figure, side.skill)
    if bonus := sheet.group_bonus(number := figure.number + minions + bool(companion)):
        label = companion.label if companion and not minions else f"Group of {number}"
        yield Part(label, bonus, "numbers")


def _seconds(state: State, figure: Figure, roll: Roll, side: Side, primary: int) -> Iterator[Part]:
    """However many there are, they give one +1 and one -1 at most."""
    seconds = [(figure, second) for second in side.seconds]
    if state.conflict and state.conflict.restricted_by:
        seconds.append((figure, Second(state.conflict.restricted_by, "restricts")))
    for owner, trait in within_reach(state, figure, "complement"):
        if _is_on(trait, figure, roll, side):
            seconds.append((owner, Second(trait.effect.use, "complements", trait.effect.amount)))
    if not seconds:
        return
    tamed = [
        each.effect.use
        for each in in_force(state, roll, side, "procedure")
        if each.effect.does == "never restricts"
    ]
    rated = [(each, sheet.rating(owner, each.skill) + each.bonus) for owner, each in seconds]
    helps = [
        each
        for each, rating in rated
        if rating > primary and (each.how != "restricts" or each.skill in tamed)
    ]
    hinders = [
        each
        for each, rating in rated
        if rating < primary and each.how != "complements" and each.skill not in tamed
    ]
    yield from (Part(f"{each.skill} helps", 1) for each in helps[:1])
    yield from (Part(f"{each.skill} hinders", -1) for each in hinders[:1])


def _burdens(figure: Figure, side: Side) -> Iterator[Part]:
    skill = side.using
    if skill == "Stealth" or skill in figure.powers or (skill == "Athletics" and "defend" not in side.facts):
        penalty = sum(gear.item.armour for gear in sheet.worn(figure))
        if penalty := penalty + ("swim" in side.facts and bool(sheet.worn(figure))):
            yield Part("Armour", -penalty, "armour")
    if figure.kind_of(skill) in _HINDERED_BY_LOAD and (penalty := sheet.load_penalty(figure)):
        yield Part("Load", -penalty)
    yield from (
        Part(each.what, -each.penalty, "unfamiliar")
        for each in figure.strange
        if each.skill == skill and each.penalty
    )
    if (gear := figure.owns(side.item)) and gear.quality_lost:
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
    figure = state.find(side.who)
    if figure is None or figure.tier == "thing" or not side.rolls:
        side.using = side.skill
        return [
            *filter(None, [side.base]),
            *side.given,
            *(Part(each.label, each.amount) for each in side.boosts if each.amount),
        ]
    skill = _skill(state, figure, roll, side)
    parts = [skill, *_numbers(state, figure, side), *_seconds(state, figure, roll, side, skill.amount)]
    parts += [
        Part(each.name, each.effect.amount + skill.amount * each.effect.doubles)
        for each in in_force(state, roll, side, "bonus")
    ]
    if "defend" in side.facts:
        if "full defence" in side.facts:
            parts.append(Part("Full defence", FIGURES.full_defence, "full defence"))
        if "physical" in side.facts and (shield := sheet.trained_shield(figure)):
            parts.append(Part(shield.id, sheet.stops(shield), "shield"))
    other = roll.other if side is roll.actor else roll.actor
    if "attack" in side.facts and (target := state.find(other.who)):
        parts += [Part(each.name, each.effect.amount) for each in stunts.knacks(target, "easy target")]
    if grudge := applies(state, roll, side, "grudge"):
        parts.append(Part(grudge.name, figure.grudges.get(other.who, 0)))
    if figure.destiny.paragon:
        side.per_spin = SAGA.mythic_spin if applies(state, roll, side, "spins sooner") else FIGURES.spin
    if best := applies(state, roll, side, "best dice"):
        parts.append(Part(best.name, 5 - side.dice))
    return [*parts, *_burdens(figure, side), *side.given, *_boosts(figure, roll, side)]


def _eases(state: State, roll: Roll, side: Side, against: list[Part]) -> Iterator[Part]:
    """What its stunts take off its own penalties, off what helps the other side, and off the roll's costs."""
    whole: dict[Source, int] = {}
    for part in [
        *(each for each in side.parts if each.amount < 0),
        *(each for each in against if each.amount > 0),
    ]:
        if part.source and part.source != "shield":
            whole[part.source] = whole.get(part.source, 0) + abs(part.amount)
    left = dict(whole)
    for trait in in_force(state, roll, side, "ease") if side.rolls else ():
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
    plain = [_parts(state, roll, side) for side in roll.sides]
    for side, parts in zip(roll.sides, plain, strict=True):
        side.parts = parts
    for side, against in zip(roll.sides, reversed(plain), strict=True):
        side.parts = [*side.parts, *_eases(state, roll, side, against)]
    if roll.actor.boosts and not roll.succeeds and (sure := applies(state, roll, roll.actor, "cannot fail")):
        roll.actor.parts.append(Part(sure.name, roll.needs + roll.other.total - roll.actor.total))
    past_shield = _gets_past_shields(state, roll)
    if past_shield:
        roll.other.parts = [part for part in roll.other.parts if part.source != "shield"]
    roll.blow = []
    if roll.strike and roll.actor.faces and roll.succeeds:
        roll.blow = blow(state, roll, roll.shifts - roll.needs, past_shield=past_shield)
    return roll


def _gets_past_shields(state: State, roll: Roll) -> bool:
    attacker = state.find(roll.actor.who)
    is_telling = bool(roll.strike and roll.actor.faces) and roll.margin >= FIGURES.spin
    return bool(
        is_telling
        and attacker
        and roll.actor.skill == "Melee Weapons"
        and stunts.knack(attacker, "shield training")
    )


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
    victim = state.find(roll.other.who)
    cards = [aspects.find(state, boost.card) for boost in roll.actor.boosts if boost.card]
    return [
        card.aspect.kind
        for card in cards
        if victim and card and card.aspect.is_a_weakness and card.holder is anatomy.body_of(state, victim)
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
