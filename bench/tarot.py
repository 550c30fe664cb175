"""The bulk runs behind the figures in docs/ash-and-flowers.md. Exits 1 if a target is missed."""

import sys

from simulating import GAMES, row, simulate

PARTY_SHOULD_WIN = {"skirmish": (0.75, 0.95), "boss": (0.35, 0.65), "adventure": (0, 1)}


def main():
    missed = False
    print("| Scenario | Bots | The party wins | Endings | Decisions a game |")
    print("|---|---|---|---|---|")
    for scenario, (least, most) in PARTY_SHOULD_WIN.items():
        for bots in "steady", "random":
            tally = simulate("ash-and-flowers", "--scenario", scenario, "--bots", bots)
            share = tally["wins"]["by_side"]["Party"] / GAMES
            missed |= tally["finished"] < GAMES or (bots == "steady" and not least <= share <= most)
            endings = ", ".join(f"{how} {games}" for how, games in tally["endings"].items())
            cells = f"`{scenario}`", f"`{bots}`", f"{share:.0%}", endings, round(tally["decisions"] / GAMES)
            print(row(*cells), flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
