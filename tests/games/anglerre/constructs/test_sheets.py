"""A construct's sheet, its builder, and how one comes to the table."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from msgspec import convert

from longtable.games import anglerre
from longtable.games.anglerre.board.constructs import helpers
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.content.constructs.kinds import construct_summary
from longtable.games.anglerre.content.constructs.shapes import Construct, Does
from longtable.games.anglerre.content.constructs.usual import usual
from longtable.games.anglerre.rules.constructs import parts
from tests.games.anglerre.constructs.harbour import afloat, bring, craft, damage, lacks, latest, rules, wait
from tests.games.anglerre.errands import file_with, go, took, totals
from tests.games.anglerre.table import hero, scene
from tests.games.refereed import refused

ALL = CONTENT.built_in
SHIP = {"Water_Manoeuvre": 1, "Systems": 1}
MAGICAL = {"text": "Bound Spirit", "theme": "magical"}


def breaches(**sheet):
    return " ".join(budget.breaches(convert(craft(**sheet), Construct), ALL))


def rows(**skills):
    return [{key: value for key, value in each.items() if value} for each in craft(**skills)["skills"]]


def test_there_are_22_skills_and_77_stunts_and_six_for_units():
    assert Counter(each.group for each in ALL.of("fitting").values()) == {
        "general": 9,
        "manoeuvre": 3,
        "offensive": 6,
        "defensive": 4,
    }
    assert Counter(bool(each.skill) for each in ALL.of("upgrade").values()) == {True: 77, False: 6}


def test_every_procedure_is_some_stunts():
    used = {perk.does for each in ALL.of("upgrade").values() for perk in each.perks}
    assert used == set(get_args(Does))


def test_the_six_house_constructs_keep_the_rules():
    text = (Path(anglerre.__file__).parent / "content/constructs/house.toml").read_text(encoding="utf-8")
    house = [each for each in ALL.of("construct").values() if f'"{each.name}"' in text]
    assert len(house) == 6
    assert [construct_summary(each, ALL) for each in house if "Warning" in construct_summary(each, ALL)] == []


@pytest.mark.rule("LOA-390", "LOA-391")
@pytest.mark.parametrize(
    ("scale", "points", "boxes"),
    [(2, (2, 3), 1), (3, (4, 7), 3), (4, (10, 16), 5), (5, (20, 30), 5), (6, (35, 50), 5), (7, (56, 77), 5)],
)
def test_one_click_gives_a_legal_construct_of_every_kind_and_size(scale, points, boxes):
    for build in "ship", "building", "flier", "machine", "troops":
        for is_advanced in False, True:
            sheet = usual("It", build, scale, is_advanced, ALL)
            assert (budget.spent(sheet), budget.breaches(sheet, ALL)) == (points[is_advanced], [])
            assert budget.boxes(sheet, ALL, "Composure") == boxes


@pytest.mark.rule("LOA-390")
def test_the_points_the_pyramid_and_the_aspects_are_limited():
    assert "has 4 skill points, and this spends 5" in breaches(
        scale=3, Water_Manoeuvre=1, Warehousing=[1] * 4
    )
    assert "needs more at Average (+1) than 1" in breaches(Water_Manoeuvre=2, Systems=1)
    assert "4 aspects at most" in breaches(aspects=list("abcde"), **SHIP)
    assert breaches(aspects=list("abcd"), **SHIP) == ""
    assert budget.ceiling(Construct(name="It", scale=7, advanced=True)) == 84


@pytest.mark.rule("LOA-393", "LOA-G58")
@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        ({"Systems": 1}, "must have Water Manoeuvre"),
        ({"build": "machine", "Systems": 1}, "must have Land Manoeuvre"),
        ({"Water_Manoeuvre": 1}, "must have Systems"),
        ({"scale": 6, **SHIP}, "must have Docks"),
        ({"scale": 3, **SHIP}, "too small for Systems"),
        ({"Manufactory": 1, **SHIP}, "Manufactory needs Warehousing"),
        ({"Mining_Equipment": 1, "Warehousing": 1}, "Mining Equipment needs Systems"),
        ({"Salvage_System": 1, **SHIP}, "Salvage System needs Warehousing"),
        ({"Exotic_Weapon": 1, **SHIP}, "needs an aspect marked weapon"),
        ({"Magical_Protection": (1, "Morale"), **SHIP}, "needs an aspect marked magical"),
        ({"Magical_Protection": 1, "aspects": [MAGICAL], **SHIP}, "must be for Structural or Morale"),
    ],
)
def test_what_a_construct_must_have(sheet, fault):
    assert fault in breaches(**sheet)


@pytest.mark.rule("LOA-394")
def test_some_skills_are_single_and_some_are_capped():
    single = [
        "Armour",
        "Hardened Structure",
        "Information Warfare",
        "Systems",
        "Advanced Sensing",
        "Mining Equipment",
        "Salvage System",
        "Land Manoeuvre",
        "Air Manoeuvre",
        "Water Manoeuvre",
    ]
    assert sorted(name for name, each in ALL.of("fitting").items() if each.most == 1) == sorted(single)
    assert "Armour can be taken only once" in breaches(Armour=[1, 1], **SHIP)
    for skill in single[:3]:
        assert f"{skill} can be Good (+3) at most" in breaches(build="building", **{skill: 4})
    assert "at most" not in breaches(build="building", Armour=3)
    for build in "ship", "flier":
        assert "Armour can be Average (+1) at most" in breaches(build=build, Armour=2)


@pytest.mark.rule("LOA-392")
@pytest.mark.parametrize(
    ("stunts", "fault"),
    [
        (["Cannon"], "Cannon needs Ranged Combat"),
        (["Oar Swipe"], "Oar Swipe needs Oars"),
        (["Oars", "Open Ocean"], "no Open Ocean beside it"),
        (["Hit and Run (Water)"], "1 other Water Manoeuvre stunt"),
        (["Ram", "Ram"], "Ram can be taken only once"),
        (["Depot"], "a scale of 5"),
        (["Greek Fire"], "an advanced construct"),
        (["Moat"], "a building, machine, troops or party"),
        (["Assault Troops"], "Boarding Gigs"),
        (["Driven"], "a combined unit"),
    ],
)
def test_what_a_stunt_needs(stunts, fault):
    assert fault in breaches(stunts=stunts, **SHIP)


@pytest.mark.rule("LOA-391", "LOA-404")
@pytest.mark.stunt("Hardened Systems", "Elite Quality Troops", "Veteran Quality Troops")
@pytest.mark.parametrize(
    ("stunts", "morale"),
    [
        (["Hardened Systems"], 8),
        (["Elite Quality Troops"], 6),
        (["Elite Quality Troops", "Veteran Quality Troops"], 7),
    ],
)
def test_skills_and_stunts_add_boxes(stunts, morale):
    _, ship = afloat(craft(Hardened_Structure=2, stunts=stunts, **SHIP))
    assert (ship.boxes(), ship.boxes("Composure")) == (7, morale)


@pytest.mark.rule("LOA-392", "LOA-446", "LOA-X61")
def test_a_players_copy_gains_a_free_stunt_for_each_point_of_systems():
    five = ["Ram", "Oars", "Oar Swipe", "Burst of Speed (Water)", "Self-sufficient"]
    _, ship = afloat(craft(scale=5, Water_Manoeuvre=2, Systems=3, stunts=five))
    assert "Cannon" not in ship.options("TakeFreeStunt", "stunt")
    with refused("Dimensional Portal is restricted"):
        ship.does("TakeFreeStunt", stunt="Dimensional Portal")
    for stunt in "Hardened Systems", "Great Library", "House of Healing":
        ship.does("TakeFreeStunt", stunt=stunt)
    assert (len(ship.taken), ship.fate, ship.boxes("Composure")) == (8, 5, 8)
    assert lacks(ship, "TakeFreeStunt")
    rules(ship, "AmendConstruct", what="fate", points=0)
    rules(ship, "EndSession")
    assert ship.fate == 5


@pytest.mark.rule("LOA-G69", "LOA-446")
def test_a_sheet_that_breaks_the_rules_is_warned_of_and_loaded_as_it_is():
    table = scene(hero())
    odd = file_with(construct=[craft(Water_Manoeuvre=3, Hardened_Structure=1, structural=5, morale=9)])
    assert (
        "Warning: A Large (4) ship must have Systems."
        in table.referee.foresees("BringConstruct", construct=odd).says
    )
    table.referee.does("BringConstruct", construct=odd, owner="The Story Teller")
    ship = latest(table)
    assert (ship.boxes(), ship.boxes("Composure"), ship.is_hero, ship.seat) == (5, 9, False, 0)
    assert lacks(table.players[0], "TakePost")


@pytest.mark.rule("LOA-390", "LOA-392")
def test_a_player_designs_one_within_the_rules_and_the_story_teller_allows_it():
    (ann,) = table = scene(hero())
    ann.does("DesignConstruct", build="ship", scale=4)
    with refused("has 10 skill points, and this spends 11"):
        ann.does("FitOut", skills=rows(Warehousing=[1] * 9, **SHIP))
    with refused("Moat needs"):
        ann.does("FitOut", stunts=[{"stunt": "Moat"}])
    ann.does("FitOut", name="Tern", stunts=[{"stunt": name} for name in ("Ram", "Oars", "Oar Swipe")])
    assert table.state.great == []
    table.referee.does("Accept")
    ship = latest(table)
    assert (ship.label, ship.skills["Systems"], ship.fate, ship.seat) == ("Tern", 2, 9, ann.seat)
    assert (ship.craft.owner, ship.craft.crew) == (ann.id, {ann.id: "Command"})


def test_a_construct_may_be_forbidden_or_dropped():
    (ann,) = table = scene(hero())
    ann.does("BringConstruct", construct="Crookback Keep")
    table.referee.does("Decline")
    ann.does("DesignConstruct")
    ann.does("DropPlans")
    assert (table.state.great, table.referee.asked) == ([], ["SetScene"])


def test_a_downloaded_sheet_is_the_same_construct_at_another_table():
    own = {"name": "Greased Keel", "skill": "Water Manoeuvre", "effects": [{"amount": 1}]}
    table, other = scene(hero()), scene(hero())
    table.referee.does(
        "BringConstruct",
        construct=file_with(upgrade=[own], construct=[craft(stunts=["Greased Keel"], **SHIP)]),
    )
    other.referee.does("BringConstruct", construct=helpers(table.state, 1)["as_a_file"](latest(table).figure))
    go(latest(other), "PutToTheTest", 0, skill="Water Manoeuvre +1")
    assert (latest(other).figure, other.roll.actor.total) == (latest(table).figure, 2)


@pytest.mark.rule("LOA-393", "LOA-G58")
def test_it_rolls_only_what_it_has_and_a_small_one_counts_systems_as_average():
    _, ship = afloat(craft(scale=3, Water_Manoeuvre=2))
    assert ship.options("PutToTheTest", "skill") == ["Water Manoeuvre +2", "Systems +1"]


@pytest.mark.rule("LOA-396", "LOA-X63")
def test_a_major_consequence_takes_two_off_its_component_and_outlasts_any_time():
    _, ship = afloat(craft(Water_Manoeuvre=3, Ranged_Combat=[(2, "Bows"), (1, "Bows")]))
    damage(ship, "Major", "Water Manoeuvre")
    damage(ship, "Severe", "Ranged Combat (Bows)")
    wait(ship, "a decade")
    assert ship.skills == {"Water Manoeuvre": 1, "Ranged Combat": 1}
    assert [parts.effective(ship.figure, each) for each in ship.craft.components] == [1, -1, 1]


@pytest.mark.rule("LOA-396")
def test_a_part_that_is_given_up_cannot_be_rolled_or_tagged():
    _, ship = afloat(craft(aspects=["Stout"], **SHIP))
    damage(ship, "Minor", "Water Manoeuvre")
    ship.does("WriteOff")
    assert (ship.skills, lacks(ship, "Voyage")) == ({"Systems": 1}, True)
    ship.does("PutToTheTest")
    ship.table.referee.does("Pass", -3)
    assert ship.options("Invoke", "aspect") == ["Stout (Gull)"]


@pytest.mark.rule("LOA-396", "LOA-429")
def test_it_must_take_a_consequence_to_stay_whole_and_its_stress_clears_with_the_scene():
    _, ship = afloat(craft(**SHIP))
    rules(ship, "Befall", harm="stress", stress=6)
    with refused("must take enough consequences"):
        ship.does("BearIt", slots=[])
    ship.does("BearIt")
    assert (ship.grades, ship.marked()) == (["Minor"], 4)
    rules(ship, "EndScene")
    assert (ship.grades, ship.marked()) == (["Minor"], 0)
    rules(ship, "Befall", harm="stress", stress=19)
    assert ship.out == "wrecked"


def builder(stunt="Engineer", **more):
    return hero(Artificer=3, Resources=4, stunts=[stunt], **more)


@pytest.mark.rule("LOA-434")
@pytest.mark.parametrize(
    ("scale", "advanced", "difficulty", "cost", "time"),
    [
        (3, False, 2, 5, "a month"),
        (3, True, 3, 5, "a month"),
        (4, False, 4, 7, "a year"),
        (6, False, 7, 8, "a lifetime"),
    ],
)
def test_building_takes_a_design_three_payments_and_time(scale, advanced, difficulty, cost, time):
    table = scene(builder())
    keep = bring(table, craft(build="building", scale=scale, advanced=advanced), how="built")
    go(keep, "CarryOnBuilding", +4)
    assert totals(table) == (7, difficulty)
    for throw in +5, -5, +5, +5:
        assert keep.out
        go(keep, "CarryOnBuilding", throw)
        assert table.roll.other.total == cost
        if keep.out:
            with refused("once a scene"):
                keep.does("CarryOnBuilding")
        rules(keep, "EndScene")
    assert (keep.out, took(table)) == ("", time)


@pytest.mark.rule("LOA-434", "LOA-H53")
def test_only_a_qualified_builder_builds_and_a_failed_design_waits_a_week():
    table = scene(hero(Artificer=3), hero("Bo", Pilot=3, stunts=["Boatwright"]))
    with refused("Ann needs Engineer"):
        bring(table, craft(), how="built")
    with refused("Bo needs Engineer"):
        bring(table, craft(build="building"), owner="Bo", how="built")
    ship = bring(table, craft(), owner="Bo", how="built")
    go(ship, "CarryOnBuilding", 0)
    assert (table.roll.actor.using, ship.craft.works.is_designed) == ("Pilot", False)
    with refused("thought over for a week"):
        ship.does("CarryOnBuilding")


@pytest.mark.rule("LOA-393")
def test_what_is_restricted_takes_a_buyer_with_the_right_aspect():
    table = scene(builder("Shipwright"), builder("Shipwright", name="Bo", aspects=["Pirate, and Proud"]))
    flier = craft(build="flier", Air_Manoeuvre=1)
    with refused("Air Manoeuvre is restricted: Ann would need to be"):
        bring(table, flier, how="built")
    assert bring(table, flier, owner="Bo", how="built").craft.works


def test_a_ship_that_was_bought_gets_a_sheet_without_leave():
    (ann,) = table = scene(hero(gear=["Galley"]))
    with refused("A Galley is a vessel of scale 3"):
        ann.does("DesignConstruct", scale=4, how="Galley")
    ann.does("DesignConstruct", scale=3, how="Galley")
    ann.does("FitOut")
    assert (ann.gear, latest(table).craft.upkeep) == ([], 5)


@pytest.mark.parametrize(
    ("sheet", "answer"),
    [(craft(**SHIP), "Accept"), (craft(scale=5, **SHIP), "Decline"), (craft(), "Decline")],
)
def test_a_bot_story_teller_gives_only_what_is_modest_and_legal(sheet, answer):
    (ann,) = table = scene(hero())
    ann.does("BringConstruct", construct=file_with(construct=[sheet]))
    assert table.match.hint(0, "steady", Random(0)).prompt == table.referee.prompt(answer)["id"]


@pytest.mark.parametrize(
    ("effect", "fault"),
    [({"kind": "ally"}, "only effects of the kind"), ({"kind": "boxes"}, "needs its `track`")],
)
def test_a_stunt_of_ones_own_must_have_an_effect_that_works_on_a_construct(effect, fault):
    file = file_with(upgrade=[{"name": "Odd", "effects": [effect]}], construct=[craft()])
    with refused(fault):
        scene(hero()).referee.does("BringConstruct", construct=file)


@pytest.mark.rule("LOA-434")
def test_a_ship_takes_a_shipwright_and_not_an_engineer():
    table = scene(builder(), hero("Bo", Artificer=3, stunts=["Shipwright"]))
    with refused("for a vessel Shipwright"):
        bring(table, craft(), how="built")
    go(bring(table, craft(), owner="Bo", how="built"), "CarryOnBuilding", 0)
    assert (table.roll.actor.using, table.roll.actor.total) == ("Artificer", 3)
