"""The steady bot's play of whole campaigns."""

from math import dist
from typing import get_args

from longtable.engine import Move, Turn
from longtable.games.anglerre import odds
from longtable.games.anglerre.bot.answering import RICH
from longtable.games.anglerre.rules.sagas import campaign_creation, tale
from longtable.games.anglerre.state import State
from longtable.games.anglerre.state.saga import Atlas, Edge, Mark

_ELBOW_ROOM = 2


def decide(turn: Turn[State]) -> Move | None:
    asked, view = turn.required[0], turn.view
    if isinstance(asked, campaign_creation.MarkPlace | campaign_creation.AddSight):
        return Move(asked, {"where": _clearing(view.saga.maps[-1])}, "There is room there.")
    if isinstance(asked, campaign_creation.DrawLine):
        drawn = view.saga.maps[-1]
        place = next(each for each in drawn.places if each.by != drawn.hand)
        edge = min(get_args(Edge), key=lambda each: (place.id, each) in drawn.lines)
        return Move(asked, {"place": place, "edge": edge}, "No line runs that way yet.")
    return _choose_a_way(view, asked) if isinstance(asked, tale.TakeAWay) else None


def _choose_a_way(view: State, asked: tale.TakeAWay) -> Move:
    ways = list(asked.ways(view).values())
    if ways[0][0].casting:
        is_hard = any(each.harder for each in tale.echoes(view)) or ways[0][1].fate < RICH
        way, _ = max(ways, key=lambda each: bool(each[0].sets) == is_hard)
        return Move(
            asked, {"way": way}, "It needs the ritual." if is_hard else "An aspect can make up the rest."
        )
    way, hero = max(ways, key=lambda each: odds.chance(tale.roll_of(view, each[1], each[0]), 0))
    return Move(asked, {"way": way}, f"{hero.label} has the best chance.")


def _clearing(drawn: Atlas) -> Mark:
    marks = [(each.column, each.row) for each in [*drawn.places, *drawn.sights]]
    return max(
        campaign_creation.blanks(drawn),
        key=lambda each: min([_ELBOW_ROOM, *(dist((each.column, each.row), mark) for mark in marks)]),
    )
