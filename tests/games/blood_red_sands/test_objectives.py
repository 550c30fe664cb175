"""How each kind of Objective is met or lost, and when the table is told."""

import pytest

from longtable.games.blood_red_sands.state import Goal
from tests.games.blood_red_sands.endings import (
    FRAIL,
    STRONG,
    aim,
    clash,
    ended,
    final,
    hurt,
    strike,
    write_in,
)
from tests.games.blood_red_sands.table import Sheet
from tests.games.blood_red_sands.tale import tale

WEAKNESS = {"other": [{"kind": "weakness", "component": "Ben"}]}
OATH = {"other": [{"kind": "oath", "component": "Ben"}]}
JAIL = {"other": [{"kind": "constrain", "component": "Ben", "place": "the ford"}]}


def feud(goal, amount=1, *, cat=None, **sheets):
    """Ann has this Objective against Ben."""

    def arrange(state):
        aim(state, "ann", goal, "ben", amount)
        aim(state, "ben", Goal.SURVIVE)
        aim(state, "cat", *cat or (Goal.OPPOSE, "ann"))

    usual = {"ann": "d8, d6", "ben": "head d6, heart d4; Dog: fang d6; Hut: door d4", "cat": "purse d6, d4"}
    return tale(**usual | sheets, arrange=arrange)


def results(table):
    return [player.objective_met for player in table.state.factions]


@pytest.mark.rule("BRS-H06")
@pytest.mark.parametrize(
    ("goal", "amount", "short", "enough"),
    [
        (Goal.CLAIM, 1, WEAKNESS, {"objective": True}),
        (Goal.SLAY, 1, {"dice": ["head", "fang"]}, {"dice": ["heart"]}),
        (Goal.RAZE, 2, {"dice": ["head", "fang"]}, {"dice": ["door"]}),
        (Goal.WOUND, 3, {"dice": ["head", "fang"]}, {"dice": ["door"]}),
        (Goal.STEAL, 1, {"dice": ["fang"]}, {"dice": ["head"], "steal": True}),
        (Goal.OATH, 2, {"other": OATH["other"] + WEAKNESS["other"]}, OATH),
        (Goal.SHAME, 2, {"other": OATH["other"] + WEAKNESS["other"]}, WEAKNESS),
        (Goal.CAPTURE, 2, {"other": [*JAIL["other"], {"kind": "constrain", "component": "Dog"}]}, JAIL),
    ],
)
def test_an_objective_is_met_as_soon_as_enough_pain_has_landed(goal, amount, short, enough):
    ann, ben, *_ = table = feud(goal, amount)
    hurt(ann, ben, **short)
    assert (ann.sheet.objective_met, ann.sheet.objective) == (None, None)
    hurt(ann, ben, **enough)
    assert (ann.sheet.objective_met, ann.sheet.objective) == (True, "Crown Ann")
    assert table.said("Cat has lost their Objective")


@pytest.mark.rule("BRS-H06")
def test_pain_on_another_faction_does_not_count():
    ann, _, cat, _ = feud(Goal.WOUND)
    hurt(ann, cat, dice=["purse"])
    assert ann.sheet.objective_met is None


@pytest.mark.rule("BRS-H06")
def test_a_target_with_nothing_left_cannot_keep_what_is_claimed():
    ann, ben, *_ = feud(Goal.CLAIM)
    hurt(ann, ben, dice=["head", "heart", "fang"])
    assert ann.sheet.objective_met is None
    hurt(ann, ben, dice=["door"])
    assert ann.sheet.objective_met is True


@pytest.mark.rule("BRS-H06", "BRS-051", "BRS-052")
def test_a_main_characters_death_loses_their_survival_and_their_capture():
    ann, ben, *_ = table = feud(Goal.CAPTURE)
    hurt(ann, ben, dice=["head", "heart"])
    assert results(table) == [False, False, True]


@pytest.mark.rule("BRS-H06")
@pytest.mark.parametrize(("amount", "is_met"), [(1, True), (2, None)])
def test_winning_a_clash_counts_for_the_winner_only(amount, is_met):
    ann, ben, cat, _ = feud(Goal.DEFEAT, amount, ann=STRONG, ben=FRAIL, cat=(Goal.DEFEAT, "ben"))
    strike(ann, ben, [2, 2, 2])
    ben.does("Yield")
    assert (ann.sheet.objective_met, cat.sheet.objective_met) == (is_met, None)
    assert ben.sheet.feat(Goal.DEFEAT, ann.seat) == 0


@pytest.mark.rule("BRS-H06")
def test_outscoring_is_not_settled_until_the_end():
    def arrange(state):
        aim(state, "ann", Goal.OUTSCORE, "ben", 4)
        write_in(state, vp={"ann": 9})

    ann, ben, _ = tale(ann="d8", ben="d6", arrange=arrange)
    hurt(ann, ben, **WEAKNESS)
    assert ann.sheet.objective_met is None


@pytest.mark.rule("BRS-H06", "BRS-051", "BRS-052")
def test_at_the_end_every_objective_is_settled():
    def arrange(state):
        aim(state, "ann", Goal.OPPOSE, "ben")
        aim(state, "ben", Goal.OPPOSE, "dan")
        aim(state, "cat", Goal.SURVIVE)
        aim(state, "dan", Goal.OUTSCORE, "ann", 4)
        aim(state, "eve", Goal.OUTSCORE, "ann", 4)

    assert results(ended(met=(), arrange=arrange)) == [False, True, True, False, True]


@pytest.mark.rule("BRS-G35")
def test_in_the_final_ordeal_the_hero_and_the_king_fail_by_falling():
    def arrange(state):
        aim(state, "ann", Goal.OPPOSE, "hero")
        aim(state, "ben", Goal.OPPOSE, "king")

    table = final(king="d10", hero="d10", fates={"hero": "dead"}, arrange=arrange)
    table["king"].does("PassTheTale")
    assert results(table) == [True, False, False]


@pytest.mark.rule("BRS-146")
@pytest.mark.parametrize(("rolls", "may_vow"), [([1, 1, 1], False), ([1, 1, 2], True)])
def test_no_vow_of_failure_names_an_objective_lost_earlier_in_the_same_clash(rolls, may_vow):
    hero = Sheet("d6 3, d8 3", joins="ann")
    ann, ben, _, hero = feud(Goal.CLAIM, ann=STRONG, ben=FRAIL, hero=hero)
    clash(ann, ben)
    ann.does("NameAttacker", choice=ann)
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=rolls)
    ben.attacks(1, 2, target=hero)
    assert ("Ben will fail" in hero.options("MakeVow", "vow")) is may_vow


@pytest.mark.rule("BRS-147")
@pytest.mark.parametrize(("rolls", "may_vow"), [([1, 1, 2], False), ([1, 2, 2], True)])
def test_no_vow_of_success_names_an_objective_met_earlier_in_the_same_clash(rolls, may_vow):
    hero = Sheet("d6 3, d8 3", joins="ann")
    ann, ben, _, hero = feud(Goal.WOUND, 2, ann=STRONG, ben=FRAIL, hero=hero)
    clash(ann, ben)
    ann.does("NameAttacker", choice=ann)
    ann.attacks(9, 6)
    ben.defends(6, 5, 4, rolls=rolls)
    ben.attacks(1, 2, target=hero)
    assert ("Ann will succeed" in hero.options("MakeVow", "vow")) is may_vow
