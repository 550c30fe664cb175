"""Rerolling one die, with an Edge Token or by Advancing a Finesse die."""

from collections.abc import Sequence

from longtable.engine import Ask, Form, Pick, Play, Preview, Prompt, SeatId, Step, Window, toggle
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.rules.calls import Call, CallWindow
from longtable.games.blood_red_sands.rules.dice import show
from longtable.games.blood_red_sands.rules.rolling import reroll
from longtable.games.blood_red_sands.state import Aspect, Die, DieState, Effect, Sands, State


class SpendEdge(Prompt[State]):
    nests = False

    def dice(self, table: Sands) -> list[Die]:
        return [die for die in table.mat.fighter(self.seat).available if die.can_be_rerolled]

    def is_possible(self, table: Sands) -> bool:
        return bool(table.players[self.seat].edge and self.dice(table))

    def form(self, state: State) -> Form:
        fields = [Pick("die", "Die", self.dice(state), say=show)]
        here = ["", *(each.id for each in state.in_scene(self.seat))]
        if any(boon.component in here for boon, _ in state.players[self.seat].powers(Effect.SOUL_WELL)):
            fields.append(toggle("reaper", "Make it a Soul Reaper until it is Refreshed", rule="BRS-206"))
        return Form(
            "Spend an Edge Token to reroll a die",
            fields,
            rule="BRS-123",
            button="Reroll with Edge",
            help="The token goes under the die, and comes back when that die is Refreshed.",
        )

    def preview(self, view: Sands, die: Die, reaper: bool = False) -> Preview:
        return Preview(odds.of_reroll(die), f"Reroll the {die.face}")

    def resolve(self, play: Play[State], die: Die, reaper: bool = False) -> None:
        play.then(RerollWindow(self.seat, die.id, with_edge=True, reaper=reaper))


class FinesseRerolls(Step[State]):
    """Each Finesse die just Advanced offers one reroll. No Aspect can cancel that."""

    seat: SeatId

    def run(self, play: Play[State]) -> None:
        hand = play.state.exchange.hand(self.seat)
        for die in play.state.mat.advanced(hand):
            if die.has_finesse and die.id not in hand.rerolls_taken:
                hand.rerolls_taken.append(die.id)
                play.then(FinesseReroll(self.seat, die.id))


def rerollable(table: Sands, seat: SeatId) -> list[Die]:
    """The dice that a player's Finesse could reroll."""
    dice = table.mat.fighter(seat).dice
    return [d for d in dice if d.can_be_rerolled and d.state in (DieState.AVAILABLE, DieState.ADVANCED)]


class FinesseReroll(Ask[State]):
    finesse: str

    def dice(self, table: Sands) -> list[Die]:
        return rerollable(table, self.seat)

    def lapses(self, state: State) -> bool:
        return not self.dice(state)

    def form(self, state: State) -> Form:
        return Form(
            "Finesse: reroll one of your dice for free?",
            [Pick("die", "Die", self.dice(state), say=show, optional=True)],
            rule="BRS-133",
            button="No reroll",
            help="Touch an Advanced or Available die to reroll it.",
        )

    def preview(self, view: Sands, die: Die | None) -> Preview:
        if die is None:
            return Preview("Touch an Advanced or Available die to reroll it, or keep them all.")
        in_play = " It is Advanced, so your score changes with it." if die.state is DieState.ADVANCED else ""
        return Preview(odds.of_reroll(die) + in_play, f"Reroll the {die.face}")

    def resolve(self, play: Play[State], die: Die | None) -> None:
        if die is not None:
            hand = play.state.exchange.hand(self.seat)
            hand.held += [
                each for each in (self.finesse, die.id) if each in hand.dice and each not in hand.held
            ]
            play.then(RerollWindow(self.seat, die.id, with_edge=False))


class RerollWindow(CallWindow):
    die: str
    with_edge: bool
    reaper: bool = False

    rule = "BRS-125"

    def _die(self, table: Sands) -> Die:
        die = table.mat.fighter(self.on).die(self.die)
        assert die is not None
        return die

    def lapses(self, state: State) -> bool:
        die = state.mat.fighter(self.on).die(self.die)
        return die is None or not die.can_be_rerolled

    def declared(self, table: Sands) -> str:
        return f"is about to reroll the {show(self._die(table))}"

    def calls(self, table: Sands, caller: SeatId) -> Sequence[Call]:
        return [BlockReroll(caller, self.on, self.die)]

    def is_worth_stopping(self, table: Sands, caller: SeatId) -> bool:
        return odds.gain_of_reroll(self._die(table)) >= odds.WORTH_A_CALL

    def run(self, play: Play[State]) -> None:
        player, die = play.state.players[self.on], self._die(play.state)
        before = die.face
        reroll(play, self.on, [die], "a reroll")
        if self.with_edge:
            player.edge -= 1
            die.edge += 1
        means, rule = ("an Edge Token", "BRS-123") if self.with_edge else ("Finesse", "BRS-133")
        play.say(f"{player} uses {means} to reroll {die}: {before} becomes {die.face}.", rule=rule)
        if self.reaper and not die.is_lent:
            die.own_power, die.power, die.is_lent = die.power, Aspect.REAPER, True
            play.say(f"The Well of Souls makes {die} a Soul Reaper.", rule="BRS-206")


class BlockReroll(Call):
    die: str

    rule = "BRS-125"

    def button(self, table: Sands) -> str:
        return "Block the reroll"

    def purpose(self, table: Sands) -> str:
        return f"block {table.name(self.on)}'s reroll"

    def force(self, play: Play[State]) -> None:
        for die in play.state.mat.fighter(self.on).those([self.die]):
            die.locked = True
            play.say(f"{die} stays at {die.face} until it is used or damaged.", rule="BRS-125")
        play.cancel(Window)
