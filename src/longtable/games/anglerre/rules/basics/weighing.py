"""Choosing the best of several things, where weighing one means reckoning a whole roll."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


def best_of(things: Sequence[T], worth: Callable[[T], Any]) -> T:
    """Of equals, the first. A lone one is not weighed."""
    return things[0] if len(things) == 1 else max(things, key=worth)
