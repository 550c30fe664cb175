"""Every scenario of every installed game passes the conformance check."""

from importlib.metadata import entry_points

import pytest

from longtable import shelf
from longtable.lab.check import check_scenario

SCENARIOS = [(game.id, scenario.id) for game in shelf.installed().values() for scenario in game.scenarios]


def test_every_installed_game_loads():
    assert {entry.load().id for entry in entry_points(group="longtable.games")} == set(shelf.installed())


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_the_scenario_conforms(game, scenario, tmp_path):
    failure = check_scenario(game, scenario, games=8, seed=0).failure
    assert failure is None, f"{failure}\n  Saved as {failure.save(tmp_path)}"
