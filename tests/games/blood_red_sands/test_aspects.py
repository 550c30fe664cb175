"""The Aspects that work after the defence result."""

import pytest

from longtable.games.blood_red_sands.content import FIGURES
from tests.games.blood_red_sands.table import Sheet, fight

SPARE = "d4 1, d4 2"


def blocked(ann, ben, **more):
    """Ann has attacked with her 4 and 3, and Ben has met it with his. Neither takes a Finesse reroll."""
    table = fight(ann=ann, ben=ben, **more)
    for seat, advance in zip(table, ["AdvanceAttack", "AdvanceDefence"], strict=True):
        seat.does(advance, dice=[4, 3])
        while seat.may("FinesseReroll"):
            seat.does("FinesseReroll")
    return table


@pytest.mark.rule("BRS-126")
def test_aspects_work_in_the_order_of_the_mat_and_the_attacker_first_within_each():
    ann, ben = table = fight(
        ann="d10 9 fortitude, d10 8 force, d6 1, d6 2, d4 3",
        ben="d4 1 reaper, d4 2 fortitude, d6 3 force, d6 4 forged, d8 5 finesse, d8 6; Ox: d10 7, d10 8",
    )
    ann.attacks(9, 8)
    ben.defends(1, 2, 3, 4, 5, 6)
    ben.does("FinesseReroll", rolls=[1] * 6)
    turns = []
    for seat, choice, rolls in [
        (ben, 9, []),
        (ben, 9, []),
        (ben, 7, [1]),
        (ann, 1, [1]),
        (ben, 6, []),
        (ben, 5, []),
    ]:
        assert table.waiting_for == [seat]
        turns += seat.asked
        seat.picks(choice, rolls=rolls)
    assert turns == ["Finesse", "SoulForged", "Force", "Force", "Fortitude", "SoulReaper"]


@pytest.mark.rule("BRS-126")
@pytest.mark.parametrize(("aspect", "kind"), [("forged", "SoulForged"), ("fortitude", "Fortitude")])
def test_the_attacker_has_the_first_choice(aspect, kind):
    ann, ben = blocked(*[f"d6 4 {aspect}, d8 3, {SPARE}"] * 2)
    assert (ann.asked, ben.asked) == ([kind], [])


@pytest.mark.rule("BRS-126")
def test_only_advanced_dice_have_any_effect():
    ann, ben = blocked(*["d6 4, d8 3, d4 1 force, d4 2 forged, d10 1 fortitude, d10 2 reaper"] * 2)
    assert (ann.used, ben.used, ann.vp, ben.asked) == ([3, 4], [3, 4], 0, ["AdvanceAttack"])


@pytest.mark.rule("BRS-134")
def test_finesse_negates_the_standard_aspect_its_owner_chooses():
    ann, ben = blocked(f"d6 4 force, d8 3 fortitude, {SPARE}", f"d6 4 finesse, d8 3, {SPARE}")
    assert ben.options("Finesse") == [4, 3]
    ben.picks(4)
    assert ann.asked == ["Fortitude"]
    ann.picks(4, rolls=[6])
    assert (ben.available, ann.available) == ([1, 2], [1, 2, 6])


@pytest.mark.rule("BRS-134")
def test_each_finesse_die_negates_one_aspect():
    _, ben = blocked(f"d6 4 force, d8 3 force, {SPARE}", f"d6 4 finesse, d8 3, {SPARE}")
    ben.picks(1, rolls=[1])
    assert (ben.available, ben.lost) == ([2], ["d4"])
    _, ben = blocked(f"d6 4 force, d8 3 force, {SPARE}", f"d6 4 finesse, d8 3 finesse, {SPARE}")
    assert (ben.available, ben.asked) == ([1, 2], ["AdvanceAttack"])


@pytest.mark.rule("BRS-134")
def test_opposing_finesse_cancels_in_pairs():
    _, ben = blocked(f"d6 4 force, d8 3 finesse, {SPARE}", f"d6 4 finesse, d8 3, {SPARE}")
    assert ben.asked == ["Force"]
    _, ben = blocked(f"d6 4 force, d8 3 finesse, {SPARE}", f"d6 4 finesse, d8 3 finesse, {SPARE}")
    assert ben.asked == ["AdvanceAttack"]


@pytest.mark.rule("BRS-134")
def test_finesse_never_negates_sorcery():
    ann, _ = blocked(f"d6 4 forged, d8 3 reaper, {SPARE}", f"d6 4 finesse, d8 3 finesse, {SPARE}")
    ann.picks(3)
    assert (ann.vp, ann.horde) == (1, [8])


@pytest.mark.rule("BRS-135")
def test_soul_forged_devastates_an_advanced_die_of_its_owners_choice():
    ann, ben = blocked(f"d6 4 forged, d8 3, {SPARE}", f"arm d6 4, leg d8 3, {SPARE}")
    assert sorted(ann.options("SoulForged")) == [3, 4]
    ann.picks("arm")
    assert (ben.lost, ben.used, ann.vp) == (["arm"], [3], 1)


@pytest.mark.rule("BRS-135")
def test_when_all_those_are_devastated_it_takes_an_available_die():
    ann, ben = fight(ann="d10 9 forged, d8 6", ben=f"d10 6, d8 5, d6 4, {SPARE}")
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[1, 1, 1])
    assert ann.options("SoulForged") == [1, 2]
    ann.picks(2)
    assert (ben.available, ann.vp) == ([1], 4)


@pytest.mark.rule("BRS-135")
def test_but_a_used_die_comes_before_an_available_one():
    ann, ben = fight(ann="d10 6, d8 5, d6 4, d6 3; Dog: d4 2, d4 1", ben="d10 9 forged, d8 6, d4 2, d4 1")
    ann.attacks(2, 1)
    ben.defends(2, 1)
    ben.attacks(9, 6)
    ann.defends(6, 5, 4, rolls=[1, 1, 1])
    assert ben.options("SoulForged") == [2, 1]


@pytest.mark.rule("BRS-136")
@pytest.mark.parametrize(
    ("roll", "battered", "lost", "vp", "drawn"), [(2, [2], [], 0, [4]), (3, [], ["rib"], 1, [])]
)
def test_force_damages_an_available_die_of_the_opponents_choice(roll, battered, lost, vp, drawn):
    ann, ben = blocked(f"d6 4 force, d8 3, {SPARE}", "d6 4, d8 3, d4 1, rib d4 2")
    assert (ann.asked, ben.options("Force")) == ([], [1, 2])
    ben.picks(2, rolls=[roll])
    assert (ben.battered, ben.lost, ann.vp, ann.horde) == (battered, lost, vp, drawn)


@pytest.mark.rule("BRS-136")
def test_with_none_available_force_damages_a_die_that_is_used_or_about_to_be():
    ann, ben = fight(ann="d6 4, d8 3, d4 1, d4 2", ben="d6 4, d8 3, d4 1 force, d4 2")
    ann.attacks(4, 3)
    ben.defends(4, 3)
    ben.attacks(1, 2)
    ann.defends(1, 2)
    assert sorted(ann.options("Force")) == [1, 2, 3, 4]


@pytest.mark.rule("BRS-136")
def test_the_die_kept_from_a_reversal_is_not_about_to_be_used():
    ann, ben = fight(ann=f"d6 4 force, d8 3, {SPARE}", ben="d10 9")
    ann.attacks(4, 3)
    ben.defends(9)
    assert (ben.advanced, ann.vp, ann.horde) == ([9], 0, [])


@pytest.mark.rule("BRS-137")
@pytest.mark.parametrize(
    ("mended", "lost", "battered", "used"), [("arm", [], [4, 5, 6], []), ("leg", ["arm"], [4], [5])]
)
def test_fortitude_mends_a_damaged_die_by_one_step(mended, lost, battered, used):
    ann, ben = fight(ann=f"d10 9, d8 6, {SPARE}", ben=f"arm d10 6, leg d8 5, d6 4 fortitude, {SPARE}")
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[1, 2, 2])
    ben.picks(mended)
    assert (ben.lost, ben.battered, ben.used) == (lost, battered, used)


@pytest.mark.rule("BRS-137", "BRS-G28")
def test_fortitude_rerolls_a_used_die_into_available_even_itself():
    ann, _ = blocked(f"d6 4 fortitude, d8 3, {SPARE}", f"d6 4, d8 3, {SPARE}")
    assert ann.preview("Fortitude", choice=4).says == "“d6” (d6) goes from Used to Available, rerolled."
    ann.picks(4, rolls=[6])
    assert (ann.available, ann.used) == ([1, 2, 6], [3])


@pytest.mark.rule("BRS-137")
def test_two_fortitude_dice_mend_one_die_by_two_steps():
    ann, ben = fight(ann=f"d10 9, d8 6, {SPARE}", ben=f"d10 6, d8 5 fortitude, d6 4 fortitude, {SPARE}")
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[1, 2, 2])
    ben.picks(6)
    ben.picks(6)
    assert (ben.lost, ben.used, ben.battered) == ([], [6], [4, 5])


@pytest.mark.rule("BRS-137", "BRS-G28")
def test_fortitude_reaches_a_die_battered_earlier_but_not_one_devastated_earlier():
    ann, ben = fight(ann="d10 9, d8 6, d4 1, d4 2", ben="d10 6, d8 5, d6 4, d4 1 fortitude, d4 2")
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[1, 1, 2])
    ben.attacks(1, 2)
    ann.defends(1, 2)
    assert sorted(ben.options("Fortitude")) == [1, 2, 4]
    ben.picks(4)
    assert (ben.used, ben.battered) == ([1, 2, 4], [])


@pytest.mark.rule("BRS-138", "BRS-120")
def test_a_reaper_takes_a_devastated_die_which_its_owner_still_tallies():
    ann, ben = table = fight(
        ann=f"d10 9 reaper, d8 6, {SPARE}", ben=f"d10 6, d8 5, d6 4, {SPARE}", bone_yard=[]
    )
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[1, 1, 2])
    assert ann.options("SoulReaper") == [6, 5]
    ann.picks(6)
    assert (ann.horde, table.state.bone_yard, ann.vp) == ([10], [8], 2)
    assert (ben.lost, ben.sheet.discarded) == (["d10", "d8"], 2)


@pytest.mark.rule("BRS-138")
def test_reapers_may_take_their_own_sides_dice_but_not_the_same_one_twice():
    ann, ben = fight(ann=f"d10 9, d8 6, {SPARE}", ben=f"d10 6, d8 5 reaper, d6 4 reaper, {SPARE}")
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=[1, 1, 1])
    ben.picks(6)
    assert ben.options("SoulReaper") == [5, 4]
    ben.picks(4)
    assert (ben.horde, ben.sheet.discarded) == ([6, 10], 3)


@pytest.mark.rule("BRS-138", "BRS-G28")
def test_a_reaper_may_refresh_a_die_that_was_already_used():
    ann, ben = blocked(f"d6 4, d8 3, {SPARE}", "d6 4, d8 3, d4 1 reaper, d4 2")
    ben.attacks(1, 2)
    ann.defends(1, 2)
    assert ben.options("SoulReaper") == [3, 4]
    ben.picks(3, rolls=[8])
    assert (ben.available, ben.used) == ([8], [1, 2, 4])


@pytest.mark.rule("BRS-G28")
@pytest.mark.parametrize("exhaustion", [False, True])
def test_by_a_house_rule_aspects_stop_making_dice_available_in_round_20(exhaustion):
    dice = "d6 4 fortitude, d8 3 fortitude"
    ann, ben = table = fight(ann=dice, ben=dice, rules={"exhaustion": exhaustion})
    while table.clash.round < 20:
        for attacker, defender in [(ann, ben), (ben, ann)]:
            attacker.attacks(4, 3)
            defender.defends(4, 3)
            for seat in (attacker, defender):
                seat.picks(4, rolls=[4, 3])
    ann.attacks(4, 3)
    ben.defends(4, 3)
    assert (ann.asked, ann.used) == (([], [3, 4]) if exhaustion else (["Fortitude"], []))


@pytest.mark.rule("BRS-G28")
def test_exhaustion_stops_a_reaper_refreshing_too(monkeypatch):
    monkeypatch.setattr(FIGURES, "exhaustion_round", 1)
    ann, ben = blocked(f"d6 4, d8 3, {SPARE}", "d6 4, d8 3, d4 1 reaper, d4 2", rules={"exhaustion": True})
    ben.attacks(1, 2)
    ann.defends(1, 2)
    assert (ben.asked, ben.used) == ([], [1, 2, 3, 4])


def test_a_legendary_die_shows_its_top_face_and_is_never_rolled():
    hero, ben = fight(hero=Sheet("d4 legend, d6 3, d8 1, d8 2", edge=1), ben=f"d6 4, d8 3, {SPARE}")
    assert (hero.available, hero.options("SpendEdge", "die")) == ([1, 2, 3, 4], [3, 1, 2])
    hero.attacks(4, 3)
    ben.defends(4, 3)
    ben.attacks(1, 2)
    hero.does("Refresh", rolls=[6])
    assert hero.available == [1, 2, 4, 6]


@pytest.mark.rule("BRS-G08")
@pytest.mark.parametrize(
    ("bleeds", "rolls", "lost"), [(False, [1, 1], ["d8", "d6"]), (True, [1, 1, 1], ["d8", "d6", "d4"])]
)
def test_a_damage_roll_only_batters_a_legend_unless_a_house_rule_says_otherwise(bleeds, rolls, lost):
    ann, hero = fight(ann="d10 9, d8 6", hero="d8 6, d6 5, d4 legend, d10 1", rules={"legends_bleed": bleeds})
    ann.attacks(9, 6)
    hero.defends(6, 5, 4, rolls=rolls)
    assert (hero.lost, hero.battered) == (lost, [] if bleeds else [4])


@pytest.mark.rule("BRS-G08")
def test_soul_forged_and_pain_devastate_a_legend():
    ann, hero = fight(ann="d6 3 forged, d4 1", hero="fame d4 legend, d10 1")
    ann.attacks(3, 1)
    hero.defends(4)
    assert hero.lost == ["fame"]
    ann, hero = fight(ann="d6", hero="fame d4 legend, d10 1")
    hero.bargains_away("fame", to=ann)
    assert hero.lost == ["fame"]
