"""Battles at a table that goes on, and as entries of a library."""

import pytest

from longtable.games.anglerre import GAME
from longtable.games.anglerre.content.constructs import budget
from tests.games.anglerre.battles.staging import Table, battle, file_of, row, ship, troops
from tests.games.anglerre.table import hero
from tests.games.refereed import refused

rule = pytest.mark.rule
BUILT_IN = GAME.content.built_in
FOE = {"side": "foes"}


def open_table(*heroes):
    table = Table("open", len(heroes))
    for player, name in zip(table.players, heroes, strict=True):
        player.does("BringHero", hero=name)
    return table


def test_the_house_units_are_legal():
    units = [
        each
        for each in BUILT_IN.of("construct").values()
        if each.build in ("troops", "machine") or "Raid" in each.name
    ]
    assert len(units) >= 8
    assert {each.name: found for each in units if (found := budget.breaches(each, BUILT_IN))} == {}


@rule("LOA-436")
def test_any_party_takes_the_places_of_a_battles_heroes_and_its_best_leader_commands():
    table = open_table("Pip", "Maud")
    table.referee.does("StartBattle", battle="The Ford at Withy Cross")
    assert table.ours.general == table["Maud"].id
    assert list(table["Town Guard"].craft.crew) == [table["Pip"].id]


@rule("LOA-444")
def test_damage_fate_and_time_outlast_a_battle_and_its_foes_leave():
    cast = ship("Gull", heroes=["Ann"]), ship("Shark", Ranged_Combat=2, **FOE), hero()
    table = battle(*cast)
    gull, shark = table
    shark.does("Volley", +4)
    gull.does("Absorb", ways=["Major"], part="Water Manoeuvre")
    table.referee.does("EndBattle", victor="foes")
    assert ([each.label for each in table], table.state.record, table.battle) == (["Gull"], ["foes"], None)
    table.referee.does("StartBattle", battle=file_of(cast))
    assert [each.label for each in table] == ["Gull", "Shark"]
    assert (gull.skills["Water Manoeuvre"], table.state.seconds > 0) == (0, True)


def test_a_battle_with_a_side_missing_is_refused():
    table = open_table("Pip")
    with refused("The heroes have nothing to fight Open Water with"):
        table.referee.does("StartBattle", battle="Open Water")


def after_a_truce():
    """The foe has surrendered, and stays at the table."""
    table = battle(ship("Gull"), ship("Shark", **FOE))
    table["Shark"].does("StrikeColours")
    table.next_exchange()
    return table


def test_the_constructs_at_a_table_can_fight_on_an_empty_map():
    table = after_a_truce()
    table.referee.does("StartBattle", battle="Open Water", joining=["Gull", "Shark"])
    assert [each.place for each in table] == ["Windward", "Leeward"]


@rule("LOA-416")
@pytest.mark.parametrize(
    ("throw", "stress", "grades"), [(+2, (0, 2), []), (-3, (3, 0), []), (+5, (0, 3), ["Minor"])]
)
def test_a_quick_clash_is_one_roll_whose_winner_deals_its_shifts(throw, stress, grades):
    table = after_a_truce()
    table.referee.does("QuickClash", throw, 0, skill="Water Manoeuvre")
    assert (tuple(each.marked() for each in table), table["Shark"].grades) == (stress, grades)


@pytest.mark.parametrize(
    ("cast", "staging", "message"),
    [
        ([ship("Gull")], {"zones": row("land")}, "Gull cannot start in Here, which is land"),
        ([troops("Foot"), troops("More", is_docked=True)], {}, "More can be housed only in something larger"),
        ([troops("Foot", heads=10)], {}, "10 troops do not fit Foot"),
        ([troops("Foot")], {"goals": [{"aim": "seize"}]}, "A side is to seize a zone"),
        ([troops("Foot")], {"goals": [{"aim": "hold out"}]}, "A side is to hold out"),
        ([troops("Foot", heroes=["Maud"]), troops("More", heroes=["Maud"])], {}, "Maud is with two forces"),
        ([troops("Orcs", heroes=["Maud"], **FOE)], {}, "has one of the other side with it"),
    ],
)
def test_a_faulty_battle_is_refused_with_its_cause(cast, staging, message):
    with refused(message):
        Table("war", 1, battle=file_of(cast, **staging))


@rule("LOA-H61")
def test_a_ship_takes_no_part_in_a_battle_that_has_no_water():
    table = after_a_truce()
    answer = {"battle": "The Ford at Withy Cross", "joining": ["Gull"]}
    assert "no ground there for Gull" in table.referee.foresees("StartBattle", **answer).says
    table.referee.does("StartBattle", **answer)
    assert table["Gull"].id not in table.battle.stations
