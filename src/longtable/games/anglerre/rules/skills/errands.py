"""A use of a skill that someone has set about, and what each of the book's procedures does with one."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct, structs

from longtable.engine import Ask, Form, Play, SeatId, Text
from longtable.games.anglerre.content import TASKS
from longtable.games.anglerre.content.figures import Task
from longtable.games.anglerre.content.items import Item
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.state import Figure, Holder, Roll, State
from longtable.kit.referee import REFEREE

_ON_GEAR = ("analyse", "break", "disenchant", "hair trigger")


class Errand(Struct, frozen=True, kw_only=True, omit_defaults=True):
    who: str
    name: str
    skill: str
    target: str = ""
    """The ID of a figure, a place or a consequence."""
    words: str = ""
    values: dict[str, int] = {}
    """What the Story Teller made of each of the task's factors."""
    stunt: str = ""
    """The one that makes it a free action."""
    steps: int = 0
    """Up the ladder of time, or down it."""
    item: Item | None = None
    """What is being made, sought or worked on."""
    time: str = ""
    """Where that depends on the item."""

    @property
    def task(self) -> Task:
        return structs.replace(TASKS[self.name], time=self.time) if self.time else TASKS[self.name]

    def doer(self, state: State) -> Figure:
        return state.figure(self.who)

    def holder(self, state: State) -> Holder:
        found = state.holder(self.target)
        assert found is not None
        return found

    def card(self, state: State) -> aspects.Card:
        found = aspects.find(state, self.target)
        assert found is not None
        return found

    def is_moot(self, state: State) -> bool:
        """The one who would do it has gone, or what it would be done to."""
        if self.item and self.task.outcome in _ON_GEAR:
            owner = state.find(self.target or self.who)
            return not (state.here(self.who) and owner and owner.owns(self.item.name))
        return not state.here(self.who) or bool(
            self.target and not (state.holder(self.target) or aspects.find(state, self.target))
        )


def _nothing(*_: object) -> None:
    return None


class Method(NamedTuple):
    """One of the book's procedures. `prepare` fits the roll to it, or raises Refused.

    `hurdle` gives a roll that must be won first, if there is one.
    """

    settle: Callable[[Play[State], Errand, Roll], None] = _nothing
    prepare: Callable[[State, Errand, Roll], None] = _nothing
    begin: Callable[[Play[State], Errand, Roll], None] = _nothing
    hurdle: Callable[[State, Errand], Roll | None] = _nothing


class Asked(Ask[State]):
    """A question that follows from something that a figure has done."""

    who: str

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        figure = state.figure(self.who)
        return figure.is_delegated and seat == figure.runner


class TellThem(Ask[State]):
    """The Story Teller says what someone has learned."""

    who: str
    question: str
    rule: str

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def form(self, state: State) -> Form:
        fields = [
            Text(
                "answer", "What they learn", ["There is more to this than it seemed."], required=True, max=600
            )
        ]
        return Form(self.question, fields, rule=self.rule, button="Tell them")

    def resolve(self, play: Play[State], answer: str) -> None:
        play.quote(REFEREE, answer, rule=self.rule)
        play.reveal()
