"""Before play: looking over the suggested Components, and rebuilding them (BRS-H02)."""

from collections.abc import Sequence
from random import Random
from typing import Any

from longtable.engine import Form, Play, Preview, Prompt, Refused, Rows, SeatId, Step
from longtable.games.blood_red_sands.rules.components.building import (
    die_fields,
    name_field,
    slot_dice,
    standard_rows,
)
from longtable.games.blood_red_sands.rules.components.sorcery import DieRow, Tariff, price, sizes
from longtable.games.blood_red_sands.state import Aspect, Boon, Component, Player, Sands, Slot, State
from longtable.kit import listed


class Prepare(Step[State]):
    seat: SeatId

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [Ready(self.seat)]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        return [Rebuild(self.seat, component.id) for component in state.players[self.seat].living]


class Ready(Prompt[State]):
    def form(self, state: State) -> Form:
        advice = "Each is a Trait of one of your Components. Keep them as they are, or rebuild them."
        if state.saga and any(slot.aspect.is_sorcery for slot in _dice(state.players[self.seat])):
            advice += f" Doing without Sorcery for the whole Ordeal earns {state.figures.purity_vp} VP."
        return Form("Look over your dice", rule="BRS-H02", button="Ready", help=advice)

    def resolve(self, play: Play[State]) -> None:
        state, player = play.state, play.state.players[self.seat]
        if state.saga and player.is_hero and not any(slot.legendary for slot in _dice(player)):
            size = state.birthright(self.seat).legend
            raise Refused(f"Rebuild a Component, and mark one d{size} as Legendary.", rule="BRS-026")
        state.preparing.remove(self.seat)


def _dice(player: Player) -> list[Slot]:
    return [slot for component in player.components for slot in component.dice]


def _as_row(slot: Slot) -> DieRow:
    return {
        "size": slot.size,
        "aspect": Aspect.FORCE if slot.aspect is Aspect.UNLIVING else slot.aspect,
        "trait": slot.trait,
        "legendary": slot.legendary,
        "pay": "edge" if slot.paid == "edge" else "die",
    }


class Rebuild(Prompt[State]):
    """Before the scene, take a ready-made Component apart and make it anew, with its Sorcery refunded."""

    component: str

    whim = 0.1

    def _mine(self, table: Sands) -> Component:
        component = table.players[self.seat].component(self.component)
        assert component is not None
        return component

    def _refund(self, table: Sands) -> tuple[list[int], int]:
        """The Horde and Edge there would be with this Component taken apart."""
        player, slots = table.players[self.seat], self._mine(table).dice
        dice = [slot.size for slot in slots] + [slot.paid for slot in slots if isinstance(slot.paid, int)]
        return player.horde + dice, player.edge + sum(slot.paid == "edge" for slot in slots)

    def form(self, state: State) -> Form:
        player, component = state.players[self.seat], self._mine(state)
        crossed = len(component.slots) - len(component.dice)
        fewest, most = (max(1, limit - crossed) for limit in state.dice_for(component))
        horde, _ = self._refund(state)
        rows = [_as_row(slot) for slot in component.dice]
        fields = die_fields(horde, legend=state.birthright(self.seat).legend * player.is_hero)
        dice = Rows(
            "dice", "Dice", fields, min=fewest, max=most, add="Add a die", default=rows, rule="BRS-013"
        )
        advice = f"You have {sizes(horde)} to use. To free a die, rebuild another Component first."
        if player.is_hero and state.saga:
            kind = "the hero is or knows" if component.main else "could be taken from the hero"
            advice += f" These Traits are what {kind}."
        return Form(
            f"Rebuild {component}",
            [name_field(state, component.name), dice],
            rule="BRS-H02",
            button=f"Rebuild {component}",
            help=advice,
        )

    def preview(self, view: Sands, name: str, dice: list[DieRow]) -> Preview:
        tariff = Tariff(view, self.seat, self._mine(view))
        return Preview(str(price(*self._refund(view), dice, tariff, self.component)), "Rebuild")

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        slots = self._mine(state).dice
        rows = standard_rows(state.players[self.seat], [slot.size for slot in slots], rng)
        legends = [{"legendary": slot.legendary or None} for slot in slots]
        return {"dice": [{**row, **legend} for row, legend in zip(rows, legends, strict=True)]}

    def resolve(self, play: Play[State], name: str, dice: list[DieRow]) -> None:
        state, player, component = play.state, play.state.players[self.seat], self._mine(play.state)
        others = [slot for each in player.components for slot in each.slots if slot not in component.dice]
        legends = sum(slot.legendary for slot in others) + sum(bool(row.get("legendary")) for row in dice)
        if legends > 1:
            raise Refused(f"A new hero has 1 Legendary die; that would make {legends}.", rule="BRS-026")
        horde, edge = self._refund(state)
        required = _required_traits(state, component)
        kept = [_still_required(row, *each) for row, each in zip(dice, required, strict=False)]
        dice = kept + dice[len(kept) :]
        price(horde, edge, dice, Tariff(state, self.seat, component), component.id)
        for row, (slot, boon) in zip(dice, required, strict=False):
            boon.is_renamed |= row["trait"] != slot.trait
        for slot in component.dice:
            component.slots.remove(slot)
            if slot.paid == "edge":
                state.bone_yard_edge -= 1
            elif isinstance(slot.paid, int):
                state.bone_yard.remove(slot.paid)
        player.horde, player.edge, component.name = horde, edge, name
        slots = slot_dice(state, player, dice, component, in_play=False)
        for slot, (before, _) in zip(slots, required, strict=False):
            slot.also = before.also
        play.say(f"{player} rebuilds {name}: {listed(slots)}.", rule="BRS-H02")


def _required_traits(state: State, component: Component) -> list[tuple[Slot, Boon]]:
    """The slots that an Extra has, which stay the first of the Main Component however it is rebuilt."""
    agenda = state.agenda(component.owner)
    boons = state.players[component.owner].boons + (agenda.boons if agenda else [])
    return [(slot, boon) for slot in component.dice for boon in boons if boon.slot == slot.id]


def _still_required(row: DieRow, slot: Slot, boon: Boon) -> DieRow:
    """One that the Extra gives several Aspects keeps them all."""
    return {**row, "id": slot.id, "aspect": slot.aspect if boon.added_aspects else row["aspect"]}
