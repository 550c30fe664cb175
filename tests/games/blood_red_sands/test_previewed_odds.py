"""The chance that a preview states, against playing the answer with every face."""

from fractions import Fraction

import pytest

from longtable.games.blood_red_sands.state import SlotState
from tests.games.blood_red_sands.chapter import hurt, midway
from tests.games.blood_red_sands.table import Sheet, fight
from tests.games.blood_red_sands.test_dangerous_ground import PLAIN, in_the_sward
from tests.games.chances import outcomes, stated


def truth_of(seat, kind, judge, **answer):
    wire = seat._wire(seat.prompt(kind)["fields"], answer)
    return outcomes(seat.table.match.flow, seat.seat, kind, wire, judge)


def rerolls(seat, face):
    (die,) = [each.id for each in seat.dice if each.face == face]

    def change(flow):
        now = flow.position.state.mat.fighter(seat.seat).die(die).face
        return (now > face) - (now < face)

    truth = truth_of(seat, "SpendEdge", change, die=face)
    assert stated(seat.preview("SpendEdge", die=face).says) == [truth[1], truth[-1]]
    return truth[1]


def test_a_reroll():
    ann, _ = fight(ann=Sheet(PLAIN, edge=1), ben=PLAIN)
    assert rerolls(ann, 5) == Fraction(3, 8)


@pytest.mark.parametrize(
    ("face", "higher"), [(5, Fraction(9, 64)), (6, Fraction(6, 25)), (3, Fraction(1, 4))]
)
def test_a_reroll_that_the_sward_may_cut(face, higher):
    ann, _ = in_the_sward(ann=Sheet(PLAIN, edge=1))
    assert rerolls(ann, face) == higher


def devastated(seat):
    def judge(flow):
        components = flow.position.state.players[seat.seat].components
        return any(slot.state is SlotState.CROSSED for each in components for slot in each.slots)

    return judge


@pytest.mark.parametrize("ben", ["d4 3, d4 2, d4 1", "d4 legend, d4 1, d6 1"])
def test_a_damaging_defence(ben):
    ann, hero = fight(ann="d10 5, d4 1", hero=ben)
    ann.attacks(5, 1)
    dice = [die.face for die in hero.dice]
    truth = truth_of(hero, "AdvanceDefence", devastated(hero), dice=dice)
    assert stated(hero.preview("AdvanceDefence", dice=dice).says) == [truth[True]]


def test_a_rout():
    ann, ben = fight(ann="d10 9, d10 8", ben=Sheet("d4 3, d6 2", edge=1))
    ann.attacks(9, 8)
    truth = truth_of(ben, "BeRouted", devastated(ben))
    assert stated(ben.prompt("BeRouted")["help"]) == [truth[True]] == [Fraction(3, 4)]


def test_what_force_will_score_is_an_estimate_because_they_choose_the_die():
    ann, _ = fight(ann="d10 9 force, d4 1", hero="d10 10, d4 legend")
    says = ann.preview("AdvanceAttack", dice=[9, 1]).says
    assert "about 50% to score" in says and not stated(says)


def takes_over(seat):
    def judge(flow):
        state = flow.position.state
        return None if state.tale.wagers else state.chronicler == seat.seat

    return judge


def test_a_contest_against_dice_on_offer():
    ann, ben = midway(ann="d6", ben=Sheet("eye d8, d4", horde=[4]))
    hurt(ann, "eye", offer=["yard-d6-0"])
    truth = truth_of(ben, "Contest", takes_over(ben))
    assert stated(ben.preview("Contest").says) == [truth[True]] == [Fraction(1, 4)]


def test_a_contest_is_an_estimate_until_the_chronicler_has_picked_a_die():
    ann, ben = midway(ann=Sheet("d6", horde=[4, 8]), ben=Sheet("d6", horde=[6]))
    assert "about 31%" in ben.preview("Contest").says
    ben.does("Contest")
    truth = truth_of(ann, "StandFirm", takes_over(ben), dice=["d4"])
    assert stated(ann.preview("StandFirm", dice=["d4"]).says) == [truth[False]] == [Fraction(5, 12)]
