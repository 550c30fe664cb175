"""Random answers: how the `random` bot plays, and any other where it has no opinion."""

from collections.abc import Iterator, Sequence
from random import Random

from longtable.engine import forms
from longtable.engine.flow import Flow, Open

MOST_TRIES = 200
"""How many random answers are tried before a prompt is taken to have no legal one."""

_IF_IT_MUST = 1e-9


def guesses(flow: Flow, prompts: Sequence[Open], rng: Random) -> Iterator[tuple[Open, forms.Values]]:
    """Answers to any of one seat's prompts. Try each until one is not refused."""
    refusals = 0
    while chosen := to_try(prompts, refusals, rng):
        yield chosen, guess(flow, chosen, rng)
        refusals += 1


def to_try(prompts: Sequence[Open], refusals: int, rng: Random) -> Open | None:
    """One of a seat's prompts, by their whims, after so many refusals. None once it is time to give up."""
    if refusals >= MOST_TRIES:
        return _last_resort(prompts, refusals // MOST_TRIES - 1)
    if len(prompts) == 1:
        return prompts[0]
    total = 0.0
    for each in prompts:
        total += each.prompt.whim or _IF_IT_MUST
    mark = rng.random() * total
    for each in prompts:
        mark -= each.prompt.whim or _IF_IT_MUST
        if mark < 0.0:
            break
    return each


def _last_resort(prompts: Sequence[Open], number: int) -> Open | None:
    unwanted = [each for each in prompts if each.required and not each.prompt.whim]
    return unwanted[number] if number < len(unwanted) else None


def guess(flow: Flow, chosen: Open, rng: Random) -> forms.Values:
    """A value for each field of a prompt's form. The rules may yet refuse them."""
    prompt = chosen.prompt
    if prompt.samples_all:
        return prompt.sample(flow.position.state, rng)
    if not (fields := flow.fields(chosen)):
        return {}
    return forms.sample(fields, rng, prompt.sample(flow.position.state, rng))
