"""The power of Glamour."""

import pytest

from tests.games.anglerre.errands import go, totals, tries
from tests.games.anglerre.powers.casters import (
    adept,
    allows,
    bears,
    casts,
    gained,
    marks,
    passes,
    rival,
    shows,
)
from tests.games.anglerre.stunts.steps import rows
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

pytestmark = pytest.mark.rule("LOA-324")


def illusionist(*stunts, **more):
    return adept("Glamour", *stunts, **more)


@pytest.mark.rule("LOA-316")
@pytest.mark.parametrize(("name", "bonus"), rows(("Hide Identity", 0), ("Ethereal Glow", 0), ("Disguise", 1)))
def test_a_look_is_an_aspect_on_a_friend_for_the_duration(name, bonus):
    ann, bob = table = scene(illusionist("Disguise"), hero("Bob", Resolve=5))
    casts(ann, name, 0, targets=[bob], words="Changed")
    assert (totals(table), bob.texts) == ((4 + bonus, 0), ["Changed"])
    passes(table)
    assert bob.texts == []


@shows("Illusion")
@pytest.mark.parametrize(
    ("complexity", "difficulty"),
    [
        ("Still and simple", 0),
        ("Still and complex", 1),
        ("Moving and simple", 2),
        ("Moving and complex", 3),
        ("Still and vast", 4),
        ("Moving and vast", 5),
    ],
)
def test_an_image_is_against_its_complexity_at_one_less_for_each_further_sense(complexity, difficulty):
    (ann,) = table = scene(illusionist())
    casts(ann, "Illusion", +1, targets=["Here"], complexity=complexity, senses=1, words="A Phantom")
    assert (totals(table), marks(table)) == ((4, difficulty), ["A Phantom"] * (difficulty < 5))


@shows("Illusion")
def test_an_image_above_scale_four_takes_great_casting_and_a_hallucination_does_not():
    ann, ogre = table = scene(illusionist(), foe())
    with refused("only 2 scales"):
        casts(ann, "Illusion", targets=["Here"], extent=5)
    casts(ann, "Illusion", 0, targets=["Here"], extent=4, words="A House")
    casts(ann, "Illusion", 0, 0, illusion="hallucination", extent=8, words="A Mountain")
    assert (marks(table), ogre.texts) == (["A House"], ["A Mountain"])


@pytest.mark.rule("LOA-324")
@pytest.mark.parametrize(("scale", "skill"), [(1, 3), (2, 4), (3, 3), (4, 2)])
def test_each_scale_by_which_an_image_differs_from_a_human_is_a_manipulation(scale, skill):
    (ann,) = table = scene(illusionist())
    casts(ann, "Illusion", 0, targets=["Here"], extent=scale)
    assert totals(table) == (skill, 0)


@pytest.mark.parametrize("working", ["Illusion", "Hide Identity"])
def test_resolve_disbelieves_a_hallucination_and_not_an_image(working):
    ann, ogre = table = scene(illusionist(), foe(Resolve=5))
    casts(ann, working, 0, 0, targets=[ogre], illusion="hallucination", complexity="Moving and vast")
    assert (totals(table), ogre.texts) == ((4, 5), [])
    casts(ann, working, 0, targets=[ogre], words="Horned")
    assert ogre.texts == ["Horned"]


def test_a_hallucination_needs_a_mind():
    (ann,) = scene(illusionist())
    with refused("needs a mind"):
        casts(ann, "Illusion", targets=["Here"], illusion="hallucination")


@shows("Illusion", "Confusion", "Seeming")
@pytest.mark.parametrize(
    ("working", "how", "stress"),
    [
        ("Illusion: attack", {"illusion": "image"}, (0, 2)),
        ("Confusion", {"illusion": "hallucination"}, (0, 2)),
        ("Confusion", {"illusion": "seeming"}, (0, 2)),
        ("Seeming: attack", {}, (3, 0)),
    ],
)
def test_only_a_seeming_can_wound(working, how, stress):
    ann, ogre = scene(illusionist("Seeming"), foe(Resolve=2, Athletics=1))
    casts(ann, working, 0, 0, **how)
    bears(ogre)
    assert (ogre.marked(), ogre.marked("Composure")) == stress


@shows("Light in Darkness")
def test_light_shines_and_harms_or_blocks_what_cannot_bear_it():
    ann, ogre = table = fight(illusionist(), foe(zone="Near"))
    assert allows(ann, "Light in Darkness: block", 0) == "light repels them"
    go(ogre, "Sprint", +3, to="Here")
    assert allows(ann, "Light in Darkness: attack", -1, 0) == "light harms them"
    bears(ogre)
    table.referee.amends(ogre, has_acted=True)
    casts(ann, "Light in Darkness: light", 0, words="Lit")
    assert (ogre.place, ogre.marked(), marks(table)) == ("Near", 2, ["Lit"])


@pytest.mark.parametrize(
    ("name", "words"), rows(("Spellbinding", "Enamoured"), ("Ghost Light / Sound", "Distracted"))
)
def test_resolve_resists_being_drawn_or_distracted(name, words):
    ann, ogre = table = scene(illusionist(), foe(Resolve=3))
    casts(ann, name, 0, +2, words=words)
    assert ogre.texts == []
    casts(ann, name, 0, 0, words=words)
    assert (totals(table), ogre.texts) == ((4, 3), [words])


@shows("See Through Glamour")
@pytest.mark.parametrize(
    ("working", "how", "difficulty"),
    [
        ("Hide Identity", {}, 4),
        ("Hide Identity", {"complexity": "Moving and complex"}, 1),
        ("Hide Identity", {"illusion": "seeming"}, 4 + 2),
        ("Disguise", {}, 5 + 2),
    ],
)
def test_an_illusion_is_seen_through_at_its_effect_and_two_more_if_a_seeming_or_disguise(
    working, how, difficulty
):
    ann, witch = table = scene(illusionist(), rival("Glamour", "Seeming", "Disguise"))
    casts(witch, working, 0, words="A Mask", **how)
    casts(ann, "See Through Glamour", +1)
    assert (totals(table), "sees through “A Mask”" in ann.heard) == ((5, difficulty), difficulty <= 5)


@shows("Seeming")
def test_a_seeming_takes_the_stunt_gives_no_powers_and_must_be_dispelled():
    ann, bob = table = scene(illusionist("Seeming"), illusionist(name="Bob"))
    assert [len(each.options("Cast", "illusion")) for each in table] == [3, 2]
    casts(ann, "Seeming", -1, targets=[bob], complexity="Still and complex", words="A Frog")
    assert (totals(table), gained(bob), bob.stunts) == ((3, 1), ["A Frog"], [])
    casts(bob, "See Through Glamour", +4)
    assert gained(bob) == ["A Frog"]
    casts(bob, "Dispel with Glamour", +2)
    assert gained(bob) == []


@shows("Silvertongue / Weasel Words")
@pytest.mark.parametrize(("stunts", "effort"), [(["Silvertongue / Weasel Words"], 4), ([], 0)])
def test_glamour_stands_in_for_deceit(stunts, effort):
    (ann,) = table = scene(illusionist(*stunts))
    tries(ann, "A test", 0, skill="Deceit")
    assert table.roll.actor.total == effort


@shows("Camouflage")
@pytest.mark.parametrize(("stunts", "effort"), [(["Camouflage"], 4), ([], 0)])
def test_camouflage_hides_with_glamour(stunts, effort):
    ann, _ = scene(illusionist(*stunts), foe())
    tries(ann, "Hide", 0, -1)
    assert ann.hidden == effort


@pytest.mark.rule("LOA-317")
@shows("Strike with Fear / Wonder")
@pytest.mark.parametrize(("throw", "tracks", "fate"), [(+1, ["Composure"], 0), (-1, [], 1)])
def test_fear_costs_a_fate_point_only_on_a_success_and_is_a_composure_consequence(throw, tracks, fate):
    ann, ogre = scene(illusionist("Strike with Fear / Wonder", fate=1), foe(Resolve=4))
    casts(ann, "Strike with Fear / Wonder", throw, 0)
    bears(ogre)
    assert ([each.wound.track for each in ogre.wounds], ann.fate) == (tracks, fate)


@shows("Disguise")
@pytest.mark.parametrize(("throw", "sees"), [(+1, True), (-1, False)])
def test_a_disguise_is_seen_through_at_its_effect(throw, sees):
    ann, ogre = table = scene(illusionist("Disguise"), foe(Investigation=3))
    casts(ann, "Disguise", -1, complexity="Still and complex", words="The Captain")
    go(ogre, "Challenge", throw)
    assert (totals(table), "sees through" in ann.heard) == ((3 + throw, 3), sees)


@shows("Invisibility")
def test_one_target_cannot_see_the_caster():
    ann, witch, hag = table = scene(
        illusionist("Invisibility"), rival("Death", Resolve=2), rival("Death", name="Hag")
    )
    casts(ann, "Invisibility: to one", 0, 0, targets=[witch])
    with refused("cannot be used on Ann"):
        casts(witch, "Necrosis: attack", targets=[ann])
    casts(hag, "Necrosis: attack", -5, 0, targets=[ann])
    passes(table)
    casts(witch, "Necrosis: attack", -5, 0, targets=[ann])
    assert totals(table) == (-1, 0)


@shows("Invisibility")
def test_a_fate_point_makes_one_invisible_for_the_scene():
    (ann,) = table = scene(illusionist("Invisibility", fate=1))
    casts(ann, "Invisibility: to all", 0)
    passes(table, time="15 minutes")
    assert (gained(ann), ann.hidden, ann.fate) == (["Invisible"], 4, 0)
    table.referee.does("EndScene")
    assert (gained(ann), ann.hidden) == ([], None)


@shows("Invisibility")
def test_one_who_cannot_see_the_caster_cannot_strike_them():
    ann, ogre = table = fight(illusionist("Invisibility"), foe())
    casts(ann, "Invisibility: to one", 0, 0)
    assert (table.up, "Attack" in ogre.asked + ogre.offered) == ("Ogre", False)
