"""The state of a table, and the part of it that a seat may see."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import AWARENESS, Ability, Gear, Knack, Pool, Zone
from longtable.kit import Assured
from longtable.kit.referee import Campaign, Piece, Victor


class Outcome(StrEnum):
    MISS = "miss"
    GUARDED = "guarded"
    LETHAL = "lethal"


MISS, GUARDED, LETHAL = Outcome


class Fact(StrEnum):
    """Something about a foe that the Guide may reveal."""

    IDENTITY = "identity"
    GRACE = "grace"
    GUARD = "guard"
    LIFE = "life"
    STRENGTH = "strength"
    AWARENESS = "awareness"
    STRATAGEM = "stratagem"
    WEIGHT = "weight"
    MOVE = "move"
    MANEUVER = "maneuver"
    BRACE = "brace"
    ABILITIES = "abilities"


class Place(Struct, frozen=True):
    zone: int = 0
    high: bool = False

    @property
    def id(self) -> str:
        return f"{'high' if self.high else 'ground'}-{self.zone}"


class Span(Struct, frozen=True):
    """What is known of a number. It has no `most` until something bounds it."""

    least: int = 0
    most: int | None = None

    @property
    def exactly(self) -> int | None:
        return self.least if self.least == self.most else None


class Clues(Struct):
    """What the Attacks on a foe have shown: its grace, and the highest result that is not lethal."""

    grace: Span = Span()
    melee: Span = Span()
    ranged: Span = Span()


class Kit(Struct):
    """All that a character carries and wears."""

    gear: list[Gear] = []
    natural_armor: int = 0
    guards_with: str | None = None
    """The armament picked to guard with. None is whichever is best."""


class Body(Piece, kw_only=True, tag_field="seen"):
    """What a figure and a glimpse of one have in common. A glimpse's tables hold only what is known."""

    looks: str
    now: dict[Pool, int]
    core: dict[Pool, int]
    dice: dict[Knack, int]
    abilities: list[Ability]
    wielded: list[str] = []
    place: Place = Place()
    hidden: bool = False
    acted: bool = False
    standing_fast: bool = False
    fallen: bool = False
    has_fallen: bool = False
    """Though it may have come round since."""
    holding: str | None = None
    """The ID of the figure that it has Restrained."""
    focus: int = 0
    goal: Place | None = None
    """Where its focus is taking it."""
    known: list[Fact] = []
    shown: list[str] = []
    """The abilities that the heroes have seen at work."""
    clues: Clues = field(default_factory=Clues)
    wounds: int = 0
    """The life damage that has been announced against it."""


class Figure(Body, kw_only=True, tag="whole"):
    name: str
    calling: str = ""
    about: str = ""
    weight: int
    kit: Kit
    tactic: str = "strike"
    is_up: bool = False
    """Its seat has chosen it to go next."""
    must_rush: bool = False
    """The Guide has ruled, this turn, that cover is too far off."""

    @property
    def spent(self) -> bool:
        """Whether it has no awareness to counter with. Anyone can see that."""
        return self.now[AWARENESS] < FIGURES.counter_cost


class Glimpse(Body, kw_only=True, tag="in part"):
    """A foe as the heroes know it."""

    calling: str = ""
    about: str = ""
    weight: int | None = None
    kit: Kit | None = None
    spent: bool = False


class Scene(Struct, kw_only=True):
    title: str = "Between scenes"
    about: str = ""
    visibility: str = "clear"
    zones: list[Zone] = field(default_factory=lambda: [Zone(name="Open ground")])
    scouting: str = ""
    """What a hero may pay to learn. It is the Guide's secret."""
    priced: bool = False
    scouted: bool = False
    is_fought_over: bool = False
    is_bare: bool = False
    """The Guide has laid it out by hand, and no battle has begun on it."""

    @property
    def places(self) -> list[Place]:
        levels = [(number, [False, *[True] * bool(zone.height)]) for number, zone in enumerate(self.zones)]
        return [Place(number, high) for number, highs in levels for high in highs]

    def name(self, place: Place) -> str:
        zone = self.zones[place.zone]
        return zone.height if place.high else zone.name


class Harm(Struct):
    """What an Attack will deal if it hits."""

    grace: int = 0
    life: int = 0
    dice: list[Knack] = []
    extra: list[str] = []
    disarms: bool = False


class Blow(Struct, kw_only=True):
    """An Attack that has been announced. It stays on show until the next turn."""

    attacker: str
    target: str
    arm: str
    ranged: bool
    grabs: bool
    counters: bool
    conditions: list[str] = []
    """As it was declared: it may have been made from hiding, or from on high."""
    kept: int
    """The face that counts."""
    bonus: int = 0
    abilities: list[str] = []
    reactions: list[str] = []
    spoiled: bool = False
    """A reaction has made it miss."""
    outcome: Outcome | None = None
    answered: bool = False
    """Its target has had its counter, by Bracing to hang on."""
    harm: Harm = field(default_factory=Harm)
    """A foe's is the Guide's secret."""

    @property
    def result(self) -> int:
        return self.kept + self.bonus


Phase = Literal["opening", "foes", "heroes"]


class Battle(Struct, kw_only=True):
    threshold: int | None
    """To Act First. A view has it only if it was `announced`."""
    announced: bool = False
    too_slow: list[str] = []
    """The heroes who failed to Act First."""
    round: int = 0
    phase: Phase = "opening"
    blow: Blow | None = None
    victor: Victor | None = None


class HouseRules(Struct, kw_only=True):
    foe_stats: str
    zero_grace_guard: str
    grace_overflow: str
    zero_grace_scope: str
    clay_reduction: int
    defeat_at: str
    focus_gain: str
    counter_after_grab_hit: bool
    stand_fast_guard: int
    ranged_penalty: int


class State(Campaign[Figure], kw_only=True):
    rules: HouseRules
    scene: Scene = field(default_factory=Scene)
    battle: Battle | None = None

    fight = Assured[Battle]("battle")

    def standing(self, figure_id: str | None) -> Figure | None:
        for figure in self.figures:
            if figure.id == figure_id:
                return None if figure.fallen else figure
        return None

    def enemies(self, figure: Body) -> list[Figure]:
        return [each for each in self.figures if each.is_hero != figure.is_hero and not each.fallen]

    def holder_of(self, figure: Body) -> Figure | None:
        for each in self.figures:
            if each.holding and each.holding == figure.id:
                return each
        return None

    def locked_with(self, figure: Body) -> Figure | None:
        """The other party to the hold that a figure is in."""
        return self.find(figure.holding) if figure.holding else self.holder_of(figure)


class View(State, kw_only=True):
    """`figures` has those that the seat knows wholly, which for the Guide is all of them."""

    glimpses: list[Glimpse] = []
    is_whole: bool = False

    @property
    def bodies(self) -> list[Figure | Glimpse]:
        return [*self.figures, *self.glimpses]

    def body(self, figure_id: str) -> Figure | Glimpse:
        return next(each for each in self.bodies if each.id == figure_id)

    def is_held(self, body: Body) -> bool:
        return any(each.holding == body.id for each in self.bodies)
