from contextlib import closing

import msgspec
import pytest

from longtable import shelf
from longtable.hosting import Host, TableView
from longtable.hosting.seating import SeatPlan, TablePlan
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.transfer import export_table, import_table
from longtable.store import archive
from longtable.store.connect import url_in
from longtable.store.database import Store
from tests.hosting.tables import LINKS, play_on, seen, until

pytestmark = pytest.mark.anyio

SCENARIOS = [(game.id, scenario) for game in shelf.installed().values() for scenario in game.scenarios]
MOST_MOVES = 300
"""A game that takes longer is left unfinished: the conformance check plays it to its end."""


def is_done(table):
    """Or has gone far enough, and no bot is in the middle of a move."""
    is_far_enough = table.now.match.books.sequence > MOST_MOVES and seen(table).waiting_for == [0]
    return seen(table).over or is_far_enough


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS, ids=lambda value: getattr(value, "id", value))
async def test_hints_and_bots_play_every_scenario_and_it_opens_again(store, caplog, game, scenario):
    seats = [SeatPlan("me"), *[SeatPlan("bot")] * (scenario.seats - 1)]
    async with (host := Host(store)).running():
        plan = TablePlan(game, scenario.id, seats, dict(scenario.brief), seed=1, pace=0)
        created = await host.create(plan, LINKS)
        table = await host.table(created.id)
        while not is_done(table):
            sent = msgspec.json.decode(msgspec.json.encode(seen(table, 0)))
            assert msgspec.to_builtins(msgspec.convert(sent, TableView)) == sent
            if seen(table).waiting_for == [0]:
                hint = table.hint(0)
                await table.move(0, hint.prompt, hint.answer)
            await until(table, lambda view: view.over or view.waiting_for == [0])

    assert not caplog.records
    assert seen(table).over or scenario.moves > MOST_MOVES
    assert Snapshot.load(store, created.id, host.games).view(0, LINKS) == seen(table, 0)


@pytest.mark.parametrize("game", shelf.installed().values(), ids=lambda game: game.id)
async def test_a_table_plays_on_identically_on_another_server(store, tmp_path, game):
    scenario = game.scenarios[0]
    with closing(Store(url_in(tmp_path / "other"))) as other:
        plan = TablePlan(game.id, scenario.id, [SeatPlan("me")] * scenario.seats, seed=2)
        here = await (host := Host(store)).table((await host.create(plan, LINKS)).id)
        await play_on(here, 6)
        file = archive.encode(export_table(store, here.now.terms.id))
        there = await Host(other).table(import_table(other, archive.decode(file), host.games, LINKS).id)
        rolls = here.now.match.books.rolls
        for table in here, there:
            await play_on(table, 26)
        assert there.now.match.saved == here.now.match.saved and here.now.match.books.rolls > rolls
        assert await there.whole_log(0) == await here.whole_log(0)
