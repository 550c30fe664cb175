"""The teaching tale."""

from random import Random

import pytest

from longtable.engine.chance import Seeded
from longtable.lab.playout import play_out
from tests.games.anglerre.table import Table

pytestmark = pytest.mark.rule("LOA-H87")


def tries(table, way, throw):
    (player,) = table.players
    player.does("TakeAWay", throw, way=way)
    table.settles()
    player.does("TurnThePage")


def at_the_picket(throw, **rules):
    table = Table("adventure", 1, **rules)
    tries(table, "Pip runs", throw)
    return table


def ends(table, victor):
    """The Story Teller cuts a conflict short."""
    table.players[0].does("JoinIn")
    table.referee.does("EndConflict", victor=victor)
    table.players[0].does("TurnThePage")


def at_the_beacon(victor, **rules):
    table = at_the_picket(0, **rules)
    table.players[0].does("Accept")
    tries(table, "Pip strolls", +5)
    ends(table, victor)
    ends(table, victor)
    return table


def casts(table, way, throw):
    table.players[0].does("TakeAWay", way=way)
    table.referee.does("Pass", throw)
    table.settles()


def joins_battle(table):
    (player,) = table.players
    player.does("TurnThePage")
    table.accept(table.match.move(1, player.prompt("JoinIn")["id"], {}, Seeded(1)))
    return [each.called for each in table.state.great if each.is_hero]


def tags(table):
    return {
        each.text: table.state.figure(each.free).called for each in table.state.scene.aspects if each.free
    }


def test_the_first_test_is_only_dice_and_skill():
    table = Table("adventure", 1)
    (player,) = table.players
    assert (
        player.foresees("TakeAWay", way="Pip runs").says == "Athletics +3 against +2: 72% (13/18) to succeed."
    )
    player.does("TakeAWay", -2, way="Pip runs")
    assert player.asked == ["TurnThePage"]
    assert "The river takes all three of you" in player.heard


def test_each_player_is_offered_their_own_heros_way():
    ways = [player.options("TakeAWay", "way") for player in Table("adventure", 3).players]
    assert [[way.split()[0].strip(",") for way in own] for own in ways] == [["Berrin"], ["Pip"], ["Orla"]]


@pytest.mark.parametrize(
    ("throw", "against", "tagged"), [(0, 5, {"Nobody Expects You Yet": "Pip"}), (-2, 6, {})]
)
def test_the_weir_echoes_at_the_picket(throw, against, tagged):
    table = at_the_picket(throw)
    table.players[0].does("Decline")
    table.referee.does("Escalate")
    assert tags(table) == tagged
    table.players[0].does("TakeAWay", 0, way="Berrin barks")
    assert (table.roll.other.total, table["Pip"].treasures) == (against, [])
    assert "Invoke" in table.players[0].asked


def test_the_compel_pays_makes_trouble_and_turns_up_again():
    table = at_the_picket(0)
    before = table["Pip"].fate
    table.players[0].does("Accept")
    tries(table, "Pip strolls", +1)
    assert (table["Pip"].fate, table["Pip"].treasures) == (before + 1, [3])
    assert tags(table) == {"His Name Heads the List": "Pip"}
    ends(table, "foes")
    assert [each.number for each in table.state.foes] == [1, 3, 2]


@pytest.mark.parametrize(
    ("victor", "way", "sums"), [("heroes", "One sharp", (2, 3)), ("foes", "kiln song", (5, 5))]
)
def test_the_beacon_is_a_real_casting_with_range_and_ritual(victor, way, sums):
    table = at_the_beacon(victor)
    casts(table, way, 0)
    assert (table.roll.actor.total, table.roll.other.total) == sums


@pytest.mark.parametrize(
    ("victor", "throw", "allies"),
    [("heroes", +3, ["Town Guard", "Forest Company"]), ("foes", +1, ["Band of Cousins"])],
)
def test_who_stands_in_the_meadow_follows_from_the_night(victor, throw, allies):
    table = at_the_beacon(victor)
    casts(table, "One sharp", throw)
    assert joins_battle(table)[3:] == allies


def test_the_long_song_costs_a_unit_and_gives_the_enemy_a_tag():
    table = at_the_beacon("heroes")
    casts(table, "kiln song", 0)
    assert "Wagon Levy" not in joins_battle(table)
    assert tags(table) == {"They Chose the Ground": "Captain Sleet"}


@pytest.mark.parametrize("play_on", [False, True])
def test_the_battle_ends_the_tale(play_on):
    table = at_the_beacon("heroes", play_on=play_on)
    casts(table, "One sharp", +3)
    joins_battle(table)
    table.referee.does("EndBattle", victor="heroes")
    assert "The wagons go away" in table.watcher.heard
    if play_on:
        table.players[0].does("TurnThePage")
        assert (table.state.saga.tale, table.waiting_for) == (None, [table.referee])
    else:
        assert table.result.winners == [1]


@pytest.mark.parametrize(
    ("victor", "words", "winners"), [("foes", "wagons leave tracks", [0]), ("nobody", "in spoons", [])]
)
def test_a_defeat_and_a_draw_have_endings_of_their_own(victor, words, winners):
    table = at_the_beacon("heroes")
    casts(table, "One sharp", +3)
    joins_battle(table)
    table.referee.does("EndBattle", victor=victor)
    assert (words in table.watcher.heard, table.result.winners) == (True, winners)


def test_the_tale_goes_on_without_its_caster():
    table = at_the_beacon("heroes")
    table.referee.does("Remove", figures=[table["Orla"]])
    table.players[0].does("TurnThePage")
    assert "Forest Company" not in joins_battle(table)


@pytest.mark.parametrize("bot", ["steady", "random"])
def test_bots_finish_it(bot):
    flow = Table("adventure", 1, unattended=True).match.flow
    play_out(flow, [bot] * 2, Seeded(2), Random(2), 5000)
    assert not flow.asked
