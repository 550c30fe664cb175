"""Play over days: the list of tables, catching up, notices, notes and whispers."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from tests.mock_service import taken, web_service
from tests.server import PATIENCE, Server
from tests.web.client import connect, create

GAMES = pytest.mark.parametrize(
    "game", [("blood-red-sands", "clash"), ("sky-and-sea", "ghouls")], ids=["clash", "ghouls"]
)
NOTIFICATIONS = """window.shown = [];
window.Notification = class {
    static permission = "granted";
    static requestPermission = async () => "granted";
    constructor(title) { shown.push(title); }
    close() {}
};
document.hasFocus = () => false;"""


@pytest.fixture(scope="module")
def ntfy():
    with web_service() as mock:
        yield mock


@pytest.fixture(scope="module")
def server(chromium, ntfy, tmp_path_factory):
    flags = ["--notices", f"ntfy://{ntfy.address}", "--public-url", "https://table.test"]
    with Server(tmp_path_factory.mktemp("days"), *flags) as running:
        yield running


@pytest.fixture
def http(server):
    with connect(server) as client:
        yield client


def lay(http, game):
    """A table of people, played until it is waiting for one alone. Returns it, that seat and another."""
    players = [{"player": "me", "name": name} for name in ("Ann", "Bo", "Cy")]
    party = create(http, *players[: 2 + (game[1] == "ghouls")], game=game[0], scenario=game[1], seed=1)
    while len(awaited := party.watcher.look()["waiting_for"]) > 1:
        party.seats[awaited[0]].follow_hint()
    return party, party.seats[awaited[0]], party.seats[awaited[0] == 0]


def play_until_asked(party, wanted):
    """The others move. Returns once play waits for this seat."""
    while (table := wanted.look())["seat"] not in table["waiting_for"]:
        assert party.seats[table["waiting_for"][0]].follow_hint()


def name_of(seat):
    table = seat.look()
    return table["seats"][table["seat"]]["name"]


def sit(me, seat):
    with me.page.expect_response("**/seen"):
        me.page.goto(f"/t/{seat.table_id}#{seat.token}")
    return me.page


@GAMES
def test_i_leave_am_told_of_my_turn_and_catch_up(visitor, http, ntfy, game):
    party, mover, away = lay(http, game)
    me = visitor(PHONE)
    me.page.add_init_script(NOTIFICATIONS)
    page, news = sit(me, away), me.page.locator("#news")
    expect(news).to_be_hidden()
    assert "Your move" not in page.title()

    me.click("Table")
    me.click("Tell me when it is my move")
    page.get_by_label("Notify me in this browser").check()
    page.get_by_label("Topic at 127.0.0.1").fill("two words")
    me.click("Save")
    expect(page.locator("#notice-status")).to_contain_text("Topic: write it like")
    page.get_by_label("Topic at 127.0.0.1").fill("my-turn")
    me.click("Send a test")
    expect(page.locator("#notice-status")).to_contain_text("The test was sent")
    assert [sent["title"] for sent in taken(ntfy)] == [f"A test for {name_of(away)}"]
    me.click("Save")
    expect(page.locator("#notice-status")).to_contain_text("On: you are told by ntfy")
    assert me.faults() == []

    page.goto("/")
    expect(page.locator("#mine li")).to_contain_text(f"Waiting for {name_of(mover)}")
    seen = away.look()["log"][-1]["n"]
    mover.post("/chat", text="<b>back soon?</b>")
    play_until_asked(party, away)
    notice = ntfy.got.get(timeout=PATIENCE)
    assert (notice["topic"], notice["title"]) == ("my-turn", f"Your move, {name_of(away)}")
    assert notice["message"].endswith(f"\nhttps://table.test/t/{away.table_id}")

    page.reload()
    expect(page).to_have_title("Your move (1) · Longtable")
    page.locator("#mine .yours a").click()
    expect(page).to_have_title(re.compile("^Your move · "))
    missed = [line["text"] for line in away.look()["log"] if line["n"] > seen and line["kind"] != "pass"]
    expect(news.locator(".entry")).to_contain_text(missed)
    expect(news.locator(".entry")).to_have_count(len(missed))
    assert len(missed) > 1
    assert me.faults() == []
    me.click("Got it")
    expect(news).to_be_hidden()

    while away.follow_hint():
        pass
    expect(page).not_to_have_title(re.compile("Your move"))
    assert page.evaluate("shown") == []
    away.post("/notices", destination=None)
    play_until_asked(party, away)
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", "/static/icon-turn.svg")
    assert page.evaluate("shown") == [f"Your move, {name_of(away)}"]
    assert taken(ntfy) == []


@GAMES
def test_whispers_and_notes_stay_private(visitor, http, game):
    party, other, mine = lay(http, game)
    me, watched = visitor(PHONE), party.watcher.look()
    page = sit(me, mine)

    me.click("Log")
    page.get_by_label("Who hears it").select_option(label=f"Whisper to {name_of(other)}")
    page.get_by_label("Say something").fill("<i>truce?</i>")
    me.click("Send")
    expect(me.log.locator(".whisper")).to_have_text(
        f"{name_of(mine)} whispers to {name_of(other)}: <i>truce?</i>"
    )
    assert other.texts()[-1].endswith("<i>truce?</i>")
    page.get_by_label("Who hears it").select_option(label="Talk to everyone")
    me.click("Log")
    other.post("/chat", text=f"/w {name_of(mine)} never")
    expect(page.locator("#show-log")).to_have_class("whispered")
    page.locator("#show-log").click()
    me.click("reply")
    expect(page.get_by_label("Say something")).to_have_attribute(
        "placeholder", f"Whisper to {name_of(other)}"
    )
    assert me.faults() == []

    me.click("Notes")
    notes, status = page.get_by_role("textbox", name="Your notes"), page.locator("#notes [role=status]")
    notes.fill("Trust <nobody>")
    expect(status).to_have_text("Saved")
    mine.post("/notes", text="Trust <nobody>\nfrom my desk", revision=1).raise_for_status()
    notes.fill("Trust <nobody>\nfrom my phone")
    expect(status).to_have_text("Saved")
    assert mine.get("/notes").json()["text"] == "Trust <nobody>\nfrom my desk\n\nfrom my phone"

    page.route("**/notes", lambda route: route.abort())
    notes.fill("Written in a tunnel")
    expect(status).to_contain_text("Not saved yet")
    page.reload()
    page.unroute("**/notes")
    me.click("Notes")
    expect(status).to_have_text("Saved")
    assert mine.get("/notes").json()["text"] == "Written in a tunnel"
    assert (other.get("/notes").json()["text"], party.watcher.look()) == ("", watched)


def test_among_many_tables_my_moves_come_first_and_the_rest_fold_away(visitor, http):
    clash = {"game": "blood-red-sands", "scenario": "clash"}
    asked, archived = (create(http, "me", "me", **clash) for _ in range(2))
    archived.seats[0].post("/archive").raise_for_status()
    mine = asked.seats[asked.watcher.look()["waiting_for"][0]]
    gathering = [create(http, "me", "invite", **clash).seats[0] for _ in range(9)]
    held = [(seat.table_id, seat.token) for seat in [mine, *gathering, archived.seats[0]]] + [("gone", "x")]
    tables = {id_: {"tokens": {"0": token}, "at": at} for at, (id_, token) in enumerate(held)}
    me = visitor(PHONE)
    me.page.add_init_script(f"localStorage['longtable.tables'] ??= JSON.stringify({json.dumps(tables)})")
    me.page.goto("/")
    expect(me.page.locator("#mine li:visible .how > span")).to_have_text(
        ["Your move"] + ["Waiting for players"] * 6
    )
    expect(me.page.locator("#mine summary")).to_have_text(["More tables (3)", "Finished and archived (2)"])
    me.page.get_by_text("Finished and archived").click()
    me.click("Forget A table")
    expect(me.page.locator("#mine details[open] li")).to_contain_text(["Archived"])
    expect(me.page.locator("#mine summary").last).to_have_text("Finished and archived (1)")
    assert me.faults() == []
