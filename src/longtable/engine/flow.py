"""Running a position: who is asked what, and what follows from an answer."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache, partial
from hashlib import blake2b
from inspect import signature
from typing import Any, Self

import msgspec

from longtable.engine import forms, holding
from longtable.engine.chance import Chance
from longtable.engine.game import AnyGame, Setup
from longtable.engine.habits import (
    AboutDice,
    SetHabits,
    asking_for,
    for_newcomer,
    passes_unasked,
)
from longtable.engine.parley import Forgo
from longtable.engine.play import Play
from longtable.engine.position import AnyPosition, Habits, Position, Thread
from longtable.engine.steps import Prompt, SeatId, Step

MOST_STEPS = 10_000
"""How many steps one move may set off before the rules are taken to be stuck in a loop."""


class Open(msgspec.Struct, frozen=True, gc=False):
    """A prompt that may be answered now. One that is open "at any time" has no thread."""

    prompt: Prompt[Any]
    required: bool
    thread: Thread[Any] | None = None

    @property
    def step(self) -> Step[Any] | None:
        return self.thread.steps[-1] if self.thread and self.thread.steps else None

    @property
    def key(self) -> str:
        """The same for as long as the question is, in any copy of the position."""
        question = msgspec.json.encode([self.prompt, self.required, self.thread and self.thread.serial])
        return blake2b(question, digest_size=6).hexdigest()


class Flow:
    """Plays a position in place. A live table gives it a copy; a simulation gives it the only one."""

    def __init__(self, game: AnyGame, position: AnyPosition) -> None:
        self.game = game
        self.position = position
        self._asked: list[Open] | None = None
        self._options: list[tuple[Thread[Any], Sequence[Prompt[Any]]]] | None = None  # of this pause
        self._fields: tuple[Open, Sequence[forms.Field]] | None = None  # likewise
        self._never_holds = False  # whether the last move left no seat with real dice or cards

    @classmethod
    def start(
        cls, game: AnyGame, setup: Setup, chance: Chance, bots: Collection[SeatId] = ()
    ) -> tuple[Self, Play[Any]]:
        state, first = game.scenario(setup.scenario).start(setup)
        habits = [Habits(is_bot=seat in bots or seat in setup.empty) for seat in range(len(setup.names))]
        flow = cls(game, Position(state, [], habits))
        flow.position.begin([first])
        return flow, flow.settle(chance)

    def copy(self) -> "Flow":
        return Flow(self.game, self.game.copy(self.position))

    @property
    def asked(self) -> list[Open]:
        """The prompts that play is waiting for, of all seats."""
        if self._asked is None:
            asked, state = [], self.position.state
            for thread in self.position.active():
                if not (thread.steps and thread.steps[-1].lapses(state)):
                    for prompt in self._asks(thread):
                        asked.append(Open(prompt, True, thread))
            self._asked = asked
        return self._asked

    def _asks(self, thread: Thread[Any]) -> Sequence[Prompt[Any]]:
        """What a thread's next step asks. Real dice hold it up, though in one that lasts the others go on."""
        prompts = thread.steps[-1].prompts(self.position.state) if thread.steps else ()
        if not thread.held:
            return prompts
        dice = [prompt for each in holding.held_now(thread) for prompt in asking_for(each)]
        return [*dice, *(each for each in prompts if holding.is_free(thread, each.seat))]

    @property
    def waiting_for(self) -> list[SeatId]:
        return sorted({each.prompt.seat for each in self.asked})

    def required(self, seat: SeatId) -> list[Open]:
        found = []
        for each in self._asked or self.asked:
            if each.prompt.seat == seat:
                found.append(each)
        return found

    def is_delegated(self, seat: SeatId) -> bool:
        """Whether play is waiting for a seat, and only in steps that a bot answers for it."""
        required = self.required(seat)
        for each in required:
            step = None if isinstance(each.prompt, AboutDice) else each.step
            if not (step and step.is_delegated(self.position.state, seat)):
                return False
        return bool(required)

    def defers_to(self, seat: SeatId) -> list[SeatId]:
        """The other seats that a bot in this one lets answer first, if they are people's."""
        required = self.required(seat)
        for each in required:
            if not ((step := each.step) and step.defers):
                return []
        threads = [each.thread for each in required]
        beside = [each for each in self.asked if any(each.thread is thread for thread in threads)]
        return sorted({each.prompt.seat for each in beside} - {seat})

    def options(self, seat: SeatId) -> list[Open]:
        """What the pending steps let a seat do besides answering them."""
        if self._options is None:
            self._options, last = [], None
            for each in self._asked or self.asked:
                if each.thread and each.thread is not last:  # A thread's prompts stand together.
                    last = each.thread
                    if last.steps:
                        self._options.append((last, last.steps[-1].options(self.position.state)))
        found = []
        for thread, prompts in self._options:
            if not thread.held or holding.is_free(thread, seat):
                for prompt in prompts:
                    if prompt.seat == seat:
                        found.append(Open(prompt, False, thread))
        return found

    def anytime(self, seat: SeatId) -> list[Open]:
        position = self.position
        if position.result:
            return []
        paused = False
        for thread in position.threads:
            paused |= thread.pauses
            for held in thread.held:
                if seat in (held.seat, held.roll.by):
                    return []
        habits = SetHabits(seat, position.habits[seat], dict(self.game.topics), dict(self.game.decks))
        prompts = (*self.game.anytime(position.state, seat), habits)
        return [Open(prompt, False) for prompt in prompts if prompt.nests or not paused]

    def open_to(self, seat: SeatId) -> list[Open]:
        """All of a seat's prompts, each question once."""
        prompts = self.required(seat) + self.options(seat)
        if not prompts:
            return self.anytime(seat)
        posed = [each.prompt for each in prompts]
        return prompts + [each for each in self.anytime(seat) if each.prompt not in posed]

    def find(self, seat: SeatId, key: str) -> Open | None:
        groups = self.required, self.options, self.open_to  # Each is built only if those before it miss.
        return next((each for group in groups for each in group(seat) if each.key == key), None)

    def form(self, chosen: Open) -> forms.Form:
        return chosen.prompt.form(self.position.state)

    def fields(self, chosen: Open) -> Sequence[forms.Field]:
        """Those of its form, which need not be worded for a prompt that can take no values."""
        if not _takes_values(type(chosen.prompt)):
            return ()
        if self._fields is None or self._fields[0] is not chosen:
            self._fields = chosen, chosen.prompt.form(self.position.state).fields
        return self._fields[1]

    def answer(
        self, chosen: Open, values: forms.Values, chance: Chance, *, is_heard: bool = True
    ) -> Play[Any]:
        """Apply an answer and all that follows, up to the next pause. A refusal leaves all as it was.

        Unless it `is_heard`, its log is not to be relied on.
        """
        play = Play(self.position, chance, is_heard)
        if self._never_holds and chosen.thread:  # Only a prompt open at any time changes a seat's habits.
            self.resolve(play, chosen, values)
            self._take_steps(play, self.run)
            return play
        if isinstance(chosen.prompt, AboutDice) and chosen.thread:
            holding.resume(self, play, chosen.thread, chosen.prompt, values)
        else:
            holding.resolve_or_hold(self, play, chosen, values)
        self._settle(play)
        self._never_holds = not (self.position.has_real_chance() or self.position.held)
        return play

    def reseat(self, seat: SeatId, name: str | None, chance: Chance, *, is_bot: bool = False) -> Play[Any]:
        """Give a seat to someone new, who has only the table's habits, or with None leave it empty."""
        play = Play(self.position, chance)
        self.position.habits[seat] = for_newcomer(self.position, seat, is_bot=is_bot or name is None)
        if self.game.reseat:
            self.game.reseat(play, seat, name)
        if play._next:
            self.position.begin(play._next, pauses=True)
            play._next = []
        self._settle(play)
        return play

    def attempt(self, chosen: Open, values: forms.Values) -> None:
        """Apply an answer only as far as it could be refused. This spoils the position: use a copy."""
        if not isinstance(chosen.prompt, AboutDice):
            with suppress(_Untold):
                self.resolve(Play(self.position, _NoChance()), chosen, values)

    def settle(self, chance: Chance) -> Play[Any]:
        """Take every step that asks nothing."""
        play = Play(self.position, chance)
        self._settle(play)
        return play

    def _settle(self, play: Play[Any]) -> None:
        self._never_holds = False
        self._take_steps(
            play, partial(holding.run_or_hold, self) if self.position.has_real_chance() else self.run
        )

    def _take_steps(self, play: Play[Any], run: Callable[[Play[Any], Thread[Any]], None]) -> None:
        """Take every step that needs no answer, and then note what is asked.

        A step may change any thread, so each one taken breaks off the pass over them and starts another.
        """
        self._asked = self._options = self._fields = None
        for _ in range(MOST_STEPS):
            position = self.position
            if position.result:
                position.threads.clear()
            asked: list[Open] = []
            for thread in position.threads if len(position.threads) < 2 else position.active():
                steps = thread.steps
                if steps and steps[-1].lapses(position.state):
                    steps.pop()
                    break
                if thread.held:
                    holding.drop_overtaken(play, thread, self._keys_in(thread))
                    prompts = self._asks(thread)
                else:
                    prompts = steps[-1].prompts(position.state) if steps else ()
                if prompts:
                    if self._ask_or_pass(play, thread, prompts, asked):
                        continue
                elif steps:
                    run(play, thread)
                else:
                    position.threads.remove(thread)
                break
            else:
                self._asked = asked
                return
        raise RuntimeError(f"The rules took {MOST_STEPS} steps without asking anyone anything.")

    def _ask_or_pass(
        self, play: Play[Any], thread: Thread[Any], prompts: Sequence[Prompt[Any]], asked: list[Open]
    ) -> bool:
        """Add a thread's prompts to those `asked`. False if a standing order has answered one instead."""
        for prompt in prompts:
            asked.append(Open(prompt, True, thread))
            if isinstance(prompt, Forgo) and passes_unasked(self.position.habits[prompt.seat], prompt):
                self.resolve(play, asked[-1], {})
                return False
        return True

    def _keys_in(self, thread: Thread[Any]) -> list[str]:
        """Of all that a thread's next step asks or allows, whether it is held or not."""
        if not thread.steps:
            return []
        state, step = self.position.state, thread.steps[-1]
        keys = [Open(prompt, True, thread).key for prompt in step.prompts(state)]
        return keys + [Open(prompt, False, thread).key for prompt in step.options(state)]

    def forget(self) -> None:
        """What was asked no longer holds, as the position has changed."""
        self._asked = self._options = self._fields = None

    def run(self, play: Play[Any], thread: Thread[Any]) -> None:
        """Take a thread's next step, which asks nothing."""
        play._thread = thread
        thread.steps.pop().run(play)
        if play._next:
            self.position.push(thread, play._next)
            play._next = []

    def resolve(self, play: Play[Any], chosen: Open, values: forms.Values) -> None:
        """Take one answer, and none of the steps that follow from it."""
        play._thread = thread = chosen.thread
        step = thread.steps[-1] if thread else None
        chosen.prompt.resolve(play, **values)
        if thread and chosen.required and thread.steps and thread.steps[-1] is step and not step.lasts:
            thread.steps.pop()
        if play._next:
            if thread:
                self.position.push(thread, play._next)
            else:
                self.position.begin(play._next, pauses=chosen.prompt.pauses)
            play._next = []


@cache
def _takes_values(kind: type[Prompt[Any]]) -> bool:
    """Whether its `resolve` takes anything after `self` and `play`."""
    return len(signature(kind.resolve).parameters) > 2


class _Untold(Exception):
    """An attempt has reached chance. No step refuses after that, so the answer is legal."""


class _NoChance:
    def roll(self, sides: int) -> int:
        raise _Untold
