"""The spread's chances, against dealing out every order of the cards that are left."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest

from longtable.games.ash_and_flowers.board import spread
from longtable.games.ash_and_flowers.content.tarot import TAROT
from tests.games.ash_and_flowers.table import (
    boss,
    fight,
    foe,
    hero,
)


def brute_force(left, whole, group, draws, pair_acts):
    """Card by card. Only the last draw is counted rather than dealt, where nothing can follow from it."""

    def deal(deck, *in_hand):
        deck = deck or whole - set(in_hand)
        return [(card, Fraction(1, len(deck)), deck - {card}) for card in deck]

    @cache
    def chance(deck, draws):
        total = Fraction(0)
        for card, odds, rest in deal(deck) if draws else ():
            if TAROT[card].group == group:
                total += odds
            elif card != "The Star":
                total += odds * chance(rest, draws - 1) if draws > 1 else 0
            elif draws > 1 or pair_acts:
                total += odds * sum(
                    one * two * after(first, second, last, draws - 1)
                    for first, one, between in deal(rest, card)
                    for second, two, last in deal(between, card, first)
                )
        return total

    def after(first, second, deck, draws):
        if TAROT[first].is_major and TAROT[second].is_major:
            return chance(whole, draws)
        return 1 if pair_acts and group in (TAROT[first].group, TAROT[second].group) else chance(deck, draws)

    return chance(left, draws)


def rows_and_truth(table, actor, left, whole, *, pair_acts=False):
    state = table.state
    state.fight.discards[actor.id] = sorted(whole - left)
    rows = spread.rows(state, state.figure(actor.id))
    truth = [tuple(brute_force(left, whole, row.group, draws, pair_acts) for draws in (1, 3)) for row in rows]
    return [(row.next, row.soon) for row in rows], truth


@pytest.mark.parametrize("size", [0, 1, 2, 5, 40])
def test_a_lesser_foes_spread(size):
    _, ogre = table = fight(hero(), foe())
    whole = frozenset(name for name, card in TAROT.items() if card.suit and card.number <= 10)
    shown, truth = rows_and_truth(table, ogre, frozenset(Random(size).sample(sorted(whole), size)), whole)
    assert shown == truth


@pytest.mark.parametrize("pair_acts", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_a_spread_with_the_star_which_may_reset_or_empty_the_deck(seed, pair_acts):
    """The deck is cut down to a few groups, so that every order of it can be dealt."""
    _, dragon = table = fight(hero(), boss(), star_cards_act="yes" if pair_acts else "no")
    figure, rng = table.state.figure(dragon.id), Random(seed)
    figure.oracle = {
        group: move for group, move in figure.oracle.items() if group in ("fives", "four_star", "five_star")
    }
    whole = frozenset(name for name, card in TAROT.items() if card.group in (*figure.oracle, "star"))
    left = frozenset([*rng.sample(sorted(whole), 2 * seed), "The Star"])
    shown, truth = rows_and_truth(table, dragon, left, whole, pair_acts=pair_acts)
    assert shown == truth
