from collections import Counter
from math import comb
from random import Random

import pytest

from longtable.lab.intervals import difference, share, spread


@pytest.mark.parametrize(
    ("count", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_a_share_has_wilsons_interval(count, games, low, high):
    """The ends are the roots of (p - count/games)^2 = 1.96^2 p (1 - p) / games."""
    assert (share(count, games).low, share(count, games).high) == (low, high)


@pytest.mark.parametrize("chance", [0.03, 0.3, 0.5, 0.9])
def test_a_shares_interval_covers_the_truth(chance):
    covers = [n for n in range(101) if share(n, 100).low <= chance <= share(n, 100).high]
    assert 0.93 < sum(comb(100, n) * chance**n * (1 - chance) ** (100 - n) for n in covers) < 0.98


def test_a_paired_interval_covers_the_truth_and_is_narrow_for_like_games():
    rng, covered = Random(1), 0
    for _ in range(400):
        luck = [rng.random() for _ in range(200)]
        base, other = (sum((each < bar) << n for n, each in enumerate(luck)) for bar in (0.5, 0.55))
        change = difference(base, other, 200)
        covered += change.low <= 0.05 <= change.high
        assert change.high - change.low < 0.1, "Unpaired, it would be 0.2 wide."
    assert 0.92 < covered / 400 < 0.99


def test_only_the_games_that_both_have_played_are_paired():
    assert difference(0b1111_0011, 0b0111, 4).estimate == 0.25


def test_a_spread_has_even_bins_with_none_left_out():
    found = spread("Life", Counter({-3: 1, 4: 7, 41: 2}))
    assert (found.mean.estimate, found.median, found.usual) == (10.7, 4, (-3, 41))
    assert [(each.least, each.most, each.games) for each in found.bins[:3]] == [
        (-5, -1, 1),
        (0, 4, 7),
        (5, 9, 0),
    ]
    assert sum(each.games for each in found.bins) == 10
