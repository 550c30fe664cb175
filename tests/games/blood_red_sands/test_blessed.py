"""Blessed dice: lifted by Sorcery, kept apart from it, and sacrificed against it."""

import pytest

from tests.games.blood_red_sands.table import Sheet, fight, refused

SPARE = "d4 1, d4 2"


@pytest.mark.rule("BRS-130")
@pytest.mark.parametrize("sorcery", ["fused", "reaper"])
def test_sorcery_in_the_attack_sets_a_defending_blessed_die_to_its_top_face(sorcery):
    ann, ben = table = fight(
        ann=f"d6 6 {sorcery}, d8 4", ben="d10 1 blessed, d4 2", orders={"sacrifice": "never"}
    )
    ann.attacks(6, 4)
    assert ben.preview("AdvanceDefence", dice=[1]).button == "Reverse with 10"
    ben.defends(1)
    assert (table.outcome, ben.advanced) == ("Reversal", [10])


@pytest.mark.rule("BRS-130")
def test_standard_dice_lift_nothing():
    ann, ben = fight(ann="d6 6 force, d8 4, d4 1 forged", ben="d10 1 blessed, d10 9")
    ann.attacks(6, 4)
    with refused("Those dice total 1; you need 10."):
        ben.defends(1)


@pytest.mark.rule("BRS-130")
def test_each_sorcery_die_lifts_one_blessed_die():
    blessed = "d10 1 blessed, d8 2 blessed, d6 6"
    ann, ben = fight(ann="d10 9 reaper, d8 8, d10 7 reaper", ben=blessed)
    ann.attacks(9, 8)
    with refused("Those dice total 12; you need 17."):
        ben.defends(1, 2)
    ann, ben = fight(ann="d10 9 reaper, d8 8, d10 7 reaper", ben=blessed)
    ann.attacks(9, 7)
    assert ben.preview("AdvanceDefence", dice=[1, 2]).button == "Block with 18"


@pytest.mark.rule("BRS-130")
def test_sorcery_in_the_defence_lifts_the_attack():
    ann, ben = fight(ann="d10 1 blessed, d8 4", ben="d8 6 reaper, d6 5")
    ann.attacks(1, 4)
    with refused("Those dice total 6; you need 14, as your Sorcery lifts their Blessed die."):
        ben.defends(6)
    assert ben.preview("AdvanceDefence", dice=[5]).button == "Reverse with 5"


@pytest.mark.rule("BRS-130", "BRS-G25")
def test_blessed_dice_lift_each_other():
    ann, ben = table = fight(ann="d6 1 blessed, d8 4", ben="d10 1 blessed, d6 5")
    ann.attacks(1, 4)
    ben.defends(1)
    assert (table.scores, ann.used, ben.advanced) == ((10, 10), [4, 6], [10])


@pytest.mark.rule("BRS-131")
def test_blessed_is_never_advanced_beside_other_sorcery():
    dice = "d10 7 blessed, d10 6 fused, d8 5 blessed, d6 4 reaper, d4 3"
    ann, ben = fight(ann=dice, ben=dice)
    for mixed in [(7, 4), (7, 3, 6)]:
        with refused("A Blessed die cannot be Advanced beside other Sorcery."):
            ann.attacks(*mixed)
    ann.attacks(7, 5)
    with refused("A Blessed die cannot be Advanced beside other Sorcery."):
        ben.defends(7, 5, 6)
    ben.defends(7, 5)
    assert ben.used == [8, 10]


@pytest.mark.rule("BRS-131")
def test_that_can_cause_a_rout():
    ann, ben = fight(ann="d10 9, d8 6", ben="d10 9 blessed, d10 8 reaper")
    ann.attacks(9, 6)
    assert ben.asked == ["BeRouted"]


@pytest.mark.rule("BRS-132", "BRS-G24")
@pytest.mark.parametrize("aspects", ["force forged", "fortitude reaper"])
def test_an_available_blessed_die_is_battered_to_negate_every_opposing_aspect(aspects):
    ann, ben = fight(
        ann="d6 4 {}, d8 3 {}, d4 1".format(*aspects.split()), ben=f"d6 4, d8 3, d10 5 blessed, {SPARE}"
    )
    ann.attacks(4, 3)
    ben.defends(4, 3)
    ben.does("Sacrifice")
    assert (ben.battered, ben.used, ben.available, ben.lost) == ([5], [3, 4], [1, 2], [])
    assert (ann.used, ann.vp, ann.horde) == ([3, 4], 0, [])


@pytest.mark.rule("BRS-132")
def test_an_advanced_one_keeps_its_number_and_its_owners_other_aspects_work():
    ann, ben = table = fight(ann=f"d6 4 blessed, d8 3 force, {SPARE}", ben=f"d6 4 finesse, d8 3, {SPARE}")
    ann.attacks(4, 3)
    ann.does("Sacrifice")
    ben.defends(4, 3)
    assert ben.asked == ["FinesseReroll"]
    ben.does("FinesseReroll")
    assert (table.scores, ben.asked) == ((7, 7), ["Force"])


@pytest.mark.rule("BRS-132", "BRS-G24")
def test_one_already_battered_is_devastated_and_one_devastated_cannot_be_given():
    def damaged(roll):
        ann, ben = table = fight(ann="d10 9 force, d8 6", ben=f"halo d10 6 blessed, d8 5, d6 4, {SPARE}")
        ann.attacks(9, 6)
        ben.defends(6, 5, 4, rolls=[roll, 2, 2])
        return table

    ann, ben = damaged(2)
    ben.does("Sacrifice")
    assert (ben.lost, ben.available, ann.vp, ann.horde) == (["halo"], [1, 2], 0, [4, 4, 4])
    ann, ben = damaged(1)
    assert not ben.may("Sacrifice")


@pytest.mark.rule("BRS-132")
def test_a_used_blessed_die_cannot_be_sacrificed():
    ann, ben = fight(ann="d6 4 blessed, d8 3, d4 1, d4 2", ben="d6 4, d8 3, d4 1 force, d4 2")
    ann.attacks(4, 3)
    ben.defends(4, 3)
    ben.attacks(1, 2)
    assert not ann.may("Sacrifice")


@pytest.mark.rule("BRS-132")
def test_it_negates_neither_blessed_nor_a_legends_top_face():
    hero, ben = table = fight(
        hero="d4 legend force, d10 1 blessed", ben="d10 9 reaper, d8 5, d6 1 blessed, d4 2"
    )
    hero.attacks(4, 1)
    ben.does("Sacrifice")
    ben.defends(9, 5)
    hero.passes()
    assert (table.scores, ben.available) == ((14, 14), [2])


@pytest.mark.rule("BRS-132")
def test_it_may_come_in_the_middle_of_the_aspects_and_stops_those_still_to_work():
    ann, ben = fight(
        ann=f"d6 4 force, d8 3 force, {SPARE}",
        ben=f"d6 4, d8 3, d10 5 blessed, {SPARE}",
        orders={"sacrifice": "never"},
    )
    ann.attacks(4, 3)
    ben.defends(4, 3)
    ben.picks(1, rolls=[1])
    assert ben.asked == ["Force"]
    ben.does("Sacrifice")
    assert (ben.available, ben.battered, ann.vp) == ([2], [5], 1)


@pytest.mark.rule("BRS-132")
def test_it_is_not_offered_once_nothing_is_left_to_negate():
    ann, ben = fight(
        ann=f"d6 4 force, d8 3 finesse, {SPARE}",
        ben=f"d6 4 finesse, d8 3 fortitude, d10 5 blessed, {SPARE}",
        orders={"sacrifice": "never"},
    )
    for seat, advance in [(ann, "AdvanceAttack"), (ben, "AdvanceDefence")]:
        seat.does(advance, dice=[4, 3])
        seat.does("FinesseReroll")
    ben.picks(1, rolls=[2])
    assert ben.asked == ["Fortitude"]
    assert not ben.may("Sacrifice")


@pytest.mark.rule("BRS-G25")
def test_a_sacrifice_lasts_one_exchange():
    ann, ben = fight(ann="d6 4 force, d8 3, d4 1 force, d4 2", ben=f"d6 4, d8 3, d10 5 blessed, {SPARE}")
    ann.attacks(4, 3)
    ben.defends(4, 3)
    ben.does("Sacrifice")
    ben.attacks(1, 2)
    ann.defends(1, 2)
    assert ben.asked == ["Force"]


@pytest.mark.rule("BRS-129")
def test_a_negated_soul_fused_die_adds_nothing_to_an_attack():
    ann, ben = table = fight(ann="d6 4, d8 3, d10 9 fused", ben="d8 7, d4 1 blessed, d6 2")
    ann.attacks(4, 3, 9)
    assert ben.asked == ["BeRouted"]
    ben.does("Sacrifice")
    ben.defends(7)
    assert (table.outcome, table.scores) == ("Reversal", (7, 7))


@pytest.mark.rule("BRS-129", "BRS-G25")
def test_when_the_attack_falls_the_defender_chooses_again():
    ann, ben = table = fight(ann="d6 4, d8 3, d10 9 fused", ben="d8 7, d8 6, d6 5, d4 1 blessed")
    ann.attacks(4, 3, 9)
    ben.defends(7, 6, 5)
    ben.does("Sacrifice")
    ben.defends(7)
    assert (table.outcome, ben.available) == ("Reversal", [5, 6])


@pytest.mark.rule("BRS-129", "BRS-G25")
def test_a_defence_that_loses_its_soul_fused_die_must_add_more():
    ann, ben = table = fight(ann="d10 9, d8 6, d4 1 blessed", ben="d10 8 fused, d8 7, d10 9, d6 3")
    ann.attacks(9, 6)
    ben.defends(8, 7)
    ann.does("Sacrifice")
    with refused("Those dice total 10; you need 15."):
        ben.defends(8, 7, 3)
    with refused("must be one of your dice"):
        ben.defends(9, 7)
    ben.defends(8, 7, 9)
    assert (table.outcome, table.scores) == ("Block", (15, 16))


@pytest.mark.rule("BRS-129", "BRS-G25", "BRS-G23")
def test_or_is_routed_with_the_dice_it_had_advanced():
    ann, ben = table = fight(ann="d10 9, d8 6, d4 1 blessed", ben="a d10 8 fused, b d8 7, c d6 3")
    ann.attacks(9, 6)
    ben.defends(8, 7)
    ann.does("Sacrifice", rolls=[1, 1, 2])
    assert (table.outcome, ben.lost) == ("Routed", ["a", "b"])


@pytest.mark.rule("BRS-132")
def test_only_the_two_in_the_exchange_can_sacrifice():
    ann, ben, cat = fight(ann="d6 4 force, d8 3", ben="d10 9", cat=Sheet("d6 blessed", joins="ben"))
    ann.attacks(4, 3, target=ben)
    assert not cat.may("Sacrifice")


@pytest.mark.rule("BRS-G27")
def test_a_die_sacrificed_before_it_reverses_is_not_kept():
    ann, ben, _ = table = fight(
        ann="d6 4, d8 3, d4 1 fused", ben=f"d10 2 blessed, {SPARE}", cat=Sheet(SPARE, joins="ben")
    )
    ann.attacks(4, 3, 1, target=ben)
    ben.defends("d10")
    ben.does("Sacrifice")
    ben.defends("d10")
    assert (table.outcome, ben.battered, ben.asked) == ("Reversal", [10], ["NameAttacker"])
