import pytest

from longtable.hosting import chat
from tests import toy
from tests.web.client import create


def test_a_game_is_played_to_its_result_by_following_hints(http):
    party = create(http)
    start = party.seats[0].look()
    assert "result" not in start
    assert (start["rules"], start["waiting_for"], start["seeded"]) == ({"goal": 15}, [0, 1], False)

    party.follow_hints()
    end = party.seats[0].look()
    assert (end["over"], end["prompts"], end["waiting_for"]) == (True, [], [])
    assert set(end["result"]) == {"winners", "side", "says", "capped", "how", "sequel"}


def test_a_move_replies_with_the_seats_new_version(http):
    north, _ = create(http).seats
    before = north.look()["version"]
    assert north.play("HideCharm", charm=0) == {"version": north.look()["version"]} == {"version": before + 1}


@pytest.mark.parametrize(
    ("answer", "status", "problem"),
    [
        ({"paces": 3}, 422, {"error": "You may walk 2 paces, not 3.", "rule": "TOY-2"}),
        ({"paces": "far"}, 400, {"error": "“Paces” takes a whole number."}),
        ({"pace": 1}, 400, {"error": "There is no field 'pace'; did you mean 'paces'?"}),
    ],
)
def test_a_bad_answer_is_explained_and_changes_nothing(http, answer, status, problem):
    north, _ = create(http).hide_charms().seats
    before = north.look()
    reply = north.post("/moves", prompt=north.prompt("Walk"), answer=answer)
    assert (reply.status_code, reply.json()) == (status, problem)
    assert north.look() == before


def test_a_prompt_is_open_only_to_its_seat_and_only_once(http):
    north, east = create(http).seats
    move = {"prompt": north.prompt("HideCharm"), "answer": {"charm": 1}}
    statuses = [seat.post("/moves", **move).status_code for seat in (east, north, north)]
    assert statuses == [409, 200, 409]


def test_a_resent_move_gets_its_first_reply_however_late(http):
    north, east = create(http).seats
    move = {"prompt": north.prompt("HideCharm"), "answer": {"charm": 1}, "key": "k"}
    first = north.post("/moves", **move).json()
    east.post("/moves", prompt=east.prompt("HideCharm"), answer={"charm": 1}, key="k")
    before = north.look()

    assert before["waiting_for"] == [0], "A key belongs to one seat, so East's move was its own."
    assert north.post("/moves", **move).json() == first
    assert north.post("/moves", prompt=north.prompt("Walk"), key="k").json() == first
    assert north.look() == before


def test_a_refused_move_does_not_use_up_its_key(http):
    north, _ = create(http).hide_charms().seats
    walk = north.prompt("Walk")
    assert north.post("/moves", prompt=walk, answer={"paces": 3}, key="k").status_code == 422
    assert north.post("/moves", prompt=walk, answer={"paces": 2}, key="k").status_code == 200
    assert north.look()["view"]["scores"] == [2, 0]


def test_a_bug_in_a_rule_leaves_the_table_as_it_was(http, monkeypatch, caplog):
    def broken(self, play, paces):
        play.state.scores[self.seat] = 99
        raise KeyError("a secret")

    monkeypatch.setattr(toy.Walk, "resolve", broken)
    north, _ = create(http).hide_charms().seats
    before = north.look()
    reply = north.post("/moves", prompt=north.prompt("Walk"))

    assert reply.status_code == 500
    assert "the table is as it was" in reply.json()["error"]
    assert "a secret" in caplog.text
    assert "a secret" not in reply.text
    assert north.look() == before
    assert north.play("Cast")["version"] > before["version"]


def test_a_preview_says_what_would_happen_and_changes_nothing(http):
    north, _ = create(http).hide_charms().seats
    before, walk = north.look(), north.prompt("Walk")
    legal = north.post("/preview", prompt=walk, answer={"paces": 2}).json()
    illegal = north.post("/preview", prompt=walk, answer={"paces": 3}).json()
    assert (legal["legal"], legal["says"], legal["fields"][0]["name"]) == (
        True,
        "You would stand on 2.",
        "paces",
    )
    assert (illegal["legal"], illegal["rule"]) == (False, "TOY-2")
    assert north.look() == before


def test_a_hint_says_why_and_is_only_for_a_seat_that_is_awaited(http):
    north, east = create(http).hide_charms().seats
    assert north.get("/hint").json()["why"] == "A cast goes further than a walk."
    assert (east.get("/hint").status_code, east.get("/hint").content) == (204, b"")


def test_undo_takes_back_a_move_and_marks_its_lines(http):
    north, east = create(http).hide_charms().seats
    north.play("Walk", paces=2)
    assert (north.look()["can_undo"], east.post("/undo").status_code) == (True, 409)
    assert north.post("/undo").json() == {"version": north.look()["version"]}

    seen = east.look()
    assert seen["view"]["scores"] == [0, 0]
    assert [line["text"] for line in seen["log"] if line["undone"]] == ["North walks 2."]


def test_undo_stops_at_a_roll(http):
    north, _ = create(http).hide_charms().seats
    north.play("Cast")
    reply = north.post("/undo")
    assert (reply.status_code, reply.json()["rule"]) == (409, "LT-03")


def test_chat_is_tidied_and_reaches_everyone(http):
    party = create(http)
    party.seats[1].post("/chat", text=" Good\nluck ")
    assert party.watcher.look()["log"] == [
        {
            "n": 1,
            "text": "Good luck",
            "name": "East",
            "rule": None,
            "kind": "chat",
            "by": 1,
            "private": False,
            "undone": False,
        }
    ]


@pytest.mark.parametrize(("text", "status"), [(" ", 422), ("x" * 501, 422), ("x" * 500, 200), (7, 400)])
def test_chat_has_bounds(http, text, status):
    assert create(http).seats[0].post("/chat", text=text).status_code == status


def test_a_flood_of_chat_stops_only_that_seats_chat(http, monkeypatch):
    monkeypatch.setattr(chat, "WINDOW_SECONDS", 3600)
    north, east = create(http).seats
    statuses = [north.post("/chat", text="Ho").status_code for _ in range(chat.MOST_LINES + 1)]
    assert statuses == [200] * chat.MOST_LINES + [429]
    assert east.post("/chat", text="Hush").status_code == 200
    assert north.follow_hint()


def test_the_table_carries_the_last_of_the_whole_log(http):
    party = create(http, rules={"goal": 500}).hide_charms()
    for turn in range(110):
        party.seats[turn % 2].play("Walk")
    whole = party.seats[0].get("/log").json()
    assert [line["n"] for line in whole] == list(range(1, 114))
    assert party.seats[0].look()["log"] == whole[-80:]


def test_a_seeded_table_says_so_but_keeps_its_seed(http):
    party = create(http, seed=987654321987654321987654321)
    assert party.watcher.look()["seeded"]
    assert "seeded" in party.watcher.texts()[0]
    assert "987654321" not in party.seats[0].get().text


def test_a_seed_gives_one_game_whatever_is_said_or_taken_back(http):
    quiet, busy = (create(http, seed=5, rules={"goal": 60}).hide_charms() for _ in range(2))
    busy.seats[1].post("/chat", text="Wait!")
    busy.seats[0].play("Walk")
    busy.seats[0].post("/undo")
    casts = []
    for party in (quiet, busy):
        party.follow_hints()
        casts.append([line["text"] for line in party.watcher.get("/log").json() if "casts" in line["text"]])
    assert casts[0] == casts[1]
    assert len(set(casts[0])) > 2
