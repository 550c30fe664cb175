"""The shapes of a campaign's content: locations, the world's tables, and the book's numbers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from longtable.games.anglerre.content.figures import PACKAGE
from longtable.games.anglerre.content.shapes import Grade, Name, Named, Small
from longtable.kit import load_content

Cue = Literal["", "conflict", "free tag", "worst throw"]
"""What the table can notice by itself, to deal plot stress."""
Law = Literal["costly magic", "open magic"]
Wealth = Literal["usual", "swords", "company", "lords", "boundless"]


class Challenge(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Name
    rating: Annotated[Small, Meta(title="Rating")] = 2


class Location(Named, frozen=True, kw_only=True, omit_defaults=True):
    """Its name is its aspect."""

    challenges: Annotated[list[Challenge], Meta(title="Challenges", min_length=1, max_length=6)]


class Finding(Struct, frozen=True):
    upto: int
    says: str
    then: list[str] = []
    law: Law | None = None

    @property
    def id(self) -> str:
        return str(self.upto)


class WorldTable(Struct, frozen=True):
    name: str
    dice: Literal["d6", "d6-d6", "d6, d6"]
    """The last is read in turn: three rows for each face of the first die."""
    rows: list[Finding]
    then: list[str] = []


class Worlds(Struct, frozen=True):
    starts: dict[str, list[str]]
    tables: list[WorldTable]


class Style(Struct, frozen=True):
    says: str
    most: int | None = None
    """The highest Resources that a character may start with."""


class Career(Struct, frozen=True):
    """The advancements that take a Superb character to a higher level."""

    sessions: int
    adventures: int


class SampleRow(Struct, frozen=True):
    grade: Grade
    boxes: int
    event: str


class SampleTrigger(Struct, frozen=True):
    words: str
    stress: int
    cue: Cue = ""


class Numbers(Struct, frozen=True):
    plot_boxes: int
    best_treasure: int
    coins: list[int]
    """The fewest that give +1, +2 and +3."""
    coin_step: int
    location_boxes: int
    mythic_spin: int
    mythic_reach: int
    hardest_entrance: int
    depths: list[str]
    peak_skills: int
    paragon_skills: int
    scarf_reach: int
    beats: list[str]
    gravities: list[str]
    airs: list[str]
    treasures: list[str]
    styles: dict[Wealth, Style]
    careers: dict[str, Career]
    rows: list[SampleRow]
    triggers: list[SampleTrigger]


SAGA = load_content(PACKAGE, "sagas/figures", Numbers)
WORLDS = load_content(PACKAGE, "sagas/worlds", Worlds)
WORLD_TABLES = {table.name: table for table in WORLDS.tables}
