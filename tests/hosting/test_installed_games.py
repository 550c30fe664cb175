import msgspec
import pytest

from longtable import shelf
from longtable.hosting import Host, TableView
from longtable.hosting.seating import SeatPlan, TablePlan
from tests.hosting.tables import LINKS, seen, until

pytestmark = pytest.mark.anyio

SCENARIOS = [(game.id, scenario) for game in shelf.installed().values() for scenario in game.scenarios]


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS, ids=lambda value: getattr(value, "id", value))
async def test_hints_and_bots_finish_every_scenario_and_it_opens_again(store, caplog, game, scenario):
    seats = [SeatPlan("me"), *[SeatPlan("bot")] * (scenario.seats - 1)]
    async with (host := Host(store)).running():
        created = await host.create(TablePlan(game, scenario.id, seats, seed=1, pace=0), LINKS)
        table = await host.table(created.id)
        while not seen(table).over:
            sent = msgspec.json.decode(msgspec.json.encode(seen(table, 0)))
            assert msgspec.to_builtins(msgspec.convert(sent, TableView)) == sent
            if seen(table).waiting_for == [0]:
                hint = table.hint(0)
                await table.move(0, hint.prompt, hint.answer)
            await until(table, lambda view: view.over or view.waiting_for == [0])

    assert not caplog.records
    assert seen(await Host(store).table(created.id), 0) == seen(table, 0)
