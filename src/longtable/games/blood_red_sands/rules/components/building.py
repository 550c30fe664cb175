"""Components: building them out of the Horde, and filling their empty slots."""

from collections.abc import Sequence
from itertools import cycle, filterfalse, islice
from random import Random
from typing import Any

from longtable.engine import (
    Field,
    Form,
    Later,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    Rows,
    SeatId,
    Text,
    any_of,
    some_of,
    toggle,
)
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules.components.sorcery import DieRow, Tariff, price, sizes
from longtable.games.blood_red_sands.rules.narration import in_passing
from longtable.games.blood_red_sands.state import (
    ANY_SORCERY,
    FILLED,
    FORCE,
    FORTITUDE,
    REOPENED,
    SORCERY_ASPECTS,
    STANDARD_ASPECTS,
    UNLIVING,
    Component,
    Effect,
    Player,
    Sands,
    Slot,
    State,
)
from longtable.kit import choose, count, listed

LONGEST_NAME = 40
_USUAL = [FORCE, FORTITUDE, FORCE, FORCE]
_PAYMENTS = {"die": "A Horde die at least as large", "edge": "An Edge Token"}
_TRAITS = [
    trait for traits in zip(*(SUGGEST.traits[a] for a in STANDARD_ASPECTS), strict=False) for trait in traits
]
_DIE_FIELDS = (
    Pick("aspect", "Aspect", STANDARD_ASPECTS + SORCERY_ASPECTS, default=FORCE, rule="BRS-017"),
    Text("trait", "Trait", _TRAITS, required=True, max=LONGEST_NAME, rule="BRS-014"),
    choose("pay", "Paid with", _PAYMENTS, when=("aspect", SORCERY_ASPECTS)),
)


def slot_dice(
    state: State,
    player: Player,
    rows: Sequence[DieRow],
    into: Component | None = None,
    *,
    in_play: bool = True,
) -> list[Slot]:
    """Move dice from the Horde `into` a Component, or into the one each row names.

    Payments made in play count as Discarded (BRS-G07).
    """
    tariff = Tariff(state, player.seat, into if into and not into.slots else None)
    player.horde, player.edge, payments = price(
        player.horde, player.edge, rows, tariff, into.id if into else ""
    )
    slots = []
    for row, paid in zip(rows, payments, strict=True):
        component = into or row["component"]
        slot_id = row.get("id") or state.fresh_id("slot")
        slot = Slot(slot_id, row["size"], row["trait"], row["aspect"], bool(row.get("legendary")), paid=paid)
        if tariff.has_powers:
            _apply_powers(tariff, component, slot)
        component.slots.append(slot)
        slots.append(slot)
        if in_play and slot.aspect in ANY_SORCERY:
            player.has_used_sorcery = True
        if paid == "edge":
            state.bone_yard_edge += 1
        elif isinstance(paid, int):
            state.bone_yard.append(paid)
            player.discarded += in_play
    return slots


def _apply_powers(tariff: Tariff, component: Component, slot: Slot) -> None:
    if tariff.of(Effect.UNLIVING, component.id):
        slot.aspect = UNLIVING
    for boon, power in tariff.of(Effect.ADDED_ASPECTS, component.id):
        if boon.component and len(component.slots) < power.amount:
            slot.also += power.aspects


def die_fields(dice: Sequence[int], *, legend: int = 0) -> list[Field]:
    """The fields for one die, of any size among `dice`. One of the size `legend` may be Legendary."""
    choices = sorted(set(dice), reverse=True)
    fields: list[Field] = [
        Pick("size", "Size", choices, say="d{}".format, default=choices[0], rule="BRS-013"),
        *_DIE_FIELDS,
    ]
    if legend:
        fields.append(toggle("legendary", "Legendary", when=("size", [legend])))
    return fields


def name_field(table: Sands, current: str = "") -> Text:
    taken = {component.name for player in table.players for component in player.components + player.stowed}
    unused = list(islice(filterfalse(taken.__contains__, SUGGEST.components), 10)) or SUGGEST.components
    return Text("name", "Name", [current, *unused] if current else unused, required=True, max=LONGEST_NAME)


def standard_rows(player: Player, dice: Sequence[int], rng: Random | None = None) -> list[DieRow]:
    """These dice with Standard Aspects, by turns or at random, under Traits that are not on the sheet yet."""
    taken = {slot.trait for component in player.components for slot in component.slots}
    rows: list[DieRow] = []
    for size, by_turn in zip(dice, cycle(_USUAL), strict=False):
        aspect = any_of(STANDARD_ASPECTS, rng) if rng else by_turn
        traits = SUGGEST.traits[aspect]
        taken.add(trait := next(filterfalse(taken.__contains__, traits), traits[0]))
        rows.append({"size": size, "aspect": aspect, "trait": trait})
    return rows


def empty_slots(table: Sands, component: Component) -> int:
    return table.dice_for(component)[1] - len(component.slots) if component.has_dice() else 0


def can_fill(table: Sands, seat: SeatId, components: Sequence[Component]) -> bool:
    """Whether the Horde has a die for any empty or reopened slot of these Components."""
    horde = table.players[seat].horde
    for component in components if horde else ():
        if empty_slots(table, component):
            return True
        for slot in component.slots:
            if slot.state is REOPENED and slot.size in horde:
                return True
    return False


def can_build(table: Sands, player: Player) -> bool:
    """A new hero starts with one Feature, and builds the rest in play (BRS-024)."""
    if table.saga and player.is_hero and player.seat in table.preparing:
        return False
    return has_room(table, player) and len(player.horde) >= table.figures.component_dice[0]


def has_room(table: Sands, player: Player) -> bool:
    return len(player.components) + len(player.stowed) < table.figures.components


def new_component(state: State, player: Player, name: str) -> Component:
    """An empty one. On a map it appears in the scene if its owner is there, and else beside their Main."""
    component = Component(state.fresh_id("component"), player.seat, name, main=not player.components)
    if state.ordeal and player.components:
        is_fighting = state.clash is not None and state.clash.side_of(player.seat) is not None
        is_here = is_fighting or state.in_scene(player.seat)
        state.move(component, state.place if is_here else player.main.place)
    player.components.append(component)
    return component


class Build(Prompt[State]):
    """Make a new Component. Once a player's dice are rolled in a Clash, only by Reinforcing."""

    nests = False
    whim = 0.3

    def form_fields(self, state: State) -> Sequence[Field]:
        player, (fewest, most) = state.players[self.seat], state.figures.component_dice
        largest = Later(lambda: standard_rows(player, sorted(player.horde, reverse=True)[:most]))
        row = Later(lambda: die_fields(player.horde))
        dice = Rows(
            "dice", "Dice", row, min=fewest, max=most, add="Add a die", default=largest, rule="BRS-013"
        )
        fields = [name_field(state), dice]
        if state.ordeal:
            fields.append(toggle("immobile", "It is a place, and cannot move", folded=True, rule="BRS-021"))
        return fields

    def form(self, state: State) -> Form:
        horde = state.players[self.seat].horde
        return Form(
            "Build a new Component",
            self.form_fields(state),
            rule="BRS-015",
            button="Build",
            help=f"Make a follower, weapon or place out of your Horde: {sizes(horde)}.",
            rare=self.seat not in state.preparing,
        )

    def preview(self, view: Sands, name: str, dice: list[DieRow], immobile: bool = False) -> Preview:
        player = view.players[self.seat]
        return Preview(str(price(player.horde, player.edge, dice, Tariff(view, self.seat))))

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        if rng.random() >= 0.7:
            return {}
        player, (fewest, most) = state.players[self.seat], state.figures.component_dice
        number = any_of(range(fewest, min(most, len(player.horde)) + 1), rng)
        return {"dice": standard_rows(player, some_of(player.horde, number, rng), rng)}

    def resolve(self, play: Play[State], name: str, dice: list[DieRow], immobile: bool = False) -> None:
        state, player = play.state, play.state.players[self.seat]
        price(player.horde, player.edge, dice, Tariff(state, self.seat))
        component = new_component(state, player, name)
        component.immobile = immobile
        if state.ordeal and state.ordeal.scene and self.seat != state.chronicler:
            state.ordeal.newly_built.append(component.id)
        slots = slot_dice(state, player, dice, component, in_play=self.seat not in state.preparing)
        if play.is_heard:
            play.say(f"{player} builds {in_passing(name)}: {listed(slots)}.", rule="BRS-013")


class FillSlots(Prompt[State]):
    """Put Horde dice into empty slots, and into those that a Vow has reopened."""

    nests = False
    whim = 0.3

    def components(self, table: Sands) -> list[Component]:
        return table.players[self.seat].living

    def roomy(self, table: Sands) -> list[Component]:
        horde = table.players[self.seat].horde
        return [each for each in self.components(table) if horde and empty_slots(table, each)]

    def reopened(self, table: Sands) -> list[Slot]:
        horde = table.players[self.seat].horde
        slots = [slot for component in self.components(table) for slot in component.slots]
        return [slot for slot in slots if slot.state is REOPENED and slot.size in horde]

    def is_possible(self, table: Sands) -> bool:
        return bool(table.players[self.seat].horde) and can_fill(table, self.seat, self.components(table))

    def fields(self, state: State) -> list[Field]:
        """They start out as a reopened slot of each size or, failing any, the largest new dice."""
        fields: list[Field] = []
        player, reopened = state.players[self.seat], self.reopened(state)
        horde = sorted(player.horde, reverse=True)
        if reopened:
            affordable = list({slot.size: slot for slot in reopened}.values())
            fields.append(Picks("restore", "Traits to restore", reopened, default=affordable, rule="BRS-150"))
        if roomy := self.roomy(state):
            row = [Pick("component", "On", roomy, default=roomy[0]), *die_fields(horde)]
            most = min(len(horde), sum(empty_slots(state, component) for component in roomy))
            fitting = (
                ()
                if reopened
                else Later(lambda: standard_rows(player, horde[: empty_slots(state, roomy[0])]))
            )
            fields.append(Rows("dice", "New Traits", row, max=most, add="Add a die", default=fitting))
        return fields

    def form(self, state: State) -> Form:
        horde = f"Your Horde holds {sizes(state.players[self.seat].horde)}."
        return Form(
            "Fill empty slots", self.fields(state), rule="BRS-015", button="Fill slots", help=horde, rare=True
        )

    def preview(
        self, view: Sands, restore: Sequence[Slot] = (), dice: Sequence[DieRow] = (), **_: object
    ) -> Preview:
        added = [f"a d{row['size']} of {row['aspect']} to {in_passing(row['component'])}" for row in dice]
        return Preview(f"You add {listed([*restore, *added])}." if restore or dice else "")

    def resolve(self, play: Play[State], restore: Sequence[Slot] = (), dice: Sequence[DieRow] = ()) -> None:
        if not (restore or dice):
            raise Refused("Add at least one die.", rule="BRS-015")
        self.fill(play, restore, dice)

    def fill(self, play: Play[State], restore: Sequence[Slot], dice: Sequence[DieRow]) -> list[Slot]:
        state, player = play.state, play.state.players[self.seat]
        homes = [row["component"].id for row in dice]
        for component in player.components:
            if (wanted := homes.count(component.id)) and wanted > (room := empty_slots(state, component)):
                raise Refused(f"{component} has {count(room, 'empty slot')}, not {wanted}.", rule="BRS-012")
        again = [{"size": slot.size, "aspect": FORCE} for slot in restore]  # their Sorcery is paid for
        price(player.horde, player.edge, [*again, *dice], Tariff(state, self.seat))
        for slot in restore:
            player.horde.remove(slot.size)
            slot.state = FILLED
            play.say(f"{player} restores {slot}.", rule="BRS-150")
        added = slot_dice(state, player, dice)
        for component in player.components if play.is_heard else ():
            if slots := [slot for slot in added if slot in component.slots]:
                play.say(f"{player} adds {listed(slots)} to {in_passing(component)}.", rule="BRS-015")
        return [*restore, *added]
