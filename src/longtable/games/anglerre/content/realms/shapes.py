"""What a content file may hold of organizations: their skills, stunts, holdings and sheets."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from longtable.games.anglerre.content.effects import SkillName, Track
from longtable.games.anglerre.content.shapes import Name, Named, Small, Wording
from longtable.kit import names_a

Arm = Annotated[str, names_a("organization-skill")]
Arms = Annotated[list[Arm], Meta(max_length=8)]
Region = Annotated[str, Meta(min_length=1, max_length=24)]
Element = Literal["land", "sea", "air"]
Occasion = Literal[
    "attack", "defend", "manoeuvre",
    "armed attack", "security conflict", "special operation", "assassination", "battle", "trade", "search",
    "muster",
]  # fmt: skip
"""What the table can tell about an organization's roll. Only the first three can go with a toggle."""
Bend = Literal[
    "artifact", "banks for Diplomacy", "best dice", "cannot fail", "conspires", "delays", "incarnates",
    "more agreements", "more missions", "reaches further", "survives", "tribute",
]  # fmt: skip
"""The places where a rule of organizations bends for a stunt."""


class RealmSkill(Named, frozen=True, kw_only=True, omit_defaults=True):
    by: Annotated[
        Literal["", "region", "type"], Meta(title="Taken once for each", description="Empty for just once.")
    ] = ""
    default: Annotated[int, Meta(title="Without it, roll at", ge=-3, le=0)] = 0
    at_home: Annotated[bool, Meta(title="But at +0 at the headquarters")] = False
    barred: Annotated[bool, Meta(title="Cannot be rolled unless it is taken")] = False
    met_by: Annotated[Arms, Meta(title="A manoeuvre with it is met by the best of")] = []
    people: Annotated[
        list[SkillName],
        Meta(title="Its people are good at", description="The best comes first.", max_length=6),
    ] = []


class Edge(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One thing that an organization's stunt does."""

    kind: Annotated[
        Literal["bonus", "substitute", "complement", "technology", "damage", "soak", "boxes", "consequence",
                "procedure"],
        Meta(title="Kind", description="`technology` counts towards a lead in Technology."),
    ] = "bonus"  # fmt: skip
    amount: Annotated[int, Meta(title="Amount", ge=-9, le=9)] = 0
    is_scope: Annotated[bool, Meta(title="The amount is its scope")] = False
    skills: Annotated[Arms, Meta(title="On rolls of", description="With none, on any skill.")] = []
    is_local: Annotated[bool, Meta(title="Only in the region chosen with the stunt")] = False
    use: Annotated[Arm, Meta(title="Using", description="The skill that stands in or complements.")] = ""
    on: Annotated[list[Occasion], Meta(title="On any of", max_length=4)] = []
    against: Annotated[Arms, Meta(title="Only against")] = []
    is_peaceful: Annotated[bool, Meta(title="Never for a combat skill")] = False
    when: Annotated[
        str, Meta(title="When", description="What the story must allow. It becomes a toggle.", max_length=80)
    ] = ""
    cost: Annotated[int, Meta(title="Fate points", ge=0, le=3)] = 0
    once: Annotated[bool, Meta(title="Once a game session")] = False
    track: Annotated[Track | None, Meta(title="Stress track")] = None
    does: Annotated[Bend | None, Meta(title="Procedure")] = None
    usually: Annotated[bool, Meta(title="Bots assume that the story allows it")] = False

    @property
    def is_toggle(self) -> bool:
        return bool(self.when or self.cost or self.once)


class RealmStunt(Named, frozen=True, kw_only=True, omit_defaults=True):
    skill: Annotated[Arm, Meta(title="Of the skill", min_length=1)]
    edges: Annotated[list[Edge], Meta(title="Effects", max_length=4)] = []
    needs: Annotated[list[Name], Meta(title="Needs these stunts", max_length=4)] = []
    needs_others: Annotated[Small, Meta(title="Needs so many other stunts of its skill")] = 0
    choice: Annotated[
        str,
        Meta(title="Chosen with it", description="region, new region, aspect, or a label.", max_length=30),
    ] = ""
    repeats: Annotated[bool, Meta(title="May be taken again")] = False


class Quality(Named, frozen=True, kw_only=True, omit_defaults=True):
    """What a skill point spent on a holding buys."""

    amount: Annotated[int, Meta(title="Bonus", ge=0, le=2)] = 2
    hinders: Annotated[list[Occasion], Meta(title="Added to the defence against", max_length=4)] = []
    helps: Annotated[
        list[Annotated[str, names_a("organization-skill", "skill")]],
        Meta(title="Added there to its owner's", max_length=4),
    ] = []
    larger: Annotated[int, Meta(title="Scales larger, for reach", ge=0, le=1)] = 0
    has_a_past: Annotated[bool, Meta(title="May have an aspect of its past")] = False


class Rated(Struct, frozen=True, kw_only=True, omit_defaults=True):
    skill: Annotated[Arm, Meta(title="Skill", min_length=1)]
    of: Annotated[str, Meta(title="Region or type", max_length=24)] = ""
    rating: Annotated[int, Meta(title="Rating", ge=1, le=10)] = 1
    element: Annotated[Element, Meta(title="If Arms, by")] = "land"

    @property
    def id(self) -> str:
        return f"{self.skill} ({self.of})" if self.of else self.skill


class Chosen(Struct, frozen=True, kw_only=True, omit_defaults=True):
    stunt: Annotated[str, Meta(title="Stunt", min_length=1), names_a("organization-stunt")]
    choice: Annotated[
        str, Meta(title="Its choice", description="The region, field or aspect, if it asks.", max_length=80)
    ] = ""


class Trait(Struct, frozen=True, kw_only=True, omit_defaults=True):
    text: Annotated[Wording, Meta(title="Aspect")]
    secret: Annotated[bool, Meta(title="Secret")] = False
    helps: Annotated[Arms, Meta(title="Usually helps", description="Bots invoke it on these rolls.")] = []
    hinders: Annotated[Arms, Meta(title="Rivals usually tag it with")] = []
    trouble: Annotated[str, Meta(title="A compel for it", max_length=200)] = ""


class Notable(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A named leader who is not on the table."""

    name: Name
    leadership: Annotated[Small, Meta(title="Leadership")] = 0


class Troop(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    aspect: Annotated[Wording, Meta(title="Aspect")]
    element: Annotated[Element, Meta(title="Fights by")] = "land"


class Organization(Named, frozen=True, kw_only=True, omit_defaults=True):
    scale: Annotated[
        int, Meta(title="Scale", description="1 is a village, 3 a town and 5 a kingdom.", ge=1, le=10)
    ] = 2
    regions: Annotated[
        list[Region],
        Meta(
            title="Regions",
            description="Its headquarters come first. Their number is its scope.",
            min_length=1,
            max_length=12,
        ),
    ]
    skills: Annotated[list[Rated], Meta(title="Skills", min_length=1, max_length=40)]
    aspects: Annotated[list[Trait], Meta(title="Aspects", max_length=12)] = []
    stunts: Annotated[list[Chosen], Meta(title="Stunts", max_length=14)] = []
    holding: Annotated[str, Meta(title="Its holding", max_length=40)] = ""
    qualities: Annotated[
        list[Annotated[str, names_a("holding-quality")]],
        Meta(title="The holding's qualities", description="Each costs a skill point.", max_length=8),
    ] = []
    sites: Annotated[
        list[Region],
        Meta(title="The holding stands in", description="With none, at the headquarters.", max_length=12),
    ] = []
    past: Annotated[str, Meta(title="An Ancient holding's aspect", max_length=80)] = ""
    notables: Annotated[
        list[Notable], Meta(title="Named leaders", description="Each gives an action a week.", max_length=4)
    ] = []
    troops: Annotated[
        list[Troop], Meta(title="Units for battles", description="The core unit comes first.", max_length=12)
    ] = []
    earned: Annotated[int, Meta(title="Skill points earned in play", ge=0, le=60)] = 0
    extra_refresh: Annotated[Small, Meta(title="Refresh earned in play")] = 0
    waived: Annotated[bool, Meta(title="The Story Teller lets it break the build rules")] = False
