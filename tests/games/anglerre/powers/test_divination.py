"""The power of Divination."""

import pytest

from tests.games.anglerre.errands import go, took, totals, tries
from tests.games.anglerre.powers.casters import (
    adept,
    answered,
    bears,
    casts,
    gained,
    passes,
    rival,
    shows,
    workings,
)
from tests.games.anglerre.table import foe, scene
from tests.games.refereed import refused

pytestmark = pytest.mark.rule("LOA-319")


def seer(*stunts, **more):
    return adept("Divination", *stunts, **more)


def foretells(ann, words, harder=0, **how):
    casts(ann, "Augury", 0, targets=[ann], words=words, **how)
    ann.table.referee.does("JudgeAugury", harder=harder)


@shows("Augury")
@pytest.mark.parametrize(("done_with", "difficulty"), [("Ceremony and", 0), ("Only one", 2), ("Neither", 4)])
def test_an_augury_is_once_a_session_and_two_harder_for_each_rite_left_out(done_with, difficulty):
    (ann,) = table = scene(seer())
    foretells(ann, "A Crown", ceremony=done_with)
    assert (totals(table), "Augury" in workings(ann)) == ((4, difficulty), False)
    passes(table, time="a week")
    table.referee.does("EndSession")
    assert (gained(ann), "Augury" in workings(ann)) == (["A Crown"], True)


@shows("Augury")
@pytest.mark.parametrize(("harder", "effort", "left"), [(4, 2, ["A Crown"]), (5, 0, [])])
def test_whether_an_augury_is_true_comes_out_only_when_it_is_used(harder, effort, left):
    (ann,) = table = scene(seer())
    foretells(ann, "A Crown", harder)
    assert not (ann.sight.view.spells[0].is_false or "is false" in ann.heard or "is true" in ann.heard)
    ann.does("Attempt", task="A test", skill="Athletics")
    table.referee.does("Judge", 0, base=2)
    ann.does("Invoke", aspect="A Crown")
    assert (table.roll.actor.total, gained(ann)) == (effort, left)


@shows("Precognition")
def test_precognition_gives_a_second_augury_but_only_one_is_in_effect():
    (ann,) = scene(seer("Precognition"))
    foretells(ann, "A Crown")
    foretells(ann, "A Well")
    assert (gained(ann), "Augury" in workings(ann)) == (["A Well"], False)


@shows("Find Object or Person")
@pytest.mark.parametrize(
    ("link", "shifts"), [("described", 2), ("close token only", 3), ("thing of theirs", 4), ("Well known", 5)]
)
def test_what_is_sought_is_a_hidden_target(link, shifts):
    (ann,) = table = scene(seer())
    casts(ann, "Find Object or Person", +1, link=link, words="Where?")
    assert answered(table) == f"Find Object or Person, with {shifts} shifts: “Where?”"


@shows("Prophetic Dreams")
@pytest.mark.parametrize("earns", [True, False])
def test_a_dream_that_is_told_well_earns_a_fate_point(earns):
    (ann,) = table = scene(seer())
    casts(ann, "Prophetic Dreams: dream")
    table.referee.does("Dream", dream="A dry well.")
    assert ("A dry well." in ann.heard, "A dry well." in table.watcher.heard) == (True, False)
    ann.does("Recount", words="I dreamed of thirst.")
    table.referee.does("JudgeDream", earns=earns)
    assert ann.fate == earns


@shows("Scrying")
def test_scrying_reaches_a_place_in_range_and_components_are_an_aspect():
    (ann,) = table = scene(seer("Scrying"))
    casts(ann, "Scrying", 0, targets=["Near"], sight="close token only", components=True)
    assert ("with 1 shift:" in answered(table), gained(ann)) == (True, ["The Right Components"])


@shows("Scrying")
def test_scrying_stands_in_for_investigation():
    (ann,) = table = scene(seer("Scrying"))
    ann.does("Attempt", task="A test", skill="Investigation")
    table.referee.does("Judge", 0, base=3)
    ann.does("UseStunt", stunt="Scrying")
    assert table.roll.actor.total == 4


@shows("True Sight")
@pytest.mark.parametrize(("throw", "is_seen"), [(+1, True), (-2, False)])
def test_true_sight_overcomes_the_power_that_conceals(throw, is_seen):
    ann, witch = table = scene(seer("True Sight"), rival("Glamour", "Invisibility", rating=3, fate=1))
    casts(witch, "Invisibility: to all", +1)
    casts(ann, "True Sight", throw + 1, sight="Well known")
    assert (totals(table), witch.hidden is None) == ((5 + throw, 4), is_seen)


@shows("True Sight")
def test_true_sight_sees_through_a_changed_shape():
    ann, witch = scene(seer("True Sight"), rival("Creatures", "Become Beast", fate=1))
    casts(witch, "Become Beast", targets=[witch], words="A Hare")
    witch.does("TakeForm")
    casts(ann, "True Sight", +2)
    assert "sees through “A Hare”" in ann.heard


@shows("True Sight")
@pytest.mark.parametrize(("throw", "hidden"), [(-1, None), (-2, 3)])
def test_true_sight_finds_the_camouflaged(throw, hidden):
    ann, witch = scene(seer("True Sight"), rival("Glamour", "Camouflage", rating=3))
    tries(witch, "Hide", 0, 0)
    casts(ann, "True Sight: the hidden", throw)
    assert witch.hidden == hidden


@shows("Understand Languages")
def test_an_ancient_tongue_costs_a_fate_point():
    (ann,) = table = scene(seer("Understand Languages", fate=1))
    casts(ann, "Understand Languages: an ancient one", 0)
    assert ("with 4 shifts" in answered(table), ann.fate) == (True, 0)


@shows("Vision")
def test_a_vision_is_once_a_session_at_mediocre():
    (ann,) = table = scene(seer("Vision"))
    casts(ann, "Vision", -1, words="The king")
    assert (answered(table), "Vision" in workings(ann)) == ("Vision, with 3 shifts: “The king”", False)


@shows("Vision")
@pytest.mark.parametrize(("throw", "tracks"), [(-4, []), (-5, ["Composure"])])
def test_a_fumbled_vision_is_a_composure_consequence(throw, tracks):
    (ann,) = scene(seer("Vision", rating=2))
    casts(ann, "Vision", throw)
    bears(ann)
    assert [each.wound.track for each in ann.wounds] == tracks


@shows("Question")
@pytest.mark.parametrize("mask", [0, 3])
def test_a_question_is_once_a_session_and_needs_a_component(mask):
    (ann,) = table = scene(seer("Question"))
    with refused("needs a crystal"):
        casts(ann, "Question")
    casts(ann, "Question", 0, components=True, obscurity=mask, words="Is it a trap?")
    assert (totals(table), "Is it a trap?" in answered(table)) == ((4, mask), True)
    assert "Question" not in workings(ann)


@shows("See into Person's Heart")
@pytest.mark.parametrize(
    ("stunts", "effort", "time"), [(["See into Person's Heart"], 4, "a few minutes"), ([], 0, "half an hour")]
)
def test_a_heart_is_read_with_divination_in_a_few_minutes(stunts, effort, time):
    ann, _ = table = scene(seer(*stunts), foe(Rapport=5))
    go(ann, "Attempt", 0, 0, task="Read a person")
    assert (totals(table), took(table)) == ((effort, 5), time)
