"""The referee's part, for a table that has no person to play it."""

from longtable.engine import Move, Turn
from longtable.games.ash_and_flowers.rules import interlude, oracle, revival, tools
from longtable.games.ash_and_flowers.state import State
from longtable.kit.referee import REFEREE

FIT_TO_GO_ON = 0.75
"""The share of its health below which the party is given a rest."""


def decide(turn: Turn[State]) -> Move | None:
    usual, view = turn.required[0], turn.view
    if turn.seat != REFEREE:
        return None
    if (
        isinstance(usual, oracle.DrawCard)
        and (reveal := turn.offered(tools.Reveal))
        and not view.figure(usual.who).is_delegated
    ):
        return Move(reveal, why="They will act from the next round.")
    if isinstance(usual, oracle.DrawCard | oracle.DrawTwo | oracle.PlayCard):
        return Move(usual, why="The cards decide.")
    if isinstance(usual, revival.SoulsAnswer):
        return Move(usual, why="This is what they know.")
    if close := turn.offered(interlude.Close):
        return _between_fights(turn, close)
    return None


def _between_fights(turn: Turn[State], close: interlude.Close) -> Move:
    usual, view = turn.required[0], turn.view
    if view.record[-1:] in (["foes"], ["nobody"]) or (
        isinstance(usual, interlude.SetScene) and not view.ahead
    ):
        return Move(close, why="That is as far as the ready story goes.")
    if spring := turn.offered(interlude.DeathSpring):
        return Move(spring, why="The dead cannot wait.")
    health, most = sum(hero.health for hero in view.living), sum(hero.most_health for hero in view.living)
    if (rest := turn.offered(interlude.Rest)) and health < most * FIT_TO_GO_ON:
        return Move(rest, why="The party is too hurt to go on.")
    return Move(usual, why="On with the story.")
