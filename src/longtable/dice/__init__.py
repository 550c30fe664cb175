"""Dice notation: one grammar for rolling and for exact odds."""

from longtable.dice.expression import Expression, parse
from longtable.dice.rolling import Faces, Rolled

__all__ = ["Expression", "Faces", "Rolled", "parse"]
