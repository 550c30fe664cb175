import pytest
from msgspec import structs

from longtable.engine.errors import Denied
from longtable.hosting.transfer import export_table, import_table
from longtable.store import archive
from tests.hosting.tables import LINKS, hide_charms, lay, play, seen

pytestmark = pytest.mark.anyio


async def imported(host, store, exported):
    created = import_table(store, archive.decode(archive.encode(exported)), host.games, LINKS)
    return await host.table(created.id)


async def test_an_imported_table_plays_on_identically(host, store):
    original = await lay(host, "me", "me", seed=3, rules={"goal": 150})
    await hide_charms(original)
    for turn in range(60):
        await play(original, turn % 2, "Walk")
    copy = await imported(host, store, export_table(store, original.now.terms.id))

    for table in (original, copy):
        await table.undo(1)
        while awaited := seen(table).waiting_for:
            hint = table.hint(awaited[0])
            await table.move(awaited[0], hint.prompt, hint.answer)
    assert copy.now.match.saved == original.now.match.saved
    assert await copy.whole_log(0) == await original.whole_log(0)


async def test_an_export_holds_nothing_that_opens_the_original(host, store):
    table = await lay(host, "me", "steady")
    text = archive.encode(export_table(store, table.now.terms.id)).decode()
    assert table.now.terms.invite not in text
    assert table.now.seats[0].token_hash not in text


async def test_a_table_that_had_not_started_starts_with_its_open_seats_filled(host, store):
    waiting = await lay(host, "invite", "random")
    copy = seen(await imported(host, store, export_table(store, waiting.now.terms.id)))
    assert copy.started
    assert [(seat.player, seat.bot) for seat in copy.seats] == [("person", None), ("bot", "random")]


DAMAGE = {
    "no game 'chess'": lambda table: setattr(table, "game", "chess"),
    "3 seats for a game of 2": lambda table: table.seats.append(archive.Player("Cy")),
    "no keyframe": lambda table: table.records.pop(0),
    "damaged at move 3": lambda table: table.records[2].delta.append([["no", "such"], 1]),
    "not a saved game of Knucklebones": lambda table: table.records[2].delta.append([["position"], 1]),
    "cannot show it": lambda table: table.records[2].delta.append([["books", "readers"], []]),
    "lost from it": lambda table: table.records[1].log.clear(),
    "not at the table": lambda table: setattr(table.records[1].log[0], "by", 7),
    "stands at 3": lambda table: table.records.append(
        structs.replace(table.records[2], sequence=4, delta=[])
    ),
}


@pytest.mark.parametrize("says", DAMAGE)
async def test_a_damaged_archive_is_refused_and_leaves_nothing(host, store, says):
    table = await lay(host, "me", "me")
    await hide_charms(table)
    exported = export_table(store, table.now.terms.id)
    DAMAGE[says](exported)
    with pytest.raises(Denied, match=says):
        await imported(host, store, exported)
    with store.engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM tables").scalar() == 1
