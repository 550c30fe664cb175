"""The organiser's tools, with which anything can be put right."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Field, Form, Number, Pick, Play, Prompt, Refused, SeatId, Text
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.rules import deadlines, rulings, treasury
from longtable.games.divine_tears.rules.lists import WriteList
from longtable.games.divine_tears.rules.muster import MOST_POOL
from longtable.games.divine_tears.rules.steps import pick_company
from longtable.games.divine_tears.state import Affinity, Company, Stage, State
from longtable.kit import listed

RULE = "DT-H01"


def tools(state: State, seat: SeatId) -> list[Prompt[State]]:
    found: list[Prompt[State]] = []
    if state.stage in (Stage.MUSTER, Stage.PLANNING):
        found += [deadlines.SetDeadline(seat), *deadlines.calls(state), MoveCompany(seat), GiveRegion(seat)]
    found += [MarkAway(seat), HandOverCompany(seat), AdjustPools(seat)]
    found += rulings.tools(state, seat)
    theirs = [each for each in state.companies if each.is_fixed or each.commander != seat]
    return found + [CorrectList(seat, company.id) for company in theirs if not state.is_fighting(company)]


class Tool(Prompt[State]):
    whim = 0.1

    def note(self, play: Play[State], does: str) -> None:
        play.say(f"{play.state.name(self.seat)} {does}", rule=RULE)


class MarkAway(Tool):
    def form(self, state: State) -> Form:
        seats = [seat for seat, player in enumerate(state.players) if player.side]

        def say(seat: SeatId) -> str:
            return f"{state.name(seat)} is {'back' if state.players[seat].is_away else 'away'}"

        says = "A bot plans for a player who is away, and their new battles are quick battles."
        return Form(
            "Who is away, or back?",
            [Pick("who", "Player", seats, say=say)],
            rule=RULE,
            button="Away or back",
            help=says,
        )

    def resolve(self, play: Play[State], who: SeatId) -> None:
        player = play.state.players[who]
        player.is_away = not player.is_away
        self.note(
            play,
            f"has a bot stand in for {player.name}." if player.is_away else f"welcomes {player.name} back.",
        )


class HandOverCompany(Tool):
    def _commander(self, state: State, companies: Sequence[Company]) -> Pick:
        seats = {self.seat, *(seat for company in companies for seat in state.members(company.side))}
        return Pick("to", "Commander", sorted(seats), say=state.name)

    def form(self, state: State) -> Form:
        fields = [pick_company(state.companies), self._commander(state, state.companies)]
        says = "To another player of its alliance, or to yourself if you enter their orders for them."
        return Form(
            "Hand a company over", fields, rule="DT-003", button="Hand over a company", help=says, rare=True
        )

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return [self._commander(view, [answer["company"]])] if answer["company"] else ()

    def resolve(self, play: Play[State], company: Company, to: SeatId) -> None:
        if to not in (self.seat, *play.state.members(company.side)):
            raise Refused(f"{play.state.name(to)} does not play for {company.side}.")
        company.commander = to
        self.note(play, f"gives the command of {company.label} to {play.state.name(to)}.")


class AdjustPools(Tool):
    def form(self, state: State) -> Form:
        fields = [
            Pick("side", "Alliance", list(state.alliances)),
            Number("elixir", "Add Elixir", -MOST_POOL, MOST_POOL, default=0),
            Number("mp", "Add MP", -MOST_POOL, MOST_POOL, default=0),
            Text("why", "Why", ["A correction"], required=True, max=80),
        ]
        says = "It goes in the ledger. A negative number takes away."
        return Form(
            "Adjust an alliance's points", fields, rule=RULE, button="Adjust points", help=says, rare=True
        )

    def resolve(self, play: Play[State], side: Side, elixir: int, mp: int, why: str) -> None:
        pools = play.state.alliances[side]
        if not (elixir or mp):
            raise Refused("Give some Elixir or MP to add or take away.")
        if not (0 <= pools.elixir + elixir <= MOST_POOL and 0 <= pools.mp + mp <= MOST_POOL):
            has = f"{side} has {pools.elixir} Elixir and {pools.mp:,} MP"
            raise Refused(f"{has}, and a pool runs from 0 to {MOST_POOL:,}.")
        treasury.enter(play.state, side, why, mp=mp, elixir=elixir)
        treasury.share_out(play.state, side, mp)
        self.note(play, f"gives {side} {elixir:+} Elixir and {mp:+,} MP: {why}")


class MoveCompany(Tool):
    def form(self, state: State) -> Form:
        places = Pick("to", "Stands at", list(state.book.places), say=state.place_name)
        unplanned = [company for company in state.companies if not company.order] or state.companies
        return Form(
            "Put a company elsewhere",
            [pick_company(unplanned), places],
            rule=RULE,
            button="Move a company",
            rare=True,
        )

    def resolve(self, play: Play[State], company: Company, to: str) -> None:
        state = play.state
        if company.order:
            raise Refused(f"{company.id} has its orders already.")
        if state.holder(to) != company.side:
            raise Refused(f"{company.side} does not hold {state.place_name(to)}.")
        if not company.has_units:
            raise Refused(f"{company.id} has no units, so it waits at its HQ.", rule="DT-036")
        company.at, company.snowbound = to, ""
        self.note(play, f"puts {company.label} at {state.place_name(to)}.")


class GiveRegion(Tool):
    def form(self, state: State) -> Form:
        fields = [
            Pick("region", "Region", state.regions, say=state.place_name),
            Pick("side", "Is held by", list(state.alliances), optional=True),
        ]
        return Form("Change who holds a region", fields, rule=RULE, button="Change a holder", rare=True)

    def resolve(self, play: Play[State], region: str, side: Side | None) -> None:
        state = play.state
        if rivals := [each.id for each in state.companies if each.at == region and each.side != side]:
            raise Refused(f"Move {listed(rivals)} out of {state.place_name(region)} first.")
        state.holders.pop(region, None)
        if side:
            state.holders[region] = side
        self.note(play, f"gives {state.place_name(region)} to {side or 'nobody'}.")


class CorrectList(WriteList):
    """Any list, for nothing, with its experience and its army's affinities."""

    whim = 0.02

    def keeps_experience(self, state: State) -> bool:
        return True

    def declared(self, state: State, army: str) -> Affinity | None:
        return None
