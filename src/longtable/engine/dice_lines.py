"""What a line of the log holds, besides its words, for a page to draw dice or their odds."""

from msgspec import Struct

DICE = "LT-04"


class Fallen(Struct, frozen=True):
    """One die as it fell. `shown` is its value, with any reroll and explosions: "4", "1→4" or "6+6+2"."""

    die: str
    shown: str
    kept: bool = True


class Throw(Struct, frozen=True):
    read_as: str
    total: int
    result: str
    """The total in words: "Yes" or "No" for a comparison."""
    dice: list[Fallen]
    more: int
    """How many dice were left out of a long list."""
    remark: str


class Bar(Struct, frozen=True):
    """One total or a run of them. `at_least` is the chance of its lowest total or more."""

    totals: str
    chance: str
    at_least: str
    length: int
    """Out of 100, which the likeliest bar has."""


class Chart(Struct, frozen=True):
    read_as: str
    summary: str
    bars: list[Bar]
    remark: str = ""
