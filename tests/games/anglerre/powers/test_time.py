"""The power of Time."""

import pytest

from longtable.games.anglerre.content import CONTENT
from tests.games.anglerre.errands import go, took, totals
from tests.games.anglerre.powers.mages import (
    casts,
    friend,
    heard,
    idles,
    laid,
    mage,
    rule,
    stunt,
    waits,
    witch,
    wounds,
)
from tests.games.anglerre.table import fight, foe, scene
from tests.games.refereed import refused

ERAS = [
    "A few years",
    "A decade",
    "A lifetime",
    "Generations",
    "Centuries",
    "Millennia",
    "Many millennia",
    "Aeons",
]


@rule("LOA-328", "LOA-H41")
@stunt("Seize the Initiative")
@pytest.mark.parametrize(("throw", "first"), [(+2, "Ogre"), (+3, "Ann")])
def test_each_spin_adds_one_to_initiative(throw, first):
    ann, ogre = table = fight(mage(Time=3), foe(Alertness=2, Resolve=0))
    idles(ogre)
    casts(ann, "Seize the Initiative", throw, on=ann)
    assert table.up == first


@rule("LOA-328")
@stunt("Chronosapience")
@pytest.mark.parametrize(("difficulty", "era"), list(enumerate(ERAS, 1)))
def test_a_further_age_is_harder_to_know(difficulty, era):
    (ann,) = table = scene(mage(Time=5))
    casts(ann, "Chronosapience", +1, on="Here", era=era, way="declare", words="Once a Sea")
    assert (table.roll.other.total, bool(table.state.zones[0].aspects)) == (difficulty, difficulty <= 6)


@stunt("Suspend Time")
def test_one_who_is_suspended_cannot_act_or_be_reached_and_comes_back():
    ann, ogre, troll = table = fight(mage("Suspend Time", Time=3, Alertness=1), foe(Resolve=1), foe("Troll"))
    casts(ann, "Suspend Time", 0, 0, on=ogre)
    idles(troll)
    assert (totals(table), table.up, ann.options("Attack", "target")) == ((3, 1), "Ann", ["Troll"])
    idles(ann, troll, ann)
    assert (table.up, ogre.texts) == ("Ogre", [])


@stunt("Suspend Time")
def test_no_time_passes_for_the_suspended():
    ann, bob, hag = table = scene(mage("Suspend Time", Time=9), friend(), witch(War=1))
    wounds(hag, bob, "Minor")
    go(table.referee, "Peril", +3, 0, victims=[bob], peril="contact", period="an hour")
    casts(ann, "Suspend Time", 0, on=bob, duration="a few hours")
    waits(table, "a few hours")
    waits(table, "a minute")
    assert (laid(bob), bob.grades, len(bob.afflictions)) == ([], ["Minor"], 1)
    waits(table, "a few minutes")
    assert bob.grades == []


@stunt("Hasten / Slow")
def test_hasten_and_slow_are_manoeuvres_at_one_more():
    ann, ogre = table = scene(mage("Hasten / Slow", Time=3), foe(Resolve=3))
    casts(ann, "Hasten / Slow", 0, 0, on=ogre, words="Slowed")
    assert (totals(table), [(each.text, each.free) for each in ogre.aspects]) == (
        (4, 3),
        [("Slowed", ann.id)],
    )


@rule("LOA-328")
@stunt("Compress Time")
def test_three_shifts_make_a_few_hours_of_work_15_minutes():
    ann, bob = table = scene(mage("Compress Time", Time=7), friend())
    casts(ann, "Compress Time", +3, on=bob, duration="a few hours")
    bob.always_asks("stunts")
    bob.does("Attempt", +2, task="Build a blind")
    go(bob, "UseStunt")
    assert took(table) == "15 minutes"


@stunt("Temporal Glimpse")
def test_a_glimpse_reaches_as_far_as_its_duration_and_shifts_give_detail():
    (ann,) = table = scene(mage("Temporal Glimpse", Time=4))
    casts(ann, "Temporal Glimpse", 0, duration="a minute", words="Who left?")
    assert "over a minute, with 2 shifts" in str(table.referee.prompt("TellThem"))
    table.referee.does("TellThem", answer="A cook.")
    assert "A cook." in heard(table)


@rule("LOA-328")
@stunt("Deja Vu")
def test_deja_vu_forces_one_reroll_whose_result_stands():
    ann, ogre = table = fight(mage("Deja Vu", Time=3), foe())
    casts(ann, "Deja Vu: reroll", 0, 0, on=ogre)
    ogre.does("Attack", +4, 0, means="Fists")
    ann.does("ForceReroll", -2)
    assert (table.roll.actor.total, ogre.texts) == (-2, [])


@rule("LOA-328")
@stunt("Deja Vu")
def test_deja_vu_lets_a_friend_roll_again():
    ann, bob = table = scene(mage("Deja Vu", Time=3), friend())
    casts(ann, "Deja Vu: reroll", 0, on=bob, words="Seen It")
    bob.does("Attempt", task="A test", skill="Might")
    table.referee.does("Judge", -3)
    go(bob, "Invoke", +2, aspect="Seen It", use="reroll")
    assert (table.roll.actor.total, bob.texts) == (2, [])


@rule("LOA-328")
@stunt("Deja Vu")
def test_a_held_action_and_a_point_make_someone_slower_act_again_at_once():
    ann, bob, _ = table = fight(mage("Deja Vu", Time=3, fate=1), friend(), foe())
    with refused("Hold your action"):
        casts(ann, "Deja Vu: repeat", on=bob)
    go(ann, "Hold")
    bob.does("FullDefence")
    ann.does("StepIn")
    casts(ann, "Deja Vu: repeat", on=bob)
    assert (ann.fate, table.up) == (0, "Bob")


@rule("LOA-328", "LOA-G50")
@stunt("Age")
def test_each_shift_ages_a_step_at_one_an_exchange():
    ann, ogre = fight(mage("Age", Time=3, fate=1), foe(Endurance=1))
    casts(ann, "Age", +1, 0, on=ogre)
    assert (ann.fate, ogre.texts) == (0, ["Aged by an instant"])
    for time in ("a few moments", "half a minute", "half a minute"):
        idles(*[ann] * (time != "a few moments"), ogre)
        assert ogre.texts == [f"Aged by {time}"]


@rule("LOA-328")
@stunt("Age")
def test_ageing_goes_on_after_the_conflict():
    ann, ogre = table = fight(mage("Age", Time=8, fate=1), foe())
    casts(ann, "Age", +5, 0, on=ogre)
    table.referee.does("EndConflict")
    waits(table, "an hour")
    assert ogre.texts == ["Aged by a week"]


@stunt("Jaunt")
def test_a_jaunt_is_ruled_on_and_recorded():
    (ann,) = table = scene(mage("Jaunt", Time=5))
    ann.does("Cast", working="Jaunt", era="Centuries", words="We reach the first king's day")
    go(table.referee, "Pass", 0)
    jaunt = CONTENT.built_in.of("stunt")["Jaunt"]
    assert table.state.facts == ["We reach the first king's day"]
    assert (jaunt.needs, jaunt.needs_others, "future" in jaunt.needs_aspects) == (
        ["Hasten / Slow"],
        {"Time": 3},
        True,
    )
