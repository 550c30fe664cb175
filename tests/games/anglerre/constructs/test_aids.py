"""What a construct adds to a character's rolls, and the trouble that it brings."""

import pytest

from tests.games.anglerre.constructs.harbour import afloat, cargo, craft, lacks, rules, stock
from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.table import hero


def trader():
    ann, ship = afloat(craft(Warehousing=3, Water_Manoeuvre=1), hero(Rapport=3, Resources=1))
    stock(ship, "goods", "Axes", 3, loads=4)
    return ann, ship


@pytest.mark.rule("LOA-401", "LOA-X64")
def test_three_loads_sold_are_three_bonuses_of_which_a_roll_takes_one():
    ann, ship = trader()
    go(ship, "SellCargo", +2, 0)
    assert (totals(ship.table), ship.craft.takings, len(cargo(ship))) == ((5, 2), [3, 3, 3], 1)
    ann.does("Buy", item="Carriage")
    ship.table.referee.does("Pass", 0)
    assert lacks(ann, "DrawOnConstruct")
    ship.table.settles()
    ship.table.referee.does("OutOfFunds", time="an instant")
    rules(ship, "EndScene")
    ann.does("Buy", item="Cart")
    ship.table.referee.does("Pass", 0)
    go(ann, "DrawOnConstruct", aid="takings")
    assert (totals(ship.table), ship.craft.takings, ann.owns("Cart") is not None) == ((4, 4), [3, 3], True)


@pytest.mark.rule("LOA-401")
@pytest.mark.parametrize(("answer", "total", "left"), [("Accept", 4, 3), ("Decline", 1, 4)])
def test_unsold_goods_pay_only_where_the_story_teller_finds_them_apt(answer, total, left):
    ann, ship = trader()
    ann.does("Buy", item="Cart")
    ship.table.referee.does("Pass", 0)
    ann.does("DrawOnConstruct")
    ship.table.referee.does(answer)
    assert (totals(ship.table)[0], len(cargo(ship))) == (total, left)


@pytest.mark.stunt("Great Library", "Sages and Scholars")
@pytest.mark.parametrize(
    ("stunt", "skill"), [("Great Library", "Academics"), ("Sages and Scholars", "Science")]
)
def test_a_fate_point_adds_systems_to_a_scholar_aboard(stunt, skill):
    ann, ship = afloat(craft(Systems=3, stunts=[stunt]))
    referee = ship.table.referee
    ann.does("Attempt", task="A test", skill="Might")
    referee.does("Judge", 0)
    assert lacks(ann, "DrawOnConstruct")
    ship.table.settles()
    ann.does("Attempt", task="A test", skill=skill)
    referee.does("Judge", 0)
    ann.does("DrawOnConstruct")
    assert (totals(ship.table)[0], ship.fate, lacks(ann, "DrawOnConstruct")) == (3, 8, True)


def test_a_constructs_aspect_can_be_compelled():
    _, ship = afloat(craft(aspects=["Leaky"]))
    ship.table.referee.does("Compel", first="Leaky")
    ship.does("Accept")
    assert ship.fate == 11
