"""One game played by bots, in place. Every simulation spends its time here."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from longtable.engine.bots import Idea, ideas
from longtable.engine.chance import Chance
from longtable.engine.errors import Refused
from longtable.engine.flow import Flow, Open
from longtable.engine.forms import Field
from longtable.engine.guessing import Guess, guesses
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
        if not (asked := flow.asked):
            break
        seat = asked[0].prompt.seat
        bot, prompts = bots[seat], flow.required(seat) + flow.options(seat)
        tries = guesses(flow, prompts, rng) if bot == "random" else _as_guesses(ideas(flow, seat, bot, rng))
        for chosen, fields, values in tries:
            decides = _is_decision(prompts, chosen, fields)
            try:
                flow.answer(chosen, values, chance, is_heard=False)
            except Refused:
                continue
            decisions += decides
            break
        else:
            break
    return Playout(flow.position.result, decisions)


def _as_guesses(found: Iterator[Idea]) -> Iterator[Guess]:
    return ((idea.chosen, idea.form.fields, idea.values) for idea in found)


def _is_decision(prompts: Sequence[Open], chosen: Open, fields: Sequence[Field]) -> bool:
    """Whether the seat had two or more answers. Letting a response window pass does not count."""
    if len(prompts) > 1:
        return not isinstance(chosen.prompt, Pass)
    for field in fields:
        if not field.is_fixed():
            return True
    return False
