from itertools import product
from random import Random

import pytest

from longtable.dice import fairness


def counted(faces, sides):
    return [faces.count(face) for face in range(1, sides + 1)]


@pytest.mark.parametrize(("rolls", "sides"), [(1, 20), (3, 6), (4, 4), (5, 2)])
def test_the_chance_of_a_mean_is_that_found_by_trying_every_fall(rolls, sides):
    falls = list(product(range(1, sides + 1), repeat=rolls))
    strays = [abs(2 * sum(fall) - rolls * (sides + 1)) for fall in falls]
    for fall, stray in zip(falls, strays, strict=True):
        share = sum(other >= stray for other in strays) / len(falls)
        assert fairness.chance_of_mean(counted(fall, sides)) == pytest.approx(share)


def test_the_estimate_for_many_rolls_is_near_the_exact_chance(monkeypatch):
    counts = [3, 4, 5, 6, 6, 10]
    estimate = fairness.chance_of_mean(counts)
    monkeypatch.setattr(fairness, "MOST_COUNTED_EXACTLY", 100)
    assert estimate == pytest.approx(fairness.chance_of_mean(counts), rel=0.03)


@pytest.mark.parametrize(
    ("counts", "chance"),
    [([60, 40], 0.0455), ([15, 10, 5], 0.0821), ([5, 8, 9, 8, 10, 20], 0.0199), ([10] * 6, 1)],
)
def test_unevenness_follows_the_chi_squared_distribution(counts, chance):
    assert fairness.chance_of_unevenness(counts) == pytest.approx(chance, abs=1e-4)


@pytest.mark.parametrize(
    ("counts", "among", "finding", "says"),
    [
        ([0, 0, 0, 0, 0, 2], 1, "few", "Too few rolls"),
        ([0, 0, 0, 0, 0, 8], 20, "suspicious", "So high that it is hard to put down to chance"),
        ([5] * 6, 1, "usual", "As near the average"),
        ([7, 6, 5, 5, 4, 3], 1, "usual", "A little low, but nothing unusual"),
        ([30, 0, 0, 0, 0, 30], 1, "suspicious", "So uneven"),
        ([1, 1, 2, 4, 5, 7], 1, "suspicious", "So high"),
        ([1, 1, 2, 4, 5, 7], 20, "notable", "which among 20 comparisons is no proof"),
    ],
)
def test_a_verdict_says_no_more_than_the_rolls_show(counts, among, finding, says):
    verdict = fairness.judge(counts, among)
    assert verdict.finding == finding and says in verdict.says


def test_kinds_of_die_that_are_each_too_few_add_up():
    dice = [counted([4, 4, 4, 4], 4), counted([6, 6, 5, 6], 6), counted([20, 18, 19, 17], 20)]
    assert fairness.judge_together(dice).says.startswith("So high")
    assert fairness.judge_together([*dice, *(counts[::-1] for counts in dice)]).finding == "usual"


def test_fair_dice_are_called_suspicious_on_about_one_page_in_a_hundred_at_most():
    rng, kinds = Random(1), [4, 6, 8, 10, 20]

    def has_an_alarm():
        dice = [counted(rng.choices(range(1, sides + 1), k=rng.randint(5, 120)), sides) for sides in kinds]
        verdicts = [*(fairness.judge(counts, 6) for counts in dice), fairness.judge_together(dice, 6)]
        return any(each.finding == "suspicious" for each in verdicts)

    assert sum(has_an_alarm() for _ in range(1000)) <= 12
