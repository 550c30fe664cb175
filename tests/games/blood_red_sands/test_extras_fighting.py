"""What Extras, Factions and Witch Kings do in a Clash."""

import pytest

from longtable.games.blood_red_sands.state import Outcome
from tests.games.blood_red_sands.powered import (
    Dealt,
    King,
    armed,
    aspects,
    die_of,
    powered,
    rebuild,
    roll_in,
    rows,
    slot_of,
    to_commitment,
)
from tests.games.blood_red_sands.table import Sheet, refused

PLAIN = "d10 6, d8 5, d6 4, d4 3"
FORCE = "d10 6 force, d8 5, d6 4, d4 3"
FORGED = "d10 6 forged, d8 5, d6 4, d4 3"
REAPING = "d10 6 forged, d8 5 reaper, d6 4, d4 3"
THREE = f"{PLAIN}; Axe: d8 2, d6 2; Dog: d4 1, d4 1"


def most(seat):
    return seat.fields("Commit")["components"]["max"]


def with_band(*dice, **more):
    """Ben, whose Faction has a rule, has built a second Component of the dice t0, t1 and so on."""
    table = powered(ann=more.pop("ann", PLAIN), ben=Dealt(**more))
    table["ben"].does("Build", name="Band", dice=rows(*dice))
    return table


def has_the_attack(table, *faces):
    """Ann's 4 and 3 are Blocked with these dice, and it is Ben's turn."""
    table["ann"].attacks(4, 3)
    table["ben"].defends(*faces)
    return table


# Committing


@pytest.mark.rule("BRS-192")
@pytest.mark.parametrize(("away", "allowed"), [(False, 1), (True, 2)])
def test_a_natural_fortress_holds_opponents_to_one_component_where_it_stands(away, allowed):
    ann, ben = to_commitment(powered(ann=Dealt("Natural Fortress", away=away), ben=THREE))
    assert most(ann) == 2 - away
    ann.does("Commit")
    assert most(ben) == allowed


@pytest.mark.rule("BRS-192")
def test_a_natural_fortress_does_not_hinder_one_who_joins_later():
    ann, ben, cat = armed(
        {"arm": 6, "leg": 5, "rib": 4, "eye": 3}, ann=Dealt("Natural Fortress"), ben=PLAIN, cat=THREE
    )
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.attacks(4, 3)
    ann.defends(4, 3)
    ben.does("Invite")
    cat.accepts()
    assert most(cat) == 2


def test_the_numberer_commits_one_more_component():
    king, hero = to_commitment(powered(ann=King("numberer", THREE), hero=THREE))
    assert most(king) == 3
    king.does("Commit")
    assert most(hero) == 2


# Dice of several Aspects


@pytest.mark.rule("BRS-192")
def test_a_citadels_die_both_damages_and_mends():
    ann, ben = armed({"pitch": 6, "arm": 5}, ann=Dealt("Citadel"), ben=PLAIN)
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.picks(3, rolls=[2])
    ann.picks(5, rolls=[9])
    assert (ben.battered, ann.available, ann.used) == ([3], [9], [6])


@pytest.mark.rule("BRS-199")
def test_a_drakes_breath_rerolls_as_finesse_and_damages_as_force():
    ann, ben = armed({"breath": 2, "arm": 5}, ann=Dealt("Fire Drake"), ben=PLAIN)
    ann.attacks(2, 5)
    ann.does("FinesseReroll", die=2, rolls=[6])
    ben.defends(6, 5)
    ben.picks(3, rolls=[2])
    assert ben.battered == [3]


@pytest.mark.rule("BRS-199")
def test_an_aspect_counts_once_on_a_die():
    ann, ben = table = powered(ann=Dealt("Fire Drake"), ben=PLAIN)
    rebuild(ann, 1, "d10 Force", "d8 Force")
    roll_in(table, t0=6, arm=5)
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.picks(3, rolls=[2])
    assert (ben.battered, ben.available) == ([3], [4])


@pytest.mark.rule("BRS-199", "BRS-115")
def test_a_reaver_has_all_three_aspects_in_a_reversal_and_again_in_striking_back():
    ann, ben = armed({"reaver": 9, "leg": 2}, ann=f"{PLAIN}, d4 1", ben=Dealt("Tamed Reaver Beast"))
    ann.attacks(4, 3)
    ben.defends(9)
    ben.does("FinesseReroll")
    ann.picks(1, rolls=[2])
    ben.attacks(9, 2)
    ben.does("FinesseReroll")
    ann.defends(6, 5)
    ann.picks(3, rolls=[2])
    ben.picks(9, rolls=[10])
    assert (ann.battered, ben.available) == ([1, 3], [10])


@pytest.mark.rule("BRS-199", "BRS-134")
def test_one_finesse_cancels_a_reavers_and_a_second_negates_one_more_of_its_aspects():
    foe = "d10 6 finesse, d8 5 finesse, d6 4"
    ann, ben = table = armed({"reaver": 6, "leg": 5}, ann=Dealt("Tamed Reaver Beast"), ben=foe)
    ann.attacks(6, 5)
    ann.does("FinesseReroll")
    ben.defends(6, 5)
    ben.does("FinesseReroll")
    ben.does("FinesseReroll")
    assert "Negate Fortitude" in str(ben.preview("Finesse", choice="The Fortitude"))
    ben.picks("The Fortitude", rolls=[2])
    assert table.said("negates the Fortitude of “Tamed Reaver Beast”")
    assert (ben.battered, ann.available) == ([4], [])


@pytest.mark.rule("BRS-199", "BRS-132")
def test_a_sacrifice_negates_all_the_aspects_of_a_die():
    ann, ben = armed({"limb": 6, "leg": 5}, ann=Dealt("Grafted Limb"), ben=f"{PLAIN}, d4 1 blessed")
    ann.attacks(6, 5)
    ben.defends(6, 5)
    assert "Force and Fortitude" in ben.prompt("Pass")["label"]
    ben.does("Sacrifice")
    assert (ben.battered, ann.available) == ([1], [])


# Frenzy, the pack and the Curse


@pytest.mark.rule("BRS-195", "BRS-H09")
def test_one_force_die_of_a_bestial_pack_takes_its_top_face_at_the_opening_and_on_a_refresh():
    faces = {"hoof": 9, "madness": 2, "hides": 1, "arm": 3}
    ann, ben = armed(faces, ann=Dealt("Pack of Bestials"), ben="d10 9, d8 8, d6 1, d4 1")
    assert ann.available == [1, 3, 8, 9]
    ann.attacks(9, 8)
    ben.defends(9, 8)
    ben.picks(1, rolls=[2, 2])
    ben.does("Refresh", rolls=[5, 5])
    ben.attacks(5, 5)
    assert not ann.may("AdvanceDefence")


@pytest.mark.rule("BRS-195")
def test_frenzy_returns_on_a_refresh_but_not_on_a_reroll():
    faces = {"hoof": 2, "arm": 3, "leg": 1}
    ann, ben = armed(faces, ann=Dealt("Pack of Bestials", edge=1), ben="d10 9, d8 8, d6 4, d4 1, d4 2")
    ann.does("SpendEdge", die=10, rolls=[4])
    ann.attacks(4, 3)
    ben.defends(8, 1)
    ben.picks(2, rolls=[2])
    ben.attacks(9, 4)
    ann.does("Refresh", rolls=[3, 2])
    assert ann.available == [1, 3, 10]


@pytest.mark.rule("BRS-195")
def test_each_component_that_bestials_pay_for_has_its_own_frenzy_even_where_force_is_a_second_aspect():
    ann, _ = table = powered(ann=Dealt("Fire Drake", faction="Bestials"), ben=PLAIN)
    ann.does("Designate", component="Old Cinder")
    ann.does("Designate", component="Body")
    table.plain.discard(slot_of(ann, "toe").id)
    roll_in(table, breath=2, toe=1, leg=3)
    assert ann.available == [3, 4, 10]


@pytest.mark.rule("BRS-201", "BRS-H09")
def test_when_a_huntsmans_die_is_damaged_another_of_that_band_takes_its_top_face():
    ann, ben = table = with_band("d10 Force", "d8 Force", "d4 Force", faction="Huntsmen", ann=FORCE)
    ben.does("Designate", component="Band")
    roll_in(table, arm=6, leg=5, rib=1, t0=9, t1=2, t2=3)
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.picks(3, rolls=[2])
    assert ben.available == [1, 8, 9]


@pytest.mark.rule("BRS-201")
def test_damage_outside_the_band_raises_nothing():
    ann, ben = table = with_band("d10 Force", "d8 Force", faction="Huntsmen", ann=FORCE)
    ben.does("Designate", component="Band")
    roll_in(table, arm=6, leg=5, rib=1, eye=3, t0=9, t1=2)
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.picks(3, rolls=[2])
    assert ben.available == [1, 2, 9]


@pytest.mark.parametrize(
    ("extra", "hurt", "other"), [("War Dogs", "noses", "jaws"), ("Conscript Column", "out", "behind")]
)
def test_dogs_and_conscripts_close_ranks_too(extra, hurt, other):
    ann, ben = armed({"arm": 6, "leg": 5, hurt: 3, other: 2}, ann=FORCE, ben=Dealt(extra))
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.picks(3, rolls=[2])
    assert ben.available == [10]


@pytest.mark.rule("BRS-201")
def test_a_die_that_is_damaged_twice_in_an_exchange_raises_only_one_other():
    faces = {"jaws": 5, "arm": 4, "rib": 2, "sides": 1, "noses": 1}
    ann, ben = armed(faces, ann=FORGED, ben=Dealt("War Dogs"))
    ann.attacks(6, 5)
    ben.defends(5, 4, 2, rolls=[2, 2, 2])
    ann.picks("Locking jaws")
    assert ben.available == [1, 8]


@pytest.mark.rule("BRS-G36", "BRS-H09")
def test_a_curse_rerolls_the_highest_die_at_the_opening_and_on_a_refresh():
    ann, ben = armed({"arm": 6, "eye": 6, "toe": 1}, rolls=[2], ann=Dealt("Curse", edge=1), ben=PLAIN)
    assert (die_of(ann, "arm").face, ann.available) == (2, [1, 2, 6])
    ann.does("SpendEdge", die=2, rolls=[5])
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.attacks(4, 3)
    ann.does("Refresh", rolls=[3, 5, 4])
    assert ann.available == [1, 3, 4]


# Damage


@pytest.mark.rule("BRS-G36")
@pytest.mark.parametrize(("extra", "word"), [("Ghost", "dead"), ("Knows the Day", "day")])
def test_a_damage_roll_only_batters_what_is_intangible(extra, word):
    ann, ben = armed({word: 5, "leg": 4, "rib": 2}, ann=PLAIN, ben=Dealt(extra))
    ann.attacks(6, 5)
    ben.defends(5, 4, 2, rolls=[1, 1])
    ben.picks("leg")
    assert (ben.lost, ben.battered, ann.vp) == (["rib"], [4, 5], 2)


@pytest.mark.rule("BRS-G36")
def test_soul_forged_still_devastates_a_ghost():
    ann, ben = armed({"cold": 6, "leg": 5, "rib": 1}, ann="d10 6 forged, d8 5", ben=Dealt("Ghost"))
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ann.picks("Grave cold")
    ann.picks(5, rolls=[2])
    assert ben.lost == ["Grave cold"]


@pytest.mark.rule("BRS-193", "BRS-G36")
def test_righteous_anger_hits_once_for_each_main_die_devastated_and_is_rewarded():
    ann, ben = armed(
        {"leg": 5, "rib": 4, "eye": 2, "toe": 1}, ann=f"{PLAIN}, d4 1", ben=Dealt("Righteous Anger")
    )
    ann.attacks(6, 5)
    ben.defends(5, 4, 2, rolls=[1, 1, 2])
    ann.picks(1, rolls=[1])
    ann.picks(3, rolls=[2])
    assert (len(ann.lost), ann.battered, ann.available, ben.vp) == (1, [3], [4], 1)


@pytest.mark.rule("BRS-193")
def test_anger_ignores_other_components_and_cannot_be_shifted_onto_them():
    ann, ben = table = powered(ann=FORCE, ben=Dealt("Righteous Anger"))
    ben.does("Build", name="Band", dice=rows("d4 Force", "d8 Force"))
    table.plain.discard(slot_of(ben, "toe").id)
    roll_in(table, leg=6, rib=5, toe=2, t0=1)
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.picks(1, rolls=[1])
    assert (ben.lost, ann.available, ann.vp) == (["t0"], [3, 4], 1)


@pytest.mark.rule("BRS-046", "BRS-193")
def test_anger_is_lost_with_its_trait():
    ann, ben = armed({"leg": 5, "rib": 4, "eye": 2, "toe": 1}, ann=PLAIN, ben=Dealt("Righteous Anger"))
    ben.bargains_away("Righteous Anger", to=ann)
    ann.attacks(6, 5)
    ben.defends(5, 4, 2, rolls=[1, 1, 2])
    assert ann.available == [3, 4]


@pytest.mark.rule("BRS-193")
def test_anger_strikes_even_in_a_rout():
    ann, ben = armed({"leg": 2}, ann=PLAIN, ben=Dealt("Righteous Anger"))
    ann.attacks(6, 5, rolls=[1])
    ann.picks(3, rolls=[1])
    assert (ann.vp, ben.vp) == (1, 1)


@pytest.mark.rule("BRS-196", "BRS-H09")
def test_a_blood_stone_shrinks_once_for_each_die_that_it_brings_back():
    ann, ben = table = armed({"leg": 5, "rib": 4, "eye": 2, "stone": 9}, ann=PLAIN, ben=Dealt("Blood Stone"))
    ann.attacks(6, 5)
    ben.defends(5, 4, 2, rolls=[1, 1, 2])
    ben.picks("leg", rolls=[7, 3])
    assert (ben.lost, ben.available, ben.battered) == ([], [3, 6, 7], [2])
    assert (slot_of(ben, "stone").size, ben.sheet.discarded, ann.vp) == (6, 2, 2)
    assert table.state.bone_yard.count(10) == 6


@pytest.mark.rule("BRS-196")
def test_a_blood_stone_needs_a_smaller_die_in_the_bone_yard():
    ann, ben = armed(
        {"leg": 5, "rib": 4, "eye": 2, "toe": 1}, ann=PLAIN, ben=Dealt("Blood Stone"), bone_yard=[4, 10]
    )
    ann.attacks(6, 5)
    ben.defends(5, 4, 2, rolls=[1, 1, 1, 7])
    assert (ben.lost, slot_of(ben, "stone").size) == (["rib", "eye"], 4)


@pytest.mark.rule("BRS-196", "BRS-046")
def test_a_blood_stone_that_is_devastated_itself_saves_nothing():
    ann, ben = armed({"stone": 5, "rib": 4, "eye": 2, "toe": 1}, ann=PLAIN, ben=Dealt("Blood Stone"))
    ann.attacks(6, 5)
    ben.defends(5, 4, 2, rolls=[1, 1, 2])
    ben.picks("eye")
    assert ben.lost == ["Blood Stone", "rib"]


@pytest.mark.rule("BRS-196", "BRS-G27")
def test_a_reversal_ends_with_a_devastation_though_the_stone_saves_the_die():
    ann, ben = table = armed({"leg": 9, "rib": 4}, ann="d10 4 forged, d8 3", ben=Dealt("Blood Stone"))
    ann.attacks(4, 3)
    ben.defends(9, rolls=[2])
    assert (ben.available, table.clash.exchange.kept) == ([2, 4], None)


@pytest.mark.rule("BRS-196")
def test_a_reaper_takes_a_die_before_the_stone_can_save_it():
    ann, ben = armed({"leg": 6, "rib": 5, "toe": 1}, ann=REAPING, ben=Dealt("Blood Stone"))
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ann.picks("leg")
    assert (ben.lost, ann.horde, slot_of(ben, "stone").size) == (["leg"], [10], 10)


@pytest.mark.rule("BRS-205", "BRS-H09")
def test_an_unliving_die_is_replaced_by_a_smaller_one_and_cannot_be_reaped():
    ann, ben = table = armed({"down": 2, "arm": 5}, ann=REAPING, ben=Dealt("The Unliving", edge=1))
    ben.does("SpendEdge", die=2, rolls=[6])
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ann.picks("Will not lie down", rolls=[7])
    assert (ben.lost, ben.available, aspects(ben)[0]) == ([], [7], "d8 Unliving")
    assert (ann.horde, ann.vp, ben.sheet.discarded) == ([], 1, 1)
    assert (ben.edge, table.state.bone_yard_edge) == (0, 1)


@pytest.mark.rule("BRS-205")
def test_an_unliving_d4_stays_down_and_still_cannot_be_reaped():
    ann, ben = armed({"sand": 4, "arm": 7, "toe": 1}, ann=REAPING, ben=Dealt("The Unliving"))
    ann.attacks(6, 5)
    ben.defends(4, 7)
    ann.picks("Under the sand")
    assert (ben.lost, ann.horde) == (["Under the sand"], [])


@pytest.mark.rule("BRS-205", "BRS-118")
def test_the_unliving_get_up_after_a_rout_but_are_still_out_of_the_clash():
    ann, ben = table = armed({"down": 2}, ann=PLAIN, ben=Dealt("The Unliving"))
    ann.attacks(6, 5, rolls=[1, 8])
    assert (ben.lost, aspects(ben)[0], table.said("Ann wins the Clash")) == ([], "d8 Unliving", True)


def test_the_host_devours_the_dice_that_he_devastates_and_no_others():
    king, hero = armed(ann=King("host", PLAIN), hero="d10 5 force, d8 4, d6 2, d4 1", bone_yard=[10])
    king.attacks(6, 5)
    hero.defends(5, 4, 2, rolls=[2, 1, 2])
    king.picks(3, rolls=[1])
    assert (king.horde, hero.horde, king.table.state.bone_yard) == ([8, 10], [], [4])


def test_the_host_does_not_devour_a_die_that_falls_from_a_cliff():
    hero, king = armed(land="Cliff of Caves", hero="d10 6 finesse, arm d8 5, d6 4", ann=King("host", PLAIN))
    hero.attacks(6, 5)
    hero.does("FinesseReroll", die=5, rolls=[1, 3])
    king.defends(4, 3)
    assert (hero.lost, king.horde) == (["arm"], [])


# Sorcery


@pytest.mark.rule("BRS-198")
def test_the_fair_folks_blessed_die_advances_at_its_top_face_against_anything():
    ann, ben = table = armed({"light": 2, "arm": 1}, ann=Dealt("Fair Folk"), ben=PLAIN)
    assert "10 + 1 = 11" in str(ann.preview("AdvanceAttack", dice=[2, 1]))
    ann.attacks(2, 1)
    ben.defends(6, 5)
    assert table.scores == (11, 11)


@pytest.mark.rule("BRS-198")
def test_it_defends_at_its_top_face_too():
    ann, ben = table = armed({"light": 2, "arm": 1}, ann=PLAIN, ben=Dealt("Fair Folk"))
    ann.attacks(6, 4)
    assert "Sorcery" not in str(ben.preview("AdvanceDefence", dice=[2]))
    ben.defends(2)
    assert (table.outcome, ben.advanced) == (Outcome.REVERSAL, [10])


@pytest.mark.rule("BRS-198")
@pytest.mark.parametrize(("victim", "mended", "horde"), [(4, 7, [4, 4]), (7, 4, [10])])
def test_a_reaper_that_steals_from_the_fair_folk_also_draws_a_die_no_larger(victim, mended, horde):
    ann, ben = armed({"memory": 4, "leg": 7, "toe": 1}, ann=REAPING, ben=Dealt("Fair Folk"))
    ann.attacks(6, 5)
    ben.defends(4, 7)
    ann.picks(victim)
    ben.picks(mended, rolls=[2])
    assert ann.horde == horde


@pytest.mark.rule("BRS-203")
def test_a_night_hunter_adds_any_number_of_soul_fused_dice_to_an_attack():
    table = roll_in(
        with_band("d6 Soul Fused", "d4 Soul Fused", faction="Night Hunters"),
        arm=5,
        leg=4,
        rib=6,
        eye=5,
        t0=2,
        t1=1,
    )
    ann, ben = has_the_attack(table, "arm", "leg")
    assert "Any of your Soul Fused dice" in ben.prompt("AdvanceAttack")["help"]
    ben.attacks(6, 5, 2, 1)
    assert ann.prompt("BeRouted")["label"] == "You cannot reach 14"


@pytest.mark.rule("BRS-203")
def test_a_night_hunter_reverses_with_one_die_and_two_soul_fused_and_keeps_the_one():
    table = with_band("d6 Soul Fused", "d4 Soul Fused", faction="Night Hunters")
    ann, ben = roll_in(table, arm=3, leg=1, t0=5, t1=4)
    ann.attacks(6, 5)
    ben.defends(3, 5, 4)
    assert (table.outcome, ben.advanced, ben.used) == (Outcome.REVERSAL, [3], [4, 5])


@pytest.mark.rule("BRS-203", "BRS-G25")
def test_a_night_hunter_who_falls_short_adds_another_soul_fused_die_free():
    table = with_band("d6 Soul Fused", "d4 Soul Fused", "d10 Finesse", faction="Night Hunters")
    ann, ben = roll_in(table, arm=1, t0=5, t1=4, t2=6)
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.does("FinesseReroll", die=6, rolls=[2])
    ben.defends(2, 5, 4)
    assert table.outcome is Outcome.REVERSAL


@pytest.mark.rule("BRS-203", "BRS-129")
def test_a_sacrifice_negates_all_of_a_night_hunters_added_dice():
    table = with_band("d6 Soul Fused", "d4 Soul Fused", faction="Night Hunters", ann=f"{PLAIN}, d4 1 blessed")
    ann, ben = has_the_attack(roll_in(table, arm=5, leg=4, rib=6, eye=5, t0=2, t1=1), "arm", "leg")
    ben.attacks(6, 5, 2, 1)
    ann.does("Sacrifice")
    ann.defends(6, 5)
    assert table.scores == (11, 11)


@pytest.mark.rule("BRS-203")
def test_a_large_soul_fused_die_that_a_night_hunter_has_stolen_is_a_plain_die():
    def join_the_hunters(state):
        state.players[0].boons = with_band("d4 Force", "d4 Force", faction="Night Hunters")["ben"].sheet.boons

    ann, _ = armed(ann="d10 6, d8 5 fused, d6 4", ben=PLAIN, arrange=join_the_hunters)
    with refused("2"):
        ann.attacks(6, 5, 4)


@pytest.mark.rule("BRS-204")
def test_a_witchs_reaper_steals_but_never_refreshes():
    table = with_band("d8 Soul Reaper", "d6 Soul Forged", faction="Witches")
    ann, ben = has_the_attack(roll_in(table, arm=5, leg=4, t0=7, t1=3), "arm", "leg")
    ben.attacks(7, 3)
    ann.defends(6, 5)
    ben.picks(5)
    assert (ben.used, ben.horde.count(8)) == ([3, 4, 5, 7], 2)


@pytest.mark.rule("BRS-206")
def test_at_a_well_of_souls_edge_makes_a_die_a_reaper_until_it_is_refreshed():
    faces = {"arm": 5, "leg": 4, "scream": 1, "rib": 6}
    ann, ben = has_the_attack(armed(faces, ann=PLAIN, ben=Dealt("Well of Souls", edge=1)), "arm", "leg")
    ben.does("SpendEdge", die=1, reaper=True, rolls=[3])
    ben.attacks(3, 6)
    ann.defends(6, 5)
    ben.picks("arm", rolls=[9])
    assert (ben.available, ann.battered, ann.lost) == ([9], [], [])
    ben.table.let_it_pass()
    ben.does("StandPat")
    ann.does("Refresh", rolls=[6, 5, 4, 3])
    ann.attacks(6, 5)
    ben.does("Refresh", rolls=[1, 1, 1])
    assert die_of(ben, "scream").power == "Force"


@pytest.mark.rule("BRS-206")
def test_the_well_works_only_where_it_stands_and_only_if_asked():
    far, _ = armed({"arm": 5, "leg": 4}, ann=Dealt("Well of Souls", edge=1, away=True), ben=PLAIN)
    assert "reaper" not in far.fields("SpendEdge")
    near, _ = armed({"arm": 5, "scream": 4}, ann=Dealt("Well of Souls", edge=1), ben=PLAIN)
    near.does("SpendEdge", die=4, rolls=[3])
    assert die_of(near, "scream").power == "Force"


@pytest.mark.rule("BRS-206")
def test_the_well_is_no_use_against_a_coffin_nail():
    well, nail = Dealt("Well of Souls", edge=1), Dealt("Coffin Nail", faction="Guild")
    ann, _ = armed({"rib": 5, "leg": 4}, ann=well, ben=nail)
    assert "reaper" not in ann.fields("SpendEdge")


@pytest.mark.rule("BRS-206")
def test_a_die_stays_a_reaper_from_one_exchange_to_the_next_under_a_silence_of_finesse():
    faces = {"arm": 5, "leg": 4, "scream": 1, "rib": 6}
    _, ben = table = armed(faces, ann=King("lidless", PLAIN), ben=Dealt("Well of Souls", edge=1))
    ben.does("SpendEdge", die=1, reaper=True, rolls=[3])
    has_the_attack(table, "arm", "leg")
    assert die_of(ben, "scream").power == "Soul Reaper"


# Silences


@pytest.mark.rule("BRS-046")
def test_a_coffin_nail_silences_opposing_reapers_until_it_is_devastated():
    foe = "d10 6 forged, d8 5 reaper, d6 4 reaper, d4 3"
    ann, ben = armed({"nail": 6, "rib": 5, "toe": 2, "eye": 1}, ann=foe, ben=Dealt("Coffin Nail"))
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ann.picks("Coffin Nail")
    ben.picks("rib", rolls=[1])
    assert (ben.lost, ann.horde) == (["Coffin Nail"], [])
    ben.attacks(2, "eye")
    ann.defends(4)
    assert ann.asked == ["SoulReaper"]


def test_the_lidless_king_silences_his_foes_finesse_and_not_his_own():
    dice = "d10 6 finesse, d8 5 force, d6 4"
    king, hero = armed(ann=King("lidless", dice), hero=dice)
    king.attacks(6, 5)
    king.does("FinesseReroll")
    hero.defends(6, 5, rolls=[2])
    assert (hero.battered, king.battered) == ([4], [])


def test_a_silence_falls_when_its_holder_joins_the_clash():
    dice = f"{PLAIN}, d6 1 finesse"
    ann, ben, king = armed(ann=dice, ben=PLAIN, cat=King("lidless", "d10 1, d8 1"))
    ann.attacks(6, 5)
    ben.defends(6, 5)
    ben.attacks(4, 3)
    ann.defends(4, 3)
    ben.does("Invite")
    king.accepts()
    assert [die.power for die in ann.dice][-1] == "Finesse"
    king.does("Commit", rolls=[1, 1])
    assert [die.power for die in ann.dice][-1] is None


@pytest.mark.rule("BRS-180")
def test_a_blessed_die_that_the_king_has_stolen_does_nothing_and_he_makes_no_vows():
    hero, king = table = armed(hero="d10 6 fused, d8 5", ann=King("host", Sheet("d10 6 blessed, d8 5")))
    hero.attacks(6, 5)
    assert not (king.may("Sacrifice") or king.may("MakeVow"))
    king.defends(6, 5)
    assert table.scores == (11, 11)
