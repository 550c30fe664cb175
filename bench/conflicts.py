"""The bulk runs behind the figures in docs/anglerre.md. Exits 1 if a target is missed."""

import sys

from simulating import GAMES, row, simulate

HEROES_SHOULD_WIN = (0.65, 0.9)


def main():
    missed, (least, most) = False, HEROES_SHOULD_WIN
    print(row("Scenario", "Bots", "The heroes win", "Neither side", "Decisions a game"))
    print("|---|---|---|---|---|")
    for scenario in "skirmish", "parley":
        tally = simulate("anglerre", "--scenario", scenario)
        share, drawn = (tally["endings"].get(how, 0) / GAMES for how in ("heroes", "nobody"))
        missed |= tally["finished"] < GAMES or not least <= share <= most
        print(
            row(
                f"`{scenario}`", "`steady`", f"{share:.0%}", f"{drawn:.0%}", round(tally["decisions"] / GAMES)
            )
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
