"""Chromium, and a real server for it to visit. Without Chromium these tests skip, except in CI."""

import os
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.browser.visitor import DESKTOP, Visitor, launch
from tests.server import Server, with_toy

TOYS = """toy = tests.toy:TOY
meet = tests.toy:MEET
scribe = tests.browser.scribe:GAME
tutor = tests.browser.tutor:GAME
ambush = tests.refereed:AMBUSH"""

_running = ExitStack()


@cache
def _chromium():
    return _running.enter_context(closing(launch(_running.enter_context(sync_playwright()))))


def _stop():
    _chromium.cache_clear()
    _running.close()


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(nextitem):
    """Playwright holds this thread's event loop until it stops, so it must not outlast the browser tests."""
    if not (nextitem and nextitem.path.is_relative_to(Path(__file__).parent)):
        _stop()


@pytest.fixture(scope="module")
def chromium():
    """One for all the browser tests that run in a row."""
    try:
        return _chromium()
    except Error:
        _stop()
        notice = "Chromium was not found. Install it, or set LONGTABLE_CHROMIUM to its path."
        pytest.fail(notice) if os.environ.get("CI") == "true" else pytest.skip(notice)


@pytest.fixture(scope="session")
def _games_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("games")) as running:
        yield running


@pytest.fixture(scope="session")
def _toys_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("toys")
    with Server(folder, env=with_toy(folder / "installed", TOYS)) as running:
        yield running


@pytest.fixture
def server(chromium, request):
    """Tests share it, each with tables of its own. One may kill it: the next finds it running."""
    has_toys = request.node.get_closest_marker("toys")
    shared = request.getfixturevalue("_toys_server" if has_toys else "_games_server")
    return shared if shared.is_running else shared.start()


@pytest.fixture
def visitor(chromium, server):
    """Makes visitors, each with a browser of their own. Any script error on their pages fails the test."""
    made = []

    def make(size=DESKTOP, **how):
        made.append(Visitor(chromium, server, size, **how))
        return made[-1]

    yield make
    for each in made:
        each.leave()
    assert [error for each in made for error in each.errors] == []
