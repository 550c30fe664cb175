"""Trying an answer on what its seat knows, so that a game can give the odds of any roll that it sets up."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import forms
from longtable.engine.errors import Denied
from longtable.engine.flow import Flow, Open
from longtable.engine.position import Habits


def with_odds(says: str, flow: Flow, view: Any, chosen: Open, answer: Mapping[str, Any]) -> str:
    """A preview's words and, unless they give a percentage already, what `Game.odds` has to add."""
    game = flow.game
    if game.odds is None or "%" in says or flow.position.held:
        return says
    after = _rehearse(flow, view, chosen, answer)
    odds = "" if after is None else game.odds(view, after)
    return f"{says} {odds}".strip() if odds else says


def _rehearse(flow: Flow, view: Any, chosen: Open, answer: Mapping[str, Any]) -> Any:
    """The state once the answer is resolved, up to any roll. None if it cannot be without a secret."""
    game, position = flow.game, flow.position
    habits = [Habits() for _ in position.habits]
    world = Flow(
        game, game.copy(structs.replace(position, state=game.imagine(view, Random(0)), habits=habits))
    )
    if (twin := world.find(chosen.prompt.seat, chosen.key)) is None:
        return None
    try:
        world.attempt(twin, forms.read(world.form(twin).fields, answer))
    except Denied:
        return None
    return world.position.state
