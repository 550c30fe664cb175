"""Whatever acts or can be harmed."""

from typing import Literal

from msgspec import Struct, field

from longtable.games.anglerre.content.effects import Period, Track
from longtable.games.anglerre.content.magic import Tradition
from longtable.games.anglerre.content.shapes import Ally, BodyPart, Destiny, Level, Nature, Race, Scope, Tier
from longtable.games.anglerre.content.workings import Limitation, Manner, family
from longtable.games.anglerre.state import grammar
from longtable.games.anglerre.state.aspect import Aspect
from longtable.games.anglerre.state.charm import Charm, Memorized
from longtable.games.anglerre.state.craft import Craft
from longtable.games.anglerre.state.gear import Gear, Plans, Poison
from longtable.games.anglerre.state.place import Laid
from longtable.games.anglerre.state.realm import Realm
from longtable.games.anglerre.state.repertoire import NO_STUNTS, Held, Repertoire, SavedRepertoire
from longtable.kit import Assured
from longtable.kit.referee import Piece

Debt = Literal["gambling", "credit"]


class Use(Struct, frozen=True):
    stunt: str
    per: Period
    foe: str = ""


class Affliction(Struct, omit_defaults=True):
    poison: Poison
    suffers: bool = True
    """One who has a disease and does not suffer only carries it."""
    since: int = 0
    is_treated: bool = False
    has_spread: bool = False
    """In this scene."""


class Posture(Struct, omit_defaults=True):
    """What a figure has done in this exchange."""

    has_acted: bool = False
    is_holding: bool = False
    full_defence: bool = False
    is_blocking: bool = False
    dodged: bool = False
    was_aided: bool = False
    is_surprised: bool = False
    only_defends: bool = False
    intent: str = ""
    """What it was made to declare."""
    is_thwarted: bool = False
    has_struggled: bool = False
    has_moved: bool = False
    was_attacked: bool = False
    struck: list[str] = []
    """The attacks that it has made in a turn that may have more."""
    quickfire: Literal["", "cast"] = ""


class Combo(Struct):
    spin: int = 0
    skills: list[str] = []
    solo_links: int = 0
    texts: list[str] = []


class Strange(Struct):
    skill: str
    what: str
    penalty: int | None
    """None is a ban."""


class Phase(Struct):
    title: str
    summary: str = ""
    guest_in: str = ""
    """The hero whose legend it is."""


class Making(Struct, kw_only=True):
    """A character who is still being made."""

    on_the_fly: bool = False
    build: str = ""
    is_late: bool = False
    is_dealt: bool = False
    guest_in: list[str] = []
    suggested: list[str] = []
    has_lifepath: bool = False
    picks_spent: int = 0
    gifts: int = 0
    has_failed: bool = False
    fate_gained: int = 0
    owed: int = 0
    """The skill points that a veteran gains once it is made."""


class Figure(Piece, kw_only=True, omit_defaults=True):
    about: str = ""
    tier: Tier = "named"
    skills: dict[str, int] = {}
    powers: list[str] = []
    aspects: list[Aspect] = []
    stunts: SavedRepertoire = NO_STUNTS
    gear: list[Gear] = []
    race: Race | None = None
    scale: int = 2
    natures: list[Nature] = []
    fate: int = 0
    boxes: dict[Track, int] = {}
    """Only where they do not follow from the rules."""
    stress: dict[Track, int] = {}
    grit: int | None = None
    zone: str = ""
    out: str = ""
    """How it was taken out."""
    is_dead: bool = False

    # Minions, companions and things
    quality: int = 0
    number: int = 1
    mustered: int = 1
    scopes: list[Scope] = []
    consequences: int | None = None
    patron: str = ""
    attached_to: str = ""
    is_independent: bool = False
    is_summoned: bool = False
    allies: list[Ally] = []
    trap: Laid | None = None

    # Constructs and organizations
    craft: Craft | None = None
    realm: Realm | None = None

    # Powers
    charms: list[Charm] = []
    limitations: list[Limitation] = []
    tradition: Tradition | None = None
    burnt: dict[str, int] = {}
    """What Burnout has taken off each power."""
    memorized: list[Memorized] = []
    summons: dict[str, str] = {}
    """The creature that each summoning stunt brings."""
    borrowed: list[str] = []
    """The owner of each Fate point that goes back once it is spent."""
    # A creature's
    species: str = ""
    naturals: dict[str, str] = {}
    """Its natural attack skills, each with the skill that it counts as."""
    part: BodyPart | None = None
    """What it is of a creature that has parts."""
    parts: list[BodyPart] = []
    """Those that have yet to appear."""
    body: str = ""
    """The part that has the whole creature's aspects and Fate points, if that is another."""
    is_infinitesimal: bool = False
    is_alien: bool = False

    # In a scene
    posture: Posture = field(default_factory=Posture)
    used: list[Use] = []
    hidden: int | None = None
    """The effort with which it hid."""
    designated: str = ""
    gaze: str = ""
    grudges: dict[str, int] = {}
    has_read: list[str] = []
    banked_spin: int = 0
    carried_spin: dict[str, int] = {}
    lent_spin: int = 0
    combo: Combo | None = None
    delayed: list[Aspect] = []
    afflictions: list[Affliction] = []
    exposures: list[Poison] = []
    """What it must resist when the exchange ends."""
    breathless: int | None = None
    """The difficulty of its next roll against drowning."""
    is_drowning: bool = False
    floundering: int | None = None
    """The difficulty of the swim that it must try again."""
    load: int = 0
    misses_a_turn: bool = False
    reinforcing: int = 0
    loomed_in: int | None = None

    # A hero's
    level: Level = "Great"
    occupation: str = ""
    destiny: Destiny = field(default_factory=Destiny)
    phases: list[Phase] = []
    lifepath: list[str] = []
    making: Making | None = None
    waived: bool = False
    earned: int = 0
    adventures: int = 0
    extra_refresh: int = 0
    advancement: Literal["", "session", "adventure"] = ""
    swaps: int = 0
    owed_fate: int = 0
    languages: list[str] = []
    strange: list[Strange] = []
    tapped_out: int = 0
    no_funds_until: int = 0
    no_supplies: bool = False
    savings: dict[str, int] = {}
    plans: list[Plans] = []
    """What it has designed, and is still finding the materials for."""
    treasures: list[int] = []
    debts: dict[Debt, int] = {}
    family_funds: int | None = None
    family_asked_at: int | None = None
    workspaces: dict[str, int] = {}
    free_workspaces: int = 0
    hired: dict[str, int] = {}
    imbued: dict[str, str] = {}
    """For a skill or a stunt, the item in which it lies."""
    bearer: str = ""
    """The companion who carries a character that is an item."""

    as_craft = Assured[Craft]("craft")
    as_realm = Assured[Realm]("realm")

    def __post_init__(self) -> None:
        if type(self.stunts) is not Repertoire:
            self.stunts = Repertoire(self.stunts)

    @property
    def is_present(self) -> bool:
        return not (self.out or self.unseen)

    @property
    def is_about(self) -> bool:
        """Whether it is a person, and present."""
        return not (self.out or self.unseen or self.tier == "thing")

    @property
    def is_of_the_party(self) -> bool:
        """Whether it is a player character."""
        return self.is_hero and not self.patron and self.tier == "named"

    @property
    def debt(self) -> int | None:
        """The one that it would pay off first."""
        return min(self.debts.values(), default=None)

    @property
    def taken(self) -> list[Held]:
        """The stunts that are on its sheet."""
        return [each for each in self.stunts if not each.lent_by]

    def is_made(self, manner: Manner) -> bool:
        """Whether a spell has made it so."""
        for charm in self.charms:
            if manner in charm.manner:
                return True
        return False

    @property
    def is_a_person(self) -> bool:
        return self.tier != "thing"

    @property
    def wounds(self) -> list[Aspect]:
        """Its own consequences, without those of its gear."""
        return [aspect for aspect in self.aspects if aspect.wound and not aspect.wound.item]

    def does(self, words: str) -> str:
        """Its name and what it does. The words are written for one, and agree with a group."""
        is_many = self.tier == "minions" and grammar.is_plural(self.called)
        return f"{self.label} {grammar.for_many(words) if is_many else words}"

    def kind_of(self, skill: str) -> str:
        """The skill whose stunts and rules a natural attack has, or an organization's for one region."""
        return family(skill) if self.realm else self.naturals.get(skill, skill)

    def has_stunt(self, name: str) -> bool:
        return any(held.stunt.name == name for held in self.stunts)

    def owns(self, name: str) -> Gear | None:
        for gear in self.gear:
            if gear.item.name == name:
                return gear
        return None
