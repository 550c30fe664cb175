"""Two servers on one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import httpx
import pytest

from longtable.store.database import Store
from tests import mock_service
from tests.faults.tools import eventually, pushed, socket_of
from tests.server import PATIENCE, Server
from tests.web.client import connect, create


class Node(NamedTuple):
    server: Server
    http: httpx.Client


@pytest.fixture
def cluster(postgres, tmp_path, env):
    """The servers start at the same moment, on an empty database."""
    url = postgres.new_database()
    with ExitStack() as stack, mock_service.web_service() as service, ThreadPoolExecutor() as pool:
        flags = ["--db", url, "--notices", f"ntfy://{service.address}"]
        servers = [Server(tmp_path / name, *flags, env=env) for name in "ab"]
        nodes = [
            Node(each, stack.enter_context(connect(each))) for each in pool.map(stack.enter_context, servers)
        ]
        yield *nodes, stack.enter_context(closing(Store(url))), service


def at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(lambda request: request(), requests))


def race(socket, twins, turn):
    """North walks through both servers at once. On odd turns that is one move, sent twice."""
    table = pushed(
        socket, lambda table: "Walk" in str(table["prompts"]) and table["view"]["scores"][0] == turn
    )
    walk, keys = table["prompts"][1]["id"], [f"{turn}", f"{turn}" if turn % 2 else f"other {turn}"]
    moves = [
        partial(seat.post, "/moves", prompt=walk, key=key) for seat, key in zip(twins, keys, strict=True)
    ]
    assert sorted(reply.status_code for reply in at_once(*moves)) == [200, 200 if turn % 2 else 409]


def test_players_on_two_servers_race_moves_and_keep_one_history_when_one_is_killed(cluster):
    a, b, store, service = cluster
    party = create(a.http, "me", "invite", "bot", rules={"goal": 500}, pace=0.01)
    (north,), east = party.seats, replace(party, http=b.http).sit("East")
    north_at_b = replace(north, http=b.http)
    for seat in north, east:
        seat.play("SetHabits", jinx="never")

    with socket_of(a.server, north) as at_a, socket_of(b.server, east) as at_b:
        at_once(lambda: north.play("HideCharm", charm=1), lambda: east.play("HideCharm", charm=2))
        pushed(at_b, lambda table: table["waiting_for"] == [0] and len(table["view"]["secrets"]) == 3)
        east.post("/notices", destination={"service": "ntfy", "to": "east-topic"}).raise_for_status()
        for turn in range(4):
            race(at_a, [north, north_at_b], turn)
            pushed(at_b, lambda table: table["waiting_for"] == [1])
            assert service.got.get(timeout=PATIENCE)["topic"] == "east-topic"
            east.play("Walk")
        eventually(lambda: east.look()["waiting_for"] == [0])

    bots = create(a.http, "bot", "bot", rules={"goal": 60}, pace=0.02)
    with socket_of(b.server, bots.watcher) as watching:
        pushed(watching, lambda table: sum(table["view"]["scores"]) > 0)
        a.server.kill()
        pushed(watching, lambda table: table["over"])
    north_at_b.play("Walk")
    service.got.get(timeout=PATIENCE)

    texts = north_at_b.texts()
    counts = [
        sum(text.startswith(start) for text in texts)
        for start in ("North walks", "East walks", "South casts")
    ]
    assert (counts, mock_service.taken(service)) == ([5, 4, 4], [])
    a.server.start()
    assert north.look() | {"invite": ""} == north_at_b.look() | {"invite": ""}
    casts = [each.seat for each in store.history(bots.created["id"]) if "casts" in str(each.log)]
    assert casts == [turn % 2 for turn in range(len(casts))]


def test_servers_pass_on_hurries_and_deletions_and_outlast_their_database(cluster, postgres):
    a, b, store, _ = cluster
    (me,) = create(a.http, "me", "bot", pace=3600).seats
    me_at_b = replace(me, http=b.http)
    with socket_of(b.server, me) as socket:
        pushed(socket)
        move = {"prompt": me.prompt("HideCharm"), "answer": {"charm": 1}}
        postgres.crash()
        try:
            refusal = me.post("/moves", **move)
        finally:
            postgres.start()
        assert refusal.status_code == 503 and "database" in refusal.json()["error"]
        me.post("/moves", **move).raise_for_status()
        pushed(socket, lambda table: table["view"]["secrets"].get("0") == 1)

        eventually(lambda: me_at_b.post("/hurry").is_success and me.look()["waiting_for"] == [0])
        me.play("Walk")
        eventually(lambda: me_at_b.post("/hurry").is_success and "East casts" in str(me.texts()))
        me.http.delete(me.path, headers=me.headers).raise_for_status()
        assert pushed(socket, lambda message: message["type"] == "error")["status"] == 404
    assert me_at_b.get().status_code == 404 and store.is_empty()
