"""Rerolls by Edge and by Finesse, and the calls that block them."""

import pytest

from tests.games.blood_red_sands.table import Sheet, fight, refused

FOUR = "d10 7, d8 5, d6 3, d4 1"
ANN = "d10 9, d8 6, d4 1, d4 2"


@pytest.mark.rule("BRS-123")
def test_each_edge_token_rerolls_an_available_die_even_the_same_one():
    ann, _ = fight(ann=Sheet(FOUR, edge=3), ben=FOUR)
    ann.does("SpendEdge", die=7, rolls=[2])
    ann.does("SpendEdge", die=2, rolls=[10])
    ann.does("SpendEdge", die=1, rolls=[4])
    assert (ann.available, ann.edge, ann.asked) == ([3, 4, 5, 10], 0, ["AdvanceAttack"])
    assert not ann.may("SpendEdge")


@pytest.mark.rule("BRS-123")
def test_edge_is_spent_out_of_turn_but_only_on_ones_own_available_dice():
    ann, ben = fight(ann=Sheet(FOUR, edge=2), ben=Sheet(FOUR, edge=1))
    ben.does("SpendEdge", die=1, rolls=[4])
    ann.attacks(7, 5)
    assert ann.options("SpendEdge", "die") == [3, 1]
    ben.defends(7, 5)
    assert (ann.options("SpendEdge", "die"), ben.available) == ([3, 1], [3, 4])


def damaged_with_edge(roll):
    ann, ben = table = fight(ann=ANN, ben=Sheet("d10 1, d8 5, d6 4, d4 1, d4 2", edge=1))
    ann.attacks(9, 6)
    ben.does("SpendEdge", die="d10", rolls=[6])
    ben.defends(6, 5, 4, rolls=[roll, 1, 1])
    return table


@pytest.mark.rule("BRS-124", "BRS-G29")
def test_the_token_is_discarded_with_a_devastated_die():
    _, ben = table = damaged_with_edge(1)
    ben.does("Yield")
    assert (ben.edge, table.state.bone_yard_edge) == (0, 1)


@pytest.mark.rule("BRS-124", "BRS-G29")
def test_the_token_is_out_with_a_battered_die_until_the_clash_is_over():
    _, ben = table = damaged_with_edge(2)
    assert (ben.edge, table.state.bone_yard_edge) == (0, 0)
    ben.does("Yield")
    assert ben.edge == 1


@pytest.mark.rule("BRS-124", "BRS-139")
def test_the_token_stays_with_a_used_die_and_is_freed_by_a_refresh():
    ann, ben = fight(ann=Sheet(FOUR, edge=1), ben=FOUR)
    ann.does("SpendEdge", die=7, rolls=[7])
    ann.attacks(7, 5)
    ben.defends(7, 5)
    ben.attacks(3, 1)
    assert ann.edge == 0
    ann.does("Refresh", rolls=[2, 2])
    assert ann.edge == 1


@pytest.mark.rule("BRS-124")
def test_an_aspect_that_refreshes_the_die_frees_the_token():
    ann, ben = fight(ann=Sheet("d10 7 fortitude, d8 5", edge=1), ben=FOUR)
    ann.does("SpendEdge", die=7, rolls=[7])
    ann.attacks(7, 5)
    ben.defends(7, 5)
    ann.picks(7, rolls=[1])
    assert ann.edge == 1


@pytest.mark.rule("BRS-125", "BRS-X12")
def test_a_call_blocks_a_declared_reroll_and_locks_the_die():
    ann, ben = fight(ann=Sheet("d10 1 reaper, d8 5 finesse, d6 3", edge=2, weaknesses=["Lame"]), ben=FOUR)
    ann.does("SpendEdge", die=1)
    ben.does("BlockReroll")
    assert (ann.available, ann.edge, ann.weaknesses) == ([1, 3, 5], 2, [])
    assert ann.options("SpendEdge", "die") == [5, 3]
    ann.attacks(5, 3)
    assert ann.options("FinesseReroll", "die") == [5, 3]


@pytest.mark.rule("BRS-125")
def test_a_reroll_that_is_let_pass_is_rolled():
    ann, ben = fight(ann=Sheet(FOUR, edge=1, weaknesses=["Lame"]), ben=FOUR)
    ann.does("SpendEdge", die=1)
    ben.passes(rolls=[4])
    assert (ann.available, ann.weaknesses) == ([3, 4, 5, 7], ["Lame"])


@pytest.mark.rule("BRS-125")
def test_the_lock_outlasts_an_exchange_and_ends_when_the_die_is_used():
    ann, ben = fight(ann=Sheet(f"{FOUR}, d10 6", edge=1, weaknesses=["Lame"]), ben=f"{FOUR}, d10 6")
    ann.does("SpendEdge", die=6)
    ben.does("BlockReroll")
    ann.attacks(7, 5)
    ben.defends(7, 5)
    assert ann.options("SpendEdge", "die") == [3, 1]
    ben.attacks(3, 1)
    ann.defends(6)
    ann.attacks(6, 1)
    ben.does("Refresh", rolls=[9, 1, 1, 1])
    ben.defends(6, 1)
    ben.attacks(9, 1)
    ann.does("Refresh", rolls=[2, 2, 2, 8])
    assert 8 in ann.options("SpendEdge", "die")


@pytest.mark.rule("BRS-125")
def test_a_call_can_block_a_finesse_reroll():
    ann, ben = fight(ann=Sheet("d10 1 finesse, d8 5", weaknesses=["Lame"]), ben=FOUR)
    ann.attacks(1, 5)
    ann.does("FinesseReroll", die=1)
    ben.does("BlockReroll")
    assert ben.prompt("AdvanceDefence")["label"] == "Your defence: reach 6"


@pytest.mark.rule("BRS-133", "BRS-G25")
def test_finesse_rerolls_an_advanced_or_available_die_before_the_defence_is_chosen():
    ann, ben = table = fight(ann=Sheet("d10 1 finesse, d8 5, d6 3", edge=1), ben=FOUR)
    ann.attacks(1, 5)
    assert (table.waiting_for, ann.options("FinesseReroll", "die")) == ([ann], [1, 5, 3])
    ann.does("FinesseReroll", die=1, rolls=[7])
    assert (ben.prompt("AdvanceDefence")["label"], ann.edge) == ("Your defence: reach 12", 1)


@pytest.mark.rule("BRS-133")
def test_each_finesse_die_gives_one_reroll_and_used_dice_are_out_of_reach():
    ann, ben = fight(ann=FOUR, ben="d10 7, d8 5, d6 3 finesse, d4 1 finesse, d10 2")
    ann.attacks(7, 5)
    ben.defends(7, 5)
    ben.attacks(3, 1)
    assert ben.options("FinesseReroll", "die") == [3, 1, 2]
    ben.does("FinesseReroll", die=2, rolls=[9])
    ben.does("FinesseReroll", die=9, rolls=[10])
    assert (ben.available, ann.asked) == ([10], ["AdvanceDefence"])


@pytest.mark.rule("BRS-133")
def test_no_aspect_cancels_the_reroll():
    ann, ben = fight(ann="d10 7 finesse, d8 5, d4 1 blessed", ben="d10 7 finesse, d8 5, d4 1")
    ann.attacks(7, 5)
    ann.does("FinesseReroll")
    ann.does("Sacrifice")
    ben.defends(7, 5)
    ben.does("FinesseReroll", die=1, rolls=[4])
    assert ben.available == [4]


@pytest.mark.rule("BRS-133", "BRS-G25")
def test_a_defenders_reroll_comes_before_the_result_and_can_win_a_block():
    ann, ben = table = fight(ann=ANN, ben="d10 2 finesse, d8 7, d6 6")
    ann.attacks(9, 6)
    with refused("Those dice total 9; you need 15."):
        ben.defends(2, 7)
    with refused("One of the dice must be a Finesse die"):
        ben.does("GambleOnFinesse", dice=[7, 6])
    assert ben.preview("GambleOnFinesse", dice=[2, 7]).says.startswith("That is 6 short")
    ben.does("GambleOnFinesse", dice=[2, 7])
    ben.does("FinesseReroll", die=2, rolls=[8])
    assert (table.outcome, ben.available) == ("Block", [6])


@pytest.mark.rule("BRS-133", "BRS-G25")
def test_a_defence_still_short_after_its_reroll_adds_dice_and_gets_no_second_reroll():
    ann, ben = table = fight(ann=ANN, ben="d10 2 finesse, d8 7, d6 6, d4 1")
    ann.attacks(9, 6)
    ben.does("GambleOnFinesse", dice=[2, 7])
    ben.does("FinesseReroll", die=2, rolls=[3])
    with refused("Those dice total 11; you need 15."):
        ben.defends(3, 7, 1)
    ben.defends(3, 7, 6, rolls=[2, 2, 2])
    assert table.outcome == "Damaged"


@pytest.mark.rule("BRS-118", "BRS-133")
def test_a_defender_who_cannot_reach_may_try_finesse_before_the_rout():
    ann, ben = table = fight(ann=ANN, ben="d10 2 finesse, d8 7")
    ann.attacks(9, 6)
    assert ben.asked == ["GambleOnFinesse", "BeRouted"]
    ben.does("GambleOnFinesse", dice=[2, 7])
    ben.does("FinesseReroll", die=2, rolls=[7, 2, 2])
    assert (table.outcome, table.winners) == ("Routed", [ann])


@pytest.mark.rule("BRS-125")
def test_a_locked_die_that_fortitude_brings_straight_back_is_free_again():
    ann, ben = fight(ann=Sheet("d10 7 fortitude, d8 5", edge=1, weaknesses=["Lame"]), ben=FOUR)
    ann.does("SpendEdge", die=7)
    ben.does("BlockReroll")
    ann.attacks(7, 5)
    ben.defends(7, 5)
    ann.picks(7, rolls=[2])
    assert ann.options("SpendEdge", "die") == [2]


@pytest.mark.rule("BRS-125")
def test_so_is_one_kept_from_a_reversal():
    ann, ben = fight(ann=FOUR, ben=Sheet("d10 4, d8 5 finesse", edge=1, weaknesses=["Lame"]))
    ben.does("SpendEdge", die=4)
    ann.does("BlockReroll")
    ann.attacks(3, 1)
    ben.defends(4)
    ben.attacks(4, 5)
    assert ben.options("FinesseReroll", "die") == [4, 5]
