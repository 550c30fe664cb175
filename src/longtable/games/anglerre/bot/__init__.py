"""The steady bot: rules of thumb for heroes, foes and the Story Teller."""

from longtable.engine import Move, Turn
from longtable.games.anglerre.bot import (
    answering,
    battles,
    constructs,
    fighting,
    realms,
    sagas,
    spending,
    telling,
)
from longtable.games.anglerre.bot.searching import sharp
from longtable.games.anglerre.state import State

__all__ = ["sharp", "steady"]


def steady(turn: Turn[State]) -> Move | None:
    for decide in sagas.decide, realms.decide, battles.decide, constructs.decide:
        if move := decide(turn):
            return move
    return telling.decide(turn) or spending.decide(turn) or fighting.decide(turn) or answering.decide(turn)
