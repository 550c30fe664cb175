"""What a construct's warehouses or holds can store."""

from collections import Counter

from longtable.engine import Play
from longtable.games.anglerre.content.constructs.figures import WAREHOUSING, YARD
from longtable.games.anglerre.rules.constructs import parts
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.craft import Load
from longtable.kit import count
from longtable.kit.referee import tell


def fits(figure: Figure, loads: list[Load]) -> bool:
    """A hold has its rating times ten for room. Salvage takes its quality, and any other load a tenth."""
    ratings = sorted(
        rating for each in parts.working(figure, WAREHOUSING) if (rating := parts.effective(figure, each)) > 0
    )
    room = [rating * YARD.loads for rating in ratings]
    for load in sorted(loads, key=lambda each: (each.kind in ("salvage", "ingots"), -each.quality)):
        for n, rating in enumerate(ratings):
            bulk = load.quality if load.kind == "salvage" else rating
            if bulk <= room[n] and (load.quality <= rating or load.kind in ("salvage", "ingots")):
                room[n] -= bulk
                break
        else:
            return False
    return True


def room_for(figure: Figure, load: Load, wanted: int) -> int:
    hold = figure.as_craft.hold
    return next((n for n in range(wanted) if not fits(figure, [*hold, *[load] * (n + 1)])), wanted)


def stow(play: Play[State], figure: Figure, load: Load, number: int, rule: str) -> None:
    kept = room_for(figure, load, number)
    figure.as_craft.hold += [load] * kept
    lost = f" It has no room for {number - kept} more." * (kept < number)
    tell(play, figure, f"stores {count(kept, 'load')} of {load.label}.{lost}", rule=rule)


def take(figure: Figure, load: Load, number: int) -> int:
    """How many there were to take."""
    hold = figure.as_craft.hold
    taken = min(number, hold.count(load))
    for _ in range(taken):
        hold.remove(load)
    return taken


def cargo(figure: Figure, *kinds: str) -> list[Load]:
    """Each sort once. With no kinds, of any."""
    return [each for each in Counter(figure.as_craft.hold) if not kinds or each.kind in kinds]
