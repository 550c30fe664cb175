"""Random answers: how the `random` bot plays, and any other where it has no opinion."""

from collections.abc import Iterator, Sequence
from random import Random

from longtable.engine import forms
from longtable.engine.flow import Flow, Open

MOST_TRIES = 200
"""How many random answers are tried before a prompt is taken to have no legal one."""

_IF_IT_MUST = 1e-9

Guess = tuple[Open, Sequence[forms.Field], forms.Values]
"""A prompt, the fields of its form and a value for each. The rules may yet refuse it."""


def guesses(flow: Flow, prompts: Sequence[Open], rng: Random) -> Iterator[Guess]:
    """Answers to any of one seat's prompts. Try each until one is not refused."""
    for _ in range(MOST_TRIES):
        yield guess(flow, prompts[0] if len(prompts) == 1 else _by_whim(prompts, rng), rng)
    for last_resort in prompts:
        if last_resort.required and not last_resort.prompt.whim:
            for _ in range(MOST_TRIES):
                yield guess(flow, last_resort, rng)


def guess(flow: Flow, chosen: Open, rng: Random) -> Guess:
    if not (fields := flow.fields(chosen)):
        return chosen, fields, {}
    return chosen, fields, forms.sample(fields, rng, chosen.prompt.sample(flow.position.state, rng))


def _by_whim(prompts: Sequence[Open], rng: Random) -> Open:
    total = 0.0
    for each in prompts:
        total += each.prompt.whim or _IF_IT_MUST
    mark = rng.random() * total
    for each in prompts:
        mark -= each.prompt.whim or _IF_IT_MUST
        if mark < 0:
            break
    return each
