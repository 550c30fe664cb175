"""What each improvement and limitation does for whoever carries it."""

import pytest

from longtable.engine import Refused
from longtable.games.anglerre.rules.basics import sheet, stunts
from longtable.games.anglerre.rules.items import improvements
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.rolling.sides import difficulty as against
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.state import Roll
from tests.games.anglerre.errands import gear_aspects, go, owned, took, totals, tries
from tests.games.anglerre.items.things import WIZARD, awards, carrying, effort, having, item, undertakes
from tests.games.anglerre.moves import waits
from tests.games.anglerre.stunts import steps
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused

SWORD = {"kind": "melee", "damage": 2}
BOOTS = item(having("Craftsmanship", skill="Stealth"), magical=True)


def sneaks(actor):
    tries(actor, "A test", 0, skill="Stealth", base=0)
    return effort(actor.table.roll.actor)


def attack_with(thing, means, target=None, **sheet):
    ann, ogre = table = carrying(thing, target or foe(), start=fight, **sheet)
    ann.does("Attack", 0, 0, target=ogre, means=means)
    return table


@pytest.mark.rule("LOA-334")
def test_each_armed_is_a_point_of_damage():
    assert attack_with(item("Armed", "Armed", **SWORD), "Relic").roll.stress == 4


@pytest.mark.rule("LOA-334", "LOA-338", "LOA-H30")
@pytest.mark.parametrize(("skill", "zone"), [("Melee Weapons", "Here"), ("Ranged Weapons", "Near")])
def test_armed_makes_a_weapon_of_anything(skill, zone):
    table = attack_with(item(having("Armed", skill=skill)), "Relic, as a", foe(zone=zone))
    assert (table.roll.actor.using, table.roll.stress, table["Ann"].place) == (skill, 1, "Here")


@pytest.mark.rule("LOA-338")
def test_an_additional_capability_turns_a_staff_into_a_bow():
    staff = item(
        having("Additional Capability", skill="Ranged Weapons", says="It bends"), magical=True, **SWORD
    )
    roll = attack_with(staff, "as a ranged", foe(zone="Near"), Ranged_Weapons=1).roll
    assert (roll.actor.using, roll.stress) == ("Ranged Weapons", 3)


@pytest.mark.rule("LOA-334")
def test_wheel_blades_attack_with_drive():
    blades = item(
        "Armed", having("Alternate Skill Usage", skill="Drive", instead="Melee Weapons"), kind="mount"
    )
    roll = attack_with(blades, "Relic, as a", Drive=3).roll
    assert (roll.actor.using, effort(roll.actor)) == ("Drive", 3)
    assert effort(attack_with(blades, "Improvised", Drive=3).roll.actor) < 1


@pytest.mark.rule("LOA-338")
def test_a_cloak_dodges_with_stealth():
    cloak = item(having("Alternate Skill Usage", skill="Stealth", instead="Athletics"), magical=True)
    ann, ogre = table = carrying(cloak, foe(), start=fight, Stealth=3, Alertness=1)
    waits(ann)
    ogre.does("Attack", 0, 0, target=ann)
    assert (table.roll.other.using, effort(table.roll.other)) == ("Stealth", 3)


@pytest.mark.rule("LOA-338")
def test_a_general_enchantment_works_by_being_carried():
    (ann,) = carrying(BOOTS, Stealth=2)
    assert sneaks(ann) == 3


@pytest.mark.rule("LOA-334", "LOA-338", "LOA-H30")
@pytest.mark.parametrize(("magical", "total"), [(False, 3), (True, 2)])
def test_a_narrow_bonus_is_two_and_by_magic_includes_the_general_one(magical, total):
    bonuses = (
        having("Craftsmanship", skill="Melee Weapons"),
        having("Upgrade", skill="Melee Weapons", says="ogres"),
    )
    ann, ogre = table = carrying(item(*bonuses, magical=magical, **SWORD), foe(), start=fight)
    ann.does("Attack", -3, 0, target=ogre, means="Relic")
    assert effort(table.roll.actor) == 1
    steps.claims(ann, "ogres")
    assert effort(table.roll.actor) == total


def hit(thing, shifts):
    ann, ogre = table = carrying(thing, foe(), start=fight, Alertness=1, fate=0)
    waits(ann)
    go(ogre, "Attack", shifts, 0, target=ann, means="Fists")
    return table


@pytest.mark.rule("LOA-334", "LOA-338", "LOA-090")
@pytest.mark.parametrize(
    ("thing", "stress"),
    [
        (item(*["Armoured"] * 3), 2),
        (item("Armoured", magical=True), 4),
        (item("Armoured", kind="armour", armour=1), 3),
    ],
)
def test_armoured_stops_stress(thing, stress):
    assert hit(thing, 5).roll.stress == stress


@pytest.mark.rule("LOA-338", "LOA-090")
def test_magic_gives_armour_three_minor_consequences():
    ward = having("Armoured", grade="Minor")
    ann, _ = hit(item(ward, ward, kind="armour", slots=["Minor"], magical=True), 5)
    ways = [each["id"] for each in ann.field("TakeHit", "ways")["options"] if "Relic" in each["id"]]
    ann.does("TakeHit", ways=ways)
    assert (len(ways), ann.marked(), ann.grades, sheet.armour_slots(ann.figure)) == (3, 0, [], [])


@pytest.mark.rule("LOA-334", "LOA-338")
@pytest.mark.parametrize(("times", "scale"), [(1, 5), (2, 6)])
def test_maximization_reaches_a_scale_further(times, scale):
    with pytest.raises(Refused):
        attack_with(item(*["Maximization"] * (times - 1), magical=True, **SWORD), "Relic", foe(scale=scale))
    maul = item(*["Maximization"] * times, magical=times > 1, **SWORD)
    roll = attack_with(maul, "Relic", foe(scale=scale)).roll
    assert (roll.needs, roll.actor.item) == (0, "Relic")


@pytest.mark.rule("LOA-338")
def test_a_magical_thing_grows_on_command():
    (ann,) = table = carrying(item("Maximization", "Maximization", scale=2, magical=True))
    ann.does("UseItem")
    assert [each.text for each in table.state.zones[0].aspects] == ["Relic, at scale 4"]


@pytest.mark.rule("LOA-334", "LOA-338")
@pytest.mark.parametrize(("scale", "times", "packed"), [(3, 1, 2), (2, 1, 0), (4, 2, 0)])
def test_miniaturization_lets_a_house_be_carried_and_unpacked(scale, times, packed):
    house = item(*["Miniaturization"] * times, kind="building", scale=scale, magical=True)
    ann, bo = table = carrying(house, hero("Bo", gear=["House"]))
    assert (ann.owns("Relic").item.packed_scale, "Lend" in bo.offered) == (packed, False)
    ann.does("Lend", to=bo)
    bo.does("UseItem")
    assert [each.text for each in table.state.zones[0].aspects] == [f"Relic, at scale {scale}"]


@pytest.mark.rule("LOA-334", "LOA-H30")
@pytest.mark.parametrize(("thing", "is_broken"), [(item("Armed"), True), (item("Rugged"), False)])
def test_rugged_is_two_more_boxes(thing, is_broken):
    (ann,) = carrying(thing, Might=5, fate=0)
    undertakes(ann, "Examine", 0, task="Break an item")
    assert (ann.owns("Relic").is_broken, "Relic Broken" in ann.texts) == (is_broken, is_broken)
    assert is_broken or "1 box left" in ann.heard


@pytest.mark.rule("LOA-338")
def test_rugged_by_magic_cannot_be_broken_and_is_an_aspect():
    (ann,) = carrying(item("Rugged", magical=True))
    with refused("no ordinary force"):
        ann.does("Examine", task="Break an item")
    assert gear_aspects(ann) == ["Rugged: Relic"]


@pytest.mark.rule("LOA-334", "LOA-338")
@pytest.mark.parametrize("kind", ["Additional Capability", "Special Effect", "Technology"])
@pytest.mark.parametrize(("ruling", "facts"), [("Accept", ["Ann's Relic: It floats"]), ("Decline", [])])
def test_the_story_teller_rules_on_what_an_item_achieves(kind, ruling, facts):
    (ann,) = table = carrying(item(having(kind, says="It floats")))
    ann.does("UseItem")
    table.referee.does(ruling)
    assert table.state.facts == facts


@pytest.mark.rule("LOA-339")
@pytest.mark.parametrize(
    ("kind", "helps"),
    [
        ("Augment Alteration", ["manoeuvre"]),
        ("Augment Attack", ["attack"]),
        ("Augment Defence", ["defend", "block"]),
    ],
)
def test_an_augment_adds_one_to_its_kind_of_power_and_to_nothing_else(kind, helps):
    (ann,) = table = carrying(item(kind), Life=1, Fists=1, **WIZARD)

    def rolled(skill, fact):
        side = side_of(table.state, ann.figure, skill, [fact])
        return reckon(table.state, Roll(title="", rule="", sides=[side, against(0)])).actor.total

    facts = ["manoeuvre", "attack", "defend", "block"]
    assert [fact for fact in facts if rolled("Life", fact) == 2] == helps
    assert {rolled("Fists", fact) for fact in facts} == {1}


@pytest.mark.rule("LOA-339")
def test_augment_attack_adds_to_the_items_own_power():
    wand = item(having("Power Skill", skill="Elements (Fire)"), "Augment Attack")
    ann, _ = table = carrying(wand, foe(), start=fight, Alertness=1)
    go(ann, "Cast", 0, 0, working="Project Fire, by Relic")
    assert effort(table.roll.actor) == 1


@pytest.mark.rule("LOA-338")
def test_a_bow_shoots_with_its_wielders_power():
    fire = "Elements (Fire)"
    bow = item(
        having("Alternate Skill Usage", skill=fire, instead="Ranged Weapons"), kind="ranged", magical=True
    )
    assert effort(attack_with(bow, "Relic", **{"Elements_(Fire)": 3}, **WIZARD).roll.actor) == 3


@pytest.mark.rule("LOA-341")
def test_an_intelligent_item_has_a_desire_and_a_companions_advances():
    mind = having("Intelligent", says="It Thirsts"), having("Companion Advance", advance="Quality")
    ann, bo = table = carrying(item(*mind, **SWORD), hero("Bo"))
    ann.does("UseItem")
    blade = table["Relic"]
    assert (gear_aspects(ann), blade.attached_to, blade.quality, blade.boxes("Composure")) == (
        ["It Thirsts"],
        ann.id,
        2,
        3,
    )
    ann.does("Lend", to=bo)
    assert [each.label for each in table] == ["Ann", "Bo"]


# Hair Trigger

PISTOL = item("Hair Trigger", kind="ranged", damage=3)


@pytest.mark.rule("LOA-335")
@pytest.mark.parametrize(("throw", "goes_off"), [(0, False), (-1, True)])
def test_a_hair_trigger_goes_off_on_a_minus_when_its_carrier_is_hurt(throw, goes_off):
    ann, _ = hit(PISTOL, 1)
    go(ann, "TakeHit", throw, ways=[])
    assert ("goes off" in ann.heard, ann.owns("Relic").is_primed) == (goes_off, not goes_off)
    if goes_off:
        ann.does("TakeHit", ways=[])
    assert ann.marked() == 1 + 3 * goes_off


@pytest.mark.rule("LOA-335")
def test_one_that_has_been_made_safe_does_not():
    ann, ogre = carrying(PISTOL, foe(), start=fight, Alertness=1, fate=0)
    ann.does("UseItem", trick="make it safe")
    go(ogre, "Attack", 1, 0, target=ann, means="Fists")
    go(ann, "TakeHit", ways=[])
    assert (ann.marked(), "Attack" in ann.asked) == (1, True)


@pytest.mark.rule("LOA-335")
def test_failing_to_set_a_petard_sets_it_off():
    (ann,) = table = scene(hero(gear=["Sapper's Regret"], fate=0))
    undertakes(ann, "UseItem", -1, 0, trick="set it", ruling={"base": 1})
    assert ("goes off" in ann.heard, owned(ann), totals(table)) == (True, [], (0, 2))


@pytest.mark.rule("LOA-335")
def test_once_set_it_is_a_trap_that_goes_off_once():
    ann, ogre = table = carrying(PISTOL, foe(zone="Near"), Artificer=3, fate=0)
    undertakes(ann, "UseItem", 0, trick="set it", ruling={"base": 1})
    go(ogre, "Walk", 0, 0, 0, 0, to="Here")
    assert (owned(ann), table.roll.stress, table["Relic"].skills["Stealth"], table["Relic"].out) == (
        [],
        3,
        2,
        "spent",
    )


# Limitations


@pytest.mark.rule("LOA-349")
def test_charges_run_out_and_return_the_next_day():
    wand = item(
        having("Special Effect", says="Light"), uses=2, limitations=[{"kind": "Charges", "per": "day"}]
    )
    (ann,) = table = carrying(wand)
    assert gear_aspects(ann) == ["Charged Item"]
    for _ in range(2):
        ann.does("UseItem")
        table.referee.does("Accept")
    table.referee.does("PassTime", time="an afternoon")
    assert (gear_aspects(ann), improvements.usable(ann.figure)) == (["Out of Charges"], [])
    table.referee.does("PassTime", time="a day")
    assert "UseItem" in ann.offered


@pytest.mark.rule("LOA-349")
def test_the_story_teller_may_drain_any_magical_item():
    (ann,) = table = carrying(BOOTS)
    table.referee.does("RuleOnItem", ruling="drained")
    assert sneaks(ann) == 0
    table.referee.does("RuleOnItem", ruling="charged")
    assert sneaks(ann) == 1


def given(kind, *, major=False, **sheet):
    """Boots of Fair quality."""
    ann, _ = scene(hero(fate=0, **sheet), hero("Bo"))
    awards(ann, BOOTS | {"cost": 1, "limitations": [{"kind": kind, "major": major}]})
    return ann


@pytest.mark.rule("LOA-349", "LOA-H32")
@pytest.mark.parametrize(("kind", "skill"), [("Resistance", "Resolve"), ("Attunement", "Rapport")])
def test_a_minor_limitation_is_one_roll_a_scene_against_its_quality(kind, skill):
    ann = given(kind, **{skill: 2})
    go(ann, "Master", -1)
    assert (totals(ann.table), sneaks(ann), "Master" in ann.offered) == ((1, 2), 0, False)
    ann.table.referee.does("EndScene")
    go(ann, "Master", 0)
    assert (sneaks(ann), gear_aspects(ann)) == (1, ["Attuned to Relic"] * (kind == "Attunement"))
    assert took(ann.table) == ("an hour" if kind == "Attunement" else None)


@pytest.mark.rule("LOA-349", "LOA-H32")
@pytest.mark.parametrize(("kind", "skill"), [("Resistance", "Resolve"), ("Attunement", "Rapport")])
def test_a_major_limitation_is_a_composure_conflict(kind, skill):
    ann = given(kind, major=True, **{"Resolve": 2, skill: 2})
    go(ann, "Master", +4, 0, +3, 0)
    ann.does("TakeHit", ways=[])
    assert (ann.marked("Composure"), sneaks(ann)) == (3, 0)
    go(ann, "Master", +1, 0)
    assert sneaks(ann) == 1


@pytest.mark.rule("LOA-H32", "LOA-346")
def test_an_item_resists_a_borrower_but_remembers_its_master():
    ann = given("Resistance", Resolve=2)
    bo = ann.table["Bo"]
    go(ann, "Master", 0)
    ann.does("Lend", to=bo)
    assert list(stunts.traits(bo.figure)) == []
    bo.does("Lend", to=ann)
    assert (sneaks(ann), ann.owns("Relic").lender) == (1, "")
