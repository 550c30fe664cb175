"""Real dice and standing orders in a Clash."""

import pytest

from tests.games.blood_red_sands.table import Sheet, bidding, fight, refused

ANN = "d10 9, d8 6, d4 1, d4 2"
BEN = "arm d10 6, leg d8 5, rib d6 4, d4 1, d4 2"


def types(seat, *faces, rolls=()):
    seat.does("EnterFaces", rolls, **{f"die{place}": face for place, face in enumerate(faces, 1)})


def test_real_dice_are_typed_in_for_the_opening_roll_all_but_the_legend():
    ann, hero = table = bidding(ann="d10, d8", hero="arm d10, d4 legend, rib d6")
    hero.does("SetHabits", own_dice=True)
    hero.does("CallSpoils")
    ann.does("Commit")
    hero.does("Commit", rolls=[9, 6])
    assert [field["label"] for field in hero.fields("EnterFaces").values()] == ["d10 arm", "d6 rib"]
    with refused("d6 rib: 7 is not from 1 to 6."):
        types(hero, 10, 7)
    types(hero, 10, 2)
    assert (ann.available, hero.available, table.waiting_for) == ([6, 9], [2, 4, 10], [ann])


def test_real_dice_decide_a_reroll_and_the_damage():
    ann, ben = fight(ann=ANN, ben=Sheet(BEN, edge=1))
    ben.does("SetHabits", own_dice=True)
    ann.attacks(9, 6)
    ben.does("SpendEdge", die="arm")
    types(ben, 7)
    ben.defends(7, 5, 4)
    assert (ann.asked, ann.may("RiseUp"), ben.may("RiseUp")) == ([], True, False)
    types(ben, 2, 3, 4)
    assert (ben.lost, ben.battered, ben.edge, ann.vp) == (["leg"], [4, 7], 0, 1)


def test_a_vow_that_waits_for_real_dice_is_sworn_once_and_the_table_can_roll_instead():
    ann, hero = fight(ann=ANN, hero=ANN)
    hero.does("SetHabits", own_dice=True)
    ann.attacks(9, 6)
    hero.defends(9, 6)
    hero.does("MakeVow")
    hero.does("RollForMe", rolls=[10, 8])
    assert (hero.available, hero.sheet.doom, len(hero.sheet.vows)) == ([1, 2, 8, 10], 1, 1)


@pytest.mark.parametrize(
    ("order", "attack", "is_stopped"),
    [("always", (1, 2), True), ("usual", (1, 2), False), ("usual", (9, 6), True), ("never", (9, 6), False)],
)
def test_a_call_is_offered_by_default_only_against_an_attack_that_would_hurt(order, attack, is_stopped):
    ann, ben = fight(ann=Sheet(ANN, weaknesses=["Lame"]), ben=BEN)
    ben.does("SetHabits", calls=order)
    ann.attacks(*attack)
    assert ben.asked == (["Pass", "ForceDie"] if is_stopped else ["AdvanceDefence"])


@pytest.mark.parametrize(
    ("order", "rolls", "is_stopped"),
    [
        ("always", [2, 2, 1], True),
        ("usual", [2, 2, 1], False),
        ("usual", [2, 1, 2], True),
        ("never", [1, 1, 1], False),
    ],
)
def test_a_plea_is_offered_by_default_only_for_a_large_die(order, rolls, is_stopped):
    ann, ben = fight(ann=ANN, ben=BEN)
    ben.does("SetHabits", pleas=order)
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=rolls)
    assert ben.asked == (["Pass", "Plead"] if is_stopped else ["AdvanceAttack"])


@pytest.mark.parametrize(
    ("order", "aspect", "is_stopped"),
    [
        ("always", "force", True),
        ("usual", "force", False),
        ("usual", "forged", True),
        ("never", "forged", False),
    ],
)
def test_a_sacrifice_is_offered_by_default_against_sorcery_and_stays_open_regardless(
    order, aspect, is_stopped
):
    ann, ben = fight(ann=f"d10 6 {aspect}, d8 5", ben=f"{BEN}, d8 3 blessed")
    ben.does("SetHabits", sacrifice=order)
    ann.attacks(6, 5)
    ben.defends(6, 5)
    assert (ben.may("Pass"), ben.may("Sacrifice")) == (is_stopped, True)


@pytest.mark.parametrize(("order", "asked"), [("usual", ["Pass", "Yield"]), ("never", [])])
def test_an_ally_is_asked_about_yielding_unless_they_say_never(order, asked):
    ann, _, cat = fight(ann=ANN, ben=BEN, cat=Sheet(ANN, joins="ben"))
    cat.does("SetHabits", yielding=order)
    ann.attacks(9, 6, target=cat)
    cat.defends(9, 6)
    assert cat.asked == asked


@pytest.mark.rule("BRS-136", "BRS-137")
def test_unasked_force_takes_the_least_die_and_fortitude_saves_a_devastated_one():
    orders = {"force": "never", "fortitude": "never"}
    ann, ben = table = fight(
        ann="d10 6 force, d8 4, d4 1", ben="d10 6 fortitude, d8 4, big d10 9, small d6 1", orders=orders
    )
    ann.attacks(6, 4)
    ben.defends(6, 4, rolls=[3])
    assert table.said("Ann's Force strikes: Ben's “small” (d6) rolls 3 for damage: Devastated.")
    assert (ben.battered, ben.lost, ann.vp) == ([1], [], 1)
