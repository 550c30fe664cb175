"""Rerolling one die, with an Edge Token or by Advancing a Finesse die."""

from longtable.engine import Ask, Forgo, Form, Pick, Play, Preview, Prompt, SeatId, toggle
from longtable.games.blood_red_sands import odds
from longtable.games.blood_red_sands.rules.clash.dice import show
from longtable.games.blood_red_sands.rules.clash.potency import works
from longtable.games.blood_red_sands.rules.clash.rolling import RerollWindow
from longtable.games.blood_red_sands.state import Aspect, Die, DieState, Effect, Sands, State


def is_at_a_well(table: Sands, seat: SeatId) -> bool:
    """Whether a Well of Souls of the player's stands here, and a Soul Reaper would do them any good."""
    if not (wells := table.players[seat].powers(Effect.SOUL_WELL)):
        return False
    here = ["", *(each.id for each in table.in_scene(seat))]
    return any(boon.component in here for boon, _ in wells) and works(table, seat, Aspect.REAPER)


class SpendEdge(Prompt[State]):
    nests = False

    def dice(self, table: Sands) -> list[Die]:
        return [die for die in table.mat.fighter(self.seat).available if die.can_be_rerolled()]

    def is_possible(self, table: Sands) -> bool:
        for die in table.mat.fighter(self.seat).available if table.players[self.seat].edge else ():
            if die.can_be_rerolled():
                return True
        return False

    def form(self, state: State) -> Form:
        fields = [Pick("die", "Die", self.dice(state), say=show)]
        if is_at_a_well(state, self.seat):
            fields.append(toggle("reaper", "Make it a Soul Reaper until it is Refreshed", rule="BRS-206"))
        return Form(
            "Spend an Edge Token to reroll a die",
            fields,
            rule="BRS-123",
            button="Reroll with Edge",
            help="The token goes under the die, and comes back when that die is Refreshed.",
        )

    def preview(self, view: Sands, die: Die, reaper: bool = False) -> Preview:
        return Preview(odds.of_own_reroll(view, self.seat, die), f"Reroll the {die.face}")

    def resolve(self, play: Play[State], die: Die, reaper: bool = False) -> None:
        play.then(RerollWindow(self.seat, die.id, with_edge=True, reaper=reaper))


def offer_finesse_rerolls(play: Play[State], seat: SeatId) -> None:
    """Each Finesse die just Advanced offers one reroll. No Aspect can cancel that."""
    hand = play.state.exchange.hand(seat)
    for die in play.state.mat.advanced(hand):
        if die.has_finesse() and die.id not in hand.rerolls_taken:
            hand.rerolls_taken.append(die.id)
            play.then(FinesseReroll(seat, die.id))


def rerollable(table: Sands, seat: SeatId) -> list[Die]:
    """The dice that a player's Finesse could reroll."""
    return [die for die in table.mat.fighter(seat).dice if die.can_be_rerolled()]


def can_reroll(table: Sands, seat: SeatId) -> bool:
    """Whether any die is `rerollable`."""
    for die in table.mat.fighter(seat).dice:
        if die.can_be_rerolled():
            return True
    return False


class FinesseReroll(Ask[State], Forgo[State]):
    finesse: str

    topic = "finesse"

    def dice(self, table: Sands) -> list[Die]:
        return rerollable(table, self.seat)

    def lapses(self, state: State) -> bool:
        return not can_reroll(state, self.seat)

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
        return Preview(odds.of_own_reroll(view, self.seat, die) + in_play, f"Reroll the {die.face}")

    def resolve(self, play: Play[State], die: Die | None = None) -> None:
        if die is not None:
            hand = play.state.exchange.hand(self.seat)
            hand.held += [
                each for each in (self.finesse, die.id) if each in hand.dice and each not in hand.held
            ]
            play.then(RerollWindow(self.seat, die.id, with_edge=False))
