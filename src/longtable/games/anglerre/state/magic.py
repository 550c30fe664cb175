"""A casting that is under way, and what powers leave behind them."""

from typing import Literal

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.anglerre.content.effects import Track
from longtable.games.anglerre.content.workings import Lasts, Working
from longtable.games.anglerre.state.aspect import Aspect
from longtable.games.anglerre.state.conflict import Block
from longtable.games.anglerre.state.figure import Affliction, Figure
from longtable.games.anglerre.state.gear import Gear
from longtable.games.anglerre.state.roll import Roll, Side, Strike

Illusion = Literal["", "hallucination", "image", "seeming"]


class Casting(Struct, kw_only=True, omit_defaults=True):
    who: str
    name: str
    """Of the trapping or the stunt."""
    title: str
    working: Working
    power: str
    rating: int
    is_stunt: bool = False
    is_personal: bool = False
    cost: int = 0
    owed: int = 0
    """The part of its cost that is paid only if it succeeds."""
    item: str = ""
    """The potion, inscription or charged item that it uses up."""
    targets: list[str] = []
    subject: str = ""
    """The consequence, gear, border or spell that it is aimed at."""
    words: str = ""
    steps: int = 0
    """Of duration."""
    difficulty: int = 0
    values: dict[str, int] = {}
    choices: dict[str, str] = {}
    illusion: Illusion = ""
    time: str = ""
    """What it takes, if that is more than a few moments."""
    subtlety: int = 0
    on_a_zone: bool = False
    is_multicast: bool = False
    is_prolonged: bool = False
    """By Duration Casting."""
    found_element: bool = False
    """The Story Teller is asked whether its element is at hand."""
    has_sigils: bool = False
    is_pushed: bool = False
    drain: str = ""
    tap: str = ""
    """The item that bears the drain."""


class Hanging(Struct):
    """A casting that has succeeded, and waits on the action that goes with it."""

    casting: Casting
    roll: Roll


class Allegiance(Struct, frozen=True):
    is_hero: bool
    seat: SeatId
    by_bot: bool
    patron: str


class Undoing(Struct, kw_only=True, omit_defaults=True):
    """What is put back when a spell ends."""

    aspects: list[Aspect] = []
    ills: list[Affliction] = []
    gear: Gear | None = None
    made: str = ""
    borders: dict[str, int] = {}
    hazard: int = 0
    allegiance: Allegiance | None = None
    returns: bool = False
    sky: str = ""
    season: str = ""


class Spell(Struct, kw_only=True, omit_defaults=True):
    """A power's effect on one target, while it lasts."""

    id: str
    text: str
    name: str
    working: Working
    power: str
    is_stunt: bool = False
    by: str
    on: str = ""
    rating: int = 0
    """Of the power, as it was cast."""
    strength: int
    """The difficulty to dispel it."""
    effort: int
    """The difficulty to see through it or break it."""
    lasts: Lasts = "duration"
    since: int = 0
    until: int | None = None
    time: str = ""
    subtlety: int = 0
    illusion: Illusion = ""
    undo: Undoing | None = None
    quiets: list[str] = []
    """The aspects that cannot be tagged meanwhile."""
    block: Block | None = None
    leads_to: str = ""
    """The zone at a portal's other end."""
    sigils: int | None = None
    intruders: dict[str, Track] = {}
    """Those whom its sigils have yet to attack."""
    attack: Side | None = None
    strike: Strike | None = None
    damage: int = 0
    exchanges: int = 0
    """That it has still to run, for one that works a step at a time."""
    is_false: bool = False
    """Of a prediction. Only the Story Teller knows."""
    breach: int = 0
    """Of an oath: 1 once it is broken, and 2 once that is known."""

    # A change of form
    check: str = ""
    """How long after it began the next roll of Resolve falls."""
    tries: int = 0
    is_stuck: bool = False

    # A summoning
    body: str = ""
    """Of a spirit that has been found."""
    spare: int = 0
    """The advances that were not needed."""
    excess: int | None = None
    """The difficulty that a Major Summoning had."""
    bound: Literal["", "self", "place", "object"] = ""
    vessel: str = ""
    creature: Figure | None = None
    """One that is inside an object, with the abilities that it lends."""
