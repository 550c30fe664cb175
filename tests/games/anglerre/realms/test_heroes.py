"""What characters do for an organization: their stunts, scenes, missions and advances."""

import pytest

from tests.games.anglerre.realms.court import banks, court, next_week, org, rests, rival, seated, tries
from tests.games.anglerre.table import hero
from tests.games.refereed import refused


@pytest.mark.rule("LOA-382")
@pytest.mark.parametrize(
    ("stunt", "bonuses"),
    [("Born Leader", [1, 1, 1]), ("Hero", [1, 0, 0]), ("Master Diplomat", [0, 1, 0])],
)
def test_a_leaders_stunts_apply_by_themselves_and_only_once(stunt, bonuses):
    *_, table = court(heroes=[hero(name, stunts=[stunt], fate=0) for name in ("Ann", "Bob", "Cat")])
    rolled = [
        tries(each, skill) for each, skill in zip(table, ("Security", "Diplomacy", "Trade"), strict=True)
    ]
    assert [total + later for later, total in enumerate(rolled)] == bonuses


@pytest.mark.rule("LOA-382")
def test_a_ruler_in_the_thick_of_it_pays_their_own_fate_point():
    ours, _, table = court(heroes=[hero(stunts=["Emperor, King, or Tyrant"], fate=1)])
    tries(ours, "Trade")
    ours.does("CallOnBoon")
    assert (table.roll.actor.total, table["Ann"].fate) == (4, 0)


@pytest.mark.rule("LOA-382", "LOA-371")
@pytest.mark.parametrize(
    ("throw", "at_home", "banked"), [(0, False, []), (1, False, [(2, [])]), (-1, True, [(2, [])])]
)
def test_a_highlight_scene_costs_a_fate_point_and_gives_two(throw, at_home, banked):
    ours, _, table = court(org(qualities=["Ornate"]), rival(Resources=3), heroes=[hero(Rapport=2, fate=1)])
    ours.does("Highlight", skill="Rapport", at_home=at_home)
    table.referee.does("Pass", throw)
    assert (table["Ann"].fate, banks(ours), "Highlight" in ours.offered) == (0, banked, False)
    assert tries(ours, "Unity") == 2 * len(banked)


@pytest.mark.rule("LOA-383")
def test_the_story_teller_has_two_emergencies_for_each_leader_and_they_take_turns():
    _, theirs, table = court(heroes=[hero(Resolve=4, fate=0), hero("Bob", Resolve=4, fate=0)])
    for name, throw in ("Ann", 0), ("Bob", -1), ("Ann", 0), ("Bob", 0):
        assert table.referee.options("DeclareEmergency", "post")[0].startswith(name)
        table.referee.does("DeclareEmergency")
        table[name].does("MeetEmergency", skill="Resolve")
        table.referee.does("Pass", throw)
    assert (banks(theirs), "DeclareEmergency" in table.referee.offered) == ([(2, [])], False)


@pytest.mark.rule("LOA-383")
def test_an_emergency_is_not_escaped_by_a_skill_that_is_forbidden():
    ours, _, table = court()
    table.referee.does("DeclareEmergency")
    ours.does("MeetEmergency", skill="Gambling")
    table.referee.does("Forbid")
    assert ours.asked == ["StillPressing"]


def on_a_mission(aim="Arms"):
    ours, _, table = court(org(Arms=2, Security=3), rival(Security=1), heroes=[hero(Fists=8, fate=0)])
    ours.does("GoOnMission", aim=aim)
    table.referee.does("StageMission")
    return ours, table


@pytest.mark.rule("LOA-384", "LOA-372")
def test_a_mission_is_a_real_fight_worth_four_less_the_consequences_taken():
    ours, table = on_a_mission()
    ann, first, second = table
    assert first.skills == {"Alertness": 1}
    table.referee.does("Place", figures=[first.id, second.id], zone="Outside")
    table.referee.does("Begin")
    first.does("Attack", +5, -5)
    ann.does("TakeHit", ways=["Minor", "Major"])
    table.settles()
    table.referee.does("EndConflict", victor="heroes")
    while table.state.conflict:
        table.waiting_for[0].does("FullDefence")
    table.referee.does("PassTime", time="a month")
    assert (ann.grades, table.referee.asked) == ([], ["EndMission"])
    table.referee.does("EndMission")
    assert (banks(ours), table.state.foes) == ([(2, ["Arms"])], [])
    assert ours.options("SendArms", "leader") == ["Its council"]
    ours.does("SendArms", -5, 5)
    assert table.roll.actor.total == 2 + 2 - 5


@pytest.mark.rule("LOA-384")
@pytest.mark.parametrize(("succeeds", "banked"), [(True, [(4, ["Arms"])]), (False, [])])
def test_a_mission_need_not_come_to_blows(succeeds, banked):
    ours, table = on_a_mission()
    table.referee.does("EndMission", succeeds=succeeds)
    assert (banks(ours), "GoOnMission" in ours.offered) == (banked, False)


@pytest.mark.rule("LOA-374", "LOA-384")
def test_a_mission_puts_right_an_extreme_consequence():
    ours, theirs, table = court(org(), rival(Arms=5, Security=1))
    theirs.does("SendArms", 0, 0)
    ours.does("TakeHit", ways=["Extreme"])
    ours.does("GoOnMission", aim="Put right")
    table.referee.does("StageMission", is_drawn=False)
    table.referee.does("EndMission")
    assert (ours.grades, banks(ours)) == ([], [])


def after_a_session(sheet, *, adventure=False, heroes=("Ann",)):
    """Each hero has spent all but what the game session gave."""
    skills = {"Fists": 20 // 2, "Might": 20 // 2}
    ours, _, table = seated(sheet, heroes=[hero(name, fate=0, **skills) for name in heroes])
    assert "ImproveRealm" not in ours.offered
    table.referee.does("EndSession", ends_adventure=adventure)
    return ours, table


def weeks_left(ours):
    return ours.realm.project.ready_in - ours.table.state.politics.week


VILLAGE = {"scale": 2, "Arms": 2, "Resources": 1, "Trade": 1, "Unity": 1, "Security": 1}


@pytest.mark.rule("LOA-388")
@pytest.mark.parametrize(("throw", "weeks"), [(2, 2), (3, 1), (5, 1)])
def test_raising_a_skill_takes_everyones_point_resources_and_weeks(throw, weeks):
    ours, table = after_a_session(org(**VILLAGE), heroes=["Ann", "Bob"])
    ours.does("ImproveRealm", change="raise", skill="Trade")
    table["Bob"].does("Ballot", throw)
    table.settles()
    assert (table.roll.other.total, weeks_left(ours), [each.earned for each in table]) == (3, weeks, [0, 0])
    for _ in range(weeks):
        assert ours.skills["Trade"] == 1
        table.referee.does("PassTime", time="a week")
    assert ours.skills["Trade"] == 2


@pytest.mark.rule("LOA-388")
def test_after_a_failure_the_advances_are_kept_for_next_week():
    ours, table = after_a_session(org(**VILLAGE))
    ours.does("ImproveRealm", 0, change="raise", skill="Trade")
    table.settles()
    assert (table["Ann"].earned, "ImproveRealm" in ours.offered) == (1, False)
    table.referee.does("PassTime", time="a week")
    with refused("The pyramid has 1 skill at Good"):
        ours.does("ImproveRealm", change="raise", skill="Arms +2")


@pytest.mark.rule("LOA-388")
def test_one_player_who_keeps_their_advance_stops_it():
    ours, table = after_a_session(org(**VILLAGE), heroes=["Ann", "Bob"])
    ours.does("ImproveRealm", change="raise", skill="Trade")
    keeps = table["Bob"].sight.prompts[1]
    table.accept(table.match.move(table["Bob"].seat, keeps["id"], {}, None))
    assert (ours.realm.project, [each.earned for each in table]) == (None, [1, 1])


@pytest.mark.rule("LOA-388")
@pytest.mark.parametrize(
    ("adventure", "answer", "against", "weeks", "check"),
    [
        (False, {"change": "swap", "skill": "Trade", "down": "Arms"}, 2, 2, lambda o: o.skills["Arms"] == 1),
        (False, {"change": "reword", "text": "Humble"}, None, 1, lambda o: o.texts == ["Humble"]),
        (
            False,
            {"change": "restunt", "stunt": "Conscripts"},
            2,
            2,
            lambda o: (o.boxes(), len(o.stunts)) == (8, 1),
        ),
        (True, {"change": "stunt", "stunt": "Figurehead"}, 1, 1, lambda o: len(o.stunts) == 2),
        (True, {"change": "aspect", "text": "Rich"}, None, 1, lambda o: o.texts == ["Proud", "Rich"]),
        (True, {"change": "refresh"}, None, 1, lambda o: o.extra_refresh == 1),
    ],
)
def test_the_other_advancements(adventure, answer, against, weeks, check):
    ours, table = after_a_session(org(aspects=["Proud"], stunts=["Paranoia"], **VILLAGE), adventure=adventure)
    ours.does("ImproveRealm", *[5] * bool(against), **answer)
    table.settles()
    assert (table.state.roll and table.roll.other.total, weeks_left(ours)) == (against, weeks)
    assert (table["Ann"].advancement, check(ours)) == ("", False)
    table.referee.does("PassTime", time="a few weeks")
    assert check(ours)


@pytest.mark.rule("LOA-388")
def test_it_has_no_more_aspects_than_its_scale():
    ours, _ = after_a_session(org(aspects=["Proud", "Poor"], **VILLAGE), adventure=True)
    with refused("That is 3 aspects, and scale 2 has 2."):
        ours.does("ImproveRealm", change="aspect")


@pytest.mark.rule("LOA-389", "LOA-X60")
@pytest.mark.parametrize(("answer", "weeks", "scale"), [("Accept", 2, 3), ("Decline", 1, 2)])
def test_a_village_of_twelve_points_becomes_a_town_in_twice_the_time(answer, weeks, scale):
    ours, table = after_a_session(
        org(Diplomacy=2, Technology=1, Secrecy=1, Reputation=1, earned=3, **VILLAGE)
    )
    ours.does("ImproveRealm", change="raise", skill="New: Sway", of="Hills")
    table.referee.does(answer, 1)
    table.settles()
    assert weeks_left(ours) == weeks
    table.referee.does("PlayAWeek")
    next_week(table)
    rests(table)
    assert (ours.scale, sum(ours.skills.values()), ours.skills["Sway (Hills)"]) == (scale, 12, 1)


@pytest.mark.rule("LOA-464")
def test_an_organizations_minions_may_take_its_arms_as_their_quality():
    _, theirs, table = court(org(), rival(Arms=3), heroes=[hero()])
    with refused("Only minions"):
        table.referee.does("AddFoes", foe="Old Nettle", master=theirs)
    table.referee.does("AddFoes", foe="Toll Thugs", master=theirs)
    assert table["Toll Thugs"].quality == 3
