"""The stunts of Ranged Weapons and Pilot."""

import pytest

from tests.games.anglerre.stunts.steps import claimable, claims, hinders, time_taken, tries
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused


def slinger(*stunts, fate=0, **more):
    """A sling deals +2, and reaches one zone."""
    return hero(stunts=stunts, gear=["Sling"], Ranged_Weapons=3, fate=fate, **more)


def can_shoot(ann):
    return any("Sling" in means for means in ann.options("Attack", "means"))


@pytest.mark.stunt("Long Shot")
@pytest.mark.parametrize(("stunts", "place", "total"), [(["Long Shot"], "Here", 3), ([], "Near", 2)])
def test_a_long_shot_reaches_one_more_zone(stunts, place, total):
    ann, _ = table = fight(slinger(*stunts), foe(zone="Far"))
    ann.does("Attack", 0, 0, means="Sling")
    assert (ann.place, table.roll.actor.total) == (place, total)


@pytest.mark.stunt("Defensive Archery")
@pytest.mark.parametrize(("means", "total"), [("Sling", 3), ("Fists", 0)])
def test_defensive_archery_is_against_missiles(means, total):
    _, ogre = table = fight(slinger("Defensive Archery"), foe(Alertness=1, gear=["Sling"]))
    ogre.does("Attack", +3, 0, means=means)
    assert table.roll.other.total == total


@pytest.mark.stunt("Skirmisher")
def test_a_skirmisher_moves_and_shoots_without_penalty():
    ann, _ = table = fight(slinger("Skirmisher"), foe())
    ann.does("Attack", 0, 0, means="Sling", move="Near")
    assert (ann.place, table.roll.actor.total) == ("Near", 3)


@pytest.mark.stunt("Stay on Target")
def test_taking_aim_is_one_better():
    ann, ogre = fight(slinger("Stay on Target"), foe())
    ann.does("Manoeuvre", 0, 0, target=ogre, skill="Ranged Weapons", text="In My Sights")
    assert claims(ann, "Stay on Target") == 1


@pytest.mark.stunt("Trick Shot")
def test_a_trick_shot_is_two_better_against_a_thing_and_no_better_against_a_creature():
    cast = slinger("Trick Shot"), foe(), foe("Rope", tier="thing")
    ann, _, rope = table = fight(*cast)
    ann.does("Attack", 0, target=rope, means="Sling")
    assert table.roll.actor.total == 5
    ann, ogre, _ = table = fight(*cast)
    ann.does("Attack", 0, 0, target=ogre, means="Sling")
    assert (table.roll.actor.total, claimable(ann)) == (3, [])


@pytest.mark.stunt("Extra Ammunition")
class TestExtraAmmunition:
    def test_a_fate_point_finds_more(self):
        ann, ogre = table = fight(slinger("Extra Ammunition", fate=1), foe())
        ann.does("Attack", -4, 0, means="Sling", flourish="quiver")
        table.settles()
        ogre.does("FullDefence")
        assert not can_shoot(ann)
        ann.does("Restock")
        assert (can_shoot(ann), ann.fate, ann.texts) == (True, 0, [])

    def test_it_defends_at_two_more_against_wasting_it(self):
        ann, ogre = fight(slinger("Extra Ammunition"), foe(Alertness=1))
        ogre.does("Manoeuvre", +1, 0, target=ann, skill="Fists", text="Empty Quiver")
        assert claims(ann, "Extra Ammunition") == 2


@pytest.mark.stunt("Make It Count")
def test_a_last_shot_is_three_better_and_nothing_replaces_it():
    ann, ogre = table = fight(slinger("Make It Count", "Extra Ammunition", fate=1), foe())
    ann.does("Attack", means="Sling")
    ann.does("UseStunt", -5, +2)
    assert table.roll.actor.total == 3 + 3 - 5
    table.settles()
    ogre.does("FullDefence")
    assert (can_shoot(ann), "Restock" in ann.offered) == (False, False)


@pytest.mark.stunt("Fight in the Shade")
def test_suppressing_fire_ignores_two_of_complexity():
    ann, _ = table = fight(slinger("Fight in the Shade"), foe())
    ann.does("SetBlock", aim="move", skill="Ranged Weapons")
    hinders(table, 3, "complexity")
    table.referee.does("Pass", 0)
    assert table.roll.actor.total == 3 - 1


@pytest.mark.stunt("Lightning Hands")
@pytest.mark.parametrize(("alertness", "first"), [(2, "Ann"), (4, "Ogre")])
def test_lightning_hands_act_on_ranged_weapons(alertness, first):
    assert fight(slinger("Lightning Hands"), foe(Alertness=alertness)).up == first


@pytest.mark.stunt("Reflex Shot")
def test_a_reflex_shot_is_once_an_exchange_and_costs_one_more_each_time():
    ann, ogre = table = fight(slinger("Reflex Shot", fate=4), foe(Alertness=1))
    ann.does("FreeAttack", -4, 0)
    table.settles()
    assert (ann.fate, table.up, "FreeAttack" in ann.offered) == (4 - 1, "Ogre", False)
    ogre.does("FullDefence")
    ann.does("FullDefence")
    ann.does("FreeAttack", -4, 0)
    assert ann.fate == 4 - 1 - 2


@pytest.mark.stunt("Signature Ranged Weapon")
def test_a_signature_weapon_is_mended_four_steps_faster():
    def mending(*, claimed):
        smith = hero(stunts=["Signature Ranged Weapon"], gear=["Throwing Axe"], Artificer=5)
        ann, _ = table = fight(smith, foe())
        ann.does("Attack", -1, 0, means="Throwing Axe", flourish="smash")
        table.settles()
        table.referee.does("EndConflict")
        tries(ann, "Repair", 0)
        if claimed:
            claims(ann, "signature")
        return time_taken(table)

    assert (mending(claimed=False), mending(claimed=True)) == ("a day", "half an hour")


# Pilot


@pytest.mark.stunt("Corsair's Instincts")
class TestCorsairsInstincts:
    def test_a_manoeuvre_of_ships_is_two_better(self):
        ann, ogre = fight(hero(stunts=["Corsair's Instincts"], Pilot=3), foe())
        ann.does("Manoeuvre", 0, 0, target=ogre, skill="Pilot", text="Raked")
        assert claims(ann, "ship against ship") == 2

    def test_the_corsairs_pilot_complements_an_allys_shot(self):
        ann, _, _ = fight(slinger(), hero("Bob", stunts=["Corsair's Instincts"], Pilot=4), foe())
        ann.does("Attack", 0, 0, means="Sling")
        assert claims(ann, "sea fight") == 1


@pytest.mark.stunt("Naval Tactician")
@pytest.mark.parametrize(("holder", "bonus"), [("Ogre", 3), ("Here", 3), ("Ann", 2)])
def test_a_naval_tactician_tags_a_temporary_aspect_for_three(holder, bonus):
    ann, ogre = table = fight(hero(stunts=["Naval Tactician"], fate=0), foe())
    if holder == "Ogre":
        ann.does("Manoeuvre", +2, 0, target=holder, skill="Pilot", text="Upwind")
    else:
        ann.does("Manoeuvre", target=holder, skill="Pilot", text="Upwind")
        table.referee.does("Pass", +2)
    ogre.does("FullDefence")
    ann.does("Attack", 0, +4)
    ann.does("Invoke", aspect="Upwind")
    for label in claimable(ann):
        claims(ann, label)
    assert table.roll.actor.total == bonus


@pytest.mark.stunt("Flotsam and Jetsam")
def test_a_passenger_of_a_sunken_ship_defies_death():
    bob, _, ogre = table = fight(hero("Bob", fate=4), hero(stunts=["Flotsam and Jetsam"]), foe(Alertness=1))
    ogre.does("Attack", +5, 0, target=bob, means="Fists")
    bob.does("TakeHit", ways=[])
    table.settles()
    ogre.does("WordDefeat", dies=True)
    table.settles()
    table.referee.does("EndConflict")
    bob.does("DefyDeath")
    table.referee.does("Accept")
    assert (bob.is_present, bob.fate) == (True, 2)


@pytest.mark.stunt("Personal Vessel")
def test_a_fate_point_reveals_a_feature_of_a_personal_vessel_once_a_session():
    (ann,) = table = scene(hero(stunts=["Personal Vessel"], fate=3))
    ann.does(
        "DesignDevice",
        name="Gull",
        improvements=[{"kind": "Upgrade", "skill": "Pilot", "says": "it is fast"}],
    )
    assert (ann.fate, "DesignDevice" in ann.offered) == (2, False)
    tries(ann, "A test", 0, skill="Pilot")
    assert claims(ann, "it is fast") == 2
    table.settles()
    table.referee.does("EndSession")
    assert (ann.owns("Gull"), "DesignDevice" in ann.offered) == (None, True)


@pytest.mark.stunt("Prototype Vessel")
def test_a_prototype_vessel_has_six_improvements():
    (ann,) = scene(hero(stunts=["Prototype Vessel"]))
    with refused("6"):
        ann.does("DesignDevice", name="Gull", improvements=[{"says": f"Sail {n}"} for n in range(7)])
    ann.does("DesignDevice", name="Gull", improvements=[{"says": f"Sail {n}"} for n in range(6)])
    assert len(ann.owns("Gull").item.improvements) == 6
