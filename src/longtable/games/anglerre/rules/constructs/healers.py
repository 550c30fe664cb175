"""A construct's Systems, as a healer for those aboard."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Field, Play, Preview
from longtable.games.anglerre.content.constructs.figures import SYSTEMS
from longtable.games.anglerre.rules.basics import aspects, sheet
from longtable.games.anglerre.rules.constructs import duties, parts, posts
from longtable.games.anglerre.rules.constructs.duties import Duty
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.rules.skills import tasks
from longtable.games.anglerre.rules.skills.errands import Errand
from longtable.games.anglerre.state import Figure, Part, Roll, State
from longtable.kit import choose


def _cases(state: State, figure: Figure) -> dict[str, tuple[str, str]]:
    """For each thing that could be done, its task and its target."""
    cases = {}
    for hand in posts.aboard(state, figure):
        if sheet.marked(hand, "Physical"):
            cases[f"First aid for {hand.label}"] = ("First aid", hand.id)
        for each in hand.wounds:
            if each.wound and not each.wound.is_treated:
                cases[f"{hand.label}: {each.text}"] = ("Treat a consequence", aspects.Card(hand, each).id)
        for ill in hand.afflictions[:1]:
            cases[f"{hand.label}: {ill.poison.name}"] = ("Treat a disease", hand.id)
    return cases


class SeeTheHealer(Duty):
    words, rule = "See its healer", "LOA-404"

    def is_open(self, state: State, figure: Figure) -> bool:
        return SYSTEMS in figure.skills and bool(_cases(state, figure))

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        return [choose("case", "For", {each: each for each in _cases(state, figure)})]

    def _errand(self, state: State, figure: Figure, case: str) -> tuple[Errand, Roll]:
        name, target = _cases(state, figure)[case]
        rating = parts.healer(figure)
        errand = Errand(
            who=figure.id,
            name=name,
            skill="Science",
            target=target,
            values={"house": max(rating, 1), "squalor": 0},
        )
        roll = tasks.build(state, errand, 0)
        roll.actor.base = Part("Its healers", rating)
        roll.actor.given += posts.handicaps(figure)
        return errand, reckon(state, roll)

    def preview(self, view: State, **answer: Any) -> Preview:
        return Preview(duties.prospects(self._errand(view, **answer)[1]), self.words)

    def resolve(self, play: Play[State], **answer: Any) -> None:
        tasks.launch(play, *self._errand(play.state, **answer))
