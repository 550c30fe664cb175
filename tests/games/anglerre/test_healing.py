"""Recovery, first aid and treatment."""

import pytest

from tests.games.anglerre.moves import hits, waits
from tests.games.anglerre.table import fight, foe, hero
from tests.games.refereed import refused

rule = pytest.mark.rule


def hurt(*grades, **healer):
    """The fight is over and the scene is not. Ann has these consequences."""
    healer = {"gear": ["Healer's Kit"]} | healer
    ann, bo, ogre = table = fight(hero(fate=0), hero("Bo", fate=0, **healer), foe(Alertness=1))
    hits(ogre, ann, 1)
    ann.does("TakeHit", ways=list(grades))
    table.referee.does("EndConflict")
    return ann, bo, table.referee


def heals_in(ann, referee, too_soon, enough):
    referee.does("PassTime", time=too_soon)
    is_still_hurt = bool(ann.grades)
    referee.does("PassTime", time=enough)
    return is_still_hurt and not ann.grades


@rule("LOA-139")
@pytest.mark.parametrize(
    ("grade", "too_soon", "enough"),
    [
        ("Minor", "a minute", "a few minutes"),
        ("Major", "a day", "a few days"),
        ("Severe", "a week", "a few weeks"),
        ("Extreme", "a month", "a few months"),
    ],
)
def test_each_grade_of_consequence_takes_its_time_to_heal(grade, too_soon, enough):
    ann, _, referee = hurt(grade)
    assert heals_in(ann, referee, too_soon, enough)
    assert bool(ann.advancement) == (grade == "Extreme")


@rule("LOA-139")
def test_a_minor_consequence_needs_a_rest_and_not_just_time():
    ann, bo, referee = hurt("Minor")
    bo.does("Attempt", task="Search")
    referee.does("Judge", -5)
    referee.does("EndScene", time="an instant")
    assert ann.grades == ["Minor"]
    referee.does("EndScene")
    assert ann.grades == []


@rule("LOA-140")
@pytest.mark.parametrize(
    ("grade", "too_soon", "enough"),
    [
        ("Major", "a minute", "a few minutes"),
        ("Severe", "a day", "a few days"),
        ("Extreme", "a week", "a few weeks"),
    ],
)
def test_with_no_time_between_sessions_a_consequence_heals_as_one_a_grade_lower(grade, too_soon, enough):
    ann, _, referee = hurt("Minor", grade)
    referee.does("EndSession", straight_on=True)
    assert ann.grades == [grade]
    assert heals_in(ann, referee, too_soon, enough)


def wounded_in_a_fight():
    ann, _, _, ogre = table = fight(
        hero(fate=0), hero("Bo", Alertness=2, fate=0), hero("Cy", Alertness=1, fate=0), foe(Alertness=3)
    )
    hits(ogre, ann, 6)
    ann.does("TakeHit", ways=["Minor"])
    return table


@rule("LOA-141")
@pytest.mark.parametrize(("shifts", "cleared"), [(0, 0), (1, 1), (2, 1), (3, 2), (5, 3)])
def test_first_aid_clears_half_its_shifts_rounded_up_and_steadies_a_wound(shifts, cleared):
    ann, bo, *_ = table = wounded_in_a_fight()
    bo.does("Attempt", shifts, task="First aid", patient=ann)
    assert (table.roll.actor.using, ann.marked()) == ("Science", 4 - cleared)
    assert ann.wounds[0].wound.is_stable == bool(shifts)


@rule("LOA-141")
def test_first_aid_takes_the_exchange_of_both_and_is_given_once_in_it():
    ann, bo, cy, _ = table = wounded_in_a_fight()
    bo.does("Attempt", -1, task="First aid", patient=ann)
    with refused("has had first aid in this exchange"):
        cy.does("Attempt", task="First aid", patient=ann)
    with refused("Bo has acted"):
        cy.does("Attempt", task="First aid", patient=bo)
    waits(cy)
    assert (table.state.fight.exchange, table.up) == (2, "Ogre")


def treats(healer, *throws, wound=None, **ruling):
    healer.does("Attempt", task="Treat a consequence", **({"wound": wound} if wound else {}))
    healer.table.referee.does("Judge", *throws, **ruling)


@rule("LOA-142", "LOA-X31")
@pytest.mark.parametrize(
    ("grade", "against", "shifts", "recovery"),
    [
        ("Minor", 0, 0, "a minute"),
        ("Major", 2, -1, "a few days"),
        ("Major", 2, 0, "a day"),
        ("Major", 2, 3, "an afternoon"),
        ("Major", 2, 6, "a few hours"),
        ("Severe", 4, 2, "a week"),
        ("Extreme", 6, 0, "a month"),
    ],
)
def test_treatment_shortens_recovery_by_a_step_and_another_for_each_spin(grade, against, shifts, recovery):
    ann, bo, _ = hurt(grade, Science=3)
    treats(bo, against + shifts - 3, house=against * (against > 2))
    assert (bo.table.roll.other.total, ann.wounds[0].wound.recovery) == (against, recovery)


@rule("LOA-X31")
def test_a_treated_major_consequence_heals_in_a_day():
    ann, bo, referee = hurt("Major")
    treats(bo, +2)
    assert heals_in(ann, referee, "an afternoon", "a day")


@rule("LOA-142")
@pytest.mark.parametrize(
    ("grade", "gear", "house", "says"),
    [
        ("Major", [], 0, "needs a Healer's Kit"),
        ("Severe", ["Healer's Kit"], 3, "house of healing of Great (+4) quality"),
        ("Extreme", ["Healer's Kit"], 5, "house of healing of Fantastic (+6) quality"),
    ],
)
def test_treatment_needs_a_kit_and_for_the_worst_a_house_of_healing(grade, gear, house, says):
    ann, bo, _ = hurt(grade, gear=gear)
    treats(bo, house=house)
    assert says in bo.heard
    assert not ann.wounds[0].wound.is_treated


@rule("LOA-142")
def test_a_treatment_takes_a_scene_and_is_tried_once():
    ann, bo, referee = hurt("Minor", "Major")
    major, minor = ann.texts
    treats(bo, -1, wound=major)
    treats(bo, wound=minor)
    assert "takes a whole scene" in bo.heard
    referee.does("EndScene", time="an instant")
    treats(bo, wound=major)
    assert "can be treated only once" in bo.heard
    treats(bo, 0, wound=minor)
    assert bo.table.roll.succeeds
