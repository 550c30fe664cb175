"""Install Longtable in a clean environment outside the checkout, time its start and visit its pages.

Usage: python -m bench.start_installed [wheel] [git]

`wheel` builds the working tree. `git` installs the last commit from this repository's URL. Each takes the
newest dependencies that fit, as a stranger's pip would.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from hatchling.builders.wheel import WheelBuilder

from bench.start_up import measure, serving
from tests.install.tour import tour

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "longtable"


def install(way: str, folder: Path) -> str:
    """Gives the `longtable` command."""
    if way == "wheel":
        (what,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    else:
        commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT).decode().strip()
        what = f"git+{ROOT.as_uri()}@{commit}"
    venv.create(folder / "venv")
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    pip = [sys.executable, "-m", "pip", "--python", shutil.which("python", path=programs)]
    subprocess.run([*pip, "install", "--quiet", what], cwd=folder, env=env, check=True)
    return shutil.which("longtable", path=programs)


def files_in(folder: Path) -> set[Path]:
    return {
        each.relative_to(folder) for each in folder.rglob("*") if each.is_file() and each.suffix != ".pyc"
    }


def main(way: str) -> None:
    with TemporaryDirectory() as folder:
        command = install(way, Path(folder))
        installed = files_in(next(Path(folder).rglob("site-packages")) / "longtable")
        assert installed == files_in(SOURCE), installed ^ files_in(SOURCE)
        measure(command, runs=5)
        with serving(command) as (url, _), httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
            games, pages = http.get("/api/games").json(), tour(http, scenarios=None)
        assert len(games) == len(list(SOURCE.glob("games/*/__init__.py")))
        scenarios = sum(len(game["scenarios"]) for game in games)
        print(
            f"{way}: {len(installed)} files, {len(games)} games, {scenarios} scenarios, {len(pages)} pages."
        )


if __name__ == "__main__":
    for way in sys.argv[1:] or ["wheel", "git"]:
        main(way)
