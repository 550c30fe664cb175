import asyncio
import weakref
from contextlib import aclosing
from dataclasses import replace

import pytest
import sqlalchemy as sa

from longtable.engine.errors import NotOpen
from longtable.hosting import Host, log
from longtable.store import archive, database
from longtable.store.errors import Unavailable
from tests.hosting.tables import LINKS, hide_charms, lay, play, prompt, seen
from tests.toy import TOY

pytestmark = pytest.mark.anyio


async def reopened(store, table, game=TOY):
    """The same table as another process, or this one after a restart, would find it."""
    return await Host(store, {"toy": game}).table(table.now.terms.id)


async def test_four_seats_answering_one_vote_at_once_all_land(host):
    table = await lay(host, *["me"] * 4)
    await play(table, 0, "ProposeTruce")
    ballots = [prompt(table, seat, "Ballot") for seat in range(4)]
    await asyncio.gather(*(table.move(seat, ballot, {}) for seat, ballot in enumerate(ballots)))
    assert seen(table).result.says == "A truce."


async def test_two_copies_of_a_move_racing_happen_once(host):
    table = await lay(host, "me", "me")
    hide = prompt(table, 0, "HideCharm")
    replies = await asyncio.gather(*(table.move(0, hide, {"charm": 1}, "k") for _ in range(2)))
    assert replies == [seen(table, 0).version] * 2
    assert len(seen(table).log) == 1


async def test_two_guests_racing_for_one_seat_leave_one_standing(host):
    table = await lay(host, "me", "invite")
    claims = [table.claim(name, None, LINKS) for name in ("Ada", "Bo")]
    won, lost = await asyncio.gather(*claims, return_exceptions=True)
    assert (won.name, type(lost)) == ("Ada", NotOpen)


async def test_a_table_overtaken_by_another_writer_catches_up(host, store):
    table = await lay(host, "me", "me")
    await play(await reopened(store, table), 1, "HideCharm", charm=2)
    await play(table, 0, "HideCharm", charm=1)
    assert table.now.match.flow.position.state.secrets == {0: 1, 1: 2}


async def test_a_move_that_cannot_be_saved_has_not_happened(host, store):
    table = await lay(host, "me", "me")
    before = seen(table, 0)

    def fill_disk(connection):
        connection.exec_driver_sql("PRAGMA query_only = ON")

    sa.event.listen(store.engine, "begin", fill_disk)
    with pytest.raises(Unavailable):
        await play(table, 0, "HideCharm", charm=1)
    assert seen(table, 0) == before

    sa.event.remove(store.engine, "begin", fill_disk)
    store.engine.dispose()
    assert await play(table, 0, "HideCharm", charm=1) == before.version + 1


async def test_a_reopened_table_tells_every_reader_the_same(host, store):
    table = await lay(host, "me", "me", rules={"goal": 500})
    await hide_charms(table)
    for turn in range(60):
        await play(table, turn % 2, "Walk", paces=2)
        await table.undo(turn % 2)
        await play(table, turn % 2, "Walk", paces=1)
        if turn % 7 == 0:
            again = await reopened(store, table)
            assert [seen(again, seat) for seat in (0, 1, None)] == [
                seen(table, seat) for seat in (0, 1, None)
            ]


async def test_opening_reads_only_the_end_of_a_long_table(host, store, monkeypatch):
    monkeypatch.setattr(database, "PAGE", 10)
    table = await lay(host, "me", "me", rules={"goal": 500})
    await hide_charms(table)
    for turn in range(150):
        await play(table, turn % 2, "Walk")
    with store.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE records SET log = '?', delta = '?' WHERE sequence < 60")
        connection.exec_driver_sql("UPDATE records SET delta = '?' WHERE sequence < 100")
    assert seen(await reopened(store, table)) == seen(table)
    assert len(list(table.now.passages)) < log.RECENT + archive.KEYFRAME_EVERY


async def test_the_first_move_after_an_upgrade_is_a_keyframe(host, store):
    def lengthen(position):
        position["state"]["goal"] += 1
        return position

    table, newer = await lay(host, "me", "me"), replace(TOY, upgrades=[lengthen])
    await hide_charms(await reopened(store, table, newer))
    records = store.history(table.now.terms.id)
    assert [record.keyframe is not None for record in records] == [True, True, False]
    assert archive.saved_match(records)["position"]["state"]["goal"] == 16
    with pytest.raises(Unavailable, match="newer version of Knucklebones"):
        await reopened(store, table)


async def test_a_follower_who_lags_gets_only_the_latest(host):
    table = await lay(host, "me", "me")
    async with aclosing(table.follow(None)) as changes:
        await anext(changes)
        await hide_charms(table)
        await play(table, 0, "Walk")
        assert await anext(changes) is table.now


async def test_a_table_is_evicted_only_when_idle(host):
    table = await lay(host, "me", "me")
    table_id = table.now.terms.id
    host.evict(idle_seconds=3600)
    async with aclosing(table.follow(None)) as changes:
        await anext(changes)
        host.evict(idle_seconds=0)
        assert await host.table(table_id) is table

    host.evict(idle_seconds=0)
    first, second = await asyncio.gather(host.table(table_id), host.table(table_id))
    assert first is second is not table
    assert seen(first) == seen(table)


async def test_a_hint_that_is_picked_at_random_is_still_the_same_twice(store):
    table = await lay(Host(store, {"toy": replace(TOY, steady=None)}), "me", "me")
    assert len({str(table.hint(0)) for _ in range(20)}) == 1


async def test_only_the_table_last_used_keeps_its_objects_and_the_others_play_on(host):
    first, second = await lay(host, "me", "me"), await lay(host, "me", "me")
    await hide_charms(first)
    before, spread = seen(first, 0), weakref.ref(first.now.match.spread)
    await hide_charms(second)
    assert spread() is None
    assert seen(first, 0) == before
    await play(first, 0, "Walk")
    assert seen(first, 0).can_undo
