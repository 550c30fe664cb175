"""What follows from a construct's components: ratings, slots of their own, stunts that still work."""

from functools import partial
from operator import attrgetter

from msgspec import Struct

from longtable.games.anglerre.content import CONTENT, GRADES
from longtable.games.anglerre.content.constructs.figures import DOCKS, SYSTEMS, TROOPS, YARD
from longtable.games.anglerre.content.constructs.shapes import Does, Perk
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.state import Aspect, Figure, Held, Part, Repertoire, State
from longtable.games.anglerre.state.craft import Component

TRACK_NAMES: dict[Track, str] = {"Physical": "Structural", "Composure": "Morale"}
FOR_EVER = 10**6
"""As `Wound.patched_until`, for a consequence on a component that is out of action."""
_HEALERS = [
    (Held(CONTENT.built_in.of("stunt")[name], lent_by=SYSTEMS), least) for name, least in YARD.healers.items()
]
_AS_BUILT = attrgetter("rating")


def constructs(state: State) -> list[Figure]:
    """Those that are in sight and not taken out."""
    return [each for each in state.great if each.craft and each.is_present]


def component(figure: Figure, name: str) -> Component | None:
    for each in figure.as_craft.components:
        if each.id == name:
            return each
    return None


def component_hit(figure: Figure, consequence: Aspect) -> Component | None:
    return component(figure, (consequence.wound and consequence.wound.item) or consequence.how)


def damage(figure: Figure) -> list[Aspect]:
    """All its consequences, with those in its skills' own slots."""
    return [each for each in figure.aspects if each.wound]


def damage_on(figure: Figure, part: Component) -> list[Aspect]:
    return [each for each in figure.aspects if each.wound and part.id in (each.how, each.wound.item)]


def _own_grades(part: Component) -> list[Grade]:
    return GRADES[:-1][: part.rating] if part.fitting.soaks else []


def own_slots(part: Component) -> list[Slot]:
    return [Slot(grade, item=part.id) for grade in _own_grades(part)]


def _free_grades(figure: Figure, part: Component) -> list[Grade]:
    free = _own_grades(part)
    for each in figure.aspects:
        if each.wound and each.wound.item == part.id and each.wound.grade in free:
            free.remove(each.wound.grade)
    return free


def free_own_slots(figure: Figure, part: Component) -> list[Slot]:
    return [Slot(grade, item=part.id) for grade in _free_grades(figure, part)]


def is_working(figure: Figure, part: Component) -> bool:
    """One that soaks is out of action once its own slots are full."""
    return not (part.is_dead or (part.fitting.soaks and not _free_grades(figure, part)))


def effective(figure: Figure, part: Component) -> int:
    """Each grade of a consequence on it takes a point off. Those in its own slots take none."""
    rating = part.rating
    for each in figure.aspects:
        if each.wound and each.how == part.id and not each.wound.item:
            rating -= GRADES.index(each.wound.grade) + 1
    return rating


def working(figure: Figure, *skills: str) -> list[Component]:
    """Those of some skills, or all. The best comes first."""
    found = []
    for each in figure.as_craft.components:
        if (not skills or each.fitting.name in skills) and is_working(figure, each):
            found.append(each)
    return _best_first(figure, found) if len(found) > 1 else found


def best(figure: Figure, skill: str) -> Component | None:
    found = working(figure, skill) if skill in figure.skills else None
    return found[0] if found else None


def is_armed(figure: Figure) -> bool:
    for each in figure.as_craft.components:
        if each.fitting.group == "offensive" and is_working(figure, each):
            return True
    return False


def _best_first(figure: Figure, among: list[Component]) -> list[Component]:
    for each in figure.aspects:
        if each.wound:
            return sorted(among, key=partial(effective, figure), reverse=True)
    return sorted(among, key=_AS_BUILT, reverse=True)


def skills_of(figure: Figure) -> dict[str, int]:
    """The rating of its best component of each skill that works."""
    skills: dict[str, int] = {}
    for each in working(figure):
        if each.fitting.name not in skills:
            skills[each.fitting.name] = effective(figure, each)
    if figure.scale < YARD.systems_from and not built(figure, SYSTEMS):
        skills[SYSTEMS] = 0 if figure.as_craft.build == "party" else YARD.small_systems
    return skills


def refit(figure: Figure) -> None:
    """Bring its skills and its helm up to date. It must follow every change to a component or its damage."""
    craft, skills = figure.as_craft, skills_of(figure)
    figure.skills, craft.helm = skills, ""
    for each in craft.components:
        is_a_helm = each.fitting.group == "manoeuvre" and each.skill in skills
        if is_a_helm and (not craft.helm or skills[each.skill] > skills[craft.helm]):
            craft.helm = each.skill
    science = healer(figure)
    healing = [held for held, least in _HEALERS if science >= least]
    stunts = (*[each for each in figure.stunts if each.lent_by != SYSTEMS], *healing)
    if stunts != figure.stunts:
        figure.stunts = Repertoire(stunts)


def healer(figure: Figure) -> int:
    """The Science that its Systems count as, for healing."""
    return figure.skills.get(SYSTEMS, 0) + amount(figure, "heals")


def built(figure: Figure, skill: str) -> int:
    return max((each.rating for each in figure.as_craft.components if each.skill == skill), default=0)


def shields(figure: Figure, track: Track) -> list[Component]:
    """The best comes first, and only that one stops stress."""
    found = []
    for each in figure.as_craft.components:
        if each.fitting.soaks and each.track == track and is_working(figure, each):
            found.append(each)
    return _best_first(figure, found) if len(found) > 1 else found


def skill_slots(figure: Figure, track: Track) -> list[Slot]:
    found = []
    for each in shields(figure, track):
        found += free_own_slots(figure, each)
    return found


def give_up(figure: Figure, part: Component) -> None:
    """Declare a component out of action."""
    part.is_dead = True
    for each in damage_on(figure, part):
        assert each.wound
        each.wound.patched_until, each.free = FOR_EVER, ""
    refit(figure)


def mend(figure: Figure, consequence: Aspect) -> None:
    """Be rid of a consequence. A component that was given up works again once it has none."""
    part = component_hit(figure, consequence)
    aspects.remove(figure, consequence)
    if part and not damage_on(figure, part):
        part.is_dead = False
    figure.as_craft.is_patched &= bool(damage(figure))
    refit(figure)


def reach(figure: Figure) -> int:
    """Of its weapons, in zones."""
    return YARD.sizes[figure.scale].reach


class Knack(Struct, frozen=True):
    """A procedure, with the stunt that gives it and that stunt's skill."""

    name: str
    skill: str
    perk: Perk


def perks(figure: Figure, does: Does, skill: str = "") -> list[Knack]:
    """Those of one skill's stunts, or of any. A stunt is lost while its skill is out of action."""
    found = []
    for stunt in figure.craft.upgrades if figure.craft else ():
        for each in stunt.perks:
            if (
                each.does == does
                and skill in ("", stunt.skill)
                and (not stunt.skill or stunt.skill in figure.skills)
            ):
                found.append(Knack(stunt.name, stunt.skill, each))
    return found


def perk(figure: Figure, does: Does, skill: str = "") -> Knack | None:
    return found[0] if (found := perks(figure, does, skill)) else None


def amount(figure: Figure, does: Does, skill: str = "") -> int:
    total = 0
    for each in perks(figure, does, skill):
        total += each.perk.amount
    return total


def bonuses(figure: Figure, does: Does) -> list[Part]:
    """What each such stunt adds to a roll."""
    found = perks(figure, does)
    return [Part(each.name, each.perk.amount) for each in found] if found else []


def squads(figure: Figure) -> list[int]:
    """The rating of each squad that it has left, the best first."""
    if TROOPS not in figure.skills:
        return []
    is_even, every = perk(figure, "assault troops") is not None, []
    for each in working(figure, TROOPS):
        if (rating := effective(figure, each)) > 0:
            every += [rating] + [rating if is_even else 1] * (rating - 1)
    every.sort(reverse=True)
    return every[: max(len(every) - figure.as_craft.squads_lost, 0)]


def berths(figure: Figure) -> int:
    room = sum(max(effective(figure, each), 0) for each in working(figure, DOCKS))
    return room * (2 if perk(figure, "doubles berths") else 1)


def berthed(state: State, figure: Figure) -> list[Figure]:
    found = []
    for each in state.great:
        if each.craft and each.craft.berth == figure.id and each.is_present:
            found.append(each)
    return found
