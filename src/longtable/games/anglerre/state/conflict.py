"""A conflict or a chase that is under way."""

from typing import Literal

from msgspec import Struct

from longtable.games.anglerre.content.effects import Nature
from longtable.games.anglerre.content.shapes import (
    Scope,
)
from longtable.kit.referee import Victor

Deed = Literal["attack", "manoeuvre", "move", "draw"]


class Block(Struct, kw_only=True, omit_defaults=True):
    by: str
    strength: int
    stops: Deed | None = None
    """Without this, it protects its target."""
    target: str = ""
    """With none, it stops every opponent."""
    until_turn: bool = False
    hurts: bool = False
    only: list[Nature] = []
    """With any, it stops only those that are so."""


class Spin(Struct):
    owner: str
    points: int
    helps: bool = True
    """Whether it favours its owner's side."""


class Looming(Struct):
    by: str
    item: str
    zone: str
    exchange: int


class Conflict(Struct, kw_only=True):
    kind: Scope
    exchange: int = 0
    order: list[str] = []
    up: str = ""
    blocks: list[Block] = []
    spin: list[Spin] = []
    owed: list[str] = []
    """A Fate point for each time that a figure is listed, when the exchange ends."""
    restricted_by: str = ""
    reloads: bool = False
    pools: dict[str, int] = {}
    impromptu: dict[str, int] = {}
    """How many more followers each leader can bring into a combo in this exchange."""
    rallied: dict[str, int] = {}
    """The same, for the next."""
    looming: list[Looming] = []
    victor: Victor | None = None


class Vehicle(Struct, kw_only=True):
    label: str
    boxes: int
    driver: str = ""
    quality: int = 0
    number: int = 1
    stress: int = 0
    bonus: int = 0
    is_armed: bool = False
    is_aloft: bool = False
    """It moves in a way that the quarry cannot, such as flight."""


class Chase(Struct, kw_only=True):
    skill: str
    quarry: Vehicle
    villain: str
    pursuer: Vehicle | None = None
    budget: int = 0
    difficulty: int = 0
    helper: str = ""
    assist: int | None = None
    exchange: int = 0
