"""What every scenario starts from."""

from typing import Any

from longtable.engine import Setup
from longtable.games.anglerre.state import HouseRules, State
from longtable.kit import referee, rules_of


def empty_table(setup: Setup, *, closes: bool) -> State:
    return referee.empty_table(State, setup, rules=rules_of(setup, HouseRules), closes=closes)


def seats(players: int, usual: int) -> dict[str, Any]:
    return referee.seats("Story Teller", players, usual)
