"""Doom: the Witch King's against the hero, and that of Despair Stones against anyone."""

import pytest

from longtable.games.blood_red_sands.state import Outcome
from tests.games.blood_red_sands.powered import EXTRAS, Dealt, King, armed, die_of
from tests.games.blood_red_sands.table import Sheet
from tests.games.blood_red_sands.test_habits import types

PLAIN = "d10 6, d8 5, d6 4, d4 3"
HERO = "d10 legend fame, d8 7, d6 2, d4 1"
ANYTIME, WINDOW = "Doom an Available die", "Spend Doom"


def doomed(doom=1, *, vowed=True, **sheets):
    """The hero is to attack. The Vow brings one more Doom."""

    def arrange(state):
        state.hero.doom = doom

    table = armed(arrange=arrange, **{"hero": HERO, "ann": King("host", PLAIN)} | sheets)
    if vowed:
        table["hero"].does("MakeVow")
    return table


def despairing(extra="Despair Stones", ann=PLAIN, **more):
    return armed({"arm": 6, "leg": 5, "rib": 4, "eye": 3}, ann=ann, ben=Dealt(extra), **more)


@pytest.mark.rule("BRS-183")
def test_the_king_has_no_doom_to_spend_before_the_first_vow():
    hero, king = doomed(3, vowed=False)
    assert not king.may(ANYTIME)
    hero.attacks(10, 7)
    assert not king.may(WINDOW)


@pytest.mark.rule("BRS-183")
def test_each_point_rerolls_one_die_of_the_kings_choice_even_a_legend():
    hero, king = doomed(1)
    assert king.options(ANYTIME, "die") == [10, 7, 2, 1]
    king.does(ANYTIME, die="fame", rolls=[3])
    king.does(ANYTIME, die=7, rolls=[8])
    assert (hero.available, hero.sheet.doom, king.may(ANYTIME)) == ([1, 2, 3, 8], 2, False)


@pytest.mark.rule("BRS-183")
def test_doom_strikes_an_attack_as_it_is_advanced_and_the_hero_chooses_again():
    hero, king = doomed(1)
    hero.attacks(10, 7)
    king.does(WINDOW, die=10, rolls=[3])
    assert (hero.asked, hero.available) == (["AdvanceAttack"], [1, 2, 3, 7])
    hero.attacks(7, 2)
    king.passes()
    assert king.prompt("AdvanceDefence")["label"] == "Your defence: reach 9"


@pytest.mark.rule("BRS-183")
def test_a_doomed_legend_is_whole_again_when_it_is_refreshed():
    hero, king = doomed(0)
    king.does(ANYTIME, die="fame", rolls=[3])
    hero.attacks(3, 2)
    king.defends(4, 3)
    king.attacks(6, 5)
    hero.does("Refresh", rolls=[4])
    assert hero.available == [1, 4, 7, 10]


@pytest.mark.rule("BRS-183", "BRS-118")
def test_doom_on_a_defence_can_end_in_a_rout():
    hero, king = table = doomed(0)
    hero.attacks(2, 1)
    king.passes()
    king.defends(4, 3)
    king.attacks(6, 5)
    hero.defends(10, 7)
    king.does(WINDOW, die=10, rolls=[3])
    assert not hero.may("AdvanceDefence")
    hero.does("BeRouted", rolls=[2])
    assert table.said("Hero cannot reach 11, and is Routed")


@pytest.mark.rule("BRS-183")
def test_the_king_spends_doom_from_outside_the_clash_and_only_on_the_hero():
    hero, ann, king = doomed(1, ann=PLAIN, ben=King("host", "Throne (absent): d10"))
    assert king.options(ANYTIME, "die") == [10, 7, 2, 1]
    hero.attacks(7, 2)
    king.does(WINDOW, die=7, rolls=[6])
    hero.attacks(6, 2)
    king.passes()
    ann.defends(5, 3)
    assert ann.asked == ["AdvanceAttack"]


@pytest.mark.rule("BRS-183")
@pytest.mark.parametrize(("attack", "is_stopped"), [((10, 1), True), ((2, 1), False)])
def test_by_default_the_king_is_stopped_only_for_a_die_with_far_to_fall(attack, is_stopped):
    hero, king = doomed(orders={"doom": "usual"})
    hero.attacks(*attack)
    assert king.may(WINDOW) == is_stopped


@pytest.mark.rule("BRS-183")
@pytest.mark.parametrize("in_window", [False, True])
def test_a_hero_with_real_dice_rolls_their_own_doom_which_is_spent_once(in_window):
    hero, king = doomed(1)
    hero.does("SetHabits", own_dice=True)
    if in_window:
        hero.attacks(10, 7)
    king.does(WINDOW if in_window else ANYTIME, die=10)
    types(hero, 4)
    assert (hero.asked, hero.available, hero.sheet.doom_spent) == (["AdvanceAttack"], [1, 2, 4, 7], 1)


@pytest.mark.rule("BRS-197")
@pytest.mark.parametrize(("extra", "tokens"), [("Despair Stones", 4), ("Passing Bell", 2)])
def test_despair_is_so_many_tokens_each_good_once_against_any_other_player(extra, tokens):
    ann, ben, _ = despairing(extra, cat=Sheet("d10 10 ally, d4 1", joins="ben"))
    assert ben.options(ANYTIME, "die") == [6, 5, 4, 3, 10, 1]
    for face in range(1, tokens + 1):
        ben.does(ANYTIME, die="d10", rolls=[face])
    assert (die_of(ann, "d10").face, ben.may(ANYTIME)) == (tokens, False)


@pytest.mark.rule("BRS-046", "BRS-197")
def test_the_tokens_are_lost_with_the_stones():
    ann, ben = despairing()
    ben.bargains_away(*EXTRAS["Despair Stones"].sketch.traits, to=ann)
    assert not ben.may(ANYTIME)


@pytest.mark.rule("BRS-197", "BRS-115")
def test_a_die_kept_from_a_reversal_is_already_advanced_and_out_of_dooms_reach():
    ann, ben = table = despairing(ann="d10 9, d8 5, d6 4, d4 3")
    ann.attacks(4, 3)
    ben.passes()
    ben.defends(6, 5)
    ben.attacks(4, 3)
    ann.defends(9)
    ben.passes()
    assert table.outcome is Outcome.REVERSAL
    ben.does("StandPat")
    ann.attacks(9, 5)
    assert ben.options(WINDOW, "die") == [5]
    ben.does(WINDOW, rolls=[2])
    assert (ann.advanced, ann.available) == ([9], [2])


@pytest.mark.rule("BRS-197", "BRS-113")
def test_doom_leaves_alone_a_die_that_a_call_has_forced():
    ann, ben = despairing(ann=Sheet(PLAIN, weaknesses=["Lame"]))
    ann.attacks(6, 5)
    ben.passes()
    ben.does("ForceDie", die=3)
    ann.attacks(3, 6)
    assert ben.options(WINDOW, "die") == [6]


@pytest.mark.rule("BRS-197", "BRS-125")
def test_doom_leaves_alone_a_die_that_a_call_has_locked():
    ann, ben = despairing(ann=Sheet(PLAIN, weaknesses=["Lame"], edge=1))
    ann.does("SpendEdge", die=6)
    ben.does("BlockReroll")
    assert sorted(ben.options(ANYTIME, "die")) == [3, 4, 5]


@pytest.mark.rule("BRS-197", "BRS-133")
def test_doom_comes_before_a_finesse_reroll_which_is_then_still_to_be_had():
    ann, ben = despairing(ann="d10 6 finesse, d8 5, d6 4")
    ann.attacks(6, 5)
    ben.does(WINDOW, die=6, rolls=[1])
    ann.attacks(1, 5)
    ben.passes()
    ann.does("FinesseReroll", die=1, rolls=[9])
    assert ben.prompt("AdvanceDefence")["label"] == "Your defence: reach 14"


@pytest.mark.rule("BRS-197", "BRS-198")
def test_doom_is_not_wasted_on_a_die_that_advances_at_its_top_face():
    folk, bell = Dealt("Fair Folk"), Dealt("Passing Bell", faction="Guild")
    ann, ben = armed({"arm": 6, "leg": 5, "light": 9}, ann=folk, ben=bell)
    assert (ann.available, sorted(ben.options(ANYTIME, "die"))) == ([5, 6, 9], [5, 6])


@pytest.mark.rule("BRS-197")
def test_doom_cannot_strike_real_dice_that_have_yet_to_be_rolled():
    ann, ben, cat = despairing(ann=f"{PLAIN}, d4 2", cat=PLAIN, orders={"doom": "never"})
    cat.does("SetHabits", own_dice=True)
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.attacks(4, 3)
    ann.defends(4, 3)
    ann.does("Invite")
    cat.accepts()
    cat.does("Commit")
    assert (cat.may("EnterFaces"), ben.options(ANYTIME, "die")) == (True, [2])
