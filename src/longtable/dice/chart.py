"""Odds as a few bars that people can read. Only here do fractions become floats."""

from bisect import bisect_left
from itertools import accumulate, count, groupby
from math import fsum

from longtable.dice.expression import Expression
from longtable.engine.dice_lines import Bar, Chart

_TAIL = 0.001


def chart(expression: Expression, most_bars: int) -> Chart:
    """Where there are too many totals, a bar holds a run of them, and each thin tail has one bar."""
    odds = {total: float(chance) for total, chance in expression.odds().items()}
    totals = list(odds)
    runs = [[total] for total in totals] if len(totals) <= most_bars else _runs(odds, most_bars)
    chances = [fsum(odds[total] for total in run) for run in runs]
    bars = [
        Bar(
            _label(run, expression),
            _percent(chances[at], is_sure=len(runs) == 1),
            _percent(fsum(chances[at:]), is_sure=at == 0),
            round(100 * chances[at] / max(chances)),
        )
        for at, run in enumerate(runs)
    ]
    if expression.compares:
        summary = f"yes, {bars[-1].chance} of the time" if 1 in odds else "never"
    elif len(totals) == 1:
        summary = f"always {totals[0]:,}"
    else:
        mean = round(fsum(total * chance for total, chance in odds.items()), 2) or 0
        summary = f"from {totals[0]:,} to {totals[-1]:,}, average {f'{mean:,.2f}'.rstrip('0').rstrip('.')}"
    return Chart(str(expression), summary, bars)


def _runs(odds: dict[int, float], most: int) -> list[list[int]]:
    totals, up_to = list(odds), list(accumulate(odds.values()))
    low, high = totals[bisect_left(up_to, _TAIL)], totals[bisect_left(up_to, 1 - _TAIL)]
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    start = int(totals[0] == 1)  # So that runs go 1 to 5 for one die, and 20 to 24 for others.
    width = next(each for each in widths if (high - start) // each - (low - start) // each < most)
    return [
        list(run) for _, run in groupby(totals, lambda total: (min(max(total, low), high) - start) // width)
    ]


def _label(run: list[int], expression: Expression) -> str:
    return expression.worded(run[0]) if len(run) == 1 else f"{run[0]:,} to {run[-1]:,}"


def _percent(chance: float, *, is_sure: bool) -> str:
    if is_sure:
        return "100%"
    rounded = round(100 * chance + 1e-9, 1)  # A half goes up.
    return "<0.1%" if rounded == 0 else ">99.9%" if rounded == 100 else f"{rounded}%"
