"""The shape of an item, and of what improves one."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from longtable.games.anglerre.content.effects import SkillName, Skills
from longtable.games.anglerre.content.figures import PACKAGE
from longtable.games.anglerre.content.shapes import Grade, Named, Small, StuntName, Wording
from longtable.kit import load_content, names_a

ImprovementKind = Literal[
    "Additional Capability", "Alternate Skill Usage", "Armed", "Armoured", "Technology", "Hair Trigger",
    "Miniaturization", "Maximization", "Craftsmanship", "Rugged", "Special Effect", "Upgrade",
    "Power Skill", "Power Stunt", "Power Battery", "Intelligent", "Pre-casting", "Power Tap", "Extend Range",
    "Multi-target", "Extend Duration", "Monstrous Target", "Augment Alteration", "Augment Attack",
    "Augment Defence", "Countermagic", "Power Amplifier", "Backfire Shield", "Subtle Casting",
    "Spell Slot", "Companion Advance", "Blank", "Other",
]  # fmt: skip
Detail = Literal["skill", "power", "instead", "stunt", "grade", "advance", "says"]
Ward = Literal["Minor", "Major", "Severe"]
LimitationKind = Literal["Charges", "Resistance", "Attunement"]
MOST_IMPROVEMENTS, MOST_ASPECTS = 12, 8


class Terms(Struct, frozen=True):
    """Those on which one kind of improvement is taken."""

    about: str
    cost: int = 1
    is_magical: bool = False
    by_magic: str = ""
    """What it is called on a magical item, if that differs."""
    needs: list[Detail] = []
    takes: list[Detail] = []
    most: int = 0
    """For each skill or stunt that it names. 0 is no limit."""
    most_by_magic: int = 0


class SpecialFigures(Struct, frozen=True):
    kinds: dict[ImprovementKind, Terms]
    craftsmanship: int
    upgrade: int
    augment: int
    rugged_boxes: int
    most_armoured: int
    magic_armour_cost: int
    ward_costs: dict[Ward, int]
    chest_scale: int
    most_shrunk: int
    hours_each: int
    price_each: int
    unrelated_power: int
    doses: int
    stunt_doses: int
    below_brewer: int
    trap_boxes: int
    trap_discount: int
    armed_reach: int
    item_boxes: int
    meditation: str


SPECIAL = load_content(PACKAGE, "improvements", SpecialFigures)


class Improvement(Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: Annotated[ImprovementKind, Meta(title="Improvement")] = "Craftsmanship"
    skill: Annotated[SkillName, Meta(title="Skill", description="Or the power, if it names one.")] = ""
    instead: Annotated[SkillName, Meta(title="In place of", description="For Alternate Skill Usage.")] = ""
    stunt: Annotated[StuntName, Meta(title="Stunt", description="For a Power Stunt or a Spell Slot.")] = ""
    grade: Annotated[
        Ward | None, Meta(title="Consequence", description="For Armoured by magic, in place of armour.")
    ] = None
    advance: Annotated[
        str, Meta(title="Advance", description="For a Companion Advance."), names_a("advance")
    ] = ""
    says: Annotated[str, Meta(title="What it is for", max_length=80)] = ""


class Limitation(Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: Annotated[LimitationKind, Meta(title="Limitation")] = "Charges"
    major: Annotated[bool, Meta(title="Major", description="It takes a conflict, and not one roll.")] = False
    per: Annotated[Literal["day", "week"] | None, Meta(title="Its uses return each")] = None


class Stored(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The power in a potion, a powder or an inscription."""

    form: Annotated[Literal["potion", "powder", "inscription"], Meta(title="Form")] = "potion"
    power: Annotated[SkillName, Meta(title="Power", min_length=1)]
    rating: Annotated[Small, Meta(title="Rating")] = 0
    stunts: Annotated[
        list[StuntName],
        Meta(
            title="Stunts", description="With none of the power's own, it holds the trappings.", max_length=4
        ),
    ] = []
    manipulations: Annotated[Small, Meta(title="Manipulations paid for")] = 0
    fate: Annotated[Small, Meta(title="Fate points paid for")] = 0
    renews: Annotated[bool, Meta(title="Once a scene", description="Otherwise it has the item's uses.")] = (
        False
    )


Special = Literal["burn", "freeze", "stun", "smoke", "gas", "grenade", "explosion", "unusual", "unthinkable"]


class Item(Named, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    kind: Annotated[
        Literal["goods", "melee", "thrown", "ranged", "armour", "shield", "mount", "building", "service"],
        Meta(title="Kind"),
    ] = "goods"
    base: Annotated[
        str,
        Meta(title="A kind of", description="A stunt for that weapon works with this one.", max_length=40),
    ] = ""
    cost: Annotated[Small, Meta(title="Cost")] = 0
    rolls: Annotated[int, Meta(title="Rolls needed to buy it", ge=1, le=9)] = 1
    restricted: Annotated[bool, Meta(title="Restricted")] = False
    weight: Annotated[int, Meta(title="Pounds", ge=0, le=9999)] = 0
    damage: Annotated[Small, Meta(title="Damage")] = 0
    both_hands: Annotated[Small, Meta(title="Damage in both hands, if that differs")] = 0
    two_handed: Annotated[bool, Meta(title="Two-handed")] = False
    skill: Annotated[SkillName, Meta(title="Skill, if not the usual one")] = ""
    reach: Annotated[Small, Meta(title="Range in zones")] = 0
    complements: Annotated[Skills, Meta(title="Complemented by")] = []
    aspects: Annotated[list[Wording], Meta(title="Aspects", max_length=MOST_ASPECTS)] = []
    armour: Annotated[Small, Meta(title="Stress stopped")] = 0
    slots: Annotated[list[Grade], Meta(title="Consequences taken", max_length=4)] = []
    ignores: Annotated[Small, Meta(title="Armour ignored", description="12 ignores all, and its slots.")] = 0
    powder: Annotated[bool, Meta(title="Black powder")] = False
    hafted: Annotated[bool, Meta(title="An axe, hammer or pick")] = False
    force: Annotated[Small, Meta(title="Force")] = 0
    area: Annotated[Small, Meta(title="Area")] = 0
    special: Annotated[Special | None, Meta(title="Special effect")] = None
    grade: Annotated[Grade, Meta(title="What a burn, freeze or stun becomes")] = "Minor"
    uses: Annotated[Small, Meta(title="Uses", description="0 for no limit.")] = 0
    scale: Annotated[Small, Meta(title="Scale")] = 0
    upkeep: Annotated[Small | None, Meta(title="Monthly upkeep")] = None
    improvements: Annotated[list[Improvement], Meta(title="Improvements", max_length=MOST_IMPROVEMENTS)] = []
    stores: Annotated[list[Stored], Meta(title="Stored power", max_length=1)] = []
    magical: Annotated[bool, Meta(title="Magical", description="Any magical improvement makes it so.")] = (
        False
    )
    limitations: Annotated[list[Limitation], Meta(title="Limitations", max_length=3)] = []
    ad_hoc: Annotated[bool, Meta(title="The Story Teller lets it break the limits")] = False
    paid_by: Annotated[
        dict[StuntName, Annotated[int, Meta(ge=0, le=99)]],
        Meta(title="Improvements that its owner's stunts pay for"),
    ] = {}
    ally: Annotated[str, Meta(title="The magical ally whose improvements these are", max_length=40)] = ""

    @cached_property
    def is_weapon(self) -> bool:
        return self.kind in ("melee", "thrown", "ranged")

    @cached_property
    def used_with(self) -> str:
        return self.skill or ("Ranged Weapons" if self.kind == "ranged" else "Melee Weapons")

    @property
    def stops(self) -> int:
        """The stress that it keeps off its wearer."""
        return self.armour + sum(not each.grade for each in self.having("Armoured"))

    @property
    def wards(self) -> list[Grade]:
        return [each.grade for each in self.having("Armoured") if each.grade]

    @property
    def is_magical(self) -> bool:
        return (
            self.magical
            or bool(self.stores)
            or any(SPECIAL.kinds[each.kind].is_magical for each in self.improvements)
        )

    @property
    def points(self) -> int:
        """What its improvements or its stored power cost."""
        stored = sum(each.rating + len(each.stunts) + each.manipulations + each.fate for each in self.stores)
        return stored + sum(map(self.cost_of, self.improvements))

    @property
    def quality(self) -> int:
        return max(
            [self.cost + sum(map(self.cost_of, self.improvements)), *(each.rating for each in self.stores)]
        )

    @property
    def price(self) -> int:
        """A potion or an inscription with no cost of its own costs its quality."""
        base = self.cost or sum(each.rating for each in self.stores)
        return base + SPECIAL.price_each * sum(map(self.cost_of, self.improvements))

    @property
    def boxes(self) -> int:
        return self.quality + SPECIAL.item_boxes + SPECIAL.rugged_boxes * self.improved("Rugged")

    @property
    def packed_scale(self) -> int:
        size = self.scale
        for _ in self.having("Miniaturization"):
            size = SPECIAL.chest_scale if size > SPECIAL.chest_scale else 0
        return size

    @property
    def powers(self) -> list[str]:
        """Those that it names."""
        named = [each.skill for each in self.improvements if "power" in SPECIAL.kinds[each.kind].needs]
        return list(dict.fromkeys([*named, *(each.power for each in self.stores)]))

    def cost_of(self, each: Improvement) -> int:
        if each.kind == "Armoured" and self.is_magical:
            return SPECIAL.ward_costs[each.grade] if each.grade else SPECIAL.magic_armour_cost
        return SPECIAL.kinds[each.kind].cost

    def having(self, kind: ImprovementKind) -> list[Improvement]:
        return [each for each in self.improvements if each.kind == kind]

    def improved(self, kind: ImprovementKind) -> int:
        return len(self.having(kind))

    def limitation(self, kind: LimitationKind) -> Limitation | None:
        return next((each for each in self.limitations if each.kind == kind), None)
