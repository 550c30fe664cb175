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
from longtable.engine.parley import SeatBySeat
from longtable.engine.play import Play
from longtable.engine.position import AnyPosition, Habits, Position, Thread
from longtable.engine.steps import Prompt, SeatId, Step

MOST_STEPS = 10_000
"""How many steps one move may set off before the rules are taken to be stuck in a loop."""
_EACH_STEP = range(MOST_STEPS)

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


class _Lists(msgspec.Struct):
    """What has been worked out so far in one pause."""

    required: dict[SeatId, list[Open]] = {}
    options: dict[tuple[int, SeatId | None], Sequence[Prompt[Any]]] = {}
    """By thread and, if its step gives them seat by seat, by seat."""


class Flow:
    """Plays a position in place. A live table gives it a copy; a simulation gives it the only one."""

    def __init__(self, game: AnyGame, position: AnyPosition) -> None:
        self.game = game
        self.position = position
        self._waits: list[Wait] | None = None
        self._turn: list[Open] | None = None  # of this pause
        self._lists: _Lists | None = None  # likewise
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
        """The prompts that play is waiting for, of all seats, as their steps gave them."""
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
        """The usual one of the seat that is asked first."""
        waits = self._all_waits()
        return self.required(waits[0][1][0].seat)[0].prompt if waits else None

    def next_turn(self) -> list[Open]:
        """The `turn_of` the seat that is asked first, if any is."""
        if self._turn:
            return self._turn
        if not (waits := self._waits or self._all_waits()):
            return []
        thread, prompts = waits[0]
        seat = prompts[0].seat
        if len(waits) > 1 or thread.held:
            return self.turn_of(seat)
        return _opened(seat, thread, prompts, thread.steps[-1].options_for(self.position.state, seat))

    def turn_of(self, seat: SeatId) -> list[Open]:
        """What a random move is chosen from: a seat's required prompts, in any order, and its options."""
        found = []
        for thread, prompts in self._all_waits():
            found += _opened(seat, thread, prompts, ())
        return found + self.options(seat)

    def required(self, seat: SeatId) -> list[Open]:
        """What play is waiting for from a seat, the usual prompt first."""
        lists = self._lists = self._lists or _Lists()
        if seat not in lists.required:
            found = []
            for thread, prompts in self._all_waits():
                if own := [prompt for prompt in prompts if prompt.seat == seat]:
                    is_as_given = len(own) == 1 or isinstance(own[0], AboutDice)
                    in_order = own if is_as_given else thread.steps[-1].in_order(self.position.state, own)
                    found += _opened(seat, thread, in_order, ())
            lists.required[seat] = found
        return lists.required[seat][:]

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
        found = []
        for thread, _ in self._all_waits():
            if thread.steps and (not thread.held or holding.is_free(thread, seat)):
                found += _opened(seat, thread, (), self._options_in(thread, seat))
        return found

    def _options_in(self, thread: Thread[Any], seat: SeatId) -> Sequence[Prompt[Any]]:
        lists = self._lists = self._lists or _Lists()
        step = thread.steps[-1]
        key = thread.id, None if type(step).options_for is Step.options_for else seat
        if key not in lists.options:
            lists.options[key] = step.options_for(self.position.state, seat)
        return lists.options[key]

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

    def answer_in(self, play: Play[Any], chosen: Open, values: forms.Values, at_random: bool = False) -> None:
        """The same, as part of a `Play` that is given. A playout has one for all its moves.

        `at_random` says that only `next_turn` is likely to be read afterwards.
        """
        try:
            if self._never_holds and chosen.thread:  # Only a prompt open at any time changes a seat's habits.
                self.resolve(play, chosen, values)
                self._go_on(play, at_random)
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

    def _go_on(self, play: Play[Any], at_random: bool) -> None:
        """What `_take_steps` does, for as long as one thread goes on alone. Nobody may have real dice."""
        self.forget()
        position = self.position
        state, threads = position.state, position.threads
        begun = len(threads)
        active = threads if begun == 1 else position.active()
        thread = active[0]
        steps = thread.steps
        for _ in _EACH_STEP if len(active) == 1 else ():
            if not steps or position.result or len(threads) > begun:
                break
            step = steps[-1]
            if step.lapses(state):
                steps.pop()
            elif at_random and step._by_seat and isinstance(step, SeatBySeat):
                prompts, options = step.first_turn(state)
                if prompts:
                    self._turn = _opened(prompts[0].seat, thread, prompts, options)
                    return
                self.run(play, thread)
            elif not (prompts := step.prompts(state)):
                self.run(play, thread)
            elif forgone := by_standing_order(prompts, position.habits):
                self.resolve(play, Open(forgone, True, thread), {})
            else:
                self._waits = [(thread, prompts)]
                return
        self._take_steps(play, self.run)

    def _take_steps(self, play: Play[Any], run: Callable[[Play[Any], Thread[Any]], None]) -> None:
        """Take every step that needs no answer, and then note what is asked.

        A step may change any thread, so each one taken breaks off the pass over them and starts another.
        """
        self.forget()
        threads: list[Thread[Any]] = []
        active, begun = threads, 0
        for _ in _EACH_STEP:
            position = self.position
            if position.result:
                position.threads.clear()
            if position.threads is not threads or len(threads) != begun:
                threads = position.threads
                active, begun = position.active(), len(threads)
            waits: list[Wait] = []
            for thread in active:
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
        raise RuntimeError(f"The rules took {MOST_STEPS} steps without asking anyone anything.")

    def _keys_in(self, thread: Thread[Any]) -> list[str]:
        """Of all that a thread's next step asks or allows, whether it is held or not."""
        if not thread.steps:
            return []
        state, step = self.position.state, thread.steps[-1]
        keys = [Open(prompt, True, thread).key for prompt in step.prompts(state)]
        for seat in range(len(self.position.habits)):
            keys += [each.key for each in _opened(seat, thread, (), step.options_for(state, seat))]
        return keys

    def forget(self) -> None:
        """What was asked no longer holds, as the position has changed."""
        self._waits = self._turn = self._lists = self._fields = None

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


def _opened(
    seat: SeatId, thread: Thread[Any], prompts: Sequence[Prompt[Any]], options: Sequence[Prompt[Any]]
) -> list[Open]:
    found = []
    for prompt in prompts:
        if prompt.seat == seat:
            found.append(Open(prompt, True, thread))
    for prompt in options:
        if prompt.seat == seat:
            found.append(Open(prompt, False, thread))
    return found


@cache
def _takes_values(kind: type[Prompt[Any]]) -> bool:
    """Whether its `resolve` takes anything after `self` and `play`."""
    parameters = signature(kind.resolve).parameters.values()
    return len(parameters) > 2 or any(each.kind is each.VAR_KEYWORD for each in parameters)


class _Untold(Exception):
    """An attempt has reached chance. No step refuses after that, so the answer is legal."""


class _NoChance(Chance):
    def roll(self, sides: int) -> int:
        raise _Untold
