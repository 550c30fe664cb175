"""Bringing a database up to this program's schema."""

import logging
from functools import partial
from pathlib import Path

import sqlalchemy as sa

from longtable.store import copying, schema
from longtable.store.errors import Unavailable
from longtable.store.schema import REVISION

logger = logging.getLogger(__name__)


def migrate(engine: sa.Engine, backups: Path | None) -> None:
    """Create the schema, or back up and upgrade, in one transaction. Raises Unavailable for a newer one."""
    with engine.connect() as connection:
        found = revision(connection)
    if found == REVISION:
        return
    if found > REVISION:
        raise Unavailable(
            f"This store was written by a newer Longtable: its format is {found}, and this one reads "
            f"up to {REVISION}. Update Longtable to open it."
        )
    with engine.begin() as connection:
        _take_turns(connection)
        if (found := revision(connection)) == REVISION:  # Another server got there first.
            return
        if found and backups:
            back_up(engine, file := copying.dated(backups, f"format-{REVISION}"), found)
            logger.warning(
                "The store is going from format %s to %s. A backup is in %s.", found, REVISION, file
            )
        _upgrade(connection, REVISION)


def back_up(engine: sa.Engine, file: Path, its_revision: str) -> None:
    copying.to_file(engine, file, partial(_upgrade, to=its_revision))


def revision(connection: sa.Connection) -> str:
    if not sa.inspect(connection).has_table("alembic_version"):
        return ""
    return connection.scalar(sa.text("SELECT version_num FROM alembic_version")) or ""


def _take_turns(connection: sa.Connection) -> None:
    """SQLite's driver would otherwise begin no transaction for DDL."""
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else "SELECT pg_advisory_xact_lock(8420, 0)")


def _create(connection: sa.Connection) -> None:
    """What all the migrations would make of an empty database, without the time it takes to load them."""
    schema.metadata.create_all(connection, checkfirst=False)
    connection.execute(schema.epochs.insert().values(epoch=0))
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    connection.exec_driver_sql(f"INSERT INTO alembic_version VALUES ('{schema.REVISION}')")


def _upgrade(connection: sa.Connection, to: str) -> None:
    if to == schema.REVISION and not revision(connection):
        _create(connection)
        return
    from alembic import command, config  # Slow to import, and seldom needed.

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(settings, to)
