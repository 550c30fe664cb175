from random import Random

import msgspec
import pytest

from longtable.engine import Number, Pick, Text
from longtable.engine.chance import Scripted
from longtable.engine.flow import Flow
from longtable.engine.position import Habits, Position, Thread
from longtable.lab.playout import play_out
from longtable.lab.reference import load_game
from longtable.lab.simulation import Plan, simulate
from tests import toy
from tests.lab import games
from tests.toy import TOY


def tally_of(reference, count, *, bots=("random",), seats=2, seed=1, jobs=1, **more):
    setup = load_game(reference).setup("race", [None] * seats, {}, unattended=True)
    return msgspec.structs.replace(
        simulate(Plan(reference, setup, bots, seed, **more), count, jobs), seconds=0
    )


def test_the_tally_adds_up():
    tally = tally_of("tests.toy:TOY", 250, bots=("steady", "random"), seats=3)
    assert (tally.games, tally.finished, tally.capped, tally.wins.draws) == (250, 250, 0, 0)
    assert list(tally.wins.by_side) == ["North", "East", "South"]
    assert sum(tally.wins.by_side.values()) == sum(tally.wins.by_bot.values()) == 250
    assert tally.endings == {"goal": 250}
    assert min(tally.wins.by_side.values()) > 0, "The games differ from one another."


def test_one_seed_gives_one_tally_with_any_number_of_jobs():
    alone = tally_of("tests.toy:TOY", 60)
    assert tally_of("tests.toy:TOY", 60, jobs=2) == alone
    assert tally_of("tests.toy:TOY", 60, seed=2) != alone


def test_the_first_bot_takes_each_side_in_turn():
    wins = tally_of("tests.lab.games:north_wins", 9, bots=("steady", "random"), seats=3).wins
    assert wins.by_side == {"North": 9, "East": 0, "South": 0}
    assert wins.by_bot == {"steady": 3, "random": 6}


def test_seats_of_one_side_share_a_bot():
    wins = tally_of("tests.lab.games:north_wins_in_pairs", 8, bots=("steady", "random"), seats=4).wins
    assert wins.by_side == {"North": 8, "South": 0}
    assert wins.by_bot == {"steady": 4, "random": 4}


def test_a_capped_draw_is_finished_and_nobody_wins_it():
    tally = tally_of("tests.lab.games:capped_draw", 5)
    assert (tally.finished, tally.capped, tally.wins.draws, tally.wins.by_bot) == (5, 5, 5, {"random": 0})
    assert tally.endings == {}, "An ending with no name is not listed."


@pytest.mark.parametrize("name", ["endless", "nobody_asked", "no_legal_answer"])
def test_a_game_that_cannot_end_is_not_finished(name):
    tally = tally_of(f"tests.lab.planted:{name}", 3, most_moves=50)
    assert (tally.games, tally.finished, tally.wins.draws) == (3, 0, 0)


def test_a_crash_names_its_game():
    with pytest.raises(IndexError) as crash:
        tally_of("tests.lab.planted:crash_in_steady", 3, bots=("steady",))
    assert crash.value.__notes__ == ["In game 1 of seed 1."]


def decisions_in(step, state=None):
    flow = Flow(TOY, Position(state, [Thread(0, [step])], [Habits(), Habits()]))
    return play_out(flow, ["random"] * 2, Scripted(6), Random(0), most_moves=1).decisions


@pytest.mark.parametrize(
    ("fields", "decisions"),
    [
        ([], 0),
        ([Text("words", "Words"), Pick("one", "One", ["only"]), Number("two", "Two", 2, 2)], 0),
        ([Pick("one", "One", ["only"], optional=True)], 1),
        ([Number("one", "One", 1, 2), Number("two", "Two", 1, 2)], 1),
    ],
)
def test_a_decision_has_two_or_more_answers(fields, decisions):
    assert decisions_in(games.Question(0), fields) == decisions


def test_a_choice_between_prompts_is_a_decision():
    assert decisions_in(toy.Truce(voters=[0, 1]), toy.State(["A", "B"], 9, [0, 0], [1, 1])) == 1


def test_a_response_is_a_decision_but_letting_it_pass_is_not():
    counted = set()
    for seed in range(20):
        state = toy.State(["A", "B"], 9, [0, 0], [1, 1])
        flow = Flow(TOY, Position(state, [Thread(0, [toy.JinxWindow(0, 6)])], [Habits(), Habits()]))
        playout = play_out(flow, ["random"] * 2, Scripted(), Random(seed), most_moves=1)
        counted.add((state.jinxes[1] == 0, playout.decisions))
    assert counted == {(True, 1), (False, 0)}


def test_the_bound_on_a_games_length_grows_with_its_scenario(monkeypatch):
    monkeypatch.setattr("longtable.lab.plan.MOST_MOVES", 1)
    monkeypatch.setattr("longtable.lab.plan.MOST_LENGTHS", 1)
    for scenario, finished in [("sprint", 0), ("marathon", 1)]:
        setup = toy.MEET.setup(scenario, [None] * 4, {"goal": 500}, unattended=True)
        assert simulate(Plan("tests.toy:MEET", setup, ("random",), 1), 1).finished == finished
