"""`longtable simulate` and `longtable check`."""

import json
import re
from dataclasses import replace

import pytest

from longtable.cli import main
from longtable.cli.choices import chosen_setup
from longtable.engine import Picks, toggle
from longtable.engine.errors import Unknown
from longtable.store import archive
from tests import toy

TOY = "tests.toy:TOY"


@pytest.fixture
def run(capsys):
    def run(*words):
        with pytest.raises(SystemExit) as ending:
            main([str(word) for word in words])
        return ending.value.code, *capsys.readouterr()

    return run


def test_simulate_prints_the_contracts_json(run):
    code, out, _ = run(
        *f"simulate {TOY} --scenario race --games 40 --seed 3 --bots steady,random --json".split()
    )
    tally = json.loads(out)
    assert code == 0
    assert list(tally)[:7] == ["games", "finished", "capped", "decisions", "seconds", "wins", "endings"]
    assert list(tally["wins"]) == ["by_side", "by_bot", "draws"]
    assert (tally["games"], tally["finished"]) == (40, 40)
    assert tally["wins"]["by_bot"]["steady"] > tally["wins"]["by_bot"]["random"]


def test_simulate_takes_seats_and_house_rules(run):
    short, long = (
        json.loads(run("simulate", TOY, "--games", 5, "--seats", 4, "--rule", f"goal={goal}", "--json")[1])
        for goal in (5, 100)
    )
    assert list(short["wins"]["by_side"]) == ["North", "East", "South", "West"]
    assert long["decisions"] > 5 * short["decisions"]


def test_house_rules_that_are_picks_are_given_by_id():
    fields = [*toy.TOY.house_rules, toggle("fog", "Fog"), Picks("winds", "Winds", ["east", "west"])]
    game = replace(toy.TOY, house_rules=fields)
    setup = chosen_setup(game, None, None, ["fog=yes", "winds=west,east"], unattended=True)
    assert setup.rules == {"goal": 15, "fog": True, "winds": ["west", "east"]}
    with pytest.raises(Unknown, match="Choose from: no, yes"):
        chosen_setup(game, None, None, ["fog=thick"], unattended=True)


def test_a_scenarios_own_house_rules_can_be_set_there_alone():
    assert chosen_setup(toy.MEET, "sprint", None, ["lanes=2"], unattended=True).rules["lanes"] == 2
    with pytest.raises(Unknown, match="no house rule 'lanes'"):
        chosen_setup(toy.MEET, "relay", None, ["lanes=2"], unattended=True)


def test_simulate_has_a_summary_for_people(run):
    code, out, err = run("simulate", TOY, "--games", 10, "--bots", "steady,random")
    assert (code, err) == (0, "")
    assert all(words in out for words in ["Knucklebones: Race", "North", "steady", "10 of 10 games finished"])
    assert re.search(r"Ending.*goal +10 +100.0%", out, re.DOTALL)


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("simulate nonesuch", "There is no game 'nonesuch'"),
        ("simulate tests.toy:NOTHING", "could not be loaded"),
        ("simulate tests.toy:ROLES", "is not a Game"),
        (f"simulate {TOY} --scenario rase", "did you mean 'race'"),
        (f"simulate {TOY} --games 0", "--games"),
        (f"simulate {TOY} --jobs 0", "--jobs"),
        (f"simulate {TOY} --seats 5", "2 to 4 seats, not 5"),
        (f"simulate {TOY} --bots stedy", "did you mean 'steady'"),
        (f"simulate {TOY} --bots random,random,random", "one bot or two"),
        (f"simulate {TOY} --rule goal", "NAME=VALUE"),
        (f"simulate {TOY} --rule gaol=9", "did you mean 'goal'"),
        (f"simulate {TOY} --rule goal=far", "whole number"),
        (f"simulate {TOY} --rule goal=1", "1 is not from 5 to 500"),
        (f"check {TOY} --scenario rase", "did you mean 'race'"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run, line, says):
    code, out, err = run(*line.split())
    assert (code, out) == (2, "")
    assert says in err.splitlines()[-1]


def test_check_passes_a_sound_game_and_saves_nothing(run, tmp_path):
    code, out, _ = run("check", TOY, "--games", 1, "--out", tmp_path)
    assert (code, list(tmp_path.iterdir())) == (0, [])
    assert "toy race: no fault" in out


def test_check_exits_1_on_a_fault_and_saves_the_table(run, tmp_path):
    code, _, err = run(
        "check", "tests.lab.planted:broken_invariant", "--seed", 7, "--out", tmp_path / "faults"
    )
    (saved,) = (tmp_path / "faults").glob("longtable-fault-*.json")
    assert code == 1
    for words in ["“invariants”", "Scenario race", "seats", "house rules", "Seed 7", "Overspend", str(saved)]:
        assert words in err
    assert archive.decode(saved.read_bytes()).records
