"""What the board needs worked out about whole campaigns."""

from typing import Any, NamedTuple

from longtable.engine import SeatId
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.content.sagas.tale import TALE
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.rules.sagas import (
    campaign_creation,
    epic_spin,
    locations,
    tale,
    top_tips,
)
from longtable.games.anglerre.state import State
from longtable.games.anglerre.state.saga import Atlas, Mark

_CELL = 100


class Cell(NamedTuple):
    id: str
    mark: Mark | None
    is_a_place: bool


def _cells(drawn: Atlas) -> list[Cell]:
    marks = {each.id: each for each in [*drawn.places, *drawn.sights]}
    ids = [
        Mark(column=column, row=row, by=0).id
        for row in range(campaign_creation.ROWS)
        for column in range(campaign_creation.COLUMNS)
    ]
    return [Cell(each, marks.get(each), marks.get(each) in drawn.places) for each in ids]


def _curve(start: tuple[int, int], end: tuple[int, int], bend: int) -> str:
    """It bows to one side, so that two lines along one row can be told apart."""
    (x, y), (to_x, to_y) = start, end
    via_x, via_y = (x + to_x) // 2 + (to_y - y) // bend, (y + to_y) // 2 - (to_x - x) // bend
    return f"M{x} {y}Q{via_x} {via_y} {to_x} {to_y}"


def _paths(drawn: Atlas) -> list[tuple[str, str]]:
    at = {each.id: (each.column * _CELL + _CELL // 2, each.row * _CELL + _CELL // 2) for each in drawn.places}
    paths = []
    for place, edge in drawn.lines:
        x, y = at[place]
        ends = {
            "north": (x, 0),
            "east": (campaign_creation.COLUMNS * _CELL, y),
            "south": (x, campaign_creation.ROWS * _CELL),
            "west": (0, y),
        }
        paths.append(("line", _curve((x, y), ends[edge], -4)))
    return paths + [("road", _curve(at[one], at[other], 6)) for one, other in drawn.links]


def helpers(view: State, seat: SeatId | None) -> dict[str, Any]:
    return {
        "cells": _cells,
        "paths": _paths,
        "ahead": locations.ahead(view),
        "peaks": top_tips.peaks,
        "missing": top_tips.missing(view),
        "own_aspects": building.own_aspects,
        "glory": epic_spin.of,
        "numbers": SAGA,
        "script": TALE,
        "passage": tale.passage(view) if view.saga.tale else [],
    }
