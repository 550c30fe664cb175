"""Battles of fleets and armies, and the scenario that they help to win."""

from random import Random

import pytest

from longtable.engine.bots import steady_idea
from longtable.engine.chance import Seeded
from tests.games.anglerre.realms.court import court, org, rests, rival, sets, shows, totals
from tests.games.anglerre.table import Actor, Table, hero


def at_war(*throws, ours=None, theirs=None, leader=None, **answer):
    theirs = theirs or rival(Control=3, notables=[{"name": "Duke", "leadership": 1}])
    ours, theirs, table = court(ours or org(Control=3), theirs, heroes=[leader or hero(Leadership=2, fate=0)])
    ours.does("GiveBattle", *throws, front="Vale", **answer)
    return ours, theirs, table


def boxes(table):
    return [[unit.boxes for unit in host.units] for host in table.state.politics.clash.hosts]


@pytest.mark.rule("LOA-385", "LOA-386", "LOA-387", "LOA-X59")
def test_good_control_brings_three_units_with_seven_boxes_and_a_bonus_of_one():
    ours, _, table = at_war(theirs=rival(Sway=1))
    assert boxes(table) == [[5, 1, 1], [5]]
    ours.does("PressHome", -5, 0)
    assert totals(table) == (2 + 1 - 5, 0)


@pytest.mark.rule("LOA-387")
@pytest.mark.parametrize(("units", "bonus"), [(1, 0), (2, 1), (4, 2), (6, 2), (7, 3), (10, 4)])
def test_more_units_give_more(units, bonus):
    ours, _, table = at_war(ours=org(Control=units))
    ours.does("PressHome", -5, 5)
    assert table.roll.actor.total == 2 + bonus - 5


@pytest.mark.rule("LOA-385", "LOA-371")
@pytest.mark.parametrize(("more", "units"), [({}, 3 + 2), ({"qualities": ["Isolated"]}, 1 + 2)])
def test_with_no_standing_there_arms_brings_its_shifts_and_a_lead_in_technology_adds(more, units):
    *_, table = at_war(+1, 0, ours=org(Arms=4, Technology=2), theirs=rival(Control=2, **more))
    assert [len(each) for each in boxes(table)] == [units, 2]


@pytest.mark.rule("LOA-385")
def test_one_that_brings_nothing_has_spent_its_action():
    ours, _, table = at_war(0, 0, ours=org(Arms=1))
    assert (table.state.politics.clash, table.state.politics.held, ours.grades, ours.asked) == (
        None,
        {},
        [],
        [],
    )


@pytest.mark.rule("LOA-386")
@pytest.mark.parametrize(("has_units", "texts"), [(True, ["Old Guard", "Sworn to Stand"]), (False, [])])
def test_only_units_bring_aspects(has_units, texts):
    sheet = org(Control=2, troops=[{"name": "Veterans", "aspect": "Old Guard"}])
    assert at_war(ours=sheet, has_units=has_units)[0].texts == texts


@pytest.mark.rule("LOA-387")
def test_the_better_initiative_acts_first_in_a_battle():
    _, theirs, table = court(org(Control=1, Security=1), rival(Control=1))
    table["Ann"].does("StandDown")
    theirs.does("GiveBattle", front="Vale")
    assert table.waiting_for == [table["Ann"]]


@pytest.mark.rule("LOA-386", "LOA-387", "LOA-H73")
def test_without_spin_the_core_is_worn_down_first_and_the_side_with_no_boxes_loses():
    ours, theirs, table = at_war()
    for left in [3, 1, 1], [1, 1, 1], [1]:
        ours.does("PressHome", +1, 0)
        assert boxes(table)[1] == left
        theirs.does("PressHome", -5, 0)
    assert theirs.texts == ["Sworn to Stand"]
    ours.does("PressHome", 0, 0)
    assert (table.state.politics.held, theirs.texts, ours.texts) == (
        {"Vale": ours.id},
        ["Beaten in Vale"],
        [],
    )


@pytest.mark.rule("LOA-387")
def test_with_spin_the_attacker_says_where_it_falls():
    ours, theirs, table = at_war()
    ours.does("PressHome", +2, 0)
    ours.does("AimTheBlow", units=["Pikes"])
    assert (boxes(table)[1], theirs.texts) == ([3, 1], ["Sworn to Stand", "Arrows Like Sleet"])


@pytest.mark.rule("LOA-387", "LOA-H73")
def test_a_commander_may_manoeuvre_or_withdraw():
    ours, theirs, table = at_war()
    ours.does("Outflank", 0, 0)
    assert (theirs.aspects[-1].text, theirs.aspects[-1].free, boxes(table)[1]) == (
        "Outflanked",
        ours.id,
        [5, 1, 1],
    )
    theirs.does("QuitTheField")
    assert (table.state.politics.held, theirs.grades) == ({"Vale": ours.id}, [])


@pytest.mark.rule("LOA-387")
@shows("Elite Forces")
def test_elite_forces_and_a_commanders_stunts_count_in_a_battle():
    leader = hero(Leadership=2, stunts=["Squadron or Unit Leader"], fate=0)
    ours, _, table = at_war(ours=org(stunts=["Elite Forces"], Control=1), leader=leader)
    ours.does("PressHome", -5, 5)
    ours.does("CallOnBoon")
    assert table.roll.actor.total == 2 + 1 + 1 - 5


def kingdoms(**rules):
    table = Table("kingdoms", 3, **rules)
    table.referee.does("BeginWeek")
    return *(Actor(table, each.id) for each in table.state.great), table


@pytest.mark.rule("LOA-H76")
@pytest.mark.parametrize(
    ("stress", "says"),
    [
        (0, "Neither side wins, with a claim of 8 against 8."),
        (3, "The heroes win, with a claim of 11 against 8."),
    ],
)
def test_the_better_claim_wins_when_the_weeks_are_up(stress, says):
    *_, bell, table = kingdoms(weeks=1)
    if stress:
        sets(bell, Composure=stress)
    rests(table)
    assert table.result.says == says


@pytest.mark.rule("LOA-H76")
def test_the_fall_of_a_kingdom_ends_it_at_once_unless_the_table_plays_on():
    harrowmere, *_, table = kingdoms()
    sets(harrowmere, out=True)
    assert table.result.says == "The heroes lose: it is the end of Harrowmere."
    *_, table = kingdoms(weeks=1, play_on=True)
    rests(table)
    assert (table.result, "LeaveTheCalendar" in table.referee.offered) == (None, True)


def test_bots_play_out_a_mission_and_then_finish_the_game():
    *_, table = kingdoms(weeks=1)
    table["Maud"].does("GoOnMission", aim="Security")
    flow, rng, chance, heard = table.match.flow.copy(), Random(1), Seeded(1), []
    while not flow.position.result:
        idea = steady_idea(flow, flow.waiting_for[0], rng)
        heard += [each.text for each in flow.answer(idea.chosen, idea.values, chance).log]
    assert "Harrowmere hears that the mission has succeeded." in heard
    assert (flow.position.state.record, "a claim of" in flow.position.result.says) == (["heroes"], True)
