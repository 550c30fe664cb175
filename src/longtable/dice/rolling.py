"""Rolling a tree. Dice are asked for in as few handfuls as can be, for people who roll their own."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from longtable.dice.tree import (
    MOST_EXPLOSIONS,
    OPERATIONS,
    Die,
    Group,
    Minus,
    Node,
    Operation,
    Pool,
    kept,
    walk,
)
from longtable.engine.dice_lines import Fallen

Faces: TypeAlias = Callable[[Sequence[int]], list[int]]
"""Takes the sides of the dice wanted, and gives their faces from 1 up. A Fate die has 3 sides."""

_MOST_SHOWN = 100


class Rolled(Struct, frozen=True):
    total: int
    shown: str
    """The expression with its dice as they fell, such as "4d6kh3 [5, (1), 3, 6] + 1"."""
    dice: tuple[Fallen, ...] = ()


class _Landed(Struct):
    die: Die
    values: list[int] = []
    """The face that stands, and then each explosion."""
    rerolled: int | None = None

    def rolled(self) -> Rolled:
        values = "+".join(map(str, self.values)).replace("+-", "-")
        shown = values if self.rerolled is None else f"{self.rerolled}→{values}"
        return Rolled(sum(self.values), shown, (Fallen(self.die.name, shown),))


def roll(root: Node, faces: Faces) -> Rolled:
    pools = [part for part in walk(root) if isinstance(part, Pool)]
    hand = [_Landed(dice.die) for pool in pools for dice in pool.members for _ in range(dice.count)]

    def throw(some: list[_Landed]) -> None:
        for each, face in zip(some, faces([each.die.sides for each in some]) if some else [], strict=True):
            each.values.append(each.die.values[face - 1])

    throw(hand)
    again = [each for each in hand if each.die.rerolls(each.values[0])]
    for each in again:
        each.rerolled = each.values.pop()
    throw(again)
    again = [each for each in hand if each.die.explodes]
    for _ in range(MOST_EXPLOSIONS):
        throw(again := [each for each in again if each.values[-1] == each.die.values[-1]])
    return _add_up(root, iter(hand))


def _add_up(node: Node, hand: Iterator[_Landed]) -> Rolled:
    match node:
        case int():
            return Rolled(node, str(node))
        case Minus(of):
            inner = _add_up(of, hand)
            shown = f"-({inner.shown})" if node.is_bracketed else f"-{inner.shown}"
            return Rolled(-inner.total, shown, inner.dice)
        case Operation(left, sign, right):
            one, other = _add_up(left, hand), _add_up(right, hand)
            total = OPERATIONS[sign](one.total, other.total)
            return Rolled(total, node.around(one.shown, other.shown), one.dice + other.dice)
        case Pool():
            dice = _keep(node, [each.rolled() for each in islice(hand, node.size)])
            return replace(dice, shown=f"{node} [{dice.shown}]")
        case Group(members, keeps):
            totals = _keep(node, [_add_up(member, hand) for member in members])
            return replace(totals, shown=f"{{{totals.shown}}}{''.join(map(str, keeps))}")


def _keep(node: Pool | Group, members: list[Rolled]) -> Rolled:
    """Add up those that are kept, and show the others in brackets."""
    places = kept(node)
    counted = set(sorted(range(node.size), key=lambda at: members[at].total)[places.start : places.stop])
    shown = [each.shown if at in counted else f"({each.shown})" for at, each in enumerate(members)]
    if len(shown) > _MOST_SHOWN:
        shown[_MOST_SHOWN:] = [f"and {len(shown) - _MOST_SHOWN} more"]
    dice = (
        die if at in counted else replace(die, kept=False)
        for at, each in enumerate(members)
        for die in each.dice
    )
    return Rolled(sum(members[at].total for at in counted), ", ".join(shown), tuple(dice))
