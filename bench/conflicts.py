"""The bulk runs behind the figures in docs/anglerre.md. Exits 1 if a target is missed.

Give a number to play that many games for each row.
"""

import sys

from simulating import GAMES, row, simulate

HEROES_SHOULD_WIN = (0.65, 0.9)


def main(games):
    missed, (least, most) = False, HEROES_SHOULD_WIN
    print(row("Scenario", "Bots", "The heroes win", "Neither side", "Decisions a game"))
    print("|---|---|---|---|---|")
    for scenario in "skirmish", "parley", "sorcery":
        tally = simulate("anglerre", "--scenario", scenario, games=games)
        share, drawn = (tally["endings"].get(how, 0) / games for how in ("heroes", "nobody"))
        missed |= tally["finished"] < games or not least <= share <= most
        decisions = round(tally["decisions"] / games)
        print(row(f"`{scenario}`", "`steady`", f"{share:.0%}", f"{drawn:.0%}", decisions))
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
