"""The power of Telekinesis."""

import pytest

from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.moves import border
from tests.games.anglerre.powers.mages import (
    casts,
    each,
    friend,
    idles,
    laid,
    mage,
    rule,
    spans,
    stunt,
    takes,
)
from tests.games.anglerre.table import fight, foe, scene


def mover(**more):
    return mage("Feather Touch", "Levitate", "Fly", "Lock / Knock", Telekinesis=3, **more)


@rule("LOA-328")
@pytest.mark.parametrize("name", [each("Telekinesis"), each("Levitate"), each("Fly")])
@pytest.mark.parametrize(("pounds", "might"), [(150, 0), (250, 2), (300, 3)])
def test_a_weight_is_as_hard_as_the_might_that_lifts_it_and_is_held_an_exchange_a_shift(name, pounds, might):
    (ann,) = table = scene(mover())
    casts(ann, f"{name} +3" * (name == "Telekinesis") or name, +2, pounds=pounds)
    assert (totals(table), spans(table)) == ((5, might), [f"{5 - might} exchanges"])


@rule("LOA-328")
@stunt("Levitate")
def test_one_who_is_lifted_comes_down_when_the_exchanges_run_out():
    ann, ogre = fight(mover(), foe(Athletics=1))
    casts(ann, "Levitate", 0, 0, on=ogre, pounds=150)
    idles(ogre, ann, ogre)
    assert laid(ogre) == ["Floating"]
    idles(ann, ogre)
    assert laid(ogre) == []


@stunt("Magic Hand")
def test_a_magic_hand_attacks_and_manoeuvres():
    ann, ogre = scene(mover(), foe(Athletics=1))
    casts(ann, "Magic Hand: attack", 0, 0, on=ogre)
    takes(ogre)
    casts(ann, "Magic Hand: aspect", 0, 0, on=ogre, words="Tripped")
    assert (ogre.marked(), ogre.texts) == (2, ["Tripped"])


@stunt("Telekinetic Shield")
@pytest.mark.parametrize(("means", "defence"), [("Fists", 3), ("Intimidation", 0)])
def test_telekinesis_defends_against_blows_and_not_words(means, defence):
    _, ogre = table = fight(mover(), foe(Alertness=1))
    go(ogre, "Attack", -1, 0, means=means)
    assert table.roll.other.total == defence


@stunt("Telekinetic Shield")
@pytest.mark.parametrize(
    ("attack", "throws", "stress"), [("Fists", (+5, 0), 2), ("Intimidation", (+4, 0), 4)]
)
def test_telekinesis_blocks_blows_and_not_words(attack, throws, stress):
    ann, bob, ogre = table = fight(mover(), friend(), foe())
    casts(ann, "Telekinetic Shield: block", 0, on=bob)
    go(bob, "Manoeuvre", -1, text="Mud", target="Here")
    go(ogre, "Attack", *throws, target=bob, means=attack)
    assert table.roll.stress == stress


@stunt("Feather Touch")
def test_delicate_work_takes_feather_touch():
    ann, bob = table = scene(mover(), mage(name="Bob", Telekinesis=3))
    assert not any("Feather Touch" in each for each in bob.options("Cast", "working"))
    casts(ann, "Feather Touch", -1, words="The pen writes")
    assert [(each.text, each.time) for each in table.state.spells] == [("The pen writes", "2 exchanges")]


@stunt("Fly")
def test_a_flier_sprints_over_borders_with_the_casters_telekinesis():
    ann, bob, _ = table = fight(mover(), friend(), foe(), borders=[border(4)])
    casts(ann, "Fly", 0, on=bob, pounds=150)
    go(bob, "Sprint", -1, to="Far")
    assert (table.roll.actor.total, bob.place) == (2, "Far")


@stunt("Lock / Knock")
@pytest.mark.parametrize(("lock", "facts"), [(3, ["It opens"]), (4, [])])
def test_a_lock_opens_against_its_quality(lock, facts):
    (ann,) = table = scene(mover())
    casts(ann, "Knock: unlock", 0, lock=lock, words="It opens")
    assert table.state.facts == facts


@stunt("Lock / Knock")
@pytest.mark.parametrize(("throw", "holds"), [(0, True), (+2, False)])
def test_a_door_is_held_against_might(throw, holds):
    ann, ogre = table = scene(mover(), foe(Might=2, Burglary=5))
    casts(ann, "Knock: hold", 0)
    go(ogre, "Challenge", throw)
    assert (totals(table), bool(table.state.spells)) == ((2 + throw, 3), holds)
