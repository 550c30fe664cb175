"""`longtable simulate` and `longtable check`."""

import sys
import traceback
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from longtable.cli.choices import GameArgument, RuleOption, ScenarioOption, SeatsOption, chosen_setup
from longtable.cli.storage import Data, Db
from longtable.engine.bots import DEFAULT_BOT
from longtable.lab.reference import load_game

FAULT_FOUND = 1

SeedOption = Annotated[int, typer.Option(help="The same seed plays the same games.")]


def simulate(
    game: GameArgument,
    scenario: ScenarioOption = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seed: SeedOption = 0,
    bots: Annotated[
        str, typer.Option(metavar="A[,B]", help="One bot for all, or A on each side in turn against B.")
    ] = DEFAULT_BOT,
    seats: SeatsOption = None,
    rule: RuleOption = None,
    jobs: Annotated[int, typer.Option(min=1, help="How many processes play at once.")] = 1,
    data: Data = None,
    db: Db = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the tally as JSON.")] = False,
) -> None:
    """Play many games between bots and count who wins."""
    from longtable.cli.reports import print_tally, progress_bar
    from longtable.lab import simulation

    found = load_game(game)
    setup = chosen_setup(found, scenario, seats, rule, unattended=True, data=data, db=db)
    plan = simulation.Plan(game, setup, tuple(bot.strip() for bot in bots.split(",")), seed)
    if as_json:
        print(msgspec.json.encode(simulation.simulate(plan, games, jobs)).decode())
        return
    title = f"{found.title}: {found.scenario(setup.scenario).title}"
    if scenario not in (None, setup.scenario):
        title += f" ({scenario})"
    with progress_bar(title, games) as progress:
        tally = simulation.simulate(plan, games, jobs, progress)
    print_tally(f"{title}, {len(setup.names)} seats, seed {seed}", tally)


def check(
    game: GameArgument,
    scenario: Annotated[
        str | None, typer.Option(metavar="ID", help="The scenario.", show_default="every one")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, help="How many games to play in each scenario.", show_default="15, fewer if long"
        ),
    ] = None,
    seed: SeedOption = 0,
    out: Annotated[
        Path, typer.Option(metavar="DIR", file_okay=False, help="Where to save a fault.")
    ] = Path(),
) -> None:
    """Play at random and hold the game to what every game must do."""
    from longtable.cli.reports import progress_bar
    from longtable.lab.check import Check, check_scenario, usual_games

    found = load_game(game)
    for each in found.scenarios if scenario is None else [found.scenario(scenario)]:
        count = games or usual_games(each)
        with progress_bar(f"{found.title}: {each.title}", count) as progress:
            report = check_scenario(game, each.id, games=count, seed=seed, progress=progress)
        if failure := report.failure:
            if failure.check is Check.CRASH:
                traceback.print_exception(failure.cause)
            print(failure, file=sys.stderr)
            print(f"  To open the table there: longtable import-table {failure.save(out)}", file=sys.stderr)
            raise typer.Exit(FAULT_FOUND)
        print(
            f"{found.id} {each.id}: no fault in {report.games:,} games, {report.moves:,} moves.", flush=True
        )
