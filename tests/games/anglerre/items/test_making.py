"""Building, enchanting, brewing, inscribing, buying and analysing."""

import pytest

from tests.games.anglerre.errands import go, owned, took, totals, tries
from tests.games.anglerre.items.things import WIZARD, awards, carrying, having, item, undertakes
from tests.games.anglerre.table import hero, scene
from tests.games.refereed import refused

HOUR = 3600
RUGGED = having("Rugged")


def maker(**sheet):
    (ann,) = scene(hero(fate=sheet.pop("fate", 0), **sheet))
    return ann


def builds(ann, *throws, workshop=8, **answer):
    undertakes(ann, "BuildItem", *throws, ruling={"workshop": workshop}, **answer)


@pytest.mark.rule("LOA-X55", "LOA-345")
def test_a_crossbow_is_great_to_build_in_a_great_workshop_and_takes_four_days():
    ann = maker(Artificer=4)
    builds(ann, workshop=3, name="Mine", base="Crossbow")
    assert (owned(ann), "takes a Great (+4) workshop" in ann.heard) == ([], True)
    builds(ann, 0, workshop=4, name="Mine", base="Crossbow")
    assert (totals(ann.table), ann.owns("Mine").item.damage, ann.table.state.seconds) == (
        (4, 4),
        2,
        96 * HOUR,
    )


@pytest.mark.rule("LOA-345")
def test_each_improvement_is_one_harder_and_eight_hours():
    ann = maker(Artificer=6, gear=["Crossbow"])
    builds(ann, workshop=5, gear="Crossbow", improvements=[RUGGED] * 2)
    assert "takes a Fantastic (+6) workshop" in ann.heard
    builds(ann, 0, gear="Crossbow", improvements=[RUGGED] * 2)
    assert (totals(ann.table), ann.owns("Crossbow").item.points, took(ann.table)) == ((6, 6), 2, "16 hours")


@pytest.mark.rule("LOA-345")
@pytest.mark.parametrize(("pace", "time"), [(2, "a week"), (-1, "an afternoon")])
def test_each_step_slower_is_plus_one_and_each_faster_minus_one(pace, time):
    ann = maker(Artificer=4, gear=["Dagger"])
    builds(ann, 0, gear="Dagger", improvements=[RUGGED] * 3, pace=pace)
    assert (totals(ann.table), took(ann.table)) == ((4 + pace, 3), time)


@pytest.mark.rule("LOA-345")
@pytest.mark.parametrize(("lingers", "gear", "time"), [(True, ["Mine"], "a few days"), (False, [], "1 day")])
def test_a_failure_may_be_made_up_with_time(lingers, gear, time):
    ann = maker()
    builds(ann, -1, name="Mine", base="Dagger")
    ann.does("Linger", lingers=lingers)
    assert (owned(ann), took(ann.table)) == (gear, time)


@pytest.mark.rule("LOA-345")
@pytest.mark.stunt("Universal Device")
def test_a_universal_device_cuts_three_improvements_to_eight_hours():
    ann = maker(Artificer=3, gear=["Dagger"], stunts=["Universal Device"])
    builds(ann, 0, gear="Dagger", improvements=[RUGGED] * 3, covers=True)
    assert (took(ann.table), "DesignDevice" in ann.offered) == ("8 hours", False)


@pytest.mark.rule("LOA-346")
@pytest.mark.parametrize("is_held", [False, True])
def test_improvements_lapse_with_the_game_session_unless_a_stunt_holds_them(is_held):
    ann = maker(Artificer=3, stunts=["Personal Device"])
    builds(ann, 0, name="Mine", base="Dagger", improvements=[RUGGED] * 3)
    if is_held:
        ann.does("DesignDevice", name="Mine")
    ann.table.referee.does("EndSession")
    assert (ann.owns("Mine").item.points, "DesignDevice" in ann.offered) == (3 * is_held, not is_held)


@pytest.mark.rule("LOA-346")
def test_enchanting_takes_a_related_power():
    assert "by_magic" not in [each["name"] for each in maker().prompt("BuildItem")["fields"]]
    ann = maker(Artificer=3, Death=1, gear=["Dagger"], **WIZARD)
    with refused("takes Life"):
        builds(ann, gear="Dagger", by_magic=True, improvements=[having("Power Skill", power="Life")])
    builds(ann, 0, gear="Dagger", by_magic=True, improvements=[having("Power Skill", power="Death")])
    assert (totals(ann.table), ann.owns("Dagger").item.powers) == ((3, 2), ["Death"])


ROD = item(having("Power Skill", skill="Life"))


@pytest.mark.rule("LOA-346")
def test_mending_an_enchanted_item_takes_its_power():
    (ann,) = carrying(ROD, Artificer=8, fate=0)
    undertakes(ann, "Examine", 0, task="Break an item")
    with refused("takes Life"):
        tries(ann, "Repair")


@pytest.mark.rule("LOA-346")
def test_an_enchantment_is_undone_with_artificer_and_its_power():
    (ann,) = carrying(ROD, Death=1, **WIZARD)
    with refused("takes Life"):
        ann.does("Examine", task="Undo an enchantment")
    (ann,) = table = carrying(ROD, Artificer=2, Life=1, fate=0, **WIZARD)
    undertakes(ann, "Examine", 0, task="Undo an enchantment")
    assert (totals(table), ann.owns("Relic").item.is_magical, took(table)) == ((2, 2), False, "a day")


def brews(ann, throw, laboratory=8, **answer):
    undertakes(ann, "StorePower", throw, ruling={"workshop": laboratory}, name="Cure", power="Life", **answer)


def potion(ann):
    made = ann.owns("Cure").item
    return made.stores[0].rating, made.uses


@pytest.mark.rule("LOA-313")
@pytest.mark.parametrize(
    ("alchemy", "life", "laboratory", "quality"), [(4, 6, 8, 3), (6, 3, 8, 2), (6, 6, 1, 1)]
)
def test_a_potion_stays_below_both_skills_and_within_the_laboratory(alchemy, life, laboratory, quality):
    ann = maker(Alchemy=alchemy, Life=life, **WIZARD)
    brews(ann, 0, laboratory)
    assert (potion(ann), took(ann.table)) == ((quality, 3), "an afternoon")


@pytest.mark.rule("LOA-313")
def test_each_step_longer_is_one_more_shift_up_to_four():
    ann = maker(Alchemy=6, Life=7, stunts=["Major Healing"], **WIZARD)
    undertakes(
        ann,
        "StorePower",
        -5,
        ruling={"workshop": 8, "squalor": 1},
        name="Cure",
        power="Life",
        stunts=["Major Healing"],
        form="powder",
    )
    assert ann.field("Bottle", "longer")["max"] == 4
    ann.does("Bottle", longer=2)
    assert (potion(ann), ann.owns("Cure").item.stores[0].form, took(ann.table)) == (
        (2, 2),
        "powder",
        "a few days",
    )


@pytest.mark.rule("LOA-313", "LOA-346")
def test_only_your_own_powers_are_bottled_and_only_for_the_game_session():
    assert "StorePower" not in maker(Life=3, **WIZARD).offered
    ann = maker(Alchemy=2, Life=2, **WIZARD)
    assert (ann.options("StorePower", "power"), ann.options("StorePower", "stunts")) == (
        ["Life +2", "Alchemy +2"],
        [],
    )
    brews(ann, 0)
    ann.table.referee.does("EndSession")
    assert owned(ann) == []


@pytest.mark.rule("LOA-347")
@pytest.mark.stunt("Magical Inscription")
def test_three_shifts_and_a_fate_point_make_a_fair_scroll_that_lasts_and_fills_a_zone():
    written = ["Area Effect", "Duration Casting", "Create Element"]
    ann = maker(Art=2, fate=3, stunts=["Magical Inscription", *written], **{"Elements_(Fire)": 3}, **WIZARD)
    undertakes(ann, "StorePower", +1, name="Scroll", stunts=written)
    with refused("4 shifts, and you have 3"):
        ann.does("Ink", rating=3, manipulations=1)
    ann.does("Ink", rating=2, manipulations=1)
    scroll = ann.owns("Scroll").item
    assert (scroll.stores[0].rating, scroll.stores[0].fate, scroll.uses, ann.fate, took(ann.table)) == (
        2,
        1,
        1,
        2,
        "a few hours",
    )


@pytest.mark.rule("LOA-347")
def test_an_inscription_is_no_better_than_its_writers_power():
    ann = maker(Art=5, Life=1, stunts=["Magical Inscription"], **WIZARD)
    undertakes(ann, "StorePower", 0)
    assert ann.field("Ink", "rating")["max"] == 1


@pytest.mark.rule("LOA-348")
@pytest.mark.parametrize(("contacting", "time"), [(5, "3 days"), (6, "a day")])
def test_a_seller_is_found_with_contacting_and_asks_two_more_for_each_improvement(contacting, time):
    ann = maker(Contacting=contacting, Resources=7)
    undertakes(ann, "Commission", 0, 0, name="Mine", base="Long Sword", improvements=[RUGGED] * 2)
    assert (totals(ann.table), took(ann.table), "against Superb (+5)" in ann.heard) == ((7, 7), time, True)
    ann.table.referee.does("EndSession")
    assert ann.owns("Mine").item.points == 2


@pytest.mark.rule("LOA-348")
def test_a_special_item_from_the_library_needs_a_seller_too():
    ann = maker(Resources=12)
    undertakes(ann, "Buy", -1, item="Nettle Shirt")
    assert (totals(ann.table), owned(ann)) == ((-1, 4), [])


@pytest.mark.rule("LOA-348")
@pytest.mark.parametrize(
    ("more", "uses"), [({}, 3), ({"stunts": ["Major Healing"]}, 2), ({"form": "inscription"}, 1)]
)
def test_a_potion_or_a_scroll_costs_its_quality_if_the_story_teller_allows_it(more, uses):
    ann = maker(Resources=3)
    ann.does("BuyStored", name="Cure", rating="3", **more)
    go(ann.table.referee, "Accept", 0)
    assert (totals(ann.table), potion(ann)) == ((3, 3), (3, uses))


@pytest.mark.rule("LOA-349")
@pytest.mark.parametrize(
    ("thing", "power", "akin", "total"),
    [
        (ROD, "Life", "No", 2),
        (ROD, "Death", "Yes", 0),
        (item("Power Tap"), "Life", "Yes", 2),
        (item("Power Tap"), "Life", "No", 0),
    ],
)
def test_analysing_is_two_harder_with_an_unrelated_power_and_reveals_the_item(thing, power, akin, total):
    ann = maker(**{power: 2}, **WIZARD)
    awards(ann, thing, alias="A Stick")
    kind = thing["improvements"][0]["kind"]
    assert kind not in str(ann.sight.view) + ann.heard
    undertakes(ann, "Examine", 0, task="Analyse an item", ruling={"base": 1, "akin": akin})
    assert (totals(ann.table), kind in str(ann.sight.view)) == ((total, 1), total > 0)
