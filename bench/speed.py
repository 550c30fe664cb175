"""Random play on one core, beside two other Python engines. Prints the tables of docs/speed.md.

Name games or scenarios (`sky-and-sea`, `blood-red-sands/clash`) to measure only those.
Exits 1 if a target is missed, and 2 if the other engines are not installed.
"""

import random
import sys
import time
from itertools import count
from statistics import median

from simulating import row, simulate

from longtable import shelf
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.lab.playout import play_out

ROUNDS = 5
SLICE = 0.6
"""The CPU seconds that each contender plays for in a round. A game that has begun is finished."""
YARDSTICK_EVERY = 6
TARGETS = {"blood-red-sands/clash": 1.5, "sky-and-sea/ghouls": 1.5}
OTHER_TARGET = 0.5
MOST_MOVES = 1_000_000
JOBS_TARGET = 1.7
JOBS_SECONDS = 20
PEERS = "pip install catanatron==3.2.1 open_spiel==2.0.2"


class Contender:
    """`play(seed, games)` plays so many games and gives the number of decisions in them."""

    def __init__(self, name, play):
        self.name, self.play, self.seeds = name, play, count(1)
        self.rates, self.games, self.decisions, self.seconds = [], 0, 0, 0.0

    def warm_up(self):
        """Fill the caches, and find how many games take a quarter of a slice."""
        started = time.process_time()
        self.play(0, 1)
        self.batch = max(1, int(SLICE / 4 / max(time.process_time() - started, 1e-3)))

    def measure(self):
        decisions, started = 0, time.process_time()
        while (seconds := time.process_time() - started) < SLICE:
            decisions += self.play(next(self.seeds), self.batch)
            self.games += self.batch
        self.rates.append(decisions / seconds)
        self.decisions += decisions
        self.seconds += seconds

    def cells(self, yardstick):
        spread = f"{min(self.rates):,.0f} to {max(self.rates):,.0f}"
        games = f"{self.games / self.seconds:,.1f}"
        return self.name, f"{median(self.rates):,.0f}", spread, games, f"{self.times(yardstick):.2f}"

    def times(self, yardstick):
        return median(self.rates) / median(yardstick.rates)


def catanatron():
    """Four random players. Every action in its log counts, rolls and forced moves too."""
    from catanatron import Color, Game, RandomPlayer

    def play(seed, games):
        decisions = 0
        for number in range(games):
            game = Game([RandomPlayer(color) for color in Color], seed=1 + seed * games + number)
            game.play()
            decisions += len(game.state.actions)
        return decisions

    return Contender("catanatron", play)


def dominoes():
    """The deal is timed, but only the players' moves count."""
    import open_spiel.python.games.block_dominoes  # noqa: F401
    import pyspiel

    game = pyspiel.load_game("python_block_dominoes")

    def play(seed, games):
        rng, decisions = random.Random(seed), 0
        for _ in range(games):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                    state.apply_action(rng.choices(outcomes, weights)[0])
                else:
                    state.apply_action(rng.choice(state.legal_actions()))
                    decisions += 1
        return decisions

    return Contender("OpenSpiel's Python dominoes", play)


def ours(game, scenario):
    """The loop of `longtable simulate --bots random`, with the usual seats and house rules."""
    setup = game.setup(scenario.id, [None] * scenario.seats, {}, unattended=True)

    def play(seed, games):
        chance, rng, decisions = Seeded(seed), random.Random(f"{seed}/bots"), 0
        for _ in range(games):
            flow, _ = Flow.start(game, setup, chance)
            playout = play_out(flow, ["random"] * scenario.seats, chance, rng, MOST_MOVES)
            assert playout.result, f"A game of {game.id}/{scenario.id} did not finish."
            decisions += playout.decisions
        return decisions

    return Contender(f"{game.id}/{scenario.id}", play)


def scenarios(wanted):
    return [
        ours(game, scenario)
        for game in shelf.installed().values()
        for scenario in game.scenarios
        if scenario.id != "open" and (not wanted or {game.id, f"{game.id}/{scenario.id}"} & set(wanted))
    ]


def one_core(peers, contenders):
    """They take turns, so that a change in the machine's load falls on them all. The yardstick takes most."""
    (yardstick, *others), missed = peers + contenders, False
    for contender in [yardstick, *others]:
        contender.warm_up()
    for _ in range(ROUNDS):
        for place, contender in enumerate(others):
            if place % YARDSTICK_EVERY == 0:
                yardstick.measure()
            contender.measure()
    print(row("Engine or scenario", "Decisions/s", "Range", "Games/s", "Times catanatron", "Target"))
    print("|---|--:|--:|--:|--:|---|")
    for peer in peers:
        print(row(*peer.cells(yardstick), ""))
    for contender in contenders:
        target = TARGETS.get(contender.name, OTHER_TARGET)
        is_met = contender.times(yardstick) >= target
        missed |= not is_met
        print(row(*contender.cells(yardstick), f"{target}, {'met' if is_met else 'missed'}"), flush=True)
    return missed


def two_jobs(contender):
    """By the clock, so the start of the extra processes counts."""
    game, scenario = contender.name.split("/")
    games = round(JOBS_SECONDS * contender.games / contender.seconds)
    options = "--scenario", scenario, "--bots", "random", "--jobs"
    one, two = (simulate(game, *options, jobs, games=games)["seconds"] for jobs in "12")
    is_met = one / two >= JOBS_TARGET
    print()
    print(row("Scenario", "Games", "One job", "Two jobs", "Times one job", "Target"))
    print("|---|--:|--:|--:|--:|---|")
    verdict = f"{JOBS_TARGET}, {'met' if is_met else 'missed'}"
    print(row(contender.name, f"{games:,}", f"{one:.1f} s", f"{two:.1f} s", f"{one / two:.2f}", verdict))
    return not is_met


def main(wanted):
    try:
        peers = [catanatron(), dominoes()]
    except ImportError as missing:
        print(f"{missing.name} is not installed. To get both engines: {PEERS}", file=sys.stderr)
        return 2
    if not (contenders := scenarios(wanted)):
        print(f"No game or scenario is called {' or '.join(wanted)}.", file=sys.stderr)
        return 2
    missed = one_core(peers, contenders)
    for contender in contenders:
        if contender.name == "blood-red-sands/clash":
            missed |= two_jobs(contender)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
