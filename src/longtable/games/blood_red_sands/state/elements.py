"""The elements that an Ordeal is made from, as the content files give them. A table keeps copies."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from longtable.games.blood_red_sands.state.powers import Amount, Aspect, Power

HOUSE_CONTENT = "BRS-H05"


class _Content(Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Alignment(StrEnum):
    ALIGNED = "Aligned"
    OPPOSED = "Opposed"
    NEUTRAL = "Neutral"


class Sketch(_Content):
    """A suggested Component. Its Traits are dealt their dice from the largest down."""

    name: str
    traits: dict[str, Aspect] = {}


class Element(_Content, kw_only=True):
    name: str
    tale: str = ""
    """What it is, in the fiction."""
    says: str = ""
    """What it does, in the rules."""
    rule: str = HOUSE_CONTENT
    thematic: bool = False

    @property
    def id(self) -> str:
        return self.name

    def __str__(self) -> str:
        return self.name


class Geography(Element, kw_only=True):
    places: list[str] = []
    is_optional: bool = False
    """Its rule is one of the book's optional ones."""
    extra: str = ""
    """The name of an Extra that is always among those rolled."""
    extra_is_opposed: bool = False
    second_extras: list[str] = []
    twist: str = ""
    """The name of the Twist that is always pending."""
    gift: Aspect | None = None
    """The Sorcery that Factions take free, by Alignment."""
    hazard: Literal["cliff", "sward"] | None = None


class Faction(Element, kw_only=True):
    """Its `powers` are an optional rule. With a `price` in Horde dice, Components take them one by one."""

    home: str = ""
    main: Sketch | None = None
    follower: Sketch | None = None
    alignment: Alignment | None = None
    powers: list[Power] = []
    price: int | None = None


class Goal(StrEnum):
    """How the engine checks an Objective. Each is about the target, and counts to `amount` where it can."""

    CLAIM = "claim"
    """Take it from them with the Pain of claiming an Objective."""
    SLAY = "slay"
    """Their Main Character is dead, by anyone's hand."""
    RAZE = "raze"
    """So many of their Components are destroyed, by anyone's hand."""
    WOUND = "wound"
    """Devastate so many of their dice, by damage or Pain."""
    STEAL = "steal"
    """Steal so many of their Traits."""
    OATH = "oath"
    """Extract so many Oaths from them."""
    SHAME = "shame"
    """Inflict so many Weaknesses on them."""
    CAPTURE = "capture"
    """Constrain their Main Character for so many Chapters in all."""
    DEFEAT = "defeat"
    """Win so many Clashes against them."""
    OUTSCORE = "outscore"
    """End with at least so many more Victory Points than they have."""
    OPPOSE = "oppose"
    SURVIVE = "survive"


class Objective(Element, kw_only=True):
    """Its `tale` names `{target}`."""

    goal: Goal
    amount: Amount = 1


class Extra(Element, kw_only=True):
    """A Required Trait takes the Extra's name and `aspect`, and a Required Component starts from `sketch`."""

    kind: Literal["component", "trait", "effect"]
    powers: list[Power]
    sketch: Sketch | None = None
    immobile: bool = False
    aspect: Aspect = Aspect.FORCE
    alignment: Alignment | None = None
    """What it makes of the Faction that has it."""


class Upheaval(StrEnum):
    """What a Twist does. It falls on the hero too, and never takes a Main Component's last die."""

    RUIN = "ruin"
    """Everyone loses their `amount` smallest Traits."""
    RAMPAGE = "rampage"
    """Whoever has most Victory Points loses their `amount` largest Traits."""
    SICKNESS = "sickness"
    """Every Main Component gains the Weakness `words`."""
    FAMINE = "famine"
    """Everyone discards their `amount` largest Horde dice."""
    WINDFALL = "windfall"
    """From the fewest Victory Points up, everyone draws the `amount` largest dice in the Bone Yard."""
    OMEN = "omen"
    """Everyone gains `amount` Edge."""
    UNMASKING = "unmasking"
    """The hero learns every Alignment and Objective."""
    BETRAYAL = "betrayal"
    """The Aligned and the Opposed Faction change places."""
    EXILE = "exile"
    """Everyone is barred from the last scene's place for `amount` Chapters."""
    SUMMONING = "summoning"
    """Every Main Component is held at the place `words` for `amount` Chapters."""
    AMNESTY = "amnesty"
    """Every Weakness, Oath and Constraint ends."""
    WEARINESS = "weariness"
    """Each Clash has `amount` fewer Refreshes."""
    DOOM = "doom"
    """The hero gains `amount` Doom."""
    TRIBUTE = "tribute"
    """The Witch King gains `amount` Edge for the Final Ordeal."""
    LASTING = "lasting"
    """Everyone holds its `powers` for the rest of the Ordeal."""


class Twist(Element, kw_only=True):
    upheaval: Upheaval
    amount: Amount = 1
    words: str = ""
    powers: list[Power] = []


class Tables(_Content):
    geography: list[Geography] = []
    factions: list[Faction] = []
    objectives: list[Objective] = []
    extras: list[Extra] = []
    twists: list[Twist] = []


class ReadyDie(_Content):
    size: int
    aspect: Aspect
    trait: str
    legendary: bool = False


class Preset(_Content):
    """A Component with its dice."""

    name: str
    dice: list[ReadyDie]
    immobile: bool = False


class FinalFaction(_Content):
    """`target` is "hero", "king" or another Faction's name. The `spare` one is left out at four seats."""

    faction: Faction
    objective: Objective
    extra: str
    """By name, from the standard table or the King's."""
    edge: int
    target: str = ""
    spare: bool = False
    is_favoured: bool = False
    """It was the Right Hand when this King last won."""


class Final(_Content):
    """A Final Ordeal. The King starts at the first of the `geography`'s places."""

    geography: Geography
    king: Preset
    features: list[Preset]
    edge: int
    factions: list[FinalFaction]


class WitchKing(_Content):
    id: str
    name: str
    tale: str
    says: str
    powers: list[Power]
    final: Final
    tables: Tables = field(default_factory=Tables)

    def __str__(self) -> str:
        return self.name
