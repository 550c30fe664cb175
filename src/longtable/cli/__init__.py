"""The `longtable` command. Each command imports what is slow to load only once it runs."""

import gc
import sys
from collections.abc import Sequence
from typing import NoReturn

import typer

from longtable.cli.dice import TAKES_A_MINUS, odds, roll
from longtable.cli.games import games
from longtable.cli.keeping import backup, delete_table, list_tables, restore
from longtable.cli.lab import check
from longtable.cli.library import export_entries, import_entries, remove_entry
from longtable.cli.new_game import new_game
from longtable.cli.serve import serve
from longtable.cli.simulate import simulate
from longtable.cli.streams import print_what_fits
from longtable.cli.tables import export_table, import_table
from longtable.cli.terminal import play
from longtable.engine.errors import Denied
from longtable.engine.forms import tidy

BAD_INPUT = 2
GARBAGE_THRESHOLD = 20_000
"""Each move copies a position. At Python's 700, a sixth of the time goes on searching those for cycles."""

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (
    serve,
    games,
    play,
    simulate,
    check,
    new_game,
    export_table,
    import_table,
    delete_table,
    backup,
    restore,
):
    app.command()(command)
app.command("tables")(list_tables)
app.command("import")(import_entries)
app.command("export")(export_entries)
app.command("remove")(remove_entry)
app.command(context_settings=TAKES_A_MINUS)(roll)
app.command(context_settings=TAKES_A_MINUS)(odds)


@app.callback()
def _about() -> None:
    """A game table that knows the rules. With no command, it serves."""


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Exit 0 on success, 1 when a check finds a fault, and 2 on bad input, with one line that says why."""
    gc.set_threshold(GARBAGE_THRESHOLD)
    print_what_fits()
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] != "--help"):
        words.insert(0, "serve")
    try:
        sys.exit(app(words, prog_name="longtable", standalone_mode=False) or 0)
    except typer.Abort:
        sys.exit(1)
    except Denied as denial:
        _fail(denial.message)
    except typer.TyperException as misuse:
        _fail(misuse.format_message())
    except OSError as fault:
        _fail(f"{fault.filename}: {fault.strerror}." if fault.filename else str(fault))


def _fail(message: str) -> NoReturn:
    print(tidy(message), file=sys.stderr)
    sys.exit(BAD_INPUT)
