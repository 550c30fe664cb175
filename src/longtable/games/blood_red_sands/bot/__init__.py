"""The `steady` bot: rules of thumb, applied to what its seat can see. It also gives the hints."""

from longtable.engine import Move, Turn
from longtable.games.blood_red_sands.bot import dealing, fighting
from longtable.games.blood_red_sands.state import View


def steady(turn: Turn[View]) -> Move | None:
    return fighting.decide(turn) or dealing.decide(turn)
