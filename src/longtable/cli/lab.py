"""`longtable check`."""

import sys
import traceback
from pathlib import Path
from typing import Annotated

import typer

from longtable.cli.choices import GameArgument
from longtable.cli.simulate import SeedOption
from longtable.lab.reference import load_game

FAULT_FOUND = 1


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
