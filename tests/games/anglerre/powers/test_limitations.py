"""Limitations, perilous magic, traditions and corruption."""

import pytest

from tests.games.anglerre.errands import file_with, go, marked_as, tries
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

rule = pytest.mark.rule
pytestmark = rule("LOA-H40")


def caster(*limitations, **more):
    sheet = {"Glamour": 3, "fate": 0, "aspects": [marked_as("power")], "limitations": list(limitations)}
    return hero(**sheet | more)


def glows(ann, throw, **how):
    go(ann, "Cast", throw, working="Ethereal Glow", **how)


def test_each_is_an_aspect_and_none_costs_refresh():
    (ann,) = table = scene(caster("Showy", "Sickly"))
    table.referee.does("Refresh")
    assert (ann.texts[1:], ann.fate) == (["Showy", "Sickly"], 10)


def test_the_story_teller_adds_and_lifts_them():
    (ann,) = table = scene(caster("Small"))
    table.referee.does("Limit", figure=ann, limitations=["Small", "Ponderous"])
    assert (ann.texts[1:], ann.boxes()) == (["Ponderous"], 5)


@pytest.mark.parametrize(("price", "left"), [("fate", (0, 0)), ("stress", (1, 2))])
def test_backlash_costs_a_fate_point_or_the_miss(price, left):
    (ann,) = scene(caster("Backlash", fate=1))
    glows(ann, -5)
    go(ann, "Backlash", price=price)
    if "TakeHit" in ann.asked:
        go(ann, "TakeHit", ways=[])
    assert (ann.fate, ann.marked("Composure")) == left


def test_burnout_lowers_the_power_until_a_nights_rest():
    (ann,) = table = scene(caster("Burnout"))
    efforts = []
    for rest in ("an hour", "a day"):
        glows(ann, -4)
        table.referee.does("PassTime", time=rest)
        glows(ann, 0)
        efforts.append(table.roll.actor.total)
    assert efforts == [2, 3]


def test_a_costly_power_takes_a_fate_point():
    (ann,) = scene(caster("Costly", fate=1))
    glows(ann, 0)
    with refused("1 Fate point"):
        glows(ann, 0)


def test_exposure_is_two_stress_for_contact_and_double_from_an_attack():
    ann, ogre = table = fight(caster("Exposure"), foe(Alertness=1, fate=1))
    table.referee.does("Expose")
    go(ann, "TakeHit", ways=[])
    assert ann.marked() == 2
    ogre.does("Attack", -1, 0)
    ogre.does("Invoke", aspect="Exposure")
    assert table.roll.stress == 2 * 1


@pytest.mark.parametrize(("limitation", "field"), [("Focus", "unfocused"), ("Restricted", "restricted")])
def test_without_a_focus_or_against_a_restriction_the_power_is_mediocre(limitation, field):
    (ann,) = table = scene(caster(limitation))
    glows(ann, 0, **{field: True})
    assert table.roll.actor.total == 0
    with refused("allows 0"):
        glows(ann, 0, duration="half a minute", **{field: True})


def test_without_a_focus_there_are_no_cantrips():
    (ann,) = scene(caster("Focus", stunts=[("Cantrip", "Levitate")]))
    with refused("without your focus"):
        ann.does("Cast", working="Levitate, by cantrip", unfocused=True)


def test_memorized_castings_are_as_many_as_the_skill_and_one_manipulation_may_change():
    ann, bob = table = scene(caster("Memorization"), hero("Bob", fate=0))
    row = {"working": "Ethereal Glow"}
    with refused("3 castings"):
        ann.does("Memorize", castings=[row] * 4)
    ann.does("Memorize", castings=[row])
    with refused("Only one manipulation"):
        glows(ann, 0, targets=[ann, bob], duration="half a minute")
    glows(ann, 0, duration="half a minute")
    with refused("not memorized"):
        glows(ann, 0)
    assert "Memorize" not in ann.offered
    table.referee.does("PassTime", time="a day")
    assert "Memorize" in ann.offered


@pytest.mark.parametrize(
    ("limitation", "skill", "effort"),
    [
        ("No Fine Manipulation", "Sleight of Hand", -2),
        ("Ponderous", "Athletics", -2),
        ("Scary", "Rapport", -2),
        ("Scary", "Empathy", -2),
        ("Scary", "Deceit", 0),
        ("Weak", "Might", -2),
    ],
)
def test_some_take_two_off_a_skill(limitation, skill, effort):
    (ann,) = table = scene(caster(limitation))
    tries(ann, "A test", 0, skill=skill)
    assert table.roll.actor.total == effort


def test_no_metal_allows_a_dagger_and_no_more():
    ann, bob = scene(caster("No Metal", gear=["Dagger"]), caster("No Metal", name="Bob", gear=["Long Sword"]))
    glows(ann, 0)
    with refused("carry Long Sword"):
        glows(bob, 0)


def test_a_showy_power_cannot_be_subtle():
    (ann,) = scene(caster("Showy", stunts=["Subtle Casting"]))
    with refused("Showy"):
        glows(ann, 0, is_subtle=True)


def test_the_slow_lose_initiative_and_act_in_every_other_exchange():
    _, ogre = table = fight(caster("Slower than Normal", Alertness=4), foe())
    turns = []
    for _ in range(5):
        turns.append(table.up)
        table[table.up].does("FullDefence")
    assert turns == [ogre.label, "Ann", ogre.label, ogre.label, "Ann"]


@pytest.mark.parametrize(("limitation", "boxes"), [("Small", (4, 4)), ("Weak (fewer boxes)", (3, 5))])
def test_some_take_boxes(limitation, boxes):
    (ann,) = scene(caster(limitation))
    assert (ann.boxes(), ann.boxes("Composure")) == boxes


def test_the_small_take_only_two_consequences():
    ann, ogre = fight(caster("Small"), foe(Alertness=1, Fists=8))
    ogre.does("Attack", +5, 0)
    with refused("only 2 more"):
        ann.does("TakeHit", ways=["Minor", "Major", "Severe"])


@pytest.mark.parametrize(("throw", "is_wild"), [(-1, False), (0, True)])
def test_wild_magic_leaves_an_aspect_on_spin(throw, is_wild):
    (ann,) = table = scene(caster("Wild Magic"))
    glows(ann, throw)
    assert ("SideEffect" in table.referee.asked) == is_wild
    if is_wild:
        table.referee.does("SideEffect", text="Frogs")
        assert [each.text for each in table.state.scene.aspects] == ["Frogs"]


@rule("LOA-465")
@pytest.mark.parametrize(
    ("more", "forced"), [({}, []), ({"Wild_Magic": 1}, ["Backlash", "Wild Magic"])], ids=["any", "wild"]
)
def test_where_magic_is_perilous_a_caster_picks_one_of_four_and_is_scary_and_showy(more, forced):
    ann, bob = scene(caster(**more), hero("Bob"), rules={"perilous_magic": True})
    offered = [label.partition(":")[0] for label in ann.options("ChooseLimitation", "limitation")]
    assert (offered, bob.asked) == (["Backlash", "Burnout", "Sickly", "Wild Magic"], [])
    ann.does("ChooseLimitation", limitation="Sickly")
    assert ann.limitations == ["Sickly", "Scary", "Showy", *forced]


@rule("LOA-465")
def test_the_power_of_wild_magic_always_has_backlash():
    (ann,) = scene(caster(Wild_Magic=1))
    go(ann, "Cast", -2, working="Prepare with Wild Magic")
    assert ann.asked == ["Backlash"]


@rule("LOA-467")
@pytest.mark.parametrize(
    ("powers", "tradition", "reason"),
    [
        ({"Time": 1}, "The Inborn Gift", "does not give Time"),
        ({"Elements (Air)": 1, "Elements (Fire)": 1}, "Root and Stone", "one element only"),
    ],
)
def test_a_tradition_fixes_the_powers_that_can_be_had(powers, tradition, reason):
    (ann,) = scene(hero(aspects=[marked_as("power")], **powers))
    with refused(reason):
        ann.does("Adopt", tradition=tradition)


@rule("LOA-467")
def test_a_follower_cannot_learn_a_power_that_is_not_given():
    (ann,) = table = scene(caster(tradition="The Inborn Gift"))
    table.referee.does("EndSession")
    offered = str(ann.field("Train", "raises"))
    assert [name in offered for name in ("Life", "Death", "Time")] == [True, True, False]


@rule("LOA-467")
def test_a_sorcerers_white_magic_costs_a_fate_point_and_carries_an_aspect():
    (ann,) = scene(caster(tradition="The Crooked Road", Domination=2, fate=1))
    ann.does("Corrupt", text="Fallen")
    go(ann, "Cast", 0, working="Prepare with Domination")
    assert (ann.fate, ann.texts[1]) == (1, "Fallen")
    glows(ann, 0)
    assert ann.fate == 0


@rule("LOA-468")
def test_each_forbidden_skill_and_stunt_corrupts_an_aspect():
    aspects = [marked_as("power"), "Kind", "Honest", "Brave"]
    (ann,) = scene(caster(tradition="The Lantern School", Domination=1, stunts=["Command"], aspects=aspects))
    ann.does("Corrupt", old="Kind", text="Cruel")
    ann.does("Corrupt", old="Honest", text="Sly")
    assert (ann.texts[1:], ann.asked) == (["Brave", "Cruel", "Sly"], [])


@rule("LOA-468")
def test_one_with_nothing_but_corruption_becomes_another_race():
    gift = {"name": "Starlight", "forbids": ["Death"], "falls_to": "Orc"}
    (ann,) = scene(caster(Death=1, race="Elf"))
    ann.does("Adopt", tradition=file_with(race=[{"name": "Orc"}], tradition=[gift]))
    ann.does("Corrupt", text="Cruel")
    assert ann.race.name == "Orc"
