"""The Combat Oracle's decks: what is in each, and drawing from it."""

from collections.abc import Sequence

from longtable.engine import Play
from longtable.games.ash_and_flowers.content.shapes import Group
from longtable.games.ash_and_flowers.content.tarot import Card, cards_of
from longtable.games.ash_and_flowers.state import Figure, State
from longtable.kit.referee import tell

_SHARED = "shared"


def _key(state: State, foe: Figure) -> str:
    return _SHARED if state.rules.deck_scope == _SHARED else foe.id


def whole_deck(state: State, foe: Figure) -> tuple[Card, ...]:
    users = [each for each in state.foes if not each.unseen] if _key(state, foe) == _SHARED else []
    groups: list[Group] = []
    for each in foe, *users:
        groups += [*each.oracle, Group.STAR] if each.weakened_state else each.oracle
    return cards_of(groups)


def discards(state: State, foe: Figure) -> list[str]:
    return state.fight.discards.get(_key(state, foe), []) if state.fight else []


def cards_left(state: State, foe: Figure) -> list[Card]:
    gone = set(discards(state, foe))
    return [card for card in whole_deck(state, foe) if card.name not in gone]


def draw(play: Play[State], foe: Figure, in_hand: Sequence[str] = ()) -> Card:
    """The card goes straight to the discards. Those `in_hand` stay out of any reshuffle."""
    state, key = play.state, _key(play.state, foe)
    if not (cards := cards_left(state, foe)):
        state.combat.discards[key] = list(in_hand)
        tell(play, foe, "has no cards left, so its discards are shuffled.", rule="ASH-G09")
    card = play.draw_card(
        cards or cards_left(state, foe),
        deck="tarot",
        by=None if foe.is_delegated else foe.runner,
        why=foe.label,
        say=lambda card: card.name,
        seen_by=foe.audience,
    )
    state.combat.discards.setdefault(key, []).append(card.name)
    return card
