import pytest

from longtable.engine import Ask, Form, Pick, Prompt, Step, toggle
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


class Apart(Step):
    def run(self, play):
        play.together([Throw(0)], [Throw(1)])


class Scramble(Step):
    """Everyone may grab the one prize, at once."""

    lasts = True

    def prompts(self, state):
        return [Grab(seat) for seat in range(3) if not any(note[0] == str(seat) for note in state.done)]


class Grab(Prompt):
    def form(self, state):
        return Form("Grab", [toggle("prize", "Take the prize")], rule="R")

    def resolve(self, play, prize):
        if prize and any("prize" in note for note in play.state.done):
            raise Refused("The prize has gone.")
        (face,) = play.roll([6], by=self.seat, why="a grab")
        play.state.done.append(f"{self.seat} rolls {face}{' for the prize' * prize}")


def with_real_dice(first, *seats, **more):
    table = Table(game_of(first, **more))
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


def test_a_move_that_waits_for_dice_cannot_be_withdrawn():
    table = with_real_dice(Ready(0), 0)
    table.move(0, "Ready")
    assert [table.offered(seat) for seat in range(3)] == [[], ["SetHabits"], ["SetHabits"]]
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


def test_other_threads_play_on_under_the_same_ids_while_dice_are_awaited():
    table = with_real_dice(Apart(), 0)
    standing = table.prompt(1, "Throw")["id"]
    table.move(0, "Throw", 1)
    assert (table.waiting_for, table.prompt(1, "Throw")["id"]) == ([0, 1], standing)
    table.move(1, "Throw", 2, 3, 4)
    table.move(0, "EnterFaces", die1=5, die2=6)
    assert table.state.done == ["charm bone", "king [3, 4]", "charm bone", "ace [5, 6]"]


def test_seats_asked_together_all_land_whoever_is_still_rolling():
    table = with_real_dice(Scramble(), 0, 1)
    table.move(0, "Grab")
    table.move(1, "Grab")
    assert [table.asked(seat)[0] for seat in range(3)] == ["EnterFaces", "EnterFaces", "Grab"]
    table.move(2, "Grab", 2)
    table.move(1, "EnterFaces", die1=4)
    table.move(0, "EnterFaces", die1=6)
    assert table.state.done == ["2 rolls 2", "1 rolls 4", "0 rolls 6"]


def test_an_answer_overtaken_while_its_dice_were_rolled_is_asked_for_again():
    table = with_real_dice(Scramble(), 0)
    table.move(0, "Grab", prize=True)
    table.move(1, "Grab", 2, prize=True)
    told = table.move(0, "EnterFaces", die1=6).log[-1]
    assert (told.text, told.to) == ("cannot make that move now. The prize has gone.", [0])
    assert (table.state.done, table.asked(0)) == (["1 rolls 2 for the prize"], ["Grab"])


def test_a_prompt_taken_at_any_time_holds_up_play_until_its_dice_are_in():
    table = with_real_dice(Ready(1), 0, anytime=lambda state, seat: [Grab(seat)])
    table.move(0, "Grab")
    assert table.waiting_for == [0]
    table.move(0, "EnterFaces", die1=3)
    assert (table.state.done, table.waiting_for) == (["0 rolls 3"], [1])
