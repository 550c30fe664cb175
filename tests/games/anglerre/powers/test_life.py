"""The power of Life."""

import pytest

from longtable.games.anglerre.content import budget
from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.powers.mages import (
    casts,
    each,
    friend,
    laid,
    mage,
    rule,
    spans,
    stunt,
    takes,
    waits,
    witch,
    wounds,
)
from tests.games.anglerre.table import fight, foe, scene
from tests.games.refereed import refused


def ward(*stunts, **more):
    return scene(
        mage(*stunts, **{"Life": 3} | more),
        friend(),
        mage(*stunts, name="Cat", Life=3),
        witch("Bestow Curse", "Fortune", War=1, Fate=3),
    )


def recoveries(actor):
    return [each.wound.recovery for each in actor.wounds]


def sickens(actor, peril="contact", *throws):
    go(actor.table.referee, "Peril", *throws or (0, 0), victims=[actor], peril=peril, name="Ague", potency=4)


def can_tag(actor, victim, text):
    actor.does("Cast", -1, 0, working="Battle Magic", targets=[victim])
    found = "Invoke" in actor.asked + actor.offered and any(
        text in each for each in actor.options("Invoke", "aspect")
    )
    actor.table.settles()
    return found


@rule("LOA-325")
@stunt("Minor Healing")
@pytest.mark.parametrize(
    ("body", "mind", "left"), [(4, 0, (1, 0)), (0, 4, (0, 1)), (1, 0, (0, 0)), (2, 2, (0, 1))]
)
def test_minor_healing_clears_a_box_of_either_track_for_each_shift(body, mind, left):
    ann, bob, *_ = table = ward()
    for track, stress in {"Physical": body, "Composure": mind}.items():
        if stress:
            table.referee.amends(bob, **{track: stress})
    casts(ann, "Minor Healing", 0, on=bob)
    assert (bob.marked(), bob.marked("Composure")) == left


@rule("LOA-325")
@stunt("Minor Healing")
def test_one_who_has_failed_cannot_try_again_but_another_can():
    ann, bob, cat, _ = table = ward()
    table.referee.amends(bob, Physical=4)
    casts(ann, "Minor Healing", -4, on=bob)
    with refused("has tried that already"):
        casts(ann, "Minor Healing", on=bob)
    casts(cat, "Minor Healing", 0, on=bob)
    assert bob.marked() == 1


@rule("LOA-325", "LOA-G50")
@stunt("Relieve Pain")
def test_three_shifts_keep_a_consequence_from_being_tagged_for_half_a_minute():
    ann, bob, _, hag = table = ward()
    wounds(hag, bob, "Major")
    casts(ann, "Relieve Pain", +2)
    assert (totals(table), spans(table), can_tag(hag, bob, bob.texts[0])) == (
        (5, 2),
        ["half a minute"],
        False,
    )
    waits(table, "a minute")
    assert can_tag(hag, bob, bob.texts[0])


@rule("LOA-325")
@stunt("Arrest Disease / Poison / Curse")
def test_a_disease_is_held_off_for_a_step_a_shift_and_then_runs_on():
    ann, bob, *_ = table = ward(Life=10)
    sickens(bob)
    casts(ann, "Curse: an illness", +5)
    assert (totals(table), spans(table)) == ((15, 4), ["a day"])
    waits(table, "a day")
    assert bob.grades == []
    waits(table, "a few days")
    assert len(bob.grades) == 3


@stunt("Arrest Disease / Poison / Curse")
def test_a_poison_that_is_held_off_is_not_cured_by_the_end_of_the_scene():
    ann, bob, *_ = table = ward(Life=10)
    sickens(bob, "slow", 0, 0)
    casts(ann, "Curse: an illness", +5)
    table.referee.does("EndScene", time="an hour")
    assert bob.grades == ["Minor"]


@stunt("Arrest Disease / Poison / Curse")
def test_a_curse_is_held_off_against_its_effort_as_often_as_that_works():
    ann, bob, _, hag = table = ward()
    casts(hag, "Malediction", +1, 0, on=bob, words="Warts", duration="a minute")
    casts(ann, "Curse: a curse", +2)
    assert (totals(table), can_tag(hag, bob, "Warts")) == ((5, 2), False)
    waits(table, "a minute")
    assert can_tag(hag, bob, "Warts")
    casts(ann, "Curse: a curse", +2)
    assert not can_tag(hag, bob, "Warts")


@stunt("Invigorate")
def test_invigorate_places_an_aspect_and_counters_a_sickly_one_meanwhile():
    ann, bob = table = scene(mage(Life=3), friend(aspects=["Wheezy"]))
    casts(ann, "Invigorate", 0, on=bob, words="Hale", replaces="Wheezy")
    assert bob.texts == ["Hale"]
    waits(table, "a minute")
    assert bob.texts == ["Wheezy"]


@stunt("Protection from Decay")
@pytest.mark.parametrize("peril", ["contact", "slow"])
def test_life_defends_against_disease_and_poison(peril):
    ann, *_ = table = ward()
    sickens(ann, peril)
    assert (table.roll.other.using, totals(table)) == ("Life", (4, 3))


@stunt("Protection from Decay")
@pytest.mark.parametrize(("natures", "defence"), [(["undead"], 3), ([], 0)])
def test_life_defends_against_the_undead(natures, defence):
    _, ogre = table = fight(mage(Life=3), foe(natures=natures, Alertness=1))
    go(ogre, "Attack", -1, 0, means="Fists")
    assert table.roll.other.total == defence


@rule("LOA-325")
@stunt("Major Healing")
@pytest.mark.parametrize(
    ("grade", "throw", "difficulty", "time"),
    [
        ("Minor", -3, 0, "a minute"),
        ("Major", -2, 2, "a few days"),
        ("Major", +1, 2, "a day"),
        ("Major", +2, 2, "an afternoon"),
        ("Major", +5, 2, "a few hours"),
        ("Severe", +1, 4, "a week"),
        ("Extreme", +3, 6, "a month"),
    ],
)
def test_major_healing_speeds_a_consequence_by_a_step_and_one_for_each_spin(grade, throw, difficulty, time):
    ann, bob, _, hag = table = ward("Major Healing")
    wounds(hag, bob, grade)
    casts(ann, "Major Healing", throw)
    assert (table.roll.other.total, recoveries(bob)) == (difficulty, [time])
    with refused("has tried that already"):
        casts(ann, "Major Healing")


@rule("LOA-323")
@stunt("Remove Curse")
@pytest.mark.parametrize("curse", ["Malediction", "Bestow Curse: the mind"])
def test_a_curse_is_removed_against_its_effort_with_one_try_each(curse):
    ann, bob, cat, hag = table = ward("Remove Curse")
    table.referee.amends(hag, fate=1)
    casts(hag, curse, +1, 0, on=bob, words="Warts")
    casts(ann, "Remove Curse", 0)
    assert (totals(table), bob.texts) == ((3, 4), ["Warts"])
    with refused("has tried that already"):
        casts(ann, "Remove Curse")
    casts(cat, "Remove Curse", +1)
    assert bob.texts == []


@rule("LOA-323")
@stunt("Remove Curse")
def test_bad_fortune_is_no_curse():
    ann, bob, _, hag = table = ward("Remove Curse")
    table.referee.amends(hag, fate=1)
    casts(hag, "Fortune", 0, 0, on=bob)
    assert laid(bob)
    assert not any("Remove Curse" in each for each in ann.options("Cast", "working"))


@rule("LOA-325")
@stunt("Repel Evil / Undead")
@pytest.mark.parametrize(("natures", "stress"), [(["undead"], 2), (["evil"], 2), (["beast"], 3)])
def test_repel_evil_is_a_point_of_armour_against_the_evil_and_undead(natures, stress):
    _, ogre = table = fight(
        mage("Repel Evil / Undead", Life=1, Athletics=1), foe(natures=natures, Alertness=1)
    )
    go(ogre, "Attack", +4, 0, means="Fists")
    assert table.roll.stress == stress


@rule("LOA-316", "LOA-317")
@pytest.mark.parametrize("nature", ["undead", "evil"])
@pytest.mark.parametrize(
    ("name", "grades"), [each("Destroy Undead (Life)", []), each("Dispel Undead", ["Minor"])]
)
def test_life_attacks_only_the_undead_and_the_evil_at_two_more(name, grades, nature):
    ann, ogre, man = scene(
        mage("Destroy Undead (Life)", "Dispel Undead", Life=1), foe(natures=[nature]), foe("Man")
    )
    with refused("works only on the undead or evil"):
        casts(ann, name.removesuffix(" (Life)"), on=man)
    casts(ann, name.removesuffix(" (Life)"), 0, 0, on=ogre)
    takes(ogre)
    assert (ogre.marked(), ogre.grades) == (3, grades)


@rule("LOA-316")
@stunt("Cure Disease / Poison")
@pytest.mark.parametrize("peril", ["contact", "slow"])
def test_a_cure_has_two_more_against_the_potency_and_one_try(peril):
    ann, bob, cat, _ = table = ward("Cure Disease / Poison")
    sickens(bob, peril)
    casts(ann, "Cure Disease", -2)
    assert totals(table) == (3, 4)
    with refused("has tried that already"):
        casts(ann, "Cure Disease")
    casts(cat, "Cure Disease", -1)
    assert bob.afflictions == []
    sickens(bob, peril)
    casts(cat, "Cure Disease", -1)
    assert bob.afflictions == []


@stunt("Cure Disease / Poison")
def test_a_cure_gives_no_air_to_the_drowning():
    ann, bob, *_ = table = ward("Cure Disease / Poison")
    sickens(bob)
    go(table.referee, "Peril", 0, victims=[bob], peril="breathless")
    casts(ann, "Cure Disease", 0)
    assert (bob.afflictions, bob.breathless) == ([], 1)


@rule("LOA-325")
@stunt("Regenerate")
@pytest.mark.parametrize(
    ("throw", "chosen", "times"),
    [
        (+2, [1], ["a few minutes", "a day"]),
        (+3, [1], ["a few minutes", "an afternoon"]),
        (+5, [0, 1], ["a minute", "a day"]),
        (0, [0], ["a minute", "a few days"]),
    ],
)
def test_regenerate_chooses_after_the_roll_a_consequence_for_each_spin(throw, chosen, times):
    ann, bob, _, hag = ward("Regenerate")
    wounds(hag, bob, "Minor", "Major")
    casts(ann, "Regenerate", throw, on=bob)
    ann.does("Regrow", wounds=[bob.texts[each] for each in chosen])
    assert recoveries(bob) == times


@rule("LOA-325")
@stunt("Regenerate")
def test_regenerate_does_nothing_without_spin():
    ann, bob, _, hag = ward("Regenerate")
    wounds(hag, bob, "Major")
    casts(ann, "Regenerate", +1, on=bob)
    assert (ann.asked, recoveries(bob)) == ([], ["a few days"])


@rule("LOA-325")
@stunt("Regenerate")
@pytest.mark.parametrize("throw", [0, +2])
@pytest.mark.parametrize("again", ["Regenerate", "Major Healing"])
def test_a_consequence_is_not_tried_twice_by_another_stunt_or_in_another_scene(again, throw):
    ann, bob, _, hag = table = ward("Major Healing", "Regenerate")
    wounds(hag, bob, "Major")
    casts(ann, "Regenerate", throw, on=bob)
    if throw:
        ann.does("Regrow")
    table.referee.does("EndScene")
    with refused("has tried that already"):
        casts(ann, again, on=bob if again == "Regenerate" else None)


SKILLS = {"Might": 4, "Art": 3, "Drive": 3, "Rapport": 2, "Deceit": 2, "Stealth": 2}
SKILLS |= dict.fromkeys(["Academics", "Science", "Survival", "Pilot"], 1)


def bereaved(life=5, *grades):
    """Bob has all 20 of his skill points, and is dead."""
    _, bob, _, hag = table = scene(
        mage("Restore Life", "Resurrect", Life=life, fate=2),
        friend(**SKILLS),
        mage("Restore Life", name="Cat", Life=5, fate=1),
        witch(War=1),
    )
    wounds(hag, bob, *grades)
    casts(hag, "Battle Magic", +5, 0, on=bob)
    takes(bob)
    go(hag, "WordDefeat", dies=True)
    assert bob.is_dead
    return table


@rule("LOA-326", "LOA-X52", "LOA-G50")
@stunt("Restore Life")
@pytest.mark.parametrize(("time", "difficulty", "lost"), [("a week", 21, 13), ("an instant", 9, 1)])
def test_each_step_of_time_dead_is_one_harder_and_costs_a_skill_point(time, difficulty, lost):
    ann, bob, *_ = table = bereaved(12)
    casts(ann, "Restore Life", 0, dead_for=time, ritual=9)
    assert (table.roll.other.total, bob.is_dead, bob.out, ann.fate) == (difficulty, False, "", 1)
    assert budget.points(bob.skills) == 20 - lost


@rule("LOA-326", "LOA-H41")
@stunt("Restore Life")
def test_the_restored_have_one_box_and_each_consequence_a_grade_lighter():
    ann, bob, *_ = bereaved(5, "Minor", "Major", "Severe")
    casts(ann, "Restore Life", +4, dead_for="an instant")
    assert (bob.boxes() - bob.marked(), bob.grades, bob.skills["Might"]) == (1, ["Minor", "Major"], 3)


@rule("LOA-326")
@stunt("Restore Life")
@pytest.mark.parametrize(("throw", "risen"), [(+2, []), (+1, [["undead"]])])
def test_a_body_is_tried_once_and_a_fumble_raises_an_undead(throw, risen):
    ann, bob, cat, _ = table = bereaved()
    casts(ann, "Restore Life", throw, dead_for="an instant")
    takes(ann)
    assert (bob.is_dead, [each.natures for each in table.state.figures[4:]]) == (True, risen)
    with refused("cannot be again"):
        casts(cat, "Restore Life")


@rule("LOA-326")
@stunt("Resurrect")
def test_a_spirit_that_is_taken_out_on_composure_returns_whole_and_marked():
    ann, bob, *_ = table = bereaved(5, "Severe")
    casts(ann, "Resurrect: find the spirit")
    spirit = table["Spirit of Bob"]
    casts(ann, "Resurrect: contend", -3, 0)
    takes(spirit)
    assert (spirit.marked("Composure"), bob.is_dead) == (2, True)
    casts(ann, "Resurrect: contend", 0, 0)
    takes(spirit)
    bob.does("Returned", text="Back from the Dark")
    assert (bob.is_dead, bob.marked(), bob.texts) == (False, 0, ["Back from the Dark"])
    assert budget.points(bob.skills) == 20


@stunt("Resurrect")
def test_a_spirit_is_found_only_once():
    ann, *_ = bereaved()
    casts(ann, "Resurrect: find the spirit")
    with refused("has been found"):
        casts(ann, "Resurrect: find the spirit")
