"""What dice cost: their place in the Horde, the price of Sorcery, and the powers that change that price."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from longtable.engine import Refused, SeatId
from longtable.games.blood_red_sands.state import (
    ANY_SORCERY,
    Aspect,
    Boon,
    Component,
    Effect,
    Payment,
    Player,
    Power,
    Sands,
)
from longtable.kit import count, listed

DieRow = Mapping[str, Any]
"""One die as a form describes it: its size, aspect, trait and component, and how its Sorcery is paid for."""


class Bill(NamedTuple):
    """What is left after taking dice from a Horde, and what each one's Sorcery cost."""

    horde: list[int]
    edge: int
    paid: list[Payment]

    def __str__(self) -> str:
        free = f"{count(n, 'Aspect is', 'Aspects are')} free. " if (n := self.paid.count("free")) else ""
        return f"{free}That leaves {sizes(self.horde) or 'nothing'} in your Horde, and {self.edge} Edge."


def sizes(dice: Sequence[int]) -> str:
    """Loose dice as people write them: "2d4, d8"."""
    return ", ".join(f"{n if (n := dice.count(size)) > 1 else ''}d{size}" for size in sorted(set(dice)))


@dataclass
class _Allowance:
    """A power that gives free Sorcery, and how many dice have had it."""

    boon: Boon
    power: Power
    used: int = 0

    def covers(self, aspect: Aspect, size: int) -> bool:
        is_small_enough = not self.power.size or size <= self.power.size
        has_some_left = not self.power.amount or self.used < self.power.amount
        return aspect in self.power.aspects and is_small_enough and has_some_left


class Tariff:
    """A player's powers over building, shown or not. `anew` is a Component being built from nothing."""

    def __init__(self, table: Sands, seat: SeatId, anew: Component | None = None) -> None:
        player, agenda = table.players[seat], table.agenda(seat)
        boons = player.boons + agenda.boons + agenda.gifts if agenda else player.boons
        self._powers: dict[Effect, list[tuple[Boon, Power]]] = {}
        self._allowances: list[_Allowance] = []
        if boons:
            self._take_up(player, boons, anew)
        self.has_powers = bool(self._powers)

    def _take_up(self, player: Player, boons: Sequence[Boon], anew: Component | None) -> None:
        for boon in sorted(boons, key=lambda boon: not boon.component):
            if boon.price is None and (player.still_has(boon) or (anew and boon.component == anew.id)):
                for power in boon.powers:
                    self._powers.setdefault(power.effect, []).append((boon, power))
        self._allowances = [_Allowance(boon, power) for boon, power in self.of(Effect.FREE_SORCERY)]
        for component in player.components if self._allowances else ():
            for slot in component.slots:
                if slot.paid == "free" and component is not anew:
                    self._use_allowance(component.id, slot.aspect, slot.size)

    def of(self, effect: Effect, component_id: str | None = None) -> Sequence[tuple[Boon, Power]]:
        """The powers of a kind: all of them, or those that touch one Component."""
        powers = self._powers.get(effect, ())
        if component_id is None or not powers:
            return powers
        return [(boon, power) for boon, power in powers if boon.component in ("", component_id)]

    def check(self, component_id: str, aspect: Aspect, size: int) -> None:
        for boon, power in self.of(Effect.BARRED_ASPECT):
            if aspect in power.aspects:
                raise Refused(f"{boon} can never take {aspect}.", rule=boon.rule)
        for boon, power in self.of(Effect.MANY_TOTEMS):
            if aspect is Aspect.FUSED and size > power.size:
                raise Refused(f"{boon}: a Soul Fused die is a d{power.size} at most.", rule=boon.rule)

    def is_free(self, component_id: str, aspect: Aspect, size: int) -> bool:
        """Whether this die's Sorcery is free, which uses up an allowance. Refuses what a power bars."""
        if not self.has_powers:
            return False
        self.check(component_id, aspect, size)
        if self._use_allowance(component_id, aspect, size):
            return True
        for boon, power in self.of(Effect.FREE_SORCERY, component_id):
            if power.only:
                die_size = f"d{power.size} of " if power.size else ""
                allowed = f"{power.amount} free {die_size}{listed(power.aspects, 'or')}"
                raise Refused(f"{boon} has {allowed}, and no other Sorcery.", rule=boon.rule)
        return False

    def _use_allowance(self, component_id: str, aspect: Aspect, size: int) -> bool:
        """The Component's own comes first. If that allows no other Sorcery, the player's do not reach it."""
        within_reach = [each for each in self._allowances if each.boon.component in ("", component_id)]
        for allowance in [each for each in within_reach if each.power.only] or within_reach:
            if allowance.covers(aspect, size):
                allowance.used += 1
                return True
        return False

    def pairing(self, aspect: Aspect) -> str | None:
        """The name of a power by which one discard pays for a die of this Aspect and for a second."""
        for boon, pair in self.of(Effect.TWO_FOR_ONE):
            if aspect in pair.aspects:
                return boon.name
        return None


def price(horde: Sequence[int], edge: int, rows: Sequence[DieRow], tariff: Tariff, into: str = "") -> Bill:
    """Work out what these dice cost, or refuse them. The largest Sorcery is paid for first."""
    left, sorcery = sorted(horde), []
    for index, row in enumerate(rows):
        if row["size"] not in left:
            size, wanted = row["size"], sum(other["size"] == row["size"] for other in rows)
            has = sizes(horde) or "no dice"
            raise Refused(f"That takes {count(wanted, f'd{size}')}; you have {has} to use.", rule="BRS-013")
        left.remove(row["size"])
        if row["aspect"] in ANY_SORCERY:
            sorcery.append((index, row))
    if len(sorcery) > 1:
        sorcery.sort(key=lambda each: -each[1]["size"])
    paid: list[Payment] = [None] * len(rows)
    half_used: list[str] = []
    for index, row in sorcery:
        aspect, home = row["aspect"], row["component"].id if "component" in row else into
        if tariff.of(Effect.UNLIVING, home):
            continue
        pairing = tariff.pairing(aspect)
        if tariff.is_free(home, aspect, row["size"]):
            paid[index] = "free"
        elif pairing and pairing in half_used:
            half_used.remove(pairing)
        elif row.get("pay") == "edge":
            if not edge:
                raise Refused(f"You have no Edge left to pay for {row['trait']}.", rule="BRS-018")
            edge, paid[index] = edge - 1, "edge"
        else:
            paid[index] = spare = _spare_die(left, row)
            left.remove(spare)
            if pairing:
                half_used.append(pairing)
    return Bill(left, edge, paid)


def _spare_die(left: Sequence[int], row: DieRow) -> int:
    spare = next((size for size in left if size >= row["size"]), None)
    if spare is None:
        raise Refused(
            f"{row['trait']} is Sorcery, which costs a spare d{row['size']} or larger, or an Edge "
            f"Token. You would have {sizes(left) or 'no dice'} to spare.",
            rule="BRS-018",
        )
    return spare
