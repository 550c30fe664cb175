"""A deadline at a live table. The test turns the clock forward."""

import time

import pytest

from longtable.games.divine_tears import GAME
from longtable.hosting import Host
from tests.hosting.conftest import store  # noqa: F401
from tests.hosting.tables import lay, play, seen, texts, until


@pytest.mark.anyio
async def test_time_is_called_by_the_clock(store, monkeypatch):  # noqa: F811
    host = Host(store, {GAME.id: GAME})
    async with host.running():
        table = await lay(host, "me", "me", "me", game=GAME.id, scenario="campaign")
        await play(table, 0, "SetDeadline", length=2, unit="days", span="week")
        await play(table, 0, "Muster")
        await play(table, 1, "GiveOrders", to="mines")
        (deadline,) = seen(table).deadlines
        assert deadline.says == "Orders are due"

        monkeypatch.setattr(time, "time", lambda: deadline.due.timestamp() + 1)
        table.wake()
        await until(table, lambda view: view.deadlines != [deadline])
        assert "Time is up. Staying put: WL2, WL3, WL4, PD1, PD2, PD3 and PD4." in texts(table)
        assert "Light takes The Mines." in texts(table)
        assert round(seen(table).deadlines[0].due.timestamp() - time.time()) == 48 * 3600
