"""Wagers: Horde dice or Edge pushed forward, in a Contest or over who is in a scene."""

from collections.abc import Sequence
from random import Random
from typing import Any

from longtable.engine import Field, Number, Picks, Play, Prompt, Refused, SeatId
from longtable.games.blood_red_sands.rules.components import piles
from longtable.games.blood_red_sands.rules.components.sorcery import sizes
from longtable.games.blood_red_sands.state import Effect, Loose, Sands, State, Wager
from longtable.kit import listed


def says(wager: Wager) -> str:
    return f"{wager.edge} Edge" if wager.edge else sizes(wager.dice)


def can_wager(table: Sands, seat: SeatId, against_edge: int = 0) -> bool:
    player = table.players[seat]
    return player.edge > against_edge or bool(player.horde and not against_edge)


def wager_fields(table: Sands, seat: SeatId, most: int = 1, against_edge: int = 0) -> list[Field]:
    """The fields `dice` and `edge`. They start as the best dice, or else as the least Edge that will do."""
    horde = [] if against_edge else piles.horde_of(table, seat)
    edge = table.players[seat].edge
    fields: list[Field] = []
    if horde:
        fields.append(Picks("dice", "Horde dice", horde, max=most, default=horde[:most]))
    if horde and edge:
        fields.append(Number("edge", "Edge in place of dice", 0, edge, 0, folded=True, rule="BRS-006"))
    elif edge > against_edge:
        fields.append(Number("edge", "Edge", against_edge + 1, edge, against_edge + 1, rule="BRS-006"))
    return fields


class Wagering(Prompt[State]):
    """A prompt with `wager_fields`."""

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return (
            {field.name: field.read(None) for field in self.form_fields(state)} if rng.random() < 0.8 else {}
        )


def push(state: State, seat: SeatId, dice: Sequence[Loose], edge: int, rule: str) -> Wager:
    """Edge, if any is named, goes in place of the dice."""
    if not (dice or edge):
        raise Refused("Touch a die in your Horde, or put up Edge.", rule=rule)
    wager = Wager(seat, [] if edge else [die.size for die in piles.pick_up(state, dice)], edge)
    state.players[seat].edge -= edge
    state.tale.wagers.append(wager)
    return wager


def pay_out(state: State, to: SeatId | None = None) -> str:
    """Give all that has been wagered to one player, or each their own back. Says what there was."""
    dice, edge = list[int](), 0
    for wager in state.tale.wagers:
        player = state.players[wager.by if to is None else to]
        player.horde += wager.dice
        player.edge += wager.edge
        dice, edge = dice + wager.dice, edge + wager.edge
    state.tale.wagers.clear()
    return " and ".join(filter(None, [sizes(dice), f"{edge} Edge" if edge else ""]))


def wins_ties(table: Sands, seat: SeatId, against: SeatId) -> bool:
    """Whether a power gives this player the ties, and their opponent has none to match it."""
    mine, theirs = (table.players[each].powers(Effect.FORESIGHT) for each in (seat, against))
    return bool(mine) and not theirs


def throw(play: Play[State], wagers: Sequence[Wager], why: str, rule: str) -> list[int]:
    """Each player's best face."""
    best, lines = [], []
    for wager in wagers:
        faces = play.roll(wager.dice, by=wager.by, why=why)
        best.append(max(faces))
        if play.is_heard:
            lines.append(f"{play.state.name(wager.by)} rolls {listed(faces)} on {says(wager)}")
    play.say(f"{'; '.join(lines)}.", rule=rule)
    return best
