"""Before the dice are rolled: the others take sides, and everyone commits Components."""

from collections.abc import Sequence
from operator import attrgetter
from random import Random
from typing import Any

from longtable.engine import (
    Ask,
    Field,
    Form,
    Later,
    Offer,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    SeatId,
    Step,
    Text,
    Window,
)
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.calls import Call, CallWindow
from longtable.games.blood_red_sands.rules.clash.potency import empower
from longtable.games.blood_red_sands.rules.clash.rolling import roll_available
from longtable.games.blood_red_sands.rules.clash.stipulations import is_allowed
from longtable.games.blood_red_sands.rules.narration import company
from longtable.games.blood_red_sands.state import (
    FILLED,
    Component,
    Die,
    Effect,
    Fighter,
    Limit,
    PainKind,
    Sands,
    Slot,
    State,
)
from longtable.kit import count, listed

_slot = attrgetter("slot")


def side_name(table: Sands, side: int) -> str:
    return f"{table.name(table.mat.sides[side].leader)}'s side"


class GatherAllies(Step[State]):
    def run(self, play: Play[State]) -> None:
        state = play.state
        play.then(*(TakeSides(seat) for seat in state.left_of(state.chronicler) if seat != state.target))


class TakeSides(Step[State]):
    seat: SeatId
    refused_by: list[int] = []
    """The sides whose Leader would not swear for this help."""

    def lapses(self, state: State) -> bool:
        return not state.is_in_scene(self.seat)

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        sides = [index for index, side in enumerate(state.mat.sides) if self.seat not in side.barred]
        buyers = [
            s for s in sides if s not in self.refused_by and state.players[state.mat.sides[s].leader].living
        ]
        prompts: list[Prompt[State]] = [*(Join(self.seat, side) for side in sides), StayOut(self.seat)]
        return prompts + [SellHelp(self.seat, buyers, self.refused_by)] * bool(buyers) if sides else ()

    def run(self, play: Play[State]) -> None:
        take_side(play, self.seat, None)


def take_side(play: Play[State], seat: SeatId, side: int | None) -> None:
    state = play.state
    if side is None:
        state.mat.bystanders.append(seat)
        play.say_pass(f"{state.name(seat)} stays out of it.", rule="BRS-104")
    else:
        state.mat.fighters.append(Fighter(seat, side))
        play.say(f"{state.name(seat)} joins {side_name(state, side)}.", rule="BRS-104")


class Join(Prompt[State]):
    side: int

    def form(self, state: State) -> Form:
        leaders = listed(state.name(side.leader) for side in state.mat.sides)
        return Form(
            f"{leaders} Clash. Take a side, or stay out",
            rule="BRS-104",
            button=f"Join {state.name(state.mat.sides[self.side].leader)}",
            help="You score VP by Devastating their dice, and risk your own. "
            "What was bid falls only on the Leader who loses.",
        )

    def resolve(self, play: Play[State]) -> None:
        play.then(JoinWindow(self.seat, self.side))


class StayOut(Prompt[State]):
    whim = 0.5

    def form(self, state: State) -> Form:
        return Form("Stay out of the Clash", rule="BRS-104", button="Stay out")

    def resolve(self, play: Play[State]) -> None:
        play.then(JoinWindow(self.seat, None))


class SellHelp(Prompt[State]):
    buyers: list[int]
    refused_by: list[int]

    whim = 0.3

    def form(self, state: State) -> Form:
        side = Pick(
            "side", "Fight for", self.buyers, say=lambda s: side_name(state, s), default=self.buyers[0]
        )
        oath = Text("oath", "Their Oath to you", SUGGEST.oaths, required=True, max=pain.LONGEST_WORDS)
        return Form("Sell your help for an Oath", [side, oath], rule="BRS-104", button="Sell your help")

    def resolve(self, play: Play[State], side: int, oath: str) -> None:
        state, leader = play.state, play.state.mat.sides[side].leader
        play.say(f"{state.name(self.seat)} will fight for {state.name(leader)}, for an Oath.", rule="BRS-104")
        play.then(HelpForSale(self.seat, leader, oath, [*self.refused_by, side]))


class HelpForSale(Offer[State]):
    oath: str
    refused_by: list[int]

    rule = "BRS-104"
    yes = "Swear it"

    def question(self, state: State) -> str:
        return f"{state.name(self.by)} will fight for you if you swear: “{self.oath}”"

    def terms(self, state: State) -> str:
        return "If you break it, they can call on the Oath once to force a decision of yours."

    def accepted(self, play: Play[State]) -> None:
        state = play.state
        for swearer in state.players[self.to].living[:1]:
            pain.inflict(play, pain.affliction(state, PainKind.OATH, swearer, self.by, self.oath))
        play.then(JoinWindow(self.by, state.mat.fighter(self.to).side))

    def declined(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.to)} will not swear.", rule="BRS-104")
        play.then(TakeSides(self.by, self.refused_by))


class JoinWindow(CallWindow):
    side: int | None

    def declared(self, table: Sands) -> str:
        return "means to stay out" if self.side is None else f"means to join {side_name(table, self.side)}"

    def sides(self, table: Sands) -> list[int]:
        """The sides that the player could be made to join."""
        return [index for index, side in enumerate(table.mat.sides) if self.on not in side.barred]

    def calls(self, table: Sands, caller: SeatId) -> Sequence[Call]:
        calls: list[Call] = [
            ForceSide(caller, self.on, side) for side in self.sides(table) if side != self.side
        ]
        return calls if self.side is None else [*calls, BarSide(caller, self.on, self.side)]

    def matters(self, state: State, seat: SeatId) -> bool:
        is_concerned = state.mat.side_of(seat) is not None or self.is_owed_an_oath(state, seat)
        return is_concerned and state.mat.side_of(seat) != self.side

    def run(self, play: Play[State]) -> None:
        take_side(play, self.on, self.side)


class ForceSide(Call):
    side: int

    def button(self, table: Sands) -> str:
        return f"Make them join {table.name(table.mat.sides[self.side].leader)}"

    def purpose(self, table: Sands) -> str:
        return f"make {table.name(self.on)} join {side_name(table, self.side)}"

    def force(self, play: Play[State]) -> None:
        state, meant = play.state, play.pending(JoinWindow).declared(play.state)
        play.say(f"{state.name(self.on)} {meant}, but is forced to do otherwise.", rule="BRS-084")
        play.cancel(Window)
        take_side(play, self.on, self.side)


class BarSide(Call):
    side: int

    def button(self, table: Sands) -> str:
        return "Keep them off that side"

    def purpose(self, table: Sands) -> str:
        return f"keep {table.name(self.on)} off {side_name(table, self.side)}"

    def force(self, play: Play[State]) -> None:
        state = play.state
        state.mat.sides[self.side].barred.append(self.on)
        play.say(f"{state.name(self.on)} may not join {side_name(state, self.side)}.", rule="BRS-084")
        play.cancel(Window)
        if state.mat.stage == "gathering":
            play.then(TakeSides(self.on))
        else:
            take_side(play, self.on, None)


def uncommitted(table: Sands, components: Sequence[Component]) -> list[Slot]:
    """The dice of one player's Components that are still on the sheet, and that no Stipulation bans."""
    if not components:
        return []
    clash, seat, slots = table.mat, components[0].owner, []
    barred = set(map(_slot, clash.fighter(seat).dice))
    if clash.stipulations:
        barred.update(clash.forbidden(seat, Limit.TRAITS))
    for component in components:
        for slot in component.slots:
            if slot.state is FILLED and slot.id not in barred:
                slots.append(slot)
    return slots


def hold_back_field(table: Sands, components: Sequence[Component]) -> Field:
    slots = Later(lambda: uncommitted(table, components))
    return Picks("hold_back", "Hold back Traits", slots, folded=True, rule="BRS-105")


def put_on_mat(state: State, seat: SeatId, slots: Sequence[Slot]) -> list[Die]:
    """Commit dice, not yet rolled."""
    dice, paired = [], []
    for slot in slots:
        die = Die(state.fresh_id("die"), slot.id, slot.trait, slot.size, slot.aspect, None, slot.legendary)
        dice.append(die)
        paired.append((die, slot))
    empower(state, seat, paired)
    state.mat.fighter(seat).dice += dice
    return dice


def most_to_commit(table: Sands, seat: SeatId) -> int:
    """Powers change this only at the start of a Clash, and not for a guest who joins it later."""
    clash, most = table.mat, table.figures.first_commit
    if clash.stage == "fighting":
        return most
    limits = [most + table.players[seat].amount_of(Effect.LEGION)]
    for foe in clash.foes(seat):
        if fortresses := table.players[foe].powers(Effect.FORTRESS):
            here = ["", *(each.id for each in table.in_scene(foe))]
            limits += [power.amount for boon, power in fortresses if boon.component in here]
    return min(limits)


class CommitInOrder(Step[State]):
    """The Chronicler, the other Leader, then the rest as they joined. Then everyone rolls."""

    def run(self, play: Play[State]) -> None:
        seats = [fighter.seat for fighter in play.state.mat.fighters]
        play.then(*map(Commit, seats), RollIn(seats))


class Commit(Ask[State]):
    def allowed(self, table: Sands) -> list[Component]:
        here = table.in_scene(self.seat)
        return (
            [each for each in here if is_allowed(table, self.seat, each.id)]
            if table.mat.stipulations
            else here
        )

    def ready(self, table: Sands) -> list[Component]:
        """What could be committed: first what must be, then the strongest."""
        engaged = [side.engaged for side in table.mat.sides]
        return sorted(self.allowed(table), key=lambda each: (each.id not in engaged, -each.strength))

    def lapses(self, state: State) -> bool:
        return not self.allowed(state)

    def form_fields(self, state: State) -> Sequence[Field]:
        ready, most = self.ready(state), most_to_commit(state, self.seat)
        components = Picks("components", "Components", ready, min=1, max=most, default=ready[:most])
        return [components, hold_back_field(state, ready)]

    def form(self, state: State) -> Form:
        most = most_to_commit(state, self.seat)
        return Form(
            f"Commit up to {most} Components" if most > 1 else "A fortress holds you to 1 Component",
            self.form_fields(state),
            rule="BRS-105",
            button="Commit",
            help="Their dice are what you fight with. More can follow between rounds.",
        )

    def preview(self, view: Sands, components: list[Component], hold_back: list[Slot]) -> Preview:
        dice = count(len([s for s in uncommitted(view, components) if s not in hold_back]), "die", "dice")
        return Preview(f"You fight with {company(components)}.", f"Commit {dice}")

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {"hold_back": []} if rng.random() < 0.9 else {}

    def resolve(self, play: Play[State], components: list[Component], hold_back: list[Slot]) -> None:
        state, clash = play.state, play.state.mat
        engaged = clash.camp(self.seat).engaged
        for each in self.allowed(state):
            if each.id == engaged and each not in components:
                raise Refused(
                    f"{each} is in the act that started this, and must be committed.", rule="BRS-105"
                )
        free = uncommitted(state, components)
        slots = [slot for slot in free if slot not in hold_back] if hold_back else free
        if free and not slots:
            raise Refused("That holds back every die. Commit at least one.", rule="BRS-105")
        clash.fighter(self.seat).components = [component.id for component in components]
        put_on_mat(state, self.seat, slots)
        if play.is_heard:
            dice = count(len(slots), "die", "dice")
            play.say(f"{state.name(self.seat)} commits {company(components)}: {dice}.", rule="BRS-105")


class RollIn(Step[State]):
    """The opening roll. Everyone's dice are down before any power or fall touches them."""

    seats: list[SeatId]

    def run(self, play: Play[State]) -> None:
        play.state.mat.stage = "fighting"
        for seat in self.seats:
            if dice := play.state.mat.fighter(seat).dice:
                faces = roll_available(play, seat, dice, "the start of the Clash", afresh=True)
                play.say(f"{play.state.name(seat)} rolls {faces}.", rule="BRS-106")
