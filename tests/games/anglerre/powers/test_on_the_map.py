"""Spells that others walk through, touch or wield."""

import pytest

from tests.games.anglerre.errands import go, marked_as, totals
from tests.games.anglerre.table import foe, hero, scene


def caster(*stunts, **more):
    return hero(aspects=[marked_as("power")], stunts=stunts, fate=0, **more)


@pytest.mark.rule("LOA-318")
def test_a_portal_on_the_map_is_against_its_zones_and_a_border_and_can_be_walked_both_ways():
    ann, ogre = table = scene(caster("Create Portal", Dimensions=4), foe(zone="Beyond"))
    go(ann, "Cast", 0, working="Create Portal", far_end="Beyond")
    assert totals(table) == (4, 3 + 1)
    ann.does("StepThrough")
    ogre.does("StepThrough")
    assert (ann.place, ogre.place) == ("Beyond", "Here")
    table.referee.does("PassTime")
    assert "StepThrough" not in ann.offered


@pytest.mark.rule("LOA-324")
def test_a_touch_shows_an_image_for_what_it_is():
    ann, ogre, far = table = scene(caster(Glamour=2), foe(), foe("Troll", zone="Far"))
    go(ann, "Cast", 0, working="Illusion", targets=["Here"])
    touching = [
        each.prompt.who for each in table.match.flow.open_to(0) if type(each.prompt).__name__ == "Touch"
    ]
    assert (ogre.id in touching, far.id in touching) == (True, False)
    ogre.does("Touch")
    assert table.state.zones[0].aspects == []


@pytest.mark.rule("LOA-469")
@pytest.mark.parametrize(("weapon", "grades"), [("Dagger", ["Minor"]), ("Staff", [])])
def test_a_sun_weapon_is_the_one_in_hand(weapon, grades):
    ann, ogre = table = scene(caster("Sun Weapon", War=2, Alertness=1, gear=["Dagger", "Staff"]), foe())
    go(ann, "Cast", 0, working="Sun Weapon")
    table.referee.does("Begin")
    go(ann, "Attack", +1, 0, means=weapon)
    go(ogre, "TakeHit", ways=[])
    assert ogre.grades == grades


@pytest.mark.rule("LOA-G51")
@pytest.mark.parametrize(("targets", "stress"), [(["Ogre"], [4, 0]), (["Ogre", "Troll"], [1, 1])])
def test_each_further_zone_of_an_area_attack_takes_three_shifts(targets, stress):
    mage = hero(aspects=[marked_as("power")], stunts=["Area Effect"], fate=1, War=4)
    ann, *foes = scene(mage, foe(consequences=0), foe("Troll", zone="Near", consequences=0))
    dice = [len(targets) - 1, *[-5] * len(targets)]
    go(ann, "Cast", *dice, working="Battle Magic", targets=targets, on_a_zone=True)
    assert [each.marked() for each in foes] == stress
