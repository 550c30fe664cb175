"""An expression that has been read."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from longtable.dice import rolling
from longtable.dice.rolling import Faces, Rolled
from longtable.dice.tree import Node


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
        return dict(_odds(self.root))


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    """Read dice notation, such as "4d6kh3 + 1". Raises Refused."""
    from longtable.dice.grammar import read  # Slow to load, and most commands roll nothing.

    return Expression(read(text))


@lru_cache(maxsize=64)
def _odds(root: Node) -> dict[int, Fraction]:
    from longtable.dice.odds import odds

    return odds(root)
