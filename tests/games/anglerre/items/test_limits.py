"""What each improvement costs, and what the library refuses."""

from pathlib import Path

import pytest

from longtable.games.anglerre import GAME
from longtable.games.anglerre.content.items import SPECIAL
from longtable.games.anglerre.content.kinds import item_summary
from longtable.kit import chosen_entry
from tests.games.anglerre.errands import file_with
from tests.games.anglerre.items.things import having, item, read
from tests.games.refereed import refused

FIRE = having("Power Skill", skill="Elements (Fire)")
MUNDANE = [
    having("Additional Capability", says="It floats"),
    having("Alternate Skill Usage", skill="Drive", instead="Melee Weapons"),
    having("Armed"),
    having("Armoured"),
    having("Technology", says="Steam"),
    having("Hair Trigger"),
    having("Miniaturization"),
    having("Maximization"),
    having("Craftsmanship", skill="Art"),
    having("Rugged"),
    having("Special Effect", says="Pedals"),
    having("Upgrade", skill="Pilot"),
]
MAGICAL = {
    "Power Skill": 2, "Power Stunt": 1, "Power Battery": 1, "Intelligent": 1, "Pre-casting": 1,
    "Power Tap": 1, "Extend Range": 1, "Multi-target": 1, "Extend Duration": 1, "Monstrous Target": 2,
    "Augment Alteration": 1, "Augment Attack": 1, "Augment Defence": 1, "Countermagic": 1,
    "Power Amplifier": 2, "Backfire Shield": 1, "Subtle Casting": 1,
}  # fmt: skip
DETAILS = {
    "Power Skill": {"skill": "Life"},
    "Power Amplifier": {"skill": "Life"},
    "Power Stunt": {"stunt": "Create Element"},
    "Intelligent": {"says": "Vain"},
}


@pytest.mark.rule("LOA-334")
def test_the_twelve_mundane_improvements_cost_one_each_and_need_no_magic():
    made = read(item=item(*MUNDANE))
    assert (len(MUNDANE), made.points, made.is_magical) == (12, 12, False)


@pytest.mark.rule("LOA-339")
@pytest.mark.parametrize(("kind", "cost"), MAGICAL.items())
def test_a_magical_improvement_has_its_cost_and_makes_its_item_magical(kind, cost):
    made = read(item=item(FIRE, having(kind, **DETAILS.get(kind, {}))))
    assert (made.points - 2, SPECIAL.kinds[kind].is_magical, len(MAGICAL)) == (cost, True, 17)


@pytest.mark.rule("LOA-338")
@pytest.mark.parametrize(("grade", "cost"), [("Minor", 1), ("Major", 2), ("Severe", 3), (None, 2)])
def test_armoured_by_magic_costs_half_a_consequence_or_two_for_a_point(grade, cost):
    armoured = having("Armoured", **({"grade": grade} if grade else {}))
    assert read(item=item(armoured, magical=True)).points == cost


@pytest.mark.rule("LOA-334", "LOA-338", "LOA-339", "LOA-H30")
@pytest.mark.parametrize(
    ("thing", "message"),
    [
        (item(*["Armoured"] * 4), "4 improvements on Armoured, and the most is 3"),
        (item(*["Armoured"] * 2, magical=True), "4 improvements on Armoured"),
        (item(*["Armoured"] * 3, kind="armour", armour=2), "at most double what armour stops"),
        (item(having("Armoured", grade="Minor")), "Only magic buys a consequence"),
        (item(*[having("Craftsmanship", skill="Art")] * 2), "only once for Art"),
        (item("Craftsmanship"), "Craftsmanship needs a skill"),
        (
            item(having("Craftsmanship", skill="Life"), magical=True),
            "General Enchantment cannot add to a power",
        ),
        (item(having("Upgrade", skill="Life"), magical=True), "Specific Enchantment cannot add to a power"),
        (item(*["Miniaturization"] * 2), "only once"),
        (item(*["Miniaturization"] * 3, magical=True), "only 2 times"),
        (item(*["Maximization"] * 2), "only once"),
        (item(*["Augment Attack"] * 2), "only once"),
        (item(having("Power Skill", skill="Art")), "Power Skill needs a power"),
        (
            item(FIRE, having("Power Stunt", stunt="Invisibility")),
            "Invisibility needs the item to have its power",
        ),
        (item(having("Armed", skill="Art")), "Armed is used with"),
        (item(having("Alternate Skill Usage", skill="Art")), "the skill that it stands in for"),
        (item("Special Effect"), "a few words"),
        (item(having("Companion Advance", advance="Quality")), "Only an Intelligent item"),
        (item(having("Spell Slot", stunt="Traps")), "Traps is not one"),
        (item(stores=[{"power": "Art"}]), "Art is not a power"),
        (item(stores=[{"power": "Life", "stunts": ["Fly"]}]), "Fly is not a stunt of Life"),
        (item(stores=[{"power": "Life", "manipulations": 1}]), "Only an inscription"),
        (item(stores=[{"form": "inscription", "power": "Life", "stunts": ["Binding"]}]), "Binding is not"),
        (item("Miniaturization", magical=True, scale=5), "nothing above scale 4"),
        (item(limitations=[{"kind": "Charges"}] * 2), "listed twice"),
    ],
)
def test_the_library_refuses_an_item_that_breaks_a_limit(thing, message):
    with refused(message):
        read(item=thing)


@pytest.mark.rule("LOA-343")
def test_an_item_of_the_story_tellers_own_may_break_the_limits():
    assert read(item=item(*["Armoured"] * 5, ad_hoc=True)).stops == 5


@pytest.mark.rule("LOA-348", "LOA-G53")
@pytest.mark.parametrize(
    ("thing", "price"),
    [
        (item("Rugged", "Armed", cost=3), 7),
        (item(FIRE, cost=1), 5),
        (item(stores=[{"power": "Life", "rating": 3}]), 3),
        (item(stores=[{"form": "inscription", "power": "Life", "rating": 1}], cost=6), 6),
    ],
)
def test_the_price_is_two_more_for_each_improvement_or_a_consumables_quality(thing, price):
    assert read(item=thing).price == price


@pytest.mark.rule("LOA-344")
def test_a_hero_cannot_lean_on_more_improvements_than_its_stunts_give():
    relic = item(*["Rugged"] * 4, paid_by={"Personal Device": 4})
    sheet = {
        "name": "Ann",
        "skills": {"Artificer": 1},
        "stunts": [{"stunt": "Personal Device"}],
        "gear": ["Relic"],
    }
    with refused("takes 4 improvements from Personal Device, and the sheet has 3"):
        chosen_entry(file_with(item=[relic], hero=[sheet]), GAME.content, "hero")


def test_there_are_fifteen_house_items_and_each_says_what_it_costs():
    treasures = [each for each in GAME.content.built_in.of("item").values() if each.points]
    assert len(treasures) == 15
    assert [each.name for each in treasures if f"That is {each.points} " not in item_summary(each)] == []


PIT = {"name": "Pit", "skills": {"Stealth": 3, "Might": 1}, "aspects": ["One", "Two", "Three"]}


@pytest.mark.rule("LOA-336")
def test_a_traps_best_skill_is_its_quality_and_it_has_two_more_boxes():
    pit = read("trap", trap=PIT | {"physical": 2})
    assert (pit.quality, pit.physical, pit.secrets) == (3, 2, 3)


@pytest.mark.rule("LOA-336")
@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"physical": 6}, "5 boxes in all"),
        ({"aspects": ["One"]}, "3 different aspects"),
        ({"skills": {}}, "needs a skill"),
    ],
)
def test_the_library_refuses_a_trap_that_does_not_add_up(change, message):
    with refused(message):
        read("trap", trap=PIT | change)


def test_the_manuals_examples_are_sound():
    page = (Path(__file__).parents[4] / "docs" / "anglerre-items.md").read_text(encoding="utf-8")
    cloak, gate = (part.partition("```")[0] for part in page.split("```toml\n")[1:])
    assert chosen_entry(cloak, GAME.content, "item").entry.points == 3
    assert [each.zone for each in chosen_entry(gate, GAME.content, "encounter").entry.traps] == ["Gate"]
