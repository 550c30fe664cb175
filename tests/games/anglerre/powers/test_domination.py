"""The power of Domination."""

import pytest

from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.powers.casters import (
    adept,
    allows,
    answered,
    bears,
    casts,
    falls,
    passes,
    rival,
    running,
    shows,
    workings,
)
from tests.games.anglerre.stunts.steps import rows
from tests.games.anglerre.table import fight, foe, hero, scene, secret

KNOWS = "knows what Ann is trying"


def tyrant(*stunts, **more):
    return adept("Domination", *stunts, **more)


def shaken(*stunts, ways=(), **more):
    """The witch has hit Ann for 2 Composure stress."""
    ann, witch = table = scene(tyrant(*stunts, **more), rival("Glamour", rating=6))
    casts(witch, "Confusion", 0, 0)
    bears(ann, *ways)
    return table


@pytest.mark.rule("LOA-316")
@pytest.mark.parametrize(
    ("name", "use", "is_stunt", "bonus"),
    rows(
        ("Hypnotize", "", False, 0),
        ("Charm", "", False, 0),
        ("Change Emotion", "", False, 0),
        ("Bewilder", ": aspect", False, 0),
        ("Control Emotion", "", True, 1),
        ("Command", ": aspect", True, 1),
        ("Enslave", ": aspect", True, 2),
    ),
)
def test_resolve_resists_an_aspect_on_the_mind(name, use, is_stunt, bonus):
    ann, ogre = table = scene(tyrant(*[name] * is_stunt), foe(Resolve=3, Athletics=8))
    casts(ann, name + use, 0, bonus + 2, words="Mine")
    assert ogre.texts == []
    casts(ann, name + use, 0, 0, words="Mine")
    assert (totals(table), ogre.texts) == ((4 + bonus, 3), ["Mine"])
    passes(table)
    assert ogre.texts == []


@pytest.mark.rule("LOA-320")
@shows("Hypnotize")
def test_one_who_cooperates_is_hypnotized_at_two_better_and_an_aspect_can_be_suppressed():
    ann, ogre = table = scene(tyrant(), foe(aspects=["Timid"], Resolve=5))
    casts(ann, "Hypnotize", 0, willing="Cooperates", replaces="Timid", words="Bold")
    assert (totals(table), ogre.texts) == ((6, 0), ["Bold"])
    passes(table)
    assert ogre.texts == ["Timid"]


@pytest.mark.rule("LOA-320")
@shows("Hypnotize", "Charm", "Read Mind", "Probe Mind")
@pytest.mark.parametrize(
    ("working", "margin", "knows"),
    [
        ("Hypnotize", 1, False),
        ("Hypnotize", -1, True),
        ("Charm", -1, False),
        ("Read Mind", -2, False),
        ("Read Mind", -3, True),
        ("Probe Mind", 1, True),
    ],
)
def test_when_the_target_knows_what_was_tried(working, margin, knows):
    ann, _ = scene(tyrant("Probe Mind"), foe(Resolve=4))
    casts(ann, working, margin, 0)
    assert (KNOWS in ann.heard) == knows


@shows("Change Emotion")
def test_a_mood_moves_only_one_step():
    ann, _ = scene(tyrant(), foe())
    assert allows(ann, "Change Emotion", 0, 0) == "it is one step from their mood"


@pytest.mark.rule("LOA-320")
@shows("Read Mind")
@pytest.mark.parametrize("way", ["ask", "assess"])
def test_reading_a_mind_gives_a_surface_thought_for_each_shift_and_no_secret(way):
    ann, _ = table = scene(tyrant(), foe(aspects=[secret("Traitor")], Resolve=2))
    casts(ann, "Read Mind", 0, 0, way=way)
    assert ("with 2 surface thoughts" in answered(table), ann.sight.view.figures[1].aspects) == (True, [])


@shows("Probe Mind")
def test_a_probe_finds_a_secret():
    ann, _ = table = scene(tyrant("Probe Mind"), foe(aspects=[secret("Traitor")], Resolve=2))
    casts(ann, "Probe Mind", 0, 0, way="assess")
    go(table.referee, "Find", aspect="Traitor")
    assert [each.text for each in ann.sight.view.figures[1].aspects] == ["Traitor"]


@pytest.mark.rule("LOA-316")
@pytest.mark.parametrize(
    ("name", "stunts", "bonus"),
    rows(("Bewilder", [], 0), ("Command", ["Command"], 1), ("Enslave", ["Enslave"], 2)),
)
def test_an_attack_on_the_mind_deals_composure_stress(name, stunts, bonus):
    ann, ogre = scene(tyrant(*stunts), foe(Resolve=3))
    casts(ann, f"{name}: attack", 0, 0)
    bears(ogre)
    assert (ogre.marked("Composure"), ogre.marked(), ogre.is_hero) == (1 + bonus, 0, False)


@shows("Bewilder")
def test_bewilderment_is_a_block():
    ann, ogre = fight(tyrant(), foe())
    casts(ann, "Bewilder: block", 0)
    go(ogre, "Attack", +3, 0, means="Fists")
    assert (ogre.table.roll.succeeds, ann.marked()) == (False, 0)


@shows("Speak to Mind")
def test_minds_are_linked_at_mediocre_unless_one_resists():
    ann, bob, ogre = table = scene(tyrant(), hero("Bob", Resolve=5), foe(Resolve=5))
    casts(ann, "Speak to Mind", 0, 0, targets=[ogre])
    assert (totals(table), running(table)) == ((4, 5), [])
    casts(ann, "Speak to Mind", -4, targets=[bob], words="Linked")
    assert (totals(table), running(table)) == ((0, 0), ["Linked"])


@shows("Mind Shield")
@pytest.mark.parametrize(
    ("power", "working", "defence"), [("Domination", "Bewilder: attack", 4), ("Death", "Necrosis: attack", 0)]
)
def test_domination_defends_the_mind_and_not_the_body(power, working, defence):
    _, witch = table = scene(tyrant(), rival(power))
    casts(witch, working, +1, 0)
    assert totals(table) == (5, defence)


@shows("Sooth")
def test_soothing_heals_composure_stress_as_science_would():
    ann, _ = shaken("Sooth")
    assert ann.marked("Composure") == 2
    casts(ann, "Sooth: stress", -3)
    assert ann.marked("Composure") == 1


@shows("Sooth")
def test_soothing_speeds_a_composure_consequence():
    ann, _ = shaken("Sooth", ways=["Major ("])
    was = ann.wounds[0].wound.recovery
    casts(ann, "Sooth: a consequence", 0)
    assert (was, ann.wounds[0].wound.recovery) == ("a few days", "a day")


@pytest.mark.rule("LOA-320")
@shows("Feed off Emotion")
@pytest.mark.parametrize(("throw", "dealt", "left"), [(-5, 0, 2), (-3, 1, 1), (-1, 3, 0)])
def test_feeding_heals_what_it_deals(throw, dealt, left):
    ann, witch = shaken("Feed off Emotion")
    assert allows(ann, "Feed off Emotion: stress", throw, 0) == "they feel something strongly"
    bears(witch)
    assert (witch.marked("Composure"), ann.marked("Composure")) == (dealt, left)


@pytest.mark.rule("LOA-320")
@shows("Feed off Emotion")
def test_a_fate_point_passes_on_a_minor_consequence():
    ann, witch = table = shaken("Feed off Emotion", ways=["Minor ("])
    table.referee.amends(ann, fate=1)
    casts(ann, "Feed off Emotion: a consequence", 0, 0)
    assert (ann.grades, witch.grades, witch.marked("Composure"), ann.fate) == ([], ["Minor"], 0, 0)


@shows("Enslave", "Control")
@pytest.mark.parametrize(("stunt", "working"), [("Enslave", "Enslave: attack"), ("Control", "Control")])
def test_one_who_is_taken_out_is_ruled_for_the_duration(stunt, working):
    ann, ogre = table = scene(tyrant(stunt), foe(composure=2))
    casts(ann, working, -2, 0)
    falls(ogre, ann)
    assert (ogre.is_present, ogre.is_hero, ogre.seat) == (True, True, ann.seat)
    passes(table)
    assert (ogre.is_hero, ogre.seat) == (False, table.referee.seat)


@shows("Control")
@pytest.mark.parametrize(("working", "left"), [("Control", []), ("Bewilder: attack", ["Major"])])
def test_the_consequences_of_control_last_only_as_long_as_the_power(working, left):
    ann, ogre = table = scene(tyrant("Control"), foe())
    casts(ann, working, 0, 0)
    bears(ogre, "Major (")
    assert ogre.grades == ["Major"]
    passes(table)
    assert ogre.grades == left


@pytest.mark.rule("LOA-317")
@shows("Mind Blast")
@pytest.mark.parametrize(
    ("throw", "theirs", "own"), [(+2, ["Composure"], []), (-2, [], []), (-3, [], ["Composure"])]
)
def test_a_mind_blast_is_a_consequence_in_place_of_stress_and_a_fumble_backfires(throw, theirs, own):
    ann, ogre = scene(tyrant("Mind Blast", fate=1), foe(Resolve=4))
    casts(ann, "Mind Blast", throw, 0)
    bears(ogre)
    bears(ann)
    tracks = [[each.wound.track for each in figure.wounds] for figure in (ogre, ann)]
    assert (tracks, ogre.marked("Composure"), ann.fate) == ([theirs, own], 0, 0)


@shows("Mind Blast")
@pytest.mark.parametrize("nature", ["beast", "mindless"])
def test_a_mind_blast_needs_a_sentient_target(nature):
    ann, _ = scene(tyrant("Mind Blast", fate=1), foe(natures=[nature]))
    assert "Mind Blast" not in workings(ann)


@shows("Possess")
@pytest.mark.parametrize(("use", "stays"), [("for a time", False), ("for good", True)])
def test_a_body_is_possessed_once_it_is_taken_out(use, stays):
    ann, ogre = table = scene(tyrant("Possess"), foe(composure=2))
    casts(ann, f"Possess: {use}", -2, 0)
    falls(ogre, ann)
    assert (ogre.seat, ogre.texts, ann.is_made("absent")) == (ann.seat, ["Possessed by Ann"], True)
    passes(table)
    assert (ogre.seat == ann.seat, ann.is_made("absent")) == (stays, stays)


@shows("Possess")
def test_one_whose_own_body_is_dead_stays_in_the_other():
    ann, ogre, witch = table = scene(tyrant("Possess"), foe(composure=2), rival("Death", rating=8))
    casts(ann, "Possess: for a time", -2, 0, targets=[ogre])
    falls(ogre, ann)
    casts(witch, "Necrosis: attack", 0, 0, targets=[ann])
    bears(ann)
    go(witch, "WordDefeat", dies=True)
    passes(table)
    assert (ann.is_dead, ogre.seat) == (True, ann.seat)


@pytest.mark.rule("LOA-329")
@shows("Possess")
def test_a_fumbled_possession_succeeds_and_the_caster_must_remember_who_they_were():
    ann, ogre = table = scene(tyrant("Possess", Resolve=1), foe(Resolve=4))
    casts(ann, "Possess: for a time", -3, 0)
    bears(ann)
    passes(table, -2, time="a day")
    assert (totals(table), ann.grades, ogre.seat) == ((-1, 0), ["Minor"], ann.seat)
    passes(table, 0, time="a few days")
    assert (totals(table), ogre.seat) == ((1, 1), table.referee.seat)
