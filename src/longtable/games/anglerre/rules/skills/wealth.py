"""Wealth: paying for something with a roll of Resources."""

from typing import Any, Literal

from msgspec import Struct

from longtable.engine import Field, Form, Offer, Pick, Play, Preview, Refused, Text
from longtable.games.anglerre import odds
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.items import Item
from longtable.games.anglerre.content.ladder import TIMES, about, rung
from longtable.games.anglerre.content.traps import Trap
from longtable.games.anglerre.rules.basics import aspects, clocks, fate, sheet, stunts
from longtable.games.anglerre.rules.basics.acts import Act, WhileStanding
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.damage import perils
from longtable.games.anglerre.rules.items import keeping, snares
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.sides import side_of
from longtable.games.anglerre.rules.sagas import paying
from longtable.games.anglerre.rules.skills import debts
from longtable.games.anglerre.rules.skills.errands import Asked
from longtable.games.anglerre.state import Figure, Part, Plans, Roll, State, Use
from longtable.kit import choose, exactly
from longtable.kit.referee import REFEREE, tell

_HAS_ROLLED = Use("Resources", "scene")
_MOST_PLANS = 6
_BY_LEAVE = {
    "organization": "They would draw on an organization's funds.",
    "coins": "They would pay in coin, with no roll.",
}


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
    if coins := state.saga.purse(figure.id).coins:
        funds["coins"] = f"Coins, with no roll: {rung(paying.coin_bonus(coins))}"
    return funds


def _require_coins(state: State, figure: Figure, purchase: Purchase) -> None:
    if purchase.in_the_field:
        raise Refused("Coins are no use without a seller.", rule="LOA-457")
    if (coins := state.saga.purse(figure.id).coins) < (needed := paying.coins_for(purchase.cost)):
        raise Refused(f"That takes at least {needed} coins, and {figure.label} has {coins}.", rule="LOA-G71")


def _roll(state: State, figure: Figure, purchase: Purchase) -> Roll | None:
    """None if it is cheap enough to need none. Raises Refused if it cannot be tried."""
    others = {
        "organization": FIGURES.organization_funds,
        "family": figure.family_funds or 0,
    }
    rating = others.get(purchase.funds, sheet.rating(figure, "Resources"))
    if purchase.is_presumed or (state.saga.wealth == "boundless" and not purchase.in_the_field):
        return None
    if purchase.funds == "coins":
        _require_coins(state, figure, purchase)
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
        chance = f"{exactly(odds.chance(roll, 0))} to afford it" if roll else "no roll is needed"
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
        if self.seat != REFEREE and (is_restricted or purchase.funds in _BY_LEAVE):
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
            else _BY_LEAVE[self.purchase.funds]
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
    if purchase.funds == "coins" and not purchase.is_presumed:
        paying.pay_in_coin(play, figure, purchase.cost)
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
        elif paying.enough_for(play.state, figure, short := roll.needs - roll.margin):
            play.then(CoverShortfall(figure.runner, figure.id, purchase, short))
        else:
            _fall_short(play, figure, purchase, short)


def _fall_short(play: Play[State], figure: Figure, purchase: Purchase, short: int) -> None:
    play.then(*[OutOfFunds(REFEREE, figure.id, purchase, short)] * (purchase.funds == "own"))


class CoverShortfall(Asked):
    purchase: Purchase
    short: int

    def form(self, state: State) -> Form:
        found = paying.enough_for(state, state.figure(self.who), self.short)
        ways = {each.id: each.label for each in found} | {"": "Nothing: go without"}
        label = f"You are {self.short} short for {self.purchase.label}"
        return Form(label, [choose("way", "Make it up with", ways)], rule="LOA-456", button="So be it")

    def resolve(self, play: Play[State], way: str) -> None:
        figure = play.state.figure(self.who)
        for each in paying.enough_for(play.state, figure, self.short):
            if each.id == way:
                paying.draw_on(play, figure, each, self.short)
                receive(play, figure, self.purchase)
                return
        _fall_short(play, figure, self.purchase, self.short)


class OutOfFunds(Asked):
    purchase: Purchase
    short: int

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields: list[Field] = [Pick("time", "No more rolls of Resources for", TIMES, default="a day")]
        if figure.debt is None:
            fields.append(Text("lender", "Who might give credit", ["the smith"], max=40, rule="LOA-458"))
        return Form(f"{figure.label} cannot afford it", fields, rule="LOA-070", button="Rule")

    def resolve(self, play: Play[State], time: str, lender: str = "") -> None:
        figure = play.state.figure(self.who)
        figure.no_funds_until = play.state.seconds + FIGURES.times[time]
        tell(play, figure, f"is out of funds for {time}.", rule="LOA-070")
        if lender:
            play.then(Credit(REFEREE, figure.runner, self.who, self.purchase, self.short, lender))


class Credit(Offer[State]):
    who: str
    purchase: Purchase
    short: int
    lender: str

    rule = "LOA-458"
    yes, no = "Ask for credit", "Go without"

    def lapses(self, state: State) -> bool:
        return state.here(self.who) is None

    def question(self, state: State) -> str:
        return f"You might have {self.purchase.label} on credit"

    def terms(self, state: State) -> str:
        return f"It takes Rapport against {rung(self.short)}, and you would owe {self.lender} as much."

    def accepted(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        side = side_of(play.state, figure, "Rapport", ["acting", "test", "social"])
        roll = actions.unopposed(play.state, f"{figure.label} asks for credit", "LOA-458", side, self.short)
        rolls.begin(play, roll, Trusted(self.purchase, self.short, self.lender))

    def declined(self, play: Play[State]) -> None:
        tell(play, play.state.figure(self.who), "will not borrow.", rule="LOA-458")


class Trusted(rolls.Outcome):
    purchase: Purchase
    short: int
    lender: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        figure = play.state.figure(roll.actor.who)
        if roll.succeeds:
            debts.owe(play, figure, "credit", self.short, f"In Debt to {self.lender}")
            tell(play, figure, f"owes {self.lender} {rung(self.short)}.", rule="LOA-458")
            receive(play, figure, self.purchase)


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
    elif purchase.gives == "quittance":
        debts.pay_off(figure)
    elif purchase.gives == "restoration":
        figure.aspects = [each for each in figure.aspects if each.how != what]
        for gear in filter(None, [figure.owns(what)]):
            gear.neglect = 0
    if purchase.time:
        clocks.take_time(play, purchase.time)
