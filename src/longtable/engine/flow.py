"""Running a position: what follows from an answer, up to the next pause."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any, Self

from longtable.engine import forms, holding
from longtable.engine.chance import Chance
from longtable.engine.errors import Refused
from longtable.engine.game import AnyGame, Setup
from longtable.engine.habits import AboutDice, by_standing_order, for_newcomer
from longtable.engine.parley import SeatBySeat
from longtable.engine.pause import Open, Pause, Wait, opened
from longtable.engine.play import Play
from longtable.engine.position import AnyPosition, Habits, Position, Thread
from longtable.engine.steps import SeatId

__all__ = ["Flow", "Open"]

MOST_STEPS = 10_000
"""How many steps one move may set off before the rules are taken to be stuck in a loop."""
_EACH_STEP = range(MOST_STEPS)


class Flow(Pause):
    """Plays a position in place. A live table gives it a copy; a simulation gives it the only one."""

    def __init__(self, game: AnyGame, position: AnyPosition) -> None:
        super().__init__(game, position)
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
                    self._turn = opened(prompts[0].seat, thread, prompts, options)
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


class _Untold(Exception):
    """An attempt has reached chance. No step refuses after that, so the answer is legal."""


class _NoChance(Chance):
    def roll(self, sides: int) -> int:
        raise _Untold
