"""Bidding the Spoils, Calling and Flinching."""

import pytest

from tests.games.blood_red_sands.table import Sheet, Told, bidding, refused

ANN = "eye d10 9, arm d8 8, d6 3, d4 1; Spear: point d10 2 fused, shaft d6 2"
BEN = "wit d10 4, leg d8 3, rib d6 2"
THREE_PAINS = [Told("constrain", "the pit"), Told("devastate"), Told("weakness", "Blind", doer=None)]
SHAMED = "Ben gains the Weakness “Shamed”"


@pytest.mark.rule("BRS-094")
def test_the_chronicler_must_open_with_pain_that_was_rejected():
    ann, ben = table = bidding(ann=ANN, ben=BEN, told=THREE_PAINS)
    assert (table.waiting_for, ann.asked) == ([ann], ["OpeningBid", "OpenWithSeveral"])
    assert ann.options("OpeningBid") == [
        "Ben is held at the pit for a Chapter",
        "Ben loses “wit” (d10)",
        "Ben gains the Weakness “Blind”",
    ]
    ann.picks("wit")
    assert (ben.at_stake, table.waiting_for) == (["Ben loses “wit” (d10)"], [ben])


@pytest.mark.rule("BRS-094")
def test_the_other_rejected_pain_must_be_bid_later_or_it_lapses():
    ann, ben = table = bidding(ann=ANN, ben=BEN, told=THREE_PAINS)
    ann.picks("wit")
    assert "rejected" not in ben.fields("NamePain")
    ben.does("NamePain", dice=["eye"])
    assert len(ann.options("NamePain", "rejected")) == 2
    ann.does("NamePain", rejected=["Blind"])
    table.to_arms()
    ann.attacks(9, 8, rolls=[2, 2, 2])
    assert (ben.lost, ben.weaknesses, ben.sheet.main.constraints) == (["wit"], ["Blind"], [])


@pytest.mark.rule("BRS-095")
def test_the_leaders_take_turns_with_five_kinds_of_bid():
    ann, ben, _ = table = bidding(ann=ANN, ben=BEN, cat="d6")
    five = {"NamePain", "Stipulate", "AskForLess", "Flinch", "CallSpoils"}
    assert (table.waiting_for, set(ben.asked)) == ([ben], five)
    ben.does("NamePain", dice=["eye"])
    assert (table.waiting_for, set(ann.asked)) == ([ann], five)
    ann.does("NamePain", dice=["leg"])
    assert table.waiting_for == [ben]
    assert (ann.at_stake, ben.at_stake) == (["Ann loses “eye” (d10)"], [SHAMED, "Ben loses “leg” (d8)"])


@pytest.mark.rule("BRS-095")
def test_a_bid_names_some_new_pain_for_the_rival():
    ann, ben = bidding(ann=ANN, ben=BEN)
    with refused("Name some Pain"):
        ben.does("NamePain")
    assert ben.preview("NamePain", dice=["eye"]).says == "If you win: Ann loses “eye” (d10)."
    ben.does("NamePain", dice=["eye"])
    ann.does("NamePain", dice=["leg"])
    assert ben.options("NamePain", "dice") == ["arm", "d6", "d4", "point", "shaft"]


@pytest.mark.rule("BRS-096")
def test_several_pains_need_consent_and_are_answered_with_as_many():
    ann, ben = bidding(ann=ANN, ben=BEN)
    assert "Ann must agree to 2 at once" in ben.preview("NamePain", dice=["eye", "arm"]).says
    ben.does("NamePain", dice=["eye", "arm"])
    assert ann.at_stake == []
    ann.accepts()
    assert (len(ann.at_stake), ann.asked) == (2, ["NamePain"])
    with refused("You agreed to answer with 2 Pains; that is 1."):
        ann.does("NamePain", dice=["wit"])
    with refused("You agreed to answer with 2 Pains; that is 3."):
        ann.does("NamePain", dice=["wit", "leg", "rib"])
    ann.does("NamePain", dice=["wit", "leg"])
    assert len(ben.at_stake) == 3
    assert ben.may("CallSpoils")


@pytest.mark.rule("BRS-096")
def test_the_rival_may_insist_on_one_pain_at_a_time():
    ann, ben = bidding(ann=ANN, ben=BEN)
    ben.does("NamePain", dice=["eye", "arm"])
    ann.declines()
    with refused("You may bid 1 Pain at a time; that is 2."):
        ben.does("NamePain", dice=["eye", "arm"])
    ben.does("NamePain", dice=["eye"])
    assert ann.at_stake == ["Ann loses “eye” (d10)"]
    ann.does("NamePain", dice=["wit", "leg"])
    assert ben.asked == ["Accept", "Decline"]


@pytest.mark.rule("BRS-094", "BRS-096")
def test_an_opening_bid_of_several_can_be_cut_to_one():
    ann, ben = bidding(ann=ANN, ben=BEN, told=THREE_PAINS)
    ann.does("OpenWithSeveral")
    ben.declines()
    assert (ann.asked, ben.at_stake) == (["OpeningBid"], [])
    ann.picks("Blind")
    assert ben.may("CallSpoils")


@pytest.mark.rule("BRS-101")
def test_a_call_locks_the_pain_and_the_stipulations():
    ann, ben = table = bidding(ann=ANN, ben=BEN)
    ben.does("Stipulate", limit="Ban a Component", component="Spear")
    ann.accepts()
    ann.does("NamePain", dice=["leg"])
    ben.does("CallSpoils")
    assert not any(
        seat.may(bid) for seat in table for bid in ["NamePain", "Stipulate", "AskForLess", "Flinch"]
    )
    assert ann.options("Commit", "components") == ["Ann"]
    table.to_arms()
    ann.attacks(9, 8, rolls=[2, 2, 2])
    assert (ben.lost, ben.weaknesses) == (["leg"], ["Shamed"])


@pytest.mark.rule("BRS-102", "BRS-103")
def test_a_flinch_wipes_everything_for_the_default_spoils():
    ann, ben = table = bidding(ann=ANN, ben=BEN)
    ben.does("Stipulate", limit="Ban a Component", component="Spear")
    ann.accepts()
    ann.does("NamePain", dice=["leg"])
    ben.does("Flinch")
    assert ann.at_stake == ["Ann gains the Weakness “Defeated by Ben”"]
    assert ann.options("Commit", "components") == ["Ann", "Spear"]
    table.to_arms()
    ann.attacks(9, 8, rolls=[2, 2, 2])
    assert (ben.lost, ben.weaknesses, ann.weaknesses) == ([], ["Defeated by Ann"], [])
    assert [(each.kind, each.holder) for each in ben.sheet.main.weaknesses] == [("defeat", ann.seat)]


@pytest.mark.rule("BRS-102")
def test_after_a_flinch_nobody_reinforces_and_only_the_other_side_refreshes_once():
    dice = "d6 3, d6 3, d8 3, d8 3; Dog: d4 3, d4 3, d10 3, d10 3; Cart: d4"
    ann, ben = table = bidding(ann=dice, ben=dice)
    ben.does("Flinch")
    table.to_arms()
    ann.attacks(3, 3)
    ben.defends(3, 3)
    assert not ben.may("Refresh")
    ben.attacks(3, 3)
    assert "your side's last" in ann.prompt("Refresh")["help"]
    ann.does("Refresh", rolls=[3, 3])
    ann.defends(3, 3)
    assert (table.clash.round, ann.asked) == (2, ["AdvanceAttack"])
    ann.attacks(3, 3)
    assert not ben.may("Refresh")
    ben.defends(3, 3)
    ben.attacks(3, 3)
    assert not ann.may("Refresh")


def test_a_call_forbids_a_flinch():
    ann, ben = bidding(ann=ANN, ben=Sheet(BEN, weaknesses=["Proud"]))
    ben.does("Flinch")
    ann.does("ForbidFlinch")
    assert (ben.at_stake, ben.weaknesses) == ([SHAMED], [])
    assert ben.may("CallSpoils")
    assert not ben.may("Flinch")


@pytest.mark.rule("BRS-X13")
def test_five_bids_and_a_call():
    ann, ben = table = bidding(ann=ANN, ben=BEN, told=[Told("constrain", "a gibbet")])
    ben.does("NamePain", dice=["point"])
    ann.does("NamePain", other=[{"kind": "weakness", "weakness": "Blind"}])
    ben.does("NamePain", dice=["shaft"])
    ann.does("NamePain", other=[{"kind": "constrain", "place": "a gibbet"}])
    ben.does("CallSpoils")
    assert ann.at_stake == ["Spear loses “point” (d10)", "Spear loses “shaft” (d6)"]
    assert table.to_arms().waiting_for == [ann]
    ann.attacks(9, 8, rolls=[2, 2, 2])
    assert [(each.place, each.chapters) for each in ben.sheet.main.constraints] == [("a gibbet", 2)]
    assert (ben.weaknesses, ann.lost) == (["Blind"], [])


@pytest.mark.rule("BRS-X22", "BRS-096")
def test_a_killing_bid_is_matched_and_the_next_is_cut_to_one_die():
    ann, ben = table = bidding(
        ann="a d10, b d8, c d6, e d4; Rod: f d8, g d6, h d4",
        ben="d10, d10, d8, d8, d6, d4; Keep: gate d10, moat d8, wall d6, well d4",
        told=[Told("devastate")] * 6,
    )
    ann.does("OpenWithSeveral")
    ben.accepts()
    ben.does("NamePain", dice=list("abcefg"))
    ann.does("NamePain", dice=["gate", "moat", "wall", "well"])
    ben.declines()
    ann.does("NamePain", dice=["gate"])
    ben.does("CallSpoils")
    assert [len({pain.slot for pain in side.spoils}) for side in table.clash.sides] == [6, 7]
