"""Chases."""

import pytest

from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.table import foe, hero, scene
from tests.games.refereed import refused


def chase(*passengers, **start):
    table = scene(hero(fate=0, Drive=2), *passengers, foe(Drive=1))
    table.referee.does("StartChase", quarry=table["Ann"], villain=table["Ogre"], **start)
    return table


def flees(table, *throws, **more):
    go(table["Ann"], "Flee", *throws, **{"dare": "Fair (+2)"} | more)


def stress(table):
    return table.state.chase.quarry.stress, table.state.chase.pursuer.stress


def spends(table, trick, *throws, **more):
    go(table.referee, "Scheme", *throws, trick=trick, **more)
    return table.state.chase.budget


def pursued(**minions):
    """The second exchange of a major chase, in which nothing has been scratched."""
    table = chase(budget="major")
    spends(table, "minions", **{"quality": 2} | minions)
    flees(table, 0, 0)
    return table


@pytest.mark.rule("LOA-183")
@pytest.mark.parametrize(
    ("quarry", "pursuer", "result"),
    [(0, +1, (0, 0)), (+3, +1, (0, 0)), (-2, +1, (2, 0)), (0, -2, (0, 3)), (-1, +4, (4, 0))],
)
def test_a_miss_is_stress_to_ones_own_vehicle_and_a_pursuers_shifts_to_the_quarrys(quarry, pursuer, result):
    table = chase()
    flees(table, quarry, pursuer)
    assert stress(table) == result


@pytest.mark.rule("LOA-183")
@pytest.mark.parametrize(
    ("throw", "lasts", "taken"), [(+1, ["tag"], 0), (+3, ["tag"], 0), (+4, ["scene"], 0), (-1, [], 2)]
)
def test_a_pursuer_may_manoeuvre_for_an_aspect_in_place_of_stress_at_the_same_risk(throw, lasts, taken):
    ann, ogre = table = chase()
    ann.does("Flee", 0, dare="Fair (+2)")
    go(ogre, "Harry", throw, text="Hemmed In")
    placed = [(each.text, each.free, each.lasts) for each in ann.aspects]
    assert placed == [("Hemmed In", ogre.id, each) for each in lasts]
    assert (stress(table), ann.asked) == ((0, taken), ["Flee"])


@pytest.mark.rule("LOA-183")
def test_a_hero_in_pursuit_chooses_to_manoeuvre_and_tags_it_in_the_next_exchange():
    ann, ogre = table = scene(hero(fate=0, Drive=2), foe(Drive=2))
    table.referee.does("StartChase", quarry=ogre, villain=ann)
    ogre.does("Flee", 0)
    go(ann, "Harry", 0, text="Hemmed In")
    ogre.does("Flee", 0)
    ann.does("Pass", 0)
    go(ann, "Invoke", aspect="Hemmed In")
    assert stress(table) == (2, 0)


@pytest.mark.rule("LOA-183", "LOA-184")
def test_the_villain_has_the_tag_of_a_manoeuvre_by_minions():
    ann, ogre = table = chase(budget="short")
    spends(table, "minions", quality=2)
    ann.does("Flee", 0, dare="Fair (+2)")
    go(table.referee, "Harry", 0, text="Hemmed In")
    assert [each.free for each in ann.aspects] == [ogre.id]


@pytest.mark.rule("LOA-183")
@pytest.mark.parametrize(("throws", "ending"), [([-5], "Ann is caught."), ([0, -4], "Ann gets away.")])
def test_a_chase_ends_when_a_vehicle_is_taken_out(throws, ending):
    table = chase()
    flees(table, *throws)
    assert (table.state.chase, ending in table.watcher.heard) == (None, True)


@pytest.mark.rule("LOA-183")
@pytest.mark.parametrize(("helper", "driver", "taken"), [(+1, -3, 1), (-3, -1, 1)])
def test_the_higher_of_a_passengers_roll_and_the_drivers_counts(helper, driver, taken):
    table = chase(hero("Bob", fate=0))
    flees(table, helper, driver, +1, helper=table["Bob"])
    assert stress(table) == (taken, 0)


@pytest.mark.rule("LOA-183")
def test_a_passenger_cannot_help_twice_running():
    ann, bob, *_ = table = chase(hero("Bob", fate=0), hero("Cat", fate=0))
    flees(table, 0, 0, +1, helper=bob)
    assert ann.options("Flee", "helper") == ["Cat"]
    flees(table, 0, +1)
    assert ann.options("Flee", "helper") == ["Bob", "Cat"]


@pytest.mark.rule("LOA-184")
@pytest.mark.parametrize(("budget", "points"), [("short", 5), ("major", 10), ("climax", 20)])
def test_each_minion_costs_its_quality_out_of_the_budget(budget, points):
    table = chase(budget=budget)
    with refused(f"costs 21 of {points}"):
        spends(table, "minions", quality=3, number=7)
    assert spends(table, "minions", quality=2, number=2) == points - 4


@pytest.mark.rule("LOA-184")
def test_reinforcements_cost_one_and_up_to_half_of_the_rest():
    table = pursued()
    with refused("half of what is left"):
        spends(table, "reinforce", number=2)
    assert spends(table, "reinforce", number=1) == 5
    flees(table, 0, -4)
    assert (totals(table), table.state.chase.pursuer.number, stress(table)) == ((-1, 2), 1, (0, 1))


@pytest.mark.rule("LOA-184")
@pytest.mark.parametrize(("throw", "taken"), [(+3, 2), (-3, 0)])
def test_a_hazard_costs_one_and_attacks_only_the_quarry(throw, taken):
    table = pursued()
    assert (spends(table, "hazard", throw, 0), stress(table)) == (7, (taken, 0))


@pytest.mark.rule("LOA-184")
def test_an_armed_pursuer_costs_one_and_adds_one_to_any_stress():
    table = pursued()
    assert spends(table, "armed") == 7
    flees(table, -1, 0)
    assert stress(table) == (2, 0)


@pytest.mark.rule("LOA-184")
@pytest.mark.parametrize(("boon", "boxes", "effort"), [("stress", 10, 3), ("skill", 7, 4)])
def test_the_last_pursuer_is_a_good_minion_that_takes_all_that_is_left(boon, boxes, effort):
    table = chase(budget="short")
    assert spends(table, "last", boon=boon) == 0
    flees(table, 0, 0)
    assert (table.state.chase.pursuer.boxes, totals(table)[0], table.referee.asked) == (boxes, effort, [])


@pytest.mark.rule("LOA-184")
def test_a_dramatic_entrance_takes_all_that_is_left_and_brings_a_hazard():
    table = chase(budget="short")
    assert (spends(table, "entrance", +2, 0), stress(table)) == (0, (1, 0))
    flees(table, 0, +1)
    assert (table.roll.actor.label, table.referee.asked) == ("Ogre", [])


@pytest.mark.rule("LOA-184")
def test_the_quarry_escapes_only_when_points_and_pursuers_are_both_gone():
    table = chase(budget="short")
    for quality in (2, 3):
        assert table.state.chase
        spends(table, "minions", quality=quality)
        flees(table, 0, -4)
    assert table.state.chase is None


@pytest.mark.rule("LOA-184")
@pytest.mark.parametrize(("forces", "throws", "taken"), [(False, [], 0), (True, [-3], 2)])
def test_a_pursuer_that_flies_rolls_only_when_it_is_forced_to(forces, throws, taken):
    table = chase(budget="short")
    spends(table, "last", boon="aloft")
    flees(table, 0)
    go(table.referee, "MustFollow", *throws, forces=forces)
    assert (stress(table), table["Ann"].asked) == ((0, taken), ["Flee"])
