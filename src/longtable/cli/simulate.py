"""`longtable simulate`."""

import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from longtable.cli.choices import GameArgument, RuleOption, ScenarioOption, SeatsOption, chosen_setup
from longtable.cli.storage import Data, Db, open_store
from longtable.engine.bots import DEFAULT_BOT
from longtable.engine.errors import Malformed
from longtable.lab.reference import load_game

if TYPE_CHECKING:
    from longtable.lab.crews import Crew
    from longtable.lab.findings import Findings
    from longtable.lab.study import Study
    from longtable.lab.subject import Subject

INTERRUPTED = 130

SeedOption = Annotated[int, typer.Option(help="The same seed plays the same games.")]


def _option(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, show_default=False)


def simulate(
    game: GameArgument,
    scenario: ScenarioOption = None,
    table: Annotated[str | None, _option("ID", "Play on from where a stored table stands.")] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play, for each variant.")] = 1000,
    seed: SeedOption = 0,
    bots: Annotated[
        str, typer.Option(metavar="A[,B]", help="One bot for all, or A on each side in turn against B.")
    ] = DEFAULT_BOT,
    seats: SeatsOption = None,
    rule: RuleOption = None,
    side: Annotated[str, _option("NAME", "The side to measure, if not the first player's.")] = "",
    settings: Annotated[bool, typer.Option("--settings", help="List what can be varied, and stop.")] = False,
    changes: Annotated[list[str] | None, _option("NAME=VALUE", "Change a setting.", "--set")] = None,
    versus: Annotated[list[str] | None, _option("NAME=VALUE", "Compare with this changed.")] = None,
    versus_scenario: Annotated[str | None, _option("ID|FILE", "Compare with another scenario.")] = None,
    sweep: Annotated[str | None, _option("NAME[=1..6|=A,B]", "Play each value of a setting.")] = None,
    target: Annotated[str | None, _option("PERCENT", "Search the sweep for this chance of a win.")] = None,
    report: Annotated[list[Path] | None, _option("FILE", "Write a .html, .json or .csv report.")] = None,
    replays: Annotated[Path | None, _option("DIR", "Save a typical game and the worst as tables.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="How many processes play at once.", show_default="one a core")
    ] = None,
    cluster: Annotated[str | None, _option("ADDRESS", "Play on the workers of a Dask scheduler.")] = None,
    data: Data = None,
    db: Db = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Play many games between bots: who wins, who falls, and what a change would do."""
    from longtable.cli.reports import print_findings, print_settings
    from longtable.lab import reports
    from longtable.lab.crews import hire
    from longtable.lab.subject import Subject

    _not_both("--jobs", jobs, "--cluster", cluster)
    _not_both("--table", table, "--scenario, --seats or --rule", scenario or seats or rule or versus_scenario)
    _not_both("--sweep", sweep, "--versus", versus or versus_scenario)
    _check_outputs(report or (), replays)
    players = tuple(bot.strip() for bot in bots.split(","))

    def subject_of(given: str | None) -> Subject:
        if table is not None:
            return _at_table(game, table, players, side, data, db).changed(_pairs("--set", changes))
        setup = chosen_setup(load_game(game), given, seats, rule, unattended=True, data=data, db=db)
        return Subject(game, setup, players, side).changed(_pairs("--set", changes))

    subject = subject_of(scenario)
    if settings:
        print_settings(subject.settings.values())
        return
    other = subject_of(versus_scenario) if versus_scenario else subject if versus else None
    study = _study(subject, other and other.changed(_pairs("--versus", versus)), sweep, target, games, seed)
    with hire(jobs, cluster) as crew:
        findings = _run(study, crew, quietly=as_json)
    for file in report or ():
        file.write_bytes(reports.FORMATS[file.suffix[1:].lower()].write(findings))
    if replays:
        _save_replays(study, findings, replays)
    if as_json:
        sys.stdout.buffer.write(reports.as_json(findings))
    else:
        print_findings(findings)
    if not findings.complete:
        raise typer.Exit(INTERRUPTED)


def _not_both(one: str, given: object, other: str, also_given: object) -> None:
    if given is not None and also_given is not None:
        raise Malformed(f"{one} does not go with {other}.")


def _check_outputs(files: Sequence[Path], replays: Path | None) -> None:
    """Before the games are played, so that none is played in vain."""
    from longtable.lab.reports import FORMATS

    for file in files:
        if file.suffix[1:].lower() not in FORMATS:
            raise Malformed(f"A report's name ends in .html, .json or .csv, and {file} does not.")
        if not file.parent.is_dir() or file.is_dir():
            raise Malformed(
                f"{file} cannot be written: {'it is a' if file.is_dir() else 'there is no such'} folder."
            )
    if replays:
        replays.mkdir(parents=True, exist_ok=True)


def _pairs(flag: str, texts: Sequence[str] | None) -> dict[str, str]:
    for text in texts or ():
        if "=" not in text:
            raise Malformed(f"{flag} takes NAME=VALUE, not {text!r}. --settings lists the names.")
    return {name: value.strip() for name, _, value in (text.rpartition("=") for text in texts or ())}


def _at_table(
    game: str, table_id: str, bots: tuple[str, ...], side: str, data: Path | None, db: str | None
) -> "Subject":
    from longtable.hosting.snapshot import Snapshot
    from longtable.lab.subject import Subject

    found = load_game(game)
    with open_store(data, db, must_exist=True) as store:
        if (its := store.terms(table_id).game) != found.id:
            raise Malformed(f"That table's game is {its}, not {found.id}.")
        now = Snapshot.load(store, table_id, {found.id: found})
    return Subject.at_table(game, now.terms, now.names, now.started().flow.position, bots, side)


def _study(
    subject: "Subject", other: "Subject | None", sweep: str | None, target: str | None, games: int, seed: int
) -> "Study":
    from longtable.lab.study import Comparison, Search, Study, Sweep, between

    if sweep is None:
        if target is not None:
            raise Malformed("--target needs --sweep, to name the number that may change.")
        return Comparison(subject, other, games, seed) if other else Study(subject, games, seed)
    name, _, text = sweep.partition("=")
    ends = [subject.setting(name).read(end) for end in text.split("..", 1)] if ".." in text else []
    if any(isinstance(end, str) for end in ends):
        raise Malformed(f"{name} is a choice. List its values with commas.")
    values = between(*map(int, ends)) if ends else [each.strip() for each in text.split(",") if each.strip()]
    if target is None:
        return Sweep(subject, name, values, games, seed)
    return Search(subject, name, values, _chance(target), games, seed)


def _chance(text: str) -> float:
    """70, 70% and 0.7 are all the same."""
    with suppress(ValueError):
        number = float(text.removesuffix("%"))
        if 0 < (chance := number if number < 1 and "%" not in text else number / 100) < 1:
            return chance
    raise Malformed(f"--target takes a percentage between 0 and 100, such as 70, and not {text!r}.")


def _run(study: "Study", crew: "Crew", *, quietly: bool) -> "Findings":
    """Ctrl-C gives what has been found so far."""
    from longtable.cli.reports import progress_bar
    from longtable.lab.findings import with_interval
    from longtable.lab.intervals import share

    bar = progress_bar("Starting", study.planned, quietly=quietly)
    with suppress(KeyboardInterrupt), closing(study.run(crew)) as steps, bar as progress:
        for _ in steps:
            if (costs := study.base.run.costs).games:
                so_far = with_interval(share(costs.won.bit_count(), costs.games))
                progress(study.played, f"{study.subject.side}: {so_far}")
    if (findings := study.findings()) is None:
        raise typer.Exit(INTERRUPTED)
    return findings


def _save_replays(study: "Study", findings: "Findings", folder: Path) -> None:
    from longtable.lab.replays import replay
    from longtable.store import archive

    is_compared = len(findings.variants) > 1 and not findings.swept
    for place, prefix in enumerate(["a-", "b-"]) if is_compared else [(findings.main, "")]:
        variant, plan = findings.variants[place], study.begun[place].run.plan
        for name, example in ("typical", variant.typical), ("worst", variant.worst):
            (folder / f"{prefix}{name}.json").write_bytes(archive.encode(replay(plan, example.game - 1)))
    print(f"The games are in {folder}. `longtable import-table FILE` opens one.", file=sys.stderr)
