"""The 47 stunts of organizations."""

import pytest

from tests.games.anglerre.realms.court import (
    banks,
    court,
    next_week,
    org,
    rests,
    rival,
    row,
    seated,
    shows,
    totals,
    tries,
)
from tests.games.anglerre.table import hero
from tests.games.refereed import refused

TWO = [hero(fate=0), hero("Bob", fate=0)]


@pytest.mark.rule("LOA-367")
@pytest.mark.parametrize(
    ("stunt", "skill"),
    [
        row("Communications Network", "Sway"),
        row("Figurehead", "Unity"),
        row("Bureaucracy", "Administration"),
        row("Good Courier Network", "Communication"),
        row("Kick-ass Reputation", "Diplomacy"),
        row("Demons", "Assassination"),
        row("Wheels within Wheels", "Secrecy"),
    ],
)
def test_plus_one_to_its_skill_and_no_other(stunt, skill):
    *_, table = court(org(stunts=[stunt], **{skill: 2}), heroes=TWO)
    assert (tries(table["Ann"], skill), tries(table["Bob"], "Trade")) == (3, -1)


@pytest.mark.parametrize(("stunt", "skill"), [row("Strongholds", "Control"), row("Dependency", "Influence")])
def test_plus_one_in_one_region(stunt, skill):
    *_, table = court(org(stunts=[(stunt, "Hills")], skills={f"{skill} (Hills)": 2}), heroes=TWO)
    assert (tries(table["Ann"], skill, region="Hills"), tries(table["Bob"], skill, region="Vale")) == (3, -1)


@pytest.mark.rule("LOA-367")
@pytest.mark.parametrize(
    ("stunt", "skill", "bonus"),
    [
        row("Traditions", "Control", 2),
        row("Fearsome Reputation", "Sway", 2),
        row("Network of Spies", "Information", 1),
        row("Libraries", "Information", 2),
        row("Freebooter", "Resources", 2),
        row("Godhead", "Unity", 2),
        row("Magical Communication", "Communication", 2),
        row("Ruthless", "Diplomacy", 2),
        row("Iron Hand in Velvet Glove", "Diplomacy", 2),
        row("Loremasters", "Lore", 1),
    ],
)
def test_a_bonus_that_the_story_must_allow(stunt, skill, bonus):
    ours, _, table = court(org(stunts=[stunt], **{skill: 1}))
    assert tries(ours, skill) == 1
    ours.does("UseStunt")
    assert table.roll.actor.total == 1 + bonus


@pytest.mark.rule("LOA-367")
@pytest.mark.parametrize(
    ("stunt", "skill", "rolled"),
    [
        row("University", "Technology", "Arms"),
        row("Path to Power", "Assassination", "Trade"),
        row("Divine Lore", "Lore (Omens)", "Trade"),
        row("Backed by Resources", "Resources (Gold)", "Diplomacy"),
    ],
)
def test_one_skill_stands_in_for_a_fate_point(stunt, skill, rolled):
    ours, _, table = court(org(stunts=[stunt], skills={skill: 4}, fate=1))
    tries(ours, rolled)
    ours.does("UseStunt")
    assert (table.roll.actor.total, ours.fate) == (4, 0)


@shows("Divine Lore")
def test_lore_cannot_stand_in_for_a_combat_skill():
    ours, *_ = court(org(stunts=["Divine Lore"], Lore=4, fate=1))
    tries(ours, "Security")
    assert "UseStunt" not in ours.asked


@shows("Backed by Resources")
def test_resources_complements_diplomacy_and_banks_shifts_for_it():
    ours, _, table = court(org(stunts=["Backed by Resources"], Resources=3), heroes=TWO)
    with refused("Only Resources banks"):
        ours.does("Scheme", skill="Trade", for_talks=True)
    ours.does("Scheme", 0, 0, skill="Resources", for_talks=True)
    assert tries(table["Bob"], "Diplomacy") == 1 + 3 - 1


@pytest.mark.parametrize(
    ("stunt", "move", "answer", "gain"),
    [
        row("Magical Support", "SendAgents", {}, (1, 0)),
        row("Paranoia", "SendAgents", {}, (0, 1)),
        row("Ninjas", "SendAgents", {"method": "assassination"}, (2, 0)),
        row("Elite Forces", "SendAgents", {"method": "special operation"}, (1, 0)),
        row("Elite Forces", "SendArms", {}, (0, 0)),
        row("War Engines", "SendArms", {}, (1, 0)),
        row("War Engines", "SendAgents", {}, (0, 0)),
        row("God of Trade", "SendTraders", {}, (1, 1)),
        row("God of Trade", "SendEnvoys", {"aim": "trade"}, (1, 1)),
        row("God of Trade", "SendEnvoys", {}, (0, 0)),
    ],
)
def test_a_bonus_on_one_occasion_when_both_sides_have_the_stunt(stunt, move, answer, gain):
    skills = dict.fromkeys(["Arms", "Security", "Assassination", "Trade", "Diplomacy"], 1)
    ours, _, table = court(org(stunts=[stunt], **skills), rival(stunt, **skills))
    ours.does(move, 0, 0, **answer)
    assert totals(table) == (1 + gain[0], 1 + gain[1])


@shows("Mighty Defences")
def test_mighty_defences_count_as_technology_in_defence_and_for_security():
    ours, theirs, table = court(
        org(stunts=["Mighty Defences"], Security=3, Technology=1), rival(Arms=1, Technology=1)
    )
    ours.does("SendAgents", -4, 0)
    assert table.roll.actor.total == 3 + 1 - 4
    ours, theirs, table = court(org(stunts=["Mighty Defences"]), rival(Arms=1, Technology=2))
    theirs.does("SendArms", -5, 5)
    assert table.roll.actor.total == 1 + 1 - 5


@shows("Divine Servitors")
def test_servitors_help_a_divine_defence_only():
    ours, theirs, table = court(org(Arms=1), rival("Divine Servitors", Divine_Protection=1))
    ours.does("SendArms", 0, 0)
    assert (table.roll.other.total, tries(theirs, "Divine Protection")) == (2, 1)


@shows("Conscripts")
def test_each_levy_of_conscripts_is_a_box():
    assert seated(org(stunts=["Conscripts"] * 2, Arms=1))[0].boxes() == 8


@pytest.mark.rule("LOA-367")
@pytest.mark.parametrize(
    ("stunt", "move", "ways"),
    [
        row("Avatar", "SendArms", ["Minor", "Major", "Severe", "Extreme"]),
        row("Personality Cult", "SendEnvoys", ["Minor", "Severe", "Extreme", "Personality Cult Major"]),
    ],
)
def test_one_more_consequence(stunt, move, ways):
    ours, theirs, _ = court(org(Arms=9, Diplomacy=9), rival(stunt))
    ours.does(move, 0, 0)
    theirs.does("TakeHit", ways=ways)
    assert len(theirs.wounds) == 4


@shows("Personality Cult")
def test_a_cult_is_no_help_against_arms():
    ours, theirs, _ = court(org(Arms=1), rival("Personality Cult"))
    ours.does("SendArms", 0, 0)
    assert len(theirs.options("TakeHit", "ways")) == 4


@pytest.mark.rule("LOA-367")
@shows("Divine Wind")
@pytest.mark.parametrize(("throw", "is_offered"), [(5, True), (4, False)])
def test_a_divine_wind_blows_only_when_the_hit_would_be_the_end(throw, is_offered):
    ours, theirs, table = court(org(Arms=10), rival("Divine Wind", fate=1))
    ours.does("SendArms", throw, -5)
    assert ("CallOnBoon" in theirs.asked) == is_offered
    if is_offered:
        theirs.does("CallOnBoon")
        assert (table.roll.succeeds, theirs.marked(), theirs.fate) == (False, 0, 0)


@pytest.mark.rule("LOA-368")
@shows("Power Behind the Throne")
def test_one_manoeuvre_of_influence_in_a_game_session_cannot_fail():
    ours, theirs, table = court(org(stunts=["Power Behind the Throne"], Influence=1), heroes=TWO)
    ours.does("Scheme", -5, 5, skill="Influence", text="Ours Already")
    ours.does("UseStunt")
    table["Bob"].does("Scheme", -5, 5, skill="Influence")
    assert (theirs.texts, "UseStunt" in table["Bob"].asked) == (["Ours Already"], False)


@pytest.mark.rule("LOA-368")
@pytest.mark.parametrize(
    ("stunt", "skill", "total"),
    [row("Hidden Channels", "Resources", 1 - 3 + 2), row("Special Messengers", "Communication", 6)],
)
def test_once_a_game_session_for_a_fate_point(stunt, skill, total):
    ours, _, table = court(org(stunts=[stunt], fate=2, **{skill: 1}))
    tries(ours, skill, -3)
    ours.does("UseStunt")
    table.settles()
    assert (table.roll.actor.total, ours.fate) == (total, 1)
    next_week(table)
    tries(ours, skill, -3)
    assert "UseStunt" not in ours.asked


@pytest.mark.rule("LOA-368")
@shows("Tribute")
@pytest.mark.parametrize(("boon", "throws", "total"), [("Isles: +2", [], -1), ("reroll", [4], 4)])
def test_tribute_is_a_tag_on_resources_once_a_game_session(boon, throws, total):
    ours, _, table = court(org(stunts=[("Tribute", "the Isles")]))
    tries(ours, "Resources", -3)
    ours.does("CallOnBoon", *throws, boon=boon)
    table.settles()
    assert table.roll.actor.total == total
    next_week(table)
    tries(ours, "Resources")
    assert not table.roll.is_open


@pytest.mark.rule("LOA-369")
@shows("Dictator")
def test_a_dictator_puts_off_composure_consequences_week_by_week():
    ours, theirs, table = court(org(Diplomacy=6), rival("Dictator", fate=3))
    ours.does("SendEnvoys", 0, 0)
    theirs.does("TakeHit", ways=["Severe", "delays"])
    rests(table)
    theirs.does("PutOff")
    assert (theirs.grades, theirs.marked("Composure"), theirs.fate) == ([], 0, 1)
    table.referee.does("BeginWeek")
    rests(table)
    theirs.does("Pass")
    assert [(each.wound.grade, each.wound.track) for each in theirs.wounds] == [("Severe", "Composure")]


@pytest.mark.rule("LOA-369")
def test_more_than_three_that_land_together_take_a_dictator_out():
    four = [hero(name, fate=0) for name in ("Ann", "Bob", "Cat", "Dan")]
    _, theirs, table = court(org(Diplomacy=5), rival("Dictator", fate=4), heroes=four)
    for n, leader in enumerate(table):
        leader.does("SendEnvoys", n - 3, 0)
        theirs.does("TakeHit", ways=["Minor", "delays"])
    rests(table)
    assert (theirs.grades, theirs.out) == (["Minor", "Major", "Severe"], "taken out")


@pytest.mark.rule("LOA-380")
@shows("Trade Network", "Transportation")
def test_a_network_sends_two_missions_and_transportation_draws_on_both():
    sheet = org(stunts=["Trade Network", "Transportation"], fate=1)
    ours, *_, table = court(sheet, rival(), org("Third"))
    for partner, throw in ("Theirs", 2), ("Third", 3):
        ours.does("SendTraders", throw, 0, target=partner)
        table.settles()
        next_week(table)
    assert "SendTraders" not in ours.asked
    tries(ours, "Resources")
    ours.does("CallOnBoon")
    assert (table.roll.actor.total, ours.fate) == (3, 1)
    ours.does("CallOnBoon")
    assert (table.roll.actor.total, ours.fate) == (5, 0)


@pytest.mark.rule("LOA-365")
@shows("Propaganda Network")
def test_reputation_goes_as_far_as_its_scope_and_one_region_more_with_propaganda():
    with refused("Reputation reaches no region"):
        court(org(), rival(regions=["Isle"]))[0].does("Scheme", skill="Reputation")
    ours, theirs, _ = court(org(stunts=[("Propaganda Network", "Isle")]), rival(regions=["Isle"]))
    ours.does("Scheme", 1, 0, skill="Reputation", text="Outshone")
    assert theirs.texts == ["Outshone"]


@shows("Incarnation")
def test_an_incarnate_god_serves_for_raids_and_for_a_leaders_scene():
    ours, _, table = court(org(stunts=["Incarnation"], Divine_Protection=4), heroes=[hero(fate=1)])
    ours.does("Highlight", skill="Divine Protection")
    table.referee.does("Pass", 0)
    assert table.roll.actor.total == 4
    ours.does("SendAgents", 0, 0, method="special operation")
    assert table.roll.actor.total == 4 + 2


@pytest.mark.rule("LOA-H74")
@shows("Conspiracy")
def test_a_cell_brings_about_a_highlight_or_an_emergency():
    ours, theirs, table = court(org(), rival("Conspiracy", Influence=2, Security=1, fate=2))
    theirs.does("WakeTheCell", 0)
    table.settles()
    theirs.does("WakeTheCell", scene="emergency")
    ours.does("MeetEmergency")
    table.referee.does("Pass", 0)
    assert (banks(theirs), theirs.fate, ours.realm.emergencies) == ([(2, []), (2, [])], 0, 0)


@pytest.mark.rule("LOA-H75")
@shows("Artifact")
def test_an_artifact_has_three_improvements_that_serve_the_organization():
    ours, theirs, table = court(org(stunts=["Artifact"], Arms=1, Ancient_Technology=1), rival(Arms=1))
    rows = [{"kind": "Craftsmanship", "skill": "Arms"}, {"kind": "Armed"}, {"kind": "Armoured"}]
    with refused("at most 3"):
        ours.does("DesignRelic", rows=[*rows, {"kind": "Upgrade"}])
    ours.does("DesignRelic", rows=rows)
    ours.does("SendArms", 0, 0)
    theirs.does("TakeHit")
    theirs.does("SendArms", 4, 0)
    ours.does("TakeHit")
    assert (theirs.marked(), ours.marked()) == (1 + 1, 3 - 1)
    table.referee.does("EndSession")
    assert "DesignRelic" not in ours.offered


@pytest.mark.rule("LOA-H75")
@shows("Universal Artifact")
def test_a_universal_artifact_has_two_and_lasts_a_game_session():
    ours, _, table = court(org(stunts=["Universal Artifact"], Ancient_Technology=3))
    assert ours.field("DesignRelic", "rows")["max"] == 2
    ours.does(
        "DesignRelic", rows=[{"kind": "Alternate Skill Usage", "skill": "Trade", "use": "Ancient Technology"}]
    )
    assert tries(ours, "Trade") == 3
    rests(table)
    table.referee.does("EndSession")
    table.referee.does("BeginWeek")
    assert ("DesignRelic" in ours.offered, tries(ours, "Trade")) == (True, 0)
