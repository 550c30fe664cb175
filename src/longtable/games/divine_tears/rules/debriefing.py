"""The end of a week: the pools, the map, and where every company ends up."""

from collections.abc import Mapping, Sequence

from longtable.engine import Form, Pick, Play, Step
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.rules import endings, fixtures, spoils, treasury
from longtable.games.divine_tears.rules.advantages import MINES
from longtable.games.divine_tears.rules.scoring import Gain
from longtable.games.divine_tears.rules.steps import CompanyQuestion
from longtable.games.divine_tears.state import Battle, Company, Record, Stage, State, Status


class Debriefing(Step[State]):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.stage = Stage.DEBRIEFING
        play.heading(f"Week {state.week}: debriefing", rule="DT-058")
        for battle in state.battles:
            if not (battle.is_crossroads or battle.is_snowed_off):
                _bank(play, battle)
        if side := state.holder(MINES):  # Before it can change hands (DT-G15).
            treasury.enter(state, side, "Income from the Mines", mp=state.book.figures.mines_mp)
            play.say(f"The Mines pay {side} {state.book.figures.mines_mp} MP.", rule="DT-163")
        arrivals = {order.to: company.side for company, order in fixtures.marching(state)}
        fought = {battle.site[0]: battle for battle in state.battles if len(battle.site) == 1}
        for region in state.regions:
            if region in arrivals or region in fought:
                _pass_control(play, region, arrivals.get(region, ""), fought.get(region))
        fled = [
            company
            for battle in state.battles
            for force in battle.forces
            if force.status in (Status.RETREATED, Status.FORFEITED)
            for company in force.fighting or force.companies
        ]
        beaten = [company for company in state.companies if not _arrive(play, company, fled, fought)]
        state.records.append(
            Record(state.week, dict(state.holders), [_record(each) for each in state.battles])
        )
        play.together(*([FallBack(company.id)] for company in beaten))


def _bank(play: Play[State], battle: Battle) -> None:
    state = play.state
    for force in battle.forces:
        elixir, mp = spoils.elixir(state, battle, force), spoils.mp(state, force)
        treasury.enter(state, force.side, battle.title, mp=mp + force.spent, elixir=elixir)
        if force.spent:
            treasury.enter(state, force.side, f"Veterans saved at {battle.title}", mp=-force.spent)
        why, rule = "", "DT-072"
        if elixir > force.elixir:
            is_doubled = spoils.is_doubled(battle, force)
            why = ", with more Elixir " + (
                "for wiping out a company" if is_doubled else "as the last on the field"
            )
            rule = "DT-073" if is_doubled else "DT-071"
        if play.is_heard:
            play.say(f"{force.side} banks {Gain(elixir, mp)} from {battle.title}{why}.", rule=rule)


def _record(battle: Battle) -> str:
    losses = "".join(f" {each.side} lost {each.lost_ap:,} AP." for each in battle.forces if each.lost_ap)
    return endings.summary(battle) + losses


def _pass_control(play: Play[State], region: str, arrives: Side, battle: Battle | None) -> None:
    state, was = play.state, play.state.holder(region)
    side = arrives or was
    if battle:
        side = was if battle.is_snowed_off else battle.winner
    if side and side != was:
        state.holders[region] = side
        play.say(f"{side} takes {state.place_name(region)}{f' from {was}' if was else ''}.", rule="DT-018")
    elif side != was:
        del state.holders[region]
        play.say(f"{was} loses {state.place_name(region)}, and nobody holds it.", rule="DT-G08")


def _arrive(play: Play[State], company: Company, fled: Sequence[str], fought: Mapping[str, Battle]) -> bool:
    """Move a company to where its week ends. Says False if it was beaten, and must first fall back."""
    state, order = play.state, company.order
    assert order is not None
    battle = fought.get(order.to)
    company.snowbound = ""
    if not company.has_units:
        _send_home(play, company, "has no unit left", "DT-082")
    elif company.id in fled:
        _send_home(play, company, "left the field", "DT-070")
    elif order.turned_back:
        if state.holder(company.at) != company.side:
            _send_home(play, company, "has nowhere to turn back to", "DT-G07")
    elif battle and battle.is_snowed_off:
        company.at, company.snowbound = order.to, order.zone
    elif battle and battle.winner != company.side:
        return False
    else:
        company.at = order.to
    return True


def _send_home(play: Play[State], company: Company, why: str, rule: str) -> None:
    if company.bound_for != play.state.hq(company.side):
        play.say(f"{company.label} {why}, and goes back to its HQ.", rule=rule)
    company.at = play.state.hq(company.side)


class FallBack(CompanyQuestion):
    """A beaten company goes back where it came from, or else to a friendly neighbour, or else to its HQ."""

    def _refuges(self, state: State) -> Sequence[str]:
        company, hq = self.company(state), state.hq(self.company(state).side)
        if state.rules.loser_goes == "hq":
            return [hq]
        if state.holder(company.at) == company.side:
            return [company.at]
        near = state.book.places[company.bound_for].routes
        return [region for region in state.held_by(company.side) if region in near] or [hq]

    def is_needed(self, state: State) -> bool:
        return len(self._refuges(state)) > 1

    def run(self, play: Play[State]) -> None:
        self.resolve(play, self._refuges(play.state)[0])

    def form(self, state: State) -> Form:
        refuges = self._refuges(state)
        return Form(
            f"{self.company(state).label} was beaten. Where does it fall back to?",
            [Pick("to", "To", refuges, say=state.place_name, default=refuges[0])],
            rule="DT-G08",
            button=f"{self.company_id} falls back",
            help="Touch one of your regions beside the battlefield.",
        )

    def resolve(self, play: Play[State], to: str) -> None:
        company = self.company(play.state)
        company.at, company.order = to, None
        play.say(f"{company.label} falls back to {play.state.place_name(to)}.", rule="DT-G08")
