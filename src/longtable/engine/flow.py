"""Running a position: who is asked what, and what follows from an answer."""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from typing import Any, NamedTuple, Self

import msgspec

from longtable.engine import forms
from longtable.engine.chance import Chance
from longtable.engine.game import AnyGame, Setup
from longtable.engine.habits import EnterFaces, RollForMe, SetHabits, passes_unasked, rolled_by_hand
from longtable.engine.parley import Pass
from longtable.engine.play import FacesNeeded, Play
from longtable.engine.position import AnyPosition, Habits, Position, Suspended, Thread
from longtable.engine.steps import Prompt, SeatId

MOST_STEPS = 10_000
"""How many steps one move may set off before the rules are taken to be stuck in a loop."""


class Open(NamedTuple):
    """A prompt that may be answered now. One that is open "at any time" has no thread."""

    prompt: Prompt[Any]
    required: bool
    thread: Thread[Any] | None = None

    @property
    def key(self) -> str:
        """The same for as long as the question is, in any copy of the position."""
        question = msgspec.json.encode([self.prompt, self.required, self.thread and self.thread.id])
        return blake2b(question, digest_size=6).hexdigest()


class Flow:
    """Plays a position in place. A live table gives it a copy; a simulation gives it the only one."""

    def __init__(self, game: AnyGame, position: AnyPosition) -> None:
        self.game = game
        self.position = position
        self._asked: list[Open] | None = None

    @classmethod
    def start(cls, game: AnyGame, setup: Setup, chance: Chance) -> tuple[Self, Play[Any]]:
        state, first = game.scenario(setup.scenario).start(setup)
        flow = cls(game, Position(state, [Thread(0, [first])], [Habits() for _ in setup.names]))
        return flow, flow.settle(chance)

    def copy(self) -> "Flow":
        return Flow(self.game, self.game.copy(self.position))

    @property
    def asked(self) -> list[Open]:
        """The prompts that play is waiting for, of all seats."""
        if self._asked is None:
            position = self.position
            if position.suspended:
                roll = position.suspended.roll
                self._asked = [Open(EnterFaces(roll.by, roll), True), Open(RollForMe(roll.by, roll), True)]
            else:
                self._asked = [
                    Open(prompt, True, thread)
                    for thread in position.active()
                    if thread.steps and not thread.steps[-1].lapses(position.state)
                    for prompt in thread.steps[-1].prompts(position.state)
                ]
        return self._asked

    @property
    def waiting_for(self) -> list[SeatId]:
        return sorted({each.prompt.seat for each in self.asked})

    def required(self, seat: SeatId) -> list[Open]:
        return [each for each in self.asked if each.prompt.seat == seat]

    def options(self, seat: SeatId) -> list[Open]:
        """What the pending steps let a seat do besides answering them."""
        threads = {each.thread.id: each.thread for each in self.asked if each.thread}
        return [
            Open(prompt, False, thread)
            for thread in threads.values()
            for prompt in thread.steps[-1].options(self.position.state)
            if prompt.seat == seat
        ]

    def anytime(self, seat: SeatId) -> list[Open]:
        position = self.position
        if position.result or position.suspended:
            return []
        habits = SetHabits(seat, position.habits[seat], dict(self.game.topics))
        paused = any(thread.pauses for thread in position.threads)
        prompts = (*self.game.anytime(position.state, seat), habits)
        return [Open(prompt, False) for prompt in prompts if prompt.nests or not paused]

    def open_to(self, seat: SeatId) -> list[Open]:
        """All of a seat's prompts, each question once."""
        prompts = self.required(seat) + self.options(seat)
        posed = [each.prompt for each in prompts]
        return prompts + [each for each in self.anytime(seat) if each.prompt not in posed]

    def find(self, seat: SeatId, key: str) -> Open | None:
        return next((each for each in self.open_to(seat) if each.key == key), None)

    def form(self, chosen: Open) -> forms.Form:
        return chosen.prompt.form(self.position.state)

    def answer(self, chosen: Open, values: forms.Values, chance: Chance) -> Play[Any]:
        """Apply an answer and all that follows, up to the next pause. A refusal leaves all as it was."""
        play = Play(self.position, chance)
        if self.position.suspended:
            self._resume(play, self.position.suspended, values.values())
        else:
            self._take(play, chosen, values)
        self._settle(play)
        return play

    def attempt(self, chosen: Open, values: forms.Values) -> None:
        """Apply an answer only as far as it could be refused. This spoils the position: use a copy."""
        if not self.position.suspended:
            with suppress(_Untold, FacesNeeded):
                self._resolve(Play(self.position, _NoChance()), chosen, values)

    def settle(self, chance: Chance) -> Play[Any]:
        """Take every step that asks nothing."""
        play = Play(self.position, chance)
        self._settle(play)
        return play

    def _settle(self, play: Play[Any]) -> None:
        for _ in range(MOST_STEPS):
            self._asked = None
            if self.position.result:
                self.position.threads.clear()
            if self.position.suspended or not self._step(play):
                return
        raise RuntimeError(f"The rules took {MOST_STEPS} steps without asking anyone anything.")

    def _step(self, play: Play[Any]) -> bool:
        """Take one step that needs no answer. If there is none, note what is asked and return False."""
        position, asked = self.position, []
        for thread in position.active():
            if not thread.steps:
                position.threads.remove(thread)
                return True
            if thread.steps[-1].lapses(position.state):
                thread.steps.pop()
                return True
            prompts = thread.steps[-1].prompts(position.state)
            if not prompts:
                self._take(play, thread, {})
                return True
            for prompt in prompts:
                if isinstance(prompt, Pass) and passes_unasked(position.habits[prompt.seat], prompt):
                    self._resolve(play, Open(prompt, True, thread), {})
                    return True
                asked.append(Open(prompt, True, thread))
        self._asked = asked
        return False

    def _take(self, play: Play[Any], what: Open | Thread[Any], values: forms.Values) -> None:
        """Resolve an answer or run a thread's next step, and suspend it if it needs real dice."""
        if not any(habits.own_dice for habits in self.position.habits):
            return self._resolve(play, what, values) if isinstance(what, Open) else self._run(play, what)
        before, lines, drawn = self.game.copy(self.position), len(play.log), len(play.drawn)
        move: tuple[Any, ...] = ()
        if isinstance(what, Open):
            move = (what.prompt.seat, what.key, forms.write(self.form(what).fields, values))
        try:
            return self._resolve(play, what, values) if isinstance(what, Open) else self._run(play, what)
        except FacesNeeded as needed:
            before.suspended = Suspended(needed.roll, play.drawn[drawn:], *move)
            self.position = before
            del play.log[lines:], play.drawn[drawn:]
            play.reveal()

    def _resume(self, play: Play[Any], held: Suspended, typed: Iterable[int]) -> None:
        if faces := list(typed):
            play.log.append(rolled_by_hand(held.roll, faces))
        play._known.extend(held.drawn + (faces or [play._chance.roll(sides) for sides in held.roll.sides]))
        self.position.suspended = self._asked = None
        if held.seat is not None and (chosen := self.find(held.seat, held.prompt)):
            self._take(play, chosen, forms.read(self.form(chosen).fields, held.answer))

    def _run(self, play: Play[Any], thread: Thread[Any]) -> None:
        play._thread = thread
        thread.steps.pop().run(play)
        self._push(play, thread)

    def _resolve(self, play: Play[Any], chosen: Open, values: forms.Values) -> None:
        prompt, required, thread = chosen
        step = thread.steps[-1] if thread else None
        play._thread = thread
        prompt.resolve(play, **values)
        if thread is None:
            if play._next:
                self.position.begin(play._next, pauses=prompt.pauses)
                play._next = []
            return
        if required and thread.steps and thread.steps[-1] is step and not step.lasts:
            thread.steps.pop()
        self._push(play, thread)

    @staticmethod
    def _push(play: Play[Any], thread: Thread[Any]) -> None:
        thread.steps += play._next[::-1]
        play._next.clear()


class _Untold(Exception):
    """An attempt has reached chance. No step refuses after that, so the answer is legal."""


class _NoChance:
    def roll(self, sides: int) -> int:
        raise _Untold
