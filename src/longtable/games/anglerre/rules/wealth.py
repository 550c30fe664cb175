"""Wealth: paying for something with a roll of Resources."""

from typing import Any, Literal

from msgspec import Struct

from longtable.engine import Field, Form, Offer, Pick, Play, Preview, Refused
from longtable.games.anglerre import odds
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.items import Item
from longtable.games.anglerre.content.ladder import TIMES, about, rung
from longtable.games.anglerre.content.traps import Trap
from longtable.games.anglerre.rules import (
    actions,
    aspects,
    clocks,
    fate,
    keeping,
    perils,
    rolls,
    sheet,
    snares,
    stunts,
)
from longtable.games.anglerre.rules.acts import Act, WhileStanding, choose
from longtable.games.anglerre.rules.errands import Asked
from longtable.games.anglerre.rules.reckoning import side_of
from longtable.games.anglerre.state import Figure, Part, Plans, Roll, State, Use
from longtable.kit import percent
from longtable.kit.referee import REFEREE, tell

_HAS_ROLLED = Use("Resources", "scene")
_MOST_PLANS = 6


def workspace(figure: Figure, kind: str, given: int = -1) -> int:
    """The quality that the Story Teller has given, or else that of the figure's own."""
    quality = given if given >= 0 else figure.workspaces.get(kind, 0)
    if kind == "Library" and stunts.knack(figure, "own library"):
        return max(quality, sheet.rating(figure, "Academics"))
    return quality


class Purchase(Struct, frozen=True, kw_only=True, omit_defaults=True):
    label: str
    cost: int
    rule: str = "LOA-069"
    gives: Literal["item", "workspace", "expert", "cure", "remedy", "restoration", "quittance", "trap"] = (
        "item"
    )
    item: Item | None = None
    trap: Trap | None = None
    what: str = ""
    rating: int = 0
    funds: str = "own"
    in_the_field: bool = False
    time: str = ""
    is_presumed: bool = False
    """Its buyer can be taken to own one already."""

    @property
    def takes_a_fate_point(self) -> bool:
        item = self.item
        return bool(
            self.in_the_field and item and (item.restricted or (item.kind != "goods" and item.cost > 0))
        )


def _funds(state: State, figure: Figure) -> dict[str, str]:
    funds = {
        "own": f"My own: {rung(sheet.rating(figure, 'Resources'))}",
        "organization": f"An organization's: {rung(FIGURES.organization_funds)}",
    }
    is_due = (
        figure.family_asked_at is None or state.seconds - figure.family_asked_at >= FIGURES.times["a month"]
    )
    if figure.family_funds is not None and is_due:
        funds["family"] = f"My family's: {rung(figure.family_funds)}"
    return funds | ({"treasure": f"A treasure: {rung(max(figure.treasures))}"} if figure.treasures else {})


def _roll(state: State, figure: Figure, purchase: Purchase) -> Roll | None:
    """None if it is cheap enough to need none. Raises Refused if it cannot be tried."""
    others = {
        "organization": FIGURES.organization_funds,
        "family": figure.family_funds or 0,
        "treasure": max(figure.treasures, default=0),
    }
    rating = others.get(purchase.funds, sheet.rating(figure, "Resources"))
    if purchase.is_presumed:
        return None
    if purchase.in_the_field and figure.no_supplies:
        raise Refused(f"{figure.label} has nothing more to hand until the party resupplies.", rule="LOA-071")
    fate.require(state, figure, purchase.takes_a_fate_point, "LOA-071")
    if (
        purchase.cost < rating
        and not purchase.in_the_field
        and (not purchase.item or purchase.item.rolls == 1)
    ):
        return None
    if purchase.funds == "own" and figure.no_funds_until > state.seconds:
        raise Refused(
            f"{figure.label} is out of funds for {about(figure.no_funds_until - state.seconds)}.",
            rule="LOA-070",
        )
    if _HAS_ROLLED in figure.used:
        raise Refused("Resources can be rolled once a scene.", rule="LOA-069")
    side = side_of(state, figure, "Resources", ["acting", "test"])
    side.base = Part(f"Funds ({purchase.funds})", rating) if purchase.funds in others else None
    return actions.unopposed(
        state, f"{figure.label} pays for {purchase.label}", purchase.rule, side, purchase.cost
    )


class Paying(Act):
    def purchase(self, state: State, **answer: Any) -> Purchase:
        raise NotImplementedError

    def funds(self, state: State) -> Field:
        return choose("funds", "Funds", _funds(state, state.figure(self.who)), folded=True, rule="LOA-073")

    def preview(self, view: State, **answer: Any) -> Preview:
        purchase = self.purchase(view, **answer)
        roll = _roll(view, view.figure(self.who), purchase)
        chance = f"{percent(odds.chance(roll, 0))} to afford it" if roll else "no roll is needed"
        rolled = (
            f" It takes {purchase.item.rolls} successes." if purchase.item and purchase.item.rolls > 1 else ""
        )
        return Preview(
            f"It costs {rung(purchase.cost)}: {chance}.{rolled}"
            + " Trying takes a Fate point." * purchase.takes_a_fate_point
        )

    def resolve(self, play: Play[State], **answer: Any) -> None:
        figure, purchase = play.state.figure(self.who), self.purchase(play.state, **answer)
        _roll(play.state, figure, purchase)
        is_restricted = purchase.item and purchase.item.restricted and not stunts.knack(figure, "restricted")
        if self.seat != REFEREE and (is_restricted or purchase.funds == "organization"):
            play.then(Permit(self.seat, REFEREE, self.who, purchase, bool(is_restricted)))
        else:
            pay(play, figure, purchase)


class Permit(Offer[State]):
    who: str
    purchase: Purchase
    is_restricted: bool

    rule = "LOA-067"
    yes, no = "Allow it", "Forbid it"

    def lapses(self, state: State) -> bool:
        return state.find(self.who) is None

    def question(self, state: State) -> str:
        return f"{state.figure(self.who).label} wants {self.purchase.label}"

    def terms(self, state: State) -> str:
        return (
            "It is restricted, and they lack the stunt for that."
            if self.is_restricted
            else "They would draw on an organization's funds."
        )

    def accepted(self, play: Play[State]) -> None:
        play.then(Pays(self.who, self.purchase))

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), f"may not have {self.purchase.label}.", rule="LOA-067")


class Pays(WhileStanding):
    purchase: Purchase

    def run(self, play: Play[State]) -> None:
        try:
            pay(play, play.state.figure(self.who), self.purchase)
        except Refused as reason:
            play.say(reason.message, rule=reason.rule or "LOA-069")


class Materials(WhileStanding):
    item: Item
    time: str

    def run(self, play: Play[State]) -> None:
        figure, plan = play.state.figure(self.who), Plans(self.item, self.time)
        figure.plans = [*(each for each in figure.plans if each.id != plan.id), plan][-_MOST_PLANS:]
        play.then(Pays(self.who, materials(plan)))


def materials(plan: Plans, funds: str = "own") -> Purchase:
    label = f"the materials of {plan.id}" if plan.time else plan.id
    return Purchase(label=label, cost=plan.item.price, item=plan.item, time=plan.time, funds=funds)


def pay(play: Play[State], figure: Figure, purchase: Purchase) -> None:
    roll = _roll(play.state, figure, purchase)
    fate.pay(play, figure, purchase.takes_a_fate_point, f"Having {purchase.label} to hand")
    if purchase.funds == "treasure" and figure.treasures:
        figure.treasures.remove(max(figure.treasures))
    if purchase.funds == "family":
        figure.family_asked_at = play.state.seconds
    if roll is None:
        receive(play, figure, purchase)
    else:
        figure.used.append(_HAS_ROLLED)
        rolls.begin(play, roll, Paid(purchase), needs_leave=True)


class Paid(rolls.Outcome):
    purchase: Purchase

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure, purchase = play.state.figure(roll.actor.who), self.purchase
        if roll.succeeds:
            receive(play, figure, purchase)
        elif purchase.in_the_field:
            figure.no_supplies = True
            tell(
                play,
                figure,
                "did not bring it, and cannot try again until the party resupplies.",
                rule="LOA-071",
            )
        elif purchase.funds == "own":
            play.then(OutOfFunds(REFEREE, figure.id))


class OutOfFunds(Asked):
    def form(self, state: State) -> Form:
        fields = [Pick("time", "No more rolls of Resources for", TIMES, default="a day")]
        return Form(f"{state.figure(self.who).label} cannot afford it", fields, rule="LOA-070", button="Rule")

    def resolve(self, play: Play[State], time: str) -> None:
        play.state.figure(self.who).no_funds_until = play.state.seconds + FIGURES.times[time]
        tell(play, play.state.figure(self.who), f"is out of funds for {time}.", rule="LOA-070")


def receive(play: Play[State], figure: Figure, purchase: Purchase) -> None:
    item, what = purchase.item, purchase.what
    if item and item.rolls > (saved := figure.savings.pop(item.name, 0) + 1):
        figure.savings[item.name] = saved
        tell(
            play, figure, f"has {saved} of the {item.rolls} successes that {item.name} takes.", rule="LOA-072"
        )
        return
    tell(play, figure, f"gets {purchase.label}.", rule=purchase.rule)
    if item and item.kind != "service":
        keeping.acquire(figure, item)
        figure.plans = [each for each in figure.plans if each.item != item]
    elif purchase.trap and snares.finds_room(play):
        snares.lay(play.state, purchase.trap, figure.zone, figure)
    elif purchase.gives == "workspace":
        figure.workspaces[what] = purchase.rating
    elif purchase.gives == "expert":
        figure.hired[what] = purchase.rating
    elif purchase.gives == "cure" and (card := aspects.find(play.state, what)):
        aspects.remove(card.holder, card.aspect)
    elif purchase.gives == "remedy" and (patient := play.state.find(what)):
        perils.cure(play, patient)
    elif purchase.gives in ("restoration", "quittance"):
        figure.aspects = [each for each in figure.aspects if each.how != what]
        figure.debt = None if purchase.gives == "quittance" else figure.debt
        for gear in filter(None, [figure.owns(what)]):
            gear.neglect = 0
    if purchase.time:
        clocks.take_time(play, purchase.time)
