"""What a construct's sheet may hold, and the skills and stunts that it is made of."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from longtable.games.anglerre.content.effects import Effect, Period, Skills
from longtable.games.anglerre.content.shapes import Name, Named, Small, Stunt, Wording
from longtable.kit import names_a

FittingName = Annotated[str, names_a("fitting")]
UpgradeName = Annotated[str, names_a("upgrade")]
Build = Literal["building", "ship", "flier", "machine", "troops", "party"]
Theme = Literal["plain", "magical", "weapon"]

Does = Literal[
    # In a battle
    "aims at armour", "anti-personnel", "assault gigs", "assault troops", "better side", "boarding",
    "burns", "burst", "defers damage", "deploys all", "desolates", "divines", "forecastle", "formations",
    "gigs",
    "hit and run", "lashes", "moat", "mounted", "oar swipe", "oars", "orders", "point defence", "prow",
    "ram", "retrieves", "scouts", "shears", "shrouds", "spares", "splits", "submerges", "supports", "tracks",
    "trenches", "turncoats", "withdraws",
    # At other times
    "artifacts", "broadsides", "docks only", "doubles berths", "guardian", "guests", "heals", "laboratory",
    "library", "livestock", "mends itself", "mends with goods", "mends arms with goods", "mines",
    "open ocean", "patches", "perilous", "portal", "rare ores", "repair team", "salvages", "self-sufficient",
    "signals", "smelts",
]  # fmt: skip
"""The places where a rule for constructs bends for a stunt. Each is named at the rule that it bends."""


class Fitting(Named, frozen=True, kw_only=True, omit_defaults=True):
    """A construct skill."""

    group: Annotated[Literal["general", "manoeuvre", "offensive", "defensive"], Meta(title="Group")] = (
        "general"
    )
    most: Annotated[Small, Meta(title="Times it can be taken", description="0 for no limit.")] = 0
    cap: Annotated[Small, Meta(title="Highest rating", description="0 for no limit.")] = 0
    vessel_cap: Annotated[Small, Meta(title="Highest rating on a ship or a flier")] = 0
    choice: Annotated[str, Meta(title="Chosen with it", description="Such as weapon.", max_length=30)] = ""
    choices: Annotated[list[Name], Meta(title="Which is one of", max_length=6)] = []
    needs: Annotated[list[Name], Meta(title="Needs these skills", max_length=4)] = []
    needs_aspect: Annotated[Theme | None, Meta(title="Needs an aspect marked")] = None
    restricted: Annotated[bool, Meta(title="Restricted")] = False
    soaks: Annotated[bool, Meta(title="Stops stress, and takes consequences of its own")] = False
    crewed_by: Annotated[Skills, Meta(title="A character may crew it with")] = []
    shared_with: Annotated[Skills, Meta(title="A member of a group character may also use")] = []


class Perk(Struct, frozen=True, kw_only=True, omit_defaults=True):
    does: Annotated[Does, Meta(title="Procedure")]
    amount: Annotated[int, Meta(title="Amount", ge=-9, le=200)] = 0
    cost: Annotated[int, Meta(title="Fate points", ge=0, le=3)] = 0
    per: Annotated[Period | None, Meta(title="Once per")] = None


class Upgrade(Named, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    """A construct stunt."""

    skill: Annotated[FittingName, Meta(title="Its skill", description="With none, it is a unit's.")] = ""
    effects: Annotated[
        list[Effect], Meta(title="Effects", description="They apply to rolls of its skill.", max_length=4)
    ] = []
    any_skill: Annotated[bool, Meta(title="The effects apply to every skill")] = False
    perks: Annotated[list[Perk], Meta(title="Procedures", max_length=4)] = []
    needs: Annotated[list[Name], Meta(title="Needs all these stunts", max_length=4)] = []
    ship_needs: Annotated[list[Name], Meta(title="On a ship it also needs", max_length=4)] = []
    needs_others: Annotated[Small, Meta(title="Needs so many other stunts of its skill")] = 0
    needs_aspect: Annotated[Theme | None, Meta(title="Needs an aspect marked")] = None
    needs_scale: Annotated[Small, Meta(title="Needs a scale of")] = 0
    needs_advanced: Annotated[bool, Meta(title="Only for advanced constructs")] = False
    builds: Annotated[list[Build], Meta(title="Only for", max_length=6)] = []
    excludes: Annotated[list[Name], Meta(title="Cannot go with", max_length=4)] = []
    restricted: Annotated[bool, Meta(title="Restricted")] = False
    most: Annotated[int, Meta(title="Times it can be taken", ge=1, le=9)] = 1

    @cached_property
    def as_stunt(self) -> Stunt:
        """As any roll knows it."""
        skills = [self.skill] * bool(self.skill and not self.any_skill)
        effects = [structs.replace(each, skills=each.skills or skills) for each in self.effects]
        return Stunt(name=self.name, about=self.about, group=self.skill or "Unit", effects=effects)


class Fitted(Struct, frozen=True, kw_only=True, omit_defaults=True):
    skill: Annotated[FittingName, Meta(title="Skill", min_length=1)]
    rating: Annotated[int, Meta(title="Rating", ge=1, le=9)] = 1
    choice: Annotated[
        str, Meta(title="Of what", description="The weapon or the goods, if it asks.", max_length=30)
    ] = ""


class Legend(Struct, frozen=True, kw_only=True, omit_defaults=True):
    text: Annotated[Wording, Meta(title="Aspect")]
    theme: Annotated[
        Theme, Meta(title="Marked", description="Some skills need one about magic, or about their weapon.")
    ] = "plain"
    helps: Annotated[
        list[FittingName], Meta(title="Usually helps", description="Bots invoke it on these.", max_length=8)
    ] = []
    trouble: Annotated[str, Meta(title="A compel for it", max_length=200)] = ""


class Construct(Named, frozen=True, kw_only=True, omit_defaults=True):
    build: Annotated[Build, Meta(title="It is a")] = "ship"
    scale: Annotated[
        int, Meta(title="Scale", description="2 is a rowing boat, 4 a big ship, 7 a great city.", ge=2, le=7)
    ] = 3
    advanced: Annotated[bool, Meta(title="Advanced", description="It has more skill points.")] = False
    skills: Annotated[list[Fitted], Meta(title="Skills", max_length=40)] = []
    stunts: Annotated[list[UpgradeName], Meta(title="Stunts", max_length=24)] = []
    aspects: Annotated[list[Legend], Meta(title="Aspects", max_length=12)] = []
    bonus: Annotated[
        Small,
        Meta(
            title="Of its stunts, those that are free",
            description="A player's has one for each point of Systems.",
        ),
    ] = 0
    earned: Annotated[int, Meta(title="Skill points earned in play", ge=0, le=84)] = 0
    extra_refresh: Annotated[Small, Meta(title="Refresh earned in play")] = 0
    structural: Annotated[
        int, Meta(title="Structural boxes", description="0 for the usual.", ge=0, le=30)
    ] = 0
    morale: Annotated[int, Meta(title="Morale boxes", description="0 for the usual.", ge=0, le=30)] = 0
    combined: Annotated[
        bool, Meta(title="A combined unit", description="It may take the stunts of a unit.")
    ] = False
