"""A roll in words: its sums, and how it stands."""

from longtable.games.anglerre.content.ladder import rung, success
from longtable.games.anglerre.state import Roll, Side, State
from longtable.kit import an, count


def sum_words(side: Side) -> str:
    """Such as "+7 (Fists +4, dice 5 - 2)"."""
    parts = [f"{part.label} {part.amount:+}" for part in side.parts if part.amount or part is side.parts[0]]
    parts += [f"dice {side.faces[0]} \N{MINUS SIGN} {side.faces[1]}"] if side.faces else []
    return f"{side.total:+} ({', '.join(parts)})" if len(parts) > 1 else rung(side.total)


def standing(roll: Roll) -> str:
    """How it would end if nobody added anything."""
    if roll.sets:
        return f"sets {roll.sets} at {roll.actor.total:+}"
    if (short := roll.needs - roll.margin) > 0:
        return f"{'misses' if roll.strike else 'fails'} by {short}"
    if roll.strike:
        return f"hits for {stress} stress" if (stress := roll.stress) else "hits, but deals no stress"
    shifts = roll.shifts
    return f"has {an(success(shifts))} success, with {count(shifts, 'shift')}"


def does(state: State, side: Side, words: str) -> str:
    figure = state.find(side.who)
    return figure.does(words) if figure and figure.label == side.label else f"{side.label} {words}"


def verdict(state: State, roll: Roll) -> str:
    return does(state, roll.actor, standing(roll))
