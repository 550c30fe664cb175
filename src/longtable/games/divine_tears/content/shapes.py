"""The shapes of the content files. A table is saved with all of it, as a `Book`.

Tables in one process share these, so a correction replaces a part and never changes it.
"""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

Side = str
"""An alliance, by its short name: Light, Destiny or Darkness."""

CROSSROADS = "crossroads"
BLIZZARD = "blizzard"


class Category(StrEnum):
    INFANTRY = "infantry"
    CAVALRY = "cavalry"
    CREATURE = "creature"
    WAR_MACHINE = "war machine"
    TITAN = "titan"
    INCARNATE = "incarnate"


class Bonus(StrEnum):
    """A unit's experience, in the order of the die's faces."""

    COURAGE = "Courage"
    AUTHORITY = "Authority"
    SHOOTING = "Shooting"
    STRENGTH = "Strength"
    ATTACK = "Attack"
    SPEED = "Speed"


class Place(Struct, frozen=True, omit_defaults=True):
    """A region, or the HQ of the alliance that `camp` names."""

    name: str
    x: int
    y: int
    routes: tuple[str, ...]
    camp: Side = ""
    advantage: str = ""
    """The card for what its holder gains."""
    is_home: bool = False
    zones: tuple[str, ...] = ()
    """The neighbours whose routes have an access zone here, if not all do."""
    weather: str = ""
    """What it always has."""


class Objective(Struct, frozen=True, omit_defaults=True):
    """Something on a mission's table. Awards name it by its `kind`."""

    kind: str
    count: int = 1
    per_side: bool = False
    """The count is for each side, which owns that many."""
    deck: tuple[str, ...] = ()
    """It is a card, which becomes one of these kinds when it is first controlled."""
    die: tuple[str, ...] = ()
    """The same by a d6, with a kind for each face."""
    taken: bool = False
    """It leaves the table once it has been scored."""
    resilience: int = 0
    structure: int = 0
    blast: int = 0
    """The Strength with which it hits those around it as it is destroyed."""
    hazard: int = 0
    """The Strength with which it may hit those around it each round."""
    authority: int = 0
    """What it adds to its controller's Authority."""


class Award(Struct, frozen=True, omit_defaults=True):
    """One line of a mission's objectives. A kill is `of` an enemy "alliance" or "company"."""

    on: Literal["control", "capture", "destroy", "kill", "intact", "lot"]
    of: str
    elixir: int = 0
    mp: int = 0
    role: Literal["any", "attacker", "defender"] = "any"
    whose: Literal["any", "own", "other"] = "any"
    squared: bool = False
    """The Elixir for each is multiplied by how many are held."""


class TieBreak(Struct, frozen=True, omit_defaults=True):
    by: Literal["mp", "holder", "last holder", "unscored"]
    of: str = ""


class Mission(Struct, frozen=True, omit_defaults=True):
    name: str
    rule: str
    objectives: tuple[Objective, ...]
    awards: tuple[Award, ...]
    ending: str
    """The card for how it ends."""
    rounds: int = 0
    """How long it lasts, if it is not a race."""
    ties: tuple[TieBreak, ...] = ()
    """A tie that these leave unbroken is played on."""
    stalemate_loses: bool = False
    lots: tuple[str, ...] = ()
    """For each face of a d6 rolled at the end, the kind that its "lot" award then pays for."""
    notes: tuple[str, ...] = ()
    """The cards of its special rules."""


class Purchase(Struct, frozen=True, omit_defaults=True):
    name: str
    rule: str
    mp: int
    weekly: bool = False
    """An alliance may buy it once a week."""
    shelters: int = 0
    """A wall: how many units it covers in a quick battle."""


class Weather(Struct, frozen=True, omit_defaults=True):
    name: str
    rule: str
    most_resilience: int = 0


class Phase(Struct, frozen=True):
    most_ap: int
    most_mp: int
    weather: tuple[str, ...]
    """For each sum of 2d6, from 2 to 12."""


class Profile(Struct, frozen=True):
    """A house unit. Each fighter has the dice and the wounds."""

    category: Category
    standard: int
    most: int
    ap: int
    dice: int
    attack: int
    strength: int
    defense: int
    resilience: int
    wounds: int
    rank: int = 1
    authority: int = 0


class Figures(Struct, frozen=True):
    companies: int
    most_players: int
    race_to: int
    elixir_per_bonus: int
    mines_mp: int
    crystal_ap: int
    crystals_per_banner: int
    hazard_safe_on: int
    authority_die: int


class Tables(Struct, frozen=True):
    figures: Figures
    phases: tuple[Phase, ...]
    purchases: dict[str, Purchase]
    weather: dict[str, Weather]
    profiles: dict[str, Profile]
    house_list: tuple[str, ...]
    """The order in which house units fill a company, behind its Champion."""


class Book(Tables, frozen=True):
    """Everything that an organiser may have corrected, or that a later version may change."""

    places: dict[str, Place]
    missions: dict[str, tuple[Mission, ...]]
    """For each region and the Crossroads: one for both phases, or one for each."""


class Alliance(Struct):
    name: str
    prefix: str
    armies: list[str]


class Armies(Struct):
    alliances: dict[Side, Alliance]
    mercenaries: str
    families: dict[str, str]
    """The card for each family of crystals."""
    elements: list[str]
    bonus_cards: list[str]
    honours: dict[str, list[str]]
    """What an army calls each bonus."""
