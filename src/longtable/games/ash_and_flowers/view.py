"""What one seat may know, and a state imagined from that."""

from random import Random

from msgspec import structs

from longtable.engine import SeatId
from longtable.games.ash_and_flowers.content.shapes import Scene, Weakness
from longtable.games.ash_and_flowers.state import Figure, State
from longtable.kit.referee import REFEREE


def view(state: State, seat: SeatId | None) -> State:
    if seat == REFEREE:
        return state
    return State(
        names=state.names,
        empty=state.empty,
        figures=[_as_known(figure) for figure in state.figures if not figure.unseen],
        pictures=state.pictures_for(seat),
        entered=state.entered,
        rules=state.rules,
        title=state.title,
        about=state.about,
        hour=state.hour,
        is_bright=state.is_bright,
        clock=state.clock,
        fight=state.fight,
        broken_off=state.broken_off,
        record=state.record,
        story=state.story and state.story.as_told(),
        closes=state.closes,
        unattended=state.unattended,
        is_partial=True,
    )


def _as_known(figure: Figure) -> Figure:
    if len(figure.weaknesses) == figure.uncovered:
        return figure
    return structs.replace(figure, weaknesses=figure.weaknesses[: figure.uncovered])


def imagine(view: State, rng: Random) -> State:
    if not view.is_partial:
        return view
    more = [Weakness(name="Something")]
    figures = [
        each if each.is_hero else structs.replace(each, weaknesses=each.weaknesses + more * rng.randint(0, 1))
        for each in view.figures
    ]
    story = view.story and view.story.imagined(Scene(name="Somewhere"))
    return structs.replace(view, figures=figures, story=story, is_partial=False)
