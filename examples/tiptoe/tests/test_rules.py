from fractions import Fraction

from longtable.testing import Table
from tiptoe import GAME
from tiptoe.view import risk


def test_a_snatch_is_twice_as_loud_and_can_wake_the_dragon():
    table = Table(GAME, seats=2, rules={"nights": 1}, faces=[5, 6, 4])  # It sleeps through 15.
    magpie, weasel = table.seats
    magpie.does("Grab", 8, sides=8)
    assert weasel.asked == ["Pass", "Snatch"]
    weasel.does("Snatch")
    assert "The noise reaches 16, and the dragon wakes!\n" in magpie.heard
    assert "Weasel drops 8 gold and runs." in magpie.heard


def test_a_die_is_secret_until_its_thief_sneaks_out():
    table = Table(GAME, seats=2, faces=[5, 6, 4])
    magpie, weasel = table.seats
    assert [thief.die for thief in weasel.view.thieves] == [None, 6]
    magpie.does("SneakOut")
    assert [thief.die for thief in weasel.view.thieves] == [5, 6]
    assert risk(weasel.view, 13) == Fraction(1, 20)  # Only if the dragon's own die is a 1.


def test_gold_that_is_carried_out_wins():
    table = Table(GAME, seats=2, rules={"nights": 1}, faces=[1, 1, 1])
    magpie, weasel = table.seats
    magpie.does("Grab", 3, sides=4)
    weasel.does("SneakOut")
    magpie.does("SneakOut")
    assert table.result.says == "Magpie got away with the most: 3 gold."
