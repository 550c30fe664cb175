"""The weeks, the two phases and victory."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Prompt, Result, SeatId, Step
from longtable.games.divine_tears.content import ARMIES
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.rules import errata, planning, treasury
from longtable.games.divine_tears.rules.advantages import GORGE
from longtable.games.divine_tears.rules.battles import OpenBattles
from longtable.games.divine_tears.rules.debriefing import Debriefing
from longtable.games.divine_tears.rules.fixtures import FindZone, lacks_a_zone
from longtable.games.divine_tears.rules.lists import Reinforce
from longtable.games.divine_tears.rules.steps import OrganiserQuestion
from longtable.games.divine_tears.state import Company, Stage, State
from longtable.kit import count

MOST_EXTRA_WEEKS = 5
"""After these, a tie between bots is called a draw."""


def raise_company(state: State, side: Side) -> Company:
    """The next company of an alliance, at its HQ. Its players take command in turn."""
    number, members = len(state.companies_of(side)), state.members(side)
    commander: SeatId = members[number % len(members)]
    company = Company(
        id=f"{ARMIES.alliances[side].prefix}{number + 1}", side=side, commander=commander, at=state.hq(side)
    )
    state.companies.append(company)
    return company


def standings(state: State) -> list[tuple[Side, int, int]]:
    """Each alliance with its regions and its Elixir, the leader first."""
    rows = [(side, len(state.held_by(side)), alliance.elixir) for side, alliance in state.alliances.items()]
    return sorted(rows, key=lambda row: row[1:], reverse=True)


class Week(Step[State]):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.stage, state.turns = Stage.PLANNING, planning.turns(state)
        for side, alliance in state.alliances.items():
            alliance.shares, alliance.bought = {}, []
            treasury.share_out(state, side, alliance.mp)
        play.heading(f"Week {state.week}: planning", rule="DT-021")
        if play.is_heard:
            play.say(f"The order of planning is {', then '.join(dict.fromkeys(state.turns))}.", rule="DT-031")
        play.then(planning.Planning(), Arrivals(), Missions(), CloseWeek(), Debriefing(), NextWeek())


class Arrivals(Step[State]):
    def run(self, play: Play[State]) -> None:
        play.then(*[FindZone(each.id) for each in play.state.companies if lacks_a_zone(play.state, each)])


class Missions(Step[State]):
    def run(self, play: Play[State]) -> None:
        play.state.stage = Stage.BATTLES
        play.heading(f"Week {play.state.week}: battles", rule="DT-056")
        play.then(OpenBattles())


class CloseWeek(OrganiserQuestion):
    """Until the organiser closes a week, any of its results can be corrected."""

    def is_needed(self, state: State) -> bool:
        return any(not battle.is_snowed_off for battle in state.battles)

    def options(self, state: State) -> Sequence[Prompt[State]]:
        return errata.prompts(self.asks(state))

    def form(self, state: State) -> Form:
        return Form(
            f"All of week {state.week}'s results are in",
            rule="DT-058",
            button="Close the week",
            help="Correct any that are wrong first. Then the points are banked and the regions change hands.",
        )

    def resolve(self, play: Play[State]) -> None:
        pass


class NextWeek(Step[State]):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.battles, state.called, state.valley_way, state.favoured = [], 0, "", ""
        for company in state.companies:
            company.order, company.bought, company.sabotaged, company.loyal = None, [], False, ""
        if state.week >= state.rules.weeks and self._finish(play):
            return
        state.week += 1
        if state.week == state.rules.first_phase + 1:
            self._reinforce(play)
        play.then(Week())

    def _finish(self, play: Play[State]) -> bool:
        state = play.state
        (side, regions, elixir), (_, next_regions, next_elixir), *_ = standings(state)
        if (regions, elixir) != (next_regions, next_elixir):
            says = (
                f"The {ARMIES.alliances[side].name} win, with {count(regions, 'region')} and {elixir} Elixir."
            )
            how = "regions" if regions > next_regions else "Elixir"
            play.say(says, rule="DT-027")
            play.finish(Result(state.members(side), side if side in state.sides else None, says, how=how))
            return True
        if state.unattended and state.week >= state.rules.weeks + MOST_EXTRA_WEEKS:
            play.finish(Result([], None, "The campaign is drawn.", capped=True, how="draw"))
            return True
        play.say("The leaders are tied on regions and on Elixir, so another week is played.", rule="DT-028")
        return False

    def _reinforce(self, play: Play[State]) -> None:
        state = play.state
        state.stage, state.blessed, state.takes_veterans = Stage.REINFORCEMENTS, state.holder(GORGE), False
        play.heading("Phase 2: reinforcements", rule="DT-025")
        if state.blessed:
            play.say(
                f"{state.blessed} holds the Gorge of Tears, and keeps its Faith from now on.", rule="DT-211"
            )
        for seat in range(len(state.players)):
            play.together([Reinforce(each.id) for each in state.companies if each.commander == seat])
        for side in state.alliances:
            play.say(f"{side} raises {raise_company(state, side).id} at its HQ.", rule="DT-024")
