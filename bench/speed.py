"""Random play on one core, beside two other Python engines. Prints the tables of docs/speed.md.

Name games or scenarios (`sky-and-sea`, `blood-red-sands/clash`) to measure only those.
Exits 1 if a target is missed, and 2 if the other engines are not installed.
"""

import random
import sys
import time
from dataclasses import astuple, dataclass
from itertools import count
from operator import add

from simulating import row, simulate

from longtable import shelf
from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.lab.playout import play_out

RACE_SECONDS = 2.0
"""The CPU time that each contender plays for, and that catanatron plays for beside it."""
TURN_SECONDS = 0.05
TARGETS = {"blood-red-sands/clash": 1.5, "sky-and-sea/ghouls": 1.5}
OTHER_TARGET = 0.5
MOST_MOVES = 1_000_000
JOBS_TARGET = 1.7
JOBS_SECONDS = 20
PEERS = "pip install catanatron==3.2.1 open_spiel==2.0.2"


@dataclass
class Score:
    games: int = 0
    decisions: int = 0
    seconds: float = 0.0

    @property
    def rate(self):
        return self.decisions / self.seconds

    def cells(self):
        return f"{self.rate:,.0f}", f"{self.games / self.seconds:,.1f}"


class Contender:
    """`play(seed)` plays one game, and gives the number of decisions in it."""

    def __init__(self, name, play):
        self.name, self.play, self.seeds, self.score = name, play, count(1), Score()

    def play_for(self, seconds):
        """A game that has begun is finished. Gives the score of this turn."""
        turn, started = Score(), time.process_time()
        while turn.seconds < seconds:
            turn.decisions += self.play(next(self.seeds))
            turn.games, turn.seconds = turn.games + 1, time.process_time() - started
        self.score = added(self.score, turn)
        return turn


def added(one, other):
    return Score(*map(add, astuple(one), astuple(other)))


def race(contender, yardstick):
    """How many times as fast it is. Turns are short, so a change in the machine's speed falls on both."""
    contender.play(next(contender.seeds))  # Fills the caches.
    beside = Score()
    while contender.score.seconds < RACE_SECONDS:
        contender.play_for(TURN_SECONDS)
        beside = added(beside, yardstick.play_for(contender.score.seconds - beside.seconds))
    return contender.score.rate / beside.rate


def catanatron():
    """Four random players. Every action in its log counts, rolls and forced moves too."""
    from catanatron import Color, Game, RandomPlayer

    def play(seed):
        game = Game([RandomPlayer(color) for color in Color], seed=seed)
        game.play()
        return len(game.state.actions)

    return Contender("catanatron", play)


def dominoes():
    """The deal is timed, but only the players' moves count."""
    import open_spiel.python.games.block_dominoes  # noqa: F401
    import pyspiel

    game = pyspiel.load_game("python_block_dominoes")

    def play(seed):
        state, rng, decisions = game.new_initial_state(), random.Random(seed), 0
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

    def play(seed):
        chance, rng = Seeded(seed), random.Random(f"{seed}/bots")
        flow, _ = Flow.start(game, setup, chance)
        playout = play_out(flow, ["random"] * scenario.seats, chance, rng, MOST_MOVES)
        assert playout.result, f"Game {seed} of {game.id}/{scenario.id} did not finish."
        return playout.decisions

    return Contender(f"{game.id}/{scenario.id}", play)


def scenarios(wanted):
    return [
        ours(game, scenario)
        for game in shelf.installed().values()
        for scenario in game.scenarios
        if scenario.id != "open" and (not wanted or {game.id, f"{game.id}/{scenario.id}"} & set(wanted))
    ]


def one_core(yardstick, peer, contenders):
    yardstick.play(next(yardstick.seeds))
    times, missed = {each: race(each, yardstick) for each in [peer, *contenders]}, False
    print(row("Engine or scenario", "Decisions/s", "Games/s", "Times catanatron", "Target"))
    print("|---|--:|--:|--:|---|")
    print(row(yardstick.name, *yardstick.score.cells(), "1.00", ""))
    print(row(peer.name, *peer.score.cells(), f"{times[peer]:.2f}", ""))
    for each in contenders:
        target = TARGETS.get(each.name, OTHER_TARGET)
        missed |= times[each] < target
        verdict = f"{target}, {'missed' if times[each] < target else 'met'}"
        print(row(each.name, *each.score.cells(), f"{times[each]:.2f}", verdict), flush=True)
    return missed


def two_jobs(contender):
    """By the clock, so the start of the extra processes counts."""
    game, scenario = contender.name.split("/")
    games = round(JOBS_SECONDS * contender.score.games / contender.score.seconds)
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
    missed = one_core(*peers, contenders)
    for contender in contenders:
        if contender.name == "blood-red-sands/clash":
            missed |= two_jobs(contender)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
