"""What `new-game` writes and refuses. `tests/install` installs the package and runs its tests."""

import tomllib
from pathlib import Path

import pytest

from tests.cli.command import longtable


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_name_is_the_folder_the_package_and_the_id():
    code, printed, _ = longtable("new-game", "salt-road")
    project = tomllib.loads(Path("salt-road/pyproject.toml").read_text())["project"]
    assert (code, project["name"]) == (0, "salt-road")
    assert project["entry-points"] == {"longtable.games": {"salt-road": "salt_road:GAME"}}
    assert 'id="salt-road"' in Path("salt-road/src/salt_road/__init__.py").read_text()
    assert "cd salt-road" in printed


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("Salt Road", "as in salt-road"),
        ("Azraeém", "as in azraeem"),
        ("", "cannot be a game's ID"),
        ("7seas", "starting with a letter"),
        ("../up", "cannot be a game's ID"),
        ("dash-", "as in dash."),
        ("line\n", "cannot be a game's ID"),
        ("a" * 41, "the most is 40"),
        ("sky-and-sea", "taken by an installed game"),
        ("sky_and_sea", "taken by an installed game"),
        ("random", "taken by Python itself"),
        ("class", "taken by Python itself"),
        ("con", "taken by a device in Windows"),
        ("tests", "taken by a part of the new package"),
        ("longtable", "taken by an installed package"),
        ("pillow", "taken by an installed package"),
    ],
)
def test_a_bad_or_taken_name_gets_one_line_and_writes_nothing(name, says):
    code, printed, complaint = longtable("new-game", name)
    assert (code, printed, complaint.count("\n"), list(Path().iterdir())) == (2, "", 1, [])
    assert says in complaint


def test_what_is_already_there_is_left_alone():
    Path("mine").mkdir()
    Path("notes").write_text("Bring snacks.")
    assert longtable("new-game", "mine") == (2, "", "There is already a folder called mine here.\n")
    assert longtable("new-game", "notes") == (2, "", "There is already a file called notes here.\n")
    assert (list(Path("mine").iterdir()), Path("notes").read_text()) == ([], "Bring snacks.")
