"""The Ordeal Record Sheet and Map: the situation as it is drafted, and the tale as it stands."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from longtable.engine import SeatId
from longtable.games.blood_red_sands.state.elements import (
    Alignment,
    Extra,
    Faction,
    Geography,
    Objective,
    Tables,
    Twist,
)
from longtable.games.blood_red_sands.state.sheets import Pain

THE_HERO, THE_KING = "hero", "king"
"""What an Objective of the Final Ordeal may have for a target, besides a Faction."""


class Row(Struct, omit_defaults=True):
    """One Faction in the matrix, with all that has been linked to it."""

    faction: Faction
    is_locked: bool = False
    objective: Objective | None = None
    target: str = ""
    extra: Extra | None = None
    second_extra: Extra | None = None
    edge: int | None = None
    alignment: Alignment | None = None
    opens: bool = False
    """Its player is the first Chronicler."""
    notes: list[str] = []
    seat: SeatId | None = None

    @property
    def id(self) -> str:
        return self.faction.name

    def __str__(self) -> str:
        return self.faction.name

    @property
    def extras(self) -> list[Extra]:
        return [extra for extra in (self.extra, self.second_extra) if extra]


class Blank(Struct):
    """A roll that the Record Keeper must settle. `kind` names one of the `Tables`."""

    kind: str
    is_thematic: bool
    suggestions: list[str] = []


class Situation(Struct, omit_defaults=True):
    """All that the Faction Players make while the hero is away."""

    players: int
    geography: Geography | None = None
    rows: list[Row] = []
    objectives: list[Objective] = []
    """These and the next lists hold what has yet to be linked."""
    extras: list[Extra] = []
    second_extras: list[Extra] = []
    edges: list[int] = []
    reserved: dict[Alignment, Extra] = {}
    """Extras that must go to the Faction of one Alignment."""
    has_twist: bool = False
    twist: Twist | None = None
    """If it is already known which it will be."""
    blanks: list[Blank] = []
    keeper_has_added: bool = False
    pick_order: list[SeatId] = []
    """The order in which Factions will be chosen, which is announced before the draft."""
    inventions: Tables = field(default_factory=Tables)
    homes: dict[str, str] = {}
    """Where each Faction starts and each immobile Extra stands, by name."""
    places: list[str] = []
    site: str = ""

    def row(self, name: str) -> Row:
        for row in self.rows:
            if row.faction.name == name:
                return row
        raise LookupError(f"No Faction is called {name}.")


class Place(Struct):
    id: str
    name: str

    def __str__(self) -> str:
        return self.name


class Loose(Struct, frozen=True, omit_defaults=True):
    """A die on no Component, as something to choose. Its `home` is a Horde, or None for the Bone Yard."""

    size: int
    home: SeatId | None = None
    number: int = 0
    is_offered: bool = False

    @property
    def id(self) -> str:
        pile = "offered" if self.is_offered else "yard" if self.home is None else f"horde{self.home}"
        return f"{pile}-d{self.size}-{self.number}"

    def __str__(self) -> str:
        pile = "on offer" if self.is_offered else "Bone Yard" if self.home is None else "Horde"
        return f"d{self.size} ({pile})"


class Package(Struct):
    """Pain that the Chronicler has narrated, and what they offer for taking it. The dice lie with it."""

    to: SeatId
    pains: list[Pain]
    doer: str | None
    """The Chronicler's Component that does it, or None for the world."""
    dice: list[Loose] = []
    oath: str = ""
    words: str = ""
    is_accepted: bool = False
    haggles: int = 0


class Wager(Struct):
    """Horde dice or Edge that a player has pushed forward, in a Contest or over who is in a scene."""

    by: SeatId
    dice: list[int]
    edge: int = 0


class Scene(Struct):
    came_from: dict[str, str] = {}
    """Where each Component that travelled here set out from."""
    stay: list[str] = []
    """Components whose presence has been settled."""
    is_hazardous: bool = False
    has_begun: bool = False
    """Some Pain has been narrated, so the cast is fixed."""


class Ending(StrEnum):
    LEFT = "the hero left"
    DEAD = "the hero died"
    BROKEN = "the hero was Broken"
    CAPPED = "the Chapter cap"
    KING_DEAD = "the Witch King died"
    KING_BROKEN = "the Witch King was captured"


Stage = Literal["elements", "draft", "map", "picks", "muster", "play", "scoring", "epilogue", "growth"]


class Ordeal(Struct):
    number: int
    keeper: SeatId
    kind: Literal["ordeal", "judging", "final"] = "ordeal"
    stage: Stage = "elements"
    most_devastated: SeatId | None = None
    geography: Geography | None = None
    site: str = ""
    places: list[Place] = []
    chapter: int = 0
    pains: int = 0
    """Narrated in this Chapter."""
    scenes: int = 0
    """Framed in this Chapter."""
    scene: Scene | None = None
    last_chronicler: SeatId | None = None
    ousted: SeatId | None = None
    outvoiced: list[SeatId] = []
    """Those who have lost a Contest over the narration as it stands."""
    newly_built: list[str] = []
    """By others, since the Chronicler took the role."""
    packages: list[Package] = []
    """The one being answered is last. Any other has been split from it."""
    wagers: list[Wager] = []
    twist: Twist | None = None
    """Once it has come."""
    lost_refreshes: int = 0
    last_clash: str = ""
    """How the last Chapter ended, if in a Clash."""
    ending: Ending | None = None
    declared: list[SeatId] = []
    voted_on: list[SeatId] = []
    """Those whose Objective has been put to a vote."""
    sorcery_voted_on: list[SeatId] = []
    overruled: list[SeatId] = []

    @property
    def package(self) -> Package:
        return self.packages[-1]

    @property
    def is_unveiled(self) -> bool:
        """The hero has come back to the table."""
        return self.stage not in ("elements", "draft", "map", "picks")
