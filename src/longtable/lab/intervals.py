"""Estimates from counts, each with its 95% confidence interval."""

from collections import Counter
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

MOST_BINS = 12

_Z = NormalDist().inv_cdf(0.975)
_DIGITS = 4


class Estimate(Struct, frozen=True):
    estimate: float
    low: float
    high: float
    games: int


class Bin(Struct, frozen=True):
    least: int
    most: int
    games: int


class Spread(Struct, frozen=True):
    """How a number was spread over the games. Eight in ten lay within `usual`."""

    label: str
    mean: Estimate
    median: int
    usual: tuple[int, int]
    bins: list[Bin]


def share(count: int, games: int) -> Estimate:
    """Wilson's interval, which holds near 0 and 1 and for few games."""
    middle = (count + _Z**2 / 2) / (games + _Z**2)
    half = _Z * sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    return _rounded(count / games, max(middle - half, 0), min(middle + half, 1), games)


def difference(base: int, other: int, games: int) -> Estimate:
    """How much more often `other` won on the same seeds, by Agresti and Min's interval for pairs.

    Each has a bit for every game, set if it was won.
    """
    both_played = (1 << games) - 1
    gained, lost = (other & ~base & both_played).bit_count(), (base & ~other & both_played).bit_count()
    pairs = games + 2
    middle = (gained - lost) / pairs
    half = _Z * sqrt(gained + lost + 1 - (gained - lost) ** 2 / pairs) / pairs
    return _rounded((gained - lost) / games, max(middle - half, -1), min(middle + half, 1), games)


def spread(label: str, counts: Counter[int]) -> Spread:
    games, values = counts.total(), sorted(counts)
    mean = sum(value * counts[value] for value in values) / games
    variance = sum((value - mean) ** 2 * counts[value] for value in values) / max(games - 1, 1)
    half = _Z * sqrt(variance / games)
    low, median, high = (_quantile(counts, tenths) for tenths in (1, 5, 9))
    return Spread(label, _rounded(mean, mean - half, mean + half, games), median, (low, high), _bins(counts))


def _quantile(counts: Counter[int], tenths: int) -> int:
    left = counts.total() * tenths / 10
    return next(value for value in sorted(counts) if (left := left - counts[value]) <= 0)


def _bins(counts: Counter[int]) -> list[Bin]:
    least, most = min(counts), max(counts)
    widths = (step * 10**power for power in range(20) for step in (1, 2, 5))
    width = next(each for each in widths if most // each - least // each < MOST_BINS)
    games = Counter[int]()
    for value, count in counts.items():
        games[value // width] += count
    return [Bin(n * width, (n + 1) * width - 1, games[n]) for n in range(least // width, most // width + 1)]


def _rounded(estimate: float, low: float, high: float, games: int) -> Estimate:
    return Estimate(round(estimate, _DIGITS), round(low, _DIGITS), round(high, _DIGITS), games)
