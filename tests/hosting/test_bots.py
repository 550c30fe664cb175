from dataclasses import replace

import pytest

from longtable.hosting import Host, bots
from longtable.store.errors import Unavailable
from tests import toy
from tests.hosting.tables import bots_rest, hide_charms, lay, play, seen, until

pytestmark = pytest.mark.anyio

NEVER = 3600
"""A pace at which no wait ends during a test."""


def crash(*_, **__):
    raise RuntimeError("A planted bug.")


async def test_bots_alone_play_one_game_from_one_seed(host):
    tables = [await lay(host, "steady", "random", "random", seed=seed) for seed in (1, 1, 2)]
    for table in tables:
        await until(table, lambda view: view.over)
    first, same, other = [await table.whole_log(None) for table in tables]
    assert first == same != other


async def test_a_bot_moves_after_the_reply(host):
    table = await lay(host, "me", "steady")
    await bots_rest(table)
    await hide_charms(table)
    await play(table, 0, "Walk")
    assert seen(table).waiting_for == [1]
    await until(table, lambda view: view.waiting_for == [0])


async def test_a_move_can_be_taken_back_while_the_bot_waits(host):
    table = await lay(host, "me", "steady", pace=NEVER)
    await bots_rest(table)  # The start logged nothing, so the bot hid its charm without a wait.
    await hide_charms(table)
    await play(table, 0, "Walk")
    await table.undo(0)
    await table.hurry(0)
    await bots_rest(table)
    assert (seen(table).waiting_for, seen(table).view.scores) == ([0], [0, 0])


@pytest.mark.parametrize(("told", "waits"), [([1, 2], False), ([0, 1], True), (None, True)])
async def test_bots_wait_only_after_a_line_that_a_person_can_read(host, monkeypatch, told, waits):
    def hide(self, play, charm):
        play.state.secrets[self.seat] = charm
        play.say("A charm is hidden.", rule="TOY-1", to=told)

    monkeypatch.setattr(toy.HideCharm, "resolve", hide)
    table = await lay(host, "me", "steady", "steady", pace=NEVER)
    await until(table, lambda view: 1 not in view.waiting_for)
    if waits:
        await table.chat(0, "Had the bot not waited, it would have moved before this.")
    else:
        await bots_rest(table)
    assert seen(table).waiting_for == ([0, 2] if waits else [0])


async def test_hurry_lasts_until_a_person_is_needed(host):
    table = await lay(host, "me", "steady", "steady", pace=NEVER)
    await table.hurry(0)
    await until(table, lambda view: view.waiting_for == [0])
    await hide_charms(table)
    await play(table, 0, "Walk")
    await table.chat(0, "Had the bot not waited, it would have moved before this.")
    await table.undo(0)
    assert seen(table).view.scores == [0, 0, 0]


async def test_a_watcher_may_hurry_a_table_of_bots(host):
    table = await lay(host, "steady", "steady", pace=NEVER)
    await table.hurry(None)
    await until(table, lambda view: view.over)


async def test_bots_carry_on_after_a_restart(store):
    async with (host := Host(store, {"toy": toy.TOY})).running():
        stopped = await lay(host, "steady", "steady")
    assert not seen(stopped).over
    async with (host := Host(store, {"toy": toy.TOY})).running():
        await until(await host.table(stopped.now.terms.id), lambda view: view.over)


async def test_bots_at_full_speed_leave_room_for_other_tables(host):
    busy = await lay(host, "steady", "steady", rules={"goal": 500})
    await hide_charms(await lay(host, "me", "me"))
    assert not seen(busy).over


async def test_a_bot_that_crashes_is_logged_and_plays_at_random(store, caplog):
    async with (host := Host(store, {"toy": replace(toy.TOY, steady=crash)})).running():
        await until(await lay(host, "steady", "steady"), lambda view: view.over)
    assert "The steady bot failed in seat 0" in caplog.text


async def test_bots_with_no_move_that_works_stop_until_the_table_changes(host, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(toy.HideCharm, "resolve", crash)
        table = await lay(host, "me", "steady")
        await bots_rest(table)
    assert caplog.text.count("are stuck") == 1

    await hide_charms(table)
    await until(table, lambda view: view.waiting_for == [0])


async def test_bots_wait_out_a_failing_database(host, store, monkeypatch):
    monkeypatch.setattr(bots, "RETRY_SECONDS", 0)
    table, save, outages = await lay(host, "steady", "steady"), store.save, [Unavailable("Down.")] * 3

    def flaky(writes):
        if outages:
            raise outages.pop()
        save(writes)

    monkeypatch.setattr(store, "save", flaky)
    await until(table, lambda view: view.over)
    assert not outages
