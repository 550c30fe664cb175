"""Repairs, upkeep and improvement."""

import pytest

from tests.games.anglerre.constructs.harbour import (
    WEEK,
    afloat,
    bring,
    craft,
    damage,
    hurts,
    lacks,
    rules,
    stock,
    wait,
)
from tests.games.anglerre.errands import go, took, totals
from tests.games.anglerre.table import hero
from tests.games.refereed import refused

ENGINEER = hero(Artificer=3, Resources=3, stunts=["Engineer"])


def battered(*grades, hand=ENGINEER, **sheet):
    ship = afloat(craft(**{"Water_Manoeuvre": 3, "Repair_System": 1} | sheet), hand)[1]
    for grade in grades:
        damage(ship, grade, "Water Manoeuvre")
    return ship


@pytest.mark.rule("LOA-429", "LOA-X70")
def test_a_spare_shift_saves_time():
    ship = battered("Minor", "Major")
    go(ship, "FieldRepair", +3, job="Major")
    assert (totals(ship.table), hurts(ship), took(ship.table)) == ((7, 6), ["Minor"], "a week")
    assert ship.skills["Water Manoeuvre"] == 2


@pytest.mark.rule("LOA-429")
@pytest.mark.stunt("Repair Team")
def test_a_friends_repair_team_adds_its_skill_and_four_spare_shifts_mend_a_minor_too():
    ship = battered("Minor", "Major")
    bring(ship.table, craft("Tender", Repair_System=4, stunts=["Repair Team"]))
    go(ship, "FieldRepair", +2, job="Major", tender="Tender")
    ship.does("MendMore")
    assert (totals(ship.table), hurts(ship), took(ship.table)) == ((10, 6), [], "a few weeks")


@pytest.mark.rule("LOA-429")
@pytest.mark.parametrize(
    ("scale", "grade", "difficulty", "time"),
    [
        (3, "Minor", 4, "an afternoon"),
        (4, "Minor", 4, "a few days"),
        (3, "Major", 6, "a few days"),
        (5, "Major", 6, "a few months"),
        (4, "Severe", 8, "a few months"),
        (6, "Severe", 8, "a few years"),
    ],
)
def test_the_table_of_field_repairs(scale, grade, difficulty, time):
    ship = battered(grade, scale=scale)
    go(ship, "FieldRepair", difficulty - 4)
    assert (totals(ship.table), hurts(ship), took(ship.table)) == ((difficulty, difficulty), [], time)


@pytest.mark.rule("LOA-429")
@pytest.mark.stunt("Repair Team", "Magical Repair")
@pytest.mark.parametrize(
    ("hand", "stunts", "answer", "total"),
    [
        (hero(Artificer=3), [], {}, 3 - 2),
        (ENGINEER, [], {"ashore": True}, 3 + 1 + 1),
        (ENGINEER, ["Repair Team"], {}, 3 + 1 + 1),
        (hero(Pilot=2, stunts=["Boatwright"]), [], {}, 2 + 1),
        (hero(), ["Repair Team"], {}, 1 + 1),
        (hero(), ["Magical Repair"], {}, 1),
    ],
)
def test_who_can_repair_and_at_what(hand, stunts, answer, total):
    ship = battered("Minor", hand=hand, stunts=stunts)
    go(ship, "FieldRepair", 0, **answer)
    assert totals(ship.table)[0] == total


@pytest.mark.rule("LOA-429", "LOA-H52")
def test_only_a_yard_mends_what_has_had_its_try_or_is_extreme_or_given_up():
    assert lacks(battered("Minor", hand=hero()), "FieldRepair")
    ship = battered("Minor", "Extreme")
    go(ship, "FieldRepair", -1)
    assert (lacks(ship, "FieldRepair"), hurts(ship), ship.table.state.seconds) == (
        True,
        ["Minor", "Extreme"],
        0,
    )
    ship = battered("Minor")
    ship.does("WriteOff")
    assert lacks(ship, "FieldRepair")
    go(ship, "YardRepair", 0)
    assert ship.skills["Water Manoeuvre"] == 3


@pytest.mark.stunt("Artisans", "Armoury")
@pytest.mark.parametrize(("stunt", "part"), [("Artisans", "Water Manoeuvre"), ("Armoury", "Ranged Combat")])
def test_its_own_goods_go_into_a_repair(stunt, part):
    ship = battered(Manufactory=1, Warehousing=2, Ranged_Combat=1, stunts=[stunt])
    stock(ship, "goods", "Fittings", 2, loads=1)
    damage(ship, "Major", part)
    if stunt == "Armoury":
        damage(ship, "Minor", "Water Manoeuvre")
        with refused("only weapons and defences"):
            ship.does("FieldRepair", job="Minor", goods="Fittings")
    go(ship, "FieldRepair", 0, job="Major", goods="Fittings")
    assert (totals(ship.table), ship.craft.hold) == ((6, 6), [])


@pytest.mark.rule("LOA-430")
@pytest.mark.parametrize(
    ("scale", "grade", "cost", "total", "time"),
    [
        (3, "Minor", 3, 3, "a few hours"),
        (3, "Major", 5, 7, "an afternoon"),
        (4, "Severe", 6, 6, "a few months"),
        (4, "Extreme", 8, 8, "a few years"),
        (5, "Extreme", 8, 8, "a lifetime"),
    ],
)
def test_the_table_of_yard_repairs(scale, grade, cost, total, time):
    ship = battered(grade, scale=scale)
    with refused("yard, and this one is"):
        ship.does("YardRepair", yard=cost - 1)
    go(ship, "YardRepair", total - 3)
    assert (totals(ship.table), hurts(ship), took(ship.table)) == ((total, cost), [], time)


@pytest.mark.rule("LOA-430")
def test_a_roll_that_falls_short_pays_for_a_lesser_repair_or_waits_a_day():
    ship = battered("Minor", "Major")
    go(ship, "YardRepair", -1)
    with refused("no materials for a day"):
        ship.does("YardRepair")
    wait(ship, "a day")
    go(ship, "YardRepair", 0)
    ship.does("MendMore")
    assert (hurts(ship), took(ship.table)) == (["Major"], "a few days")


@pytest.mark.rule("LOA-430", "LOA-075", "LOA-H53")
def test_each_month_missed_is_minus_one_and_adds_to_the_cost_of_servicing():
    _, ship = afloat(craft(Water_Manoeuvre=3), ENGINEER, rules={"upkeep": True})
    for throw in -1, +3, -1:
        rules(ship, "PassTime", throw, time="a month")
        assert ship.table.roll.other.total == 6
    go(ship, "PutToTheTest", 0)
    assert (totals(ship.table)[0], ship.texts) == (1, ["In Poor Condition"])
    go(ship, "Service", +5)
    assert (totals(ship.table), ship.texts, ship.craft.neglect) == ((8, 8), [], 0)


FULL = {"Water_Manoeuvre": 3, "Systems": 2, "Armour": 1, "Troop_Facilities": 2, "Warehousing": [1, 1]}


def grown(*cast, adventure=False, **sheet):
    *heroes, ship = afloat(craft(**sheet or FULL), *(cast or [hero(Resources=3)]))
    rules(ship, "EndSession", ends_adventure=adventure)
    return *heroes, ship


@pytest.mark.rule("LOA-431", "LOA-X71")
def test_a_new_skill_takes_everyones_point_its_rating_plus_two_and_a_week():
    ann, bo, ship = grown(hero(Resources=3), hero("Bo"))
    ship.does("Improve", change="add", skill="Warehousing")
    bo.does("Decline")
    assert (ann.earned, len(ship.craft.components)) == (1, 6)
    ship.does("Improve", change="add", skill="Warehousing")
    go(bo, "Accept", 0)
    assert (totals(ship.table), ship.table.state.seconds) == ((3, 3), WEEK)
    assert (ann.earned, bo.earned, len(ship.craft.components)) == (0, 0, 7)
    assert "Add a skill" not in ship.options("Improve", "change")


@pytest.mark.rule("LOA-431")
def test_a_failure_loses_nothing_but_a_week_and_shifts_save_weeks():
    ann, ship = grown(Water_Manoeuvre=2, Systems=2, Troop_Facilities=2, Warehousing=[1] * 4)
    with refused("The pyramid"):
        ship.does("Improve", change="raise", part="2nd Warehousing")
    go(ship, "Improve", +1, change="raise", part="Systems")
    assert (totals(ship.table), ann.earned, ship.skills["Systems"]) == ((4, 5), 1, 2)
    with refused("cannot be had here for a week"):
        ship.does("Improve", change="raise", part="Systems")
    wait(ship, "a week")
    go(ship, "Improve", +3, change="raise", part="Systems")
    assert (ship.skills["Systems"], ship.table.state.seconds) == (3, WEEK + 2 * WEEK)


@pytest.mark.rule("LOA-431", "LOA-X71")
def test_a_swap_costs_the_higher_rating_in_resources_and_in_weeks():
    ann, ship = grown(scale=5, Ranged_Combat=3, Warehousing=4, Systems=1)
    with refused("one step apart"):
        ship.does("Improve", change="swap", part="Systems", other="Warehousing")
    go(ship, "Improve", +3, change="swap", part="Ranged Combat", other="Warehousing")
    assert (totals(ship.table)[1], ship.table.state.seconds) == (4, 4 * WEEK)
    assert (ship.skills["Ranged Combat"], ship.skills["Warehousing"], ann.advancement) == (4, 3, "")


@pytest.mark.rule("LOA-431")
def test_a_session_changes_a_stunt_or_an_aspect():
    _, ship = grown(stunts=["Ram"], aspects=["Old"], **FULL)
    assert "Add a stunt" not in ship.options("Improve", "change")
    go(ship, "Improve", 0, change="exchange", stunt="Oars")
    assert ([each.stunt.name for each in ship.taken], ship.table.state.seconds) == (["Oars"], 3 * WEEK)
    rules(ship, "EndSession")
    ship.does("Improve", change="reword", text="New")
    assert (ship.texts, ship.table.state.seconds) == (["New"], 4 * WEEK)


@pytest.mark.rule("LOA-431", "LOA-393")
def test_an_adventure_adds_a_stunt_an_aspect_or_refresh():
    _, ship = grown(adventure=True, aspects=list("abcd"), **FULL)
    with refused("4 aspects at most"):
        ship.does("Improve", change="aspect")
    with refused("Dimensional Portal is restricted"):
        ship.does("Improve", change="stunt", stunt="Dimensional Portal")
    go(ship, "Improve", 0, change="stunt", stunt="Hardened Systems")
    assert (totals(ship.table)[1], ship.boxes("Composure")) == (2, 8)
    for _ in range(2):
        rules(ship, "EndSession", ends_adventure=True)
        ship.does("Improve", change="refresh")
    rules(ship, "EndSession")
    assert ship.fate == 11


@pytest.mark.rule("LOA-431", "LOA-X60")
@pytest.mark.parametrize(("advanced", "first", "next_scale"), [(False, 10, 20), (True, 16, 30)])
@pytest.mark.parametrize("build", ["building", "ship"])
def test_at_the_next_scales_points_a_building_grows_and_a_ship_stops(build, advanced, first, next_scale):
    _, ship = grown(
        build=build,
        advanced=advanced,
        earned=next_scale - first - 1,
        Water_Manoeuvre=1,
        Systems=1,
        Warehousing=[1] * (next_scale - 3),
    )
    go(ship, "Improve", 0, change="add", skill="Armour")
    if build == "building":
        ship.table.referee.does("Accept")
    rules(ship, "EndSession")
    if build == "ship":
        with refused(f"has {next_scale} skill points, and this spends {next_scale + 1}"):
            ship.does("Improve", change="add", skill="Docks")
    assert ship.scale == (5 if build == "building" else 4)


@pytest.mark.rule("LOA-059")
def test_a_milestone_gives_it_ten_points_and_a_stunt_for_each_hero():
    ann, ship = afloat(craft(**FULL), hero(Resources=3))
    assert lacks(ship, "Improve")
    rules(ship, "AmendConstruct", what="milestone")
    go(ship, "Improve", 0, change="add", skill="Docks")
    go(ship, "Improve", 0, change="stunt", stunt="Ram")
    assert (ship.craft.earned, ann.earned) == (10, 0)
    assert ship.options("Improve", "change") == ["Improve a skill", "Add a skill"]


def test_a_sheet_that_is_full_takes_no_more():
    _, ship = grown(adventure=True, extra_refresh=12, **FULL)
    with refused("The sheet of Gull has no room for that"):
        ship.does("Improve", change="refresh")


@pytest.mark.rule("LOA-117", "LOA-396")
def test_a_component_is_itself_again_when_the_story_teller_takes_its_consequence_away():
    ship = battered("Major")
    assert ship.skills["Water Manoeuvre"] == 1
    rules(ship, "ChangeAspect", aspect=ship.texts[-1], change="remove")
    assert (hurts(ship), ship.skills["Water Manoeuvre"]) == ([], 3)
