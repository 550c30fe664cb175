"""The order in which figures act."""

from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.rules.basics import aspects, sheet, stunts
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import REFEREE


def initiative(state: State, figure: Figure) -> tuple[int, bool]:
    """Its rating, and whether a stunt wins it ties."""
    is_physical = state.fight.kind == "physical"
    if figure.tier == "minions":
        return figure.quality + sheet.group_bonus(figure.number) * (
            state.rules.minion_initiative == "group"
        ), False
    facts: list[Fact] = ["physical" if is_physical else "social"]
    traits = list(stunts.traits(figure, "initiative"))
    facts += ["outnumbered"] * bool(traits and aspects.is_outnumbered(state, figure))
    effects = [each.effect for each in traits if set(each.effect.given) <= set(facts)]
    skills = ["Alertness" if is_physical else "Empathy", *(each.use for each in effects if each.use)]
    rating = max(sheet.rating(figure, skill) for skill in skills) + sum(each.amount for each in effects)
    return rating, any(each.amount and "outnumbered" not in each.given for each in effects)


def order(state: State) -> list[str]:
    """Those who are attached go with their leader. Seats are numbered from the Story Teller's right."""

    def rank(figure: Figure) -> tuple[int, ...]:
        rating, wins_ties = initiative(state, figure)
        ranked = (-rating, -wins_ties, -sheet.rating(figure, "Resolve"), figure.seat == REFEREE, figure.seat)
        is_last = stunts.knack(figure, "sluggish") is not None
        if state.rules.initiative == "ranked":
            return (is_last, *ranked)
        return (is_last, (figure.seat - state.fight.exchange) % len(state.names), *ranked)

    return [each.id for each in sorted((each for each in state.present if each.is_a_person), key=rank)]
