"""The replay and the chronicle, on the toy game."""

from dataclasses import replace
from html.parser import HTMLParser

import pytest
from litestar.testing import TestClient
from markdown_it import MarkdownIt

from longtable.engine import Telling
from longtable.engine.flow import Flow
from longtable.engine.position import Entry
from longtable.hosting.past import Hindsight
from longtable.hosting.replay import Replay
from longtable.hosting.snapshot import Snapshot
from longtable.web.app import create_app
from tests.played import play
from tests.toy import TOY
from tests.web.client import ambush, create
from tests.web.test_pictures import fetch, file, upload


class Read(HTMLParser):
    """The tags and the text of some HTML."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def test_an_undone_move_is_struck_out_in_the_replay_and_left_out_of_the_chronicle(http):
    north, _ = create(http).hide_charms().seats
    north.play("Walk", paces=2)
    assert north.get("/replay").json() == {"steps": 4, "headings": []}
    north.post("/undo")
    north.play("Walk", paces=1)
    frames = [north.get(f"/replay/{step}").json() for step in (6, 5, 4)]
    assert [frame["view"]["scores"] for frame in frames] == [[1, 0], [0, 0], [2, 0]]
    assert [line["text"] for line in frames[0]["log"] if line["undone"]] == ["North walks 2."]
    for mechanics in 0, 1:
        story = north.get(f"/chronicle?form=markdown&mechanics={mechanics}").text
        assert ("walks 1" in story, "walks 2" in story, "takes back" in story) == (True, False, mechanics)


def test_a_run_of_moves_undone_by_consent_is_left_out_but_the_talk_between_stays(store, http):
    played = play(TOY, "race", most_moves=2)
    earlier = played.match
    for entry in Entry("A bad roll."), Entry("Oh no", kind="chat", by=1), Entry("A worse one."):
        played.add(played.match.note(entry))
    back = played.match.rewind(earlier, Entry("Play goes back.", kind="table"))
    played.add(back._replace(undoes=earlier.books.sequence + 1))
    created = played.save(store)
    headers = {"Authorization": f"Bearer {created.seats[0].token}"}
    story = http.get(f"/api/tables/{created.id}/chronicle?mechanics=1&form=markdown", headers=headers).text
    assert "Bram: Oh no Play goes back." in story
    assert "A bad" not in story and "A worse" not in story


def test_a_replay_runs_no_rule_and_reads_an_older_format(store, monkeypatch):
    def rename(position):
        return position | {"state": position["state"] | {"goal": 99}}

    played = play(TOY, "race", rules={"goal": 120})
    now = Snapshot.load(store, played.save(store).id, {"toy": replace(TOY, upgrades=[rename])})
    monkeypatch.delattr(Flow, "__init__")
    replay = Replay(store, Hindsight(now, 0, "mine"))
    frames = [replay.frame(step, 0) for step in (1, 52, replay.steps)]
    assert [(frame.view.goal, frame.result is not None) for frame in frames] == [
        (99, False),
        (99, False),
        (99, True),
    ]


@pytest.mark.parametrize(
    ("path", "status", "says"),
    [
        ("/replay/0", 404, "numbered 1 to 3"),
        ("/replay/4", 404, "numbered 1 to 3"),
        ("/replay/1?seat=2", 400, "numbered 0 to 1"),
        ("/replay/1?seat=-1", 400, "numbered 0 to 1"),
        ("/replay?shown=some", 400, "`shown`"),
        ("/chronicle?form=pdf", 400, "`form`"),
    ],
)
def test_a_bad_request_is_told_why(http, path, status, says):
    reply = create(http).hide_charms().seats[0].get(path)
    assert reply.status_code == status
    assert says in reply.json()["error"]


def test_a_picture_that_a_seat_is_not_shown_is_served_to_it_only_after_the_end(refereed):
    party = ambush(refereed, "me", "me")
    referee, player = party.seats
    picture = upload(referee, file()).json()["id"]
    assert fetch(player, picture).status_code == 404
    party.follow_hints(200)
    assert (player.look()["over"], fetch(player, picture).status_code) == (True, 200)


def test_a_table_that_has_not_started_has_no_past(http):
    host = create(http, "me", "invite").seats[0]
    assert [host.get(path).status_code for path in ("/replay", "/replay/1", "/chronicle")] == [409] * 3


@pytest.mark.parametrize(
    "words",
    [
        "<script>alert(1)</script> &amp; <b>",
        "# *a* _b_ `c` [d](e) ![f](g) ~~h~~ | i \\",
        "1. one",
        "- two",
        "---",
        "> <http://x.test>",
    ],
)
def test_what_people_type_stays_text_in_both_files(http, words):
    def files(text):
        north, _ = create(http, {"player": "me", "name": text}, "me", seed=1).hide_charms().seats
        north.play("Cast", words=text)
        north.post("/chat", text=text)
        html, markdown = (north.get(f"/chronicle?mechanics=1&form={f}").text for f in ("html", "markdown"))
        return Read(html), Read(MarkdownIt().enable(["table", "strikethrough"]).render(markdown))

    for plain, typed in zip(files("PLAIN"), files(words), strict=True):
        assert typed.tags == plain.tags
        assert typed.text == plain.text.replace("PLAIN", words)


def test_a_telling_sets_the_headings_and_trims_and_joins_the_lines(store):
    telling = Telling(
        mechanics={"dull"},
        trims={r" with \d+": ""},
        joins={r"(\w+) swings\.\n\1 hits\.": r"\1 swings, and hits."},
        scenes={"scene"},
    )
    game = replace(TOY, telling=telling)
    played = play(game, "race", most_moves=0)
    for entry in [
        Entry("At the gate", "any", "heading"),
        Entry("Who goes there?", "any", "words", by=1),
        Entry("A fight", "scene", "heading"),
        Entry("Round 1", "any", "heading"),
        Entry("A token is drawn.", "dull"),
        Entry("Round 2", "any", "heading"),
        Entry("Bram waits.", "any", "pass"),
        Entry("Ana swings with 6.", "any"),
        Entry("Ana hits.", "any"),
        Entry("Ana wins.", "any", "heading"),
    ]:
        played.add(played.match.note(entry))
    created = played.save(store)
    with TestClient(create_app(store, {"toy": game})) as http:
        http.headers["Authorization"] = f"Bearer {created.seats[0].token}"
        story = http.get(f"/api/tables/{created.id}/chronicle?form=markdown").text
        outline = http.get(f"/api/tables/{created.id}/replay").json()
    assert story.split("\n\n")[4:] == [
        "## At the gate",
        "> Who goes there?\n>\n> — Bram",
        "### A fight",
        "**Round 2.** Ana swings, and hits.",
        "**Ana wins.**",
        "*The game goes on.*\n",
    ]
    assert [(each["step"], each["level"]) for each in outline["headings"]] == [(2, 2), (4, 3), (5, 4), (7, 4)]
