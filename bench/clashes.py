"""The bulk runs behind the figures in docs/blood-red-sands.md. Exits 1 if a target is missed."""

import sys

from simulating import GAMES, row, simulate

STEADY_SHOULD_WIN = 0.85
RUNS = [
    ["--bots", "steady,random"],
    ["--bots", "steady"],
    ["--bots", "steady", "--rule", "opening=fresh"],
    ["--bots", "random"],
    ["--bots", "steady", "--seats", "6"],
    ["--bots", "random", "--seats", "6", "--rule", "opening=quarrel"],
]


def main():
    missed = False
    print("| Options | Finished | Capped | Defiant side wins | `steady` wins | Decisions a game |")
    print("|---|---|---|---|---|---|")
    for options in RUNS:
        tally = simulate("blood-red-sands", *options)
        wins = tally["wins"]
        steady = wins["by_bot"]["steady"] / GAMES if len(wins["by_bot"]) > 1 else None
        missed |= tally["finished"] < GAMES or (steady is not None and steady < STEADY_SHOULD_WIN)
        cells = [
            f"`{' '.join(options)}`",
            f"{tally['finished']:,}",
            tally["capped"],
            f"{wins['by_side']['Defiant'] / GAMES:.0%}",
            "" if steady is None else f"{steady:.1%}",
            round(tally["decisions"] / GAMES),
        ]
        print(row(*cells), flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
