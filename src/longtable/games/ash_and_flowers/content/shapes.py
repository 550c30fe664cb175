"""What a content file may hold. The editors are drawn from these, with their labels and help."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from longtable.kit import DICE_NOTATION, adventure, names_a

Name = Annotated[str, Meta(title="Name", min_length=1, max_length=36)]
About = Annotated[str, Meta(title="Description", max_length=400)]
Defence = Annotated[int, Meta(ge=0, le=30)]
Bonus = Annotated[int, Meta(ge=-10, le=20)]
Dice = Annotated[str, Meta(max_length=40), DICE_NOTATION]


class Perseverance(StrEnum):
    FORTITUDE = "fortitude"
    REFLEX = "reflex"
    INSTINCT = "instinct"


class Trait(StrEnum):
    """What a test can call on."""

    CHARISMA = "charisma"
    MAGIC = "magic"
    FORTITUDE = "fortitude"
    REFLEX = "reflex"
    INSTINCT = "instinct"


class Magic(StrEnum):
    RAW = "raw"
    CONCOCTED = "concocted"


class Influence(StrEnum):
    SAPPED = "sapped"
    PARALYZED = "paralyzed"
    IMMOBILIZED = "immobilized"
    DAZZLED = "dazzled"
    EXPOSED = "exposed"
    EMPOWERED = "empowered"
    WARDED = "warded"

    @property
    def is_a_boon(self) -> bool:
        return self in (EMPOWERED, WARDED)

    @property
    def binds_a_turn(self) -> bool:
        """These have no level, and last for the victim's next turn."""
        return self in BINDING


SAPPED, PARALYZED, IMMOBILIZED, DAZZLED, EXPOSED, EMPOWERED, WARDED = Influence
BINDING = (SAPPED, PARALYZED, IMMOBILIZED)


class Feat(StrEnum):
    HYMN = "Hymn for the Lost"
    SCYTHE = "Scythe's Edge"
    PEACE = "Resting with Peace"


class Group(StrEnum):
    """The cards that call for the same move, from the mildest to the deadliest, and then the Star."""

    ACES = "aces"
    TWO_TO_FOUR = "two_to_four"
    FIVES = "fives"
    SIX_TO_NINE = "six_to_nine"
    TENS = "tens"
    COURTS = "courts"
    WEAKENING = "weakening"
    HEAVY = "heavy"
    FOUR_STAR = "four_star"
    FIVE_STAR = "five_star"
    STAR = "star"


class Move(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    targets: Annotated[
        Literal["one", "two", "all", "self", "ally", "allies"],
        Meta(title="Targets", description="One, two or all enemies in reach, or its own side."),
    ] = "one"
    reach: Annotated[int, Meta(title="Reach", description="In feet. 5 is melee.", ge=5, le=160)] = 5
    damage: Annotated[Dice, Meta(title="Damage", description="Such as 2d6+1.")] = ""
    heal: Annotated[Dice, Meta(title="Healing")] = ""
    influence: Annotated[Influence | None, Meta(title="Influence")] = None
    level: Annotated[int, Meta(title="Its level", description="For one that has a number.", ge=1, le=10)] = 1
    magic: Annotated[Magic | None, Meta(title="Magic", description="Without any, it always lands.")] = None
    against: Annotated[Perseverance, Meta(title="Rolled against")] = Perseverance.REFLEX
    elemental: Annotated[bool, Meta(title="Elemental")] = False
    mind: Annotated[bool, Meta(title="Affects mind or focus")] = False

    @property
    def is_hostile(self) -> bool:
        return self.targets in ("one", "two", "all")


class HeroMove(Move, frozen=True, kw_only=True, omit_defaults=True):
    actions: Annotated[int, Meta(title="Actions", ge=1, le=3)] = 1
    uses: Annotated[int, Meta(title="Uses in a fight", description="0 for no limit.", ge=0, le=9)] = 0


class Sheet(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    about: About = ""
    health: Annotated[int, Meta(title="Health", ge=1, le=999)] = 30
    armor: Annotated[Bonus, Meta(title="Armor", description="Taken off physical damage.")] = 0
    magic: Annotated[Bonus, Meta(title="Magic bonus", description="Added to its d20.")] = 2
    fortitude: Annotated[Defence, Meta(title="Fortitude")] = 12
    reflex: Annotated[Defence, Meta(title="Reflex")] = 12
    instinct: Annotated[Defence, Meta(title="Instinct")] = 12


class Hero(Sheet, frozen=True, kw_only=True, omit_defaults=True):
    calling: Annotated[str, Meta(title="Calling", max_length=36)] = ""
    charisma: Annotated[Bonus, Meta(title="Charisma")] = 0
    raw: Annotated[Bonus, Meta(title="Inclination to Raw magic", description="Below 0, a Sensitivity.")] = 0
    concocted: Annotated[Bonus, Meta(title="Inclination to Concocted magic")] = 0
    deathseer: Annotated[int, Meta(title="Deathseer", description="Revivals so far.", ge=0, le=3)] = 0
    feat: Annotated[Feat | None, Meta(title="Feat", description="From a Soul Heal.")] = None
    moves: Annotated[list[HeroMove], Meta(title="Moves", min_length=1, max_length=8)]


class Weakness(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    to: Annotated[Literal["physical", "raw", "concocted", "elemental"], Meta(title="To")] = "physical"
    extra: Annotated[int, Meta(title="More damage", ge=1, le=20)] = 3


class WeakenedState(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    armor: Annotated[Bonus, Meta(title="Armor becomes")] = 0
    perseverance: Annotated[int, Meta(title="Perseverance lost", ge=0, le=20)] = 4


class Foe(Sheet, frozen=True, kw_only=True, omit_defaults=True):
    """It has a field for each `Group` but the Star."""

    boss: Annotated[bool, Meta(title="A boss", description="It uses all 78 cards.")] = False
    aces: Annotated[Move | None, Meta(title="Aces", description="An Influence on the nearest.")] = None
    two_to_four: Annotated[Move | None, Meta(title="Twos to fours", description="A weak attack.")] = None
    fives: Annotated[Move | None, Meta(title="Fives", description="Pins the nearest.")] = None
    six_to_nine: Annotated[Move | None, Meta(title="Sixes to nines", description="Sabotages one or two.")] = (
        None
    )
    tens: Annotated[
        Move | None, Meta(title="Tens", description="An attack on the nearest, or a heal. It may have both.")
    ] = None
    courts: Annotated[Move | None, Meta(title="Court cards", description="A buff or a debuff.")] = None
    weakening: Annotated[Move | None, Meta(title="Weakening majors", description="Up to 50 feet.")] = None
    heavy: Annotated[Move | None, Meta(title="Damaging majors", description="Up to 50 feet.")] = None
    four_star: Annotated[Move | None, Meta(title="Emperor and Empress", description="Hurts all badly.")] = (
        None
    )
    five_star: Annotated[Move | None, Meta(title="Fool and World", description="May end the party.")] = None
    weakened: Annotated[
        WeakenedState | None, Meta(title="Weakened State", description="With one, the Star is in its deck.")
    ] = None
    weaknesses: Annotated[
        list[Weakness], Meta(title="Weaknesses", description="The Star uncovers them in order.", max_length=4)
    ] = []

    @property
    def moves(self) -> dict[Group, Move]:
        return {group: move for group in Group if (move := getattr(self, group, None))}


class Band(Struct, frozen=True, kw_only=True, omit_defaults=True):
    foe: Annotated[str, Meta(title="Foe", min_length=1), names_a("foe")]
    count: Annotated[int, Meta(title="How many", ge=1, le=8)] = 1
    distance: Annotated[int, Meta(title="Feet from the party", ge=5, le=95)] = 30
    unseen: Annotated[bool, Meta(title="Unseen", description="The players do not know it is there.")] = False


class Encounter(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    about: Annotated[About, Meta(title="What the party sees")] = ""
    bright: Annotated[bool, Meta(title="In bright light")] = False
    heroes: Annotated[
        list[Annotated[str, names_a("hero")]],
        Meta(title="Heroes", description="Who plays it, at a table that has no party yet.", max_length=6),
    ] = []
    foes: Annotated[list[Band], Meta(title="Foes", min_length=1, max_length=8)]


class Scene(adventure.Scene[adventure.Branch[Trait]], frozen=True, kw_only=True, omit_defaults=True):
    """What a scene does happens as it is reached, in the order of these fields."""

    cost: Annotated[int, Meta(title="The chapter's cost", description="In units.", ge=0, le=20)] = 4
    units: Annotated[int, Meta(title="Units won", description="Below 0, spent.", ge=-20, le=20)] = 0
    ally: Annotated[str, Meta(title="An ally who is bolstered", max_length=36)] = ""
    harm: Annotated[Dice, Meta(title="Damage to each hero", description="It leaves at least 1 health.")] = ""
    sacrifice: Annotated[bool, Meta(title="A hero dies", description="The party says who.")] = False
    hours: Annotated[int, Meta(title="Hours that pass", ge=0, le=720)] = 0
    spring: Annotated[bool, Meta(title="A Death Spring", description="Offered only with dead to carry.")] = (
        False
    )
    rest: Annotated[bool, Meta(title="A long rest")] = False
    bright: Annotated[bool, Meta(title="In bright light")] = False
    souls: Annotated[
        str, Meta(title="What lost souls say", description="To Hymn for the Lost.", max_length=400)
    ] = ""

    @property
    def is_gated(self) -> bool:
        return self.spring or self.sacrifice


class Adventure(adventure.Adventure[Scene], frozen=True, kw_only=True, omit_defaults=True):
    pass
