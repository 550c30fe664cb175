"""`longtable export-table` and `import-table`: carry a table from one store to another."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from longtable import shelf
from longtable.cli.serve import DEFAULT_PORT
from longtable.cli.storage import Data, Db, open_store
from longtable.store import archive


def export_table(
    table_id: Annotated[str, typer.Argument(metavar="ID", help="What follows /t/ in the table's address.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")],
    data: Data = None,
    db: Db = None,
    until: Annotated[int | None, typer.Option(min=1, metavar="N", help="End at this record.")] = None,
) -> None:
    """Write a table to one file, even while serving. The file holds the game's secrets, but no tokens."""
    from longtable.hosting import transfer

    with open_store(data, db, must_exist=True) as store:
        stored, table = store.mark(table_id).records, transfer.export_table(store, table_id)
    sound = table.records[-1].sequence if table.records else 0
    table.records = [each for each in table.records if until is None or each.sequence <= until]
    file.write_bytes(archive.encode(table))
    print(f"Table {table_id} is in {file}.")
    if sound < stored:
        print(f"It is damaged, so the file ends at record {sound} of {stored}.")


def import_table(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that export-table or check wrote.")],
    data: Data = None,
    db: Db = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port for the links.")] = DEFAULT_PORT,
    as_json: Annotated[bool, typer.Option("--json", help="Print as POST /api/tables replies.")] = False,
) -> None:
    """Make a new table from a file, and print a link for each person's seat."""
    from longtable.hosting import transfer
    from longtable.hosting.tokens import Links

    table, base = archive.decode(file.read_bytes()), f"http://127.0.0.1:{port}"
    with open_store(data, db) as store:
        created = transfer.import_table(store, table, shelf.installed(), Links(base, base))
    if as_json:
        print(json.dumps(msgspec.to_builtins(created)))
        return
    print(f"Imported as table {created.id}. These links work while Longtable is serving:")
    for seat, player in zip(created.seats, table.seats, strict=True):
        print(f"  {seat.name}: {seat.link or ('a bot' if player.bot else 'empty')}")
    has_room = any(
        not (seat.link or player.bot) for seat, player in zip(created.seats, table.seats, strict=True)
    )
    print(f"  To {'join or ' * has_room}watch: {created.invite}")
