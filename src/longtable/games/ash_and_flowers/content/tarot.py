"""The 78 cards, and their groups."""

from collections.abc import Collection
from functools import cache

from msgspec import Struct

from longtable.games.ash_and_flowers.content.shapes import Group
from longtable.kit import load_content


class GroupFacts(Struct, frozen=True):
    title: str
    stars: int
    rule: str
    cards: list[str]
    """The names of majors, or of ranks in every suit."""
    pips: bool = False
    nearest: bool = False
    """Whether its move is for the nearest enemy."""
    most_reach: int | None = None


class _Oracle(Struct, frozen=True):
    majors: list[str]
    suits: list[str]
    ranks: list[str]
    groups: dict[Group, GroupFacts]


class Card(Struct, frozen=True):
    name: str
    number: int
    """From 0 for a major, and else from 1 for an ace to 14 for a king."""
    suit: str | None
    group: Group

    @property
    def is_major(self) -> bool:
        return self.suit is None

    @property
    def spoken(self) -> str:
        """Its name inside a sentence."""
        return f"the {self.name}" if self.suit else self.name.replace("The ", "the ")


_ORACLE = load_content("longtable.games.ash_and_flowers", "oracle", _Oracle)
GROUPS = _ORACLE.groups
_GROUP_OF = {name: group for group, facts in GROUPS.items() for name in facts.cards}
_MAJORS = [Card(name, number, None, _GROUP_OF[name]) for number, name in enumerate(_ORACLE.majors)]
_MINORS = [
    Card(f"{rank} of {suit}", number, suit, _GROUP_OF[rank])
    for number, rank in enumerate(_ORACLE.ranks, start=1)
    for suit in _ORACLE.suits
]
TAROT = {card.name: card for card in _MINORS + _MAJORS}


def cards_of(groups: Collection[Group]) -> tuple[Card, ...]:
    return _cards_of(frozenset(groups))


@cache
def _cards_of(groups: frozenset[Group]) -> tuple[Card, ...]:
    return tuple(card for card in TAROT.values() if card.group in groups)
