"""What makes a figure a construct or a unit."""

from typing import Literal

from msgspec import Struct

from longtable.games.anglerre.content.constructs.shapes import Build, Fitting, Theme, Upgrade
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
    kind: Literal["ore", "materials", "goods", "salvage"]
    what: str
    quality: int


class Craft(Struct, kw_only=True, omit_defaults=True):
    build: Build = "ship"
    is_advanced: bool = False
    components: list[Component] = []
    upgrades: list[Upgrade] = []
    themes: dict[str, Theme] = {}
    """For each aspect that is not plain."""
    printed: dict[Track, int] = {}
    """How far its sheet's boxes are from those that the rules give."""
    earned: int = 0
    owner: str = ""
    """The character or the organization whose it is."""
    crew: dict[str, str] = {}
    """For each character aboard, the skill that they work, or `COMMAND` or `ABOARD`."""
    squads_lost: int = 0
    is_combined: bool = False
    members: int = 1
    """Of a combined unit. Each after the first is a box on both tracks."""
    berth: str = ""
    """The construct in whose docks or barracks it lies."""
    hold: list[Load] = []
    is_guided: bool = False
    """Its Magical Guardian runs it."""

    @property
    def is_a_vessel(self) -> bool:
        return self.build in ("ship", "flier")
