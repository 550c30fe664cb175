"""A referee's table: starting early, and seats that change hands."""

import asyncio

import pytest

from longtable.engine.errors import NotOpen
from longtable.hosting import Host
from longtable.hosting.tokens import BadToken
from longtable.hosting.transfer import export_table, import_table
from longtable.store import archive
from tests.hosting.tables import LINKS, bots_rest, lay_ambush, play, prompt, seen, texts

pytestmark = pytest.mark.anyio


async def started(host, *players, **more):
    table = await lay_ambush(host, *players, **more)
    await play(table, 0, "Start")
    await bots_rest(table)
    return table


def players(table):
    return [(seat.name, seat.player) for seat in seen(table).seats]


async def test_the_referee_starts_early_and_a_bot_stands_in_until_a_guest_comes(host):
    table = await lay_ambush(host, "me", "me", "invite")
    assert [[each["required"] for each in seen(table, n).prompts] for n in (0, 1, None)] == [[False], [], []]
    assert table.preview(0, prompt(table, 0, "Start"), {}).legal and table.hint(0) is None
    with pytest.raises(NotOpen, match="or when its referee says"):
        await table.move(1, prompt(table, 0, "Start"), {})

    await play(table, 0, "Start")
    assert seen(table, 0).view.players == ["The Keeper", "Ash", None]
    await play(table, 1, "Hide")
    await bots_rest(table)
    await table.claim("Bea", None, LINKS)
    await play(table, 0, "Stomp")
    await play(table, 1, "Hide")
    await bots_rest(table)
    assert texts(table)[1:3] == ["Hero 2: Strike.", "Bea joins the table."]
    assert (seen(table, 0).view.players[2], seen(table).waiting_for) == ("Bea", [2])


async def test_the_host_starts_for_a_bot_referee_but_nobody_for_an_empty_one(host):
    table = await lay_ambush(host, "invite", "me", "invite")
    assert seen(table, 1).prompts == []
    await table.give_to_bot(1, 0)
    await play(table, 1, "Start")
    assert seen(table).started


async def test_no_bot_takes_an_empty_referees_seat_unasked_and_a_guest_takes_it_last(host):
    table = await started(host, "me", "invite", "invite")
    await table.free(0, 0)
    assert (await table.claim("Ann", None, LINKS)).seat == 1
    await bots_rest(table)
    assert seen(table).waiting_for == [0]
    assert (await table.claim("Bea", None, LINKS)).seat == 2
    assert (await table.claim("Cy", None, LINKS)).seat == 0
    assert texts(table)[-1] == "Cy takes the referee's seat."

    with pytest.raises(NotOpen, match="Only the referee or the host"):
        await table.free(1, 0)
    await table.free(0, 0)
    await table.give_to_bot(1, 0)
    await bots_rest(table)
    assert texts(table)[-3:] == [
        "Cy leaves the table.",
        "Ann gives The Keeper's seat to a bot.",
        "The ogre stomps.",
    ]


async def test_a_game_does_not_play_itself_out_once_everyone_has_left(host):
    table = await lay_ambush(host, "steady", "me")
    await table.free(1, 1)
    await bots_rest(table)
    assert texts(table) == ["Ash leaves the table."]


async def test_each_change_of_seat_is_logged_ends_undo_and_raises_every_version(host):
    table = await started(host, "me", "me", "invite")
    changes = {
        "Bea joins the table.": lambda: table.claim("Bea", 2, LINKS),
        "The Keeper frees Bea's seat.": lambda: table.free(0, 2),
        "The Keeper gives Birch's seat to a bot.": lambda: table.give_to_bot(0, 2),
        "Ash takes Birch's seat back from its bot.": lambda: table.free(1, 2),
    }
    for (says, change), holder in zip(changes.items(), ["Bea", None, "Birch", None], strict=True):
        await play(table, 0, "HandOver")
        before = [seen(table, reader) for reader in (0, 1, 2, None)]
        await change()
        assert all(seen(table, each.seat).version > each.version for each in before)
        assert before[0].can_undo and not seen(table, 0).can_undo
        assert (texts(table)[-1], seen(table, 0).view.players[2]) == (says, holder)


async def test_a_newcomer_inherits_no_receipt_habit_or_waiting_move(host):
    table = await started(host, "me", "invite", "me")
    await table.claim("Ann", 1, LINKS)
    await table.move(1, prompt(table, 1, "SetHabits"), {"own_dice": "yes"}, "key")
    outcomes = await asyncio.gather(
        table.free(0, 1), table.claim("Bea", 1, LINKS), table.chat(1, "I am Ann"), return_exceptions=True
    )
    assert isinstance(outcomes[2], BadToken)
    assert not table.now.match.flow.position.habits[1].own_dice
    await table.move(1, prompt(table, 1, "Rush"), {}, "key")
    assert texts(table)[-1] == "Hero 1: Rush."


async def test_seats_survive_a_restart_and_an_export(host, store):
    table = await started(host, "me", "me", "invite", "invite")
    await table.claim("Bea", 2, LINKS)
    await table.claim("Cy", 3, LINKS)
    await table.chat(2, "Good night")
    await table.free(2, 2)
    restarted = await Host(store, host.games).table(table.now.terms.id)
    assert seen(restarted, 0) == seen(table, 0)

    exported = archive.decode(archive.encode(export_table(store, table.now.terms.id)))
    copy = await host.table(import_table(store, exported, host.games, LINKS).id)
    assert players(copy) == [("The Keeper", "person"), ("Ash", "person"), ("Birch", "open"), ("Cy", "person")]
    await copy.claim("Di", None, LINKS)
    assert seen(copy, 0).view.players == ["The Keeper", "Ash", "Di", "Cy"]
    assert [line.name for line in seen(copy).log if line.by == 2] == ["Bea"]


async def test_a_table_that_is_still_gathering_is_imported_so(host, store):
    table = await lay_ambush(host, "me", "invite")
    copy = await host.table(
        import_table(store, export_table(store, table.now.terms.id), host.games, LINKS).id
    )
    assert not seen(copy).started and players(copy) == players(table)


async def test_a_second_server_cannot_start_a_table_without_a_guest_who_has_just_sat_down(host, store):
    table = await lay_ambush(host, "me", "invite", "invite")
    stale = await Host(store, host.games).table(table.now.terms.id)
    await table.claim("Ann", 1, LINKS)
    await play(stale, 0, "Start")
    assert seen(stale, 0).view.players == ["The Keeper", "Ann", None]


async def test_seats_stay_put_after_the_end(host):
    table = await started(host, "me", "me", "invite", rules={"ogre": "Runt"})
    await play(table, 1, "Strike")
    with pytest.raises(NotOpen, match="The game is over"):
        await table.claim("Late", None, LINKS)
