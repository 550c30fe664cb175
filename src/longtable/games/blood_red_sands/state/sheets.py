"""What is written on the record sheets: players, their Components, and the Pain they can suffer."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.blood_red_sands.state.powers import Aspect as Aspect


class SlotState(StrEnum):
    FILLED = "filled"
    CROSSED = "crossed"
    REOPENED = "reopened"
    """Crossed off, then won back by a Vow. It waits for a die of its size."""


class Slot(Struct):
    """A Trait and its die. The slot stays filled while that die is out on the Battle Mat."""

    id: str
    size: int
    trait: str
    aspect: Aspect
    legendary: bool = False
    state: SlotState = SlotState.FILLED
    paid: int | Literal["edge"] | None = None
    """What its Sorcery cost, which a rebuilding gives back."""

    def __str__(self) -> str:
        return f"“{self.trait}” (d{self.size} {self.aspect})"


class Weakness(Struct):
    """A Weakness or an Oath: one use, to force a decision. If it has a `holder`, only they may call it."""

    id: str
    text: str
    kind: Literal["weakness", "oath", "defeat"] = "weakness"
    holder: SeatId | None = None

    def __str__(self) -> str:
        return f"{'the Oath' if self.kind == 'oath' else 'the Weakness'} “{self.text}”"


class Constraint(Struct):
    """A Component is tied to a place, or `barred` from it."""

    place: str
    barred: bool = False
    chapters: int = 1

    def keeps_from(self, place: str) -> bool:
        return (self.place.casefold() == place.casefold()) == self.barred


class Component(Struct):
    id: str
    owner: SeatId
    name: str
    main: bool
    slots: list[Slot] = []
    present: bool = True
    """Whether it is in the scene."""
    immobile: bool = False
    weaknesses: list[Weakness] = []
    constraints: list[Constraint] = []

    def __str__(self) -> str:
        return self.name

    @property
    def dice(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.state is SlotState.FILLED]

    @property
    def is_destroyed(self) -> bool:
        return not any(slot.state is SlotState.FILLED for slot in self.slots)

    def is_kept_from(self, place: str) -> bool:
        return any(constraint.keeps_from(place) for constraint in self.constraints)


class VowKind(StrEnum):
    FAILURE = "failure"
    SUCCESS = "success"
    DEATH = "death"


class Vow(Struct):
    kind: VowKind
    on: SeatId
    words: str = ""
    kept: bool | None = None

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.on}"


class Player(Struct):
    seat: SeatId
    name: str
    faction: str | None
    """None for the Hero Player."""
    horde: list[int]
    edge: int
    components: list[Component] = []
    vp: int = 0
    discarded: int = 0
    doom: int = 0
    vows: list[Vow] = []
    fate: Literal["dead", "broken"] | None = None
    alignment: str | None = None
    """Once the hero has learned it. Until then it is only in the Faction's Agenda."""
    objective: str | None = None
    """Once it has been named in the open."""
    objective_met: bool | None = None
    """None while it may yet go either way."""

    def __str__(self) -> str:
        return self.name

    @property
    def is_hero(self) -> bool:
        return self.faction is None

    @property
    def main(self) -> Component:
        return self.components[0]

    @property
    def living(self) -> list[Component]:
        return [component for component in self.components if not component.is_destroyed]

    def component(self, component_id: str) -> Component | None:
        return next((each for each in self.components if each.id == component_id), None)

    def holder_of(self, slot_id: str) -> tuple[Component, Slot] | None:
        return next(((c, slot) for c in self.components for slot in c.slots if slot.id == slot_id), None)


class PainKind(StrEnum):
    DEVASTATE = "devastate"
    CONSTRAIN = "constrain"
    WEAKNESS = "weakness"
    OATH = "oath"
    OBJECTIVE = "objective"
    DEFEAT = "defeat"
    """The Default Spoils: a Weakness that only the victor may call."""


class Pain(Struct):
    """One instance of Pain that `victim` stands to suffer at the hands of `by`."""

    kind: PainKind
    victim: SeatId
    by: SeatId
    says: str
    component: str = ""
    slot: str = ""
    words: str = ""
    """The place, the Weakness or the Oath."""
    barred: bool = False
    id: str = ""
    """Given when it is put on the table."""

    def __str__(self) -> str:
        return self.says
