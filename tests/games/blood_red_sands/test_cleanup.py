"""What damage costs and pays, and saving a die with a Weakness."""

import pytest

from tests.games.blood_red_sands.table import Sheet, fight

ANN = "d10 9, d8 6, d6 3, d4 1"
BEN = "arm d10 6, leg d8 5, rib d6 4, d4 2, d4 1"
PLEAS = {"pleas": "always"}


def damaged(rolls, **sheets):
    """Ben has met Ann's 15 with his 6, 5 and 4, and rolled these for damage."""
    table = fight(**{"ann": ANN, "ben": BEN} | sheets)
    table.seats[0].attacks(9, 6)
    table.seats[1].defends(6, 5, 4, rolls=rolls)
    return table


@pytest.mark.rule("BRS-119", "BRS-122")
def test_a_battered_die_keeps_its_slot_and_pays_the_smallest_die_in_the_bone_yard():
    ann, ben = table = damaged([2, 4, 6], bone_yard=[10, 6, 8, 10, 6])
    assert (ben.battered, ben.lost, ben.sheet.discarded) == ([4, 5, 6], [], 0)
    assert (ann.horde, ann.vp, table.state.bone_yard) == ([6, 6, 8], 0, [10, 10])


@pytest.mark.rule("BRS-107")
def test_a_battered_die_is_out_of_this_clash():
    ann, ben = damaged([2, 4, 6])
    assert ben.options("AdvanceAttack", "dice") == [2, 1]
    assert not ben.may("Refresh")
    ben.attacks(2, 1)
    ann.defends(3, 1)
    assert not ben.may("AddDice")


@pytest.mark.rule("BRS-119", "BRS-124")
def test_an_edge_token_in_the_bone_yard_may_be_drawn_instead_and_used_at_once():
    ann, _ = table = damaged([2, 4, 1], bone_yard_edge=1)
    assert ann.options("BoneYardDraw") == ["a d4", "an Edge Token"]
    ann.picks("Edge")
    assert (ann.edge, ann.horde, table.state.bone_yard_edge) == (1, [4], 0)
    assert ann.may("SpendEdge")


@pytest.mark.rule("BRS-G03")
def test_an_empty_bone_yard_pays_nothing():
    ann, _ = damaged([2, 4, 6], bone_yard=[8])
    assert (ann.horde, ann.edge) == ([8], 0)


@pytest.mark.rule("BRS-120", "BRS-122", "BRS-107")
def test_a_devastated_die_is_discarded_its_slot_crossed_off_and_a_point_scored():
    ann, ben = table = damaged([1, 3, 5], bone_yard=[])
    assert (ben.lost, ben.sheet.discarded, len(ben.dice)) == (["arm", "leg", "rib"], 3, 2)
    assert (ann.vp, ann.horde, ben.vp, table.state.bone_yard) == (3, [], 0, [10, 8, 6])


@pytest.mark.rule("BRS-120", "BRS-106")
def test_among_like_dice_the_owner_chooses_the_slot_to_cross_off():
    _, ben = damaged([1, 2, 2], ben="arm d10 6 blessed, d8 5, d6 4; Ox: horn d10 1 blessed, d8 2 blessed")
    assert ben.options("NameTrait") == [6, 1]
    ben.picks("horn")
    assert (ben.lost, ben.available) == (["horn"], [1, 2])


@pytest.mark.rule("BRS-106")
@pytest.mark.parametrize(
    ("roll", "parting", "is_asked"), [(1, "; Ox:", True), (1, ",", False), (2, "; Ox:", False)]
)
def test_by_default_the_owner_is_asked_only_if_another_component_could_lose_it(roll, parting, is_asked):
    sheet = f"arm d10 6 blessed, d8 5, d6 4{parting} horn d10 1 blessed, d8 2 blessed"
    _, ben = damaged([roll, 2, 2], ben=sheet, orders={"traits": "usual"})
    assert ben.may("NameTrait") == is_asked


@pytest.mark.rule("BRS-120", "BRS-106")
def test_the_choice_stands_when_the_like_die_was_battered_in_the_same_blow():
    _, ben = damaged([2, 1, 2], ben="arm d10 6 blessed, leg d10 5 blessed, d6 4, d4 2, d4 1")
    ben.picks("arm")
    assert ben.lost == ["arm"]


@pytest.mark.rule("BRS-106")
def test_the_owner_chooses_which_component_a_battered_die_goes_back_to():
    _, ben = damaged([2, 2, 2], ben="arm d10 6 blessed, d8 5, d6 4; Ox: horn d10 1 blessed, d8 2")
    ben.picks("horn")
    assert [die.trait for die in ben.dice if die.state == "Available"] == ["arm", "d8"]


@pytest.mark.rule("BRS-120", "BRS-G24")
def test_a_die_saved_by_fortitude_still_pays_its_point_but_is_not_discarded():
    ann, ben = damaged([1, 2, 2], ben="arm d10 6 fortitude, d8 5, d6 4, d4 2, d4 1")
    ben.picks("arm")
    assert (ben.lost, ben.sheet.discarded, ben.battered) == ([], 0, [4, 5, 6])
    assert (ann.vp, ann.horde) == (1, [4, 4])


@pytest.mark.rule("BRS-G24")
def test_a_die_pays_once_for_the_worst_done_to_it():
    ann, ben = damaged([2, 2, 2], ann="d10 9 forged, d8 6, d6 3, d4 1")
    ann.picks("arm")
    assert (ann.vp, ann.horde, ben.lost) == (1, [4, 4], ["arm"])


@pytest.mark.rule("BRS-G24")
def test_a_battered_die_mended_by_fortitude_still_pays_its_draw():
    ann, ben = damaged([2, 2, 2], ben="arm d10 6 fortitude, d8 5, d6 4, d4 2, d4 1")
    ben.picks("arm")
    assert (ann.horde, ben.used) == ([4, 4, 4], [6])


@pytest.mark.rule("BRS-121", "BRS-120", "BRS-G04")
def test_weaknesses_may_be_taken_to_save_a_devastated_die():
    ann, ben = table = damaged([1, 2, 2], orders=PLEAS, bone_yard=[4, 4, 10])
    assert ben.options("Plead", "die") == [6]
    ben.does("Plead", weaknesses=[{"text": "Limp"}, {"text": "Shaken"}])
    ann.accepts()
    assert (ben.lost, ben.battered, ben.sheet.discarded) == ([], [4, 5, 6], 0)
    assert (ben.weaknesses, ann.vp) == (["Limp", "Shaken"], 1)
    assert (table.state.bone_yard, ann.horde, len(ben.sheet.main.slots)) == ([10], [4, 4], 5)
    assert ann.options("ImproviseCall", "weakness") == ["Limp", "Shaken"]


@pytest.mark.rule("BRS-121")
def test_a_refused_offer_loses_the_die_and_each_die_is_pleaded_for_once():
    ann, ben = damaged([1, 1, 2], orders=PLEAS)
    ben.does("Plead", die="arm")
    ann.declines()
    assert ben.options("Plead", "die") == [5]
    ben.passes()
    assert (ben.lost, ben.weaknesses, ann.vp) == (["arm", "leg"], [], 2)


@pytest.mark.rule("BRS-121")
def test_an_attacker_may_plead_too_and_the_weakness_goes_on_the_dies_component():
    ann, ben = fight(ann="d10 9, d8 6; Dog: fang d6 3", ben="d10 9 force, d8 6, d4 1, d4 2", orders=PLEAS)
    ann.attacks(9, 6)
    ben.defends(9, 6, rolls=[1])
    ann.does("Plead", weaknesses=[{"text": "Whining"}])
    ben.accepts()
    assert [each.text for each in ann.component("Dog").weaknesses] == ["Whining"]


@pytest.mark.rule("BRS-H03")
def test_a_reaped_die_cannot_be_pleaded_for():
    ann, ben = damaged([1, 1, 2], ann="d10 9 reaper, d8 6, d6 3, d4 1", orders=PLEAS)
    ann.picks("arm")
    assert ben.options("Plead", "die") == [5]


@pytest.mark.rule("BRS-122")
def test_nothing_is_cleared_until_the_aspects_have_worked():
    _, ben = damaged([1, 2, 2], ben="arm d10 6 fortitude, d8 5, d6 4, d4 2, d4 1")
    assert (ben.asked, ben.advanced, ben.lost) == (["Fortitude"], [4, 5, 6], [])


@pytest.mark.rule("BRS-G05")
def test_a_component_dies_with_its_last_die_and_its_weaknesses_go_with_it():
    ann, ben = table = fight(ann=ANN, ben=Sheet("d10 6; Ox: d8 5, d6 4, d4 2, d4 1", [8], weaknesses=["Old"]))
    ann.attacks(9, 6)
    ben.defends(6, 5, 4)
    ann.passes(rolls=[1, 2, 2])
    assert table.said("Ben is destroyed, with no dice left.")
    assert ben.weaknesses == []
    ben.attacks(2, 1)
    ann.defends(3, 1)
    assert not ben.may("AddDice")


@pytest.mark.rule("BRS-106")
def test_a_die_battered_in_an_earlier_exchange_has_its_trait_for_good():
    ann, ben = damaged(
        [2, 2, 2],
        ann="d10 9, d8 6, d6 3 force, d4 1",
        ben="arm d10 6 blessed, d8 5, d6 4, d4 2, d4 1, leg d10 3 blessed",
    )
    ben.attacks(2, 1)
    ann.defends(3, 1)
    ben.passes(rolls=[1])
    assert ben.lost == ["leg"]


@pytest.mark.rule("BRS-121")
def test_there_is_no_plea_for_a_die_devastated_by_its_own_sacrifice():
    _, ben = damaged(
        [2, 2, 2], ben="halo d10 6 blessed, d8 5, d6 4, d4 2, d4 1", ann="d10 9 force, d8 6", orders=PLEAS
    )
    ben.does("Sacrifice")
    assert (ben.lost, ben.may("Plead")) == (["halo"], False)


@pytest.mark.rule("BRS-119")
def test_several_draws_take_the_smallest_dice_in_one_line_and_the_toll_is_kept():
    ann, ben = table = fight(ann="d10 9, d8 6, d4, d4", ben="d10 6, d8 5, d6 4, d4, d4", bone_yard=[10, 4, 6])
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[2, 2, 1])
    assert (ann.horde, table.said("Ann draws a d4 and a d6 from the Bone Yard.")) == ([4, 6], True)
    assert table.clash.recap.toll == ["Ben: 2 Battered and 1 Devastated"]
