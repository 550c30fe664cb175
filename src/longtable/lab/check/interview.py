"""Everything that a seat can get out of a table without moving: its sight, previews, refusals and hints."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from longtable.engine import forms
from longtable.engine.bots import QUICK_BOTS, random_idea
from longtable.engine.match import Foresight, Hint, Match
from longtable.engine.spread import Sight
from longtable.engine.steps import SeatId


class Interview(Struct):
    """The questions, fixed so that two matches can be asked the same ones."""

    reader: SeatId | None
    drafts: list[tuple[str, forms.Wire]]
    """Answers to preview, each with its prompt's ID."""
    hint_seed: float


class Replies(Struct):
    sight: Sight
    previews: list[Foresight]
    hints: dict[str, Hint | None]


def prepare(match: Match, reader: SeatId | None, rng: Random) -> Interview:
    return Interview(reader, [] if reader is None else list(_drafts(match, reader, rng)), rng.random())


def conduct(interview: Interview, match: Match) -> Replies:
    seat = interview.reader
    if seat is None:
        return Replies(match.sight(None), [], {})
    previews = [match.preview(seat, prompt_id, draft) for prompt_id, draft in interview.drafts]
    hints = {bot: match.hint(seat, bot, Random(interview.hint_seed)) for bot in QUICK_BOTS}
    return Replies(match.sight(seat), previews, hints)


def _drafts(match: Match, seat: SeatId, rng: Random) -> Iterator[tuple[str, forms.Wire]]:
    """For each open prompt: a likely answer, a blind one, and an unfinished one."""
    for chosen in match.flow.open_to(seat):
        prompt_id = match.reader(seat).ids[chosen.key]
        _, form, likely, _ = random_idea(match.flow, chosen, rng)
        yield prompt_id, forms.write(form.fields, likely)
        if form.fields:
            yield prompt_id, forms.write(form.fields, forms.sample(form.fields, rng))
            yield prompt_id, _unfinished(forms.write(form.fields, likely), rng)


def _unfinished(answer: forms.Wire, rng: Random) -> forms.Wire:
    return {
        name: given[: rng.randint(0, len(given))] if isinstance(given, list) else given
        for name, given in answer.items()
        if rng.random() < 0.5
    }
