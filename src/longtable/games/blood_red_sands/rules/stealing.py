"""Stealing: once Traits have been Devastated, the thief copies them onto dice from their own Horde."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import Field, Form, Pick, Picks, Play, Preview, Prompt, Refused, SeatId, Step
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.components.building import empty_slots, has_room, new_component
from longtable.games.blood_red_sands.rules.components.piles import horde_of
from longtable.games.blood_red_sands.rules.components.sorcery import Tariff
from longtable.games.blood_red_sands.rules.narration import does, in_passing
from longtable.games.blood_red_sands.state import (
    Aspect,
    Component,
    Effect,
    Loose,
    Pain,
    Player,
    Sands,
    Slot,
    State,
)
from longtable.kit import count, listed


def land(play: Play[State], pains: Sequence[Pain]) -> None:
    """Inflict the Pain of one event. Stealing every die that a Component has left steals the Component."""
    state, stolen = play.state, {each.slot: each.by for each in pains if each.steals}
    robbed = [each.component for each in pains if each.steals]
    for component in [each for each in state.living if each.id in robbed] if robbed else ():
        loot = [structs.replace(slot) for slot in component.dice if slot.id in stolen]
        is_the_hero = component.main and state.players[component.owner].is_hero
        if loot and len(loot) == len(component.dice) and not is_the_hero:
            play.then(Plunder(stolen[loot[0].id], loot, component.name))
        else:
            play.then(*(Plunder(stolen[slot.id], [slot]) for slot in loot))
    pain.inflict_all(play, pains)


class Plunder(Step[State]):
    seat: SeatId
    loot: list[Slot]
    name: str = ""
    """Of the Component, if it is stolen whole."""

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        ways: list[Prompt[State]] = []
        whole, trait = TakeComponent(self.seat, self), TakeTrait(self.seat, self)
        if self.name and whole.is_possible(state):
            ways.append(whole)
        if trait.is_possible(state):
            ways.append(BreakItUp(self.seat, self) if self.name else trait)
        return [*ways, LeaveIt(self.seat)] if ways else ()

    def run(self, play: Play[State]) -> None:
        what = self.name or self.loot[0]
        play.say(f"{play.state.name(self.seat)} has no way to carry off {what}.", rule="BRS-076")


def _copy(state: State, player: Player, loot: Slot, size: int, into: Component) -> Slot:
    """Stolen Sorcery is free but counts as created, and a Legend is never copied (BRS-G06)."""
    is_unliving = Tariff(state, player.seat).of(Effect.UNLIVING, into.id)
    slot = Slot(state.fresh_id("slot"), size, loot.trait, Aspect.UNLIVING if is_unliving else loot.aspect)
    player.horde.remove(size)
    player.has_used_sorcery |= slot.aspect.is_sorcery
    into.slots.append(slot)
    return slot


def _recycle(player: Player, component: Component, slots: Sequence[Slot]) -> None:
    for slot in list(slots):
        component.slots.remove(slot)
        player.horde.append(slot.size)


class TakeTrait(Prompt[State]):
    plunder: Plunder

    whim = 3.0

    def homes(self, table: Sands) -> list[Component]:
        """Those with an empty slot come first. What a hero steals goes on a Feature (BRS-024)."""
        player = table.players[self.seat]
        homes = [each for each in player.living if not (each.main and player.is_hero)]
        usable = [each for each in homes if player.horde or not empty_slots(table, each)]
        return sorted(usable, key=lambda each: not empty_slots(table, each))

    def is_possible(self, table: Sands) -> bool:
        return bool(self.homes(table))

    def form(self, state: State) -> Form:
        homes, horde = self.homes(state), sorted(set(state.players[self.seat].horde), reverse=True)
        fields: list[Field] = [Pick("component", "On", homes, default=homes[0])]
        if full := [each for each in homes if not empty_slots(state, each)]:
            slots = [slot for each in full for slot in each.dice]
            fields.append(Pick("recycle", "In place of", slots, optional=True, when=("component", full)))
        if horde:
            fields.append(Pick("size", "Horde die", horde, say="d{}".format, optional=True))
        return Form(
            f"Take {self.plunder.loot[0]} for your own",
            fields,
            rule="BRS-076",
            button="Take it",
            help="It needs a die from your Horde and a slot. On a full Component, it replaces a Trait.",
        )

    def settled(
        self, table: Sands, component: Component, recycle: Slot | None = None, size: int | None = None
    ) -> tuple[Slot | None, int]:
        """The Trait given up and the die used. Unless they are named: the smallest, and the largest."""
        if recycle and recycle not in component.dice:
            raise Refused(f"{recycle} is not a Trait of {component}.", rule="BRS-076")
        if not (recycle or empty_slots(table, component)):
            recycle = min(component.dice, key=lambda slot: slot.size)
        freed = [recycle.size] if recycle else []
        return recycle, size or max(table.players[self.seat].horde + freed)

    def preview(self, view: Sands, component: Component, **answer: Any) -> Preview:
        recycle, size = self.settled(view, component, **answer)
        instead = f", in place of {recycle}" if recycle else ""
        return Preview(f"{component} gains “{self.plunder.loot[0].trait}” on a d{size}{instead}.")

    def resolve(self, play: Play[State], component: Component, **answer: Any) -> None:
        state, player = play.state, play.state.players[self.seat]
        recycle, size = self.settled(state, component, **answer)
        if recycle:
            _recycle(player, component, [recycle])
            play.say(f"{player} gives up {recycle}, and its die goes to the Horde.", rule="BRS-076")
        slot = _copy(state, player, self.plunder.loot[0], size, component)
        play.say(f"{does(component, 'takes', 'take')} the stolen {slot}.", rule="BRS-076")


class TakeComponent(Prompt[State]):
    plunder: Plunder

    whim = 3.0

    def recyclable(self, table: Sands) -> list[Component]:
        """With no unused space on the sheet: any but the Main that has a slot not crossed off."""
        player, most = table.players[self.seat], table.figures.component_dice[1]
        if has_room(table, player):
            return []
        others = [each for each in player.components[1:] if len(each.slots) - len(each.dice) < most]
        return [each for each in others if each.dice or player.horde]

    def is_possible(self, table: Sands) -> bool:
        player = table.players[self.seat]
        return bool(player.horde) if has_room(table, player) else bool(self.recyclable(table))

    def form(self, state: State) -> Form:
        horde, loot = horde_of(state, self.seat), self.plunder.loot
        most = min(len(loot), state.figures.component_dice[1])
        fields: list[Field] = [Picks("dice", "Horde dice", horde, max=most, default=horde[:most])]
        advice = "Touch a Horde die for each Trait."
        if len(loot) > 1:
            fields.append(Picks("traits", "Traits", loot, min=1, default=loot, folded=True))
        if old := self.recyclable(state):
            fields.append(Pick("recycle", "In place of", old, default=old[-1]))
            advice += " Your sheet is full, so it replaces a Component, whose dice make up any that you lack."
        label = f"Take {self.plunder.name} for your own"
        return Form(label, fields, rule="BRS-077", button="Take it", help=advice)

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {"dice": self.form(state).fields[0].read(None)}

    def settled(
        self, table: Sands, dice: list[Loose], traits: Sequence[Slot] = (), recycle: Component | None = None
    ) -> list[tuple[Slot, int]]:
        """As many of the Traits as there are slots and dice for, each with the size of its new die."""
        loot, horde = traits or self.plunder.loot, table.players[self.seat].horde
        freed = sorted((slot.size for slot in recycle.dice), reverse=True) if recycle else []
        crossed = len(recycle.slots) - len(freed) if recycle else 0
        wanted = min(len(loot), table.figures.component_dice[1] - crossed, len(horde) + len(freed))
        sizes = [die.size for die in dice] + freed
        if len(sizes) < wanted:
            raise Refused(f"{self.plunder.name} takes {count(wanted, 'die', 'dice')}.", rule="BRS-077")
        return list(zip(loot[:wanted], sizes, strict=False))

    def preview(self, view: Sands, **answer: Any) -> Preview:
        traits = listed(f"“{slot.trait}” on a d{size}" for slot, size in self.settled(view, **answer))
        return Preview(f"You gain {self.plunder.name}, with {traits}.")

    def resolve(self, play: Play[State], recycle: Component | None = None, **answer: Any) -> None:
        state, player = play.state, play.state.players[self.seat]
        copies = self.settled(state, recycle=recycle, **answer)
        component = new_component(state, player, self.plunder.name)
        if recycle:
            play.say(
                f"{player} gives up {in_passing(recycle)}, and its dice go to the Horde.", rule="BRS-077"
            )
            _recycle(player, recycle, recycle.dice)
            player.components.remove(recycle)
            component.slots = recycle.slots
        slots = [_copy(state, player, slot, size, component) for slot, size in copies]
        play.say(f"{player} now has {in_passing(component)}: {listed(slots)}.", rule="BRS-077")


class BreakItUp(Prompt[State]):
    plunder: Plunder

    def form(self, state: State) -> Form:
        return Form(
            f"Take the Traits of {self.plunder.name} singly",
            rule="BRS-076",
            button="Take Traits singly",
            help="Each goes on a Component that you already have.",
        )

    def resolve(self, play: Play[State]) -> None:
        play.then(*(Plunder(self.seat, [slot]) for slot in self.plunder.loot))


class LeaveIt(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form("Leave it in ruins", rule="BRS-076", button="Leave it")

    def resolve(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.seat)} leaves the plunder where it lies.", rule="BRS-076")
