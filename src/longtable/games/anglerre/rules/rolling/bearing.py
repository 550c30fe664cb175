"""Which effects bear on one side of a roll."""

from collections.abc import Sequence

from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Fact, Procedure, Sort
from longtable.games.anglerre.rules.basics import sheet, stunts
from longtable.games.anglerre.rules.basics.stunts import Trait
from longtable.games.anglerre.state import Figure, Roll, Side, State


def fits(trait: Trait, figure: Figure, roll: Roll, side: Side, more: Sequence[Fact] = ()) -> bool:
    """Whether a roll is of the skill, and has the facts, that an effect needs."""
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
    for fact in effect.given:
        if not _is_so(fact, trait, figure, roll, side, more):
            return False
    for fact in effect.unless:
        if _is_so(fact, trait, figure, roll, side, more):
            return False
    for fact in effect.on:
        if _is_so(fact, trait, figure, roll, side, more):
            return True
    return not effect.on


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


def within_reach(state: State, figure: Figure, sort: Sort = "any") -> list[tuple[Figure, Trait]]:
    """Its own effects, and those that its allies share, each with its owner."""
    found = []
    for trait in stunts.traits(figure, sort):
        found.append((figure, trait))
    for friend, trait in stunts.shared_with(state, figure):
        if sort in trait.effect.sorts:
            found.append((friend, trait))
    return found


def is_claimed(trait: Trait, side: Side) -> bool:
    return bool(side.boosts) and trait.id in [boost.label for boost in side.boosts if boost.kind == "stunt"]


def is_on(trait: Trait, figure: Figure, roll: Roll, side: Side, more: Sequence[Fact] = ()) -> bool:
    if trait.effect.is_toggle and not (side.boosts and is_claimed(trait, side)):
        return False
    return fits(trait, figure, roll, side, more)


def in_force(state: State, roll: Roll, side: Side, sort: Sort) -> list[Trait]:
    figure = state.find(side.who)
    return in_force_for(figure, roll, side, sort) if figure else []


def in_force_for(figure: Figure, roll: Roll, side: Side, sort: Sort) -> list[Trait]:
    """A stunt that has been taken twice does not add to itself."""
    found: list[Trait] = []
    for trait in stunts.traits(figure, sort):
        if (
            is_on(trait, figure, roll, side)
            and not (side.boosts and _is_hushed(trait, figure, side))
            and (not found or trait.effect.stacks or not _is_among(trait, found))
        ):
            found.append(trait)
    return found


def _is_among(trait: Trait, others: list[Trait]) -> bool:
    return any((each.name, each.effect) == (trait.name, trait.effect) for each in others)


def _is_hushed(trait: Trait, figure: Figure, side: Side) -> bool:
    """A stunt that hushes allows no other."""
    hushes = [each.name for each in stunts.knacks(figure, "hushes") if is_claimed(each, side)]
    return bool(hushes) and trait.name not in hushes and not figure.owns(trait.name)


def applies(state: State, roll: Roll, side: Side, does: Procedure) -> Trait | None:
    """A procedure that is in force on one side of a roll."""
    return applies_for(figure, roll, side, does) if (figure := state.find(side.who)) else None


def applies_for(figure: Figure, roll: Roll, side: Side, does: Procedure) -> Trait | None:
    found = does in figure.stunts.sorts and in_force_for(figure, roll, side, does)
    return found[0] if found else None


def steps_saved(state: State, roll: Roll) -> int:
    """An opponent's stunt can only make it slower."""
    delays = [each for each in in_force(state, roll, roll.other, "time") if each.effect.amount < 0]
    return sum(each.effect.amount for each in [*in_force(state, roll, roll.actor, "time"), *delays])
