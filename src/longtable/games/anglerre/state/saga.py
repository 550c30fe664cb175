"""What a campaign keeps beyond its heroes."""

from typing import Literal

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.sagas.shapes import Cue, Law, Wealth
from longtable.games.anglerre.content.shapes import Grade

Edge = Literal["north", "east", "south", "west"]
Stage = Literal["places", "lines", "links", "names", "sights", "done"]


class Mark(Struct, kw_only=True, omit_defaults=True):
    """A place on a shared map, or a point of interest."""

    column: int
    row: int
    by: SeatId
    name: str = ""
    aspect: str = ""

    @property
    def id(self) -> str:
        return f"{'ABCDE'[self.column]}{self.row + 1}"

    @property
    def label(self) -> str:
        return self.name or self.id


class Atlas(Struct, kw_only=True, omit_defaults=True):
    name: str
    size: int
    """How many places it is to have."""
    hands: list[SeatId]
    stage: Stage = "places"
    turn: int = 0
    """Within the stage."""
    places: list[Mark] = []
    lines: list[tuple[str, Edge]] = []
    links: list[tuple[str, str]] = []
    sights: list[Mark] = []
    at: str = ""

    @property
    def hand(self) -> SeatId:
        return self.hands[self.turn % len(self.hands)]


class Turning(Struct, kw_only=True, omit_defaults=True):
    """A plot consequence."""

    grade: Grade
    event: str
    boxes: int = 0
    """Of its row, on a campaign track."""
    is_told: bool = True
    is_taken: bool = False


class Trigger(Struct, frozen=True):
    words: str
    stress: int
    cue: Cue = ""


class PlotTrack(Struct, kw_only=True, omit_defaults=True):
    name: str
    of: Literal["campaign", "organization", "group", "character"]
    turnings: list[Turning]
    boxes: int
    triggers: list[Trigger] = []
    """The Story Teller's secret."""
    hero: str = ""
    keeper: SeatId = 0
    marked: int = 0
    owed: int = 0
    """Stress that its keeper has yet to cross off."""

    @property
    def id(self) -> str:
        return f"{self.of}: {self.name}"

    @property
    def label(self) -> str:
        return self.name

    @property
    def is_full(self) -> bool:
        return self.marked >= self.boxes


class Asset(Struct, frozen=True):
    what: str
    quality: int


class Purse(Struct, kw_only=True, omit_defaults=True):
    """What a hero has, besides the treasures that can be spent as they are."""

    coins: int = 0
    valuables: list[Asset] = []
    favours: list[Asset] = []
    """Money that is owed to them."""
    services: list[Asset] = []
    """Favours of any other sort, each with its debtor's Resources."""


class Boon(Struct, frozen=True):
    """What a treasure manoeuvre has bought, which its owner holds as a lent stunt."""

    who: str
    name: str
    lasts: Literal["roll", "scene", "session", "adventure"]
    since: int


class Lore(Struct, frozen=True):
    table: str
    says: str
    law: Law | None = None


class Ray(Struct, kw_only=True):
    who: str
    name: str
    intensity: int
    track: Track
    left: int


class Obstacle(Struct, kw_only=True, omit_defaults=True):
    name: str
    rating: int
    boxes: int = 0
    """With none, it is a single roll."""
    marked: int = 0
    is_overcome: bool = False


class Glory(Struct):
    """The spin of a figure's last roll, which an epic or mythic stunt can spend."""

    skill: str
    points: int
    scene: int
    shines: bool = False


class Sojourn(Struct):
    world: str
    depth: int = 1
    is_a_shade: bool = False


class Tale(Struct, kw_only=True):
    """Where the table is in the teaching tale."""

    closes: bool
    scene: int = 0
    stage: Literal["due", "ready", "told"] = "due"
    flags: list[str] = []
    conflicts: int = 0
    """How many the table had seen when the scene began."""


class Saga(Struct, kw_only=True, omit_defaults=True):
    tale: Tale | None = None
    maps: list[Atlas] = []
    tracks: list[PlotTrack] = []
    shaken: list[str] = []
    """The heroes who may change an aspect, after a plot consequence."""
    outline: dict[str, str] = {}
    wealth: Wealth = "usual"
    settled: int = 1
    """The adventure up to which treasures have been squandered."""
    purses: dict[str, Purse] = {}
    boons: list[Boon] = []
    worlds: dict[str, list[Lore]] = {}
    world: str = ""
    """The one whose laws hold."""
    rays: list[Ray] = []
    obstacles: list[Obstacle] = []
    location: str = ""
    glories: dict[str, Glory] = {}
    sojourns: dict[str, Sojourn] = {}
    careers: dict[str, int] = {}
    """The adventure advancements that each new veteran has yet to be offered."""
    settlements: dict[str, str] = {}
    """The organization that each founder has made."""

    def has(self, law: Law) -> bool:
        return any(each.law == law for each in self.worlds.get(self.world, ()))

    def purse(self, who: str) -> Purse:
        """To read. `purses.setdefault` gives one to change."""
        return self.purses.get(who) or Purse()
