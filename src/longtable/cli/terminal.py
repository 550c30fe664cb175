"""`longtable play`: one seat in the terminal, against bots."""

from typing import Annotated

import typer

from longtable.cli.choices import GameArgument, RuleOption, ScenarioOption, SeatsOption, chosen_setup
from longtable.cli.storage import Data, Db
from longtable.engine.bots import BOTS, DEFAULT_BOT
from longtable.engine.errors import Malformed, Unknown
from longtable.lab.reference import load_game


def play(
    game: GameArgument,
    scenario: ScenarioOption = None,
    seats: SeatsOption = None,
    seat: Annotated[int, typer.Option(help="Your seat, counting from 1.")] = 1,
    bot: Annotated[str, typer.Option(help="The bot in every other seat.")] = DEFAULT_BOT,
    seed: Annotated[int | None, typer.Option(help="The same seed and moves give the same game.")] = None,
    rule: RuleOption = None,
    data: Data = None,
    db: Db = None,
) -> None:
    """Play in the terminal against bots."""
    from longtable.cli.terminal_table import TerminalTable

    found = load_game(game)
    setup = chosen_setup(found, scenario, seats, rule, unattended=False, data=data, db=db)
    if not 1 <= seat <= len(setup.names):
        raise Malformed(f"There is no seat {seat}; choose from 1 to {len(setup.names)}.")
    if bot not in BOTS:
        raise Unknown.among("bot", bot, BOTS)
    TerminalTable(found, setup, seat - 1, bot, seed).run()
