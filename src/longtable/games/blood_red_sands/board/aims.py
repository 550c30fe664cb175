"""What each player is playing for, and how far they have come."""

from typing import NamedTuple

from longtable.engine import SeatId
from longtable.games.blood_red_sands.rules.ordeal import objectives
from longtable.games.blood_red_sands.rules.ordeal.epilogue import earned
from longtable.games.blood_red_sands.rules.ordeal.scoring import score_of
from longtable.games.blood_red_sands.state import Epilogue, Goal, Player, Score, View

_ALL_OR_NOTHING = (Goal.CLAIM, Goal.SLAY, Goal.OPPOSE, Goal.SURVIVE)


class Pursuit(NamedTuple):
    """How an Objective is checked. One that is not counted has `needed` 0."""

    test: str
    done: int
    needed: int


def pursuit(view: View, seat: SeatId) -> Pursuit:
    agenda = view.known[seat]
    target = ""
    if agenda.target is not None:
        player = view.players[agenda.target]
        target = f"{player.faction or 'the hero'} ({player})"
    needed = 0 if agenda.goal in _ALL_OR_NOTHING else agenda.amount
    test = objectives.criterion(agenda.goal, agenda.amount, target)
    return Pursuit(test, objectives.progress(view, seat), needed)


def standings(view: View) -> list[tuple[Player, Score]]:
    """As an Ordeal ends, the highest score first."""
    scores = [(player, score_of(view, player)) for player in view.players]
    return sorted(scores, key=lambda each: -each[1].total)


def next_epilogue(view: View) -> Epilogue | None:
    """The nearest ending that is better than the hero's present one."""
    now = earned(view)
    return next((each for each in view.figures.epilogues if each.vp > now.vp and each.name != now.name), None)
