"""What an expression is made of. `str` of any part is notation that reads back as the same part."""

import operator
from collections.abc import Callable, Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

MOST_EXPLOSIONS = 10
"""How often one die may be rolled again for `!`. The last face stands, for the roller and the odds alike."""

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "*": operator.mul,
    "+": operator.add,
    "-": operator.sub,
    ">=": lambda left, right: int(left >= right),
    ">": lambda left, right: int(left > right),
    "<=": lambda left, right: int(left <= right),
    "<": lambda left, right: int(left < right),
    "=": lambda left, right: int(left == right),
}
_COMPARISON, _SUM, _PRODUCT, _SINGLE = range(4)


class Reroll(Struct, frozen=True):
    sign: str
    number: int

    def __str__(self) -> str:
        return f"ro{'' if self.sign == '=' else self.sign}{self.number}"


class Die(Struct, frozen=True):
    sides: int
    letter: Literal["", "F", "%"] = ""
    reroll: Reroll | None = None
    explodes: bool = False

    @property
    def name(self) -> str:
        return f"d{self.letter or self.sides}"

    @property
    def values(self) -> range:
        """What its faces are worth, in order."""
        return range(-1, 2) if self.letter == "F" else range(1, self.sides + 1)

    def rerolls(self, value: int) -> bool:
        return self.reroll is not None and bool(OPERATIONS[self.reroll.sign](value, self.reroll.number))

    def __str__(self) -> str:
        return f"{self.name}{self.reroll or ''}{'!' * self.explodes}"


class Keep(Struct, frozen=True):
    how: str
    """kh, kl, dh or dl."""
    count: int

    def of(self, places: range) -> range:
        """Which are left of these places, counted from the lowest die."""
        count = self.count if self.how in ("kl", "dl") else len(places) - self.count
        return places[:count] if self.how in ("kl", "dh") else places[count:]

    def __str__(self) -> str:
        return f"{self.how}{self.count}"


class Dice(Struct, frozen=True):
    count: int
    die: Die

    def __str__(self) -> str:
        return f"{self.count}{self.die}"


class Pool(Struct, frozen=True):
    """Dice, of which some may be kept: `2d6`, `4d6kh3`, `{3d4+2d8}kh2`."""

    members: tuple[Dice, ...]
    keeps: tuple[Keep, ...] = ()

    @property
    def size(self) -> int:
        return sum(dice.count for dice in self.members)

    def __str__(self) -> str:
        members = " + ".join(map(str, self.members))
        return (members if len(self.members) == 1 else f"{{{members}}}") + "".join(map(str, self.keeps))


class Group(Struct, frozen=True):
    """Totals, of which some may be kept: `{2d6, 1d12}kh1`."""

    members: "tuple[Node, ...]"
    keeps: tuple[Keep, ...] = ()

    @property
    def size(self) -> int:
        return len(self.members)

    def __str__(self) -> str:
        return f"{{{', '.join(map(str, self.members))}}}{''.join(map(str, self.keeps))}"


class Minus(Struct, frozen=True):
    of: "Node"

    @property
    def is_bracketed(self) -> bool:
        return isinstance(self.of, Operation | Minus)

    def __str__(self) -> str:
        return f"-({self.of})" if self.is_bracketed else f"-{self.of}"


class Operation(Struct, frozen=True):
    left: "Node"
    sign: str
    right: "Node"

    @property
    def compares(self) -> bool:
        return _binding(self) == _COMPARISON

    def around(self, left: str, right: str) -> str:
        """Written with these two for its sides, in brackets where they need them."""
        if _binding(self.left) < max(_binding(self), _SUM):
            left = f"({left})"
        if _binding(self.right) <= _binding(self):
            right = f"({right})"
        return f"{left} {self.sign} {right}"

    def __str__(self) -> str:
        return self.around(str(self.left), str(self.right))


Node: TypeAlias = int | Pool | Group | Minus | Operation


def _binding(node: Node) -> int:
    if not isinstance(node, Operation):
        return _SINGLE
    return {"*": _PRODUCT, "+": _SUM, "-": _SUM}.get(node.sign, _COMPARISON)


def kept(node: Pool | Group) -> range:
    """The places that count, from the lowest member at 0."""
    places = range(node.size)
    for keep in node.keeps:
        places = keep.of(places)
    return places


def walk(node: Node) -> Iterator[Node]:
    """Every part, each before its own parts, from left to right."""
    waiting = [node]
    while waiting:
        yield (part := waiting.pop())
        match part:
            case Operation(left, _, right):
                waiting += [right, left]
            case Minus(of):
                waiting.append(of)
            case Group(members):
                waiting += reversed(members)


def bounds(node: Node) -> tuple[int, int]:
    """Two numbers that every total lies between."""
    match node:
        case int():
            return node, node
        case Minus(of):
            low, high = bounds(of)
            return -high, -low
        case Operation(left, sign, right):
            if node.compares:
                return 0, 1
            ones, others = bounds(left), bounds(right)
            corners = [OPERATIONS[sign](one, other) for one in ones for other in others]
            return min(corners), max(corners)
        case Group(members):
            each = [bounds(member) for member in members]
        case Pool(members):
            each = [ends for dice in members for ends in [die_bounds(dice.die)] * dice.count]
    places = kept(node)
    lows, highs = (sorted(ends)[places.start : places.stop] for ends in zip(*each, strict=True))
    return sum(lows), sum(highs)


def die_bounds(die: Die) -> tuple[int, int]:
    return die.values[0], die.values[-1] * (1 + MOST_EXPLOSIONS * die.explodes)
