"""The bulk runs behind the figures in docs/blood-red-sands.md. Exits 1 if a target is missed."""

import sys

from simulating import row, simulate

GAMES = 400
STEADY_SHOULD_WIN = 0.85
EVEN = (0.4, 0.6)
"""How often either side should win the usual opening, with `steady` in every seat."""
USUAL = [["--bots", "steady", "--seats", str(seats)] for seats in range(2, 7)]
RUNS = [
    *USUAL,
    ["--bots", "steady", "--rule", "opening=fresh"],
    ["--bots", "steady,random"],
    ["--bots", "random"],
    ["--bots", "random", "--seats", "6", "--rule", "opening=quarrel"],
]


def main():
    missed = False
    print("| Options | Finished | Capped | Defiant side wins | `steady` wins | Decisions a game |")
    print("|---|---|---|---|---|---|")
    for options in RUNS:
        tally = simulate("blood-red-sands", *options, games=GAMES)
        wins = tally["wins"]
        steady = wins["by_bot"]["steady"] / GAMES if len(wins["by_bot"]) > 1 else None
        missed |= tally["finished"] < GAMES or (steady is not None and steady < STEADY_SHOULD_WIN)
        defiant = wins["by_side"]["Defiant"] / GAMES
        missed |= options in USUAL and not EVEN[0] <= defiant <= EVEN[1]
        cells = [
            f"`{' '.join(options)}`",
            f"{tally['finished']:,}",
            tally["capped"],
            f"{defiant:.0%}",
            "" if steady is None else f"{steady:.1%}",
            round(tally["decisions"] / GAMES),
        ]
        print(row(*cells), flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
