"""Who is aboard a construct, and what their skills do for its rolls."""

from longtable.games.anglerre.content.constructs.figures import YARD
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Figure, Part, Side, State
from longtable.games.anglerre.state.craft import Component


def aboard(state: State, figure: Figure) -> list[Figure]:
    hands = []
    for who in figure.as_craft.crew:
        if hand := state.here(who):
            hands.append(hand)
    return hands


def berth_of(state: State, person: Figure) -> Figure | None:
    """The construct that a character is aboard."""
    for each in state.great:
        if each.craft and person.id in each.craft.crew and each.craft.build != "party" and each.is_present:
            return each
    return None


def at_post(state: State, figure: Figure, post: str) -> list[Figure]:
    """Every member of a group character is at every post."""
    craft, hands = figure.as_craft, []
    for who, held in craft.crew.items():
        if (held == post or craft.build == "party") and (hand := state.here(who)):
            hands.append(hand)
    return hands


def stand_in(state: State, figure: Figure, part: Component) -> Part | None:
    """The best skill of those who crew a component."""
    fitting, best = part.fitting, None
    for hand in at_post(state, figure, fitting.name):
        for skill in fitting.crewed_by + fitting.shared_with * (figure.as_craft.build == "party"):
            if skill in hand.skills and (best is None or sheet.rating(hand, skill) > best.amount):
                best = Part(f"{skill} ({hand.label})", sheet.rating(hand, skill))
    return best


def base_for(state: State, figure: Figure, part: Component) -> Part:
    """What a component is rolled at: its own rating, or its crew's better skill."""
    rating = parts.effective(figure, part)
    crews = stand_in(state, figure, part) if figure.as_craft.crew else None
    return crews if crews and crews.amount > rating else Part(part.id, rating)


def side_for(
    state: State, figure: Figure, what: Component | str, facts: list[Fact], foe: Figure | None = None
) -> Side:
    """A construct's side of a roll, with one component or with the best of a skill that it has."""
    skill, part = (what, parts.best(figure, what)) if isinstance(what, str) else (what.fitting.name, what)
    side, craft = side_of(state, figure, skill, facts, foe), figure.as_craft
    if part:
        side.base = base_for(state, figure, part)
    if craft.is_guided or craft.neglect:
        side.given += handicaps(figure)
    return side


def handicaps(figure: Figure) -> list[Part]:
    craft = figure.as_craft
    return [
        *[Part("Magical Guardian", YARD.guided)] * craft.is_guided,
        *[Part("Poor condition", -craft.neglect)] * bool(craft.neglect),
    ]
