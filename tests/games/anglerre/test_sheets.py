"""Heroes, foes, stunts and gear as entries of a library."""

import pytest

from longtable.games.anglerre.content import CONTENT, budget, kinds
from longtable.kit import chosen_entry
from tests.games.anglerre.errands import file_with, marked_as
from tests.games.anglerre.table import foe, hero
from tests.games.refereed import refused

SKILLS = list(CONTENT.built_in.of("skill"))
POWER = marked_as("power")


def summary(kind, written, **library):
    _, entry, entries = chosen_entry(file_with(**library, **{kind: [written]}), CONTENT, kind)
    return next(each for each in kinds.KINDS if each.id == kind).summary(entry, entries)


def strict(**sheet):
    return hero(waived=False, **sheet)


def pyramid(*counts):
    ratings = [len(counts) - place for place, number in enumerate(counts) for _ in range(number)]
    return dict(zip(SKILLS, ratings, strict=False))


def aspects(number):
    return [f"Aspect {n}" for n in range(number)]


@pytest.mark.rule("LOA-044", "LOA-046", "LOA-051", "LOA-058", "LOA-060", "LOA-063")
@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        (pyramid(1, 2, 3, 5), "cost 21 points, and a Great character has 20"),
        (pyramid(2, 2), "needs more at Average (+1) than 2"),
        ({"Art": -1}, "No skill starts below"),
        ({"aspects": aspects(9)}, "starts with 8 and 4"),
        ({"aspects": aspects(11), "adventures": 3}, "The most aspects is 10"),
        ({"stunts": ["Scholar"] * 5, "Academics": 1}, "starts with 8 and 4"),
        ({"stunts": ["Scholar"] * 10, "Academics": 1, "adventures": 6}, "leave no refresh"),
        ({"stunts": ["Walking Library"] * 2, "Academics": 1}, "can be taken only once"),
        ({"stunts": ["Poison Words"], "Art": 1}, "needs Razor Tongue"),
        ({"stunts": ["Money is no Object", "Treasure Hoard"], "Resources": 1}, "2 other Resources stunts"),
        ({"stunts": ["Military Training"]}, "an aspect marked occupation"),
        ({"stunts": ["Linguist"]}, "not among the skills"),
        ({"stunts": ["Initiate"], "aspects": [POWER]}, "an aspect marked geas"),
        ({"stunts": [("Devotee", "Life")], "aspects": [POWER, marked_as("geas")]}, "needs Initiate"),
        ({"race": "Elf"}, "needs an aspect marked racial"),
        ({"scale": 3}, "A human is at most scale 2"),
        ({"Glamour": 1}, "needs an aspect marked power"),
        ({"gear": ["Club", "Staff"], "aspects": aspects(1)}, "one for each aspect and stunt"),
        ({"aspects": ["Brave", "brave"]}, "listed twice"),
    ],
)
def test_a_hero_that_breaks_a_build_rule_is_refused(sheet, fault):
    with refused(fault):
        summary(*strict(**sheet))


@pytest.mark.rule("LOA-051")
def test_a_stunt_may_need_a_rating():
    assert "Deceit at Great (+4)" in summary(*hero(stunts=["Disguise of the Mind"], Deceit=3))
    assert "Deceit at Great (+4)" not in summary(*hero(stunts=["Disguise of the Mind"], Deceit=4))


@pytest.mark.rule("LOA-061", "LOA-G08")
def test_the_peak_is_the_levels_name_except_for_an_elf_or_by_leave():
    sheet = pyramid(1, 2, 3, 4) | {"level": "Good", "aspects": [marked_as("racial")]}
    assert "no skill above Good (+3)" in summary(*hero(race="Dwarf", **sheet))
    assert "no skill above" not in summary(*hero(race="Elf", **sheet))


@pytest.mark.rule("LOA-056", "LOA-058")
def test_a_veteran_may_have_what_it_has_earned():
    said = summary(
        *strict(**pyramid(1, 2, 3, 6), earned=2, aspects=aspects(9), adventures=2, extra_refresh=1)
    )
    assert "22 of 22 skill points" in said
    assert said.endswith("refresh 11.")


@pytest.mark.parametrize("name", CONTENT.built_in.of("hero"))
def test_our_heroes_keep_the_build_rules(name):
    assert budget.breaches(CONTENT.built_in.of("hero")[name], CONTENT.built_in) == []


@pytest.mark.rule("LOA-145", "LOA-146")
@pytest.mark.parametrize(
    ("sheet", "warning"),
    [
        ({"Fists": 3}, "The pyramid has"),
        ({"stunts": ["Poison Words"]}, "needs Razor Tongue"),
        ({"tier": "minions", "quality": 4}, "at best Good (+3)"),
    ],
)
def test_a_foe_that_breaks_a_rule_is_only_warned_of(sheet, warning):
    assert warning in summary(*foe(**sheet))


@pytest.mark.rule("LOA-145")
def test_an_extra_needs_no_pyramid():
    assert "Warning" not in summary(*foe(tier="extra", Fists=3, Might=2, Endurance=1))


@pytest.mark.rule("LOA-146")
def test_minions_are_at_least_average():
    with refused("at least 1"):
        summary(*foe(tier="minions", quality=0))


@pytest.mark.rule("LOA-064")
@pytest.mark.parametrize(("needs", "is_warned"), [(["Linguist"], True), (["Linguist", "Scholar"], False)])
def test_a_custom_stunt_wants_a_prerequisite_for_each_benefit(needs, is_warned):
    effects = [{"amount": 2}, {"kind": "time", "amount": 2}]
    said = summary("stunt", {"name": "Mine", "group": "Custom", "effects": effects, "needs": needs})
    assert ("Warning" in said) == is_warned


@pytest.mark.rule("LOA-090")
def test_craft_improves_a_shield_only_once():
    with refused("only 1"):
        summary("item", {"name": "Pavise", "kind": "shield", "improvements": [{"kind": "Armoured"}] * 2})


@pytest.mark.rule("LOA-090")
def test_armour_that_stops_more_than_three_is_warned_of():
    plate = {"name": "Fine Plate", "kind": "armour", "armour": 2, "improvements": [{"kind": "Armoured"}]}
    assert "Warning" not in summary("item", plate)
    assert "Armour that stops 4" in summary("item", plate | {"armour": 3})
    assert "Armour that stops 4" in summary(*foe(gear=["Fine Plate", "War Shield"]), item=[plate])
    assert "Armour that stops 4" in summary(*hero(gear=["Fine Plate", "War Shield"]), item=[plate])
