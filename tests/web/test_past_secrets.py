"""No log, replay or chronicle of any game tells a seat or a watcher what it may not know."""

from contextlib import closing
from functools import cache

import msgspec
import pytest
from litestar.testing import TestClient

from longtable import shelf
from longtable.engine.chance import Seeded
from longtable.engine.position import Entry
from longtable.hosting.past import Hindsight
from longtable.hosting.replay import Replay
from longtable.hosting.snapshot import Snapshot
from longtable.store.connect import url_in
from longtable.store.database import Store
from longtable.web.app import create_app
from tests.played import SHORT, play
from tests.web.client import Party

GAMES = shelf.installed()
EARLY = 5
"""No game is over after this many moves."""
STORIES = [f"/chronicle?form={form}&mechanics={on}" for form in ("html", "markdown") for on in (0, 1)]

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(Store(url_in(tmp_path_factory.mktemp("past")))) as store:
        yield store


@pytest.fixture(scope="module")
def http(store):
    with TestClient(create_app(store), base_url="http://table.test") as client:
        yield client


def behind_the_back_of_seat_1(played, moves):
    """Seat 0 is told a secret, whispers, rolls in secret and saves its standing orders."""
    if moves in (0, 3, EARLY - 1):
        for kind, text in ("line", "A plot"), ("heading", "A plot"), ("whisper", "psst"), ("roll", "psst"):
            by = 0 if text == "psst" else None
            played.add(played.match.note(Entry(f"{text} {moves}", kind=kind, by=by, to=[0])))
        orders = next(each for each in played.match.sight(0).prompts if each["kind"] == "SetHabits")
        played.add(played.match.move(0, orders["id"], {}, Seeded(0)), 0)


@cache
def with_secrets(game, most_moves=100_000):
    return play(GAMES[game], SHORT[game], aside=behind_the_back_of_seat_1, most_moves=most_moves)


def seated(http, store, played, records=None):
    return Party(http, msgspec.to_builtins(played.save(store, records)))


def all_history(reader, shown):
    def read(path):
        return reader.get(f"{path}{'&' if '?' in path else '?'}shown={shown}").raise_for_status()

    frames = [f"/replay/{step + 1}" for step in range(read("/replay").json()["steps"])]
    paths = ["/replay", *frames, *STORIES, *["/log"] * (shown == "mine")]
    return [read(path).text.replace(reader.table_id, "") for path in paths]


def test_what_happens_out_of_a_readers_sight_changes_no_byte_of_its_history(http, store, game):
    quiet = seated(http, store, play(GAMES[game], SHORT[game], most_moves=EARLY))
    busy = seated(http, store, with_secrets(game, EARLY))
    assert all_history(busy.seats[1], "mine") == all_history(quiet.seats[1], "mine")
    watched = all_history(quiet.watcher, "public")
    assert all_history(busy.watcher, "mine")[:-1] == watched == all_history(busy.seats[0], "public")
    assert "A plot 3" in busy.seats[0].get("/chronicle").text


def test_each_step_is_what_that_reader_was_sent_at_the_time(store, game):
    played = with_secrets(game)
    records = played.records[:-1]
    now = Snapshot.load(store, played.save(store, len(records)).id, GAMES)
    for reader in [0, 1, None]:
        heard = [[e for e in each.log if e.is_for(reader) and e.kind != "whisper"] for each in records]
        told = [index for index, entries in enumerate(heard) if entries or index == 0]
        replay = Replay(store, past := Hindsight(now, reader, "mine"))
        assert replay.steps == len(told)
        for step, index in list(enumerate(told, 1))[:: -1 - len(told) // 12]:
            frame, then = replay.frame(step, reader), index if step < len(told) else len(records) - 1
            assert msgspec.json.encode(frame.view) == played.views[then][-1 if reader is None else reader]
            assert [line.text for line in frame.log if line.fresh] == list(map(past.wording, heard[index]))


def test_everything_is_refused_until_the_end_even_to_a_referee(http, store, game):
    party = seated(http, store, with_secrets(game), -1)
    for reader in [*party.seats[:2], party.watcher]:
        for path in "/replay", "/replay/1", "/chronicle":
            refusal = reader.get(f"{path}?shown=all")
            assert (refusal.status_code, refusal.json()) == (
                409,
                {"error": "Everything is shown only once the game is over."},
            )
    for reader in party.seats[1], party.watcher:
        assert reader.get("/replay/1?seat=0").status_code == 409
    assert party.reader("no token").get("/replay/1").status_code == 401


def test_the_end_opens_the_games_secrets_and_every_view_but_nobodys_talk(http, store, game):
    played = with_secrets(game)
    party = seated(http, store, played)
    secrets = [e.text for each in played.records for e in each.log if e.to is not None and e.kind == "line"]
    for reader in party.seats[1], party.watcher:
        story = reader.get("/chronicle?shown=all&mechanics=1&form=markdown").text.replace("\\", "")
        assert [text for text in secrets if " ".join(text.split()) not in story] == []
        assert "*(only Ana)* A plot 3" in story
        frames = [reader.get(f"/replay/{step}?shown=all").text for step in range(1, 6)]
        assert "A plot 0" in "".join(frames)
        assert "psst" not in "".join([story, *frames])
        assert "A plot" not in reader.get("/chronicle?mechanics=1").text
    assert "psst" not in party.seats[0].get("/chronicle?shown=all&mechanics=1").text
    for seat, view in enumerate(played.views[0][:-1]):
        assert party.watcher.get(f"/replay/1?shown=all&seat={seat}").json()["view"] == msgspec.json.decode(
            view
        )


def test_the_story_has_every_narration_and_the_ending_in_fewer_words(http, store, game):
    played = with_secrets(game)
    watcher, telling = seated(http, store, played).watcher, GAMES[game].telling
    story, whole = (watcher.get(path).text.replace("\\", "") for path in STORIES[2:])
    spoken = [e.text for each in played.records for e in each.log if e.kind == "words" and e.to is None]
    assert [words for words in spoken if words not in story] == []
    assert story.endswith(f"## The end\n\n{played.match.sight(None).result.says}\n")
    cast = telling.cast(played.match.sight(None).view)
    assert cast and all(f"  - {each.name}" in story for each in cast)
    assert len(story) < 0.7 * len(whole)
    assert {*telling.mechanics, *telling.parts, *telling.scenes} <= GAMES[game].all_cards.keys()
