"""The week, an organization's actions, and its recovery."""

import pytest

from tests.games.anglerre.realms.court import (
    WEEK,
    banks,
    court,
    next_week,
    org,
    rests,
    rival,
    seated,
    sets,
    totals,
    tries,
    until,
)
from tests.games.anglerre.table import hero
from tests.games.refereed import refused

THREE = [hero(name, fate=0) for name in ("Ann", "Bob", "Cat")]


@pytest.mark.rule("LOA-370")
def test_they_go_by_the_better_of_technology_and_security():
    *_, table = court(org(Security=1), org("Keen", Technology=3), org("Wary", Security=2, Technology=1))
    assert "The order is Keen, Wary and Ours." in table.referee.heard


@pytest.mark.rule("LOA-375", "LOA-382")
def test_each_leader_gives_one_action_at_a_growing_penalty_and_then_the_week_goes_by():
    ours, _, table = court(org(Trade=2), heroes=THREE)
    ann, bob, cat = table
    assert [tries(each, "Trade") for each in (bob, cat)] == [2, 1]
    assert (bob.asked, "Attempt" in bob.offered) == ([], False)
    assert tries(ann, "Trade") == 0
    assert tries(table.referee, "Trade") == 0
    assert (table.state.seconds, table.referee.asked) == (WEEK, ["BeginWeek"])
    table.referee.does("BeginWeek")
    assert (table.state.politics.week, tries(ann, "Trade"), ours.seat) == (2, 2, ann.seat)


@pytest.mark.rule("LOA-382")
def test_a_hero_who_leads_two_acts_for_only_one():
    ours, other, table = seated(org(Security=1))
    table.referee.does("Appoint", org=other.id, figures=["Ann"])
    table.referee.does("PlayAWeek")
    tries(ours, "Trade")
    assert other.options("Undertake", "leader") == ["Its council"]


@pytest.mark.rule("LOA-365")
@pytest.mark.parametrize(("skill", "against"), [("Control", 3), ("Administration", 3), ("Resources", 1)])
def test_a_task_is_average_unless_it_is_one_of_ruling_which_goes_by_scope(skill, against):
    ours, _, table = court(org(regions=["Vale", "Hills", "Coast"]))
    tries(ours, skill)
    assert table.roll.other.total == against


@pytest.mark.rule("LOA-365")
def test_an_outpost_adds_to_its_scope_and_a_forbidden_task_costs_no_action():
    ours, _, table = court()
    ours.does("Undertake", skill="Resources", outpost="Coast")
    table.referee.does("Forbid")
    with refused("reaches vale already"):
        ours.does("Undertake", outpost="vale")
    assert tries(ours, "Resources", +1, outpost="Coast") == 1
    assert ours.realm.regions == ["Vale", "Hills", "Coast"]


@pytest.mark.rule("LOA-376")
@pytest.mark.parametrize(("arms", "defence"), [("Fleet", 4), ("Marines", 2)])
def test_arms_is_met_by_arms_of_its_own_sort(arms, defence):
    mine, theirs = {"Arms (Fleet)": 3, "Arms (Marines)": 3}, {"Arms (Fleet)": 4, "Arms (Officers)": 2}
    ours, target, table = court(org(skills=mine), rival(skills=theirs))
    ours.does("SendArms", +3, 0, skill=arms)
    target.does("TakeHit")
    assert (totals(table), target.marked()) == ((6, defence), 6 - defence)


@pytest.mark.rule("LOA-376", "LOA-G55")
@pytest.mark.parametrize(("more", "defence"), [({}, -3), ({"Divine_Protection": 1}, 1)])
def test_a_fleet_is_no_defence_against_an_army_but_a_god_is(more, defence):
    ours, _, table = court(org(Arms=1), rival(skills={"Arms (Fleet)": 4}, **more))
    ours.does("SendArms", -5, 0)
    assert table.roll.other.total == defence


@pytest.mark.rule("LOA-370")
@pytest.mark.parametrize(("mine", "theirs", "lead"), [(3, 1, 2), (2, 2, 0), (1, 3, 0)])
def test_only_an_attacker_adds_a_lead_in_technology(mine, theirs, lead):
    ours, _, table = court(org(Arms=1, Technology=mine, Security=4), rival(Arms=1, Technology=theirs))
    ours.does("SendArms", -5, 0)
    assert totals(table) == (1 + lead - 5, 1)


@pytest.mark.rule("LOA-371", "LOA-H70")
@pytest.mark.parametrize(("region", "defence"), [("Vale", 3), (None, 1)])
def test_a_fortified_holding_helps_where_it_stands_and_an_attack_goes_round_it(region, defence):
    ours, _, table = court(org(Arms=1), rival(Arms=1, qualities=["Fortified"]))
    ours.does("SendArms", -5, 0, **{"region": region} if region else {})
    assert table.roll.other.total == defence


@pytest.mark.rule("LOA-H70")
def test_with_no_region_in_common_an_attack_falls_on_the_headquarters():
    ours, *_ = court(org(Arms=1), rival(regions=["Isle", "Coast"]))
    with refused("only in Isle, and not in Coast"):
        ours.does("SendArms", region="Coast")
    assert ours.foresees("SendArms").says.startswith("In Isle, Arms +1 against Arms (none by land) -3: 90%")


@pytest.mark.rule("LOA-373")
def test_it_has_three_consequences_and_then_is_taken_out():
    ours, theirs, table = court(org(Arms=10), rival(Arms=1), heroes=THREE)
    table["Ann"].does("SendArms", +5, -5)
    with refused("room for only 3 more consequences"):
        theirs.does("TakeHit", ways=["Minor", "Major", "Severe", "Extreme"])
    theirs.does("TakeHit", ways=["Major", "Severe", "Extreme"])
    assert (theirs.marked(), theirs.texts[0]) == (1, "The Seat of Power Sacked")
    table["Bob"].does("SendArms", 0, 0)
    table.settles()
    theirs.does("TakeHit")
    ours.does("WordDefeat")
    assert theirs.out == "Overrun, and its banners taken."


@pytest.mark.rule("LOA-377")
@pytest.mark.parametrize(
    ("method", "sides", "uses"),
    [
        ("assassination", (4, 1), ["Diplomacy"]),
        ("security conflict", (2, 1), ["Arms", "Diplomacy"]),
        ("special operation", (3, 2), ["Arms", "Security", "Diplomacy"]),
    ],
)
def test_agents_bank_their_shifts_or_bring_back_stress(method, sides, uses):
    theirs = rival(Security=1, Arms=2, skills={"Arms (Fleet)": 5})
    ours, _, table = court(org(Assassination=4, Security=2, Arms=3), theirs)
    ours.does("SendAgents", 0, 0, method=method)
    assert (totals(table), banks(ours)) == (sides, [(sides[0] - sides[1], uses)])
    ours, _, table = court(org(Assassination=4, Security=2, Arms=3), theirs)
    ours.does("SendAgents", -5, 0, method=method)
    ours.does("TakeHit")
    assert (ours.marked("Composure"), banks(ours)) == (5 + sides[1] - sides[0], [])


@pytest.mark.rule("LOA-377")
def test_banked_shifts_wait_for_their_skill_and_are_used_once():
    ours, _, table = court(org(Assassination=3), heroes=THREE)
    ann, bob, cat = table
    ann.does("SendAgents", 0, 0, method="assassination")
    assert (tries(bob, "Trade"), len(banks(ours))) == (-1, 1)
    assert (tries(cat, "Diplomacy"), banks(ours)) == (3 - 2, [])


@pytest.mark.rule("LOA-377")
def test_agents_may_do_a_task_in_place_of_a_bonus():
    ours, _, table = court(org(Security=3))
    ours.does("SendAgents", task="Steal the seal.")
    table.referee.does("Pass", 0, 0)
    assert (banks(ours), table.state.facts) == ([], ["Steal the seal."])


@pytest.mark.rule("LOA-378")
def test_a_secret_one_must_be_found_first_and_only_once_a_week():
    ours, _, table = court(org(Security=2, Arms=3), rival(Secrecy=4), heroes=THREE)
    table["Ann"].does("SendAgents", 0, 0)
    assert (totals(table), ours.marked("Composure")) == ((3, 4), 0)
    with refused("Try again next week"):
        table["Bob"].does("SendAgents")
    next_week(table)
    table["Ann"].does("SendAgents", +1, 0, 0, 0)
    assert (totals(table), ours.realm.acted) == ((2, 0), 1)
    table["Bob"].does("SendAgents", 0, 0)
    assert table.roll.rule == "LOA-377"


@pytest.mark.rule("LOA-371")
@pytest.mark.parametrize(
    ("quality", "method", "rule", "defence"),
    [
        ("Secure", "security conflict", "LOA-377", 2),
        ("Secure", "special operation", "LOA-377", 2),
        ("Hidden", "security conflict", "LOA-378", 2),
        ("Isolated", "security conflict", "LOA-378", 2),
        ("Isolated", "spying", "LOA-H71", 2),
        ("Fortified", "security conflict", "LOA-377", 0),
    ],
)
def test_a_holding_keeps_agents_out(quality, method, rule, defence):
    ours, _, table = court(org(Security=1, Arms=1), rival(qualities=[quality], regions=["Vale"]))
    ours.does("SendAgents", -1, 0, method=method)
    assert (table.roll.rule, table.roll.other.total) == (rule, defence)


@pytest.mark.rule("LOA-379", "LOA-371")
@pytest.mark.parametrize(
    ("aim", "region", "sides"), [("concession", "Vale", (5, 1)), ("unrest", "Hills", (3, 2))]
)
def test_diplomacy_is_met_by_diplomacy_or_by_a_regions_ruler(aim, region, sides):
    ours, theirs, table = court(
        org(Diplomacy=3, qualities=["Ornate"]), rival(Diplomacy=1, skills={"Sway (Hills)": 2})
    )
    ours.does("SendEnvoys", 0, 0, aim=aim)
    theirs.does("TakeHit")
    assert (totals(table), theirs.marked("Composure")) == (sides, sides[0] - sides[1])
    assert table.roll.title.endswith(region)


@pytest.mark.rule("LOA-379")
def test_a_hero_uses_leadership_on_either_side_if_it_is_better_and_a_foe_does_not():
    led = rival(Diplomacy=1, notables=[{"name": "Duke", "leadership": 5}])
    ours, theirs, table = court(org(Diplomacy=1), led, heroes=[hero(Leadership=3, fate=0)])
    ours.does("SendEnvoys", -5, 0)
    assert totals(table) == (3 - 5, 1)
    theirs.does("SendEnvoys", 0, 0, aim="unrest")
    assert totals(table) == (1, 3)


@pytest.mark.rule("LOA-379")
@pytest.mark.parametrize(("throw", "weeks", "total"), [(+2, 1, 3), (-2, 1, -1), (+2, 2, 1)])
def test_talks_carry_their_margin_to_next_weeks_trade_mission(throw, weeks, total):
    ours, theirs, table = court(org(Trade=1))
    ours.does("SendEnvoys", throw, 0, aim="trade")
    next_week(table, weeks)
    ours.does("SendTraders", 0, 0)
    assert (table.roll.actor.total, banks(ours), theirs.marked("Composure")) == (total, [], 0)


@pytest.mark.rule("LOA-380")
def test_a_trade_agreement_is_worth_its_shifts_to_resources_once_a_game_session():
    ours, _, table = court(org(Trade=4), rival(Trade=1))
    ours.does("SendTraders", 0, 0)
    next_week(table)
    tries(ours, "Resources")
    ours.does("CallOnBoon")
    assert table.roll.actor.total == 3
    next_week(table)
    tries(ours, "Resources")
    assert not table.roll.is_open
    rests(table)
    table.referee.does("EndSession")
    table.referee.does("BeginWeek")
    tries(ours, "Resources")
    assert ours.options("CallOnBoon", "boon") == ["Trade with Theirs: +3"]


@pytest.mark.rule("LOA-380")
def test_it_sends_one_trade_mission_in_four_weeks():
    ours, _, table = court()
    ours.does("SendTraders", -1, 0)
    next_week(table, 3)
    assert "SendTraders" not in ours.asked
    next_week(table)
    assert "SendTraders" in ours.asked


@pytest.mark.rule("LOA-H72")
def test_a_manoeuvre_gives_a_free_tag_and_lasts_through_next_week():
    ours, theirs, table = court(org(Influence=2, Security=2), rival(Security=1))
    ours.does("Scheme", 0, 0, skill="Influence", text="Bribed")
    assert totals(table) == (2, 1)
    next_week(table)
    ours.does("SendEnvoys", -3, 0)
    ours.does("Invoke", aspect="Bribed")
    table.settles()
    assert (table.roll.actor.total, theirs.texts) == (-1, ["Bribed"])
    next_week(table)
    assert theirs.texts == []


def wounded(grade):
    ours, theirs, table = court(org(Arms=1), rival(Arms=1))
    ours.does("SendArms", +5, -4)
    theirs.does("TakeHit", ways=[grade] + ["Minor"] * (grade == "Major"))
    rests(table)
    return ours, theirs, table


@pytest.mark.rule("LOA-374")
def test_stress_and_a_minor_consequence_clear_only_after_a_quiet_week():
    ours, theirs, table = wounded("Major")
    table.referee.does("BeginWeek")
    until(theirs)
    theirs.does("SendArms", -5, 0)
    table.settles()
    assert (theirs.marked(), theirs.grades) == (3, ["Major", "Minor"])
    table.referee.does("BeginWeek")
    rests(table)
    assert (theirs.marked(), theirs.grades, ours.realm.fought) == (0, ["Major"], 2)


@pytest.mark.rule("LOA-374")
@pytest.mark.parametrize(
    ("grade", "too_soon", "enough"),
    [("Major", "a week", "a few weeks"), ("Severe", "a month", "a few months")],
)
def test_worse_ones_heal_as_the_tables_clock_goes_on(grade, too_soon, enough):
    _, theirs, table = wounded(grade)
    table.referee.does("LeaveTheCalendar")
    table.referee.does("PassTime", time=too_soon)
    assert theirs.grades == [grade]
    table.referee.does("PassTime", time=enough)
    assert theirs.grades == []


@pytest.mark.rule("LOA-374")
def test_an_extreme_one_does_not_heal_with_time():
    _, theirs, table = wounded("Extreme")
    table.referee.does("PassTime", time="a decade")
    assert theirs.grades == ["Extreme"]


@pytest.mark.rule("LOA-364")
def test_its_fate_points_refresh_with_a_game_session_and_its_aspects_can_be_compelled():
    ours, _, table = seated(org(stunts=["Paranoia", "Figurehead"], aspects=["Proud"]))
    table.referee.does("Compel", first="Proud")
    ours.does("Accept")
    assert ours.fate == 1
    table.referee.does("EndSession")
    assert ours.fate == 8
    with refused("has 5 boxes"):
        sets(ours, Physical=5)
