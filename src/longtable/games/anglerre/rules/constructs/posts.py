"""Who is aboard a construct, and what their skills do for its rolls."""

from longtable.games.anglerre.content.constructs.figures import YARD
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.rolling.reckoning import side_of
from longtable.games.anglerre.state import Figure, Part, Side, State
from longtable.games.anglerre.state.craft import Component


def aboard(state: State, figure: Figure) -> list[Figure]:
    crew = parts.craft(figure).crew
    return [hand for hand in map(state.here, crew) if hand] if crew else []


def berth_of(state: State, person: Figure) -> Figure | None:
    """The construct that a character is aboard."""
    crewed = (each for each in parts.constructs(state) if person.id in parts.craft(each).crew)
    return next((each for each in crewed if parts.craft(each).build != "party"), None)


def at_post(state: State, figure: Figure, post: str) -> list[Figure]:
    """Every member of a group character is at every post."""
    craft = parts.craft(figure)
    if craft.build == "party":
        return aboard(state, figure)
    return (
        [each for each in aboard(state, figure) if craft.crew[each.id] == post]
        if post in craft.crew.values()
        else []
    )


def stand_in(state: State, figure: Figure, part: Component) -> Part | None:
    """The best skill of those who crew a component."""
    if not (hands := at_post(state, figure, part.skill)):
        return None
    shared = part.fitting.shared_with if parts.craft(figure).build == "party" else []
    options = [
        Part(f"{skill} ({hand.label})", sheet.rating(hand, skill))
        for hand in hands
        for skill in [*part.fitting.crewed_by, *shared]
        if skill in hand.skills
    ]
    return max(options, key=lambda each: each.amount, default=None)


def side_for(
    state: State, figure: Figure, what: Component | str, facts: list[Fact], foe: Figure | None = None
) -> Side:
    """A construct's side of a roll, with one component or with the best of a skill that it has."""
    part = next(iter(parts.working(figure, what)), None) if isinstance(what, str) else what
    side = side_of(state, figure, what if isinstance(what, str) else what.skill, facts, foe)
    if part:
        own, crews = Part(part.id, parts.effective(figure, part)), stand_in(state, figure, part)
        side.base = crews if crews and crews.amount > own.amount else own
    side.given += handicaps(figure)
    return side


def handicaps(figure: Figure) -> list[Part]:
    craft = parts.craft(figure)
    return [
        *[Part("Magical Guardian", YARD.guided)] * craft.is_guided,
        *[Part("Poor condition", -craft.neglect)] * bool(craft.neglect),
    ]
