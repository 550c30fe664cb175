"""Where things go in a chart. Across is in percent, so that it fits any width without scaling its text."""

from typing import NamedTuple

from longtable.lab.findings import Findings, Variant
from longtable.lab.intervals import Bin, Spread

LABEL_GAP = 7.0
"""The least room between two labels on an axis."""
MOST_LABELS = 6
MARGIN = 4.0


class Point(NamedTuple):
    x: float
    variant: Variant
    is_labelled: bool


class Column(NamedTuple):
    x: float
    width: float
    height: float
    """From 0 to 1, which is the tallest."""
    bin: Bin
    is_labelled: bool


def points(findings: Findings) -> list[Point]:
    """Those of a sweep of numbers. A search's crowd around its answer, so they are spaced evenly instead."""
    numbers = [each.value for each in findings.variants if isinstance(each.value, int)]
    if len(numbers) < 2:
        return []
    places = numbers if findings.target is None else list(range(len(numbers)))
    found, labelled = [], -LABEL_GAP
    for place, variant in zip(places, findings.variants, strict=True):
        x = MARGIN + (100 - 2 * MARGIN) * (place - places[0]) / (places[-1] - places[0])
        labelled = x if x - labelled >= LABEL_GAP else labelled
        found.append(Point(round(x, 2), variant, labelled == x))
    return found


def columns(spread: Spread) -> list[Column]:
    bins, tallest = spread.bins, max(each.games for each in spread.bins)
    width = 100 / max(len(bins), MOST_LABELS)
    every = 1 if max(len(str(each.least)) for each in bins) < 3 else -(-len(bins) // MOST_LABELS)
    return [
        Column(round(n * width, 2), round(width, 2), each.games / tallest, each, n % every == 0)
        for n, each in enumerate(bins)
    ]
