"""A roll, with all that has been added to it."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from longtable.games.anglerre.content.effects import Fact, Source, Track
from longtable.games.anglerre.content.figures import FIGURES
from longtable.games.anglerre.content.items import Special
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.state.figure import Use


class Part(Struct, frozen=True, omit_defaults=True, gc=False):
    label: str
    amount: int
    source: Source | Literal["shield"] | None = None


def sum_of(parts: Iterable[Part]) -> int:
    total = 0
    for part in parts:
        total += part.amount
    return total


class Boost(Struct, kw_only=True, omit_defaults=True):
    """Something added to a side of an open roll, with all that a veto must put back."""

    id: int = 0
    kind: Literal["invoke", "reroll", "swap", "fate", "stunt", "pool", "forced"]
    label: str
    by: str
    paid: int = 0
    amount: int = 0
    card: str = ""
    was_free: bool = False
    payee: str = ""
    facts: list[Fact] = []
    faces: list[int] = []
    skill: str = ""
    use: Use | None = None
    is_firm: bool = False


class Second(Struct, frozen=True):
    skill: str
    how: Literal["modifies", "complements", "restricts"]
    bonus: int = 0


class Side(Struct, kw_only=True, omit_defaults=True):
    """One side of a roll: a figure, a hazard, or a bare difficulty."""

    label: str
    who: str = ""
    rolls: bool = True
    skill: str = ""
    base: Part | None = None
    """What stands in place of its skill."""
    item: str = ""
    limb: str = ""
    """The stunt whose natural weapon it attacks with."""
    facts: list[Fact] = []
    given: list[Part] = []
    seconds: list[Second] = []
    choices: list[str] = []
    """The skills that it could defend with."""
    poise: str = ""
    aboard: str = ""
    """The construct for which it rolls."""
    also: str = ""
    """The construct's skill that it stands in for, or that of a general who backs it."""
    backers: list[str] | None = None
    """In a battle, the only others whose Fate points may help it."""
    boosts: list[Boost] = []
    faces: list[int] = []
    # Reckoned from the rest
    using: str = ""
    per_spin: int = FIGURES.spin
    parts: list[Part] = []

    @property
    def dice(self) -> int:
        return self.faces[0] - self.faces[1] if self.faces else 0

    @property
    def total(self) -> int:
        total = self.faces[0] - self.faces[1] if self.faces else 0
        for part in self.parts:
            total += part.amount
        return total


class Strike(Struct, kw_only=True, omit_defaults=True):
    """What an attack brings to its damage."""

    track: Track
    damage: list[Part] = []
    ignores: int = 0
    special: Special | None = None
    grade: Grade = "Minor"
    distance: int = 0
    is_exposed: bool = False
    forces: Literal["always", "instead"] | None = None
    routs: bool = False
    flourish: Literal["", "quiver", "smash"] = ""


class Plan(Struct, frozen=True, omit_defaults=True):
    """How a victim has chosen to take a hit."""

    ways: list[str] = []
    words: str = ""
    concedes: bool = False


class Roll(Struct, kw_only=True, omit_defaults=True):
    """The latest roll. It stays on show once it is closed."""

    number: int = 0
    title: str
    rule: str
    sides: list[Side]
    needs: int = 0
    """The shifts without which it fails."""
    floor: int | None = None
    """The strength of a block that protects the defender."""
    blocker: str = ""
    costs: dict[Source, int] = {}
    """What stands in its way that is no part of the difficulty: a block, borders, a weight."""
    strike: Strike | None = None
    doomed: int | None = None
    """The side that a compel has made fail."""
    settled: list[int] = []
    is_bare: bool = False
    """No Fate point may be spent on it."""
    sets: str = ""
    """What its effort becomes, if it is made for that and not to succeed: "its defence"."""
    is_routine: bool = False
    """Play stops for it only if it is failing, and an aspect plainly suits it."""
    is_pass_or_fail: bool = False
    """Its shifts buy nothing, so play does not stop for an actor who is succeeding."""
    is_reviewed: bool = True
    is_open: bool = True
    plan: Plan | None = None
    # Reckoned from the rest
    left: dict[Source, int] = {}
    """The costs, once eased."""
    blow: list[Part] = []

    @property
    def actor(self) -> Side:
        return self.sides[0]

    @property
    def other(self) -> Side:
        return self.sides[1]

    def margin_of(self, effort: int, against: int) -> int:
        margin = effort - (against if self.floor is None else max(against, self.floor))
        if "block" in self.left and effort <= self.left["block"]:
            margin = min(margin, self.needs - 1, -1)
        if self.doomed is None:
            return margin
        return max(margin, self.needs) if self.doomed else min(margin, self.needs - 1, -1)

    @property
    def margin(self) -> int:
        actor, other = self.sides
        return self.margin_of(actor.total, other.total)

    @property
    def succeeds(self) -> bool:
        return self.margin >= self.needs

    @property
    def shifts(self) -> int:
        return max(self.margin, 0)

    @property
    def spin(self) -> int:
        return self.shifts // self.actor.per_spin

    @property
    def defence_spin(self) -> int:
        return max(-self.margin, 0) // self.other.per_spin

    @property
    def stress(self) -> int:
        stress = sum_of(self.blow)
        return stress if stress > 0 else 0
