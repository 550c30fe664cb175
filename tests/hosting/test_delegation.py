"""Bots that answer for a person's seat, and bots that let people go first."""

import pytest

from longtable.engine.errors import NotOpen
from tests.hosting.tables import bots_rest, lay_ambush, play, prompt, seen, texts

pytestmark = pytest.mark.anyio


async def test_a_delegated_step_is_the_bots_and_the_person_keeps_their_tools(host):
    table = await lay_ambush(host, "me", "me", pace=3600)
    await play(table, 1, "Strike")
    stomp = prompt(table, 0, "Stomp")
    await play(table, 0, "HandOver")

    referee = seen(table, 0)
    assert referee.delegated and table.hint(0) is None
    assert [each["kind"] for each in referee.prompts] == ["HandOver", "Amend", "Show", "SetHabits"]
    with pytest.raises(NotOpen, match="A bot is making that move"):
        table.preview(0, stomp, {})
    await bots_rest(table)
    assert texts(table)[-1] == "The ogre stomps."
    assert seen(table, 0).view.life == 49, "The bot is not given the referee's tools."
    assert not seen(table, 0).can_undo


async def test_a_delegated_move_keeps_to_the_pace_and_is_not_the_persons_to_make(host):
    table = await lay_ambush(host, "me", "me", pace=3600)
    await play(table, 0, "HandOver")
    await play(table, 1, "Strike")
    (hidden,) = set(table.now.match.reader(0).ids.values()) - {p["id"] for p in seen(table, 0).prompts}
    with pytest.raises(NotOpen, match="A bot is making that move"):
        await table.move(0, hidden, {})
    assert texts(table) == ["Hero 1: Strike."]
    await table.hurry(0)
    await bots_rest(table)
    assert texts(table)[-1] == "The ogre stomps."


async def test_nobody_else_can_tell_that_a_step_is_delegated(host):
    table = await lay_ambush(host, "me", "me")
    await play(table, 1, "Strike")
    before = seen(table, 1), seen(table)
    await play(table, 0, "HandOver")
    assert seen(table, 0).delegated
    assert seen(table) == before[1]
    assert (seen(table, 1).delegated, seen(table, 1).waiting_for) == (False, before[0].waiting_for)


async def test_bots_let_a_person_go_first_in_each_round_unless_that_person_gives_way(host):
    table = await lay_ambush(host, "me", "steady", "me", "steady")
    await table.hurry(0)
    await bots_rest(table)
    assert texts(table) == []
    assert [seen(table, seat).bots_wait for seat in (0, 2, None)] == [False, True, False]

    await table.hurry(2)
    await bots_rest(table)
    assert texts(table) == ["Hero 1: Strike.", "Hero 3: Strike."]
    assert not seen(table, 2).bots_wait

    await play(table, 2, "Hide")
    await play(table, 0, "Stomp")
    await bots_rest(table)
    assert seen(table).waiting_for == [1, 2, 3]
    await play(table, 2, "Rush")
    await bots_rest(table)
    assert texts(table)[-3:] == ["Hero 2: Rush.", "Hero 1: Strike.", "Hero 3: Strike."]
