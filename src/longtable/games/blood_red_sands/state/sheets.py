"""What is written on the record sheets: players, their Components, and the Pain they can suffer."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from longtable.engine import SeatId
from longtable.games.blood_red_sands.state.elements import Alignment, Goal
from longtable.games.blood_red_sands.state.powers import Aspect, Boon, Effect, Power

Payment = int | Literal["edge", "free"] | None
"""What a die's Sorcery cost: a die of that size, an Edge Token, or nothing thanks to a power."""


class SlotState(StrEnum):
    FILLED = "filled"
    CROSSED = "crossed"
    REOPENED = "reopened"
    """Crossed off, then won back by a Vow. It waits for a die of its size."""


FILLED, CROSSED, REOPENED = SlotState


class Slot(Struct, omit_defaults=True):
    """A Trait and its die. The slot stays filled while that die is out on the Battle Mat."""

    id: str
    size: int
    trait: str
    aspect: Aspect
    legendary: bool = False
    state: SlotState = SlotState.FILLED
    paid: Payment = None
    also: list[Aspect] = []
    """Further Aspects, from an Extra."""
    true_size: int = 0
    """Of a returning hero's Trait that has a smaller die standing in."""

    def __str__(self) -> str:
        return f"“{self.trait}” (d{self.size} {' + '.join([self.aspect, *self.also])})"


class Weakness(Struct):
    """A Weakness or an Oath: one use, to force a decision. If it has a `holder`, only they may call it."""

    id: str
    text: str
    kind: Literal["weakness", "oath", "defeat", "blood"] = "weakness"
    holder: SeatId | None = None
    callers: Alignment | None = None
    """Who may call one that is in an heir's blood."""
    blessed_too: bool = False

    def __str__(self) -> str:
        return f"{'the Oath' if self.kind == 'oath' else 'the Weakness'} “{self.text}”"


class Constraint(Struct):
    """A Component is tied to a place, or `barred` from it."""

    place: str
    barred: bool = False
    chapters: int = 1
    by: SeatId | None = None

    def __str__(self) -> str:
        return f"{'barred from' if self.barred else 'held at'} {self.place}"

    def keeps_from(self, place: str) -> bool:
        return (self.place.casefold() == place.casefold()) == self.barred


class Component(Struct, omit_defaults=True):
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
    place: str = ""
    """Where it stands on the Ordeal Map."""
    extra_slots: int = 0

    def __str__(self) -> str:
        return self.name

    @property
    def dice(self) -> list[Slot]:
        found = []
        for slot in self.slots:
            if slot.state is FILLED:
                found.append(slot)
        return found

    def has_dice(self) -> bool:
        for slot in self.slots:
            if slot.state is FILLED:
                return True
        return False

    @property
    def is_destroyed(self) -> bool:
        return not self.has_dice()

    @property
    def strength(self) -> int:
        """The sizes of its dice, added up."""
        strength = 0
        for slot in self.slots:
            if slot.state is FILLED:
                strength += slot.size
        return strength

    def is_kept_from(self, place: str) -> bool:
        for constraint in self.constraints:
            if constraint.keeps_from(place):
                return True
        return False

    def can_be_at(self, place: str) -> bool:
        if self.immobile and self.place.casefold() != place.casefold():
            return False
        return self.has_dice() and not (self.constraints and self.is_kept_from(place))

    @property
    def can_leave(self) -> bool:
        return not self.immobile and all(constraint.barred for constraint in self.constraints)


class VowKind(StrEnum):
    FAILURE = "failure"
    SUCCESS = "success"
    DEATH = "death"
    # In the Final Ordeal, in this order
    SLAY = "slay"
    DIE = "die"
    SERVE = "serve"


class Vow(Struct):
    kind: VowKind
    on: SeatId
    words: str = ""
    kept: bool | None = None

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.on}"


class Player(Struct, omit_defaults=True):
    seat: SeatId
    name: str
    faction: str | None
    """None for the Hero Player, and empty until the Factions are known."""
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
    is_king: bool = False
    is_met: bool = False
    """The Faction has been in a scene, so its Extras are known."""
    boons: list[Boon] = []
    stowed: list[Component] = []
    """Features that a hero has left behind."""
    has_used_sorcery: bool = False
    has_won: bool = False
    doom_spent: int = 0
    fines: int = 0
    feats: dict[Goal, dict[SeatId, int]] = {}
    """What they have done to whom, which Objectives are checked against."""
    last_hurt_by: SeatId | None = None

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
        return [component for component in self.components if component.has_dice()]

    def has_dice(self) -> bool:
        """Whether any Component is `living`."""
        for component in self.components:
            if component.has_dice():
                return True
        return False

    def still_has(self, boon: Boon) -> bool:
        """A Required Component or Trait takes its power with it (BRS-046)."""
        if boon.slot:
            found = self.holder_of(boon.slot)
            return found is not None and found[1].state is FILLED
        if boon.component:
            component = self.component(boon.component)
            return component is not None and component.has_dice()
        return True

    def powers(self, effect: Effect) -> list[tuple[Boon, Power]]:
        """Those in force that have this effect."""
        found = []
        for boon in self.boons:
            for power in boon.powers:
                if power.effect is effect and boon.price is None and self.still_has(boon):
                    found.append((boon, power))
        return found

    def amount_of(self, effect: Effect) -> int:
        return sum(power.amount for _, power in self.powers(effect)) if self.boons else 0

    def feat(self, goal: Goal, victim: SeatId) -> int:
        return self.feats.get(goal, {}).get(victim, 0)

    def add_feat(self, goal: Goal, victim: SeatId, times: int = 1) -> None:
        done = self.feats.setdefault(goal, {})
        done[victim] = done.get(victim, 0) + times

    def component(self, component_id: str) -> Component | None:
        for component in self.components:
            if component.id == component_id:
                return component
        return None

    def holder_of(self, slot_id: str) -> tuple[Component, Slot] | None:
        for component in self.components:
            for slot in component.slots:
                if slot.id == slot_id:
                    return component, slot
        return None


class PainKind(StrEnum):
    DEVASTATE = "devastate"
    CONSTRAIN = "constrain"
    WEAKNESS = "weakness"
    OATH = "oath"
    OBJECTIVE = "objective"
    DEFEAT = "defeat"
    """The Default Spoils: a Weakness that only the victor may call."""
    FREEDOM = "freedom"
    """Another's Component is let out of a Constraint that the victim set."""


class Pain(Struct, omit_defaults=True):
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
    steals: bool = False
    worldly: bool = False
    """The world did it, so it is no ground for a Clash."""
    holder: SeatId | None = None
    """Whom an Oath is sworn to, if not to `by`."""

    def __str__(self) -> str:
        return self.says
