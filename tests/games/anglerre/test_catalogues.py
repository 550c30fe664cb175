"""The catalogues have what the book has."""

from collections import Counter

import pytest

from longtable.games.anglerre.content import CONTENT, LIFEPATH

ALL = CONTENT.built_in
STUNTS, ITEMS = ALL.of("stunt"), ALL.of("item")


def groups(origin):
    return Counter(stunt.group for stunt in STUNTS.values() if stunt.origin == origin)


def test_there_are_27_skills_with_their_stunts():
    """The book lists Signature Strike twice, and Uncanny Hunch under Empathy as well as Investigation."""
    book = {
        "Academics": 9, "Alertness": 9, "Art": 10, "Artificer": 19, "Athletics": 16, "Burglary": 6,
        "Contacting": 10, "Deceit": 13, "Drive": 6, "Empathy": 9 - 1, "Endurance": 11, "Fists": 17 - 1,
        "Gambling": 8, "Intimidation": 11, "Investigation": 7, "Leadership": 25, "Melee Weapons": 18,
        "Might": 9, "Pilot": 11, "Ranged Weapons": 14, "Rapport": 8, "Resolve": 10, "Resources": 10,
        "Science": 8, "Sleight of Hand": 6, "Stealth": 9, "Survival": 16,
    }  # fmt: skip
    assert [name for name, skill in ALL.of("skill").items() if not (skill.power or skill.counts_as)] == list(
        book
    )
    assert {
        name: number for name, number in groups("skill").items() if not ALL.of("skill")[name].power
    } == book
    assert sum(book.values()) + groups("general")["General"] == 309


@pytest.mark.rule("LOA-060")
def test_there_are_six_races_with_24_stunts():
    assert groups("race") == {"Elf": 4, "Dwarf": 6, "Little People": 3, "Centaur": 3, "Dragon": 6, "Faun": 2}
    assert ALL.of("race").keys() == groups("race").keys()


@pytest.mark.rule("LOA-062")
def test_there_are_25_builds_and_the_vampire_and_40_occupation_stunts():
    builds = Counter(
        build.occupation for build in ALL.of("build").values() if build.style in ("standard", "undead")
    )
    assert builds == {"Fighter": 7, "Magic User": 5, "Priest": 3, "Rogue": 6, "Professional": 4, "Vampire": 1}
    assert groups("occupation").total() == 40


@pytest.mark.rule("LOA-064")
def test_there_are_nine_entry_level_templates_and_six_advanced():
    assert Counter(bool(each.needs) for each in STUNTS.values() if each.group == "Custom") == {
        False: 9,
        True: 6,
    }


def test_the_tables_of_gear_are_whole():
    def table(item):
        if item.force:
            return "special"
        return {"thrown": "ranged", "building": "mount"}.get(item.kind, item.kind)

    assert Counter(table(item) for item in ITEMS.values() if not item.points) == {
        "armour": 3, "shield": 2, "melee": 23, "ranged": 12, "special": 11,
        "mount": 21, "goods": 33, "service": 8,
    }  # fmt: skip


def test_there_are_eleven_advances():
    assert len(ALL.of("advance")) == 11


@pytest.mark.rule("LOA-053")
@pytest.mark.parametrize("table", LIFEPATH.tables, ids=lambda table: table.name)
def test_a_lifepath_table_covers_every_throw_and_can_be_reached(table):
    tops = [row.upto for row in table.rows]
    assert (tops, tops[-1]) == (sorted(set(tops)), 6 if table.dice == "d6" else 5)
    leads = [name for each in LIFEPATH.tables for part in [each, *each.rows] for name in part.then]
    assert table.name in [*LIFEPATH.start, *leads]


@pytest.mark.rule("LOA-078", "LOA-081")
def test_ordinary_weapons_add_one_to_four_and_reach_three_zones_at_most():
    weapons = [item for item in ITEMS.values() if item.is_weapon and not item.force]
    assert ({item.damage for item in weapons}, {item.reach for item in weapons}) == (
        {1, 2, 3, 4},
        {0, 1, 2, 3},
    )


@pytest.mark.rule("LOA-G16")
def test_the_scrambled_weapon_columns_are_read_as_ruled():
    assert (ITEMS["Hand Axe"].cost, ITEMS["Hand Axe"].aspects, ITEMS["Battle Axe"].aspects) == (
        0,
        [],
        ["Poor Defence"],
    )
    assert [item.damage for item in ITEMS.values() if item.powder] == [3, 3, 4]


@pytest.mark.rule("LOA-083")
@pytest.mark.parametrize(
    ("name", "figures"),
    {
        "Black Powder Cannon": (2, 6, 1, 8),
        "Greek Fire Grenade": (1, 5, 1, 6),
        "Greek Fire Bomb": (0, 5, 2, 7),
        "Greek Fire Siphon": (1, 5, 0, 5),
        "Smoke Grenade": (1, 4, 1, 3),
        "Smoke Bomb": (0, 6, 2, 4),
        "Explosive Grenade": (1, 1, 1, 7),
        "Explosive Bomb": (0, 3, 2, 8),
        "Explosive Petard": (0, 2, 1, 7),
        "Gas Grenade": (1, 4, 1, 5),
        "Gas Bomb": (0, 6, 2, 6),
    }.items(),
)
def test_a_special_weapon_has_its_range_force_area_and_cost(name, figures):
    item = ITEMS[name]
    assert (item.reach, item.force, item.area, item.cost) == figures
    assert (item.uses == 3) == name.endswith("Grenade")


@pytest.mark.rule("LOA-G30")
@pytest.mark.parametrize(
    ("name", "needs", "effect"),
    [
        ("Good as New", None, "bonus"),
        ("Herculean Strength", None, "bonus"),
        ("Crippling Blow", "Dirty Fighter", "force"),
        ("Area Effect", "Multicast", "procedure"),
        ("Advanced Solo Combo", "Solo Combo", "procedure"),
    ],
)
def test_a_stunt_whose_heading_strayed_has_its_own_text(name, needs, effect):
    assert next(iter(STUNTS[name].needs), None) == needs
    assert effect in [each.kind for each in STUNTS[name].effects]


@pytest.mark.rule("LOA-G30", "LOA-G31")
def test_every_prerequisite_is_a_stunt_by_its_present_name():
    needed = {
        name for each in STUNTS.values() if each.group != "Custom" for name in each.needs + each.needs_one
    }
    assert needed <= STUNTS.keys()
    assert STUNTS["Trusted Retainer"].needs == ["Stronghold"]


@pytest.mark.rule("LOA-G31")
@pytest.mark.parametrize(
    ("kind", "stale", "name"),
    [
        ("skill", "Awareness", "Alertness"),
        ("skill", "Weapons", "Melee Weapons"),
        ("stunt", "Weapons Specialist", "Weapon Specialist"),
        ("stunt", "Headquarters", "Stronghold"),
    ],
)
def test_stale_names_are_not_used(kind, stale, name):
    assert (stale in ALL.of(kind), name in ALL.of(kind)) == (False, True)
    assert "Mysteries" not in ALL.of(kind)
