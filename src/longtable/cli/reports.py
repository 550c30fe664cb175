"""How the lab's work looks in a terminal."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table

from longtable.lab.simulation import Tally


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function that takes the number done. Nothing is drawn unless stderr is a terminal."""
    console = Console(stderr=True)
    label = TextColumn("{task.description}", markup=False)
    columns = label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=total)
        yield lambda done: bar.update(task, completed=done)


def print_tally(title: str, tally: Tally) -> None:
    console, wins = Console(markup=False, highlight=False, emoji=False), tally.wins
    console.print(title, style="bold")
    console.print(_shares("Side", {**wins.by_side, "(draw)": wins.draws}, tally.games))
    if len(wins.by_bot) > 1:
        console.print(_shares("Bot", wins.by_bot, tally.games))
    if tally.endings:
        console.print(_shares("Ending", tally.endings, tally.games, counted="Games"))
    capped = f", {tally.capped:,} of them cut short by a house limit" if tally.capped else ""
    console.print(f"{tally.finished:,} of {tally.games:,} games finished{capped}.")
    console.print(
        f"{tally.decisions:,} decisions in {tally.seconds:.2f} s: "
        f"{tally.decisions / tally.games:,.1f} a game, {tally.decisions / tally.seconds:,.0f} a second."
    )


def _shares(heading: str, counts: Mapping[str, int], games: int, counted: str = "Wins") -> Table:
    table = Table(heading, box=box.SIMPLE_HEAD)
    table.add_column(counted, justify="right")
    table.add_column("Share", justify="right")
    for name, count in counts.items():
        table.add_row(name, f"{count:,}", f"{count / games:.1%}")
    return table
