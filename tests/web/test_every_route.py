"""Every route that the application has, tried by everyone who should get nothing from it."""

import re

import pytest
from litestar.routes import HTTPRoute

from longtable.web import gate
from tests.web.client import ambush

TABLE = "/api/tables/{table_id}"

OPEN_TO_ALL = {
    *["list_games", "read_rules", "document", "create_table", "import_table", "list_standings"],
    *["list_settings", "start_study"],
    *["read_invitation", "claim_seat", "read_study", "cancel_study", "download_report", "make_replay"],
    "api_reference",
}
"""Routes of the API outside a table or a library. Those of the third line have a secret in their path."""

A_WATCHER_MAY = {
    *["read_table", "read_log", "ask_hint", "name_entries", "read_link", "read_news", "read_dice"],
    *["read_outline", "read_frame", "read_chronicle"],
}
A_PLAYER_MAY = A_WATCHER_MAY | {
    *["list_turning_points", "send_chat", "hurry_bots", "hold_bots", "mark_seen", "put_motion"],
    *["read_notes", "save_notes", "read_notices", "choose_notices"],
}
"""With the bodies below, which are about the referee's seat and the referee's prompt."""

BODIES = {
    "send_chat": {"text": "Hello"},
    "lend_seat": {"to": "bot"},
    "set_limit": {"limit": None},
    "put_motion": {"matter": "export"},
    "answer_motion": {"agree": True},
    "mark_seen": {"line": 0},
    "save_notes": {"text": "Mine", "revision": 0},
    "choose_notices": {"destination": None},
    "try_notices": {"service": "none", "to": "none"},
}


def routes(http, prefix=""):
    """The handler's name, the method and the path of each."""
    found = [
        (handler.handler_name, method, route.path_format)
        for route in http.app.routes
        if isinstance(route, HTTPRoute) and route.path_format.startswith(prefix)
        for handler in route.route_handlers
        for method in sorted(handler.http_methods - {"OPTIONS"})
    ]
    assert found
    return found


def filled(path, **known):
    return re.sub(r"{(\w+)}", lambda found: str(known.get(found[1], 1)), path)


class Scene:
    """A referee, a player, and a seat that is lent to a newcomer."""

    def __init__(self, http):
        self.http, self.party = http, ambush(http, "me", "invite", "invite")
        (self.referee,), self.player = self.party.seats, self.party.sit("Ada")
        self.lender = self.party.sit("Bo")
        self.lender.post("/seats/2/lend", to="guest").raise_for_status()
        self.party.sit("Cy")
        self.prompt = self.referee.look()["prompts"][0]["id"]

    def statuses(self, authorization, skip=()):
        found = {}
        for name, method, path in routes(self.http, TABLE):
            if name not in skip:
                body = {"prompt": self.prompt} if name.endswith("_move") else BODIES.get(name, {})
                url = filled(path, table_id=self.referee.table_id, number=0)
                headers = {"Authorization": authorization} if authorization else {}
                found[name] = self.http.request(method, url, headers=headers, json=body).status_code
        return found

    def say(self, token):
        """The status of the socket's reply to the token, or else to the referee's move."""
        with self.http.websocket_connect(self.referee.path + "/live") as socket:
            socket.send_json({"token": token})
            if (first := socket.receive_json())["type"] == "error":
                return first["status"]
            socket.send_json({"type": "move", "prompt": self.prompt})
            return socket.receive_json()["status"]


@pytest.fixture
def scene(refereed):
    return Scene(refereed)


def test_no_route_is_open_to_all_by_oversight(http):
    guarded = (TABLE, "/api/library/")
    assert {name for name, _, path in routes(http, "/api/") if not path.startswith(guarded)} == OPEN_TO_ALL
    assert {method for _, method, path in routes(http) if not path.startswith("/api/")} <= {"GET", "HEAD"}
    assert [route.path_format for route in http.app.routes if not isinstance(route, HTTPRoute)] == [
        TABLE + "/live"
    ]
    assert set(gate.TOLLS) - {name for name, *_ in routes(http)} == {"live"}


def test_a_stranger_gets_nothing_from_any_route_of_a_table(scene):
    other = ambush(scene.http, "me", "me")
    replaced = scene.player.token
    scene.player.post("/seats/1/link").raise_for_status()
    before = scene.referee.look()
    tokens = ["", "nonsense", other.seats[0].token, other.code, scene.referee.table_id, replaced]
    for authorization in ["", f"Basic {scene.referee.token}", *(f"Bearer {token}" for token in tokens)]:
        assert {name: status for name, status in scene.statuses(authorization).items() if status != 401} == {}
    assert {scene.say(token) for token in tokens} == {401}
    assert scene.referee.look() == before


@pytest.mark.parametrize("who", ["watcher", "lender"])
def test_a_watcher_and_a_lender_only_watch(scene, who):
    reader, before = scene.lender if who == "lender" else scene.party.watcher, scene.referee.look()
    statuses = scene.statuses(f"Bearer {reader.token}", skip=["take_seat_back"] * (who == "lender"))
    assert {name for name, status in statuses.items() if status < 300} == A_WATCHER_MAY
    assert {name: status for name, status in statuses.items() if status >= 300 and status != 409} == {}
    assert scene.say(reader.token) == 409
    assert scene.referee.look() == before


def test_asking_a_socket_for_sheets_gives_only_the_readers_own_table(scene):
    for reader, seat in (scene.player, 1), (scene.lender, None), (scene.party.watcher, None):
        with scene.http.websocket_connect(reader.path + "/live") as socket:
            socket.send_json({"token": reader.token, "panels": True})
            first = socket.receive_json()
            socket.send_json({"type": "sheets", "wanted": True, "token": scene.referee.token, "seat": 0})
            assert socket.receive_json() == first | {"seat": seat, "panels": {}}


def test_a_lender_reads_what_a_watcher_reads(scene):
    scene.referee.post("/chat", text="For that seat alone", to=2).raise_for_status()
    for name, _, path in routes(scene.http, TABLE):
        if name in A_WATCHER_MAY - {"read_link", "read_table"}:
            tail = filled(path.removeprefix(TABLE))
            assert scene.lender.get(tail).text == scene.party.watcher.get(tail).text
    assert scene.lender.look() == scene.party.watcher.look() | {"lent": 2}


def test_a_player_can_do_nothing_in_another_seats_name(scene):
    statuses = scene.statuses(f"Bearer {scene.player.token}")
    assert {name for name, status in statuses.items() if status < 300} == A_PLAYER_MAY
    refusals = {name: status for name, status in statuses.items() if status >= 300 and status != 409}
    assert refusals == {"try_notices": 422}
    assert scene.say(scene.player.token) == 409
    assert scene.referee.get("/notes").json()["text"] == ""
    for query in ("?shown=all", "/1?shown=all", "/1?seat=0"):
        assert scene.player.get("/replay" + query).status_code == 409


def test_no_page_holds_a_secret_and_every_reply_has_the_headers(scene):
    secrets = [scene.party.code, scene.referee.token, scene.player.token]
    known = {"table_id": scene.referee.table_id, "game_id": "ambush", "scenario_id": "cave"}
    for name, method, path in routes(scene.http):
        if not path.startswith("/api/") and name != "lab":  # That page would start a worker.
            reply = scene.http.request(method, filled(path, **known))
            assert reply.status_code < 500
            assert not any(secret in reply.text for secret in secrets)
            assert reply.headers["Referrer-Policy"] == "no-referrer"
            assert "default-src 'self'" in reply.headers["Content-Security-Policy"]


def test_no_route_answers_another_sites_page(scene):
    foreign = {"Origin": "https://other.test"}
    for _, method, path in routes(scene.http):
        url = filled(path, table_id=scene.referee.table_id)
        for headers in (foreign, {"Host": "other.test"}):
            assert scene.http.request(method, url, headers=scene.referee.headers | headers).status_code == 403
    for headers in (foreign, {"Host": "other.test"}):
        with scene.http.websocket_connect(scene.referee.path + "/live", headers=headers) as socket:
            assert socket.receive_json()["status"] == 403
