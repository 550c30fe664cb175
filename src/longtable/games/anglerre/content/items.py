"""The shape of an item, and of what improves one."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from longtable.games.anglerre.content.effects import SkillName, Skills
from longtable.games.anglerre.content.shapes import Grade, Named, Small, StuntName, Wording

ImprovementKind = Literal[
    "Craftsmanship", "Upgrade", "Armed", "Armoured", "Minor magic", "Major magic", "Other",
    "Power Skill", "Power Stunt", "Power Battery", "Power Tap", "Pre-casting", "Extend Range", "Multi-target",
    "Extend Duration", "Monstrous Target", "Backfire Shield", "Subtle Casting", "Spell Slot",
    "Power Amplifier", "Countermagic", "Augment Alteration", "Augment Attack", "Augment Defence",
]  # fmt: skip


class Improvement(Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: Annotated[ImprovementKind, Meta(title="Improvement")] = "Craftsmanship"
    skill: Annotated[SkillName, Meta(title="Skill", description="For Craftsmanship or an Upgrade.")] = ""
    stunt: Annotated[StuntName, Meta(title="Stunt", description="For a Power Stunt or a Spell Slot.")] = ""
    says: Annotated[str, Meta(title="What it is for", max_length=80)] = ""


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


class Item(Named, frozen=True, kw_only=True, omit_defaults=True):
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
    aspects: Annotated[list[Wording], Meta(title="Aspects", max_length=4)] = []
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
    improvements: Annotated[list[Improvement], Meta(title="Improvements", max_length=12)] = []
    stores: Annotated[list[Stored], Meta(title="Stored power", max_length=1)] = []

    @property
    def is_weapon(self) -> bool:
        return self.kind in ("melee", "thrown", "ranged")

    @property
    def used_with(self) -> str:
        return self.skill or ("Ranged Weapons" if self.kind == "ranged" else "Melee Weapons")

    @property
    def stops(self) -> int:
        """The stress that it keeps off its wearer."""
        return self.armour + self.improved("Armoured") + self.improved("Major magic") // 2

    def improved(self, kind: ImprovementKind) -> int:
        return sum(each.kind == kind for each in self.improvements)
