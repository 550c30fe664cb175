"""What the steps and prompts of a figure have in common."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from longtable.engine import Later, Pick, Play, SeatId, Window
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.state import Combo, Figure, Spin, State
from longtable.kit import referee
from longtable.kit.referee import REFEREE, roll_for


class Personal(referee.Personal[State]):
    """A step that belongs to one figure, and lapses if that leaves the table."""


class WhileStanding(Personal):
    """One that also lapses if the figure is taken out."""

    def lapses(self, state: State) -> bool:
        return state.here(self.who) is None


class Chance(Window[State], kw_only=True):
    """A window for one figure."""

    who: str

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        figure = state.figure(self.who)
        return figure.is_delegated and seat == figure.runner


class Spent(Struct):
    """What went with an action, to be put back if it is forbidden."""

    zone: str
    spin: list[Spin]
    combo: Combo | None
    fate: int = 0


class Act(referee.Act[State]):
    """Something that a seat does with one of its figures."""


def throw(play: Play[State], figure: Figure | None, why: str) -> list[int]:
    """The plus die, and then the minus die. For no figure, the Story Teller rolls."""
    names = ["plus", "minus"]
    return (
        roll_for(play, figure, [6, 6], why, names)
        if figure
        else play.roll([6, 6], by=REFEREE, why=why, names=names)
    )


def pick_skill(
    figure: Figure, skills: Sequence[str], name: str = "skill", label: str = "Skill", **more: Any
) -> Pick:
    """One of some skills, each with its rating. It starts as the first."""
    if "default" not in more:
        more["usual"] = lambda: next(iter(skills), None)
    options = Later(lambda: list(dict.fromkeys(skills)))
    return Pick(name, label, options, say=lambda skill: f"{skill} {sheet.rating(figure, skill):+}", **more)
