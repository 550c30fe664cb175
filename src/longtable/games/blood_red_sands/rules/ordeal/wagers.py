"""Wagers: Horde dice or Edge pushed forward, in a Contest or over who is in a scene."""

from collections.abc import Sequence
from random import Random
from typing import Any

from longtable.engine import Field, Number, Picks, Play, Refused, SeatId
from longtable.games.blood_red_sands.rules import piles
from longtable.games.blood_red_sands.rules.sorcery import sizes
from longtable.games.blood_red_sands.state import Effect, Loose, Sands, State, Wager


def says(wager: Wager) -> str:
    return f"{wager.edge} Edge" if wager.edge else sizes(wager.dice)


def can_wager(table: Sands, seat: SeatId, against_edge: int = 0) -> bool:
    player = table.players[seat]
    return player.edge > against_edge or bool(player.horde and not against_edge)


def wager_fields(table: Sands, seat: SeatId, most: int = 1, against_edge: int = 0) -> list[Field]:
    """The fields `dice` and `edge`. They start out as the best dice, or else as the least Edge that would do."""
    horde, edge = [] if against_edge else piles.horde_of(table, seat), table.players[seat].edge
    fields: list[Field] = (
        [Picks("dice", "Horde dice", horde, max=most, default=horde[:most])] if horde else []
    )
    if edge > against_edge:
        least = 0 if horde else against_edge + 1
        label = "Edge in place of dice" if horde else "Edge"
        fields.append(Number("edge", label, least, edge, least, folded=bool(horde), rule="BRS-006"))
    return fields


def sample(rng: Random, fields: Sequence[Field]) -> dict[str, Any]:
    return {field.name: field.read(None) for field in fields} if rng.random() < 0.8 else {}


def check(dice: Sequence[Loose], edge: int, rule: str) -> None:
    if not (dice or edge):
        raise Refused("Touch a die in your Horde, or put up Edge.", rule=rule)


def push(state: State, seat: SeatId, dice: Sequence[Loose], edge: int, rule: str) -> Wager:
    """Edge, if any is named, goes in place of the dice."""
    check(dice, edge, rule)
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
    return " and ".join(filter(None, [sizes(dice), f"{edge} Edge" * bool(edge)]))


def wins_ties(table: Sands, seat: SeatId, against: SeatId) -> bool:
    foresight = [bool(table.players[each].powers(Effect.FORESIGHT)) for each in (seat, against)]
    return foresight == [True, False]


def throw(play: Play[State], wagers: Sequence[Wager], why: str, rule: str) -> list[int]:
    """Each player's best face."""
    best = [max(play.roll(wager.dice, by=wager.by, why=why)) for wager in wagers]
    rolls = (
        f"{play.state.name(w.by)} rolls {face} on {says(w)}" for w, face in zip(wagers, best, strict=True)
    )
    play.say(f"{'; '.join(rolls)}.", rule=rule)
    return best
