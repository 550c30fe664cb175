"""The power of Death."""

import pytest

from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.powers.casters import (
    adept,
    allows,
    answered,
    bears,
    casts,
    gained,
    marks,
    passes,
    rival,
    shows,
    workings,
)
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

MINDLESS = ["undead", "mindless"]


def necromancer(*stunts, **more):
    return adept("Death", *stunts, **more)


def ghoul(**more):
    return foe("Ghoul", **{"natures": ["undead"]} | more)


@shows("Necrosis")
@pytest.mark.parametrize("skill", ["Athletics", "Endurance"])
def test_rot_is_a_physical_attack_or_an_aspect(skill):
    ann, ogre = table = scene(necromancer(), foe(**{skill: 2}))
    casts(ann, "Necrosis: attack", 0, 0)
    bears(ogre)
    casts(ann, "Necrosis: aspect", -4, targets=["Here"], words="Grave-Cold")
    assert (ogre.marked(), marks(table)) == (2, ["Grave-Cold"])


@shows("Speak to Dead")
@pytest.mark.parametrize(("where", "difficulty"), [("A graveyard", 0), ("busy street", 3)])
def test_the_dead_are_easier_to_reach_where_they_lie(where, difficulty):
    (ann,) = table = scene(necromancer())
    casts(ann, "Speak to Dead", 0, surroundings=where)
    assert totals(table) == (4, difficulty)


@shows("Repel Undead")
@pytest.mark.parametrize(("tier", "place"), [("extra", "Far"), ("named", "Here")])
def test_only_lesser_undead_are_driven_off(tier, place):
    ann, dead, ogre = scene(necromancer(), ghoul(tier=tier, Resolve=2), foe())
    with refused("only on the undead"):
        casts(ann, "Repel Undead: drive off", targets=[ogre])
    casts(ann, "Repel Undead: drive off", 0, 0)
    assert dead.place == place


@shows("Repel Undead")
@pytest.mark.parametrize(("natures", "place"), [(["undead"], "Near"), ([], "Here")])
def test_only_the_undead_are_blocked(natures, place):
    ann, dead = fight(necromancer(), ghoul(zone="Near", natures=natures))
    casts(ann, "Repel Undead: block", 0)
    go(dead, "Sprint", +3, to="Here")
    assert dead.place == place


@shows("Call Undead")
@pytest.mark.parametrize(("natures", "throws", "place"), [(MINDLESS, [], "Here"), (["undead"], [0], "Near")])
def test_only_undead_with_minds_resist_a_call(natures, throws, place):
    ann, dead = scene(necromancer(), ghoul(zone="Near", natures=natures, Resolve=4))
    casts(ann, "Call Undead", 0, *throws)
    assert dead.place == place


@shows("Detect Undead")
@pytest.mark.parametrize(
    ("natures", "throws", "is_sensed"),
    [(MINDLESS, [], True), (["undead"], [0], True), (["undead"], [+2], False), ([], [], False)],
)
def test_the_undead_are_sensed_at_mediocre_unless_they_have_minds_and_resist(natures, throws, is_sensed):
    ann, _ = table = scene(necromancer(), ghoul(natures=natures, Resolve=3))
    casts(ann, "Detect Undead", 0, *throws)
    assert ("senses Ghoul" in ann.heard, "any more" in answered(table)) == (is_sensed, True)


@shows("Query Undead")
def test_questioning_the_undead_takes_a_common_language():
    ann, _ = table = scene(necromancer(), ghoul(Resolve=5))
    assert allows(ann, "Query Undead", -2, words="Who?") == "you share a language"
    assert answered(table) == "Query Undead, with 2 shifts: “Who?”"


@shows("Protection from Undead")
@pytest.mark.parametrize(("natures", "defence"), [(["undead"], 4), ([], 0)])
def test_death_defends_against_the_undead_only(natures, defence):
    _, dead = table = fight(necromancer(), ghoul(natures=natures, Alertness=5))
    dead.does("Attack", +5, 0, means="Fists")
    assert totals(table) == (5, defence)


@shows("Protection from Undead")
@pytest.mark.parametrize(("natures", "stress"), [(["undead"], 0), ([], 2)])
def test_death_blocks_the_undead_from_a_friend(natures, stress):
    ann, bob, dead = fight(necromancer(Alertness=2), hero("Bob"), ghoul(natures=natures, Alertness=1))
    casts(ann, "Protection from Undead: block", -1, targets=[bob])
    go(dead, "Attack", +2, 0, target=bob, means="Fists")
    bears(bob)
    assert bob.marked() == stress


@shows("Protection from Undead")
def test_death_wards_with_an_aspect():
    (ann,) = scene(necromancer())
    casts(ann, "Protection from Undead: aspect", -4, words="Warded")
    assert gained(ann) == ["Warded"]


@pytest.mark.rule("LOA-316")
@shows("Control Undead")
def test_control_adds_one_is_resisted_and_lasts_for_the_duration():
    ann, dead = table = scene(necromancer("Control Undead"), ghoul(Resolve=3))
    assert allows(ann, "Control Undead", 0, +3) == "you share a language"
    assert (totals(table), dead.is_hero) == ((5, 6), False)
    casts(ann, "Control Undead", 0, 0)
    assert (dead.is_hero, dead.seat) == (True, ann.seat)
    passes(table)
    assert (dead.is_hero, dead.texts) == (False, [])


@pytest.mark.rule("LOA-317")
@shows("Destroy Undead (Death)")
@pytest.mark.parametrize(("throw", "grades"), [(-3, ["Minor"]), (-5, [])])
def test_a_hit_on_the_undead_is_a_consequence(throw, grades):
    ann, dead, ogre = scene(necromancer("Destroy Undead (Death)"), ghoul(), foe())
    with refused("only on the undead"):
        casts(ann, "Destroy Undead", targets=[ogre])
    casts(ann, "Destroy Undead", throw, 0)
    bears(dead)
    assert dead.grades == grades


@pytest.mark.rule("LOA-317")
@shows("Drain Life")
@pytest.mark.parametrize(("throw", "theirs", "own"), [(+1, ["Minor"], []), (-2, [], []), (-3, [], ["Minor"])])
def test_draining_life_is_a_consequence_which_a_fumble_turns_back(throw, theirs, own):
    ann, ogre = scene(necromancer("Drain Life"), foe(Endurance=4))
    casts(ann, "Drain Life", throw, 0)
    bears(ogre)
    bears(ann)
    assert (ogre.grades, ann.grades, ann.fate) == (theirs, own, 0)


@shows("Discorporate")
def test_only_what_affects_spirits_can_touch_one_who_is_out_of_the_body():
    ann, witch = table = scene(necromancer("Discorporate"), rival("Death", "Drain Life"))
    assert {"Necrosis: attack", "Repel Undead: drive off"} & set(workings(witch)) == {"Necrosis: attack"}
    casts(ann, "Discorporate", 0, duration="a few minutes")
    table.referee.does("Begin")
    assert not any("Fists" in each for each in ann.options("Attack", "means"))
    casts(ann, "Necrosis: attack", 0, +1)
    assert table.up == "Witch"
    assert "Attack" not in witch.asked + witch.offered
    assert {"Necrosis: attack", "Repel Undead: drive off", "Drain Life"} & set(workings(witch)) == {
        "Repel Undead: drive off",
        "Drain Life",
    }


@pytest.mark.rule("LOA-329")
@shows("Discorporate")
def test_a_fumble_traps_the_spirit_until_resolve_frees_it():
    (ann,) = table = scene(necromancer("Discorporate", rating=2))
    casts(ann, "Discorporate", -5, words="A Ghost")
    bears(ann)
    assert (gained(ann), "LetGo" in ann.offered) == (["A Ghost", "Trapped: A Ghost"], False)
    passes(table, -1, time="a day")
    assert (totals(table), ann.grades) == ((-1, 0), ["Minor"])
    passes(table, +1, time="a few days")
    assert (totals(table), "A Ghost" in ann.texts) == ((1, 1), False)


@shows("Control Undead")
def test_being_controlled_heals_nothing():
    ann, dead = scene(necromancer("Control Undead", Glamour=2), ghoul())
    casts(ann, "Confusion", 0, 0)
    bears(dead)
    casts(ann, "Control Undead", 0, 0)
    assert (dead.is_hero, dead.marked("Composure")) == (True, 2)
