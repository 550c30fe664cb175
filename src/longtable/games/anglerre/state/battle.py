"""A battle of constructs or armies that is under way."""

from typing import Literal

from msgspec import Struct, field

from longtable.games.anglerre.content.battles.shapes import Goal, Ground, Party
from longtable.games.anglerre.state import Part
from longtable.kit.referee import Victor

Stage = Literal["muster", "detection", "orders", "special", "movement", "attacks", "escape"]


class Doings(Struct, kw_only=True, omit_defaults=True):
    """What a construct has done in this exchange."""

    phases: list[Stage] = []
    """Those in which it has acted."""
    actions: int = 0
    """Those that count toward its penalty."""
    is_ordered: bool = False
    defence: int | None = None
    position: int | None = None
    """Its roll for position, where there is no map."""
    guard: int | None = None
    """The strength of the block that protects it."""
    moved: int = 0
    marked: int = 0
    """The Structural stress that it has taken."""
    is_hurt: bool = False
    full_defence: bool = False
    is_holding: bool = False
    holds_back: bool = False
    ambushes: bool = False
    has_fought: bool = False
    has_reacted: bool = False
    has_rammed: bool = False
    defers: bool = False
    """Its Armoury puts off what consequences have done to its arms."""


class Troops(Struct, kw_only=True, omit_defaults=True):
    """Squads that have left their construct."""

    stage: Literal["gigs", "sallied", "aboard"]
    since: int
    target: str = ""
    headway: int = 0
    stopped: int = 0
    """How many squads have been thrown back."""
    stress: int = 0
    """On the gig or the squad that is in front."""


class Fire(Struct, frozen=True):
    stress: int
    rating: int
    by: str
    since: int


class Bar(Struct, frozen=True):
    """A block on a zone, or on an enemy's signals."""

    by: str
    on: str
    strength: int


class Doom(Struct, frozen=True):
    """A zone that a super weapon has marked."""

    by: str
    zone: str
    exchange: int


class Station(Struct, kw_only=True, omit_defaults=True):
    """How a construct stands in the battle."""

    doings: Doings = field(default_factory=Doings)
    luck: list[int] = []
    """The dice that have broken its ties for initiative."""
    is_hidden: bool = False
    lies_in_wait: bool = False
    is_alert: bool = False
    sought_by: list[str] = []
    flees: int = 0
    """The exchange from which it runs for it."""
    lead: int = 0
    """How many zones it has fled beyond the edge of the map."""
    hid_in: int = 0
    """The exchange in which it went to ground."""
    gone: Literal["", "escaped", "conceded"] = ""
    holds: str = ""
    """What it has grappled."""
    held_since: int = 0
    troops: Troops | None = None
    fresh: int = 0
    """The Structural stress that it took in the last exchange."""
    repels: bool = False
    fire: Fire | None = None
    support: int | None = None
    """The rating of a magical weapon that stands in for its own."""
    hit_in: int | None = None
    """The last exchange in which an attack of its hit."""
    hit_and_ran: str = ""
    """The zone that its next move must leave further off."""
    used: list[str] = []
    """What it may do only once in a scene."""


class Army(Struct, kw_only=True, omit_defaults=True):
    """A side. Among constructs, only its flagship matters."""

    headquarters: str = ""
    general: str = ""
    sighted: int = 0
    """How many of the enemy it may target in this exchange."""
    targeted: list[str] = []
    result: int | None = None
    """The margin of its orders check."""
    orders: int = 0
    surprises: int = 0
    has_swapped: bool = False
    edges: list[Part] = []
    """What highlight scenes and the enemy's emergencies add to its next orders check."""


class Battle(Struct, kw_only=True, omit_defaults=True):
    is_mass: bool = False
    is_siege: bool = False
    is_wide: bool = False
    is_mapless: bool = False
    fog: int = 0
    ground: dict[str, Ground] = {}
    barriers: dict[str, int] = {}
    goals: list[Goal] = []
    stations: dict[str, Station] = {}
    armies: dict[Party, Army] = {}
    raised: list[str] = []
    """The foes' forces and leaders that came with it, and leave with it."""
    exchange: int = 0
    stage: Stage = "muster"
    order: list[str] = []
    first: Party = "heroes"
    bars: list[Bar] = []
    dooms: list[Doom] = []
    emergencies: list[str] = []
    """The hero of each that the Story Teller has declared."""
    victor: Victor | None = None
    why: str = ""
