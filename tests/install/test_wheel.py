"""The wheel holds the whole package. `bench/start_installed.py` installs it and serves from it."""

import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_has_every_file_of_the_source_tree_and_every_game(tmp_path):
    (built,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(built) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
        entries = wheel.read(next(name for name in wheel.namelist() if name.endswith("/entry_points.txt")))
    files = [each for each in (ROOT / "src").rglob("*") if each.is_file() and each.suffix != ".pyc"]
    assert packed == {each.relative_to(ROOT / "src").as_posix() for each in files}
    assert len({name.lower() for name in packed}) == len(packed), "Some systems ignore a name's case."
    for game in (ROOT / "src" / "longtable" / "games").glob("*/__init__.py"):
        assert f" = longtable.games.{game.parent.name}:GAME".encode() in entries
    assert b"longtable = longtable.cli:main" in entries
