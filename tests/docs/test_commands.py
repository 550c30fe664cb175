"""Every `longtable` command in the docs is run, with all its optional parts and with fewer games."""

import re
import shlex
import shutil
import socket
import webbrowser
from contextlib import closing
from pathlib import Path

import pytest
import typer

from longtable import shelf
from longtable.cli import app
from longtable.lab import reference
from longtable.lab.check import run
from longtable.store import connect
from longtable.store.database import Store
from longtable.web import server
from tests.cli.command import longtable
from tests.docs.pages import blocks, commands
from tests.played import play

FEWER = {"simulate": ["--games", "2", "--jobs", "1"], "check": ["--games", "1"]}
NEEDS_OTHER_MACHINES = re.compile("postgresql://|--cluster")
WORDS = {"GAME": "sky-and-sea", "KIND": "foe", "N": "1", "S": "1", "DIR": "folder"}
WORDS_OF = {
    "export": {"NAME": "Ghoul"},
    "remove": {"KIND": "encounter", "NAME": "The camp"},
    "new-game": {"NAME": "salt-road", "tiptoe": "tiptoe"},
}


def example_for(game):
    """The first file that the game's page shows."""
    page = "library" if game == "sky-and-sea" else game
    return next(each.text for each in blocks(page=page) if each.language in ("toml", "csv"))


@pytest.fixture(scope="module")
def kept(tmp_path_factory):
    """A folder with a table and an entry in its store, and an export and a backup of those."""
    folder = tmp_path_factory.mktemp("kept")
    with closing(Store(connect.url_in(folder))) as store:
        table = play(shelf.find("sky-and-sea"), "ghouls", most_moves=3).save(store).id
    (folder / "import").write_text(example_for("sky-and-sea"), encoding="utf-8")
    longtable("import", "sky-and-sea", folder / "import", "--data", folder)
    longtable("export-table", table, folder / "import-table", "--data", folder)
    longtable("backup", folder / "restore", "--data", folder)
    return folder, table


@pytest.fixture
def sandbox(kept, tmp_path, monkeypatch):
    """The usual data folder is a copy of that. A server gets a free port on loopback, and stops at once."""
    create_server = socket.create_server
    monkeypatch.chdir(shutil.copytree(kept[0], tmp_path / "here"))
    monkeypatch.setattr(connect, "usual_folder", Path.cwd)
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(server, "run", lambda *_: None)
    monkeypatch.setattr(webbrowser, "open", lambda _: None)
    monkeypatch.setattr(run, "HASH_SEEDS", ())
    return kept[1]


def filled_in(line, table):
    """Its words, with something real for each in capitals. A FILE is named for its command."""
    _, *words = shlex.split(re.sub(r"[\[\]]", "", line), comments=True)
    command = words[0] if words else ""
    meanings = WORDS | {"tiptoe": "tiptoe:GAME"} | WORDS_OF.get(command, {})
    words = [meanings.get(word, word) for word in words]
    if command in ("import", "simulate") and "FILE" in words:
        Path(command).write_text(example_for(words[1]), encoding="utf-8")
    for place, word in enumerate(words):
        if word == "ID":
            is_scenario = words[place - 1] == "--scenario"
            words[place] = reference.load_game(words[1]).scenarios[0].id if is_scenario else table
    return [command if word == "FILE" else word for word in words]


def is_only_a_mention(words):
    """Whether it lacks its arguments, as in "`longtable play` has". Raises unless the rest parses."""
    command = typer.main.get_command(app).commands[words[0]]
    try:
        command.make_context(words[0], words[1:])
    except typer.TyperException as misuse:
        if not misuse.format_message().startswith("Missing argument"):
            raise
        return True
    return False


@pytest.mark.parametrize(("page", "line"), commands("longtable"))
def test_it_runs(page, line, sandbox, request):
    words = filled_in(line, sandbox)
    if not words or (words[0].startswith("-") and words != ["--help"]):
        words.insert(0, "serve")
    if words != ["--help"] and (is_only_a_mention(words) or NEEDS_OTHER_MACHINES.search(line)):
        return
    if "tiptoe" in line:
        request.getfixturevalue("no_tiptoe" if words[0] == "new-game" else "tiptoe")
    code, printed, complaint = longtable(*words, *FEWER.get(words[0], []), typed="\n" * 20)
    assert code == 0, f"{page}.md: {complaint}"
    assert printed or Path(words[0]).stat().st_size
