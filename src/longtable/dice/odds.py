"""The exact odds of a tree."""

from fractions import Fraction

import icepool

from longtable.dice.tree import MOST_EXPLOSIONS, OPERATIONS, Die, Group, Minus, Node, Operation, Pool, kept


def odds(root: Node) -> dict[int, Fraction]:
    totals = _totals(root)
    return {total: Fraction(ways, totals.denominator()) for total, ways in totals.items()}


def _totals(node: Node) -> "icepool.Die[int]":
    match node:
        case int():
            return icepool.Die([node])
        case Minus(of):
            return -_totals(of)
        case Operation(left, sign, right):
            return icepool.map(OPERATIONS[sign], _totals(left), _totals(right))
        case Pool(members):
            dice = [die for each in members for die in [_die(each.die)] * each.count]
        case Group(members):
            dice = [_totals(member) for member in members]
    places = kept(node)
    if len(places) == len(dice):
        return sum(dice[1:], dice[0])
    return icepool.Pool(dice)[places.start : places.stop].sum()


def _die(die: Die) -> "icepool.Die[int]":
    plain = icepool.Die(die.values)
    first = plain.reroll(die.rerolls, depth=1) if die.reroll else plain
    if not die.explodes:
        return first
    top, more = die.values[-1], plain.explode(depth=MOST_EXPLOSIONS - 1)
    return first.map({top: more + top})
