"""Stunts of Contacting, Deceit, Empathy, Gambling and Intimidation that do more than add to a roll."""

import pytest

from tests.games.anglerre.stunts.occasions import (
    QUICK,
    ann_with,
    attempts,
    claims,
    effort,
    rolls,
    row,
    side,
    toggles,
)
from tests.games.anglerre.table import fight, foe, hero, minions, scene, secret
from tests.games.refereed import refused

SPARE = ["Quality", "Quality", "Skilled", "Skilled", "Skilled", "Communication", "Keeping Up", "Consequences"]
SPARE += ["Consequences", "Scope", "Scope"]


def designs(ann, advances, name="Pip", **more):
    ann.does("DesignAlly", name=name, advances=[{"advance": each} for each in advances], **more)


@pytest.mark.parametrize(
    ("stunt", "also", "skills", "advances"),
    [
        row("Contact", [], [], 3),
        row("Close Contacts", ["Contact"], [], 6),
        row("Network of Contacts", [], [], 2),
        row("Sucker", [], ["Resources"], 2),
        row("Big Sucker", ["Sucker"], ["Resources"], 3),
        row("Two of a Kind", [], ["Gambling"], 2),
    ],
)
def test_an_ally_has_so_many_advances_to_choose(stunt, also, skills, advances):
    (ann,) = scene(hero(stunts=[*also, stunt], Contacting=6))
    with refused(f"its stunt gives {advances}"):
        designs(ann, SPARE[: advances + 1], skills=skills)
    designs(ann, SPARE[:advances], skills=skills)
    assert len(ann.allies[0].advances) == advances


@pytest.mark.stunt("Close Contacts")
def test_no_contact_has_more_than_nine_advances():
    (ann,) = scene(hero(stunts=["Contact", *["Close Contacts"] * 3], Contacting=6))
    with refused("Pip"):
        designs(ann, SPARE[:10])
    designs(ann, SPARE[:9])
    assert len(ann.allies[0].advances) == 9


@pytest.mark.stunt("Contact")
def test_a_contact_is_independent():
    (ann,) = scene(ann_with("Contact"))
    designs(ann, [])
    ann.does("Detach")
    assert (ann.table["Pip"].attached_to, ann.fate) == ("", 9)


@pytest.mark.stunt("Network of Contacts")
def test_a_network_gives_an_average_contact_when_called():
    (ann,) = table = scene(ann_with("Network of Contacts"))
    designs(ann, [])
    assert [each.label for each in table] == ["Ann"]
    ann.does("CallAlly")
    assert table["Pip"].quality == 1


@pytest.mark.stunt("Network of Contacts")
def test_a_contact_for_one_scene_has_three_advances_and_is_the_adventures_last():
    (ann,) = table = scene(ann_with("Network of Contacts", Contacting=6))
    with refused("its stunt gives 3"):
        designs(ann, SPARE[:4], is_brief=True)
    designs(ann, SPARE[:3], is_brief=True)
    ann.does("CallAlly")
    table.referee.does("EndScene")
    assert (ann.allies, "DesignAlly" in ann.offered) == ([], False)


@pytest.mark.stunt("Network of Contacts")
def test_a_network_taken_again_gives_two_more_advances():
    (ann,) = scene(hero(stunts=["Network of Contacts"] * 2, Contacting=6))
    with refused("its stunt gives 4"):
        designs(ann, SPARE[:5])


@pytest.mark.stunt("Sucker", "Big Sucker")
@pytest.mark.parametrize(
    ("stunts", "advances", "quality", "resources"),
    [(["Sucker"], 0, 2, 2), (["Sucker", "Big Sucker"], 0, 2, 4), (["Sucker", "Big Sucker"], 2, 4, 6)],
)
def test_a_sucker_is_fair_and_a_big_one_two_steps_richer(stunts, advances, quality, resources):
    (ann,) = table = scene(hero(stunts=stunts, Deceit=5))
    designs(ann, ["Quality"] * advances, skills=["Resources"])
    assert (table["Pip"].quality, table["Pip"].skills["Resources"]) == (quality, resources)


@pytest.mark.stunt("Two of a Kind")
def test_a_fellow_gambler_is_independent_and_comes_once_a_game_session():
    (ann,) = table = scene(ann_with("Two of a Kind"))
    with refused("must have Gambling"):
        designs(ann, [], skills=["Deceit"])
    designs(ann, [], skills=["Gambling"])
    ann.does("CallAlly")
    assert table["Pip"].is_independent
    table.referee.does("EndScene")
    assert "CallAlly" not in ann.offered
    table.referee.does("EndSession")
    assert "CallAlly" in ann.offered


# Deceit


@pytest.mark.stunt("Clever Disguise")
@pytest.mark.parametrize(("stunts", "throws", "margin"), [(["Clever Disguise"], [0, 0], -2), ([], [0], 2)])
def test_a_clever_disguise_meets_investigation_with_deceit(stunts, throws, margin):
    _, ogre = table = scene(hero(stunts=stunts, Deceit=4), foe(Investigation=2))
    attempts(ogre, "See through a disguise", *throws, skill="Investigation")
    assert table.roll.margin == margin


@pytest.mark.stunt("Mimicry")
def test_studying_someone_to_mimic_is_one_harder_for_each_step_under_half_an_hour():
    (ann,) = table = scene(ann_with("Mimicry", Deceit=2))
    attempts(ann, "Mimic someone", 0, ruling={"pace": -2})
    table.settles()
    assert (table.roll.margin, "It takes a few minutes." in ann.heard) == (0, True)


@pytest.mark.stunt("Master of Disguise")
def test_a_master_of_disguise_pays_to_go_unseen_until_she_shows_herself():
    ann, ogre = table = scene(ann_with("Master of Disguise", Deceit=4), foe(**QUICK))
    ann.does("CallOnStunt")
    table.referee.does("Begin")
    assert (ann.fate, "Attack" in ogre.asked) == (8, False)
    ann.does("CallOnStunt", use="no longer")
    assert "Attack" in ogre.asked


@pytest.mark.stunt("Master of Disguise")
@pytest.mark.parametrize(("throw", "is_found"), [(+2, False), (+3, True)])
def test_a_fate_point_and_better_investigation_unmask_a_master_of_disguise(throw, is_found):
    ann, ogre = table = scene(ann_with("Master of Disguise", Deceit=4), foe(Investigation=2, fate=1))
    ann.does("CallOnStunt")
    with refused("Only Investigation"):
        attempts(ogre, "See through a disguise", skill="Alertness")
    attempts(ogre, "See through a disguise", throw, 0, skill="Investigation")
    table.settles()
    assert (ogre.fate, ann.hidden is None, "PointOut" in ogre.asked) == (0, is_found, is_found)


@pytest.mark.stunt("Sucker")
@pytest.mark.parametrize(("skill", "throws", "total"), [("Deceit", [0], -1), ("Rapport", [0, 0], 2)])
def test_a_sucker_is_a_poor_target_for_anyones_deceit(skill, throws, total):
    ann, ogre = table = scene(hero(stunts=["Sucker"], Deceit=5), foe())
    designs(ann, [], skills=["Resources"])
    attempts(ogre, "A contest", *throws, skill=skill, figure="Pip", ruling={"against": "Resources"})
    assert table.roll.other.total == total


@pytest.mark.stunt("Infiltrator")
def test_an_infiltrator_in_disguise_has_one_roll_and_a_fact_or_sign_for_each_shift():
    (ann,) = table = scene(hero(stunts=["Master of Disguise", "Infiltrator"], Investigation=2))
    with refused("in disguise"):
        attempts(ann, "Infiltrate", +1)
    ann.does("CallOnStunt")
    attempts(ann, "Infiltrate", +1)
    table.settles()
    assert "3 times" in table.referee.prompt("TellThem")["label"]
    table.referee.does("TellThem")
    assert "Infiltrate" not in ann.options("Attempt", "task")


@pytest.mark.stunt("Disguise of the Mind")
def test_great_deceit_is_a_personas_skill_at_fair_for_a_fate_point():
    ann = rolls("Science")(ann_with("Disguise of the Mind", Deceit=4))
    claims(ann, "this skill")
    ann.table.settles()
    assert (effort(ann), ann.fate, ann.texts) == (2, 8, [])


@pytest.mark.stunt("Disguise of the Mind")
@pytest.mark.parametrize(("throw", "aspects"), [(+1, []), (0, ["Lost in the Part"])])
def test_unpaid_it_takes_resolve_against_the_false_skill_not_to_be_lost(throw, aspects):
    ann = rolls("Science")(ann_with("Disguise of the Mind", Deceit=4, Resolve=1))
    claims(ann, "risk losing")
    ann.does("Pass")
    ann.table.referee.does("Pass", throw)
    ann.table.settles()
    assert (ann.fate, ann.texts) == (9, aspects)


@pytest.mark.stunt("Disguise of the Mind")
def test_a_persona_lends_no_power_skill():
    assert not toggles(rolls("Glamour")(ann_with("Disguise of the Mind", Deceit=5, Glamour=1)))


@pytest.mark.stunt("Clever Facade")
def test_a_false_face_that_wins_also_reads_the_reader():
    ann, ogre = table = scene(ann_with("Clever Facade", Deceit=3), foe(aspects=[secret("Greedy")]))
    ogre.does("Attempt", task="Read a person")
    ann.does("Poise", 0, 0, poise="false face")
    table.settles()
    assert "Greedy" not in ann.heard
    while asked := [
        (seat, kind) for seat in table.waiting_for for kind in ("Plant", "Find") if kind in seat.asked
    ]:
        asked[0][0].does(asked[0][1])
    assert "Greedy" in ann.heard


# Empathy


def has_read(*stunts, **sheet):
    ann, ogre = table = scene(hero(stunts=stunts, Empathy=3, **sheet), foe(aspects=[secret("Greedy")]))
    ann.does("Attempt", task="Read a person")
    ogre.does("Pass", 0, 0)
    table.settles()
    return table


@pytest.mark.stunt("Charlatan")
def test_a_charlatan_is_told_only_of_a_fault():
    ann, ogre = table = scene(hero(stunts=["Charlatan"], Deceit=3), foe(aspects=[secret("Greedy")]))
    ann.does("Attempt", task="Read a person")
    ogre.does("Pass", 0, 0)
    ann.does("UseStunt")
    table.settles()
    assert table.referee.prompt("Find")["help"] == "It must be a weakness or a fault."
    assert has_read().referee.prompt("Find")["help"] == ""


@pytest.mark.stunt("Cold Read")
def test_a_cold_read_is_two_steps_faster_than_half_an_hour():
    assert "It takes a few minutes." in has_read("Cold Read").referee.heard


@pytest.mark.stunt("Heart's Secret")
@pytest.mark.parametrize("stunts", [["Heart's Secret"], []])
def test_the_story_teller_must_reveal_what_matters_most(stunts):
    advice = has_read(*stunts).referee.prompt("Find").get("help") or ""
    assert ("matters most" in advice) == bool(stunts)


@pytest.mark.stunt("A Peek Inside")
def test_a_read_earns_a_question_that_the_story_teller_answers():
    ann, _ = table = has_read("A Peek Inside")
    table.referee.does("Find")
    ann.does("Peek", question="Would he take a bribe?")
    table.referee.does("TellThem", answer="Yes, gladly.")
    assert "Yes, gladly." in ann.heard


@pytest.mark.stunt("Hit Them Where It Hurts")
def test_someone_who_has_been_read_is_upset_with_empathy():
    ann, _ = table = has_read("Hit Them Where It Hurts")
    table.referee.does("Find")
    table.referee.does("Begin", kind="Social")
    ann.does("Attack", 0, 0, means="Threats")
    assert (side(ann).using, effort(ann)) == ("Empathy", 3)


@pytest.mark.stunt("Ebb and Flow")
def test_a_fate_point_reads_someone_before_their_turn_and_leaves_her_action():
    ann, ogre = table = fight(
        ann_with("Ebb and Flow", Empathy=2), foe(aspects=[secret("Greedy")], **QUICK), conflict="social"
    )
    ann.does("FreeAttempt")
    ogre.does("Pass", 0, 0)
    table.settles()
    table.referee.does("Find")
    assert ("Greedy" in ann.heard, ann.fate, "FreeAttempt" in ann.offered) == (True, 8, False)
    ogre.does("FullDefence")
    assert table.up == "Ann"


@pytest.mark.stunt("Ebb and Flow")
def test_ebb_and_flow_is_not_for_a_physical_conflict():
    ann, _ = fight(ann_with("Ebb and Flow"), foe())
    assert "FreeAttempt" not in ann.offered


# Gambling


def gambles(ann, *throws, **ruling):
    attempts(ann, "Gamble", *throws, ruling={"quality": 2, "rivals": 0} | ruling)


@pytest.mark.stunt("Lucky Dice")
@pytest.mark.parametrize(("throw", "treasures", "debt"), [(-2, [2], None), (-3, [], 4)])
def test_a_cheat_rolls_deceit_and_if_she_loses_is_caught_at_high_stakes(throw, treasures, debt):
    (ann,) = table = scene(ann_with("Lucky Dice", Deceit=4))
    gambles(ann)
    ann.does("UseStunt", throw, stunt="you cheat")
    table.settles()
    assert (ann.treasures, ann.debt, "caught cheating" in ann.heard) == (treasures, debt, bool(debt))


@pytest.mark.stunt("Gambling Man")
@pytest.mark.parametrize(("aspect", "gain"), [("Never Refuses a Bet", 2), ("Vain", 1)])
def test_compels_of_the_gambling_aspect_begin_at_two(aspect, gain):
    aspects = ["Never Refuses a Bet", "Vain"]
    (ann,) = table = scene(ann_with(("Gambling Man", aspects[0]), aspects=aspects))
    table.referee.does("Compel", first=aspect)
    ann.does("Accept")
    assert ann.fate == 9 + gain


@pytest.mark.stunt("Double or Nothing")
@pytest.mark.parametrize(("throw", "debt"), [(+2, None), (0, 4)])
def test_a_lost_game_is_rolled_again_with_no_fate_points_for_nothing_or_double(throw, debt):
    (ann,) = scene(ann_with("Double or Nothing"))
    gambles(ann, 0)
    ann.does("Pass")
    ann.does("DoubleUp", throw)
    assert (ann.debt, ann.asked) == (debt, [])


@pytest.mark.stunt("Double or Nothing")
def test_at_double_or_nothing_the_rival_rolls_again_too():
    (ann,) = scene(ann_with("Double or Nothing", Gambling=3))
    gambles(ann, +5, 0, rivals=1)
    ann.does("Pass")
    ann.does("DoubleUp", 0, 0)
    assert ann.debt is None


@pytest.mark.stunt("The Devil's Own Luck")
@pytest.mark.parametrize(("stunts", "total"), [(["The Devil's Own Luck"], 3), ([], 0)])
def test_the_devils_own_luck_counts_in_a_game_of_pure_chance(stunts, total):
    (ann,) = scene(hero(stunts=stunts, Gambling=3))
    gambles(ann, 0, chance="pure chance")
    assert effort(ann) == total


@pytest.mark.stunt("Know When To Fold 'Em")
@pytest.mark.parametrize(("throw", "is_above"), [(+3, True), (+1, False)])
def test_she_hears_whether_the_others_rolled_above_her_skill_and_may_stay_out(throw, is_above):
    (ann,) = table = scene(ann_with("Know When To Fold 'Em", Gambling=3))
    gambles(ann, throw, rivals=1, rival_skill=1)
    assert ("above" in ann.prompt("MayFold")["label"]) == is_above
    ann.does("MayFold", plays="Fold")
    assert (table.state.roll, ann.debt, ann.treasures) == (None, None, [])


# Intimidation


def standoff(stunts, *others, **sheet):
    return fight(hero(stunts=stunts, Empathy=1, **sheet), *others or [foe()], conflict="social")


@pytest.mark.stunt("Aura of Menace")
def test_a_fate_point_intimidates_each_foe_once_as_a_free_action():
    ann, ogre, _ = table = standoff(["Aura of Menace"], foe(), foe("Troll"), Intimidation=2)
    ann.does("FreeAttack", 0, 0, target=ogre)
    table.settles()
    ogre.does("TakeHit")
    assert (ogre.marked("Composure"), ann.fate, table.up) == (2, 8, "Ann")
    assert ann.options("FreeAttack", "target") == ["Troll"]


@pytest.mark.stunt("Aura of Fear", "Master of Fear")
@pytest.mark.parametrize(
    ("stunts", "stress"), [(["Aura of Fear"], 2), (["Aura of Fear", "Master of Fear"], 4)]
)
def test_one_roll_frightens_every_foe_once_a_scene_at_two_less_unless_by_a_master(stunts, stress):
    ann, ogre, troll = table = standoff(stunts, foe(), foe("Troll"), Intimidation=4, fate=1)
    ann.does("Terrify", 0, 0)
    ogre.does("TakeHit", 0, ways=[])
    troll.does("TakeHit", ways=[])
    assert (ogre.marked("Composure"), troll.marked("Composure"), ann.fate) == (stress, stress, 0)
    table.referee.amends(ann, fate=1)
    ogre.does("FullDefence")
    troll.does("FullDefence")
    assert (table.up, "Terrify" in ann.offered) == ("Ann", False)


@pytest.mark.stunt("Aura of Fear")
def test_half_of_the_minions_whose_quality_is_beaten_break_whatever_they_roll():
    ann, thugs = standoff(["Aura of Fear"], minions(count=6), Intimidation=4, fate=1)
    ann.does("Terrify", 0, +3)
    assert thugs.number == 3


@pytest.mark.stunt("Aura of Fear")
@pytest.mark.parametrize(("throw", "left"), [(+1, 6), (-1, 3)])
def test_a_leader_may_defend_minions_from_fear_with_leadership(throw, left):
    leader = foe(Leadership=2, Empathy=8, Resolve=5)
    ann, ogre, thugs = standoff(["Aura of Fear"], leader, minions(count=6), Intimidation=4, fate=1)
    ogre.does("Attach")
    ogre.does("Attack", -5, +5, means="Threats")
    ann.does("Terrify", 0, 0, throw)
    assert thugs.number == left


@pytest.mark.stunt("Master of Fear")
def test_a_master_of_fear_breaks_them_to_the_last():
    stunts = ["Aura of Fear", "Master of Fear"]
    ann, thugs = standoff(stunts, minions(count=6), Intimidation=2, fate=1)
    ann.does("Terrify", 0)
    assert thugs.number == 0


@pytest.mark.stunt("The Promise of Pain")
def test_a_fate_point_turns_a_threats_stress_into_a_consequence():
    ann, ogre = table = standoff(["The Promise of Pain"])
    ann.does("Attack", +1, 0, means="Threats")
    claims(ann, "Promise of Pain")
    table.settles()
    ogre.does("TakeHit")
    assert (ogre.marked("Composure"), ogre.grades, ann.fate) == (0, ["Minor"], 8)


@pytest.mark.stunt("The Promise of Pain")
def test_a_threat_that_deals_no_stress_promises_nothing():
    ann, _ = standoff(["The Promise of Pain"])
    ann.does("Attack", 0, 0, means="Threats")
    assert not toggles(ann)


def locks_eyes(ann, stunt, throw):
    ann.does("Attack", means="Threats")
    if len(toggles(ann)) > 1:
        claims(ann, stunt)
        ann.does("Pass", throw, 0)
    else:
        ann.does("UseStunt", throw, 0, stunt=stunt)
    ann.table.settles()


@pytest.mark.stunt("Steely Gaze")
def test_locked_eyes_leave_only_intimidation_until_one_takes_a_consequence():
    ann, ogre = table = standoff(["Steely Gaze"], fate=0)
    locks_eyes(ann, "Steely Gaze", -1)
    assert ogre.options("Attack", "means")[1:] == ["Threats (Intimidation)"]
    with refused("eyes are locked"):
        ogre.does("Manoeuvre", skill="Deceit")
    ogre.does("Attack", +2, 0)
    ann.does("TakeHit", ways=["Minor"])
    assert (table.up, len(ann.options("Attack", "means")[1:])) == ("Ann", 3)


@pytest.mark.stunt("Steely Gaze")
def test_an_interruption_is_met_at_two_less_and_breaks_the_gaze():
    ann, bo, ogre = table = fight(ann_with("Steely Gaze", fate=0), hero("Bo", fate=0), foe())
    locks_eyes(ann, "Steely Gaze", -1)
    bo.does("Attack", 0, 0)
    ogre.does("TakeHit")
    assert (ogre.marked(), table.up, "Fists" in ogre.options("Attack", "means")) == (2, "Ogre", True)


@pytest.mark.stunt("Steely Gaze")
def test_a_manoeuvre_interrupts_a_gaze_too():
    ann, bo, ogre = table = fight(ann_with("Steely Gaze", fate=0), hero("Bo", fate=0), foe())
    locks_eyes(ann, "Steely Gaze", -1)
    bo.does("Manoeuvre", 0, 0, skill="Fists")
    table.settles()
    assert (table.roll.other.total, ann.gaze, ogre.gaze) == (-2, "", "")


@pytest.mark.stunt("Fearsome Gaze")
@pytest.mark.parametrize(("ways", "grades"), [(["Minor"], ["Minor", "Major"]), ([], [])])
def test_a_consequence_from_a_fearsome_gaze_brings_a_second(ways, grades):
    ann, ogre = standoff(["Steely Gaze", "Fearsome Gaze"], fate=0)
    locks_eyes(ann, "Fearsome Gaze", +2)
    ogre.does("TakeHit", ways=ways)
    assert ogre.grades == grades


@pytest.mark.stunt("Fearsome Gaze")
def test_it_does_so_for_as_long_as_their_eyes_are_locked():
    ann, ogre = standoff(["Steely Gaze", "Fearsome Gaze"], fate=0)
    locks_eyes(ann, "Fearsome Gaze", -1)
    ogre.does("Attack", -1, 0)
    ann.does("Attack", +2, 0)
    ogre.does("TakeHit", ways=["Minor"])
    assert ogre.grades == ["Minor", "Major"]
