"""What all that a figure does has in common: its rolls, its costs and its turn."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Play, Step
from longtable.games.sky_and_sea.content.shapes import Knack
from longtable.games.sky_and_sea.rules.secrets import bands_may_fall, learn
from longtable.games.sky_and_sea.state import Fact, Figure, State
from longtable.kit.referee import Act, Personal, roll_for

_SIZES = {knack: Fact(knack) for knack in Knack}


def roll_each(play: Play[State], figure: Figure, knacks: Sequence[Knack], why: str) -> list[int]:
    """A foe's die that is rolled in the open shows its size."""
    sides = []
    for knack in knacks:
        if not (figure.is_hero or figure.unseen or _SIZES[knack] in figure.known):
            learn(play.state, figure, _SIZES[knack])
        sides.append(figure.dice[knack])
    return roll_for(play, figure, sides, why, list(map(str.title, knacks)) if play.is_heard else ())


def roll(play: Play[State], figure: Figure, knack: Knack, why: str) -> int:
    return roll_each(play, figure, (knack,), why)[0]


def rolled(figure: Figure, knack: Knack, face: int) -> str:
    return f"{face} on a d{figure.dice[knack]}"


def beats(result: int, number: int) -> str:
    return "beats" if result > number else "does not beat"


def is_over(state: State) -> bool:
    return state.battle is None or state.battle.victor is not None


class Moment(Personal[State]):
    """A step of a battle that belongs to one figure, and lapses if that falls."""

    def lapses(self, state: State) -> bool:
        return is_over(state) or not state.standing(self.who)


class Turn(Act[State]):
    """An action. It uses the figure's turn, however it comes out."""

    def take(self, play: Play[State], figure: Figure, *args: Any, **answer: Any) -> None:
        raise NotImplementedError

    def resolve(self, play: Play[State], *args: Any, **answer: Any) -> None:
        figure = play.state.figure(self.who)
        begin_turn(play.state, figure)
        self.take(play, figure, **answer)
        end_turn(play, figure)


def begin_turn(state: State, figure: Figure) -> None:
    figure.acted = True
    if figure.standing_fast:
        bands_may_fall(state, figure, state.rules.stand_fast_guard)
        figure.standing_fast = False
    if figure.is_up or figure.must_rush:
        figure.is_up = figure.must_rush = False
    if not figure.unseen:
        state.fight.blow = None


def end_turn(play: Play[State], figure: Figure) -> None:
    if figure.stand_in:
        play.then(StandInEnds(figure.id))


class StandInEnds(Step[State]):
    who: str

    def run(self, play: Play[State]) -> None:
        if figure := play.state.find(self.who):
            figure.stand_in = False
