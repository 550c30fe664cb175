"""The exact chances of d6 - d6."""

from fractions import Fraction
from functools import lru_cache

from longtable.games.anglerre.state import Roll, Side
from longtable.kit import exactly

WAYS = {result: 6 - abs(result) for result in range(-5, 6)}
"""Out of 36."""
_LEADS = {
    lead: sum(ways * WAYS.get(result - lead, 0) for result, ways in WAYS.items()) for lead in range(-10, 11)
}
"""Of one throw over another, out of 1,296."""


def _totals(side: Side, *, is_thrown: bool) -> list[tuple[int, int]]:
    if not (is_thrown and side.rolls):
        return [(side.total, 36)]
    flat = side.total - side.dice
    return [(flat + result, ways) for result, ways in WAYS.items()]


def margins(roll: Roll, *thrown: int) -> list[tuple[int, int]]:
    """Each margin with its ways out of 1,296, if the dice of these sides are thrown afresh."""
    if _is_plain(roll) and len(thrown) > 1 and roll.actor.rolls and roll.other.rolls:
        flat = roll.margin - roll.actor.dice + roll.other.dice
        return [(flat + lead, ways) for lead, ways in _LEADS.items()]
    others = _totals(roll.other, is_thrown=1 in thrown)
    return [
        (roll.margin_of(effort, against), ways * other_ways)
        for effort, ways in _totals(roll.actor, is_thrown=0 in thrown)
        for against, other_ways in others
    ]


def dealt(roll: Roll, flat: int) -> int:
    """The stress of all 1,296 throws together, where a hit deals its spare shifts and `flat` more."""
    actor, other = roll.sides
    if _is_plain(roll) and actor.rolls and other.rolls and not (actor.faces or other.faces):
        return _dealt_by_a_lead(roll.margin - roll.needs, flat)
    return _dealt([(margin - roll.needs, ways) for margin, ways in margins(roll, 0, 1)], flat)


@lru_cache(maxsize=1024)
def _dealt_by_a_lead(spare: int, flat: int) -> int:
    return _dealt([(spare + lead, ways) for lead, ways in _LEADS.items()], flat)


def _dealt(spares: list[tuple[int, int]], flat: int) -> int:
    return sum([ways * (spare + flat) for spare, ways in spares if spare >= 0 and spare + flat > 0])


def _is_plain(roll: Roll) -> bool:
    """Whether its margin is one effort less the other, whatever they are."""
    return roll.floor is None and "block" not in roll.left and roll.doomed is None


def chance(roll: Roll, *thrown: int) -> Fraction:
    """That the side which acts succeeds."""
    return Fraction(sum([ways for margin, ways in margins(roll, *thrown) if margin >= roll.needs]), 36 * 36)


def beats(number: int) -> Fraction:
    """That one throw comes to more than this."""
    return Fraction(sum(ways for result, ways in WAYS.items() if result > number), 36)


def unthrown(roll: Roll) -> list[int]:
    """The sides whose dice are still to come."""
    return [number for number, side in enumerate(roll.sides) if side.rolls and not side.faces]


def in_words(roll: Roll, success: Fraction | None = None, *, aim: str = "") -> str:
    """Such as "75% to hit, before aspects". It is exact for the dice, and both sides may yet add to them."""
    success = chance(roll, 0, 1) if success is None else success
    aim = aim or ("hit" if roll.strike and roll.other.who else "succeed")
    return f"{exactly(success)} to {aim}" + ", before aspects" * (not roll.is_bare)
