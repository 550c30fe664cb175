"""Before play: looking over the suggested Components, and rebuilding them (BRS-H02)."""

from collections.abc import Sequence
from random import Random
from typing import Any

from longtable.engine import (
    Field,
    Form,
    Later,
    Pick,
    Play,
    Preview,
    Prompt,
    Refused,
    Rows,
    SeatId,
    Step,
    Text,
)
from longtable.games.blood_red_sands.rules.components.building import (
    die_fields,
    name_field,
    slot_dice,
    standard_rows,
)
from longtable.games.blood_red_sands.rules.components.sorcery import DieRow, Tariff, price, sizes
from longtable.games.blood_red_sands.state import (
    FORCE,
    UNLIVING,
    Boon,
    Component,
    Player,
    Sands,
    Slot,
    State,
)
from longtable.kit import listed


class Prepare(Step[State]):
    seat: SeatId

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [Ready(self.seat)]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        seat = self.seat
        rebuilds = [Rebuild(seat, each.id) for each in state.players[seat].components if each.has_dice()]
        return [ChangeDie(seat), *rebuilds] if rebuilds else ()


class Ready(Prompt[State]):
    def form(self, state: State) -> Form:
        advice = "Each is a Trait of one of your Components. They are ready to play, or you can change them."
        if state.saga and any(slot.aspect.is_sorcery for slot in _dice(state.players[self.seat])):
            advice += f" Doing without Sorcery for the whole Ordeal earns {state.figures.purity_vp} VP."
        return Form("Look over your dice", rule="BRS-H02", button="Ready", help=advice)

    def resolve(self, play: Play[State]) -> None:
        state, player = play.state, play.state.players[self.seat]
        if state.saga and player.is_hero and not any(slot.legendary for slot in _dice(player)):
            size = state.birthright(self.seat).legend
            raise Refused(f"Change a die, and mark one d{size} as Legendary.", rule="BRS-026")
        state.preparing.remove(self.seat)


def _dice(player: Player) -> list[Slot]:
    return [slot for component in player.components for slot in component.dice]


def _as_row(slot: Slot) -> DieRow:
    return {
        "size": slot.size,
        "aspect": FORCE if slot.aspect is UNLIVING else slot.aspect,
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

    def form_fields(self, state: State) -> Sequence[Field]:
        player, component = state.players[self.seat], self._mine(state)
        crossed = len(component.slots) - len(component.dice)
        fewest, most = (max(1, limit - crossed) for limit in state.dice_for(component))
        legend = state.birthright(self.seat).legend * player.is_hero
        rows = Later(lambda: [_as_row(slot) for slot in component.dice])
        fields = Later(lambda: die_fields(self._refund(state)[0], legend=legend))
        dice = Rows(
            "dice", "Dice", fields, min=fewest, max=most, add="Add a die", default=rows, rule="BRS-013"
        )
        return [name_field(state, component.name), dice]

    def form(self, state: State) -> Form:
        component, (horde, _) = self._mine(state), self._refund(state)
        advice = f"You have {sizes(horde)} to use. To free a die, rebuild another Component first."
        if state.players[self.seat].is_hero and state.saga:
            kind = "the hero is or knows" if component.main else "could be taken from the hero"
            advice += f" These Traits are what {kind}."
        return Form(
            f"Rebuild {component}",
            self.form_fields(state),
            rule="BRS-H02",
            button=f"Rebuild {component}",
            help=advice,
            rare=True,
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
        slots = self.remake(play.state, name, dice)
        if play.is_heard:
            play.say(f"{play.state.name(self.seat)} rebuilds {name}: {listed(slots)}.", rule="BRS-H02")

    def remake(self, state: State, name: str, dice: list[DieRow]) -> list[Slot]:
        player, component = state.players[self.seat], self._mine(state)
        old = component.dice
        others = [
            slot for each in player.components for slot in each.slots if slot.legendary and slot not in old
        ]
        legends = len(others) + len([row for row in dice if row.get("legendary")])
        if legends > 1:
            raise Refused(f"A new hero has 1 Legendary die; that would make {legends}.", rule="BRS-026")
        horde, edge = self._refund(state)
        required = _required_traits(state, component)
        kept = [_still_required(row, *each) for row, each in zip(dice, required, strict=False)]
        dice = kept + dice[len(kept) :]
        price(horde, edge, dice, Tariff(state, self.seat, component), component.id)
        for row, (slot, boon) in zip(dice, required, strict=False):
            boon.is_renamed |= row["trait"] != slot.trait
        for slot in old:
            component.slots.remove(slot)
            if slot.paid == "edge":
                state.bone_yard_edge -= 1
            elif isinstance(slot.paid, int):
                state.bone_yard.remove(slot.paid)
        player.horde, player.edge, component.name = horde, edge, name
        slots = slot_dice(state, player, dice, component, in_play=False)
        for slot, (before, _) in zip(slots, required, strict=False):
            slot.also = before.also
        return slots


class ChangeDie(Prompt[State]):
    """The usual rebuilding, in a form that fits a phone: touch one die, and say what it is to be."""

    whim = 0.1

    def _home(self, table: Sands, slot: Slot) -> Component:
        return next(each for each in table.players[self.seat].components if slot in each.slots)

    def fields(self, table: Sands, slot: Slot | None) -> list[Field]:
        """They start out as that die is now. Until one is touched, any size may be named."""
        player = table.players[self.seat]
        spare = [*player.horde, slot.size] if slot else table.figures.die_sizes
        fields = die_fields(spare, legend=table.birthright(self.seat).legend * player.is_hero)
        now = _as_row(slot or _dice(player)[0])
        return [
            field.but(suggestions=[now["trait"], *field.suggestions])
            if isinstance(field, Text)
            else field.but(default=now[field.name])
            for field in fields
        ]

    def form(self, state: State) -> Form:
        dice = _dice(state.players[self.seat])
        return Form(
            "Change one of your dice",
            [Pick("die", "Trait to change", dice, default=dice[0]), *self.fields(state, None)],
            rule="BRS-H02",
            button="Change a die",
            help="Touch it, and choose its size, Aspect and name. To add or remove dice, rebuild.",
        )

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        return self.fields(view, answer["die"]) if answer["die"] else []

    def _rows(self, home: Component, die: Slot, row: DieRow) -> list[DieRow]:
        """The Component's dice with this one changed, but for its Legend."""
        return [{**row, "legendary": False} if slot == die else _as_row(slot) for slot in home.dice]

    def preview(self, view: Sands, die: Slot, **row: Any) -> Preview:
        home = self._home(view, die)
        if (row["size"], row["aspect"], row["trait"]) == (die.size, die.aspect, die.trait):
            return Preview("Touch a die, and choose its size, Aspect or name.", "Change it")
        bill = Rebuild(self.seat, home.id).preview(view, home.name, self._rows(home, die, row)).says
        return Preview(f"It becomes “{row['trait']}” (d{row['size']} {row['aspect']}). {bill}", "Change it")

    def resolve(self, play: Play[State], die: Slot, **row: Any) -> None:
        state, player, home = play.state, play.state.players[self.seat], self._home(play.state, die)
        place, rows = home.dice.index(die), self._rows(home, die, row)
        changed = Rebuild(self.seat, home.id).remake(state, home.name, rows)[place]
        if row.get("legendary"):  # It takes the place of the old one.
            for slot in (slot for component in player.components for slot in component.slots):
                slot.legendary = slot is changed
        legend = ", which is Legendary" if changed.legendary else ""
        play.say(f"{player} changes {die} to {changed}{legend}.", rule="BRS-H02")


def _required_traits(state: State, component: Component) -> list[tuple[Slot, Boon]]:
    """The slots that an Extra has, which stay the first of the Main Component however it is rebuilt."""
    agenda = state.agenda(component.owner)
    boons = state.players[component.owner].boons + (agenda.boons if agenda else [])
    return [(slot, boon) for slot in component.dice for boon in boons if boon.slot == slot.id]


def _still_required(row: DieRow, slot: Slot, boon: Boon) -> DieRow:
    """One that the Extra gives several Aspects keeps them all."""
    return {**row, "id": slot.id, "aspect": slot.aspect if boon.added_aspects else row["aspect"]}
