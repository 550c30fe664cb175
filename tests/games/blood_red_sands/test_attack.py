"""Who attacks whom, and with what."""

import pytest

from tests.games.blood_red_sands.table import Sheet, bidding, fight, refused

FOUR = "d10 7, d8 5, d6 3, d4 1"


def two_a_side(**sheets):
    allies = {"cat": Sheet(FOUR, joins="ann"), "dan": Sheet(FOUR, joins="ben")}
    return fight(**{"ann": FOUR, "ben": FOUR} | allies | sheets)


@pytest.mark.rule("BRS-109")
def test_the_leader_names_the_attacker_who_picks_a_target_on_the_other_side():
    ann, ben, cat, dan = table = two_a_side()
    assert (table.waiting_for, ann.options("NameAttacker")) == ([ann], ["Ann", "Cat"])
    ann.picks(cat)
    assert (table.waiting_for, cat.options("AdvanceAttack", "target")) == ([cat], ["Ben", "Dan"])
    cat.attacks(7, 5, target=dan)
    dan.defends(7, 5)
    assert (table.waiting_for, ben.options("NameAttacker")) == ([ben], ["Ben", "Dan"])


@pytest.mark.rule("BRS-110", "BRS-107")
def test_two_available_dice_are_advanced_and_their_sum_is_the_score():
    ann, ben = fight(ann=FOUR, ben=FOUR)
    with refused("Dice: choose 2; you chose 1."):
        ann.attacks(7)
    with refused("choose 2; you chose 3"):
        ann.attacks(7, 5, 3)
    ann.attacks(7, 3)
    assert (ann.advanced, ann.available) == ([3, 7], [1, 5])
    assert ben.prompt("AdvanceDefence")["label"] == "Your defence: reach 10"


@pytest.mark.rule("BRS-110", "BRS-107")
def test_used_dice_cannot_be_advanced():
    ann, ben = fight(ann=FOUR, ben=FOUR)
    ann.attacks(7, 3)
    ben.defends(7, 3)
    assert ben.options("AdvanceAttack", "dice") == [5, 1]
    ben.attacks(5, 1)
    assert ann.options("AdvanceDefence", "dice") == [5, 1]


@pytest.mark.rule("BRS-111")
def test_each_advance_may_be_narrated_and_the_words_change_nothing():
    ann, ben = table = fight(ann=FOUR, ben=FOUR)
    assert "cannot inflict Pain" in ann.fields("AdvanceAttack")["words"]["help"]
    ann.attacks(7, 3, words="I take his head off.")
    ben.defends(7, 3, words="I duck.")
    words = [(entry.by, entry.text) for entry in table.log if entry.kind == "words"]
    assert words == [(ann.seat, "I take his head off."), (ben.seat, "I duck.")]
    assert (ben.lost, ben.weaknesses, table.result) == ([], [], None)


@pytest.mark.rule("BRS-113")
def test_a_call_forces_a_die_into_an_attack_that_has_been_shown():
    ann, ben = fight(ann=Sheet("d10 7, d8 5, d6 3, d4 1 finesse", weaknesses=["Blind"], edge=1), ben=FOUR)
    ann.attacks(7, 5)
    assert ben.options("ForceDie", "die") == [1, 3]
    ben.does("ForceDie", die=1)
    assert ann.options("SpendEdge", "die") == [7, 5, 3]
    with refused("“d4” (d4) must be one of your dice."):
        ann.attacks(7, 5)
    ann.attacks(7, 1)
    assert ann.options("FinesseReroll", "die") == [7, 5, 3]
    assert (ann.advanced, ann.available, ann.weaknesses) == ([1, 7], [3, 5], [])


@pytest.mark.rule("BRS-113")
def test_each_call_forces_one_die_and_an_attack_has_room_for_two():
    ann, ben = fight(ann=Sheet(FOUR, weaknesses=["Blind", "Lame", "Old"]), ben=FOUR)
    ann.attacks(7, 5)
    ben.does("ForceDie", die=1)
    ann.attacks(7, 1)
    ben.does("ForceDie", die=3)
    ann.attacks(3, 1)
    assert (ben.asked, ann.weaknesses) == (["AdvanceDefence"], ["Old"])


@pytest.mark.rule("BRS-109", "BRS-113")
def test_a_forced_die_does_not_let_the_attacker_change_target():
    ann, ben, _, dan = two_a_side(ann=Sheet(FOUR, weaknesses=["Blind", "Lame"]))
    ann.picks(ann)
    ann.attacks(7, 5, target=dan)
    dan.does("ForceDie", die=1)
    assert ann.options("AdvanceAttack", "target") == ["Dan"]
    ann.attacks(7, 1)
    assert ben.may("ForceTarget")


def test_a_call_chooses_the_target_once_and_for_all():
    ann, ben, _, dan = table = two_a_side(ann=Sheet(FOUR, weaknesses=["Cowed", "Lame"]))
    ann.picks(ann)
    ann.attacks(7, 5, target=ben)
    ben.does("ForceTarget", target=dan)
    assert not dan.may("ForceTarget")
    table.let_it_pass()
    assert table.waiting_for == [dan]


@pytest.mark.rule("BRS-115")
def test_whoever_reversed_must_strike_back_at_the_same_player_with_the_same_die():
    ann, ben, cat, dan = table = two_a_side()
    ann.picks(cat)
    cat.attacks(3, 1, target=dan)
    dan.defends(5)
    assert (table.waiting_for, dan.options("AdvanceAttack", "target")) == ([dan], ["Cat"])
    with refused("“d8” (d8) must be one of your dice."):
        dan.attacks(7, 3)
    dan.attacks(5, 7)
    cat.defends(7, 5)
    assert (table.scores, dan.used, ben.used) == ((12, 12), [5, 7], [])


@pytest.mark.rule("BRS-115")
def test_the_kept_dies_aspect_works_again():
    ann, ben = fight(ann="d10 7, d8 6, d6 3, d6 2, d4 1, d4 1", ben="d8 5 force, d6 4, d4 1")
    ann.attacks(3, 2)
    ben.defends(5)
    ann.picks(1, rolls=[1])
    ben.attacks(5, 4)
    ann.defends(7, 6, rolls=[3])
    assert ben.vp == 2


@pytest.mark.rule("BRS-115")
def test_a_reversal_is_carried_over_the_end_of_the_round():
    ann, ben = table = fight(ann=FOUR, ben=FOUR)
    ann.attacks(5, 3)
    ben.defends(7, 5)
    ben.attacks(3, 1)
    ann.defends(7)
    assert (table.clash.round, ann.advanced) == (2, [7])
    assert ann.prompt("AdvanceAttack")["label"].startswith("Strike back")


@pytest.mark.rule("BRS-G27")
def test_the_duty_lapses_if_the_kept_die_is_damaged():
    ann, ben, _ = fight(ann="d6 3 forged, d4 1, d8 8, d8 7", ben=FOUR, cat=Sheet(FOUR, joins="ben"))
    ann.attacks(3, 1, target=ben)
    ben.defends(5)
    assert (ben.lost, ben.asked) == (["d8"], ["NameAttacker"])


@pytest.mark.rule("BRS-G27")
def test_the_duty_lapses_if_the_reverser_leaves():
    ann, ben, cat = fight(ann=FOUR, ben=FOUR, cat=Sheet(FOUR, joins="ben"), orders={"yielding": "always"})
    ann.attacks(3, 1, target=cat)
    cat.defends(5)
    cat.does("Yield")
    assert ben.prompt("AdvanceAttack")["label"] == "Your attack: pick 2 dice"


@pytest.mark.rule("BRS-G21")
def test_the_leader_must_name_someone_with_two_dice():
    ann, _, _, _ = fight(ann="d6", ben=FOUR, cat=Sheet(FOUR, joins="ann"), dan=Sheet(FOUR, joins="ann"))
    assert ann.options("NameAttacker") == ["Cat", "Dan"]


@pytest.mark.rule("BRS-G21")
def test_an_attacker_short_of_dice_must_refresh_if_they_can():
    ann, ben = fight(ann=FOUR, ben="d10 7, d8 5, d4 1")
    ann.attacks(7, 5)
    ben.defends(7, 5)
    assert ben.asked == ["Refresh"]
    ben.does("Refresh", rolls=[2, 3])
    assert ben.options("AdvanceAttack", "dice") == [2, 3, 1]


@pytest.mark.rule("BRS-G21")
def test_one_die_attacks_alone_and_with_none_the_exchange_is_skipped():
    ann, ben = table = bidding(ann="d6 4", ben="d10 7, d8 5, d6 3, d4 1")
    ben.does("Stipulate", limit="No Refreshing")
    ann.accepts()
    table.to_arms()
    ann.attacks(4)
    ben.defends(3, 1)
    assert table.scores == (4, 4)

    ann, ben = table = bidding(ann=FOUR, ben="d10 7, d8 5")
    ben.does("Flinch")
    table.to_arms()
    ann.attacks(7, 5)
    ben.defends(7, 5)
    assert (table.clash.round, ann.asked) == (2, ["AdvanceAttack"])


@pytest.mark.rule("BRS-G21")
def test_a_hero_with_no_dice_may_vow_or_let_the_attack_go():
    ann, hero = table = bidding(ann=FOUR, hero="d10 7, d8 5")
    hero.does("Flinch")
    table.to_arms()
    ann.attacks(7, 5)
    hero.defends(7, 5)
    assert hero.asked == ["MakeVow", "LetTheAttackGo"]
    hero.does("LetTheAttackGo")
    assert (table.clash.round, ann.asked) == (2, ["AdvanceAttack"])


@pytest.mark.rule("BRS-G21", "BRS-109")
def test_the_leader_may_name_a_hero_who_would_need_a_vow():
    ann, ben, hero = table = bidding(ann=FOUR, ben=FOUR, hero=Sheet("d10 7, d8 5", joins="ben"))
    ben.does("Flinch")
    table.to_arms()
    ann.attacks(7, 5, target=hero)
    hero.defends(7, 5)
    ben.picks(hero)
    assert hero.asked == ["MakeVow", "LetTheAttackGo"]
