import sqlite3
from contextlib import closing

import pytest
from msgspec import structs

from longtable.store import migrations, schema
from longtable.store.connect import url_in
from longtable.store.database import Store
from longtable.store.libraries import Kept, Libraries
from longtable.store.rows import Terms, Write
from tests.faults.tools import longtable, pushed, socket_of
from tests.server import Server
from tests.web.client import connect, create

TERMS = Terms("a", "invite", "toy", "race", {}, ["Åsa", "Bo"], None, 1.0)


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path, monkeypatch):
    monkeypatch.setattr("longtable.store.connect.usual_folder", lambda: tmp_path)
    return (
        str(url_in(tmp_path))
        if request.param == "sqlite"
        else request.getfixturevalue("postgres").new_database()
    )


def test_a_backup_is_made_and_restored_under_a_running_server(url, tmp_path, env, capsys):
    file = tmp_path / "kept.sqlite"
    with Server(tmp_path, "--db", url, env=env) as server, connect(server) as http:
        north, east = create(http).hide_charms().seats
        then = north.look()
        assert longtable("backup", file, "--db", url) == 0
        north.play("Walk", paces=2)
        newer = create(http).hide_charms()
        late = {"prompt": east.prompt("Walk")}
        with socket_of(server, north) as socket:
            pushed(socket)
            assert longtable("restore", file, "--db", url) == 0
            assert east.post("/moves", **late).status_code == 409
            assert pushed(socket)["status"] == 409
        assert north.look() == then
        north.play("Walk", paces=1)
        newer.seats[0].play("Walk")

        (safety,) = (tmp_path / "backups").iterdir()
        assert str(safety) in capsys.readouterr().out
        assert longtable("restore", safety, "--data", tmp_path / "elsewhere") == 0
    with closing(Store(url_in(tmp_path / "elsewhere"))) as store:
        assert store.history(north.table_id)[-1].log[0].text == "North walks 2."


def test_the_store_is_backed_up_before_a_migration_and_that_backup_can_be_restored(
    url, tmp_path, monkeypatch
):
    with monkeypatch.context() as earlier:
        earlier.setattr(migrations, "REVISION", "0002")
        with closing(Store(url)) as old, old.transaction() as connection:
            connection.execute(schema.tables.insert(), structs.asdict(TERMS))
            connection.exec_driver_sql("INSERT INTO seats VALUES ('a', 0, 'Åsa', NULL, 'hash', TRUE)")
    Store(url).close()
    (backup,) = (tmp_path / "backups").iterdir()
    with closing(sqlite3.connect(backup)) as kept:
        assert kept.execute("SELECT version_num, name FROM alembic_version, seats").fetchall() == [
            ("0002", "Åsa")
        ]
    assert longtable("restore", backup, "--data", tmp_path / "new") == 0
    with closing(Store(url_in(tmp_path / "new"))) as store:
        assert (store.terms("a"), store.seats("a")[0].is_host) == (TERMS, True)


def test_libraries_are_restored_too(url, tmp_path):
    entries = [Kept("1", "foe", 1, {"name": "Grub"})]
    with closing(Store(url)) as store:
        shelf = Libraries(store, "toy")
        shelf.write("me", 0, entries)
        assert longtable("backup", tmp_path / "kept", "--db", url) == 0
        shelf.write("me", 1, [])
        assert longtable("restore", tmp_path / "kept", "--db", url) == 0
        assert shelf.read("me") == (1, entries)


def newer(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda file: file.write_bytes(b""), "not a Longtable backup"),
        (lambda file: file.write_text('{"format": "longtable-table"}' * 9), "import-table"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "not a whole Longtable backup"),
        (lambda file: file.unlink(), "No such file"),
        (newer, "newer Longtable"),
    ],
)
def test_a_bad_backup_is_refused_in_one_line_and_changes_nothing(tmp_path, capsys, spoil, says):
    with closing(Store(url_in(tmp_path))) as store:
        store.save([Write("a", TERMS)])
        assert longtable("backup", store.file, "--data", tmp_path) == 2
        file = tmp_path / "kept"
        assert longtable("backup", file, "--data", tmp_path) == 0
        spoil(file)
        assert longtable("restore", file, "--data", tmp_path) == 2
        itself, line = capsys.readouterr().err.splitlines()
        assert "the database itself" in itself and says in line
        assert (store.terms("a"), store.epoch()) == (TERMS, 0)
