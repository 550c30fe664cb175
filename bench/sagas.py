"""The bulk run behind the figures in docs/anglerre-sagas.md. Exits 1 if a target is missed.

Give a number to play that many games.
"""

import sys

from simulating import GAMES, row, simulate

EACH_SIDE_WINS = 0.25


def main(games):
    tally = simulate("anglerre", "--scenario", "adventure", games=games)
    shares = [tally["endings"].get(how, 0) / games for how in ("heroes", "foes", "nobody")]
    print(row("Games", "The heroes win", "They lose", "Neither side", "Decisions a game"))
    print("|---|---|---|---|---|")
    print(row(games, *(f"{share:.0%}" for share in shares), round(tally["decisions"] / games)))
    return int(tally["finished"] < games or min(shares[:2]) < EACH_SIDE_WINS)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
