"""The bulk runs behind the figures in docs/anglerre-battles.md. Exits 1 if a target is missed.

Give a number to play that many games for each row.
"""

import sys

from simulating import GAMES, row, simulate

EACH_SIDE_SHOULD_WIN = 0.25


def main(games):
    missed = False
    print(row("Scenario", "The heroes win", "The foes win", "Neither side", "Decisions a game"))
    print("|---|---|---|---|---|")
    for scenario in "sea-battle", "war":
        tally = simulate("anglerre", "--scenario", scenario, games=games)
        shares = [tally["endings"].get(how, 0) / games for how in ("heroes", "foes", "nobody")]
        missed |= tally["finished"] < games or min(shares[:2]) < EACH_SIDE_SHOULD_WIN
        print(row(f"`{scenario}`", *(f"{share:.0%}" for share in shares), round(tally["decisions"] / games)))
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
