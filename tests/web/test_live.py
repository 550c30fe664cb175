from contextlib import ExitStack, contextmanager

import pytest
from jinja2 import DictLoader
from litestar.exceptions import WebSocketDisconnect

from longtable.hosting import log
from longtable.web import live, panels
from longtable.web.bodies import MOST_BYTES
from longtable.web.compiling import Environment
from tests.server import PATIENCE
from tests.web.client import create


@contextmanager
def opened(reader, **hello):
    with reader.http.websocket_connect(f"ws://table.test{reader.path}/live") as socket:
        socket.send_json({"token": reader.token, **hello})
        yield socket


def heard(socket):
    return socket.receive_json(timeout=PATIENCE)


def closed_with(socket):
    with pytest.raises(WebSocketDisconnect) as closing:
        heard(socket)
    return closing.value.code


def test_the_table_is_pushed_at_once_and_at_each_change(http):
    party = create(http)
    north, east = party.seats
    with opened(east) as seat, opened(party.watcher) as watcher:
        assert heard(seat) == {"type": "table", **east.look()}
        assert heard(watcher) == {"type": "table", **party.watcher.look()}
        north.play("HideCharm", charm=2)
        assert heard(seat) == {"type": "table", **east.look()}
        assert heard(watcher) == {"type": "table", **party.watcher.look()}


def test_nothing_is_pushed_for_a_change_that_the_reader_cannot_see(http):
    north, east = create(http).seats
    with opened(east) as socket:
        version = heard(socket)["version"]
        north.play("SetHabits", jinx="never")
        north.post("/chat", text="Ready")
        push = heard(socket)
    assert (push["version"], push["log"][-1]["text"]) == (version + 1, "Ready")


def test_a_move_is_taken_and_happens_once(http):
    north, _ = create(http).seats
    move = {"type": "move", "prompt": north.prompt("HideCharm"), "answer": {"charm": 1}, "key": "k"}
    with opened(north) as socket:
        heard(socket)
        socket.send_json(move)
        replies = {reply["type"]: reply for reply in (heard(socket), heard(socket))}
        socket.send_json(move)
        assert heard(socket) == replies["done"]
    assert replies["done"] == {"type": "done", "key": "k", "version": replies["table"]["version"]}


def test_a_bad_message_gets_an_error_and_the_socket_stays_open(http):
    north, _ = create(http).hide_charms().seats
    with opened(north) as socket:
        heard(socket)
        for text, status in [("{", 400), ('{"type": "dance"}', 400), (" " * (MOST_BYTES + 1), 413)]:
            socket.send_text(text)
            error = heard(socket)
            assert (error["type"], error["key"], error["status"]) == ("error", None, status)
        socket.send_json({"type": "move", "prompt": north.prompt("Walk"), "answer": {"paces": 3}, "key": "k"})
        assert heard(socket) == {
            "type": "error",
            "key": "k",
            "error": "You may walk 2 paces, not 3.",
            "status": 422,
            "rule": "TOY-2",
        }


def test_a_watcher_cannot_move(http):
    party = create(http)
    with opened(party.watcher) as socket:
        heard(socket)
        socket.send_json({"type": "move", "prompt": party.seats[0].prompt("HideCharm")})
        assert heard(socket)["status"] == 409


@pytest.mark.parametrize(("wrong", "status"), [("token", 401), ("table_id", 404)])
def test_a_socket_that_is_not_admitted_is_told_why_and_closed(http, wrong, status):
    north, _ = create(http).seats
    setattr(north, wrong, "nonsense")
    with opened(north) as socket:
        assert (heard(socket)["status"], closed_with(socket)) == (status, 4000 + status)


def test_a_socket_that_says_nothing_is_closed(http, monkeypatch):
    monkeypatch.setattr(live, "HELLO_SECONDS", 0)
    with http.websocket_connect(create(http).watcher.path + "/live") as socket:
        assert (heard(socket)["status"], closed_with(socket)) == (401, 4401)


def draw_with(monkeypatch, status="", board="", sheets=""):
    sources = {"status.html": status, "board.html": board, "sheets.html": sheets, "seats.html": ""}
    environment = Environment(DictLoader(sources))
    monkeypatch.setattr(panels, "templates", lambda package=None: environment)


def test_only_the_panels_that_changed_are_pushed(http, monkeypatch):
    draw_with(monkeypatch, status="{{ table.game }}", board="{{ table.log | length }}")
    north, _ = create(http).seats
    with opened(north, panels=True) as socket:
        assert heard(socket)["panels"] == {"status": "toy", "board": "0", "sheets": "", "seats": ""}
        north.post("/chat", text="Ready")
        assert heard(socket)["panels"] == {"board": "1"}


def test_a_bug_in_a_panel_costs_only_that_push(http, monkeypatch):
    draw_with(monkeypatch, board="{{ table.log[0].text }}")
    north, _ = create(http).seats
    with opened(north, panels=True) as socket:
        assert heard(socket)["status"] == 500
        north.post("/chat", text="Ready")
        assert heard(socket)["panels"]["board"] == "Ready"


def test_a_block_is_drawn_once_for_all_who_have_the_same_view(http, monkeypatch):
    draw_with(monkeypatch, board='{{ seat }} {% call once("first") %}{{ seat }}{% endcall %}')
    party = create(http)
    with opened(party.seats[0], panels=True) as north, opened(party.seats[1], panels=True) as east:
        assert len({heard(socket)["panels"]["board"][-1] for socket in (north, east)}) == 1
    party.hide_charms()
    with opened(party.seats[0], panels=True) as north, opened(party.seats[1], panels=True) as east:
        assert [heard(socket)["panels"]["board"] for socket in (north, east)] == ["0 0", "1 1"]


def test_the_pushed_log_is_the_one_that_is_fetched_as_it_fills_and_then_moves_on(http, monkeypatch):
    monkeypatch.setattr(log, "RECENT", 3)
    north, _ = create(http).seats
    with opened(north) as socket, opened(north, lean=True) as lean:
        assert heard(socket)["log"] == heard(lean)["log"] == []
        for number in range(1, 6):
            north.post("/chat", text=f'"{number}",\t]')
            pushed = heard(socket)["log"]
            assert pushed == north.look()["log"]
            assert heard(lean)["log"] == pushed[-1:]
    assert [line["n"] for line in pushed] == [3, 4, 5]


def test_a_whisper_reaches_only_the_logs_of_its_two_seats(http):
    party = create(http, "me", "me", "me")
    north, *_ = party.seats
    with ExitStack() as stack:
        sockets = [stack.enter_context(opened(seat)) for seat in party.seats]
        for socket in sockets:
            heard(socket)
        north.post("/chat", text="psst", to=1)
        north.post("/chat", text="Ready")
        for socket, expected in zip(sockets, [2, 2, 1], strict=True):
            while (lines := heard(socket)["log"])[-1]["text"] != "Ready":
                pass
            assert len(lines) == expected


def test_a_lean_push_has_only_the_lines_that_are_new_or_changed(http):
    north, _ = create(http).hide_charms().seats
    with opened(north, lean=True) as socket:
        first = heard(socket)
        assert first["log"] == north.look()["log"]
        north.play("Walk")
        walked = heard(socket)
        assert [(line["n"], line["undone"]) for line in walked["log"]] == [(4, False)]
        north.post("/undo")
        undone = heard(socket)
    assert [(line["n"], line["undone"]) for line in undone["log"]] == [(4, True), (5, False)]
    assert north.look()["view"] == first["view"] == undone["view"] != walked["view"]


def test_a_lean_push_with_panels_has_only_a_digest_of_the_view(http):
    north, _ = create(http).hide_charms().seats
    with opened(north, lean=True, panels=True) as socket:
        first = heard(socket)["view"]
        north.post("/chat", text="Ready")
        assert heard(socket)["view"] == first
        north.play("Walk")
        assert heard(socket)["view"] != first
    assert len(first) == 16


def test_a_lean_push_names_a_prompt_that_has_not_changed_by_its_id_alone(http):
    north, _ = create(http).hide_charms().seats
    with opened(north, lean=True) as socket:
        first = heard(socket)["prompts"]
        assert first == north.look()["prompts"]
        north.play("Walk")
        pushed, whole = heard(socket)["prompts"], north.look()["prompts"]
    assert pushed == [{"id": each["id"]} if each in first else each for each in whole] != whole


def test_sheets_are_redrawn_only_while_they_are_wanted(http, monkeypatch):
    draw_with(monkeypatch, sheets="{{ table.log | length }}")
    north, _ = create(http).seats
    with opened(north, panels=True, sheets=False) as socket:
        assert heard(socket)["panels"]["sheets"] == "0"
        north.post("/chat", text="Hello")
        assert heard(socket)["panels"] == {}
        socket.send_json({"type": "sheets", "wanted": True})
        assert heard(socket)["panels"] == {"sheets": "1"}
