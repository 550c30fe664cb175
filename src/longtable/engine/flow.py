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
from longtable.engine.errors import Refused
from longtable.engine.game import AnyGame, Setup
from longtable.engine.habits import (
    AboutDice,
    SetHabits,
    asking_for,
    by_standing_order,
    for_newcomer,
)
from longtable.engine.play import Play
from longtable.engine.position import AnyPosition, Habits, Position, Thread
from longtable.engine.steps import Prompt, SeatId, Step

MOST_STEPS = 10_000
"""How many steps one move may set off before the rules are taken to be stuck in a loop."""

Wait = tuple[Thread[Any], Sequence[Prompt[Any]]]
"""A thread that has paused, and the prompts that it waits for."""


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
        self._waits: list[Wait] | None = None
        self._options: list[Open] | None = None  # of this pause
        self._fields: tuple[Prompt[Any], Sequence[forms.Field]] | None = None  # likewise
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
        return [Open(prompt, True, thread) for thread, prompts in self._all_waits() for prompt in prompts]

    def _all_waits(self) -> list[Wait]:
        if self._waits is None:
            waits, state = [], self.position.state
            for thread in self.position.active():
                if not (thread.steps and thread.steps[-1].lapses(state)) and (prompts := self._asks(thread)):
                    waits.append((thread, prompts))
            self._waits = waits
        return self._waits

    def _asks(self, thread: Thread[Any]) -> Sequence[Prompt[Any]]:
        """What a thread's next step asks. Real dice hold it up, though in one that lasts the others go on."""
        prompts = thread.steps[-1].prompts(self.position.state) if thread.steps else ()
        if not thread.held:
            return prompts
        dice = [prompt for each in holding.held_now(thread) for prompt in asking_for(each)]
        return [*dice, *(each for each in prompts if holding.is_free(thread, each.seat))]

    @property
    def waiting_for(self) -> list[SeatId]:
        return sorted({prompt.seat for _, prompts in self._all_waits() for prompt in prompts})

    @property
    def next_prompt(self) -> Prompt[Any] | None:
        """The first that play is waiting for."""
        waits = self._all_waits()
        return waits[0][1][0] if waits else None

    def next_turn(self) -> list[Open]:
        """The `required` prompts and then the `options` of the seat that is asked first, if any is."""
        if not (waits := self._waits or self._all_waits()):
            return []
        thread, prompts = waits[0]
        seat = prompts[0].seat
        if len(waits) > 1 or thread.held:
            return self.required(seat) + self.options(seat)
        found = []
        for prompt in prompts:
            if prompt.seat == seat:
                found.append(Open(prompt, True, thread))
        for prompt in thread.steps[-1].options(self.position.state):
            if prompt.seat == seat:
                found.append(Open(prompt, False, thread))
        return found

    def required(self, seat: SeatId) -> list[Open]:
        found = []
        for thread, prompts in self._waits or self._all_waits():
            for prompt in prompts:
                if prompt.seat == seat:
                    found.append(Open(prompt, True, thread))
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
            options = []
            for thread, _ in self._all_waits():
                for prompt in thread.steps[-1].options(self.position.state) if thread.steps else ():
                    if not thread.held or holding.is_free(thread, prompt.seat):
                        options.append(Open(prompt, False, thread))
            self._options = options
        return [each for each in self._options if each.prompt.seat == seat]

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
        """Those of its form. A prompt that can take no values has none, so it is not asked for them."""
        prompt = chosen.prompt
        if self._fields is None or self._fields[0] is not prompt:
            if not _takes_values(type(prompt)):
                return ()
            self._fields = prompt, prompt.form_fields(self.position.state)
        return self._fields[1]

    def answer(
        self, chosen: Open, values: forms.Values, chance: Chance, *, is_heard: bool = True
    ) -> Play[Any]:
        """Apply an answer and all that follows, up to the next pause. A refusal leaves all as it was.

        Unless it `is_heard`, its log and its record of chance are not to be relied on.
        """
        play = Play(self.position, chance, is_heard)
        self.answer_in(play, chosen, values)
        return play

    def answer_in(self, play: Play[Any], chosen: Open, values: forms.Values) -> None:
        """The same, as part of a `Play` that is given. A playout has one for all its moves."""
        try:
            if self._never_holds and chosen.thread:  # Only a prompt open at any time changes a seat's habits.
                self.resolve(play, chosen, values)
                self._take_steps(play, self.run)
                return
            if isinstance(chosen.prompt, AboutDice) and chosen.thread:
                holding.resume(self, play, chosen.thread, chosen.prompt, values)
            else:
                holding.resolve_or_hold(self, play, chosen, values)
        except Refused:
            play._next.clear()
            raise
        self._settle(play)
        self._never_holds = not (self.position.has_real_chance() or self.position.held)

    def reseat(self, seat: SeatId, name: str | None, chance: Chance, *, is_bot: bool = False) -> Play[Any]:
        """Give a seat to someone new, who has only the table's habits, or with None leave it empty."""
        play = Play(self.position, chance)
        self.position.habits[seat] = for_newcomer(self.position, seat, is_bot=is_bot or name is None)
        if self.game.reseat:
            self.game.reseat(play, seat, name)
        if play._next:
            self.position.begin(play._next, pauses=True)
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
        self._waits = self._options = self._fields = None
        taken = 0
        while taken < MOST_STEPS:
            position = self.position
            threads = position.threads
            if position.result:
                threads.clear()
            waits: list[Wait] = []
            for thread in threads if len(threads) < 2 else position.active():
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
                    if not (forgone := by_standing_order(prompts, position.habits)):
                        waits.append((thread, prompts))
                        continue
                    self.resolve(play, Open(forgone, True, thread), {})
                elif steps:
                    run(play, thread)
                else:
                    threads.remove(thread)
                break
            else:
                self._waits = waits
                return
            taken += 1
        raise RuntimeError(f"The rules took {MOST_STEPS} steps without asking anyone anything.")

    def _keys_in(self, thread: Thread[Any]) -> list[str]:
        """Of all that a thread's next step asks or allows, whether it is held or not."""
        if not thread.steps:
            return []
        state, step = self.position.state, thread.steps[-1]
        keys = [Open(prompt, True, thread).key for prompt in step.prompts(state)]
        return keys + [Open(prompt, False, thread).key for prompt in step.options(state)]

    def forget(self) -> None:
        """What was asked no longer holds, as the position has changed."""
        self._waits = self._options = self._fields = None

    def run(self, play: Play[Any], thread: Thread[Any]) -> None:
        """Take a thread's next step, which asks nothing."""
        play._thread = thread
        thread.steps.pop().run(play)
        if play._next:
            self.position.push(thread, play._next)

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


@cache
def _takes_values(kind: type[Prompt[Any]]) -> bool:
    """Whether its `resolve` takes anything after `self` and `play`."""
    return len(signature(kind.resolve).parameters) > 2


class _Untold(Exception):
    """An attempt has reached chance. No step refuses after that, so the answer is legal."""


class _NoChance:
    def roll(self, sides: int) -> int:
        raise _Untold
