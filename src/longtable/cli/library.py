"""`longtable import`, `export` and `remove`: the library that a server offers to everyone."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from longtable.cli.choices import GameArgument
from longtable.cli.storage import Data, Db, has_store, open_store, operators_library
from longtable.engine.errors import Refused, Unknown
from longtable.kit import count
from longtable.lab.reference import load_game

if TYPE_CHECKING:
    from longtable.library.views import Imported


def import_entries(
    game: GameArgument,
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A TOML file of entries, or a text or PDF that the game can read."
        ),
    ],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would happen, and save nothing.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite entries of the same name, and do not keep both.")
    ] = False,
    data: Data = None,
    db: Db = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Add a file's entries to the library that this server offers to everyone, even while serving."""
    from longtable.library.files import bytes_of, most_bytes
    from longtable.library.keeper import OPERATOR, Keeper, content_of

    found = load_game(game)
    content_of(found)
    written = bytes_of(file, most_bytes(found))
    with ExitStack() as stack:
        if dry_run and not has_store(data, db):
            data = Path(stack.enter_context(TemporaryDirectory()))
        store = stack.enter_context(open_store(data, db))
        report = Keeper(store, found, OPERATOR).import_file(
            written, str(file), dry_run=dry_run, replace=replace
        )
    if as_json:
        print(json.dumps(msgspec.to_builtins(report)))
        return
    done = "Would import" if dry_run else "Imported"
    print(f"{done} {count(len(report.imported), 'entry', 'entries')} from {file}.")
    for each in report.imported:
        _show(each)
    if report.supporting:
        print(f"With {count(len(report.supporting), 'entry', 'entries')} that they name:")
    for each in report.supporting:
        _show(each)
    for skipped in report.skipped:
        print(f"  Skipped {skipped.where}: {skipped.why}")


def _show(entry: "Imported") -> None:
    note = entry.get("note", "")
    print(f"  {entry['kind']} “{entry['name']}”{note and f': {note}'}")
    for label, words in entry.get("read", {}).items():
        print(f"    {label}: {words}")
    for doubt in entry.get("unsure", []):
        print(f"    ? {doubt}")


def export_entries(
    game: GameArgument,
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="The file to write.", show_default="print it")
    ] = None,
    built_in: Annotated[bool, typer.Option("--built-in", help="The game's own entries instead.")] = False,
    kind: Annotated[str | None, typer.Option(help="Only entries of this kind.")] = None,
    name: Annotated[str | None, typer.Option(help="With --kind: one entry, and all that it needs.")] = None,
    data: Data = None,
    db: Db = None,
) -> None:
    """Write this server's library as TOML, or the entries that a game comes with."""
    from longtable.library.files import exported
    from longtable.library.keeper import content_of
    from longtable.library.library import Library

    found = load_game(game)
    content = content_of(found)
    library = Library(content, []) if built_in else operators_library(found, data, db)
    if not (built_in or name or library.rows):
        raise Unknown(
            f"Nothing has been imported for {found.id}. For the game's own entries, add --built-in."
        )
    written = exported(found.id, library, kind, name, built_in=built_in).encode()
    if file:
        file.write_bytes(written)
    else:
        sys.stdout.buffer.write(written)


def remove_entry(
    game: GameArgument,
    kind: Annotated[str, typer.Argument(metavar="KIND", help="The entry's kind.")],
    name: Annotated[str, typer.Argument(metavar="NAME", help="The entry's name.")],
    data: Data = None,
    db: Db = None,
) -> None:
    """Take an imported entry out of this server's library."""
    from longtable.library.keeper import OPERATOR, Keeper, content_of

    found = load_game(game)
    content_of(found)
    with open_store(data, db, must_exist=True) as store:
        keeper = Keeper(store, found, OPERATOR)
        library = keeper.library()
        if (entry_id := library.own.get(library.find(library.kind(kind), name))) is None:
            raise Refused(f"“{name}” comes with the game, and cannot be removed.")
        keeper.delete(entry_id)
    print(f"Removed “{library.draft(entry_id).name}”.")
