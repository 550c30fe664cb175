"""Writing a company's list, and its free reinforcements in phase 2."""

from collections.abc import Sequence
from random import Random
from typing import Any

from longtable.engine import Field, Form, Pick, Play, Preview, Prompt, Refused, SeatId, Text
from longtable.games.divine_tears.content import ARMIES
from longtable.games.divine_tears.rules import rosters
from longtable.games.divine_tears.rules.steps import CompanyQuestion
from longtable.games.divine_tears.spreadsheet import MOST_LETTERS, Roster
from longtable.games.divine_tears.state import Affinity, Company, Progress, State, Status
from longtable.kit import count

_NAMES = ["The Vanguard", "The Long Watch", "The Last Banner"]


def _armies(state: State, company: Company) -> list[str]:
    """Its alliance's, and Cadwallon unless that serves another (DT-005)."""
    hired = state.affinities.get(ARMIES.mercenaries)
    is_free = hired is None or hired.side == company.side
    return [*ARMIES.alliances[company.side].armies, *[ARMIES.mercenaries] * is_free]


def _affinity_fields(known: Affinity | None) -> list[Field]:
    families = [known.family] if known else list(ARMIES.families)
    elements = [known.element] if known else ARMIES.elements
    return [
        Pick(
            "affinity", "Army's crystal affinity", families, default=families[0], folded=True, rule="DT-G40"
        ),
        Pick("element", "Army's element", elements, default=elements[0], folded=True, rule="DT-G40"),
    ]


class WriteList(Prompt[State]):
    """A list may be written and written again, for nothing, until its company fights or refits."""

    company_id: str

    whim = 0.3

    def keeps_experience(self, state: State) -> bool:
        return state.takes_veterans

    def form(self, state: State) -> Form:
        company = state.company(self.company_id)
        armies = _armies(state, company)
        fields = [
            Pick("army", "Army", armies, default=company.army or armies[0], rule="DT-004"),
            *rosters.unit_fields(company.units),
            Text("name", "Company's name", _NAMES, max=MOST_LETTERS, folded=True),
            *rosters.crystal_fields(state, company, folded=True),
            *_affinity_fields(None),
            Pick("company", "Company", [company.id], say=lambda _: company.label, folded=True),
        ]
        return Form(
            f"The list of {company.label}: up to {state.phase.most_ap:,} AP",
            fields,
            rule="DT-010",
            button=f"Save {company.id}'s list",
            help="Give the units from your army book, or take our house units.",
            rare=True,
        )

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return _affinity_fields(view.affinities.get(answer["army"]))

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {"source": "house", "cells": None, "typed": None, "crystals": rng.choice([0, 0, 2])}

    def _roster(self, state: State, answer: dict[str, Any]) -> Roster:
        budget = state.phase.most_ap - answer["crystals"] * state.book.figures.crystal_ap
        return rosters.given(state, state.company(self.company_id), [], budget, answer)

    def preview(self, view: State, **answer: Any) -> Preview:
        return Preview(rosters.describe(self._roster(view, answer)))

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, company = play.state, play.state.company(self.company_id)
        units = self._roster(state, answer).units
        if all(unit.is_incarnate for unit in units):
            raise Refused("A company needs at least one unit besides its incarnates.", rule="DT-036")
        if not self.keeps_experience(state):
            rosters.check_recruits(units)
        rosters.check_crystals(state, answer["crystals"], answer["banners"])
        rosters.check_units(state, company, units, answer["crystals"])
        company.army, company.name, company.units = answer["army"], answer["name"] or company.name, []
        company.crystals, company.family, company.banners = (
            answer["crystals"],
            answer["family"],
            answer["banners"],
        )
        rosters.enrol(company, units)
        state.affinities.setdefault(
            company.army, Affinity(company.side, answer["affinity"], answer["element"])
        )
        play.say(
            f"{state.name(self.seat)} writes the list of {company.label}: {company.army}, "
            f"{count(len(units), 'unit')}, {state.ap(company):,} AP.",
            rule="DT-010",
        )


def open_lists(state: State, seat: SeatId) -> list[Prompt[State]]:
    return [
        WriteList(seat, each.id) for each in state.companies if each.commander == seat and not each.is_fixed
    ]


class AwaitList(CompanyQuestion):
    """A company's first fight cannot begin without its list."""

    battle_id: str

    def lapses(self, state: State) -> bool:
        battle, company = state.battle(self.battle_id), self.company(state)
        is_wanted = (
            battle.progress is Progress.CALLED and battle.force(company.side).status is Status.STANDING
        )
        return company.is_written or not is_wanted

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        force = state.battle(self.battle_id).force(self.company(state).side)
        is_substituted = all(state.company(each).commander != force.seat for each in force.companies)
        return [WriteList(force.seat if is_substituted else self.asks(state), self.company_id)]


class Reinforce(CompanyQuestion):
    """As phase 2 opens, a company is brought up to the new limit for nothing."""

    def _room(self, state: State) -> int:
        return state.phase.most_ap - state.ap(self.company(state))

    def is_needed(self, state: State) -> bool:
        return self._room(state) > 0

    def form(self, state: State) -> Form:
        return Form(
            f"Reinforce {self.company(state).label} with up to {self._room(state):,} AP",
            rosters.unit_fields(),
            rule="DT-025",
            button=f"Reinforce {self.company_id}",
            help="These units are free. What you do not take now is lost.",
        )

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {"source": "house", "cells": None, "typed": None}

    def _roster(self, state: State, answer: dict[str, Any]) -> Roster:
        company = self.company(state)
        return rosters.given(state, company, company.units, self._room(state), answer)

    def preview(self, view: State, **answer: Any) -> Preview:
        return Preview(rosters.describe(self._roster(view, answer)))

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, company = play.state, self.company(play.state)
        units = self._roster(state, answer).units
        rosters.check_recruits(units)
        rosters.check_units(state, company, [*company.units, *units], company.crystals)
        rosters.enrol(company, units)
        play.say(f"{company.label} is reinforced to {state.ap(company):,} AP.", rule="DT-025")
