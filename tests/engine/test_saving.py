"""Saved matches, old and new."""

from dataclasses import replace

import pytest

from longtable.engine import Ask, Form
from longtable.engine.errors import Malformed
from longtable.engine.match import Match
from tests.engine.table import Table, game_of


class Bow(Ask, tag="Curtsy"):
    def form(self, state):
        return Form("Bow", rule="R")

    def resolve(self, play):
        play.state.done.append("bowed")
        play.then(Bow(self.seat))


def adding(word):
    def upgrade(position):
        position["state"]["done"].append(word)
        return position

    return upgrade


GAME = game_of(Bow(0))
LATER = replace(GAME, upgrades=[adding("second"), adding("third")])


@pytest.fixture
def saved():
    table = Table(GAME)
    table.move(0, "Curtsy")
    return table.match.saved


@pytest.mark.parametrize(("saved_in", "added"), [(1, ["second", "third"]), (2, ["third"]), (3, [])])
def test_a_save_goes_through_each_later_upgrade(saved, saved_in, added):
    match = Match.load(LATER, saved | {"format": saved_in})
    assert (match.flow.position.state.done, match.saved["format"]) == (["bowed", *added], 3)
    assert saved["position"]["state"]["done"] == ["bowed"]


def test_undo_does_not_cross_an_upgrade(saved):
    assert Match.load(GAME, saved).sight(0).can_undo
    assert not Match.load(LATER, saved).sight(0).can_undo


def test_a_newer_format_is_refused(saved):
    with pytest.raises(Malformed, match="newer version of Bare"):
        Match.load(GAME, saved | {"format": 2})


@pytest.mark.parametrize("damage", [{"position": {}}, {"books": None}, {"format": "1"}])
def test_a_damaged_save_is_refused(saved, damage):
    with pytest.raises(Malformed, match="not a saved game of Bare"):
        Match.load(GAME, saved | damage)


def test_a_renamed_step_is_saved_under_its_old_tag(saved):
    assert saved["position"]["threads"][0]["steps"] == [{"step": "Curtsy", "seat": 0, "serial": 2}]


def test_two_steps_of_one_name_are_pointed_out():
    twins = [type("Bow", (Ask,), {"__module__": f"twins.{file}"}) for file in ("court", "stage")]
    with pytest.raises(TypeError, match=r"twins\.court and twins\.stage each have a step .* 'Bow'"):
        replace(game_of(twins[0](0)), package="twins").decode(b"{}")
