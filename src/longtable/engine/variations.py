"""The moves that `sharp` tries where a game suggests none: other prompts, and small changes of answer."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice, zip_longest
from random import Random
from typing import Any

from longtable.engine import forms
from longtable.engine.errors import Denied
from longtable.engine.flow import Flow, Open
from longtable.engine.search import Candidate
from longtable.engine.steps import SeatId

MOST = 16
SPREAD = 8
"""About how many values of a number are tried."""
SAMPLES = 4
"""How many random answers are added for each prompt."""


def variations(flow: Flow, seat: SeatId, usual: Candidate | None, rng: Random) -> Iterator[Candidate]:
    """Answers to the prompts that play is waiting for, taking the prompts in turn."""
    prompts = [each for each in flow.required(seat) if each.prompt.whim]
    lists = [_answers(flow, chosen, usual, rng) for chosen in prompts]
    return islice((each for rank in zip_longest(*lists) for each in rank if each), MOST)


def _answers(flow: Flow, chosen: Open, usual: Candidate | None, rng: Random) -> Iterator[Candidate]:
    fields, state = flow.form(chosen).fields, flow.position.state
    samples = [forms.sample(fields, rng) | chosen.prompt.sample(state, rng) for _ in range(SAMPLES)]
    base = samples[0]
    with suppress(Denied):
        base = forms.read(fields, usual.answer if usual and usual.chosen.prompt == chosen.prompt else {})
    changes = [base | {field.name: value} for field in fields for value in _others(field, base)]
    rng.shuffle(changes)
    for values in [base, *changes, *samples]:
        answer = forms.write(fields, values)
        with suppress(Denied):
            forms.read(fields, answer)
            yield Candidate(chosen, answer)


def _others(field: forms.Field, base: Mapping[str, Any]) -> list[Any]:
    """The values next to the one that a field has."""
    now = base[field.name]
    if not field.applies(base):
        return []
    if isinstance(field, forms.Pick):
        return [each for each in [*field.options, *[None] * field.optional] if each != now]
    if isinstance(field, forms.Picks):
        rest = [each for each in field.options if each not in now]
        fewer = [[each for each in now if each != dropped] for dropped in now]
        return [*fewer, *([*kept, added] for kept in [now, *fewer] for added in rest)]
    if isinstance(field, forms.Number):
        spread = range(field.min, field.max, 1 + (field.max - field.min) // SPREAD)
        return sorted({*spread, now - 1, now + 1, field.max} - {now})
    return []
