"""The operator's library, and playing a file."""

import json
import shutil
from pathlib import Path

import pytest

from longtable.cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path, http):
    """Commands, given in the folder of a running server."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(Path(__file__).with_name("camp.toml"), tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as stopped:
            main([*line.split(), "--data", "."])
        return stopped.value.code or 0, "".join(capsys.readouterr())

    return run


def test_what_the_operator_imports_is_offered_to_everyone(run, me):
    assert run("import sky-and-sea camp.toml")[1].startswith("Imported 3 entries from camp.toml.")
    offered = [each for each in me.ask("GET").json()["entries"] if each["owner"] == "operator"]
    assert sorted(each["name"] for each in offered) == ["Bandit", "The camp", "Épée"]
    assert not any("id" in each for each in offered)
    assert 'name = "Bandit"' in run("export sky-and-sea")[1]
    assert "The camp" in run("remove sky-and-sea foe bandit")[1]


def test_the_built_in_entries_are_a_file_like_any_other(run):
    assert run("export sky-and-sea all.toml --built-in") == (0, "")
    code, said = run("import sky-and-sea all.toml --json")
    assert code == 0 and json.loads(said)["imported"] == []


def test_an_encounters_file_can_be_simulated(run):
    code, said = run("simulate sky-and-sea --scenario camp.toml --games 5")
    assert code == 0 and "5 of 5 games finished" in said


@pytest.mark.parametrize("command", ["import sky-and-sea", "simulate sky-and-sea --scenario"])
def test_a_faulty_file_gets_one_line(run, tmp_path, command):
    (tmp_path / "bad.toml").write_text('[[foe]]\nname = "Imp"\ngear = ["sper"]\n')
    code, said = run(f"{command} bad.toml")
    assert code != 0 and said.count("\n") == 1
    assert "bad.toml, line 3" in said and "did you mean 'Spear'?" in said
