"""Components on the map and in the telling, the uses of Edge, and the Challenges that carry a penalty."""

import pytest

from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.setting_up import drafting, names
from tests.games.blood_red_sands.table import PLACE, Sheet, fight, refused
from tests.games.blood_red_sands.tale import tale

PAIR = [{"size": 6}, {"size": 8}]


def builders(ben="d6, d6"):
    return tale(ann="d6, d6", ben=Sheet(ben, horde=[6, 8, 10], edge=1), cat="d6", hero="d6")


def carry(table, by, against, **charge):
    """A Challenge that everyone else stands for, until it has been told anew."""
    by.does("RiseUp", target=against, **charge)
    against.does("StandBy")
    by.does("AppealToTable")
    for seat in table.waiting_for:
        seat.does("Stand")
    against.does("Revise")
    for seat in table.waiting_for:
        seat.does("Sit")


@pytest.mark.rule("BRS-015", "BRS-013", "BRS-004")
def test_anyone_builds_or_fills_a_slot_from_the_horde_until_a_clashs_dice_are_rolled():
    sheet = Sheet("d6 2, d6 3", horde=[4, 4, 4, 6, 8, 10])
    ann, ben, _ = table = tale(ann="d6, d6", ben=sheet, hero="Hero (absent): d6")
    ben.does("FillSlots", dice=[{"size": 10}])
    ann.does("InflictPain", other=[{"kind": "weakness"}])
    ben.does("Defy")
    for wrong in ([{"size": 6}], [{"size": 4}] * 3 + PAIR):
        with refused("Dice: choose at"):
            ben.does("Build", dice=wrong)
    ben.does("Build", name="Dog", dice=PAIR)
    assert (ben.horde, [len(each.dice) for each in ben.sheet.components]) == ([4, 4, 4], [3, 2])
    table.to_arms()
    assert (ben.may("Build"), ben.may("FillSlots")) == (False, False)


@pytest.mark.rule("BRS-017", "BRS-018", "BRS-019", "BRS-G07")
def test_standard_aspects_are_free_sorcery_costs_a_die_as_large_and_no_other_can_be_taken():
    _, ben, *_ = builders()
    fields = {each["name"]: each for each in ben.fields("Build")["dice"]["fields"]}
    standard, sorcery = (
        {"Force", "Fortitude", "Finesse"},
        {"Soul Forged", "Soul Reaper", "Blessed", "Soul Fused"},
    )
    assert {each["id"] for each in fields["aspect"]["options"]} == standard | sorcery
    assert "legendary" not in fields
    for aspect in sorted(standard):
        assert "leaves d10" in ben.preview("Build", dice=[{"size": 6, "aspect": aspect}, {"size": 8}]).says
    for aspect in sorted(sorcery):
        with refused("costs a spare d10 or larger"):
            ben.does("Build", dice=[{"size": 10, "aspect": aspect}, {"size": 6}])
    ben.does("Build", dice=[{"size": 6, "aspect": "Blessed"}, {"size": 8}])
    assert (ben.horde, ben.edge, ben.sheet.discarded) == ([], 1, 1)


@pytest.mark.rule("BRS-012", "BRS-020", "BRS-G05")
def test_a_crossed_slot_takes_no_other_die_and_a_component_dies_with_its_last():
    ann, ben, *_ = builders("a d4, b d4, c d4, d d4, e d4, f d4; Dog: g d4, h d4")
    ben.bargains_away("a", "g", to=ann)
    (component, *_) = ben.fields("FillSlots")["dice"]["fields"]
    assert ([each["label"] for each in component["options"]], ben.fields("FillSlots")["dice"]["max"]) == (
        ["Dog"],
        2,
    )
    ben.bargains_away("h", to=ann)
    assert (names(ben.sheet.living), ben.may("FillSlots")) == (["Ben"], False)


@pytest.mark.rule("BRS-021")
def test_a_new_component_stands_with_its_owner_and_an_immobile_one_stays_there():
    ann, ben, *_ = table = builders()
    ben.does("Build", name="The weir", dice=PAIR, immobile=True)
    assert (ben.component("The weir").place, ben.component("The weir").present) == (PLACE, True)
    assert "The weir" not in ann.options("FrameScene", "called")
    ann.does("FrameScene", place="the hill", called=["Ann"])
    assert ben.options("Arrive", "components") == ["Ben"]
    assert names(table.state.in_scene(ben.seat)) == []

    _, ben, *_ = builders("Ben (absent): d6")
    ben.does("Build", name="The dogs", dice=PAIR)
    assert (ben.component("The dogs").place, ben.component("The dogs").present) == ("the hill", False)


@pytest.mark.rule("BRS-022")
def test_owners_speak_for_their_own_and_the_chronicler_for_the_world():
    ann, ben, *_ = table = builders("d6; Dog: d4")
    assert (ann.options("Narrate", "voice"), ben.options("Narrate", "voice")) == (
        ["Ann", "The world"],
        ["Ben", "Dog"],
    )
    ben.does("Narrate", voice="Dog", words="It growls.")
    assert (table.log[-1].text, table.log[-1].by) == ("It growls.", ben.seat)


@pytest.mark.rule("BRS-016")
def test_a_component_built_of_what_the_chronicler_described_is_taken_apart_by_a_challenge():
    ann, ben, cat, _ = table = builders()
    ben.does("Build", name="The ferry", dice=PAIR)
    with refused("It was Ben who built The ferry"):
        ann.does("RiseUp", target=cat, component="The ferry")
    carry(table, ann, ben, component="The ferry")
    assert (names(ben.sheet.components), ben.horde) == (["Ben"], [6, 8, 10])


@pytest.mark.rule("BRS-016")
def test_pain_aimed_at_a_component_that_is_taken_apart_lapses():
    ann, ben, cat, _ = table = builders()
    ben.does("Build", name="The ferry", dice=[{"size": 6, "trait": "rope"}, {"size": 8}])
    ann.does("InflictPain", dice=["rope"])
    carry(table, cat, ben, component="The ferry")
    while not ann.may("PassTheTale"):
        seat = table.waiting_for[0]
        seat.does(seat.asked[0])
    assert (ben.lost, ben.sheet.discarded) == ([], 0)


@pytest.mark.rule("BRS-016")
def test_once_the_role_has_moved_it_can_no_longer_be_challenged():
    ann, ben, cat, _ = table = builders()
    ben.does("Build", name="The ferry", dice=PAIR)
    assert "component" in cat.fields("RiseUp")
    ann.does("PassTheTale", ANY)
    table.play_until("FrameScene")
    assert "component" not in cat.fields("RiseUp")


@pytest.mark.rule("BRS-059", "BRS-G14")
@pytest.mark.parametrize(("charge", "fine"), [({}, 1), ({"fine": 4}, 4)])
def test_giving_away_an_alignment_costs_the_vp_that_a_won_challenge_names(charge, fine):
    ann, ben, *_ = table = builders()
    carry(table, ann, ben, told=True, **charge)
    assert (ben.sheet.fines, ann.sheet.fines) == (fine, 0)


@pytest.mark.rule("BRS-059")
def test_a_challenge_that_fails_costs_nothing():
    ann, ben, cat, hero = builders()
    ann.does("RiseUp", target=ben, told=True)
    ben.does("StandBy")
    ann.does("AppealToTable")
    cat.does("Stand")
    hero.does("Sit")
    assert ben.sheet.fines == 0


@pytest.mark.rule("BRS-059", "BRS-039")
def test_the_fine_applies_during_the_build_too_when_a_challenger_is_warned_that_the_hero_hears():
    _, ben, cat, _ = table = drafting(4)
    assert "The hero will hear it" in cat.prompt("RiseUp")["help"]
    carry(table, cat, ben, told=True)
    assert (ben.sheet.fines, ben.may("AssignEdge")) == (1, True)


@pytest.mark.rule("BRS-006")
@pytest.mark.parametrize(
    ("player", "kind", "answer"),
    [
        ("ben", "Build", {"dice": [{"size": 6, "aspect": "Blessed", "pay": "edge"}, {"size": 8}]}),
        ("ben", "Contest", {"dice": [], "edge": 1}),
        ("ann", "SendAway", {"dice": [], "edge": 1}),
    ],
)
def test_an_edge_token_stands_in_for_a_horde_die(player, kind, answer):
    sheet = Sheet("d6", horde=[6, 8], edge=1)
    seat = tale(ann=sheet, ben=sheet, hero="Hero (absent): d6")[player]
    seat.does(kind, **answer)
    assert seat.edge == 0


@pytest.mark.rule("BRS-006")
def test_or_it_rerolls_a_die_in_a_clash():
    ann, _ = fight(ann=Sheet("d6 1, d8 2", edge=1), ben="d6 3, d6 3")
    ann.does("SpendEdge", die=1, rolls=[6])
    assert (ann.available, ann.edge) == ([2, 6], 0)
