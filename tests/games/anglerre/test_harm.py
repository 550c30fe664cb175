"""Stress, consequences, cover and special effects."""

import pytest

from tests.games.anglerre.moves import SWORD, card, hits, waits, wounded
from tests.games.anglerre.table import ROW, fight, foe, hero
from tests.games.refereed import refused

rule = pytest.mark.rule
GRADES = ["Minor", "Major", "Severe", "Extreme"]


def duel(*, attacker=None, **victim):
    """Ann has no Fate points, and goes first."""
    return fight(hero(fate=0, **(attacker or {})), foe(**victim))


def soaks(actor):
    return [label.rpartition(" (")[0] for label in actor.options("TakeHit", "ways")]


@rule("LOA-126", "LOA-G01")
@pytest.mark.parametrize(
    ("shifts", "means", "armour", "stress"),
    [
        (2, "Fists", [], 2),
        (2, "Long Sword", [], 5),
        (2, "Long Sword", ["Heavy Armour"], 3),
        (0, "Long Sword", ["Medium Armour"], 2),
        (1, "Fists", ["Heavy Armour"], 0),
        (2, "Intimidation", ["Heavy Armour"], 2),
    ],
)
def test_a_hit_is_shifts_and_damage_less_armour_which_is_no_help_to_composure(shifts, means, armour, stress):
    ann, ogre = duel(attacker=SWORD, gear=armour, Endurance=1)
    hits(ann, ogre, shifts, means=means)
    if stress:
        ogre.does("TakeHit", ways=[])
    assert ogre.marked("Composure" if means == "Intimidation" else "Physical") == stress


@rule("LOA-127")
@pytest.mark.parametrize("means", ["Fists", "Intimidation"])
def test_stress_adds_up_and_the_last_box_of_either_track_is_defeat(means):
    ann, ogre = duel()
    for shifts in 3, 1:
        hits(ann, ogre, shifts, means=means)
        ogre.does("TakeHit", ways=[])
        waits(ogre)
    assert (sorted([ogre.marked(), ogre.marked("Composure")]), ogre.out) == ([0, 4], "")
    hits(ann, ogre, 1, means=means)
    ogre.does("TakeHit", ways=[])
    assert ogre.out


@rule("LOA-128")
@pytest.mark.parametrize(("keeps", "marked"), [(False, 0), (True, 3)])
def test_stress_clears_with_the_scene_unless_it_is_carried_over(keeps, marked):
    ann, ogre = table = duel()
    hits(ann, ogre, 3)
    ogre.does("TakeHit")
    table.referee.does("EndConflict")
    assert ogre.marked() == 3
    table.referee.does("EndScene", keeps_stress=keeps)
    assert ogre.marked() == marked


@rule("LOA-129")
@pytest.mark.parametrize(
    ("ways", "marked"),
    [
        (["Minor"], 7),
        (["Major"], 5),
        (["Severe"], 3),
        (["Extreme"], 1),
        (["Minor", "Major"], 3),
        (GRADES[2:], 0),
    ],
)
def test_the_victim_chooses_consequences_that_absorb_two_four_six_or_eight(ways, marked):
    ann, ogre = duel(physical=10)
    hits(ann, ogre, 9)
    ogre.does("TakeHit", ways=ways)
    assert (ogre.marked(), sorted(ogre.grades)) == (marked, sorted(ways))


@rule("LOA-129", "LOA-X24")
@pytest.mark.parametrize(("ways", "marked", "is_out"), [([], 5, True), (["Major"], 2, False)])
def test_what_a_consequence_could_have_absorbed_beyond_the_hit_is_lost(ways, marked, is_out):
    ann, ogre = duel()
    hits(ann, ogre, 4)
    ogre.does("TakeHit", ways=["Minor"])
    waits(ogre)
    hits(ann, ogre, 3)
    ogre.does("TakeHit", ways=ways)
    assert (ogre.marked(), bool(ogre.out)) == (marked, is_out)


@rule("LOA-130")
def test_the_tracks_share_one_consequence_of_each_grade_and_three_in_all():
    ann, ogre = duel()
    wounded(ann, ogre, "Major", means="Intimidation")
    hits(ann, ogre, 10, means="Fists")
    assert soaks(ogre) == ["Minor", "Severe", "Extreme"]
    with refused("has room for only 2 more consequences"):
        ogre.does("TakeHit", ways=["Minor", "Severe", "Extreme"])


@rule("LOA-130", "LOA-G24")
def test_with_three_consequences_one_still_marks_stress():
    ann, ogre = duel()
    for grade in GRADES[:3]:
        wounded(ann, ogre, grade)
    hits(ann, ogre, 4)
    assert soaks(ogre) == []
    ogre.does("TakeHit")
    assert (ogre.marked(), ogre.out) == (4, "")


@rule("LOA-131")
@pytest.mark.parametrize("means", ["Fists", "Intimidation"])
@pytest.mark.parametrize(
    ("stunt", "against"),
    [
        ("Feel the Burn", "Fists"),
        ("Smooth Recovery", "Intimidation"),
        ("Still Standing", "Fists Intimidation"),
    ],
)
def test_three_stunts_each_give_a_fourth_consequence_which_is_major(stunt, against, means):
    ann, ogre = duel(stunts=[stunt])
    hits(ann, ogre, 1)
    ogre.does("TakeHit", ways=["Minor", "Major (", "Severe"])
    waits(ogre)
    hits(ann, ogre, 4, means=means)
    ogre.does("TakeHit", ways=ogre.options("TakeHit", "ways"))
    is_covered = means in against
    assert (ogre.grades[3:], sum(ogre.stress.values())) == (["Major"] * is_covered, 4 * (not is_covered))


@rule("LOA-132", "LOA-033")
def test_a_consequence_is_worded_by_its_victim_seen_by_all_and_tagged_once_for_free():
    ann, ogre = table = fight(hero(fate=0), foe(Alertness=1))
    hits(ogre, ann, 2)
    ann.does("TakeHit", ways=["Minor"], words="Decapitated")
    table.referee.does("ChangeAspect", change="reword", text="Nicked")
    assert [aspect.text for aspect in table.watcher.sight.view.figure(ann.id).aspects] == ["Nicked"]
    waits(ann)
    ogre.does("Attack", -3, 0)
    ogre.does("Invoke", aspect="Nicked")
    assert (table.roll.actor.total, ann.texts, card(ann, "Nicked").free) == (-1, ["Nicked"], "")


@rule("LOA-G15")
def test_armour_takes_consequences_after_it_has_stopped_its_share_and_outside_the_three():
    ann, ogre = duel(gear=["Heavy Armour"], physical=12)
    hits(ann, ogre, 3)
    ogre.does("TakeHit", ways=["Minor", "Major", "Severe"])
    for grade, marked in ("Minor", 6), ("Major", 10), ("Severe", 11):
        waits(ogre)
        hits(ann, ogre, 10 - (grade == "Severe"))
        ogre.does("TakeHit", ways=[f"Heavy Armour: {grade}"])
        assert (ogre.marked(), len(ogre.grades)) == (marked, 3)


@rule("LOA-X04")
def test_a_retort_is_parried_and_the_reply_is_softened():
    for grade, marked in ("Minor", 4), ("Major", 2):
        ann, ogre = table = fight(
            hero(Rapport=3, Resolve=3, fate=0), foe(Empathy=1, Rapport=3), conflict="social"
        )
        ogre.does("Attack", 0, +3, means="Rapport")
        ann.does("Attack", +4, +2, means="Rapport")
        assert ([side.total for side in table.roll.sides], table.roll.stress) == ([8, 2], 6)
        ogre.does("TakeHit", ways=[grade])
        assert ogre.marked("Composure") == marked


@rule("LOA-X28")
def test_a_knight_is_shaken_by_a_skeleton_lord():
    knight = hero(aspects=["Dashing"], Resolve=2, gear=["Heavy Armour"], fate=7)
    ann, lord = table = fight(
        knight, foe("Lord", ["Terrifying", "Cunning"], Alertness=1, Intimidation=2, fate=5)
    )
    lord.does("Attack", +4, +1, means="Intimidation")
    ann.does("Invoke", aspect="Dashing")
    ann.does("TakeHit")
    lord.does("Invoke", aspect="Terrifying")
    lord.does("Invoke", aspect="Cunning")
    lord.does("Pass")
    assert ([side.total for side in table.roll.sides], soaks(ann)) == ([10, 5], GRADES)
    ann.does("TakeHit", ways=["Minor"])
    assert (lord.fate, ann.fate, ann.marked("Composure"), ann.boxes("Composure")) == (3, 6, 3, 6)


# Forced consequences


def forcing(stunt, *held):
    ann, ogre = table = fight(hero(stunts=[stunt], fate=0), foe())
    for grade in held:
        wounded(ann, ogre, grade)
    table.referee.amends(ann, fate=1)
    ann.does("Attack", +2, 0)
    ann.does("UseStunt")
    table.settles()
    return table


@rule("LOA-133", "LOA-G25")
@pytest.mark.parametrize(("held", "forced"), [([], "Minor"), (["Minor", "Severe"], "Major")])
def test_a_forced_consequence_fills_the_lowest_free_slot_and_absorbs_nothing(held, forced):
    _, ogre = forcing("Fist of Death", *held)
    ogre.does("TakeHit", ways=[])
    assert (ogre.grades, ogre.marked()) == ([*held, forced], 2)


@rule("LOA-G25")
def test_a_forced_consequence_with_no_slot_left_is_defeat():
    ann, ogre = forcing("Fist of Death", *GRADES[:3])
    ogre.does("TakeHit")
    assert ann.asked == ["WordDefeat"]


@rule("LOA-133", "LOA-G25")
def test_a_crippling_blow_replaces_the_stress_and_its_target_may_concede():
    _, ogre = forcing("Crippling Blow")
    assert "Concede" in ogre.asked
    ogre.does("TakeHit")
    assert (ogre.grades, ogre.marked()) == (["Minor"], 0)


@rule("LOA-G25", "LOA-G32")
@pytest.mark.parametrize(("held", "worse"), [([], "Major"), (["Major"], "Severe")])
def test_a_consequence_made_worse_moves_up_to_a_free_slot_and_absorbs_no_more(held, worse):
    ann, ogre = table = fight(hero(stunts=["Lethal Weapon"], fate=0), foe())
    for grade in held:
        wounded(ann, ogre, grade)
    table.referee.amends(ann, fate=1)
    hits(ann, ogre, 4)
    ogre.does("TakeHit", ways=["Minor"])
    ann.does("Worsen")
    ogre.does("Pass")
    assert (ogre.grades, ogre.marked()) == ([*held, worse], 2)


# Cover and special effects


def shot(item, shifts=1, cover=0, **victim):
    """Ann has hit with a wand of her own, from the next zone."""
    library = {"item": [{"name": "Wand", "kind": "ranged", "reach": 1, "damage": 2} | item]}
    zones = [ROW[0], ROW[1] | {"cover": cover}]
    ann, ogre = table = fight(
        hero(gear=["Wand"], fate=0), foe(zone="Near", **victim), library=library, zones=zones
    )
    hits(ann, ogre, shifts, means="Wand")
    return table


@rule("LOA-143", "LOA-126")
@pytest.mark.parametrize(("cover", "stress"), [(0, 3), (1, 2), (2, 1)])
def test_cover_takes_its_value_off_the_stress(cover, stress):
    assert shot({}, cover=cover).roll.stress == stress


@rule("LOA-143")
@pytest.mark.parametrize(("cover", "grades"), [(0, ["Major"]), (1, ["Minor"]), (2, [])])
def test_cover_lightens_the_consequence_of_a_special_effect(cover, grades):
    ann, ogre = shot({"special": "burn", "grade": "Major"}, cover=cover)
    ogre.does("TakeHit")
    waits(ogre, ann, ogre)
    assert (ogre.grades, ogre.marked()) == (grades, 3)


@rule("LOA-144")
@pytest.mark.parametrize(
    ("special", "text"), [("burn", "Burning"), ("freeze", "Frozen"), ("stun", "Stunned")]
)
def test_a_special_effect_is_an_aspect_and_after_the_next_exchange_a_consequence(special, text):
    ann, ogre = shot({"special": special, "grade": "Severe"})
    ogre.does("TakeHit")
    waits(ogre, ann)
    assert (ogre.texts, ogre.grades) == ([text], [])
    waits(ogre)
    assert (ogre.texts, ogre.grades) == ([text], ["Severe"])


@rule("LOA-144")
def test_a_special_effect_that_is_dealt_with_leaves_nothing():
    ann, ogre = shot({"special": "burn"})
    ogre.does("TakeHit")
    waits(ogre, ann)
    ogre.does("ClearAspect", +1)
    assert (ogre.table.state.fight.exchange, ogre.texts) == (3, [])


@rule("LOA-144")
def test_a_second_burn_does_not_put_off_the_first():
    ann, ogre = shot({"special": "burn"}, shifts=0)
    ogre.does("TakeHit")
    waits(ogre)
    hits(ann, ogre, 0, means="Wand")
    ann.table.settles()
    ogre.does("TakeHit")
    waits(ogre)
    assert ogre.grades == ["Minor"]


@rule("LOA-144")
@pytest.mark.parametrize(
    ("item", "stress", "has_slots"),
    [({"special": "burn"}, 1, True), ({"special": "stun"}, 3, False), ({"ignores": 12}, 3, False)],
)
def test_armour_is_no_help_against_a_stun_or_what_ignores_it(item, stress, has_slots):
    _, ogre = table = shot(item, gear=["Heavy Armour"])
    assert (table.roll.stress, "Heavy Armour: Minor" in soaks(ogre)) == (stress, has_slots)
