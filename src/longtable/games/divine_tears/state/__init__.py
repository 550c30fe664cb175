"""All that a table knows."""

from longtable.games.divine_tears.state.battle import (
    Battle,
    Deed,
    Fielded,
    Force,
    Mark,
    Progress,
    Spot,
    Status,
)
from longtable.games.divine_tears.state.campaign import (
    Affinity,
    Alliance,
    Deadline,
    HouseRules,
    Line,
    Player,
    Record,
    Stage,
    State,
    Way,
)
from longtable.games.divine_tears.state.company import DEFENDING, OPEN_GROUND, Company, Order, Unit, worth

__all__ = [
    "DEFENDING",
    "OPEN_GROUND",
    "Affinity",
    "Alliance",
    "Battle",
    "Company",
    "Deadline",
    "Deed",
    "Fielded",
    "Force",
    "HouseRules",
    "Line",
    "Mark",
    "Order",
    "Player",
    "Progress",
    "Record",
    "Spot",
    "Stage",
    "State",
    "Status",
    "Unit",
    "Way",
    "worth",
]
