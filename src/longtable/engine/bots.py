"""What a bot is given and what it gives back, and the three bots: `random`, `steady` and `sharp`."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from longtable.engine import forms
from longtable.engine.chance import Chance
from longtable.engine.errors import Refused
from longtable.engine.flow import Flow, Open
from longtable.engine.game import AnyGame
from longtable.engine.guessing import guess, guesses
from longtable.engine.habits import AboutDice
from longtable.engine.search import Candidate, Outlook, Search, Verdict
from longtable.engine.steps import Prompt, SeatId
from longtable.engine.variations import variations

S = TypeVar("S")
V = TypeVar("V")
P = TypeVar("P", bound=Prompt[Any])

QUICK_BOTS = ("random", "steady")
"""Those that answer at once."""
BOTS = (*QUICK_BOTS, "sharp")
DEFAULT_BOT = "steady"
LIVE_EFFORT = 6
"""How many times its usual budget `sharp` spends where people play."""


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
        for prompts in self.required, self.optional:
            for prompt in prompts:
                if isinstance(prompt, kind):
                    return prompt
        return None


@dataclass(frozen=True)
class Move:
    """A bot's answer to one of its prompts. Fields left out take their defaults. `why` is the hint's line."""

    prompt: Prompt[Any]
    answer: Mapping[str, Any] = field(default_factory=dict)
    why: str = ""


Bot = Callable[[Turn[V]], Move | None]
"""A bot returns None where it has no opinion, and then plays at random."""


@dataclass(frozen=True, kw_only=True)
class Study(Outlook[S]):
    """How `sharp` should search one decision."""

    rivals: Iterable[Move] | None = None
    """The moves to try against steady's, likeliest first. Without any given, it varies steady's answer."""


Adviser = Callable[[Turn[V], Move | None], Study[S] | None]
"""Given a turn and steady's move in it: how to search, or None if the decision is not worth a search."""


class Idea(NamedTuple):
    """A move to try. The rules may yet refuse it."""

    chosen: Open
    form: forms.Form
    values: forms.Values
    why: str = ""


Answer = tuple[Open, forms.Values, str]
"""An `Idea` without its form, which a playout need not word."""


def ideas(
    flow: Flow, seat: SeatId, bot: str, rng: Random, *, anytime: bool = True, effort: float = 1
) -> Iterator[Idea]:
    """What a bot would play for a seat that is being waited for. Try each until one is not refused.

    Without `anytime`, it keeps off what the seat may do at any time. `effort` scales sharp's budget.
    """
    for chosen, values, why in answers(flow, seat, bot, rng, anytime=anytime, effort=effort):
        yield Idea(chosen, flow.form(chosen), values, why)


def answers(
    flow: Flow, seat: SeatId, bot: str, rng: Random, *, anytime: bool = True, effort: float = 1
) -> Iterator[Answer]:
    if bot == "sharp":
        with suppress(Refused):
            if idea := sharp_idea(flow, seat, rng, anytime=anytime, effort=effort):
                yield idea.chosen, idea.values, idea.why
    if bot != "random":
        with suppress(Refused):
            if answer := _steady_answer(flow, seat, rng, anytime):
                yield answer
    for chosen, values in guesses(flow, flow.turn_of(seat) if bot == "random" else flow.required(seat), rng):
        yield chosen, values, ""


def random_idea(flow: Flow, chosen: Open, rng: Random) -> Idea:
    return Idea(chosen, flow.form(chosen), guess(flow, chosen, rng))


def steady_idea(flow: Flow, seat: SeatId, rng: Random, *, anytime: bool = True) -> Idea | None:
    if (answer := _steady_answer(flow, seat, rng, anytime)) is None:
        return None
    chosen, values, why = answer
    return Idea(chosen, flow.form(chosen), values, why)


def _steady_answer(flow: Flow, seat: SeatId, rng: Random, anytime: bool) -> Answer | None:
    if flow.game.steady is None:
        return None
    turn, offered = _turn(flow, seat, rng, anytime)
    if (move := _steady(flow.game, turn)) is None:
        return None
    chosen = next(each for each in offered if each.prompt is move.prompt)
    fields = flow.fields(chosen)
    return chosen, forms.read(fields, forms.write(fields, move.answer)), move.why


def sharp_idea(
    flow: Flow, seat: SeatId, rng: Random, *, anytime: bool = True, effort: float = 1
) -> Idea | None:
    """Steady's move, unless playouts show another to be clearly better."""
    game, (turn, offered) = flow.game, _turn(flow, seat, rng, anytime)
    move = _steady(game, turn)
    usual = [_candidate(flow, offered, move)] if move else []
    study = None if flow.position.held else (game.sharp or partial(_unguided, game))(turn, move)
    if study is None:
        return _idea(flow, usual[0]) if usual else None
    if study.rivals is None:
        rivals = variations(flow, seat, usual[0] if usual else None, rng)
    else:
        rivals = (_candidate(flow, offered, each) for each in study.rivals)
    candidates = _distinct(flow, [*usual, *rivals])
    if len(candidates) < 2:
        return _idea(flow, candidates[0]) if candidates else None
    verdict = Search(flow, seat, study, _play_one, rng, effort).compare(candidates, favours_first=bool(usual))
    return _idea(flow, verdict.best._replace(why=_why(verdict, is_usual=verdict.best in usual)))


def _steady(game: AnyGame, turn: Turn[Any]) -> Move | None:
    """A game's bot is spared the table's own questions about real dice."""
    if game.steady is None or any(isinstance(each, AboutDice) for each in turn.required[:1]):
        return None
    return game.steady(turn)


def _unguided(game: AnyGame, turn: Turn[Any], usual: Move | None) -> Study[Any] | None:
    """A referee's prompts may be rulings, which are not to be made with an eye to winning."""
    return None if any(scenario.referee == turn.seat for scenario in game.scenarios) else Study()


def _turn(flow: Flow, seat: SeatId, rng: Random, anytime: bool) -> tuple[Turn[Any], list[Open]]:
    offered = flow.open_to(seat) if anytime else flow.required(seat) + flow.options(seat)
    required = [each.prompt for each in offered if each.required]
    optional = [each.prompt for each in offered if not each.required]
    return Turn(seat, flow.game.view(flow.position.state, seat), required, optional, rng), offered


def _candidate(flow: Flow, offered: list[Open], move: Move) -> Candidate:
    chosen = next(each for each in offered if each.prompt is move.prompt)
    return Candidate(chosen, forms.write(flow.form(chosen).fields, move.answer), move.why)


def _idea(flow: Flow, candidate: Candidate) -> Idea:
    form = flow.form(candidate.chosen)
    return Idea(candidate.chosen, form, forms.read(form.fields, candidate.answer), candidate.why)


def _distinct(flow: Flow, candidates: list[Candidate]) -> list[Candidate]:
    """The first of each that fits its form. Two that differ only in wording or in order are one."""
    found: dict[str, Candidate] = {}
    forms_of: dict[int, forms.Form] = {}
    for each in candidates:
        prompt = id(each.chosen.prompt)
        fields = (forms_of.get(prompt) or forms_of.setdefault(prompt, flow.form(each.chosen))).fields
        with suppress(Refused):
            answer = forms.write([f for f in fields if not f.is_fixed()], forms.read(fields, each.answer))
            gist = {name: sorted(map(str, it)) if isinstance(it, list) else it for name, it in answer.items()}
            found.setdefault(f"{prompt} {gist}", each)
    return list(found.values())


def _play_one(flow: Flow, seat: SeatId, chance: Chance, rng: Random) -> bool:
    for chosen, values, _ in answers(flow, seat, "steady", rng):
        with suppress(Refused):
            flow.answer(chosen, values, chance, is_heard=False)
            return True
    return False


def _why(verdict: Verdict, *, is_usual: bool) -> str:
    if verdict.tried < 2:
        return verdict.best.why
    tested = f"{verdict.tried} moves in {verdict.playouts:,} playouts"
    finding = f"Of {tested}, none did clearly better." if is_usual else f"Of {tested}, this did best."
    return f"{verdict.best.why} {finding}".strip()
