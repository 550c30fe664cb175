import asyncio
import threading

import pytest

from longtable.hosting import commands
from longtable.hosting.transfer import export_table, import_table
from longtable.store import archive
from tests.hosting.tables import LINKS, hide_charms, lay, lay_ambush, seen, texts
from tests.server import PATIENCE

pytestmark = pytest.mark.anyio


async def test_a_secret_roll_is_seen_by_the_roller_and_the_referee_alone(host):
    table = await lay_ambush(host, "me", "me", "me")
    referee = table.now.game.scenario("cave").referee
    roller, other = (seat for seat in range(3) if seat != referee)
    before = seen(table, other), seen(table)
    await table.chat(roller, "/secret d1")
    assert texts(table, roller)[-1] == texts(table, referee)[-1] == "rolls 1d1 and gets 1: 1d1 [1]"
    assert (seen(table, other), seen(table)) == before


async def test_under_a_seed_rolls_repeat_and_secret_ones_shift_no_others(host):
    one, other = [await lay(host, "me", "me", seed=5) for _ in range(2)]
    await other.chat(0, "/secret 20d20")
    for table in (one, other, one, other):
        await table.chat(0, "/roll 20d20")
    assert texts(one) == texts(other)
    assert len(set(texts(other, 0)[-3:])) == 3


async def test_rolls_do_not_shift_a_seeded_games_dice(host):
    quiet, noisy = [await lay(host, "me", "me", seed=5) for _ in range(2)]
    for table in (quiet, noisy):
        await hide_charms(table)
    while awaited := seen(quiet).waiting_for:
        await noisy.chat(awaited[0], "/roll d6")
        hint = quiet.hint(awaited[0])
        for table in (quiet, noisy):
            await table.move(awaited[0], hint.prompt, hint.answer)
    assert [line.text for line in seen(noisy).log if line.kind != "roll"] == texts(quiet)


async def test_play_goes_on_while_odds_are_counted(host, monkeypatch):
    table, played, chart = await lay(host, "me", "me"), threading.Event(), commands.chart
    monkeypatch.setattr(commands, "chart", lambda *asked: played.wait(PATIENCE) and chart(*asked))
    asking = asyncio.create_task(table.chat(0, "/odds d6"))
    await hide_charms(table)
    played.set()
    await asking
    assert seen(table).log[-1].kind == "odds"


async def test_an_export_keeps_rolls_charts_and_who_may_see_them(host, store):
    table = await lay(host, "me", "me")
    for text in ("/roll 4d6kh3 for Might", "/odds 3d6", "/secret d20"):
        await table.chat(0, text)
    exported = archive.decode(archive.encode(export_table(store, table.now.terms.id)))
    copy = await host.table(import_table(store, exported, host.games, LINKS).id)
    assert [line.kind for line in await copy.whole_log(1)] == ["roll", "odds"]
    assert await copy.whole_log(0) == await table.whole_log(0)
