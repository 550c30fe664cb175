"""The pools of MP and Elixir. Nothing changes one but an entry in the ledger."""

from longtable.engine import Refused, SeatId
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.state import Line, State


def enter(state: State, side: Side, why: str, *, mp: int = 0, elixir: int = 0) -> None:
    if mp or elixir:
        state.alliances[side].mp += mp
        state.alliances[side].elixir += elixir
        state.ledger.append(Line(state.week, side, why, mp, elixir))


def share_out(state: State, side: Side, mp: int) -> None:
    """Where the pool is split, add an even part of a sum to what each player may spend (DT-003)."""
    if state.rules.purse == "split":
        members, shares = state.members(side), state.alliances[side].shares
        for seat in members:
            shares[seat] = shares.get(seat, 0) + mp // len(members)


def spendable(state: State, side: Side, seat: SeatId) -> int:
    alliance = state.alliances[side]
    return min(alliance.mp, alliance.shares.get(seat, alliance.mp))


def check_funds(state: State, side: Side, seat: SeatId, cost: int) -> None:
    if cost > (funds := spendable(state, side, seat)):
        is_share = funds < state.alliances[side].mp
        has = f"your share is {funds:,}" if is_share else f"{side} has {funds:,}"
        raise Refused(f"That costs {cost:,} MP, and {has}.", rule="DT-003" if is_share else "DT-G13")


def spend(state: State, side: Side, seat: SeatId, cost: int, why: str) -> None:
    """A negative cost is a refund."""
    enter(state, side, why, mp=-cost)
    if seat in (shares := state.alliances[side].shares):
        shares[seat] -= cost
