"""What only a real server process can show."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect as open_socket

from tests.server import PATIENCE, Server, with_toy
from tests.web.client import Party, connect, create


@pytest.fixture
def env(tmp_path):
    return with_toy(tmp_path / "packages")


@pytest.fixture
def server(tmp_path, env):
    with Server(tmp_path / "data", env=env) as server:
        yield server


@pytest.fixture
def http(server):
    with connect(server) as client:
        yield client


def test_moves_acknowledged_before_a_kill_are_there_once_afterwards(server, http):
    seats = create(http, *["me"] * 4).seats
    seats[0].play("ProposeTruce")
    ballots = [{"prompt": seat.prompt("Ballot"), "key": "vote"} for seat in seats]

    def vote_at_once():
        with ThreadPoolExecutor(4) as pool:
            replies = pool.map(lambda seat, ballot: seat.post("/moves", **ballot), seats, ballots)
            return [reply.raise_for_status().json() for reply in replies]

    first = vote_at_once()
    server.kill()
    server.start()
    assert seats[0].look()["result"]["says"] == "A truce."
    assert vote_at_once() == first
    assert len(seats[0].texts()) == 4


def test_ctrl_c_closes_sockets_and_exits_cleanly_having_shown_no_token(server, http):
    party = create(http, "me", "invite")
    (host,), guest = party.seats, party.reader(party.join("Bo").json()["token"])
    guest.play("HideCharm", charm=1)
    with open_socket(f"ws://127.0.0.1:{server.port}{host.path}/live", proxy=None) as socket:
        socket.send(json.dumps({"token": host.token}))
        assert json.loads(socket.recv(PATIENCE))["seat"] == 0
        server.stop()
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(PATIENCE)

    assert (server.exit_code, closed.value.rcvd.code) == (0, 1012)
    assert server.output.endswith("on your network join.\n")
    assert party.code not in server.output
    kept = b"".join(file.read_bytes() for file in server.data_dir.iterdir())
    assert host.table_id.encode() in kept
    assert host.token.encode() not in kept
    assert guest.token.encode() not in kept


def test_a_table_is_exported_and_imported_while_serving(server, http, env, tmp_path):
    def longtable(*words):
        command = [sys.executable, "-m", "longtable", *words, "--data", server.data_dir]
        return subprocess.check_output(command, env=os.environ | env, cwd=tmp_path)

    original = create(http, seed=8)
    original.follow_hints(rounds=3)
    longtable("export-table", original.created["id"], "table.json")
    copy = Party(http, json.loads(longtable("import-table", "table.json", "--json")))

    assert copy.reader(original.seats[0].token).get().status_code == 401
    for party in (original, copy):
        party.follow_hints()
    assert copy.seats[0].look()["over"]
    assert copy.seats[0].get("/log").json() == original.seats[0].get("/log").json()
