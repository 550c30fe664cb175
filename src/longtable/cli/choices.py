"""The options by which `simulate`, `check` and `play` choose what is played."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from longtable.cli.storage import operators_library
from longtable.engine.errors import Malformed, Unknown, no_such
from longtable.engine.forms import Field, Number, Picks
from longtable.engine.game import AnyGame, Scenario, Setup

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="An installed game's ID, or any game as module:attribute.")
]
ScenarioOption = Annotated[
    str | None,
    typer.Option(metavar="ID|FILE", help="A scenario, or a file to play.", show_default="the game's first"),
]
SeatsOption = Annotated[
    int | None, typer.Option(min=1, max=100, help="How many seats play.", show_default="the usual number")
]
RuleOption = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="Set a house rule. May be repeated.")
]


def chosen_setup(
    game: AnyGame,
    scenario_id: str | None,
    seats: int | None,
    rules: Sequence[str] | None,
    *,
    unattended: bool,
    data: Path | None = None,
    db: str | None = None,
) -> Setup:
    """`data` and `db` say where to find the operator's library, whose entries a file may name."""
    scenario, house_rules = _scenario(game, scenario_id, data, db)
    house_rules |= dict(_house_rule(game.house_rules_of(scenario.id), text) for text in rules or ())
    return game.setup(scenario.id, [None] * (seats or scenario.seats), house_rules, unattended=unattended)


def _scenario(
    game: AnyGame, given: str | None, data: Path | None, db: str | None
) -> tuple[Scenario[Any], dict[str, Any]]:
    """The scenario, and the house rule that gives it a file's entry."""
    if given is None:
        return game.scenarios[0], {}
    ids = [scenario.id for scenario in game.scenarios]
    if given in ids or not (game.content and any(kind.played_in for kind in game.content.kinds)):
        return game.scenario(given), {}
    if not Path(given).exists():
        raise Unknown(f"{given!r} is not a file. {no_such('scenario', given, ids)}")
    from longtable.library.files import to_play

    kind, text = to_play(game.id, operators_library(game, data, db), Path(given))
    return game.scenario(kind.played_in or ""), {kind.id: text}


def _house_rule(fields: Sequence[Field], text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise Malformed(f"--rule takes NAME=VALUE, not {text!r}.")
    field = next((field for field in fields if field.name == name), None)
    if field is None:
        raise Unknown.among("house rule", name, [field.name for field in fields])
    if isinstance(field, Number):
        try:
            return name, int(value)
        except ValueError:
            raise Malformed(f"The house rule {name} takes a whole number, not {value!r}.") from None
    given = [one for one in value.split(",") if one] if isinstance(field, Picks) else [value]
    if ids := [option["id"] for option in field.details().get("options", ())]:
        for one in given:
            if one not in ids:
                raise Unknown.among(f"{name} setting", one, ids)
    return name, given if isinstance(field, Picks) else value
