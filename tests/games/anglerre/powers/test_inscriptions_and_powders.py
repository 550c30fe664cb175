"""Reading a scroll, drinking a potion and blowing a powder."""

import pytest

from tests.games.anglerre.errands import go, owned, totals, tries
from tests.games.anglerre.powers.casters import GIFT, allows, bears, casts, workings
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

rule = pytest.mark.rule
FIRE = "Elements (Fire)"


def holding(form, power, *stunts, foes=(), start=scene, sheet=None, **stored):
    stored = {"form": form, "power": power, "rating": 2, "stunts": stunts} | stored
    ann = hero(gear=["It"], fate=0, Alertness=1, **sheet or {})
    return start(ann, *foes, library={"item": [{"name": "It", "uses": 1, "stores": [stored]}]})


@rule("LOA-304", "LOA-X50")
def test_a_scroll_of_fireball_is_a_fair_attack_that_makes_its_own_fire():
    ann, ogre = table = holding("inscription", FIRE, "Create Element", foes=[foe()])
    assert "Enhance Fire, by It" not in workings(ann)
    ann.does("Cast", 0, 0, working="Project Fire, by It")
    table.settles()
    bears(ogre)
    assert (table.roll.title, ogre.marked(), owned(ann)) == ("Ann attacks Ogre with It (Project Fire)", 2, [])


@rule("LOA-339")
def test_a_wand_of_fireballs_needs_no_fire_at_hand():
    wand = [{"kind": "Power Skill", "skill": FIRE}, {"kind": "Power Stunt", "stunt": "Create Element"}]
    library = {"item": [{"name": "Wand", "improvements": wand}]}
    ann, _ = table = scene(hero(gear=["Wand"], fate=0), foe(), library=library)
    ann.does("Cast", +1, 0, working="Project Fire, by Wand")
    assert totals(table) == (1, 0)


@rule("LOA-304", "LOA-347")
def test_a_scroll_of_fire_storm_with_area_effect_reaches_a_whole_zone_for_anyone():
    foes = [foe(), foe("Troll")]
    ann, ogre, troll = table = holding(
        "inscription", FIRE, "Elemental Storm", "Area Effect", foes=foes, fate=2
    )
    go(ann, "Cast", 0, 0, working="Fire Storm, by It", on_a_zone=True)
    go(ogre, "TakeHit", 0, ways=[])
    bears(troll)
    assert (ogre.marked(), troll.marked(), ann.fate, table.roll.actor.total) == (2, 2, 0, 2)


@rule("LOA-304")
def test_an_inscribed_stunt_serves_only_its_own_scroll():
    (ann,) = holding("inscription", "Life", "Area Effect", sheet={"War": 3, "aspects": [GIFT]})
    served = str(ann.field("Cast", "on_a_zone")["when"])
    assert ("Minor Healing, by It" in served, "Battle Magic" in served) == (True, False)


@rule("LOA-304")
def test_inscribed_duration_casting_and_multicast_spend_shifts():
    _, ogre, troll = table = holding(
        "inscription", "War", "Duration Casting", "Multicast", foes=[foe(), foe("Troll")]
    )
    casts(table["Ann"], "Bless Warrior, by It", 0, targets=[ogre, troll])
    assert [spell.time for spell in table.state.spells] == ["a minute"] * 2


@rule("LOA-304")
def test_only_a_magic_user_can_manipulate_what_a_scroll_holds():
    ann, _ = holding("inscription", "War", foes=[foe(zone="Near")])
    with refused("Only a magic user"):
        ann.does("Cast", working="Battle Magic, by It")
    ann, _ = table = holding("inscription", "War", foes=[foe(zone="Near")], sheet={"Life": 1})
    ann.does("Cast", 0, 0, working="Battle Magic, by It")
    assert totals(table) == (1, 0)


@rule("LOA-313")
@pytest.mark.parametrize(("throws", "texts"), [((0, 0, +2, 0), ["Besotted"]), ((-1, 0), [])])
def test_a_powder_must_first_be_blown_past_a_foes_guard(throws, texts):
    ann, ogre = holding("powder", "Domination", foes=[foe(Resolve=3)], sheet={"Stealth": 3})
    casts(ann, "Charm, by It", *throws, words="Besotted")
    assert (ogre.texts, owned(ann)) == (texts, [])


@rule("LOA-313")
def test_a_powder_does_not_carry_to_another_zone():
    ann, _ = holding("powder", "Domination", foes=[foe(zone="Near")], start=fight)
    with refused("in your own zone"):
        casts(ann, "Charm, by It")


@rule("LOA-313")
def test_a_potion_works_on_a_foe_only_if_the_story_teller_allows():
    ann, _ = holding("potion", "Domination", foes=[foe()])
    assert allows(ann, "Charm, by It", 0, 0) == "a potion can reach them"


@rule("LOA-313", "LOA-H30")
def test_a_potion_of_a_stunt_that_is_always_on_lends_it_for_the_scene_at_its_own_rating():
    (ann,) = table = holding("potion", "Glamour", "Silvertongue / Weasel Words")
    casts(ann, "Silvertongue / Weasel Words, by It", 0)
    tries(ann, "A test", 0, skill="Deceit")
    assert table.roll.actor.total == 2
    table.referee.does("EndScene")
    assert ann.stunts == []
