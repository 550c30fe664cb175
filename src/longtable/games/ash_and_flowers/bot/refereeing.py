"""The referee's part, for a table that has no person to play it."""

from longtable.engine import Move, Turn
from longtable.games.ash_and_flowers.rules import anytime, interlude, oracle, revival
from longtable.games.ash_and_flowers.state import State
from longtable.kit.referee import REFEREE, Close, closing

FIT_TO_GO_ON = 0.75
"""The share of its health below which the party is given a rest."""


def decide(turn: Turn[State]) -> Move | None:
    usual, view = turn.required[0], turn.view
    if turn.seat != REFEREE:
        return None
    if (
        isinstance(usual, oracle.DrawCard)
        and (reveal := turn.offered(anytime.Reveal))
        and not view.figure(usual.who).is_delegated
    ):
        return Move(reveal, why="They will act from the next round.")
    if isinstance(usual, oracle.DrawCard | oracle.DrawTwo | oracle.PlayCard):
        return Move(usual, why="The cards decide.")
    if isinstance(usual, revival.SoulsAnswer):
        return Move(usual, why="This is what they know.")
    if turn.offered(Close):
        return closing(turn) or _between_fights(turn)
    return None


def _between_fights(turn: Turn[State]) -> Move:
    usual, view = turn.required[0], turn.view
    if spring := turn.offered(interlude.DeathSpring):
        return Move(spring, why="The dead cannot wait.")
    health, most = sum(hero.health for hero in view.living), sum(hero.most_health for hero in view.living)
    if (rest := turn.offered(interlude.Rest)) and health < most * FIT_TO_GO_ON:
        return Move(rest, why="The party is too hurt to go on.")
    return Move(usual, why="On with the story.")
