"""What follows from a construct's components: ratings, slots of their own, stunts that still work."""

from collections.abc import Sequence

from msgspec import Struct

from longtable.games.anglerre.content import CONTENT, GRADES
from longtable.games.anglerre.content.constructs.figures import DOCKS, SYSTEMS, TROOPS, YARD
from longtable.games.anglerre.content.constructs.shapes import Does, Perk
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.rules.basics.sheet import Slot
from longtable.games.anglerre.state import Aspect, Figure, Held, State
from longtable.games.anglerre.state.craft import Component, Craft

TRACK_NAMES: dict[Track, str] = {"Physical": "Structural", "Composure": "Morale"}
FOR_EVER = 10**6
"""As `Wound.patched_until`, for a consequence on a component that is out of action."""


def craft(figure: Figure) -> Craft:
    assert figure.craft is not None, f"{figure.label} is no construct."
    return figure.craft


def constructs(state: State) -> list[Figure]:
    """Those that are in sight and not taken out."""
    return [each for each in state.great if each.craft and each.is_present]


def component(figure: Figure, name: str) -> Component | None:
    return next((each for each in craft(figure).components if each.id == name), None)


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


def free_own_slots(figure: Figure, part: Component) -> list[Slot]:
    filled = [each.wound.grade for each in figure.aspects if each.wound and each.wound.item == part.id]
    return [slot for slot in own_slots(part) if slot.grade not in filled]


def is_working(figure: Figure, part: Component) -> bool:
    if part.is_dead or not part.fitting.soaks:
        return not part.is_dead
    filled = {each.wound.grade for each in figure.aspects if each.wound and each.wound.item == part.id}
    return not filled.issuperset(_own_grades(part))


def effective(figure: Figure, part: Component) -> int:
    """Each grade of a consequence on it takes a point off. Those in its own slots take none."""
    rating = part.rating
    for each in figure.aspects:
        if each.wound and each.how == part.id and not each.wound.item:
            rating -= GRADES.index(each.wound.grade) + 1
    return rating


def working(figure: Figure, skill: str = "") -> list[Component]:
    """Those of one skill, or all. The best comes first."""
    every = craft(figure).components
    return working_of(figure, [each for each in every if each.fitting.name == skill] if skill else every)


def working_of(figure: Figure, among: Sequence[Component]) -> list[Component]:
    """The best comes first."""
    found = [each for each in among if is_working(figure, each)]
    return sorted(found, key=lambda each: -effective(figure, each)) if len(found) > 1 else found


def refit(figure: Figure) -> None:
    """Bring `Figure.skills` up to date. It must follow every change to a component or to its damage."""
    skills: dict[str, int] = {}
    for each in working(figure):
        skills.setdefault(each.skill, effective(figure, each))
    if figure.scale < YARD.systems_from and not built(figure, SYSTEMS):
        skills[SYSTEMS] = 0 if craft(figure).build == "party" else YARD.small_systems
    figure.skills = skills
    figure.stunts = [each for each in figure.stunts if each.lent_by != SYSTEMS] + [
        Held(CONTENT.built_in.of("stunt")[name], lent_by=SYSTEMS)
        for name, least in YARD.healers.items()
        if healer(figure) >= least
    ]


def healer(figure: Figure) -> int:
    """The Science that its Systems count as, for healing."""
    return figure.skills.get(SYSTEMS, 0) + amount(figure, "heals")


def built(figure: Figure, skill: str) -> int:
    return max((each.rating for each in craft(figure).components if each.skill == skill), default=0)


def moves_by(figure: Figure) -> str:
    """Its best Manoeuvre skill that works, if it has one."""
    best = ""
    for each in craft(figure).components:
        if each.fitting.group == "manoeuvre" and each.skill in figure.skills:
            best = best if best and figure.skills[best] >= figure.skills[each.skill] else each.skill
    return best


def shields(figure: Figure, track: Track) -> list[Component]:
    """The best comes first, and only that one stops stress."""
    return working_of(
        figure, [each for each in craft(figure).components if each.fitting.soaks and each.track == track]
    )


def skill_slots(figure: Figure, track: Track) -> list[Slot]:
    return [slot for each in shields(figure, track) for slot in free_own_slots(figure, each)]


def strike(figure: Figure, consequence: Aspect, part: Component) -> None:
    """Put one of its own consequences on a component."""
    consequence.how = part.id
    if part.is_dead:
        give_up(figure, part)
    refit(figure)


def give_up(figure: Figure, part: Component) -> None:
    """Declare a component out of action."""
    part.is_dead = True
    for each in damage_on(figure, part):
        assert each.wound
        each.wound.patched_until, each.free = FOR_EVER, ""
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
    return sum(each.perk.amount for each in found) if (found := perks(figure, does, skill)) else 0


def squads(figure: Figure) -> list[int]:
    """The rating of each squad that it has left, the best first."""
    ratings = [effective(figure, each) for each in working(figure, TROOPS)]
    is_even = perk(figure, "assault troops") is not None
    every = sorted((best if is_even or not n else 1 for best in ratings for n in range(best)), reverse=True)
    return every[: max(len(every) - craft(figure).squads_lost, 0)]


def berths(figure: Figure) -> int:
    room = sum(max(effective(figure, each), 0) for each in working(figure, DOCKS))
    return room * (2 if perk(figure, "doubles berths") else 1)


def berthed(state: State, figure: Figure) -> list[Figure]:
    return [each for each in constructs(state) if craft(each).berth == figure.id]
