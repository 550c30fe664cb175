"""The steady bot: rules of thumb for the heroes, the party's choices and the referee."""

from longtable.engine import Move, Turn
from longtable.games.ash_and_flowers.bot import choosing, fighting, refereeing
from longtable.games.ash_and_flowers.bot.searching import sharp
from longtable.games.ash_and_flowers.state import State

__all__ = ["sharp", "steady"]


def steady(turn: Turn[State]) -> Move | None:
    return refereeing.decide(turn) or fighting.decide(turn) or choosing.decide(turn)
