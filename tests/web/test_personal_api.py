import pytest
from litestar.testing import TestClient

from longtable.games.ash_and_flowers import GAME
from longtable.hosting import news, notes
from longtable.hosting.transfer import export_table
from longtable.store import archive
from longtable.web.app import create_app
from tests.web.client import ambush, create


def texts(reader, query=""):
    return [line["text"] for line in reader.get(f"/news{query}").raise_for_status().json()["lines"]]


def leave(reader):
    reader.post("/seen", line=reader.look()["log"][-1]["n"]).raise_for_status()


def standing(*readers):
    held = {"id": readers[0].table_id, "tokens": [reader.token for reader in readers]}
    return readers[0].http.post("/api/standings", json={"tables": [held]}).raise_for_status().json()[0]


def test_news_is_what_this_seat_may_read_since_its_mark(http):
    party = create(http, "me", "me", "me").hide_charms()
    north, east, south = party.seats
    assert texts(east) == []
    before = north.look()
    leave(east)
    assert north.look() == before
    north.play("Walk", paces=1)
    north.post("/undo")
    north.play("Walk", paces=2)
    north.post("/chat", text="Psst", to=2)
    east.post("/chat", text="/help")
    assert texts(east) == ["takes back a move.", "North walks 2."]
    assert texts(party.watcher, "?after=5") == ["North walks 2."]
    assert texts(south, "?after=6") == ["North walks 2.", "whispers to South: Psst"]


def test_a_mark_moves_only_forward_and_never_past_the_end(http, monkeypatch):
    monkeypatch.setattr(news, "MOST_LINES", 2)
    north, east = create(http).hide_charms().seats
    for line in (10**30, 0):
        east.post("/seen", line=line).raise_for_status()
    for number in range(3):
        north.post("/chat", text=str(number))
        assert east.get("/news").json()["more"] == (number == 2)
    assert texts(east, "?after=-5") == ["1", "2"]


def test_a_turn_that_is_passed_is_in_the_log_but_is_no_news(store):
    with TestClient(create_app(store, {GAME.id: GAME})) as http:
        party = create(http, "me", "me", "me", game="ash-and-flowers", scenario="skirmish", seed=1)
        while not (idle := [seat for seat in party.seats if "End turn" in _buttons(seat)]):
            next(seat for seat in party.seats if seat.follow_hint())
        idle[0].post("/moves", prompt=_buttons(idle[0])["End turn"]).raise_for_status()
        (passed,) = [text for text in party.watcher.texts() if text.endswith("ends the turn.")]
        assert texts(party.watcher, "?after=0") == [text for text in party.watcher.texts() if text != passed]


def _buttons(seat):
    return {prompt["button"]: prompt["id"] for prompt in seat.look()["prompts"]}


def test_notes_are_for_one_person_and_in_no_export(refereed, store):
    party = ambush(refereed, "me", "invite", "me")
    guest = party.sit("Ann")
    before, text = party.watcher.look(), "The butler\n\0 <b>🎲"
    assert guest.post("/notes", text=text, revision=0).json() == {"text": text, "revision": 1}
    assert guest.get("/notes").json()["text"] == text
    assert party.watcher.look() == before
    assert party.watcher.get("/notes").status_code == 409
    assert b"butler" not in archive.encode(export_table(store, guest.table_id))
    guest.post(f"/seats/{guest.look()['seat']}/free").raise_for_status()
    assert [each.get("/notes").json()["text"] for each in [*party.seats, party.sit("Bo")]] == ["", "", ""]


def test_notes_that_are_stale_or_too_long_overwrite_nothing(http):
    north, _ = create(http).seats
    north.post("/notes", text="é first", revision=0)
    north.post("/notes", text="second", revision=1)
    assert north.post("/notes", text="second", revision=1).json()["revision"] == 2  # The reply was lost.
    assert north.post("/notes", text="stale", revision=1).status_code == 409
    assert north.post("/notes", text="x" * (notes.MOST_CHARACTERS + 1), revision=2).status_code == 413
    assert north.get("/notes").json() == {"text": "second", "revision": 2}


def test_notices_are_off_unless_the_operator_allows_them(http):
    north, _ = create(http).seats
    assert north.get("/notices").json() == {"services": [], "destination": None, "trouble": None}
    refusal = north.post("/notices", destination={"service": "ntfy", "to": "turn"})
    assert (refusal.status_code, "--notices" in refusal.json()["error"]) == (422, True)


def test_a_standing_says_whose_move_it_is_and_what_is_unread(http):
    party = create(http).hide_charms()
    north, east = party.seats
    leave(east)
    plain = {"id": east.table_id, "title": standing(east)["title"], "names": ["North", "East"]}
    assert (
        standing(east) == standing(party.watcher) == plain | {"state": "waiting", "says": "Waiting for North"}
    )
    yours = plain | {"state": "yours", "says": "Your move"}
    assert standing(north) == yours | {"asks": "Cast the die"}
    assert standing(east, north) == yours
    north.post("/chat", text="Psst", to=1)
    assert (standing(east)["news"], standing(east)["whisper"]) == (True, True)
    party.follow_hints()
    assert (standing(east)["state"], standing(east)["says"]) == ("over", east.look()["result"]["says"])


@pytest.mark.parametrize("change", [{"id": "gone"}, {"tokens": ["wrong"]}, {"tokens": []}])
def test_a_table_that_does_not_open_tells_nothing_and_hides_no_other(http, change):
    north, _ = create(http).seats
    held = {"id": north.table_id, "tokens": [north.token]}
    shut, other = http.post("/api/standings", json={"tables": [held | change, held]}).json()
    assert (set(shut), shut["state"], other["state"]) == ({"id", "state", "says"}, "shut", "yours")


def test_a_standing_tells_of_consent_loans_and_archives(http):
    north, east = create(http).hide_charms().seats
    north.post("/motions", matter="export").raise_for_status()
    assert (standing(east)["state"], standing(east)["says"]) == ("yours", "Your consent is asked")
    east.post("/seats/1/lend", to="guest").raise_for_status()
    assert standing(east)["state"] == "lent"
    north.post("/archive").raise_for_status()
    assert (standing(north)["state"], standing(north)["archived"]) == ("waiting", True)


def test_notes_wait_for_a_lender_and_follow_a_new_link(http):
    party = create(http)
    _, east = party.seats
    east.post("/notes", text="Mine", revision=0)
    east.post("/seats/1/lend", to="guest").raise_for_status()
    stand_in = party.sit("Bo")
    assert stand_in.get("/notes").json()["text"] == ""
    stand_in.post("/notes", text="Theirs", revision=0).raise_for_status()
    east.post("/take-back").raise_for_status()
    renewed = party.reader(east.post("/seats/1/link").json()["token"])
    assert (east.get("/notes").status_code, renewed.get("/notes").json()["text"]) == (401, "Mine")
