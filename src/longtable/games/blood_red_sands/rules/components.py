"""Components: building them out of the Horde, and paying for Sorcery."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from random import Random
from typing import Any, Literal, NamedTuple

from longtable.engine import Field, Form, Pick, Picks, Play, Preview, Prompt, Refused, Rows, Text, toggle
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.state import Aspect, Component, Player, Sands, Slot, SlotState, State
from longtable.kit import count, listed

Row = Mapping[str, Any]
"""One die as a form describes it: its size, aspect and trait, and how its Sorcery is paid for."""

LONGEST_NAME = 40
_SORCERY = [aspect for aspect in Aspect if aspect.is_sorcery]
_STANDARD = [Aspect.FORCE, Aspect.FORTITUDE, Aspect.FINESSE]
_USUAL = [Aspect.FORCE, Aspect.FORTITUDE, Aspect.FORCE, Aspect.FORCE]
_PAYMENTS = {"die": "A Horde die at least as large", "edge": "An Edge Token"}
_TRAITS = [trait for traits in zip(*(SUGGEST.traits[a] for a in _STANDARD), strict=False) for trait in traits]


class Bill(NamedTuple):
    """What is left after taking dice from a Horde, and what each one's Sorcery cost."""

    horde: list[int]
    edge: int
    paid: list[int | Literal["edge"] | None]

    def __str__(self) -> str:
        return f"That leaves {sizes(self.horde) or 'nothing'} in your Horde, and {self.edge} Edge."


def sizes(dice: Sequence[int]) -> str:
    """Loose dice as people write them: "2d4, d8"."""
    return ", ".join(f"{n if (n := dice.count(size)) > 1 else ''}d{size}" for size in sorted(set(dice)))


def price(horde: Sequence[int], edge: int, rows: Sequence[Row]) -> Bill:
    """Work out what these dice cost, or refuse them. The largest Sorcery is paid for first."""
    left = sorted(horde)
    for row in rows:
        if row["size"] not in left:
            size, wanted = row["size"], sum(other["size"] == row["size"] for other in rows)
            has = sizes(horde) or "no dice"
            raise Refused(f"That takes {count(wanted, f'd{size}')}; you have {has} to use.", rule="BRS-013")
        left.remove(row["size"])
    paid: list[int | Literal["edge"] | None] = [None] * len(rows)
    for index, row in sorted(enumerate(rows), key=lambda each: -each[1]["size"]):
        if row["aspect"].is_sorcery and row.get("pay") == "edge":
            if not edge:
                raise Refused(f"You have no Edge left to pay for {row['trait']}.", rule="BRS-018")
            edge, paid[index] = edge - 1, "edge"
        elif row["aspect"].is_sorcery:
            spare = next((size for size in left if size >= row["size"]), None)
            if spare is None:
                raise Refused(
                    f"{row['trait']} is Sorcery, which costs a spare d{row['size']} or larger, or an Edge "
                    f"Token. You would have {sizes(left) or 'no dice'} to spare.",
                    rule="BRS-018",
                )
            left.remove(spare)
            paid[index] = spare
    return Bill(left, edge, paid)


def slot_dice(
    state: State, player: Player, rows: Sequence[Row], into: Component | None = None, *, in_play: bool = True
) -> list[Slot]:
    """Move dice from the Horde `into` a Component, or into the one each row names.

    Payments made in play count as Discarded (BRS-G07).
    """
    player.horde, player.edge, payments = price(player.horde, player.edge, rows)
    slots = []
    for row, paid in zip(rows, payments, strict=True):
        slot = Slot(state.fresh_id("slot"), row["size"], row["trait"], row["aspect"], paid=paid)
        slot.legendary = bool(row.get("legendary"))
        (into or row["component"]).slots.append(slot)
        slots.append(slot)
        if paid == "edge":
            state.bone_yard_edge += 1
        elif paid:
            state.bone_yard.append(paid)
            player.discarded += in_play
    return slots


def die_fields(table: Sands, dice: Sequence[int], *, legend: bool = False) -> list[Field]:
    """The fields that describe one die, of any size among `dice`."""
    choices = sorted(set(dice), reverse=True)
    fields: list[Field] = [
        Pick("size", "Die", choices, say="d{}".format, default=choices[0], rule="BRS-013"),
        Pick("aspect", "Aspect", _STANDARD + _SORCERY, default=Aspect.FORCE, rule="BRS-017"),
        Text("trait", "Trait", _TRAITS, required=True, max=LONGEST_NAME, rule="BRS-014"),
        Pick(
            "pay",
            "Paid with",
            list(_PAYMENTS),
            say=_PAYMENTS.__getitem__,
            default="die",
            when=("aspect", _SORCERY),
        ),
    ]
    if legend:
        fields.append(toggle("legendary", "Legendary", when=("size", [table.figures.legend_size])))
    return fields


def name_field(player: Player, current: str = "") -> Text:
    taken = [component.name for component in player.components]
    unused = [name for name in SUGGEST.components if name not in taken]
    return Text("name", "Name", [current, *unused] if current else unused, required=True, max=LONGEST_NAME)


def standard_rows(player: Player, dice: Sequence[int], rng: Random | None = None) -> list[Row]:
    """These dice with Standard Aspects, by turns or at random, under Traits that are not on the sheet yet."""
    taken = [slot.trait for component in player.components for slot in component.slots]
    rows: list[Row] = []
    for size, by_turn in zip(dice, cycle(_USUAL), strict=False):
        aspect = rng.choice(_STANDARD) if rng else by_turn
        taken.append(next((t for t in SUGGEST.traits[aspect] if t not in taken), SUGGEST.traits[aspect][0]))
        rows.append({"size": size, "aspect": aspect, "trait": taken[-1]})
    return rows


def empty_slots(table: Sands, component: Component) -> int:
    return 0 if component.is_destroyed else table.dice_for(component)[1] - len(component.slots)


def can_build(table: Sands, player: Player) -> bool:
    figures = table.figures
    return len(player.components) < figures.components and len(player.horde) >= figures.component_dice[0]


class Build(Prompt[State]):
    """Make a new Component, which enters the scene. Once a Clash's dice are rolled, only by Reinforcing."""

    nests = False
    whim = 0.3

    def form(self, state: State) -> Form:
        player, (fewest, most) = state.players[self.seat], state.figures.component_dice
        largest = standard_rows(player, sorted(player.horde, reverse=True)[:most])
        fields = die_fields(state, player.horde)
        dice = Rows(
            "dice", "Dice", fields, min=fewest, max=most, add="Add a die", default=largest, rule="BRS-013"
        )
        return Form(
            "Build a new Component",
            [name_field(player), dice],
            rule="BRS-015",
            button="Build",
            help=f"Make a follower, weapon or place out of your Horde: {sizes(player.horde)}.",
            rare=self.seat not in state.preparing,
        )

    def preview(self, view: Sands, name: str, dice: list[Row]) -> Preview:
        player = view.players[self.seat]
        return Preview(str(price(player.horde, player.edge, dice)))

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        horde, (fewest, most) = state.players[self.seat].horde, state.figures.component_dice
        dice = rng.sample(horde, rng.randint(fewest, min(most, len(horde))))
        return {"dice": standard_rows(state.players[self.seat], dice, rng)} if rng.random() < 0.7 else {}

    def resolve(self, play: Play[State], name: str, dice: list[Row]) -> None:
        state, player = play.state, play.state.players[self.seat]
        price(player.horde, player.edge, dice)
        component = Component(state.fresh_id("component"), self.seat, name, main=False)
        player.components.append(component)
        slots = slot_dice(state, player, dice, component, in_play=self.seat not in state.preparing)
        play.say(f"{player} builds {name}: {listed(slots)}.", rule="BRS-013")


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
        return [slot for slot in slots if slot.state is SlotState.REOPENED and slot.size in horde]

    def is_possible(self, table: Sands) -> bool:
        return bool(self.roomy(table) or self.reopened(table))

    def fields(self, state: State) -> list[Field]:
        """They start out as a reopened slot of each size or, failing any, the largest new dice."""
        fields: list[Field] = []
        player, reopened = state.players[self.seat], self.reopened(state)
        horde = sorted(player.horde, reverse=True)
        if reopened:
            affordable = list({slot.size: slot for slot in reopened}.values())
            fields.append(
                Picks("restore", "Slots that your Vow reopened", reopened, default=affordable, rule="BRS-150")
            )
        if roomy := self.roomy(state):
            row = [Pick("component", "On", roomy, default=roomy[0]), *die_fields(state, horde)]
            most = min(len(horde), sum(empty_slots(state, component) for component in roomy))
            fitting = [] if reopened else standard_rows(player, horde[: empty_slots(state, roomy[0])])
            fields.append(Rows("dice", "New Traits", row, max=most, add="Add a die", default=fitting))
        return fields

    def form(self, state: State) -> Form:
        horde = f"Your Horde holds {sizes(state.players[self.seat].horde)}."
        return Form(
            "Fill empty slots", self.fields(state), rule="BRS-015", button="Fill slots", help=horde, rare=True
        )

    def preview(
        self, view: Sands, restore: Sequence[Slot] = (), dice: Sequence[Row] = (), **_: object
    ) -> Preview:
        added = [f"a d{row['size']} of {row['aspect']} to {row['component']}" for row in dice]
        return Preview(f"You add {listed([*restore, *added])}." if restore or dice else "")

    def resolve(self, play: Play[State], restore: Sequence[Slot] = (), dice: Sequence[Row] = ()) -> None:
        if not (restore or dice):
            raise Refused("Add at least one die.", rule="BRS-015")
        self.fill(play, restore, dice)

    def fill(self, play: Play[State], restore: Sequence[Slot], dice: Sequence[Row]) -> list[Slot]:
        state, player = play.state, play.state.players[self.seat]
        for component in player.components:
            wanted, room = sum(row["component"] is component for row in dice), empty_slots(state, component)
            if wanted > room:
                raise Refused(f"{component} has {count(room, 'empty slot')}, not {wanted}.", rule="BRS-012")
        again = [{"size": slot.size, "aspect": Aspect.FORCE} for slot in restore]  # their Sorcery is paid for
        price(player.horde, player.edge, [*again, *dice])
        for slot in restore:
            player.horde.remove(slot.size)
            slot.state = SlotState.FILLED
            play.say(f"{player} restores {slot}.", rule="BRS-150")
        added = slot_dice(state, player, dice)
        for component in player.components:
            if slots := [slot for slot in added if slot in component.slots]:
                play.say(f"{player} adds {listed(slots)} to {component}.", rule="BRS-015")
        return [*restore, *added]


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
        rows = [
            {"size": s.size, "aspect": s.aspect, "trait": s.trait, "legendary": s.legendary}
            | {"pay": "edge" if s.paid == "edge" else "die"}
            for s in component.dice
        ]
        fields = die_fields(state, horde, legend=player.is_hero)
        dice = Rows(
            "dice", "Dice", fields, min=fewest, max=most, add="Add a die", default=rows, rule="BRS-013"
        )
        return Form(
            f"Rebuild {component}",
            [name_field(player, component.name), dice],
            rule="BRS-H02",
            button=f"Rebuild {component}",
            help=f"You have {sizes(horde)} to use. To free a die, rebuild another Component first.",
        )

    def preview(self, view: Sands, name: str, dice: list[Row]) -> Preview:
        return Preview(str(price(*self._refund(view), dice)), "Rebuild")

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {
            "dice": standard_rows(
                state.players[self.seat], [slot.size for slot in self._mine(state).dice], rng
            )
        }

    def resolve(self, play: Play[State], name: str, dice: list[Row]) -> None:
        state, player, component = play.state, play.state.players[self.seat], self._mine(play.state)
        others = [slot for each in player.components for slot in each.slots if slot not in component.dice]
        legends = sum(slot.legendary for slot in others) + sum(bool(row.get("legendary")) for row in dice)
        if legends > 1:
            raise Refused(f"A new hero has 1 Legendary die; that would make {legends}.", rule="BRS-026")
        horde, edge = self._refund(state)
        price(horde, edge, dice)
        for slot in component.dice:
            component.slots.remove(slot)
            if slot.paid == "edge":
                state.bone_yard_edge -= 1
            elif slot.paid:
                state.bone_yard.remove(slot.paid)
        player.horde, player.edge, component.name = horde, edge, name
        slots = slot_dice(state, player, dice, component, in_play=False)
        play.say(f"{player} rebuilds {name}: {listed(slots)}.", rule="BRS-H02")
