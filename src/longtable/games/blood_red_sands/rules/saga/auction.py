"""The Victory Point auction for the first hero."""

from collections.abc import Sequence

from longtable.engine import Ask, Form, Number, Pick, Play, Preview, Prompt, SeatId, Step
from longtable.games.blood_red_sands.state import Sands, State
from longtable.kit import count, listed

OWNER = 0
_WHY = "The top bid plays the first hero, and the rest pick Factions from high to low. All pay."


class Auction(Step[State]):
    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [SealBid(player.seat) for player in state.players if player.seat not in state.annals.sealed]

    def run(self, play: Play[State]) -> None:
        state, saga = play.state, play.state.annals
        saga.bids, state.sealed_bids = [state.sealed_bids[player.seat] for player in state.players], {}
        play.reveal()
        play.say(f"The bids: {listed(f'{p} {saga.bids[p.seat]}' for p in state.players)}.", rule="BRS-033")
        play.then(*(AlterBid(seat) for seat in [OWNER, *state.left_of(OWNER), OWNER]), PayBids())


class SealBid(Prompt[State]):
    def form(self, state: State) -> Form:
        most = state.figures.auction_vp
        bid = Number("bid", f"VP, 1 to {most}", 1, most, most // 2)
        label = "Bid in secret to play the first hero"
        return Form(label, [bid], rule="BRS-033", button="Seal the bid", help=_WHY)

    def resolve(self, play: Play[State], bid: int) -> None:
        play.state.sealed_bids[self.seat] = bid
        play.state.annals.sealed.append(self.seat)
        play.say(f"{play.state.name(self.seat)} has bid.", rule="BRS-033")


class AlterBid(Ask[State]):
    def allowed(self, table: Sands) -> list[int]:
        """Any bid that nobody else has. So a tied one must change."""
        others = [bid for seat, bid in enumerate(table.annals.bids) if seat != self.seat]
        return [bid for bid in range(1, table.figures.auction_vp + 1) if bid not in others]

    def form(self, state: State) -> Form:
        mine, allowed = state.annals.bids[self.seat], self.allowed(state)
        nearest = min(allowed, key=lambda each: abs(each - mine))
        bid = Pick("bid", "Your bid", allowed, say="{} VP".format, default=nearest)
        plight = "Keep it or change it" if mine in allowed else "That is tied, so change it"
        return Form(f"You bid {mine}. {plight}", [bid], rule="BRS-034", button="Bid", help=_WHY)

    def preview(self, view: Sands, bid: int) -> Preview:
        above = sum(other > bid for seat, other in enumerate(view.annals.bids) if seat != self.seat)
        place = f"be outbid by {count(above, 'player')}" if above else "play the first hero"
        says = f"As the bids stand you would {place}, and keep {view.figures.auction_vp - bid} VP."
        return Preview(says, f"{'Stay at' if bid == view.annals.bids[self.seat] else 'Change to'} {bid}")

    def resolve(self, play: Play[State], bid: int) -> None:
        bids = play.state.annals.bids
        does = "stays at" if bid == bids[self.seat] else "changes to"
        play.say(f"{play.state.name(self.seat)} {does} {bid}.", rule="BRS-034")
        bids[self.seat] = bid


class PayBids(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, saga = play.state, play.state.annals
        saga.totals = [state.figures.auction_vp - bid for bid in saga.bids]
        play.say(f"Everyone pays, and {state.name(first_hero(state))} plays the first hero.", rule="BRS-035")


def first_hero(table: Sands) -> SeatId:
    bids = table.annals.bids
    return bids.index(max(bids)) if bids else OWNER
