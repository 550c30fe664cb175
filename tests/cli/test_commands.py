import io
import json
import socket
import subprocess
import sys

import pytest

from longtable import shelf
from longtable.cli import main
from longtable.store import archive
from tests.toy import TOY


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(shelf, "installed", lambda: {"toy": TOY})
    monkeypatch.chdir(tmp_path)
    table = archive.Archive(
        game="toy",
        scenario="race",
        rules={},
        seats=[archive.Player("Åsa"), archive.Player("Bo", "steady")],
        records=[],
    )
    (tmp_path / "table.json").write_bytes(archive.encode(table))
    (tmp_path / "notes.txt").write_text("Bring snacks.\n" * 100)

    def run(line):
        with pytest.raises(SystemExit) as stopped:
            main(line.split())
        return stopped.value.code, *capsys.readouterr()

    return run


def test_games_lists_what_the_api_does(run):
    assert run("games") == (0, "toy: Knucklebones\n  race: Race, for 2 to 4\n", "")
    assert json.loads(run("games --json")[1]) == [TOY.describe()]


def test_a_table_goes_in_and_out_of_a_database_given_by_url(run, tmp_path):
    code, printed, _ = run("import-table table.json --db sqlite:///own.sqlite --port 9000 --json")
    created = json.loads(printed)
    person, bot = created["seats"]
    assert (code, bot) == (0, {"name": "Bo"})
    assert person["link"] == f"http://127.0.0.1:9000/t/{created['id']}#{person['token']}"

    assert run(f"export-table {created['id']} out.json --db sqlite:///own.sqlite")[0] == 0
    assert archive.decode((tmp_path / "out.json").read_bytes()).rules == {"goal": 15}


def test_import_prints_a_link_for_each_person(run):
    _, person, bot, watch = run("import-table table.json --data here")[1].splitlines()
    assert person.startswith("  Åsa: http://127.0.0.1:8420/t/")
    assert (bot, "/join/" in watch) == ("  Bo: a bot", True)


@pytest.mark.parametrize(("flag", "name"), [("", b"Asa: http"), ("--json", rb"\u00c5sa")])
def test_links_are_not_lost_on_a_terminal_that_cannot_show_a_name(run, monkeypatch, flag, name):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", terminal)
    assert run(f"import-table table.json --data here {flag}")[0] == 0
    assert name in terminal.buffer.getvalue()


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("dance", "No such command 'dance'"),
        ("--prot 1", "No such option: --prot"),
        ("serve --port 70000", "--port"),
        ("export-table", "Missing argument"),
        ("export-table abc out.json --data nowhere", "No tables are kept in nowhere"),
        ("export-table abc out.json --db sqlite:///own.sqlite", "no table 'abc'"),
        ("import-table absent.json --data here", "absent.json: No such file"),
        ("import-table . --data here", "Is a directory"),
        ("import-table notes.txt --data here", "not a Longtable table export"),
        ("import-table table.json --data notes.txt", "notes.txt is a file"),
        ("import-table table.json --data here --db sqlite:///own.sqlite", "not both"),
        ("--port 0 --db nonsense", "not a database URL"),
        ("--port 0 --db sqlite://", "must name a file"),
        ("--port 0 --db mysql:///tables", "cannot keep tables in mysql"),
        ("--port 0 --db sqlite:///notes.txt", "notes.txt cannot be opened: file is not a database"),
        ("--port 0 --db sqlite:///no/such/folder.sqlite", "cannot be opened"),
    ],
)
def test_bad_input_gets_one_line_and_exit_2(run, line, says):
    code, printed, complaint = run(line)
    assert (code, printed, complaint.count("\n")) == (2, "", 1)
    assert says in complaint


def test_a_port_in_use_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert run(f"--port {port} --data here") == (
            2,
            "",
            f"Port {port} is in use. Choose another with --port.\n",
        )


def test_starting_up_imports_neither_the_web_nor_the_database():
    script = "import sys, longtable.cli; print({'litestar', 'sqlalchemy', 'uvicorn'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"
