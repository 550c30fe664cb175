"""An expression that has been read."""

import re
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from longtable.dice import cost, rolling
from longtable.dice.rolling import Faces, Rolled
from longtable.dice.tree import Dice, Die, Node, Operation, Pool

_FEW_STEPS = 20_000
_SIMPLE = re.compile(
    r"(?P<count>[1-9][0-9]?)?d(?P<sides>[1-9][0-9]{0,2})( ?(?P<sign>[-+]) ?(?P<number>[0-9]{1,3}))?"
)


class Expression(Struct, frozen=True):
    """Made by `parse`. `str` gives how it was read."""

    root: Node

    def __str__(self) -> str:
        return str(self.root)

    def roll(self, faces: Faces) -> Rolled:
        """In a game: `expression.roll(lambda sides: play.roll(sides, by=seat, why="Damage"))`."""
        return rolling.roll(self.root, faces)

    def odds(self) -> dict[int, Fraction]:
        """The exact chance of each total that can come up, lowest total first."""
        return dict((_small_odds if cost.steps(self.root) <= _FEW_STEPS else _large_odds)(self.root))

    @property
    def compares(self) -> bool:
        """Whether it is a comparison, whose total is 1 when it holds and otherwise 0."""
        return isinstance(self.root, Operation) and self.root.compares

    def worded(self, total: int) -> str:
        return ("No", "Yes")[total] if self.compares else f"{total:,}"


@lru_cache(maxsize=1024)
def parse(text: str, *, only_to_roll: bool = False) -> Expression:
    """Read dice notation, such as "4d6kh3 + 1". Raises Refused, before any work, if it is past a limit.

    With `only_to_roll`, dice whose odds are too much work are let through, and their `odds` raises instead.
    """
    root = _simple(text) or _read(text)
    if not only_to_roll:
        cost.steps(root)
    return Expression(root)


def _simple(text: str) -> Node | None:
    """Such as "2d6+1". Content files have little else, so a server starts without loading the grammar."""
    if not (found := _SIMPLE.fullmatch(text)):
        return None
    pool = Pool((Dice(int(found["count"] or 1), Die(int(found["sides"]))),), ())
    return Operation(pool, found["sign"], int(found["number"])) if found["sign"] else pool


def _read(text: str) -> Node:
    from longtable.dice.grammar import read  # Like icepool, lark is slow to load and seldom needed.

    return read(text)


def _odds(root: Node) -> dict[int, Fraction]:
    from longtable.dice.odds import odds

    return odds(root)


_small_odds = lru_cache(maxsize=256)(_odds)
_large_odds = lru_cache(maxsize=8)(_odds)  # Each may hold megabytes.
