"""Reinforcing: after a round, each player who Advanced dice in it may bring in more, in one way."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import (
    Field,
    Forgo,
    Form,
    Offer,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    SeatId,
    Step,
)
from longtable.games.blood_red_sands.rules.clash.rolling import roll_newcomers
from longtable.games.blood_red_sands.rules.clash.sides import (
    Commit,
    JoinWindow,
    RollIn,
    hold_back_field,
    put_on_mat,
    uncommitted,
)
from longtable.games.blood_red_sands.rules.clash.stipulations import is_allowed
from longtable.games.blood_red_sands.rules.components.building import Build, FillSlots, can_build, can_fill
from longtable.games.blood_red_sands.rules.components.sorcery import DieRow, sizes
from longtable.games.blood_red_sands.rules.narration import does, in_passing
from longtable.games.blood_red_sands.state import Component, Limit, Sands, Slot, State
from longtable.kit import count, listed


def reinforcing_is_allowed(table: Sands, seat: SeatId) -> bool:
    clash = table.mat
    return clash.flinched is None and not (clash.stipulations and clash.limits(seat, Limit.REINFORCING))


def in_reserve(table: Sands, seat: SeatId, among: Sequence[Component] | None = None) -> list[Component]:
    """Components not yet in the Clash that neither a Constraint nor a Stipulation keeps out of it."""
    clash, found = table.mat, []
    committed = clash.fighter(seat).components
    for each in table.players[seat].components if among is None else among:
        if (
            each.id in committed
            or not each.has_dice()
            or (each.constraints and each.is_kept_from(table.place))
        ):
            continue
        if not clash.stipulations or (is_allowed(table, seat, each.id) and uncommitted(table, [each])):
            found.append(each)
    return found


def summonable(table: Sands, seat: SeatId) -> list[Component]:
    absent = []
    for each in table.players[seat].components:
        if not (each.present or each.immobile):
            absent.append(each)
    return in_reserve(table, seat, absent) if absent and reinforcing_is_allowed(table, seat) else []


def reinforce(play: Play[State], seat: SeatId, slots: Sequence[Slot], what: object, rule: str) -> None:
    fighter = play.state.mat.fighter(seat)
    fighter.may_reinforce = fighter.may_yield = False
    faces = roll_newcomers(play, seat, put_on_mat(play.state, seat, slots), "your reinforcements")
    if play.is_heard:
        name = play.state.name(seat)
        play.say(f"{name} Reinforces with {in_passing(what)}, and rolls {faces or 'nothing'}.", rule=rule)


class Reinforcing(Step[State]):
    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        prompts: list[Prompt[State]] = []
        for each in state.mat.fighters:
            if each.may_reinforce and not each.has_yielded and reinforcing_is_allowed(state, each.seat):
                prompts += ways(state, each.seat)
        return prompts


def ways(table: Sands, seat: SeatId) -> list[Prompt[State]]:
    """The ways to Reinforce, with the one that brings most for least first, and the way not to."""
    found: list[Prompt[State]] = []
    if (bring := BringIn(seat)).ready(table):
        found.append(bring)
    if (add := AddDice(seat)).is_possible(table):
        found.append(add)
    if can_build(table, table.players[seat]) and not table.mat.limits(seat, Limit.ALL_BUT):
        found.append(BuildAndCommit(seat))
    if table.mat.bystanders and (invite := Invite(seat)).guests(table):
        found.append(invite)
    return [*found, StandPat(seat)] if found else []


def in_one_touch(fields: Sequence[Field]) -> Sequence[Field]:
    """The same fields folded away, as their defaults are the usual move."""
    for field in fields:
        field.folded = True
    return fields


class StandPat(Forgo[State]):
    topic = "reinforcing"

    def form(self, state: State) -> Form:
        return Form("Bring in no more dice", rule="BRS-141", button="No more dice")

    def resolve(self, play: Play[State]) -> None:
        play.state.mat.fighter(self.seat).may_reinforce = False


class BringIn(Prompt[State]):
    """One more Component: one that is here, or one that this round's attack has summoned."""

    def ready(self, table: Sands) -> list[Component]:
        summoned, ready = table.mat.fighter(self.seat).summoned, []
        for each in in_reserve(table, self.seat):
            if each.present or each.id == summoned:
                ready.append(each)
        return ready

    def form(self, state: State) -> Form:
        ready = self.ready(state)
        fields = [Pick("component", "Component", ready, default=ready[0]), hold_back_field(state, ready)]
        return Form("The round is over: bring in a Component?", fields, rule="BRS-143", button="Bring it in")

    def preview(self, view: Sands, component: Component, hold_back: list[Slot]) -> Preview:
        slots = [slot for slot in uncommitted(view, [component]) if slot not in hold_back]
        return Preview(f"{does(component, 'joins', 'join')} the fight with {listed(slots)}.")

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {"hold_back": []}

    def resolve(self, play: Play[State], component: Component, hold_back: list[Slot]) -> None:
        slots = [slot for slot in uncommitted(play.state, [component]) if slot not in hold_back]
        if not slots:
            raise Refused("That holds back every die. Commit at least one.", rule="BRS-143")
        play.state.move(component, play.state.place)
        play.state.mat.fighter(self.seat).components.append(component.id)
        reinforce(play, self.seat, slots, component, "BRS-143")


class BuildAndCommit(Build):
    whim = 1.0

    def form_fields(self, state: State) -> Sequence[Field]:
        return in_one_touch(super().form_fields(state))

    def form(self, state: State) -> Form:
        label = "The round is over: build a Component to Reinforce with?"
        return structs.replace(super().form(state), label=label, rare=False)

    def preview(self, view: Sands, name: str, dice: list[DieRow], immobile: bool = False) -> Preview:
        joining = listed(f"a d{row['size']} of {row['aspect']}" for row in dice)
        left = super().preview(view, name, dice).says
        return Preview(f"{does(name, 'joins', 'join')} the fight with {joining}. {left}", "Bring them in")

    def resolve(self, play: Play[State], name: str, dice: list[DieRow], immobile: bool = False) -> None:
        super().resolve(play, name, dice, immobile)
        built = play.state.players[self.seat].components[-1]
        play.state.mat.fighter(self.seat).components.append(built.id)
        reinforce(play, self.seat, built.dice, built, "BRS-143")


class AddDice(FillSlots):
    """Any number of dice on Components already committed: held back, new, or restored by a Vow."""

    whim = 1.0

    def components(self, table: Sands) -> list[Component]:
        committed = table.mat.fighter(self.seat).components
        mine = table.players[self.seat].components
        return [each for each in mine if each.id in committed and each.has_dice()]

    def held_back(self, table: Sands) -> list[Slot]:
        return uncommitted(table, self.components(table))

    def is_possible(self, table: Sands) -> bool:
        components = self.components(table)
        return can_fill(table, self.seat, components) or bool(uncommitted(table, components))

    def form_fields(self, state: State) -> Sequence[Field]:
        slots = self.held_back(state)
        fields: list[Field] = [Picks("held_back", "Traits held back", slots, default=slots)] if slots else []
        return in_one_touch(fields + self.fields(state))

    def form(self, state: State) -> Form:
        label = "The round is over: add dice to your Components?"
        horde = f"Your Horde holds {sizes(state.players[self.seat].horde) or 'nothing'}."
        return Form(label, self.form_fields(state), rule="BRS-142", button="Add dice", help=horde)

    def resolve(
        self,
        play: Play[State],
        restore: Sequence[Slot] = (),
        dice: Sequence[DieRow] = (),
        held_back: Sequence[Slot] = (),
    ) -> None:
        if not (held_back or restore or dice):
            raise Refused("Add at least one die.", rule="BRS-142")
        chosen = [*held_back, *self.fill(play, restore, dice)]
        slots = [slot for slot in self.held_back(play.state) if slot in chosen]
        reinforce(play, self.seat, slots, count(len(slots), "more die", "more dice"), "BRS-142")


class Invite(Prompt[State]):
    def guests(self, table: Sands) -> list[SeatId]:
        clash = table.mat
        declined = [guest for host, guest in clash.invited if host == self.seat]
        unwilling = declined + clash.camp(self.seat).barred
        return [seat for seat in clash.bystanders if seat not in unwilling and table.is_in_scene(seat)]

    def form(self, state: State) -> Form:
        guests = self.guests(state)
        guest = Pick("guest", "Invite", guests, say=state.name, default=guests[0])
        advice = "If they decline, you may Reinforce in another way."
        return Form(
            "The round is over: invite a bystander to your side?",
            [guest],
            rule="BRS-144",
            button="Invite",
            help=advice,
        )

    def resolve(self, play: Play[State], guest: SeatId) -> None:
        play.say(f"{play.state.name(self.seat)} calls on {play.state.name(guest)} for help.", rule="BRS-144")
        play.then(Invitation(self.seat, guest))


class Invitation(Offer[State]):
    rule = "BRS-144"
    yes = "Join them"
    no = "Stay out"

    def question(self, state: State) -> str:
        return f"{state.name(self.by)} asks you to join their side"

    def accepted(self, play: Play[State]) -> None:
        self.answered(play, play.state.mat.fighter(self.by).side)

    def declined(self, play: Play[State]) -> None:
        self.answered(play, None)

    def answered(self, play: Play[State], side: int | None) -> None:
        play.state.mat.bystanders.remove(self.to)
        play.then(InvitedWindow(self.to, side, self.by), AfterInviting(self.by, self.to))


class InvitedWindow(JoinWindow):
    """A call can overturn a guest's answer, but cannot send them to the side that did not invite them."""

    host: SeatId

    def sides(self, table: Sands) -> list[int]:
        return [table.mat.fighter(self.host).side]


class AfterInviting(Step[State]):
    """A guest who has come is the host's one option. Otherwise the host chooses again."""

    host: SeatId
    guest: SeatId

    def run(self, play: Play[State]) -> None:
        clash, host = play.state.mat, play.state.mat.fighter(self.host)
        if self.guest in clash.bystanders:
            clash.invited.append((self.host, self.guest))
        else:
            host.may_reinforce = host.may_yield = False
            play.then(Commit(self.guest), RollIn([self.guest]))
