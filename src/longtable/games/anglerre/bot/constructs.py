"""The steady bot's play of constructs between battles."""

from longtable.engine import Accept, Decline, Move, Turn
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.rules.constructs import founding, journeys, mishaps, repairs, sheets
from longtable.games.anglerre.state import State

_MODEST = 4
"""The largest scale that a hero is simply given."""
_REASONS = {
    journeys.MeetObstacle: "That is the plain way past it.",
    journeys.MakeCamp: "A night's rest eases every consequence.",
    journeys.Arrive: "An even share hurts nobody much.",
    mishaps.BearIt: "This is the least that keeps a box free.",
    repairs.MendMore: "The spare shifts are enough to mend that too.",
}


def decide(turn: Turn[State]) -> Move | None:
    usual = turn.required[0]
    if isinstance(usual, Accept) and isinstance(usual.offer, founding.Charter):
        figure, refuse = usual.offer.figure, turn.offered(Decline)
        if refuse and budget.breaches(sheets.sheet_of(figure), sheets.entries_of(figure)):
            return Move(refuse, why="It breaks the rules of building.")
        if refuse and figure.scale > _MODEST and usual.offer.claim.how == founding.GRANTED:
            return Move(refuse, why="Nothing in the story gives them anything so great.")
        return Move(usual, why="It keeps the rules, and will make for adventures.")
    return next((Move(usual, why=why) for kind, why in _REASONS.items() if isinstance(usual, kind)), None)
