"""The Saga Record Sheet, the heroes' own sheets between Ordeals, and what one Saga leaves to the next."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from longtable.engine import SeatId
from longtable.games.blood_red_sands.state.elements import Extra, Faction, Preset, Tables, WitchKing
from longtable.games.blood_red_sands.state.ordeal import Ending
from longtable.games.blood_red_sands.state.sheets import Component, Slot


class Heritage(StrEnum):
    """How a player's last Saga marks their next hero."""

    KING = "child of the Witch King"
    RIGHT_HAND = "the Right Hand"
    VANQUISHED = "the Vanquished"
    HERO = "heir of the hero"
    USURPER = "heir of the usurper"


class Revenant(Struct):
    extra: Extra
    until: str
    """The ID of the King whose death ends it."""


class Throne(Struct, omit_defaults=True):
    """What earlier Sagas have changed in one King's Final Ordeal."""

    usurper: Preset | None = None
    favoured: str = ""
    replaced: dict[str, str] = {}
    """The name of the Faction that now stands in for each of the scenario's own."""


class Legacy(Struct, omit_defaults=True, forbid_unknown_fields=True):
    sagas: int = 0
    fallen: list[str] = []
    heirs: dict[SeatId, Heritage] = {}
    thrones: dict[str, Throne] = {}
    revenants: list[Revenant] = []
    entries: Tables = field(default_factory=Tables)
    """What the group has written into the tables' Open entries."""


class Hero(Struct, omit_defaults=True):
    """A hero's record sheet, healed, as it waits for the next Ordeal."""

    edge: int
    doom: int
    origin: str = ""
    components: list[Component] = []
    ordeals: int = 0
    sobriquets: list[str] = []
    scars: list[str] = []
    chronicle: list[str] = []
    fate: Literal["dead", "retired"] | None = None
    coda: str = ""

    def __str__(self) -> str:
        return ", ".join([*(each.name for each in self.components[:1]), *self.sobriquets])

    @property
    def name(self) -> str:
        """Without the sobriquets, which would break up a sentence."""
        return self.components[0].name

    @property
    def legends(self) -> list[Slot]:
        return [slot for component in self.components for slot in component.slots if slot.legendary]

    @property
    def legend(self) -> int:
        return sum(slot.size for slot in self.legends)


class Score(Struct, omit_defaults=True):
    """One player's box on the Saga Record."""

    vp: int
    discarded: int
    objective: int = 0
    purity: int = 0
    fines: int = 0

    @property
    def total(self) -> int:
        return self.vp + self.objective + self.purity - self.fines


class Record(Struct, omit_defaults=True):
    """One Ordeal's row on the Saga Record. The Final Ordeal has no `cycle`."""

    cycle: int | None
    hero: SeatId
    most_devastated: SeatId | None
    site: str
    chapters: int
    ending: Ending
    scores: list[Score]
    epilogue: str = ""
    legends: list[int] = []
    name: str = ""


class Saga(Struct):
    """The scenario `ordeal` keeps one too, which is not `whole`: it ends with its first row."""

    is_whole: bool
    is_quick: bool
    has_auction: bool
    totals: list[int]
    legacy: Legacy
    king: WitchKing | None = None
    king_edge: int = 0
    sealed: list[SeatId] = []
    """Those who have made their secret bid."""
    bids: list[int] = []
    cycle: int = 1
    featured: list[SeatId] = []
    """In this Cycle."""
    heroes: dict[SeatId, Hero] = {}
    out: list[SeatId] = []
    """Those whose hero is dead or retired, or who will never have one."""
    records: list[Record] = []
    returning: list[Faction] = []
    """The Factions of earlier Ordeals, and one for each retired hero."""
    thematic_twist_is_used: bool = False
    ranks: dict[SeatId, str] = {}

    @property
    def foe(self) -> WitchKing:
        """The Witch King, once one is chosen."""
        assert self.king is not None
        return self.king

    @property
    def running(self) -> list[SeatId]:
        return [seat for seat in range(len(self.totals)) if seat not in self.out]
