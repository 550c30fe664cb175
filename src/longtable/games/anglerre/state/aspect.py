"""An aspect, and what makes one a consequence."""

from typing import Literal

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.shapes import AspectKind, Grade

ANYONE = "anyone"
"""In place of a figure, as the holder of a free tag: whoever tags it first."""
_PASSING = frozenset(["temporary", "consequence", "gear", "plot", "stance", "magic"])


class Wound(Struct, kw_only=True, omit_defaults=True):
    """What makes an aspect a consequence."""

    grade: Grade
    track: Track = "Physical"
    item: str = ""
    """The gear that took it, which never heals."""
    slot: str = ""
    """The stunt whose extra slot it fills."""
    recovery: str = ""
    since: int = 0
    is_treated: bool = False
    is_stable: bool = False
    is_poison: bool = False
    patched_until: int = 0
    """The last scene in which it cannot be tagged."""
    harder: int = 0


class Plot(Struct):
    text: str
    is_done: bool = False


class Aspect(Struct, kw_only=True, omit_defaults=True):
    text: str
    kind: AspectKind | Literal["temporary", "consequence", "gear", "plot", "stance", "magic"] = "plain"
    lasts: Literal["always", "day", "scene", "tag"] = "always"
    """One that lasts a tag is fragile."""
    until: int = 0
    known: list[SeatId] | None = None
    """Who has found it out, besides whoever runs its holder and the Story Teller. None is everyone."""
    free: str = ""
    """The figure that holds its free tag."""
    free_carries: bool = False
    by: str = ""
    how: str = ""
    """The skill, poison or stunt that it came of."""
    spell: str = ""
    """The spell with which it ends."""
    is_false: bool = False
    helps: list[str] = []
    hinders: list[str] = []
    trouble: str = ""
    wound: Wound | None = None
    festers: Grade | None = None
    """What it becomes when the exchange `until` ends."""
    binds: int | None = None
    """The force against which its holder rolls to be able to act."""
    plots: list[Plot] = []
    is_compulsion: bool = False
    span: int = 0
    """The seconds for which a stance can be kept up, if it tires."""

    def is_free_to(self, figure_id: str) -> bool:
        return self.free == figure_id or (self.free == ANYONE and self.by != figure_id)

    @property
    def is_a_weakness(self) -> bool:
        return self.kind in ("minor weakness", "major weakness", "weak spot")

    @property
    def is_a_drawback(self) -> bool:
        """A weakness that came with a stunt, and takes none of a sheet's aspects."""
        return bool(self.how) and self.is_a_weakness

    @property
    def is_lasting(self) -> bool:
        """Whether it is one of a sheet's own."""
        return self.kind not in _PASSING and not (self.spell or self.how == "Exposure")
