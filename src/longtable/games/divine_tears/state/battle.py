"""One battle, whether it is fought with miniatures or as a quick battle."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.divine_tears.content.shapes import BLIZZARD, CROSSROADS, Bonus, Objective, Side
from longtable.games.divine_tears.state.company import Unit
from longtable.kit import upper_first


class Progress(StrEnum):
    CALLED = "called"
    TABLE = "table"
    QUICK = "quick"
    CLAIMED = "claimed"
    AFTERMATH = "aftermath"
    DONE = "done"


class Status(StrEnum):
    STANDING = "on the field"
    RETREATED = "retreated"
    WIPED_OUT = "wiped out"
    FORFEITED = "forfeited"


STANDING, FORFEITED = Status.STANDING, Status.FORFEITED

Deed = Literal["holds", "destroys", "kills", "retreats", "falls"]


class Mark(Struct, frozen=True, array_like=True, gc=False):
    """One fact of a round. Its `target` is a spot, or whose commander was killed, or else the battle."""

    side: Side
    deed: Deed
    target: str

    @property
    def id(self) -> str:
        return f"{self.target}/{self.side}/{self.deed}"

    @property
    def subject(self) -> str:
        """Two marks with one subject contradict each other."""
        return self.target if self.deed in ("holds", "destroys") else f"{self.target}/{self.side}"


class Spot(Struct, omit_defaults=True):
    """One objective on the table."""

    id: str
    objective: Objective
    kind: str
    """As the objective's, until a card is turned up or a token is rolled for."""
    number: int = 0
    owner: Side = ""
    holder: Side = ""
    """Who controlled it in the last control phase or, once it is gone, who took or destroyed it."""
    held_in: dict[Side, int] = {}
    """The last round in which each side has controlled it."""
    is_gone: bool = False
    damage: int = 0

    @property
    def label(self) -> str:
        if self.owner:
            return f"{self.owner}'s {self.kind}"
        return f"{upper_first(self.kind)} {self.number or ''}".rstrip()

    @property
    def is_unknown(self) -> bool:
        return self.kind == self.objective.kind and bool(self.objective.deck or self.objective.die)


class Fielded(Struct, omit_defaults=True, gc=False):
    """A unit in a battle. It has the ID and the name of the unit in the roster."""

    id: str
    name: str
    company: str
    began: int
    left: int
    slain: bool = False
    """An incarnate that another incarnate eliminated."""
    replaced: bool = False
    """Its losses have been made good."""
    rescued: bool = False

    profile: str = ""
    """This and the rest are for a quick battle."""
    hurt: int = 0
    """Wounds that have not yet cost a fighter."""
    zone: str = ""
    bonuses: tuple[Bonus, ...] = ()
    cover: int = 0
    """What a wall adds to its Defense."""
    most_resilience: int = 0
    """What the weather holds its Resilience down to, if anything."""


class Force(Struct, omit_defaults=True):
    """An alliance's companies in one battle."""

    side: Side
    seat: SeatId
    companies: list[str]
    defends: bool = False
    zones: list[str] = []
    fighting: list[str] = []
    """The companies that take the field."""
    units: list[Fielded] = []
    rosters: dict[str, list[Unit]] = {}
    """Its companies' units before the aftermath, kept while the organiser could strike the battle out."""
    scouts: list[str] = []
    status: Status = Status.STANDING
    elixir: int = 0
    mp: int = 0
    kills: list[str] = []
    """The alliances or companies whose commander it has killed."""
    resurrections: int = 0
    """What they cost in Elixir."""
    spent: int = 0
    """The MP from this mission that went on its casualties."""
    lost_ap: int = 0

    @property
    def role(self) -> str:
        return "defender" if self.defends else "attacker"

    @property
    def alive(self) -> list[Fielded]:
        return [unit for unit in self.units if unit.left]

    @property
    def has_fighters(self) -> bool:
        for unit in self.units:
            if unit.left:
                return True
        return False

    @property
    def is_eliminated(self) -> bool:
        """Merged companies are one for the battle, so it takes the end of them all."""
        return self.status is Status.WIPED_OUT or (bool(self.units) and not self.has_fighters)


class Battle(Struct, omit_defaults=True):
    id: str
    mission: str
    site: list[str]
    """A region; both ends of a route; or a region, "zone" and the zone. It is fought over once a week."""
    title: str
    forces: list[Force]
    spots: list[Spot]
    weather: str = ""
    progress: Progress = Progress.CALLED
    is_running: bool = False
    """Whether a thread is conducting it."""
    is_quick: bool = False
    waits_for: list[SeatId] = []
    """The people who must first finish another quick battle."""
    jumps_queue: bool = False
    """It has begun, or one of its commanders will not wait."""
    round: int = 1
    sheet: list[list[Mark]] = []
    """What was ticked in each round at the gaming table. After a correction it runs ahead of `round`."""
    lot: str = ""
    """The kind of token that the closing roll made worth something."""
    silent: list[SeatId] = []
    """The commanders who leave the scoring to others."""
    agreed: list[SeatId] = []
    winner: Side = ""
    outcome: str = ""

    @property
    def standing(self) -> list[Force]:
        return [force for force in self.forces if force.status is STANDING]

    @property
    def seats(self) -> list[SeatId]:
        """Its commanders, less any who have forfeited."""
        return sorted({force.seat for force in self.forces if force.status is not FORFEITED})

    @property
    def is_crossroads(self) -> bool:
        return self.mission == CROSSROADS

    @property
    def sitting(self) -> int:
        """A week has three: on the routes, at the access zones, and for the regions."""
        return {2: 1, 3: 2, 1: 3}[len(self.site)]

    @property
    def is_snowed_off(self) -> bool:
        return self.weather == BLIZZARD

    @property
    def forfeits(self) -> list[Force]:
        return [force for force in self.forces if force.status is FORFEITED]

    @property
    def is_walkover(self) -> bool:
        return len(self.forces) - len(self.forfeits) < 2

    @property
    def is_decided(self) -> bool:
        return self.progress in (Progress.AFTERMATH, Progress.DONE)

    def force(self, side: Side) -> Force:
        for force in self.forces:
            if force.side == side:
                return force
        raise LookupError(f"{side} is not in this battle.")

    def rivals(self, force: Force) -> list[Force]:
        return [other for other in self.forces if other is not force]

    def spot(self, spot_id: str) -> Spot:
        for spot in self.spots:
            if spot.id == spot_id:
                return spot
        raise LookupError(f"There is no objective {spot_id}.")
