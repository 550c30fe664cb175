"""The power of War."""

import pytest

from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.powers.mages import (
    casts,
    each,
    friend,
    idles,
    mage,
    rule,
    stunt,
    takes,
    witch,
    wounds,
)
from tests.games.anglerre.table import fight, foe, scene
from tests.games.refereed import refused

SWORD = {"gear": ["Long Sword"]}


def priest(*stunts, **more):
    return mage(*stunts, War=3, **more)


@pytest.mark.parametrize(
    ("name", "text"), [each("Bless Warrior", "Blessed in Combat"), each("Weapon Sharp", "Magically Sharp")]
)
def test_a_blessing_is_an_aspect_that_the_warrior_tags_for_free(name, text):
    ann, bob, ogre = table = fight(priest(), friend(**SWORD), foe())
    casts(ann, name, 0, on=bob)
    bob.does("Attack", 0, 0, target=ogre)
    bob.does("Invoke", aspect=text)
    assert table.roll.actor.total == 2


@stunt("Battle Magic")
def test_war_is_an_attack_skill():
    ann, ogre = scene(priest(), foe(Athletics=1))
    casts(ann, "Battle Magic", 0, 0, on=ogre)
    takes(ogre)
    assert ogre.marked() == 2


@stunt("Second Wind")
@pytest.mark.parametrize(("shifts", "cleared"), [(0, 0), (1, 1), (2, 1), (3, 2), (5, 3)])
def test_second_wind_clears_physical_stress_as_first_aid_does_and_stabilizes_nobody(shifts, cleared):
    ann, bob, hag = table = scene(priest(), friend(), witch(War=1))
    wounds(hag, bob, "Major")
    table.referee.amends(bob, Physical=4)
    table.referee.amends(bob, Composure=4)
    casts(ann, "Second Wind", shifts - 3, on=bob)
    assert (bob.marked(), bob.marked("Composure"), bob.wounds[0].wound.is_stable) == (4 - cleared, 4, False)


@rule("LOA-141")
@stunt("Second Wind")
def test_second_wind_takes_the_patients_exchange_and_can_be_given_again_in_the_next():
    ann, bob, ogre = table = fight(priest(), friend(), foe())
    table.referee.amends(bob, Physical=4)
    casts(ann, "Second Wind", 0, on=bob)
    assert table.up == "Ogre"
    idles(ogre)
    casts(ann, "Second Wind", 0, on=bob)
    assert bob.marked() == 0


@stunt("Heal Warriors")
@pytest.mark.parametrize(
    ("grade", "difficulty", "time"), [("Minor", 0, "half a minute"), ("Major", 2, "a day")]
)
def test_heal_warriors_treats_a_light_consequence_once_as_science_would(grade, difficulty, time):
    ann, bob, cat, hag = table = scene(
        priest("Heal Warriors"), friend(), priest("Heal Warriors", name="Cat"), witch(War=1)
    )
    wounds(hag, bob, grade)
    casts(ann, "Heal Warriors: a consequence", 0)
    assert (totals(table), bob.wounds[0].wound.recovery) == ((3, difficulty), time)
    with refused("treated only once"):
        casts(cat, "Heal Warriors: a consequence")


@stunt("Heal Warriors")
def test_a_treatment_is_too_slow_for_a_conflict():
    ann, bob, hag = table = scene(priest("Heal Warriors"), friend(), witch(War=1))
    wounds(hag, bob, "Major")
    table.referee.does("Begin")
    with refused("whole scene"):
        casts(ann, "Heal Warriors: a consequence")


@stunt("Heal Warriors")
def test_a_severe_consequence_is_only_stabilized():
    ann, bob, hag = scene(priest("Heal Warriors"), friend(), witch(War=1))
    wounds(hag, bob, "Severe")
    with refused("cannot heal a Severe"):
        casts(ann, "Heal Warriors: a consequence")
    casts(ann, "Heal Warriors: stabilize", 0, on=bob)
    assert bob.wounds[0].wound.is_stable


@rule("LOA-469")
@pytest.mark.parametrize(
    ("name", "skill", "toggle", "effort"),
    [
        each("See Battle", "Investigation", "survey a battle", 3),
        each("See Battle", "War", "detecting units", 4),
        each("Mindlink", "Leadership", "give orders", 3),
    ],
)
def test_war_surveys_detects_and_gives_orders(name, skill, toggle, effort):
    (ann,) = table = scene(priest(name))
    ann.always_asks("stunts")
    ann.does("Attempt", task="A test", skill=skill)
    table.referee.does("Judge", -1)
    go(ann, "UseStunt", stunt=toggle)
    assert table.roll.actor.total == effort - 1


@stunt("See Battle")
def test_see_battle_declares():
    (ann,) = table = scene(priest("See Battle"))
    casts(ann, "See Battle", 0, on="Here", way="declare", words="A Weak Flank")
    assert [each.text for each in table.state.zones[0].aspects] == ["A Weak Flank"]


@stunt("Mindlink")
def test_several_minds_are_linked():
    ann, bob, cat = table = scene(priest("Mindlink"), friend(), friend("Cat"))
    casts(ann, "Mindlink", 0, on=[bob, cat])
    assert [(each.on, each.effort) for each in table.state.spells] == [(bob.id, 2), (cat.id, 2)]


@rule("LOA-469")
@stunt("Sun Weapon")
@pytest.mark.parametrize(
    ("means", "throw", "grades"), [("Long Sword", +1, ["Minor"]), ("Long Sword", -1, []), ("Fists", +1, [])]
)
def test_a_hit_with_a_sun_weapon_deals_a_consequence(means, throw, grades):
    ann, bob, ogre = fight(priest("Sun Weapon"), friend(**SWORD), foe())
    casts(ann, "Sun Weapon", 0, on=bob)
    go(bob, "Attack", throw, 0, target=ogre, means=means)
    takes(ogre)
    assert (bob.texts, ogre.grades) == (["Sun Sword"], grades)


@rule("LOA-469")
@stunt("Resist Damage")
def test_once_a_scene_a_point_ignores_a_consequence():
    ann, hag = table = scene(priest("Resist Damage", fate=3), witch(War=1))

    def is_wounded():
        casts(hag, "Battle Magic", +3, -1, on=ann)
        ann.does("TakeHit", ways=["Major (" if not ann.grades else "Severe ("])
        return "Ignore" in ann.asked + ann.offered

    assert is_wounded()
    go(ann, "Ignore")
    assert (ann.fate, ann.grades, is_wounded()) == (2, [], False)
    table.referee.does("EndScene")
    assert is_wounded()
