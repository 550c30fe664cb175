"""What a bot is given and what it gives back, and the bot that every game has: `random`."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from longtable.engine import forms
from longtable.engine.errors import Refused
from longtable.engine.flow import Flow, Open
from longtable.engine.steps import Prompt, SeatId

V = TypeVar("V")
P = TypeVar("P", bound=Prompt[Any])

BOTS = ("random", "steady")
DEFAULT_BOT = "steady"
MOST_TRIES = 200
"""How many random answers are tried before a prompt is taken to have no legal one."""


@dataclass(frozen=True)
class Turn(Generic[V]):
    """All that a bot knows when play is waiting for its seat. Its generator is not the table's."""

    seat: SeatId
    view: V
    required: list[Prompt[Any]]
    optional: list[Prompt[Any]]
    rng: Random

    def offered(self, kind: type[P]) -> P | None:
        """The first open prompt of a kind."""
        return next((prompt for prompt in self.required + self.optional if isinstance(prompt, kind)), None)


@dataclass(frozen=True)
class Move:
    """A bot's answer to one of its prompts. Fields left out take their defaults. `why` is the hint's line."""

    prompt: Prompt[Any]
    answer: Mapping[str, Any] = field(default_factory=dict)
    why: str = ""


Bot = Callable[[Turn[V]], Move | None]
"""A bot returns None where it has no opinion, and then plays at random."""


class Idea(NamedTuple):
    """A move to try. The rules may yet refuse it."""

    chosen: Open
    form: forms.Form
    values: forms.Values
    why: str = ""


def ideas(flow: Flow, seat: SeatId, bot: str, rng: Random, *, anytime: bool = True) -> Iterator[Idea]:
    """What a bot would play for a seat that is being waited for. Try each until one is not refused.

    Without `anytime`, it keeps off what the seat may do at any time.
    """
    required = flow.required(seat)
    if bot == "steady":
        with suppress(Refused):
            if idea := steady_idea(flow, seat, rng, anytime=anytime):
                yield idea
    prompts = required + flow.options(seat) if bot == "random" else required
    weights = [each.prompt.whim or 1e-9 for each in prompts]
    for _ in range(MOST_TRIES):
        yield random_idea(flow, prompts[0] if len(prompts) == 1 else rng.choices(prompts, weights)[0], rng)
    for last_resort in (each for each in required if not each.prompt.whim):
        for _ in range(MOST_TRIES):
            yield random_idea(flow, last_resort, rng)


def random_idea(flow: Flow, chosen: Open, rng: Random) -> Idea:
    form = flow.form(chosen)
    return Idea(chosen, form, forms.sample(form.fields, rng) | chosen.prompt.sample(flow.position.state, rng))


def steady_idea(flow: Flow, seat: SeatId, rng: Random, *, anytime: bool = True) -> Idea | None:
    game, offered = flow.game, flow.open_to(seat) if anytime else flow.required(seat) + flow.options(seat)
    if game.steady is None:
        return None
    required = [each.prompt for each in offered if each.required]
    optional = [each.prompt for each in offered if not each.required]
    move = game.steady(Turn(seat, game.view(flow.position.state, seat), required, optional, rng))
    if move is None:
        return None
    chosen = next(each for each in offered if each.prompt is move.prompt)
    form = flow.form(chosen)
    return Idea(chosen, form, forms.read(form.fields, forms.write(form.fields, move.answer)), move.why)
