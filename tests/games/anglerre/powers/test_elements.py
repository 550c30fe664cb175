"""The power of Elements."""

import pytest

from tests.games.anglerre.errands import go, held, totals
from tests.games.anglerre.moves import waits
from tests.games.anglerre.powers.casters import (
    adept,
    allows,
    bears,
    casts,
    gained,
    marks,
    passes,
    rival,
    running,
    shows,
    workings,
)
from tests.games.anglerre.table import ROW, fight, foe, scene
from tests.games.refereed import refused

pytestmark = pytest.mark.rule("LOA-321")

FIRE, WATER = "Elements (Fire)", "Elements (Water)"
AT_HAND = "there is fire at hand"


def pyromancer(*stunts, **more):
    return adept(FIRE, *((each, FIRE) for each in stunts), **more)


def burning(intensity):
    return [ROW[0] | {"hazard": intensity}, *ROW[1:]]


@pytest.mark.rule("LOA-315")
def test_each_element_is_its_own_skill_with_its_own_stunts():
    (ann,) = scene(pyromancer("Create Element", **{WATER: 2}))
    labels = ann.options("Cast", "working")
    assert {"Enhance Fire +4", "Enhance Water +2", "Create Fire +4 (aspect)"} <= set(labels)
    assert not any(each.startswith(("Create Water", "Enhance Air")) for each in labels)


@shows("Manipulate Element", "Project Element")
@pytest.mark.parametrize("working", ["Manipulate Fire: attack", "Project Fire"])
def test_an_attack_needs_the_element_at_hand(working):
    ann, ogre = scene(pyromancer(), foe(Athletics=2))
    assert allows(ann, working, 0, 0) == AT_HAND
    bears(ogre)
    assert ogre.marked() == 2


@pytest.mark.rule("LOA-H41")
def test_an_element_that_was_allowed_is_at_hand_in_that_zone_for_the_scene():
    (ann,) = table = scene(pyromancer())
    assert allows(ann, "Manipulate Fire: wall", 0) == AT_HAND
    ann.does("Cast", 0, working="Manipulate Fire: wall")
    assert table.roll.title == "Ann uses Manipulate Fire: wall"
    table.settles()
    ann.does("Walk", to="Near")
    assert allows(ann, "Manipulate Fire: wall", 0) == AT_HAND


@shows("Manipulate Element")
def test_the_element_is_an_aspect_or_a_wall():
    ann, ogre = fight(pyromancer(), foe(zone="Near"))
    assert allows(ann, "Manipulate Fire: wall", 0) == AT_HAND
    go(ogre, "Sprint", +3, to="Here")
    casts(ann, "Manipulate Fire: aspect", 0, 0, words="On Fire")
    assert (ogre.place, ogre.texts) == ("Near", ["On Fire"])


@shows("Manipulate Element")
@pytest.mark.parametrize(("pounds", "might"), [(150, 0), (300, 3)])
def test_rock_is_lifted_as_might_would(pounds, might):
    (ann,) = table = scene(adept("Elements (Earth)"))
    casts(ann, "Manipulate Earth: lift or shape", 0, pounds=pounds, words="It rises")
    assert (totals(table), running(table)) == ((4, might), ["It rises"])


@shows("Enhance Element", "Diminish Element")
@pytest.mark.parametrize(
    ("working", "throw", "intensity"),
    [("Enhance Fire", 0, 4), ("Enhance Fire", -3, 2), ("Diminish Fire", -1, 1), ("Diminish Fire", +2, 0)],
)
def test_intensity_changes_by_the_shifts_against_it(working, throw, intensity):
    (ann,) = table = scene(pyromancer(), zones=burning(2))
    casts(ann, working, throw)
    assert (totals(table), table.state.zones[0].hazard) == ((4 + throw, 2), intensity)
    passes(table)
    assert table.state.zones[0].hazard == 2


@shows("Project Element")
def test_a_gust_blows_its_target_back_one_zone():
    ann, ogre = scene(adept("Elements (Air)"), foe())
    casts(ann, "Project Air: drive back", 0, 0)
    assert ogre.place == "Near"


@shows("Resist Element")
@pytest.mark.parametrize(("element", "defence"), [("Fire", 4), ("Water", 0)])
def test_an_element_defends_against_itself(element, defence):
    _, witch = table = scene(pyromancer(), rival(f"Elements ({element})"))
    casts(witch, f"Project {element}", +1, 0)
    assert totals(table) == (5, defence)


@shows("Resist Element")
@pytest.mark.parametrize(("throw", "stress"), [(0, 0), (-3, 2)])
def test_one_who_resists_fire_walks_through_it(throw, stress):
    ann, _ = table = scene(pyromancer(), foe(zone="Far"), zones=burning(2))
    assert allows(ann, "Resist Fire", throw, duration="a minute") == "the hazard is of that element"
    table.referee.does("Begin")
    bears(ann)
    assert ann.marked() == stress


@shows("Create Element")
def test_a_created_element_is_an_aspect_on_the_zone_and_is_then_at_hand():
    ann, _ = table = scene(pyromancer("Create Element"), foe())
    casts(ann, "Create Fire", -4, words="A Blaze")
    ann.does("Cast", -5, 0, working="Project Fire")
    assert (marks(table), AT_HAND in table.roll.title) == (["A Blaze"], False)
    table.settles()
    passes(table)
    assert (marks(table), allows(ann, "Project Fire", -5, 0)) == ([], AT_HAND)


@shows("Elemental Perception")
@pytest.mark.parametrize("skill", ["Alertness", "Investigation"])
def test_one_sees_out_of_the_element_with_the_power_at_one_less_a_sense_and_a_zone(skill):
    (ann,) = table = scene(pyromancer("Elemental Perception"))

    def looks():
        ann.does("Attempt", task="A test", skill=skill)
        go(table.referee, "Judge", 0)
        return table.roll.actor.total

    assert allows(ann, "Fire Perception", 0, senses=2, away=1) == AT_HAND
    assert (totals(table), looks()) == ((1, 0), 4)
    passes(table)
    assert looks() == 0


@shows("Elemental Storm")
def test_a_storm_costs_a_fate_point_and_attacks_each_exchange_by_itself():
    ann, ogre = table = fight(pyromancer("Elemental Storm", fate=1), foe(physical=9))
    casts(ann, "Fire Storm", 0, 0, duration="a minute")
    bears(ogre)
    assert (ogre.marked(), ann.fate) == (2, 0)
    go(table.referee, "Amend", +1, 0, subject=ogre, what="has_acted", has_acted=True)
    bears(ogre)
    assert (ogre.marked(), table.up) == (2 + 3, "Ann")
    waits(ann, ogre)
    assert (ogre.marked(), table.up) == (5, "Ann")


@shows("Elemental Walk")
def test_one_sprints_through_the_element_with_the_power():
    ann, _ = table = fight(pyromancer("Elemental Walk"), foe())
    ann.does("Sprint", -1, to="Beyond")
    ann.does("UseStunt", stunt="Elemental Walk")
    table.settles()
    assert ann.place == "Beyond"


@pytest.mark.rule("LOA-318")
@shows("Open Portal to the Elemental Lands")
@pytest.mark.parametrize(("throw", "spells"), [(-1, ["A gate"]), (-2, [])])
def test_a_portal_to_the_elements_plane_is_good(throw, spells):
    (ann,) = table = scene(pyromancer("Open Portal to the Elemental Lands"))
    casts(ann, "Open Portal to the Fire Lands", throw, words="A gate")
    assert (totals(table), running(table)) == ((4 + throw, 3), spells)


@shows("Become Element")
def test_shifts_are_the_advances_of_the_elemental_that_one_becomes():
    (ann,) = table = scene(pyromancer("Become Element", Fists=2))
    boxes = ann.boxes()
    casts(ann, "Become Fire", +2)
    with refused("6 advances or fewer"):
        ann.does("TakeForm", creature="Nix")
    ann.does("TakeForm", creature="Dust Devil")
    assert (held(ann)[1], ann.boxes() - boxes, ann.skills) == ("Glide", 2, {FIRE: 4, "Fists": 2})
    passes(table)
    assert (held(ann), ann.boxes(), gained(ann)) == (["Become Element"], boxes, [])


@shows("Control over Para-elements")
def test_para_elements_take_two_elements_and_are_worked_as_they_are():
    stunt = "Control over Para-elements"
    ann, _ = scene(adept(FIRE, stunt), foe())
    with refused("two elements"):
        casts(ann, f"{stunt}: attack")
    ann, ogre = table = scene(adept(FIRE, stunt, **{WATER: 2}), foe(Athletics=2), zones=burning(1))
    assert {f"{stunt}: {use}" for use in ("aspect", "wall", "drive back", "diminish")} <= set(workings(ann))
    assert "comes of your elements" in allows(ann, f"{stunt}: attack", 0, 0)
    bears(ogre)
    casts(ann, f"{stunt}: enhance", -2)
    assert (ogre.marked(), table.state.zones[0].hazard) == (2, 2)
