"""The `steady` bot: rules of thumb, applied to what its seat can see. It also gives the hints."""

from longtable.engine import Move, Turn
from longtable.games.blood_red_sands.bot import answering, closing, dealing, drafting, fighting, telling
from longtable.games.blood_red_sands.bot.searching import sharp
from longtable.games.blood_red_sands.rules.calls import Call, callable_weaknesses, may_call
from longtable.games.blood_red_sands.state import View

__all__ = ["sharp", "steady"]

_IN_A_CLASH = (fighting.decide, dealing.decide, answering.decide)
_OTHERWISE = (telling.decide, answering.decide, drafting.decide, closing.decide, dealing.decide)


def steady(turn: Turn[View]) -> Move | None:
    moves = (decide(turn) for decide in (_IN_A_CLASH if turn.view.clash else _OTHERWISE))
    move = next((move for move in moves if move), None)
    if move and isinstance(move.prompt, Call) and "weakness" not in move.answer:
        return _with_a_weakness(turn, move, move.prompt)
    return move


def _with_a_weakness(turn: Turn[View], move: Move, call: Call) -> Move:
    """A call is offered on public facts, so the only Weakness there is may not be this seat's to use."""
    for weakness in callable_weaknesses(turn.view, turn.seat, call.on):
        if may_call(turn.view, turn.seat, weakness):
            return Move(call, {**move.answer, "weakness": weakness}, move.why)
    return Move(turn.required[0], why="That Weakness is not yours to call.")
