"""The table that games' tests play at fails a test for the right reasons."""

from dataclasses import replace

import pytest

from longtable.engine import Refused
from longtable.testing import Table
from tests.toy import TOY


def begun(game=TOY):
    table = Table(game, seats=2)
    for seat in table.seats:
        seat.does("HideCharm", charm=2)
    return table, *table.seats


def test_a_seat_knows_only_its_own_view_and_lines():
    table, north, _ = begun()
    assert (north.view.secrets, table.watcher.view.secrets) == ({0: 2, 1: -1}, {0: -1, 1: -1})
    assert (north.heard.count("Your charm"), table.watcher.heard.count("Your charm")) == (1, 0)


def test_a_move_can_be_previewed_refused_made_by_its_button_and_undone():
    table, north, _ = begun()
    assert north.foresees("Walk", paces=2).says == "You would stand on 2."
    with pytest.raises(Refused, match="not 3"):
        north.does("Walk", paces=3)
    north.does("Truce")
    assert table.state.voting
    north.undoes()
    assert not table.state.voting


@pytest.mark.parametrize(
    ("kind", "faces", "answer", "says"),
    [
        ("Cast", [], {}, "no face left for a d6"),
        ("Cast", [2, 5], {}, r"faces \[5\] were never rolled"),
        ("Jinx", [], {}, "Jinx is not open to seat 0, which is asked"),
        ("Walk", [], {"steps": 1}, "no field 'steps'"),
    ],
)
def test_a_script_that_does_not_fit_the_game_fails(kind, faces, answer, says):
    with pytest.raises(AssertionError, match=says):
        begun()[1].does(kind, *faces, **answer)


def test_a_broken_invariant_or_a_missing_card_fails():
    table, *_ = begun(replace(TOY, faults=lambda state: ["Below nothing."] * (min(state.scores) < 0)))
    with pytest.raises(AssertionError, match="Below nothing"), table.arranged() as state:
        state.scores[0] = -1
    with pytest.raises(AssertionError, match="cites TOY-1, which has no card"):
        begun(replace(TOY, cards={}))
