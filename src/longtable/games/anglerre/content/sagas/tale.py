"""The teaching tale: its scenes, and how each one echoes in those that follow."""

from typing import Any

from msgspec import Struct

from longtable.games.anglerre.content.figures import PACKAGE
from longtable.games.anglerre.content.shapes import Band
from longtable.kit import load_content


class Way(Struct, frozen=True):
    """One way to tackle a scene."""

    label: str
    hero: str
    skill: str
    difficulty: int
    casting: dict[str, Any] = {}
    """For a spell, the answers to the casting panel. It is aimed at the last zone."""
    sets: str = ""

    @property
    def id(self) -> str:
        return self.label


class Temptation(Struct, frozen=True):
    """A compel that opens a scene."""

    hero: str
    aspect: str
    words: str
    leaves: str
    """The aspect that it gives, and the flag that it sets."""
    treasure: int


class Echo(Struct, frozen=True):
    """What a scene makes of something that has happened. Each scene sets "NAME won" or "NAME lost"."""

    after: str
    text: str = ""
    tag: str = ""
    """A scene aspect, with a free tag for its `hero`, or else for the first foe."""
    hero: str = ""
    harder: int = 0
    foes: list[Band] = []
    without: list[str] = []
    """Forces that stay out of the battle."""


class Leaf(Struct, frozen=True, kw_only=True):
    """A scene. It has ways, a conflict or a battle."""

    name: str
    text: str
    teaches: str
    lesson: str
    zones: list[str] = []
    ways: list[Way] = []
    is_bare: bool = False
    """No Fate point may be spent on its test."""
    temptation: Temptation | None = None
    encounter: str = ""
    battle: str = ""
    button: str = ""
    echoes: list[Echo] = []
    won: str = ""
    lost: str = ""
    drawn: str = ""
    """Without this, a draw is a loss."""
    then: str = "half an hour"


class Script(Struct, frozen=True):
    name: str
    heroes: list[str]
    endings: dict[str, str]
    """By who won the last scene."""
    scenes: list[Leaf]


TALE = load_content(PACKAGE, "sagas/tale", Script)
