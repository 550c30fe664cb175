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
        (f"simulate {TOY} --set goal", "--settings lists the names"),
        (f"simulate {TOY} --sweep gaol=1..2", "did you mean 'goal'"),
        (f"simulate {TOY} --sweep goal=5..x", "whole number"),
        (f"simulate {TOY} --sweep bot=random..steady", "is a choice"),
        (f"simulate {TOY} --sweep goal --versus goal=9", "does not go with"),
        (f"simulate {TOY} --target 70", "needs --sweep"),
        (f"simulate {TOY} --sweep goal --target 170", "between 0 and 100"),
        (f"simulate {TOY} --seats 3 --side South --set seats=2", "nobody plays South"),
        (f"simulate {TOY} --report found.pdf", ".html, .json or .csv"),
        (f"simulate {TOY} --report nowhere/found.csv", "no such folder"),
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


LEAP = "tests.lab.leap:LEAP"


def test_simulate_sweeps_and_writes_reports_and_replays(run, tmp_path):
    files = [tmp_path / f"found.{ending}" for ending in ("json", "CSV", "html")]
    outputs = ["--replays", tmp_path / "games", *(word for file in files for word in ("--report", file))]
    code, out, _ = run("simulate", LEAP, "--games", 30, "--sweep", "width=4..6", "--set", "toll=1", *outputs)
    assert (code, "Toll = 1" in out, "Width = 5" in out) == (0, True, True)
    assert [each["value"] for each in json.loads(files[0].read_bytes())["variants"]] == [4, 5, 6]
    assert len(files[1].read_bytes().splitlines()) == 4 and b"<svg" in files[2].read_bytes()
    worst = archive.saved_match(archive.decode((tmp_path / "games" / "worst.json").read_bytes()).records)
    assert worst["position"]["result"]["side"] == "Ditch"


def test_simulate_compares_and_searches(run):
    compared = json.loads(run("simulate", LEAP, "--games", 200, "--versus", "width=15", "--json")[1])
    assert compared["games"] == 200 and compared["variants"][1]["difference"]["high"] < -0.3
    other = json.loads(
        run("simulate", "tests.toy:MEET", "--games", 1, "--versus-scenario", "relay", "--json")[1]
    )
    assert len(other["variants"]) == 2
    assert "set “Width” at 6" in run("simulate", LEAP, "--sweep", "width", "--target", "70%", "--seed", 1)[1]


def test_simulate_lists_what_can_be_varied(run):
    assert re.search(
        r"toll +0 +0\.\.9 .*width +5 +0\.\.30", run("simulate", LEAP, "--settings")[1], re.DOTALL
    )


def test_simulate_plays_on_from_a_stored_table(run, tmp_path):
    run("simulate", "sky-and-sea", "--games", 1, "--replays", tmp_path)
    table = archive.decode((tmp_path / "worst.json").read_bytes())
    del table.records[-1]
    (tmp_path / "all-but.json").write_bytes(archive.encode(table))
    made = json.loads(run("import-table", tmp_path / "all-but.json", "--data", tmp_path, "--json")[1])
    words = "--table", made["id"], "--data", tmp_path, "--games", 3, "--json"
    assert json.loads(run("simulate", "sky-and-sea", *words)[1])["length"]["median"] <= 1
    assert "That table's game is sky-and-sea" in run("simulate", TOY, *words)[2]
