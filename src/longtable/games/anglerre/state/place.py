"""The scene and its zones."""

from msgspec import Struct

from longtable.games.anglerre.content.shapes import (
    Scope,
)
from longtable.games.anglerre.state.aspect import Aspect


def zone_id(column: int, row: int) -> str:
    return f"z{column}{row}"


class Zone(Struct, kw_only=True, omit_defaults=True):
    label: str
    column: int = 1
    row: int = 1
    cover: int = 0
    hazard: int = 0
    aspects: list[Aspect] = []

    @property
    def id(self) -> str:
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
