"""The chances of the open roll, in words, for the choices that are made before its dice."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import prod

from msgspec import structs

from longtable.games.anglerre import odds
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Roll, State
from longtable.kit import exactly


def throws(state: State, roll: Roll, *thrown: int) -> Iterator[tuple[Roll, Fraction]]:
    """The roll as it would be reckoned for each result of these sides' dice, with the chance of that."""
    for results in product(odds.WAYS, repeat=len(thrown)):
        sides = [structs.replace(side) for side in roll.sides]
        for number, result in zip(thrown, results, strict=True):
            sides[number].faces = [1 + max(result, 0), 1 - min(result, 0)]
        share = Fraction(prod(odds.WAYS[result] for result in results), 36 ** len(thrown))
        yield reckon(state, structs.replace(roll, sides=sides)), share


def chance(state: State, roll: Roll, *thrown: int) -> Fraction:
    """That the side which acts succeeds. A stunt that has been claimed may overrule the dice."""
    if not any(boost.kind == "stunt" for side in roll.sides for boost in side.boosts):
        return odds.chance(roll, *thrown)
    return sum((share for each, share in throws(state, roll, *thrown) if each.succeeds), Fraction())


def _is_a_mystery(state: State, roll: Roll) -> bool:
    """A player knows nothing of the workings of a trap that nobody has studied."""
    figures = (state.find(side.who) for side in roll.sides)
    return any(
        each and each.trap and not (each.trap.is_assessed or each.skills or each.quality) for each in figures
    )


def outlook(state: State, roll: Roll) -> str:
    actor, other = roll.sides
    if _is_a_mystery(state, roll):
        return "Its chance is unknown until the trap has been studied."
    ours = (
        f"{actor.label}'s {actor.using} {actor.total:+}" if actor.using else f"{actor.label} {actor.total:+}"
    )
    if roll.sets:
        middling = exactly(odds.beats(-1, 0))
        return f"{ours}: {middling} to set {roll.sets} at {actor.total:+} or more."
    theirs = f"{other.using or other.label} {other.total:+}" if other.rolls else f"{other.total:+}"
    return f"{ours} against {theirs}: {odds.in_words(roll, chance(state, roll, *odds.unthrown(roll)))}."


def of_answer(view: State, after: State) -> str:
    """The odds of a roll that an answer begins, or alters before its dice."""
    roll = after.roll
    if roll is None or roll == view.roll or not (roll.is_open and odds.unthrown(roll)):
        return ""
    return outlook(after, roll)
