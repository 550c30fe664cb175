"""Host, Origin, the key, proxies, and how much a caller may ask for."""

import asyncio
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from litestar.testing import TestClient

from longtable.cli.serve import serve
from longtable.engine.errors import Malformed, Refused
from longtable.store import libraries
from longtable.web import allowances, door, gate
from longtable.web.allowances import Crowd, Ledger, Rate, Wait
from longtable.web.app import create_app
from longtable.web.door import Door, Forbidden
from tests.server import Server, with_toy
from tests.toy import TOY
from tests.web.client import connect, create, plan

KEY = "open-sesame"
PUBLIC = Door(["table.test", "den.local"], public_url="https://table.test", key=KEY, most_tables=2)
AFAR = {"X-Forwarded-For": "203.0.113.9"}


@pytest.fixture
def public(store):
    app = create_app(store, {"toy": TOY}, shared_url=PUBLIC.public_url, door=PUBLIC)
    with TestClient(app, base_url="http://table.test") as client:
        yield client


@pytest.mark.parametrize("host", ["localhost:8420", "127.0.0.1", "[::1]:80", "den.local:1", "table.test."])
def test_the_servers_own_names_are_answered(host):
    assert PUBLIC.require_host(host) is None


@pytest.mark.parametrize(
    "host",
    [
        "",
        "other.test",
        "table.test.other.test",
        "localhost@x",
        "192.0.2.7",
        "[:::]",
        "localhost:99999",
        "a,b",
    ],
)
def test_other_names_are_not(host):
    with pytest.raises(Forbidden):
        PUBLIC.require_host(host)


def test_a_shared_server_answers_at_any_bare_address_but_to_no_other_name():
    shared = Door([], is_shared=True)
    shared.require_host("192.0.2.7:8420")
    with pytest.raises(Forbidden, match=r"--public-url https://other\.test or --allow-host other\.test"):
        shared.require_host("other.test")


def test_only_the_servers_own_pages_may_call_it(public):
    def status(origin, host="localhost:8420"):
        return public.get("/api/games", headers={"Origin": origin, "Host": host}).status_code

    assert status("http://localhost:8420") == status("https://table.test") == 200
    assert status("https://den.local", "den.local:443") == 200
    others = ["null", "", "http://localhost:3000", "http://table.test", "https://table.test.other.test"]
    assert {status(origin) for origin in others} == {403}
    refusal = public.post("/api/tables", headers={"Origin": "https://new.test"}).json()["error"]
    assert refusal.endswith("pass the Host header on, or add --public-url https://new.test.")


def test_the_key_is_for_making_tables_and_not_for_joining_or_playing(public):
    for headers, says in [({}, "needs this server's key"), ({"Longtable-Key": "open-sesam"}, "is not")]:
        reply = public.post("/api/tables", json=plan(), headers=headers)
        assert (reply.status_code, reply.json()["needs_key"]) == (403, True)
        assert says in reply.json()["error"]
    public.headers["Longtable-Key"] = KEY
    party = create(public, "me", "invite")
    del public.headers["Longtable-Key"]
    assert party.sit("Ada").follow_hint()
    assert party.created["seats"][0]["link"].startswith("https://table.test/t/")

    keyed = ["/imports", "/library/toy/import", "/lab/studies", "/lab/studies/x/replays"]
    for path in [*keyed, f"/tables/{party.created['id']}/lab/studies"]:
        assert public.post(f"/api{path}", headers=party.seats[0].headers).json()["needs_key"]


def test_a_full_server_says_so_and_a_deleted_table_makes_room(public):
    public.headers["Longtable-Key"] = KEY
    (mine,), _ = create(public, "me", "bot").seats, create(public)
    for path in ("/api/tables", "/api/imports"):
        reply = public.post(path, json=plan())
        assert (reply.status_code, "at most 2 tables" in reply.json()["error"]) == (422, True)
    public.delete(mine.path, headers=mine.headers).raise_for_status()
    assert public.post("/api/tables", json=plan()).status_code == 201


@pytest.mark.parametrize(
    ("address", "host", "is_forwarded", "caller"),
    [
        ("127.0.0.1", "localhost:8420", False, None),
        ("127.0.0.1", "localhost:8420", True, "127.0.0.1"),
        ("127.0.0.1", "table.test", False, "127.0.0.1"),
        ("192.0.2.7", "localhost", False, "192.0.2.7"),
        ("::ffff:192.0.2.7", "table.test", True, "192.0.2.7"),
        ("2001:db8::1:2", "table.test", True, "2001:db8::/64"),
    ],
)
def test_only_a_program_on_this_machine_is_free_of_the_rates(address, host, is_forwarded, caller):
    assert door.caller(address, host, is_forwarded) == caller


def test_a_rate_allows_its_burst_and_then_its_pace():
    ledger, rate = Ledger(), Rate("knocks", 3, 6)
    for _ in range(3):
        ledger.charge(rate, "a", "", 100)
    with pytest.raises(Wait, match=r"3 at a go, then 6 a minute\. Try again in 8 seconds"):
        ledger.charge(rate, "a", "another token", 102)
    ledger.charge(rate, "b", "", 102)
    ledger.charge(rate, "a", "", 110)
    with pytest.raises(Wait, match="10 seconds"):
        ledger.charge(rate, "a", "", 110)


def test_one_address_may_play_200_tables_at_2500_moves_a_second():
    ledger = Ledger()
    for _ in range(200):
        ledger.charge(allowances.TABLES, "a", "", 0)
    for move in range(50_000):
        ledger.charge(allowances.MOVES, "a", str(move % 200), move / 2500)
        ledger.charge(allowances.OTHERS, "a", "", move / 2500)
    with pytest.raises(Wait):
        for _ in range(1001):
            ledger.charge(allowances.MOVES, "a", "0", 20)


def test_the_ledger_forgets_the_quietest_caller_and_not_a_busy_one(monkeypatch):
    monkeypatch.setattr(allowances, "MOST_REMEMBERED", 5)
    ledger, rate = Ledger(), Rate("knocks", 1, 1)
    ledger.charge(rate, "busy", "", 0)
    for other in range(20):
        ledger.charge(rate, str(other), "", 0)
        with pytest.raises(Wait):
            ledger.charge(rate, "busy", "", 0)
    ledger.charge(rate, "0", "", 0)


def test_a_crowd_has_a_size_and_each_caller_a_share():
    ledger, crowd = Ledger(), Crowd("guests", 3, 2)
    for _ in range(2):
        with ExitStack() as stack:
            for who, says in [("a", ""), ("a", ""), ("a", "the most is 2"), ("b", ""), (None, "takes 3")]:
                with pytest.raises(Wait, match=says) if says else ExitStack():
                    stack.enter_context(ledger.among(crowd, who))


def test_a_flood_from_afar_is_told_how_long_to_wait_and_hinders_nobody_else(http, monkeypatch):
    rate = Rate("moves", 2, 1, by_token=True)
    monkeypatch.setitem(gate.TOLLS, "make_move", gate.Toll(rate))
    monkeypatch.setattr(allowances, "MOVES", rate)
    north, east = create(http).seats
    assert [north.post("/moves", prompt="?").status_code for _ in range(3)] == [409] * 3
    http.headers.update(AFAR)
    *allowed, refused = [north.post("/moves", prompt="?") for _ in range(3)]
    assert [reply.status_code for reply in (*allowed, refused)] == [409, 409, 429]
    assert 0 < int(refused.headers["Retry-After"]) <= 60
    with http.websocket_connect(north.path + "/live", headers=AFAR) as socket:
        socket.send_json({"token": north.token})
        socket.receive_json()
        socket.send_json({"type": "move", "prompt": "?", "key": "k"})
        error = socket.receive_json()
        assert (error["status"], error["key"], error["retry_after"] > 0) == (429, "k", True)
    assert east.follow_hint()


def test_a_seat_has_only_so_many_sockets(http, monkeypatch):
    monkeypatch.setattr(allowances, "READERS", allowances.READERS._replace(most_each=1))
    north, east = create(http).seats
    with ExitStack() as stack:
        heard = []
        for reader in (north, north, east):
            socket = stack.enter_context(http.websocket_connect(reader.path + "/live"))
            socket.send_json({"token": reader.token})
            heard.append(socket.receive_json().get("status"))
    assert heard == [None, 429, None]


@pytest.mark.parametrize(
    "flag",
    [{"key": "short"}, {"key": ""}, {"proxy": ["*"]}, {"allow_host": ["http://x"]}, {"public_url": "x.test"}],
)
def test_a_flag_that_makes_no_sense_is_named(flag, tmp_path):
    with pytest.raises(Malformed, match="--" + next(iter(flag)).replace("_", "-")):
        serve(data=tmp_path, **flag)


@pytest.mark.parametrize(("proxy", "scheme"), [("127.0.0.1", "https"), ("192.0.2.1", "http")])
def test_a_real_server_believes_only_the_proxy_that_is_named(tmp_path, proxy, scheme):
    env = with_toy(tmp_path / "toy") | {"LONGTABLE_KEY": KEY}
    flags = ["--proxy", proxy, "--allow-host", "table.test"]
    with Server(tmp_path, *flags, env=env) as server, connect(server) as http:
        assert http.get("/", headers={"Host": "other.test"}).status_code == 403
        assert http.post("/api/tables", json=plan()).status_code == 403
        http.headers.update(AFAR | {"Host": "table.test", "X-Forwarded-Proto": "https", "Longtable-Key": KEY})
        assert create(http).created["invite"].startswith(f"{scheme}://table.test/join/")


def test_an_export_of_too_many_values_is_refused_unread(http):
    reply = http.post("/api/imports", content=b"[]," * 2_000_001)
    assert (reply.status_code, "4,000,000 values" in reply.json()["error"]) == (413, True)


def test_a_full_server_starts_no_library_but_keeps_those_it_has(store, monkeypatch):
    monkeypatch.setattr(libraries, "MOST_LIBRARIES", 1)
    kept = libraries.Libraries(store, "toy")
    kept.write("first", 0, [])
    kept.write("first", 1, [])
    with pytest.raises(Refused, match="full"):
        kept.write("second", 0, [])


def test_an_upload_that_stalls_gives_up_its_place(store, monkeypatch):
    monkeypatch.setattr(gate, "BODY_SECONDS", 0)

    async def stalled():
        await asyncio.Event().wait()
        yield b""

    async def upload():
        transport = httpx.ASGITransport(create_app(store, {"toy": TOY}))
        async with httpx.AsyncClient(transport=transport, base_url="http://table.test") as http:
            return [(await http.post("/api/imports", content=stalled())).status_code for _ in range(5)]

    assert asyncio.run(upload()) == [408] * 5


def test_the_manual_gives_every_rate_and_crowd():
    rows = (
        (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8").lower().splitlines()
    )
    for each in vars(allowances).values():
        if isinstance(each, Rate | Crowd) and each is not allowances.READERS:
            what, first, second, *_ = each
            assert any(
                r.startswith(f"| {what}") and r.endswith(f"| {first:,} | {second:,} |") for r in rows
            ), what
