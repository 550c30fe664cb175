"""How the faces that came up on one kind of die compare with chance."""

from collections.abc import Sequence
from math import comb, erfc, exp, pi, sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

MOST_SIDES = 100
FEWEST_TO_JUDGE = 10
MOST_COUNTED_EXACTLY = 30
LEAST_EXPECTED = 5
"""Of each face, for the test of evenness to hold."""
NOTABLE = 0.05
SUSPICIOUS = 0.01
"""How often a whole page of fair dice may have a chart that is called suspicious."""

Finding = Literal["few", "usual", "notable", "suspicious"]


class Verdict(NamedTuple):
    finding: Finding
    says: str


_FEW = Verdict("few", "Too few rolls to say anything yet.")


def mean(counts: Sequence[int]) -> float:
    """Here and below, `counts` says how often each face came up, from 1."""
    return _total(counts) / sum(counts)


def _total(counts: Sequence[int]) -> int:
    return sum(face * times for face, times in enumerate(counts, 1))


def chance_of_mean(counts: Sequence[int]) -> float:
    """How often fair dice give a mean this far from the middle, on either side."""
    rolls, sides = sum(counts), len(counts)
    lower = min(_total(counts), rolls * (sides + 1) - _total(counts))
    if rolls <= MOST_COUNTED_EXACTLY:
        return min(1.0, 2 * _ways_up_to(lower, rolls, sides) / pow(float(sides), rolls))
    spread = sqrt(rolls * (sides**2 - 1) / 12)
    return min(1.0, 2 * NormalDist(rolls * (sides + 1) / 2, spread).cdf(lower + 0.5))


def _ways_up_to(total: int, rolls: int, sides: int) -> int:
    """By inclusion and exclusion of the dice that would exceed their sides."""
    spare = total - rolls
    return sum(
        (1 - 2 * (over % 2)) * comb(rolls, over) * comb(spare - over * sides + rolls, rolls)
        for over in range(spare // sides + 1)
    )


def chance_of_unevenness(counts: Sequence[int]) -> float | None:
    """How often fair dice favour some faces this much, by Pearson's test. None if there are too few rolls."""
    expected, freedom = sum(counts) / len(counts), len(counts) - 1
    if expected < LEAST_EXPECTED:
        return None
    half = sum((times - expected) ** 2 for times in counts) / expected / 2
    is_odd = freedom % 2
    chance, term = (erfc(sqrt(half)), 2 * sqrt(half / pi) * exp(-half)) if is_odd else (0.0, exp(-half))
    for step in range(1, freedom // 2 + 1):
        chance, term = chance + term, term * half / (step + is_odd / 2)
    return min(1.0, chance)


def judge_together(dice: Sequence[Sequence[int]], among: int = 1) -> Verdict:
    """Several kinds of die at once. Each roll counts the same, whatever its sides."""
    rolls = sum(map(sum, dice))
    if rolls < FEWEST_TO_JUDGE:
        return _FEW
    drift = sum(
        (_total(counts) - sum(counts) * (len(counts) + 1) / 2) / sqrt((len(counts) ** 2 - 1) / 12)
        for counts in dice
    )
    return _verdict(erfc(abs(drift) / sqrt(2 * rolls)), "high" if drift > 0 else "low", rolls, among)


def judge(counts: Sequence[int], among: int = 1) -> Verdict:
    """In plain words. Look at enough charts and one is odd, so it matters how many this is `among`."""
    drift, uneven = chance_of_mean(counts), chance_of_unevenness(counts)
    side = "high" if 2 * mean(counts) > len(counts) + 1 else "low"
    if uneven is not None and uneven < min(drift, NOTABLE):
        return _verdict(uneven, "uneven", sum(counts), among)
    return _verdict(drift, side, sum(counts), among)


def _verdict(chance: float, oddity: str, rolls: int, among: int) -> Verdict:
    does = "favour some faces this much" if oddity == "uneven" else "stray this far from the average"
    fair = f"Fair dice {does} {_how_often(chance)}"
    if chance * 2 * among < SUSPICIOUS:  # A chart is tested twice: for its mean, and for evenness.
        return Verdict("suspicious", f"So {oddity} that it is hard to put down to chance. {fair}.")
    if rolls < FEWEST_TO_JUDGE:
        return _FEW
    if chance < NOTABLE:
        many = f" among {among} comparisons" if among > 1 else ""
        return Verdict("notable", f"Rather {oddity}. {fair}, which{many} is no proof of anything.")
    if chance >= 0.95:
        return Verdict("usual", "As near the average as dice get.")
    usual = f"A little {oddity}, but nothing unusual" if chance < 0.5 else "Nothing unusual"
    return Verdict("usual", f"{usual}. {fair}.")


def _how_often(chance: float) -> str:
    if chance >= 0.15:
        return f"about {round(chance * 10)} times in 10"
    if chance < 1e-6:
        return "less than once in a million times"
    return f"about 1 time in {int(float(f'{1 / chance:.2g}')):,}"
