"""Taking sides, committing Components, and the opening roll."""

import pytest

from tests.games.blood_red_sands.table import Sheet, Told, bidding, fight, refused


def called(**sheets):
    table = bidding(**sheets)
    table.seats[1].does("CallSpoils")
    return table


@pytest.mark.rule("BRS-104")
def test_those_present_choose_in_turn_and_no_leader_is_asked():
    ann, _, cat, dan, eve, hero = table = called(
        ann="d6", ben="d6", cat="d6", dan="Dan (absent): d6", eve="d6", hero="d6"
    )
    assert table.waiting_for == [cat]
    cat.does("Join Ben")
    assert table.waiting_for == [eve]
    eve.does("StayOut")
    assert table.waiting_for == [hero]
    hero.does("Join Ann")
    assert [table.clash.side_of(each.seat) for each in (cat, dan, eve, hero)] == [1, None, None, 0]
    assert ann.asked == ["Commit"]


@pytest.mark.rule("BRS-104")
def test_the_choice_starts_at_the_chroniclers_left():
    ann, ben, cat, dan = table = bidding(ann="d6", ben="d6", cat="d6", dan="d6", chronicler=2)
    ben.does("CallSpoils")
    assert table.waiting_for == [dan]
    dan.does("Join Ben")
    ann.does("Join Ben")
    assert table.waiting_for == [cat]


@pytest.mark.rule("BRS-104")
def test_a_component_constrained_elsewhere_is_not_present():
    ann, _, _ = table = called(ann="d6", ben="d6", cat="Cat (jailed): d6")
    assert table.waiting_for == [ann]


@pytest.mark.rule("BRS-104")
def test_help_may_be_sold_for_an_oath():
    ann, ben, cat = table = called(ann="d6", ben="d6", cat="d6")
    cat.does("SellHelp", side="Ann", oath="Half the loot")
    ann.declines()
    assert (ann.weaknesses, cat.options("SellHelp", "side")) == ([], ["Ben's side"])
    assert cat.may("Join Ann")
    cat.does("SellHelp", side="Ben", oath="All the loot")
    ben.accepts()
    (oath,) = ben.sheet.main.weaknesses
    assert (oath.text, oath.kind, oath.holder) == ("All the loot", "oath", cat.seat)
    assert table.clash.side_of(cat.seat) == 1


def test_a_broken_oath_forces_a_player_onto_a_side():
    _, ben, cat = table = called(ann="d6", ben="d6", cat=Sheet("d6", sworn_to="ben"))
    cat.does("StayOut")
    assert table.waiting_for == [ben]
    ben.does("Make them join Ben")
    assert (table.clash.side_of(cat.seat), cat.weaknesses) == (1, [])


def test_a_call_keeps_a_player_off_a_side():
    _, ben, cat = called(ann="d6", ben="d6", cat=Sheet("d6", sworn_to="ben"))
    cat.does("Join Ann")
    ben.does("BarSide")
    assert [prompt["button"] for prompt in cat.prompts[:2]] == ["Join Ben", "Stay out"]
    assert cat.options("SellHelp", "side") == ["Ben's side"]


@pytest.mark.rule("BRS-105")
def test_the_chronicler_commits_then_the_other_leader_then_the_rest_as_they_joined():
    ann, ben, cat, dan = table = called(ann="d6", ben="d6", cat="d6", dan="d6")
    cat.does("Join Ben")
    dan.does("Join Ann")
    for seat in (ann, ben, cat, dan):
        assert table.waiting_for == [seat]
        seat.commits(seat.name)
    assert table.clash.stage == "fighting"


@pytest.mark.rule("BRS-105")
def test_a_player_commits_one_or_two_components():
    ann, ben = called(ann="d6 1; Dog: d8 2; Cart: d4 3", ben="d6 4; Ox: d8 5")
    with refused("choose at most 2; you chose 3"):
        ann.commits("Ann", "Dog", "Cart")
    with refused("choose at least 1; you chose 0"):
        ann.commits()
    ann.commits("Ann", "Cart")
    ben.commits("Ben")
    assert (ann.available, ben.available) == ([1, 3], [4])


@pytest.mark.rule("BRS-105")
def test_traits_may_be_held_back_but_not_all():
    ann, ben = called(ann="eye d6 1, arm d8 2", ben="d6")
    with refused("That holds back every die."):
        ann.commits("Ann", hold_back=["eye", "arm"])
    assert ann.preview("Commit", hold_back=["arm"]).button == "Commit 1 die"
    ann.commits("Ann", hold_back=["arm"])
    ben.commits("Ben")
    assert ann.available == [1]


@pytest.mark.rule("BRS-105", "BRS-X11")
def test_those_in_the_act_must_fight_and_the_guard_waits_to_reinforce():
    ann, ben = table = called(
        ann="d10; Killer: d6 3, d6 3, d8 3, d8 3",
        ben="d6 3, d6 3; Hall: d8 3, d8 3; Guard: d10",
        told=[Told("devastate", doer=1)],
    )
    with refused("Killer is in the act that started this"):
        ann.commits("Ann")
    ann.commits("Killer")
    with refused("Ben is in the act that started this"):
        ben.does("Commit", components=["Hall", "Guard"])
    ben.commits("Ben", "Hall")
    for attacker, defender in [(ann, ben), (ben, ann)]:
        attacker.attacks(3, 3)
        defender.defends(3, 3)
    ben.does("BringIn", component="Guard", rolls=[9])
    assert (ben.available, table.clash.round) == ([9], 1)


@pytest.mark.rule("BRS-X11")
def test_a_building_cannot_be_committed_to_a_fight_elsewhere():
    ann, ben = called(ann="d6", ben="d6; Hall (immobile): d8; Guard: d10")
    ann.commits("Ann")
    assert ben.options("Commit", "components") == ["Ben", "Guard"]


@pytest.mark.rule("BRS-106")
def test_all_committed_dice_are_rolled_in_the_open_and_are_available():
    ann, ben, cat = table = fight(ann="d10 7, d4 2; Dog: d8 5", ben="d6 6", cat=Sheet("d8 8", joins="ben"))
    assert (ann.available, ben.available, cat.available) == ([2, 5, 7], [6], [8])
    watched = table.match.sight(None).view.clash
    assert [[die.face for die in each.dice] for each in watched.fighters] == [[7, 2, 5], [6], [8]]


@pytest.mark.rule("BRS-106")
def test_the_owner_says_which_of_two_like_dice_is_which_trait():
    ann, _ = fight(ann="fist d6 5 force, boot d6 1 force, club d8 2 force, head d8 3 force", ben="d6")
    with refused("differ in size or Aspect"):
        ann.does("SwapTraits", dice=["fist", "club"])
    ann.does("SwapTraits", dice=["fist", "boot"])
    assert {die.trait: die.face for die in ann.dice} == {"boot": 5, "fist": 1, "club": 2, "head": 3}


@pytest.mark.rule("BRS-106")
def test_a_legend_is_like_no_other_die():
    hero, _ = fight(hero="d4 legend force, d4 1 force", ben="d6")
    assert not hero.may("SwapTraits")
