"""Simple actions and contests: the ladder, shifts, second skills and time."""

from collections import Counter

import pytest

from longtable.games.anglerre.content.ladder import TIMES
from tests.games.anglerre.moves import hits, tries
from tests.games.anglerre.table import d6, fight, foe, hero, scene
from tests.games.refereed import refused

rule = pytest.mark.rule


@rule("LOA-001")
def test_the_second_die_is_taken_from_the_first_and_both_are_logged():
    (ann,) = table = scene(hero(fate=0))
    results = Counter()
    for plus in range(1, 7):
        for minus in range(1, 7):
            ann.does("Attempt", task="A test", skill="Art")
            table.referee.does("Judge", d6(plus), d6(minus))
            results[table.roll.actor.total] += 1
    assert results == {result: 6 - abs(result) for result in range(-5, 6)}
    assert "dice 2 \N{MINUS SIGN} 5" in table.watcher.heard


@rule("LOA-002")
def test_the_ladder_names_twelve_rungs():
    (ann,) = table = scene(hero())
    ann.does("Attempt", task="A test")
    names = "Abysmal Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary"
    rungs = [f"{name} ({rating:+})" for rating, name in enumerate(names.split(), -3)]
    assert table.referee.options("Judge", "base")[:13] == [*rungs, "+9"]


@rule("LOA-002")
@pytest.mark.parametrize(("skill", "throw", "total"), [(6, +5, 11), (-1, -5, -6)])
def test_a_total_may_leave_the_ladder(skill, throw, total):
    (ann,) = table = scene(hero(Athletics=skill, fate=0))
    tries(ann, throw)
    assert table.roll.actor.total == total


@rule("LOA-003", "LOA-005", "LOA-G01")
@pytest.mark.parametrize(
    ("throw", "shifts", "says"),
    [
        (-2, 0, "fails by 2"),
        (0, 0, "minimal"),
        (1, 1, "notable"),
        (2, 2, "notable"),
        (3, 3, "significant"),
        (4, 4, "significant"),
        (5, 5, "potent"),
    ],
)
def test_matching_the_difficulty_succeeds_and_shifts_grade_the_success(throw, shifts, says):
    (ann,) = table = scene(hero(Athletics=2, fate=0))
    tries(ann, throw, base=2)
    assert (table.roll.succeeds, table.roll.shifts) == (throw >= 0, shifts)
    assert says in ann.heard


@rule("LOA-004")
def test_a_skill_not_taken_is_mediocre_but_a_power_not_taken_cannot_be_rolled():
    (ann,) = table = scene(hero(fate=0), library={"skill": [{"name": "Hexing", "power": True}]})
    assert "Hexing +0" not in ann.options("Attempt", "skill")
    assert "Cast" not in ann.offered
    tries(ann, +2, "Gambling")
    assert table.roll.actor.total == 2


@rule("LOA-006")
def test_each_shift_buys_speed_quality_or_subtlety():
    (ann,) = table = scene(hero(Investigation=2, fate=0))
    ann.does("Attempt", task="Search")
    table.referee.does("Judge", +2)
    with refused("That is 5 shifts, and you have 4."):
        ann.does("SpendShifts", faster=3, subtler=2)
    ann.does("SpendShifts", faster=2, subtler=1)
    assert "2 steps faster, 1 better and 1 harder to detect" in ann.heard
    assert table.state.seconds == 30


@rule("LOA-007")
def test_the_usual_difficulty_is_average():
    (ann,) = table = scene(hero(fate=0))
    tries(ann, 0)
    assert (table.roll.other.total, table.roll.succeeds) == (1, False)


@rule("LOA-007", "LOA-X03")
@pytest.mark.parametrize("complications", [1, 2, 4])
def test_each_complication_adds_one_to_the_difficulty(complications):
    (ann,) = table = scene(hero(fate=0))
    tries(ann, 0, "Survival", base=0, complications=complications)
    assert table.roll.other.total == complications


@rule("LOA-007")
def test_the_story_teller_may_let_it_succeed_without_a_roll():
    (ann,) = table = scene(hero(Athletics=-1))
    ann.does("Attempt", task="A test", skill="Athletics")
    table.referee.does("Judge", verdict="succeeds", base=5)
    assert (table.roll.succeeds, table.roll.is_open, table.roll.actor.faces) == (True, False, [])


def race(*throws):
    ann, ogre = table = scene(hero(Athletics=2, fate=0), foe(Athletics=1))
    ann.does("Attempt", task="A contest", skill="Athletics", figure=ogre)
    table.referee.does("Judge", *throws)
    return table


@rule("LOA-008")
@pytest.mark.parametrize(("throws", "says"), [((1, 0), "Ann wins by 2."), ((0, 4), "Ogre wins by 3.")])
def test_the_higher_effort_wins_a_contest_by_the_difference(throws, says):
    assert says in race(*throws).watcher.heard


@rule("LOA-008")
def test_a_tied_contest_is_a_draw_or_is_rolled_again():
    drawn, replayed = race(0, 1), race(0, 1)
    drawn.referee.does("Tie", rerolls=False)
    replayed.referee.does("Tie", 0, 2, rerolls=True)
    assert "both succeed" in drawn.watcher.heard
    assert "Ogre wins by 1." in replayed.watcher.heard


@rule("LOA-014")
@pytest.mark.parametrize(
    ("how", "totals"), [("modifies", (1, 2, 3)), ("complements", (2, 2, 3)), ("restricts", (1, 2, 2))]
)
def test_a_second_skill_below_level_with_or_above_the_first(how, totals):
    (ann,) = table = scene(hero(Athletics=2, Art=1, Might=2, Resolve=3, fate=0))
    for second, total in zip(["Art", "Might", "Resolve"], totals, strict=True):
        tries(ann, 0, second=second, how=how)
        assert table.roll.actor.total == total


@rule("LOA-015")
@pytest.mark.parametrize(
    ("seconds", "total"),
    [(["Might", "Resolve"], 3), (["Art", "Drive"], 1), (["Might", "Resolve", "Art"], 2)],
)
def test_second_skills_together_give_one_bonus_and_one_penalty_at_most(seconds, total):
    (ann,) = table = scene(hero(Athletics=2, Might=3, Resolve=4))
    tries(ann, 0)
    for second in seconds:
        table.referee.does("Adjust", what="second", second=second, how="modifies")
    assert table.roll.actor.total == total


@rule("LOA-016")
def test_time_has_twenty_two_steps():
    steps = (
        "a lifetime, a decade, a few years, a year, half a year, a season, a few months, a month, a few "
        "weeks, a week, a few days, a day, an afternoon, a few hours, an hour, half an hour, 15 minutes, a "
        "few minutes, a minute, half a minute, a few moments, an instant"
    )
    assert scene(hero()).referee.options("EndScene", "time") == steps.split(", ")[::-1] == TIMES


def searches(throw, **ruling):
    (ann,) = table = scene(hero(fate=0))
    ann.does("Attempt", task="Search")
    table.referee.does("Judge", throw, **ruling)
    return table


@rule("LOA-016", "LOA-017")
@pytest.mark.parametrize(("short", "time"), [(1, "15 minutes"), (4, "a few hours")])
def test_each_extra_step_of_time_makes_up_one_of_a_failure(short, time):
    (ann,) = table = searches(-short)
    ann.does("Linger")
    assert (table.roll.succeeds, table.roll.shifts) == (True, 0)
    assert f"It takes {time}." in ann.heard


@rule("LOA-017")
@pytest.mark.parametrize(("throw", "may_linger"), [(-5, True), (-1, False)])
def test_time_makes_up_four_at_most_and_only_with_leave(throw, may_linger):
    (ann,) = table = searches(throw, may_linger=may_linger)
    assert (ann.asked, table.roll.succeeds) == ([], False)


@rule("LOA-018")
def test_a_penalty_for_the_unfamiliar_wears_off_with_spin():
    (ann,) = table = scene(hero(Survival=3, fate=0))
    table.referee.does("Unfamiliar", skill="Survival", what="Camels", penalty="-2")
    totals = []
    for throw in (+2, +3, +2, 0):
        tries(ann, throw, "Survival")
        totals.append(table.roll.actor.total - throw)
    assert totals == [1, 1, 2, 3]


@rule("LOA-018")
def test_the_story_teller_may_bar_what_is_too_strange():
    ann, _ = table = fight(hero(Ranged_Weapons=4, gear=["Black Powder Pistol"]), foe())
    table.referee.does("Unfamiliar", skill="Ranged Weapons", penalty="It cannot be used")
    assert not any("Pistol" in each for each in ann.options("Attack", "means"))
    assert "Ranged Weapons +4" not in ann.options("Attempt", "skill")


@rule("LOA-G04")
def test_the_side_that_is_losing_adds_first_and_they_alternate_until_both_pass():
    ann, ogre = table = fight(hero(aspects=["Bold", "Quick"]), foe(aspects=["Huge"], fate=2))
    ann.does("Attack", -1, 0)
    assert table.waiting_for == [ann]
    ann.does("Invoke", aspect="Bold")
    ann.does("Pass")
    assert table.waiting_for == [ogre]
    ogre.does("Invoke", aspect="Huge")
    assert table.waiting_for == [ann]
    ann.does("Invoke", aspect="Quick")
    ann.does("Pass")
    ogre.does("TakeHit")
    assert (ogre.marked(), table.up) == (1, "Ogre")


def test_an_answer_to_a_hit_is_asked_again_if_the_attacker_adds_to_it():
    ann, ogre = fight(hero(aspects=["Bold"]), foe(fate=1))
    hits(ann, ogre, 1)
    ogre.does("TakeHit")
    ann.does("Invoke", aspect="Bold")
    assert ogre.marked() == 0
    ann.does("Pass")
    ogre.does("TakeHit", ways=["Minor"])
    assert (ogre.marked(), ogre.grades) == (1, ["Minor"])


def test_a_stunt_that_hangs_on_the_story_is_claimed_and_a_veto_returns_its_cost():
    effects = [{"amount": 2, "when": "it is raining", "cost": 1, "per": "scene"}, {"amount": 1}]
    library = {"stunt": [{"name": "Wet Work", "effects": effects}]}
    (ann,) = table = scene(hero(stunts=["Wet Work"], fate=2), library=library)
    tries(ann, 0)
    assert table.roll.actor.total == 1
    ann.does("UseStunt")
    assert (table.roll.actor.total, ann.fate, "UseStunt" in ann.asked) == (3, 1, False)
    table.referee.does("Veto")
    assert (table.roll.actor.total, ann.fate, "UseStunt" in ann.asked) == (1, 2, True)
