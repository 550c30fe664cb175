"""Copying a database, of whatever format, into one SQLite file. Others may write to it meanwhile."""

import os
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

_BATCH = 200


def file_engine(file: Path) -> sa.Engine:
    return sa.create_engine(sa.URL.create("sqlite", database=str(file)), poolclass=sa.NullPool)


def dated(folder: Path, occasion: str) -> Path:
    """Where to keep a copy that nobody has asked for."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}-before-{occasion}.sqlite"


def to_file(engine: sa.Engine, file: Path, lay_out: Callable[[sa.Connection], None]) -> None:
    """The file appears whole or not at all. `lay_out` makes empty tables like those of the database."""
    with TemporaryDirectory(dir=file.parent) as folder, engine.connect() as source:
        partial = Path(folder, "partial")
        if engine.name == "sqlite":
            # As bytes, since a path need not be text that the locale can read.
            source.exec_driver_sql("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(partial),))
        else:
            source.execution_options(isolation_level="REPEATABLE READ")
            with file_engine(partial).begin() as target:
                lay_out(target)
                tables = stored_tables(target)
                for table in reversed(tables):
                    target.execute(table.delete())
                copy_rows(source, target, tables)
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.chmod(0o600)
        partial.replace(file)


def stored_tables(connection: sa.Connection) -> list[sa.Table]:
    """Parents first, and with JSON left as text, so that a damaged row is copied like any other."""
    found = sa.MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    return found.sorted_tables


def copy_rows(source: sa.Connection, target: sa.Connection, tables: Iterable[sa.Table]) -> None:
    for table in tables:
        for rows in (
            source.execute(table.select().execution_options(yield_per=_BATCH)).mappings().partitions()
        ):
            target.execute(table.insert(), [dict(row) for row in rows])
