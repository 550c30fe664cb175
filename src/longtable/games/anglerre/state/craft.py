"""What makes a figure a construct or a unit."""

from typing import Literal

from msgspec import Struct

from longtable.games.anglerre.content.constructs.shapes import Build, Construct, Fitting, Theme, Upgrade
from longtable.games.anglerre.content.effects import Track

COMMAND, ABOARD = "Command", "Aboard"
"""The posts that are not a skill's."""


class Component(Struct, kw_only=True, omit_defaults=True):
    """One taking of a skill. A consequence that is on it has its ID for `how`."""

    id: str
    fitting: Fitting
    rating: int
    """As it was built. Consequences lower what it is rolled at."""
    choice: str = ""
    is_dead: bool = False
    """Declared out of action, so that its consequences cannot be tagged."""
    is_lent: bool = False
    """A group character has it only through one of its members."""

    @property
    def skill(self) -> str:
        return self.fitting.name

    @property
    def label(self) -> str:
        return self.id

    @property
    def track(self) -> Track:
        """The one that it shields, if it soaks."""
        return "Composure" if self.choice == "Morale" else "Physical"


class Load(Struct, frozen=True):
    kind: Literal["ore", "ingots", "materials", "goods", "salvage"]
    what: str
    quality: int

    @property
    def id(self) -> str:
        return f"{self.what} {self.quality:+} ({self.kind})"

    @property
    def label(self) -> str:
        return self.id


class Find(Struct, kw_only=True, omit_defaults=True):
    """A lode or a wreck that it can work."""

    what: str
    quality: int
    is_perilous: bool = False
    """Of a lode, rare or dangerous."""
    is_ancient: bool = False
    boxes: int = 0
    """What a wreck can take before it breaks up."""


class Market(Struct, kw_only=True):
    name: str
    refusals: int = 0
    opens_at: int = 0


class Works(Struct, kw_only=True):
    """What a construct that is being built still needs."""

    builder: str
    payments: int
    is_designed: bool = False


class Obstacle(Struct, frozen=True, kw_only=True):
    what: str
    quality: int
    way: str
    tags: bool = False
    then_camp: bool = False


class Calendar(Struct, frozen=True):
    seconds: int
    scenes: int
    sessions: int
    adventures: int


class Craft(Struct, kw_only=True, omit_defaults=True):
    build: Build = "ship"
    is_advanced: bool = False
    components: list[Component] = []
    helm: str = ""
    """Its best Manoeuvre skill that works, if it has one. `parts.refit` derives it, with the skills."""
    upgrades: list[Upgrade] = []
    themes: dict[str, Theme] = {}
    """For each aspect that is not plain."""
    printed: dict[Track, int] = {}
    """How far its sheet's boxes are from those that the rules give."""
    bonus: int = 0
    """How many of its stunts cost no refresh."""
    earned: int = 0
    gifts: int = 0
    """The stunts or aspects that a milestone has still to give it."""
    owner: str = ""
    """The character or the organization whose it is."""
    crew: dict[str, str] = {}
    """For each character aboard, the skill that they work, or `COMMAND` or `ABOARD`."""
    squads_lost: int = 0
    is_combined: bool = False
    members: int = 1
    """Of a combined unit. Each after the first is a box on both tracks."""
    made_of: list[Construct] = []
    """The sheets that it had before each scaling up, for when it is split again."""
    berth: str = ""
    """The construct in whose docks or barracks it lies."""
    is_guided: bool = False
    """Its Magical Guardian runs it."""

    # Between battles
    seen: Calendar | None = None
    """How far it has caught up with the table's clocks."""
    works: Works | None = None
    place: str = ""
    dives_until: int = 0
    """The first scene in which it must be back on the surface."""
    upkeep: int | None = None
    """Where it is not the usual for its scale."""
    neglect: int = 0
    is_patched: bool = False
    yard_opens_at: int = 0
    parts_come_at: int = 0

    # What it carries and works
    hold: list[Load] = []
    takings: list[int] = []
    """Each is a bonus to one roll of Resources."""
    beasts: int = 0
    guests: int = 0
    lode: Find | None = None
    wreck: Find | None = None
    market: Market | None = None

    # A group character's
    hardiness: dict[Track, int] = {}
    """The boxes that it has from its members."""
    road: list[Obstacle] = []
    is_travelling: bool = False
    must_camp: bool = False
    mirrored: list[str] = []
    """The consequences that its members have been given as aspects."""
    tagged: list[str] = []
    """Those whose free tag an obstacle has used."""

    @property
    def is_a_vessel(self) -> bool:
        return self.build in ("ship", "flier")
