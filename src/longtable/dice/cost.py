"""What the exact odds of a tree would take, judged from its shape before any of the work is done.

A step is about one multiplication of small numbers. The weights are fitted with `bench/dice.py`.
"""

from collections import Counter
from math import log2, prod
from typing import Any

from msgspec import Struct

from longtable.dice.tree import (
    MOST_EXPLOSIONS,
    Die,
    Group,
    Minus,
    Node,
    Operation,
    Pool,
    bounds,
    die_bounds,
    kept,
)
from longtable.engine import Refused

MOST_STEPS = 2_000_000
MOST_TOTALS = 20_000
MOST_RANKED = 500
"""icepool recurses once for each value among which it keeps."""
MOST_DIGITS = 3_000

_STEPS_A_TOTAL = 12
_STEPS_A_BRANCH = 30


class _Shape(Struct, frozen=True):
    """At most how many `totals` a part has, their bounds, and the `bits` in the count of its ways."""

    totals: int
    low: int
    high: int
    bits: float


def steps(root: Node) -> int:
    """Raises Refused if the odds are past a limit."""
    estimate = _Estimate()
    shape = estimate.of(root)
    estimate.spend(shape.totals * (_STEPS_A_TOTAL + shape.bits / 40 + (shape.bits / 300) ** 2))
    return round(estimate.steps)


def _too_much(what: str) -> Refused:
    return Refused(f"The exact odds of that {what}. Use fewer or smaller dice.")


def _multiplying(bits: float, other_bits: float) -> float:
    return 1 + (bits + 60) * (other_bits + 60) / 200_000


class _Estimate:
    def __init__(self) -> None:
        self.steps = 0.0

    def spend(self, steps: float) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise _too_much(f"take too much work: the limit is {MOST_STEPS:,} steps")

    def made(self, totals: int, low: int, high: int, bits: float) -> _Shape:
        totals = min(totals, high - low + 1)
        if totals > MOST_TOTALS:
            raise _too_much(f"could have too many totals: the limit is {MOST_TOTALS:,}")
        if bits > MOST_DIGITS * log2(10):
            raise _too_much(f"need fractions that are too long: the limit is {MOST_DIGITS:,} digits")
        self.spend(totals * _STEPS_A_TOTAL)
        return _Shape(totals, low, high, bits)

    def of(self, node: Node) -> _Shape:
        match node:
            case int():
                return self.made(1, node, node, 0)
            case Minus(of):
                inner = self.of(of)
                return self.made(inner.totals, -inner.high, -inner.low, inner.bits)
            case Operation(left, _, right):
                return self.paired(self.of(left), self.of(right), *bounds(node))
            case Pool(members):
                kinds = [(self.die(dice.die), dice.count) for dice in members]
            case Group(members):
                kinds = [(self.of(member), 1) for member in members]
        if len(kept(node)) < node.size:
            return self.keep(node, kinds)
        total, *others = (self.sum(die, count) for die, count in kinds)
        for other in others:
            total = self.paired(total, other, total.low + other.low, total.high + other.high)
        return total

    def paired(self, one: _Shape, other: _Shape, low: int, high: int) -> _Shape:
        shape = self.made(one.totals * other.totals, low, high, one.bits + other.bits)
        self.spend(one.totals * other.totals * 1.5 * _multiplying(one.bits, other.bits))
        return shape

    def die(self, die: Die) -> _Shape:
        throws = 1 + MOST_EXPLOSIONS * die.explodes
        bits = log2(die.sides) * (throws + bool(die.reroll))
        shape = self.made(die.sides * throws, *die_bounds(die), bits)
        self.spend(shape.totals * _STEPS_A_TOTAL * (6 * die.explodes + 4 * bool(die.reroll)))
        return shape

    def sum(self, die: _Shape, count: int) -> _Shape:
        if count == 1:
            return die
        shape = self.made(
            count * (die.high - die.low) + 1, count * die.low, count * die.high, count * die.bits
        )
        self.spend(shape.totals * die.totals * 0.7 * _multiplying(shape.bits, die.bits))
        return shape

    def keep(self, node: Pool | Group, kinds: list[tuple[_Shape, int]]) -> _Shape:
        places, size = kept(node), node.size
        span = max(die.high for die, _ in kinds) - min(die.low for die, _ in kinds)
        values = min(span + 1, sum(die.totals for die, _ in kinds))
        bits = sum(die.bits * count for die, count in kinds)
        shape = self.made(values ** len(places), *bounds(node), bits)
        if places in (range(1), range(size - 1, size)):
            self.spend((values + 10) * size * (2 * _STEPS_A_TOTAL + _multiplying(bits, bits / size)))
            return shape
        if values > MOST_RANKED:
            raise _too_much(f"keep among too many values: the limit is {MOST_RANKED}")

        # icepool takes the values in turn, and branches on how many dice of each kind show the one in hand.
        alike: Counter[Any] = Counter()
        for member, (_, count) in zip(node.members, kinds, strict=True):
            alike[getattr(member, "die", member)] += count
        if len(alike) == 1:
            reach, turns = min(size - places.start, places.stop), values
        elif all(isinstance(die, Die) and die in (Die(die.sides), Die(100, "%")) for die in alike):
            reach, turns = (
                size - places.start,
                values + size,
            )  # From the top down, plain dice become one kind.
        else:
            reach, turns = 0, values
        if reach:
            branches, followed = reach * (size + 1 - reach / 2), reach * (reach + 3) / 2
        else:
            branches = followed = prod((count + 1) * (count + 2) / 2 for count in alike.values())
        self.spend(turns * branches * (_STEPS_A_BRANCH + 5 * len(alike) + size / 5 + bits / 100))
        self.spend(
            turns
            * followed
            * min(values ** len(places), span * len(places) + 1)
            / 3
            * _multiplying(bits, bits / 4)
        )
        self.spend(values * values * len(alike) * 3)
        return shape
