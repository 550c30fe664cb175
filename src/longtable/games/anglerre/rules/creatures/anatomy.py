"""What follows from a creature's body: its parts, its natural attacks, its size and its breath."""

from msgspec import Struct

from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.effects import Procedure
from longtable.games.anglerre.rules.basics import stunts
from longtable.games.anglerre.state import Aspect, Figure, State, Use

DISCOUNTED = Use("an opponent discounted", "scene")
MAGICAL = "magical"


def body_of(state: State, figure: Figure) -> Figure:
    """The part that holds the whole creature's aspects and Fate points."""
    return (state.find(figure.body) if figure.body else None) or figure


def kin(state: State, figure: Figure) -> list[Figure]:
    """All the parts of the same creature, itself included."""
    if figure.part is None:
        return [figure]
    return [each for each in state.figures if (figure.body or figure.id) in (each.id, each.body)]


def is_gigantic(figure: Figure) -> bool:
    return figure.scale >= FIGURES.creatures.gigantic


def is_living(figure: Figure) -> bool:
    return figure.is_a_person and "undead" not in figure.natures


def is_alien(state: State, figure: Figure) -> bool:
    """Whether weapons have random effects on it."""
    if figure.is_hero or figure.tier not in ("named", "extra") or state.rules.weapon_effects == "none":
        return False
    return figure.is_alien or (state.rules.weapon_effects == "gigantic" and is_gigantic(figure))


def is_compelled_by(figure: Figure, aspect: Aspect) -> bool:
    return aspect.is_compulsion and is_gigantic(figure)


def compulsions(figure: Figure) -> int:
    return sum(is_compelled_by(figure, aspect) for aspect in figure.aspects)


def breathes_water(figure: Figure) -> bool:
    gills = stunts.knacks(figure, "breathes water")
    return bool(stunts.knack(figure, "swims")) or any(
        each.choice.casefold() != MAGICAL or stunts.holds(figure, each.name) for each in gills
    )


def may_use(figure: Figure, trait: stunts.Trait) -> bool:
    """A stunt of the whole body is the head's to use, and that of the part whose skill it names."""
    return not figure.body or bool(figure.part and trait.choice and trait.choice == figure.part.attack)


class Limb(Struct, frozen=True):
    """A natural attack."""

    name: str
    skill: str
    stunt: str = ""
    """The one whose effects it has."""
    is_ranged: bool = False


def limbs(figure: Figure) -> list[Limb]:
    if not (figure.naturals or figure.part or stunts.has_any(figure, _OF_ATTACKS)):
        return []
    return _limbs(figure)


def _limbs(figure: Figure) -> list[Limb]:
    """A stunt such as Claws goes with the skill of that name, or a spare one, or else with Fists."""
    traits = [each for each in stunts.traits(figure, "procedure") if each.effect.does in _OF_ATTACKS]
    weapons = {each.name: each.effect.skills for each in traits if each.effect.does == "limb"}
    own = [figure.part.attack] if figure.part and figure.part.attack else []
    skills = dict.fromkeys([*figure.naturals, *own], "")
    for name, suited in list(weapons.items()):
        for skill in [each for each in skills if (each in suited or name in each) and not skills[each]][:1]:
            skills[skill] = name
            del weapons[name]
    for skill in [each for each in skills if not skills[each] and figure.naturals.get(each) == "Fists"]:
        for name in list(weapons)[: "Fists" not in figure.skills]:
            skills[skill] = name
            del weapons[name]
    unusual = [each.choice for each in traits if each.effect.does == "unusual"]
    found = [
        Limb(skill, skill, stunt, figure.naturals.get(skill, skill) == "Ranged Weapons")
        for skill, stunt in skills.items()
        if skill not in unusual and (figure.part is None or skill == figure.part.attack)
    ]
    if figure.part is None:
        found += [Limb(f"Fists ({name})", "Fists", name) for name in weapons]
        found += [Limb("Barbs", "Ranged Weapons", is_ranged=True)] * bool(stunts.knack(figure, "barbs"))
    return found


_OF_ATTACKS: tuple[Procedure, ...] = ("limb", "barbs", "unusual")


def skill_for(figure: Figure, trait: stunts.Trait) -> str:
    """The one that was chosen with a stunt, or else its best natural attack."""
    if trait.choice in figure.skills:
        return trait.choice
    return max(figure.naturals, key=figure.skills.__getitem__, default="Fists")
