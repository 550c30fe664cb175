"""The scene and its zones."""

from functools import cache, cached_property
from typing import Literal

from msgspec import Struct

from longtable.games.anglerre.content.shapes import (
    Scope,
)
from longtable.games.anglerre.content.traps import Trap
from longtable.games.anglerre.state.aspect import Aspect


@cache
def zone_id(column: int, row: int) -> str:
    return f"z{column}{row}"


class Zone(Struct, kw_only=True, omit_defaults=True, dict=True):
    label: str
    column: int = 1
    row: int = 1
    cover: int = 0
    hazard: int = 0
    aspects: list[Aspect] = []

    @cached_property
    def id(self) -> str:
        """A zone never moves."""
        return zone_id(self.column, self.row)


class Scene(Struct, kw_only=True):
    label: str = "The scene"
    about: str = ""
    aspects: list[Aspect] = []
    kind: Scope = "physical"
    is_played: bool = False
    won: str = ""
    lost: str = ""
    swaps: dict[str, str] = {}
    """For a figure and a skill, the skill that the scene lets it use in that one's place."""

    @property
    def id(self) -> str:
        return "scene"


class Tread(Struct, frozen=True):
    who: str
    how: Literal["enters", "passes", "provokes"]


class Laid(Struct, kw_only=True, omit_defaults=True):
    """What makes a thing a trap."""

    plan: Trap
    is_hidden: bool = False
    is_assessed: bool = False
    marked: int = 0
    """Its Secrets stress."""
    treads: list[Tread] = []
    """What it has yet to answer."""
    came_from: dict[str, str] = {}
    avoided: list[str] = []
    headway: dict[str, int] = {}
    """How far each has got with avoiding it."""
    caught: dict[str, int] = {}
    """Those whom it goes on attacking, with the exchange in which it last did."""
