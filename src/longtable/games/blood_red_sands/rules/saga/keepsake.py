"""What a Saga code holds. People keep codes for years, so a field may be added here but never changed.

A revenant and a usurper are kept as names and dice, and their rules are supplied again when they are read.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from longtable.games.blood_red_sands.state import Aspect, Heritage, Tables

Name = Annotated[str, Meta(min_length=1, max_length=40, pattern=r"\A\S[^\x00-\x1f\x7f-\x9f]*\Z")]
Amount = Annotated[int, Meta(ge=1, le=20)]
Seat = Annotated[int, Meta(ge=0, le=5)]


class _Kept(Struct, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Revenant(_Kept):
    name: Name
    traits: Annotated[dict[Name, Aspect], Meta(max_length=4)]
    until: Name
    edge: Amount


class Die(_Kept):
    size: Literal[4, 6, 8, 10]
    aspect: Aspect
    trait: Name
    legendary: bool = False


class Usurper(_Kept):
    name: Name
    dice: Annotated[list[Die], Meta(max_length=10)]


class Throne(_Kept):
    usurper: Usurper | None = None
    favoured: str = ""
    replaced: dict[Name, Name] = {}


class Keepsake(_Kept):
    sagas: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    fallen: list[Name] = []
    heirs: dict[Seat, Heritage] = {}
    thrones: dict[Name, Throne] = {}
    revenants: list[Revenant] = []
    entries: Tables = field(default_factory=Tables)
