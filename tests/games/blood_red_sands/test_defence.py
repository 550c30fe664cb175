"""Reversals, Blocks, damage and Routs, with Soul Fused dice and without."""

import pytest

from tests.games.blood_red_sands.table import Sheet, fight, refused

ANN = "d10 9, d8 6, d6 3, d4 1"


@pytest.mark.rule("BRS-112")
def test_the_defence_must_reach_the_score_and_a_tie_is_enough():
    ann, bob = table = fight(ann=ANN, bob="d10 8, d8 7, d8 6, d6 5")
    ann.attacks(9, 6)
    with refused("Those dice total 13; you need 15") as refusal:
        bob.defends(8, 5)
    assert refusal.value.rule == "BRS-112"
    with refused("Those dice total 14; you need 15"):
        bob.defends(8, 6)
    with refused("Those dice total 0; you need 15"):
        bob.defends()
    bob.defends(8, 7)
    assert table.scores == (15, 15)


@pytest.mark.rule("BRS-114", "BRS-122")
def test_one_die_is_a_reversal_and_stays_advanced_with_its_number():
    ann, bob = table = fight(ann=ANN, bob="d10 8, d6 5")
    ann.attacks(6, 1)
    bob.defends(8)
    assert table.outcome == "Reversal"
    assert (bob.advanced, bob.used, bob.battered, bob.lost, ann.used) == ([8], [], [], [], [1, 6])


@pytest.mark.rule("BRS-116", "BRS-122", "BRS-107")
def test_two_dice_are_a_block_and_are_used():
    ann, bob = table = fight(ann=ANN, bob="d10 8, d6 5, d4 2, d4 1")
    ann.attacks(9, 3)
    bob.defends(8, 5)
    assert table.outcome == "Block"
    assert (bob.used, bob.available, bob.battered, bob.lost, ann.used) == ([5, 8], [1, 2], [], [], [3, 9])


@pytest.mark.rule("BRS-117", "BRS-107")
def test_three_dice_are_all_damaged_even_battered_and_odd_devastated():
    ann, bob = table = fight(ann=ANN, bob="arm d10 6, leg d8 5, rib d6 4, d4 2, d4 1")
    ann.attacks(9, 6)
    bob.defends(6, 5, 4, rolls=[7, 2, 1])
    assert table.outcome == "Damaged"
    assert (bob.lost, bob.battered, bob.used, bob.available) == (["arm", "rib"], [5], [], [1, 2])


@pytest.mark.rule("BRS-117", "BRS-126")
def test_damaged_dice_still_have_their_aspects():
    ann, bob = fight(ann=ANN, bob="d10 6 force, d8 5, d6 4, d4 2, d4 1")
    ann.attacks(9, 6)
    bob.defends(6, 5, 4, rolls=[1, 1, 1])
    ann.picks(1, rolls=[3])
    assert (ann.lost, bob.vp, ann.vp) == (["d4"], 1, 3)


@pytest.mark.rule("BRS-G22")
def test_surplus_dice_may_be_advanced_and_are_damaged():
    ann, bob = fight(ann=ANN, bob="d10 8, d8 5, d6 4, d4 2, d4 1")
    ann.attacks(3, 1)
    bob.defends(8, 5, 4, rolls=[2, 2, 2])
    assert bob.battered == [4, 5, 8]


@pytest.mark.rule("BRS-G22")
def test_a_defender_who_can_reach_the_score_must():
    ann, bob = fight(ann=ANN, bob=Sheet("d10 6, d8 5, d6 4 finesse", edge=1))
    ann.attacks(9, 6)
    assert bob.asked == ["AdvanceDefence"]
    assert not bob.may("Yield")


@pytest.mark.rule("BRS-118", "BRS-G23")
def test_a_rout_damages_the_remaining_dice_and_their_aspects_do_nothing():
    ann, bob = table = fight(ann=ANN, bob="arm d10 6 force, leg d8 5 fortitude, rib d6 3 forged")
    ann.attacks(9, 6, rolls=[1, 2, 3])
    assert (table.outcome, table.winners) == ("Routed", [ann])
    assert (bob.lost, ann.vp, ann.horde, ann.lost) == (["arm", "rib"], 2, [4], [])


@pytest.mark.rule("BRS-118", "BRS-G22", "BRS-G23")
def test_a_refresh_may_be_declined_and_a_rout_spares_used_dice():
    ann, bob = table = fight(ann="d10 9, d8 6, eye d4 1", bob="d10 9, d8 6, d6 6, d6 5")
    ann.attacks(9, 6)
    bob.defends(9, 6)
    bob.attacks(6, 5)
    assert ann.asked == ["BeRouted"]
    assert ann.may("Refresh")
    ann.does("BeRouted", rolls=[1])
    assert (ann.lost, table.winners) == (["eye"], [bob])


@pytest.mark.rule("BRS-118")
def test_a_refresh_can_save_a_defender_from_a_rout():
    ann, bob = fight(ann="d10 9, d8 6, d4 1", bob="d10 9, d8 6, d6 6, d6 5")
    ann.attacks(9, 6)
    bob.defends(9, 6)
    bob.attacks(6, 5)
    ann.does("Refresh", rolls=[10, 1])
    assert ann.asked == ["AdvanceDefence"]


@pytest.mark.rule("BRS-118")
def test_a_reroll_can_save_a_defender_from_a_rout():
    ann, bob = fight(ann=ANN, bob=Sheet("d10 1, d8 6", edge=1))
    ann.attacks(9, 6)
    assert bob.asked == ["BeRouted"]
    bob.does("SpendEdge", die=1, rolls=[9])
    assert bob.asked == ["AdvanceDefence"]


@pytest.mark.rule("BRS-G23")
def test_the_attackers_aspects_work_in_a_rout_and_no_call_stops_it():
    ann, bob = table = fight(ann="d10 9 forged, d8 6", bob=Sheet("arm d6 2, d4 1", weaknesses=["Proud"]))
    ann.attacks(9, 6, rolls=[2, 2])
    ann.picks("arm")
    assert (bob.lost, table.winners) == (["arm"], [ann])


@pytest.mark.rule("BRS-113", "BRS-X14")
def test_a_call_forces_the_best_die_into_a_block_that_has_been_shown():
    ann, bob = table = fight(ann=ANN, bob=Sheet("d10 10 blessed, d8 7, d6 5, d4 2", weaknesses=["Rash"]))
    ann.attacks(9, 3)
    bob.defends(7, 5)
    assert ann.options("ForceDie", "die") == [2, 10]
    ann.does("ForceDie", die=10)
    with refused("d10 (d10) must be one of your dice."):
        bob.defends(7, 5)
    bob.defends(10, 2)
    assert (table.outcome, bob.used, bob.available) == ("Block", [2, 10], [5, 7])


@pytest.mark.rule("BRS-127")
def test_one_soul_fused_die_may_be_a_third_in_an_attack():
    ann, bob = fight(ann="d10 9, d8 6, d6 3, d4 1 fused, d4 2 fused", bob="d10 10, d10 9")
    with refused("only a Soul Fused die can be a third; you chose 3."):
        ann.attacks(9, 6, 3)
    with refused("choose at most 3; you chose 4"):
        ann.attacks(9, 6, 1, 2)
    ann.attacks(9, 6, 2)
    assert bob.prompt("AdvanceDefence")["label"] == "Your defence: reach 17"


@pytest.mark.rule("BRS-127")
def test_a_soul_fused_die_may_be_one_of_the_two_in_an_attack():
    ann, bob = fight(ann="d10 9, d4 2 fused, d6 3", bob="d10 10, d10 9")
    ann.attacks(9, 2)
    assert bob.prompt("AdvanceDefence")["label"] == "Your defence: reach 11"


@pytest.mark.rule("BRS-128", "BRS-X15")
def test_one_die_and_a_soul_fused_one_reverse_and_the_other_is_kept():
    ann, bob = table = fight(ann=ANN, bob="d10 8 fused, d8 7, d4 1")
    ann.attacks(9, 6)
    bob.defends(8, 7)
    assert (table.outcome, bob.advanced, bob.used) == ("Reversal", [7], [8])


@pytest.mark.rule("BRS-128", "BRS-X15")
def test_two_dice_and_a_soul_fused_one_block():
    ann, bob = table = fight(ann=ANN, bob="d10 6 fused, d8 5, d6 4")
    ann.attacks(9, 6)
    bob.defends(6, 5, 4)
    assert (table.outcome, bob.used) == ("Block", [4, 5, 6])


@pytest.mark.rule("BRS-128", "BRS-X15")
def test_three_dice_and_a_soul_fused_one_are_all_damaged():
    ann, bob = table = fight(ann=ANN, bob="d10 6 fused, d8 4, d6 3, d4 2, d4 1")
    ann.attacks(9, 6)
    bob.defends(6, 4, 3, 2, rolls=[2, 2, 2, 2])
    assert (table.outcome, bob.battered) == ("Damaged", [2, 3, 4, 6])


@pytest.mark.rule("BRS-127")
def test_only_one_soul_fused_die_in_a_defence_goes_uncounted():
    ann, bob = table = fight(ann=ANN, bob="d10 6 fused, d8 5 fused, d6 4")
    ann.attacks(9, 6)
    bob.defends(6, 5, 4)
    assert table.outcome == "Block"


@pytest.mark.rule("BRS-127", "BRS-G26")
def test_a_soul_fused_die_played_as_an_ordinary_one_counts():
    ann, bob = table = fight(ann=ANN, bob="d10 8 fused, d8 7")
    ann.attacks(9, 6)
    bob.defends(8, 7, plain=True)
    assert table.outcome == "Block"


@pytest.mark.rule("BRS-G26")
def test_a_soul_fused_die_that_reverses_alone_is_kept_and_counts_in_the_next_attack():
    ann, bob = fight(ann=ANN, bob="d10 8 fused, d8 7, d4 2")
    ann.attacks(3, 1)
    bob.defends(8)
    assert bob.advanced == [8]
    with refused("choose at most 2; you chose 3"):
        bob.attacks(8, 7, 2)
