"""The docs' example runs, and their links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_game_passes_the_conformance_check(tmp_path):
    guide = (ROOT / "docs" / "writing-a-game.md").read_text(encoding="utf-8")
    (tmp_path / "dare.py").write_text(re.search(r"```python\n(.*?)```", guide, re.S)[1], encoding="utf-8")
    command = [sys.executable, "-m", "longtable", "check", "dare:GAME", "--out", str(tmp_path)]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "no fault" in done.stdout


@pytest.mark.parametrize(
    ("page", "game"),
    [("library", "sky-and-sea"), ("adventures", "ash-and-flowers"), ("anglerre", "anglerre")],
)
def test_an_example_file_can_be_simulated(tmp_path, page, game):
    guide, file = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8"), tmp_path / "camp.toml"
    file.write_text(re.search(r"```toml\n(.*?)```", guide, re.S)[1], encoding="utf-8")
    command = [
        sys.executable,
        "-m",
        "longtable",
        "simulate",
        game,
        "--games",
        "2",
        "--scenario",
        file,
    ]
    assert (
        "2 of 2 games finished" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
