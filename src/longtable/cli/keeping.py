"""The operator's care of the store: `longtable backup`, `restore`, `tables` and `delete-table`."""

from pathlib import Path
from typing import Annotated

import typer

from longtable.cli.storage import Data, Db, open_store
from longtable.engine.errors import Unknown
from longtable.engine.forms import tidy


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")],
    data: Data = None,
    db: Db = None,
) -> None:
    """Copy every table and library to one file, even while serving. It holds every secret."""
    from longtable.store import backups

    if not file.parent.is_dir():
        raise Unknown(f"There is no folder {file.parent} to put the backup in.")
    with open_store(data, db, must_exist=True) as store:
        backups.back_up(store, file)
    print(f"The backup is in {file}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that backup wrote.")],
    data: Data = None,
    db: Db = None,
) -> None:
    """Put the tables and libraries in a backup back as they were, even while serving. Others are kept."""
    from longtable.store import backups

    with open_store(data, db) as store:
        restored = backups.restore(store, file)
    print(f"Restored {restored.tables} table{'s' * (restored.tables != 1)}.")
    if restored.earlier:
        print(f"The store as it was a moment ago is in {restored.earlier}.")


def list_tables(data: Data = None, db: Db = None) -> None:
    """List the tables: ID, game, scenario, number of records and who sits there."""
    with open_store(data, db, must_exist=True) as store:
        for each in store.inventory():
            print(tidy(f"{each.id} {each.game} {each.scenario} {each.records} {', '.join(each.names)}"))


def delete_table(
    table_id: Annotated[str, typer.Argument(metavar="ID", help="What follows /t/ in the table's address.")],
    data: Data = None,
    db: Db = None,
) -> None:
    """Delete a table for good, even a damaged one and even while serving."""
    with open_store(data, db, must_exist=True) as store:
        store.mark(table_id)
        with store.upheaval() as connection:
            store.remove(connection, table_id)
    print(f"Table {table_id} is deleted.")
