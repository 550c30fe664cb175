import os
import resource
import socket as sockets
import sqlite3
from contextlib import closing, contextmanager

import pytest

from longtable.store import archive
from tests.faults.kills import survive
from tests.faults.tools import eventually, longtable, pushed, socket_of
from tests.web.client import Party, create


def test_every_acknowledged_move_is_there_once_after_kills_and_bots_and_clocks_resume(server):
    assert survive(server, rounds=2)["casts"] > 0


@contextmanager
def disk_full(server):
    """No file of the server's can grow past what its output needs, and the database is past that already."""
    usual = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (4000, usual[1]))
    yield
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, usual)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit another process's files.")
def test_a_full_disk_refuses_moves_clearly_and_the_table_then_plays_on(server, http):
    (me,) = create(http, "me", "bot", pace=3600).hide_charms().seats
    me.play("SetHabits", jinx="never")
    eventually(lambda: me.look()["waiting_for"] == [0] or not me.post("/hurry"))
    move, before = {"prompt": me.prompt("Walk"), "key": "once"}, me.look()
    with disk_full(server):
        refusal = me.post("/moves", **move)
        assert refusal.status_code == 503 and "disk" in refusal.json()["error"]
        assert me.look() == before
    me.post("/moves", **move).raise_for_status()

    with disk_full(server):
        failures = server.output.count("The database failed")
        me.post("/hurry")
        eventually(lambda: server.output.count("The database failed") > failures)
    eventually(lambda: me.look()["waiting_for"] == [0])
    assert [text[:10] for text in me.texts() if text.startswith(("North w", "East c"))] == [
        "North walk",
        "East casts",
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody move an open file.")
def test_nothing_is_acknowledged_while_the_database_file_is_gone(server, http):
    north, _ = create(http).seats
    away = (file := server.data_dir / "longtable.sqlite").rename(server.data_dir / "elsewhere")
    refusal = north.post("/moves", prompt=north.prompt("HideCharm"), answer={"charm": 1})
    assert refusal.status_code == 503 and "moved or deleted" in refusal.json()["error"]
    away.rename(file)
    north.play("HideCharm", charm=1)


DAMAGE = {
    "UPDATE records SET delta = '{not JSON' WHERE table_id = ? AND sequence = 3": 2,
    """UPDATE records SET delta = '[[["position", "no", 7], 1]]' WHERE table_id = ? AND sequence = 3""": 2,
    "DELETE FROM records WHERE table_id = ? AND sequence = 2": 1,
}


def test_a_damaged_table_stops_no_other_and_can_be_rescued_or_deleted(server, http, tmp_path, capsys):
    sound, *parties = [create(http).hide_charms() for _ in range(len(DAMAGE) + 1)]
    for party in parties:
        party.seats[0].play("Walk")
    server.stop()
    with closing(sqlite3.connect(server.data_dir / "longtable.sqlite")) as database, database:
        for party, statement in zip(parties, DAMAGE, strict=True):
            database.execute(statement, [party.created["id"]])
    server.start()

    file, where = tmp_path / "rescued.json", ["--data", server.data_dir]
    for party, kept in zip(parties, DAMAGE.values(), strict=True):
        refusal, table_id = party.watcher.get(), party.created["id"]
        assert refusal.status_code == 503 and "can export this table" in refusal.json()["error"]
        assert longtable("tables", *where) == longtable("export-table", table_id, file, *where) == 0
        said = capsys.readouterr().out
        assert f"{table_id} toy race 4 North, East" in said and f"ends at record {kept} of 4" in said
        assert len(archive.decode(file.read_bytes()).records) == kept
        rescued = Party(http, http.post("/api/imports", content=file.read_bytes()).raise_for_status().json())
        rescued.seats[1].play("HideCharm", charm=0)
        assert longtable("delete-table", table_id, *where) == 0
        assert party.watcher.get().status_code == 404
    sound.seats[0].play("Walk")


def test_a_socket_that_reads_nothing_holds_up_nobody(server, http):
    party = create(http, "me", "me", rules={"goal": 500}).hide_charms()
    north, east = party.seats
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    with (
        socket_of(server, east, sock=narrow, max_queue=1, close_timeout=0) as stalled,
        socket_of(server, north, max_queue=None) as lively,
    ):
        for seat in party.seats * 19:
            seat.post("/chat", text="🎲" * 500).raise_for_status()
        for seat in party.seats * 40:  # Each push is now about 80 kB: more in all than the buffers hold.
            version = seat.play("Walk")["version"]
        pushed(lively, lambda table: table["view"]["scores"] == [40, 40])
        versions = []
        pushed(stalled, lambda table: versions.append(table["version"]) or table["version"] == version)
    assert len(versions) < 38 + 80
