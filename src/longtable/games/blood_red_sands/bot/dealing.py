"""Choices about people: bidding, taking sides, offers, Yielding and Challenges."""

from longtable.engine import Accept, Ballot, Move, Offer, Pass, Turn
from longtable.games.blood_red_sands.bot.fighting import should_yield, strength
from longtable.games.blood_red_sands.bot.hurting import affliction, goal_against
from longtable.games.blood_red_sands.bot.loyalties import favour, leaning
from longtable.games.blood_red_sands.content import SUGGEST
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.calls import callable_weaknesses
from longtable.games.blood_red_sands.rules.challenges import Retell, Revise, SitDown
from longtable.games.blood_red_sands.rules.clash.cleanup import Plea
from longtable.games.blood_red_sands.rules.clash.reinforcing import Invitation
from longtable.games.blood_red_sands.rules.clash.sides import ForceSide, HelpForSale, Join, StayOut
from longtable.games.blood_red_sands.rules.clash.spoils import (
    BidSeveral,
    CallSpoils,
    ForbidFlinch,
    NamePain,
    OpeningBid,
)
from longtable.games.blood_red_sands.rules.clash.stipulations import MakeMutual, Proposal
from longtable.games.blood_red_sands.rules.clash.surrender import Surrender
from longtable.games.blood_red_sands.rules.clash.trigger import Trigger
from longtable.games.blood_red_sands.rules.clash.yielding import AppointSuccessor, Yield
from longtable.games.blood_red_sands.rules.components.preparing import Ready
from longtable.games.blood_red_sands.state import Goal, PainKind, State, View

ENOUGH_PAIN = 2
"""How much it wants at stake against its rival before it Calls."""


def decide(turn: Turn[View]) -> Move | None:
    view = turn.view
    match turn.required[0]:
        case Ready() as prompt:
            return Move(prompt, why="The suggested Components are sound.")
        case Trigger() as prompt:
            return Move(prompt, why="Fight over a deed that puts your Main Component in the Clash.")
        case OpeningBid() as prompt:
            return Move(prompt, why="Open with what you told first. You can bid the rest later.")
        case AppointSuccessor() as prompt:
            return Move(prompt, why="Hand over to whoever joined you first.")
        case NamePain() | CallSpoils():
            return _bid(turn)
        case Join():
            return _take_sides(turn)
        case Accept(offer=offer) as prompt:
            if _is_acceptable(view, offer):
                return Move(prompt, why="Those terms cost you little.")
            return Move(turn.offered(MakeMutual) or turn.required[1], why="Those terms favour them.")
        case Pass():
            return _respond(turn)
        case Retell() | Revise() as prompt:
            return Move(
                prompt, {"words": turn.rng.choice(SUGGEST.retellings)}, "A new telling costs nothing."
            )
        case SitDown() as prompt:
            return Move(prompt, why="You have had an answer.")
        case Ballot() as prompt:
            challenge = view.challenges[-1]
            stands = turn.seat not in challenge.standing and favour(view, turn.seat, challenge.by) > 0
            return Move(
                prompt if stands else turn.required[1], why="Stand by an ally until they are answered."
            )
    return None


def _take_sides(turn: Turn[View]) -> Move:
    view, side = turn.view, leaning(turn.view, turn.seat)
    for prompt in turn.required:
        if isinstance(prompt, Join) and prompt.side == side:
            friend, foe = (view.mat.sides[each].first_leader for each in (side, 1 - side))
            if favour(view, turn.seat, friend) > favour(view, turn.seat, foe):
                return Move(prompt, why=f"{view.name(foe)} stands more in your way than {view.name(friend)}.")
            return Move(prompt, why="Every die that you Devastate is a Victory Point, whoever wins.")
    return Move(turn.offered(StayOut) or turn.required[0], why="There is little in it for you.")


def _bid(turn: Turn[View]) -> Move:
    view, clash, bid = turn.view, turn.view.mat, turn.offered(NamePain)
    rival = clash.rival(turn.seat)
    at_stake = clash.camp(rival).spoils
    call = turn.offered(CallSpoils)
    if bid is None or (call and len(at_stake) >= ENOUGH_PAIN):
        return Move(call or turn.required[0], why="Enough is at stake. Raising would only invite more.")
    goal, spoken_for = goal_against(view, turn.seat, rival), [each.slot for each in at_stake]
    is_claimed = any(each.kind is PainKind.OBJECTIVE for each in at_stake + clash.rejected)
    if (at_stake or view.saga) and not (bid.owed or is_claimed) and pain.may_claim(view, turn.seat, rival):
        return Move(bid, {"objective": True}, "Your Objective is what you are here for.")
    if claims := [
        p for p in clash.rejected if p.kind is PainKind.OBJECTIVE and p.victim == rival and not bid.owed
    ]:
        return Move(bid, {"rejected": claims}, "Your Objective is what you are here for.")
    if not bid.owed and (row := affliction(turn, view.players[rival].living[0], goal, len(at_stake))):
        return Move(bid, {"other": [row]}, "It brings your Objective nearer.")
    slots = [slot for each in view.players[rival].living for slot in each.dice if slot.id not in spoken_for]
    wanted = bid.owed or 1
    main = view.players[rival].main.dice * (goal is Goal.SLAY or view.is_a("final"))
    best = sorted(slots, key=lambda slot: (slot not in main, -slot.size, not slot.aspect.is_sorcery))[:wanted]
    steals = goal is Goal.STEAL and not view.players[rival].is_hero
    return Move(
        bid,
        {"dice": best, "steal": steals, "other": [{}] * (wanted - len(best))},
        "Make losing cost them their best die.",
    )


def _is_acceptable(view: View, offer: Offer[State]) -> bool:
    clash = view.mat
    if isinstance(offer, Invitation):
        return clash.side_of(offer.by) == leaning(view, offer.to)
    side = clash.fighter(offer.to).side
    mine, theirs = clash.sides[side], clash.sides[1 - side]
    match offer:
        case BidSeveral() | HelpForSale():
            return True
        case Plea():
            return all(
                die.size < max(view.figures.die_sizes) for die in clash.fighter(offer.by).those([offer.die])
            )
        case Proposal(proposed=terms):
            is_even = 2 * sum(each.side == side for each in terms.stipulations) <= len(terms.stipulations)
            left = len(theirs.spoils) - sum(each in theirs.spoils for each in terms.struck)
            return is_even and (not terms.struck or left >= max(1, len(mine.spoils)))
        case Surrender():
            on_me = sum(each.victim == mine.first_leader for each in offer.pains)
            lead = strength(view, side) / max(1, strength(view, 1 - side))
            if offer.loser == side:
                return lead < 0.5 and on_me < max(1, len(mine.spoils))
            return not on_me and (lead < 1.5 or len(offer.pains) >= len(theirs.spoils) / 2)
    return False


def _respond(turn: Turn[View]) -> Move:
    clash = turn.view.mat
    for response in turn.required[1:]:
        if isinstance(response, ForbidFlinch) and clash.side_of(turn.seat) is not None:
            return Move(response, why="A Flinch would wipe out what you stand to win.")
        if isinstance(response, ForceSide) and response.side == clash.side_of(turn.seat):
            for oath in callable_weaknesses(turn.view, turn.seat, response.on):
                if oath.kind == "oath":
                    return Move(response, {"weakness": oath}, "They swore to stand by you.")
        if isinstance(response, Yield):
            me = clash.fighter(turn.seat)
            if not (me.available or me.used) and len(clash.standing(me.side)) > 1:
                return Move(response, why="You have no dice left, and your side can go on.")
            if should_yield(turn.view, turn.seat):
                return Move(response, why="Another blow could be the end of you.")
    return Move(turn.required[0], why="Save it for a better moment.")
