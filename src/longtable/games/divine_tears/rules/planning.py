"""Planning: the alliances take turns, and each turn gives one company its orders."""

from collections.abc import Sequence
from random import Random
from typing import Any

from longtable.engine import (
    Alarm,
    Field,
    Form,
    Later,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    SeatId,
    any_of,
    some_of,
)
from longtable.games.divine_tears.content import CARDS
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.rules import deadlines, geography, treasury
from longtable.games.divine_tears.rules.advantages import POST
from longtable.games.divine_tears.rules.crystals import ChangeCrystals
from longtable.games.divine_tears.rules.purchases import (
    SABOTAGE,
    SCOUTS,
    SPIES,
    TELEPORT,
    Gift,
    PlanningPrompt,
    Recruit,
    Refit,
    Sabotage,
    can_buy,
    unplanned,
)
from longtable.games.divine_tears.rules.steps import CampaignStep, pick_company
from longtable.games.divine_tears.state import Company, Order, State
from longtable.kit import listed


def turns(state: State) -> list[Side]:
    """One for each company: by Elixir and then by seat, in rotation, and the Post's holder after them all."""
    order = sorted(state.alliances, key=lambda side: (-state.alliances[side].elixir, state.members(side)[0]))
    places = [
        (side == state.holder(POST), number, order.index(side))
        for side in order
        for number in range(len(state.companies_of(side)))
    ]
    return [order[index] for *_, index in sorted(places)]


class Planning(CampaignStep):
    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        if not state.turns:
            return ()
        side = state.turns[0]
        seats = sorted({company.commander for company in unplanned(state, side)})
        return [GiveOrders(seat, side, len(state.turns)) for seat in seats]

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        found: list[Prompt[State]] = []
        if state.turns and (companies := unplanned(state, side := state.turns[0], seat)):
            funds = treasury.spendable(state, side, seat)
            for kind in Recruit, Refit, Teleport, Sabotage, ChangeCrystals, Gift:
                if kind.is_open(state, side, companies, funds):
                    found.append(kind(seat, side, len(state.turns)))
        return found

    def alarm(self, state: State) -> Alarm | None:
        return deadlines.alarm(state)


class Dispatching(PlanningPrompt):
    """Orders for a company, with the equipment that it buys for the week. They end the turn."""

    def on_sale(self, state: State, *, walls: bool) -> list[str]:
        funds = self.funds(state)
        return [
            item
            for item, purchase in state.book.purchases.items()
            if item not in (SABOTAGE, TELEPORT)
            and (walls or not purchase.shelters)
            and can_buy(state, self.side, funds, item)
        ]

    def equipment(self, state: State, *, walls: bool) -> Picks:
        purchases, items = state.book.purchases, Later(lambda: self.on_sale(state, walls=walls))

        def say(item: str) -> str:
            return f"{purchases[item].name}, {purchases[item].mp} MP"

        return Picks("buys", "Buy", items, say=say, folded=True, rule="DT-G10")

    def cost(self, state: State, buys: Sequence[str]) -> int:
        return sum([state.book.purchases[item].mp for item in buys])

    def outlook(self, state: State, company: Company, order: Order, buys: Sequence[str]) -> str:
        holder, enemies = state.holder(order.to), geography.enemies_at(state, self.side, order.to)
        oncoming = [
            each.id
            for each in state.companies
            if each.side != self.side
            and each.order
            and (each.order.via, each.order.to) == (order.to, order.via)
        ]
        if oncoming:
            says = f"It meets {listed(oncoming)} on the road, and must win a Crossroads battle to go on."
        elif enemies:
            says = f"As orders stand, it fights {listed(each.id for each in enemies)} there."
        elif holder != self.side:
            says = "It takes the region unless an enemy comes too."
        else:
            stuck = geography.why_stuck(company)
            says = f"It {stuck[0]}." if stuck else "Touch a lit place to march." if not order.via else ""
        if holder != self.side:
            says += f" Its advantage: {CARDS[state.book.places[order.to].advantage].text}"
        if idle := [state.book.purchases[item].name for item in buys if item in (SCOUTS, SPIES)]:
            says = f"{listed(idle)} count only with miniatures. {says}"
        return f"That costs {self.cost(state, buys):,} MP. {says}" if buys else says

    def dispatch(self, play: Play[State], company: Company, order: Order, buys: Sequence[str]) -> None:
        state = play.state
        for item in buys:
            self.buy(state, item, f"for {company.id}")
            company.bought.append(item)
            if play.is_heard:
                purchase = state.book.purchases[item]
                what = purchase.name.lower().rstrip("!")
                play.say(f"{company.label} pays {purchase.mp:,} MP for its {what}.", rule=purchase.rule)
        company.order, state.in_hand = order, ""
        del state.turns[0]


class GiveOrders(Dispatching):
    samples_all = True

    def _destination(self, state: State, companies: Sequence[Company]) -> Pick:
        places = Later(
            lambda: list({to: None for each in companies for to in geography.ways_out(state, each)})
        )
        return Pick("to", "To", places, say=state.place_name, default=companies[0].at, rule="DT-035")

    def form(self, state: State) -> Form:
        companies = self.companies(state)
        return Form(
            f"Week {state.week}: give a company its orders",
            [pick_company(companies), self._destination(state, companies), self.equipment(state, walls=True)],
            rule="DT-035",
            button="Give the order",
            help="Touch a company, and then where it goes.",
        )

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        if not (company := answer["company"]):
            return ()
        walls = answer["to"] == company.at and geography.is_supplied(view, company)
        return [self._destination(view, [company]), self.equipment(view, walls=walls)]

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        company, shops = any_of(self.companies(state), rng), rng.random() < 0.2
        to = any_of(list(geography.ways_out(state, company)), rng)
        items = self.on_sale(state, walls=True) if shops else []
        buys = some_of(items, any_of(range(len(items) + 1), rng), rng) if shops else []
        return {"company": company, "to": to, "buys": buys}

    def preview(self, view: State, company: Company, to: str, buys: list[str]) -> Preview:
        does = "holds" if to == company.at else "marches to"
        order = geography.orders(view, company)[to]
        return Preview(self.outlook(view, company, order, buys), f"{company.id} {does} {view.place_name(to)}")

    def resolve(self, play: Play[State], company: Company, to: str, buys: list[str]) -> None:
        state = play.state
        if (order := geography.order_to(state, company, to)) is None:
            there = state.place_name(to)
            why, rule = geography.why_stuck(company) or (f"has no open route to {there}", "DT-035")
            raise Refused(f"{company.id} {why}.", rule=rule)
        if buys and any(state.book.purchases[item].shelters for item in buys):
            if to != company.at:
                raise Refused("A wall is only for a company that does not move this week.", rule="DT-044")
            if not geography.is_supplied(state, company):
                raise Refused(f"A wall needs a supply line, and {company.id} has none.", rule="DT-017")
        if buys:
            treasury.check_funds(state, self.side, self.seat, self.cost(state, buys))
        if play.is_heard:
            _announce(play, company, order)
        self.dispatch(play, company, order, buys)


def _announce(play: Play[State], company: Company, order: Order) -> None:
    named, who = play.state.place_name, company.label
    if not order.via:
        play.say(f"{who} holds {named(order.to)}.", rule="DT-037")
    elif order.via != company.at:
        play.say(f"{who} passes {named(order.via)}, bound for {named(order.to)}.", rule="DT-186")
    else:
        play.say(f"{who} marches from {named(company.at)} to {named(order.to)}.", rule="DT-035")


class Teleport(Dispatching):
    whim = 0.1

    def _able(self, state: State) -> list[Company]:
        return [company for company in self.companies(state) if not geography.why_stuck(company)]

    @staticmethod
    def is_open(state: State, side: Side, companies: Sequence[Company], funds: int) -> bool:
        return can_buy(state, side, funds, TELEPORT) and not all(map(geography.why_stuck, companies))

    def _zone(self, state: State, regions: Sequence[str]) -> Pick:
        def zones() -> list[str]:
            return list(
                {zone: None for to in regions for zone in geography.landing_zones(state, self.side, to)}
            )

        return Pick(
            "zone",
            "Arrive by",
            Later(zones),
            say=lambda zone: geography.zone_name(state, zone),
            optional=True,
            folded=True,
            help="With none, the first that is free.",
            rule="DT-G12",
        )

    def form(self, state: State) -> Form:
        fields = [
            pick_company(self._able(state)),
            Pick("to", "To", state.regions, say=state.place_name),
            self._zone(state, state.regions),
            self.equipment(state, walls=False),
        ]
        return Form(
            f"Teleport a company for {state.book.purchases[TELEPORT].mp:,} MP",
            fields,
            rule="DT-048",
            button="Teleport",
            help="Touch a company, and then any region. This is its move for the week.",
        )

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return [self._zone(view, [answer["to"]])] if answer["to"] else ()

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        to = rng.choice(state.regions)
        return {"to": to, "zone": rng.choice(geography.landing_zones(state, self.side, to))}

    def preview(self, view: State, company: Company, to: str, zone: str | None, buys: list[str]) -> Preview:
        says = self.outlook(view, company, Order(to, "", via=to), [TELEPORT, *buys])
        return Preview(says, f"Teleport {company.id} to {view.place_name(to)}")

    def resolve(
        self, play: Play[State], company: Company, to: str, zone: str | None, buys: list[str]
    ) -> None:
        state, there = play.state, play.state.place_name(to)
        zones = geography.landing_zones(state, self.side, to)
        if to == company.at:
            raise Refused(f"{company.id} is at {there} already.")
        if zone and zone not in zones:
            free = listed((geography.zone_name(state, each) for each in zones), "or")
            raise Refused(f"A teleport to {there} arrives by {free}.", rule="DT-G12")
        treasury.check_funds(state, self.side, self.seat, self.cost(state, [TELEPORT, *buys]))
        zone = zone or zones[0]
        play.say(
            f"{company.label} teleports to {there}, by {geography.zone_name(state, zone)}.", rule="DT-048"
        )
        self.dispatch(play, company, Order(to, zone), [TELEPORT, *buys])
