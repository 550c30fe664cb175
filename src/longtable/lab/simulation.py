"""Many games between bots, cut into batches for a crew and added up in order."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, wait
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from longtable.engine.errors import Denied
from longtable.lab.crews import Crew, hire
from longtable.lab.plan import Dealer, Plan, start_of
from longtable.lab.playout import play_out
from longtable.lab.reference import load_game
from longtable.lab.tally import Costs, Tally, Wins

__all__ = ["Errand", "Plan", "Run", "Tally", "play", "simulate"]

T = TypeVar("T")

BATCH_SECONDS = 0.2
MOST_TRIES = 3
"""How often a batch is sent out, if its workers keep being stopped."""


@dataclass
class Run:
    """The games of a plan that have been played so far, with none left out between them."""

    plan: Plan
    tally: Tally
    costs: Costs = field(default_factory=Costs)

    @classmethod
    def of(cls, plan: Plan) -> "Run":
        sides = Dealer(load_game(plan.game), plan).sides
        return cls(plan, Tally(wins=Wins(dict.fromkeys(sides, 0), dict.fromkeys(plan.bots, 0))))


class Errand(Generic[T]):
    """One piece of work that a crew has in hand."""

    def __init__(self, crew: Crew, work: Callable[..., T], *arguments: Any) -> None:
        self._send: Callable[[], Future[T]] = lambda: crew.submit(work, *arguments)
        self._tries = 1
        self.future: Future[T] = self._send()

    def is_done(self) -> bool:
        """Waits a moment for it."""
        if not wait([self.future], BATCH_SECONDS).done:
            return False
        if not isinstance(self.future.exception(), BrokenExecutor):
            return True
        if self._tries == MOST_TRIES:
            raise Denied("The processes that play the games keep being stopped. Is memory short?")
        self.future, self._tries = self._send(), self._tries + 1
        return False


def simulate(plan: Plan, games: int, jobs: int = 1, progress: Callable[[int], None] | None = None) -> Tally:
    """Play the games. `progress` is told, now and then, how many have been played."""
    run, started = Run.of(plan), time.perf_counter()
    with hire(jobs) as crew:
        for _ in play([run], games, crew):
            if progress:
                progress(run.tally.games)
    run.tally.seconds = round(time.perf_counter() - started, 6)
    return run.tally


def play(runs: Sequence[Run], games: int, crew: Crew) -> Iterator[None]:
    """Bring each run to this many games, side by side. It yields often, and stops when it is closed."""
    sent, sizes = [run.tally.games for run in runs], [1] * len(runs)
    out: deque[tuple[int, Errand[tuple[Tally, Costs]]]] = deque()
    try:
        while out or min(sent) < games:
            while len(out) < crew.room and (first := min(sent)) < games:
                index = sent.index(first)
                sent[index] += min(sizes[index], -((first - games) // crew.room))
                out.append((index, Errand(crew, _play_batch, runs[index].plan, range(first, sent[index]))))
            if out[0][1].is_done():
                index, errand = out.popleft()
                tally, costs = errand.future.result()
                runs[index].tally.add(tally)
                runs[index].costs.add(costs)
                fitting = tally.games * BATCH_SECONDS / max(tally.seconds, 1e-3)
                sizes[index] = max(1, min(int(fitting), 4 * tally.games))
            yield
    finally:
        crew.abandon([errand.future for _, errand in out])


def _play_batch(plan: Plan, numbers: range) -> tuple[Tally, Costs]:
    run, dealer = Run.of(plan), Dealer(load_game(plan.game), plan)
    toll, side = dealer.game.lab.toll, dealer.side
    before, started = toll(start_of(dealer.game, plan.setup, plan.position).state, side), time.perf_counter()
    for number in numbers:
        try:
            flow, _, bots, chance, rng = dealer.open(number)
            playout = play_out(flow, bots, chance, rng, dealer.most_moves)
            winner = playout.result.side if playout.result else None
            run.tally.count(playout, dealer.bot_of(winner or "", number))
            run.costs.count(number, playout, side, before, toll(flow.position.state, side))
        except Exception as crash:
            crash.add_note(f"In game {number + 1} of seed {plan.seed}.")
            raise
    run.tally.seconds = time.perf_counter() - started
    return run.tally, run.costs
