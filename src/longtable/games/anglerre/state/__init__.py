"""The state of a table. A seat's view has the same shape, with what it does not know left out."""

from longtable.games.anglerre.state.aspect import ANYONE, Aspect, Plot, Wound
from longtable.games.anglerre.state.charm import Charm, Memorized
from longtable.games.anglerre.state.conflict import Block, Chase, Conflict, Deed, Looming, Spin, Vehicle
from longtable.games.anglerre.state.figure import (
    Affliction,
    Combo,
    Figure,
    Making,
    Phase,
    Posture,
    Strange,
    Use,
)
from longtable.games.anglerre.state.gear import Gear, Plans, Poison
from longtable.games.anglerre.state.magic import Allegiance, Casting, Spell, Undoing
from longtable.games.anglerre.state.place import Scene, Zone, zone_id
from longtable.games.anglerre.state.repertoire import Held, Repertoire
from longtable.games.anglerre.state.roll import Boost, Part, Plan, Roll, Second, Side, Strike, sum_of
from longtable.games.anglerre.state.table import Entry, Holder, HouseRules, State
from longtable.kit.referee import Victor

__all__ = [
    "ANYONE",
    "Affliction",
    "Allegiance",
    "Aspect",
    "Block",
    "Boost",
    "Casting",
    "Charm",
    "Chase",
    "Combo",
    "Conflict",
    "Deed",
    "Entry",
    "Figure",
    "Gear",
    "Held",
    "Holder",
    "HouseRules",
    "Looming",
    "Making",
    "Memorized",
    "Part",
    "Phase",
    "Plan",
    "Plans",
    "Plot",
    "Poison",
    "Posture",
    "Repertoire",
    "Roll",
    "Scene",
    "Second",
    "Side",
    "Spell",
    "Spin",
    "State",
    "Strange",
    "Strike",
    "Undoing",
    "Use",
    "Vehicle",
    "Victor",
    "Wound",
    "Zone",
    "sum_of",
    "zone_id",
]
