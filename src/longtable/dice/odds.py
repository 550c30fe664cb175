"""The exact odds of a tree. `cost` follows this work step by step, so the two change together."""

import operator
import threading
from fractions import Fraction
from functools import reduce
from typing import TypeAlias

import icepool
from icepool.evaluator import SumEvaluator
from icepool.math import comb_row_cache

from longtable.dice.tree import MOST_EXPLOSIONS, OPERATIONS, Die, Group, Minus, Node, Operation, Pool, kept

Ways: TypeAlias = "icepool.Die[int]"
"""In how many ways each total comes up."""

_POOL_CACHES = threading.Lock()


def odds(root: Node) -> dict[int, Fraction]:
    totals = _totals(root)
    return {total: Fraction(ways, totals.denominator()) for total, ways in totals.items()}


def _totals(node: Node) -> Ways:
    match node:
        case int():
            return icepool.Die([node])
        case Minus(of):
            return -_totals(of)
        case Operation(left, sign, right):
            return _totals(left).binary_operator(_totals(right), OPERATIONS[sign])
        case Pool(members):
            kinds = [(_die(dice.die), dice.count) for dice in members]
        case Group(members):
            kinds = [(_totals(member), 1) for member in members]
    if len(places := kept(node)) == node.size:
        return reduce(operator.add, (_sum(die, count) for die, count in kinds))
    return _keep([die for die, count in kinds for _ in range(count)], places)


def _die(die: Die) -> Ways:
    plain = icepool.Die(die.values)
    again = [value for value in die.values if die.rerolls(value)]
    # To reroll every face changes nothing, and icepool would divide by zero.
    first = plain.reroll(again, depth=1) if 0 < len(again) < die.sides else plain
    if not die.explodes:
        return first
    top = die.values[-1]
    return first.map({top: top + plain.explode(depth=MOST_EXPLOSIONS - 1)})


def _sum(die: Ways, count: int) -> Ways:
    """The sum of like dice, as a power of their polynomial by J. C. P. Miller's recurrence.

    That takes one pass, where icepool takes one for each die.
    """
    if count == 1:
        return die
    (lowest, first), *higher = die.items()
    ways = [first**count]
    for above in range(1, count * (die.max_outcome() - lowest) + 1):
        terms = (
            ((count + 1) * step - above) * weight * ways[above - step]
            for value, weight in higher
            if (step := value - lowest) <= above
        )
        ways.append(sum(terms) // (above * first))
    return icepool.Die({total: each for total, each in enumerate(ways, count * lowest) if each})


def _keep(dice: list[Ways], places: range) -> Ways:
    if places == range(1):
        return icepool.lowest(dice)
    if places.start == len(dice) - 1:
        return icepool.highest(dice)
    with _POOL_CACHES:
        try:
            return SumEvaluator().evaluate(icepool.Pool(dice)[places.start : places.stop])
        finally:  # icepool would remember every pool for as long as the server runs.
            icepool.Pool.clear_cache()
            comb_row_cache.clear()
