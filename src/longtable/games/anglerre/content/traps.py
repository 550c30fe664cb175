"""The shape of a trap, and the rules that it is built by."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from longtable.games.anglerre.content.effects import SkillName
from longtable.games.anglerre.content.items import SPECIAL
from longtable.games.anglerre.content.ladder import rung
from longtable.games.anglerre.content.shapes import Named, Small, Wording
from longtable.kit import an, count, listed, upper_first

Strikes = Literal["once", "passively", "every exchange"]
Avoidance = Literal["a roll", "a conflict", "nothing"]
_HARMLESS = ("Stealth", "Artificer", "Alertness", "Endurance")


class Trap(Named, frozen=True, kw_only=True, omit_defaults=True):
    skills: Annotated[
        dict[SkillName, Annotated[int, Meta(ge=1, le=12)]],
        Meta(
            title="Skills",
            description="Stealth hides it, and Artificer bars the way round. It attacks with its best other.",
            max_length=8,
        ),
    ] = {}
    poison: Annotated[Small, Meta(title="Potency of its poison", description="It counts as a skill.")] = 0
    aspects: Annotated[
        list[Wording], Meta(title="Aspects", description="One for each point of quality.", max_length=12)
    ] = []
    physical: Annotated[
        Small,
        Meta(title="Physical boxes", description="The rest are Secrets. With none it cannot be smashed."),
    ] = 0
    strikes: Annotated[Strikes, Meta(title="It strikes")] = "once"
    simple: Annotated[bool, Meta(title="One good roll disables it")] = False
    single: Annotated[bool, Meta(title="It goes off only once")] = False
    avoided_by: Annotated[Avoidance, Meta(title="It is avoided by")] = "a roll"

    @property
    def quality(self) -> int:
        return max([self.poison, *self.skills.values()])

    @property
    def boxes(self) -> int:
        return self.quality + SPECIAL.trap_boxes

    @property
    def secrets(self) -> int:
        return max(self.boxes - self.physical, 0)

    @property
    def weapon(self) -> str:
        """The skill that it attacks with, if it has one."""
        harmful = [name for name in self.skills if name not in _HARMLESS]
        return max(harmful, key=self.skills.__getitem__, default="")


def trap_breaches(trap: Trap) -> Iterator[str]:
    such_a_trap = f"{upper_first(an(rung(trap.quality)))} trap"
    if not trap.quality:
        yield "A trap needs a skill or a poison."
    if trap.physical > trap.boxes:
        yield f"{such_a_trap} has {trap.boxes} boxes in all, not {trap.physical}."
    if len({text.casefold() for text in trap.aspects}) != trap.quality:
        yield f"{such_a_trap} has {count(trap.quality, 'different aspect')}."


def trap_words(trap: Trap) -> str:
    skills = [
        f"{name} {rating:+}" for name, rating in (trap.skills | {"poison": trap.poison}).items() if rating
    ]
    boxes = [
        f"{number} {track}"
        for track, number in [("Physical", trap.physical), ("Secrets", trap.secrets)]
        if number
    ]
    return (
        f"{rung(trap.quality)} quality, with {listed(skills)}. "
        f"It has {listed(boxes)} boxes, and strikes {trap.strikes}."
    )
