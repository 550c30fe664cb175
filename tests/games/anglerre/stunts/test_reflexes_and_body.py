"""Stunts of Alertness, Athletics, Endurance and the races that do more than add to a roll."""

import pytest

from tests.games.anglerre.stunts.occasions import QUICK, ann_with, attempts, claims, effort, row, toggles
from tests.games.anglerre.table import fight, foe, hero, scene


@pytest.mark.parametrize(
    ("stunt", "times", "conflict", "theirs", "first"),
    [
        row("Ready for Anything", 1, "physical", 3, "Ann"),
        row("Ready for Anything", 1, "physical", 4, "Ogre"),
        row("Ready for Anything", 2, "physical", 4, "Ann"),
        row("Ready for Anything", 1, "social", 3, "Ogre"),
        row("Pre-emptive Grace", 1, "social", 4, "Ann"),
        row("Pre-emptive Grace", 1, "social", 5, "Ogre"),
        row("Pre-emptive Grace", 1, "physical", 3, "Ogre"),
    ],
)
def test_a_stunt_raises_fair_initiative_and_wins_ties(stunt, times, conflict, theirs, first):
    ann = hero(stunts=[stunt] * times, Alertness=2, Empathy=2)
    assert fight(ann, foe(Alertness=theirs, Empathy=theirs, Resolve=5), conflict=conflict).up == first


# Alertness


@pytest.mark.stunt("I'm On Top Of It")
def test_a_fate_point_acts_first_and_gives_no_second_action():
    ann, ogre = table = fight(ann_with("I'm On Top Of It"), foe(**QUICK))
    ann.does("GoNext")
    assert (table.up, ann.fate) == ("Ann", 8)
    ann.does("FullDefence")
    ogre.does("FullDefence")
    assert table.state.fight.exchange == 2


@pytest.mark.stunt("Cut Off")
@pytest.mark.parametrize(("defence", "spin"), [(7, [1]), (4, [])])
@pytest.mark.parametrize("action", ["Attack", "Manoeuvre"])
def test_a_defence_against_her_makes_a_point_less_of_spin(action, defence, spin):
    ann, _ = table = fight(ann_with("Cut Off", Fists=1, fate=0), foe(Athletics=defence))
    ann.does(action, 0, 0)
    assert [each.points for each in table.state.fight.spin] == spin


def interfered_with(way):
    ann, ogre = table = fight(ann_with("Run Interference", Alertness=1, Fists=3, fate=1), foe())
    ann.does("Hold")
    ann.does("Interfere", way=way)
    ogre.does("Intend", deed="Move")
    return table


@pytest.mark.stunt("Run Interference")
def test_a_block_promised_beforehand_is_free_and_must_be_overcome():
    ann, ogre = table = interfered_with("Block, whatever")
    assert (ann.asked, ann.fate) == (["BlockThat"], 1)
    ann.does("BlockThat", skill="Fists")
    table.referee.does("Pass", 0)
    table.settles()
    ogre.does("Sprint", +2, to="Near")
    assert ogre.place == "Here"


@pytest.mark.stunt("Run Interference")
def test_hearing_the_plan_first_costs_a_fate_point_and_a_change_of_mind_is_one_less():
    ann, ogre = table = interfered_with("Decide once")
    assert (ann.asked, ann.fate) == (["BlockThat", "LetThemBe"], 0)
    ann.does("BlockThat", skill="Fists")
    table.referee.does("Pass", 0)
    ogre.does("Attack", 0, 0)
    assert effort(ogre) == -1


@pytest.mark.parametrize(("stunt", "defence"), [row("Danger Sense", 0 + 2), row("Saw It Coming", 3 + 2)])
def test_an_ambush_that_she_misses_still_meets_a_full_defence(stunt, defence):
    ann, ogre = table = scene(ann_with(stunt, Athletics=3, fate=0), foe())
    table.referee.does("Begin", +3, 0, ambush="The foes")
    ogre.does("Attack", +5, 0)
    assert effort(ann) == defence


@pytest.mark.stunt("Constant Vigilance")
def test_the_constantly_vigilant_act_in_their_turn_in_an_ambush():
    ann, _ = table = scene(ann_with("Constant Vigilance", Alertness=1), foe(Stealth=8))
    table.referee.does("Begin", ambush="The foes")
    assert (table.up, "Attack" in ann.asked) == ("Ann", True)


# Athletics


@pytest.mark.stunt("Combat Dodge", "Advanced Combat Dodge")
@pytest.mark.parametrize(("named", "defence"), [("Ogre", 3), ("Troll", 2)])
def test_an_average_dodge_is_two_more_against_the_named_foe_and_one_against_others(named, defence):
    ann = hero(stunts=["Combat Dodge", "Advanced Combat Dodge"], Athletics=1)
    ann, ogre, _ = fight(ann, foe(**QUICK), foe("Troll"))
    ann.does("CallOnStunt", foe=named)
    ogre.does("Attack", +5, 0)
    assert (effort(ann), ann.posture.has_acted) == (defence, False)


@pytest.mark.stunt("Contortionist")
def test_only_a_contortionist_squeezes_through_with_athletics():
    ann, bo = scene(ann_with("Contortionist", Athletics=3), hero("Bo", Athletics=3))
    assert "Squeeze through" not in bo.options("Attempt", "task")
    attempts(ann, "Squeeze through", 0, ruling={"base": 3})
    assert effort(ann) == 3


@pytest.mark.stunt("Safe Fall")
@pytest.mark.parametrize(
    ("height", "throw", "grades"),
    [("100 feet", 0, ["Minor"]), ("100 feet", +2, []), ("Higher", 0, ["Major"]), ("40 feet", 0, [])],
)
def test_a_fall_beside_a_wall_is_two_heights_shorter(height, throw, grades):
    (ann,) = table = scene(ann_with("Safe Fall"))
    attempts(ann, "Fall", throw, ruling={"height": height})
    claims(ann, "Safe Fall")
    table.settles()
    assert (ann.grades, ann.out) == (grades, "")


@pytest.mark.stunt("Faster than a Leopard")
@pytest.mark.parametrize(("zone", "penalty"), [("Near", 0), ("Far", -1)])
def test_one_zone_beside_an_action_is_free_and_two_are_one_less(zone, penalty):
    ann, _ = fight(ann_with("Faster than a Leopard", gear=["Hand Axe"]), foe(zone=zone))
    ann.does("Attack", 0, 0, means="Hand Axe")
    assert (ann.place, effort(ann)) == (zone, penalty)


@pytest.mark.stunt("Mighty Leap")
@pytest.mark.parametrize(("throw", "place"), [(+2, "Near"), (+1, "Here")])
def test_a_border_of_height_counts_three_less(throw, place):
    wall = {"between": "Here", "other": "Near", "value": 4}
    ann, _ = table = fight(ann_with("Mighty Leap"), foe(), borders=[wall])
    ann.does("Sprint", throw, to="Near")
    claims(ann, "height")
    table.settles()
    assert ann.place == place


# Endurance


def beset(*stunts, **sheet):
    return fight(hero(stunts=stunts, **sheet), foe(**QUICK))


def is_hit(ann, stress, *ways):
    ann.table["Ogre"].does("Attack", stress, 0)
    ann.does("TakeHit", ways=list(ways))


def waits(ann):
    """She spends her turn on something that leaves her defence as it was."""
    ann.does("SetBlock", aim="Stop foes: draw", skill="Might")
    ann.table.referee.does("Pass", 0)
    if "Spend" in ann.asked + ann.offered:
        ann.does("Pass")


@pytest.mark.stunt("Last Leg")
def test_a_consequence_is_put_off_for_a_fate_point_an_exchange():
    ann, ogre = beset("Last Leg")
    is_hit(ann, 4, "Major", "Last Leg")
    waits(ann)
    ann.does("PutOff")
    assert (ann.grades, ann.marked(), ann.fate) == ([], 0, 7)
    ogre.does("FullDefence")
    waits(ann)
    ann.does("Pass")
    assert (ann.grades, ann.fate) == (["Major"], 7)


@pytest.mark.stunt("Last Leg")
def test_another_consequence_brings_on_the_one_that_was_put_off():
    ann, _ = beset("Last Leg")
    is_hit(ann, 4, "Major", "Last Leg")
    waits(ann)
    ann.does("PutOff")
    is_hit(ann, 2, "Minor")
    assert sorted(ann.grades) == ["Major", "Minor"]


@pytest.mark.stunt("Feel the Burn")
def test_feel_the_burn_holds_a_fourth_consequence_which_is_major():
    ann, ogre = fight(ann_with("Feel the Burn"), foe(Fists=8, **QUICK))
    is_hit(ann, 4, "Minor", "Major (-4)", "Severe")
    waits(ann)
    is_hit(ann, -4, "Feel the Burn")
    ogre.does("Pass")
    assert (sorted(ann.grades), ann.marked()) == (["Major", "Major", "Minor", "Severe"], 0)


@pytest.mark.stunt("Feel the Burn")
def test_its_slot_takes_nothing_from_a_threat():
    ann, ogre = beset("Feel the Burn")
    ogre.does("Attack", +4, 0, means="Threats")
    assert not any("Burn" in each for each in ann.options("TakeHit", "ways"))


@pytest.mark.stunt("Tireless")
@pytest.mark.parametrize(
    ("throw", "nights", "time"),
    [
        (1, 0, "a few hours"),
        (2, 0, "an hour"),
        (3, 0, "half an hour"),
        (3, 1, "an hour"),
        (-5, 0, "an afternoon"),
    ],
)
def test_each_shift_takes_a_step_off_a_nights_sleep(throw, nights, time):
    (ann,) = scene(ann_with("Tireless", fate=0))
    attempts(ann, "Sleep briefly", throw, ruling={"nights": nights})
    assert f"It takes {time}." in ann.heard


@pytest.mark.stunt("Bounce Back")
@pytest.mark.parametrize(
    ("grade", "rest", "heals"),
    [
        ("Minor", "an instant", True),
        ("Major", "half an hour", False),
        ("Major", "an hour", True),
        ("Severe", "a day", False),
        ("Severe", "a few days", True),
        ("Extreme", "a week", False),
        ("Extreme", "a few weeks", True),
    ],
)
def test_physical_consequences_heal_two_steps_faster(grade, rest, heals):
    ann, ogre = table = beset("Bounce Back")
    is_hit(ann, 2, grade)
    table.referee.amends(ogre, out=True)
    table.referee.does("EndScene", time=rest)
    assert ann.grades == [grade] * (not heals)


@pytest.mark.stunt("Shake It Off")
def test_an_action_clears_the_shifts_of_endurance_over_her_stress():
    ann, _ = table = beset("Shake It Off", Endurance=4)
    is_hit(ann, 3)
    attempts(ann, "Shake it off", +1)
    table.settles()
    assert (ann.marked(), table.up) == (1, "Ogre")


@pytest.mark.stunt("Death Defiance")
def test_half_her_fate_points_bring_her_back_from_an_unseen_death_with_a_major_consequence():
    ann, ogre = table = beset("Death Defiance", fate=5)
    is_hit(ann, 5)
    ogre.does("WordDefeat", dies=True)
    table.settles()
    ann.does("DefyDeath")
    table.referee.does("Accept")
    assert (ann.is_dead, ann.out, ann.marked(), ann.grades, ann.fate) == (False, "", 0, ["Major"], 2)


@pytest.mark.stunt("Thick-Skinned")
def test_superb_endurance_and_a_thick_skin_stand_after_eight_stress():
    ann, _ = fight(ann_with("Thick-Skinned", Endurance=5), foe(Fists=3, **QUICK))
    is_hit(ann, 5)
    assert (ann.marked(), ann.boxes(), ann.out) == (8, 9, "")


@pytest.mark.stunt("One Hit to the Body")
@pytest.mark.parametrize(("ways", "grades"), [(["ignore"], []), (["Major", "lighter"], ["Minor"])])
def test_once_a_game_session_a_fate_point_cancels_stress_or_lightens_a_consequence(ways, grades):
    ann, ogre = beset("One Hit to the Body")
    is_hit(ann, 4, *ways)
    assert (ann.marked(), ann.grades, ann.fate) == (0, grades, 8)
    waits(ann)
    ogre.does("Attack", +4, 0)
    assert not any("One Hit" in each for each in ann.options("TakeHit", "ways"))


@pytest.mark.stunt("Made of Steel")
def test_only_the_first_point_of_stress_in_each_exchange_is_ignored():
    ann, _, troll = fight(ann_with("Made of Steel", Endurance=5), foe(**QUICK), foe("Troll", Alertness=1))
    is_hit(ann, 2)
    troll.does("Attack", +2, 0)
    ann.does("TakeHit")
    assert ann.marked() == 1 + 2
    waits(ann)
    is_hit(ann, 2)
    assert ann.marked() == 1 + 2 + 1


@pytest.mark.stunt("Now You've Made Me Mad")
def test_once_a_scene_a_fate_point_adds_the_stress_taken_to_her_answer():
    ann, _ = table = beset("Now You've Made Me Mad", Endurance=5)
    is_hit(ann, 3)
    ann.does("Attack", 0, +4)
    claims(ann, "Mad")
    assert (effort(ann), ann.fate) == (3, 8)
    table.settles()
    is_hit(ann, 3)
    ann.does("Attack", 0, +1)
    assert not toggles(ann)


@pytest.mark.stunt("Now You've Made Me Mad")
def test_her_anger_does_not_outlast_the_next_exchange():
    ann, ogre = beset("Now You've Made Me Mad")
    is_hit(ann, 3)
    for _ in range(2):
        ann.does("FullDefence")
        ogre.does("FullDefence")
    ann.does("Attack", 0, +3)
    assert not toggles(ann)


@pytest.mark.stunt("Now You've Made Me Mad")
def test_her_anger_is_only_for_the_one_who_hurt_her():
    ann, _, troll = fight(ann_with("Now You've Made Me Mad"), foe(**QUICK), foe("Troll"))
    is_hit(ann, 3)
    ann.does("Attack", 0, +1, target=troll)
    assert not toggles(ann)


# The races


@pytest.mark.stunt("Missed me, you big oaf!")
def test_once_a_scene_a_fate_point_avoids_a_larger_foes_attack():
    ann, ogre = beset("Missed me, you big oaf!", scale=1)
    is_hit(ann, 5, "Missed me")
    assert (ann.marked(), ann.fate) == (0, 8)
    waits(ann)
    ogre.does("Attack", +4, 0)
    assert not any("Missed me" in each for each in ann.options("TakeHit", "ways"))


@pytest.mark.stunt("Missed me, you big oaf!")
def test_a_foe_of_her_own_size_is_no_big_oaf():
    ann, imp = fight(ann_with("Missed me, you big oaf!", scale=1), foe("Imp", scale=1, **QUICK))
    imp.does("Attack", +4, 0)
    assert not any("Missed me" in each for each in ann.options("TakeHit", "ways"))


@pytest.mark.parametrize(
    ("stunt", "again"), [row("Sticky Fingers", False), row("Template: Bend a Rule", True)]
)
def test_a_fate_point_makes_a_declaration_that_the_stunt_allows(stunt, again):
    (ann,) = table = scene(ann_with(stunt))
    ann.does("CallOnStunt", words="I have his key.")
    table.referee.does("Accept")
    assert (table.state.facts, ann.fate, "CallOnStunt" in ann.offered) == (["I have his key."], 8, again)


@pytest.mark.stunt("Centaur Rage")
def test_a_fate_point_goes_berserk_for_two_more_to_attack_and_one_less_to_defend():
    ann, ogre = table = fight(ann_with("Centaur Rage"), foe())
    ann.does("CallOnStunt")
    ann.does("Attack", 0, +3)
    assert (effort(ann), ann.texts, ann.fate) == (2, ["Berserk"], 8)
    table.settles()
    ogre.does("Attack", 0, 0, means="Threats")
    assert effort(ann) == -1


@pytest.mark.stunt("Manwalker")
@pytest.mark.parametrize(("is_human", "bonus"), [(True, 0), (False, 1)])
def test_a_dragon_who_pays_to_walk_as_a_man_is_no_giant_to_a_giant_slayer(is_human, bonus):
    ann, dwarf = fight(ann_with("Manwalker", scale=3), foe("Dwarf", stunts=["Giant-Slayer"], **QUICK))
    if is_human:
        ann.does("CallOnStunt")
    dwarf.does("Attack", 0, 0)
    assert (effort(dwarf), ann.fate) == (bonus, 9 - is_human)
