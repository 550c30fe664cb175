"""Hints, which are the moves that bots would make."""

from random import Random

import pytest

from longtable.engine import Form, Move, Number, Prompt, Refused, Step
from tests.engine.table import Table, game_of


class Cornered(Step):
    needs: int

    def prompts(self, state):
        return [Fight(0, self.needs), GiveUp(0)]


class Fight(Prompt):
    needs: int

    def form(self, state):
        return Form("Fight", [Number("force", "Force", 1, 6)], rule="R")

    def resolve(self, play, force):
        if force < self.needs:
            raise Refused("Too weak.")
        play.roll([6], by=self.seat, why="a fight")


class GiveUp(Prompt):
    whim = 0

    def form(self, state):
        return Form("Give up", rule="R")

    def resolve(self, play):
        pass


def fighting_with(force):
    return lambda turn: Move(turn.offered(Fight), {"force": force}, "Hit hard.")


def hinted(table, bot):
    hints = [table.match.hint(0, bot, Random(seed)) for seed in range(20)]
    kinds = {prompt["id"]: prompt["kind"] for prompt in table.match.sight(0).prompts}
    return {(kinds[hint.prompt], *hint.answer.values(), hint.why) for hint in hints}


def test_random_plays_any_legal_answer_but_not_a_prompt_of_no_whim():
    assert hinted(Table(game_of(Cornered(5))), "random") == {("Fight", 5, ""), ("Fight", 6, "")}


def test_a_prompt_of_no_whim_is_played_when_nothing_else_is_legal():
    table = Table(game_of(Cornered(7)))
    assert table.match.hint(0, "random", Random(0)).prompt == table.prompt(0, "GiveUp")["id"]


def test_steady_gives_its_move_and_its_reason():
    assert hinted(Table(game_of(Cornered(1), steady=fighting_with(4))), "steady") == {
        ("Fight", 4, "Hit hard.")
    }


@pytest.mark.parametrize("steady", [None, lambda turn: None, fighting_with(1), fighting_with(99)])
def test_steady_plays_at_random_if_it_has_no_legal_idea(steady):
    assert hinted(Table(game_of(Cornered(6), steady=steady)), "steady") == {("Fight", 6, "")}


def test_a_seat_that_is_not_asked_gets_no_hint():
    assert Table(game_of(Cornered(1))).match.hint(1, "steady", Random(0)) is None


def test_a_hint_never_makes_up_the_faces_of_real_dice():
    table = Table(game_of(Cornered(1)))
    table.move(0, "SetHabits", own_dice=True)
    table.move(0, "Fight", force=1)
    assert hinted(table, "steady") == {("RollForMe", "")}
