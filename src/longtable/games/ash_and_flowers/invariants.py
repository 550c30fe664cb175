"""What must hold of any state."""

from longtable.games.ash_and_flowers.rules.stage import EDGE
from longtable.games.ash_and_flowers.state import Square, State, Status


def faults(state: State) -> list[str]:
    found = []
    on_stage = [figure for figure in state.figures if figure.is_on_stage]
    if len({figure.square for figure in on_stage}) < len(on_stage):
        found.append("Two figures share a square.")
    for figure in state.figures:
        if figure.square.steps_to(Square()) > EDGE:
            found.append(f"{figure.label} is off the stage.")
        if not 0 <= figure.health <= figure.most_health:
            found.append(f"{figure.label} has {figure.health} health.")
        if bool(figure.health) != (figure.status in (Status.UP, Status.FLED)):
            found.append(f"{figure.label} is {figure.status} with {figure.health} health.")
    if fight := state.fight:
        if len({*fight.pool, *fight.drawn}) < len(fight.pool) + len(fight.drawn):
            found.append("A token is in two places.")
        if any(len(set(cards)) < len(cards) for cards in fight.discards.values()):
            found.append("A card has been drawn twice.")
    return found
