import pytest

from longtable.games.blood_red_sands import GAME
from longtable.games.blood_red_sands.content import FIGURES
from longtable.games.blood_red_sands.state import Ending
from tests.games.blood_red_sands.recordings import WANTED, ends_as_wanted, replay


def test_every_way_of_ending_is_recorded():
    assert {ending for *_, ending, _ in WANTED.values()} == set(Ending)
    assert {how for *_, how in WANTED.values()} > {each.name for each in FIGURES.epilogues}


@pytest.mark.parametrize("name", WANTED)
def test_a_recorded_game_plays_to_its_ending(name):
    flow, game = replay(name)
    assert ends_as_wanted(name, flow)
    assert (flow.position.result.says, flow.position.state.saga.totals) == (game["says"], game["totals"])
    assert not GAME.faults(flow.position.state)
