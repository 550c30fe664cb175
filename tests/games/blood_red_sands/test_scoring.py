"""The three ways an Ordeal ends, the Factions' declarations, and the scores."""

import pytest

from longtable.games.blood_red_sands.state import Ending, Goal
from tests.games.blood_red_sands.endings import FRAIL, STRONG, aim, ended, go_on, hurt, strike, write_in
from tests.games.blood_red_sands.seat import ANY
from tests.games.blood_red_sands.table import Sheet
from tests.games.blood_red_sands.tale import tale


def totals(table):
    go_on(table, "Speak")
    return [score.total for score in table.saga.records[-1].scores]


def vote(table, *standing):
    for seat in table.waiting_for:
        seat.does("Stand: I do" if seat.name.lower() in standing else "Sit: I do not")


@pytest.mark.rule("BRS-156")
def test_the_hero_dies_in_the_middle_of_a_clash_and_the_killer_tells_of_it():
    def arrange(state):
        state.tale.keeper = 1

    ann, _, hero = table = tale(ann=STRONG, ben="Ben (absent): d6", hero=FRAIL, arrange=arrange)
    strike(ann, hero, [1, 1, 1])
    assert (table.ordeal.ending, table.clash, hero.weaknesses) == (Ending.DEAD, None, [])
    assert (table.waiting_for, ann.vp) == ([ann], 3)
    ann.does("TellTheFall", words="The sand took him.")
    assert table.said("The sand took him.")


@pytest.mark.rule("BRS-156")
def test_pain_can_kill_the_hero_whatever_features_are_left():
    ann, _, hero = table = tale(ann="d8", ben="d6", hero="life d6, soul d4; Axe: d8")
    hurt(ann, hero, dice=["life"])
    assert table.ordeal.ending is None
    hurt(ann, hero, dice=["soul"])
    assert (table.ordeal.ending, ann.asked) == (Ending.DEAD, ["TellTheFall"])


@pytest.mark.rule("BRS-157", "BRS-G31")
def test_a_broken_hero_ends_the_ordeal_and_the_winning_leader_tells_of_it():
    ann, _, hero = table = tale(ann=STRONG, ben="Ben (absent): d6", hero=FRAIL)
    strike(ann, hero, [2, 2, 2])
    assert table.ordeal.ending is None
    assert "Hero will be Broken" in hero.prompt("Yield")["help"]
    hero.does("Yield")
    assert (table.ordeal.ending, ann.prompt("TellTheFall")["label"]) == (
        Ending.BROKEN,
        "Tell how Hero was Broken",
    )


@pytest.mark.rule("BRS-157")
def test_the_leader_tells_of_it_though_nobody_devastated_a_die():
    def arrange(state):
        state.tale.keeper = 1

    ann, _, hero = table = tale(ann=STRONG, ben="Ben (absent): d6", hero=FRAIL, arrange=arrange)
    strike(ann, hero, [2, 2, 2])
    hero.does("Yield")
    assert table.waiting_for == [ann]


@pytest.mark.rule("BRS-156", "BRS-157")
def test_a_hero_whom_the_spoils_kill_is_dead_and_not_broken():
    ann, _, hero = table = tale(ann=STRONG, ben="Ben (absent): d6", hero="life d6")
    ann.does("InflictPain", dice=["life"])
    hero.does("Defy")
    table.to_arms()
    ann.attacks(9, 6)
    hero.does("BeRouted", rolls=[2])
    assert (table.ordeal.ending, table.said("is Broken")) == (Ending.DEAD, False)


@pytest.mark.rule("BRS-158", "BRS-G32")
@pytest.mark.parametrize(("vp", "chronicler", "may"), [(8, 0, True), (7, 0, False), (8, 1, False)])
def test_the_hero_may_leave_as_chronicler_with_eight_victory_points(vp, chronicler, may):
    def arrange(state):
        state.hero.vp, state.chronicler = vp, chronicler

    hero, ann, _ = table = tale(hero="d8", ann=Sheet("d6"), ben="d6", arrange=arrange)
    assert (hero.may("WalkAway"), ann.may("WalkAway")) == (may, False)
    if may:
        hero.does("WalkAway")
        assert table.ordeal.ending is Ending.LEFT


@pytest.mark.rule("BRS-159")
def test_factions_declare_from_the_fewest_points_up_and_the_keeper_breaks_ties():
    table = ended(vp={"ann": 9, "ben": 2, "cat": 0, "dan": 2, "eve": 5})
    assert go_on(table, "NextToDeclare") == [("Cat", "Declare")]
    assert table.said("House of Cat (Neutral) met their Objective, and used no Sorcery")
    assert table["ann"].options("NextToDeclare") == ["Ben", "Dan"]
    table["ann"].picks("Dan")
    assert [name for name, _ in go_on(table, "Dispute")] == ["Dan", "Ben", "Eve", "Ann"]


@pytest.mark.rule("BRS-160", "BRS-161")
def test_an_objective_is_worth_ten_and_doing_without_sorcery_five():
    def arrange(state):
        state.annals.totals = [100] * 6

    table = ended(met=["ben", "cat"], has_used_sorcery={"cat": True, "dan": True}, arrange=arrange)
    assert totals(table) == [0 + 5, 1 + 15, 2 + 10, 3, 4 + 5, 8 + 5]
    assert table.saga.totals == [105, 116, 112, 103, 109, 113]


@pytest.mark.rule("BRS-160", "BRS-G32")
def test_surviving_triples_the_points_from_clashes_in_place_of_ten():
    table = ended(arrange=lambda state: aim(state, "eve", Goal.SURVIVE))
    assert totals(table)[4] == 3 * 4 + 5


@pytest.mark.rule("BRS-159", "BRS-H06")
@pytest.mark.parametrize(("standing", "total"), [(["ben", "cat", "dan"], 15), (["ben", "cat"], 5)])
def test_a_faction_that_claims_more_than_the_sheets_show_needs_more_standing_than_sitting(standing, total):
    table = ended()
    table["ann"].does("Declare", met=True)
    vote(table, *standing)
    assert totals(table)[0] == total


@pytest.mark.rule("BRS-159", "BRS-161")
def test_a_faction_may_own_up_to_sorcery():
    table = ended()
    table["ann"].does("Declare", sorcery=True)
    vote(table, "ben", "cat", "hero")
    assert totals(table)[0] == 0


@pytest.mark.rule("BRS-159", "BRS-H06", "BRS-051")
def test_an_overruled_result_takes_with_it_that_of_the_faction_that_opposes_it():
    table = ended(arrange=lambda state: aim(state, "dan", Goal.OPPOSE, "cat"))
    go_on(table, "Dispute")
    table["hero"].does("Dispute", matter="House of Cat did not meet their Objective")
    assert table["cat"] not in table.waiting_for
    vote(table, "ann", "ben", "dan")
    assert totals(table)[2:4] == [2 + 5, 3 + 15]


@pytest.mark.rule("BRS-H06")
def test_but_not_a_result_that_the_table_has_ruled_on_itself():
    table = ended(met=["cat", "dan"], arrange=lambda state: aim(state, "dan", Goal.OPPOSE, "cat"))
    go_on(table, "Dispute")
    for name in ("Dan", "Cat"):
        table["hero"].does("Dispute", matter=f"House of {name} did not meet their Objective")
        vote(table, "ann", "ben", "eve")
    assert totals(table)[2:4] == [2 + 5, 3 + 5]


@pytest.mark.rule("BRS-H06")
def test_each_half_of_a_result_is_disputed_once():
    table = ended()
    go_on(table, "Dispute")
    table["ann"].does("Dispute", matter="House of Cat used Sorcery")
    vote(table)
    about_cat = [each for each in table["ben"].options("Dispute", "matter") if "Cat" in each]
    assert about_cat == ["House of Cat did not meet their Objective"]


@pytest.mark.rule("BRS-H10")
@pytest.mark.parametrize(("hero_vp", "winners"), [(11, ["Cat"]), (12, ["Cat", "Hero"]), (13, ["Hero"])])
def test_an_ordeal_on_its_own_goes_to_the_highest_total(hero_vp, winners):
    table = ended(hero_vp)
    go_on(table)
    assert [seat.name for seat in table.winners] == winners


@pytest.mark.rule("BRS-G14")
def test_fines_come_off_the_total():
    table = ended(arrange=lambda state: write_in(state, fines={"eve": 2}))
    table["ann"].does("Declare", ANY)
    assert totals(table)[4] == 4 + 5 - 2
