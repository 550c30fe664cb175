"""The state of a table. A seat's view has the same shape, with the referee's secrets left out."""

from enum import StrEnum

from msgspec import Struct

from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.content.shapes import (
    Encounter,
    Feat,
    Foe,
    Group,
    HeroMove,
    Influence,
    Magic,
    Move,
    Perseverance,
    Scene,
    WeakenedState,
    Weakness,
)
from longtable.kit import Assured
from longtable.kit.adventure import Story
from longtable.kit.referee import Campaign, Piece, Victor


class Status(StrEnum):
    UP = "standing"
    DOWNED = "downed"
    FLED = "fled"
    DEAD = "dead"
    GONE = "gone for good"


UP, DOWNED, FLED, DEAD, GONE = Status


class Square(Struct, frozen=True, cache_hash=True):
    """Counted east and south from the middle of the stage."""

    x: int = 0
    y: int = 0

    @property
    def id(self) -> str:
        return f"at{self.x}_{self.y}"

    def steps_to(self, other: "Square") -> int:
        across, down = abs(self.x - other.x), abs(self.y - other.y)
        return across if across > down else down

    def feet_to(self, other: "Square") -> int:
        return self.steps_to(other) * FIGURES.square_feet


class Spell(Struct, frozen=True):
    """An Influence on a figure, or its Weakened State if it has no `influence`."""

    influence: Influence | None
    level: int = 1
    round: int = 0
    """In which it began."""
    by: str = ""

    @property
    def lasts_a_round(self) -> bool:
        return not (self.influence and (self.influence.binds_a_turn or self.influence is Influence.EMPOWERED))


class Figure(Piece, kw_only=True):
    about: str = ""
    health: int
    most_health: int
    armor: int
    magic: int
    perseverance: dict[Perseverance, int]
    square: Square = Square()
    status: Status = Status.UP
    spells: list[Spell] = []

    # A hero's
    calling: str = ""
    charisma: int = 0
    inclination: dict[Magic, int] = {}
    moves: list[HeroMove] = []
    used: list[str] = []
    """Its moves in this fight that have limited uses."""
    has_reacted: bool = False
    was_downed: bool = False
    deathseer: int = 0
    feat: Feat | None = None
    feat_ready_at: int = 0
    died_at: int = 0
    dazzled_until: int = 0
    has_soul: bool = False
    is_soul: bool = False

    # A foe's
    is_boss: bool = False
    oracle: dict[Group, Move] = {}
    weakened_state: WeakenedState | None = None
    weaknesses: list[Weakness] = []
    uncovered: int = 0
    """How many of its weaknesses the players know. A player's view has only those."""
    fresh_wounds: int = 0
    wounded_in: int = 0
    """The latest round in which it took damage, which is its `fresh_wounds`."""

    @property
    def stands(self) -> bool:
        return self.status is UP and not self.unseen

    @property
    def is_on_stage(self) -> bool:
        return (self.status is UP or self.status is DOWNED) and not self.unseen

    @property
    def is_alive(self) -> bool:
        return self.status is not DEAD and self.status is not GONE

    def move_called(self, name: str) -> HeroMove:
        for move in self.moves:
            if move.name == name:
                return move
        raise LookupError(f"{self.label} has no move called {name}.")

    def under(self, influence: Influence | None) -> int:
        """The level of an Influence on it, or 0."""
        level = 0
        for spell in self.spells:
            if spell.influence is influence and spell.level > level:
                level = spell.level
        return level


class Footing(Struct, frozen=True):
    """How a figure came into the fight, for the Star's reset."""

    health: int
    square: Square
    spells: list[Spell]


class Deed(Struct, kw_only=True):
    """The move under way. It stays on show until the next."""

    by: str
    move: Move
    targets: list[str]
    rolled: int | None = None
    """Its damage or healing, which is rolled once for all its targets."""
    marks: dict[str, str] = {}
    """What it did to each, in a word or a number."""


class Draw(Struct, kw_only=True):
    """The latest card, and any that the Star has brought."""

    by: str
    cards: list[str]
    turn: int
    says: str = ""


class Fight(Struct, kw_only=True):
    round: int = 0
    turns: int = 0
    pool: list[str] = []
    drawn: list[str] = []
    up: str | None = None
    actions: int = 0
    has_acted: bool = False
    discards: dict[str, list[str]] = {}
    """By deck."""
    footings: dict[str, Footing] = {}
    draw: Draw | None = None
    deed: Deed | None = None
    victor: Victor | None = None


class Clock(Struct, kw_only=True):
    units: int = FIGURES.clock_units
    costs: list[int] = []
    """Of this chapter and each that is to come."""
    won: int = 0
    """In this chapter, less what has been spent. It counts when the chapter ends."""
    chapter: int = 1
    allies: list[str] = []
    allies_ahead: int = FIGURES.chapters
    """How many more could still be won."""
    finished: bool = False
    """The story has been played to its end."""
    ending: str = ""


class HouseRules(Struct, kw_only=True):
    deck_scope: str
    star_cards_act: bool
    reset: str
    one_round: str
    reengage_heal: str
    sensitivity: str
    soul_heal_target: int
    clock_bands: str
    ending_by: str


class Staging(Struct, frozen=True):
    """An encounter, with the sheet of each of its bands."""

    encounter: Encounter
    sheets: list[Foe]


class State(Campaign[Figure], kw_only=True):
    rules: HouseRules
    title: str = ""
    about: str = ""
    hour: int = FIGURES.first_hour
    is_bright: bool = False
    clock: Clock | None = None
    fight: Fight | None = None
    broken_off: bool = False
    """Someone fled from the last fight, and its foes are still here."""
    story: Story[Scene] | None = None
    stagings: dict[str, Staging] = {}
    """The story's fights, which are the referee's secret."""
    souls: str = ""
    """So is what the lost souls here would say."""
    is_partial: bool = False
    """It is a view that lacks the secrets."""

    combat = Assured[Fight]("fight")

    @property
    def is_fighting(self) -> bool:
        return self.fight is not None and self.fight.victor is None

    @property
    def party(self) -> list[Figure]:
        """The player characters, living or dead."""
        return [each for each in self.figures if each.is_hero and not each.is_soul]

    @property
    def living(self) -> list[Figure]:
        return [each for each in self.figures if each.is_hero and not each.is_soul and each.is_alive]

    @property
    def carried(self) -> list[Figure]:
        """The dead whom a Death Spring could still bring back."""
        return [hero for hero in self.party if hero.status is Status.DEAD]

    def enemies(self, figure: Figure) -> list[Figure]:
        return [each for each in self.figures if each.is_hero != figure.is_hero and each.is_on_stage]

    def has_enemies(self, figure: Figure) -> bool:
        for each in self.figures:
            if each.is_hero != figure.is_hero and each.is_on_stage:
                return True
        return False

    def allies(self, figure: Figure) -> list[Figure]:
        """Itself among them."""
        return [each for each in self.figures if each.is_hero == figure.is_hero and each.is_on_stage]
