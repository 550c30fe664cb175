"""Rolling a tree. Dice are asked for in as few handfuls as can be, for people who roll their own."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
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
_FEW = 4


class Rolled(Struct, frozen=True):
    total: int
    shown: str
    """The expression with its dice as they fell, such as "4d6kh3 [5, (1), 3, 6] + 1"."""
    dice: tuple[Fallen, ...] = ()


class _Landed(Struct):
    die: Die
    values: tuple[int, ...] = ()
    """The face that stands, and then each explosion."""
    rerolled: int | None = None


@lru_cache(maxsize=1024)
def _one(die: Die, values: tuple[int, ...], rerolled: int | None) -> Rolled:
    added = "+".join(map(str, values)).replace("+-", "-")
    shown = added if rerolled is None else f"{rerolled}→{added}"
    return Rolled(sum(values), shown, (Fallen(die.name, shown),))


@lru_cache(maxsize=256)
def _dice_in(root: Node) -> list[Die]:
    pools = [part for part in walk(root) if isinstance(part, Pool)]
    return [dice.die for pool in pools for dice in pool.members for _ in range(dice.count)]


_written = lru_cache(maxsize=256)(str)


@lru_cache(maxsize=256)
def _one_handful(root: Node) -> list[int]:
    """The sides of its dice, if they are few and none is ever rolled again."""
    dice = _dice_in(root)
    is_plain = len(dice) <= _FEW and not any(die.reroll or die.explodes for die in dice)
    return [die.sides for die in dice] if is_plain else []


def roll(root: Node, faces: Faces) -> Rolled:
    sides = _one_handful(root)
    return _showing(root, *faces(sides[:])) if sides else _roll(root, faces)


@lru_cache(maxsize=4096)
def _showing(root: Node, *shown: int) -> Rolled:
    return _roll(root, lambda _: list(shown))


def _roll(root: Node, faces: Faces) -> Rolled:
    hand = list(map(_Landed, _dice_in(root)))
    _throw(hand, faces)
    again = [each for each in hand if each.die.reroll and each.die.rerolls(each.values[0])]
    for each in again:
        each.rerolled, each.values = each.values[0], ()
    _throw(again, faces)
    again = hand
    for _ in range(MOST_EXPLOSIONS):
        again = [each for each in again if each.die.explodes and each.values[-1] == each.die.values[-1]]
        if not again:
            break
        _throw(again, faces)
    return _add_up(root, iter(hand))


def _throw(some: list[_Landed], faces: Faces) -> None:
    if some:
        for each, face in zip(some, faces([each.die.sides for each in some]), strict=True):
            each.values += (each.die.values[face - 1],)


def _add_up(node: Node, hand: Iterator[_Landed]) -> Rolled:
    match node:
        case Pool():
            dice = _keep(
                node, [_one(each.die, each.values, each.rerolled) for each in islice(hand, node.size)]
            )
            return Rolled(dice.total, f"{_written(node)} [{dice.shown}]", dice.dice)
        case int():
            return Rolled(node, str(node))
        case Operation():
            one, other = _add_up(node.left, hand), _add_up(node.right, hand)
            total = OPERATIONS[node.sign](one.total, other.total)
            return Rolled(total, node.around(one.shown, other.shown), one.dice + other.dice)
        case Minus(of):
            inner = _add_up(of, hand)
            shown = f"-({inner.shown})" if node.is_bracketed else f"-{inner.shown}"
            return Rolled(-inner.total, shown, inner.dice)
        case Group(members, keeps):
            totals = _keep(node, [_add_up(member, hand) for member in members])
            return replace(totals, shown=f"{{{totals.shown}}}{''.join(map(str, keeps))}")


def _keep(node: Pool | Group, members: list[Rolled]) -> Rolled:
    """Add up those that are kept, and show the others in brackets."""
    if node.keeps:
        places, lowest_first = kept(node), sorted(range(node.size), key=lambda at: members[at].total)
        for at in lowest_first[: places.start] + lowest_first[places.stop :]:
            dropped = tuple(replace(die, kept=False) for die in members[at].dice)
            members[at] = Rolled(0, f"({members[at].shown})", dropped)
    if len(members) == 1:
        return members[0]
    total, shown = 0, []
    dice: list[Fallen] = []
    for each in members:
        total += each.total
        shown.append(each.shown)
        dice += each.dice
    if len(shown) > _MOST_SHOWN:
        shown[_MOST_SHOWN:] = [f"and {len(shown) - _MOST_SHOWN} more"]
    return Rolled(total, ", ".join(shown), tuple(dice))
