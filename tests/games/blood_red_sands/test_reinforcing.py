"""Bringing in more dice between rounds."""

import pytest

from tests.games.blood_red_sands.table import Sheet, bidding, fight, refused

FOUR = "d6 3, d6 3, d8 3, d8 3"
DOG = "Dog: d4 3, d4 3, d4 3, d4 3"
RESERVES = f"{FOUR}; {DOG}; Cart: wheel d10, axle d8; Ox: d6"


def trade_blows(ann, ben):
    for attacker, defender in [(ann, ben), (ben, ann)]:
        attacker.attacks(3, 3)
        defender.defends(3, 3)


def after_a_round(**sheets):
    table = fight(**sheets)
    trade_blows(*table.seats[:2])
    return table


@pytest.mark.rule("BRS-141")
def test_only_those_who_advanced_dice_in_the_round_may_reinforce():
    ann, ben, cat, dan = table = fight(
        ann=RESERVES, ben=RESERVES, cat=Sheet(RESERVES, joins="ann"), dan=Sheet(RESERVES, joins="ben")
    )
    ann.picks(cat)
    cat.attacks(3, 3, target=dan)
    dan.defends(3, 3)
    assert not dan.may("BringIn")
    ben.picks(ben)
    ben.attacks(3, 3, target=cat)
    cat.defends(3, 3)
    assert table.waiting_for == [ben, cat, dan]
    for seat in table.waiting_for:
        seat.does("StandPat")
    ann.picks(ann)
    ann.attacks(3, 3, target=ben)
    ben.defends(3, 3)
    ben.picks(ben)
    ben.attacks(3, 3, target=ann)
    ann.defends(3, 3)
    assert table.waiting_for == [ann, ben]


@pytest.mark.rule("BRS-141", "BRS-143")
def test_one_more_component_is_one_option_and_its_dice_are_rolled_available():
    ann, ben = table = after_a_round(ann=Sheet(RESERVES, horde=[6, 6]), ben=RESERVES)
    assert ann.options("BringIn", "component") == ["Cart", "Ox"]
    with refused("That holds back every die."):
        ann.does("BringIn", component="Cart", hold_back=["wheel", "axle"])
    ann.does("BringIn", component="Cart", rolls=[9, 8])
    assert (ann.available, ann.asked, table.waiting_for) == ([3, 3, 3, 3, 8, 9], [], [ben])


@pytest.mark.rule("BRS-142")
def test_any_number_of_dice_may_be_added_to_committed_components():
    ann, ben = table = bidding(
        ann=Sheet(f"{FOUR}, eye d4; Dog: ear d4, d4 3; Cart: d4", [10, 8, 6]), ben=FOUR
    )
    ben.does("CallSpoils")
    ann.commits("Ann", "Dog", hold_back=["eye", "ear"])
    trade_blows(*table.to_arms())
    assert [option["label"] for option in ann.fields("AddDice")["dice"]["fields"][0]["options"]] == [
        "Ann",
        "Dog",
    ]
    with refused("Ann has 1 empty slot, not 2."):
        ann.does("AddDice", dice=[{"size": 10}, {"size": 8}])
    with refused("Add at least one die."):
        ann.does("AddDice", held_back=[], dice=[])
    new = [
        {"component": "Ann", "size": 10, "trait": "Rock"},
        {"component": "Dog", "size": 8, "trait": "Bark"},
    ]
    ann.does("AddDice", held_back=["ear"], dice=new, rolls=[9, 1, 8])
    assert {die.trait: die.face for die in ann.dice[5:]} == {"Rock": 9, "ear": 1, "Bark": 8}
    assert (ann.horde, table.clash.round) == ([6], 2)


@pytest.mark.rule("BRS-099", "BRS-142")
def test_a_banned_trait_cannot_be_added_later():
    ann, ben = table = bidding(ann=f"{FOUR}, eye d4", ben=FOUR)
    ben.does("Stipulate", limit="Ban Traits", traits=["eye"])
    ann.accepts()
    trade_blows(*table.to_arms())
    assert table.clash.round == 2


@pytest.mark.rule("BRS-143", "BRS-G07")
def test_a_new_component_may_be_built_and_committed():
    ann, _ = table = after_a_round(ann=Sheet(FOUR, horde=[10, 8, 8]), ben=FOUR)
    dice = [{"size": 10}, {"size": 8, "aspect": "Soul Forged"}]
    ann.does("BuildAndCommit", name="Sling", dice=dice, rolls=[9, 7])
    assert (ann.available, ann.horde, ann.sheet.discarded, table.clash.round) == ([7, 9], [], 1, 2)
    assert ann.sheet.components[-1].name == "Sling"


@pytest.mark.rule("BRS-143")
def test_a_component_constrained_elsewhere_can_be_neither_called_for_nor_brought_in():
    ann, ben = table = fight(ann=f"{FOUR}; {DOG}; Ox (jailed): d6; Hut (immobile): d6", ben=FOUR)
    assert "summon" not in ann.fields("AdvanceAttack")
    trade_blows(ann, ben)
    assert table.clash.round == 2


@pytest.mark.rule("BRS-143")
@pytest.mark.parametrize(
    ("defence", "summon", "comes"),
    [([2, 2, 2], "Riders", ["Riders"]), ([2, 2, 2], [], []), ([3, 3], "Riders", []), ([6], "Riders", [])],
)
def test_an_absent_component_needs_an_attack_that_called_for_it_and_got_through(defence, summon, comes):
    ann, ben = table = fight(
        ann=f"{FOUR}, d10 6; Ravens (absent): d6; Riders (absent): d10",
        ben="d4 2, d4 2, d4 2, d6 6; Ox: d8 3, d8 3, d10 3, d10 3",
        bone_yard=[],
    )
    ann.attacks(3, 3, summon=summon)
    ben.defends(*defence, rolls=[2, 2, 2] if len(defence) > 2 else [])
    assert table.said("That blow lets Ann call in Riders") == bool(comes)
    ben.attacks(6, 3)
    ann.defends(6, 3)
    assert (ann.options("BringIn", "component") if ann.may("BringIn") else []) == comes


@pytest.mark.rule("BRS-143")
def test_the_call_holds_for_that_round_only():
    ann, ben = table = fight(
        ann=f"{FOUR}; {DOG}; Riders (absent): d10", ben=f"d4 2, d4 2, d6 2, d8 3, d10 3; {DOG}", bone_yard=[]
    )
    ann.attacks(3, 3)
    ben.defends(2, 2, 2, rolls=[2, 2, 2])
    ben.attacks(3, 3)
    ann.defends(3, 3)
    ann.does("StandPat")
    trade_blows(ann, ben)
    assert table.clash.round == 3


@pytest.mark.rule("BRS-144")
def test_a_bystander_who_is_invited_commits_up_to_two_components():
    ann, ben, cat, _ = table = after_a_round(
        ann=RESERVES, ben=RESERVES, cat="d10 9; Mule: d8 7; Hut: d4", dan="Dan (absent): d6"
    )
    assert ann.options("Invite", "guest") == ["Cat"]
    ann.does("Invite")
    cat.accepts()
    with refused("choose at most 2; you chose 3"):
        cat.commits("Cat", "Mule", "Hut")
    cat.commits("Cat", "Mule")
    assert (table.clash.side_of(cat.seat), cat.available, table.waiting_for) == (0, [7, 9], [ben])
    assert not ben.may("Invite")


@pytest.mark.rule("BRS-015", "BRS-144")
def test_a_bystander_builds_during_the_fight_and_a_guest_until_their_own_dice_are_rolled():
    ann, _, cat = after_a_round(ann=RESERVES, ben=RESERVES, cat=Sheet("d10 9", horde=[4, 4, 6, 6, 8, 8]))
    cat.does("FillSlots", dice=[{"size": 8}])
    assert not ann.may("Build")
    ann.does("Invite")
    cat.accepts()
    cat.does("Build", name="Mule", dice=[{"size": 6}, {"size": 6}])
    cat.commits("Cat", "Mule")
    assert sorted(die.size for die in cat.dice) == [6, 6, 8, 10]
    assert (cat.horde, cat.may("Build"), cat.may("FillSlots")) == ([4, 4, 8], False, False)


@pytest.mark.rule("BRS-144")
def test_a_host_who_is_turned_down_chooses_again_and_the_other_side_may_still_ask():
    ann, ben, cat = after_a_round(ann=RESERVES, ben=RESERVES, cat="d10")
    ann.does("Invite")
    cat.declines()
    assert ann.asked == ["BringIn", "StandPat"]
    assert ben.options("Invite", "guest") == ["Cat"]
    ann.does("StandPat")
    ben.does("StandPat")
    trade_blows(ann, ben)
    assert ann.may("Invite")


def test_a_call_forces_a_guest_to_come():
    ann, _, cat = table = after_a_round(ann=RESERVES, ben=RESERVES, cat=Sheet("d10 9", sworn_to="ann"))
    ann.does("Invite")
    cat.declines()
    assert ann.asked == ["Pass", "ForceSide"]
    ann.does("Make them join Ann")
    cat.commits("Cat")
    assert (table.clash.side_of(cat.seat), ann.asked) == (0, [])


def test_a_call_keeps_a_guest_away():
    ann, ben, cat = table = after_a_round(ann=RESERVES, ben=RESERVES, cat=Sheet("d10 9", sworn_to="ben"))
    ann.does("Invite")
    cat.accepts()
    ben.does("BarSide")
    assert (table.clash.side_of(cat.seat), ann.asked) == (None, ["BringIn", "StandPat"])


@pytest.mark.rule("BRS-143")
def test_an_attack_that_routs_has_got_through_too():
    ann, ben, cat = fight(ann=f"{FOUR}; Riders (absent): d10", ben=FOUR, cat=Sheet("d4 1", joins="ben"))
    ann.attacks(3, 3, target=cat, summon="Riders", rolls=[1])
    ben.attacks(3, 3)
    ann.defends(3, 3)
    assert ann.options("BringIn", "component") == ["Riders"]


@pytest.mark.rule("BRS-144")
def test_a_bystander_with_nothing_left_in_the_scene_cannot_be_invited():
    ann, _, cat = after_a_round(ann=RESERVES, ben=RESERVES, cat="life d10")
    cat.bargains_away("life", to=ann)
    assert ann.asked == ["BringIn", "StandPat"]
