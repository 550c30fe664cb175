"""Who may ask for what, what they learn, and what happens to requests that make no sense."""

import pytest

from longtable.web.bodies import MOST_BYTES
from tests.web.client import create

READS = ["", "/log", "/hint"]
WRITES = [
    "/moves",
    "/preview",
    "/undo",
    "/chat",
    "/hurry",
    "/seats/1/bot",
    "/seats/0/lend",
    "/seats/0/link",
    "/take-back",
    "/limit",
    "/motions",
    "/motions/1",
    "/export",
    "/archive",
]


def test_every_route_of_a_table_needs_one_of_its_own_tokens(http):
    party, other = create(http), create(http)
    mine = party.seats[0]
    wrong = ["", "Bearer", "Bearer nonsense", f"Basic {mine.token}", f"Bearer {other.seats[0].token}"]
    for authorization in [*wrong, f"Bearer {other.code}", f"Bearer {mine.table_id}"]:
        headers = {"Authorization": authorization} if authorization else {}
        replies = [http.get(mine.path + path, headers=headers) for path in READS]
        replies += [http.post(mine.path + path, headers=headers, content="{") for path in WRITES]
        assert {(reply.status_code, *reply.json()) for reply in replies} == {(401, "error")}


def test_a_watcher_sees_the_table_but_can_do_nothing(http):
    party = create(http)
    watcher, prompt = party.watcher, party.seats[0].prompt("HideCharm")
    assert (watcher.look()["seat"], watcher.look()["prompts"]) == (None, [])
    assert watcher.get("/hint").status_code == 204
    for path in WRITES:
        others = {"text": "Hello", "limit": None, "matter": "export", "agree": True}
        others |= {"to": "bot"} if path.endswith("lend") else {}
        assert watcher.post(path, prompt=prompt, answer={"charm": 1}, **others).status_code == 409
    assert http.delete(watcher.path, headers={"Authorization": f"Bearer {watcher.token}"}).status_code == 409


def test_a_secret_changes_nothing_that_others_are_sent(http):
    sent = []
    for charm in (0, 2):
        party = create(http)
        north, east = party.seats
        north.play("HideCharm", charm=charm)
        assert north.look()["log"][-1]["private"]
        assert north.texts()[-1] == f"Your charm is worth {charm}."
        replies = [reader.get(path).text for reader in (east, party.watcher) for path in READS]
        sent.append([text.replace(party.code, "").replace(north.table_id, "") for text in replies])
    assert sent[0] == sent[1]


def test_lines_and_moves_that_a_reader_cannot_see_are_not_counted(http):
    party = create(http).hide_charms()
    north, east = party.seats
    before = [east.look(), party.watcher.look()]
    assert [[line["n"] for line in seen["log"]] for seen in before] == [[1, 2, 3], [1, 2]]

    north.play("SetHabits", jinx="never")
    assert [east.look(), party.watcher.look()] == before


@pytest.mark.parametrize(
    ("body", "status", "says"),
    [
        (b"", 400, "needs a JSON object"),
        (b"{", 400, "not a JSON object"),
        (b"[]", 400, "not a JSON object"),
        (b'{"prompt": "\xff"}', 400, "not a JSON object"),
        (b'{"prompt": "\\ud800"}', 400, "not a JSON object"),
        (b"{}", 400, "`prompt`"),
        (b'{"prompt": "0-1", "answer": []}', 400, "`answer`"),
        (b'{"a":' + b"[" * 30 + b"]" * 30 + b"}", 400, "20 levels"),
        (b'{"a":' + b"[" * 30_000 + b"]" * 30_000 + b"}", 400, "20 levels"),
        (b" " * (MOST_BYTES + 1), 413, "640 KiB"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_body_that_makes_no_sense_is_explained(http, body, status, says):
    north, _ = create(http).seats
    reply = http.post(north.path + "/moves", headers=north.headers, content=body)
    assert reply.status_code == status
    assert says in reply.json()["error"]


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/api/tables/nothing", 404),
        ("GET", "/api/tables/%00", 404),
        ("GET", "/api/nothing", 404),
        ("DELETE", "/api/games", 405),
    ],
)
def test_a_wrong_address_gets_the_usual_kind_of_error(http, method, path, status):
    reply = http.request(method, path)
    assert (reply.status_code, list(reply.json())) == (status, ["error"])


@pytest.mark.parametrize("path", ["/api/games", "/api/nothing", "/schema/openapi.json"])
def test_every_reply_carries_the_security_headers(http, path):
    headers = http.get(path).headers
    assert dict(each.split(" ", 1) for each in headers["Content-Security-Policy"].split("; ")) == {
        "default-src": "'self'",
        "img-src": "'self' data:",
        "form-action": "'self'",
        **dict.fromkeys(["object-src", "base-uri", "frame-ancestors"], "'none'"),
    }
    assert (headers["Referrer-Policy"], headers["X-Content-Type-Options"]) == ("no-referrer", "nosniff")
    assert (headers.get("Cache-Control") == "no-store") == path.startswith("/api/")
