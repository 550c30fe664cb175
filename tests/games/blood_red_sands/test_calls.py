"""Who may call on a Weakness or an Oath. What each call does is tested beside the rule it interrupts."""

import pytest

from tests.games.blood_red_sands.table import Sheet, bidding, fight, refused

FOUR = "d10 7, d8 5, d6 3, d4 1"


def callers(table):
    return [seat.name for seat in table if seat.may("ForceDie")]


def test_anyone_else_in_the_scene_may_call_on_a_weakness_once_giving_a_reason():
    ann, ben, cat, _ = table = fight(
        ann=Sheet(FOUR, weaknesses=["Lame"]), ben=FOUR, cat="d6", dan="Dan (absent): d6"
    )
    ann.attacks(7, 5)
    assert callers(table) == ["Ben", "Cat"]
    with refused("How it applies: write a few words."):
        cat.does("ForceDie", reason="")
    cat.does("ForceDie", die=1, reason="She stumbles.")
    assert table.said("She stumbles.")
    ann.attacks(7, 1)
    assert (ann.weaknesses, ben.asked) == ([], ["AdvanceDefence"])


def test_an_oath_is_called_only_by_the_player_it_is_owed_to():
    ann, *_ = table = fight(ann=Sheet(FOUR, sworn_to="cat"), ben=FOUR, cat="d6")
    ann.attacks(7, 5)
    assert callers(table) == ["Cat"]


@pytest.mark.rule("BRS-103")
def test_defeated_by_is_called_by_the_victor_alone_and_needs_no_reason():
    ann, _, cat = table = fight(ann=Sheet(FOUR, defeated_by="cat"), ben=FOUR, cat=Sheet(FOUR, joins="ben"))
    ann.attacks(7, 5)
    assert callers(table) == ["Cat"]
    cat.does("ForceDie", die=1, reason="")
    assert (ann.advanced, ann.weaknesses) == ([1], [])


@pytest.mark.rule("BRS-103")
@pytest.mark.parametrize("joins", [None, "ann"])
def test_and_only_when_the_two_face_each_other(joins):
    ann, ben, _ = fight(ann=Sheet(FOUR, defeated_by="cat"), ben=FOUR, cat=Sheet("d6", joins=joins))
    ann.attacks(7, 5)
    assert ben.asked == ["AdvanceDefence"]


@pytest.mark.rule("BRS-103")
def test_a_victor_who_has_left_the_clash_faces_nobody():
    ann, _, cat = fight(ann=Sheet(FOUR, defeated_by="cat"), ben=FOUR, cat=Sheet("d6", joins="ben"))
    ann.attacks(7, 5, target=cat)
    cat.passes(rolls=[2])
    assert not cat.may("ImproviseCall")


@pytest.mark.rule("BRS-103")
def test_it_serves_for_any_use_in_a_clash():
    ann, ben = table = bidding(ann=FOUR, ben=Sheet(FOUR, defeated_by="ann", edge=1))
    ben.does("Flinch")
    assert ann.may("ForbidFlinch")
    ann.passes()
    table.to_arms()
    ben.does("SpendEdge", die=1)
    assert ann.may("BlockReroll")
    ann.passes(rolls=[1])
    ann.attacks(7, 5)
    ben.defends(7, 5)
    assert ann.may("ForceDie")
    ann.passes()
    ben.does("Yield")
    assert ann.may("ForbidYield")


def test_a_use_that_the_book_does_not_list_is_recorded_and_spends_the_weakness():
    ann, ben = table = fight(ann=Sheet(FOUR, weaknesses=["Vain"]), ben=FOUR)
    ben.does("ImproviseCall", demand="Leave your shield behind")
    assert table.said("Ann must do this, or Challenge it: “Leave your shield behind”")
    assert (ann.weaknesses, ann.asked) == ([], ["AdvanceAttack"])


def test_a_weakness_is_out_of_reach_while_its_component_is_out_of_the_scene():
    _, ben, _ = fight(ann=FOUR, ben=FOUR, cat=Sheet("Cat (absent): d6; Dog: d6", weaknesses=["Vain"]))
    assert not ben.may("ImproviseCall")
