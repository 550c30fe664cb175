"""A foe's deck, laid out by group."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from longtable.games.ash_and_flowers import odds
from longtable.games.ash_and_flowers.content.shapes import Group, Move
from longtable.games.ash_and_flowers.content.tarot import Card
from longtable.games.ash_and_flowers.rules import decks
from longtable.games.ash_and_flowers.state import Figure, State

DRAWS_AHEAD = 3


class Row(NamedTuple):
    group: Group
    move: Move | None
    cards: list[tuple[Card, bool]]
    """Each with whether it has been discarded."""
    next: Fraction
    soon: Fraction


def rows(view: State, foe: Figure) -> list[Row]:
    """The deadliest first, and the Star last."""
    deck, gone = decks.whole_deck(view, foe), set(decks.discards(view, foe))
    chances = partial(odds.comes_up, deck, decks.cards_left(view, foe), pair_acts=view.rules.star_cards_act)
    *threats, star = Group
    return [
        Row(group, foe.oracle.get(group), cards, *chances(group, (1, DRAWS_AHEAD)))
        for group in (*reversed(threats), star)
        if (cards := [(card, card.name in gone) for card in deck if card.group is group])
    ]
