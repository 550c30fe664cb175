"""One game played by bots, in place. Every simulation spends its time here."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from longtable.engine.bots import ideas
from longtable.engine.chance import Chance
from longtable.engine.errors import Refused
from longtable.engine.flow import Flow, Open
from longtable.engine.forms import Field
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
    play, decisions = Play(flow.position, chance, is_heard=False), 0
    move = _guess if set(bots) == {"random"} else _think
    for _ in range(most_moves):
        if (decided := move(flow, play, bots, rng)) is None:
            break
        if decided:
            decisions += 1
    return Playout(flow.position.result, decisions)


def _think(flow: Flow, play: Play[Any], bots: Sequence[str], rng: Random) -> bool | None:
    """Have a bot make the next move. Gives whether that was a decision, or None if there is none to make."""
    if not (first := flow.next_prompt):
        return None
    prompts = flow.required(first.seat) + flow.options(first.seat)
    for chosen, form, values, _ in ideas(flow, first.seat, bots[first.seat], rng):
        decides = _is_no_pass(chosen) if len(prompts) > 1 else _leave_a_choice(form.fields)
        try:
            flow.answer_in(play, chosen, values)
        except Refused:
            continue
        return decides
    return None


def _guess(flow: Flow, play: Play[Any], bots: Sequence[str], rng: Random) -> bool | None:
    """The same where all play at random, and so nobody needs a view or the wording of a form."""
    prompts, refusals = flow.next_turn(), 0
    while prompts and (chosen := to_try(prompts, refusals, rng)):
        values = guess(flow, chosen, rng)
        decides = _is_no_pass(chosen) if len(prompts) > 1 else _leave_a_choice(flow.fields(chosen))
        try:
            flow.answer_in(play, chosen, values)
        except Refused:
            refusals += 1
        else:
            return decides
    return None


def _is_no_pass(chosen: Open) -> bool:
    """A choice between prompts is a decision, unless it lets a response window pass."""
    return type(chosen.prompt) is not Pass


def _leave_a_choice(fields: Sequence[Field]) -> bool:
    """A seat's only prompt is a decision if it has two or more answers."""
    for field in fields:
        if not field.is_fixed():
            return True
    return False
