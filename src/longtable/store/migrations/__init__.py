"""Bringing a database up to this program's schema."""

from pathlib import Path

import sqlalchemy as sa

from longtable.store.errors import Unavailable
from longtable.store.schema import REVISION


def migrate(engine: sa.Engine) -> None:
    """Create or upgrade the schema if need be, in one transaction. Raises Unavailable for a newer one."""
    with engine.connect() as connection:
        found = _revision(connection)
    if found == REVISION:
        return
    if found > REVISION:
        raise Unavailable(
            f"This store was written by a newer Longtable: its format is {found}, and this one reads "
            f"up to {REVISION}. Update Longtable to open it."
        )
    with engine.begin() as connection:
        _upgrade(connection)


def _revision(connection: sa.Connection) -> str:
    if not sa.inspect(connection).has_table("alembic_version"):
        return ""
    return connection.scalar(sa.text("SELECT version_num FROM alembic_version")) or ""


def _upgrade(connection: sa.Connection) -> None:
    from alembic import command, config  # Slow to import, and seldom needed.

    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # Its driver begins no transaction for DDL.
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(settings, REVISION)
