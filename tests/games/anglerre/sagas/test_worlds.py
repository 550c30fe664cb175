"""Worlds, planes, their surroundings, and locations."""

import pytest

from longtable.games.anglerre.content.sagas.shapes import WORLD_TABLES
from tests.games.anglerre.table import d6, foe, hero, scene

PLAIN = {
    "shape": "0",
    "seasons": "2",
    "moon": "2",
    "gods": "1",
    "magic": "3",
    "entropy": "3",
    "cosmology": "1",
}


def make(table, **picked):
    table.referee.does("MakeWorld", 0, sun="4", **PLAIN | picked)


def tables_of(table):
    return [each.table for each in table.state.saga.worlds["The World"]]


@pytest.mark.rule("LOA-461")
def test_every_table_has_the_books_bands():
    every, die = list(range(-5, 6)), list(range(1, 7))
    assert {name: [row.upto for row in table.rows] for name, table in WORLD_TABLES.items()} == {
        "Shape": [-4, -3, -2, -1, 0, 2, 4, 5],
        "Sun": [1, 2, 4, 5, 6],
        "Oddity of the sun": [-5, -4, 3, 4, 5],
        "Seasons": [-5, -4, -3, -2, 2, 3, 4, 5],
        "Moon": [-5, -3, 2, 4, 5],
        "Gods": [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5],
        "Magic": [-5, -4, 3, 4, 5],
        "Entropy": [-5, 3, 4, 5],
        "Cosmology": die,
        "Plane": [2, 4, 6],
        "Parallel world": every,
        "Divergent world": die,
        "Otherworld": [-5, -4, -3, -2, 0, 2, 3, 4, 5],
        "Hell": list(range(1, 19)),
        "Purpose of the hell": die,
        "Complication": [-5, -4, -3, -2, 0, 1, 2, 3, 4, 5],
        "Visitors' magic": [1, 3, 5, 6],
        "Visitors' strength": [3, 5, 6],
    }


@pytest.mark.rule("LOA-461", "LOA-H86")
def test_a_world_is_rolled_with_its_rerolls():
    table = scene(hero())
    table.referee.does("MakeWorld", -5, d6(6), 0, 0, 0, +4, +5, -5, +3, +5, +4, 0, d6(2))
    assert tables_of(table) == [
        *("Shape", "Sun", "Seasons", "Moon", "Gods", "Gods", "Gods"),
        *("Magic", "Magic", "Entropy", "Cosmology"),
    ]
    assert "Gods: Demons, under better names." in table.watcher.heard
    assert table.state.saga.has("costly magic")


@pytest.mark.rule("LOA-461")
def test_a_plane_follows_its_subtables():
    table = scene(hero())
    table.referee.does("MakeWorld", d6(5), -4, d6(6), d6(2), d6(3), -1, d6(1), kind="Another plane")
    assert tables_of(table) == [
        "Plane",
        "Otherworld",
        "Hell",
        "Purpose of the hell",
        "Complication",
        "Visitors' magic",
    ]
    assert "Hell: Tartarus" in table.watcher.heard


@pytest.mark.rule("LOA-461")
@pytest.mark.parametrize(("picked", "cost"), [({}, 0), ({"magic": "4"}, 1), ({"entropy": "-5"}, 1)])
def test_rare_magic_or_low_entropy_makes_a_power_cost_a_fate_point(picked, cost):
    ann, ogre = table = scene(hero(Telekinesis=3, fate=3), foe())
    make(table, **picked)
    table.referee.does("Begin")
    ann.does("Cast", -3, +3, targets=[ogre])
    assert ann.fate == 3 - cost


@pytest.mark.rule("LOA-461")
def test_where_chaos_reigns_anyone_may_learn_a_power_but_only_while_they_are_there():
    (ann,) = table = scene(hero())

    def may_learn():
        return "Weather +0" in str(ann.field("Train", "raises"))

    make(table)
    make(table, name="The Churn", entropy="4")
    assert not may_learn()
    table.referee.does("CrossWorlds", world="The Churn")
    assert may_learn()


@pytest.mark.rule("LOA-462")
def test_gravity_is_an_aspect_of_the_place_and_bad_air_may_be_a_poison():
    (ann,) = table = scene(hero(fate=0))
    table.referee.does("Surround", kind="gravity", gravity="Heavy")
    table.referee.does("Surround", kind="gravity", gravity="Light")
    assert [each.text for each in table.state.scene.aspects] == ["Light"]
    table.referee.does("Surround", 0, +2, kind="fumes", intensity=2)
    assert [each.poison.potency for each in ann.afflictions] == [2]


@pytest.mark.rule("LOA-462", "LOA-X78")
def test_radiation_of_three_attacks_three_times_at_three():
    (ann,) = table = scene(hero(Endurance=1, fate=0))
    table.referee.does("Surround", 0, +2, 0, +3, 0, 0, kind="radiation", intensity=3)
    ann.does("TakeHit", ways=[])
    assert table.watcher.heard.count("The Grey Light attacks Ann: +3") == 3
    assert (ann.marked(), table.state.saga.rays) == (2, [])


@pytest.mark.rule("LOA-462", "LOA-H86")
def test_in_a_conflict_radiation_comes_once_an_exchange():
    ann, ogre = table = scene(hero(Alertness=1, Resolve=3, fate=0), foe())
    make(table)
    table.referee.does("Begin")
    table.referee.does("Surround", kind="radiation", intensity=2, track="Composure", victims=[ann])
    for throws in (0, 0), (0, 0), ():
        ann.does("FullDefence")
        ogre.does("FullDefence", *throws)
    assert table.watcher.heard.count("Resolve +3") == 2


@pytest.mark.rule("LOA-463")
def test_a_challenge_is_one_roll_against_its_rating():
    (ann,) = table = scene(hero(Survival=3, fate=0))
    table.referee.does("SetLocation", location="Salt Flats at Noon")
    assert [each.text for each in table.state.scene.aspects] == ["Salt Flats at Noon"]
    for throw, left in (0, ["Thirst +4", "Mirages +2"]), (+1, ["Mirages +2"]):
        ann.does("FaceChallenge", obstacle="Thirst")
        table.referee.does("Pass", throw)
        assert ann.options("FaceChallenge", "obstacle") == left


@pytest.mark.rule("LOA-463", "LOA-H86")
def test_as_a_conflict_it_has_five_boxes_and_hits_back():
    (ann,) = table = scene(hero(Survival=4, fate=0))
    table.referee.does("SetLocation", location="Salt Flats at Noon", is_long=True)
    for throw in +4, -2, +1:
        assert not table.state.saga.obstacles[0].is_overcome
        ann.does("FaceChallenge", obstacle="Thirst")
        table.referee.does("Pass", throw, 0)
        if throw < 0:
            ann.does("TakeHit", ways=[])
    assert (ann.marked(), table.state.saga.obstacles[0].is_overcome) == (2, True)
