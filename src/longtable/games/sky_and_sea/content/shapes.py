"""What a content file may hold. The editors are drawn from these, with their labels and help."""

from enum import StrEnum
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from longtable.kit import DICE_NOTATION, names_a, names_own

Name = Annotated[str, Meta(title="Name", min_length=1, max_length=36)]
About = Annotated[str, Meta(title="Description", max_length=400)]
Die = Literal["d4", "d6", "d8", "d10", "d12"]
DIE_SIZES = [int(die.removeprefix("d")) for die in get_args(Die)]
Visibility = Literal["clear", "mist", "dusk", "dark"]
VISIBILITIES = get_args(Visibility)
MOST_ZONES = 5
Attribute = Annotated[int, Meta(ge=0, le=6)]


class Knack(StrEnum):
    """One of a character's three dice."""

    MOVE = "move"
    MANEUVER = "maneuver"
    BRACE = "brace"


class Pool(StrEnum):
    """What has a core value and a current one."""

    GRACE = "grace"
    STRENGTH = "strength"
    AWARENESS = "awareness"
    LIFE = "life"
    STRATAGEM = "stratagem"


MOVE, MANEUVER, BRACE = Knack
GRACE, STRENGTH, AWARENESS, LIFE, STRATAGEM = Pool


class Gear(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """An armament or a piece of armor."""

    name: Name
    about: About = ""
    kind: Annotated[
        Literal["weapon", "shield", "armor", "helmet"],
        Meta(title="Kind", description="Weapons and shields are wielded. Armor and a helmet are worn."),
    ] = "weapon"
    hands: Annotated[int, Meta(title="Hands", description="0 for claws, fangs and the like.", ge=0, le=2)] = 1
    guard: Annotated[int, Meta(title="Guard", ge=0, le=6)] = 0
    grace_damage: Annotated[int, Meta(title="Grace damage", description="On any hit.", ge=0, le=6)] = 1
    life_damage: Annotated[
        int, Meta(title="Life damage", description="Added to core Strength on a lethal hit.", ge=-6, le=20)
    ] = 0
    extra_damage: Annotated[
        str,
        Meta(title="Extra life damage", description="Dice for a lethal hit, such as 1d4.", max_length=40),
        DICE_NOTATION,
    ] = ""
    ranged: Annotated[bool, Meta(title="Ranged")] = False

    @property
    def is_worn(self) -> bool:
        return self.kind in ("armor", "helmet")

    @property
    def is_natural(self) -> bool:
        """Part of its owner: always ready, and never dropped."""
        return self.hands == 0 and not self.is_worn


class Ability(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What an ability does is data: when it applies, what it costs, and its effects."""

    name: Name
    about: About = ""
    source: Annotated[str, Meta(title="Calling or lore", max_length=36)] = ""
    use: Annotated[
        Literal["always", "declared", "reaction", "judged"],
        Meta(
            title="Use",
            description="Always on; declared with an Attack; a reaction to a hit; or judged by the Guide.",
        ),
    ] = "always"
    only: Annotated[
        list[Literal["melee", "ranged", "hidden", "on high", "against the held"]],
        Meta(title="Only for an Attack that is"),
    ] = []
    pays: Annotated[Pool | None, Meta(title="Paid from")] = None
    cost: Annotated[int, Meta(title="Cost", ge=1, le=6)] = 1
    bonus: Annotated[int, Meta(title="Bonus", description="Added to the Attack's result.", ge=-6, le=6)] = 0
    advantage: Annotated[
        Knack | None,
        Meta(title="Advantage", description="The attacker also rolls this: higher counts."),
    ] = None
    disadvantage: Annotated[
        Knack | None,
        Meta(title="Disadvantage", description="The attacker also rolls this: lower counts."),
    ] = None
    must_beat: Annotated[
        Pool | None,
        Meta(title="Must beat", description="A reaction: the Attack misses unless it beats this core value."),
    ] = None
    grace_damage: Annotated[int, Meta(title="More grace damage", ge=0, le=6)] = 0
    life_die: Annotated[
        Knack | None, Meta(title="Die for life damage", description="Rolled and added on a lethal hit.")
    ] = None
    extra_damage: Annotated[
        str,
        Meta(title="Extra life damage", description="Dice or a number, for a lethal hit.", max_length=40),
        DICE_NOTATION,
    ] = ""
    disarms: Annotated[
        bool, Meta(title="Disarms", description="A guarded hit knocks the guarding armament out of hand.")
    ] = False
    clay: Annotated[bool, Meta(title="Reduces grace damage", description="That its owner takes.")] = False


class Character(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A hero's sheet, or a foe's."""

    name: Name
    calling: Annotated[str, Meta(title="Calling or kind", max_length=36)] = ""
    about: About = ""
    looks: Annotated[
        Literal["fighter", "scout", "sage", "archer", "brute", "ghoul", "beast", "bird", "serpent", "spirit"],
        Meta(title="Figure", description="How it is drawn on the board."),
    ] = "fighter"
    grace: Annotated[Attribute, Meta(title="Grace", description="An Attack must beat it to hit.")] = 3
    strength: Annotated[Attribute, Meta(title="Strength", description="Deals damage and resists holds.")] = 3
    awareness: Annotated[Attribute, Meta(title="Awareness", description="Pays for counters.")] = 3
    life: Annotated[int, Meta(title="Life", ge=1, le=200)] = 10
    weight: Annotated[Attribute, Meta(title="Weight", description="A Rush must beat it.")] = 3
    stratagem: Annotated[Attribute, Meta(title="Stratagem-focus")] = 0
    natural_armor: Annotated[Attribute, Meta(title="Natural armor")] = 0
    move: Annotated[Die, Meta(title="Move", description="Attacks and Rushes.")] = "d6"
    maneuver: Annotated[Die, Meta(title="Maneuver", description="Acts first, hides and searches.")] = "d6"
    brace: Annotated[Die, Meta(title="Brace", description="Restrains, Shoves and escapes.")] = "d6"
    gear: Annotated[
        list[Annotated[str, names_a("gear")]],
        Meta(title="Gear", description="The first armaments that fit start in hand.", max_length=12),
    ] = []
    abilities: Annotated[list[Annotated[str, names_a("ability")]], Meta(title="Abilities", max_length=8)] = []
    tactic: Annotated[
        Literal["strike", "grab", "shoot", "ambush"],
        Meta(title="Tactic", description="How a bot likes to play it."),
    ] = "strike"


class Foe(Character, frozen=True, kw_only=True, omit_defaults=True):
    seems: Annotated[
        str, Meta(title="Seen as", description="What the heroes call it until they know.", max_length=36)
    ] = ""


class Zone(Struct, kw_only=True, omit_defaults=True):
    """A stretch of ground. Melee reaches all who stand in it."""

    name: Name
    cover: Annotated[str, Meta(title="Cover", description="What to hide behind.", max_length=36)] = ""
    height: Annotated[str, Meta(title="High ground", description="What to climb.", max_length=36)] = ""


class Band(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Some foes of one sort, and where they start."""

    foe: Annotated[str, Meta(title="Foe", min_length=1), names_a("foe")]
    count: Annotated[int, Meta(title="How many", ge=1, le=8)] = 1
    zone: Annotated[str, Meta(title="Zone", description="The last, if left empty."), names_own("zones")] = ""
    on_high: Annotated[bool, Meta(title="On the high ground")] = False
    unseen: Annotated[bool, Meta(title="Unseen", description="The players do not know it is there.")] = False


class Encounter(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    about: Annotated[About, Meta(title="What the heroes see", description="It is read out to them.")] = ""
    visibility: Annotated[Visibility, Meta(title="Visibility")] = "clear"
    scouting: Annotated[
        About, Meta(title="What a closer look shows", description="A hero may pay awareness to learn it.")
    ] = ""
    heroes: Annotated[
        list[Annotated[str, names_a("hero")]],
        Meta(title="Heroes", description="Who plays it, at a table that has no party yet.", max_length=6),
    ] = []
    zones: Annotated[
        list[Zone],
        Meta(
            title="Zones",
            description="In a row. Heroes start in the first.",
            min_length=1,
            max_length=MOST_ZONES,
        ),
    ]
    foes: Annotated[list[Band], Meta(title="Foes", min_length=1, max_length=8)]
