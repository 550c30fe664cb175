"""Yielding: who may, what it costs them, and who leads after them."""

from collections.abc import Sequence

from longtable.engine import (
    Choice,
    Form,
    Pick,
    Play,
    Prompt,
    SeatId,
    Step,
    Window,
)
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.calls import Call, CallWindow
from longtable.games.blood_red_sands.rules.clash.aftermath import lose, send_home, would_break
from longtable.games.blood_red_sands.state import (
    AVAILABLE,
    Sands,
    State,
)
from longtable.kit import listed


class AfterDefending(Step[State]):
    """The defender may Yield. One who fights alone and attacks next is not stopped to be asked:
    Yielding stays open to them until they do something else.
    """

    seat: SeatId

    def run(self, play: Play[State]) -> None:
        clash, fighter = play.state.mat, play.state.mat.fighter(self.seat)
        if len(clash.standing(fighter.side)) == 1 and fighter.has(AVAILABLE):
            fighter.may_yield = True
        else:
            play.then(YieldOrStay(self.seat))


class YieldOrStay(Window[State]):
    seat: SeatId
    following: bool = False
    """Their Leader has just Yielded."""

    rule = "BRS-151"
    topic = "yielding"
    go_on = "Fight on"

    def lapses(self, state: State) -> bool:
        fighter = state.mat.fighter(self.seat)
        return fighter.has_yielded or (self.following and not fighter.may_follow)

    def run(self, play: Play[State]) -> None:
        play.state.mat.fighter(self.seat).may_follow = False

    def question(self, state: State, seat: SeatId) -> str:
        return f"{'Your Leader has Yielded' if self.following else 'You have defended'}. Fight on, or Yield?"

    def responses(self, state: State) -> Sequence[Prompt[State]]:
        return [Yield(self.seat, self.following, in_window=True)]


class Yield(Prompt[State]):
    following: bool = False
    in_window: bool = False

    nests = False
    whim = 0.2

    def form(self, state: State) -> Form:
        clash, fighter = state.mat, state.mat.fighter(self.seat)
        side = clash.sides[fighter.side]
        if len(clash.standing(fighter.side)) == 1:
            spoils = f": {listed(side.spoils)}" if side.spoils else ""
            cost = f"Your side loses the Clash{spoils}.{_dread(state, self.seat)}"
        elif side.first_leader == self.seat:
            cost = "You appoint a new Leader, and still suffer the Spoils if your side loses."
        else:
            cost = "You take a “Defeated by” Weakness, and your side fights on."
        advice = f"Your undamaged dice go home. {cost}"
        return Form("Yield", rule="BRS-151", button="Yield", help=advice, grave=True)

    def resolve(self, play: Play[State]) -> None:
        fighter = play.state.mat.fighter(self.seat)
        fighter.may_yield = fighter.may_follow = False
        if self.in_window:
            play.cancel(YieldOrStay)
        play.then(YieldWindow(self.seat, self.following))


def _dread(table: Sands, seat: SeatId) -> str:
    """A warning, if losing now would cost a hero or a Witch King more than the Spoils."""
    if table.is_a("judging"):
        return " Your hero must then retire."
    if would_break(table, table.players[seat]):
        return f" With every die damaged, {table.players[seat].main} will be Broken."
    return ""


class YieldWindow(CallWindow):
    following: bool

    def declared(self, table: Sands) -> str:
        return "is about to Yield"

    def calls(self, table: Sands, caller: SeatId) -> Sequence[Call]:
        return [ForbidYield(caller, self.on)]

    def matters(self, state: State, seat: SeatId) -> bool:
        return super().matters(state, seat) or self.is_owed_an_oath(state, seat)

    def run(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.on)} Yields.", rule="BRS-151")
        play.then(Withdraw(self.on, self.following))


class ForbidYield(Call):
    def button(self, table: Sands) -> str:
        return "Make them fight on"

    def purpose(self, table: Sands) -> str:
        return f"stop {table.name(self.on)} Yielding this time"

    def force(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.on)} may not Yield, and must fight on.", rule="BRS-084")
        play.cancel(Window)


class Withdraw(Step[State]):
    """A player is out, by Yielding or by a Rout."""

    seat: SeatId
    following: bool = False

    def run(self, play: Play[State]) -> None:
        state, clash, fighter = play.state, play.state.mat, play.state.mat.fighter(self.seat)
        side = clash.sides[fighter.side]
        fighter.has_yielded = True
        send_home(state, fighter, battered_too=False)
        if self.seat != side.first_leader:
            last = None if self.following else fighter.last_attacker
            pain.inflict(
                play, pain.defeat(state, self.seat, clash.rival(self.seat) if last is None else last)
            )
        rest = clash.standing(fighter.side)
        if not rest:
            lose(play, fighter.side)
        elif self.seat == side.leader:
            for each in rest:
                each.may_follow = True
            play.then(AppointSuccessor(self.seat), *(YieldOrStay(each.seat, following=True) for each in rest))


class AppointSuccessor(Choice[State, SeatId]):
    def choices(self, state: State) -> Sequence[SeatId]:
        return [fighter.seat for fighter in state.mat.standing(state.mat.fighter(self.seat).side)]

    def form(self, state: State) -> Form:
        seats = self.choices(state)
        choice = Pick("choice", "New Leader", seats, say=state.name, default=seats[0])
        return Form("Who leads your side now?", [choice], rule="BRS-153", button="Appoint them")

    def resolve(self, play: Play[State], choice: SeatId) -> None:
        state = play.state
        state.mat.camp(self.seat).leader = choice
        play.say(f"{state.name(choice)} now leads in place of {state.name(self.seat)}.", rule="BRS-153")
