"""Stealing: once Traits have been Devastated, the thief copies them onto dice from their own Horde."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import Field, Form, Pick, Picks, Play, Prompt, Refused, SeatId, Step
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.components import empty_slots, has_room, new_component
from longtable.games.blood_red_sands.rules.piles import horde_of
from longtable.games.blood_red_sands.state import (
    Component,
    Loose,
    Pain,
    Player,
    Sands,
    Slot,
    SlotState,
    State,
)
from longtable.kit import count, listed


def land(play: Play[State], pains: Sequence[Pain]) -> None:
    """Inflict the Pain of one event. Stealing every die that a Component has left steals the Component."""
    state, stolen = play.state, {each.slot: each.by for each in pains if each.steals}
    for component in state.living if stolen else ():
        loot = [structs.replace(slot) for slot in component.dice if slot.id in stolen]
        is_the_hero = component.main and state.players[component.owner].is_hero
        if loot and len(loot) == len(component.dice) and not is_the_hero:
            play.then(Plunder(stolen[loot[0].id], loot, component.name))
        else:
            play.then(*(Plunder(stolen[slot.id], [slot]) for slot in loot))
    for each in pains:
        pain.inflict(play, each)


class Plunder(Step[State]):
    seat: SeatId
    loot: list[Slot]
    name: str = ""
    """Of the Component, if it is stolen whole."""

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        take = (TakeComponent if self.name else TakeTrait)(self.seat, self)
        return [take, LeaveIt(self.seat)] if take.is_possible(state) else ()

    def run(self, play: Play[State]) -> None:
        what = self.name or self.loot[0]
        play.say(f"{play.state.name(self.seat)} has no way to carry off {what}.", rule="BRS-076")


def _copy(state: State, player: Player, loot: Slot, size: int, into: Component) -> Slot:
    """Stolen Sorcery is free but counts as created, and a Legend is never copied (BRS-G06)."""
    player.horde.remove(size)
    player.has_used_sorcery |= loot.aspect.is_sorcery
    into.slots.append(Slot(state.fresh_id("slot"), size, loot.trait, loot.aspect))
    return into.slots[-1]


def _recycle(player: Player, component: Component, slots: Sequence[Slot]) -> None:
    for slot in list(slots):
        component.slots.remove(slot)
        player.horde.append(slot.size)


class TakeTrait(Prompt[State]):
    plunder: Plunder

    whim = 3.0

    def homes(self, table: Sands) -> list[Component]:
        """A hero's own Traits are internal, so what they steal goes on a Feature (BRS-024)."""
        player = table.players[self.seat]
        homes = [each for each in player.living if not (each.main and player.is_hero)]
        return sorted(homes, key=lambda each: not empty_slots(table, each))

    def is_possible(self, table: Sands) -> bool:
        has_dice = table.players[self.seat].horde
        return any(has_dice or not empty_slots(table, each) for each in self.homes(table))

    def form(self, state: State) -> Form:
        homes, horde = self.homes(state), sorted(set(state.players[self.seat].horde), reverse=True)
        full = [each for each in homes if not empty_slots(state, each)]
        homes = homes if horde else full
        fields: list[Field] = [Pick("component", "On", homes, default=homes[0])]
        if slots := [slot for each in full for slot in each.dice]:
            fields.append(
                Pick("recycle", "In place of", slots, default=full[0].dice[-1], when=("component", full))
            )
        if horde:
            fields.append(Pick("size", "Horde die", horde, say="d{}".format, default=horde[0]))
        return Form(
            f"Take {self.plunder.loot[0]} for your own",
            fields,
            rule="BRS-076",
            button="Take it",
            help="It needs a die from your Horde and a slot. On a full Component, it replaces a Trait.",
        )

    def resolve(
        self, play: Play[State], component: Component, recycle: Slot | None = None, size: int = 0
    ) -> None:
        state, player = play.state, play.state.players[self.seat]
        if recycle and recycle not in component.dice:
            raise Refused(f"{recycle} is not a Trait of {component}.", rule="BRS-076")
        if recycle:
            _recycle(player, component, [recycle])
            play.say(f"{player} gives up {recycle}, and its die goes to the Horde.", rule="BRS-076")
        slot = _copy(state, player, self.plunder.loot[0], size or player.horde[0], component)
        play.say(f"{component} takes the stolen {slot}.", rule="BRS-076")


class TakeComponent(Prompt[State]):
    plunder: Plunder

    whim = 3.0

    def recyclable(self, table: Sands) -> list[Component]:
        """With no unused space on the sheet: any but the Main that has a slot not crossed off."""
        player, most = table.players[self.seat], table.figures.component_dice[1]
        others = [] if has_room(table, player) else player.components[1:]
        return [
            each for each in others if len(each.slots) - len(each.dice) < most and (each.dice or player.horde)
        ]

    def is_possible(self, table: Sands) -> bool:
        player = table.players[self.seat]
        return bool(player.horde) if has_room(table, player) else bool(self.recyclable(table))

    def form(self, state: State) -> Form:
        horde, old = horde_of(state, self.seat), self.recyclable(state)
        most = min(len(self.plunder.loot), state.figures.component_dice[1])
        fields: list[Field] = [Picks("dice", "Horde dice", horde, max=most, default=horde[:most])]
        if old:
            fields.append(Pick("recycle", "In place of", old, default=old[-1]))
        return Form(
            f"Take {self.plunder.name} for your own",
            fields,
            rule="BRS-077",
            button="Take it",
            help=f"Touch a Horde die for each of {listed(self.plunder.loot)}. "
            + "The dice of the Component that it replaces make up any that are missing." * bool(old),
        )

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {"dice": self.form(state).fields[0].read(None)}

    def resolve(self, play: Play[State], dice: list[Loose], recycle: Component | None = None) -> None:
        state, player, loot = play.state, play.state.players[self.seat], self.plunder.loot
        freed = sorted((slot.size for slot in recycle.dice), reverse=True) if recycle else []
        crossed = [slot for slot in recycle.slots if slot.state is not SlotState.FILLED] if recycle else []
        wanted = min(
            len(loot), state.figures.component_dice[1] - len(crossed), len(player.horde) + len(freed)
        )
        sizes = ([die.size for die in dice] + freed)[:wanted]
        if len(sizes) < wanted:
            raise Refused(f"{self.plunder.name} takes {count(wanted, 'die', 'dice')}.", rule="BRS-077")
        if recycle:
            play.say(f"{player} gives up {recycle}, and its dice go to the Horde.", rule="BRS-077")
            _recycle(player, recycle, recycle.dice)
            player.components.remove(recycle)
        component = new_component(state, player, self.plunder.name)
        component.slots = crossed
        slots = [_copy(state, player, each, size, component) for each, size in zip(loot, sizes, strict=False)]
        play.say(f"{player} now has {component}: {listed(slots)}.", rule="BRS-077")


class LeaveIt(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form("Leave it in ruins", rule="BRS-076", button="Leave it")

    def resolve(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.seat)} leaves the plunder where it lies.", rule="BRS-076")
