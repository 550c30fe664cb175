import pytest

from longtable.engine import Ask, Form, Pick, Step
from longtable.engine.errors import NotOpen, Refused
from tests.engine.table import Table, game_of


class Throw(Ask):
    """Changes the state and draws a card before it rolls, and must seem to do so only once."""

    def form(self, state):
        return Form("Throw", [Pick("charm", "Charm", ["bone"], optional=True, default="bone")], rule="R")

    def resolve(self, play, charm):
        play.state.done.append(f"charm {charm}")
        play.say("Here goes.", rule="R")
        card = play.draw(["ace", "king", "queen"])
        faces = play.roll([6, 8], by=self.seat, why="a throw", names=["red", "blue"])
        play.state.done.append(f"{card} {faces}")
        play.then(Throw(self.seat))


class Ready(Ask):
    def form(self, state):
        return Form("Ready", rule="R")

    def resolve(self, play):
        play.say("Ready.", rule="R")
        play.then(Contest(), Ready(self.seat))


class Contest(Step):
    def run(self, play):
        faces = [play.roll([6], by=seat, why="a contest", seen_by=[seat])[0] for seat in range(3)]
        play.state.done.append(str(faces))


def with_real_dice(first, *seats):
    table = Table(game_of(first))
    for seat in seats:
        table.move(seat, "SetHabits", own_dice=True)
    table.log.clear()
    return table


def test_an_answer_waits_for_the_faces_and_keeps_the_chance_drawn_so_far():
    table = with_real_dice(Throw(0), 0)
    table.move(0, "Throw", 2)
    assert (table.state.done, table.log) == ([], [])
    assert [field["label"] for field in table.prompt(0, "EnterFaces")["fields"]] == ["d6 red", "d8 blue"]
    change = table.move(0, "EnterFaces", die1=6, die2=7)
    assert (table.state.done, change.drawn) == (["charm bone", "king [6, 7]"], [2, 6, 7])
    assert [entry.text for entry in table.log] == ["rolls real dice: 6 on a d6, 7 on a d8.", "Here goes."]


def test_a_waiting_answer_keeps_a_choice_of_nothing():
    table = with_real_dice(Throw(0), 0)
    table.move(0, "Throw", 1, charm=[])
    table.move(0, "EnterFaces", die1=1, die2=1)
    assert table.state.done[0] == "charm None"


def test_there_is_no_seven_on_a_d6():
    table = with_real_dice(Throw(0), 0)
    table.move(0, "Throw", 1)
    with pytest.raises(Refused, match="7 is not from 1 to 6"):
        table.move(0, "EnterFaces", die1=7, die2=1)


def test_a_move_that_waits_for_dice_cannot_be_withdrawn_or_interrupted():
    table = with_real_dice(Ready(0), 0)
    table.move(0, "Ready")
    assert [table.offered(seat) for seat in range(3)] == [[], [], []]
    with pytest.raises(NotOpen):
        table.undo(0)
    table.move(0, "EnterFaces", 1, 1, die1=1)
    assert not table.can_undo(0)


def test_a_roll_can_be_handed_back_to_the_table():
    table = with_real_dice(Throw(0), 0)
    table.move(0, "Throw", 3)
    table.move(0, "RollForMe", 4, 5)
    assert table.state.done[1] == "queen [4, 5]"
    assert [entry.text for entry in table.log] == ["Here goes."]
    table.move(0, "Throw", 1)
    assert table.asked(0) == ["EnterFaces", "RollForMe"]


def test_an_automatic_step_asks_each_of_its_rollers_in_turn():
    table = with_real_dice(Ready(1), 0, 2)
    table.move(1, "Ready")
    assert (table.waiting_for, [entry.text for entry in table.log]) == ([0], ["Ready."])
    table.move(0, "EnterFaces", 3, die1=1)
    assert (table.waiting_for, table.state.done) == ([2], [])
    table.move(2, "EnterFaces", die1=5)
    assert (table.waiting_for, table.state.done) == ([1], ["[1, 3, 5]"])


def test_a_secret_roll_is_logged_only_for_those_who_see_it():
    table = with_real_dice(Ready(0), 0)
    table.move(0, "Ready")
    (entry,) = table.move(0, "EnterFaces", 1, 1, die1=4).log
    assert (entry.by, entry.to) == (0, [0])
