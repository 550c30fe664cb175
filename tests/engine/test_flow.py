"""Steps, threads, interrupts, and reaching back to pending steps."""

from typing import Any

import pytest

from longtable.engine import Ask, Choice, Form, Number, Pick, Prompt, Result, Step
from longtable.engine.errors import NotOpen
from tests.engine.table import Table, game_of


class Note(Step):
    text: str

    def run(self, play):
        play.state.done.append(self.text)


class Nod(Ask):
    def form(self, state):
        return Form("Nod", rule="R")

    def resolve(self, play):
        play.state.done.append(f"nod {self.seat}")


class Interrupt(Prompt):
    def form(self, state):
        return Form("Interrupt", rule="R")

    def resolve(self, play):
        play.then(Nod(self.seat))


class Aside(Interrupt):
    pauses = False


class Polite(Interrupt):
    nests = False


class Abandon(Interrupt):
    def resolve(self, play):
        play.unwind(Landing)
        play.then(Note("abandoned"))


class Strike(Interrupt):
    def resolve(self, play):
        play.cancel(Landing)


class Overtake(Interrupt):
    def resolve(self, play):
        play.state.done.append("overtaken")


class Concede(Interrupt):
    def resolve(self, play):
        play.finish(Result([], None, "Conceded."))
        play.then(Note("too late"))


class Landing(Step):
    handed: int = 0

    def run(self, play):
        play.state.done.append(f"landed with {self.handed}")


class HandOver(Ask):
    def form(self, state):
        return Form("Hand over", [Number("amount", "Amount", 0, 9)], rule="R")

    def resolve(self, play, amount):
        play.pending(Landing).handed += amount


class Fleeting(Nod):
    def lapses(self, state):
        return "overtaken" in state.done


class Patient(Nod):
    def options(self, state):
        return [Interrupt(1)]


class Choose(Choice):
    among: list[str]

    def choices(self, state):
        return self.among

    def form(self, state):
        return Form("Choose", [Pick("choice", "Choice", self.among)], rule="R")

    def resolve(self, play, choice):
        play.state.done.append(choice)


class Spin(Step):
    def run(self, play):
        play.then(Spin())


class Begin(Step):
    """Never saved, as it runs at once, so it may hold other steps."""

    steps: Any
    together: Any

    def run(self, play):
        play.together(*self.together)
        play.then(*self.steps, Nod(2))


def table_of(*steps, together=(), anytime=()):
    """Play the threads in `together`, then the steps, and last wait for a nod from seat 2."""
    first = Begin(steps, together)
    return Table(game_of(first, anytime=lambda state, seat: [kind(seat) for kind in anytime]))


def test_steps_run_in_order_until_one_asks():
    table = table_of(Note("first"), Note("second"), Nod(0), Note("third"))
    assert (table.state.done, table.waiting_for) == (["first", "second"], [0])
    table.move(0, "Nod")
    assert (table.state.done[2:], table.waiting_for) == (["nod 0", "third"], [2])


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_threads_are_answered_in_any_order_and_then_joined(order):
    table = table_of(Note("joined"), together=[[Nod(0)], [Nod(1)]])
    assert table.waiting_for == [0, 1]
    table.move(order[0], "Nod")
    assert (table.waiting_for, "joined" in table.state.done) == ([order[1]], False)
    table.move(order[1], "Nod")
    assert table.state.done == [f"nod {order[0]}", f"nod {order[1]}", "joined"]


def test_one_question_in_two_threads_is_asked_twice():
    table = table_of(together=[[Nod(0)], [Nod(0)]])
    assert table.asked(0) == ["Nod", "Nod"]
    table.move(0, "Nod")
    assert table.asked(0) == ["Nod"]


def test_an_interrupt_pauses_every_thread_and_may_itself_be_interrupted():
    table = table_of(together=[[Nod(0)], [Nod(1)]], anytime=[Interrupt])
    table.move(2, "Interrupt")
    table.move(1, "Interrupt")
    assert table.waiting_for == [1]
    table.move(1, "Nod")
    assert table.waiting_for == [2]
    table.move(2, "Nod")
    assert table.waiting_for == [0, 1]


def test_a_prompt_that_does_not_nest_is_closed_during_an_interrupt():
    table = table_of(anytime=[Polite])
    table.move(0, "Polite")
    assert "Polite" not in table.offered(1)
    table.move(0, "Nod")
    assert "Polite" in table.offered(1)


def test_an_aside_runs_beside_play():
    table = table_of(Nod(0), anytime=[Aside])
    table.move(1, "Aside")
    assert table.waiting_for == [0, 1]
    table.move(0, "Nod")
    assert table.waiting_for == [1, 2]


def test_a_step_comes_up_again_after_one_of_its_options():
    table = table_of(Patient(0))
    table.move(1, "Interrupt")
    assert table.waiting_for == [1]
    table.move(1, "Nod")
    assert table.asked(0) == ["Patient"]


def test_a_step_that_events_have_overtaken_lapses():
    table = table_of(Fleeting(0), anytime=[Overtake])
    table.move(1, "Overtake")
    assert (table.state.done, table.waiting_for) == (["overtaken"], [2])


def test_children_hand_their_results_to_a_pending_step():
    table = table_of(Landing(), together=[[HandOver(0)], [HandOver(1)]])
    table.move(0, "HandOver", amount=3)
    table.move(1, "HandOver", amount=4)
    assert table.state.done == ["landed with 7"]


def test_unwinding_drops_steps_child_threads_and_interrupts():
    table = table_of(Note("skipped"), Landing(), together=[[Nod(0)], [Nod(1)]], anytime=[Interrupt, Abandon])
    table.move(1, "Interrupt")
    table.move(0, "Abandon")
    assert (table.state.done, table.waiting_for) == (["abandoned", "landed with 0"], [2])


def test_cancelling_drops_one_step_and_keeps_the_rest():
    table = table_of(Nod(0), Landing(), Note("after"), anytime=[Strike])
    table.move(1, "Strike")
    table.move(0, "Nod")
    assert table.state.done == ["nod 0", "after"]


def test_reaching_for_a_step_that_is_not_pending_is_a_bug():
    with pytest.raises(LookupError, match="No Landing is pending"):
        table_of(anytime=[Strike]).move(0, "Strike")


def test_nothing_follows_the_end_of_the_game():
    table = table_of(Nod(0), anytime=[Concede])
    standing = table.prompt(0, "Nod")["id"]
    table.move(1, "Concede")
    assert (table.state.done, table.waiting_for, table.match.sight(0).prompts) == ([], [], [])
    with pytest.raises(NotOpen, match="The game is over"):
        table.match.preview(0, standing, {})


def test_a_choice_is_asked_only_if_there_is_one():
    table = table_of(Choose(0, []), Choose(0, ["only"]), Choose(0, ["left", "right"]))
    assert table.state.done == ["only"]
    table.move(0, "Choose", choice="right")
    assert table.state.done == ["only", "right"]


def test_rules_that_loop_without_asking_are_stopped():
    with pytest.raises(RuntimeError, match="without asking"):
        table_of(Spin())
