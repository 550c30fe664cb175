"""The files, code and requests that the docs show."""

import json
import re
import shlex
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from litestar.testing import TestClient

from longtable import engine, kit, shelf
from longtable.engine.chance import Seeded
from longtable.engine.play import Play
from longtable.store.connect import url_in
from longtable.store.database import Store
from longtable.testing import Table
from longtable.web.app import create_app
from tests.cli.command import longtable
from tests.docs.pages import PAGES, TIPTOE, blocks, prose, read

FILES = [each for each in blocks("toml") + blocks("csv") if not each.file]


def lines(text):
    return [line for line in text.splitlines() if line]


def test_the_guide_shows_the_whole_of_its_game_in_under_300_lines():
    package, shown = TIPTOE / "src" / "tiptoe", {}
    for block in blocks(page="sixth-game"):
        if block.file:
            shown.setdefault(block.file, []).extend(lines(block.text))
    test = shown.pop("tests/test_rules.py")
    assert test == lines(read(TIPTOE / "tests" / "test_rules.py"))[: len(test)]
    files = {
        each.relative_to(package).as_posix(): read(each)
        for each in package.rglob("*.*")
        if each.suffix != ".pyc"
    }
    assert shown == {name: lines(text) for name, text in files.items()}
    assert sum(text.count("\n") for text in files.values()) < 300


def test_the_guides_project_file_is_the_one_that_new_game_writes(tmp_path, monkeypatch, no_tiptoe):
    monkeypatch.chdir(tmp_path)
    longtable("new-game", "tiptoe")
    assert read(tmp_path / "tiptoe" / "pyproject.toml") == read(TIPTOE / "pyproject.toml")


@pytest.mark.parametrize("block", FILES, ids=lambda block: block.page)
def test_a_file_is_imported_and_if_it_can_be_played_it_is(block, tmp_path):
    named = re.match(r'game = "(.*)"', block.text)
    game = shelf.find(
        named[1] if named else next(each for each in shelf.installed() if block.page.startswith(each))
    )
    simulate = ["simulate", game.id, "--games", 1, "--jobs", 1]
    if not game.content:
        assert longtable(*simulate, "--scenario", "ordeal", "--rule", f"entries={block.text}")[0::2] == (
            0,
            "",
        )
        return
    (file := tmp_path / f"example.{block.language}").write_text(block.text, encoding="utf-8")
    code, printed, complaint = longtable("import", game.id, file, "--data", tmp_path, "--json")
    assert (code, complaint) == (0, "")
    report = json.loads(printed)
    assert report["imported"] and not report["skipped"]
    if any(kind.played_in and f"[[{kind.id}]]" in block.text for kind in game.content.kinds):
        assert "1 of 1 games finished" in longtable(*simulate, "--scenario", file, "--data", tmp_path)[1]


def ran(page, **given):
    """The names that a page's Python leaves, when it is given the engine's, the kit's and these."""
    names = vars(engine) | vars(kit) | given
    for block in blocks("python", page):
        exec(block.text, names)
    return names


def test_no_page_has_python_that_is_not_run_here():
    assert {each.page for each in blocks("python")} == {"sixth-game", "dice", "bots", "lab", "content"}


def test_dice_in_a_game(tiptoe):
    play = Play(Table(tiptoe.GAME, faces=[9] * 4).match.flow.position, Seeded(1))
    total = ran("dice", play=play, seat=0, name="Moth")["rolled"].total
    assert (total, play.log[0].text.partition(":")[0]) == (sum(play.drawn) + 1, f"Moth deals {total}")


def test_guiding_the_bot_that_searches(tiptoe):
    table = Table(replace(tiptoe.GAME, sharp=ran("bots")["sharp"]), faces=[9] * 4)
    assert "playouts" in table.match.hint(0, "sharp", Random(1), effort=0.1).why


def test_measuring_in_the_lab(tiptoe):
    game = ran(
        "lab", replace=replace, **{name: getattr(tiptoe, name) for name in ("GAME", "ROLES", "State")}
    )["GAME"]
    table = Table(game, faces=[9] * 4)
    table.state.thieves[1].gold = 7
    assert game.lab.toll(table.state, "Weasel") == engine.Toll({"Weasel": False}, {"Gold": 7}, 1, "Nights")


def test_content_files(tmp_path, monkeypatch):
    content = tmp_path / "your_game" / "content"
    content.mkdir(parents=True)
    for block in blocks("toml", "content"):
        if block.file:
            (content.parent / block.file).write_text(block.text, encoding="utf-8")
    (content.parent / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    names = ran("content", __name__="your_game")
    assert names["FIGURES"].prizes == {"trinket": 4, "goblet": 8, "crown": 12}
    assert set(names["LESSONS"]["snatching"].rules) <= names["CARDS"].keys()


@pytest.fixture
def http(tmp_path):
    store = Store(url_in(tmp_path))
    with closing(store), TestClient(create_app(store), base_url="http://127.0.0.1:8420") as client:
        yield client


def test_the_session_with_curl(http):
    (session,) = blocks("console", "api")
    known, saved = {}, {}
    for line, shown in re.findall(r"^\$ curl (.*(?:\n .*)*)\n(\{.*)?", session.text, re.MULTILINE):
        url, *rest = shlex.split(re.sub(r"\b(ID|TOKEN)\b", lambda word: known[word[0]], line))
        options = dict(zip(rest[::2], rest[1::2], strict=True))
        body = saved.get(options.get("--json"), options.get("--json"))
        headers = {"Content-Type": "application/json"} | dict(
            [options["-H"].split(": ")] if "-H" in options else []
        )
        reply = http.request("POST" if body else "GET", f"http://{url}", content=body, headers=headers)
        got = reply.raise_for_status().json()
        saved[f"@{options.get('>')}"] = reply.text
        if "seats" in got:
            known.update(ID=got["id"], TOKEN=got["seats"][0]["token"])
        assert not shown or json.loads(shown).keys() == got.keys()
    assert "version" in got


def test_every_route_that_a_page_names_is_served(http):
    """A route may be given as its last part, under a heading that has the rest."""
    paths = http.get("/api/openapi.json").json()["paths"]
    routes = [(method.upper(), re.sub(r"\{\w+\}", "*", path)) for path in paths for method in paths[path]]
    for page in PAGES:
        for method, path in re.findall(r"`(GET|POST|PUT|DELETE) (/[\w/-]*)", prose(page)):
            ending = re.sub(r"\b[A-Z]+\b", "*", path)
            assert any(its == method and route.endswith(ending) for its, route in routes), (page.name, path)
