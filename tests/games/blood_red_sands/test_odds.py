"""Previews, and the odds behind them against brute force."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.state import Aspect, Die
from longtable.kit import exactly
from tests.games.blood_red_sands.table import Sheet, fight

SIZES = [4, 6, 8, 10]
OTHER_SORCERY = {Aspect.FUSED, Aspect.FORGED, Aspect.REAPER}
RESULTS = ["Reversal", "Block", "Damaged", "Routed"]


def die(size, face, aspect=Aspect.FORCE, name="die", legendary=False):
    return Die(name, name, name, size, aspect, aspect, legendary, face)


def handful(rng, number, name):
    sizes = rng.choices(SIZES, k=number)
    return [die(s, rng.randint(1, s), rng.choice(list(Aspect)), f"{name}{i}") for i, s in enumerate(sizes)]


def is_legal(dice):
    aspects = {each.aspect for each in dice}
    return not (Aspect.BLESSED in aspects and aspects & OTHER_SORCERY)


def score(dice, against):
    """With the best choice of which Blessed dice the opposing Sorcery lifts."""
    blessed = [each for each in dice if each.aspect is Aspect.BLESSED]
    lifts = min(len(blessed), sum(each.aspect in OTHER_SORCERY | {Aspect.BLESSED} for each in against))
    return max(
        sum(each.size if each in lifted else each.face for each in dice)
        for lifted in combinations(blessed, lifts)
    )


def best_by_trying_all(attack, pool, must):
    counts = [
        max(1, len(dice) - any(each.aspect is Aspect.FUSED for each in dice))
        for size in range(1, len(pool) + 1)
        for dice in combinations(pool, size)
        if all(each in dice for each in must)
        and is_legal(dice)
        and score(dice, attack) >= score(attack, dice)
    ]
    return RESULTS[min(*counts, 3) - 1 if counts else 3]


def test_the_best_answer_is_the_best_of_all_answers():
    rng, seen = Random(1), Counter()
    while seen.total() < 1500:
        attack, pool = handful(rng, rng.choice([2, 2, 3]), "a"), handful(rng, rng.randint(0, 7), "d")
        must = pool[: rng.choice([0, 0, 1, 2])]
        if is_legal(attack) and is_legal(must):
            expected = best_by_trying_all(attack, pool, must)
            assert odds.best_answer(attack, pool, must) == expected, (attack, pool, must)
            seen[expected] += 1
    assert min(seen[result] for result in RESULTS) > 50


@pytest.mark.parametrize("sizes", [[], [4], [6, 10], [4, 8, 10], [4, 4, 6, 8]])
def test_the_chance_of_a_devastation(sizes):
    rolls = list(product(*(range(1, size + 1) for size in sizes)))
    assert odds.any_odd(len(sizes)) == Fraction(sum(any(f % 2 for f in roll) for roll in rolls), len(rolls))


@pytest.mark.parametrize("size", SIZES)
def test_the_odds_of_a_reroll(size):
    for face in (faces := range(1, size + 1)):
        higher, lower = (
            exactly(Fraction(sum(new * way > face * way for new in faces), size)) for way in (1, -1)
        )
        assert f"{higher} to roll higher, {lower} lower" in odds.of_reroll(die(size, face))
        assert odds.gain_of_reroll(die(size, face)) == sum(new - face for new in faces) / size


def test_a_refresh_counts_a_legend_at_its_top_face():
    assert "add up to about 13" in odds.of_refresh([die(10, 1), die(6, 1), die(4, 4, legendary=True)])


@pytest.mark.parametrize(
    ("dice", "says"),
    [
        ([1, 2], "2 + 1 = 3. Ben can Reverse that with one die."),
        ([9, 2], "9 + 2 = 11. Ben can Block that."),
        ([9, 6], "9 + 6 = 15. As their dice lie, Ben needs three or more, and they are all damaged."),
        ([9, 10], "10 + 9 = 19. As their dice lie, Ben cannot reach that: a Rout, unless they find more."),
    ],
)
def test_an_attack_is_previewed_with_the_best_answer_to_it(dice, says):
    ann, _ = fight(ann="d10 10, d10 9, d8 6, d4 1, d4 2", ben="d10 6, d8 5, d6 4")
    preview = ann.preview("AdvanceAttack", dice=dice)
    assert (preview.legal, preview.says, preview.button) == (True, says, f"Attack with {sum(dice)}")


@pytest.mark.parametrize(
    ("dice", "button", "says"),
    [
        ([10], "Reverse with 10", "a Reversal"),
        ([6, 4], "Block with 10", "a Block"),
        ([5, 3, 2], "Take the blow with 10", "all 3 are damaged: 88% (7/8) to lose at least one"),
        ([5, 4, 2], "Take the blow with 11", "all 3 are damaged: 75% to lose at least one"),
        ([5, 3], "Defend", "Those dice total 8; you need 10."),
    ],
)
def test_a_defence_is_previewed_with_its_result_and_risk(dice, button, says):
    ann, hero = fight(ann="d10 9, d4 1", hero="d10 10, d10 6, d8 5, d4 legend, d6 3, d6 2")
    ann.attacks(9, 1)
    preview = hero.preview("AdvanceDefence", dice=dice)
    assert (preview.legal, preview.button) == (sum(dice) >= 10, button)
    assert says in preview.says


def test_a_preview_says_why_a_blessed_die_and_other_sorcery_will_not_do():
    ann, _ = fight(ann=Sheet("d10 9 blessed, d8 6 forged, d4 1"), ben="d6")
    preview = ann.preview("AdvanceAttack", dice=[9, 6])
    assert (preview.legal, preview.says) == (False, "A Blessed die cannot be Advanced beside other Sorcery.")
