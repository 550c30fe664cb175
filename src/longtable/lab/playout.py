"""One game played by bots, in place. Every simulation spends its time here."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from longtable.engine.bots import answers
from longtable.engine.chance import Chance
from longtable.engine.errors import Refused
from longtable.engine.flow import Flow, Open
from longtable.engine.guessing import guess, to_try
from longtable.engine.parley import Pass
from longtable.engine.play import Play
from longtable.engine.position import Result


class Playout(NamedTuple):
    result: Result | None
    """None if the game got stuck, or was still going after the most moves allowed."""
    decisions: int


def play_out(flow: Flow, bots: Sequence[str], chance: Chance, rng: Random, most_moves: int) -> Playout:
    """Play on from any position, with the named bot in each seat."""
    play = Play(flow.position, chance, is_heard=False)
    if set(bots) == {"random"}:
        decisions = _play_at_random(flow, play, rng, most_moves)
    else:
        decisions = _play_with(bots, flow, play, rng, most_moves)
    return Playout(flow.position.result, decisions)


def _play_with(bots: Sequence[str], flow: Flow, play: Play[Any], rng: Random, most_moves: int) -> int:
    """Gives the number of decisions. It stops early if a seat has no legal move."""
    decisions = 0
    for _ in range(most_moves):
        if not (first := flow.next_prompt):
            break
        prompts = flow.turn_of(first.seat)
        for chosen, values, _ in answers(flow, first.seat, bots[first.seat], rng):
            decides = _is_decision(flow, prompts, chosen)
            try:
                flow.answer_in(play, chosen, values)
            except Refused:
                continue
            decisions += decides
            break
        else:
            break
    return decisions


def _play_at_random(flow: Flow, play: Play[Any], rng: Random, most_moves: int) -> int:
    """The same with `random` in every seat, which needs only the turn of the seat that moves."""
    decisions = moves = refusals = 0
    prompts = flow.next_turn()
    while prompts and moves < most_moves and (chosen := to_try(prompts, refusals, rng)):
        values = guess(flow, chosen, rng)
        decides = _is_decision(flow, prompts, chosen)
        try:
            flow.answer_in(play, chosen, values, at_random=True)
        except Refused:
            refusals += 1
            continue
        if decides:
            decisions += 1
        prompts, moves, refusals = flow.next_turn(), moves + 1, 0
    return decisions


def _is_decision(flow: Flow, prompts: Sequence[Open], chosen: Open) -> bool:
    """Whether the seat had two or more answers. Letting a response window pass does not count."""
    if len(prompts) > 1:
        return type(chosen.prompt) is not Pass
    for field in flow.fields(chosen):
        if not field.is_fixed():
            return True
    return False
