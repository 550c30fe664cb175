"""An expression that has been read."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from longtable.dice import cost, rolling
from longtable.dice.rolling import Faces, Rolled
from longtable.dice.tree import Node, Operation

_FEW_STEPS = 20_000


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
    from longtable.dice.grammar import read  # Like icepool, lark is slow to load and seldom needed.

    root = read(text)
    if not only_to_roll:
        cost.steps(root)
    return Expression(root)


def _odds(root: Node) -> dict[int, Fraction]:
    from longtable.dice.odds import odds

    return odds(root)


_small_odds = lru_cache(maxsize=256)(_odds)
_large_odds = lru_cache(maxsize=8)(_odds)  # Each may hold megabytes.
