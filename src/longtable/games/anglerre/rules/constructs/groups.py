"""The party as one construct: a group character, and what it shares with its members."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from longtable.engine import Field, Form, Picks, Play, Preview, Prompt, Refused, Text, Values
from longtable.games.anglerre.content import CONTENT
from longtable.games.anglerre.content.constructs import budget
from longtable.games.anglerre.content.constructs.figures import YARD
from longtable.games.anglerre.content.constructs.shapes import Construct, Legend
from longtable.games.anglerre.content.constructs.usual import usual
from longtable.games.anglerre.rules.basics import fate
from longtable.games.anglerre.rules.constructs import bonds, founding, housekeeping, overseeing, parts, sheets
from longtable.games.anglerre.rules.constructs.duties import Duty
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.craft import ABOARD
from longtable.kit import listed
from longtable.kit.referee import REFEREE, named, tell


def free_to_band(state: State) -> list[Figure]:
    """Heroes, and the guardians and companions that go with them, who are in no group yet."""
    taken = [
        who for each in state.great if each.craft and each.craft.build == "party" for who in each.craft.crew
    ]
    able = [each for each in state.heroes if each.is_present and each.tier != "minions" and not each.making]
    return [each for each in able if each.id not in taken]


def _legends(members: list[Figure]) -> list[Legend]:
    """One from each member, and more to make up three. A secret stays a secret."""
    texts: list[str] = []
    for member in members:
        own = [
            each.text
            for each in member.aspects
            if each.is_lasting and each.known is None and each.text not in texts
        ]
        texts.append(own[0] if own else f"{member.label} Is One of Us")
    texts += [each for each in YARD.usual_aspects["party"] if each not in texts][
        : max(YARD.party_aspects - len(texts), 0)
    ]
    return [Legend(text=text) for text in texts]


class BandTogether(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        able = free_to_band(state)
        heroes = [each for each in able if each in state.party]
        fields = [
            Picks("members", "Members", able, say=named, min=2, default=heroes if heroes[1:] else able),
            Text("name", "Called", ["The Company"], required=True, max=40),
        ]
        advice = "One sheet stands for you all, for a journey that is not worth playing blow by blow."
        return Form(
            "Travel as one group", fields, rule="LOA-432", button="Travel as a group", help=advice, rare=True
        )

    def resolve(self, play: Play[State], members: list[Figure], name: str) -> None:
        state = play.state
        sheet = structs.replace(
            usual(name, "party", YARD.party_scale, True, CONTENT.built_in), aspects=_legends(members)
        )
        runner = members[0].seat if self.seat == REFEREE else self.seat
        party = sheets.figure_of(sheet, CONTENT.built_in, is_hero=True, seat=runner)
        state.found(party)
        party.as_craft.crew = dict.fromkeys((each.id for each in members), ABOARD)
        party.as_craft.seen = housekeeping.now(state)
        bonds.pool(state, party)
        play.say(f"{listed(map(named, members))} go on together as {name}.", rule="LOA-432")


def _is_at_rest(party: Figure) -> bool:
    return not (party.as_craft.is_travelling or parts.damage(party) or any(party.stress.values()))


class Regroup(Duty):
    words, rule = "Choose its skills", "LOA-432"
    advice = "A member's better skill stands in for the group's, so spend points on what nobody has."

    def is_open(self, state: State, figure: Figure) -> bool:
        return self.seat == figure.runner and _is_at_rest(figure)

    def fields(self, state: State, figure: Figure) -> Sequence[Field]:
        sheet = sheets.sheet_of(figure)
        return [founding.skill_rows(sheet), founding.stunt_rows(taken=sheet.stunts)]

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return founding.stunts_for(answer)

    def _sheet(self, figure: Figure, skills: list[Values], stunts: list[Values]) -> Construct:
        sheet = structs.replace(
            sheets.sheet_of(figure), skills=founding.fitted(skills), stunts=[row["stunt"] for row in stunts]
        )
        for breach in budget.breaches(sheet, CONTENT.built_in):
            raise Refused(breach, rule=self.rule)
        return sheet

    def preview(self, view: State, **answer: Any) -> Preview:
        sheet = self._sheet(**answer)
        return Preview(
            f"{budget.spent(sheet)} of {budget.allowance(sheet)} skill points, "
            f"and refresh {budget.refresh(sheet)}.",
            "So be it",
        )

    def resolve(self, play: Play[State], figure: Figure, **answer: Any) -> None:
        sheets.rewrite(figure, self._sheet(figure, **answer), CONTENT.built_in)
        bonds.pool(play.state, figure)
        fate.pay(play, figure, max(figure.fate - sheets.refresh_rate(figure), 0), "Its stunts")
        tell(play, figure, "has its skills chosen.", rule=self.rule)


class Disband(Duty):
    words, rule = "Part company", "LOA-432"
    whim = 0.02

    def is_open(self, state: State, figure: Figure) -> bool:
        return self.seat in (REFEREE, figure.runner) and _is_at_rest(figure)

    def resolve(self, play: Play[State], figure: Figure) -> None:
        overseeing.remove(play, figure)
