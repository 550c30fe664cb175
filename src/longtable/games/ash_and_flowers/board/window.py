"""The part of the stage that is drawn: close enough to touch, and wide enough for all who are on it."""

from typing import NamedTuple

from longtable.games.ash_and_flowers.content.tarot import TAROT
from longtable.games.ash_and_flowers.rules import numbers, stage
from longtable.games.ash_and_flowers.state import Figure, Square, State

_MARGIN = 1
_LEAST_HEIGHT = 9
_USUAL_SHAPE, _SHAPE_FOR_WALKING = 1.7, 1.3


class Box(NamedTuple):
    """In squares, from its north-west corner."""

    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, square: Square, steps: int) -> "Box":
        return cls(square.x - steps, square.y - steps, 2 * steps + 1, 2 * steps + 1)


class Window(NamedTuple):
    box: Box
    wider: Box
    """While a square is being chosen."""
    whole: Box
    squares: list[Square]
    """Where the reader could send the figure that is up."""
    stride: Box | None
    reaches: dict[int, Box]
    """By feet."""


def _span(places: list[int], least: int) -> tuple[int, int]:
    """The first square and the number of them, along one side."""
    length = min(2 * stage.EDGE + 1, max(least, max(places) - min(places) + 1))
    first = (min(places) + max(places) + 1 - length) // 2
    return max(-stage.EDGE, min(first, stage.EDGE + 1 - length)), length


def _reaches(view: State, up: Figure | None) -> dict[int, Box]:
    if up is None:
        return {}
    draw = view.combat.draw
    drawn = draw.cards if draw and draw.turn == view.combat.turns else []
    moves = [
        *up.moves,
        *(up.oracle[group] for name in drawn[:1] if (group := TAROT[name].group) in up.oracle),
    ]
    feet = sorted({move.reach for move in moves if move.is_hostile})
    return {each: Box.around(up.square, stage.steps_in(each)) for each in feet}


def _holding(boxes: list[Box], shape: float) -> Box:
    """It is at least `shape` times as wide as it is high, so that it is never too tall for a screen."""
    y, height = _span([each for box in boxes for each in (box.y, box.y + box.height - 1)], _LEAST_HEIGHT)
    across = [each for box in boxes for each in (box.x, box.x + box.width - 1)]
    x, width = _span(across, round(height * shape))
    return Box(x, y, width, height)


def frame(view: State, up: Figure | None, *, is_mine: bool) -> Window:
    places = [each.square for each in view.figures if each.is_on_stage or each.unseen] or [Square()]
    boxes = [Box.around(square, _MARGIN) for square in places]
    stride = Box.around(up.square, stage.STRIDE) if up and numbers.can_move(up) else None
    squares = [] if not (up and is_mine) else stage.in_a_stride(view, up) if stride else [up.square]
    wider, whole = (
        _holding([*boxes, stride] if stride else boxes, _SHAPE_FOR_WALKING),
        Box.around(Square(), stage.EDGE),
    )
    return Window(_holding(boxes, _USUAL_SHAPE), wider, whole, squares, stride, _reaches(view, up))
