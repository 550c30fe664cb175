"""What the steps and prompts of a figure have in common."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import Any, TypeVar

from msgspec import Struct

from longtable.engine import Later, Pick, Play, Prompt, SeatId, Window
from longtable.games.anglerre.rules.basics import sheet
from longtable.games.anglerre.state import Combo, Figure, Spin, State
from longtable.kit import referee
from longtable.kit.referee import REFEREE, roll_for

T = TypeVar("T")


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


def those_open(kinds: Mapping[T, object]) -> list[T]:
    """Of some kinds of prompt, each with what it takes to be open."""
    return list(compress(kinds, kinds.values()))


def put_to(figure: Figure, kinds: Iterable[type[Act]]) -> list[Prompt[State]]:
    """A prompt of each kind, for whoever runs the figure."""
    seat, who = figure.runner, figure.id
    return [kind(seat, who) for kind in kinds]


def throw(play: Play[State], figure: Figure | None, why: str) -> list[int]:
    """The plus die, and then the minus die. For no figure, the Story Teller rolls."""
    dice, names = (6, 6), ("plus", "minus")
    if figure:
        return roll_for(play, figure, dice, why, names)
    return play.roll(dice, by=REFEREE, why=why, names=names)


def pick_skill(
    figure: Figure, skills: Sequence[str], name: str = "skill", label: str = "Skill", **more: Any
) -> Pick:
    """One of some skills, each with its rating. It starts as the first."""
    if "default" not in more:
        more["usual"] = lambda: next(iter(skills), None)
    options = Later(lambda: list(dict.fromkeys(skills)))
    return Pick(name, label, options, say=lambda skill: f"{skill} {sheet.rating(figure, skill):+}", **more)
