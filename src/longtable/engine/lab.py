"""What a game may tell the balance lab beyond who won. All of it is optional."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

S = TypeVar("S")


@dataclass(frozen=True)
class Toll:
    """What play has cost a side so far. The lab reads it at the start and at the end, and subtracts."""

    fallen: Mapping[str, bool] = field(default_factory=dict)
    """Whether each of its heroes has fallen, by name."""
    spent: Mapping[str, int] = field(default_factory=dict)
    """Running totals, such as "Life lost". The first of them helps to pick the worst game."""
    length: int = 0
    unit: str = ""
    """What `length` counts, such as "Rounds". Without one, the lab counts decisions."""


@dataclass(frozen=True)
class Dial:
    """A number in the state that the lab may vary, such as a price."""

    name: str
    label: str
    value: int
    least: int
    most: int
    paths: Sequence[Sequence[str | int]]
    """Each place where it stands in the state's JSON."""


@dataclass(frozen=True, kw_only=True)
class Lab(Generic[S]):
    toll: Callable[[S, str], Toll] = lambda state, side: Toll()
    falling: str = ""
    """What it takes for a hero to count as fallen, such as "Down to 0 life at least once"."""
    rehearse: Callable[[S], None] = lambda state: None
    """Readies a copy of a live table for bots: house limits go on, and the next fight ends the game.

    Raises Refused if there is nothing to test.
    """
    dials: Callable[[S], Sequence[Dial]] = lambda state: ()
    """Besides house rules and the numbers in a library entry, which the lab finds by itself."""
