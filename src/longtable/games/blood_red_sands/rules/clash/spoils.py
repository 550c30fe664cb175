"""Bidding the Spoils: the Leaders name Pain in turn, until one of them Calls or Flinches."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import structs

from longtable.engine import (
    Choice,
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
    Window,
    any_of,
    some_of,
    toggle,
)
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.calls import Call, CallWindow
from longtable.games.blood_red_sands.rules.clash.stipulations import AskForLess, Bid, Stipulate
from longtable.games.blood_red_sands.state import Pain, PainKind, Sands, Slot, State
from longtable.kit import count


def stake(play: Play[State], pains: Sequence[Pain], rule: str) -> None:
    """Add Pain to the Spoils, and pass the bid to its victim."""
    state, clash = play.state, play.state.mat
    bidder, victim = pains[0].by, pains[0].victim
    if play.is_heard:
        play.say(f"{state.name(bidder)} bids: {pain.told(pains)}.", rule=rule)
    for bid in pains:
        bid.id = bid.id or state.fresh_id("pain")
        clash.camp(victim).spoils.append(bid)
        clash.rejected = [each for each in clash.rejected if each.id != bid.id]
    play.pending(Bidding).passes_to(victim)


class OpeningBid(Choice[State, Pain]):
    """The Chronicler must open with some of the Pain that was rejected."""

    singly: bool = False

    def choices(self, state: State) -> Sequence[Pain]:
        return state.mat.rejected

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        one = super().prompts(state)
        return [*one, OpenWithSeveral(self.seat)] if one and not self.singly else one

    def form(self, state: State) -> Form:
        pains = self.choices(state)
        return Form(
            "Open the bidding: what happens if you win?",
            [Pick("choice", "Your first bid", pains, default=pains[0])],
            rule="BRS-094",
            button="Bid it",
            help="The rest of what you narrated must be bid later, or it lapses.",
        )

    def resolve(self, play: Play[State], choice: Pain) -> None:
        stake(play, [choice], "BRS-094")


class OpenWithSeveral(Prompt[State]):
    whim = 0.3

    def form(self, state: State) -> Form:
        pains = state.mat.rejected
        return Form(
            "Open with several Pains at once",
            [Picks("rejected", "What you narrated", pains, min=2, default=pains)],
            rule="BRS-096",
            button="Bid several",
            help="Your rival must agree, and then answers with as many.",
        )

    def resolve(self, play: Play[State], rejected: list[Pain]) -> None:
        ask_to_bid(play, rejected, is_opening=True)


def ask_to_bid(play: Play[State], pains: Sequence[Pain], *, is_opening: bool = False) -> None:
    bidder, victim = pains[0].by, pains[0].victim
    play.say(f"{play.state.name(bidder)} asks to bid {len(pains)} Pains at once.", rule="BRS-096")
    play.then(BidSeveral(bidder, victim, [structs.replace(each) for each in pains], is_opening))


class Bidding(Bid):
    """The Leaders take turns until the Spoils are set."""

    lasts = True

    def lapses(self, state: State) -> bool:
        return state.mat.stage != "bidding"

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        seat, side = self.bidder, state.mat.camp(self.bidder)
        can_bid = state.players[state.mat.rival(seat)].has_dice()
        bids: list[Prompt[State]] = [NamePain(seat, self.owed, self.singly)] if can_bid else []
        if self.owed and bids:
            return bids
        bids += [CallSpoils(seat), Stipulate(seat)]
        return bids + [AskForLess(seat)] * bool(side.spoils) + [Flinch(seat)] * side.may_flinch


class NamePain(Prompt[State]):
    owed: int
    singly: bool

    whim = 2.0
    samples_all = True

    def form_fields(self, state: State) -> Sequence[Field]:
        clash, rival = state.mat, state.mat.rival(self.seat)
        at_stake = clash.camp(rival).spoils
        spoken_for = [each.slot for each in at_stake]
        fields: list[Field] = pain.pain_fields(
            state, [rival], spoken_for, suggested=self.owed, may_steal=True
        )
        rejected = [each for each in clash.rejected if not each.slot or each.slot not in spoken_for]
        if self.seat == state.chronicler and rejected:
            fields.append(Picks("rejected", "What you narrated", rejected, rule="BRS-094"))
        claimed = any(each.kind is PainKind.OBJECTIVE for each in [*at_stake, *rejected])
        if pain.may_claim(state, self.seat, rival) and not claimed:
            fields.append(toggle("objective", "Claim your Objective", rule="BRS-085"))
        return fields

    def form(self, state: State) -> Form:
        label = (
            f"Answer with {self.owed} Pains of your own"
            if self.owed
            else "Your bid: raise the stakes, or Call"
        )
        advice = f"Touch a die that {state.name(state.mat.rival(self.seat))} loses if you win."
        advice += "" if self.owed else " Or Call, and fight for the stakes as they are."
        return Form(label, self.form_fields(state), rule="BRS-095", button="Bid", help=advice)

    def pains(
        self,
        table: Sands,
        dice: Sequence[Slot] = (),
        other: Sequence[Mapping[str, Any]] = (),
        rejected: Sequence[Pain] = (),
        objective: bool = False,
        steal: bool = False,
    ) -> list[Pain]:
        rival, repeated = table.mat.rival(self.seat), [each.slot for each in rejected]
        fresh = [slot for slot in dice if slot.id not in repeated]
        pains = [*rejected, *pain.named(table, (self.seat, rival), fresh, other, steal=steal)]
        return [*pains, pain.claim(table, self.seat, rival)] if objective else pains

    def preview(self, view: Sands, **answer: Any) -> Preview:
        pains = self.pains(view, **answer)
        needs_consent = len(pains) > 1 and not self.owed
        caveat = f" {view.name(pains[0].victim)} must agree to {len(pains)} at once." if needs_consent else ""
        return Preview(f"If you win: {pain.told(pains)}.{caveat}")

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        """Dice, as far as there are any to name, and then Weaknesses. Now and then, anything at all."""
        dice, other, *rest = self.form_fields(state)
        if rng.random() < 0.3:
            blind = {field.name: field.sample(rng) for field in (other, *rest)}
            return blind | {"dice": dice.sample(rng) if rng.random() < 0.3 else []}
        assert isinstance(dice, Picks)
        wanted = self.owed or any_of((1, 1, 1, 2), rng)
        slots = list(dice.options)
        slots = some_of(slots, min(wanted, len(slots)), rng)
        answer = {"dice": slots, "other": other.read([{}] * (wanted - len(slots)))}
        return answer | {field.name: field.read(None) for field in rest}

    def resolve(self, play: Play[State], **answer: Any) -> None:
        state = play.state
        pains = pain.at_least_one(self.pains(state, **answer), "BRS-095")
        if self.owed and len(pains) != self.owed:
            raise Refused(
                f"You agreed to answer with {self.owed} Pains; that is {len(pains)}.", rule="BRS-096"
            )
        if len(pains) > (most := 1 if self.singly else pain.MOST_AT_ONCE):
            raise Refused(
                f"You may bid {count(most, 'Pain')} at a time; that is {len(pains)}.", rule="BRS-096"
            )
        pain.check_theft(state, [*state.mat.camp(pains[0].victim).spoils, *pains])
        if answer.get("objective"):
            pain.name_objective(play, self.seat)
        if len(pains) == 1 or self.owed:
            stake(play, pains, "BRS-095")
        else:
            ask_to_bid(play, pains)


class BidSeveral(Offer[State]):
    pains: list[Pain]
    is_opening: bool = False

    rule = "BRS-096"
    yes = "Agree, and match it"
    no = "One at a time"

    def question(self, state: State) -> str:
        return f"{state.name(self.by)} would bid {count(len(self.pains), 'Pain')} at once"

    def terms(self, state: State) -> str:
        return f"If you lose: {pain.told(self.pains)}. If you agree, you must name as many in reply."

    def accepted(self, play: Play[State]) -> None:
        stake(play, self.pains, "BRS-096")
        play.pending(Bidding).owed = len(self.pains)

    def declined(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.to)} insists on one Pain at a time.", rule="BRS-096")
        play.pending(Bidding).singly = True
        if self.is_opening:
            play.then(OpeningBid(self.by, singly=True))


class CallSpoils(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form("Call: fight for the Spoils as they stand", rule="BRS-101", button="Call and fight")

    def resolve(self, play: Play[State]) -> None:
        clash = play.state.mat
        clash.stage, clash.rejected = "gathering", []
        clash.called = clash.fighter(self.seat).side
        play.say(f"{play.state.name(self.seat)} Calls. The Spoils are set.", rule="BRS-101")


class Flinch(Prompt[State]):
    whim = 0.3

    def form(self, state: State) -> Form:
        return Form(
            "Flinch: fight for next to nothing",
            rule="BRS-102",
            button="Flinch",
            help="All Pain and Stipulations are wiped, and the loser takes only a Weakness. "
            "Nobody may Reinforce, and only your opponent's side may Refresh, once.",
            grave=True,
        )

    def resolve(self, play: Play[State]) -> None:
        play.then(FlinchWindow(self.seat))


class FlinchWindow(CallWindow):
    def declared(self, table: Sands) -> str:
        return "is about to Flinch"

    def calls(self, table: Sands, caller: SeatId) -> Sequence[Call]:
        return [ForbidFlinch(caller, self.on)]

    def run(self, play: Play[State]) -> None:
        state, clash = play.state, play.state.mat
        clash.stage, clash.rejected, clash.stipulations = "gathering", [], []
        clash.flinched = clash.fighter(self.on).side
        clash.called = 1 - clash.flinched
        for side in clash.sides:
            side.spoils = [pain.defeat(state, side.leader, clash.rival(side.leader))]
            side.spoils[0].id = state.fresh_id("pain")
        play.say(f"{state.name(self.on)} Flinches. Only the Default Spoils are at stake.", rule="BRS-102")


class ForbidFlinch(Call):
    def button(self, table: Sands) -> str:
        return "Forbid the Flinch"

    def purpose(self, table: Sands) -> str:
        return f"stop {table.name(self.on)} Flinching"

    def force(self, play: Play[State]) -> None:
        clash = play.state.mat
        clash.camp(self.on).may_flinch = False
        play.say(f"{play.state.name(self.on)} may not Flinch, and must bid or Call.", rule="BRS-084")
        play.cancel(Window)
