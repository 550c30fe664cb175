"""Offers, votes and response windows."""

import pytest

from longtable.engine import Form, Number, Offer, Prompt, Step, Vote, Window
from tests.engine.table import Table, game_of


class Sale(Offer):
    price: int

    rule = "R"

    def question(self, state):
        return f"Deal at {self.price}?"

    def counters(self, state):
        return [Haggle(self.to, self.by)]

    def accepted(self, play):
        play.state.done.append(f"{self.to} agrees to {self.price}")

    def declined(self, play):
        play.state.done.append("no deal")


class Haggle(Prompt):
    other: int

    def form(self, state):
        return Form("Haggle", [Number("price", "Price", 1, 9)], rule="R")

    def resolve(self, play, price):
        play.then(Sale(self.seat, self.other, price))


class Motion(Vote):
    rule = "R"

    def question(self, state):
        return "Adjourn?"

    def run(self, play):
        play.state.done.append(f"{sum(self.ballots.values())} ayes")


class TwoMotions(Step):
    def run(self, play):
        play.then(Motion(voters=[0]), Motion(voters=[0]))


class Blow(Window):
    heavy: bool = True

    rule = "R"
    topic = "blows"

    def question(self, state, seat):
        return "Parry?"

    def responses(self, state):
        return [Parry(1), Parry(2)]

    def matters(self, state, seat):
        return self.heavy

    def run(self, play):
        play.state.done.append("hit")


class Parry(Prompt):
    def form(self, state):
        return Form("Parry", rule="R")

    def resolve(self, play):
        play.cancel(Window)


class Swing(Prompt):
    heavy: bool

    def form(self, state):
        return Form("Swing", rule="R")

    def resolve(self, play):
        play.then(Blow(heavy=self.heavy))


@pytest.mark.parametrize(("reply", "outcome"), [("Accept", "1 agrees to 5"), ("Decline", "no deal")])
def test_an_offer_is_answered_by_the_seat_it_was_put_to(reply, outcome):
    table = Table(game_of(Sale(0, 1, 5)))
    assert (table.asked(0), table.asked(1)) == ([], ["Accept", "Decline", "Haggle"])
    table.move(1, reply)
    assert table.state.done == [outcome]


def test_a_counter_offer_replaces_the_offer():
    table = Table(game_of(Sale(0, 1, 5)))
    table.move(1, "Haggle", price=3)
    assert table.prompt(0, "Accept")["label"] == "Deal at 3?"
    table.move(0, "Accept")
    assert (table.state.done, table.waiting_for) == (["0 agrees to 3"], [])


def test_a_ballot_leaves_the_other_voters_prompts_standing():
    table = Table(game_of(Motion(voters=[0, 1, 2])))
    standing = table.prompt(2, "Yes")["id"]
    table.move(0, "Yes")
    table.move(1, "No")
    assert (table.prompt(2, "Yes")["id"], table.state.done) == (standing, [])
    table.move(2, "Yes")
    assert table.state.done == ["2 ayes"]


def test_a_ballot_for_one_vote_cannot_land_in_an_equal_one_that_follows():
    table = Table(game_of(TwoMotions()))
    stale = table.prompt(0, "No")["id"]
    table.move(0, "Yes")
    assert table.prompt(0, "No")["id"] != stale


def test_a_voter_may_change_its_mind_until_the_last_has_answered():
    table = Table(game_of(Motion(voters=[0, 1])))
    table.move(0, "Yes")
    assert (table.asked(0), table.prompt(0, "No")["required"]) == ([], False)
    table.move(0, "No")
    table.move(1, "No")
    assert table.state.done == ["0 ayes"]
    assert "Ballot" not in table.offered(0)


def test_a_window_waits_for_every_seat_that_could_respond():
    table = Table(game_of(Blow()))
    assert table.waiting_for == [1, 2]
    table.move(2, "Pass")
    assert (table.waiting_for, table.state.done) == ([1], [])
    table.move(1, "Pass")
    assert table.state.done == ["hit"]


def test_a_response_can_stop_the_thing():
    table = Table(game_of(Blow()))
    table.move(2, "Parry")
    assert (table.waiting_for, table.state.done) == ([], [])


@pytest.mark.parametrize(
    ("order", "heavy", "is_asked"),
    [
        ("always", True, True),
        ("always", False, True),
        ("usual", True, True),
        ("usual", False, False),
        ("never", True, False),
        ("never", False, False),
    ],
)
def test_standing_orders_say_who_is_asked(order, heavy, is_asked):
    game = game_of(Sale(1, 0, 5), topics={"blows": "Blows"}, anytime=lambda state, seat: [Swing(seat, heavy)])
    table = Table(game)
    table.move(1, "SetHabits", blows=order)
    table.move(2, "SetHabits", blows="never")
    table.move(0, "Swing")
    assert (table.waiting_for, table.state.done) == (([1], []) if is_asked else ([0], ["hit"]))


def test_a_new_order_passes_a_window_that_is_already_open():
    table = Table(game_of(Blow(), topics={"blows": "Blows"}))
    table.move(1, "SetHabits", blows="never")
    assert table.waiting_for == [2]
