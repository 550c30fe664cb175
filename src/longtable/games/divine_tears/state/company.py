"""A company, its roster and its orders."""

from collections.abc import Iterable

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.divine_tears.content.shapes import Bonus, Category, Side

INCARNATE = Category.INCARNATE
DEFENDING = "defending"
"""In place of an access zone: the company is the region's defender."""
OPEN_GROUND = "open-ground"
"""In place of an access zone: an attacker has teleported into the defender's."""


class Unit(Struct, omit_defaults=True, kw_only=True, gc=False):
    id: str = ""
    name: str
    category: Category = Category.INFANTRY
    rank: int = 1
    size: int
    standard: int
    most: int
    each: int
    """The AP of one ordinary fighter."""
    extras: int = 0
    """The AP of its special fighters and options, on top of that."""
    bonuses: list[Bonus] = []
    joined: str = ""
    """The unit that an incarnate is part of."""

    @property
    def ap(self) -> int:
        return self.size * self.each + self.extras

    @property
    def is_incarnate(self) -> bool:
        return self.category is INCARNATE


def worth(units: Iterable[Unit]) -> int:
    """In AP."""
    total = 0
    for unit in units:
        total += unit.size * unit.each + unit.extras
    return total


class Order(Struct, omit_defaults=True):
    """Where a company is bound this week."""

    to: str
    zone: str
    """The neighbour whose access zone it enters by, or DEFENDING, or OPEN_GROUND."""
    via: str = ""
    """The other end of its route. A company that stays or teleports has none."""
    turned_back: bool = False


class Company(Struct, omit_defaults=True, kw_only=True):
    id: str
    side: Side
    commander: SeatId
    at: str
    """Where it began the week. It arrives elsewhere only in the debriefing."""
    name: str = ""
    army: str = ""
    """Empty until its list is written."""
    faction: str = ""
    units: list[Unit] = []
    raised: int = 0
    """How many units it has ever had."""
    is_fixed: bool = False
    """It has fought or refitted, so its list can no longer be written afresh."""
    banners: int = 1
    slots: list[list[Category]] = []
    """What each slot of one banner takes. Without any, its banners are not checked."""
    crystals: int = 0
    family: str = ""
    snowbound: str = ""
    """The zone in which a Blizzard left it."""

    order: Order | None = None
    bought: list[str] = []
    sabotaged: bool = False
    loyal: str = ""

    @property
    def label(self) -> str:
        return f"{self.id} {self.name}".rstrip()

    @property
    def is_written(self) -> bool:
        return bool(self.army)

    @property
    def has_units(self) -> bool:
        """An unwritten list stands for a full one, and incarnates alone are no unit (DT-G26)."""
        for unit in self.units:
            if unit.category is not INCARNATE:
                return True
        return not self.is_written

    @property
    def bound_for(self) -> str:
        return self.order.to if self.order and not self.order.turned_back else self.at
