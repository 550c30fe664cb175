"""The bulk runs behind the figures in docs/sky-and-sea.md. Exits 1 if a game does not finish."""

import sys

from simulating import GAMES, row, simulate

SCENARIOS = ["ghouls", "jackals", "wreckers", "causeway", "kiln", "journey"]


def main():
    unfinished = 0
    print("| Scenario | Heroes win | With nobody fallen | `steady` beats `random` | Decisions a game |")
    print("|---|---|---|---|---|")
    for scenario in SCENARIOS:
        even, uneven = (
            simulate("sky-and-sea", "--scenario", scenario, "--bots", bots)
            for bots in ("steady", "steady,random")
        )
        unfinished += 2 * GAMES - even["finished"] - uneven["finished"]
        wins = (
            even["wins"]["by_side"]["Heroes"],
            even["endings"].get("victory", 0),
            uneven["wins"]["by_bot"]["steady"],
        )
        print(
            row(f"`{scenario}`", *(f"{each / GAMES:.0%}" for each in wins), round(even["decisions"] / GAMES)),
            flush=True,
        )
    return int(unfinished > 0)


if __name__ == "__main__":
    sys.exit(main())
