"""The steady bot's play of whole campaigns."""

from math import dist
from typing import get_args

from longtable.engine import Move, Turn
from longtable.games.anglerre.rules.sagas import atlas
from longtable.games.anglerre.state import State
from longtable.games.anglerre.state.saga import Atlas, Edge, Mark

_ELBOW_ROOM = 2


def decide(turn: Turn[State]) -> Move | None:
    asked, view = turn.required[0], turn.view
    if isinstance(asked, atlas.MarkPlace | atlas.AddSight):
        return Move(asked, {"where": _clearing(view.saga.maps[-1])}, "There is room there.")
    if isinstance(asked, atlas.DrawLine):
        drawn = view.saga.maps[-1]
        place = next(each for each in drawn.places if each.by != drawn.hand)
        edge = min(get_args(Edge), key=lambda each: (place.id, each) in drawn.lines)
        return Move(asked, {"place": place, "edge": edge}, "No line runs that way yet.")
    return None


def _clearing(drawn: Atlas) -> Mark:
    marks = [(each.column, each.row) for each in [*drawn.places, *drawn.sights]]
    return max(
        atlas.blanks(drawn),
        key=lambda each: min([_ELBOW_ROOM, *(dist((each.column, each.row), mark) for mark in marks)]),
    )
