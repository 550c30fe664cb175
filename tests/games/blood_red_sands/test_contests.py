"""Contesting the Chronicler, and the calls that bear on it."""

from fractions import Fraction
from itertools import combinations_with_replacement, product

import pytest

from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.state import Boon, Effect, Power
from tests.games.blood_red_sands.chapter import cast, hurt, kinds, midway
from tests.games.blood_red_sands.table import Sheet, fight, refused

BEN = "eye d8, ear d6, d4"
SIZES = [4, 6, 8, 10]


def in_pain(ann="d6", ben=None, **more):
    """Ann offers Ben a d6 and a d8 from the Bone Yard for his eye and ear."""
    table = midway(ann=ann, ben=ben or Sheet(BEN, horde=[4, 6, 10]), **more)
    hurt(table["ann"], "eye", "ear", offer=["yard-d6-0", "yard-d8-0"])
    return table


def chronicler(table):
    return table.state.name(table.state.chronicler)


@pytest.mark.rule("BRS-086")
def test_a_contest_stakes_horde_dice_up_to_the_number_offered():
    _, ben = in_pain()
    with refused("choose at most 2; you chose 3."):
        ben.does("Contest", dice=["d4", "d6", "d10"])
    with refused("Touch a die in your Horde, or put up Edge."):
        ben.does("Contest", dice=[])
    ben.does("Contest", dice=["d4"], rolls=[1, 1, 1])
    assert ben.horde == [4, 6, 6, 8, 10]


@pytest.mark.rule("BRS-087", "BRS-090")
def test_the_best_single_die_wins_the_role_in_the_same_scene_and_the_loser_takes_all_the_dice():
    ann, ben = table = in_pain()
    assert ben.preview("Contest", dice=["d10", "d4"]).says.startswith("49%")  # 946 of 1920 rolls
    ben.does("Contest", dice=["d10", "d4"], rolls=[7, 1, 6, 6])
    assert (ann.horde, ben.horde, ben.lost) == ([4, 6, 8, 10], [6], [])
    assert (table.ordeal.chapter, cast(table)) == (2, ["Ann", "Ben"])
    assert kinds(table) == {"Ben": ["InflictPain", "FrameScene", "PassTheTale"]}


@pytest.mark.rule("BRS-087", "BRS-089")
def test_a_tie_goes_to_the_chronicler_and_the_pain_lands_with_no_second_contest_and_no_clash():
    ann, ben, cat = table = in_pain(cat=Sheet("d6", horde=[10]))
    ben.does("Contest", dice=["d10", "d4"], rolls=[5, 4, 1, 5])
    assert (ben.lost, ben.horde, ann.horde) == (["eye", "ear"], [4, 6, 6, 8, 10], [])
    assert (table.waiting_for, ben.may("Contest"), ben.may("Defy")) == ([ann], False, False)
    assert cat.may("Contest")


@pytest.mark.rule("BRS-089")
def test_one_who_lost_a_contest_may_contest_the_next_pain():
    ann, ben, cat = in_pain(cat="paw d6, d4")
    ben.does("Contest", dice=["d4"], rolls=[1, 1, 1])
    hurt(ann, "paw")
    cat.does("TakeThePain")
    assert ben.may("Contest")


def test_foresight_wins_a_tied_contest():
    def arrange(state):
        state.players[1].boons.append(Boon("Sight", "", "BRS-H05", [Power(Effect.FORESIGHT)]))

    _, ben = table = in_pain(arrange=arrange)
    ben.does("Contest", dice=["d10"], rolls=[5, 1, 5])
    assert chronicler(table) == "Ben"


@pytest.mark.rule("BRS-086", "BRS-090")
@pytest.mark.parametrize(
    ("face", "teller", "lost", "hordes"),
    [(9, "Cat", [], ([6, 8, 10], [])), (2, "Ann", ["eye", "ear"], ([], [6, 8, 10]))],
)
def test_another_player_contests_pain_that_the_target_accepted(face, teller, lost, hordes):
    ann, ben, cat = table = in_pain(ben=BEN, cat=Sheet("d6", horde=[10]))
    ben.does("TakeThePain")
    cat.does("Contest", rolls=[face, 3, 3])
    assert (chronicler(table), ben.lost, (ann.horde, cat.horde), ben.horde) == (teller, lost, hordes, [])


@pytest.mark.rule("BRS-086", "BRS-G16")
def test_mere_narration_is_contested_from_anywhere_with_one_die_which_the_chronicler_may_take():
    ann, ben = table = midway(ann=Sheet("d6", horde=[8]), ben=Sheet("Ben (absent): d6", horde=[4, 6]))
    assert ben.fields("Contest")["dice"]["max"] == 1
    ben.does("Contest", words="It was raining.")
    ann.does("Cede")
    assert (chronicler(table), ann.horde, ben.horde) == ("Ben", [6, 8], [4])
    assert table.said("It was raining.")


@pytest.mark.rule("BRS-G16", "BRS-089")
def test_or_answer_with_a_horde_die_and_the_loser_waits_for_something_new_to_be_told():
    ann, ben = table = midway(ann=Sheet("d6", horde=[8]), ben=Sheet("d6", horde=[6]))
    ben.does("Contest")
    assert ann.preview("StandFirm").says.startswith("69%")  # 33 of 48 rolls
    ann.does("StandFirm", rolls=[4, 4])
    assert (chronicler(table), ben.horde, ben.may("Contest")) == ("Ann", [6, 8], False)
    ann.does("Narrate")
    assert ben.may("Contest")


@pytest.mark.rule("BRS-G16")
def test_an_oath_on_offer_gives_the_chronicler_no_dice_and_is_not_sworn_to_one_who_contested_it():
    ann, ben = midway(ann=Sheet("d6", horde=[8]), ben=Sheet(BEN, horde=[4, 6]))
    hurt(ann, "eye", offer=[], oath="Aid")
    ben.does("Contest")
    ann.does("StandFirm", rolls=[1, 2])
    assert (ben.lost, ben.horde, ann.weaknesses) == (["eye"], [4, 6, 8], [])


@pytest.mark.rule("BRS-G16")
def test_the_dice_of_a_contest_over_the_worlds_doing_go_to_the_loser_too():
    ann, ben = midway(ann="d6", ben=Sheet(BEN, horde=[4]))
    hurt(ann, "eye", doer="The world")
    ben.does("Contest", rolls=[4, 1])
    assert ann.horde == [4, 6]


@pytest.mark.rule("BRS-088", "BRS-G17")
def test_edge_beats_any_dice_and_as_much_edge_with_no_roll():
    ann, ben = table = in_pain(ann=Sheet("d6", horde=[10], edge=1), ben=Sheet(BEN, horde=[4], edge=1))
    ben.does("Contest", edge=1)
    assert (chronicler(table), ben.lost, ben.horde, ben.edge) == ("Ben", [], [4], 0)
    assert (ann.horde, ann.edge) == ([6, 8, 10], 2)


@pytest.mark.rule("BRS-G17")
def test_more_edge_beats_it_once_and_for_all_and_the_loser_takes_every_token():
    ann, ben = table = in_pain(ann=Sheet("d6", edge=2), ben=Sheet(BEN, edge=5))
    ben.does("Contest", edge=1)
    ann.does("StandFirm")
    assert (table.waiting_for, ben.lost, ann.edge, ben.edge) == ([ann], ["eye", "ear"], 0, 7)


@pytest.mark.rule("BRS-X21")
def test_a_chronicler_who_would_need_both_tokens_takes_the_one_and_cedes():
    dave, christine = table = midway(dave=Sheet("d6", horde=[10], edge=2), christine=Sheet("d6", edge=3))
    christine.does("Contest", edge=1)
    assert {name: (each["min"], each["max"]) for name, each in dave.fields("StandFirm").items()} == {
        "edge": (2, 2)
    }
    dave.does("Cede")
    assert (christine.edge, dave.edge, chronicler(table)) == (2, 3, "Christine")


def ousted():
    """Ben has taken the tale from Ann."""
    sheets = {"ben": Sheet(BEN, edge=1), "cat": Sheet("paw d6, d4", edge=1)}
    _, ben, _ = table = midway(ann=Sheet("arm d6, d4", horde=[8]), **sheets)
    ben.does("Contest")
    return table


@pytest.mark.rule("BRS-091")
def test_the_ousted_wait_until_pain_has_been_inflicted_on_another():
    ann, ben, cat = ousted()
    ben.does("Narrate")
    assert (ann.may("Contest"), cat.may("Contest")) == (False, True)
    hurt(ben, "paw")
    cat.does("TakeThePain")
    assert (cat.lost, ann.may("Contest")) == (["paw"], True)


@pytest.mark.rule("BRS-091")
def test_or_until_it_is_aimed_at_them():
    ann, ben, _ = ousted()
    hurt(ben, "arm")
    assert ann.may("Contest")


@pytest.mark.rule("BRS-091")
def test_or_until_someone_else_is_the_chronicler():
    ann, ben, cat = ousted()
    cat.does("Contest")
    assert (ann.may("Contest"), ben.may("Contest")) == (True, False)


@pytest.mark.parametrize(
    ("order", "pain", "is_asked"),
    [
        ("always", {"dice": ["eye"]}, True),
        ("usual", {"dice": ["eye"]}, False),
        ("usual", {"dice": ["fang"]}, True),
        ("usual", {"objective": True}, True),
        ("never", {"dice": ["fang"]}, False),
    ],
)
def test_standing_orders_on_contesting_anothers_pain(order, pain, is_asked):
    sheets = {"ann": "d6", "ben": f"{BEN}; Dog: fang d6", "cat": Sheet("d6", horde=[8])}
    ann, ben, cat = midway(**sheets, orders={"contests": order})
    ann.does("InflictPain", **pain)
    ben.does("TakeThePain")
    assert bool(cat.asked) is is_asked


# Calls


@pytest.mark.rule("BRS-X10", "BRS-083")
def test_a_broken_oath_undoes_the_whole_event_and_takes_the_role_with_no_roll():
    ann, ben = table = midway(ann=Sheet("d6", sworn_to="ben"), ben=BEN)
    hurt(ann, "eye", other=[{"weakness": "Cowed"}], offer=["yard-d8-0"])
    ben.does("CallToSeize")
    assert (chronicler(table), ben.lost, ben.weaknesses, ben.horde) == ("Ben", [], [], [])
    assert (ann.horde, ann.weaknesses) == ([8], [])


@pytest.mark.rule("BRS-083")
def test_a_call_wins_a_contest_for_the_chronicler_even_against_edge():
    ann, ben = table = in_pain(ben=Sheet(BEN, edge=1, weaknesses=["Meek"]))
    ben.does("Contest")
    ann.does("CallToHold")
    assert (chronicler(table), ben.lost, ben.horde, ben.edge) == ("Ann", ["eye", "ear"], [6, 8], 1)


@pytest.mark.rule("BRS-083")
@pytest.mark.parametrize("answer", ["TakeThePain", "Contest"])
def test_a_call_forces_a_clash_in_place_of_accepting_or_contesting(answer):
    ann, ben = table = in_pain(ben=Sheet(BEN, horde=[4], weaknesses=["Lame"]), bone_yard=[6, 8])
    ben.does(answer)
    ann.does("ForceClash")
    assert (table.clash.stage, ben.lost, ben.weaknesses) == ("bidding", [], [])
    assert (ben.horde, sorted(table.state.bone_yard)) == ([4], [6, 8])


@pytest.mark.rule("BRS-083")
def test_but_not_where_there_could_be_no_clash():
    ann, ben = midway(ann="d6", ben=Sheet(BEN, weaknesses=["Lame"]))
    hurt(ann, "eye", doer="The world")
    ben.does("TakeThePain")
    assert ben.lost == ["eye"]


def test_nor_on_one_who_contests_anothers_pain():
    ann, ben, cat = in_pain(cat=Sheet("d6", horde=[4], weaknesses=["Lame"]))
    ben.does("TakeThePain")
    cat.does("Contest")
    assert (ann.asked, ben.asked) == (["Pass", "CallToHold"], [])


@pytest.mark.parametrize(("order", "asked"), [("always", ["Ann", "Cat"]), ("usual", ["Ann"]), ("never", [])])
def test_standing_orders_on_calling_against_an_answer(order, asked):
    _, ben, _ = table = in_pain(ben=Sheet(BEN, weaknesses=["Lame"]), cat="d6", orders={"calls": order})
    ben.does("TakeThePain")
    assert [seat.name for seat in table if seat.may("ForceClash")] == asked


@pytest.mark.rule("BRS-084")
def test_calls_in_a_clash_stop_a_flinch_a_reroll_and_a_yield_and_choose_a_side_and_a_target():
    four, marks = "d10 7, d8 5, d6 3, d4 1", list("abcdef")
    sheets = {"ben": Sheet(four, edge=1, weaknesses=marks), "cat": Sheet(four, weaknesses=["g"])}
    ann, ben, cat = table = midway(ann=four, **sheets)
    hurt(ann, other=[{}])
    ben.does("Defy")
    ben.does("Flinch")
    ann.does("ForbidFlinch")
    assert not ben.may("Flinch")
    ben.does("CallSpoils")
    cat.does("StayOut")
    ann.does("Make them join Ann")
    table.to_arms()
    ben.does("SpendEdge", die=1)
    ann.does("BlockReroll")
    assert (table.clash.side_of(cat.seat), ben.available) == (0, [1, 3, 5, 7])
    ann.picks(ann)
    ann.attacks(3, 1)
    ben.defends(3, 1)
    table.let_it_pass()
    ben.does("Yield")
    ann.does("ForbidYield")
    ben.attacks(7, 5, target=ann)
    ann.does("ForceTarget", target=cat)
    table.let_it_pass()
    assert (table.waiting_for, ben.weaknesses) == ([cat], ["e", "f"])


@pytest.mark.rule("BRS-084")
def test_a_call_in_a_clash_forces_a_die_forward_or_records_a_use_for_the_table_to_judge():
    ann, ben = table = fight(ann=Sheet("d10 7, d8 5, d4 1", weaknesses=["a", "b"]), ben="d6")
    ben.does("ImproviseCall", demand="Drop your shield")
    ann.attacks(7, 5)
    ben.does("ForceDie", die=1)
    assert (ann.advanced, table.said("or Challenge it: “Drop your shield”")) == ([1], True)


# The odds


def enumerated(mine, theirs):
    """How many of all the rolls I win, tie and lose."""
    best = [
        [max(faces) for faces in product(*(range(1, size + 1) for size in dice))] for dice in (mine, theirs)
    ]
    margins = [one - other for one, other in product(*best)]
    return sum(each > 0 for each in margins), margins.count(0), sum(each < 0 for each in margins)


def test_the_odds_of_a_contest_are_exact():
    hands = [*combinations_with_replacement(SIZES, 1), *combinations_with_replacement(SIZES, 2), (4, 4, 6)]
    for mine, theirs in product(hands, hands):
        wins, ties, losses = enumerated(mine, theirs)
        rolls = wins + ties + losses
        assert odds.contest(mine, theirs) == Fraction(wins, rolls)
        assert odds.contest(mine, theirs, wins_ties=True) == Fraction(wins + ties, rolls)


def test_the_odds_of_a_roll_off_are_exact():
    for mine, theirs in product(SIZES, SIZES):
        wins, _, losses = enumerated([mine], [theirs])
        assert odds.roll_off(mine, theirs) == Fraction(wins, wins + losses)
