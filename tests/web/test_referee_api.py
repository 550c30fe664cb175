"""What the API does for a table with a referee, pictures aside."""

import json

import pytest
from litestar.exceptions import WebSocketDisconnect

from tests.web.client import ambush

OGRE = '[[ogre]]\nname = "Old Mudfoot"\nlife = 31\n'


def test_starting_is_a_move_that_happens_once(refereed):
    (referee,) = ambush(refereed, "me", "invite", pace=3600).seats
    move = {"prompt": referee.prompt("Start"), "key": "k"}
    assert referee.post("/moves", **move, answer={"no": 1}).status_code == 400
    first = referee.post("/moves", **move).json()
    assert referee.look()["started"] and referee.post("/moves", **move).json() == first
    assert referee.post("/moves", prompt=move["prompt"]).status_code == 409


def test_a_freed_seats_token_and_socket_stop_at_once(refereed):
    party = ambush(refereed, "me", "invite")
    (referee,), ann = party.seats, party.sit("Ann")
    assert ann.post("/seats/0/free").status_code == party.watcher.post("/seats/1/free").status_code == 409
    assert referee.post("/seats/9/free").status_code == 404
    with refereed.websocket_connect(f"{ann.path}/live") as socket:
        socket.send_json({"token": ann.token})
        assert socket.receive_json()["seat"] == 1
        referee.post("/seats/1/free").raise_for_status()
        assert socket.receive_json()["status"] == 401
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == 4401
    assert party.sit("Bea").look()["seat"] == 1
    assert ann.get().status_code == 401 and "freed" in ann.get().json()["error"]


def test_a_house_rule_from_a_library_is_for_the_referee(refereed):
    party = ambush(refereed, "invite", "me", "invite", rules={"ogre": OGRE})
    (host,), guest, referee = party.seats, party.sit("Ann"), party.sit("Bea")
    assert referee.look()["rules"] == {"ogre": OGRE.strip(), "torches": 2}
    assert referee.get("/entries").json() == {"ogre": "Old Mudfoot"}
    for reader in host, guest, party.watcher:
        assert reader.look()["rules"] == {"torches": 2}
        assert reader.get("/entries").json() == {}


def test_the_longest_entry_fits_in_a_request_however_it_is_escaped(refereed):
    ogre = (OGRE + "#").ljust(50_000, "🎲")
    plan = {"game": "ambush", "scenario": "cave", "seats": [{"player": "me"}] * 2, "rules": {"ogre": ogre}}
    reply = refereed.post(
        "/api/tables", content=json.dumps(plan), headers={"Content-Type": "application/json"}
    )
    assert reply.status_code == 201
