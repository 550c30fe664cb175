"""What needs the table's agreement: undo past a roll, and export. Archiving and deleting."""

import pytest
import sqlalchemy as sa

from longtable.engine.errors import NotOpen, Unknown
from longtable.hosting import Host
from longtable.hosting.steward import Steward
from longtable.store import archive, schema
from longtable.store.archive import TimeLimit
from tests.hosting.tables import LINKS, bots_rest, hide_charms, lay, lay_ambush, play, prompt, seen, texts

pytestmark = pytest.mark.anyio


async def agree(table, store, *seats):
    for seat in seats:
        await Steward(table, store, seat).answer(seen(table).motion.number, agrees=True)


async def cast(host, *others):
    """North has cast the die, and nobody has jinxed it."""
    table = await lay(host, "me", *others, seed=3)
    await hide_charms(table)
    await bots_rest(table)
    for seat in table.now.people:
        await play(table, seat, "SetHabits", jinx="never")
    before = seen(table, 0)
    await play(table, 0, "Cast", words="Six!")
    await bots_rest(table)
    return table, before


async def test_play_goes_back_past_a_roll_once_everyone_agrees_and_the_roll_stays_in_the_log(host, store):
    table, before = await cast(host, "me", "me")
    await table.chat(1, "Bad luck")
    await play(table, 1, "Walk")
    north = Steward(table, store, 0)
    points = await north.turning_points()
    assert [each.says for each in points] == ["North: Six!", "North hides a charm."]

    await north.ask("undo", points[0].line)
    await agree(table, store, 1)
    assert seen(table).waiting_for == seen(table).motion.waiting_for == [2]
    await agree(table, store, 2)
    for now in table, await Host(store, host.games).table(table.now.terms.id):
        after = seen(now, 0)
        assert (after.view, after.waiting_for, after.motion) == (before.view, [0], None)
        assert [line.text[:11] for line in after.log if line.undone] == ["Six!", "North casts", "East walks "]
        assert after.log[-1].text == "takes play back to before “North: Six!”."
    assert prompt(table, 0, "Cast") not in [each["id"] for each in before.prompts]
    assert [each.says for each in await north.turning_points()] == ["North hides a charm."]


async def test_one_refusal_ends_a_request_and_a_stale_answer_counts_for_nothing(host, store):
    table, _ = await cast(host, "me", "me")
    north, east = Steward(table, store, 0), Steward(table, store, 1)
    await north.ask("undo", None)
    first, view = seen(table).motion.number, seen(table).view
    with pytest.raises(NotOpen, match="Settle that first"):
        await east.ask("export", None)
    with pytest.raises(NotOpen, match="not awaited"):
        await north.answer(first, agrees=True)
    await east.answer(first, agrees=False)
    assert (seen(table).motion, seen(table).view) == (None, view)

    await north.ask("export", None)
    with pytest.raises(NotOpen, match="has been settled"):
        await east.answer(first, agrees=True)


async def test_a_person_among_bots_and_a_referee_need_ask_nobody(host, store):
    table, before = await cast(host, "steady")
    await Steward(table, store, 0).ask("undo", (await Steward(table, store, 0).turning_points())[-2].line)
    assert seen(table, 0).view == before.view

    table = await lay_ambush(host, "me", "me", "me")
    await play(table, 0, "HandOver")
    before = seen(table, 0).view
    await play(table, 1, "Strike")
    await Steward(table, store, 0).ask("undo", None)
    assert seen(table, 0).view == before and seen(table).motion is None


async def test_a_request_lapses_with_its_move_and_none_reaches_past_a_change_of_seat(host, store):
    table = await lay(host, "me", "me", "me")
    await hide_charms(table)
    await play(table, 0, "Walk")
    north = Steward(table, store, 0)
    await north.ask("undo", None)
    await table.undo(0)
    await agree(table, store, 1, 2)
    assert texts(table)[-1] == "can no longer go back to that move."

    await north.lend(2, "guest")
    with pytest.raises(NotOpen, match="stops at a change of seat"):
        await north.ask("undo", None)


async def test_an_export_in_mid_game_is_for_a_unanimous_table_once_and_keeps_others_whispers(host, store):
    table, _ = await cast(host, "me", "me")
    await table.chat(1, "Gang up on North", 2)
    await table.chat(1, "I am your friend", 0)
    north = Steward(table, store, 0)
    await north.ask("export", None)
    await agree(table, store, 1)
    with pytest.raises(NotOpen, match="the table must agree"):
        await north.export()
    await agree(table, store, 2)
    with pytest.raises(NotOpen, match="the table must agree"):
        await Steward(table, store, 1).export()

    exported = archive.encode(await north.export())
    assert b"Your charm" in exported and b"your friend" in exported and b"Gang up" not in exported
    assert texts(table)[-1] == "exports the table, with its secrets."
    with pytest.raises(NotOpen, match="the table must agree"):
        await north.export()


async def test_a_referee_exports_at_any_time_and_a_player_after_the_end(host, store):
    table = await lay_ambush(host, "me", "me", rules={"ogre": "Runt"})
    assert (await Steward(table, store, 0).export()).records
    with pytest.raises(NotOpen):
        await Steward(table, store, 1).export()
    await play(table, 0, "HandOver")
    await play(table, 1, "Strike")
    assert table.now.is_over and (await Steward(table, store, 1).export()).records


async def test_an_archived_table_stands_still_until_it_is_reopened(host, store):
    table = await lay(host, "me", "invite", "steady", pace=3600)
    await table.claim("Ann", None, LINKS)
    north, ann, question = Steward(table, store, 0), Steward(table, store, 1), prompt(table, 1, "HideCharm")
    await north.set_limit(TimeLimit(60))
    with pytest.raises(NotOpen, match="Only the host may archive"):
        await ann.set_archived(True)
    await north.set_archived(True)
    await table.hurry(0)
    await bots_rest(table)
    assert (seen(table, 1).prompts, seen(table, 1).archived, store.due_by(1e12)) == ([], True, [])
    assert texts(table)[-1] == "archives the table."
    with pytest.raises(NotOpen, match="archived"):
        await table.move(1, question, {"charm": 1})
    await north.set_archived(False)
    await table.move(1, question, {"charm": 1})
    assert seen(table, 0).due


async def test_deleting_leaves_no_row_of_the_table_and_spares_the_others(host, store):
    table, other = await lay(host, "me", "invite"), await lay(host, "me", "me")
    await table.claim("Ann", None, LINKS)
    await table.move(0, prompt(table, 0, "HideCharm"), {"charm": 1}, "key")
    await Steward(table, store, 0).set_limit(TimeLimit(60))
    north = Steward(table, store, 0)
    with pytest.raises(NotOpen, match="Archive the table first"):
        north.require_right_to_delete()
    await north.set_archived(True)
    with pytest.raises(NotOpen, match="Only the host may delete"):
        Steward(table, store, 1).require_right_to_delete()
    north.require_right_to_delete()

    following = table.follow(1)
    await anext(following)
    await host.delete(table)
    for attempt in anext(following), host.table(table.now.terms.id), north.set_archived(False):
        with pytest.raises(Unknown):
            await attempt
    with store.transaction() as connection:
        columns = [each.c.table_id for each in schema.metadata.sorted_tables if "table_id" in each.c]
        assert set(connection.scalars(sa.union(*map(sa.select, columns)))) == {other.now.terms.id}
