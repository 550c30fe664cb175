"""Taking sides, committing Components, and the opening roll."""

import pytest

from tests.games.blood_red_sands.table import Sheet, Told, bidding, fight, refused


def called(**sheets):
    table = bidding(**sheets)
    table.seats[1].does("CallSpoils")
    return table


@pytest.mark.rule("BRS-104")
def test_those_present_choose_in_turn_and_no_leader_is_asked():
    ann, _, cat, dan, eve, fay = table = called(
        ann="d6", bob="d6", cat="d6", dan="Dan (absent): d6", eve="d6", hero="d6"
    )
    assert table.waiting_for == [cat]
    cat.does("Join Bob")
    assert table.waiting_for == [eve]
    eve.does("StayOut")
    assert table.waiting_for == [fay]
    fay.does("Join Ann")
    assert [table.clash.side_of(each.seat) for each in (cat, dan, eve, fay)] == [1, None, None, 0]
    assert ann.asked == ["Commit"]


@pytest.mark.rule("BRS-104")
def test_the_choice_starts_at_the_chroniclers_left():
    ann, bob, cat, dan = table = bidding(ann="d6", bob="d6", cat="d6", dan="d6", chronicler=2)
    bob.does("CallSpoils")
    assert table.waiting_for == [dan]
    dan.does("Join Bob")
    ann.does("Join Bob")
    assert table.waiting_for == [cat]


@pytest.mark.rule("BRS-104")
def test_a_component_constrained_elsewhere_is_not_present():
    ann, _, _ = table = called(ann="d6", bob="d6", cat="Cat (jailed): d6")
    assert table.waiting_for == [ann]


@pytest.mark.rule("BRS-104")
def test_help_may_be_sold_for_an_oath():
    ann, bob, cat = table = called(ann="d6", bob="d6", cat="d6")
    cat.does("SellHelp", side="Ann", oath="Half the loot")
    ann.declines()
    assert (ann.weaknesses, cat.options("SellHelp", "side")) == ([], ["Bob's side"])
    assert cat.may("Join Ann")
    cat.does("SellHelp", side="Bob", oath="All the loot")
    bob.accepts()
    (oath,) = bob.sheet.main.weaknesses
    assert (oath.text, oath.kind, oath.holder) == ("All the loot", "oath", cat.seat)
    assert table.clash.side_of(cat.seat) == 1


def test_a_broken_oath_forces_a_player_onto_a_side():
    _, bob, cat = table = called(ann="d6", bob="d6", cat=Sheet("d6", sworn_to="bob"))
    cat.does("StayOut")
    assert table.waiting_for == [bob]
    bob.does("Make them join Bob")
    assert (table.clash.side_of(cat.seat), cat.weaknesses) == (1, [])


def test_a_call_keeps_a_player_off_a_side():
    _, bob, cat = called(ann="d6", bob="d6", cat=Sheet("d6", sworn_to="bob"))
    cat.does("Join Ann")
    bob.does("BarSide")
    assert [prompt["button"] for prompt in cat.prompts[:2]] == ["Join Bob", "Stay out"]
    assert cat.options("SellHelp", "side") == ["Bob's side"]


@pytest.mark.rule("BRS-105")
def test_the_chronicler_commits_then_the_other_leader_then_the_rest_as_they_joined():
    ann, bob, cat, dan = table = called(ann="d6", bob="d6", cat="d6", dan="d6")
    cat.does("Join Bob")
    dan.does("Join Ann")
    for seat in (ann, bob, cat, dan):
        assert table.waiting_for == [seat]
        seat.commits(seat.name)
    assert table.clash.stage == "fighting"


@pytest.mark.rule("BRS-105")
def test_a_player_commits_one_or_two_components():
    ann, bob = called(ann="d6 1; Dog: d8 2; Cart: d4 3", bob="d6 4; Ox: d8 5")
    with refused("choose at most 2; you chose 3"):
        ann.commits("Ann", "Dog", "Cart")
    with refused("choose at least 1; you chose 0"):
        ann.commits()
    ann.commits("Ann", "Cart")
    bob.commits("Bob")
    assert (ann.available, bob.available) == ([1, 3], [4])


@pytest.mark.rule("BRS-105")
def test_traits_may_be_held_back_but_not_all():
    ann, bob = called(ann="eye d6 1, arm d8 2", bob="d6")
    with refused("That holds back every die."):
        ann.commits("Ann", hold_back=["eye", "arm"])
    assert ann.preview("Commit", hold_back=["arm"]).button == "Commit 1 die"
    ann.commits("Ann", hold_back=["arm"])
    bob.commits("Bob")
    assert ann.available == [1]


@pytest.mark.rule("BRS-105", "BRS-X11")
def test_those_in_the_act_must_fight_and_the_guard_waits_to_reinforce():
    ann, bob = table = called(
        ann="d10; Killer: d6 3, d6 3, d8 3, d8 3",
        bob="d6 3, d6 3; Hall: d8 3, d8 3; Guard: d10",
        told=[Told("devastate", doer=1)],
    )
    with refused("Killer is in the act that started this"):
        ann.commits("Ann")
    ann.commits("Killer")
    with refused("Bob is in the act that started this"):
        bob.does("Commit", components=["Hall", "Guard"])
    bob.commits("Bob", "Hall")
    for attacker, defender in [(ann, bob), (bob, ann)]:
        attacker.attacks(3, 3)
        defender.defends(3, 3)
    bob.does("BringIn", component="Guard", rolls=[9])
    assert (bob.available, table.clash.round) == ([9], 1)


@pytest.mark.rule("BRS-X11")
def test_a_building_cannot_be_committed_to_a_fight_elsewhere():
    ann, bob = called(ann="d6", bob="d6; Hall (immobile): d8; Guard: d10")
    ann.commits("Ann")
    assert bob.options("Commit", "components") == ["Bob", "Guard"]


@pytest.mark.rule("BRS-106")
def test_all_committed_dice_are_rolled_in_the_open_and_are_available():
    ann, bob, cat = table = fight(ann="d10 7, d4 2; Dog: d8 5", bob="d6 6", cat=Sheet("d8 8", joins="bob"))
    assert (ann.available, bob.available, cat.available) == ([2, 5, 7], [6], [8])
    watched = table.match.sight(None).view.clash
    assert [[die.face for die in each.dice] for each in watched.fighters] == [[7, 2, 5], [6], [8]]


@pytest.mark.rule("BRS-106")
def test_the_owner_says_which_of_two_like_dice_is_which_trait():
    ann, _ = fight(ann="fist d6 5 force, boot d6 1 force, club d8 2 force, head d8 3 force", bob="d6")
    with refused("differ in size or Aspect"):
        ann.does("SwapTraits", dice=["fist", "club"])
    ann.does("SwapTraits", dice=["fist", "boot"])
    assert {die.trait: die.face for die in ann.dice} == {"boot": 5, "fist": 1, "club": 2, "head": 3}
