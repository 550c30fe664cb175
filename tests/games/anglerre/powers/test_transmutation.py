"""The power of Transmutation."""

import pytest

from longtable.games.anglerre.rules.basics import sheet
from tests.games.anglerre.errands import go, held, owned, totals
from tests.games.anglerre.moves import border
from tests.games.anglerre.powers.mages import (
    casts,
    each,
    friend,
    here,
    laid,
    mage,
    rule,
    spans,
    stunt,
    takes,
    waits,
)
from tests.games.anglerre.table import foe, scene
from tests.games.refereed import refused

STUNTS = ["Shape Object", "Transmute Self", "Transmute Other", "Transmute Location", "Likeness"]


def shaper(**more):
    return mage(*STUNTS, **{"Transmutation": 4} | more)


@rule("LOA-330", "LOA-X53")
@pytest.mark.parametrize(
    ("name", "use"),
    [each("Alter Self", "in part"), each("Alter Other", "in part"), each("Alter Location", "aspect")],
)
@pytest.mark.parametrize(("details", "difficulty"), [(0, 1), (2, 3)])
def test_a_plain_change_is_average_and_a_large_statue_of_the_king_is_good(name, use, details, difficulty):
    (ann,) = table = scene(shaper())
    casts(ann, f"{name}: {use}", 0, details=details, words="Stone")
    assert (totals(table), laid(ann) + laid(here(table))) == ((4, difficulty), ["Stone"])
    waits(table, "a minute")
    assert laid(ann) + laid(here(table)) == []


@rule("LOA-330")
@stunt("Alter Self")
def test_a_whole_change_is_an_attack_on_ones_own_composure():
    (ann,) = table = scene(shaper())
    casts(ann, "Alter Self: wholly", -1, words="A Bear")
    takes(ann)
    assert (totals(table), ann.marked("Composure"), laid(ann)) == ((3, 0), 3, [])
    casts(ann, "Alter Self: wholly", -2, words="A Bear")
    ann.does("TakeForm")
    assert (laid(ann), ann.out) == (["A Bear"], "")
    go(ann, "LetGo")
    assert laid(ann) == []


@rule("LOA-330")
@pytest.mark.parametrize(
    ("name", "use"),
    [each("Alter Self", ": as someone"), each("Alter Other", ": as someone"), each("Likeness", "")],
)
def test_the_shifts_of_an_imposture_add_to_the_defence_against_seeing_through_it(name, use):
    ann, ogre = table = scene(shaper(Transmutation=5, Deceit=1), foe(Investigation=2))
    casts(
        ann,
        name + use,
        0,
        on=None if name == "Alter Self" else ann,
        **{"link": "thing of theirs"} if name == "Likeness" else {},
    )
    shifts = 5 - 2 - (name == "Likeness")
    go(ogre, "Challenge", 0)
    assert totals(table) == (2, 1 + shifts)


@rule("LOA-330", "LOA-G50")
@stunt("Alter Other")
def test_another_resists_and_stays_changed_a_step_for_each_shift():
    ann, ogre = table = scene(shaper(), foe(Resolve=1))
    casts(ann, "Alter Other: in part", +2, 0, on=ogre, words="Snouted")
    assert (ogre.texts, spans(table)) == (["Snouted"], ["a minute"])


@rule("LOA-330")
@stunt("Alter Other")
def test_the_unwilling_are_wholly_changed_by_being_taken_out():
    ann, ogre = scene(shaper(), foe())
    casts(ann, "Alter Other: wholly", -1, 0, on=ogre, words="A Toad")
    takes(ogre)
    assert (ogre.marked("Composure"), ogre.texts) == (3, [])
    casts(ann, "Alter Other: wholly", 0, 0, on=ogre, words="A Toad")
    takes(ogre)
    go(ann, "WordDefeat")
    assert ogre.texts == ["A Toad"]


@stunt("Alter Location")
def test_a_barrier_and_a_repair_revert():
    (ann,) = table = scene(shaper())
    casts(ann, "Alter Location: barrier", 0)
    casts(ann, "Alter Location: an object", 0, words="The wheel is whole")
    assert (sum(table.state.borders.values()), table.state.spells[1].text) == (3, "The wheel is whole")
    waits(table, "a minute")
    assert (sum(table.state.borders.values()), table.state.spells) == (0, [])


@rule("LOA-330")
@stunt("Shape Object")
@pytest.mark.parametrize(
    ("how", "difficulty"),
    [
        ({}, 1),
        ({"finer": 2}, 3),
        ({"scale": "4:"}, 4),
        ({"parts": "Moving"}, 2),
        ({"scale": "2:", "parts": "Mechanical"}, 4),
    ],
)
def test_an_object_is_harder_to_shape_by_its_size_and_parts_and_changes_back(how, difficulty):
    (ann,) = table = scene(shaper())
    casts(ann, "Shape Object", 0, words="Clay Sword", like="Long Sword", **how)
    assert (table.roll.other.total, owned(ann)) == (difficulty, ["Clay Sword"])
    waits(table, "a minute")
    assert owned(ann) == []


@rule("LOA-330")
@stunt("Transmute Self")
def test_a_form_brings_its_scale_stunts_and_aspects_and_leaves_the_skills():
    (ann,) = table = scene(shaper(fate=1))
    casts(ann, "Transmute Self", 0, words="A Dragon")
    ann.does("TakeForm", creature="Zmey")
    assert (ann.fate, sheet.scale(ann.figure), ann.skills) == (0, 4, {"Transmutation": 4})
    assert ("Flight" in held(ann), len(laid(ann)) > 1) == (True, True)
    waits(table, "a minute")
    assert (sheet.scale(ann.figure), held(ann), laid(ann)) == (2, STUNTS, [])


@rule("LOA-329")
@stunt("Transmute Self")
def test_beyond_a_minute_a_great_caster_rolls_resolve_at_each_step_one_harder():
    (ann,) = table = scene(shaper(fate=1))
    casts(ann, "Transmute Self", +1, duration="15 minutes")
    ann.does("TakeForm")
    waits(table, "a minute")
    waits(table, "a few minutes", 0)
    assert (totals(table), ann.grades) == ((0, 0), [])
    waits(table, "15 minutes", 0)
    assert (totals(table), ann.grades, laid(ann)) == ((0, 1), ["Minor"], [])


def stuck(*others):
    ann, *_ = table = scene(shaper(fate=1, Transmutation=1), *others)
    casts(ann, "Transmute Self", -3, words="A Crow")
    takes(ann)
    ann.does("TakeForm")
    return table


@rule("LOA-329")
@stunt("Transmute Self")
def test_a_fumble_is_stuck_until_a_roll_of_resolve_from_a_day_on():
    (ann,) = table = stuck()
    waits(table, "an afternoon")
    assert (laid(ann), "LetGo" in ann.offered) == (["A Crow", "Trapped: A Crow"], False)
    waits(table, "a day", -1)
    assert (totals(table), ann.grades) == ((-1, 0), ["Minor"])
    waits(table, "a few days", +1)
    assert (totals(table), laid(ann)) == ((1, 1), [])


@rule("LOA-329")
def test_one_who_is_taken_out_by_the_form_stays_so_until_another_undoes_it():
    ann, bob = table = stuck(mage("Transmute Self", name="Bob", Transmutation=3))
    waits(table, "a few weeks", *[-1] * 4)
    go(table.referee, "WordDefeat")
    table.referee.does("EndScene", time="a year")
    assert "A Crow" in laid(ann)
    with refused("Only someone else"):
        casts(ann, "Dispel with Transmutation")
    casts(bob, "Dispel with Transmutation", 0)
    assert laid(ann) == []


@rule("LOA-317", "LOA-330")
@stunt("Transmute Other")
def test_the_willing_change_at_once_and_the_unwilling_take_a_consequence():
    ann, bob, ogre = table = scene(shaper(fate=2), friend(), foe())
    casts(ann, "Transmute Other", +1, on=bob, words="A Hare")
    ann.does("TakeForm")
    assert (bob.texts, spans(table)) == (["A Hare"], ["a minute"])
    casts(ann, "Transmute Other", -1, 0, on=ogre, words="A Toad")
    takes(ogre)
    assert (ann.fate, ogre.grades, laid(ogre)) == (0, ["Minor"], [])


@rule("LOA-330")
@stunt("Transmute Location")
def test_a_border_is_lowered_by_the_shifts():
    (ann,) = table = scene(shaper(fate=1), borders=[border(5)])
    casts(ann, "Transmute Location: a border", -1)
    assert (ann.fate, sum(table.state.borders.values())) == (0, 2)


@rule("LOA-330")
@stunt("Transmute Location")
def test_a_thing_is_as_hard_to_destroy_as_to_make_and_a_place_takes_an_aspect():
    ann, door = table = scene(shaper(fate=2), foe("Door", tier="thing", quality=1))
    casts(ann, "Transmute Location: a thing", 0, on=door, scale="2:", parts="Moving")
    assert (totals(table), bool(door.out)) == ((4, 3), True)
    casts(ann, "Transmute Location: aspect", 0, words="Rusted")
    assert (ann.fate, laid(here(table))) == (0, ["Rusted"])


@stunt("Likeness")
@pytest.mark.parametrize(
    ("link", "effort"), [("thing of theirs", 3), ("close token only", 2), ("described", 1)]
)
def test_the_model_of_a_likeness_is_a_hidden_target(link, effort):
    ann, bob = table = scene(shaper(), friend())
    casts(ann, "Likeness", 0, on=bob, link=link, words="The Queen")
    assert (table.roll.actor.total, bob.texts) == (effort, ["The Queen"] * (effort > 1))


@stunt("Likeness")
def test_the_unwilling_resist_a_likeness():
    ann, ogre = table = scene(shaper(), foe(Resolve=3))
    with refused("it would be an attack"):
        casts(ann, "Likeness", on=ogre)
    casts(ann, "Likeness: the unwilling", 0, -1, on=ogre, link="thing of theirs")
    assert (table.roll.other.using, ogre.texts) == ("Resolve", [])
