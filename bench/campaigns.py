"""The bulk runs behind the figures in docs/divine-tears.md. Exits 1 if a campaign does not finish."""

import sys

from simulating import row, simulate

GAMES = 300
RUNS = [
    ("`steady` alone", GAMES, ["--bots", "steady"]),
    ("One `steady`, two `random`", GAMES // 5, ["--bots", "steady,random"]),
]


def main():
    unfinished = 0
    print("| Bots | Campaigns | Light | Destiny | Darkness | `steady` wins |")
    print("|---|---|---|---|---|---|")
    for label, games, options in RUNS:
        tally = simulate("divine-tears", "--scenario", "campaign", *options, games=games)
        unfinished += games - tally["finished"]
        wins = [*tally["wins"]["by_side"].values(), tally["wins"]["by_bot"]["steady"]]
        print(row(label, games, *(f"{each / games:.0%}" for each in wins)), flush=True)
    return int(unfinished > 0)


if __name__ == "__main__":
    sys.exit(main())
