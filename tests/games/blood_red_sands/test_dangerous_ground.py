"""Clashes on the Cliff of Caves and in the Razor Sward."""

import pytest

from longtable.games.blood_red_sands.state import Outcome
from tests.games.blood_red_sands.powered import Dealt, armed, die_of, powered, roll_in, slot_of, to_defiance
from tests.games.blood_red_sands.table import Sheet
from tests.games.blood_red_sands.test_habits import types

CLIFF, SWARD = "Cliff of Caves", "Razor Sward"
PLAIN = "d10 6, d8 5, d6 4, d4 3"
SLIPPING = "d10 6, d8 5, d6 4, toe d4 1"


def on_the_cliff(faces=None, *, ann=PLAIN, ben=PLAIN, alignments=("Opposed", "Aligned"), **more):
    return armed(faces, land=CLIFF, ann=ann, ben=ben, alignments=alignments, **more)


# The cliff


@pytest.mark.rule("BRS-209")
@pytest.mark.parametrize(
    ("alignment", "rolls", "is_lost"),
    [("Opposed", [], False), ("Aligned", [], True), ("Neutral", [2], False), ("Neutral", [3], True)],
)
def test_a_die_that_rolls_1_is_damaged_by_alignment_and_nobody_is_paid(alignment, rolls, is_lost):
    ann, ben = on_the_cliff(ann=SLIPPING, alignments=[alignment], rolls=rolls)
    assert (ann.lost, ann.battered) == ((["toe"], []) if is_lost else ([], [1]))
    assert (ann.available, ben.vp, ben.horde) == ([4, 5, 6], 0, [])


@pytest.mark.rule("BRS-209", "BRS-G36")
def test_the_hero_rolls_for_a_fall_as_a_neutral_does():
    _, hero = armed(land=CLIFF, ann=PLAIN, hero=SLIPPING, rolls=[3])
    assert hero.lost == ["toe"]


@pytest.mark.rule("BRS-209", "BRS-211")
@pytest.mark.parametrize("land", [CLIFF, SWARD])
def test_the_ground_is_safe_unless_the_chronicler_says_otherwise(land):
    ann, _ = armed(land=land, hazardous=False, ann=SLIPPING, ben=PLAIN)
    assert ann.available == [1, 4, 5, 6]


@pytest.mark.rule("BRS-209")
def test_edge_saves_a_slipping_die_unless_it_rolls_1_again():
    ann, ben = on_the_cliff(ann=Sheet(SLIPPING, edge=2))
    assert (ann.asked, ben.available) == (["HoldOn", "LetItFall"], [3, 4, 5, 6])
    assert "it is Battered." in ann.prompt("HoldOn")["help"]
    ann.does("HoldOn", rolls=[1])
    ann.does("HoldOn", rolls=[2])
    assert (ann.available, ann.edge, die_of(ann, "toe").edge) == ([2, 4, 5, 6], 0, 2)


@pytest.mark.rule("BRS-209")
def test_a_die_may_be_let_fall():
    ann, _ = on_the_cliff(ann=Sheet(SLIPPING, edge=1))
    ann.does("LetItFall")
    assert (ann.battered, ann.edge) == ([1], 1)


@pytest.mark.rule("BRS-209")
@pytest.mark.parametrize("prompt", ["HoldOn", "SpendEdge"])
def test_a_die_that_slips_again_falls_only_once(prompt):
    ann, _ = on_the_cliff(ann=Sheet(SLIPPING, edge=1), alignments=["Neutral"])
    ann.does(prompt, rolls=[1, 2], **{"die": 1} if prompt == "SpendEdge" else {})
    assert (ann.battered, ann.asked) == ([1], ["AdvanceAttack"])


@pytest.mark.rule("BRS-209", "BRS-125")
def test_a_call_can_block_the_saving_reroll():
    ann, ben = on_the_cliff(ann=Sheet(SLIPPING, edge=1, weaknesses=["Lame"]), orders={"calls": "usual"})
    ann.does("HoldOn")
    ben.does("BlockReroll")
    assert (ann.battered, ann.edge) == ([1], 1)


@pytest.mark.rule("BRS-209")
def test_the_last_edge_cannot_be_spent_twice_while_a_call_is_awaited():
    ann, ben = on_the_cliff(ann=Sheet(SLIPPING, edge=1, weaknesses=["Lame"]))
    ann.does("HoldOn")
    ann.does("SpendEdge", die=4)
    ben.passes(rolls=[2])
    assert (ann.battered, ann.edge) == ([1], 0)


@pytest.mark.rule("BRS-209", "BRS-G21")
def test_an_attacker_whom_a_fall_leaves_one_die_must_refresh():
    ann, ben = on_the_cliff(ann=Sheet(f"{PLAIN}, d10 7, d8 7", edge=1), ben=f"{PLAIN}, d10 9, d8 8")
    ann.attacks(4, 3)
    ben.defends(4, 3)
    ben.attacks(6, 5)
    ann.defends(6, 5)
    ann.does("SpendEdge", die=7, rolls=[1])
    assert ann.asked == ["Refresh"]
    ann.does("Refresh", rolls=[1, 2, 3, 4])
    assert (ann.battered, ann.available, ann.asked) == ([1, 1], [2, 3, 4, 7], ["AdvanceAttack"])


@pytest.mark.rule("BRS-209", "BRS-133")
def test_an_advanced_die_that_finesse_rerolls_to_1_counts_and_is_lost_with_its_exchange():
    ann, ben = table = on_the_cliff(ann="d10 6 finesse, arm d8 5, d6 4", alignments=["Aligned"])
    ann.attacks(6, 5)
    ann.does("FinesseReroll", die=5, rolls=[1])
    ben.defends(4, 3)
    assert (table.scores, ann.lost, ben.vp) == ((7, 7), ["arm"], 0)


@pytest.mark.rule("BRS-209", "BRS-G27")
def test_a_die_that_slips_in_a_reversal_is_not_kept():
    ann, ben = table = on_the_cliff(
        ann="d10 2, d8 2, d6 6",
        ben="d10 5 finesse, d6 4 fused, d8 7, d4 3",
        alignments=["Aligned", "Opposed"],
    )
    ann.attacks(2, 2)
    ben.defends(5, 4)
    ben.does("FinesseReroll", die=5, rolls=[1])
    assert (table.outcome, ben.battered, table.clash.exchange.kept) == (Outcome.REVERSAL, [1], None)


@pytest.mark.rule("BRS-209", "BRS-137")
def test_a_die_that_fortitude_brings_back_can_slip():
    ann, ben = on_the_cliff(ann="d10 6 fortitude, arm d8 5, d6 4", alignments=["Aligned"])
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ann.picks(5, rolls=[1])
    assert (ann.lost, ben.vp, ben.asked) == (["arm"], 0, ["AdvanceAttack"])


@pytest.mark.rule("BRS-209", "BRS-142")
def test_reinforcements_can_slip():
    ann, ben = on_the_cliff(ann=Sheet(PLAIN, horde=[8]))
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.attacks(4, 3)
    ann.defends(4, 3)
    ann.does("AddDice", rolls=[1])
    assert ann.battered == [1]


@pytest.mark.rule("BRS-209", "BRS-197")
def test_doom_can_make_even_a_legend_slip_as_it_is_advanced():
    sheets = {"hero": Sheet("d10 legend, d8 5, d6 4", edge=1), "ben": Dealt("Despair Stones")}
    hero, ben = armed({"arm": 6, "leg": 5}, land=CLIFF, **sheets)
    hero.attacks(10, 5)
    ben.does("Spend Doom", die=10, rolls=[1])
    assert (hero.battered, hero.available, hero.asked) == ([1], [4, 5], ["AdvanceAttack"])


@pytest.mark.rule("BRS-209", "BRS-156")
def test_a_hero_can_fall_to_their_death():
    table = armed(land=CLIFF, ann=PLAIN, hero="d10 1", rolls=[1])
    assert table.state.hero.fate == "dead"


@pytest.mark.rule("BRS-209", "BRS-205", "BRS-196")
@pytest.mark.parametrize(
    ("extra", "word", "shrunk"), [("The Unliving", "down", "down"), ("Blood Stone", "leg", "stone")]
)
def test_the_unliving_and_a_blood_stone_undo_a_fall_each_time(extra, word, shrunk):
    ann, _ = on_the_cliff({word: 1, "rib": 4}, ann=Dealt(extra, alignment="Aligned"), rolls=[1, 5])
    assert (ann.lost, ann.available, slot_of(ann, shrunk).size) == ([], [4, 5], 6)


@pytest.mark.rule("BRS-209", "BRS-195", "BRS-H09")
def test_frenzy_saves_the_force_die_that_would_fall():
    faces = {"hoof": 2, "madness": 1, "leg": 3}
    ann, _ = on_the_cliff(faces, ann=Dealt("Pack of Bestials", alignment="Aligned"))
    assert ann.available == [2, 3, 8]


@pytest.mark.rule("BRS-209")
def test_real_dice_are_rolled_for_the_opening_the_saving_reroll_and_the_fall():
    table = powered(land=CLIFF, ann=PLAIN, ben=Sheet(SLIPPING, edge=1), alignments=["Opposed", "Neutral"])
    ann, ben = to_defiance(table)
    ben.does("SetHabits", own_dice=True)
    ben.does("CallSpoils")
    ann.does("Commit")
    ben.does("Commit", rolls=[6, 5, 4, 3])
    types(ben, 6, 5, 4, 1)
    ben.does("HoldOn")
    types(ben, 1)
    types(ben, 3)
    assert (ben.lost, ann.available, ann.asked) == (["toe"], [3, 4, 5, 6], ["AdvanceAttack"])


# The sward


def in_the_sward(*, ann=PLAIN, ben=PLAIN, rolls=(6,)):
    """Ben has Called, so the sward cuts Ann."""
    return armed(land=SWARD, ann=ann, ben=ben, rolls=rolls)


@pytest.mark.rule("BRS-211", "BRS-H09")
def test_the_side_that_did_not_call_rerolls_its_highest_die_once_and_of_several_the_largest():
    ann, ben = in_the_sward(ann="d6 6, arm d10 6, d8 5", rolls=[9])
    assert (die_of(ann, "arm").face, ann.available, ben.available) == (9, [5, 6, 9], [3, 4, 5, 6])


@pytest.mark.rule("BRS-211")
def test_after_a_flinch_it_is_the_side_that_flinched_allies_and_all():
    ann, ben, cat = table = to_defiance(
        powered(land=SWARD, ann=PLAIN, ben=PLAIN, cat=Sheet(PLAIN, joins="ben"))
    )
    ben.does("Flinch")
    roll_in(table, [1, 2])
    assert (ann.available, ben.available, cat.available) == ([3, 4, 5, 6], [1, 3, 4, 5], [2, 3, 4, 5])


@pytest.mark.rule("BRS-211")
def test_a_refresh_loses_the_highest_of_the_dice_rolled():
    ann, ben = in_the_sward()
    ann.attacks(4, 3)
    ben.defends(4, 3)
    ben.attacks(6, 5)
    ann.does("Refresh", rolls=[2, 3, 1])
    assert ann.available == [1, 2, 5, 6]


@pytest.mark.rule("BRS-211")
@pytest.mark.parametrize(
    ("rolls", "faces"), [([5], [3, 4, 5, 6]), ([6, 7], [3, 4, 6, 7]), ([8, 1], [1, 3, 4, 6])]
)
def test_a_die_rerolled_with_edge_is_rolled_again_only_if_it_would_be_the_highest(rolls, faces):
    ann, _ = in_the_sward(ann=Sheet(PLAIN, edge=1))
    ann.does("SpendEdge", die=5, rolls=rolls)
    assert ann.available == faces


@pytest.mark.rule("BRS-211")
def test_a_finesse_reroll_is_measured_against_advanced_dice_too():
    ann, _ = in_the_sward(ann="d10 6, d8 5 finesse, d6 2, d4 3")
    ann.attacks(6, 5)
    ann.does("FinesseReroll", die=2, rolls=[4])
    assert ann.available == [3, 4]


@pytest.mark.rule("BRS-211")
@pytest.mark.parametrize(("rolls", "faces"), [([2], [2, 3, 5, 6]), ([7, 1], [1, 3, 5, 6])])
def test_a_refresh_of_one_die_is_a_lone_roll(rolls, faces):
    ann, ben = in_the_sward(ann="d10 6, d8 2 fortitude, d6 4, d4 3")
    ann.attacks(2, 4)
    ben.defends(4, 3)
    ann.picks(4, rolls=[5])
    ben.attacks(6, 5)
    ann.does("Refresh", rolls=rolls)
    assert ann.available == faces


@pytest.mark.rule("BRS-211", "BRS-197")
def test_the_sward_does_not_add_to_doom():
    ann, ben = armed({"arm": 6, "leg": 5}, land=SWARD, ann=PLAIN, ben=Dealt("Despair Stones"), rolls=[6])
    ben.does("Doom an Available die", die=6, rolls=[10])
    assert ann.available == [3, 4, 5, 10]
