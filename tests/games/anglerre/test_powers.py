"""Using powers: manipulations, rituals, group workings, dispels, fumbles and weaknesses."""

import pytest

from tests.games.anglerre.errands import go, marked_as, took, totals
from tests.games.anglerre.table import Table, fight, foe, hero, scene
from tests.games.refereed import refused

GIFT = marked_as("power")


def wizard(name="Ann", **more):
    return hero(name, **{"fate": 0, "Glamour": 3, "aspects": [GIFT]} | more)


def casts(actor, *throws, **how):
    go(actor, "Cast", *throws, **{"working": "Ghost Light / Sound"} | how)


@pytest.mark.rule("LOA-190")
def test_a_power_skill_needs_a_power_aspect():
    table = Table("open", 1)
    table.players[0].does("NewHero", name="Ann", way="fly")
    (ann,) = table
    assert "Glamour" not in ann.options("AddSkill", "skill")
    ann.does("AddAspect", text="White Wizard", text_kind="power")
    assert "Cast" not in ann.offered
    ann.does("AddSkill", skill="Glamour")
    assert "Cast" in ann.offered


def crowd():
    return scene(
        wizard(), *(foe(name, zone="Near") for name in ("One", "Two", "Three")), foe("Four", zone="Beyond")
    )


@pytest.mark.rule("LOA-190", "LOA-X29")
@pytest.mark.parametrize(
    ("how", "effort"),
    [
        ({"targets": ["Four"]}, 0),
        ({"targets": ["One", "Two", "Three"]}, 0),
        ({"targets": ["One"]}, 2),
        ({"duration": "a minute"}, 1),
        ({"sight": "thing of theirs"}, 2),
        ({"sight": "close token only"}, 1),
        ({"sight": "described"}, 0),
    ],
)
def test_each_zone_target_and_step_comes_off_the_skill(how, effort):
    table = crowd()
    casts(table["Ann"], 0, working="Ethereal Glow", **how)
    assert table.roll.actor.total == effort


@pytest.mark.rule("LOA-190")
@pytest.mark.parametrize(
    ("how", "reason"),
    [
        ({"targets": ["Four"], "duration": "half a minute"}, "4 manipulations"),
        ({"sight": "Wholly"}, "wholly unknown"),
    ],
)
def test_the_skill_cannot_go_below_nothing_or_reach_the_unknown(how, reason):
    with refused(reason):
        casts(crowd()["Ann"], **how)


@pytest.mark.rule("LOA-190")
def test_a_border_comes_off_the_roll_even_below_nothing():
    border = [{"between": "Here", "other": "Near", "value": 2}]
    ann, ogre = table = scene(wizard(Glamour=1), foe(zone="Near"), borders=border)
    casts(ann, 0, 0, targets=[ogre])
    assert table.roll.actor.total == -2


@pytest.mark.rule("LOA-190")
def test_an_effect_lasts_as_long_as_was_paid_for():
    (ann,) = table = scene(wizard())
    casts(ann, 0, targets=[ann], words="Shining", duration="a few minutes")
    table.referee.does("PassTime", time="a minute")
    assert ann.texts[1:] == ["Shining"]
    table.referee.does("PassTime", time="a few minutes")
    assert (ann.texts[1:], table.state.spells) == ([], [])


@pytest.mark.rule("LOA-190")
@pytest.mark.parametrize(("first", "second"), [(+2, +1), (+1, +2), (+1, +1)])
def test_each_foe_resists_an_aspect_for_itself(first, second):
    ann, ogre, troll = scene(wizard(), foe(), foe("Troll"))
    casts(ann, 0, first, second, targets=[ogre, troll], words="Dazzled")
    assert (ogre.texts, troll.texts) == (["Dazzled"] * (first < 2), ["Dazzled"] * (second < 2))


@pytest.mark.rule("LOA-190", "LOA-115")
def test_a_powers_aspect_can_be_bought_off():
    ann, ogre = table = scene(wizard(), foe(fate=1))
    ann.does("Cast", 0, 0, working="Spellbinding", targets=[ogre])
    ogre.does("Pass")
    ogre.does("BuyOff")
    assert (ogre.fate, ogre.texts, table.state.spells) == (0, [], [])


@pytest.mark.rule("LOA-X07")
def test_great_casting_spends_a_fate_point_and_a_spin_for_each_scale_too_far():
    ann, dragon = table = fight(wizard(stunts=["Great Casting"], fate=1), foe("Dragon", scale=5))
    casts(ann, +4, 0, working="Confusion", targets=[dragon])
    assert (table.roll.shifts, table.roll.stress, ann.fate) == (7, 4, 0)


@pytest.mark.rule("LOA-X07")
@pytest.mark.parametrize("stunts", [[], ["Great Blow"]])
def test_without_great_casting_a_power_reaches_two_scales(stunts):
    ann, dragon = fight(wizard(stunts=stunts, fate=1), foe("Dragon", scale=5))
    with refused("only 2 scales"):
        casts(ann, targets=[dragon])


@pytest.mark.rule("LOA-191")
@pytest.mark.parametrize(
    ("steps", "bonus", "time"), [(1, 1, "half a minute"), (3, 3, "a few minutes"), (6, 3, "an hour")]
)
def test_a_ritual_adds_one_a_step_up_to_the_skill(steps, bonus, time):
    (ann,) = table = scene(wizard())
    casts(ann, 0, working="Ethereal Glow", ritual=steps)
    assert (table.roll.actor.total, took(table)) == (3 + bonus, time)


@pytest.mark.rule("LOA-192")
@pytest.mark.parametrize(
    ("throw", "how", "difficulty"),
    [
        (-1, ("Ethereal Glow", "Glamour"), 3),
        (+3, ("Ethereal Glow", "Glamour"), 5),
        (-2, ("Disguise", "Glamour"), 5),
        (-1, ("Ethereal Glow", "Warding"), 5),
    ],
)
def test_a_dispel_is_against_the_casters_skill_and_spin(throw, how, difficulty):
    ann, bob = table = scene(wizard(stunts=["Disguise"]), wizard("Bob", Warding=3))
    casts(ann, throw, working=how[0], targets=[ann], words="Shining")
    casts(bob, difficulty - 4, working=f"Dispel with {how[1]}")
    assert (totals(table), ann.texts[1:]) == ((difficulty - 1, difficulty), ["Shining"])
    casts(bob, difficulty - 3, working=f"Dispel with {how[1]}")
    assert ann.texts[1:] == []


NAMES = ["Bob", "Cat", "Dan", "Eve"]


def coven(unversed=""):
    combo = ["Group Combo", "Create Portal"]
    others = [wizard(name, Dimensions=2, stunts=combo[: 1 if name == unversed else 2]) for name in NAMES]
    return scene(wizard(Dimensions=5, stunts=combo), *others)


def needed(table):
    return [line.split("against ")[1] for line in table.watcher.heard.splitlines() if " assists: " in line]


@pytest.mark.rule("LOA-193", "LOA-X30")
def test_each_assistant_lowers_their_difficulty_adds_a_step_and_may_give_a_free_tag():
    ann, *_ = table = coven()
    ann.does("Cast", +2, +1, +2, 0, working="Create Portal", span=7, helpers=NAMES)
    table.referee.does("Pass", +2)
    for name in ("Bob", "Dan"):
        ann.does("Invoke", aspect=f"Aided by {name}")
    table.settles()
    assert (needed(table), totals(table), took(table)) == (["Great (+4)."] * 4, (11, 8), "15 minutes")


@pytest.mark.rule("LOA-193")
@pytest.mark.parametrize(
    ("how", "difficulty"),
    [((1, ""), "Average (+1)."), ((4, "Bob"), "Great (+4).")],
)
def test_assistants_need_average_at_least_and_one_without_the_stunt_lowers_nothing(how, difficulty):
    table = coven(how[1])
    casts(table["Ann"], -5, -5, 0, working="Create Portal", span=how[0], helpers=NAMES[:2])
    assert needed(table) == [difficulty] * 2


@pytest.mark.rule("LOA-193")
def test_an_assistants_spin_goes_to_the_caster():
    table = coven()
    casts(table["Ann"], +5, 0, working="Create Portal", helpers=["Bob"])
    assert table.roll.actor.total == 5 + 2


@pytest.mark.rule("LOA-193")
@pytest.mark.parametrize(("caster", "helper"), [([], ["Group Combo"]), (["Group Combo"], [])])
def test_a_group_working_needs_group_combo(caster, helper):
    ann, _ = scene(wizard(stunts=caster), wizard("Bob", stunts=helper))
    assert "helpers" not in [field["name"] for field in ann.prompt("Cast")["fields"]]


@pytest.mark.rule("LOA-194")
@pytest.mark.parametrize(
    ("miss", "resister", "stress"),
    [(2, {}, 0), (3, {}, 1), (5, {}, 1), (3, {"Warding": 1}, 1), (5, {"Warding": 1}, 3)],
)
def test_a_miss_by_three_is_a_fumble_and_worse_against_a_power_user(miss, resister, stress):
    ann, ogre = scene(wizard(), foe(Resolve=3, **resister))
    casts(ann, 0, miss, working="Confusion", targets=[ogre])
    if stress:
        go(ann, "TakeHit", ways=[])
    assert (ann.marked("Composure"), ann.asked) == (stress, [])


@pytest.mark.rule("LOA-194")
@pytest.mark.parametrize(("is_on", "compels"), [(True, 2), (False, 0)])
def test_a_fumble_may_bring_a_compel_for_each_three(is_on, compels):
    (ann,) = table = scene(wizard(Dimensions=5, stunts=["Create Portal"]), rules={"fumble_compels": is_on})
    casts(ann, -4, working="Create Portal", span=7)
    go(ann, "TakeHit", ways=[])
    for _ in range(compels):
        table.referee.does("Compel")
        ann.does("Accept")
    assert (ann.fate, "Compel" in table.referee.asked) == (compels, False)


def weak(kind, *others, **more):
    """Ann has found the ogre's weakness, and holds its free tag."""
    ann, ogre, *_ = table = scene(
        wizard(Alertness=1, Telekinesis=3), foe(aspects=[marked_as(kind, "Fears Light")], **more), *others
    )
    assert ann.sight.view.figures[1].aspects == []
    table.referee.does("PlaceAspect", holder=ogre, text="Fears Light", free=ann)
    table.referee.does("Begin")
    return table


@pytest.mark.rule("LOA-195")
def test_a_minor_weakness_is_hidden_and_doubles_stress():
    ann, ogre = table = weak("minor weakness")
    ann.does("Cast", -2, 0, working="Magic Hand: attack", targets=[ogre])
    assert table.roll.stress == 1
    ann.does("Invoke", aspect="Fears Light")
    assert table.roll.stress == 6


@pytest.mark.rule("LOA-195")
@pytest.mark.parametrize("does", ["attack", "aspect"])
def test_a_major_weakness_that_is_tagged_forces_a_consequence(does):
    ann, ogre = weak("major weakness")
    ann.does("Cast", -2, 0, working=f"Magic Hand: {does}", targets=[ogre])
    go(ann, "Invoke", aspect="Fears Light")
    if "TakeHit" in ogre.asked:
        go(ogre, "TakeHit", ways=[])
    assert ogre.grades == ["Minor"]


@pytest.mark.rule("LOA-195")
def test_a_block_keeps_a_major_weakness_safe():
    ann, ogre, guard = weak("major weakness", foe("Guard", Alertness=2))
    go(guard, "SetBlock", +5, aim="protect", friend=ogre, skill="Fists")
    ann.does("Cast", -2, 0, working="Magic Hand: attack", targets=[ogre])
    go(ann, "Invoke", aspect="Fears Light")
    assert (ogre.grades, ogre.marked()) == ([], 0)


@pytest.mark.rule("LOA-063")
@pytest.mark.parametrize(
    ("devoted", "power", "bonus"), [(False, "Life", 1), (True, "Life", 2), (True, "Glamour", 1)]
)
def test_an_initiate_adds_one_to_the_gods_powers_and_a_devotee_two_to_one(devoted, power, bonus):
    stunts = ["Initiate", *[("Devotee", "Life")] * devoted]
    (ann,) = table = scene(wizard(Life=3, stunts=stunts, aspects=[GIFT, marked_as("geas")]))
    ann.does("Cast", working=f"Improvise with {power}")
    table.referee.does("Pass", 0)
    ann.does("UseStunt", stunt="Initiate")
    assert table.roll.actor.total == 3 + bonus
