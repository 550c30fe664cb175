"""Stunts of Academics, Art, Artificer, Burglary and Drive that do more than add to a roll."""

import pytest

from longtable.games.anglerre.rules.skills.trades import trade_of
from tests.games.anglerre.stunts.occasions import (
    ann_with,
    attempts,
    claims,
    dented,
    effort,
    row,
    toggles,
)
from tests.games.anglerre.table import fight, foe, hero, scene
from tests.games.refereed import refused


def tasks(actor):
    return actor.options("Attempt", "task")


def scene_aspects(table):
    return [each.text for each in table.state.scene.aspects]


RESEARCH = "Research", {"base": 0, "library": 2}
MAKE = "Make something", {"base": 0, "workshop": 3}


@pytest.mark.parametrize(
    ("stunt", "task", "ruling", "when", "time"),
    [
        row("Walking Library", *RESEARCH, [], "15 minutes"),
        row("Perfect Memory", *RESEARCH, ["read it before"], "a few minutes"),
        row("Template: Two Benefits", *RESEARCH, [], "a few minutes"),
        row("Apprentice", *MAKE, ["your craft"], "an afternoon"),
        row("Template: Quick Work", *MAKE, [], "a few hours"),
        row("Artisan", *MAKE, ["work of art"], "a few days"),
        row("Lock Master", "Pick a lock", {"picks": "Proper picks"}, [], "a minute"),
        row("Lock Master", "Pick a lock", {"picks": "Makeshift"}, [], "a few minutes"),
        row("I Know a Guy Who Knows a Guy", "Gather information", {"base": 0}, [], "a few hours"),
    ],
)
def test_a_stunt_changes_how_long_a_task_takes(stunt, task, ruling, when, time):
    (ann,) = table = scene(ann_with(stunt))
    attempts(ann, task, 0, ruling=ruling, **{"skill": "Academics"} if task == "Research" else {})
    claims(ann, *when)
    table.settles()
    assert f"It takes {time}." in ann.heard


@pytest.mark.parametrize(
    ("stunt", "task", "ruling", "when", "time"),
    [
        row("Scholar", *RESEARCH, "speciality", "15 minutes"),
        row("Armourer", *MAKE, "armour", "an afternoon"),
        row("She'll Hold Together", *MAKE, "vehicle", "an afternoon"),
    ],
)
def test_one_claim_makes_a_task_both_easier_and_a_step_faster(stunt, task, ruling, when, time):
    (ann,) = table = scene(ann_with(stunt))
    attempts(ann, task, -1, ruling=ruling, **{"skill": "Academics"} if task == "Research" else {})
    claims(ann, when)
    table.settles()
    assert (table.roll.margin, f"It takes {time}." in ann.heard) == (0, True)


@pytest.mark.stunt("Apprentice")
def test_an_apprentice_of_two_crafts_saves_one_step_in_each():
    crafts = ["Smith", "Mason"]
    (ann,) = table = scene(hero(aspects=crafts, stunts=[("Apprentice", each) for each in crafts]))
    attempts(ann, MAKE[0], 0, ruling=MAKE[1])
    claims(ann, "Smith")
    table.settles()
    assert "It takes an afternoon." in ann.heard


# Academics


@pytest.mark.stunt("Linguist")
@pytest.mark.parametrize(("times", "languages"), [(1, 6), (2, 11)])
def test_a_linguist_knows_five_more_languages_each_time(times, languages):
    (ann,) = scene(hero(stunts=["Linguist"] * times, Academics=1))
    for number in range(languages):
        ann.does("LearnLanguage", name=f"Tongue {number}")
    assert "LearnLanguage" not in ann.offered


@pytest.mark.stunt("Gift of Tongues")
def test_the_gift_of_tongues_leaves_six_picks_for_rare_languages():
    (ann,) = scene(hero(stunts=["Linguist", "Gift of Tongues"], Academics=1))
    assert ann.prompt("LearnLanguage")["help"].startswith("6 more to name. You know every common one")


@pytest.mark.stunt("Walking Library")
@pytest.mark.parametrize(
    ("library", "difficulty", "is_found"), [(-1, 3, True), (-1, 4, False), (1, 3, True), (5, 5, True)]
)
def test_a_walking_library_is_as_good_as_her_academics_wherever_she_reads(library, difficulty, is_found):
    (ann,) = table = scene(ann_with("Walking Library", Academics=3))
    attempts(ann, "Research", -2, ruling={"base": difficulty, "library": library})
    table.settles()
    assert ("TellThem" in table.referee.asked) == is_found


@pytest.mark.stunt("Walking Library", "Perfect Memory")
def test_with_both_memories_a_days_research_takes_an_hour():
    (ann,) = table = scene(hero(stunts=["Walking Library", "Perfect Memory"], Academics=3))
    attempts(ann, "Research", -4, ruling={"base": 3})
    claims(ann, "Perfect Memory")
    table.settles()
    assert "It takes an hour." in ann.heard


@pytest.mark.stunt("Studied Recall")
def test_studied_recall_fixes_a_detail_a_shift_once_a_scene_for_a_fate_point():
    (ann,) = table = scene(ann_with("Studied Recall", Academics=2))
    attempts(ann, "Memorise a place", +1)
    table.settles()
    assert ann.field("NameDetails", "details")["max"] == 3
    ann.does("NameDetails", details=[{"detail": "The lock"}, {"detail": "The map"}])
    assert table.state.facts == ["Ann can examine “The lock” and “The map” of A test later."]
    assert ("fixes 3 details" in ann.heard, ann.fate, "Memorise a place" in tasks(ann)) == (True, 8, False)
    table.referee.does("EndScene")
    assert "Memorise a place" in tasks(ann)


@pytest.mark.stunt("It's Academic")
def test_two_points_of_spin_declare_three_aspects_once_a_game_session():
    (ann,) = table = scene(ann_with("It's Academic", Academics=4))
    declaration = {"holder": "A test", "ruling": {}}
    attempts(ann, "Declare a fact", +2, words="Old", **declaration)
    claims(ann, "It's Academic")
    table.settles()
    ann.does("Declares", text="Cursed")
    ann.does("Declares", text="Hollow")
    assert scene_aspects(table) == ["Old", "Cursed", "Hollow"]
    table.referee.does("EndScene")
    attempts(ann, "Declare a fact", +2, words="Damp", **declaration)
    assert not toggles(ann)


# Art


@pytest.mark.stunt("Virtuoso")
def test_a_virtuoso_makes_a_work_a_step_faster():
    (ann,) = table = scene(ann_with("Virtuoso", Art=3))
    attempts(ann, "Create a work of art")
    table.settles()
    assert "It takes an afternoon." in ann.heard


@pytest.mark.stunt("Moving Performance")
@pytest.mark.parametrize(
    ("stunts", "rest", "moods"),
    [
        (["Moving Performance"], "an afternoon", ["Hope"]),
        (["Moving Performance"], "a few days", []),
        ([], "a few minutes", []),
    ],
)
def test_a_moving_performance_outlasts_the_scene_by_up_to_a_day(stunts, rest, moods):
    (ann,) = table = scene(hero(stunts=stunts, Art=2))
    attempts(ann, "Set a mood", 0, words="Hope", ruling={})
    table.settles()
    table.referee.does("EndScene", time=rest)
    assert scene_aspects(table) == moods


@pytest.mark.stunt("Poison Words")
def test_only_poison_words_aim_a_mood_at_someone():
    ann, bo = table = scene(ann_with("Poison Words", Art=2), hero("Bo", Art=2))
    attempts(bo, "Set a mood", words="Hate the Queen", ruling={"aimed": "Yes"})
    attempts(ann, "Set a mood", 0, words="Hate the Duke", ruling={"aimed": "Yes"})
    table.settles()
    assert scene_aspects(table) == ["Hate the Duke"]


# Artificer


@pytest.mark.stunt("Artisan")
def test_an_artisans_good_axe_is_an_average_artwork():
    (ann,) = table = scene(ann_with("Artisan", Artificer=3))
    attempts(ann, "Make something", 0, words="Axe", ruling={"base": 3, "workshop": 3})
    claims(ann, "Artisan")
    table.settles()
    assert "also an artwork of Average" in ann.heard


def improvements(number):
    return [{"kind": "Other", "says": f"Trick {each}"} for each in range(number)]


@pytest.mark.parametrize(
    ("stunt", "most", "cost", "is_kept"),
    [
        row("Personal Device", 3, 0, True),
        row("Universal Device", 2, 0, False),
        row("Custom Carriage", 2, 1, False),
        row("Prototype Carriage", 6, 0, True),
        row("Template: Special Possession", 2, 0, True),
    ],
)
def test_a_device_has_so_many_improvements_and_some_last_only_the_game_session(stunt, most, cost, is_kept):
    (ann,) = table = scene(ann_with(stunt))
    with refused(f" {most + 1}."):
        ann.does("DesignDevice", name="Gadget", improvements=improvements(most + 1))
    ann.does("DesignDevice", name="Gadget", improvements=improvements(most))
    assert (bool(ann.owns("Gadget")), ann.fate, "DesignDevice" in ann.offered) == (True, 9 - cost, False)
    table.referee.does("EndSession")
    assert (bool(ann.owns("Gadget")), "DesignDevice" in ann.offered) == (is_kept, not is_kept)


@pytest.mark.stunt("Personal Device")
def test_personal_device_taken_again_may_improve_the_same_device():
    (ann,) = scene(hero(stunts=["Personal Device"] * 2))
    for _ in range(2):
        ann.does("DesignDevice", name="Gadget", improvements=improvements(3))
    assert (len(ann.owns("Gadget").item.improvements), "DesignDevice" in ann.offered) == (6, False)


@pytest.mark.stunt("Template: Special Possession")
def test_a_special_possession_is_one_more_to_its_skill():
    (ann,) = scene(ann_with("Template: Special Possession"))
    ann.does("DesignDevice", name="Compass")
    attempts(ann, "A test", 0, skill="Survival", ruling={"base": 4})
    claims(ann, "Compass")
    assert effort(ann) == 1


@pytest.mark.parametrize(
    ("stunt", "structure", "ship", "mends_a_ship"),
    [
        row("Engineer", "Artificer", "", "Artificer"),
        row("Shipwright", "", "Artificer", "Artificer"),
        row("Boatwright", "", "Pilot", "Pilot"),
    ],
)
def test_each_builder_has_a_trade(stunt, structure, ship, mends_a_ship):
    (ann,) = scene(ann_with(stunt))
    assert trade_of(ann.figure, is_a_vessel=False) == structure
    assert trade_of(ann.figure, is_a_vessel=True) == ship
    assert trade_of(ann.figure, is_a_vessel=True, mends=True) == mends_a_ship


@pytest.mark.stunt("Traps")
def test_a_great_effort_buys_a_good_trap_of_five_boxes_and_three_aspects():
    (ann,) = table = scene(ann_with("Traps", Artificer=4))
    attempts(ann, "Set a trap", 0, ruling={})
    table.settles()
    with refused("you have 4"):
        ann.does("DesignTrap", **{"Stealth": 3, "Melee Weapons": 2})
    ann.does("DesignTrap", name="Pit", **{"Stealth": 3, "Melee Weapons": 1})
    pit = table["Pit"]
    assert (pit.quality, pit.trap.plan.boxes, len(pit.texts), "It takes a few hours." in ann.heard) == (
        3,
        5,
        3,
        True,
    )


@pytest.mark.stunt("Good as New")
def test_good_as_new_mends_great_armour_as_if_it_were_good():
    ann = dented("Good as New", Artificer=3)
    attempts(ann, "Repair", 0)
    ann.table.settles()
    assert (ann.table.roll.margin, ann.texts) == (0, [])


@pytest.mark.stunt("To The Mallet Born", "She'll Hold Together")
@pytest.mark.parametrize(("when", "time"), [([], "half an hour"), (["vehicle"], "15 minutes")])
def test_the_mallet_born_repair_two_steps_faster_and_that_stacks(when, time):
    ann = dented("To The Mallet Born", "She'll Hold Together", Artificer=4)
    attempts(ann, "Repair", 0)
    claims(ann, *when)
    ann.table.settles()
    assert f"It takes {time}." in ann.heard


@pytest.mark.stunt("To The Mallet Born")
def test_a_repair_that_can_be_no_faster_is_one_easier():
    ann = dented("To The Mallet Born", Artificer=3)
    attempts(ann, "Repair", 0)
    claims(ann, "no faster")
    assert ann.table.roll.margin == 0


@pytest.mark.stunt("Rush Job")
def test_a_rush_job_is_four_steps_faster_and_hides_the_damage_for_a_scene():
    ann = dented("Rush Job", Artificer=4, aspects=["Handy"])
    table = ann.table
    ann.does("Attempt", task="Repair")
    ann.does("UseStunt", 0, stunt="Rush Job")
    table.settles()
    assert ("It takes a few minutes." in ann.heard, len(ann.texts)) == (True, 2)
    for cards in [1, 2]:
        table.referee.does("EndScene")
        attempts(ann, "A test", 0, ruling={"base": 8})
        assert len(ann.options("Invoke", "aspect")) == cards
        table.settles()


@pytest.mark.stunt("Rush Job")
def test_a_fate_point_keeps_a_patch_for_another_scene_and_makes_the_repair_two_harder():
    ann = dented("Rush Job", Artificer=4, aspects=["Handy"])
    table = ann.table
    ann.does("Attempt", task="Repair")
    ann.does("UseStunt", 0, stunt="Rush Job")
    table.settles()
    table.referee.does("EndScene")
    ann.does("KeepPatched")
    table.referee.does("EndScene")
    ann.does("Attempt", task="Repair")
    ann.does("Pass", 0)
    assert (ann.fate, table.roll.other.total, len(ann.options("Invoke", "aspect"))) == (8, 4 + 2, 1)


@pytest.mark.stunt("Thump of Restoration")
def test_a_thump_costs_a_fate_point_works_for_the_effort_and_makes_the_next_try_harder():
    ann = dented("Thump of Restoration", Artificer=2)
    table = ann.table
    attempts(ann, "Thump it", +1)
    table.settles()
    assert ("works for 3 exchanges" in ann.heard, ann.fate) == (True, 8)
    attempts(ann, "Thump it", 0)
    assert table.roll.other.total == 1
    table.settles()
    attempts(ann, "Repair", 0)
    assert table.roll.other.total == 4 + 2


# Burglary


@pytest.mark.stunt("Trespass Tempo")
@pytest.mark.parametrize(("is_to_plan", "first"), [(True, "Ann"), (False, "Ogre")])
def test_burglary_is_initiative_while_all_goes_to_plan(is_to_plan, first):
    ann, _ = table = scene(ann_with("Trespass Tempo", Burglary=4), foe(Alertness=3))
    ann.does("CallOnStunt")
    if not is_to_plan:
        ann.does("CallOnStunt", use="no longer")
    table.referee.does("Begin")
    assert table.up == first


@pytest.mark.stunt("Master Thief")
def test_a_master_thief_cases_an_aspect_more_for_each_point_of_spin():
    (ann,) = table = scene(ann_with("Master Thief", Burglary=4))
    attempts(ann, "Case a place", +2, holder="A test", words="Loose Bars")
    table.settles()
    while table.waiting_for and (asked := {"Find", "Declares"} & {*table.waiting_for[0].asked}):
        table.waiting_for[0].does(*asked)
    assert len(scene_aspects(table)) == 2


@pytest.mark.stunt("Master Thief")
@pytest.mark.parametrize(("use", "aspects"), [("planned for", ["A Rope"]), ("three facts", [])])
def test_a_master_thief_turns_out_to_have_planned_once_a_scene(use, aspects):
    (ann,) = table = scene(ann_with("Master Thief"))
    ann.does("CallOnStunt", use=use, words="A Rope")
    table.referee.does("Accept")
    assert (scene_aspects(table), table.state.facts, ann.fate) == (aspects, ["A Rope"], 9)
    assert "CallOnStunt" not in ann.offered


# Drive


@pytest.mark.stunt("Unsafe At Any Speed")
@pytest.mark.parametrize(("means", "stress"), [("Ramming", 4), ("Fists", 2)])
def test_her_vehicle_does_double_damage_to_the_scenery(means, stress):
    stall = foe("Stall", tier="thing", quality=1, physical=9)
    ann, _, stall = table = fight(ann_with("Unsafe At Any Speed"), foe(), stall)
    ann.does("Attack", +3, target=stall, means=means)
    table.settles()
    assert stall.marked() == stress
