"""A seeded sample of each fuzzer. `python -m bench.fuzz` and `python -m bench.markup` go much further."""

import pytest

from longtable import shelf
from tests.fuzz import api, parsers
from tests.fuzz.hunt import Hunt, serving
from tests.fuzz.markup import AS_TEXT, MARK, Vandal, lab_reports, leaks, pages_of
from tests.played import SHORT

SAMPLES = {
    parsers.dice: 60,
    parsers.rosters: 40,
    parsers.stat_blocks: 8,
    parsers.library_files: 15,
    parsers.library_entries: 10,
    parsers.exports: 10,
    api.bodies: 6,
    api.api: 2,
}


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("fuzz")) as client:
        yield client


@pytest.mark.parametrize("fuzzer", SAMPLES, ids=lambda each: each.__name__)
def test_damaged_input_is_read_or_refused(http, fuzzer):
    hunt = Hunt(SAMPLES[fuzzer])
    fuzzer(hunt, http)
    assert hunt.faults == {}
    assert hunt.outcomes.total() >= hunt.examples


def test_a_servers_bug_would_be_noticed(http, monkeypatch):
    monkeypatch.setattr(shelf, "find", lambda *_: 1 / 0)
    hunt = Hunt(1)
    with hunt.trying("the rules"):
        http.get("/api/games/any/rules")
    assert [where.split()[0] for where in hunt.faults] == ["ZeroDivisionError"]


def test_a_leak_would_be_noticed():
    assert len(leaks(f"<p>{MARK}</p>")) == 3
    assert leaks("&amp;lt;q8&amp;gt;")


@pytest.mark.parametrize("game", SHORT)
def test_markup_stays_text_in_all_that_the_server_draws(http, game):
    vandal = Vandal(http.app.state.store, shelf.find(game))
    pages = list(pages_of(http, vandal.play(SHORT[game], 20), frames=2))
    assert [(where, leak) for where, html in pages for leak in leaks(html)] == []
    assert {"panels", "chronicle"} <= {where for where, html in pages if AS_TEXT in html}


def test_markup_stays_text_in_a_lab_report(http):
    _, report = next(lab_reports(Vandal(http.app.state.store, shelf.find("sky-and-sea"))))
    assert AS_TEXT in report
    assert leaks(report) == []
