"""The figures in docs/bots.md. Exits 1 if a target is missed.

`python bench/bots.py sky-and-sea/kiln` plays only the rows whose name holds that text. No seed here was
used to tune a bot.
"""

import argparse
import sys
import time
from collections import Counter
from functools import cache
from math import hypot, sqrt
from random import Random
from typing import NamedTuple

from simulating import row

from longtable import shelf
from longtable.engine.bots import ideas
from longtable.engine.chance import Seeded
from longtable.engine.errors import Refused
from longtable.engine.flow import Flow
from longtable.engine.parley import Pass

Z = 1.96
CLASH = "blood-red-sands/clash"
SHARP_SHOULD_WIN = 0.6
EACH_SIDE = "each in turn"
BASELINE = 3
"""How many times as many games steady plays, since they cost little."""

# The scenario, sharp's side, the games that it plays, and whether it must do better than steady.
SHARP = [
    (CLASH, EACH_SIDE, 400, True),
    ("anglerre/skirmish", "Foes", 80, True),
    ("anglerre/skirmish", "Heroes", 40, False),
    ("ash-and-flowers/skirmish", "Foes", 60, True),
    ("ash-and-flowers/boss", "Heroes", 40, False),
    ("sky-and-sea/wreckers", "Foes", 150, True),
    ("sky-and-sea/wreckers", "Heroes", 60, False),
    ("divine-tears/mission", "Darkness", 500, True),
    ("divine-tears/mission", "Light", 200, False),
]
STEADY = [
    (CLASH, 60),
    ("anglerre/skirmish", 30),
    ("ash-and-flowers/skirmish", 100),
    ("sky-and-sea/wreckers", 100),
    ("divine-tears/mission", 200),
]


class Score(NamedTuple):
    wins: int
    games: int

    @property
    def share(self):
        return self.wins / self.games

    @property
    def interval(self):
        """Wilson's, at 95%."""
        middle = (self.wins + Z**2 / 2) / (self.games + Z**2)
        half = Z * sqrt(self.wins * (1 - self.share) + Z**2 / 4) / (self.games + Z**2)
        return middle - half, middle + half

    def gain_on(self, other):
        """The difference, and Newcombe's interval for it."""
        (low, high), (other_low, other_high) = self.interval, other.interval
        gain = self.share - other.share
        below, above = (
            hypot(self.share - low, other_high - other.share),
            hypot(high - self.share, other.share - other_low),
        )
        return gain, gain - below, gain + above

    def __str__(self):
        low, high = self.interval
        return f"{self.share:.0%} ({100 * low:.0f} to {100 * high:.0f}) of {self.games:,}"


@cache
def table(name):
    """The game, its set-up, and the side of each seat."""
    game_id, scenario_id = name.split("/")
    game = shelf.find(game_id)
    scenario = game.scenario(scenario_id)
    setup = game.setup(scenario_id, [None] * scenario.seats, {}, unattended=True)
    return game, setup, [role.side for role in scenario.roles[: scenario.seats]]


def play(name, number, bots, thinking):
    """The winning side. The CPU seconds and decisions of each bot are added to `thinking`."""
    game, setup, _ = table(name)
    chance, rng = Seeded(f"bench/{number}"), Random(f"bench/{number}/bots")
    flow, _ = Flow.start(game, setup, chance)
    while flow.asked:
        seat, started = flow.asked[0].prompt.seat, time.process_time()
        for idea in ideas(flow, seat, bots[seat], rng):
            thought = time.process_time() - started
            try:
                flow.answer(idea.chosen, idea.values, chance)
            except Refused:
                continue
            thinking[bots[seat], "seconds"] += thought
            thinking[bots[seat], "decisions"] += not isinstance(idea.chosen.prompt, Pass)
            break
    return flow.position.result.side


@cache
def steady_alone(name, number):
    return play(name, number, ["steady"] * len(table(name)[2]), Counter())


def match(name, side, games, bot, against, thinking):
    seats = table(name)[2]
    sides, wins = [each for each in dict.fromkeys(seats) if each], 0
    for number in range(games):
        ours = sides[number % len(sides)] if side == EACH_SIDE else side
        bots = [bot if each == ours else against if each else "steady" for each in seats]
        wins += ours == (steady_alone(name, number) if bot == against else play(name, number, bots, thinking))
    return Score(wins, games)


def sharp_row(name, side, games, must_gain):
    thinking = Counter()
    sharp = match(name, side, games, "sharp", "steady", thinking)
    steady = match(name, side, games * BASELINE, "steady", "steady", thinking)
    gain, low, high = (100 * each for each in sharp.gain_on(steady))
    pace = 1000 * thinking["sharp", "seconds"] / thinking["sharp", "decisions"]
    print(
        row(f"`{name}`", side, sharp, steady, f"{gain:+.0f} ({low:+.0f} to {high:+.0f})", f"{pace:.0f}"),
        flush=True,
    )
    return (low if must_gain else high) > 0 and (name != CLASH or sharp.share >= SHARP_SHOULD_WIN)


def steady_row(name, games):
    steady = match(name, EACH_SIDE, games, "steady", "random", Counter())
    random = match(name, EACH_SIDE, games, "random", "steady", Counter())
    print(row(f"`{name}`", steady, random), flush=True)
    return steady.gain_on(random)[1] > 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only", nargs="*", default=[""], help="text in the row's name, such as sharp/anglerre"
    )
    only = parser.parse_args().only

    def wanted(bot, rows):
        return [each for each in rows if any(text in f"{bot}/{each[0]}/{each[1]}" for text in only)]

    print(
        "| Scenario | Side | `sharp` wins | `steady` wins | Gain, in points | ms a decision |\n"
        + "|---" * 6
        + "|"
    )
    met = [sharp_row(*each) for each in wanted("sharp", SHARP)]
    print("\n| Scenario | `steady` against `random` | `random` against `steady` |\n|---|---|---|")
    met += [steady_row(*each) for each in wanted("steady", STEADY)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
