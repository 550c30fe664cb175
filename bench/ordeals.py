"""Seeded Ordeals or Sagas of Blood Red Sands between bots, and how they end.

python bench/ordeals.py ordeal --games 500
python bench/ordeals.py saga --games 50
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import mean

from longtable.engine.chance import Seeded
from longtable.engine.flow import Flow
from longtable.games.blood_red_sands import GAME
from longtable.lab.playout import play_out

SEATS = (4, 5, 6)
MOST_MOVES = 200_000


def play(options, number):
    """Game number `number`. The seat counts take turns."""
    seats, rules = SEATS[number % len(SEATS)], dict(each.split("=") for each in options.rule)
    chance, rng = Seeded(f"{options.seed}/{number}"), Random(f"{options.seed}/{number}/bots")
    flow, _ = Flow.start(GAME, GAME.setup(options.scenario, [None] * seats, rules, unattended=True), chance)
    playout = play_out(flow, [options.bot] * seats, chance, rng, MOST_MOVES)
    assert playout.result, f"Game {number} did not finish."
    return seats, playout, flow.position.state.saga.records


def shares(title, things):
    counts = Counter(things)
    total = counts.total()
    print(f"  {title}: " + ", ".join(f"{name} {n} ({n / total:.0%})" for name, n in counts.most_common()))


def report(title, games, *, is_saga):
    ordeals = [record for _, _, records in games for record in records if record.cycle]
    decisions = mean(playout.decisions for _, playout, _ in games)
    print(f"{title}: {len(games)} finished, {len(ordeals)} Ordeals, {decisions:,.0f} decisions a game")
    shares("Won", (playout.result.how if is_saga else playout.result.side for _, playout, _ in games))
    shares("Endings", (record.ending for record in ordeals))
    shares("Epilogues", (record.epilogue for record in ordeals))
    met = [bool(score.objective) for r in ordeals for seat, score in enumerate(r.scores) if seat != r.hero]
    print(f"  Chapters: {mean(r.chapters for r in ordeals):.1f}; Objectives that scored: {mean(met):.0%}")
    if finals := [record for _, _, records in games for record in records if not record.cycle]:
        shares("Final Ordeals", (record.ending for record in finals))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scenario", choices=["ordeal", "saga"])
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bot", default="steady")
    parser.add_argument("--rule", action="append", default=[], help="a house rule, as in quick=no")
    parser.add_argument("--jobs", type=int)
    options, started = parser.parse_args(), time.perf_counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        games = list(pool.map(partial(play, options), range(options.games)))
    for seats in SEATS:
        if some := [game for game in games if game[0] == seats]:
            report(f"{seats} seats", some, is_saga=options.scenario == "saga")
    report("All", games, is_saga=options.scenario == "saga")
    print(f"{time.perf_counter() - started:.0f} s")


if __name__ == "__main__":
    main()
