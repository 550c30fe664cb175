"""Bidding the Spoils, Calling and Flinching."""

import pytest

from tests.games.blood_red_sands.table import Sheet, Told, bidding, refused

ANN = "eye d10 9, arm d8 8, d6 3, d4 1; Spear: point d10 2 fused, shaft d6 2"
BOB = "wit d10 4, leg d8 3, rib d6 2"
THREE_PAINS = [Told("constrain", "the pit"), Told("devastate"), Told("weakness", "Blind", doer=None)]
SHAMED = "Bob gains the Weakness “Shamed”"


@pytest.mark.rule("BRS-094")
def test_the_chronicler_must_open_with_pain_that_was_rejected():
    ann, bob = table = bidding(ann=ANN, bob=BOB, told=THREE_PAINS)
    assert (table.waiting_for, ann.asked) == ([ann], ["OpeningBid", "OpenWithSeveral"])
    assert ann.options("OpeningBid") == [
        "Bob is held at the pit for a Chapter",
        "Bob loses wit (d10)",
        "Bob gains the Weakness “Blind”",
    ]
    ann.picks("wit")
    assert (bob.at_stake, table.waiting_for) == (["Bob loses wit (d10)"], [bob])


@pytest.mark.rule("BRS-094")
def test_the_other_rejected_pain_must_be_bid_later_or_it_lapses():
    ann, bob = table = bidding(ann=ANN, bob=BOB, told=THREE_PAINS)
    ann.picks("wit")
    assert "rejected" not in bob.fields("NamePain")
    bob.does("NamePain", dice=["eye"])
    assert len(ann.options("NamePain", "rejected")) == 2
    ann.does("NamePain", rejected=["Blind"])
    table.to_arms()
    ann.attacks(9, 8, rolls=[2, 2, 2])
    assert (bob.lost, bob.weaknesses, bob.sheet.main.constraints) == (["wit"], ["Blind"], [])


@pytest.mark.rule("BRS-095")
def test_the_leaders_take_turns_with_five_kinds_of_bid():
    ann, bob, _ = table = bidding(ann=ANN, bob=BOB, cat="d6")
    five = {"NamePain", "Stipulate", "AskForLess", "Flinch", "CallSpoils"}
    assert (table.waiting_for, set(bob.asked)) == ([bob], five)
    bob.does("NamePain", dice=["eye"])
    assert (table.waiting_for, set(ann.asked)) == ([ann], five)
    ann.does("NamePain", dice=["leg"])
    assert table.waiting_for == [bob]
    assert (ann.at_stake, bob.at_stake) == (["Ann loses eye (d10)"], [SHAMED, "Bob loses leg (d8)"])


@pytest.mark.rule("BRS-095")
def test_a_bid_names_some_new_pain_for_the_rival():
    ann, bob = bidding(ann=ANN, bob=BOB)
    with refused("Name some Pain"):
        bob.does("NamePain")
    assert bob.preview("NamePain", dice=["eye"]).says == "If you win: Ann loses eye (d10)."
    bob.does("NamePain", dice=["eye"])
    ann.does("NamePain", dice=["leg"])
    assert bob.options("NamePain", "dice") == ["arm", "d6", "d4", "point", "shaft"]


@pytest.mark.rule("BRS-096")
def test_several_pains_need_consent_and_are_answered_with_as_many():
    ann, bob = bidding(ann=ANN, bob=BOB)
    assert "Ann must agree to 2 at once" in bob.preview("NamePain", dice=["eye", "arm"]).says
    bob.does("NamePain", dice=["eye", "arm"])
    assert ann.at_stake == []
    ann.accepts()
    assert (len(ann.at_stake), ann.asked) == (2, ["NamePain"])
    with refused("You agreed to answer with 2 Pains; that is 1."):
        ann.does("NamePain", dice=["wit"])
    with refused("You agreed to answer with 2 Pains; that is 3."):
        ann.does("NamePain", dice=["wit", "leg", "rib"])
    ann.does("NamePain", dice=["wit", "leg"])
    assert len(bob.at_stake) == 3
    assert bob.may("CallSpoils")


@pytest.mark.rule("BRS-096")
def test_the_rival_may_insist_on_one_pain_at_a_time():
    ann, bob = bidding(ann=ANN, bob=BOB)
    bob.does("NamePain", dice=["eye", "arm"])
    ann.declines()
    with refused("You may bid 1 Pain at a time; that is 2."):
        bob.does("NamePain", dice=["eye", "arm"])
    bob.does("NamePain", dice=["eye"])
    assert ann.at_stake == ["Ann loses eye (d10)"]
    ann.does("NamePain", dice=["wit", "leg"])
    assert bob.asked == ["Accept", "Decline"]


@pytest.mark.rule("BRS-094", "BRS-096")
def test_an_opening_bid_of_several_can_be_cut_to_one():
    ann, bob = bidding(ann=ANN, bob=BOB, told=THREE_PAINS)
    ann.does("OpenWithSeveral")
    bob.declines()
    assert (ann.asked, bob.at_stake) == (["OpeningBid"], [])
    ann.picks("Blind")
    assert bob.may("CallSpoils")


@pytest.mark.rule("BRS-101")
def test_a_call_locks_the_pain_and_the_stipulations():
    ann, bob = table = bidding(ann=ANN, bob=BOB)
    bob.does("Stipulate", limit="Ban a Component", component="Spear")
    ann.accepts()
    ann.does("NamePain", dice=["leg"])
    bob.does("CallSpoils")
    assert not any(
        seat.may(bid) for seat in table for bid in ["NamePain", "Stipulate", "AskForLess", "Flinch"]
    )
    assert ann.options("Commit", "components") == ["Ann"]
    table.to_arms()
    ann.attacks(9, 8, rolls=[2, 2, 2])
    assert (bob.lost, bob.weaknesses) == (["leg"], ["Shamed"])


@pytest.mark.rule("BRS-102", "BRS-103")
def test_a_flinch_wipes_everything_for_the_default_spoils():
    ann, bob = table = bidding(ann=ANN, bob=BOB)
    bob.does("Stipulate", limit="Ban a Component", component="Spear")
    ann.accepts()
    ann.does("NamePain", dice=["leg"])
    bob.does("Flinch")
    assert ann.at_stake == ["Ann gains the Weakness “Defeated by Bob”"]
    assert ann.options("Commit", "components") == ["Ann", "Spear"]
    table.to_arms()
    ann.attacks(9, 8, rolls=[2, 2, 2])
    assert (bob.lost, bob.weaknesses, ann.weaknesses) == ([], ["Defeated by Ann"], [])
    assert [(each.kind, each.holder) for each in bob.sheet.main.weaknesses] == [("defeat", ann.seat)]


@pytest.mark.rule("BRS-102")
def test_after_a_flinch_nobody_reinforces_and_only_the_other_side_refreshes_once():
    dice = "d6 3, d6 3, d8 3, d8 3; Dog: d4 3, d4 3, d10 3, d10 3; Cart: d4"
    ann, bob = table = bidding(ann=dice, bob=dice)
    bob.does("Flinch")
    table.to_arms()
    ann.attacks(3, 3)
    bob.defends(3, 3)
    assert not bob.may("Refresh")
    bob.attacks(3, 3)
    assert "your side's last" in ann.prompt("Refresh")["help"]
    ann.does("Refresh", rolls=[3, 3])
    ann.defends(3, 3)
    assert (table.clash.round, ann.asked) == (2, ["AdvanceAttack"])
    ann.attacks(3, 3)
    assert not bob.may("Refresh")
    bob.defends(3, 3)
    bob.attacks(3, 3)
    assert not ann.may("Refresh")


def test_a_call_forbids_a_flinch():
    ann, bob = bidding(ann=ANN, bob=Sheet(BOB, weaknesses=["Proud"]))
    bob.does("Flinch")
    ann.does("ForbidFlinch")
    assert (bob.at_stake, bob.weaknesses) == ([SHAMED], [])
    assert bob.may("CallSpoils")
    assert not bob.may("Flinch")


@pytest.mark.rule("BRS-X13")
def test_five_bids_and_a_call():
    ann, bob = table = bidding(ann=ANN, bob=BOB, told=[Told("constrain", "a gibbet")])
    bob.does("NamePain", dice=["point"])
    ann.does("NamePain", other=[{"kind": "weakness", "weakness": "Blind"}])
    bob.does("NamePain", dice=["shaft"])
    ann.does("NamePain", other=[{"kind": "constrain", "place": "a gibbet"}])
    bob.does("CallSpoils")
    assert ann.at_stake == ["Spear loses point (d10)", "Spear loses shaft (d6)"]
    assert table.to_arms().waiting_for == [ann]
    ann.attacks(9, 8, rolls=[2, 2, 2])
    assert [(each.place, each.chapters) for each in bob.sheet.main.constraints] == [("a gibbet", 2)]
    assert (bob.weaknesses, ann.lost) == (["Blind"], [])


@pytest.mark.rule("BRS-X22", "BRS-096")
def test_a_killing_bid_is_matched_and_the_next_is_cut_to_one_die():
    ann, bob = table = bidding(
        ann="a d10, b d8, c d6, e d4; Rod: f d8, g d6, h d4",
        bob="d10, d10, d8, d8, d6, d4; Keep: gate d10, moat d8, wall d6, well d4",
        told=[Told("devastate")] * 6,
    )
    ann.does("OpenWithSeveral")
    bob.accepts()
    bob.does("NamePain", dice=list("abcefg"))
    ann.does("NamePain", dice=["gate", "moat", "wall", "well"])
    bob.declines()
    ann.does("NamePain", dice=["gate"])
    bob.does("CallSpoils")
    assert [len({pain.slot for pain in side.spoils}) for side in table.clash.sides] == [6, 7]
