"""Which of a figure's special items work just now, and using one up."""

from longtable.engine import Play
from longtable.games.anglerre.state import Figure, Gear, State
from longtable.kit.referee import tell


def renews(gear: Gear) -> bool:
    return any(each.renews for each in gear.item.stores)


def works(gear: Gear) -> bool:
    is_drained = gear.is_drained or (gear.is_empty and renews(gear))
    return not (gear.is_broken or gear.quality_lost or gear.dropped is not None or is_drained)


def usable(figure: Figure) -> list[Gear]:
    """What it carries whose powers are at its call."""
    return [gear for gear in figure.gear if works(gear)]


def use_up(play: Play[State], figure: Figure, gear: Gear) -> None:
    """One dose, one charge, or its one use of the scene."""
    if renews(gear):
        gear.is_empty = True
    elif gear.item.uses:
        gear.used += 1
        if gear.used >= gear.item.uses:
            figure.gear.remove(gear)
            tell(play, figure, f"has used the last of {gear.id}.", rule="LOA-083")
