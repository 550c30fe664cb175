"""Laying a trap, and noting who has walked into one."""

from itertools import pairwise

from longtable.engine import Play
from longtable.games.anglerre.content.traps import Trap
from longtable.games.anglerre.state import Aspect, Figure, State
from longtable.games.anglerre.state.place import Laid, Tread


def lay(state: State, trap: Trap, zone: str, maker: Figure | None = None) -> Figure:
    """What the heroes lay is hidden from their foes, but not from the table."""
    is_hidden, is_ours = "Stealth" in trap.skills, bool(maker and maker.is_hero)
    figure = Figure(
        called=trap.name,
        tier="thing",
        zone=zone,
        is_hero=is_ours,
        unseen=is_hidden and not is_ours,
        skills=dict(trap.skills),
        quality=trap.quality,
        consequences=0,
        boxes={"Physical": trap.physical, "Composure": 0},
        aspects=[Aspect(text=text, known=None if is_ours else []) for text in trap.aspects],
        trap=Laid(plan=trap, is_hidden=is_hidden, is_assessed=is_ours),
    )
    figure.seat = maker.seat if maker else figure.seat
    state.enter(figure)
    return figure


def armed(state: State) -> list[tuple[Figure, Laid]]:
    found = []
    for each in state.figures:
        if each.trap and not each.out:
            found.append((each, each.trap))
    return found


def crosses(state: State, figure: Figure, path: list[str]) -> None:
    """The path starts where it stood, and ends at any hidden trap. It may go back the way that it came."""
    traps = [(trap, laid) for trap, laid in armed(state) if trap.is_hero != figure.is_hero]
    for here, there in pairwise(path) if figure.is_a_person and not figure.unseen else ():
        for trap, laid in traps:
            if trap.zone == here:
                laid.caught.pop(figure.id, None)
                if laid.came_from.pop(figure.id, there) != there and figure.id not in laid.avoided:
                    laid.treads.append(Tread(figure.id, "passes"))
            elif trap.zone == there:
                laid.came_from[figure.id] = here
                laid.treads += [Tread(figure.id, "enters")] * laid.is_hidden
        if any(trap.zone == there and laid.is_hidden for trap, laid in traps):
            return


def finds_room(play: Play[State]) -> bool:
    if not play.state.has_room():
        play.say("The table has no room for another figure.", rule="LT-10")
    return play.state.has_room()
