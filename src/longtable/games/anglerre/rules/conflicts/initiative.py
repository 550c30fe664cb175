"""The order in which figures act."""

from longtable.games.anglerre.rules.basics import aspects, sheet, stunts
from longtable.games.anglerre.state import Figure, State
from longtable.kit.referee import REFEREE


def initiative(state: State, figure: Figure) -> tuple[int, bool]:
    """Its rating, and whether a stunt wins it ties."""
    if figure.tier == "minions":
        is_grouped = state.rules.minion_initiative == "group"
        return figure.quality + (sheet.group_bonus(figure.number) if is_grouped else 0), False
    is_physical = state.fight.kind == "physical"
    rating, bonus, wins_ties = sheet.rating(figure, "Alertness" if is_physical else "Empathy"), 0, False
    for trait in stunts.traits(figure, "initiative"):
        effect, facts = trait.effect, {"physical" if is_physical else "social"}
        if "outnumbered" in effect.given and aspects.is_outnumbered(state, figure):
            facts.add("outnumbered")
        if facts.issuperset(effect.given):
            rating = max(rating, sheet.rating(figure, effect.use)) if effect.use else rating
            bonus += effect.amount
            wins_ties |= bool(effect.amount) and "outnumbered" not in effect.given
    return rating + bonus, wins_ties


def order(state: State) -> list[str]:
    """Those who are attached go with their leader. Seats are numbered from the Story Teller's right."""

    def rank(figure: Figure) -> tuple[int, ...]:
        rating, wins_ties = initiative(state, figure)
        ranked = (-rating, -wins_ties, -sheet.rating(figure, "Resolve"), figure.seat == REFEREE, figure.seat)
        is_last = stunts.knack(figure, "sluggish") is not None
        if state.rules.initiative == "ranked":
            return (is_last, *ranked)
        return (is_last, (figure.seat - state.fight.exchange) % len(state.names), *ranked)

    return [each.id for each in sorted([each for each in state.figures if each.is_about], key=rank)]
