"""The power of Dimensions."""

import pytest

from tests.games.anglerre.errands import go, owned, totals, tries
from tests.games.anglerre.powers.casters import adept, answered, bears, casts, marks, passes, running, shows
from tests.games.anglerre.table import fight, foe, scene
from tests.games.refereed import refused

pytestmark = pytest.mark.rule("LOA-318")


def walker(*stunts, **more):
    return adept("Dimensions", *stunts, **more)


@shows("Dimensional Backpack")
def test_it_takes_a_roll_to_stow_small_gear_and_another_to_take_it_out():
    (ann,) = table = scene(walker(gear=["Dagger", "Riding Horse"]))
    with refused("scale 1"):
        casts(ann, "Dimensional Backpack: put in", gear="Horse")
    for working, throw, has_it in [
        ("put in", -5, True),
        ("put in", -4, False),
        ("take out", -5, False),
        ("take out", -4, True),
    ]:
        casts(ann, f"Dimensional Backpack: {working}", throw)
        passes(table, time="a week")
        assert ("Dagger" in owned(ann)) == has_it


@shows("Manipulate Portal")
@pytest.mark.parametrize(("lock", "spells"), [(0, ["It opens"]), (3, [])])
def test_a_locked_portal_is_harder_to_open(lock, spells):
    (ann,) = table = scene(walker())
    casts(ann, "Manipulate Portal", -2, obscurity=lock, words="It opens")
    assert (totals(table), running(table)) == ((2, lock), spells)


@shows("Disruption")
def test_twisted_space_attacks_defends_and_manoeuvres():
    ann, ogre = table = fight(walker(), foe(Athletics=1))
    casts(ann, "Disruption: attack", -1, 0)
    bears(ogre)
    go(ogre, "Attack", +3, 0, means="Fists")
    assert (ogre.marked(), totals(table)) == (2, (3, 4))
    casts(ann, "Disruption: aspect", 0, targets=["Here"], words="Bent")
    assert marks(table) == ["Bent"]


@shows("Call to Hand")
@pytest.mark.parametrize(("throw", "hers", "his"), [(0, ["Dagger"], []), (+2, [], ["Dagger"])])
def test_an_object_comes_to_hand_over_its_range_unless_its_bearer_resists(throw, hers, his):
    ann, ogre = table = scene(walker(), foe(zone="Near", gear=["Dagger"], Sleight_of_Hand=2))
    casts(ann, "Call to Hand: gear", 0, throw)
    assert (totals(table), owned(ann), owned(ogre)) == ((3, 2 + throw), hers, his)


@shows("Call to Hand")
def test_the_power_must_encompass_the_objects_size():
    hall = {"item": [{"name": "Hall", "scale": 5}]}
    ann, _ = table = scene(walker(), foe(gear=["Hall"]), library=hall)
    with refused("only 2 scales"):
        casts(ann, "Call to Hand: gear")
    casts(ann, "Call to Hand: anything else", 0, targets=["Far"], bulk=1, words="I have the key")
    assert (totals(table), table.state.facts) == ((2, 1), ["I have the key"])


@shows("Call to Hand", "Dimensional Backpack")
def test_an_item_that_is_called_away_or_stowed_frees_no_stunt():
    ann, bob = scene(walker(), walker("Personal Magical Item", name="Bob"))
    bob.does("DesignDevice", name="Boots", improvements=[{"kind": "Rugged"}] * 3)
    casts(bob, "Dimensional Backpack: put in", 0)
    assert (owned(bob), "DesignDevice" in bob.offered) == ([], False)
    casts(bob, "Dimensional Backpack: take out", 0)
    casts(ann, "Call to Hand: gear", 0)
    assert (owned(ann), owned(bob), "DesignDevice" in bob.offered) == (["Boots"], [], False)


@shows("Dimensional Sanctuary")
@pytest.mark.parametrize(("stunts", "effort"), [(["Dimensional Sanctuary"], 4), ([], 0)])
def test_a_sanctuary_hides_with_dimensions(stunts, effort):
    ann, _ = scene(walker(*stunts), foe())
    tries(ann, "Hide", 0, -1)
    assert ann.hidden == effort


@shows("Bigger than it Looks")
@pytest.mark.parametrize(("throw", "more"), [(-4, 1), (-3, 2), (0, 3)])
def test_a_zone_gains_one_within_it_at_two_better_and_another_for_each_spin(throw, more):
    (ann,) = table = scene(walker("Bigger than it Looks"))
    casts(ann, "Bigger than it Looks", throw)
    assert (totals(table), sum(table.state.borders.values())) == ((6 + throw, 0), more)
    passes(table)
    assert sum(table.state.borders.values()) == 0


@shows("Create Portal")
def test_a_portal_is_against_its_zones_and_a_border_of_one_and_can_be_uncreated():
    (ann,) = table = scene(walker("Create Portal"))
    assert "planes" not in [field["name"] for field in ann.prompt("Cast")["fields"]]
    casts(ann, "Create Portal", 0, span=3, words="A gate")
    assert (totals(table), running(table)) == ((4, 3 + 1), ["A gate"])
    casts(ann, "Dispel with Dimensions", 0)
    assert running(table) == []


@shows("Create Portal", "Dimensional Casting")
def test_a_portal_to_another_plane_has_a_border_for_each_and_costs_a_fate_point():
    (ann,) = table = scene(walker("Create Portal", "Dimensional Casting", fate=1))
    casts(ann, "Create Portal", +3, span=2, planes=3)
    assert (totals(table), ann.fate) == ((4 - 2 + 3, 2 + 3), 0)


@shows("Dimensional Casting")
def test_any_power_crosses_planes_to_a_hidden_target_for_a_fate_point():
    ann, ogre = table = scene(walker("Dimensional Casting", Domination=5, fate=1), foe())
    casts(ann, "Charm", 0, 0, planes=1, sight="thing of theirs", words="Fond")
    assert (totals(table), ann.fate, ogre.texts) == ((5 - 1 - 1, 0), 0, ["Fond"])


@pytest.mark.rule("LOA-317")
@shows("Void Portal")
@pytest.mark.parametrize(("throw", "grades"), [(-3, ["Minor"]), (-5, [])])
def test_a_hit_with_the_void_is_a_consequence(throw, grades):
    ann, ogre = scene(walker("Void Portal"), foe())
    casts(ann, "Void Portal", throw, 0)
    bears(ogre)
    assert ogre.grades == grades


@shows("Teleportal")
@pytest.mark.parametrize(("sight", "effort"), [("In sight", 2), ("close token only", 0)])
def test_one_steps_to_any_zone_in_range_and_an_unseen_one_is_a_hidden_target(sight, effort):
    ann, _ = table = scene(walker("Teleportal"), foe())
    casts(ann, "Teleportal", 0, to="Far", sight=sight)
    assert (totals(table), ann.place) == ((effort, 0), "Far")


@shows("Teleportal")
@pytest.mark.parametrize(("throw", "place"), [(0, "Here"), (+2, "Far")])
def test_another_can_only_be_brought_and_may_resist(throw, place):
    ann, ogre = scene(walker("Teleportal"), foe(zone="Far", Resolve=1))
    with refused("only be brought"):
        casts(ann, "Teleportal", targets=[ogre], to="Beyond")
    casts(ann, "Teleportal", 0, throw, targets=[ogre], to="Here")
    assert ogre.place == place


@shows("Communicate with Planar Inhabitant")
@pytest.mark.parametrize(("link", "shifts"), [("described", "1 shift"), ("Well known", "4 shifts")])
def test_a_being_of_another_plane_is_a_hidden_target(link, shifts):
    (ann,) = table = scene(walker("Communicate with Planar Inhabitant"))
    casts(ann, "Communicate with Planar Inhabitant", 0, link=link)
    assert f"with {shifts}:" in answered(table)
