"""The sharp bot's search, on games that are small enough to solve by hand."""

from dataclasses import replace
from random import Random

import pytest
from msgspec import structs

from longtable.engine import Ask, Form, Move, Number, Pick, Picks, Refused, Result, Role, Study
from longtable.engine.position import Habits
from tests.engine.table import Table, game_of


def end(play, wins):
    play.finish(Result([0], "A", "A wins.") if wins else Result([1], "B", "B wins."))


class Bet(Ask):
    """A d6 must not beat the number that is named."""

    def form(self, state):
        return Form("Bet", [Number("most", "At most", 1, 6, default=2)], rule="R")

    def resolve(self, play, most):
        if most == 6:
            raise Refused("That is no bet.")
        play.state.done.append(str(most))
        end(play, play.roll([6], by=0, why="the bet")[0] <= most)


class Toss(Ask):
    def form(self, state):
        return Form("Toss", [Pick("call", "Call", ["heads", "tails"])], rule="R")

    def resolve(self, play, call):
        end(play, play.roll([6], by=0, why="the toss")[0] > 3)


class Guess(Ask):
    def form(self, state):
        return Form("Guess", [Number("number", "Their number", 1, 4)], rule="R")

    def resolve(self, play, number):
        end(play, number == play.state.secrets[1])


class Pack(Ask):
    def form(self, state):
        return Form("Pack", [Picks("bag", "Bag", ["rope", "lamp", "anvil"], min=1, max=2)], rule="R")

    def resolve(self, play, bag):
        end(play, sorted(bag) == ["lamp", "rope"])


class Hoard(Ask):
    """Never ends."""

    def form(self, state):
        return Form("Hoard", [Number("coins", "Coins", 0, 3, default=0)], rule="R")

    def resolve(self, play, coins):
        play.state.done += ["coin"] * coins
        play.then(Hoard(0))


def usually(**answer):
    return lambda turn: Move(turn.required[0], answer, "Habit.")


def hint(table, seed=0, **more):
    return table.match.hint(0, "sharp", Random(seed), **more)


def answers(table):
    return [hint(table, seed).answer for seed in range(5)]


@pytest.mark.parametrize("steady", [None, usually(most=2)])
def test_a_game_with_no_hook_gets_the_best_legal_move(steady):
    assert answers(Table(game_of(Bet(0), steady=steady))) == [{"most": 5}] * 5


def test_one_of_several_picks_is_swapped():
    table = Table(game_of(Pack(0), steady=usually(bag=["rope", "anvil"])))
    assert hint(table).answer == {"bag": ["rope", "lamp"]}


def test_steadys_move_stands_where_no_other_is_better():
    table = Table(game_of(Toss(0), steady=usually(call="tails")))
    assert answers(table) == [{"call": "tails"}] * 5
    assert hint(table).why.startswith("Habit. Of 2 moves in ")
    assert hint(table).why.endswith(" playouts, none did clearly better.")


def test_a_secret_is_sampled_and_never_read():
    def imagine(view, rng):
        return structs.replace(view, secrets={1: rng.choice([1, 2, 3, 3, 3, 3, 3, 3, 4])})

    def guesses(secret):
        table = Table(replace(game_of(Guess(0)), imagine=imagine))
        table.state.secrets[1] = secret
        return [hint(table, seed) for seed in range(3)]

    assert guesses(1) == guesses(4)
    assert [each.answer for each in guesses(1)] == [{"number": 3}] * 3


def test_playouts_ask_nobody_for_real_dice():
    table = Table(game_of(Bet(0)))
    table.match.flow.position.habits[0] = Habits(own_dice=True)
    assert hint(table).answer == {"most": 5}


def test_a_game_says_what_to_try_how_far_to_look_and_what_counts():
    def sharp(turn, usual):
        rivals = [Move(usual.prompt, {"coins": coins}, f"Take {coins}.") for coins in (1, 2, 2, 9)]
        return Study(rivals=rivals, lead=lambda state: len(state.done), until=lambda state, prompt: True)

    found = hint(Table(game_of(Hoard(0), steady=usually(), sharp=sharp)))
    assert found.answer == {"coins": 2}
    assert found.why.startswith("Take 2. Of 3 moves in ")


def test_a_decision_that_a_game_does_not_study_is_steadys():
    found = hint(Table(game_of(Bet(0), steady=usually(most=1), sharp=lambda turn, usual: None)))
    assert (found.answer, found.why) == ({"most": 1}, "Habit.")


def test_with_no_hook_a_referee_does_not_rule_to_win():
    game = game_of(Bet(0), steady=usually(most=1))
    roles = [Role("Referee", "A", "A", referee=True), *game.scenarios[0].roles[1:]]
    table = Table(replace(game, scenarios=[replace(game.scenarios[0], roles=roles)]))
    assert hint(table).answer == {"most": 1}


@pytest.mark.parametrize("effort", [1, 3])
def test_an_endless_game_is_searched_for_about_its_budget(monkeypatch, effort):
    moves, resolve = [], Hoard.resolve
    monkeypatch.setattr(Hoard, "resolve", lambda *args, **answer: moves.append(resolve(*args, **answer)))
    hint(Table(game_of(Hoard(0), steady=usually())), effort=effort)
    assert 0.5 < len(moves) / (effort * Study().budget) < 1.5
