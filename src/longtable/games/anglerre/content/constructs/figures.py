"""The book's numbers for constructs."""

from msgspec import Struct

from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.figures import PACKAGE
from longtable.games.anglerre.content.shapes import Grade
from longtable.kit import load_content

SENSING, DOCKS, GRAPPLING = "Advanced Sensing", "Docks", "Grappling System"
MANUFACTORY, MINING, REPAIR, SALVAGE = "Manufactory", "Mining Equipment", "Repair System", "Salvage System"
SYSTEMS, WAREHOUSING = "Systems", "Warehousing"
LAND, WATER = "Land Manoeuvre", "Water Manoeuvre"
MELEE, RANGED, TROOPS = "Melee Combat", "Ranged Combat", "Troop Facilities"
INFORMATION, EXOTIC, SUPER_WEAPON = "Information Warfare", "Exotic Weapon", "Unusual Super Weapon"
ARMOUR, PROTECTION = "Armour", "Magical Protection"
HARDENED, CONCEALMENT = "Hardened Structure", "Magical Concealment"


class Size(Struct, frozen=True):
    """A row of the table of scales. Each pair is for a standard construct and an advanced one."""

    name: str
    example: str
    boxes: int
    reach: int
    upkeep: int
    points: tuple[int, int]
    pyramids: tuple[list[int], list[int]]
    """How many skills at each rating, from Average up."""


class Repair(Struct, frozen=True):
    """Each list of times is for scale 3 or less, for 4, and for more."""

    cost: int
    yard_times: list[str]
    difficulty: int | None = None
    field_times: list[str] = []


class Creation(Struct, frozen=True):
    time: str
    cost: int
    difficulty: int


class Goods(Struct, frozen=True):
    quality: int
    time: str


class Way(Struct, frozen=True):
    """How a group character meets an obstacle."""

    skill: str
    stand_ins: list[str]
    track: Track = "Physical"
    armour: bool = False


class Yard(Struct, frozen=True):
    sizes: dict[int, Size]
    most_points: int
    systems_from: int
    docks_from: int
    small_systems: int
    """What a construct too small for Systems counts as having."""
    guided: int
    vessel_guns: int
    licences: list[str]
    """The occupations that may buy what is restricted."""
    moves_by: dict[str, str]
    distances: dict[int, str]
    healers: dict[str, int]
    """The Systems from which its healers have each stunt."""
    repairs: dict[Grade, Repair]
    unskilled: int
    ashore: int
    creation: list[Creation]
    payments: int
    skill_cost: int
    """What a skill costs to fit, besides its rating."""
    loads: int
    goods: dict[str, Goods]
    mining_times: list[str]
    overseer: int
    perilous: int
    refusals: int
    seated: int
    dying: int
    party_scale: int
    party_aspects: int
    ways: dict[str, Way]
    studies: dict[str, list[str]]
    """The skills that a library and a laboratory help."""
    merchant: int
    usual_road: list[dict[str, str | int | bool]]
    usual_time: str
    long_voyage: str
    usual_skills: dict[str, list[str]]
    usual_choices: dict[str, str]
    usual_aspects: dict[str, list[str]]
    usual_names: dict[str, str]
    damage: dict[str, dict[Track, dict[Grade, str]]]
    nouns: dict[str, dict[str, str]]
    """The usual wording of a consequence and of its component, for `works` and for `people`."""


YARD = load_content(PACKAGE, "constructs/figures", Yard)


def size_class(scale: int) -> int:
    """Its column in the tables of repair and creation."""
    return min(max(scale, 3), 5) - 3
