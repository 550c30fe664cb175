"""Weapons, armour, shields and their repair."""

import pytest

from tests.games.anglerre.errands import gear_aspects, go, marked_as, owned, took, totals, tries
from tests.games.anglerre.table import fight, foe, hero, minions, scene
from tests.games.refereed import refused

SOLDIER = [marked_as("occupation")]
TRAINED = {"stunts": ["Shield Training"]}


def armed(*gear, **more):
    return hero(gear=list(gear), **{"fate": 0} | more)


def struck(victim, throw, weapon="Club", **staging):
    """The ogre has swung at Ann, who rolled 0."""
    _, ogre = table = fight(victim, foe(gear=[weapon], Alertness=1), **staging)
    go(ogre, "Attack", throw, 0, means=weapon)
    return table


def improved(name, kind, *improvements, **more):
    item = {"name": name, "kind": kind, "improvements": [{"kind": each} for each in improvements]} | more
    return {"item": [item]}


@pytest.mark.rule("LOA-078")
@pytest.mark.parametrize(("weapon", "bonus"), [("Dagger", 1), ("Club", 2), ("Flail", 3), ("Maul", 4)])
def test_a_weapon_adds_to_the_stress_and_not_to_the_roll(weapon, bonus):
    ann, _ = table = fight(armed(weapon, Melee_Weapons=1), foe())
    go(ann, "Attack", 0, 0, means=weapon)
    assert (totals(table), table.roll.stress) == ((1, 0), 1 + bonus)


@pytest.mark.rule("LOA-078", "LOA-G16")
@pytest.mark.parametrize(
    ("weapon", "skills", "effort"),
    [
        ("Long Sword", {"Might": 2}, 2),
        ("Long Sword", {"Athletics": 2}, 2),
        ("Long Sword", {"Might": 1}, 1),
        ("Harpoon", {"Might": 2, "Athletics": 2}, 2),
        ("Club", {"Might": 2}, 1),
    ],
)
def test_a_weapons_skills_complement_by_one_at_most(weapon, skills, effort):
    ann, _ = table = fight(armed(weapon, Melee_Weapons=1, **skills), foe())
    go(ann, "Attack", 0, 0, means=weapon)
    assert table.roll.actor.total == effort


@pytest.mark.rule("LOA-078")
def test_a_wielder_has_the_aspects_of_the_weapon_in_hand():
    ann, _ = table = fight(armed("Staff", "Rapier", fate=1), foe())
    assert gear_aspects(ann) == ["Rapid", "Long Weapon"]
    ann.does("Attack", 0, 0, means="Staff")
    ann.does("Invoke", aspect="Rapid")
    assert table.roll.actor.total == 2


@pytest.mark.rule("LOA-061")
@pytest.mark.parametrize(("weapon", "is_awkward"), [("Long Sword", True), ("Spear", False)])
def test_a_centaurs_weapon_is_awkward_up_close_unless_long(weapon, is_awkward):
    (ann,) = scene(armed(weapon, race="Centaur"))
    assert ("Disadvantaged in Close Combat" in gear_aspects(ann)) == is_awkward


@pytest.mark.rule("LOA-079")
@pytest.mark.parametrize(
    ("weapon", "grip", "stress", "has_shield"),
    [
        ("Bastard Sword", " (+3)", 3, True),
        ("Bastard Sword", ", in both hands", 4, False),
        ("Spear", " (+2)", 2, True),
        ("Spear", ", in both hands", 3, False),
    ],
)
def test_a_second_hand_adds_damage_and_gives_up_the_shield(weapon, grip, stress, has_shield):
    ann, _ = table = fight(armed(weapon, "War Shield"), foe())
    go(ann, "Attack", 0, 0, means=weapon + grip)
    assert (table.roll.stress, ann.owns("War Shield").is_ready) == (stress, has_shield)


@pytest.mark.rule("LOA-079")
def test_a_two_handed_weapon_bars_a_shield():
    (ann,) = scene(armed("Maul", "Small Shield"))
    assert not ann.owns("Small Shield").is_ready
    with refused("3 hands"):
        ann.does("Ready", gear=["Maul", "Small Shield"])


@pytest.mark.rule("LOA-079")
def test_brass_knuckles_use_fists():
    ann, _ = table = fight(armed("Brass Knuckles", Fists=2, Melee_Weapons=4), foe())
    go(ann, "Attack", 0, 0, means="Brass Knuckles")
    assert (table.roll.actor.total, table.roll.stress) == (2, 3)


@pytest.mark.rule("LOA-080")
@pytest.mark.parametrize("throw", [+2, -2])
def test_an_improvised_weapon_breaks_hit_or_miss(throw):
    ann, _ = fight(armed(), foe())
    go(ann, "Attack", throw, 0, means="Improvised")
    assert (owned(ann), "The improvised weapon breaks." in ann.heard) == ([], True)


@pytest.mark.rule("LOA-081")
@pytest.mark.parametrize(
    ("weapon", "reach"), [("Throwing Knife", 0), ("Sling", 1), ("Self Bow", 2), ("Long Bow", 3)]
)
def test_a_missile_reaches_so_many_zones_without_moving(weapon, reach):
    zones = ["Here", "Near", "Far", "Beyond"]
    ann, *foes = fight(armed(weapon), *(foe(f"Foe {n}", zone=zone) for n, zone in enumerate(zones)))
    assert "Move" not in ann.foresees("Attack", target=foes[reach], means=weapon).says
    if reach < 3:
        go(ann, "Attack", -1, 0, target=foes[reach + 1], means=weapon)
        assert ann.place == "Near"


@pytest.mark.rule("LOA-081", "LOA-G16")
@pytest.mark.parametrize(
    ("weapon", "zone", "armour", "stress"),
    [
        ("Black Powder Musket", "Here", "Light Armour", 4),
        ("Black Powder Musket", "Far", "Light Armour", 2),
        ("Black Powder Musket", "Here", "Heavy Armour", 4),
        ("Blunderbuss", "Near", "Heavy Armour", 2),
        ("Black Powder Pistol", "Here", "Heavy Armour", 2),
        ("Long Bow", "Far", "Light Armour", 2),
    ],
)
def test_black_powder_fades_with_range_and_pierces_armour(weapon, zone, armour, stress):
    ann, _ = table = fight(armed(weapon), foe(zone=zone, gear=[armour]))
    go(ann, "Attack", 0, 0, means=weapon)
    assert table.roll.stress == stress


@pytest.mark.rule("LOA-082")
@pytest.mark.parametrize(("reloads", "effort"), [(False, 0), (True, -1)])
def test_shots_are_not_counted_but_reloading_may_be_supplemental(reloads, effort):
    ann, ogre = table = scene(armed("Crossbow"), foe(zone="Far"))
    table.referee.does("Begin", reloads=reloads)
    for _ in range(3):
        go(ann, "Attack", 0, +1, means="Crossbow")
        assert table.roll.actor.total == effort
        go(ogre, "FullDefence")


@pytest.mark.rule("LOA-083")
def test_grenades_come_in_threes():
    ann, ogre = fight(armed("Smoke Grenade"), foe(zone="Near"))
    for _ in range(3):
        assert owned(ann) == ["Smoke Grenade"]
        go(ann, "Attack", 0, +4, means="Smoke Grenade")
        go(ogre, "FullDefence")
    assert owned(ann) == []


@pytest.mark.rule("LOA-083", "LOA-167")
@pytest.mark.parametrize(("weapon", "force"), [("Black Powder Cannon", 6), ("Greek Fire Grenade", 5)])
def test_the_force_of_cannon_and_greek_fire_is_dodged_and_is_a_damage_bonus(weapon, force):
    ann, ogre = table = fight(armed(weapon), foe(zone="Near", physical=12))
    go(ann, "Attack", +1, 0, means=weapon)
    assert totals(table) == (0, force)
    go(ogre, "TakeHit", ways=[])
    assert ogre.marked() == 1 + force


@pytest.mark.rule("LOA-083")
def test_a_victim_of_smoke_rolls_against_its_force_each_exchange_and_acts_on_recovering():
    ann, ogre = table = fight(armed("Smoke Grenade"), foe(zone="Near"))
    go(ann, "Attack", 0, +3, +3, means="Smoke Grenade")
    assert (ogre.texts, table.up, totals(table)) == (["Lost in the Cloud"], "Ann", (3, 4))
    go(ann, "FullDefence", +4)
    assert (ogre.texts, table.up) == ([], "Ogre")


@pytest.mark.rule("LOA-083")
def test_gas_is_a_major_consequence():
    ann, ogre = fight(armed("Gas Grenade"), foe(zone="Near"))
    go(ann, "Attack", 0, +3, +4, means="Gas Grenade")
    assert ogre.grades == ["Major"]


@pytest.mark.rule("LOA-G28")
@pytest.mark.parametrize(
    ("dodge", "grades"), [(0, ["Extreme"]), (2, ["Severe"]), (3, ["Major"]), (4, ["Minor"]), (5, [])]
)
def test_an_explosive_grenade_is_one_grade_lighter_for_each_shift(dodge, grades):
    ann, ogre = fight(armed("Explosive Grenade"), foe(zone="Near"))
    go(ann, "Attack", 0, dodge, means="Explosive Grenade")
    assert ogre.grades == grades


@pytest.mark.rule("LOA-G28")
def test_an_explosive_grenade_takes_out_extras_and_minions_who_fail():
    ann, ogre, thugs = fight(
        armed("Explosive Grenade", Alertness=2), foe(zone="Near", tier="extra"), minions(zone="Near")
    )
    go(ann, "Attack", 0, 0, -2, means="Explosive Grenade", target=ogre)
    assert ogre.out
    assert thugs.out


@pytest.mark.rule("LOA-084")
@pytest.mark.parametrize(
    ("armour", "stress", "slots"),
    [
        ("Light Armour", 3, ["Minor"]),
        ("Medium Armour", 2, ["Minor", "Major"]),
        ("Heavy Armour", 1, ["Minor", "Major", "Severe"]),
    ],
)
def test_armour_stops_stress_and_has_consequences_of_its_own(armour, stress, slots):
    ann, _ = table = struck(armed(armour), +1)
    assert table.roll.stress == stress
    assert [each.split()[2] for each in ann.options("TakeHit", "ways") if armour in each] == slots


@pytest.mark.rule("LOA-085")
def test_armour_with_no_slot_left_stops_nothing_and_never_heals():
    ann, ogre = table = struck(armed("Medium Armour"), +5)
    go(ann, "TakeHit", ways=["Medium Armour: Minor", "Medium Armour: Major"])
    assert (ann.marked(), ann.grades) == (0, [])
    table.referee.does("EndConflict")
    table.referee.does("EndScene", time="a year")
    table.referee.amends(ogre, fate=1)
    table.referee.does("Begin")
    ogre.does("Attack", 0, 0, means="Club")
    assert table.roll.stress == 2
    assert sum("Medium Armour" in each for each in ogre.options("Invoke", "aspect")) == 2


@pytest.mark.rule("LOA-086", "LOA-G13")
@pytest.mark.parametrize(
    ("skill", "effort"), [("Stealth", -3), ("Athletics", -3), ("Glamour", -2), ("Fists", 0), ("Burglary", 0)]
)
def test_armour_and_shield_hinder_stealth_athletics_and_powers(skill, effort):
    (ann,) = table = scene(armed("Heavy Armour", "War Shield", Glamour=1, **TRAINED))
    tries(ann, "A test", 0, skill=skill)
    assert table.roll.actor.total == effort


@pytest.mark.rule("LOA-086")
def test_armour_does_not_hinder_a_dodge():
    table = struck(armed("Heavy Armour", Athletics=3), 0)
    assert (table.roll.other.using, table.roll.other.total) == ("Athletics", 3)


@pytest.mark.rule("LOA-086")
@pytest.mark.parametrize(("gear", "effort"), [([], 5), (["Light Armour"], 4), (["Heavy Armour"], 2)])
def test_armour_is_one_worse_for_swimming(gear, effort):
    (ann,) = table = scene(armed(*gear))
    tries(ann, "Swim", +5)
    assert table.roll.actor.total == effort


@pytest.mark.rule("LOA-087", "LOA-G13")
@pytest.mark.parametrize(
    ("gear", "advanced", "effort"),
    [
        (["Heavy Armour"], None, -1),
        (["Light Armour"], None, 0),
        (["Heavy Armour", "War Shield"], "Heavy Armour", -1),
        (["Heavy Armour"], "Medium Armour", -1),
        (["Medium Armour"], "Medium Armour", 0),
    ],
)
def test_armour_training_cuts_the_penalty_but_never_past_nothing(gear, advanced, effort):
    stunts = ["Armour Training", *[("Advanced Armour Training", advanced)] * bool(advanced)]
    (ann,) = table = scene(armed(*gear, aspects=SOLDIER, stunts=stunts))
    tries(ann, "A test", 0, skill="Stealth")
    assert table.roll.actor.total == effort


@pytest.mark.rule("LOA-088", "LOA-G14")
def test_an_untrained_shield_only_stops_a_point():
    ann, _ = table = struck(armed("War Shield"), +2)
    assert (table.roll.other.total, table.roll.stress) == (0, 3)
    assert not any("Shield" in each for each in ann.options("TakeHit", "ways"))


@pytest.mark.rule("LOA-088")
@pytest.mark.parametrize(
    ("shield", "slot", "aspect"),
    [("Small Shield", "Minor", "Lightweight"), ("War Shield", "Major", "Wall of Protection")],
)
def test_a_trained_shield_adds_to_the_defence_and_takes_a_consequence(shield, slot, aspect):
    ann, _ = table = struck(armed(shield, **TRAINED), +2)
    assert (table.roll.other.total, table.roll.stress, aspect in gear_aspects(ann)) == (1, 3, True)
    assert [each.split()[2] for each in ann.options("TakeHit", "ways") if shield in each] == [slot]


@pytest.mark.rule("LOA-G14")
def test_a_foes_shield_takes_a_consequence_without_training():
    ann, ogre = fight(armed("Club"), foe(gear=["War Shield"]))
    go(ann, "Attack", +2, 0, means="Club")
    go(ogre, "TakeHit", ways=["War Shield: Major"])
    assert (ogre.marked(), ogre.grades) == (0, [])


@pytest.mark.rule("LOA-089")
@pytest.mark.parametrize("only_defends", [True, False])
def test_a_trained_shield_is_an_aspect_on_full_defence(only_defends):
    ann, ogre = fight(armed("Small Shield", fate=1, **TRAINED), foe())
    go(ann, "FullDefence") if only_defends else go(ann, "Attack", -1, 0, means="Fists")
    ogre.does("Attack", +4, 0, means="Fists")
    assert any("Small Shield" in each for each in ann.options("Invoke", "aspect")) == only_defends


@pytest.mark.rule("LOA-089")
def test_a_trained_shield_is_an_aspect_on_a_block():
    ann, _ = table = fight(armed("Small Shield", fate=1, **TRAINED), foe())
    ann.does("SetBlock")
    table.referee.does("Pass", 0)
    assert any("Small Shield" in each for each in ann.options("Invoke", "aspect"))


@pytest.mark.rule("LOA-089")
@pytest.mark.parametrize(
    ("own", "theirs", "throw", "stress"),
    [(TRAINED, {}, 3, 5), (TRAINED, {}, 2, 3), ({}, {}, 3, 4), (TRAINED, TRAINED, 4, 6)],
)
def test_with_training_spin_gets_past_a_foes_shield(own, theirs, throw, stress):
    ann, _ = table = fight(armed("Club", **own), foe(gear=["War Shield"], **theirs))
    go(ann, "Attack", throw, 0, means="Club")
    assert table.roll.stress == stress


@pytest.mark.rule("LOA-090")
def test_designing_armour_that_stops_more_than_three_brings_a_warning():
    (ann,) = scene(armed(stunts=["Personal Device"]))
    ann.does("DesignDevice", name="Wall", base="Heavy Armour", improvements=[{"kind": "Armoured"}] * 2)
    assert "Armour that stops 4" in ann.heard


def damaged(grade, **more):
    """Ann, a Superb artificer, has armour of Great quality with a consequence."""
    library = improved("Mail", "armour", cost=4, slots=["Minor", "Major", "Severe", "Extreme"])
    ann, _ = table = struck(armed("Mail", Artificer=5, **more), 0, library=library)
    go(ann, "TakeHit", ways=[f"Mail: {grade}"])
    table.referee.does("EndConflict")
    return table


def damage(actor):
    return [each.wound.grade for each in actor.aspects if each.wound]


@pytest.mark.rule("LOA-091")
@pytest.mark.parametrize(
    ("grade", "difficulty", "time"),
    [("Minor", 4, "a few hours"), ("Major", 6, "a day"), ("Severe", 8, "a week"), ("Extreme", 10, "a month")],
)
def test_a_repair_is_against_quality_and_severity(grade, difficulty, time):
    ann, _ = table = damaged(grade)
    tries(ann, "Repair", +5)
    assert (totals(table), took(table), damage(ann)) == ((10, difficulty), time, [])


@pytest.mark.rule("LOA-092", "LOA-X13")
@pytest.mark.parametrize(
    ("way", "time", "quality"), [("time", "a week", 4), ("quality", "a day", 2), ("both", "a few days", 3)]
)
def test_a_missed_repair_is_made_up_with_time_or_quality(way, time, quality):
    ann, _ = table = damaged("Major")
    tries(ann, "Repair", -1)
    ann.does("MakeUp", way=way)
    assert (took(table), 4 - ann.owns("Mail").quality_lost, damage(ann)) == (time, quality, [])


@pytest.mark.rule("LOA-092")
def test_time_makes_up_four_points_at_most():
    ann, _ = damaged("Major")
    tries(ann, "Repair", -4)
    assert ann.options("MakeUp", "way") == ["Lose 5 quality", "Some of each", "Give up"]
    assert ann.field("MakeUp", "steps")["max"] == 4


@pytest.mark.rule("LOA-092")
@pytest.mark.parametrize(("throw", "left"), [(+2, "Minor"), (+1, "Major")])
def test_a_near_miss_may_be_a_partial_repair(throw, left):
    ann, _ = damaged("Severe")
    tries(ann, "Repair", throw)
    ann.does("MakeUp", way="partly")
    assert damage(ann) == [left]


@pytest.mark.rule("LOA-091")
def test_a_fate_point_keeps_a_patch_for_a_scene_and_makes_the_repair_two_harder():
    ann, _ = table = damaged("Minor", stunts=["Rush Job"])
    ann.does("Attempt", task="Repair")
    ann.does("UseStunt", 0)
    table.settles()
    table.referee.does("EndScene")
    table.referee.amends(ann, fate=1)
    ann.does("KeepPatched")
    table.referee.does("EndScene")
    assert (ann.fate, ann.aspects[0].wound.patched_until) == (0, table.state.scenes)
    tries(ann, "Repair", +1)
    assert (totals(table), damage(ann)) == ((6, 6), [])


@pytest.mark.rule("LOA-064")
def test_a_device_stunt_taken_again_may_improve_the_same_device():
    (ann,) = scene(armed(stunts=["Personal Device"] * 2))
    for _ in range(2):
        ann.does("DesignDevice", name="Biter", base="Club", improvements=[{"kind": "Armed"}] * 3)
    assert (ann.owns("Biter").item.improved("Armed"), "DesignDevice" in ann.offered) == (6, False)


@pytest.mark.rule("LOA-088")
@pytest.mark.parametrize(("own", "theirs"), [(True, False), (False, True)])
def test_a_shields_aspects_are_for_whoever_has_the_training_and_not_whoever_bears_it(own, theirs):
    ann, _ = fight(
        hero(aspects=["Bold"], fate=1, Alertness=1, gear=["Small Shield"], **TRAINED if own else {}),
        foe(gear=["War Shield"], **TRAINED if theirs else {}),
    )
    ann.does("Attack", 0, 0)
    offered = " ".join(ann.options("Invoke", "aspect"))
    assert ("Lightweight" in offered, "Cumbersome" in offered) == (own, own)
