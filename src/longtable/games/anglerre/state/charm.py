"""What magic has laid on a figure, and what it has prepared."""

from msgspec import Struct

from longtable.games.anglerre.content.workings import Manner


class Charm(Struct, kw_only=True, omit_defaults=True):
    """The part of a spell that the rules must know of without looking beyond its target."""

    name: str
    spell: str
    manner: list[Manner] = []
    pool: int = 0
    """The Physical stress that it can still take."""
    scale: int | None = None


class Memorized(Struct, frozen=True):
    working: str
    power: str
    zones: int
    targets: int
    steps: int
