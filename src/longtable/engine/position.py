"""A position: a game's state together with the flow of play. It can be saved at any pause."""

from enum import StrEnum
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from longtable.engine.dice_lines import Chart, Throw
from longtable.engine.steps import SeatId, Step

S = TypeVar("S")
AnyStep = TypeVar("AnyStep", bound=Step[Any])
EntryKind = Literal["line", "pass", "heading", "words", "chat", "whisper", "table", "roll", "odds", "help"]


class Result(Struct):
    """How a game ended. `side` names the winning side, or is None for a draw."""

    winners: list[SeatId]
    side: str | None
    says: str
    capped: bool = False
    """Whether a house limit cut the game short."""
    how: str = ""
    """A short name for the way it ended. The simulator counts each."""
    sequel: dict[str, Any] = {}
    """House rules, in wire form, that the next table is opened with, laid over this table's."""


class Entry(Struct, omit_defaults=True):
    """A line of the log. Only the seats in `to` may read it; None means everyone, watchers too."""

    text: str
    rule: str | None = None
    kind: EntryKind = "line"
    by: SeatId | None = None
    to: list[SeatId] | None = None
    throw: Throw | None = None
    chart: Chart | None = None
    name: str | None = None
    """Who then had the seat `by`, at a table where seats change hands."""

    def is_for(self, seat: SeatId | None) -> bool:
        return self.to is None or seat in self.to


class Roll(Struct):
    """Dice that a seat is to roll by hand or, if there are `cards`, a card that it is to draw."""

    by: SeatId
    sides: list[int]
    why: str
    names: list[str]
    seen_by: list[SeatId] | None
    is_own: bool = True
    """Or else it is a bot's, or nobody's."""
    cards: list[str] = []
    """Those that the seat may think are left."""


class Rolled(Struct, array_like=True, gc=False):
    """Dice as they fell: whose they were, whether they were `real`, and who may know (None for everyone)."""

    by: SeatId | None
    sides: list[int]
    faces: list[int]
    real: bool = False
    seen_by: list[SeatId] | None = None


Known = tuple[int, int, str]
"""The sides and face of a die or a draw, and what was typed in for it, if anything."""


class Held(Struct):
    """A step that waits for real dice. It is then run again, and given the chance it had `drawn` first.

    If it was taking a seat's answer, `seat`, `prompt` and `answer` say which.
    """

    roll: Roll
    step: int
    """The step's serial, or 0 for a prompt taken at any time."""
    drawn: list[Known]
    seat: SeatId | None = None
    prompt: str = ""
    answer: dict[str, Any] = {}


class Thread(Struct, Generic[AnyStep]):
    """A stack of pending steps, the next one last. It waits while any thread names it as `parent`."""

    id: int
    steps: list[AnyStep]
    parent: int | None = None
    pauses: bool = False
    """An interrupt: it holds up every thread begun before it."""
    held: list[Held] = []

    @property
    def serial(self) -> int:
        """Of the next step, or 0 if there is none."""
        return self.steps[-1].serial if self.steps else 0


class Order(StrEnum):
    """A standing order for one kind of response window."""

    ALWAYS = "always"
    USUAL = "usual"
    NEVER = "never"


class Scope(StrEnum):
    """Whom a seat's choice of real dice and cards is for."""

    ME = "me"
    TABLE = "table"
    """Every person. This seat also enters what belongs to nobody."""
    BOTS = "bots"
    """The same, and this seat enters the bots' too."""


class Habits(Struct, omit_defaults=True):
    """How one seat likes to play."""

    own_dice: bool = False
    orders: dict[str, Order] = {}
    decks: list[str] = []
    """Those of `Game.decks` that it draws from by hand."""
    scope: Scope = Scope.ME
    is_bot: bool = False

    def handles(self, deck: str | None) -> bool:
        """Whether it draws from a real deck of this kind or, for None, rolls real dice."""
        return self.own_dice if deck is None else deck in self.decks


class Position(Struct, Generic[S, AnyStep]):
    state: S
    threads: list[Thread[AnyStep]]
    habits: list[Habits]
    result: Result | None = None
    serial: int = 0

    @property
    def held(self) -> list[Held]:
        return [each for thread in self.threads for each in thread.held]

    @property
    def table_roller(self) -> SeatId | None:
        """The seat that has chosen real dice or cards for the whole table, if one has."""
        return next((seat for seat, each in enumerate(self.habits) if each.scope is not Scope.ME), None)

    def has_real_chance(self) -> bool:
        """Whether any seat rolls real dice or draws real cards."""
        for habits in self.habits:
            if habits.own_dice or habits.decks:
                return True
        return False

    def hand_for(self, by: SeatId | None, seen_by: list[SeatId] | None, deck: str | None) -> SeatId | None:
        """Who enters a roll, or a draw from a deck, if anyone. It is never a seat that may not see it."""
        habits = self.habits
        if by is not None and not habits[by].is_bot:
            return by if habits[by].handles(deck) else None
        roller = self.table_roller
        if deck is None:  # A real deck is of use only if every draw comes from it, so any holder draws.
            if roller is None or not habits[roller].own_dice:
                return None
            if by is not None and habits[roller].scope is not Scope.BOTS:
                return None
        seats = range(len(habits)) if seen_by is None else seen_by
        able = [seat for seat in seats if habits[seat].handles(deck)]
        return roller if roller in able else next(iter(able), None)

    def active(self) -> list[Thread[AnyStep]]:
        """The threads that may go on now."""
        threads = self.threads
        if len(threads) < 2:
            return threads
        active, parents = [], []
        for thread in threads[::-1]:  # A thread is begun after its parent.
            if thread.id not in parents:
                active.append(thread)
            if thread.pauses:
                break
            parents.append(thread.parent)
        active.reverse()
        return active

    def begin(
        self, steps: list[AnyStep], *, parent: int | None = None, pauses: bool = False
    ) -> Thread[AnyStep]:
        """Start a thread that takes these steps in order. They are moved out of the list."""
        fresh = self.threads[-1].id + 1 if self.threads else 0
        self.threads.append(Thread(fresh, [], parent, pauses))
        self.push(self.threads[-1], steps)
        return self.threads[-1]

    def push(self, thread: Thread[AnyStep], steps: list[AnyStep]) -> None:
        """Have a thread take these steps next, in order. They are moved out of the list."""
        serial = self.serial
        while steps:
            step = steps.pop()
            step.serial = serial = serial + 1
            thread.steps.append(step)
        self.serial = serial


AnyPosition = Position[Any, Any]
