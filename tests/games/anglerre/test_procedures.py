"""The book's procedures for particular skills."""

import pytest

from longtable.games.anglerre.rules.basics import sheet
from tests.games.anglerre.errands import go, took, totals, tries
from tests.games.anglerre.table import d6, fight, foe, hero, scene, secret
from tests.games.refereed import refused

SECRETS = [secret("Coward"), secret("In Debt"), secret("Loves the Queen")]


def plain(**more):
    return hero(**{"fate": 0} | more)


@pytest.mark.rule("LOA-175")
@pytest.mark.parametrize(
    ("library", "throw", "time"), [(3, +3, "half an hour"), (3, +1, "a few hours"), (2, +1, None)]
)
def test_in_a_good_enough_library_failure_only_costs_time(library, throw, time):
    (ann,) = table = scene(plain())
    tries(ann, "Research", throw, skill="Academics", base="Good (+3)", library=library)
    assert (took(table), "TellThem" in table.referee.asked) == (time, bool(time))


@pytest.mark.rule("LOA-175")
def test_each_point_of_academics_is_a_language():
    (ann,) = scene(plain(Academics=2))
    for name in ("Elvish", "Old High"):
        ann.does("LearnLanguage", name=name)
    assert (ann.languages, "LearnLanguage" in ann.offered) == (["Elvish", "Old High"], False)


@pytest.mark.rule("LOA-176")
def test_art_is_as_good_as_the_skill_without_a_roll():
    (ann,) = scene(plain(Art=3))
    tries(ann, "Create a work of art", words="An ode")
    assert "makes “An ode”, of Good (+3) quality" in ann.heard


@pytest.mark.rule("LOA-176")
@pytest.mark.parametrize(("throw", "moods"), [(+2, ["Sombre"]), (-3, [])])
def test_a_performance_puts_a_mood_on_the_scene(throw, moods):
    (ann,) = table = scene(plain())
    tries(ann, "Set a mood", throw, words="Sombre")
    assert [each.text for each in table.state.scene.aspects] == moods


@pytest.mark.rule("LOA-176", "LOA-177", "LOA-178", "LOA-187", "LOA-189", "LOA-X20")
@pytest.mark.parametrize(
    ("task", "ruling", "bonus", "difficulty"),
    [
        ("Set a mood", {}, 0, 2),
        ("Set a mood", {"mood": "adds"}, 0, 3),
        ("Set a mood", {"mood": "changes"}, 0, 5),
        ("Set a mood", {"distraction": "Some"}, 0, 3),
        ("Set a mood", {"distraction": "Major"}, 0, 5),
        ("Set a mood", {"distraction": "Total"}, 0, 7),
        ("Forge", {"work": "letter"}, 0, 0),
        ("Forge", {"work": "painting"}, 0, 3),
        ("Forge", {"work": "famous", "original": "Yes"}, 0, 4),
        ("Pick a lock", {"lock": "A desk"}, 0, 0),
        ("Pick a lock", {"lock": "A cell"}, 0, 3),
        ("Pick a lock", {"lock": "vault"}, 0, 6),
        ("Pick a lock", {"picks": "Makeshift"}, 0, 2),
        ("Gather information", {"strange": 4}, 0, 5),
        ("Gather information", {"strange": 4, "weeks": 3}, 0, 2),
        ("Gather information", {"strange": 1, "weeks": 3}, 0, 1),
        ("Break something", {"material": "inside door"}, 0, 3),
        ("Break something", {"material": "castle wall", "tool": "Just the thing"}, 0, 10),
        ("Break something", {"helpers": 2}, 2, 2),
        ("Break something", {"tries": "Two"}, 0, 3),
        ("Break something", {"tries": "Three"}, 0, 4),
        ("Scavenge", {"likely": "Possible"}, 0, 3),
        ("Scavenge", {"likely": "Unlikely"}, 0, 5),
        ("Scavenge", {"likely": "Likely", "criteria": 2}, 0, 2),
    ],
)
def test_a_tasks_figures_are_the_books(task, ruling, bonus, difficulty):
    (ann,) = table = scene(plain())
    tries(ann, task, 0, **ruling)
    assert totals(table) == (bonus, difficulty)


@pytest.mark.rule("LOA-177")
@pytest.mark.parametrize(("pace", "time"), [(-2, "half a minute"), (0, "a few minutes"), (4, "a few hours")])
def test_a_lock_is_one_easier_for_each_step_slower(pace, time):
    (ann,) = table = scene(plain())
    tries(ann, "Pick a lock", -pace, pace=pace)
    assert (totals(table), took(table)) == ((0, 0), time)


@pytest.mark.rule("LOA-177")
@pytest.mark.parametrize(("pace", "may_linger"), [(3, True), (4, False)])
def test_time_gives_a_lock_four_at_most_in_all(pace, may_linger):
    (ann,) = scene(plain())
    tries(ann, "Pick a lock", -pace - 1, pace=pace)
    assert ("Linger" in ann.asked) == may_linger


@pytest.mark.rule("LOA-177")
def test_a_lock_cannot_be_tried_without_tools():
    (ann,) = table = scene(plain())
    tries(ann, "Pick a lock", picks="None")
    assert (table.state.roll, "without tools" in ann.heard) == (None, True)


@pytest.mark.rule("LOA-X14")
def test_a_traps_points_are_the_shifts_and_its_best_skill_is_its_quality():
    (ann,) = table = scene(plain(stunts=["Traps"], Artificer=4))
    tries(ann, "Set a trap", 0)
    with refused("5 points, and you have 4"):
        ann.does("DesignTrap", **{"Stealth": 4, "Melee Weapons": 1})
    ann.does("DesignTrap", name="Pit", texts="One, Two, Three, Four", **{"Stealth": 3, "Melee Weapons": 1})
    pit = table["Pit"]
    assert (pit.quality, pit.trap.plan.boxes, len(pit.aspects), took(table)) == (3, 5, 3, "a few hours")


@pytest.mark.rule("LOA-178")
def test_an_inquiry_takes_an_afternoon():
    (ann,) = table = scene(plain())
    tries(ann, "Gather information", +1)
    assert (took(table), table.referee.asked) == ("an afternoon", ["TellThem"])


@pytest.mark.rule("LOA-178")
@pytest.mark.parametrize(
    ("effort", "result"),
    [
        (-1, "goes nowhere."),
        (0, "a mention."),
        (2, "a mention."),
        (3, "spreads."),
        (4, "acts on it."),
        (5, "new versions."),
    ],
)
def test_a_rumour_goes_as_far_as_its_effort(effort, result):
    (ann,) = scene(plain())
    tries(ann, "Plant a rumour", effort, may_linger=False)
    assert result in ann.heard


@pytest.mark.rule("LOA-179")
def test_a_disguise_gets_one_glance_and_one_close_look_a_scene():
    ann, _ = table = scene(plain(), foe(Deceit=3))
    tries(ann, "See through a disguise", +2, 0, skill="Alertness")
    assert (totals(table), "notices nothing" in ann.heard) == ((2, 3), True)
    tries(ann, "See through a disguise", 0, skill="Investigation")
    assert (totals(table), "sees through any" in ann.heard) == ((0, 0), True)
    for skill in ("Alertness", "Investigation"):
        with refused("once a scene"):
            tries(ann, "See through a disguise", skill=skill)
    table.referee.does("EndScene")
    tries(ann, "See through a disguise", 0, 0, skill="Alertness")


def reading(poise, *throws, **subject):
    ann, ogre = table = scene(plain(Empathy=2), foe(aspects=SECRETS, **subject))
    ann.does("Attempt", task="Read a person")
    go(ogre, "Poise", *throws, poise=poise) if poise else go(ogre, "Pass", *throws)
    return table


def known(table):
    return [each.text for each in table["Ann"].sight.view.figures[1].aspects]


@pytest.mark.rule("LOA-179")
def test_a_false_face_that_wins_plants_a_false_aspect():
    _, ogre = table = reading("false face", 0, 0, Deceit=4)
    ogre.does("Plant", text="Easily Bought")
    assert (totals(table), known(table)) == ((2, 3), ["Easily Bought"])


@pytest.mark.rule("LOA-179")
def test_cat_and_mouse_that_wins_deals_composure_stress():
    ann, _ = reading("cat and mouse", 0, 0, Deceit=4)
    go(ann, "TakeHit", ways=[])
    assert ann.marked("Composure") == 2


@pytest.mark.rule("LOA-180")
@pytest.mark.parametrize(("rapport", "learns"), [(1, True), (2, False)])
def test_a_read_takes_half_an_hour_and_a_shift_over_rapport(rapport, learns):
    table = reading("", 0, 0, Rapport=rapport)
    if learns:
        table.referee.does("Find", aspect="In Debt")
    assert (took(table), known(table)) == ("half an hour", ["In Debt"] * learns)


@pytest.mark.rule("LOA-180")
@pytest.mark.parametrize(("empathy", "reads"), [(0, 1), (2, 2)])
def test_one_learns_as_many_aspects_as_ones_empathy_and_at_least_one(empathy, reads):
    ann, _ = table = scene(plain(Empathy=empathy), foe(aspects=SECRETS))
    for _ in range(reads):
        tries(ann, "Read a person", +5, 0)
        table.referee.does("Find")
    assert len(known(table)) == reads
    with refused("can learn no more"):
        tries(ann, "Read a person")


@pytest.mark.rule("LOA-180")
def test_closing_down_adds_two():
    assert totals(reading("closing down", 0, 0, Rapport=1)) == (2, 3)


@pytest.mark.rule("LOA-180")
def test_one_who_opens_up_and_wins_picks_what_is_learned():
    _, ogre = table = reading("opening up", 0, 0, Rapport=3)
    ogre.does("Find", aspect="Loves the Queen")
    assert known(table) == ["Loves the Queen"]


@pytest.mark.rule("LOA-181")
@pytest.mark.parametrize(
    ("face", "throw", "before", "after"),
    [
        (1, +2, "negative", "neutral"),
        (2, +1, "negative", "negative"),
        (3, +3, "neutral", "positive"),
        (4, -1, "neutral", "neutral"),
        (5, -2, "positive", "neutral"),
        (6, 0, "positive", "positive"),
    ],
)
def test_shifts_raise_a_first_impression_and_the_strangers_spin_lowers_it(face, throw, before, after):
    ann, _ = scene(plain(), foe(Resolve=1))
    tries(ann, "Make a first impression", throw, 0, d6(face))
    assert f"is {before} at first, and ends up {after}" in ann.heard


@pytest.mark.rule("LOA-182")
@pytest.mark.parametrize(
    ("side", "amount", "result"), [("Ann", 1, (1, 1)), ("Ann", 2, (2, 1)), ("Ogre", 2, (0, 3))]
)
def test_the_story_teller_adds_to_intimidation_or_its_defence_for_position(side, amount, result):
    ann, _ = table = fight(plain(fate=1, Alertness=1), foe(Resolve=1))
    ann.does("Attack", 0, 0, means="Threats")
    table.referee.does("Adjust", side=side, amount=amount, why="Position")
    assert totals(table) == result


@pytest.mark.rule("LOA-185")
@pytest.mark.parametrize(
    ("rival", "own", "stakes", "treasures"),
    [(0, +3, "Ordinary", [2]), (0, +3, "High", [4]), (-1, +1, "Ordinary", []), (+2, +3, "Ordinary", [])],
)
def test_the_pot_goes_to_whoever_beats_the_game_and_every_rival(rival, own, stakes, treasures):
    (ann,) = scene(plain(Resources=2))
    tries(ann, "Gamble", -5, rival, own, quality=2, rivals=2, rival_skill=1, stakes=stakes)
    assert (ann.treasures, ann.debt) == (treasures, None)


@pytest.mark.rule("LOA-185")
def test_a_loss_that_cannot_be_covered_is_a_debt_until_it_is_paid():
    (ann,) = scene(plain(Resources=3))
    tries(ann, "Gamble", 0, quality=2, rivals=0, stakes="High")
    assert (ann.debt, ann.texts) == (4, ["Owes Someone Big"])
    go(ann, "PayFor", +1, what="quittance")
    assert (ann.debt, ann.texts) == (None, [])


def debtor():
    (ann,) = scene(plain(Deceit=1))
    tries(ann, "Gamble", 0, quality=3, rivals=0)
    return ann


@pytest.mark.rule("LOA-185")
@pytest.mark.parametrize(("throws", "treasures"), [([+1, +2], [4]), ([0], [])])
def test_a_debtor_plays_only_after_deceit_against_the_quality_of_the_game(throws, treasures):
    ann = debtor()
    tries(ann, "Gamble", *throws, quality=2, rivals=0, stakes="High")
    assert (ann.treasures, ann.debt) == (treasures, 3)


@pytest.mark.rule("LOA-H78")
@pytest.mark.parametrize(("quality", "debt"), [(1, 4), (5, 5)])
def test_a_second_loss_deepens_a_debt(quality, debt):
    ann = debtor()
    tries(ann, "Gamble", +5, 0, quality=quality, rivals=0)
    assert ann.debt == debt


def on_credit():
    (ann,) = table = scene(plain(Rapport=2, Resources=0))
    go(ann, "PayFor", +1, what="expert", skill="Art", rating="4")
    table.referee.does("OutOfFunds", lender="Hob")
    go(ann, "Accept", +1)
    return ann


@pytest.mark.rule("LOA-185", "LOA-458")
def test_a_debt_for_goods_on_credit_keeps_nobody_out_of_a_game():
    ann = on_credit()
    tries(ann, "Gamble", +3, quality=2, rivals=0)
    assert (ann.treasures, ann.debts) == ([2], {"credit": 3})


@pytest.mark.rule("LOA-H78", "LOA-458")
def test_a_gambling_debt_and_one_for_goods_are_run_up_and_paid_off_apart():
    ann = on_credit()
    tries(ann, "Gamble", 0, quality=2, rivals=0, stakes="High")
    assert (ann.debts, ann.texts) == ({"credit": 3, "gambling": 4}, ["In Debt to Hob", "Owes Someone Big"])
    ann.table.referee.does("EndScene", time="a week")
    go(ann, "PayFor", +3, what="quittance")
    assert (ann.debts, ann.texts) == ({"gambling": 4}, ["Owes Someone Big"])


POUNDS = [10, 50, 100, 150, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800]
FACTORS = [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7]


@pytest.mark.rule("LOA-186")
@pytest.mark.parametrize(
    ("might", "pounds", "factor"), list(zip(range(-3, 11), POUNDS, FACTORS, strict=True))
)
def test_might_lifts_its_capacity_without_a_roll(might, pounds, factor):
    (ann,) = table = scene(plain(Might=might))
    tries(ann, "Lift", pounds=pounds)
    assert (f"lifts {pounds} pounds" in ann.heard, sheet.weight_factor(pounds)) == (True, factor)
    tries(ann, "Lift", -1, pounds=pounds + 1)
    assert (totals(table), "cannot lift" in ann.heard) == ((might - 1, might), True)


@pytest.mark.rule("LOA-186")
@pytest.mark.parametrize(
    ("lift", "throws", "lifts"),
    [
        ({"pounds": 250}, [0], True),
        ({"pounds": 251}, [], False),
        ({"pounds": 400, "static": "held up"}, [], True),
    ],
)
def test_a_roll_gains_one_step_and_a_static_lift_is_double(lift, throws, lifts):
    (ann,) = scene(plain(Might=1))
    tries(ann, "Lift", *throws, **lift)
    assert ("Ann lifts" in ann.heard) == lifts


@pytest.mark.rule("LOA-187")
@pytest.mark.parametrize(("load", "penalty"), [(150, 0), (200, -1), (350, -4), (400, -5)])
def test_a_load_is_free_four_steps_under_capacity_and_then_minus_one_a_step(load, penalty):
    (ann,) = table = scene(plain(Might=4))
    ann.does("Ready", load=load)
    tries(ann, "A test", 0, skill="Athletics")
    assert table.roll.actor.total == penalty


@pytest.mark.rule("LOA-188")
@pytest.mark.parametrize(
    ("setting", "bonus"),
    [
        ("Pitch", 4),
        ("Dark,", 2),
        ("Noisy", 1),
        ("Dim", 0),
        ("silence", -1),
        ("Good light", -2),
        ("Bright", -4),
    ],
)
def test_the_setting_changes_stealth(setting, bonus):
    ann, _ = table = scene(plain(), foe(Alertness=1))
    tries(ann, "Hide", 0, 0, setting=setting)
    assert (totals(table), ann.hidden is not None) == ((bonus, 1), bonus >= 1)


@pytest.mark.rule("LOA-188", "LOA-189")
@pytest.mark.parametrize(
    ("task", "ruling", "bonus"),
    [
        ("Hide", {"alert": "On alert"}, 2),
        ("Skulk", {"speed": "creep"}, 2),
        ("Skulk", {"speed": "walk"}, 4),
        ("Skulk", {"speed": "jog"}, 6),
        ("Skulk", {"speed": "run", "alert": "On alert"}, 10),
        ("Pick a pocket", {}, 2),
        ("Pick a pocket", {"mark": "Is distracted"}, 0),
    ],
)
def test_a_watcher_gains_from_being_alert_and_from_movement(task, ruling, bonus):
    ann, _ = table = scene(plain(), foe(Alertness=1))
    tries(ann, task, 0, 0, **ruling)
    assert totals(table) == (0, 1 + bonus)


@pytest.mark.rule("LOA-188")
def test_in_a_conflict_nobody_skulks_faster_than_a_creep():
    ann, _ = table = fight(plain(), foe())
    tries(ann, "Skulk", speed="walk")
    assert (ann.hidden, table.state.roll, "breaks cover" in ann.heard) == (None, None, True)


@pytest.mark.rule("LOA-188")
def test_in_a_conflict_a_sprint_breaks_cover():
    ann, _ = table = scene(plain(), foe())
    tries(ann, "Hide", +2, 0)
    table.referee.does("Begin")
    assert ann.hidden == 2
    go(ann, "Sprint", +2, to="Far")
    assert ann.hidden is None


@pytest.mark.rule("LOA-189")
def test_a_blind_lasts_a_day_and_one_more_for_each_shift():
    (ann,) = table = scene(plain(Survival=2))
    tries(ann, "Build a blind", +1)
    assert ("will last 4 days" in ann.heard, took(table)) == (True, "a few hours")


@pytest.mark.rule("LOA-X11")
@pytest.mark.parametrize(("rapport", "effort"), [(4, 5), (5, 5)])
def test_a_scholars_good_academics_complements_as_superb_in_the_speciality(rapport, effort):
    (ann,) = table = scene(plain(stunts=[("Scholar", "dragons")], Academics=3, Rapport=rapport))
    ann.does("Attempt", task="A test", skill="Rapport")
    table.referee.does("Judge", 0, base="Legendary (+8)")
    if "UseStunt" in ann.asked + ann.offered:
        ann.does("UseStunt", stunt="of your speciality")
    assert table.roll.actor.total == effort


@pytest.mark.rule("LOA-X12")
def test_razor_tongue_makes_fair_intimidation_great():
    (ann,) = table = scene(plain(stunts=["Razor Tongue"], Art=3, Intimidation=2))
    ann.does("Attempt", task="A test", skill="Intimidation")
    table.referee.does("Judge", 0)
    ann.does("UseStunt")
    assert table.roll.actor.total == 4


@pytest.mark.rule("LOA-X18")
def test_carried_spin_cancels_a_foes_and_the_rest_is_spent_or_carried():
    stunts = [("Weapon Specialist", "Club"), "Crippling Strike", "Tactical Advantage"]
    sheet = {"gear": ["Club"], "stunts": stunts, "Endurance": 8}
    luxor, eldroth = fight(
        hero("Luxor", fate=0, Melee_Weapons=4, **sheet), foe("Eldroth", Alertness=1, **sheet)
    )
    go(eldroth, "Attack", +3, -4, means="Club")
    go(eldroth, "HeroicSpin", consequences=0, carried=1)
    go(luxor, "TakeHit", ways=[])
    go(luxor, "Attack", +5, 0, means="Club")
    assert luxor.field("HeroicSpin", "consequences")["max"] == 2
    go(luxor, "HeroicSpin", consequences=1, carried=1)
    go(eldroth, "TakeHit", ways=[])
    assert (eldroth.grades, luxor.carried_spin) == (["Minor"], {eldroth.id: 1})


def test_free_play_buttons_name_the_figure_when_a_seat_runs_several():
    ann, *_ = table = scene(plain(), foe(), foe("Troll"))
    buttons = [each["button"] for each in table.referee.sight.prompts if each["kind"] == "Attempt"]
    assert (ann.prompt("Attempt")["button"], buttons) == (
        "Use a skill",
        ["Ogre: use a skill", "Troll: use a skill"],
    )


@pytest.mark.rule("LOA-178")
@pytest.mark.parametrize(("defence", "result"), [(+1, "someone acts on it"), (+3, "goes nowhere")])
def test_a_rumour_about_someone_must_get_past_their_contacting(defence, result):
    ann, _ = scene(plain(Contacting=2), foe(Contacting=2))
    tries(ann, "Plant a rumour about someone", +2, defence)
    assert result in ann.heard


@pytest.mark.rule("LOA-180")
def test_each_further_read_takes_a_step_longer():
    ann, _ = table = scene(plain(Empathy=3), foe(aspects=SECRETS))
    times = []
    for _ in range(3):
        tries(ann, "Read a person", 0, 0)
        table.referee.does("Find")
        times.append(took(table))
    assert times == ["half an hour", "an hour", "a few hours"]


@pytest.mark.rule("LOA-181")
@pytest.mark.parametrize(("throw", "after"), [(+2, "neutral"), (+3, "positive")])
def test_spin_turns_a_bad_first_impression_round(throw, after):
    ann, _ = scene(plain(), foe())
    tries(ann, "Make a first impression", throw, 0, d6(1))
    assert f"is negative at first, and ends up {after}" in ann.heard


@pytest.mark.rule("LOA-176")
def test_improvised_art_takes_minutes_and_is_as_good_as_its_effort():
    (ann,) = table = scene(plain(Art=2))
    tries(ann, "Improvise a work of art", +2, words="A jig")
    assert ("“A jig”, of Great (+4) quality" in ann.heard, took(table)) == (True, "a few minutes")


@pytest.mark.rule("LOA-041")
def test_casing_a_guarded_place_is_a_contest_and_the_flaw_is_in_the_place():
    ann, guard = table = scene(plain(Burglary=2), foe(Investigation=1, zone="Near"))
    tries(ann, "Case a place", 0, 0, holder=guard, words="A Loose Bar")
    table.referee.does("Find")
    assert (totals(table), guard.texts) == ((2, 1), [])
    assert [each.text for each in table.state.zone(guard.zone).aspects] == ["A Loose Bar"]
