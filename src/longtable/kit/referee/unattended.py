"""A refereed game with only bots at it: for the steady bot, the search and the balance lab."""

from typing import Any

from longtable.engine import Dial, Move, Turn
from longtable.kit.referee.campaign import Campaign, Piece
from longtable.kit.referee.figures import named
from longtable.kit.referee.party import Close
from longtable.kit.referee.scenes import SetScene

_DECIDED = 9


def closing(turn: Turn[Any]) -> Move | None:
    """A referee's bot ends the campaign after a fight that was not won, or with no encounter ahead."""
    view, close = turn.view, turn.offered(Close)
    has_run_out = isinstance(turn.required[0], SetScene) and not view.ahead
    if close and (has_run_out or view.record[-1:] in (["foes"], ["nobody"])):
        return Move(close, why="That is as far as the ready story goes.")
    return None


def last_lead(state: Campaign[Any]) -> float:
    """The heroes' lead, for `Study.lead`, once a fight is over."""
    return {"heroes": _DECIDED, "foes": -_DECIDED}.get(state.record[-1] if state.record else "", 0)


def leave_to_bots(state: Campaign[Any], *, closes: bool) -> None:
    """For `Lab.rehearse`. Pictures stay with their table, so a replay could not show them."""
    state.closes, state.unattended, state.ahead, state.pictures = closes, True, [], []
    for figure in state.figures:
        figure.portrait = ""


def figure_dial(
    state: Campaign[Any], figure: Piece, what: str, value: int, bounds: tuple[int, int], *paths: str
) -> Dial:
    """A number of a figure's. Each path leads to it from the figure, with dots: "now.life"."""
    name, place = named(figure), state.figures.index(figure)
    where: list[list[str | int]] = [["figures", place, *path.split(".", 1)] for path in paths]
    return Dial(f"{name}.{paths[0].split('.', 1)[-1]}", f"{name}: {what}", value, *bounds, where)
