"""The steady bot's play of constructs between battles."""

from longtable.engine import Move, Turn
from longtable.games.anglerre.rules.constructs import journeys, mishaps, repairs
from longtable.games.anglerre.state import State

_REASONS = {
    journeys.MeetObstacle: "That is the plain way past it.",
    journeys.MakeCamp: "A night's rest eases every consequence.",
    journeys.Arrive: "An even share hurts nobody much.",
    mishaps.BearIt: "This is the least that keeps a box free.",
    repairs.MendMore: "The spare shifts are enough to mend that too.",
}


def decide(turn: Turn[State]) -> Move | None:
    usual = turn.required[0]
    return next((Move(usual, why=why) for kind, why in _REASONS.items() if isinstance(usual, kind)), None)
