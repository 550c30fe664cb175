"""The hero's Vow: a greater Refresh, at a cost in Doom."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Field, Form, Pick, Play, Preview, Prompt, SeatId, Text
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.clash.rolling import roll_available
from longtable.games.blood_red_sands.state import (
    CROSSED,
    LYING_BATTERED,
    REOPENED,
    USED,
    Die,
    Sands,
    State,
    Vow,
    VowKind,
)
from longtable.kit import count, listed

FINAL_VOWS = [VowKind.SLAY, VowKind.DIE, VowKind.SERVE]
_FAILURE, _SUCCESS, _DEATH = VowKind.FAILURE, VowKind.SUCCESS, VowKind.DEATH
_VOW_RULES = {_FAILURE: "BRS-146", _SUCCESS: "BRS-147", _DEATH: "BRS-148"}
_COSTS = {
    VowKind.SLAY: "From now on the Witch King can spend your Doom to make you reroll.",
    VowKind.DIE: "Even if you win, your hero dies in the Epilogue.",
    VowKind.SERVE: "If you win you become the Witch King, and if you lose, a revenant.",
}


def open_vows(table: Sands, seat: SeatId) -> list[Vow]:
    """The Vows that this seat could make in the present Exchange, or at the start of its attack."""
    player, clash = table.players[seat], table.mat
    if not player.is_hero or player.fate or (table.ordeal and table.is_a("judging")):
        return []
    if table.ordeal and table.is_a("final"):
        return [Vow(kind, table.king.seat) for kind in FINAL_VOWS[len(player.vows) :][:1]]
    foes, leader, made, vows = clash.facing(seat), clash.camp(seat).leader, [], []
    for vow in player.vows:
        made.append(vow.kind)
    for foe in () if _FAILURE in made else foes:
        if table.players[foe].objective_met is not False:
            vows.append(Vow(_FAILURE, foe))
    if leader != seat and _SUCCESS not in made and not table.players[leader].objective_met:
        vows.append(Vow(_SUCCESS, leader))
    for foe in () if _DEATH in made else foes:
        main = table.players[foe].main
        if (left := len(main.dice)) and len(main.slots) - left <= table.figures.most_wounds_for_vow:
            vows.append(Vow(_DEATH, foe))
    return vows


def spent(table: Sands, seat: SeatId) -> list[Die]:
    """The dice that a Vow would bring back."""
    fighter = table.mat.fighter(seat)
    return fighter.lying(USED) + fighter.lying(LYING_BATTERED)


def sworn(table: Sands, vow: Vow) -> str:
    named = table.players[vow.on]
    return {
        VowKind.FAILURE: f"{named} will fail",
        VowKind.SUCCESS: f"{named} will succeed",
        VowKind.DEATH: f"{named.main} will die",
        VowKind.SLAY: f"{named.main} will be overthrown",
        VowKind.DIE: "victory is worth dying for",
        VowKind.SERVE: "the Mad God will have a servant",
    }[vow.kind]


def _cost(vow: Vow) -> str:
    usual = "It costs 1 Doom, and 1 more if you break it. Doom tells only at the end of a Saga."
    return _COSTS.get(vow.kind, usual)


class MakeVow(Prompt[State]):
    plight: str = ""

    whim = 0.2

    def words(self, table: Sands, vow: Vow) -> Text:
        named = table.players[vow.on].main
        suggestions = [line.format(name=named) for line in (SUGGEST.vows | TALES.final_vows)[vow.kind]]
        return Text("words", "Speak your Vow", suggestions, required=True)

    def form(self, state: State) -> Form:
        vows = open_vows(state, self.seat)
        vow = Pick("vow", "You swear that", vows, say=lambda each: sworn(state, each), default=vows[0])
        return Form(
            f"{self.plight}Make a Vow?",
            [vow, self.words(state, vows[0])],
            rule="BRS-145",
            button="Make a Vow",
            help=f"Your Used and Battered dice come back. {_cost(vows[0])}",
        )

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        return [self.words(view, answer["vow"])] if answer["vow"] else []

    def preview(self, view: Sands, vow: Vow, words: str) -> Preview:
        dice = count(len(spent(view, self.seat)), "die comes", "dice come")
        return Preview(f"You swear that {sworn(view, vow)}, and {dice} back. {_cost(vow)}", "Swear it")

    def resolve(self, play: Play[State], vow: Vow, words: str) -> None:
        state, hero, exchange = play.state, play.state.players[self.seat], play.state.exchange
        hero.vows.append(Vow(vow.kind, vow.on, words))
        hero.doom += 1
        state.mat.fighter(self.seat).may_yield = False
        if exchange.attack.seat == self.seat and vow.kind in (_FAILURE, _DEATH):
            exchange.target, exchange.target_is_named = vow.on, True
        rule = _VOW_RULES.get(vow.kind, "BRS-182")
        if play.is_heard:
            play.say(f"{hero} rises and vows that {sworn(state, vow)}, and gains 1 Doom.", rule=rule)
            play.quote(self.seat, words, rule="BRS-145")
        if dice := spent(state, self.seat):
            faces = roll_available(play, self.seat, dice, "your Vow", afresh=True)
            play.say(f"{hero}'s spent dice come back as {faces}.", rule="BRS-149")
        if crossed := [slot for slot in hero.main.slots if slot.state is CROSSED]:
            for slot in crossed:
                slot.state = REOPENED
            play.say(f"{listed(crossed)} can be filled again from the Horde.", rule="BRS-150")
