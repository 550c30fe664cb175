"""Mining, manufacture, salvage and selling."""

import pytest

from tests.games.anglerre.constructs.harbour import (
    DAY,
    WEEK,
    afloat,
    cargo,
    craft,
    hurts,
    lacks,
    rules,
    stock,
    wait,
)
from tests.games.anglerre.errands import go, took, totals
from tests.games.anglerre.table import hero
from tests.games.refereed import refused

MINER = hero(aspects=["A Miner Born"], Science=2, Investigation=3)


def mine(*stunts, **more):
    return afloat(
        craft(build="building", stunts=list(stunts), **{"Mining_Equipment": 4, "Warehousing": 3} | more),
        MINER,
    )[1]


def salvor(*stunts, **more):
    return afloat(craft(stunts=list(stunts), **{"Salvage_System": 2, "Warehousing": 1, "Systems": 1} | more))[
        1
    ]


@pytest.mark.rule("LOA-402")
def test_the_shifts_of_prospecting_are_the_lodes_quality():
    pit = mine()
    go(pit, "Prospect", -2)
    assert (totals(pit.table), pit.craft.lode) == ((1, 1), None)
    go(pit, "Prospect", +1, what="Copper")
    assert (pit.craft.lode.what, pit.craft.lode.quality) == ("Copper", 3)


@pytest.mark.rule("LOA-402")
def test_each_shift_is_a_load_and_each_failure_spoils_the_lode():
    pit = mine()
    stock(pit, "lode", "Copper", 3)
    go(pit, "WorkTheLode", 0)
    assert (totals(pit.table), cargo(pit), took(pit.table)) == ((5, 3), [("ore", 3)] * 2, "a few months")
    for left in 2, 1:
        go(pit, "WorkTheLode", -5)
        assert pit.craft.lode.quality == left
    go(pit, "WorkTheLode", -5)
    assert lacks(pit, "WorkTheLode")


@pytest.mark.rule("LOA-402")
def test_a_mine_needs_an_overseer():
    pit = afloat(craft(Mining_Equipment=1), hero(aspects=["A Keen Examiner"]))[1]
    stock(pit, "lode", "Tin", 1)
    with refused("Someone aboard must oversee it"):
        pit.does("WorkTheLode")


@pytest.mark.stunt("Precision Mining")
def test_precision_adds_one_or_opens_a_rare_lode():
    plain, precise = mine(), mine("Precision Mining")
    stock(plain, "lode", "Quicksilver", 3, is_perilous=True)
    with refused("takes Precision Mining"):
        plain.does("WorkTheLode")
    for is_rare, total in (True, 5), (False, 6):
        stock(precise, "lode", "Quicksilver", 3, is_perilous=is_rare)
        go(precise, "WorkTheLode", 0)
        assert totals(precise.table)[0] == total


@pytest.mark.rule("LOA-402", "LOA-H51")
@pytest.mark.stunt("Smeltworks")
def test_smelting_adds_its_shifts_to_the_quality():
    pit = mine("Smeltworks")
    stock(pit, "ore", "Iron", 3, loads=2)
    go(pit, "Smelt", 0)
    assert (cargo(pit), took(pit.table)) == ([("ingots", 5)] * 2, "a week")


@pytest.mark.stunt("Salvage", "Mining")
def test_mining_and_salvage_stand_in_for_each_other_at_minus_two():
    pit = mine("Salvage")
    stock(pit, "wreck", "A Ruin", 1)
    go(pit, "StripWreck", 0)
    assert (totals(pit.table), pit.craft.wreck.boxes) == ((2, 1), 3)
    ship = afloat(craft(Salvage_System=3, Warehousing=1, stunts=["Mining"]), MINER)[1]
    stock(ship, "lode", "Tin", 1)
    go(ship, "WorkTheLode", 0)
    assert totals(ship.table) == (3 - 2 + 1, 1)


@pytest.mark.rule("LOA-401")
def test_a_hold_takes_ten_loads_up_to_its_rating():
    _, ship = afloat(craft(Warehousing=[2, 1]))
    with refused("no Warehousing with room for a Good (+3) load"):
        stock(ship, "goods", "Silk", 3)
    stock(ship, "goods", "Wool", 2, loads=12)
    stock(ship, "goods", "Salt", 1, loads=12)
    assert cargo(ship) == [("goods", 2)] * 10 + [("goods", 1)] * 10


@pytest.mark.rule("LOA-401")
@pytest.mark.stunt("Artisans")
@pytest.mark.parametrize(("stunts", "made"), [([], 2), (["Artisans"], 3)])
def test_each_shift_turns_a_load_of_materials_into_goods(stunts, made):
    _, works = afloat(craft(Manufactory=(3, "Average weapons"), Warehousing=2, stunts=stunts))
    stock(works, "materials", "Pig iron", 1, loads=1)
    stock(works, "materials", "Steel", 2, loads=4)
    with refused("take Fair (+2) materials"):
        works.does("Manufacture", load="Pig iron")
    go(works, "Manufacture", +1, load="Steel")
    assert (cargo(works).count(("goods", 2)), cargo(works).count(("materials", 2))) == (made, 4 - made)
    assert works.table.state.seconds == made * WEEK


def trader():
    ann, ship = afloat(craft(Warehousing=3, Water_Manoeuvre=1), hero(Rapport=3, Resources=1))
    stock(ship, "goods", "Axes", 3, loads=4)
    return ann, ship


@pytest.mark.rule("LOA-401", "LOA-H51")
def test_a_failure_costs_a_day_and_three_the_market():
    _, ship = trader()
    for _ in range(3):
        go(ship, "SellCargo", -1, 0)
        with refused("no buyer"):
            ship.does("SellCargo")
        wait(ship, "a day")
    with refused("After 3 failures"):
        ship.does("SellCargo")
    go(ship, "SellCargo", 0, 0, at="The next town")
    assert (ship.craft.takings, ship.table.state.seconds) == ([3], 3 * DAY)


@pytest.mark.rule("LOA-403")
def test_salvage_gives_a_load_a_shift_until_the_wreck_breaks_up():
    ship = salvor()
    stock(ship, "wreck", "A Hulk", 2, boxes=4)
    go(ship, "StripWreck", +3)
    assert (cargo(ship), ship.craft.wreck.boxes) == ([("salvage", 2)] * 3, 2)
    go(ship, "StripWreck", +3)
    assert (cargo(ship), ship.craft.wreck) == ([("salvage", 2)] * 5, None)


@pytest.mark.rule("LOA-403")
def test_a_rolled_wreck_is_worth_a_positive_throw():
    ship = salvor()
    rules(ship, "Furnish", 0, kind="wreck", quality="Roll for it")
    assert ship.craft.wreck is None
    rules(ship, "Furnish", +3, kind="wreck", quality="Roll for it")
    assert ship.craft.wreck.quality == 3


@pytest.mark.rule("LOA-403")
@pytest.mark.stunt("Salvage Mysterious Artifacts")
def test_a_fate_point_salvages_a_skill_with_a_major_consequence():
    ship = salvor()
    stock(ship, "wreck", "A Glass Barge", 2, is_ancient=True)
    with refused("Salvage Mysterious Artifacts"):
        ship.does("StripWreck", part="Ranged Combat")
    ship.does("TakeFreeStunt", stunt="Salvage Mysterious Artifacts")
    go(ship, "StripWreck", +3, part="Ranged Combat")
    assert (ship.craft.components[-1].rating, ship.skills["Ranged Combat"]) == (2, 0)
    assert (hurts(ship), ship.fate, cargo(ship)) == (["Major"], 9, [])


@pytest.mark.rule("LOA-403", "LOA-X64")
def test_perilous_salvage_failed_by_two_is_two_consequences():
    ship = salvor()
    stock(ship, "wreck", "A Cursed Ruin", 2, is_perilous=True)
    go(ship, "StripWreck", 0)
    assert (totals(ship.table), hurts(ship)) == ((0, 2), ["Minor", "Major"])
    go(ship, "StripWreck", 0)
    assert ship.out == "wrecked"


@pytest.mark.rule("LOA-403")
@pytest.mark.stunt("Salvage Perilous Items", "Patch It Up")
def test_with_the_stunt_a_failure_is_stress_which_salvage_patches_once():
    ship = salvor("Salvage Perilous Items", "Patch It Up")
    stock(ship, "wreck", "A Cursed Ruin", 2, is_perilous=True)
    go(ship, "StripWreck", -3)
    ship.does("BearIt")
    assert (ship.marked(), hurts(ship), lacks(ship, "PatchUp")) == (3, [], True)
    go(ship, "StripWreck", +2)
    ship.does("PatchUp")
    assert (ship.marked(), ship.fate, len(cargo(ship))) == (1, 7, 1)
    with refused("must first be repaired in full"):
        ship.does("PatchUp")
