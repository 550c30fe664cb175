import json
import subprocess
import sys

import pytest

from longtable.cli import main


@pytest.fixture
def run(capsys):
    def run(line):
        with pytest.raises(SystemExit) as stopped:
            main(line.split())
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("line", ["odds -d2+D2 --json", "odds --json - d2 + d2", "odds --json -- -1d2 +d2"])
def test_odds_as_json_of_dice_that_start_with_a_minus(run, line):
    outcomes = {"-1": "1/4", "0": "1/2", "1": "1/4"}
    assert json.loads(run(line)[1]) == {"read_as": "-1d2 + 1d2", "outcomes": outcomes}


def test_odds_as_a_chart(run):
    lines = run("odds 2d6")[1].splitlines()
    assert lines[0] == "Read as 2d6: from 2 to 12, average 7"
    assert lines[7].split() == ["7", "16.7%", "58.3%", "█" * 30]


def test_a_roll_shows_its_working_and_only_a_seed_repeats_it(run):
    assert run("roll -2d1kh + 5") == (0, "Read as -2d1kh1 + 5\n-2d1kh1 [(1), 1] + 5 = 4\n", "")
    assert run("roll 30d20 --seed 4") == run("roll --seed 4 30d20")
    assert run("roll 30d20") != run("roll 30d20")
    assert json.loads(run("roll d1 --json")[1]) == {"read_as": "1d1", "total": 1, "shown": "1d1 [1]"}


@pytest.mark.parametrize(
    ("line", "says"), [("roll 1d1!", "limit"), ("odds 2d6 +", "stop short"), ("odds d6 --jsno", "'--json'?")]
)
def test_bad_input_gets_one_line(run, line, says):
    code, out, err = run(line)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert says in err


def test_other_commands_do_not_load_the_parser_or_the_odds():
    code = "import sys, longtable.cli, longtable.dice; sys.exit(bool({'lark', 'icepool'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
