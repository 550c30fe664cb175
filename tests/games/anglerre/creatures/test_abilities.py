"""The special ability stunts."""

import pytest

from longtable.games.anglerre.content import CONTENT, budget, creatures
from longtable.games.anglerre.content.shapes import AspectSheet, Hero, Taken
from tests.games.anglerre.creatures.beasts import WEAKNESS, beast, poor, strikes, tags, takes, told
from tests.games.anglerre.moves import border, waits
from tests.games.anglerre.stunts.steps import claimable, claims, rows, tries
from tests.games.anglerre.table import ROW, Table, fight, foe, hero, scene
from tests.games.refereed import refused

rule, stunt = pytest.mark.rule, pytest.mark.stunt
RACIAL = {"text": "Born of the Marsh", "kind": "racial"}
FIRE = [ROW[0] | {"hazard": 2}]


def breaches(*stunts, kind="monstrous", **more):
    sheet = Hero(
        name="Ann",
        stunts=[Taken(stunt=name) for name in stunts],
        aspects=[AspectSheet(text="Odd", kind=kind)],
        **more,
    )
    return list(budget.stunt_breaches(sheet, CONTENT.built_in))


# Taking one


@rule("LOA-302")
def test_an_ability_needs_an_aspect_that_explains_it():
    assert breaches("Claws", kind="plain") == ["Claws needs a monstrous, racial, power or mythic aspect."]
    assert breaches("Claws") == []
    assert "monstrous or mythic" in breaches("Unusual Attack", kind="racial")[0]


def would_take(name, **rules):
    table = Table("open", 1, **rules)
    (player,) = table.players
    player.does("NewHero", name="Ann", way="On the fly")
    ann = table["Ann"]
    ann.does("AddAspect", text=RACIAL["text"], text_kind="racial")
    ann.does("AddAspect", text="Quiet")
    ann.does("AddStunt", stunt=name)
    return table, ann


@rule("LOA-302")
@pytest.mark.parametrize("verdict", ["Accept", "Decline"])
def test_the_story_teller_allows_an_ability_and_its_aspect_is_recorded(verdict):
    table, ann = would_take("Enhanced Hearing")
    assert not ann.stunts
    table.referee.does(verdict)
    is_recorded = "allows Ann Enhanced Hearing, for “Born of the Marsh”" in ann.heard
    assert (len(ann.stunts), is_recorded) == ((1, True) if verdict == "Accept" else (0, False))
    assert ann.texts == [RACIAL["text"], "Quiet"]


@rule("LOA-302")
def test_a_table_may_have_abilities_bring_their_weaknesses():
    table, ann = would_take("Enhanced Hearing", drawbacks=True)
    table.referee.does("Accept")
    assert (ann.aspects[-1].text, ann.aspects[-1].kind) == ("Loud Noises", "minor weakness")
    assert "Loud Noises" not in table.watcher.heard


@rule("LOA-302")
def test_an_ability_that_is_gained_in_play_takes_leave_too():
    (ann,) = table = scene(hero(aspects=[RACIAL], Fists=1))
    table.referee.does("EndSession", ends_adventure=True)
    ann.does("Grow", gain="stunt", stunt="Claws")
    assert not ann.stunts
    table.referee.does("Accept")
    assert "allows Ann Claws, for “Born of the Marsh”" in ann.heard


@rule("LOA-306", "LOA-307", "LOA-311")
@pytest.mark.parametrize(
    ("stunts", "says"),
    [
        (["Flight"], "Flight needs Glide."),
        (["Hard Hide", "Outer Shell"], "Hard Hide needs no Outer Shell beside it."),
        (["Outer Shell"] * 4, "Outer Shell can be taken only 3 times."),
        (["Unusual Attack"], "Unusual Attack needs a Major weakness each time that it is taken."),
    ],
)
def test_abilities_have_their_limits(stunts, says):
    assert says in breaches(*stunts)


# Senses


@rule("LOA-303")
@pytest.mark.parametrize(
    ("name", "skill", "words", "bonus"),
    rows(
        ("Active Sonar", "Alertness", "dark", 2),
        ("Enhanced Touch", "Burglary", "delicate", 1),
        ("Heightened Smell", "Investigation", "smelt", 1),
        ("Enhanced Vision", "Alertness", "daylight", 2),
        ("Sixth Sense", "Alertness", "trap", 4),
        ("Tail", "Might", "tail", -1),
    ),
)
def test_a_sense_adds_where_the_story_allows(name, skill, words, bonus):
    (ann,) = scene(hero(stunts=[name]))
    tries(ann, "A test", 0, skill=skill)
    assert claims(ann, words) == bonus


@rule("LOA-303", "LOA-308")
@pytest.mark.parametrize(
    ("name", "skill", "bonus"),
    [
        *rows(
            ("Enhanced Vision", "Investigation", -2),
            ("Oversized", "Intimidation", 2),
            ("Small", "Stealth", 1),
        ),
        ("Oversized", "Rapport", -2),
        ("Small", "Intimidation", -1),
    ],
)
def test_some_abilities_always_bear_on_a_skill(name, skill, bonus):
    (ann,) = table = scene(hero(stunts=[name]))
    tries(ann, "A test", 0, skill=skill)
    assert (table.roll.actor.total, ann.boxes()) == (bonus, 5 + (name == "Oversized"))


@rule("LOA-303")
def test_sixth_sense_is_four_against_an_ambush_for_a_fate_point():
    ann, _ = table = scene(hero(stunts=["Sixth Sense"], fate=1), foe())
    table.referee.does("Begin", 3, 0, ambush="The foes")
    assert (claims(ann, "Sixth Sense"), ann.fate) == (4, 0)
    assert not ann.posture.is_surprised


@rule("LOA-303")
@pytest.mark.parametrize("name", rows(("Eagle Eyes",), ("Enhanced Hearing",)))
def test_a_far_sense_reaches_alertness_in_zones_or_in_miles_for_a_fate_point(name):
    (ann,) = table = scene(hero(stunts=[name], Alertness=2, fate=1))
    reach = [each.split(": ")[1] for each in ann.options("UseAbility", "use")]
    assert reach == ["Here", "Near", "Far", "up to 2 miles away"]
    ann.does("UseAbility", use="miles")
    table.referee.does("TellThem", answer="Riders.")
    assert (ann.fate, "Riders." in ann.heard, len(ann.options("UseAbility", "use"))) == (0, True, 3)


@rule("LOA-303")
def test_a_scent_lasts_as_many_hours_as_the_skill():
    (ann,) = scene(hero(stunts=["Heightened Smell"], Investigation=3))
    assert ann.options("UseAbility", "use") == ["Heightened Smell: what has been here in the last 3 hours"]


@rule("LOA-303")
@pytest.mark.parametrize(("zone", "against"), [("Far", "Bat"), ("Beyond", "Ogre")])
def test_whoever_hides_in_earshot_rolls_against_enhanced_hearing(zone, against):
    ann, ogre, _ = table = scene(
        poor(), foe(), foe("Bat", stunts=["Enhanced Hearing"], Alertness=2, zone=zone)
    )
    tries(ann, "Hide", 0, 0, on=ogre)
    assert table.roll.other.label == against


@rule("LOA-303")
@stunt("Astral Sight")
def test_astral_sight_is_alertness_against_mediocre_with_a_detail_for_each_shift():
    (ann,) = table = scene(poor(stunts=["Astral Sight"], Alertness=1))
    ann.does("SenseMagic")
    table.referee.does("Pass", 1)
    assert "2 details more" in table.referee.prompt("TellThem")["label"]


# Movement


@rule("LOA-305")
@stunt("Fast")
def test_fast_doubles_athletics_for_a_fate_point_and_a_minor_consequence():
    ann, _ = table = fight(hero(stunts=["Fast"], Athletics=3, fate=1), foe())
    ann.does("Sprint", 0, to="Beyond")
    assert claims(ann, "Fast") == 3
    table.settles()
    assert (ann.fate, ann.grades) == (0, ["Minor"])


@rule("LOA-305")
def test_fast_is_only_for_a_conflict():
    (ann,) = scene(hero(stunts=["Fast"], Athletics=3))
    tries(ann, "A test", 0, skill="Athletics")
    assert claimable(ann) == []


@rule("LOA-305")
@stunt("Lightning Fast")
def test_lightning_fast_moves_for_nothing_and_splits_four_for_a_consequence_afterwards():
    ann, ogre = table = fight(hero(stunts=["Lightning Fast"], fate=2), foe(zone="Near"))
    ann.does("Attack", -3, 0, target=ogre, means="Fists")
    assert table.roll.actor.total == -3
    assert (claims(ann, "+2"), claimable(ann)) == (2, [])
    table.settles()
    ann.does("Hurtle", to="Beyond")
    assert (ann.place, ann.fate, ann.grades) == ("Beyond", 1, [])
    table.referee.does("EndConflict")
    assert ann.grades == ["Minor"]


@rule("LOA-306", "LOA-X51", "LOA-G50")
@stunt("Flight")
@pytest.mark.parametrize(
    ("shifts", "time"), [(0, "a few moments"), (1, "half a minute"), (5, "half an hour")]
)
def test_flight_lasts_a_step_more_for_each_shift(shifts, time):
    (ann,) = scene(poor(stunts=["Flight"]))
    ann.does("UseAbility", shifts)
    assert f"is Flying, and can keep that up for {time}." in ann.heard


@rule("LOA-306")
@pytest.mark.parametrize(("goes_on", "grades"), [(False, []), (True, ["Minor"])])
def test_a_flier_passes_over_borders_and_is_exhausted_if_it_stays_up(goes_on, grades):
    ann, ogre = fight(poor(stunts=["Flight"]), foe(), borders=[border(4)])
    ann.does("UseAbility", 1)
    ann.does("Sprint", 1, to="Near")
    assert ann.place == "Near"
    waits(ogre, ann, ogre)
    ann.does("Tires", goes_on=goes_on)
    assert (ann.grades, "Flying" in ann.texts) == (grades, bool(grades))


@rule("LOA-306")
@pytest.mark.parametrize(("name",), rows(("Gills",), ("Swims like a Fish",)))
def test_gills_and_fishes_do_not_drown(name):
    (ann,) = table = scene(poor(stunts=[name]))
    table.referee.does("Peril", victims=[ann], peril="breathless")
    assert ("can breathe under water" in ann.heard, table.state.roll) == (True, None)


@rule("LOA-306")
def test_magical_gills_are_rolled_for_with_athletics_or_endurance():
    (ann,) = table = scene(poor(stunts=[("Gills", "magical")], Endurance=2))
    table.referee.does("Peril", 0, victims=[ann], peril="breathless")
    ann.does("UseAbility", 1)
    assert "can keep that up for a few minutes" in ann.heard
    table.referee.does("PassTime", time="15 minutes")
    assert ann.asked == ["Tires"]


@rule("LOA-306")
def test_a_fish_swims_with_no_roll():
    (ann,) = table = scene(poor(stunts=["Swims like a Fish"]))
    tries(ann, "Swim", zones=9)
    assert (table.roll.succeeds, ann.marked()) == (True, 0)


@rule("LOA-306")
@stunt("Glide")
def test_a_glide_covers_athletics_in_zones():
    ann, _ = table = fight(poor(stunts=["Glide"], Athletics=2), foe(), borders=[border(4)])
    assert ann.options("Glide", "to") == ["Near", "Far"]
    ann.does("Glide", to="Far")
    assert (ann.place, table.up) == ("Far", "Ogre")


@rule("LOA-306")
@stunt("Jump")
@pytest.mark.parametrize(("throw", "place", "texts"), [(1, "Beyond", ["On High"]), (0, "Here", [])])
def test_a_leap_is_at_two_more_against_its_zones(throw, place, texts):
    ann, _ = table = fight(poor(stunts=["Jump"]), foe(), borders=[border(4)])
    ann.does("Leap", throw, to="Beyond", text="On High")
    assert (table.roll.other.total, ann.place, ann.texts) == (3, place, texts)


@stunt("Spider Feet")
def test_spider_feet_mind_no_wall_and_for_a_fate_point_cannot_fail():
    (ann,) = table = scene(hero(stunts=["Spider Feet"], fate=1))
    tries(ann, "Climb", -3, height="Up to 100 feet", surface="Smooth")
    assert claims(ann, "wall that hinders") == 2
    claims(ann, "it is a wall")
    assert (table.roll.succeeds, table.roll.shifts, ann.fate) == (True, 0, 0)


# Toughness


@rule("LOA-307")
@stunt("Extreme Conditions")
def test_extreme_conditions_are_borne_for_a_fate_point_and_defended_at_two_more():
    ann, ogre = table = fight(hero(stunts=[("Extreme Conditions", "fire")], fate=1), beast(), zones=FIRE)
    ann.does("TakeHit", ways=["bear it, if it is fire"])
    ogre.does("TakeHit")
    assert (ann.marked(), ann.fate, ogre.marked()) == (0, 0, 2)
    ogre.does("Attack", 1, 0)
    assert (claims(ann, "(fire)"), table.roll.succeeds) == (2, False)


@rule("LOA-307")
@stunt("Extreme Habitat")
def test_its_habitat_does_a_creature_no_harm_and_a_fate_point_ignores_such_an_attack():
    ann, imp = fight(poor(), foe(stunts=["Extreme Habitat"], fate=1), zones=FIRE)
    ann.does("TakeHit")
    imp.does("TakeHit")
    assert (imp.marked(), imp.fate) == (0, 1)
    strikes(ann, imp, 4, ways=["Extreme Habitat"])
    assert (imp.marked(), imp.fate) == (0, 0)


@rule("LOA-307")
@stunt("Hard Hide")
def test_a_hard_hide_takes_a_minor_consequence_as_light_armour_does():
    ann, bea, ogre = fight(poor(), poor("Bea"), foe(stunts=["Hard Hide"], consequences=0))
    strikes(ann, ogre, 3, ways=["Hard Hide"])
    bea.does("Attack", 1, 0)
    assert (ogre.marked(), ogre.options("TakeHit", "ways")) == (1, [])


@rule("LOA-307")
@stunt("Outer Shell")
@pytest.mark.parametrize("times", [1, 2, 3])
def test_each_outer_shell_stops_one_and_takes_one_off_athletics(times):
    ann, ogre = table = fight(poor(), foe(stunts=["Outer Shell"] * times))
    strikes(ann, ogre, 4)
    ogre.does("Sprint", 0)
    assert (ogre.marked(), table.roll.actor.total) == (4 - times, -times)


@rule("LOA-307")
@stunt("Protection")
def test_protection_takes_two_off_the_whole_exchange():
    ann, bea, cat, ogre = fight(poor(), poor("Bea"), poor("Cat"), foe(stunts=["Protection"], fate=2))
    strikes(ann, ogre, 1, ways=["Protection"])
    strikes(bea, ogre, 2)
    assert (ogre.marked(), ogre.fate) == (1, 1)
    cat.does("Attack", 2, 0)
    assert not any("Protection" in each for each in ogre.options("TakeHit", "ways"))
    ogre.does("TakeHit")
    assert ogre.marked() == 3


@rule("LOA-307", "LOA-355")
@pytest.mark.parametrize(("name",), rows(("Immunity",), ("Hard to Hurt",)))
def test_immunity_cancels_the_stress_of_one_exchange_but_not_a_weakness(name):
    ann, bea, cat, ogre = table = fight(
        poor(), poor("Bea"), hero("Cat", fate=1), foe(stunts=[name], fate=1, aspects=[WEAKNESS], physical=12)
    )
    told(table, "Silver")
    strikes(ann, ogre, 4, ways=[name])
    bea.does("Attack", 4, 0)
    table.settles()
    assert (ogre.marked(), ogre.fate) == (0, 0)
    cat.does("Attack", 1, 0)
    tags(cat, ogre, "Silver")
    takes(ogre)
    assert ogre.marked() == 6
    waits(ogre)
    strikes(ann, ogre, 1)
    assert ogre.marked() == 7


@rule("LOA-307")
def test_protection_and_immunity_are_not_both_paid_for():
    ann, ogre = fight(poor(), foe(stunts=["Protection", "Immunity"], fate=1))
    ann.does("Attack", 3, 0)
    with refused("Choose Protection or Immunity, and not both."):
        ogre.does("TakeHit", ways=["Protection", "Immunity"])


@rule("LOA-307")
@stunt("Quick Heal")
def test_quick_heal_clears_two_at_once_even_out_of_turn():
    _, ogre = table = fight(poor(), foe(stunts=["Quick Heal"], fate=1))
    table.referee.amends(ogre, Physical=3)
    ogre.does("UseAbility")
    assert (ogre.marked(), ogre.fate, table.up) == (1, 0, "Ann")


@rule("LOA-307")
@stunt("Regeneration")
def test_regeneration_clears_one_in_each_exchange_spent_still_and_unattacked():
    ann, troll = table = fight(poor(), beast("Regeneration", fate=1))
    table.referee.amends(troll, Physical=3)
    troll.does("UseAbility")
    waits(troll, ann)
    assert (troll.marked(), troll.fate) == (2, 0)
    waits(troll)
    ann.does("Attack", -1, 0)
    troll.does("Sprint", 1, to="Near")
    waits(ann)
    assert troll.marked() == 2


@rule("LOA-307")
def test_regeneration_heals_a_consequence_three_steps_faster():
    ann, ogre = table = fight(poor(stunts=["Regeneration"]), beast())
    strikes(ogre, ann, 4, ways=["Major"])
    table.referee.does("EndConflict")
    table.referee.does("EndScene", time="an hour")
    assert ann.grades == ["Major"]
    table.referee.does("PassTime", time="a few hours")
    assert ann.grades == []


# Weapons


@rule("LOA-308")
@pytest.mark.parametrize(
    ("name", "skills", "means"),
    [
        *rows(("Claws", {"Fists": 2}, "Fists (Claws)"), ("Jaws", {"Bite": 2}, "Bite")),
        ("Claws", {"Horns": 2}, "Horns"),
    ],
)
def test_claws_and_jaws_add_their_skill_to_the_stress(name, skills, means):
    _, wolf = table = fight(poor(), beast(name, **skills))
    wolf.does("Attack", -1, 0, means=means)
    assert (table.roll.shifts, table.roll.stress) == (1, 3)


@rule("LOA-308")
@pytest.mark.parametrize(
    ("name", "times", "bonus"), [*rows(("Tail", 1, 1), ("Tentacles", 1, 1)), ("Tentacles", 3, 3)]
)
def test_a_tail_and_each_tentacle_add_one(name, times, bonus):
    _, thing = table = fight(poor(), beast(*[name] * times, Fists=1))
    thing.does("Attack", 0, 0, means=f"Fists ({name})")
    assert table.roll.actor.total == 1 + bonus


@rule("LOA-308")
@stunt("Quills")
def test_quills_answer_a_defence_with_fists_for_one_stress():
    ann, hog = fight(poor(), foe(stunts=["Quills"], Fists=1))
    ann.does("Attack", 0, 1)
    hog.does("Bristle")
    ann.does("TakeHit", ways=[])
    assert (hog.marked(), ann.marked()) == (1, 4)


@rule("LOA-308")
def test_quills_do_not_answer_a_dodge():
    ann, hog = table = fight(poor(), foe(stunts=["Quills"], Athletics=1))
    ann.does("Attack", 0, 1)
    assert ("Bristle" in hog.asked, table.up) == (False, "Ogre")


@rule("LOA-308", "LOA-351")
@stunt("Go for the Throat")
def test_going_for_the_throat_reaches_three_scales_up_for_a_fate_point_if_it_lives():
    ann, dragon, lich, titan = fight(
        hero(stunts=["Go for the Throat"], fate=1),
        foe("Dragon", scale=5),
        foe("Lich", scale=5, natures=["undead"]),
        foe("Titan", scale=6),
    )
    for beyond in (lich, titan):
        with refused("a blow reaches only 2 scales from 2"):
            ann.does("Attack", target=beyond, means="Fists")
    strikes(ann, dragon, 2, means="Fists")
    assert (dragon.marked(), ann.fate) == (2, 0)


@rule("LOA-308")
@stunt("Deceptive")
def test_deceptive_makes_an_attacker_keep_new_dice_once():
    ann, cat = table = fight(poor(), foe(stunts=["Deceptive"], fate=2))
    ann.does("Attack", 4, 0)
    cat.does("Deceive", 1)
    assert (table.roll.actor.total, cat.fate, "Deceive" in cat.asked) == (1, 1, False)


@stunt("Barb Thrower")
def test_barbs_are_shot_with_ranged_weapons_until_they_run_out():
    ann, beastie = table = fight(poor(), beast("Barb Thrower", Ranged_Weapons=3, zone="Near"))
    strikes(beastie, ann, 0, means="Barbs")
    assert (ann.marked(), beastie.place) == (3, "Near")
    table.referee.does("PlaceAspect", holder=beastie, text="Out of Ammunition")
    waits(ann)
    assert "Barbs" not in beastie.options("Attack", "means")


@rule("LOA-309")
@stunt("Poison")
@pytest.mark.parametrize(
    ("choice", "potency", "is_twice"), [("", 3, False), ("Damaging: Potency 2, 2 uses a scene", 2, True)]
)
def test_a_poison_goes_with_a_wounding_hit_as_often_as_its_advances_say(choice, potency, is_twice):
    ann, bea, adder = fight(poor(), poor("Bea"), beast(("Poison", choice), Bite=1, Tail=1))
    adder.does("Attack", 0, 0, target=ann, means="Bite")
    ann.does("TakeHit")
    adder.does("Envenom")
    assert [(each.poison.kind, each.poison.potency) for each in ann.afflictions] == [("damaging", potency)]
    adder.does("NextAttack", 0, 0, target=bea)
    bea.does("TakeHit")
    assert ("Envenom" in adder.asked) == is_twice


@rule("LOA-309")
def test_every_poison_spends_three_advances():
    assert {sum(each[1:]) for each in creatures.VENOMS.values()} == {3}


@rule("LOA-311")
@stunt("Horrific")
def test_horrific_drives_its_target_off_by_shifts_and_attacks_the_rest_at_two_less():
    ann, bea, cat, ghoul = table = fight(poor(), poor("Bea"), poor("Cat"), beast("Horrific", fate=1))
    table.referee.does("Place", figures=[cat], zone="Beyond")
    ghoul.does("Attack", 3, 1, target=ann, means="Threats")
    ghoul.does("UseStunt")
    takes(ann, 0)
    takes(bea)
    assert [(each.place, each.marked("Composure")) for each in (ann, bea, cat)] == [
        ("Far", 2),
        ("Near", 1),
        ("Beyond", 0),
    ]


@rule("LOA-311")
def test_one_who_cannot_flee_the_horrific_takes_a_minor_consequence():
    ann, ghoul = fight(poor(), beast("Horrific", fate=1), zones=ROW[:1])
    ghoul.does("Attack", 1, 0, means="Threats")
    ghoul.does("UseStunt")
    takes(ann)
    assert [(each.wound.grade, each.wound.track) for each in ann.wounds] == [("Minor", "Composure")]


@rule("LOA-311")
@stunt("Unusual Attack")
@pytest.mark.parametrize(("times", "grades", "is_out"), [(1, ["Severe"], False), (2, [], True)])
def test_an_unusual_attack_taken_twice_is_unthinkable(times, grades, is_out):
    ann, wyrm = fight(poor(), beast(*[("Unusual Attack", "Breath")] * times, Breath=2, fate=1))
    assert "Breath" not in wyrm.options("Attack", "means")
    wyrm.does("Loom", 0)
    waits(ann)
    assert (ann.grades, bool(ann.out), wyrm.fate) == (grades, is_out, 0)
