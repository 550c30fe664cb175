"""What several powers have alike: asking, assessing and declaring, summoning, and their prerequisites."""

import pytest

from longtable.games.anglerre import GAME
from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.powers.casters import adept, answered, casts, running
from tests.games.anglerre.stunts.steps import rows
from tests.games.anglerre.table import foe, scene, secret
from tests.games.refereed import refused

KNOWING = rows(
    ("Know Substance", "Alchemy", "", {}),
    ("Speak to Dead", "Death", "", {}),
    ("Know Undead", "Death", "", {"natures": ["undead"]}),
    ("Know Death", "Death", "", {}),
    ("Know Source", "Dimensions", "", {"natures": ["planar"]}),
    ("Prophetic Dreams", "Divination", ": recall", {}),
    ("Analyze Curse", "Divination", "", {}),
    ("Understand Languages", "Divination", ": a living tongue", {}),
)


def knower(name, power, **ogre):
    stunts = [name] * (name in GAME.content.built_in.of("stunt"))
    return scene(adept(power, *stunts), foe(aspects=[secret("Fears Salt")], Resolve=5, **ogre))


@pytest.mark.rule("LOA-301")
@pytest.mark.parametrize(("name", "power", "use", "ogre"), KNOWING)
def test_a_power_of_knowing_asks_assesses_and_declares_at_mediocre(name, power, use, ogre):
    ann, ogre = table = knower(name, power, **ogre)
    casts(ann, name + use, -2, targets=[ogre], words="What is it?")
    assert (totals(table), answered(table)) == ((2, 0), f"{name}{use}, with 2 shifts: “What is it?”")
    casts(ann, name + use, -5, targets=[ogre], way="assess")
    assert ("Find" in table.referee.asked, ann.sight.view.figures[1].aspects) == (False, [])
    casts(ann, name + use, -4, targets=[ogre], way="assess")
    go(table.referee, "Find", aspect="Fears Salt")
    casts(ann, name + use, -4, targets=[ogre], way="declare", words="Brittle")
    seen = [(each.text, each.free) for each in ann.sight.view.figures[1].aspects]
    assert seen == [("Fears Salt", ann.id), ("Brittle", ann.id)]


@pytest.mark.parametrize(
    ("name", "power", "nature"),
    rows(
        ("Know Undead", "Death", "undead"),
        ("Query Undead", "Death", "undead"),
        ("Know Source", "Dimensions", "planar"),
        ("Speak to Creature", "Creatures", "beast"),
    ),
)
def test_some_know_only_their_own_kind(name, power, nature):
    ann, ogre = knower(name, power)
    with refused(f"works only on the {nature}"):
        casts(ann, name, targets=[ogre])


@pytest.mark.parametrize(
    ("name", "power", "more"),
    rows(
        ("Find Substance", "Alchemy", ""),
        ("Detect Portal", "Dimensions", ""),
        ("Analyze Curse", "Divination", ""),
        ("Understand Languages", "Divination", ": a living tongue"),
    ),
)
def test_what_is_obscure_or_concealed_is_harder(name, power, more):
    ann, _ = table = knower(name, power)
    casts(ann, name + more, -2, obscurity=3)
    assert (totals(table), "TellThem" in table.referee.asked) == ((2, 3), False)
    casts(ann, name + more, -2)
    assert (totals(table), "with 2 shifts" in answered(table)) == ((2, 0), True)


@pytest.mark.parametrize(
    ("name", "power"), rows(("Walls of the World", "Dimensions"), ("Second Sight", "Divination"))
)
def test_some_find_the_hidden_aspects_of_a_place(name, power):
    (ann,) = table = scene(adept(power), zones=[{"name": "Ring", "aspects": [secret("Thin at Dusk")]}])
    assert ann.sight.view.zones[0].aspects == []
    casts(ann, name, -4, way="assess")
    go(table.referee, "Find", aspect="Thin at Dusk")
    assert [each.text for each in ann.sight.view.zones[0].aspects] == ["Thin at Dusk"]


@pytest.mark.rule("LOA-312")
@pytest.mark.parametrize(
    ("name", "power", "working", "creature", "too_much"),
    rows(
        ("Animate Lesser Object", "Alchemy", "", "Turnip Lanterns", "Cairn Walker"),
        ("Animate Greater Object", "Alchemy", "", "Cairn Walker", "Night Mare"),
        ("Raise Lesser Undead", "Death", "", "Gibbet Walker", "Myling"),
        ("Raise Greater Undead", "Death", "", "Myling", "Dust Devil"),
        ("Summon Lesser Planar Inhabitant", "Dimensions", "", "Dust Devil", "Nix"),
        ("Summon Greater Planar Inhabitant", "Dimensions", "", "Nix", "Night Mare"),
        ("Summon Lesser Elemental", "Elements (Air)", "Summon Lesser Air Elemental", "Dust Devil", "Nix"),
        (
            "Summon Greater Elemental",
            "Elements (Water)",
            "Summon Greater Water Elemental",
            "Nix",
            "Night Mare",
        ),
    ),
)
def test_a_lesser_summoning_has_three_advances_and_a_greater_six(name, power, working, creature, too_much):
    (ann,) = table = scene(adept(power, (name, power * bool(working)), rating=6))
    with refused(too_much):
        casts(ann, working or name, creature=too_much)
    casts(ann, working or name, 0, creature=creature)
    assert (table[creature].patron, table[creature].is_hero) == (ann.id, True)
    assert ("spell" in [each["name"] for each in ann.prompt("Cast")["fields"]]) == (power != "Alchemy")
    table.referee.does("EndScene")
    assert (running(table), [each.label for each in table.state.present]) == ([], ["Ann"])


@pytest.mark.parametrize(
    ("name", "needs"),
    rows(
        ("Create Object", ["Change Object"]),
        ("Destroy Object", ["Create Object"]),
        ("Animate Lesser Object", ["Create Object"]),
        ("Animate Greater Object", ["Animate Lesser Object"]),
        ("Create Touchstone", ["Animate Greater Object"]),
        ("Become Beast", ["Become Beastman"]),
        ("Destroy Undead (Death)", ["Control Undead"]),
        ("Raise Greater Undead", ["Raise Lesser Undead"]),
        ("Discorporate", {"Death": 1}),
        ("Drain Life", {"Death": 1}),
        ("Void Portal", ["Create Portal"]),
        ("Teleportal", ["Create Portal"]),
        ("Summon Greater Planar Inhabitant", ["Summon Lesser Planar Inhabitant"]),
        ("Dimensional Casting", ["Great Casting", "Distance Casting"]),
        ("Vision", {"Divination": 2}),
        ("Question", ["Scrying"]),
        ("Enslave", ["Command"]),
        ("Feed off Emotion", ["Enslave"]),
        ("Control", ["Enslave"]),
        ("Mind Blast", ["Probe Mind", "Command"]),
        ("Possess", ["Control"]),
        ("Elemental Storm", ["Create Element"]),
        ("Summon Greater Elemental", ["Summon Lesser Elemental"]),
        ("Become Element", ["Summon Greater Elemental"]),
        ("Control over Para-elements", 2),
        ("Strike with Fear / Wonder", {"Glamour": 1}),
    ),
)
def test_a_stunt_has_the_books_prerequisites(name, needs):
    stunt = GAME.content.built_in.of("stunt")[name]
    assert [
        each for each in (stunt.needs, stunt.needs_one, stunt.needs_others, stunt.needs_powers) if each
    ] == [needs]
