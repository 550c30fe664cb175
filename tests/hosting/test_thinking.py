"""The sharp bot at a live table."""

import asyncio
import threading
from dataclasses import replace

import pytest

from longtable.engine import Study
from longtable.hosting import Host, thinking
from tests import toy
from tests.hosting.tables import bots_rest, hide_charms, lay, play, seen, texts, until
from tests.server import PATIENCE

pytestmark = pytest.mark.anyio


class Ponderer:
    """A hook that keeps each search waiting until the test lets it go."""

    def __init__(self):
        self.views, self.began, self.may_end = [], threading.Semaphore(0), threading.Event()

    def __call__(self, turn, usual):
        self.views.append(turn.view)
        self.began.release()
        assert self.may_end.wait(PATIENCE)
        return Study(budget=50)

    async def is_thinking(self):
        assert await asyncio.to_thread(self.began.acquire, timeout=PATIENCE)


@pytest.fixture
def ponderer():
    ponderer = Ponderer()
    yield ponderer
    ponderer.may_end.set()


@pytest.fixture
async def slow_host(store, ponderer):
    host = Host(store, {"toy": replace(toy.TOY, sharp=ponderer)})
    async with host.running():
        yield host


async def test_a_worker_plays_one_game_from_one_seed(host, monkeypatch, caplog):
    monkeypatch.setattr(thinking.to_thread, "run_sync", None)  # So only another process can search.
    tables = [await lay(host, "sharp", "steady", seed=1, rules={"goal": 5}) for _ in range(2)]
    for table in tables:
        await until(table, lambda view: view.over)
    assert await tables[0].whole_log(0) == await tables[1].whole_log(0)
    assert not caplog.text


async def test_a_move_made_meanwhile_lands_at_once_and_makes_it_think_again(slow_host, ponderer):
    table = await lay(slow_host, "me", "sharp")
    await ponderer.is_thinking()
    await hide_charms(table)
    assert seen(table).waiting_for == [1]
    ponderer.may_end.set()
    await bots_rest(table)
    assert [view.secrets for view in ponderer.views] == [{}, {0: -1}]
    assert seen(table).waiting_for == [0]


async def test_chat_does_not_make_it_think_again(slow_host, ponderer):
    table = await lay(slow_host, "me", "sharp")
    await ponderer.is_thinking()
    await table.chat(0, "Take your time.")
    ponderer.may_end.set()
    await bots_rest(table)
    assert (len(ponderer.views), texts(table)[-1]) == (1, "East hides a charm.")


async def test_steady_moves_when_a_search_fails(store, caplog):
    host = Host(store, {"toy": replace(toy.TOY, sharp=lambda turn, usual: 1 / 0)})
    async with host.running():
        table = await lay(host, "me", "sharp")
        await bots_rest(table)
    assert seen(table, 1).view.secrets == {1: 2}
    assert "The search failed in seat 1" in caplog.text


async def test_a_hint_is_searched_once_however_often_it_is_asked_for(slow_host, ponderer):
    table = await lay(slow_host, "me", "me")
    ponderer.may_end.set()
    hints = [
        *await asyncio.gather(table.searched_hint(0), table.searched_hint(0)),
        await table.searched_hint(0),
    ]
    assert hints[0] == hints[1] == hints[2]
    assert len(ponderer.views) == 1


async def test_a_hint_for_a_question_that_has_gone_is_not_given(slow_host, ponderer):
    table = await lay(slow_host, "me", "me")
    asking = asyncio.create_task(table.searched_hint(0))
    await ponderer.is_thinking()
    await play(table, 0, "HideCharm", charm=1)
    ponderer.may_end.set()
    assert await asking is None
    assert await table.searched_hint(None) is None
