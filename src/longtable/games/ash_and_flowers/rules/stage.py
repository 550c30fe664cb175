"""The stage: its squares, and getting about on them."""

from collections.abc import Sequence
from itertools import chain, count

from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.state import Figure, Square, State

EDGE = FIGURES.stage_feet // FIGURES.square_feet
STRIDE = FIGURES.stride_feet // FIGURES.square_feet

_ROWS = [[Square(x, y) for x in range(-EDGE, EDGE + 1)] for y in range(-EDGE, EDGE + 1)]


def steps_in(feet: int) -> int:
    return feet // FIGURES.square_feet


def free_squares(state: State, figure: Figure, *boxes: tuple[Square, int]) -> list[Square]:
    """Those of the stage that are free, and within each of these squares' number of steps, row by row."""
    west, east, north, south = -EDGE, EDGE, -EDGE, EDGE
    for at, steps in boxes:
        west, east = max(west, at.x - steps), min(east, at.x + steps)
        north, south = max(north, at.y - steps), min(south, at.y + steps)
    if west > east or north > south:
        return []
    rows = [row[EDGE + west : EDGE + east + 1] for row in _ROWS[EDGE + north : EDGE + south + 1]]
    for each in state.figures:
        at = each.square
        is_near = north <= at.y <= south and west <= at.x <= east
        if is_near and _is_in_the_way(each, figure) and at in (row := rows[at.y - north]):
            row.remove(at)
    return list(chain.from_iterable(rows))


def is_free(state: State, figure: Figure, square: Square) -> bool:
    for each in state.figures:
        if each.square == square and _is_in_the_way(each, figure):
            return False
    return abs(square.x) <= EDGE and abs(square.y) <= EDGE


def _is_in_the_way(other: Figure, figure: Figure) -> bool:
    """An unseen foe is not, or that would give it away."""
    return other is not figure and other.is_on_stage


def in_a_stride(state: State, figure: Figure) -> list[Square]:
    return free_squares(state, figure, (figure.square, STRIDE))


def as_the_crow_flies(one: Square, other: Square) -> int:
    """For telling apart squares that are as many steps away."""
    across, down = one.x - other.x, one.y - other.y
    return across * across + down * down


def closest(squares: Sequence[Square], to: Square) -> Square:
    """As the crow flies. Of several, the first."""
    x, y = to.x, to.y
    away = [(each.x - x) * (each.x - x) + (each.y - y) * (each.y - y) for each in squares]
    return squares[away.index(min(away))]


def straight(start: Square, middle: Square, steps: int) -> Square:
    """The square closest to `start` of those within some steps of `middle`, whoever stands on it."""
    return Square(
        _clamp(start.x, middle.x - steps, middle.x + steps),
        _clamp(start.y, middle.y - steps, middle.y + steps),
    )


def _clamp(number: int, least: int, most: int) -> int:
    return least if number < least else most if number > most else number


def approach(state: State, figure: Figure, target: Figure, reach: int, most_steps: int) -> Square | None:
    """The nearest square from which the figure would have the target in reach, if it can get to one."""
    here, there, span = figure.square, target.square, reach // FIGURES.square_feet
    fewest = here.steps_to(there) - span
    if fewest <= 0:
        return here
    if fewest <= most_steps and is_free(state, figure, square := straight(here, there, span)):
        return square
    for steps in range(fewest, most_steps + 1):
        if found := free_squares(state, figure, (here, steps), (there, span)):
            return closest(found, here)
    return None


def toward(state: State, figure: Figure, goal: Square) -> Square:
    """As near to a goal as one stride goes."""
    if is_free(state, figure, square := straight(goal, figure.square, STRIDE)):
        return square
    return min(
        in_a_stride(state, figure),
        key=lambda square: (as_the_crow_flies(square, goal), as_the_crow_flies(square, figure.square)),
    )


def put_near(state: State, figure: Figure, wanted: Square) -> None:
    if not is_free(state, figure, wanted):
        around = (free_squares(state, figure, (wanted, steps)) for steps in count(1))
        wanted = closest(next(filter(None, around)), wanted)
    figure.square = wanted


def nearest(square: Square, figures: list[Figure]) -> list[Figure]:
    """All that tie for it."""
    least = min((square.steps_to(each.square) for each in figures), default=0)
    return [each for each in figures if square.steps_to(each.square) == least]


def in_reach(square: Square, figures: list[Figure], reach: int) -> list[Figure]:
    """The nearest first."""
    span = steps_in(reach)
    found = [each for each in figures if square.steps_to(each.square) <= span]
    if len(found) > 1:
        found.sort(key=lambda each: square.steps_to(each.square))
    return found


def bearing(origin: Square, square: Square) -> str:
    """Such as "10 ft east, 5 ft north"."""
    east, south = ((b - a) * FIGURES.square_feet for a, b in ((origin.x, square.x), (origin.y, square.y)))
    parts = [f"{abs(east)} ft {'east' if east > 0 else 'west'}"] * bool(east)
    parts += [f"{abs(south)} ft {'south' if south > 0 else 'north'}"] * bool(south)
    return ", ".join(parts) or "Stay here"
