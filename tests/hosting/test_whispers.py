from dataclasses import replace

import pytest
from msgspec import structs

from longtable.engine.errors import Refused
from longtable.hosting import unheard, whispers
from tests.hosting.tables import hide_charms, lay, lay_ambush, play, seen, texts

pytestmark = pytest.mark.anyio


async def test_nobody_else_can_tell_that_a_whisper_was_sent_not_even_the_referee(host):
    table = await lay_ambush(host, "me", "me", "me")
    referee = table.now.referee
    speaker, hearer = (seat for seat in range(3) if seat != referee)
    before = seen(table, referee), seen(table), await table.whole_log(referee)
    await table.chat(speaker, "Psst", hearer)
    said = f"whispers to {table.now.names[hearer]}: Psst"
    assert texts(table, speaker)[-1] == texts(table, hearer)[-1] == said
    assert (seen(table, referee), seen(table), await table.whole_log(referee)) == before


async def test_a_whisper_changes_neither_undo_nor_the_pace_of_the_bots(host):
    table = await lay(host, "me", "me", "me")
    await hide_charms(table)
    await play(table, 0, "Walk", paces=1)
    await table.chat(1, "Psst", 2)
    assert (seen(table, 0).can_undo, table.now.has_news) == (True, True)
    await play(table, 0, "SetHabits", jinx="never")
    await table.chat(1, "Psst", 2)
    assert not table.now.has_news


@pytest.mark.parametrize(
    ("text", "to", "words"),
    [
        ("/w east hi", None, "hi"),
        ("/whisper East: hi", None, "hi"),
        ("//roll", 1, "/roll"),
        ("/w East a", 2, "a"),
    ],
)
async def test_a_hearer_is_chosen_or_named(host, text, to, words):
    table = await lay(host, "me", "me", "me")
    await table.chat(0, text, to)
    assert texts(table, 1) == [f"whispers to East: {words}"]
    assert texts(table, 2) == []


@pytest.mark.parametrize(
    ("text", "to", "says"),
    [
        ("/w Eastern hi", None, "Start with a name. You can whisper to East."),
        ("/w", None, "Start with a name"),
        ("/w East", None, "Write what to whisper"),
        ("/roll d6", 1, "cannot be whispered"),
        *[("hi", to, "No other person has that seat") for to in (0, 2, 9, -1)],
    ],
)
async def test_a_whisper_that_goes_astray_is_refused_and_not_said_aloud(host, text, to, says):
    table = await lay(host, "me", "me", "steady", pace=3600)
    with pytest.raises(Refused, match=says):
        await table.chat(0, text, to)
    assert [line for line in seen(table, 0).log if line.by == 0] == []


async def test_a_name_that_fits_two_people_is_not_guessed_at(host):
    now = (await lay(host, "me", "me", "me")).now
    seats = {n: structs.replace(now.seats[n], name=name) for n, name in enumerate(["Bo", "Ann", "Ann Lee"])}
    with pytest.raises(Refused, match="more than one person"):
        whispers.read("/w Ann Lee is lying", None).entry(replace(now, seats=seats), 0)


async def test_records_for_a_seat_are_those_of_a_table_where_the_others_never_whispered(host, store):
    histories = []
    for whispering in (False, True):
        table = await lay(host, "me", "me", "me", seed=1)
        await hide_charms(table)
        await table.chat(1, "For North", 0)
        for turn in range(51):  # Past a keyframe.
            await play(table, 0, "Walk", paces=1)
            if whispering and turn % 4 == 1:
                await table.chat(1, "Psst", 2)
            await table.undo(0)
        records = list(unheard.by(0, store.history(table.now.terms.id)))
        histories.append([structs.replace(each, time=None) for each in records])
    assert histories[0] == histories[1]
    assert "whispers to North: For North" in [entry.text for each in histories[1] for entry in each.log]
