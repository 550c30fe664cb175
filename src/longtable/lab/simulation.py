"""Many games between bots, on one core or several, added up into a tally."""

import multiprocessing
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from msgspec import Struct

from longtable.engine.bots import BOTS
from longtable.engine.chance import Seeded
from longtable.engine.errors import Malformed, Unknown
from longtable.engine.flow import Flow
from longtable.engine.game import AnyGame, Setup
from longtable.lab.playout import Playout, play_out
from longtable.lab.reference import load_game

BATCHES = 200
"""A run of any length is cut into about this many pieces, so that its memory does not grow."""
MOST_MOVES = 50_000
MOST_LENGTHS = 20
"""A game is given up once it is past MOST_MOVES, and this many times its usual length."""


class Plan(Struct, frozen=True):
    """What to play. Game number `i` depends on this and on `i` alone."""

    game: str
    """A reference for `load_game`."""
    setup: Setup
    bots: tuple[str, ...]
    """One bot for every seat, or two: the first plays each side in turn, and the second the rest."""
    seed: int
    most_moves: int | None = None
    """When to give a game up, if not at the usual bound."""

    def __post_init__(self) -> None:
        if len(self.bots) not in (1, 2):
            raise Malformed(f"Name one bot or two, not {len(self.bots)}.")
        for bot in self.bots:
            if bot not in BOTS:
                raise Unknown.among("bot", bot, BOTS)


class Wins(Struct):
    by_side: dict[str, int]
    by_bot: dict[str, int]
    draws: int = 0


class Tally(Struct, kw_only=True):
    """What `longtable simulate --json` prints."""

    games: int = 0
    finished: int = 0
    capped: int = 0
    decisions: int = 0
    seconds: float = 0.0
    wins: Wins
    endings: dict[str, int] = {}

    def count(self, playout: Playout, bot_of_side: dict[str, str]) -> None:
        self.games += 1
        self.decisions += playout.decisions
        if playout.result is None:
            return
        self.finished += 1
        self.capped += playout.result.capped
        if how := playout.result.how:
            self.endings[how] = self.endings.get(how, 0) + 1
        if (side := playout.result.side) is None:
            self.wins.draws += 1
        else:
            self.wins.by_side[side] += 1
            self.wins.by_bot[bot_of_side[side]] += 1

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.finished += other.finished
        self.capped += other.capped
        self.decisions += other.decisions
        self.wins.draws += other.wins.draws
        for side, wins in other.wins.by_side.items():
            self.wins.by_side[side] += wins
        for bot, wins in other.wins.by_bot.items():
            self.wins.by_bot[bot] += wins
        self.endings = dict((Counter(self.endings) + Counter(other.endings)).most_common())


def simulate(plan: Plan, games: int, jobs: int = 1, progress: Callable[[int], None] | None = None) -> Tally:
    """Play the games. `progress` is told, now and then, how many have been played."""
    tally = _empty_tally(load_game(plan.game), plan)
    started = time.perf_counter()
    for part in _play_batches(plan, games, jobs):
        tally.add(part)
        if progress:
            progress(tally.games)
    tally.seconds = round(time.perf_counter() - started, 6)
    return tally


def _play_batches(plan: Plan, games: int, jobs: int) -> Iterator[Tally]:
    size = games // BATCHES + 1
    batches = [range(first, min(first + size, games)) for first in range(0, games, size)]
    workers = min(jobs, len(batches))
    if workers < 2:
        yield from map(partial(_play_batch, plan), batches)
        return
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        yield from pool.map(partial(_play_batch, plan), batches)


def _play_batch(plan: Plan, numbers: range) -> Tally:
    game = load_game(plan.game)
    tally, side_of_seat = _empty_tally(game, plan), _side_of_seat(game, plan.setup)
    sides = list(tally.wins.by_side)
    most_moves = plan.most_moves or max(MOST_MOVES, MOST_LENGTHS * game.scenario(plan.setup.scenario).moves)
    for number in numbers:
        bot_of_side = dict.fromkeys(sides, plan.bots[-1]) | {sides[number % len(sides)]: plan.bots[0]}
        bots = [bot_of_side.get(side, plan.bots[-1]) for side in side_of_seat]
        chance, rng = Seeded(f"{plan.seed}/{number}"), Random(f"{plan.seed}/{number}/bots")
        try:
            flow, _ = Flow.start(game, plan.setup, chance)
            tally.count(play_out(flow, bots, chance, rng, most_moves), bot_of_side)
        except Exception as crash:
            crash.add_note(f"In game {number + 1} of seed {plan.seed}.")
            raise
    return tally


def _side_of_seat(game: AnyGame, setup: Setup) -> list[str]:
    return [role.side for role in game.scenario(setup.scenario).roles[: len(setup.names)]]


def _empty_tally(game: AnyGame, plan: Plan) -> Tally:
    sides = filter(None, _side_of_seat(game, plan.setup))
    return Tally(wins=Wins(dict.fromkeys(sides, 0), dict.fromkeys(plan.bots, 0)))
