"""The power of Alchemy."""

import pytest

from tests.games.anglerre.errands import owned, took, totals
from tests.games.anglerre.items.things import undertakes
from tests.games.anglerre.powers.casters import adept, casts, falls, marks, passes, running, shows, workings
from tests.games.anglerre.table import foe, scene
from tests.games.refereed import refused

pytestmark = pytest.mark.rule("LOA-314")


def alchemist(*stunts, **more):
    return adept("Alchemy", *stunts, **more)


def door(**more):
    return foe("Door", tier="thing", aspects=["Solid Oak"], **more)


@shows("Create Potions")
def test_a_potion_has_three_doses_of_a_power_that_one_has_and_takes_half_a_day():
    (ann,) = table = scene(alchemist(Life=5))
    undertakes(ann, "StorePower", 0, ruling={"workshop": 8}, name="Cure", power="Life")
    potion = ann.owns("Cure").item
    assert (potion.stores[0].rating, potion.uses, took(table)) == (3, 3, "an afternoon")


@shows("Purify Object")
@pytest.mark.parametrize(("throw", "facts"), [(-1, ["The well is clean"]), (-2, [])])
def test_purifying_overcomes_the_taint_for_good(throw, facts):
    (ann,) = table = scene(alchemist())
    casts(ann, "Purify Object", throw, potency=3, words="The well is clean")
    passes(table, time="a week")
    assert table.state.facts == facts


@shows("Change Object")
@pytest.mark.parametrize(("scale", "quality", "steps"), [(3, 1, 1), (1, 2, 2)])
def test_a_change_is_against_the_higher_of_scale_and_quality_at_one_less_a_step(scale, quality, steps):
    ann, thing = table = scene(alchemist("Change Object"), door(scale=scale, quality=quality))
    casts(ann, "Change Object", 0, targets=[thing], degrees=steps, replaces="Solid Oak", words="Sand")
    assert (totals(table), thing.texts) == ((4 - steps, max(scale, quality)), ["Sand"])


@shows("Change Object")
def test_a_change_cannot_be_dispelled_and_lasts_a_few_minutes():
    ann, thing = table = scene(alchemist("Change Object"), door())
    casts(ann, "Change Object", 0, targets=[thing], replaces="Solid Oak", words="Sand")
    passes(table, time="a few minutes")
    assert (thing.texts, "Dispel with Alchemy" in workings(ann)) == (["Sand"], False)
    passes(table)
    assert thing.texts == ["Solid Oak"]
    casts(ann, "Change Object", 0, targets=["Here"], duration="15 minutes", words="Quicksand")
    assert (totals(table), marks(table)) == ((4 - 1 - 1, 0), ["Quicksand"])


@shows("Change Object")
def test_a_bearer_resists_in_place_of_the_object_and_is_not_changed():
    ann, ogre = table = scene(alchemist("Change Object"), foe(aspects=["Huge"], Athletics=2))
    with refused("not what they are"):
        casts(ann, "Change Object", targets=[ogre], replaces="Huge")
    casts(ann, "Change Object", 0, 0, targets=[ogre], bulk=3, words="Wax Club")
    assert (totals(table), ogre.texts) == ((3, 2), ["Huge", "Wax Club"])


@shows("Create Object")
@pytest.mark.parametrize("descriptors", [1, 2])
def test_an_object_from_nothing_costs_a_fate_point_and_two_for_each_descriptor(descriptors):
    (ann,) = table = scene(alchemist("Create Object", fate=1))
    casts(ann, "Create Object", 0, descriptors=descriptors, words="Iron Bar")
    assert (totals(table), ann.fate, owned(ann)) == ((4 - 2 * descriptors, 0), 0, ["Iron Bar"])
    passes(table)
    assert owned(ann) == []
    with refused("Fate point"):
        casts(ann, "Create Object")


@shows("Destroy Object")
def test_gear_is_destroyed_for_the_duration_if_its_bearer_fails_to_resist():
    ann, ogre = table = scene(alchemist("Destroy Object", fate=1), foe(gear=["Dagger"], Sleight_of_Hand=1))
    casts(ann, "Destroy Object: gear", 0, 0, gear="Dagger")
    assert (totals(table), ann.fate, owned(ogre)) == ((2, 1), 0, [])
    passes(table)
    assert owned(ogre) == ["Dagger"]


@shows("Destroy Object")
def test_what_nobody_guards_stands_at_its_quality():
    ann, thing = table = scene(alchemist("Destroy Object", fate=2, gear=["Riding Horse"]), door(quality=3))
    casts(ann, "Destroy Object: gear", 0)
    assert (totals(table), owned(ann)) == ((2, 3), ["Riding Horse"])
    casts(ann, "Destroy Object: a thing", +1)
    assert (totals(table), thing.is_present) == ((3, 3), False)
    passes(table)
    assert thing.is_present


@shows("Create Touchstone")
def test_a_touchstone_changes_anything_at_one_harder_a_step_and_can_be_resisted():
    ann, ogre, thing = table = scene(alchemist("Create Touchstone"), foe(aspects=["Huge"], Resolve=2), door())
    casts(ann, "Create Touchstone", 0, targets=[thing], steps=2, replaces="Solid Oak", words="Vapour")
    assert (totals(table), thing.texts) == ((4, 2), ["Vapour"])
    casts(ann, "Create Touchstone", 0, 0, targets=[ogre], steps=1, replaces="Huge", words="Tiny")
    assert (totals(table), ogre.texts) == ((4, 2 + 1), ["Tiny"])


@shows("Create Touchstone")
def test_a_touchstone_remakes_one_whom_it_takes_out_on_composure():
    ann, ogre = table = scene(alchemist("Create Touchstone"), foe(composure=2))
    casts(ann, "Create Touchstone: overcome", 0, 0, words="A Mouse")
    falls(ogre, ann)
    assert (ogre.texts, running(table)) == (["A Mouse"], ["A Mouse"])
