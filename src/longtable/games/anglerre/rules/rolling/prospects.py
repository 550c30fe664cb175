"""The chances of the open roll, in words, for the choices that are made before its dice."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import prod

from msgspec import structs

from longtable.games.anglerre import odds
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Roll, Side, State
from longtable.kit import exactly


def throws(state: State, roll: Roll, *thrown: int) -> Iterator[tuple[Roll, Fraction]]:
    """The roll as it would be reckoned for each result of these sides' dice, with the chance of that."""
    for results in product(odds.WAYS, repeat=len(thrown)):
        sides = [structs.replace(side) for side in roll.sides]
        for number, result in zip(thrown, results, strict=True):
            sides[number].faces = [1 + max(result, 0), 1 - min(result, 0)]
        share = Fraction(prod(odds.WAYS[result] for result in results), 36 ** len(thrown))
        yield reckon(state, structs.replace(roll, sides=sides)), share


def _is_overruled(roll: Roll) -> bool:
    """Whether a stunt has been claimed, which may make the dice count for other than they show."""
    return any(boost.kind == "stunt" for side in roll.sides for boost in side.boosts)


def chance(state: State, roll: Roll, *thrown: int) -> Fraction:
    """That the side which acts succeeds."""
    if not _is_overruled(roll):
        return odds.chance(roll, *thrown)
    return sum((share for each, share in throws(state, roll, *thrown) if each.succeeds), Fraction())


def _is_a_mystery(state: State, roll: Roll) -> bool:
    """A player knows nothing of the workings of a trap that nobody has studied."""
    figures = (state.find(side.who) for side in roll.sides)
    return any(
        each and each.trap and not (each.trap.is_assessed or each.skills or each.quality) for each in figures
    )


def outlook(state: State, roll: Roll) -> str:
    """Of a roll whose dice are still to come."""
    actor, other = roll.sides
    ours = f"{actor.label} {'rolls' if actor.rolls else 'has'} {_rated(actor)}"
    if roll.sets or "block" in actor.facts:
        enough = betters(state, roll, 0, actor.total - 1)
        return f"{ours}: {exactly(enough)} to set {roll.sets or 'the block'} at that or more."
    return (
        f"{ours} against {_rated(other)}: {odds.in_words(roll, chance(state, roll, *odds.unthrown(roll)))}."
    )


def _rated(side: Side) -> str:
    return f"{side.using} {side.total:+}".strip()


def of_reroll(state: State, roll: Roll, thrown: int, side: int) -> str:
    """What a fresh throw of one side's dice would do for the same side or the other."""
    success = chance(state, roll, thrown)
    does, wins = ("saves you", 1 - success) if side else ("succeeds", success)
    return f"A reroll {does} {exactly(wins)} of the time"


def betters(state: State, rerolled: Roll, side: int, total: int) -> Fraction:
    """That a fresh throw of one side's dice takes it past a total."""
    rolling = rerolled.sides[side]
    if not _is_overruled(rerolled):
        return odds.beats(total - (rolling.total - rolling.dice))
    return sum(
        (share for each, share in throws(state, rerolled, side) if each.sides[side].total > total), Fraction()
    )


def of_answer(view: State, after: State) -> str:
    """The odds of a roll that an answer begins, or alters before its dice."""
    roll = after.roll
    if roll is None or roll == view.roll or not (roll.is_open and odds.unthrown(roll)):
        return ""
    if roll.number != view.rolled and _is_a_mystery(after, roll):
        return "The chance is unknown until the trap has been assessed."
    return outlook(after, reckon(after, roll))
