"""Every scenario of every installed game passes a sample of the conformance check."""

from importlib.metadata import entry_points

import pytest

from longtable import shelf
from longtable.lab.check import audit, check_scenario, usual_games

SCENARIOS = [(game.id, scenario) for game in shelf.installed().values() for scenario in game.scenarios]
GAMES = 12
"""The most for one installed game, shared among its scenarios."""
FOLLOWED = 60
"""Every game is played to its end. This many of its moves, or a tenth, get the costly checks as well."""


def test_every_installed_game_loads():
    assert {entry.load().id for entry in entry_points(group="longtable.games")} == set(shelf.installed())


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS, ids=lambda value: getattr(value, "id", value))
def test_the_scenario_conforms(game, scenario, tmp_path, monkeypatch):
    followed = min(audit.MOST_FOLLOWED, max(FOLLOWED, scenario.moves // 10))
    monkeypatch.setattr(audit, "MOST_FOLLOWED", followed)
    reference = next(each.value for each in entry_points(group="longtable.games") if each.load().id == game)
    share = GAMES // sum(each == game for each, _ in SCENARIOS)
    games = max(1, min(3, share, usual_games(scenario) // 2))
    failure = check_scenario(reference, scenario.id, games=games, seed=0, brief=True).failure
    assert failure is None, f"{failure}\n  Saved as {failure.save(tmp_path)}"
