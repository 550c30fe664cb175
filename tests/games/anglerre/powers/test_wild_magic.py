"""The power of Wild Magic."""

import pytest

from tests.games.anglerre.errands import go, totals, tries
from tests.games.anglerre.powers.mages import casts, friend, here, idles, mage, rule, stunt, takes, witch
from tests.games.anglerre.table import fight, foe, scene
from tests.games.refereed import refused

CHARGED, BLAST, QUICK = "Charged with Wild Magic", "Wild Magic Blast", "Quick Fire Channeller"


def wilder(*stunts, **more):
    return mage(*stunts, Wild_Magic=2, **more)


def is_charged(holder):
    return any(each.text == CHARGED for each in holder.aspects)


@stunt("Sense Wild Magic")
def test_a_place_of_wild_magic_is_declared():
    (ann,) = table = scene(wilder())
    casts(ann, "Sense Wild Magic", 0, way="declare", words="A Thin Place")
    assert [each.text for each in here(table).aspects] == ["A Thin Place"]


@stunt("Invoke Wild Magic")
def test_a_place_is_charged():
    (ann,) = table = scene(wilder())
    casts(ann, "Invoke Wild Magic: anything else", 0, on="Here")
    assert is_charged(here(table))


@rule("LOA-466")
@stunt("Wild Magic Blast", "Invoke Wild Magic")
def test_a_blast_takes_being_charged():
    ann, ogre = fight(wilder(), foe())
    with refused(f"must first be {CHARGED}"):
        casts(ann, BLAST, on=ogre)
    casts(ann, "Invoke Wild Magic: yourself", 0)
    go(ogre, "Manoeuvre", -1, text="Mud", target="Here")
    casts(ann, BLAST, 0, 0, on=ogre)
    takes(ogre)
    assert ogre.marked() == 2


@rule("LOA-466")
@stunt("Quick Fire Channeller")
def test_a_channeller_blasts_uncharged():
    ann, ogre = scene(wilder(QUICK), foe())
    casts(ann, BLAST, 0, 0, on=ogre)
    takes(ogre)
    assert (is_charged(ann), ogre.marked()) == (False, 2)


@rule("LOA-465")
def test_wild_magic_always_lashes_back_and_leaves_strays():
    ann, ogre = table = scene(wilder(QUICK), foe())
    casts(ann, BLAST, -2, +2, on=ogre)
    go(ann, "Backlash", price="stress")
    takes(ann)
    casts(ann, "Invoke Wild Magic: yourself", +1)
    table.referee.does("SideEffect", text="Sparks", on="caster")
    assert (ann.marked("Composure"), "Sparks" in ann.texts) == (2, True)


@stunt("Disrupt Magic")
@pytest.mark.parametrize("stunts", [[], ["Wild Magic Shield"]])
def test_wild_magic_defends_against_a_power_and_leaves_no_charge(stunts):
    ann, hag = table = scene(wilder(*stunts), witch(War=1))
    casts(hag, "Battle Magic", 0, 0, on=ann)
    assert (table.roll.other.using, totals(table), is_charged(ann)) == ("Wild Magic", (1, 2), False)


@stunt("Wild Magic Shield")
@pytest.mark.parametrize("means", ["Fists", "Intimidation"])
@pytest.mark.parametrize(("stunts", "defence"), [([], 0), (["Wild Magic Shield"], 2)])
def test_a_wild_shield_defends_against_any_attack_and_charges(means, stunts, defence):
    ann, ogre = table = fight(wilder(*stunts), foe(Alertness=1))
    go(ogre, "Attack", -1, -1 + (not stunts), means=means)
    assert (table.roll.other.total, is_charged(ann)) == (defence - bool(stunts), bool(stunts))


@rule("LOA-466")
@stunt("Enervate")
def test_an_enervated_friend_is_charged_and_has_two_more_on_one_physical_action():
    ann, bob = table = scene(wilder("Enervate"), friend())
    casts(ann, "Enervate", 0, on=bob)
    efforts = []
    for skill in ("Rapport", "Might", "Might"):
        tries(bob, "A test", 0, skill=skill)
        efforts.append(table.roll.actor.total)
    assert (efforts, is_charged(bob)) == ([0, 2, 0], True)


def burning(fate=0):
    ann, ogre = table = fight(wilder(QUICK, "Essential Fire", fate=fate), foe(Endurance=1, physical=12))
    ann.does("Cast", +1, 0, working=BLAST, targets=[ogre])
    while "TakeHit" not in ogre.asked:
        table.waiting_for[0].does("Pass")
    ogre.does("TakeHit", ways=[])
    return table


@rule("LOA-466")
@stunt("Essential Fire")
@pytest.mark.parametrize(("throw", "stress"), [(0, 4), (+3, 2)])
def test_essential_fire_deals_the_same_again_next_exchange_unless_endurance_resists(throw, stress):
    ann, ogre = table = burning()
    go(ogre, "Manoeuvre", -1, throw, text="Mud", target="Here")
    takes(ogre)
    assert (table.roll.other.using, ogre.marked()) == ("Endurance", stress)
    idles(ann, ogre)
    assert (ogre.marked(), table.state.spells) == (stress, [])


@rule("LOA-466")
@stunt("Essential Fire")
def test_a_point_feeds_the_fire_for_one_more_exchange():
    ann, ogre = table = burning(fate=1)
    go(ann, "FeedIt")
    for first in ([], [ann]):
        idles(*first)
        go(ogre, "FullDefence", 0)
        takes(ogre)
    assert (ann.fate, ogre.marked(), table.state.spells) == (0, 6, [])


@rule("LOA-466", "LOA-G73")
@stunt("Push the Odds")
@pytest.mark.parametrize(("miss", "stress"), [(0, 0), (1, 0), (2, 1), (5, 2)])
def test_pushing_the_odds_adds_three_and_costs_half_the_miss_rounded_down(miss, stress):
    ann, ogre = table = scene(wilder(QUICK, "Push the Odds", Resolve=5), foe(Athletics=5))
    casts(ann, BLAST, 0, miss, on=ogre, pushes=True)
    assert table.roll.actor.total == 5
    while ann.asked:
        takes(ann) if "TakeHit" in ann.asked else go(ann, "Backlash")
    assert ann.marked() == stress


@stunt("Wild Magic Conduit")
def test_a_conduit_reaches_a_far_target_as_if_it_were_here():
    ann, ogre = table = scene(wilder(QUICK, "Wild Magic Conduit"), foe(zone="Beyond"))
    with refused("3 manipulations"):
        casts(ann, BLAST, on=ogre)
    casts(ann, BLAST, 0, 0, on=ogre, conducts=True)
    assert totals(table) == (2, 0)


@rule("LOA-466")
@stunt("Wild Magic Curse")
@pytest.mark.parametrize(
    ("aspects", "throw", "is_open"), [([CHARGED], 0, True), ([], 0, False), ([CHARGED], -2, False)]
)
def test_a_point_adds_a_consequence_to_a_blast_that_hurts_the_charged(aspects, throw, is_open):
    ann, ogre = scene(wilder(QUICK, "Wild Magic Curse", fate=1), foe(aspects=aspects))
    ann.does("Cast", throw, 0, working=BLAST, targets=[ogre])
    assert ("UseStunt" in ann.asked + ann.offered) == is_open
    if is_open:
        go(ann, "UseStunt")
        takes(ogre)
        assert (ann.fate, ogre.marked(), ogre.grades) == (0, 2, ["Minor"])
