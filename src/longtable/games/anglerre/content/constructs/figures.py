"""The book's numbers for constructs."""

from msgspec import Struct

from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.figures import PACKAGE
from longtable.games.anglerre.content.shapes import Grade
from longtable.kit import load_content

SENSING, DOCKS, GRAPPLING = "Advanced Sensing", "Docks", "Grappling System"
MANUFACTORY, MINING, REPAIR, SALVAGE = "Manufactory", "Mining Equipment", "Repair System", "Salvage System"
SYSTEMS, WAREHOUSING = "Systems", "Warehousing"
LAND, AIR, WATER = "Land Manoeuvre", "Air Manoeuvre", "Water Manoeuvre"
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
    points: tuple[int, int]
    pyramids: tuple[list[int], list[int]]
    """How many skills at each rating, from Average up."""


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
    damage: dict[Track, dict[Grade, str]]
    """The usual wording of a consequence."""


YARD = load_content(PACKAGE, "constructs/figures", Yard)
