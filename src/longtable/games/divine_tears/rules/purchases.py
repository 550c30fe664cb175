"""Spending MP in a planning turn: on the company in hand, or on something general."""

from collections.abc import Sequence
from operator import attrgetter
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import Field, Form, Number, Pick, Play, Preview, Prompt, Refused, SeatId, any_of
from longtable.games.divine_tears.content.kinds import MOST_AP, MOST_FIGHTERS
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.reading import Roster
from longtable.games.divine_tears.rules import banners, rosters, treasury
from longtable.games.divine_tears.rules.steps import pick_company
from longtable.games.divine_tears.state import Company, State, Unit, worth
from longtable.kit import count, listed

SABOTAGE, TELEPORT, SCOUTS, GEAR, SPIES = "sabotage", "teleport", "scouts", "gear", "spies"
_army, _units = attrgetter("army"), attrgetter("units")


def can_buy(state: State, side: Side, funds: int, item: str) -> bool:
    purchase = state.book.purchases[item]
    return purchase.mp <= funds and not (purchase.weekly and item in state.alliances[side].bought)


def unplanned(state: State, side: Side, seat: SeatId | None = None) -> list[Company]:
    """What an alliance, or one seat of it, may plan: any company without orders, or the one in hand."""
    if state.in_hand:
        in_hand = state.company(state.in_hand)
        return [in_hand] if seat in (None, in_hand.commander) else []
    found = []
    for each in state.companies:
        if each.order is None and each.side == side and (seat is None or each.commander == seat):
            found.append(each)
    return found


class PlanningPrompt(Prompt[State]):
    side: Side
    turn: int
    """How many turns are left, so that each is a new question."""

    @staticmethod
    def is_open(state: State, side: Side, companies: Sequence[Company], funds: int) -> bool:
        """To a seat that may plan these companies and spend so much."""
        raise NotImplementedError

    def companies(self, state: State) -> list[Company]:
        """Those that this seat may plan now."""
        return unplanned(state, self.side, self.seat)

    def funds(self, state: State) -> int:
        return treasury.spendable(state, self.side, self.seat)

    def buy(self, state: State, item: str, why: str) -> None:
        purchase = state.book.purchases[item]
        treasury.spend(state, self.side, self.seat, purchase.mp, f"{purchase.name} {why}")
        state.alliances[self.side].bought.append(item)


def targets(state: State, side: Side) -> list[Company]:
    """The enemies that can still be sabotaged."""
    return [each for each in state.companies if not (each.order or each.side == side or each.sabotaged)]


class Sabotage(PlanningPrompt):
    whim = 0.1

    @staticmethod
    def is_open(state: State, side: Side, companies: Sequence[Company], funds: int) -> bool:
        return can_buy(state, side, funds, SABOTAGE) and bool(targets(state, side))

    def form(self, state: State) -> Form:
        return Form(
            f"Sabotage an enemy company for {state.book.purchases[SABOTAGE].mp:,} MP",
            [pick_company(targets(state, self.side))],
            rule="DT-051",
            button="Sabotage",
            help="It cannot move this week. Touch one that has no orders yet.",
            grave=True,
        )

    def preview(self, view: State, company: Company) -> Preview:
        return Preview(f"{company.label} cannot leave {view.place_name(company.at)} this week.")

    def resolve(self, play: Play[State], company: Company) -> None:
        self.buy(play.state, SABOTAGE, f"of {company.id}")
        company.sabotaged = True
        play.say(f"{self.side} sabotages {company.label}, which cannot move this week.", rule="DT-051")


class Gift(PlanningPrompt):
    whim = 0.02

    @staticmethod
    def is_open(state: State, side: Side, companies: Sequence[Company], funds: int) -> bool:
        return funds > 0

    def form(self, state: State) -> Form:
        funds, shares = self.funds(state), state.alliances[self.side].shares
        others: list[Side | SeatId] = [side for side in state.alliances if side != self.side]
        others += [ally for ally in shares if ally != self.seat and self.seat in shares]
        fields = [
            Pick(
                "to",
                "To",
                others,
                say=lambda to: to if isinstance(to, str) else state.name(to),
                default=others[0],
            ),
            Number("mp", "MP", 1, funds, default=min(100, funds)),
        ]
        return Form("Make a gift of MP", fields, rule="DT-047", button="Give MP", rare=True)

    def resolve(self, play: Play[State], to: Side | SeatId, mp: int) -> None:
        state = play.state
        if isinstance(to, str):
            treasury.spend(state, self.side, self.seat, mp, f"Gift to {to}")
            treasury.enter(state, to, f"Gift from {self.side}", mp=mp)
            treasury.share_out(state, to, mp)
            play.say(f"{self.side} gives {mp:,} MP to {to}.", rule="DT-047")
        else:
            shares = state.alliances[self.side].shares
            shares[self.seat], shares[to] = shares[self.seat] - mp, shares[to] + mp
            play.say(
                f"{state.name(self.seat)} gives {mp:,} MP of their share to {state.name(to)}.", rule="DT-047"
            )


class Outfit(PlanningPrompt):
    """A change to a written list, at its price in AP. That company is then the one to be planned."""

    def written(self, state: State) -> list[Company]:
        return [company for company in self.companies(state) if company.army]

    @staticmethod
    def is_open(state: State, side: Side, companies: Sequence[Company], funds: int) -> bool:
        return any(map(_army, companies))

    def check(self, state: State, company: Company, cost: int) -> None:
        if cost > 0:
            rosters.check_value(state, company, state.ap(company) + cost)
            treasury.check_funds(state, self.side, self.seat, cost)

    def settle(self, play: Play[State], company: Company, cost: int, what: str, rule: str) -> None:
        """Pay for a change that has been made."""
        state = play.state
        treasury.spend(state, self.side, self.seat, cost, f"{company.id} {what}")
        company.is_fixed, state.in_hand = True, company.id
        if play.is_heard:
            worth_now = f"it is worth {state.ap(company):,} AP"
            play.say(f"{company.label} {what}. {_price(cost)}, and {worth_now}.", rule=rule)


def _price(cost: int) -> str:
    return f"That costs {cost:,} MP" if cost >= 0 else f"That returns {-cost:,} MP"


class Refit(Outfit):
    whim = 0.05

    def _units(self, state: State) -> list[Unit]:
        return [unit for company in self.written(state) for unit in company.units]

    @staticmethod
    def is_open(state: State, side: Side, companies: Sequence[Company], funds: int) -> bool:
        return any(map(_units, companies))

    def _fields(self, unit: Unit) -> list[Field]:
        return [
            Number("size", "Fighters", 0, MOST_FIGHTERS, default=unit.size, help="0 disbands it"),
            Number("extras", "Extras, in AP", 0, MOST_AP, default=unit.extras, help="Special fighters"),
        ]

    def form(self, state: State) -> Form:
        units = self._units(state)

        def say(unit: Unit) -> str:
            return f"{state.owner(unit.id).id}: {unit.name}, {unit.size} at {unit.each} AP"

        return Form(
            "Refit a unit",
            [Pick("unit", "Unit", units, say=say, default=units[0]), *self._fields(units[0])],
            rule="DT-040",
            button="Refit",
            help="Fighters cost their AP in MP, and removing them pays it back. Keep to your army book.",
        )

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return self._fields(answer["unit"]) if answer["unit"] else ()

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        unit = rng.choice(self._units(state))
        return {"unit": unit, "size": rng.choice([0, unit.standard, unit.most]), "extras": unit.extras}

    def _cost(self, unit: Unit, size: int, extras: int) -> int:
        return (structs.replace(unit, size=size, extras=extras).ap if size else 0) - unit.ap

    def preview(self, view: State, unit: Unit, size: int, extras: int) -> Preview:
        return Preview(f"{_price(self._cost(unit, size, extras))}. You have {self.funds(view):,}.")

    def resolve(self, play: Play[State], unit: Unit, size: int, extras: int) -> None:
        company, cost = play.state.owner(unit.id), self._cost(unit, size, extras)
        if (size, extras) == (unit.size, unit.extras):
            raise Refused("Change the number of fighters or the extras.")
        if size and not unit.standard <= size <= unit.most:
            raise Refused(f"{unit.name} takes from {unit.standard} to {unit.most} fighters.", rule="DT-043")
        is_last = not size and all(each.is_incarnate for each in company.units if each is not unit)
        if is_last and company.at != play.state.hq(self.side):
            raise Refused(f"{company.id} may disband its last unit only at its HQ.", rule="DT-036")
        self.check(play.state, company, cost)
        unit.size, unit.extras = size, extras
        company.units = [each for each in company.units if each.size]
        rosters.rejoin(company)
        what = f"refits {unit.name} with {count(size, 'fighter')}" if size else f"disbands {unit.name}"
        self.settle(play, company, cost, what, "DT-040")


class Recruit(Outfit):
    whim = 0.3
    samples_all = True

    @staticmethod
    def is_open(state: State, side: Side, companies: Sequence[Company], funds: int) -> bool:
        for company in companies if funds else ():
            if state.ap(company) < state.phase.most_ap:
                return True
        return False

    def budget(self, state: State, company: Company) -> int:
        return min(self.funds(state), state.phase.most_ap - state.ap(company))

    def form(self, state: State) -> Form:
        funds, companies = self.funds(state), sorted(self.written(state), key=state.ap)
        most = Number("most", "Spend at most", 1, funds, default=funds, when=("source", ["house"]))
        return Form(
            f"Recruit new units with {funds:,} MP",
            [pick_company(companies), *rosters.unit_fields(), most, banners.count_field(companies[0])],
            rule="DT-042",
            button="Recruit",
            help="A unit costs its AP in MP.",
        )

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        company = any_of(self.written(state), rng)
        return rosters.HOUSE_UNITS | {
            "company": company,
            "most": self.funds(state),
            "banners": company.banners,
        }

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return [banners.count_field(answer["company"])] if answer["company"] else ()

    def _roster(self, state: State, company: Company, answer: dict[str, Any]) -> Roster:
        budget = min(self.budget(state, company), answer["most"] or 0)
        return rosters.given(
            state, structs.replace(company, banners=answer["banners"]), company.units, budget, answer
        )

    def preview(self, view: State, company: Company, **answer: Any) -> Preview:
        roster = self._roster(view, company, answer)
        says = rosters.describe(roster) + banners.caution(company.slots, answer["source"])
        return Preview(says, f"Recruit for {worth(roster.units):,} MP")

    def resolve(self, play: Play[State], company: Company, **answer: Any) -> None:
        state = play.state
        if not (units := self._roster(state, company, answer).units):
            room = self.budget(state, company)
            raise Refused(f"That gives no unit. {company.id} has room and MP for {room:,} AP.")
        cost = worth(units)
        rosters.check_recruits(units)
        rosters.check_units(state, company, [*company.units, *units], company.crystals)
        banners.check_additions(state, company, answer["banners"], [*company.units, *units], company.crystals)
        self.check(state, company, cost)
        company.banners = answer["banners"]
        rosters.enrol(company, units)
        self.settle(play, company, cost, f"recruits {listed([unit.name for unit in units])}", "DT-042")
