"""What makes a figure an organization, and the calendar on which they act."""

from typing import Literal

from msgspec import Struct

from longtable.games.anglerre.content.realms.shapes import (
    Edge,
    Element,
    Notable,
    Quality,
    RealmSkill,
    RealmStunt,
    Troop,
)
from longtable.games.anglerre.content.workings import family


class Owned(Struct, omit_defaults=True):
    stunt: RealmStunt
    choice: str = ""
    design: list[Edge] = []
    """The improvements of the artifact that it gives, whose name is then its choice."""


class Holding(Struct, kw_only=True):
    name: str
    qualities: list[Quality]
    sites: list[str]


class Bank(Struct, kw_only=True, omit_defaults=True):
    """A bonus or a penalty that waits for a roll."""

    label: str
    amount: int
    skills: list[str] = []
    """With none, it goes to the next roll of any kind."""
    against: str = ""
    week: int = 0
    """The only one in which it counts, if there is one."""
    is_for_an_action: bool = False


class Agreement(Struct):
    partner: str
    value: int


Change = Literal["raise", "swap", "reword", "restunt", "stunt", "aspect", "refresh"]


class Project(Struct, kw_only=True, omit_defaults=True):
    """An advancement, from when it is proposed until its weeks have passed."""

    change: Change
    new: str = ""
    old: str = ""
    element: Element = "land"
    stunt: Owned | None = None
    grows: bool = False
    """Whether it brings the next scale."""
    ready_in: int = 0
    """The week at whose start it is done."""


class Realm(Struct, kw_only=True, omit_defaults=True):
    """Its figure has the skills, aspects and tracks. `charter.refit` derives the rest of that from this."""

    regions: list[str]
    """Its headquarters come first."""
    stunts: list[Owned] = []
    holding: Holding | None = None
    elements: dict[str, Element] = {}
    """For each of its Arms."""
    special_skills: list[RealmSkill] = []
    """Those that it brought from a library."""
    defaults: dict[str, int] = {}
    notables: list[Notable] = []
    leaders: list[str] = []
    """The figures that lead it."""
    troops: list[Troop] = []
    adds_scope: bool = False
    """To both of its tracks."""
    acted: int = 0
    """How often, this week."""
    fought: int = 0
    """The last week in which it attacked or was attacked."""
    banks: list[Bank] = []
    located: list[str] = []
    sought: list[str] = []
    """Those that it has failed to find this week."""
    trade_missions: list[int] = []
    """The week of each that is recent."""
    agreements: list[Agreement] = []
    emergencies: int = 0
    """How many the Story Teller has declared in this game session."""
    last_called: str = ""
    project: Project | None = None
    rebuffed: int = 0
    """The last week in which it failed to afford an advancement."""

    @property
    def scope(self) -> int:
        return len(self.regions)

    def unskilled(self, skill: str) -> int:
        """The rating of a skill that it has not taken."""
        return self.defaults.get(skill, self.defaults.get(family(skill), 0))


class Contingent(Struct):
    """A fleet, an army, or one unit of either."""

    name: str
    boxes: int
    aspect: str = ""

    @property
    def id(self) -> str:
        return self.name


class Host(Struct, kw_only=True):
    """One side of a battle. Its commander is the ID of a leader."""

    realm: str
    commander: str
    arms: str
    units: list[Contingent] | None = None
    """Those that are left, with the core first, or None until it has mustered."""
    mustered: int = 0
    """The boxes that it began with."""

    @property
    def left(self) -> int:
        return sum(each.boxes for each in self.units or ())


class Clash(Struct, kw_only=True):
    """A battle of fleets or armies. The attacker's host comes first."""

    region: str
    has_units: bool
    """Whether it is at the level of fleets and armies, and not of empires."""
    hosts: list[Host]
    first: int = 0
    turns: int = 0

    @property
    def up(self) -> int:
        return (self.first + self.turns) % 2


class Mission(Struct, kw_only=True):
    realm: str
    target: str
    words: str
    skill: str = ""
    """What it helps. With none, it is to mend a consequence."""
    mends: str = ""
    conflicts: int = 0
    """How many the table had seen when it began."""
    known: list[str] = []
    """The consequences that the heroes have been seen to have."""
    taken: int = 0


class Tie(Struct, frozen=True):
    """A player's secret word on another organization."""

    realm: str
    other: str
    is_ally: bool
    why: str
    seat: int


class Line(Struct, frozen=True):
    week: int
    realm: str
    text: str


class Rivalry(Struct, kw_only=True):
    """A scenario's terms of victory."""

    champions: list[str]
    """The organizations whose fall ends it."""
    last_week: int
    closes: bool


class Politics(Struct, kw_only=True, omit_defaults=True):
    is_on: bool = False
    """Whether the table is going week by week."""
    week: int = 1
    """The one that is being played, or else the latest whose upkeep is done."""
    session: int = 1
    began: int | None = None
    """The game time at which the week that is being played began."""
    order: list[str] = []
    busy: list[str] = []
    """The leaders who have given this week to something."""
    held: dict[str, str] = {}
    """For a region, the organization that last won a battle for it."""
    clash: Clash | None = None
    mission: Mission | None = None
    chronicle: list[Line] = []
    weaving: list[str] = []
    """The organizations that have yet to name an ally and an enemy in this phase."""
    ties: list[Tie] = []
    rivalry: Rivalry | None = None
