"""Steps and prompts: the flow of play, as plain data.

Pending steps are saved with the state, so their fields hold IDs and plain values, never a piece of the
state itself. They count as public: a secret belongs in the state, where the view guards it.
"""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from longtable.engine.forms import Field, Form, Preview, Values

if TYPE_CHECKING:
    from longtable.engine.play import Play

S = TypeVar("S")
T = TypeVar("T")
SeatId = int


class _Tagged(Struct, Generic[S], tag=True, tag_field="step", kw_only=True):
    """Saved under its class's name. After a renaming, keep the old one: `class New(Step, tag="Old")`."""

    serial: int = 0
    """Given to a step as it becomes pending, to tell it from an equal one that follows it."""


class Step(_Tagged[S]):
    """One paragraph of the book: what it asks of whom or, if it asks nothing, what it does."""

    lasts: ClassVar[bool] = False
    """An answer ends a step, unless it `lasts`: then it stays until it has nothing to ask, and runs."""

    defers: ClassVar[bool] = False
    """Whether, at a live table, bots let the people who are asked with them answer first."""

    _by_seat: ClassVar[bool] = False  # Of a `SeatBySeat`. `isinstance` takes four times as long to say no.

    def is_delegated(self, state: S, seat: SeatId) -> bool:
        """Whether a bot answers this step for a seat, whoever sits there."""
        return False

    def lapses(self, state: S) -> bool:
        """Whether events have overtaken this step, so that it is dropped. Asked each time it comes up."""
        return False

    def prompts(self, state: S) -> Sequence["Prompt[S]"]:
        """What play waits for. A seat with several prompts answers one; the first is the usual one."""
        return ()

    def in_order(self, state: S, prompts: Sequence["Prompt[S]"]) -> Sequence["Prompt[S]"]:
        """One seat's prompts with the usual one first, where that takes work. The random bot does not ask."""
        return prompts

    def options(self, state: S) -> Sequence["Prompt[S]"]:
        """What seats may also do while play waits here. The step comes up again afterwards."""
        return ()

    def options_for(self, state: S, seat: SeatId) -> Sequence["Prompt[S]"]:
        """Write this in place of `options` where they are costly. Any of another seat's are ignored."""
        return self.options(state)

    def alarm(self, state: S) -> "Alarm | None":
        """The deadline on this step, if it has one. Like the step, it is public."""
        return None

    def run(self, play: "Play[S]") -> None:
        """What happens when there is nothing, or nothing more, to ask."""


class Prompt(_Tagged[S]):
    """A question for one seat. Equal prompts are the same question, and keep one ID while it stands."""

    seat: SeatId

    pauses: ClassVar[bool] = True
    """Taken "at any time", whether the steps it starts hold up all other play or run beside it."""

    nests: ClassVar[bool] = True
    """Taken "at any time", whether it is open even while an interrupt is holding up play."""

    whim: ClassVar[float] = 1.0
    """How readily the random bot picks this prompt over others. At 0 it does so only if it must."""

    samples_all: ClassVar[bool] = False
    """Whether `sample` gives every value that `resolve` needs, so that a random answer needs no form."""

    _forgoes: ClassVar[bool] = False  # Of a `Forgo`, as `Step._by_seat` is of its class.

    def form(self, state: S) -> Form:
        raise NotImplementedError

    def form_fields(self, state: S) -> Sequence[Field]:
        """All that a playout reads of the form. To spare it the wording, write this for `form` to call."""
        return self.form(state).fields

    def resolve(self, play: "Play[S]", *args: Any, **answer: Any) -> None:
        """Do it. Each field of the form arrives, checked, as the keyword argument of its name."""
        raise NotImplementedError

    def preview(self, view: Any, *args: Any, **answer: Any) -> Preview:
        """What a legal answer would do, from the seat's view and without rolling."""
        return Preview()

    def narrow(self, view: Any, answer: Values) -> Sequence[Field]:
        """The fields whose options or suggestions change in the light of an unfinished answer."""
        return ()

    def sample(self, state: S, rng: Random) -> Values:
        """Likely-legal values for the fields where blind chance would seldom find any."""
        return {}


class Alarm(Struct, frozen=True):
    """Once a live table has had this same alarm for `hours`, it answers `prompt` with its defaults."""

    hours: float
    prompt: Prompt[Any]
    says: str
    """Shown before the time, such as "Orders are due"."""


class Ask(Prompt[S], Step[S]):
    """A step that is a single question."""

    def prompts(self, state: S) -> Sequence[Prompt[S]]:
        return (self,)


class Choice(Ask[S], Generic[S, T]):
    """A step that picks one thing. It is skipped if there is none and answers itself if there is one.

    The form must call its one field `choice`.
    """

    def choices(self, state: S) -> Sequence[T]:
        raise NotImplementedError

    def prompts(self, state: S) -> Sequence[Prompt[S]]:
        return (self,) if len(self.choices(state)) > 1 else ()

    def run(self, play: "Play[S]") -> None:
        for only in self.choices(play.state):
            self.resolve(play, choice=only)
