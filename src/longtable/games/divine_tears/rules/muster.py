"""Before week 1: who plays for whom, the book's lost figures, and a campaign already under way on paper."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from longtable.engine import Field, Form, Number, Pick, Play, Prompt, Refused, SeatId, Step
from longtable.games.divine_tears.content import ARMIES, SIDES
from longtable.games.divine_tears.content.shapes import CROSSROADS, Side
from longtable.games.divine_tears.rules import errata, fixtures, treasury
from longtable.games.divine_tears.rules.battles import Conduct
from longtable.games.divine_tears.rules.calendar import Week, raise_company
from longtable.games.divine_tears.rules.steps import OrganiserQuestion
from longtable.games.divine_tears.state import Alliance, Stage, State
from longtable.kit import listed

MOST_POOL = 99_999
NO_SIDE = "none"


def deal(state: State) -> None:
    """Give each alliance that has a player its companies, and share those among its players."""
    played = [side for side in SIDES if state.members(side)]
    state.alliances = {side: state.alliances.get(side, Alliance()) for side in played}
    state.companies = [company for company in state.companies if company.side in played]
    state.holders = {region: side for region, side in state.holders.items() if side in played}
    state.ledger = [line for line in state.ledger if line.side in played]
    state.affinities = {army: each for army, each in state.affinities.items() if each.side in played}
    wanted = 1 if state.is_lone_mission else state.book.figures.companies + (state.phase_number == 2)
    for side in played:
        members = state.members(side)
        for _ in range(wanted - len(state.companies_of(side))):
            raise_company(state, side)
        for number, company in enumerate(state.companies_of(side)):
            company.commander = members[number % len(members)]


class RapidDeployment(Step[State]):
    """A mission on its own. Its defender is drawn."""

    mission_id: str

    def run(self, play: Play[State]) -> None:
        state = play.state
        state.stage = Stage.BATTLES
        title = state.mission(self.mission_id).name
        play.heading(f"{title}, phase {state.phase_number}", rule="DT-029")
        defender = "" if self.mission_id == CROSSROADS else play.draw(list(state.alliances))
        fixtures.call(play, self.mission_id, [self.mission_id], title, state.companies, defender)
        (battle,) = state.battles
        battle.is_running = True
        play.then(Conduct(battle.id))


class Gathering(Step[State]):
    def run(self, play: Play[State]) -> None:
        play.heading("The muster", rule="DT-001")
        if play.state.rules.shuffle_home_regions:
            self._shuffle_homes(play)
        play.then(Muster(), Week())

    def _shuffle_homes(self, play: Play[State]) -> None:
        book = play.state.book
        places = dict(book.places)
        homes = [region for region, place in places.items() if place.is_home]
        left = list(homes)
        moved = {home: play.draw(left) for home in homes}
        for home, region in moved.items():
            site = book.places[home]
            places[region] = structs.replace(places[region], x=site.x, y=site.y, routes=site.routes)
        for key, place in places.items():
            places[key] = structs.replace(
                place, routes=tuple(moved.get(there, there) for there in place.routes)
            )
        play.state.book = structs.replace(book, places=places)
        play.say("The three home regions are dealt at random.", rule="DT-G01")


class Muster(OrganiserQuestion):
    def is_needed(self, state: State) -> bool:
        return True

    def options(self, state: State) -> Sequence[Prompt[State]]:
        organiser = self.asks(state)
        enlistments = [Enlist(seat) for seat in range(len(state.players))]
        return [*enlistments, TakeUp(organiser), errata.CorrectRoutes(organiser), *errata.prompts(organiser)]

    def form(self, state: State) -> Form:
        return Form(
            "Is everyone in the right alliance?",
            rule="DT-001",
            button=f"Begin week {state.week}",
            help="Alliances and routes are fixed once you begin.",
        )

    def resolve(self, play: Play[State]) -> None:
        state = play.state
        for side in state.alliances:
            players = listed(map(state.name, state.members(side)))
            play.say(f"For the {ARMIES.alliances[side].name}: {players}.", rule="DT-001")


class Enlist(Prompt[State]):
    """A player changes alliance. The organiser may move anyone, and may play too."""

    whim = 0

    def form(self, state: State) -> Form:
        is_organiser = self.seat == state.organiser
        seats = list(range(len(state.players))) if is_organiser else [self.seat]
        names = {side: ARMIES.alliances[side].name for side in SIDES} | (
            {NO_SIDE: "Nobody"} if is_organiser else {}
        )
        fields = [
            Pick("who", "Player", seats, say=state.name, default=self.seat),
            Pick("side", "Plays for", list(names), say=names.__getitem__),
        ]
        says = "It is for the whole campaign. An alliance that is left with no player is not played."
        return Form("Choose an alliance", fields, rule="DT-001", button="Choose alliances", help=says)

    def resolve(self, play: Play[State], who: SeatId, side: Side) -> None:
        state, side = play.state, "" if side == NO_SIDE else side
        sides = [side if seat == who else player.side for seat, player in enumerate(state.players)]
        if side and sides.count(side) > (most := state.book.figures.most_players):
            raise Refused(f"{side} has {most} players already.", rule="DT-002")
        if len(set(sides) - {""}) < 2:
            raise Refused("A campaign needs at least two alliances.")
        state.players[who].side = side
        deal(state)
        play.say(f"{state.name(who)} plays for {side or 'nobody'}.", rule="DT-001")


class TakeUp(Prompt[State]):
    """Start from a campaign that is already under way."""

    whim = 0

    def form(self, state: State) -> Form:
        sides = list(state.alliances)
        fields: list[Field] = [Number("week", "Next week", 1, state.rules.weeks, default=state.week)]
        for side, pools in state.alliances.items():
            fields.append(
                Number(f"elixir_{side.lower()}", f"{side}: Elixir", 0, MOST_POOL, default=pools.elixir)
            )
            fields.append(Number(f"mp_{side.lower()}", f"{side}: MP", 0, MOST_POOL, default=pools.mp))
        for region in state.regions:
            holder = state.holders.get(region)
            fields.append(Pick(region, state.place_name(region), sides, optional=True, default=holder))
        label = "Held the Gorge as phase 1 ended"
        fields.append(
            Pick("blessed", label, sides, optional=True, default=state.blessed or None, rule="DT-211")
        )
        return Form(
            "Take up a campaign from paper",
            fields,
            rule="DT-030",
            button="Take up from paper",
            help="Give the totals and who holds what. Companies are spread over their regions, and you can "
            "then move them. Lists may bring their experience.",
        )

    def resolve(self, play: Play[State], week: int, blessed: Side | None, **answer: Any) -> None:
        state = play.state
        holders = {region: answer[region] for region in state.regions if answer[region]}
        is_second_phase, companies = week > state.rules.first_phase, state.book.figures.companies
        for side in state.alliances:
            if week == 1 and list(holders.values()).count(side) > companies:
                raise Refused(
                    f"In week 1 each region needs a company, and {side} has {companies}.", rule="DT-013"
                )
        largest = max((state.ap(each) for each in state.companies if each.is_written), default=0)
        if not is_second_phase and largest > state.book.phases[0].most_ap:
            raise Refused("Some lists are already too large for phase 1.", rule="DT-022")
        state.week, state.holders, state.takes_veterans = week, holders, True
        state.blessed = (blessed or "") if is_second_phase else ""
        if not is_second_phase:
            state.companies = [
                each for side in state.alliances for each in state.companies_of(side)[:companies]
            ]
        deal(state)
        for side, pools in state.alliances.items():
            elixir, mp = (
                answer[f"elixir_{side.lower()}"] - pools.elixir,
                answer[f"mp_{side.lower()}"] - pools.mp,
            )
            treasury.enter(state, side, "Brought forward from paper", mp=mp, elixir=elixir)
            posts = iter(state.held_by(side))
            for company in state.companies_of(side):
                company.at = next(posts, state.hq(side))
        play.say(f"The campaign is taken up from paper, at week {week}.", rule="DT-030")
