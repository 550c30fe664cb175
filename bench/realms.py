"""The bulk run behind the figures in docs/anglerre-realms.md. Exits 1 if a target is missed.

Give a number to play that many games.
"""

import sys

from simulating import GAMES, row, simulate

LEAST_SHARE = 0.25


def main(games):
    tally = simulate("anglerre", "--scenario", "kingdoms", games=games)
    shares = [tally["endings"].get(how, 0) / games for how in ("heroes", "foes", "nobody")]
    print(row("Finished", "The heroes win", "The foes win", "Neither side", "Decisions a game"))
    print("|---|---|---|---|---|")
    print(row(tally["finished"], *(f"{each:.0%}" for each in shares), round(tally["decisions"] / games)))
    return int(tally["finished"] < games or min(shares[:2]) < LEAST_SHARE)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
