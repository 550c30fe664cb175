"""`longtable roll` and `longtable odds`."""

import json
from typing import Annotated

import typer

from longtable.cli.streams import has_blocks
from longtable.engine.chance import Secure, Seeded
from longtable.engine.dice_lines import Chart
from longtable.engine.errors import Unknown

TAKES_A_MINUS = {"ignore_unknown_options": True}
"""So that -d6 is dice, and not an option."""

_MOST_BARS = 41
_BAR_WIDTH = 30

Words = Annotated[list[str], typer.Argument(metavar="EXPRESSION", help="Dice, such as 2d6+1 or 4d6kh3.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def roll(
    words: Words,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice."""
    from longtable import dice

    expression = dice.parse(_notation(words, ["--json", "--seed"]), only_to_roll=True)
    chance = Secure() if seed is None else Seeded(seed)
    rolled = expression.roll(lambda sides: [chance.roll(die) for die in sides])
    if as_json:
        print(json.dumps({"read_as": str(expression), "total": rolled.total, "shown": rolled.shown}))
        return
    print(f"Read as {expression}")
    print(f"({rolled.shown}) = {rolled.total}" if expression.compares else f"{rolled.shown} = {rolled.total}")


def odds(words: Words, as_json: AsJson = False) -> None:
    """Work out the exact odds of dice."""
    from longtable import dice
    from longtable.dice.chart import chart

    expression = dice.parse(_notation(words, ["--json"]))
    if as_json:
        outcomes = {
            total: f"{each.numerator}/{each.denominator}" for total, each in expression.odds().items()
        }
        print(json.dumps({"read_as": str(expression), "outcomes": outcomes}))
        return
    drawn = chart(expression, _MOST_BARS)
    print(f"Read as {drawn.read_as}: {drawn.summary}", *chart_lines(drawn), sep="\n")


def chart_lines(chart: Chart) -> list[str]:
    block = "█" if has_blocks() else "#"
    rows = [("Total", "Chance", "At least", 0)]
    rows += [(bar.totals, bar.chance, bar.at_least, bar.length) for bar in chart.bars]
    width = max(len(row[0]) for row in rows)
    return [
        f"{totals:>{width}}  {chance:>6}  {at_least:>8}  {block * round(length * _BAR_WIDTH / 100)}".rstrip()
        for totals, chance, at_least, length in rows
    ]


def _notation(words: list[str], options: list[str]) -> str:
    for word in words:
        if word.startswith("--") and len(word) > 4 and word[2:5].isalpha():
            raise Unknown.among("option", word, options)
    return " ".join(words)
