"""The five games have one shape, so that a reader who knows one can find their way in the others."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

import longtable.games

GAMES = sorted(each.parent for each in Path(longtable.games.__file__).parent.glob("*/__init__.py"))
TOP = {"board", "bot", "content", "house_rules", "invariants", "lab", "odds", "rules"}
TOP |= {"scenarios", "state", "telling", "view"}
INSIDE = ["bot/searching.py", "bot/standing.py", "content/cards.toml", "content/lessons.toml"]
INSIDE += [f"board/{name}.html" for name in ("board", "cover", "primer", "sheets", "status")]
HOMES = {
    "anytime": "rules.anytime",
    "board": "board",
    "faults": "invariants",
    "imagine": "view",
    "sharp": "bot.searching",
    "steady": "bot",
    "view": "view",
}
PUBLIC = {f"longtable.{name}" for name in ("engine", "dice", "kit", "kit.referee", "kit.adventure")}

pytestmark = pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)


def game_in(folder):
    return import_module(f"longtable.games.{folder.name}").GAME


def test_it_has_the_same_files_as_the_others(folder):
    found = {each.stem for each in folder.iterdir() if each.suffix == ".py" or any(each.glob("*.py"))}
    assert found - {"__init__"} == TOP | ({"reading"} if game_in(folder).reader else set())
    assert [name for name in INSIDE if not (folder / name).is_file()] == []


def test_each_job_is_done_in_the_same_file(folder):
    game = game_in(folder)
    homes = {job: getattr(game, job).__module__.removeprefix(f"{game.package}.") for job in HOMES}
    assert homes == HOMES


def test_it_uses_only_what_a_strangers_game_could(folder):
    private = []
    for path in folder.rglob("*.py"):
        lines = path.read_text(encoding="utf-8").split("\n\n\n")[0]  # Its imports, and no more.
        for node in ast.parse(lines).body:
            if isinstance(node, ast.ImportFrom) and node.module.startswith("longtable."):
                is_allowed = node.module in PUBLIC or node.module.startswith(game_in(folder).package)
                private += [f"{path.relative_to(folder)}: {node.module}"] * (not is_allowed)
    assert private == []
