"""A position at a pause: who is asked what, and what else each seat may do."""

from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from inspect import signature
from typing import Any

import msgspec

from longtable.engine import forms, holding
from longtable.engine.game import AnyGame
from longtable.engine.habits import AboutDice, SetHabits, asking_for
from longtable.engine.position import AnyPosition, Thread
from longtable.engine.steps import Prompt, SeatId, Step

Wait = tuple[Thread[Any], Sequence[Prompt[Any]]]
"""A thread that has paused, and the prompts that it waits for."""

_encode = msgspec.json.Encoder().encode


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
        question = _encode((self.prompt, self.required, self.thread and self.thread.serial))
        return blake2b(question, digest_size=6).hexdigest()


class _Lists(msgspec.Struct):
    """What has been worked out so far in one pause."""

    required: dict[SeatId, list[Open]] = {}
    options: dict[tuple[int, SeatId | None], Sequence[Prompt[Any]]] = {}
    """By thread and, if its step gives them seat by seat, by seat."""


class Pause:
    """The side of a `Flow` that only reads. It keeps what it works out until it is told to `forget`."""

    def __init__(self, game: AnyGame, position: AnyPosition) -> None:
        self.game = game
        self.position = position
        self._waits: list[Wait] | None = None
        self._turn: list[Open] | None = None
        self._lists: _Lists | None = None
        self._fields: tuple[Prompt[Any], Sequence[forms.Field]] | None = None

    def forget(self) -> None:
        """What was asked no longer holds, as the position has changed."""
        self._waits = self._turn = self._lists = self._fields = None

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
        return opened(seat, thread, prompts, thread.steps[-1].options_for(self.position.state, seat))

    def turn_of(self, seat: SeatId) -> list[Open]:
        """What a random move is chosen from: a seat's required prompts, in any order, and its options."""
        found = []
        for thread, prompts in self._all_waits():
            found += opened(seat, thread, prompts, ())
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
                    found += opened(seat, thread, in_order, ())
            lists.required[seat] = found
        return lists.required[seat][:]

    def has_stand_ins(self) -> bool:
        """False if no seat can be delegated, or deferred to, in the steps that play waits for."""
        for thread, _ in self._all_waits():
            for step in thread.steps[-1:]:
                if step.defers or type(step).is_delegated is not Step.is_delegated:
                    return True
        return False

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
                found += opened(seat, thread, (), self._options_in(thread, seat))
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
        found = []
        for prompt in self.game.anytime(position.state, seat):
            if prompt.nests or not paused:
                found.append(Open(prompt, False))
        habits = SetHabits(seat, position.habits[seat], dict(self.game.topics), dict(self.game.decks))
        return [*found, Open(habits, False)]

    def open_to(self, seat: SeatId) -> list[Open]:
        """All of a seat's prompts, each question once."""
        found, posed = self.required(seat) + self.options(seat), []
        for each in found:
            posed.append(each.prompt)
        for each in self.anytime(seat):
            if each.prompt not in posed:
                found.append(each)
        return found

    def find(self, seat: SeatId, key: str) -> Open | None:
        for group in self.required, self.options, self.open_to:  # Each is built only if those before it miss.
            for each in group(seat):
                if each.key == key:
                    return each
        return None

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

    def _keys_in(self, thread: Thread[Any]) -> list[str]:
        """Of all that a thread's next step asks or allows, whether it is held or not."""
        if not thread.steps:
            return []
        state, step = self.position.state, thread.steps[-1]
        keys = [Open(prompt, True, thread).key for prompt in step.prompts(state)]
        for seat in range(len(self.position.habits)):
            keys += [each.key for each in opened(seat, thread, (), step.options_for(state, seat))]
        return keys


def opened(
    seat: SeatId, thread: Thread[Any], prompts: Sequence[Prompt[Any]], options: Sequence[Prompt[Any]]
) -> list[Open]:
    """Those of a thread's prompts and options that are for a seat."""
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
