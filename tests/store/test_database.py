import asyncio
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from msgspec import structs

from longtable.engine.position import Entry
from longtable.store import migrations, schema
from longtable.store.archive import Record
from longtable.store.commits import Committer
from longtable.store.connect import url_in
from longtable.store.database import Store
from longtable.store.errors import Conflict, Damaged, Unavailable
from longtable.store.rows import Receipt, Seat, Terms, Write


@pytest.fixture
def store(tmp_path):
    with closing(Store(url_in(tmp_path))) as store:
        yield store


def record(sequence, **facts):
    return Record(sequence=sequence, time=datetime(2030, 1, 2, tzinfo=UTC), **facts)


def new_table(name):
    terms = Terms(name, f"invite-{name}", "toy", "race", {"z": 1, "a": 2}, ["Åsa", "Bo"], 10**30, 0.5)
    return Write(name, terms, [Seat(1, "Bo", "random")], [record(1, keyframe={})])


def test_what_is_saved_comes_back(store):
    table = new_table("a")
    table.records.append(record(2, seat=1, answer={"x": "\0"}, drawn=[3], log=[Entry("Psst", to=[1])]))
    table.receipt = Receipt(1, "k", 7)
    store.save([table])

    assert store.terms("a") == store.invited_to("invite-a") == table.terms
    assert list(store.terms("a").rules) == ["z", "a"]
    assert (store.seats("a"), store.history("a")) == ({1: table.seats[0]}, table.records)
    assert (store.first_reply("a", 1, "k"), store.first_reply("a", 0, "k")) == (7, None)


def test_a_long_state_is_packed_and_comes_back_whole(store):
    table = new_table("a")
    table.records.append(record(2, keyframe={"z": "é" * 5000}, delta=[[["z"], "è" * 5000]]))
    store.save([table])
    assert store.history("a") == table.records
    with store.transaction() as connection:
        longest = "SELECT max(length(keyframe) + length(delta)) FROM records"
        assert connection.exec_driver_sql(longest).scalar() < 500
        connection.exec_driver_sql("UPDATE records SET delta = substr(delta, 1, 21) WHERE sequence = 2")
    with pytest.raises(Damaged):
        store.history("a")


def test_latest_starts_at_that_tables_last_keyframe(store):
    store.save([new_table("a"), new_table("b"), Write("a", records=[record(2, keyframe={}), record(3)])])
    assert [[record.sequence for record in store.latest(name)] for name in "ab"] == [[2, 3], [1]]


def test_writes_that_come_together_share_one_commit(store, monkeypatch):
    groups, save = [], store.save
    monkeypatch.setattr(store, "save", lambda writes: (groups.append(len(writes)), save(writes)))

    async def commit_all():
        committer = Committer(store)
        await asyncio.gather(*(committer.commit(new_table(name)) for name in "abcde"))

    asyncio.run(commit_all())
    assert groups == [5]


def test_a_conflict_drops_only_that_tables_moves_from_the_group(store):
    store.save([*map(new_table, "abc"), Write("b", records=[record(3)])])

    async def commit_all():
        committer = Committer(store)
        commits = [committer.commit(Write(name, records=[record(2), record(3)])) for name in "abc"]
        return await asyncio.gather(*commits, return_exceptions=True)

    assert [type(outcome) for outcome in asyncio.run(commit_all())] == [type(None), Conflict, type(None)]
    assert [[each.sequence for each in store.history(name)] for name in "abc"] == [
        [1, 2, 3],
        [1, 3],
        [1, 2, 3],
    ]


def test_more_rows_than_one_statement_takes_are_all_saved_in_order(store):
    store.save([new_table("a"), Write("a", records=[record(number) for number in range(2, 121)])])
    assert [each.sequence for each in store.history("a")] == list(range(1, 121))


def test_sqlite_syncs_every_commit(store):
    with store.engine.connect() as connection:
        settings = [
            connection.exec_driver_sql(f"PRAGMA {n}").scalar() for n in ("journal_mode", "synchronous")
        ]
    assert settings == ["wal", 2]


def test_the_migrations_arrive_at_the_schema(tmp_path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(migrations, "REVISION", "0001")
        Store(url_in(tmp_path)).close()
    assert ScriptDirectory(str(Path(migrations.__file__).parent)).get_current_head() == schema.REVISION
    with closing(Store(url_in(tmp_path))) as store, store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_migration_that_fails_leaves_nothing_behind(store):
    with store.engine.begin() as connection:
        for name in ("alembic_version", *(table.name for table in reversed(schema.metadata.sorted_tables))):
            if name != "receipts":
                connection.exec_driver_sql(f"DROP TABLE {name}")
    with pytest.raises(Unavailable, match="receipts already exists"):
        Store(store.engine.url)
    with store.engine.connect() as connection:
        names = connection.exec_driver_sql("SELECT name FROM sqlite_master WHERE type = 'table'")
        assert names.scalars().all() == ["receipts"]


def test_a_store_that_is_up_to_date_opens_without_alembic(store):
    script = (
        "import sys, longtable.store.database as d; d.Store(sys.argv[1]); print('alembic' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, str(store.engine.url)]).strip() == b"False"


def test_a_newer_store_is_refused_in_plain_words(store):
    with store.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9000'")
    with pytest.raises(Unavailable, match=r"newer Longtable.*Update"):
        Store(store.engine.url)


def test_seats_from_before_they_could_change_hands_are_kept_and_counted(tmp_path, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(migrations, "REVISION", "0002")
        with closing(Store(url_in(tmp_path))) as old, old.engine.begin() as connection:
            connection.execute(schema.tables.insert(), structs.asdict(new_table("a").terms))
            connection.exec_driver_sql(
                "INSERT INTO seats VALUES ('a', 3, 'Bo', 'random', NULL, 0), ('a', 0, 'Åsa', NULL, 'hash', 1)"
            )
    with closing(Store(url_in(tmp_path))) as store:
        assert store.seats("a") == {
            0: Seat(0, "Åsa", token_hash="hash", is_host=True, serial=1, person=1),
            3: Seat(3, "Bo", "random", serial=2),
        }
