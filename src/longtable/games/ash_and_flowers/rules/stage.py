"""The stage: its squares, and getting about on them."""

from collections.abc import Iterator
from itertools import count

from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.state import Figure, Square, State

EDGE = FIGURES.stage_feet // FIGURES.square_feet
STRIDE = FIGURES.stride_feet // FIGURES.square_feet


def steps_in(feet: int) -> int:
    return feet // FIGURES.square_feet


def _within(*boxes: tuple[Square, int]) -> Iterator[Square]:
    """The squares of the stage that are within each of these squares' number of steps."""
    every = [(Square(), EDGE), *boxes]
    for y in range(max(at.y - steps for at, steps in every), min(at.y + steps for at, steps in every) + 1):
        for x in range(
            max(at.x - steps for at, steps in every), min(at.x + steps for at, steps in every) + 1
        ):
            yield Square(x, y)


def free_squares(state: State, figure: Figure, *boxes: tuple[Square, int]) -> list[Square]:
    """Its own is free to it. So is an unseen foe's, which would otherwise give that away."""
    taken = {each.square for each in state.figures if each.is_on_stage and each is not figure}
    return [square for square in _within(*boxes) if square not in taken]


def in_a_stride(state: State, figure: Figure) -> list[Square]:
    return free_squares(state, figure, (figure.square, STRIDE))


def as_the_crow_flies(one: Square, other: Square) -> int:
    """For telling apart squares that are as many steps away."""
    return (one.x - other.x) ** 2 + (one.y - other.y) ** 2


def approach(state: State, figure: Figure, target: Figure, reach: int, most_steps: int) -> Square | None:
    """The nearest square from which the figure would have the target in reach, if it can get to one."""
    here, there = figure.square, (target.square, steps_in(reach))
    if here.feet_to(target.square) <= reach:
        return here
    for steps in range(here.steps_to(target.square) - steps_in(reach), most_steps + 1):
        if found := free_squares(state, figure, (here, steps), there):
            return min(found, key=lambda square: as_the_crow_flies(square, here))
    return None


def toward(state: State, figure: Figure, goal: Square) -> Square:
    """As near to a goal as one stride goes."""
    return min(
        in_a_stride(state, figure),
        key=lambda square: (as_the_crow_flies(square, goal), as_the_crow_flies(square, figure.square)),
    )


def put_near(state: State, figure: Figure, wanted: Square) -> None:
    found = next(squares for steps in count() if (squares := free_squares(state, figure, (wanted, steps))))
    figure.square = min(found, key=lambda square: as_the_crow_flies(square, wanted))


def nearest(square: Square, figures: list[Figure]) -> list[Figure]:
    """All that tie for it."""
    least = min((square.steps_to(each.square) for each in figures), default=0)
    return [each for each in figures if square.steps_to(each.square) == least]


def in_reach(square: Square, figures: list[Figure], reach: int) -> list[Figure]:
    """The nearest first."""
    found = [each for each in figures if square.feet_to(each.square) <= reach]
    return sorted(found, key=lambda each: square.steps_to(each.square))


def bearing(origin: Square, square: Square) -> str:
    """Such as "10 ft east, 5 ft north"."""
    east, south = ((b - a) * FIGURES.square_feet for a, b in ((origin.x, square.x), (origin.y, square.y)))
    parts = [f"{abs(east)} ft {'east' if east > 0 else 'west'}"] * bool(east)
    parts += [f"{abs(south)} ft {'south' if south > 0 else 'north'}"] * bool(south)
    return ", ".join(parts) or "Stay here"
