"""An expression that has been read."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from longtable.dice import cost, rolling
from longtable.dice.rolling import Faces, Rolled
from longtable.dice.tree import Node

_MOST_STEPS_REMEMBERED = 20_000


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
        is_small = cost.steps(self.root) <= _MOST_STEPS_REMEMBERED
        return dict(_remembered_odds(self.root)) if is_small else _odds(self.root)


@lru_cache(maxsize=1024)
def parse(text: str, *, only_to_roll: bool = False) -> Expression:
    """Read dice notation, such as "4d6kh3 + 1". Raises Refused, before any work, if it is past a limit.

    With `only_to_roll`, dice whose odds are too much work are let through, and their `odds` raises instead.
    """
    from longtable.dice.grammar import read  # lark and icepool are slow to load, and most commands need neither.

    root = read(text)
    if not only_to_roll:
        cost.steps(root)
    return Expression(root)


def _odds(root: Node) -> dict[int, Fraction]:
    from longtable.dice.odds import odds

    return odds(root)


_remembered_odds = lru_cache(maxsize=256)(_odds)
