"""How the lab's work looks in a terminal."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table

from longtable.engine import Number
from longtable.engine.forms import option_id
from longtable.lab.findings import Findings, Variant, in_points
from longtable.lab.intervals import Estimate
from longtable.lab.subject import Setting


@contextmanager
def progress_bar(title: str, total: int, *, quietly: bool = False) -> Iterator[Callable[..., None]]:
    """Gives a function that takes the number done, and perhaps news. It draws only on a terminal."""
    console = Console(stderr=True)
    label = TextColumn("{task.description}", markup=False)
    columns = label, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=console, transient=True, disable=quietly or not console.is_terminal
    ) as bar:
        task = bar.add_task(title, total=total)
        yield lambda done, news=title: bar.update(task, completed=done, description=news)


def print_findings(findings: Findings) -> None:
    console, main = _console(), findings.variants[findings.main]
    console.print(f"{findings.title} ({findings.conditions})", style="bold", soft_wrap=True)
    if len(findings.variants) > 1:
        table = _table(findings.swept or "Variant", "Wins", "95% interval", "Against the base")
        for each in findings.variants:
            table.add_row(
                each.label, *_cells(each.chance), in_points(each.difference) if each.difference else ""
            )
        console.print(table)
    for each in findings.variants if not findings.swept else [main]:
        if len(findings.variants) > 1:
            console.print(f"{findings.swept} = {each.label}" if findings.swept else each.label, style="bold")
        _print_variant(console, each)
    decisions, games = (sum(getattr(v, key) for v in findings.variants) for key in ("decisions", "games"))
    console.print(
        f"{decisions:,} decisions in {findings.seconds:.2f} s: "
        f"{decisions / games:,.1f} a game, {decisions / max(findings.seconds, 1e-6):,.0f} a second."
    )
    console.print(findings.verdict, style="bold", soft_wrap=True)


def print_settings(settings: Iterable[Setting]) -> None:
    table = Table("Setting", "Is", "May be", box=box.SIMPLE_HEAD)
    for each in settings:
        field = each.field
        values = (
            f"{field.min}..{field.max}"
            if isinstance(field, Number)
            else ",".join(map(option_id, field.options))
        )
        table.add_row(field.name, str(each.value), values)
    _console().print(table)


def _print_variant(console: Console, variant: Variant) -> None:
    console.print(_shares("Side", "Wins", variant.chances.by_side))
    if len(variant.chances.by_bot) > 1:
        console.print(_shares("Bot", "Wins", variant.chances.by_bot))
    if endings := variant.endings | ({"(draw)": variant.wins.draws} if variant.wins.draws else {}):
        table = _table("Ending", "Games", "Share")
        for how, games in endings.items():
            table.add_row(how, f"{games:,}", f"{games / variant.games:.1%}")
        console.print(table)
    if variant.falls:
        console.print(_shares("Who", "Falls", variant.falls))
    table = _table("In one game", "Mean", "Median", "8 in 10")
    for each in variant.length, *variant.spent:
        table.add_row(
            each.label, f"{each.mean.estimate:,.1f}", f"{each.median:,}", "{} to {}".format(*each.usual)
        )
    console.print(table)
    for title, example in ("Typical", variant.typical), ("Worst", variant.worst):
        console.print(f"{title}: game {example.game:,}. {example.says}")
    capped = f", {variant.capped:,} of them cut short by a house limit" if variant.capped else ""
    console.print(f"{variant.finished:,} of {variant.games:,} games finished{capped}.")


def _console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def _table(heading: str, *figures: str) -> Table:
    table = Table(heading, box=box.SIMPLE_HEAD)
    for each in figures:
        table.add_column(each, justify="right")
    return table


def _shares(heading: str, counted: str, chances: Mapping[str, Estimate]) -> Table:
    table = _table(heading, counted, "95% interval")
    for name, chance in chances.items():
        table.add_row(name, *_cells(chance))
    return table


def _cells(chance: Estimate) -> tuple[str, str]:
    return f"{chance.estimate:.1%}", f"{chance.low:.1%} to {chance.high:.1%}"
