"""Backing a store up, and restoring it. Both may be done while servers use it."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from longtable.engine.errors import Malformed
from longtable.store import copying, migrations, schema
from longtable.store.database import Store
from longtable.store.errors import Unavailable


class Restored(NamedTuple):
    tables: int
    earlier: Path | None
    """A backup of what the store held before, if it held anything."""


def back_up(store: Store, file: Path) -> None:
    if store.file and file.exists() and file.samefile(store.file):
        raise Malformed(f"{file} is the database itself. Name another file.")
    try:
        migrations.back_up(store.engine, file, schema.REVISION)
    except DBAPIError as fault:
        raise Unavailable(f"The backup could not be made: {fault.orig}") from fault


def restore(store: Store, file: Path) -> Restored:
    """Put every table and library in a backup back as it was, all or none. Newer ones are left alone."""
    with _opened(file) as source:
        earlier = None
        if not store.is_empty():
            back_up(store, earlier := copying.dated(store.backups, "restoring"))
        tables = [each for each in copying.stored_tables(source) if each.name != schema.epochs.name]
        ids = source.scalars(sa.select(schema.tables.c.id)).all()
        owners = source.execute(sa.union(*(sa.select(t.c.owner, t.c.game) for t in _SHELVES))).all()
        with store.upheaval() as target:
            for table_id in ids:
                store.remove(target, table_id)
            for owner, game in owners:
                for shelf in _SHELVES:
                    target.execute(shelf.delete().filter_by(owner=owner, game=game))
            copying.copy_rows(source, target, tables)
    return Restored(len(ids), earlier)


_SHELVES = (schema.libraries, schema.gifts)


@contextmanager
def _opened(file: Path) -> Iterator[sa.Connection]:
    """A sound copy of the backup, brought up to this program's format."""
    with TemporaryDirectory() as folder:
        engine = copying.file_engine(shutil.copyfile(file, Path(folder, "backup")))
        try:
            with engine.connect() as connection:
                if not migrations.revision(connection):
                    raise Malformed(f"{file} is not a Longtable backup. `longtable backup` makes one.")
                if (verdict := connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar()) != "ok":
                    raise Malformed(f"The backup {file} is damaged: {verdict}.")
            migrations.migrate(engine, backups=None)
        except DBAPIError as fault:
            advice = "A single table's export goes to `longtable import-table`."
            raise Malformed(f"{file} is not a whole Longtable backup: {fault.orig}. {advice}") from fault
        with engine.connect() as connection:
            yield connection
