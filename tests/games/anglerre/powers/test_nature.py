"""The power of Nature."""

import pytest

from longtable.games.anglerre.rules.basics import sheet
from tests.games.anglerre.errands import go, totals
from tests.games.anglerre.powers.mages import (
    casts,
    each,
    friend,
    heard,
    here,
    idles,
    laid,
    mage,
    rule,
    stunt,
    takes,
    waits,
    witch,
    wounds,
)
from tests.games.anglerre.table import fight, foe, scene
from tests.games.refereed import refused


@pytest.mark.parametrize("name", [each("Entangle"), each("Control Plant")])
@pytest.mark.parametrize(("throw", "place"), [(+2, "Here"), (+4, "Near")])
def test_plants_block_movement_at_their_effort(name, throw, place):
    ann, ogre = fight(mage(Nature=3), foe())
    casts(ann, f"{name}: block", 0)
    go(ogre, "Sprint", throw, to="Near")
    assert ogre.place == place


@stunt("Entangle")
def test_a_barrier_of_briars_is_a_border_while_it_lasts():
    (ann,) = table = scene(mage(Nature=3))
    casts(ann, "Entangle: barrier", 0)
    assert sum(table.state.borders.values()) == 3
    waits(table, "a minute")
    assert sum(table.state.borders.values()) == 0


@stunt("Herbalism")
def test_herbalism_declares_a_plant():
    (ann,) = table = scene(mage(Nature=3))
    casts(ann, "Herbalism", 0, way="declare", words="Feverfew")
    assert [(each.text, each.free) for each in here(table).aspects] == [("Feverfew", ann.id)]


@pytest.mark.parametrize("name", [each("Herbalism"), each("Speak with Plants")])
def test_the_story_teller_answers_for_the_plants(name):
    (ann,) = table = scene(mage(Nature=3))
    casts(ann, name, 0, words="Who came by?")
    table.referee.does("TellThem", answer="Something heavy.")
    assert ("Who came by?" in heard(table), "Something heavy." in heard(table)) == (True, True)


@pytest.mark.parametrize(
    ("name", "use", "fate"),
    [
        each("Plant Growth", "", 1),
        each("Control Plant", ": aspect", 1),
        each("Bless Livestock / Land / Plants", "", 1),
        each("Fertility", "", 0),
    ],
)
def test_a_place_takes_an_aspect_against_mediocre_and_only_fertility_costs_a_point(name, use, fate):
    (ann,) = table = scene(mage("Fertility", Nature=3, fate=1))
    casts(ann, name + use, 0, on="Here", words="Lush")
    assert (totals(table), laid(here(table)), ann.fate) == ((3, 0), ["Lush"], fate)
    waits(table, "a minute")
    assert here(table).aspects == []


@pytest.mark.parametrize("name", [each("Bless Livestock / Land / Plants"), each("Fertility")])
def test_livestock_can_be_blessed(name):
    ann, cow = scene(mage("Fertility", Nature=3, fate=1), foe("Cow", natures=["beast"]))
    casts(ann, f"{name}: livestock", 0, on=cow, words="In Calf")
    assert cow.texts == ["In Calf"]


@stunt("Plant Growth")
@pytest.mark.parametrize(("athletics", "texts"), [(2, ["Sneezing"]), (3, [])])
def test_a_creature_resists_plant_growth(athletics, texts):
    ann, ogre = scene(mage(Nature=3), foe(Athletics=athletics))
    casts(ann, "Plant Growth", 0, 0, on=ogre, words="Sneezing")
    assert ogre.texts == texts


@stunt("Control Plant")
def test_plants_attack_only_if_the_story_teller_allows_that_the_target_is_helpless():
    ann, ogre = table = scene(mage(Nature=3), foe())
    ann.does("Cast", working="Control Plant: attack", targets=[ogre])
    assert "asleep or cannot move" in table.roll.title
    go(table.referee, "Pass", 0, 0)
    takes(ogre)
    assert ogre.marked() == 3


@rule("LOA-327", "LOA-H41")
@stunt("Draw Power")
@pytest.mark.parametrize(("grade", "shifts"), [("Minor", 2), ("Major", 4), ("Severe", 6), ("Extreme", 8)])
@pytest.mark.parametrize("short", [0, 1])
def test_the_land_takes_a_consequence_for_a_point_and_enough_shifts(grade, shifts, short):
    ann, hag = scene(mage("Draw Power", Nature=4, fate=1), witch(War=1))
    wounds(hag, ann, grade)
    casts(ann, "Draw Power", shifts - short - 4)
    assert (ann.fate, ann.grades) == (0, [grade] * short)


@stunt("Draw Power")
def test_the_land_takes_nobody_elses_consequence():
    ann, bob, hag = scene(mage("Draw Power", Nature=4, fate=1), friend(), witch(War=1))
    wounds(hag, bob, "Minor")
    with refused("only your own"):
        casts(ann, "Draw Power")


@rule("LOA-327")
@stunt("Merge with Plant")
def test_one_who_is_a_tree_has_its_scale_a_point_of_armour_and_nature_as_boxes():
    ann, ogre = table = fight(mage("Merge with Plant", Nature=3), foe())
    casts(ann, "Merge with Plant: fight", +1, size=3, duration="a few minutes")
    go(ogre, "Attack", +3, 0, means="Fists")
    takes(ann)
    assert (sheet.scale(ann.figure), ann.marked(), ann.charms[0].pool) == (3, 0, 1)
    assert "Sprint" not in ann.asked + ann.offered
    go(ann, "Attack", -3, +1, means="Fists")
    assert (table.roll.actor.using, table.roll.actor.total) == ("Nature", 0)
    go(ogre, "Attack", +2, 0, means="Fists")
    takes(ann)
    assert (sheet.scale(ann.figure), laid(ann), ann.marked()) == (2, [], 0)


@stunt("Merge with Plant")
def test_one_who_hides_in_a_plant_cannot_be_attacked():
    ann, ogre = fight(mage("Merge with Plant", Nature=3), foe())
    casts(ann, "Merge with Plant: hide", 0)
    assert (ann.hidden, "Attack" in ogre.asked) == (3, False)
    idles(ogre)
    go(ann, "LetGo")
    assert ann.hidden is None


@rule("LOA-327", "LOA-329")
@stunt("Merge with Plant")
def test_the_plant_must_be_big_enough_and_a_fumble_is_stuck_in_it():
    (ann,) = table = scene(mage("Merge with Plant", Nature=1, scale=3))
    with refused("at least as big"):
        casts(ann, "Merge with Plant: fight", size=2)
    casts(ann, "Merge with Plant: fight", -4, size=3, words="An Oak")
    takes(ann)
    waits(table, "an hour")
    assert (laid(ann), "LetGo" in ann.offered) == (["An Oak", "Trapped: An Oak"], False)


@rule("LOA-312")
@pytest.mark.parametrize(
    ("name", "creature", "beyond"),
    [
        each("Plant Warrior", "Bramble Men", "Apple-Tree Man"),
        each("Summon Plant Spirit", "Apple-Tree Man", "Nix"),
    ],
)
def test_nature_summons_plants_as_a_lesser_and_a_greater_summoning(name, creature, beyond):
    (ann,) = table = scene(mage("Plant Warrior", "Summon Plant Spirit", Nature=5))
    with refused(beyond):
        casts(ann, name, creature=beyond)
    casts(ann, name, 0, creature=creature)
    assert [(each.called, each.patron, each.scale) for each in table.state.figures[1:]] == [
        (creature, ann.id, 2)
    ]
