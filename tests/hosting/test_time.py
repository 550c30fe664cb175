"""Time limits and deadlines. The tests turn the clock forward, and never wait for it."""

import asyncio
import time

import pytest

from longtable.engine import Alarm
from longtable.engine.errors import NotOpen
from longtable.hosting import Host
from longtable.hosting.steward import Steward
from longtable.hosting.transfer import export_table, import_table
from longtable.store.archive import TimeLimit
from tests import toy
from tests.hosting.tables import LINKS, hide_charms, lay, lay_ambush, play, seen, texts, until

pytestmark = pytest.mark.anyio

HOUR = 3600
LATE = "is out of time, so the table answers for them."


@pytest.fixture
def later(monkeypatch):
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])

    async def turn(seconds, table=None):
        now[0] += seconds
        if table:
            table.wake()
            await asyncio.sleep(0)
            await table.apply(lambda _: None)  # behind the timer's change, if it makes one

    return turn


async def limited(host, store, then="bot"):
    table = await lay(host, "me", "me", seed=1)
    await hide_charms(table)
    await Steward(table, store, 0).set_limit(TimeLimit(HOUR, then))
    return table


def left(table, seat):
    return round(seen(table, seat).due.timestamp() - time.time())


async def test_a_bot_steps_in_when_time_is_up_and_the_next_seat_has_its_whole_hour(host, store, later):
    table = await limited(host, store)
    assert texts(table)[-1] == "sets a time limit: after 1 hour, a bot steps in."
    await later(HOUR - 1, table)
    await table.chat(0, "Thinking")
    assert (left(table, 0), seen(table, 1).due, seen(table).waiting_for) == (1, None, [0])

    await later(1, table)
    assert texts(table).count(LATE) == 1 and any(text.startswith("North casts") for text in texts(table))
    assert (seen(table).waiting_for, left(table, 1), seen(table).seats[0].player) == ([1], HOUR, "person")


async def test_a_move_winds_only_the_movers_clock(host, store, later):
    table = await lay(host, "me", "me")
    await Steward(table, store, 0).set_limit(TimeLimit(HOUR))
    await later(100, table)
    await play(table, 0, "SetHabits", jinx="always")
    assert (left(table, 0), left(table, 1)) == (HOUR, HOUR - 100)


async def test_a_gentle_limit_passes_a_response_window_and_makes_no_other_move(host, store, later):
    table = await limited(host, store, "pass")
    await play(table, 1, "SetHabits", jinx="always")
    await later(2 * HOUR, table)
    assert (seen(table).waiting_for, seen(table, 0).due) == ([0], None)
    await play(table, 0, "Cast")
    await later(HOUR, table)
    view = seen(table, 1)
    assert view.view.scores[0] > 0 and view.view.jinxes == [1, 1]
    assert (view.prompts[0]["kind"], view.due) == ("Cast", None)


async def test_no_bot_steps_in_for_a_referee_and_a_guest_sets_no_limit(host, store):
    table = await lay_ambush(host, "me", "invite")
    await table.claim("Ann", None, LINKS)
    with pytest.raises(NotOpen, match="Only the referee or the host"):
        await Steward(table, store, 1).set_limit(TimeLimit(1))
    await Steward(table, store, 0).set_limit(TimeLimit(HOUR))
    assert seen(table, 1).due
    await play(table, 1, "Hide")
    assert (seen(table).waiting_for, table.now.clocks) == ([0], {})


async def test_a_clock_outlives_its_server_and_wakes_a_table_that_nobody_has_opened(host, store, later):
    table, idle = await limited(host, store), await lay(host, "me", "me")
    host.evict(0)
    await later(HOUR)
    restarted = Host(store, host.games)
    assert store.due_by(time.time()) == [table.now.terms.id] != [idle.now.terms.id]
    async with restarted.running(), asyncio.timeout(60):
        while store.due_by(time.time()):  # noqa: ASYNC110 (nothing announces it)
            await asyncio.sleep(0.005)
    assert LATE in texts(await host.table(table.now.terms.id))


async def test_a_limit_travels_with_an_export(host, store, later):
    table = await limited(host, store)
    copy = await host.table(
        import_table(store, export_table(store, table.now.terms.id), host.games, LINKS).id
    )
    assert (seen(copy).limit, left(copy, 0)) == (TimeLimit(HOUR), HOUR)


async def test_a_steps_deadline_is_public_outlasts_an_interrupt_and_answers_its_prompt(
    host, later, monkeypatch
):
    alarm = Alarm(2, toy.Walk(0), "North walks")
    monkeypatch.setattr(toy.TakeTurn, "alarm", lambda step, _: None if step.seat else alarm, raising=False)
    table = await lay(host, "me", "me")
    await hide_charms(table)
    await play(table, 1, "ProposeTruce")
    await later(2 * HOUR, table)
    (deadline,) = seen(table).deadlines
    assert (deadline.says, round(deadline.due.timestamp() - time.time())) == ("North walks", 0)

    for seat in 0, 1:
        await table.move(seat, seen(table, seat).prompts[1]["id"], {})
    await until(table, lambda view: not view.deadlines)
    assert texts(table)[-2:] == ["The deadline has passed.", "North walks 1."]
