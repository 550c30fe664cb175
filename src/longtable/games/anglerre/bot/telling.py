"""The Story Teller's part, for a table that has no person to play it."""

from longtable.engine import Accept, Decline, Move, Turn
from longtable.games.anglerre.rules import interlude
from longtable.games.anglerre.rules.basics import clocks, compels
from longtable.games.anglerre.rules.characters import outfitting
from longtable.games.anglerre.rules.conflicts import turns
from longtable.games.anglerre.rules.skills import wealth
from longtable.games.anglerre.rules.telling import staging
from longtable.games.anglerre.state import State
from longtable.kit.referee import REFEREE, closing

SHORT_OF_FATE = 3
"""A hero with no more than this is offered a compel, once a scene."""


def decide(turn: Turn[State]) -> Move | None:
    usual, view = turn.required[0], turn.view
    if turn.seat != REFEREE:
        return None
    if (
        isinstance(usual, Accept)
        and isinstance(usual.offer, wealth.Permit | outfitting.Licence)
        and (refuse := turn.offered(Decline))
    ):
        return Move(refuse, why="Nothing in the story gives them that.")
    if any(
        isinstance(each, turns.FullDefence)
        and not view.figure(each.who).is_hero
        and not view.figure(each.who).is_delegated
        for each in turn.required
    ):
        return _stir(turn)
    if turn.offered(interlude.Close):
        if isinstance(usual, clocks.EndScene):
            return Move(usual, {"time": "a few days"}, "The heroes need a rest.")
        return closing(turn) or Move(usual, why="On with the story.")
    return None


def _stir(turn: Turn[State]) -> Move | None:
    view = turn.view
    if (reveal := turn.offered(staging.Reveal)) and view.fight.exchange > 1:
        return Move(reveal, why="It is time that they joined in.")
    if compel := turn.offered(compels.Compel):
        for hero in [
            each
            for each in view.party
            if each.is_present and each.fate <= SHORT_OF_FATE and compels.COMPELLED not in each.used
        ]:
            cards = [
                card
                for card in compels.compellable(view)
                if card.holder.id == hero.id and card.aspect.is_lasting and card.aspect.known is None
            ]
            if card := max(
                cards, key=lambda card: (bool(card.aspect.trouble), card.aspect.kind == "plain"), default=None
            ):
                words = {"words": card.aspect.trouble} if card.aspect.trouble else {}
                return Move(
                    compel,
                    {"first": card, "bite": "aspect", **words},
                    f"{hero.label} is short of Fate points.",
                )
    return None
