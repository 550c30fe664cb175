"""What a stunt can do. An effect is one of a few kinds, with the conditions under which it applies."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from longtable.kit import names_a

SkillName = Annotated[str, names_a("skill")]
Skills = Annotated[list[SkillName], Meta(max_length=8)]
Track = Literal["Physical", "Composure"]
Period = Literal["exchange", "scene", "opponent", "day", "session", "adventure"]
Nature = Literal["beast", "undead", "evil", "plant", "planar", "mindless"]

EffectKind = Literal[
    "bonus", "substitute", "complement", "ease", "time", "damage", "range", "initiative", "tag", "boxes",
    "slot", "soak", "force", "extra", "stance", "declare", "ally", "device", "unlock", "procedure",
]  # fmt: skip

Fact = Literal[
    # What is being done
    "acting", "attack", "defend", "manoeuvre", "block", "past a block", "sprint", "draw", "push", "throw",
    "disarm", "test", "assess", "declare", "read", "case", "research", "search", "tracks", "gather",
    "inside word", "organization", "perform", "craft", "repair", "lock", "climb", "fall", "swim", "lift",
    "hide", "skulk", "chase", "gamble", "first aid", "treat", "compose", "brew", "poison",
    # With what
    "physical", "social", "power", "melee", "thrown", "missile", "armed", "improvised", "two-handed",
    "two weapons", "two firearms", "axe or hammer", "chosen weapon", "chosen armour", "chosen skill",
    "proper tools", "substituted", "own limb", "favoured skill", "paragon skill",
    # Against whom, and how things stand
    "against minions", "against a thing", "against a larger foe", "designated", "eyes locked", "grudge",
    "has read them", "outnumbered", "full defence", "opening up", "hidden", "first exchange", "moved",
    "beyond range", "combo", "hits", "has shifts", "hurts", "fighting", "close", "jump",
    "against evil", "against the charged", "against a power",
    "against the living",
    # Which aspect is being tagged
    "foe's aspect", "ally's aspect", "scene aspect", "temporary aspect", "own Fists manoeuvre", "own poison",
]  # fmt: skip
"""What the table can tell about one side of a roll by itself."""

Source = Literal[
    "other", "environment", "distraction", "unfamiliar", "complexity", "tools", "facilities", "subtlety",
    "space", "position", "awkward", "supplemental", "moving", "drawing", "border", "block", "armour",
    "weight", "numbers", "full defence", "search", "skulking", "chance",
]  # fmt: skip
"""Where a penalty or a higher difficulty comes from, so that a stunt can ease it."""

Procedure = Literal[
    "artwork", "backlash", "banks spin", "best dice", "better workspace", "binds", "carries spin",
    "casts afar", "casts and acts", "casts for longer", "casts on a zone", "casts on more", "casts subtly",
    "catches", "cheats", "clears more", "cleaves", "cleaves hordes", "continues", "converts", "cripples",
    "cuts off", "deepest aspect", "defies death", "delays", "designates", "double or nothing", "driven",
    "ducks", "every language", "free invoke", "full disguise", "goes next", "group combo", "grudge",
    "heals fast", "hold hurts", "human shape", "hushes", "interferes", "keeps improvised", "languages",
    "last shot", "lasting mood", "leads combo", "lends spin", "locks eyes", "long move", "loses self",
    "makes do", "master of fear", "may fold", "more for spin", "never ambushed", "never restricts",
    "never surprised", "nightshade", "nine lives", "no rapport", "no worse impression", "off stage",
    "only a fact", "out of scale", "own library", "patches", "peeks", "physicks", "pointed mood",
    "raises compels", "reads back", "reinforces", "restocks", "restricted", "rich ally", "ripostes",
    "second vision", "second workspace", "senses danger", "shield training", "shorter fall", "shrugs",
    "solo combo", "stays hidden", "taps out", "terrifies", "throws back", "treats disease",
    "turns about", "whirls", "worsens", "conspires", "fist to fist", "gullible", "one scene",
    "builds ships", "builds structures",
    # Of powers
    "cantrip", "casts across", "channels", "charges", "clings", "conducts", "drains power", "more auguries",
    "more beasts", "mass effect",
    "pushes the odds", "resists damage", "seemings", "seems undead", "sigils", "summons more",
    # Of special abilities and sizes
    "ambushes", "area attack", "astral sight", "at home", "barbs", "body attack", "breathes water",
    "burns out", "cannot fail", "comes in parts", "deceives", "discounts", "easy target", "endures",
    "envenoms", "explodes", "far hearing", "far sight", "flies", "glides", "has parts", "heals at once",
    "hide", "hungry", "hurtles", "immune", "infinitesimal", "invisible", "jumps", "keen nose", "limb",
    "moves mountains", "no weak spot", "protected", "quills", "reaches up", "regenerates", "reshapes",
    "routs", "shell", "sluggish", "swarm", "swims", "unusual", "weakness", "wider area",
    # Of epic and mythic occupations
    "ageless", "as a power", "awes", "cheats death", "dances on air", "dances on water", "epic tactics",
    "escapes", "fights back", "forges armies", "founds", "graces", "harangues", "incarnates", "inspires",
    "opens", "opens at once", "raids", "rallies", "reaches further", "scarf", "sees causes",
    "sees the divine", "shines", "spins sooner",
]  # fmt: skip
"""The places where a rule of the book bends for a stunt. Each is named at the rule that it bends."""

Mode = Literal[
    "instead", "besides", "always", "second", "one", "aspect", "secret", "animal", "place",
    "magical", "potion", "inscription",
]  # fmt: skip
Facts = Annotated[list[Fact], Meta(max_length=6)]


Sort = EffectKind | Procedure | Literal["any", "toggle", "shared", "before", "during", "against", "dice"]
"""What effects are looked up by. Those of the "dice" change an effort by how the dice have fallen."""
_OF_THE_DICE: tuple[Fact, ...] = ("hits", "has shifts", "hurts")


class Effect(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    kind: Annotated[EffectKind, Meta(title="Kind")] = "bonus"
    amount: Annotated[
        int, Meta(title="Amount", description="To ease, 0 is all of the penalty.", ge=-9, le=9)
    ] = 0
    skills: Annotated[Skills, Meta(title="On rolls of", description="With none, on any skill.")] = []
    when: Annotated[
        str, Meta(title="When", description="What the story must allow. It becomes a toggle.", max_length=80)
    ] = ""
    use: Annotated[
        SkillName, Meta(title="Using", description="The skill that stands in, complements or adds damage.")
    ] = ""
    sources: Annotated[list[Source], Meta(title="Penalties eased", max_length=6)] = []
    cost: Annotated[int, Meta(title="Fate points", ge=0, le=3)] = 0
    per: Annotated[Period | None, Meta(title="Once per")] = None
    on: Annotated[Facts, Meta(title="On any of")] = []
    given: Annotated[Facts, Meta(title="Given all of")] = []
    unless: Annotated[Facts, Meta(title="Unless any of")] = []
    but: Annotated[Skills, Meta(title="Never on")] = []
    against: Annotated[Skills, Meta(title="Only against")] = []
    instead_of: Annotated[Skills, Meta(title="Only when standing in for")] = []
    track: Annotated[Track | None, Meta(title="Stress track")] = None
    does: Annotated[Procedure | None, Meta(title="Procedure")] = None
    task: Annotated[str, Meta(title="Task", max_length=40)] = ""
    says: Annotated[
        str, Meta(title="Wording", description="Of a stance or a declaration.", max_length=60)
    ] = ""
    mode: Annotated[Mode | None, Meta(title="Mode")] = None
    advances: Annotated[list[Annotated[str, names_a("advance")]], Meta(title="Fixed advances")] = []
    adds: Annotated[str, Meta(title="Adds advances to the allies of", max_length=40)] = ""
    chosen: Annotated[str, Meta(title="Only if the stunt's choice is", max_length=30)] = ""
    leaves: Annotated[int, Meta(title="Penalty that is left", ge=0, le=9)] = 0
    halves: Annotated[bool, Meta(title="Halves the penalty")] = False
    doubles: Annotated[bool, Meta(title="Doubles the damage, or as a bonus the skill")] = False
    stacks: Annotated[bool, Meta(title="Counts each time that the stunt is taken")] = False
    rises: Annotated[bool, Meta(title="Costs one more each time in a scene")] = False
    before: Annotated[bool, Meta(title="Declared before the dice")] = False
    during: Annotated[bool, Meta(title="Only during the stunt's stance")] = False
    shared: Annotated[bool, Meta(title="Allies may use it")] = False
    usually: Annotated[bool, Meta(title="Bots assume that the story allows it")] = False

    @cached_property
    def is_toggle(self) -> bool:
        return bool(self.when or self.cost or self.per)

    @property
    def facts(self) -> list[Fact]:
        """All that it asks about a roll."""
        return [*self.on, *self.given, *self.unless]

    @cached_property
    def sorts(self) -> list[Sort]:
        sorts: list[Sort] = ["any", self.kind]
        if self.kind == "procedure" and self.does:
            sorts.append(self.does)
        if self.kind == "complement" and self.shared:
            sorts.append("shared")
        if self.is_toggle:
            sorts += ["toggle", "before"] if self.before else ["toggle"]
        if self.against:
            sorts.append("against")
        if self.during:
            sorts.append("during")
        asks_of_the_dice = self.kind != "damage" and not set(self.facts).isdisjoint(_OF_THE_DICE)
        if asks_of_the_dice or self.does in ("best dice", "cannot fail"):
            sorts.append("dice")
        return sorts
