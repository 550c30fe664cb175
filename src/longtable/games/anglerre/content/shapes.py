"""What a content file may hold. The editors are drawn from these, with their labels and help."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from longtable.games.anglerre.content.effects import Effect, SkillName, Skills, Sort
from longtable.games.anglerre.content.effects import Nature as Nature
from longtable.games.anglerre.content.workings import Limitation, Workings
from longtable.kit import names_a, names_own

Name = Annotated[str, Meta(title="Name", min_length=1, max_length=40)]
About = Annotated[str, Meta(title="Description", max_length=400)]
Wording = Annotated[str, Meta(min_length=1, max_length=80)]
Rating = Annotated[int, Meta(ge=-3, le=12)]
Small = Annotated[int, Meta(ge=0, le=12)]
StuntName = Annotated[str, names_a("stunt")]
ItemName = Annotated[str, names_a("item")]

Grade = Literal["Minor", "Major", "Severe", "Extreme"]
Level = Literal["Good", "Great", "Superb", "Epic", "Mythic"]
Scope = Literal["physical", "social", "mental"]
Tier = Literal["named", "extra", "minions", "companion", "thing", "construct", "organization"]
AspectKind = Literal[
    "plain", "occupation", "racial", "power", "geas", "mythic", "future", "minor weakness", "major weakness",
    "monstrous", "size", "weak spot", "corruption", "qualm",
]  # fmt: skip
Origin = Literal[
    "skill", "general", "race", "occupation", "calling", "ability", "gigantic", "tiny", "weakness"
]


class Named(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    about: About = ""


class Skill(Named, frozen=True, kw_only=True, omit_defaults=True):
    category: Annotated[str, Meta(title="Category", max_length=30)] = ""
    power: Annotated[bool, Meta(title="A power", description="It cannot be rolled unless it is taken.")] = (
        False
    )
    counts_as: Annotated[
        Literal["", "Fists", "Ranged Weapons"],
        Meta(title="A natural attack", description="A creature attacks once with each in an exchange."),
    ] = ""
    aspects: Annotated[list[Wording], Meta(title="Aspects that would suit it", max_length=4)] = []


class Advance(Named, frozen=True, kw_only=True, omit_defaults=True):
    """One improvement to a companion."""

    gives: Annotated[
        Literal["quality", "scope", "consequence", "column", "numbers", "stunt", "independence", "summons",
                "variety", "story"],
        Meta(title="Gives"),
    ] = "story"  # fmt: skip
    most: Annotated[int, Meta(title="Times it can be taken", ge=1, le=9)] = 1
    needs: Annotated[str, Meta(title="Needs the advance", max_length=40)] = ""


class Stunt(Named, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    group: Annotated[str, Meta(title="Skill, race or occupation", max_length=40)] = "General"
    origin: Annotated[Origin, Meta(title="Belongs to")] = "skill"
    effects: Annotated[list[Effect], Meta(title="Effects", max_length=6)] = []
    workings: Workings = []
    needs: Annotated[list[Name], Meta(title="Needs all these stunts", max_length=4)] = []
    needs_one: Annotated[list[Name], Meta(title="Needs one of these", max_length=4)] = []
    or_aspect: Annotated[AspectKind | None, Meta(title="Or in their place an aspect of the kind")] = None
    needs_others: Annotated[dict[Name, Small], Meta(title="Needs so many other stunts of")] = {}
    needs_aspects: Annotated[list[AspectKind], Meta(title="Needs aspects of these kinds")] = []
    needs_powers: Annotated[Small, Meta(title="Needs so many skills of its power")] = 0
    needs_rating: Annotated[Small, Meta(title="Needs its skill at")] = 0
    needs_returns: Annotated[Small, Meta(title="Needs so many returns from an Otherworld")] = 0
    choice: Annotated[
        str,
        Meta(title="Chosen with it", description="aspect, weapon, armour, skill, or a label.", max_length=30),
    ] = ""
    repeats: Annotated[bool, Meta(title="May be taken again")] = False
    most: Annotated[Small, Meta(title="But no more often than", description="0 for no limit.")] = 0
    excludes: Annotated[list[Name], Meta(title="Cannot go with", max_length=4)] = []
    weaknesses: Annotated[Small, Meta(title="Monstrous weaknesses that it costs")] = 0
    brings: Annotated[
        AspectKind | None, Meta(title="Brings a secret aspect", description="Its choice is the wording.")
    ] = None
    drawback: Annotated[str, Meta(title="A Minor weakness that suits it", max_length=60)] = ""

    @cached_property
    def by_sort(self) -> dict[Sort, list[Effect]]:
        """An index of its effects. A stunt never changes, and this is not saved with it."""
        index: dict[Sort, list[Effect]] = {}
        for effect in self.effects:
            for sort in effect.sorts:
                index.setdefault(sort, []).append(effect)
        return index


class Race(Named, frozen=True, kw_only=True, omit_defaults=True):
    aspects: Annotated[list[Wording], Meta(title="Racial aspects", max_length=4)] = []
    any_peak: Annotated[bool, Meta(title="May start with higher skills")] = False
    most_scale: Annotated[Small, Meta(title="Largest scale")] = 2
    weapon_aspect: Annotated[str, Meta(title="Aspect of its weapons, unless long", max_length=60)] = ""


class Taken(Struct, frozen=True, kw_only=True, omit_defaults=True):
    stunt: Annotated[StuntName, Meta(title="Stunt", min_length=1)]
    choice: Annotated[
        str, Meta(title="Its choice", description="The weapon, field or aspect, if it asks.", max_length=80)
    ] = ""


class Build(Named, frozen=True, kw_only=True, omit_defaults=True):
    """A template for an occupation, to be trimmed to a character's budget."""

    occupation: Annotated[str, Meta(title="Occupation", max_length=40)] = ""
    style: Annotated[Literal["standard", "undead", "epic", "mythic"], Meta(title="Style")] = "standard"
    skills: Annotated[Skills, Meta(title="Key skills")] = []
    stunts: Annotated[list[Taken], Meta(title="Stunts", max_length=12)] = []
    gear: Annotated[list[ItemName], Meta(title="Gear", max_length=6)] = []


class AspectSheet(Struct, frozen=True, kw_only=True, omit_defaults=True):
    text: Annotated[Wording, Meta(title="Aspect")]
    kind: Annotated[AspectKind, Meta(title="Kind")] = "plain"
    secret: Annotated[bool, Meta(title="Secret")] = False
    helps: Annotated[Skills, Meta(title="Usually helps", description="Bots invoke it on these rolls.")] = []
    hinders: Annotated[Skills, Meta(title="Foes usually tag it with")] = []
    trouble: Annotated[str, Meta(title="A compel for it", max_length=200)] = ""
    compulsion: Annotated[
        bool, Meta(title="A compulsion", description="A gigantic creature cannot refuse its compels.")
    ] = False


class Ally(Named, frozen=True, kw_only=True, omit_defaults=True):
    stunt: Annotated[StuntName, Meta(title="From the stunt")] = ""
    scopes: Annotated[list[Scope], Meta(title="Helps in conflicts that are", max_length=3)] = []
    advances: Annotated[
        list[Annotated[str, names_a("advance")]], Meta(title="Advances, besides its stunt's", max_length=12)
    ] = []
    skills: Annotated[list[SkillName], Meta(title="Skills, best first", max_length=15)] = []
    stunts: Annotated[list[Taken], Meta(title="Stunts", max_length=6)] = []
    aspects: Annotated[list[Wording], Meta(title="Aspects", max_length=8)] = []
    is_brief: Annotated[bool, Meta(title="For one scene only")] = False


class Destiny(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How far a character has come along an epic or mythic road."""

    callings: Annotated[list[Name], Meta(title="Epic and mythic occupations", max_length=12)] = []
    opened: Annotated[list[Name], Meta(title="Earned, and not yet taken up", max_length=12)] = []
    paragon: Annotated[list[SkillName], Meta(title="Paragon skills", max_length=3)] = []
    quests: Annotated[int, Meta(title="Future aspects fulfilled", ge=0, le=999)] = 0
    returns: Annotated[int, Meta(title="Returns from an Otherworld", ge=0, le=999)] = 0
    has_cheated: Annotated[bool, Meta(title="Has cheated death in plain sight")] = False


class Sheet(Named, frozen=True, kw_only=True, omit_defaults=True):
    """The one shape that everything which acts or can be harmed has."""

    skills: Annotated[dict[SkillName, Rating], Meta(title="Skills", max_length=40)] = {}
    aspects: Annotated[list[AspectSheet], Meta(title="Aspects", max_length=20)] = []
    stunts: Annotated[list[Taken], Meta(title="Stunts", max_length=20)] = []
    gear: Annotated[list[ItemName], Meta(title="Gear", max_length=24)] = []
    allies: Annotated[list[Ally], Meta(title="Companions", max_length=4)] = []
    race: Annotated[str, Meta(title="Race", description="Human, if none."), names_a("race")] = ""
    scale: Annotated[Small, Meta(title="Scale", description="A human is 2.")] = 2
    limitations: Annotated[list[Limitation], Meta(title="Limitations of its powers", max_length=8)] = []
    tradition: Annotated[str, Meta(title="Tradition of magic"), names_a("tradition")] = ""
    natures: Annotated[
        list[Nature], Meta(title="It is", description="Some powers work only on these.", max_length=6)
    ] = []


class Hero(Sheet, frozen=True, kw_only=True, omit_defaults=True):
    level: Annotated[Level, Meta(title="Power level")] = "Great"
    occupation: Annotated[str, Meta(title="Occupation", max_length=40)] = ""
    earned: Annotated[int, Meta(title="Skill points earned in play", ge=-60, le=200)] = 0
    adventures: Annotated[int, Meta(title="Adventure advancements", ge=0, le=50)] = 0
    extra_refresh: Annotated[int, Meta(title="Of those, spent on refresh", ge=0, le=50)] = 0
    destiny: Annotated[Destiny | None, Meta(title="Destiny")] = None
    waived: Annotated[bool, Meta(title="The Story Teller lets it break the build rules")] = False


Boxes = Annotated[int | None, Meta(description="Left empty, it follows from the rules.")]


class BodyPart(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Annotated[str, Meta(title="Part", min_length=1, max_length=20)]
    attack: Annotated[SkillName, Meta(title="Attacks with")] = ""
    physical: Annotated[Small, Meta(title="Physical boxes", description="0 for the usual.")] = 0


class Disease(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    potency: Annotated[Small, Meta(title="Potency")] = 1
    airborne: Annotated[bool, Meta(title="Airborne", description="Otherwise a hit passes it on.")] = False
    period: Annotated[
        Literal["an hour", "a few hours", "a day", "a few days", "a week", "a month"],
        Meta(title="A consequence every"),
    ] = "a day"


class Foe(Sheet, frozen=True, kw_only=True, omit_defaults=True):
    tier: Annotated[Literal["named", "extra", "minions", "thing"], Meta(title="Tier")] = "named"
    quality: Annotated[Small, Meta(title="Quality", description="Of minions, or of a thing.")] = 1
    scope: Annotated[Scope, Meta(title="Minions are good in conflicts that are")] = "physical"
    fate: Annotated[Small, Meta(title="Fate points")] = 0
    physical: Annotated[Small | None, Meta(title="Physical boxes", description="Empty for the usual.")] = None
    composure: Annotated[Small | None, Meta(title="Composure boxes", description="Empty for the usual.")] = (
        None
    )
    grit: Annotated[
        Small | None, Meta(title="Grit", description="The consequences that it takes before conceding.")
    ] = None
    consequences: Annotated[
        Small | None, Meta(title="Consequences", description="How many it can take. Empty for three.")
    ] = None
    number: Annotated[int, Meta(title="Minions in a group", ge=1, le=30)] = 1
    advances: Annotated[
        int, Meta(title="Advances to summon it", description="With Summonable. 0 if it is not.", ge=0, le=40)
    ] = 0
    parts: Annotated[
        list[BodyPart],
        Meta(title="Body parts", description="The head or other weak spot comes first.", max_length=8),
    ] = []
    diseases: Annotated[list[Disease], Meta(title="Diseases that it carries", max_length=2)] = []
    alien: Annotated[
        bool, Meta(title="Utterly alien", description="Each kind of weapon has a random effect on it.")
    ] = False


ZoneName = Annotated[str, Meta(max_length=40), names_own("zones")]


class ZoneSheet(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    column: Annotated[int, Meta(title="Column", ge=1, le=4)] = 1
    row: Annotated[int, Meta(title="Row", ge=1, le=3)] = 1
    cover: Annotated[int, Meta(title="Cover", description="1 is partial and 2 full.", ge=0, le=2)] = 0
    hazard: Annotated[int, Meta(title="Fire, cold or acid", ge=0, le=3)] = 0
    aspects: Annotated[list[AspectSheet], Meta(title="Aspects", max_length=6)] = []


class BorderSheet(Struct, frozen=True, kw_only=True, omit_defaults=True):
    between: Annotated[ZoneName, Meta(title="Between", min_length=1)]
    other: Annotated[ZoneName, Meta(title="And", min_length=1)]
    value: Annotated[int, Meta(title="Border", description="9 cannot be crossed.", ge=0, le=9)] = 1


class Band(Struct, frozen=True, kw_only=True, omit_defaults=True):
    foe: Annotated[str, Meta(title="Foe", min_length=1), names_a("foe")]
    count: Annotated[int, Meta(title="How many", description="Minions make one group.", ge=1, le=30)] = 1
    zone: Annotated[ZoneName, Meta(title="Zone")] = ""
    unseen: Annotated[bool, Meta(title="Unseen")] = False


class PlacedTrap(Struct, frozen=True, kw_only=True, omit_defaults=True):
    trap: Annotated[str, Meta(title="Trap", min_length=1), names_a("trap")]
    zone: Annotated[ZoneName, Meta(title="Zone")] = ""


class Encounter(Named, frozen=True, kw_only=True, omit_defaults=True):
    conflict: Annotated[Scope, Meta(title="The conflict is")] = "physical"
    zones: Annotated[
        list[ZoneSheet], Meta(title="Zones", description="Heroes start in the first.", max_length=12)
    ] = []
    borders: Annotated[list[BorderSheet], Meta(title="Borders", max_length=17)] = []
    aspects: Annotated[list[AspectSheet], Meta(title="Scene aspects", max_length=8)] = []
    foes: Annotated[list[Band], Meta(title="Foes", max_length=10)] = []
    traps: Annotated[list[PlacedTrap], Meta(title="Traps", max_length=4)] = []
    heroes: Annotated[list[Annotated[str, names_a("hero")]], Meta(title="Heroes", max_length=6)] = []
    won: Annotated[About, Meta(title="If the heroes win")] = ""
    lost: Annotated[About, Meta(title="If they lose")] = ""
