"""The stated odds, against every throw of the dice put through the rules."""

from copy import deepcopy
from fractions import Fraction
from itertools import product

import pytest

from longtable.games.anglerre import odds
from longtable.games.anglerre.rules.conflicts import attacks
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.kit import exactly
from tests.games.anglerre.moves import SWORD, tries, waits
from tests.games.anglerre.table import fight, foe, hero, scene

FACES = list(product(range(1, 7), repeat=2))


def outcomes(table, *thrown):
    """The open roll as the rules reckon it, for each way in which these sides' dice can fall."""
    state, roll = table.state, deepcopy(table.roll)
    rolling = [roll.sides[side] for side in thrown if roll.sides[side].rolls]
    for throws in product(FACES, repeat=len(rolling)):
        for side, faces in zip(rolling, throws, strict=True):
            side.faces = list(faces)
        yield reckon(state, roll)


def mean(values):
    values = list(values)
    return Fraction(sum(values), len(values))


def a_test():
    table = scene(hero(Athletics=2))
    tries(table["Ann"], -1, base=3)
    return table


def an_attack():
    table = fight(hero(Melee_Weapons=3, **SWORD), foe(Athletics=2, gear=["Medium Armour"]))
    table["Ann"].does("Attack", -1, +2)
    return table


def a_manoeuvre():
    table = fight(hero(Fists=1), foe())
    table["Ann"].does("Manoeuvre", -1, +2)
    return table


def past_a_block():
    ann, ogre = table = fight(hero(Might=2, fate=0), foe(Fists=3, fate=1))
    ann.does("SetBlock", aim="attack", skill="Might")
    table.referee.does("Pass", 0)
    ogre.does("Attack", -2, 0)
    return table


def at_one_who_is_protected():
    ann, bo, ogre = table = fight(hero(Might=2, fate=0), hero("Bo", fate=0), foe(Fists=3, fate=1))
    ann.does("SetBlock", 0, aim="protect", skill="Might")
    waits(bo)
    ogre.does("Attack", -2, 0, target=bo)
    return table


def doomed():
    table = fight(hero(aspects=["Rash"], Fists=4), foe())
    table["Ann"].does("Attack", 0, +5)
    table.referee.does("Compel", bite="roll")
    table["Ann"].does("Accept")
    return table


@pytest.mark.parametrize("thrown", [(0,), (1,), (0, 1)])
@pytest.mark.parametrize(
    "staged", [a_test, an_attack, a_manoeuvre, past_a_block, at_one_who_is_protected, doomed]
)
def test_the_chance_of_success_is_that_of_every_throw(staged, thrown):
    table = staged()
    assert odds.chance(table.roll, *thrown) == mean(roll.succeeds for roll in outcomes(table, *thrown))


@pytest.mark.parametrize("staged", [an_attack, past_a_block])
def test_the_expected_stress_is_that_of_every_throw(staged):
    table = staged()
    dealt = mean(roll.stress for roll in outcomes(table, 0, 1))
    assert attacks.expected_stress(table.state, table.roll) == dealt


@pytest.mark.parametrize("dice", range(-5, 6))
def test_a_reroll_does_better_than_two_more_as_often_as_is_said(dice):
    assert odds.beats(dice + 2) == mean(plus - minus > dice + 2 for plus, minus in FACES)


def test_the_previews_give_the_odds_of_play():
    ann, _ = fight(hero(Fists=1, aspects=["Bold"]), foe())
    hits = mean(1 + a - b >= c - d for (a, b), (c, d) in product(FACES, FACES))
    assert f"{exactly(hits)} to hit" in str(ann.foresees("Attack"))
    ann.does("Attack", -2, +2)
    assert f"A reroll succeeds {exactly(Fraction(15, 36))}" in str(ann.foresees("Invoke"))
