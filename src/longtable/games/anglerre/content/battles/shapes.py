"""A battle as the library holds it: the field, the forces, and what each side must do."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from longtable.games.anglerre.content.shapes import (
    About,
    AspectSheet,
    BorderSheet,
    Name,
    Named,
    Small,
    ZoneName,
)
from longtable.kit import names_a, names_own

Party = Literal["heroes", "foes"]
Ground = Literal["land", "water", "shore"]
Aim = Literal["rout", "half", "headquarters", "seize", "hold out"]
MOST_FORCES = 16


class FieldSheet(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    column: Annotated[int, Meta(title="Column", ge=1, le=4)] = 1
    row: Annotated[int, Meta(title="Row", ge=1, le=3)] = 1
    ground: Annotated[Ground, Meta(title="Ground", description="A shore takes ships and troops.")] = "land"
    barrier: Annotated[
        int,
        Meta(title="Barrier", description="Woods, fog or reefs: it slows, hides and shelters.", ge=0, le=3),
    ] = 0
    aspects: Annotated[list[AspectSheet], Meta(title="Aspects", max_length=6)] = []


class Force(Struct, frozen=True, kw_only=True, omit_defaults=True):
    construct: Annotated[str, Meta(title="Construct or unit", min_length=1), names_a("construct")]
    name: Annotated[str, Meta(title="Called", max_length=40)] = ""
    side: Annotated[Party, Meta(title="Side")] = "foes"
    zone: Annotated[ZoneName, Meta(title="Zone")] = ""
    members: Annotated[int, Meta(title="How many, as one unit", ge=1, le=9)] = 1
    heads: Annotated[
        int, Meta(title="Head count", description="Enough troops make a larger unit.", ge=0, le=100_000)
    ] = 0
    heroes: Annotated[list[Annotated[str, names_a("hero")]], Meta(title="Heroes with it", max_length=6)] = []
    leader: Annotated[str, Meta(title="A foe who leads it"), names_a("foe")] = ""
    fate: Annotated[
        Small | None, Meta(title="Fate points", description="Usually its refresh, or none in an army.")
    ] = None
    is_hidden: Annotated[bool, Meta(title="Undetected at the start")] = False
    lies_in_wait: Annotated[bool, Meta(title="Lying in wait")] = False
    is_alert: Annotated[bool, Meta(title="On alert")] = False
    is_docked: Annotated[bool, Meta(title="Housed in its side's first force")] = False

    @property
    def called(self) -> str:
        return self.name or self.construct


class Goal(Struct, frozen=True, kw_only=True, omit_defaults=True):
    side: Annotated[Party, Meta(title="Side")] = "heroes"
    aim: Annotated[
        Aim, Meta(title="Wins by", description="A side's headquarters, or flagship, is its first force.")
    ] = "half"
    zone: Annotated[str, Meta(title="The zone to seize"), names_own("zones")] = ""
    exchanges: Annotated[int, Meta(title="Exchanges to hold out", ge=0, le=20)] = 0


class BattleSheet(Named, frozen=True, kw_only=True, omit_defaults=True):
    between: Annotated[
        Literal["constructs", "armies"],
        Meta(title="Fought between", description="Armies act on their generals' orders."),
    ] = "constructs"
    fog: Annotated[int, Meta(title="Fog of War", description="For armies: 0 is ideal.", ge=0, le=5)] = 0
    is_siege: Annotated[bool, Meta(title="A siege: each exchange is a day")] = False
    is_wide: Annotated[bool, Meta(title="Zones are districts, and weapons reach only their own")] = False
    zones: Annotated[
        list[FieldSheet],
        Meta(title="Zones", description="With none, rolls for position replace the map.", max_length=12),
    ] = []
    borders: Annotated[list[BorderSheet], Meta(title="Borders", max_length=17)] = []
    aspects: Annotated[list[AspectSheet], Meta(title="Scene aspects", max_length=8)] = []
    forces: Annotated[list[Force], Meta(title="Forces", max_length=MOST_FORCES)] = []
    goals: Annotated[
        list[Goal],
        Meta(title="Victory conditions", description="Driving the enemy off always wins.", max_length=6),
    ] = []
    won: Annotated[About, Meta(title="If the heroes win")] = ""
    lost: Annotated[About, Meta(title="If they lose")] = ""

    @property
    def heroes(self) -> list[str]:
        return [name for force in self.forces for name in force.heroes]
