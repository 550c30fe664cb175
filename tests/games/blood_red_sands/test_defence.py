"""Reversals, Blocks, damage and Routs, with Soul Fused dice and without."""

import pytest

from tests.games.blood_red_sands.table import Sheet, fight, refused

ANN = "d10 9, d8 6, d6 3, d4 1"


@pytest.mark.rule("BRS-112")
def test_the_defence_must_reach_the_score_and_a_tie_is_enough():
    ann, ben = table = fight(ann=ANN, ben="d10 8, d8 7, d8 6, d6 5")
    ann.attacks(9, 6)
    with refused("Those dice total 13; you need 15") as refusal:
        ben.defends(8, 5)
    assert refusal.value.rule == "BRS-112"
    with refused("Those dice total 14; you need 15"):
        ben.defends(8, 6)
    with refused("Those dice total 0; you need 15"):
        ben.defends()
    ben.defends(8, 7)
    assert table.scores == (15, 15)


@pytest.mark.rule("BRS-114", "BRS-122")
def test_one_die_is_a_reversal_and_stays_advanced_with_its_number():
    ann, ben = table = fight(ann=ANN, ben="d10 8, d6 5")
    ann.attacks(6, 1)
    ben.defends(8)
    assert table.outcome == "Reversal"
    assert (ben.advanced, ben.used, ben.battered, ben.lost, ann.used) == ([8], [], [], [], [1, 6])


@pytest.mark.rule("BRS-116", "BRS-122", "BRS-107")
def test_two_dice_are_a_block_and_are_used():
    ann, ben = table = fight(ann=ANN, ben="d10 8, d6 5, d4 2, d4 1")
    ann.attacks(9, 3)
    ben.defends(8, 5)
    assert table.outcome == "Block"
    assert (ben.used, ben.available, ben.battered, ben.lost, ann.used) == ([5, 8], [1, 2], [], [], [3, 9])


@pytest.mark.rule("BRS-117", "BRS-107")
def test_three_dice_are_all_damaged_even_battered_and_odd_devastated():
    ann, ben = table = fight(ann=ANN, ben="arm d10 6, leg d8 5, rib d6 4, d4 2, d4 1")
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[7, 2, 1])
    assert table.outcome == "Damaged"
    assert (ben.lost, ben.battered, ben.used, ben.available) == (["arm", "rib"], [5], [], [1, 2])


@pytest.mark.rule("BRS-117", "BRS-126")
def test_damaged_dice_still_have_their_aspects():
    ann, ben = fight(ann=ANN, ben="d10 6 force, d8 5, d6 4, d4 2, d4 1")
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[1, 1, 1])
    ann.picks(1, rolls=[3])
    assert (ann.lost, ben.vp, ann.vp) == (["d4"], 1, 3)


@pytest.mark.rule("BRS-G22")
def test_surplus_dice_may_be_advanced_and_are_damaged():
    ann, ben = fight(ann=ANN, ben="d10 8, d8 5, d6 4, d4 2, d4 1")
    ann.attacks(3, 1)
    ben.defends(8, 5, 4, rolls=[2, 2, 2])
    assert ben.battered == [4, 5, 8]


@pytest.mark.rule("BRS-G22")
def test_a_defender_who_can_reach_the_score_must():
    ann, ben = fight(ann=ANN, ben=Sheet("d10 6, d8 5, d6 4 finesse", edge=1))
    ann.attacks(9, 6)
    assert ben.asked == ["AdvanceDefence"]
    assert not ben.may("Yield")


@pytest.mark.rule("BRS-118", "BRS-G23")
def test_a_rout_damages_the_remaining_dice_and_their_aspects_do_nothing():
    ann, ben = table = fight(ann=ANN, ben="arm d10 6 force, leg d8 5 fortitude, rib d6 3 forged")
    ann.attacks(9, 6, rolls=[1, 2, 3])
    assert (table.outcome, table.winners) == ("Routed", [ann])
    assert (ben.lost, ann.vp, ann.horde, ann.lost) == (["arm", "rib"], 2, [4], [])


@pytest.mark.rule("BRS-118", "BRS-G22", "BRS-G23")
def test_a_refresh_may_be_declined_and_a_rout_spares_used_dice():
    ann, ben = table = fight(ann="d10 9, d8 6, eye d4 1", ben="d10 9, d8 6, d6 6, d6 5")
    ann.attacks(9, 6)
    ben.defends(9, 6)
    ben.attacks(6, 5)
    assert ann.asked == ["Refresh", "BeRouted"]
    assert ann.prompt("Refresh")["label"] == "You cannot reach 11. Refresh your 2 Used dice?"
    ann.does("BeRouted", rolls=[1])
    assert (ann.lost, table.winners) == (["eye"], [ben])


@pytest.mark.rule("BRS-118")
def test_a_refresh_can_save_a_defender_from_a_rout():
    ann, ben = fight(ann="d10 9, d8 6, d4 1", ben="d10 9, d8 6, d6 6, d6 5")
    ann.attacks(9, 6)
    ben.defends(9, 6)
    ben.attacks(6, 5)
    ann.does("Refresh", rolls=[10, 1])
    assert ann.asked == ["AdvanceDefence"]


@pytest.mark.rule("BRS-118")
def test_a_reroll_can_save_a_defender_from_a_rout():
    ann, ben = fight(ann=ANN, ben=Sheet("d10 1, d8 6", edge=1))
    ann.attacks(9, 6)
    assert ben.asked == ["BeRouted"]
    ben.does("SpendEdge", die=1, rolls=[9])
    assert ben.asked == ["AdvanceDefence"]


@pytest.mark.rule("BRS-G23")
def test_the_attackers_aspects_work_in_a_rout_and_no_call_stops_it():
    ann, ben = table = fight(ann="d10 9 forged, d8 6", ben=Sheet("arm d6 2, d4 1", weaknesses=["Proud"]))
    ann.attacks(9, 6, rolls=[2, 2])
    ann.picks("arm")
    assert (ben.lost, table.winners) == (["arm"], [ann])


@pytest.mark.rule("BRS-113", "BRS-X14")
def test_a_call_forces_the_best_die_into_a_block_that_has_been_shown():
    ann, ben = table = fight(ann=ANN, ben=Sheet("d10 10 blessed, d8 7, d6 5, d4 2", weaknesses=["Rash"]))
    ann.attacks(9, 3)
    ben.defends(7, 5)
    assert ann.options("ForceDie", "die") == [2, 10]
    ann.does("ForceDie", die=10)
    with refused("“d10” (d10) must be one of your dice."):
        ben.defends(7, 5)
    ben.defends(10, 2)
    assert (table.outcome, ben.used, ben.available) == ("Block", [2, 10], [5, 7])


@pytest.mark.rule("BRS-127")
def test_one_soul_fused_die_may_be_a_third_in_an_attack():
    ann, ben = fight(ann="d10 9, d8 6, d6 3, d4 1 fused, d4 2 fused", ben="d10 10, d10 9")
    with refused("only a Soul Fused die can be a third."):
        ann.attacks(9, 6, 3)
    with refused("choose at most 3; you chose 4"):
        ann.attacks(9, 6, 1, 2)
    ann.attacks(9, 6, 2)
    assert ben.prompt("AdvanceDefence")["label"] == "Your defence: reach 17"


@pytest.mark.rule("BRS-127")
def test_a_soul_fused_die_may_be_one_of_the_two_in_an_attack():
    ann, ben = fight(ann="d10 9, d4 2 fused, d6 3", ben="d10 10, d10 9")
    ann.attacks(9, 2)
    assert ben.prompt("AdvanceDefence")["label"] == "Your defence: reach 11"


@pytest.mark.rule("BRS-128", "BRS-X15")
def test_one_die_and_a_soul_fused_one_reverse_and_the_other_is_kept():
    ann, ben = table = fight(ann=ANN, ben="d10 8 fused, d8 7, d4 1")
    ann.attacks(9, 6)
    ben.defends(8, 7)
    assert (table.outcome, ben.advanced, ben.used) == ("Reversal", [7], [8])


@pytest.mark.rule("BRS-128", "BRS-X15")
def test_two_dice_and_a_soul_fused_one_block():
    ann, ben = table = fight(ann=ANN, ben="d10 6 fused, d8 5, d6 4")
    ann.attacks(9, 6)
    ben.defends(6, 5, 4)
    assert (table.outcome, ben.used) == ("Block", [4, 5, 6])


@pytest.mark.rule("BRS-128", "BRS-X15")
def test_three_dice_and_a_soul_fused_one_are_all_damaged():
    ann, ben = table = fight(ann=ANN, ben="d10 6 fused, d8 4, d6 3, d4 2, d4 1")
    ann.attacks(9, 6)
    ben.defends(6, 4, 3, 2, rolls=[2, 2, 2, 2])
    assert (table.outcome, ben.battered) == ("Damaged", [2, 3, 4, 6])


@pytest.mark.rule("BRS-127")
def test_only_one_soul_fused_die_in_a_defence_goes_uncounted():
    ann, ben = table = fight(ann=ANN, ben="d10 6 fused, d8 5 fused, d6 4")
    ann.attacks(9, 6)
    ben.defends(6, 5, 4)
    assert table.outcome == "Block"


@pytest.mark.rule("BRS-127", "BRS-G26")
def test_a_soul_fused_die_played_as_an_ordinary_one_counts():
    ann, ben = table = fight(ann=ANN, ben="d10 8 fused, d8 7")
    ann.attacks(9, 6)
    ben.defends(8, 7, plain=True)
    assert table.outcome == "Block"


@pytest.mark.rule("BRS-G26")
def test_a_soul_fused_die_that_reverses_alone_is_kept_and_counts_in_the_next_attack():
    ann, ben = fight(ann=ANN, ben="d10 8 fused, d8 7, d4 2")
    ann.attacks(3, 1)
    ben.defends(8)
    assert ben.advanced == [8]
    with refused("choose 2; you chose 3"):
        ben.attacks(8, 7, 2)
