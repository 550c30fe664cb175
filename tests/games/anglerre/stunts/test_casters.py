"""The stunts of magic users and priests."""

import pytest

from tests.games.anglerre.errands import go
from tests.games.anglerre.stunts.steps import claimable, claims, rows, tries
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused


def either(*stunts):
    return pytest.mark.parametrize("stunt", rows(*((stunt,) for stunt in stunts)))


def caster(*stunts, fate=0, **more):
    return hero(stunts=stunts, fate=fate, **{"Telekinesis": 4} | more)


def works(ann, dice, **how):
    """An effect against Mediocre, which the Story Teller allows."""
    ann.does("Cast", working="Improvise with Telekinesis", words="Light", **how)
    ann.table.referee.does("Pass", dice)
    ann.table.settles()


@either("Area Effect", "Area Prayer")
@pytest.mark.parametrize(("dice", "reached"), [(-2, [True, True, False]), (-1, [True, True, True])])
def test_a_fate_point_takes_in_a_zone_and_one_more_for_each_spin(stunt, dice, reached):
    ann, *foes = fight(caster(stunt, fate=1), foe(), foe("Troll"), foe("Giant", zone="Near"))
    ann.does("Cast", dice, *[0] * sum(reached), working="Magic Hand: aspect", words="Chilled", on_a_zone=True)
    assert (["Chilled" in each.texts for each in foes], ann.fate) == (reached, 0)


@either("Distance Casting", "Distance Prayer")
@pytest.mark.parametrize("steps", [3, 7])
def test_great_range_is_a_fate_point_and_one_off_the_skill_for_each_step(stunt, steps):
    (ann,) = table = scene(caster(stunt, fate=1, Telekinesis=7))
    works(ann, 0, afar=steps)
    assert (table.roll.actor.total, ann.fate) == (7 - steps, 0)


@either("Duration Casting", "Duration Prayer")
def test_each_shift_is_a_step_of_duration(stunt):
    ann, bob = scene(caster(stunt), caster(name="Bob"))
    works(bob, 0)
    assert "lasts for a few moments" in ann.heard
    works(ann, 0)
    assert "lasts for 15 minutes" in ann.heard


@either("Great Casting", "Great Prayer")
def test_a_fate_point_and_a_spin_reach_one_more_scale(stunt):
    ann, _ = table = fight(caster(stunt, fate=1), foe(scale=5))
    ann.does("Cast", +3, 0)
    assert (table.roll.stress, ann.fate) == (7 - 3, 0)


@pytest.mark.stunt("Great Blow")
def test_a_great_blow_does_nothing_for_a_power():
    ann, _ = fight(caster("Great Blow", fate=1), foe(scale=5))
    with refused("scale"):
        ann.does("Cast")


@either("Multicast", "Multiprayer")
def test_each_shift_is_one_more_target(stunt):
    ann, *foes = table = fight(caster(stunt), foe(), foe("Troll"), foe("Giant"))
    ann.does("Cast", -3, 0, 0, working="Magic Hand: aspect", words="Chilled", targets=foes)
    assert (table.roll.actor.total, ["Chilled" in each.texts for each in foes]) == (1, [True, True, False])


@either("Quickfire", "Quick Prayer")
class TestPowerAndAction:
    def test_both_are_at_minus_two(self, stunt):
        ann, _ = table = fight(caster(stunt, Fists=3), foe())
        ann.does("Cast", 0, 0, and_acts=True)
        assert table.roll.actor.total == 4 - 2
        ann.does("Attack", 0, 0, means="Fists")
        assert table.roll.actor.total == 3 - 2

    @pytest.mark.parametrize(("dice", "stress"), [(-1, 2), (-2, 0)])
    def test_the_power_works_only_if_the_action_does(self, stunt, dice, stress):
        ann, ogre = fight(caster(stunt, Fists=3), foe())
        go(ann, "Cast", 0, 0, and_acts=True)
        go(ann, "Attack", dice, 0, means="Fists")
        if stress:
            go(ogre, "TakeHit", ways=[])
        assert ogre.marked() == stress

    def test_a_failed_power_loses_the_action(self, stunt):
        ann, _ = table = fight(caster(stunt), foe())
        ann.does("Cast", -3, 0, and_acts=True)
        assert table.up == "Ogre"


@pytest.mark.stunt("Subtle Casting")
def test_a_subtle_casting_is_two_harder_to_make_out():
    (ann,) = table = scene(caster("Subtle Casting"))
    works(ann, 0, is_subtle=True)
    assert [spell.subtlety for spell in table.state.spells] == [2]


@pytest.mark.stunt("Magical Theory in Practice")
@pytest.mark.parametrize(("dice", "grades"), [(+1, []), (0, ["Minor"])])
def test_a_theory_rolls_a_power_once_a_scene_and_hurts_without_shifts(dice, grades):
    (ann,) = table = scene(caster("Magical Theory in Practice", fate=2))
    tries(ann, "A test", skill="Burglary", base=4)
    ann.does("UseStunt", dice)
    table.settles()
    assert (table.roll.actor.using, table.roll.shifts, ann.fate, ann.grades) == (
        "Telekinesis",
        dice,
        1,
        grades,
    )
    tries(ann, "A test", 0, skill="Burglary")
    assert not claimable(ann)


@pytest.mark.stunt("Eldritch Skill")
def test_a_power_stands_for_the_chosen_skill_for_nothing():
    (ann,) = table = scene(caster(("Eldritch Skill", "Telekinesis for Stealth"), Life=5))
    tries(ann, "A test", 0, skill="Stealth")
    assert claims(ann, "Eldritch Skill") == 4
    table.settles()
    tries(ann, "A test", 0, skill="Deceit")
    assert not claimable(ann)


@pytest.mark.stunt("Eldritch Skill")
def test_a_power_that_stands_for_a_skill_is_still_a_spell():
    (ann,) = scene(caster(("Eldritch Skill", "Telekinesis for Stealth"), "Initiate"))
    tries(ann, "A test", 0, skill="Stealth")
    assert (claims(ann, "Eldritch Skill"), claims(ann, "Initiate")) == (4, 1)


@pytest.mark.stunt("Waterspout")
def test_a_waterspout_is_claimed_as_the_sea_gods_priest():
    ann, _ = fight(caster("Waterspout", fate=1), foe())
    ann.does("Cast", -3, 0)
    assert "you serve the Sea God" in claimable(ann)[0]


@pytest.mark.stunt("Initiate", "Devotee")
@pytest.mark.parametrize(("power", "bonus"), [("Battle Magic", 1), ("Magic Hand: attack", 2)])
def test_an_initiate_has_one_more_and_a_devotee_two_in_one_power(power, bonus):
    ann, _ = table = fight(caster("Initiate", ("Devotee", "Telekinesis"), War=4), foe())
    ann.does("Cast", 0, 0, working=power)
    claims(ann, "Initiate")
    assert table.roll.actor.total == 4 + bonus


@either("Sun Bolt", "Waterspout")
class TestWrath:
    def test_a_fate_point_makes_a_hit_a_consequence(self, stunt):
        ann, ogre = fight(caster(stunt, fate=1), foe())
        ann.does("Cast", -3, 0)
        claims(ann, stunt)
        ann.table.settles()
        ogre.does("TakeHit", ways=[])
        assert (ogre.grades, ann.fate) == (["Minor"], 0)

    def test_a_miss_deals_none(self, stunt):
        ann, _ = fight(caster(stunt, fate=1), foe())
        ann.does("Cast", -5, 0)
        assert not claimable(ann)
