"""Writing a company's list, and its free reinforcements in phase 2."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import (
    Field,
    Form,
    Number,
    Pick,
    Play,
    Preview,
    Prompt,
    Refused,
    Rows,
    SeatId,
    Text,
    any_of,
)
from longtable.games.divine_tears.content import ARMIES
from longtable.games.divine_tears.content.kinds import MOST_FIGHTERS, MOST_LETTERS
from longtable.games.divine_tears.reading import Roster
from longtable.games.divine_tears.rules import banners, crystals, rosters
from longtable.games.divine_tears.rules.steps import CompanyQuestion
from longtable.games.divine_tears.state import Affinity, Company, Progress, State, Status, Unit, worth
from longtable.kit import count

_NAMES = ["The Vanguard", "The Long Watch", "The Last Banner"]
_NAME = Text("name", "Company's name", _NAMES, max=MOST_LETTERS, folded=True)
_AFFINITIES = crystals.affinity_fields(None)


def _armies(state: State, company: Company) -> list[str]:
    """Its alliance's, and Cadwallon unless that serves another (DT-005)."""
    own = ARMIES.alliances[company.side].armies
    for each in state.companies:
        if each.army == ARMIES.mercenaries and each.side != company.side:
            return own
    return [*own, ARMIES.mercenaries]


class WriteList(Prompt[State]):
    """A list may be written and written again, for nothing, until its company fights or refits."""

    company_id: str

    whim = 0.3

    def keeps_experience(self, state: State) -> bool:
        return state.takes_veterans

    def declared(self, state: State, army: str) -> Affinity | None:
        """An army's affinities, once it has been fielded and they can no longer be changed."""
        is_fielded = any(each.is_fixed and each.army == army for each in state.companies)
        return state.affinities[army] if is_fielded else None

    def form_fields(self, state: State) -> Sequence[Field]:
        company = state.company(self.company_id)
        armies, says = _armies(state, company), "Only companies of one faction can merge."
        return [
            Pick("army", "Army", armies, default=company.army or armies[0], rule="DT-004"),
            *rosters.unit_fields(company.units),
            _NAME,
            Text(
                "faction",
                "Faction",
                [company.faction or "The main one"],
                max=MOST_LETTERS,
                help=says,
                folded=True,
            ),
            *crystals.fields(state, company, folded=True),
            banners.slots_field(state, company),
            *_AFFINITIES,
            Pick("company", "Company", [company.id], say=lambda _: company.label, folded=True),
        ]

    def form(self, state: State) -> Form:
        company = state.company(self.company_id)
        return Form(
            f"Choose the units of {company.label}, up to {state.phase.most_ap:,} AP",
            self.form_fields(state),
            rule="DT-010",
            button=f"Write {company.id}'s list",
            help="Give the units from your army book, or take our house units.",
            rare=True,
        )

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return crystals.affinity_fields(view.affinities.get(answer["army"]))

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        shape = {"crystals": any_of((0, 0, 2), rng), "banners": any_of((1, 2), rng)}
        return rosters.HOUSE_UNITS | shape | {"affinity": None, "element": None}

    def _roster(self, state: State, answer: dict[str, Any]) -> Roster:
        budget = state.phase.most_ap - answer["crystals"] * state.book.figures.crystal_ap
        shape = {
            "slots": banners.read(answer["slots"]),
            "banners": answer["banners"],
            "crystals": answer["crystals"],
        }
        return rosters.given(
            state, structs.replace(state.company(self.company_id), **shape), [], budget, answer
        )

    def preview(self, view: State, **answer: Any) -> Preview:
        says = rosters.describe(self._roster(view, answer))
        return Preview(
            says + banners.caution(banners.read(answer["slots"]), answer["source"]),
            f"Save {self.company_id}'s list",
        )

    def _check_affinities(self, state: State, army: str, family: str | None, element: str | None) -> None:
        known = self.declared(state, army) if family or element else None
        if known and (family or known.family, element or known.element) != (known.family, known.element):
            has = f"{army} has taken the field with {known.family} and {known.element}"
            raise Refused(f"{has}. Only the organiser can change its affinities now.", rule="DT-G40")

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, company = play.state, play.state.company(self.company_id)
        units = self._roster(state, answer).units
        if all(unit.is_incarnate for unit in units):
            raise Refused("A company needs at least one unit besides its incarnates.", rule="DT-036")
        if not self.keeps_experience(state):
            rosters.check_recruits(units)
        slots = banners.read(answer["slots"])
        banners.check_manned(answer["banners"], units)
        banners.check(state, slots, answer["banners"], units, answer["crystals"])
        rosters.check_units(state, company, units, answer["crystals"])
        self._check_affinities(state, answer["army"], answer["affinity"], answer["element"])
        company.army, company.name, company.units = answer["army"], answer["name"] or company.name, []
        company.crystals, company.family, company.banners = (
            answer["crystals"],
            answer["family"],
            answer["banners"],
        )
        company.faction, company.slots = answer["faction"] or company.faction, slots
        rosters.enrol(company, units)
        state.affinities[company.army] = crystals.affinity(
            state, company, answer["affinity"], answer["element"]
        )
        if play.is_heard:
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
        company = self.company(state)
        if company.is_written or state.progress(self.battle_id) is not Progress.CALLED:
            return True
        return state.battle(self.battle_id).force(company.side).status is not Status.STANDING

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        force = state.battle(self.battle_id).force(self.company(state).side)
        is_substituted = force.seat not in [state.company(each).commander for each in force.companies]
        return [WriteList(force.seat if is_substituted else self.asks(state), self.company_id)]


def _larger(unit: Unit, fighters: int) -> Unit:
    if (size := unit.size + fighters) > unit.most:
        raise Refused(f"{unit.name} takes at most {unit.most} fighters, not {size}.", rule="DT-043")
    return structs.replace(unit, size=size)


class Reinforce(CompanyQuestion):
    """As phase 2 opens, a company is brought up to the new limit for nothing."""

    def _room(self, state: State) -> int:
        return state.phase.most_ap - state.ap(self.company(state))

    def is_needed(self, state: State) -> bool:
        return self._room(state) > 0

    def _enlargements(self, company: Company) -> Rows:
        small = [unit for unit in company.units if unit.size < unit.most]
        fields = [
            Pick(
                "unit",
                "Unit",
                small,
                say=lambda unit: f"{unit.name}, {unit.size} at {unit.each} AP",
                default=next(iter(small), None),
            ),
            Number("fighters", "More fighters", 1, MOST_FIGHTERS, default=1),
        ]
        return Rows("larger", "Larger units", fields, max=len(small), add="Enlarge a unit")

    def form(self, state: State) -> Form:
        company = self.company(state)
        return Form(
            f"Reinforce {company.label} with up to {self._room(state):,} AP",
            [*rosters.unit_fields(), self._enlargements(company), banners.count_field(company)],
            rule="DT-025",
            button=f"Reinforce {self.company_id}",
            help="These units and fighters are free. What you do not take now is lost.",
        )

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return rosters.HOUSE_UNITS | {"larger": [], "banners": self.company(state).banners}

    def _enlarged(self, state: State, answer: dict[str, Any]) -> Company:
        company = self.company(state)
        more: dict[str, int] = {}
        for row in answer["larger"]:
            more[row["unit"].id] = more.get(row["unit"].id, 0) + row["fighters"]
        units = [_larger(unit, more[unit.id]) if unit.id in more else unit for unit in company.units]
        return structs.replace(company, units=units, banners=answer["banners"])

    def _roster(self, state: State, enlarged: Company, answer: dict[str, Any]) -> Roster:
        return rosters.given(
            state, enlarged, enlarged.units, state.phase.most_ap - state.ap(enlarged), answer
        )

    def preview(self, view: State, **answer: Any) -> Preview:
        enlarged = self._enlarged(view, answer)
        roster = self._roster(view, enlarged, answer)
        total, caution = (
            view.ap(enlarged) + worth(roster.units),
            banners.caution(enlarged.slots, answer["source"]),
        )
        return Preview(
            f"{rosters.describe(roster)} They are free, and it will be worth {total:,} AP.{caution}"
        )

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, company, enlarged = play.state, self.company(play.state), self._enlarged(play.state, answer)
        units = self._roster(state, enlarged, answer).units
        rosters.check_recruits(units)
        rosters.check_units(state, company, [*enlarged.units, *units], company.crystals)
        if units:
            banners.check_additions(
                state, company, enlarged.banners, [*company.units, *units], company.crystals
            )
            company.banners = enlarged.banners
        company.units = enlarged.units
        rosters.enrol(company, units)
        play.say(f"{company.label} is reinforced to {state.ap(company):,} AP.", rule="DT-025")
