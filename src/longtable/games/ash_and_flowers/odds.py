"""Exact chances: of a d20, of a move, and of what a foe will draw."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from longtable import dice
from longtable.games.ash_and_flowers.content.kinds import influence_name
from longtable.games.ash_and_flowers.content.shapes import Feat, Group, Influence, Move
from longtable.games.ash_and_flowers.content.tarot import Card
from longtable.games.ash_and_flowers.rules import numbers
from longtable.games.ash_and_flowers.state import Figure, State
from longtable.kit import exactly, listed


def d20(state: State, figure: Figure, bonus: int, target: int) -> Fraction:
    return Fraction(max(0, min(20, 21 + bonus - numbers.dazzled(state, figure) - target)), 20)


def to_land(state: State, figure: Figure, move: Move, target: Figure) -> Fraction:
    if not (move.magic and move.is_hostile):
        return Fraction(1)
    needed = numbers.perseverance_against(state, target, move)
    return d20(state, figure, numbers.casting_bonus(state, figure, move), needed)


def damage(state: State, figure: Figure, move: Move, target: Figure) -> list[tuple[int, Fraction]]:
    """What the target takes for each total of the dice, if the move lands, and the chance of that total."""
    shifts = numbers.damage_shifts(state, target, move)
    totals = dice.parse(move.damage).odds().items()
    return [
        (numbers.shifted(max(0, numbers.damage_dealt(figure, total)), shifts), chance)
        for total, chance in totals
    ]


_MEANINGS = {
    Influence.SAPPED: "a foe's next damage is halved",
    Influence.PARALYZED: "it misses its next turn",
    Influence.IMMOBILIZED: "it cannot walk in its next turn",
    Influence.DAZZLED: "that much off its magic, for a round",
    Influence.EXPOSED: "that much off its Perseverances, for a round",
    Influence.EMPOWERED: "that much more on its next damage",
    Influence.WARDED: "that much more Armor, for a round",
}


def forecast(state: State, figure: Figure, move: Move, targets: Sequence[Figure]) -> str:
    meaning = f" {move.influence.title()}: {_MEANINGS[move.influence]}." if move.influence else ""
    return on_each(state, figure, move, targets) + meaning


def on_each(state: State, figure: Figure, move: Move, targets: Sequence[Figure]) -> str:
    """Targets that fare alike share a sentence."""
    alike: dict[str, list[str]] = {}
    for target in targets:
        alike.setdefault(_on_one(state, figure, move, target), []).append(target.label)
    return " ".join(f"{listed(labels)}: {does}." for does, labels in alike.items())


def _on_one(state: State, figure: Figure, move: Move, target: Figure) -> str:
    lands, effects, fells = to_land(state, figure, move, target), [], Fraction(0)
    if move.damage:
        outcomes = damage(state, figure, move, target)
        effects.append(f"{_span([taken for taken, _ in outcomes])} damage")
        fells = lands * sum(chance for taken, chance in outcomes if taken >= max(1, target.health))
    if move.heal:
        lost = target.most_health - target.health
        healed = [min(lost, numbers.healing_taken(target, total)) for total in dice.parse(move.heal).odds()]
        effects.append(f"heals {_span(healed)}")
    if move.influence:
        effects.append(influence_name(move.influence, move.level))
    chance = f"{exactly(lands)} for " * bool(move.magic and move.is_hostile)
    return chance + " and ".join(effects) + f"; {exactly(fells)} to {_fate(state, target)}" * bool(fells)


def _fate(state: State, target: Figure) -> str:
    if not target.is_hero or target.is_soul:
        return "destroy it"
    if not target.stands:
        return "kill them"
    may_guard = any(each.feat is Feat.SCYTHE and each is not target for each in state.party)
    return "down them" + ", before any Scythe's Edge" * may_guard


def _span(values: list[int]) -> str:
    return str(values[0]) if min(values) == max(values) else f"{min(values)} to {max(values)}"


class _Deck(NamedTuple):
    """A deck, by all that matters to whether one group of cards comes up."""

    sought: int
    majors: int
    minors: int
    star: int


_SOUGHT, _MAJOR, _MINOR, _STAR = range(4)


def _counted(cards: Sequence[Card], group: Group | None) -> _Deck:
    def kind(card: Card) -> int:
        if card.group is group:
            return _SOUGHT
        return _STAR if card.group is Group.STAR else _MAJOR if card.is_major else _MINOR

    kinds = [kind(card) for card in cards]
    return _Deck(*(kinds.count(each) for each in range(4)))


def comes_up(
    whole: Sequence[Card], left: Sequence[Card], group: Group, draws: Sequence[int], *, pair_acts: bool
) -> list[Fraction]:
    """For each number of draws from a deck, the chance that a group's move is called for at least once.

    The Star's two cards use up the deck, and may reset it. They count only with `pair_acts`.
    """
    is_major = any(card.is_major for card in whole if card.group is group)
    deck, full = _counted(left, group), _counted(whole, group)
    return [1 - _never(deck, full, number, is_major, pair_acts) for number in draws]


def majors_among_two(whole: Sequence[Card], left: Sequence[Card]) -> list[Fraction]:
    """The chances that the Star, which has been drawn, brings no major, one and two."""
    found, full = [Fraction(0)] * 3, _counted(whole, None)
    for first, chance, between in _draws(_counted(left, None), full, _STAR):
        for second, then, _ in _draws(between, full, _STAR, first):
            found[(first, second).count(_MAJOR)] += chance * then
    return found


def _less(deck: _Deck, *kinds: int) -> _Deck:
    return _Deck(*(number - kinds.count(kind) for kind, number in enumerate(deck)))


def _draws(deck: _Deck, full: _Deck, *in_hand: int) -> list[tuple[int, Fraction, _Deck]]:
    """Each kind of card that may come next, its chance, and the deck after it."""
    deck = deck if any(deck) else _less(full, *in_hand)
    return [
        (kind, Fraction(number, sum(deck)), _less(deck, kind)) for kind, number in enumerate(deck) if number
    ]


@lru_cache(maxsize=20_000)
def _never(deck: _Deck, full: _Deck, draws: int, is_major: bool, pair_acts: bool) -> Fraction:
    if not draws:
        return Fraction(1)

    def later(rest: _Deck) -> Fraction:
        return _never(rest, full, draws - 1, is_major, pair_acts)

    def after_the_star(rest: _Deck) -> Fraction:
        total = Fraction(0)
        for first, chance, between in _draws(rest, full, _STAR):
            for second, then, left in _draws(between, full, _STAR, first):
                if all(kind == _MAJOR or (kind == _SOUGHT and is_major) for kind in (first, second)):
                    total += chance * then * later(full)
                elif not (pair_acts and _SOUGHT in (first, second)):
                    total += chance * then * later(left)
        return total

    outcomes = [each for each in _draws(deck, full) if each[0] != _SOUGHT]
    return sum(
        (chance * (after_the_star if kind == _STAR else later)(rest) for kind, chance, rest in outcomes),
        Fraction(0),
    )
