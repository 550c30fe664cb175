"""`longtable games`: what can be played here."""

import json
from typing import Annotated

import typer

from longtable import shelf


def games(as_json: Annotated[bool, typer.Option("--json", help="Print as GET /api/games.")] = False) -> None:
    """List the installed games and their scenarios."""
    installed = shelf.installed().values()
    if as_json:
        print(json.dumps([game.describe() for game in installed]))
        return
    for game in installed:
        print(f"{game.id}: {game.title}")
        for scenario in game.scenarios:
            least, most = scenario.min_seats, len(scenario.roles)
            seats = least if least == most else f"{least} to {most}"
            print(f"  {scenario.id}: {scenario.title}, for {seats}")
