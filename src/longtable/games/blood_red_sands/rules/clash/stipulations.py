"""Bids that need consent: a Stipulation to fight under, or less Pain than was named."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, structs

from longtable.engine import (
    Field,
    Form,
    Offer,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    SeatId,
    Step,
    toggle,
)
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.calls import WEAKNESSES
from longtable.games.blood_red_sands.state import (
    Aspect,
    Component,
    Limit,
    Pain,
    Sands,
    Slot,
    State,
    Stipulation,
)
from longtable.kit import listed

SORCERY = "Sorcery"
"""What a Stipulation names to strip the power from every Sorcery die."""

_LIMITS = {
    Limit.ASPECT: "Limit an Aspect",
    Limit.TRAITS: "Ban Traits",
    Limit.COMPONENT: "Ban a Component",
    Limit.ALL_BUT: "Allow only certain Components",
    Limit.REINFORCING: "No Reinforcing",
    Limit.REFRESHING: "No Refreshing",
}
_WORDING = {
    Limit.COMPONENT: "{leader} fights without {things}",
    Limit.ALL_BUT: "{leader} fights with nothing but {things}",
    Limit.TRAITS: "{leader} may not use {things}",
    Limit.ASPECT: "{leader} gets no power from {things}",
    Limit.REINFORCING: "{leader}'s side may not Reinforce",
    Limit.REFRESHING: "{leader}'s side may not Refresh",
}
_CAN_BE_MUTUAL = [Limit.ASPECT, Limit.REINFORCING, Limit.REFRESHING]
_ALL_LIMITS = list(_LIMITS)
_WHEN = {limit: ("limit", [limit]) for limit in Limit}
_ASPECT = Pick(
    "aspect",
    "Aspect",
    [SORCERY, *Aspect, WEAKNESSES],
    default=SORCERY,
    help="Sorcery is Blessed and the three Soul Aspects.",
    when=_WHEN[Limit.ASPECT],
    rule="BRS-099",
)
_MUTUAL = toggle("mutual", "It binds me too", when=("limit", _CAN_BE_MUTUAL))


class Bid(Step[State]):
    """It is `bidder`'s turn in the bidding."""

    bidder: SeatId
    owed: int = 0
    """How many Pains they must name, having agreed to a bid of several."""
    singly: bool = False
    """The opponent has insisted on one Pain at a time."""

    def passes_to(self, seat: SeatId) -> None:
        self.bidder, self.owed, self.singly = seat, 0, False


class Terms(Struct):
    stipulations: list[Stipulation] = []
    struck: list[Pain] = []
    instead: list[Pain] = []

    def __str__(self) -> str:
        struck = [f"strike the bid that {each}" for each in self.struck]
        return "; ".join(
            [*map(str, self.stipulations), *struck, *(f"instead, {each}" for each in self.instead)]
        )

    def __add__(self, more: "Terms") -> "Terms":
        return Terms(
            self.stipulations + more.stipulations, self.struck + more.struck, self.instead + more.instead
        )


def stipulation(table: Sands, side: int, limit: Limit, things: Sequence[Any] = ()) -> Stipulation:
    leader = table.name(table.mat.sides[side].leader)
    says = _WORDING[limit].format(
        leader=leader, things=listed(things, "or" if limit is Limit.TRAITS else "and")
    )
    return Stipulation(limit, side, says, [str(getattr(thing, "id", thing)) for thing in things])


def is_allowed(table: Sands, seat: SeatId, component_id: str) -> bool:
    """Whether the Stipulations let a seat commit a Component."""
    clash = table.mat
    if not clash.stipulations:
        return True
    listed_in_all = all(component_id in each.names for each in clash.limits(seat, Limit.ALL_BUT))
    return listed_in_all and not clash.forbids(seat, Limit.COMPONENT, component_id)


def mirrored(table: Sands, original: Stipulation) -> Stipulation:
    return stipulation(table, 1 - original.side, original.limit, original.names)


class Propose(Prompt[State]):
    """Put terms to the other Leader. Made in answer to theirs, it is a trade that uses up both bids."""

    traded_for: Terms | None = None

    whim = 0.5

    def terms(self, table: Sands, *args: Any, **answer: Any) -> Terms:
        raise NotImplementedError

    def preview(self, view: Sands, **answer: Any) -> Preview:
        terms = (self.traded_for or Terms()) + self.terms(view, **answer)
        return Preview(f"If {view.name(view.mat.rival(self.seat))} agrees: {terms}.", "Propose it")

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state, clash = play.state, play.state.mat
        mine = self.terms(state, **answer)
        if play.is_heard:
            verb = "will agree, in exchange for this" if self.traded_for else "proposes"
            play.say(f"{state.name(self.seat)} {verb}: {mine}.", rule="BRS-097")
        terms, is_trade = self.traded_for + mine if self.traded_for else mine, self.traded_for is not None
        play.then(Proposal(self.seat, clash.rival(self.seat), terms, is_counter=is_trade, is_trade=is_trade))


class Stipulate(Propose):
    def form(self, state: State) -> Form:
        rival = state.players[state.mat.rival(self.seat)]
        living = rival.living
        slots, limits = (
            [slot for each in living for slot in each.dice],
            _ALL_LIMITS if living else _CAN_BE_MUTUAL,
        )
        last = living[-1] if living else None
        fields: list[Field] = [
            Pick("limit", "Stipulation", limits, say=_LIMITS.__getitem__, default=Limit.ASPECT),
            _ASPECT,
            Picks("traits", "Traits to ban", slots, min=1, when=_WHEN[Limit.TRAITS], rule="BRS-099"),
            Pick(
                "component",
                "Component to ban",
                living,
                default=last,
                when=_WHEN[Limit.COMPONENT],
                rule="BRS-098",
            ),
            Picks("allowed", "Components to allow", living, min=1, when=_WHEN[Limit.ALL_BUT], rule="BRS-098"),
            _MUTUAL,
        ]
        return Form(
            f"Propose a handicap for {rival}",
            fields,
            rule="BRS-097",
            button="Trade a Stipulation" if self.traded_for else "Stipulate",
            help="If it is accepted, it counts as your bid. If not, the proposer bids again.",
        )

    def terms(
        self,
        table: Sands,
        limit: Limit,
        aspect: str | None,
        traits: list[Slot] | None,
        component: Component | None,
        allowed: list[Component] | None,
        mutual: bool | None,
    ) -> Terms:
        side = 1 - table.mat.fighter(self.seat).side
        leader, engaged = table.mat.sides[side].leader, table.mat.sides[side].engaged
        theirs = table.players[leader].living
        banned = [component] if component else [each for each in theirs if allowed and each not in allowed]
        for each in banned:
            if each.id == engaged:
                raise Refused(f"{each} is in the act that started this, and must fight.", rule="BRS-098")
        available = [each for each in table.in_scene(leader) if is_allowed(table, leader, each.id)]
        if banned and all(each in banned for each in available):
            raise Refused(f"That would leave {table.name(leader)} nothing to fight with.", rule="BRS-098")
        things: Sequence[Any] = traits or allowed or [each for each in (aspect, component) if each]
        proposed = stipulation(table, side, limit, things)
        if proposed in table.mat.stipulations:
            raise Refused(f"It is already agreed that {proposed}.", rule="BRS-097")
        return Terms([proposed, mirrored(table, proposed)] if mutual else [proposed])


class AskForLess(Propose):
    def form(self, state: State) -> Form:
        spoils = state.mat.camp(self.seat).spoils
        spoken_for = [each.slot for each in spoils]
        slots = [s for each in state.players[self.seat].living for s in each.dice if s.id not in spoken_for]
        return Form(
            "Ask for less Pain",
            [
                Picks("strike", "Take off the table", spoils, min=1, default=spoils[-1:]),
                Pick("instead", "Offer this die in its place", slots, optional=True, folded=True),
            ],
            rule="BRS-097",
            button="Trade for less Pain" if self.traded_for else "Ask for less",
            help="If it is accepted, it counts as your bid. If not, the proposer bids again.",
        )

    def terms(self, table: Sands, strike: list[Pain], instead: Slot | None) -> Terms:
        lesser = [pain.devastation(table, self.seat, table.mat.rival(self.seat), instead)] if instead else []
        return Terms(struck=[structs.replace(each) for each in strike], instead=lesser)


class Proposal(Offer[State]):
    proposed: Terms
    is_counter: bool = False
    is_trade: bool = False

    rule = "BRS-097"

    def question(self, state: State) -> str:
        return f"{state.name(self.by)} {'counters' if self.is_counter else 'proposes'}: {self.proposed}"

    def terms(self, state: State) -> str:
        if self.is_counter:
            return "If you refuse, your own proposal falls too, and you bid again."
        return "Accepting uses up their bid. If you refuse, they bid again."

    def counters(self, state: State) -> Sequence[Prompt[State]]:
        if self.is_counter:
            return ()
        counters: list[Prompt[State]] = [Stipulate(self.to, self.proposed)]
        if state.mat.camp(self.to).spoils:
            counters.append(AskForLess(self.to, self.proposed))
        match self.proposed.stipulations:
            case [one] if one.limit in _CAN_BE_MUTUAL:
                counters.insert(0, MakeMutual(self.to, one))
        return counters

    def accepted(self, play: Play[State]) -> None:
        state, clash = play.state, play.state.mat
        clash.stipulations += [each for each in self.proposed.stipulations if each not in clash.stipulations]
        for lesser in self.proposed.instead:
            lesser.id = state.fresh_id("pain")
        for side in clash.sides:
            side.spoils = [each for each in side.spoils if each not in self.proposed.struck]
            side.spoils += [each for each in self.proposed.instead if each.victim == side.leader]
        play.say(f"{state.name(self.to)} agrees.", rule="BRS-097")
        bid = play.pending(Bid)
        bid.passes_to(bid.bidder if self.is_trade else clash.rival(bid.bidder))

    def declined(self, play: Play[State]) -> None:
        bidder = play.state.name(play.pending(Bid).bidder)
        play.say(f"{play.state.name(self.to)} refuses. It is still {bidder}'s bid.", rule="BRS-097")


class MakeMutual(Prompt[State]):
    original: Stipulation

    def form(self, state: State) -> Form:
        return Form("Agree only if it binds you both", rule="BRS-097", button="Only if it binds us both")

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        terms = Terms([self.original, mirrored(state, self.original)])
        play.say(f"{state.name(self.seat)} will agree if it binds them both.", rule="BRS-097")
        play.then(Proposal(self.seat, state.mat.rival(self.seat), terms, is_counter=True))
