"""The steady bot's play of battles of constructs and armies."""

from longtable.engine import Move, Turn
from longtable.games.anglerre.state import State


def decide(turn: Turn[State]) -> Move | None:
    return None
