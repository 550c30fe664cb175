"""Nexus crystals: recruiting them, and each army's affinities."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Field, Form, Number, Pick, Play, Refused
from longtable.games.divine_tears.content import ARMIES
from longtable.games.divine_tears.rules import banners
from longtable.games.divine_tears.rules.purchases import Outfit
from longtable.games.divine_tears.rules.steps import pick_company
from longtable.games.divine_tears.state import Affinity, Company, State
from longtable.kit import count

FAMILIES = list(ARMIES.families)


def affinity_fields(known: Affinity | None) -> list[Field]:
    """With none chosen, the army keeps those that it has."""
    family, element = (known.family, known.element) if known else (None, None)
    more: dict[str, Any] = {"optional": True, "folded": True, "rule": "DT-G40"}
    return [
        Pick("affinity", "Army's crystal affinity", FAMILIES, default=family, **more),
        Pick("element", "Army's element", ARMIES.elements, default=element, **more),
    ]


def affinity(state: State, company: Company, family: str | None, element: str | None) -> Affinity:
    """That of a company's army, after an answer to `affinity_fields`."""
    had = state.affinities.get(company.army) or Affinity(company.side, FAMILIES[0], ARMIES.elements[0])
    return Affinity(company.side, family or had.family, element or had.element)


def fields(state: State, company: Company, *, folded: bool) -> list[Field]:
    most, family = (
        banners.MOST_BANNERS * state.book.figures.crystals_per_banner,
        company.family or FAMILIES[0],
    )
    return [
        Number("crystals", "Nexus crystals", 0, most, default=company.crystals, folded=folded, rule="DT-097"),
        Pick("family", "Crystals' family", FAMILIES, default=family, folded=folded, rule="DT-097"),
        banners.count_field(company, folded=folded),
    ]


class ChangeCrystals(Outfit):
    whim = 0.02

    def form(self, state: State) -> Form:
        companies = self.written(state)
        return Form(
            f"Nexus crystals, at {state.book.figures.crystal_ap} MP each",
            [pick_company(companies), *fields(state, companies[0], folded=False)],
            rule="DT-097",
            button="Change crystals",
            help="Each takes a War Machine slot, and all of a company's are of one family.",
            rare=True,
        )

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return fields(view, answer["company"], folded=False) if answer["company"] else ()

    def resolve(self, play: Play[State], company: Company, crystals: int, family: str, **answer: int) -> None:
        state = play.state
        if crystals and company.crystals and family != company.family:
            raise Refused(f"The crystals of {company.id} are all of {company.family}.", rule="DT-098")
        if crystals == company.crystals:
            raise Refused(f"{company.id} has {count(crystals, 'crystal')} already.")
        cost = (crystals - company.crystals) * state.book.figures.crystal_ap
        banners.check_additions(state, company, answer["banners"], company.units, crystals)
        self.check(state, company, cost)
        company.crystals, company.family, company.banners = crystals, family, answer["banners"]
        self.settle(play, company, cost, f"now has {count(crystals, 'crystal')} of {family}", "DT-097")
