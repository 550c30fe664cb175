"""The Guide's rulings, for a table that has no person to make them."""

from longtable.engine import Accept, Move, Turn
from longtable.games.sky_and_sea.content.shapes import Pool
from longtable.games.sky_and_sea.rules import aftermath, footing, interlude, position
from longtable.games.sky_and_sea.rules.guide import figures, scene
from longtable.games.sky_and_sea.state import Fact, View
from longtable.kit.referee import REFEREE, closing

FIT_TO_GO_ON = 0.75
"""The share of its life below which the party is given a rest."""


def decide(turn: Turn[View]) -> Move | None:
    if turn.seat != REFEREE:
        return None
    usual = turn.required[0]
    if isinstance(usual, Accept) and isinstance(usual.offer, position.CoverRuling):
        return Move(turn.required[1], why="Another zone is a Rush away.")
    if isinstance(usual, aftermath.DecideFates | interlude.BringHero):
        return Move(usual, why="The story needs its heroes.")
    if isinstance(usual, interlude.SetScene | interlude.Begin):
        return closing(turn) or _between_battles(turn)
    return _introduce(turn)


def _between_battles(turn: Turn[View]) -> Move:
    view, usual = turn.view, turn.required[0]
    life, most = (sum(getattr(hero, which)[Pool.LIFE] for hero in view.heroes) for which in ("now", "core"))
    if isinstance(usual, interlude.SetScene):
        if (rest := turn.offered(interlude.Rest)) and life < most * FIT_TO_GO_ON:
            return Move(rest, why="The party is too hurt to go on.")
        return Move(usual, why="This is the next encounter.")
    if (price := turn.offered(scene.NamePrice)) and view.scene.scouting and not view.scene.priced:
        return Move(price, why="There is more to be seen, for a price.")
    return Move(usual, why="The scene is set.")


def _introduce(turn: Turn[View]) -> Move | None:
    """Say what the foes are as they first act."""
    view, reveal, wait = turn.view, turn.offered(figures.Reveal), turn.offered(footing.Recover)
    if reveal is None or wait is None or (figure := view.figure(wait.who)).is_hero or figure.is_delegated:
        return None
    standing = [foe for foe in view.foes if not foe.fallen]
    if strangers := [foe for foe in standing if not foe.unseen and foe.called != foe.name]:
        return Move(reveal, {"foes": strangers, "facts": [Fact.IDENTITY]}, "They are close enough to know.")
    return None
