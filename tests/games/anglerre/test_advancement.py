"""Growing between game sessions, and by future aspects and milestones."""

import pytest

from tests.games.anglerre.errands import go, held, marked_as
from tests.games.anglerre.table import foe, hero, scene
from tests.games.refereed import refused

SKILLS = {
    "Art": 4, "Academics": 3, "Fists": 3, "Might": 2, "Drive": 2, "Pilot": 2,
    "Rapport": 1, "Deceit": 1, "Stealth": 1, "Science": 1,
}  # fmt: skip
CHANGES = {"Reword", "SwapSkills", "ChangeStunt"}
GOAL = {"goal": "I Will Be Mayor", "plot0": "Bandits", "plot1": "Seed", "plot2": "Flag"}


def great(name="Ann", **more):
    return hero(name, **{"aspects": ["Hounded by Goblins"], "stunts": ["Linguist"]} | SKILLS | more)


def after_a_session(*cast, **ending):
    table = scene(*cast or [great()])
    table.referee.does("EndSession", **ending)
    return table


def trains(actor, *skills):
    actor.does("Train", raises=[{"skill": skill} for skill in skills])


@pytest.mark.rule("LOA-056")
def test_the_first_game_session_brings_nothing():
    (ann,) = scene(great())
    assert not {"Train", "Grow", *CHANGES} & set(ann.offered)


@pytest.mark.rule("LOA-056")
def test_each_later_game_session_brings_a_point_that_buys_one_step():
    (ann,) = after_a_session()
    trains(ann, "Survival")
    assert ann.skills["Survival"] == 1
    assert "Train" not in ann.offered


@pytest.mark.rule("LOA-056")
def test_a_second_point_goes_only_to_whoever_stood_out():
    ann, bob = after_a_session(great(), great("Bob"), standouts=["Bob"])
    assert (ann.earned, bob.earned) == (1, 2)


@pytest.mark.rule("LOA-056", "LOA-046")
def test_points_keep_until_the_pyramid_can_bear_a_rise():
    (ann,) = table = after_a_session()
    with refused("The pyramid has"):
        trains(ann, "Rapport")
    table.referee.does("EndSession")
    table.referee.does("EndSession")
    trains(ann, "Rapport", "Survival", "Empathy")
    assert ann.skills == SKILLS | {"Rapport": 2, "Survival": 1, "Empathy": 1}


@pytest.mark.rule("LOA-057")
@pytest.mark.parametrize(
    ("prompt", "answer", "changed"),
    [
        ("Reword", {"text": "Goblin Slayer"}, lambda ann: ann.texts == ["Goblin Slayer"]),
        (
            "SwapSkills",
            {"up": "Deceit", "down": "Might"},
            lambda ann: ann.skills == SKILLS | {"Deceit": 2, "Might": 1},
        ),
        (
            "SwapSkills",
            {"up": "Empathy", "down": "Deceit"},
            lambda ann: ann.skills.keys() ^ SKILLS == {"Empathy", "Deceit"},
        ),
        (
            "ChangeStunt",
            {"old": "Linguist", "stunt": "Razor Tongue"},
            lambda ann: held(ann) == ["Razor Tongue"],
        ),
    ],
)
def test_a_game_session_allows_one_change_beside_its_point(prompt, answer, changed):
    (ann,) = after_a_session()
    ann.does(prompt, **answer)
    assert changed(ann)
    assert {"Train", *CHANGES} & set(ann.offered) == {"Train"}


@pytest.mark.rule("LOA-057")
@pytest.mark.parametrize(("up", "down"), [("Deceit", "Fists"), ("Empathy", "Might"), ("Drive", "Might")])
def test_only_skills_a_level_apart_are_swapped(up, down):
    (ann,) = after_a_session()
    with refused("exactly one above"):
        ann.does("SwapSkills", up=up, down=down)


@pytest.mark.rule("LOA-057")
def test_a_prerequisite_cannot_be_changed():
    (ann,) = after_a_session(great(stunts=["Razor Tongue", "Poison Words"]))
    with refused("Poison Words depends on Razor Tongue"):
        ann.does("ChangeStunt", old="Razor Tongue", stunt="Linguist")


@pytest.mark.rule("LOA-051", "LOA-057")
@pytest.mark.parametrize(("ruling", "stunt"), [("Accept", "Personal Device"), ("Decline", "Linguist")])
def test_a_new_stunt_of_an_untaken_skill_needs_leave(ruling, stunt):
    (ann,) = table = after_a_session()
    ann.does("ChangeStunt", old="Linguist", stunt="Personal Device")
    table.referee.does(ruling)
    assert (held(ann), "ChangeStunt" in ann.offered) == ([stunt], ruling == "Decline")


@pytest.mark.rule("LOA-062")
def test_an_occupation_can_be_changed():
    (ann,) = after_a_session(great(occupation="Rogue"))
    ann.does("Reword", text="Sworn Sword", text_kind="occupation", occupation="Fighter")
    assert (ann.occupation, ann.aspects[0].kind) == ("Fighter", "occupation")


@pytest.mark.rule("LOA-051")
def test_an_aspect_that_a_stunt_needs_cannot_be_given_up():
    (ann,) = after_a_session(great(aspects=[marked_as("occupation")], stunts=["Military Training"]))
    with refused("Military Training needs an aspect marked occupation"):
        ann.does("Reword", text="Vow of Silence", text_kind="geas")


@pytest.mark.rule("LOA-058", "LOA-G10")
@pytest.mark.parametrize(
    ("answer", "has"),
    [
        ({"gain": "stunt", "stunt": "Razor Tongue"}, (2, 1, 8)),
        ({"gain": "aspect", "text": "Scarred"}, (1, 2, 9)),
        ({"gain": "refresh"}, (1, 1, 10)),
    ],
)
def test_an_adventure_brings_one_gain_in_place_of_the_point_and_the_change(answer, has):
    (ann,) = table = after_a_session(great(fate=0), ends_adventure=True, refreshes=False)
    ann.does("Grow", **answer)
    table.referee.does("Refresh")
    assert (len(ann.stunts), len(ann.aspects), ann.fate) == has
    assert not {"Train", "Grow", *CHANGES} & set(ann.offered)


@pytest.mark.rule("LOA-058")
@pytest.mark.parametrize(("stunts", "may"), [(8, True), (9, False)])
def test_a_new_stunt_must_leave_some_refresh(stunts, may):
    (ann,) = after_a_session(great(stunts=["Scholar"] * stunts), ends_adventure=True)
    assert ("A stunt" in ann.options("Grow", "gain")) == may


@pytest.mark.rule("LOA-058", "LOA-X06")
def test_more_refresh_raises_the_cap_on_aspects():
    sheet = great(stunts=["Scholar"] * 6, aspects=[f"Aspect {n}" for n in range(10)])
    (ann,) = table = after_a_session(sheet, ends_adventure=True)
    assert (ann.fate, "An aspect" in ann.options("Grow", "gain")) == (4, False)
    ann.does("Grow", gain="refresh")
    table.referee.does("EndSession", ends_adventure=True)
    ann.does("Grow", gain="aspect", text="The Eleventh")
    table.referee.does("EndSession", ends_adventure=True)
    assert (ann.fate, len(ann.aspects), "An aspect" in ann.options("Grow", "gain")) == (5, 11, False)


@pytest.mark.rule("LOA-058")
def test_an_adventures_gain_keeps_until_it_is_chosen():
    (ann,) = table = after_a_session(ends_adventure=True)
    table.referee.does("EndSession")
    assert {"Grow", "Train"} <= set(ann.offered)


def reaches(table, plot, **reward):
    table.referee.does("ReachPlot", plot=f"Ann: {plot}", boon="A staff.", **reward)


@pytest.mark.rule("LOA-054")
def test_a_plot_point_pays_two_to_five_points_a_swap_and_a_boon():
    (ann,) = table = scene(great())
    ann.does("SetFuture", **GOAL)
    assert "one at a time" in ann.prompt("SetFuture")["help"]
    field = table.referee.field("ReachPlot", "points")
    reaches(table, "Seed", points=4)
    ann.does("SwapSkills", up="Deceit", down="Might")
    assert (field["min"], field["max"], ann.earned, "SwapSkills" in ann.offered) == (2, 5, 4, False)
    assert "A staff." in ann.heard


@pytest.mark.rule("LOA-054")
def test_all_three_plot_points_pay_ten_more_and_leave_an_ordinary_aspect():
    (ann,) = table = scene(great())
    ann.does("SetFuture", **GOAL)
    for plot in ("Bandits", "Seed", "Flag"):
        reaches(table, plot, points=2)
    assert (ann.earned, ann.texts[1:], ann.aspects[1].kind) == (16, ["I Will Be Mayor"], "plain")


@pytest.mark.rule("LOA-055")
def test_a_plot_point_that_is_reached_can_be_compelled():
    (ann,) = table = scene(great(fate=1))
    ann.does("SetFuture", **GOAL)
    assert not any("Seed" in each for each in table.referee.options("Compel", "first"))
    reaches(table, "Seed")
    table.referee.does("Compel", first="Seed")
    ann.does("Accept")
    assert ann.fate == 2


@pytest.mark.rule("LOA-055")
def test_a_foes_first_tag_of_a_plot_point_is_free_in_any_later_scene():
    ann, raider = table = scene(great(fate=0), foe("Raider", fate=1))
    ann.does("SetFuture", **GOAL)
    reaches(table, "Seed")
    table.referee.does("EndScene")
    table.referee.does("EndScene")
    paid = []
    for _ in range(2):
        raider.does("Attempt", task="A test")
        table.referee.does("Judge", 0, base=2)
        go(raider, "Invoke", aspect="Seed")
        paid.append((raider.fate, table.roll.actor.total))
    assert paid == [(1, 2), (0, 2)]


@pytest.mark.rule("LOA-059")
def test_a_milestone_is_ten_points_each():
    ann, bob = table = scene(great(), great("Bob"))
    table.referee.does("Milestone")
    assert (ann.earned, bob.earned) == (10, 10)


@pytest.mark.rule("LOA-059")
def test_a_milestone_may_go_to_something_shared_instead():
    ann, _ = table = scene(great(), great("Bob"))
    table.referee.does("Milestone", is_shared=True, asset="The cog")
    assert (ann.earned, table.state.facts) == (0, ["The cog gains 10 skill points, and 2 stunts or aspects."])


@pytest.mark.rule("LOA-054")
def test_a_fulfilled_future_aspect_can_be_reworded():
    (ann,) = table = scene(great())
    ann.does("SetFuture", **GOAL)
    for plot in ("Bandits", "Seed", "Flag"):
        reaches(table, plot)
    with refused("already"):
        ann.does("Fulfilled", text=ann.texts[0])
    ann.does("Fulfilled", text="Mayor at Last")
    assert (ann.texts[1:], ann.aspects[1].kind) == (["Mayor at Last"], "plain")
