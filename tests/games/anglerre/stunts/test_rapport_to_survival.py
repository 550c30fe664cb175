"""The stunts of Investigation, and of the skills from Rapport to Survival."""

import pytest

from tests.games.anglerre.stunts.steps import calls_on, claimable, claims, hinders, rows, time_taken, tries
from tests.games.anglerre.table import d6, fight, foe, hero, scene
from tests.games.refereed import refused


def total_of(actor, skill):
    tries(actor, "A test", 0, skill=skill)
    actor.table.settles()
    return actor.table.roll.actor.total


def attacked(victim, dice, means):
    """The ogre acts first, and Ann defends with level dice."""
    ann, ogre = table = fight(victim, foe(Alertness=1))
    ogre.does("Attack", dice, 0, means=means)
    return ann, table


# Investigation


@pytest.mark.stunt("Uncanny Hunch")
def test_a_hunch_is_a_secret_note_once_a_scene():
    ann, bob = table = scene(hero(stunts=["Uncanny Hunch"]), hero("Bob"))
    calls_on(ann, "Uncanny Hunch", words="The butler did it.")
    assert ["butler" in seat.heard for seat in (table.referee, bob)] == [True, False]
    assert "CallOnStunt" not in ann.offered


@pytest.mark.stunt("Focussed Senses")
@pytest.mark.parametrize("senses", [["Sight"], ["Sight", "Smell"]])
def test_a_focussed_sense_is_two_better_and_all_else_two_worse(senses):
    (ann,) = table = scene(hero(stunts=[("Focussed Senses", sense) for sense in senses]))
    calls_on(ann, "Focussed Senses")
    tries(ann, "A test", 0, skill="Investigation")
    assert claims(ann, "Focussed Senses") == 2
    table.settles()
    assert total_of(ann, "Might") == -2
    calls_on(ann, "no longer")
    assert total_of(ann, "Might") == 0


# Rapport


@pytest.mark.stunt("Best Foot Forward")
@pytest.mark.parametrize(("stunts", "is_worse"), [(["Best Foot Forward"], False), ([], True)])
def test_a_first_impression_never_goes_worse(stunts, is_worse):
    ann, ogre = scene(hero(stunts=stunts, fate=0), foe())
    tries(ann, "Make a first impression", -4, 0, d6(3), on=ogre)
    assert "is neutral at first" in ann.heard
    assert ("ends up neutral" not in ann.heard) == is_worse


@pytest.mark.stunt("Blather")
class TestBlather:
    def test_the_better_of_skill_and_roll_hides_what_is_going_on(self):
        ann, ogre = scene(hero(stunts=["Blather"], Rapport=3, fate=0), foe())
        tries(ann, "Blather", +3, 0, on=ogre, listeners="Two")
        assert "Ogre needs Superb (+5) to notice" in ann.heard

    def test_a_fate_point_covers_any_failure(self):
        ann, ogre = scene(hero(stunts=["Blather"], Rapport=3, fate=1), foe())
        tries(ann, "Blather", -5, +5, on=ogre)
        ann.does("Pass")
        ann.does("KeepTalking")
        assert ("Ogre needs Good (+3) to notice" in ann.heard, ann.fate) == (True, 0)


@pytest.mark.stunt("Heart on my Sleeve")
@pytest.mark.parametrize(("dice", "gives"), [(+1, "Find"), (+2, "TellThem")])
def test_opening_up_is_one_better_and_with_spin_gives_away_no_aspect(dice, gives):
    ann, ogre = table = scene(hero(aspects=["Bold"], stunts=["Heart on my Sleeve"], fate=0), foe())
    tries(ogre, "Read a person", on=ann)
    ann.does("Poise", 0, dice, poise="opening up")
    assert (table.roll.other.total, ann.asked) == (dice + 1, [gives])


# Resolve


@pytest.mark.parametrize(
    ("stunt", "means", "is_offered"),
    rows(
        ("Smooth Recovery", "Threats", True),
        ("Smooth Recovery", "Fists", False),
        ("Still Standing", "Threats", True),
        ("Still Standing", "Fists", True),
    ),
)
def test_one_more_major_consequence(stunt, means, is_offered):
    ann, _ = attacked(hero(stunts=[stunt], fate=0), +5, means)
    assert any(f"Major, by {stunt}" in way for way in ann.options("TakeHit", "ways")) == is_offered


@pytest.mark.stunt("Still Standing", "Smooth Recovery")
def test_both_extra_consequences_make_five():
    ann, ogre = fight(
        hero(stunts=["Still Standing", "Smooth Recovery"], fate=0), foe(Alertness=1, Intimidation=10)
    )
    ogre.does("Attack", +5, -5, means="Threats")
    ann.does("TakeHit", ways=["Minor", "Major", "Severe", "by Still Standing", "by Smooth Recovery"])
    assert (len(ann.grades), ann.marked("Composure")) == (5, 0)


@pytest.mark.stunt("Self-Possessed")
@pytest.mark.parametrize(("dice", "pays", "left"), [(-1, False, 4), (+3, False, 3), (+3, True, 1)])
def test_self_possession_clears_a_stress_or_one_for_each_shift(dice, pays, left):
    ann, _ = table = fight(hero(stunts=["Self-Possessed"], fate=1), foe())
    table.referee.amends(ann, Composure=4)
    tries(ann, "Regain composure", dice)
    if pays:
        claims(ann, "Self-Possessed")
    table.settles()
    assert (ann.marked("Composure"), ann.fate, table.up) == (left, 1 - pays, "Ogre")


@pytest.mark.stunt("Aplomb")
@pytest.mark.parametrize(("means", "stress"), [("Threats", 2), ("Lies", 2), ("Fists", 3)])
def test_aplomb_ignores_a_point_of_each_social_attack(means, stress):
    assert attacked(hero(stunts=["Aplomb"], fate=0), +3, means)[1].roll.stress == stress


@pytest.mark.stunt("Unflappable")
def test_the_unflappable_are_two_better_against_fear():
    assert claims(attacked(hero(stunts=["Unflappable"]), +3, "Threats")[0], "Unflappable") == 2
    assert not claimable(attacked(hero(stunts=["Unflappable"]), +3, "Charm")[0])


@pytest.mark.stunt("Right Place, Right Time")
def test_resolve_defends_against_a_blow_but_does_not_sprint():
    calm = hero(stunts=["Right Place, Right Time"], Resolve=4)
    assert attacked(calm, +5, "Fists")[1].roll.other.total == 4
    ann, _ = table = fight(calm, foe())
    ann.does("Sprint", 0, to="Far")
    assert (table.roll.actor.total, claimable(ann)) == (0, [])


@pytest.mark.stunt("Inner Strength")
@pytest.mark.parametrize(("is_full", "total"), [(False, 2), (True, 3)])
def test_inner_strength_is_two_or_three_with_a_full_defence(is_full, total):
    ann, ogre = table = fight(hero(stunts=["Inner Strength"]), foe(Alertness=1))
    if is_full:
        ann.does("EarlyDefence")
    ogre.does("Attack", +4, 0, means="Threats")
    claims(ann, "Inner Strength")
    assert table.roll.other.total == total


@pytest.mark.stunt("Steel Determination")
class TestSteelDetermination:
    def blunt(self):
        ann, ogre = table = scene(hero(stunts=["Steel Determination"], Empathy=2, fate=0), foe(Alertness=1))
        calls_on(ann, "Steel Determination")
        return ann, ogre, table

    def test_it_adds_one_to_intimidation_resolve_and_social_defences(self):
        ann, ogre, table = self.blunt()
        assert [total_of(ann, skill) for skill in ("Intimidation", "Resolve", "Empathy")] == [1, 1, 2]
        table.referee.does("Begin")
        ogre.does("Attack", +4, 0, means="Lies")
        assert (table.roll.other.using, table.roll.other.total) == ("Empathy", 3)

    def test_rapport_is_lost_until_the_scene_ends(self):
        ann, _, table = self.blunt()
        assert not any("Rapport" in skill for skill in ann.options("Attempt", "skill"))
        assert "CallOnStunt" not in ann.offered
        table.referee.does("EndScene")
        assert total_of(ann, "Rapport") == 0


@pytest.mark.stunt("Driven")
@pytest.mark.parametrize(("stunts", "may_veto"), [(["Driven"], False), ([], True)])
def test_the_driven_invoke_a_consequence_without_a_reason(stunts, may_veto):
    ann, table = attacked(hero(stunts=stunts, fate=2), +2, "Fists")
    ann.does("TakeHit", ways=["Minor"])
    table.settles()
    ann.does("Attack", -3, 0, means="Fists")
    ann.does("Invoke", aspect=ann.texts[0])
    assert (table.roll.actor.total, ann.fate, "Veto" in table.referee.offered) == (-3 + 2, 1, may_veto)


@pytest.mark.stunt("Unyielding")
def test_the_unyielding_take_two_composure_for_any_physical_stress():
    ann, _ = attacked(hero(stunts=["Unyielding"], fate=1), +5, "Fists")
    ann.does("TakeHit", ways=["Unyielding"])
    ann.does("TakeHit", ways=[])
    assert (ann.marked(), ann.marked("Composure"), ann.fate) == (0, 2, 0)


# Resources


@pytest.mark.stunt("Stronghold")
@pytest.mark.parametrize(("specialised", "quality"), [(False, 4), (True, 5)])
def test_a_stronghold_is_as_good_as_resources(specialised, quality):
    (ann,) = scene(hero(stunts=["Stronghold"], Resources=4))
    ann.does("ClaimWorkspace", kind="Library", specialised=specialised)
    assert ann.workspaces == {"Library": quality}


@pytest.mark.stunt("Home Away From Home")
@pytest.mark.parametrize(("more", "first"), [([], 2), (["Stronghold"], 4)])
def test_a_second_home_is_a_second_ordinary_workspace(more, first):
    (ann,) = scene(hero(stunts=["Home Away From Home", *more], Resources=4))
    ann.does("ClaimWorkspace", kind="Library")
    ann.does("ClaimWorkspace", kind="Workshop")
    assert (ann.workspaces, "ClaimWorkspace" in ann.offered) == ({"Library": first, "Workshop": 2}, False)


@pytest.mark.parametrize(
    ("stunt", "more", "elements"),
    rows(
        ("Stronghold", [], 1),
        ("Lair", ["Stronghold"], 3),
        ("Stately Pleasure Dome", ["Stronghold", "Lair"], 5),
    ),
)
def test_a_strongholds_elements(stunt, more, elements):
    (ann,) = scene(hero(stunts=[*more, stunt]))
    for number, most in enumerate([1, 2, 2][: 1 + len(more)]):
        with refused(f"gives {most} improvement"):
            ann.does("DesignDevice", name="Too Much", improvements=[{}] * (most + 1))
        ann.does("DesignDevice", name=f"Wing {number}", improvements=[{}] * most)
    assert sum(len(gear.item.improvements) for gear in ann.gear) == elements
    assert "DesignDevice" not in ann.offered


@pytest.mark.rule("LOA-X19")
@pytest.mark.stunt("Money is no Object", "Treasure Hoard", "The Best that Money can buy")
def test_every_coin_is_eight_more_and_then_two_less_for_the_session():
    stunts = ["Money is no Object", "Treasure Hoard", "The Best that Money can buy"]
    (ann,) = table = scene(hero(stunts=stunts, Resources=3))
    ann.does("PayFor", what="expert", rating=8)
    table.referee.does("Pass", 0)
    assert [claims(ann, stunt) for stunt in stunts] == [5, 2, 1]
    table.settles()
    table.referee.does("EndScene")
    tries(ann, "A test", 0, skill="Resources")
    assert (table.roll.actor.total, len(claimable(ann))) == (3 - 2, 1)
    table.settles()
    table.referee.does("EndSession")
    tries(ann, "A test", 0, skill="Resources")
    assert (table.roll.actor.total, len(claimable(ann))) == (3, 3)


@pytest.mark.stunt("Access to Restricted Equipment")
@pytest.mark.parametrize("stunts", [["Access to Restricted Equipment"], []])
def test_restricted_gear_needs_no_leave(stunts):
    (ann,) = scene(hero(stunts=stunts, Resources=4))
    ann.does("Buy", item="Long Sword")
    assert bool(ann.owns("Long Sword")) == bool(stunts)


# Science


def after_a_fight(*stunts, **more):
    """Bob has a Minor consequence and 3 stress."""
    healer = hero(stunts=stunts, gear=["Healer's Kit"], fate=0, **more)
    ann, bob, ogre = table = fight(healer, hero("Bob", fate=0), foe(Alertness=1))
    ogre.does("Attack", +5, 0, target=bob, means="Fists")
    bob.does("TakeHit", ways=["Minor"])
    return ann, bob, table


@pytest.mark.parametrize(
    ("stunt", "more", "dice", "stress", "grades"),
    rows(
        ("Healer", [], +1, 1, ["Minor"]),
        ("Physicker", ["Healer"], 0, 1, ["Minor"]),
        ("Physicker", ["Healer"], +3, 0, ["Minor"]),
        ("Physicker", ["Healer"], +4, 0, []),
    ),
)
def test_first_aid(stunt, more, dice, stress, grades):
    ann, bob, table = after_a_fight(stunt, *more)
    tries(ann, "First aid", dice, on=bob)
    assert (table.roll.actor.total, bob.marked(), bob.grades) == (dice + 2, stress, grades)


@pytest.mark.parametrize(
    ("stunt", "more", "margin"), rows(("Healer", [], 2 - 2), ("Chirurgeon", ["Healer"], 3))
)
def test_treating_a_consequence_in_squalor(stunt, more, margin):
    ann, _, table = after_a_fight(stunt, *more)
    table.referee.does("EndConflict")
    tries(ann, "Treat a consequence", 0, squalor=2)
    assert table.roll.margin == margin


@pytest.mark.stunt("Chirurgeon")
def test_a_chirurgeon_ignores_only_one_hindrance():
    ann, _, table = after_a_fight("Healer", "Chirurgeon")
    table.referee.amends(ann, fate=1)
    table.referee.does("EndConflict")
    tries(ann, "Treat a consequence", 0, squalor=1)
    hinders(table, 2, "other")
    assert table.roll.margin == 3 - 1


@pytest.mark.stunt("Animal Healer")
def test_an_animal_healer_uses_survival():
    ann, bob, _ = after_a_fight("Animal Healer", Survival=3)
    tries(ann, "First aid", 0, on=bob)
    assert claims(ann, "Animal Healer") == 3


@pytest.mark.stunt("With a Single Drop")
def test_the_chosen_kind_of_poison_is_two_better():
    (ann,) = table = scene(hero(stunts=[("With a Single Drop", "Exotic")]))
    tries(ann, "Brew a poison", 0)
    claims(ann, "Exotic")
    assert table.roll.actor.total == 2


@pytest.mark.stunt("Improvised Poisoncraft")
def test_improvised_poisoncraft_is_one_better_in_workshop_and_conditions():
    (ann,) = table = scene(hero(stunts=["Improvised Poisoncraft"], Science=5, fate=0))
    tries(ann, "Brew a poison", 0, workshop=1, squalor=2)
    assert (table.roll.shifts, ann.field("Brew", "potency")["max"]) == (5 - 1, 2)


def envenomed(stunt, kind):
    """Ann is about to strike with a dagger whose poison has a Potency of 2."""
    ann, ogre = table = scene(hero(stunts=[stunt], gear=["Dagger"], fate=0), foe(physical=12))
    tries(ann, "Brew a poison", +2, workshop=2)
    ann.does("Brew", name="Bane", kind=kind, potency=2)
    table.referee.does("Begin")
    ann.does("Attack", 0, 0, means="Dagger")
    return ann, ogre, table


@pytest.mark.stunt("Deadly Nightshade")
def test_nightshade_deals_one_more_and_outlasts_a_defence_with_spin():
    ann, ogre, _ = envenomed("Deadly Nightshade", "damaging")
    ogre.does("TakeHit", ways=[])
    ogre.does("FullDefence", 0, +5)
    ann.does("FullDefence")
    ogre.does("FullDefence", 0, 0)
    ogre.does("TakeHit", ways=[])
    assert ogre.marked() == 1 + 2 + 1


@pytest.mark.stunt("Venomous Visions")
class TestVenomousVisions:
    @pytest.mark.parametrize(("dice", "aspects"), [(0, 1), (-1, 2)])
    def test_failing_by_three_brings_a_second_aspect(self, dice, aspects):
        _, ogre, _ = envenomed("Venomous Visions", "exotic")
        ogre.does("TakeHit", 0, dice, ways=[])
        assert len(ogre.texts) == aspects

    def test_a_tag_is_three_and_uses_up_the_second_aspect(self):
        ann, ogre, table = envenomed("Venomous Visions", "exotic")
        ogre.does("TakeHit", 0, -1, ways=[])
        ogre.does("FullDefence")
        ann.does("Attack", 0, +4, means="Fists")
        ann.does("Invoke", aspect="In the Grip")
        assert table.roll.actor.total == 3
        table.settles()
        assert ogre.texts == ["Bane"]


# Sleight of Hand and Stealth


@pytest.mark.stunt("Pickpocket")
def test_a_fate_point_picks_a_pocket_as_a_free_action():
    ann, _ = table = fight(hero(stunts=["Pickpocket"], Sleight_of_Hand=3, fate=1), foe())
    ann.does("FreeAttempt")
    table.referee.does("Judge", 0, 0)
    assert (table.roll.shifts, ann.fate, table.up, "Attack" in ann.asked) == (1, 0, "Ann", True)


WALK, RUN = "A walk, or two zones", "A run, or four zones"
EXPOSED = {"setting": "Bright and open", "alert": "On alert, or searching hard"}


@pytest.mark.parametrize(
    ("stunt", "more", "task", "ruling", "margin"),
    rows(
        ("In Plain Sight", [], "Hide", EXPOSED, 0),
        ("In Plain Sight", [], "Hide", {"setting": "Pitch black"}, 4),
        ("In Plain Sight", [], "Skulk", EXPOSED, -4 - 2 - 2),
        ("Master of Shadows", ["In Plain Sight"], "Skulk", EXPOSED, -1),
        ("Master of Shadows", ["In Plain Sight"], "Skulk", {"speed": RUN}, -4),
        ("Like the Wind", [], "Skulk", {"speed": WALK}, -2),
        ("Like the Wind", ["Master of Shadows"], "Skulk", {"speed": RUN}, 0),
    ),
)
def test_what_counts_against_stealth(stunt, more, task, ruling, margin):
    ann, ogre = table = scene(hero(stunts=[stunt, *more], fate=0), foe())
    tries(ann, task, 0, 0, on=ogre, **ruling)
    assert table.roll.margin == margin


def lurking(*stunts, fate=0):
    """Ann has hidden before a fight."""
    ann, ogre = table = scene(hero(stunts=stunts, Stealth=4, fate=fate), foe(physical=12))
    tries(ann, "Hide", 0, 0, on=ogre)
    table.settles()
    table.referee.does("Begin")
    return ann, ogre, table


@pytest.mark.stunt("Master of Shadows")
@pytest.mark.parametrize("pays", [True, False])
def test_a_fate_point_keeps_a_sprint_hidden(pays):
    ann, _, table = lurking("Master of Shadows", fate=1)
    ann.does("Sprint", +2, to="Far")
    if pays:
        claims(ann, "Master of Shadows")
    table.settles()
    assert (ann.place, ann.hidden is not None, ann.fate) == ("Far", pays, 1 - pays)


@pytest.mark.stunt("Shadow Strike")
@pytest.mark.parametrize("stunts", [["Shadow Strike"], []])
def test_a_shadow_strike_does_not_break_cover(stunts):
    ann, ogre, _ = lurking(*stunts)
    ann.does("Attack", +1, 0, means="Fists")
    ogre.does("TakeHit", ways=[])
    assert (ogre.marked(), "Attack" in ogre.asked) == (1, not stunts)


@pytest.mark.stunt("Shadow Strike")
def test_a_shadow_striker_defends_with_stealth():
    ann, ogre = table = scene(hero(stunts=["Shadow Strike"], Stealth=4, fate=0), foe(Telekinesis=2))
    tries(ann, "Hide", 0, 0, on=ogre)
    table.referee.does("Begin")
    ann.does("Attack", -1, 0, means="Fists")
    ogre.does("Cast", +2, 0, working="Magic Hand: aspect", targets=[ann])
    assert (table.roll.other.using, table.roll.other.total) == ("Stealth", 4)


@pytest.mark.stunt("Deadly Shadows")
def test_deadly_shadows_attack_with_stealth_only_while_hidden():
    ann, _, table = lurking("Deadly Shadows")
    ann.does("Attack", 0, 0, means="Fists")
    assert table.roll.actor.total == 4
    ann, _ = table = fight(hero(stunts=["Deadly Shadows"], Stealth=4), foe())
    ann.does("Attack", 0, 0, means="Fists")
    assert table.roll.actor.total == 0


@pytest.mark.parametrize(
    ("stunt", "task", "where", "elsewhere"),
    rows(("Quick Exit", "Slip away", scene, fight), ("Vanish", "Vanish", fight, scene)),
)
def test_a_contest_with_alertness_to_be_gone(stunt, task, where, elsewhere):
    cast = hero(stunts=[stunt], Stealth=4, Alertness=4, fate=0), foe(Alertness=3)
    ann, ogre = table = where(*cast)
    tries(ann, task, 0, 0, on=ogre)
    assert (table.roll.margin, ann.hidden) == (1, 4)
    assert task not in elsewhere(*cast)["Ann"].options("Attempt", "task")


@pytest.mark.stunt("Hush")
class TestHush:
    def test_one_roll_hides_as_many_others_as_stealth(self):
        ann, bob, cat, ogre = table = scene(
            hero(stunts=["Hush"], Stealth=1, fate=0), hero("Bob"), hero("Cat"), foe()
        )
        tries(ann, "Hide", on=ogre)
        ann.does("UseStunt", +1, 0)
        table.settles()
        assert [each.hidden for each in (ann, bob, cat)] == [2, 2, None]

    def test_no_other_stunt_helps_that_roll(self):
        ann, _, ogre = table = scene(hero(stunts=["Hush", "In Plain Sight"], fate=0), hero("Bob"), foe())
        tries(ann, "Hide", on=ogre, setting="Good light")
        ann.does("UseStunt", 0, 0)
        assert table.roll.margin == -2


@pytest.mark.parametrize(
    ("stunt", "skill"),
    rows(("Lightfoot", "Investigation"), ("Lightfoot", "Survival"), ("Trackless Step", "Survival")),
)
def test_a_tracker_is_two_worse_off(stunt, skill):
    ann, ogre = scene(hero(stunts=[stunt]), foe())
    tries(ogre, "A contest", +1, 0, skill=skill, on=ann, against="Stealth")
    assert claims(ann, "tracking") == 2


# Survival


@pytest.mark.stunt("Hell Bent")
def test_a_mounted_sprint_is_survival_and_two():
    ann, _ = table = fight(hero(stunts=["Hell Bent"], Survival=2, fate=0), foe())
    ann.does("Sprint", -1, to="Beyond")
    claims(ann, "Hell Bent")
    table.settles()
    assert (table.roll.actor.total, ann.place) == (2 + 2 - 1, "Beyond")


@pytest.mark.stunt("Trick Rider")
@pytest.mark.parametrize(("by", "margin"), [("Horse", 1), ("Foot", 0)])
def test_a_trick_riders_dares_are_one_easier(by, margin):
    ann, ogre = table = scene(hero(stunts=["Trick Rider"]), foe())
    table.referee.does("StartChase", quarry=ann, villain=ogre, skill=by, budget=0)
    ann.does("Flee", +3, dare=3)
    assert (table.roll.margin, table.roll.other.total) == (margin, 3)


@pytest.mark.stunt("Call of the Wild")
def test_an_animal_comes_for_each_shift():
    (ann,) = scene(hero(stunts=["Call of the Wild"], Survival=3, fate=0))
    tries(ann, "Call animals", 0)
    assert "3 animals will come, or 30 small ones, or 300 vermin" in ann.heard


@pytest.mark.stunt("Animal Companion")
def test_two_animal_companions_are_no_easier_to_ride_than_one():
    (ann,) = scene(hero(stunts=["Animal Companion"] * 2))
    tries(ann, "A test", 0, skill="Survival")
    assert claims(ann, "Animal Companion") == 1


@pytest.mark.stunt("Animal Companion")
@pytest.mark.parametrize(("survival", "total"), [(1, 3 + 1), (4, 4 + 1)])
def test_a_rider_may_use_the_beasts_athletics(survival, total):
    beast = {"name": "Kit", "stunt": "Animal Companion", "advances": ["Quality"] * 2}
    beast["skills"] = ["Athletics", "Might", "Fists"]
    ann, _ = table = scene(hero(stunts=["Animal Companion"], allies=[beast], Survival=survival, Art=4))
    tries(ann, "A test", 0, skill="Survival")
    claims(ann, "Animal Companion")
    assert table.roll.actor.total == total


@pytest.mark.stunt("Trackless Step")
@pytest.mark.parametrize(
    ("is_outdoors", "margin", "time"), [(True, 1, "15 minutes"), (False, 3, "a few minutes")]
)
def test_a_trackless_step_takes_a_step_longer_to_follow(is_outdoors, margin, time):
    ann, ogre = table = scene(hero(stunts=["Trackless Step"]), foe())
    tries(ogre, "Track someone", +3, 0, on=ann)
    if is_outdoors:
        claims(ann, "tracking")
    assert (table.roll.margin, time_taken(table)) == (margin, time)
