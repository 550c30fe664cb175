"""Triggering a Clash, and the shape of its rounds."""

import pytest

from tests.games.blood_red_sands.table import Sheet, Told, bidding, fight, scene


@pytest.mark.rule("BRS-092")
def test_only_the_target_can_trigger_a_clash():
    table = scene(ann="d6", ben="d6", cat="d6")
    assert [seat.name for seat in table if seat.may("Trigger")] == ["Ben"]


@pytest.mark.rule("BRS-092")
def test_nobody_can_fight_the_world():
    told = [Told(words="Frozen", doer=None), Told(words="Cut"), Told(words="Burnt")]
    _, ben = table = scene(ann="d6", ben="d6", told=told)
    assert ben.options("Trigger", "deed") == ["Ben against Ann"]
    ben.does("Trigger")
    assert (table.clash.stage, len(table.clash.rejected)) == ("bidding", 3)


@pytest.mark.rule("BRS-092")
def test_there_is_no_clash_unless_a_component_did_the_deed():
    table = scene(ann="d6", ben="d6", told=[Told(doer=None)])
    assert (table.clash, table.winners) == (None, [])


@pytest.mark.rule("BRS-092")
def test_there_is_no_clash_once_the_doer_is_destroyed():
    ann, ben = table = scene(ann="d6; Hound: fang d6", ben="d6", told=[Told(doer=1)])
    ann.bargains_away("fang", to=ben)
    assert (table.clash, table.winners) == (None, [])


@pytest.mark.rule("BRS-093")
def test_the_chronicler_and_the_target_lead_and_the_narrated_pain_does_not_land():
    ann, ben, _ = table = bidding(ann="d6", ben="arm d8, d6", cat="d6", told=[Told("devastate")])
    assert [side.leader for side in table.clash.sides] == [ann.seat, ben.seat]
    assert ben.lost == []
    assert {prompt["kind"] for prompt in ann.prompts} == {"RiseUp", "SetHabits"}


@pytest.mark.rule("BRS-108")
def test_a_round_is_the_chroniclers_attack_then_the_other_sides_then_reinforcing():
    ann, ben = table = fight(
        ann="d6 4, d6 3, d8 5, d8 2; Dog: d4 1, d4 2; Cart: d4", ben="d6 4, d6 3, d8 5, d8 2, d4 1, d4 2"
    )
    assert (table.waiting_for, ann.asked) == ([ann], ["AdvanceAttack"])
    ann.attacks(4, 3)
    ben.defends(4, 3)
    assert (table.waiting_for, ben.asked) == ([ben], ["AdvanceAttack"])
    ben.attacks(5, 2)
    ann.defends(5, 2)
    assert (table.clash.round, ann.asked) == (1, ["BringIn", "StandPat"])
    ann.does("StandPat")
    assert (table.clash.round, table.waiting_for, ann.asked) == (2, [ann], ["AdvanceAttack"])


@pytest.mark.rule("BRS-108")
def test_the_clash_goes_on_until_a_whole_side_is_out():
    ann, ben, cat = table = fight(ann="d10 9, d10 8, d8 7, d8 6", ben="d4 1", cat=Sheet("d4 2", joins="ben"))
    ann.attacks(9, 8, target=ben, rolls=[2])
    assert table.result is None
    cat.attacks(2)
    ann.defends(6)
    ann.does("StandPat")
    ann.attacks(6, 7)
    cat.does("BeRouted")
    assert table.winners == [ann]


@pytest.mark.rule("BRS-G21")
def test_if_neither_side_can_attack_the_chronicler_loses():
    ann, ben = table = bidding(ann="d6 3, d6 4", ben="d6 3, d6 4")
    ben.does("Stipulate", limit="No Refreshing", mutual=True)
    ann.accepts()
    table.to_arms()
    ann.attacks(3, 4)
    ben.defends(3, 4)
    assert (table.clash.round, table.winners) == (2, [ben])
