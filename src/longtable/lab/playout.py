"""One game played by bots, in place. Every simulation spends its time here."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from longtable.engine.bots import Idea, ideas
from longtable.engine.chance import Chance
from longtable.engine.errors import Refused
from longtable.engine.flow import Flow
from longtable.engine.parley import Pass
from longtable.engine.position import Result


class Playout(NamedTuple):
    result: Result | None
    """None if the game got stuck, or was still going after the most moves allowed."""
    decisions: int


def play_out(flow: Flow, bots: Sequence[str], chance: Chance, rng: Random, most_moves: int) -> Playout:
    """Play on from any position, with the named bot in each seat."""
    decisions = 0
    for _ in range(most_moves):
        if not flow.asked:
            break
        seat = flow.asked[0].prompt.seat
        for idea in ideas(flow, seat, bots[seat], rng):
            decides = _is_decision(flow, idea)
            try:
                flow.answer(idea.chosen, idea.values, chance)
            except Refused:
                continue
            decisions += decides
            break
        else:
            break
    return Playout(flow.position.result, decisions)


def _is_decision(flow: Flow, idea: Idea) -> bool:
    """Whether the seat had two or more answers. Letting a response window pass does not count."""
    prompt = idea.chosen.prompt
    if isinstance(prompt, Pass):
        return False
    for field in idea.form.fields:
        if not field.is_fixed():
            return True
    return len(flow.required(prompt.seat)) > 1 or bool(flow.options(prompt.seat))
