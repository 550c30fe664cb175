"""Adventures: the mechanism, and the one that comes with the game."""

import pytest

from longtable.games.ash_and_flowers.board.dial import outlook
from longtable.games.ash_and_flowers.content import CONTENT
from tests.games.ash_and_flowers.table import Table, foe, hero, story
from tests.games.refereed import refused

END = {"name": "End"}


def fork(*choices, **more):
    return {"name": "Fork", "choices": [{"label": each["to"]} | each for each in choices]} | more


@pytest.mark.rule("LT-20", "ASH-002", "ASH-003")
def test_choices_show_their_stakes_and_spend_or_win_time():
    scenes = [
        fork({"to": "Help"}, {"to": "Dawdle"}, chapter="One"),
        {"name": "Help", "text": "A secret thanks.", "ally": "The smiths", "hours": 3, "next": "Two"},
        {"name": "Dawdle", "units": -1, "rest": True, "next": "Fork"},
        {"name": "Two", "chapter": "Two", "cost": 9, "choices": [{"label": "On", "to": "End"}]},
        END,
    ]
    (me,) = (table := story(scenes)).players
    assert me.foresees("Choose", lead="Help").says == "Help: an ally, 2 units won and 3 hours."
    assert "secret" not in str(me.sight)
    for choice in "Dawdle", "Dawdle", "Help":
        me.chooses(choice)
    assert (table.state.clock.units, table.state.hour) == (20 - 4 - 2 + 2, 8 + 16 + 3)
    me.chooses("On")
    assert (table.state.clock.units, table.state.clock.finished) == (7, True)


@pytest.mark.parametrize(("face", "lost"), [(11, 0), (10, 29)])
def test_a_test_is_offered_to_the_likeliest_and_failing_it_leads_elsewhere(face, lost):
    test = {"to": "End", "test": "charisma", "difficulty": 14, "otherwise": "Fall"}
    scenes = [fork(test), {"name": "Fall", "harm": "99", "next": "End"}, END]
    table = story(scenes, hero(), hero("Bea", charisma=3), foe())
    (me,) = table.players
    assert me.foresees("Choose").says == "Bea has a chance of 50%. Failure: wounds."
    me.chooses("End", face)
    assert table["Ann"].health == 30 - lost


def test_a_choice_may_depend_on_the_scenes_played_and_on_the_dead():
    scenes = [
        fork(
            {"to": "End"}, {"to": "Altar", "unless": "Altar"}, {"to": "Pool"}, {"to": "Gate", "needs": "Pool"}
        ),
        {"name": "Altar", "sacrifice": True, "next": "Fork"},
        {"name": "Pool", "spring": True, "hours": 48, "next": "Fork"},
        {"name": "Gate"},
        END,
    ]
    (me,) = (table := story(scenes)).players
    assert me.options("Choose", "lead") == ["End", "Altar"]
    me.chooses("Altar")
    me.does("GiveALife", hero=table["Bea"])
    assert me.options("Choose", "lead") == ["End", "Pool"]
    me.chooses("Pool")
    me.does("PerformSoulHeal", 1)
    assert me.options("Choose", "lead") == ["End", "Gate"] and table["Bea"].deathseer == 1


@pytest.mark.rule("ASH-018")
def test_a_fight_that_is_fled_can_be_taken_up_again():
    scenes = [
        {"name": "Den", "fight": "A test", "next": "End", "otherwise": "Fork"},
        fork({"to": "Den"}),
        END,
    ]
    table = story(scenes, hero(), foe(health=9), foe("Imp", health=1))
    (me,), (ann, ogre, imp) = table.players, table
    me.does("Choose")
    ann.uses("Strike", 1, foe=imp)
    ann.uses("Strike", 8, foe=ogre)
    ogre.idles()
    ann.does("Flee")
    me.chooses("Den")
    me.does("Choose")
    assert [(each.label, each.health) for each in table.state.foes] == [("Ogre", 9)]
    ann.uses("Heavy strike", 8, 8)
    assert table.result.how == "a new age"


def test_losing_the_whole_party_is_ruin():
    table = story([{"name": "Den", "fight": "A test"}], hero(health=1), foe())
    table.players[0].does("Choose", table["Ogre"])
    table["Ogre"].plays("Two of Cups", 6)
    assert table.result.how == "ruin"


def test_the_referee_may_turn_to_any_scene():
    table = story([fork({"to": "Cave"}), {"name": "Cave", "units": -20, "next": "End"}, END])
    table.referee.does("TurnTo", scene="End")
    assert table.result.how == "a new age"


@pytest.mark.parametrize(
    ("scenes", "fault"),
    [
        ([fork({"to": "Ned"}), END], "did you mean 'End'?"),
        ([END, {"name": "Attic"}], "Nothing leads to the scene “Attic”"),
        ([{"name": "Loop", "next": "Loop"}], "From “Loop” the adventure may never end"),
        ([fork({"to": "End", "needs": "End"}), END], "may never end"),
        ([fork({"to": "End", "test": "magic"}), END], "needs a test and a scene for failing it"),
        ([fork({"to": "End"}, next="End"), END], "cannot also have a fight or a next scene"),
        ([fork({"to": "Fork"}, {"to": "End"}), END | {"spring": True}], "may never end"),
        ([fork({"to": "End", "test": "magic", "otherwise": "Fork"}), END], "may never end"),
        ([END, END], "Two scenes are called “End”"),
    ],
)
def test_a_faulty_adventure_is_refused_with_its_scene(scenes, fault):
    with refused(fault):
        story(scenes)


@pytest.mark.rule("ASH-G30")
def test_what_comes_with_the_game():
    foes, (tale,) = CONTENT.built_in.of("foe").values(), CONTENT.built_in.of("adventure").values()
    assert (len(CONTENT.built_in.of("hero")), len(foes), sum(each.boss for each in foes)) == (5, 11, 3)
    assert [scene.cost for scene in tale.chapters] == [4] * 5


def ending_with(allies):
    """Of a party that helps this many allies, loses no time, and is given its fights by the referee."""
    helping = [
        "Drive the bandits off",
        "Clear the hives",
        "Go in by the mill door",
        "Fight the heron",
        "Cut the lamp",
    ]
    passing = ["Take the ford", "Leave them, and keep", "Cross the dam", "Go the long way", "Pass by"]
    wanted = (*helping[:allies], *passing[allies:])
    table = Table("adventure", 1)
    (me,) = table.players
    while not table.result:
        if table.state.fight:
            table.referee.does("EndFight")
        elif "LeaveToFate" in me.asked:
            me.does("LeaveToFate", 20)
        elif table.state.story.at_a_fight:
            me.does("Choose")
        else:
            labels = me.options("Choose", "lead")
            me.chooses(next((label for label in labels if label.startswith(wanted)), labels[0]))
    return table.result.how


def test_every_ending_can_be_reached():
    assert [ending_with(allies) for allies in (0, 2, 4, 5)] == [
        "ruin",
        "a bitter peace",
        "a slow mending",
        "a new age",
    ]


def heading(table):
    seen = outlook(table.players[0].sight.view)
    return seen.units, seen.best_units


def test_the_outlook_counts_only_the_chapters_and_allies_that_can_still_be_reached():
    table = Table("adventure", 1)
    assert heading(table) == (0, 10)
    table.players[0].chooses("Take the ford, and leave the lamp dark")
    assert heading(table) == (0, 8)
    table.referee.does("TurnTo", scene="The last lamp-house")
    assert heading(table) == (12, 14)


def test_a_chapter_costs_what_its_first_scene_says():
    again = {"name": "Again", "chapter": "One", "choices": [{"label": "On", "to": "End"}]}
    table = story([fork({"to": "Again"}, chapter="One", cost=12), again, END])
    table.players[0].chooses("Again")
    assert heading(table) == (8, 8)


def test_stakes_leave_out_what_has_been_won_and_warn_of_what_would_be_lost():
    scenes = [
        fork({"to": "End"}, {"to": "Help"}, {"to": "Dawdle"}, chapter="One", cost=15),
        {"name": "Help", "ally": "The smiths", "units": 3, "sacrifice": True, "next": "Fork"},
        {"name": "Dawdle", "units": -1, "hours": 49, "next": "Fork"},
        END,
    ]
    (me,) = (table := story(scenes, hero(), hero("Bea"), hero("Cal"), foe())).players
    me.chooses("Help")
    me.does("GiveALife", hero=table["Cal"])
    assert me.foresees("Choose", lead="Help").says == "Help: a hero's life."
    warning = "too late to revive Cal. The best ending in sight would fall to: A slow mending."
    assert me.foresees("Choose", lead="Dawdle").says.endswith(warning)


def test_the_party_can_be_swapped_for_the_players_own_heroes():
    table = Table("adventure", 1)
    table.referee.does("Remove", figures=list(table))
    table.players[0].does("BringHero", hero="Corvin")
    assert table.players[0].asked == ["Choose"] and not table.result
