"""The figures in docs/bots.md, for every scenario and side. Exits 1 if a target is missed.

`python bench/bots.py sky-and-sea/kiln` plays only the scenarios whose name holds that text. No seed here was
used to tune a bot.
"""

import argparse
import os
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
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

GAMES = 40
"""How many `sharp` plays on each side of a scenario, unless it is named below."""
MUST_GAIN = {
    (CLASH, EACH_SIDE): 400,
    ("anglerre/skirmish", "Foes"): 80,
    ("ash-and-flowers/skirmish", "Foes"): 60,
    ("sky-and-sea/wreckers", "Foes"): 150,
    ("divine-tears/mission", "Darkness"): 500,
}
BRIEF = {"blood-red-sands/saga": 20, "divine-tears/campaign": 45}
"""These are played in their short form, so many times in all, with the sides taken in turn."""
AGAINST_RANDOM = 60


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
    rules = scenario.brief if name in BRIEF else {}
    setup = game.setup(scenario_id, [None] * scenario.seats, rules, unattended=True)
    return game, setup, [role.side for role in scenario.roles[: scenario.seats]]


def play(name, number, bots, thinking):
    """The winning side. The CPU seconds and decisions of each bot are added to `thinking`."""
    game, setup, _ = table(name)
    chance, rng = Seeded(f"bench/{number}"), Random(f"bench/{number}/bots")
    flow, _ = Flow.start(game, setup, chance)
    while asked := flow.asked:
        seat, started = asked[0].prompt.seat, time.process_time()
        for idea in ideas(flow, seat, bots[seat], rng):
            thought = time.process_time() - started
            try:
                flow.answer(idea.chosen, idea.values, chance, is_heard=False)
            except Refused:
                continue
            thinking[bots[seat], "seconds"] += thought
            thinking[bots[seat], "decisions"] += not isinstance(idea.chosen.prompt, Pass)
            break
    return flow.position.result.side


@cache
def steady_alone(name, number):
    return play(name, number, ["steady"] * len(table(name)[2]), Counter())


def sides_of(name):
    return [each for each in dict.fromkeys(table(name)[2]) if each]


def outcomes(name, side, games, bot, against, thinking):
    """Whether `bot` wins each game."""
    seats, sides, won = table(name)[2], sides_of(name), []
    for number in range(games):
        ours = sides[number % len(sides)] if side == EACH_SIDE else side
        bots = [bot if each == ours else against if each else "steady" for each in seats]
        winner = steady_alone(name, number) if bot == against else play(name, number, bots, thinking)
        won.append(winner == ours)
    return won


def scored(won):
    return Score(sum(won), len(won))


class Trial(NamedTuple):
    """`bot` and then `instead`, on the same side."""

    name: str
    side: str
    bot: Score
    instead: Score
    ms: float = 0
    is_same: bool = False

    @property
    def gain(self):
        return self.bot.gain_on(self.instead)

    def cells(self):
        gain, low, high = (round(100 * each) for each in self.gain)
        says = "The same in every game" if self.is_same else f"{gain:+} ({low:+} to {high:+})"
        return self.bot, self.instead, says


def try_sharp(name, side):
    games, thinking = MUST_GAIN.get((name, side)) or BRIEF.get(name, GAMES), Counter()
    sharp = outcomes(name, side, games, "sharp", "steady", thinking)
    steady = outcomes(name, side, games * BASELINE, "steady", "steady", thinking)
    if sharp == steady[:games]:  # It changed no result, so any difference would come from the extra seeds.
        steady = sharp
    pace = 1000 * thinking["sharp", "seconds"] / thinking["sharp", "decisions"]
    return Trial(name, side, scored(sharp), scored(steady), pace, is_same=steady is sharp)


def try_all(name):
    """`sharp` on each side, and `steady` against `random`."""
    sides = [EACH_SIDE] if name == CLASH or name in BRIEF else sides_of(name)
    games = BRIEF.get(name, AGAINST_RANDOM)
    steady = scored(outcomes(name, EACH_SIDE, games, "steady", "random", Counter()))
    random = scored(outcomes(name, EACH_SIDE, games, "random", "steady", Counter()))
    return [try_sharp(name, side) for side in sides], Trial(name, EACH_SIDE, steady, random)


def misses(sharp, steady):
    for each in sharp:
        _, low, high = each.gain
        if high < 0 or (low <= 0 and (each.name, each.side) in MUST_GAIN):
            yield f"sharp at {each.name} as {each.side}"
        if each.name == CLASH and each.bot.share < SHARP_SHOULD_WIN:
            yield "sharp's share of Clashes"
    yield from (f"steady at {each.name}" for each in steady if each.gain[1] <= 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", default=[""], help="text in a scenario's name")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    wanted = parser.parse_args()
    names = [
        f"{game.id}/{it.id}"
        for game in shelf.installed().values()
        for it in game.scenarios
        if it.id != "open"
    ]
    names = [name for name in names if any(text in name for text in wanted.only)]
    sharp, steady = [], []
    print(row("Scenario", "Side", "`sharp` wins", "`steady` wins", "Gain, in points", "ms a decision"))
    print("|---" * 6 + "|")
    with ProcessPoolExecutor(wanted.jobs) as pool:
        for on_each_side, against_random in pool.map(try_all, names):
            for each in on_each_side:
                print(row(f"`{each.name}`", each.side, *each.cells(), f"{each.ms:.0f}"), flush=True)
            sharp += on_each_side
            steady.append(against_random)
    print("\n" + row("Scenario", "`steady` against `random`", "`random` against `steady`", "Gain, in points"))
    print("|---" * 4 + "|")
    for each in steady:
        print(row(f"`{each.name}`", *each.cells()))
    missed = list(misses(sharp, steady))
    print(f"\nMissed: {'; '.join(missed)}." if missed else "\nNo target was missed.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
