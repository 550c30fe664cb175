"""The power of Creatures."""

import pytest

from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.powers.casters import (
    adept,
    allows,
    answered,
    bears,
    casts,
    falls,
    gained,
    passes,
    running,
    shows,
    workings,
)
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused


def beastmaster(*stunts, **more):
    return adept("Creatures", *stunts, **more)


def wolf(**more):
    return foe("Wolf", **{"natures": ["beast"]} | more)


@pytest.mark.rule("LOA-315")
@shows("Beseech Creature")
@pytest.mark.parametrize(("throw", "place"), [(+1, "Here"), (+2, "Near")])
def test_a_beast_in_sight_is_drawn_near_unless_it_resists(throw, place):
    ann, beast = table = scene(beastmaster(), wolf(zone="Near", Resolve=2))
    with refused("only what is in sight"):
        casts(ann, "Beseech Creature", sight="described")
    assert allows(ann, "Beseech Creature", 0, throw) == "your power is over such a beast"
    assert (totals(table), beast.place) == ((3, 2 + throw), place)


@pytest.mark.rule("LOA-315")
@pytest.mark.parametrize("natures", [[], ["beast", "planar"], ["beast", "undead"]])
def test_the_power_is_over_natural_beasts_only(natures):
    ann, other = scene(beastmaster("Command Creature"), wolf(natures=natures))
    assert "Command Creature" not in workings(ann)
    with refused("cannot be used on Wolf"):
        casts(ann, "Beseech Creature", targets=[other])


@shows("Speak to Creature")
def test_a_beast_tells_what_it_understands():
    ann, _ = table = scene(beastmaster(), wolf(Resolve=5))
    casts(ann, "Speak to Creature", -3, words="Who passed?")
    assert answered(table) == "Speak to Creature, with 1 shift: “Who passed?”"


@shows("Keep at Bay")
@pytest.mark.parametrize(("natures", "place"), [(["beast"], "Near"), ([], "Here")])
def test_only_beasts_are_kept_at_bay(natures, place):
    ann, beast = fight(beastmaster(), wolf(zone="Near", natures=natures))
    casts(ann, "Keep at Bay", 0)
    go(beast, "Sprint", +3, to="Here")
    assert beast.place == place


@shows("Beast Power")
def test_a_beasts_gift_is_only_an_aspect():
    ann, bob = table = scene(beastmaster(), hero("Bob", Resolve=5))
    casts(ann, "Beast Power", -4, targets=[bob], words="Hawk's Wings")
    assert ([(each.text, each.free) for each in bob.aspects], bob.stunts) == ([("Hawk's Wings", bob.id)], [])
    passes(table)
    assert bob.texts == []


@shows("Beast Curse")
@pytest.mark.parametrize(("throw", "texts"), [(0, ["Mole's Eyes"]), (+2, [])])
def test_a_beasts_failing_is_resisted(throw, texts):
    ann, ogre = scene(beastmaster(), foe(Resolve=3))
    casts(ann, "Beast Curse", 0, throw, words="Mole's Eyes")
    assert ogre.texts == texts


@pytest.mark.rule("LOA-316")
@shows("Call Creature")
def test_a_call_adds_one_and_reaches_only_beyond_ones_own_zone():
    ann, beast = table = scene(beastmaster("Call Creature"), wolf(zone="Far"))
    casts(ann, "Call Creature", 0, 0)
    assert (totals(table), beast.place) == ((4 + 1 - 2, 0), "Here")
    with refused("in your zone already"):
        casts(ann, "Call Creature")


@shows("Call Creature")
def test_shifts_bring_a_beast_that_is_off_the_map_sooner():
    (ann,) = table = scene(beastmaster("Call Creature"))
    casts(ann, "Call Creature", -2)
    assert answered(table) == "Call Creature, with 3 shifts: what comes, and how soon?"


@shows("Become Beast")
def test_the_willing_become_a_beast_for_a_fate_point_and_no_roll_and_keep_their_skills():
    ann, bob = table = scene(beastmaster("Become Beast", fate=1), hero("Bob", Fists=4))
    casts(ann, "Become Beast", targets=[bob], words="A Wolf")
    ann.does("TakeForm")
    assert (ann.fate, bob.texts, bob.skills) == (0, ["A Wolf"], {"Fists": 4})
    passes(table)
    assert bob.texts == []


@shows("Become Beast")
def test_the_unwilling_become_a_beast_only_when_taken_out_on_composure():
    ann, ogre = scene(beastmaster("Become Beast", fate=2), foe(composure=5))
    casts(ann, "Become Beast", -1, 0, words="A Crow")
    bears(ogre)
    assert (ogre.marked("Composure"), ogre.texts) == (3, [])
    casts(ann, "Become Beast", -1, 0, words="A Crow")
    falls(ogre, ann)
    assert ogre.texts == ["A Crow"]


@pytest.mark.rule("LOA-316")
@shows("Command Creature")
@pytest.mark.parametrize(("throw", "obeys"), [(+1, True), (+4, False)])
def test_a_command_adds_one_and_the_beast_may_break_free(throw, obeys):
    ann, beast = table = scene(beastmaster("Command Creature"), wolf(Resolve=2))
    casts(ann, "Command Creature", 0, 0)
    assert (totals(table), beast.is_hero, beast.seat) == ((5, 2), True, ann.seat)
    go(table.referee, "Strain", throw)
    assert beast.is_hero == obeys
    passes(table)
    assert (beast.is_hero, beast.seat) == (False, table.referee.seat)


@shows("Animal Companion (Creatures)")
def test_an_animal_companion_has_four_advances_which_may_be_magical():
    (ann,) = table = scene(beastmaster("Animal Companion (Creatures)", rating=8))
    with refused("its stunt gives 4"):
        ann.does("DesignAlly", name="Elk", advances=[{"advance": "Quality"}] * 5)
    ann.does("DesignAlly", name="Elk", advances=[{"advance": "Quality"}] * 3)
    assert (table["Elk"].quality, "DesignDevice" in ann.offered) == (4, True)
    ann.does("Attempt", task="A test", skill="Survival")
    table.referee.does("Judge", 0, base=8)
    assert any("you ride" in each for each in ann.options("UseStunt", "stunt"))


@pytest.mark.rule("LOA-316")
@shows("Become Beastman")
def test_beastly_traits_are_an_aspect_at_one_better_or_composure_consequences():
    ann, ogre = table = scene(beastmaster("Become Beastman"), foe(Resolve=2))
    casts(ann, "Become Beastman: aspect", 0, 0, words="Wolfish")
    assert (totals(table), ogre.texts) == ((5, 2), ["Wolfish"])
    casts(ann, "Become Beastman: attack", 0, 0)
    bears(ogre, "Minor (")
    assert (totals(table), ogre.wounds[0].wound.track) == ((4, 2), "Composure")


@pytest.mark.rule("LOA-329")
@shows("Become Beastman")
def test_a_fumble_leaves_one_half_a_beast():
    (ann,) = table = scene(beastmaster("Become Beastman", rating=1))
    casts(ann, "Become Beastman: aspect", -5, targets=[ann], words="Wolfish")
    bears(ann)
    passes(table, time="an hour")
    assert (totals(table), gained(ann)) == ((-3, 0), ["Wolfish", "Trapped: Wolfish"])
    passes(table, 0, time="a day")
    assert gained(ann) == running(table) == []


@pytest.mark.rule("LOA-315")
@shows("Multiple Creatures")
def test_each_taking_adds_a_beast():
    (ann,) = table = scene(beastmaster(("Multiple Creatures", "Crows"), ("Multiple Creatures", "Eels")))
    assert ann.options("Cast", "beast")[1:] == ["Crows", "Eels"]
    casts(ann, "Beast Power", 0, beast="Eels")
    assert "The beast: Eels." in table.watcher.heard
