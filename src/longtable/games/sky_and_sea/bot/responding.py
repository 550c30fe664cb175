"""Answers between turns: counters, reactions, holds and offers."""

from longtable.engine import Accept, Move, Pass, Turn
from longtable.games.sky_and_sea import odds
from longtable.games.sky_and_sea.bot import worth
from longtable.games.sky_and_sea.content.shapes import Pool
from longtable.games.sky_and_sea.rules import attacks, holds, reactions, ways
from longtable.games.sky_and_sea.rules.guide.scene import CloserLook
from longtable.games.sky_and_sea.state import Outcome, View

WORTH_A_COUNTER = 0.8


def decide(turn: Turn[View]) -> Move | None:
    view, usual, let_pass = turn.view, turn.required[0], turn.offered(Pass)
    if isinstance(usual, attacks.Counter) and let_pass:
        return _counter(view, usual) or Move(
            let_pass, why="A counter can be countered, and is not worth it here."
        )
    if isinstance(usual, reactions.React) and let_pass:
        return _react(view, usual) or Move(let_pass, why="Keep it for a worse blow.")
    if isinstance(usual, holds.Restrain):
        return _follow_up(turn, usual)
    if isinstance(usual, holds.HangOn):
        if worth.brace_chance(view.figure(usual.who), view.body(usual.other)) >= 0.5:
            return Move(usual, why="The hold is likely to last.")
        return Move(turn.required[1], why="The hold is unlikely to last. Keep the awareness for a counter.")
    if isinstance(usual, Accept) and isinstance(usual.offer, CloserLook):
        if view.figure(usual.offer.who).now[Pool.AWARENESS] - usual.offer.cost >= 2:
            return Move(usual, why="There is awareness to spare, and scouting helps the whole party.")
        return Move(turn.required[1], why="Keep the awareness for counters.")
    return None


def _counter(view: View, counter: attacks.Counter) -> Move | None:
    figure, target = view.figure(counter.who), view.body(counter.target)
    plan = worth.best_attack(view, figure, [target], counters=True)
    is_frail = figure.now[Pool.LIFE] <= figure.core[Pool.LIFE] // 2 or not figure.now[Pool.GRACE]
    if plan is None or plan.worth < WORTH_A_COUNTER * (3 if is_frail and not target.spent else 1):
        return None
    why = "It is too spent to counter back." if target.spent else "An extra Attack is worth the awareness."
    return Move(counter, plan.answer, why)


def _react(view: View, react: reactions.React) -> Move | None:
    figure, blow = view.figure(react.who), view.fight.blow
    ability = next((each for each in figure.abilities if each.name == react.ability), None)
    if blow is None or ability is None or not ways.can_pay(figure, [ability]):
        return None
    chance, is_grave = (
        odds.escape(view, ability),
        blow.grabs or reactions.outcome_of(view, blow) is Outcome.LETHAL,
    )
    if is_grave and (chance is None or chance >= 0.3):
        return Move(react, why="This blow is worth spoiling.")
    return None


def _follow_up(turn: Turn[View], restrain: holds.Restrain) -> Move:
    if turn.view.body(restrain.other).place.high and (shove := turn.offered(holds.Shove)):
        return Move(shove, why="A Shove takes away the high ground.")
    return Move(restrain, why="A hold takes more grace than a Shove.")
