"""The steady bot: rules of thumb for heroes, foes and the Guide, from the seat's view alone."""

from longtable.engine import Move, Turn
from longtable.games.sky_and_sea.bot import guiding, responding, turns
from longtable.games.sky_and_sea.bot.searching import sharp
from longtable.games.sky_and_sea.state import View

__all__ = ["sharp", "steady"]


def steady(turn: Turn[View]) -> Move | None:
    return guiding.decide(turn) or responding.decide(turn) or turns.decide(turn)
