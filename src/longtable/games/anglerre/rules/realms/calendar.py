"""The week: who acts in it, and what its passing heals."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Prompt, SeatId, Step
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.content.realms.figures import REALMS
from longtable.games.anglerre.rules.basics import aspects, clocks, fate, stunts
from longtable.games.anglerre.rules.damage import wounds
from longtable.games.anglerre.rules.realms import (
    advancement,
    armies,
    artifacts,
    charter,
    diplomacy,
    intervention,
    leaders,
    manoeuvres,
    missions,
    physical_conflicts,
    unopposed,
)
from longtable.games.anglerre.rules.realms.dealing import WEEK, Commanded, note, this_week
from longtable.games.anglerre.state import Aspect, Figure, State
from longtable.kit import listed
from longtable.kit.referee import tell


def in_order(state: State) -> list[Figure]:
    """A tie goes to the larger, and then to the heroes'."""
    return sorted(
        charter.standing(state), key=lambda org: (-charter.initiative(org), -org.scale, not org.is_hero)
    )


class BeginWeek(Prompt[State]):
    whim = 20.0

    def form(self, state: State) -> Form:
        advice = "Each organization acts once for each of its leaders, and then a week goes by."
        label = f"Begin week {this_week(state)}"
        return Form(
            label, rule="LOA-374", button=label if state.politics.is_on else "Play a week", help=advice
        )

    def resolve(self, play: Play[State]) -> None:
        state, politics = play.state, play.state.politics
        if state.scene.is_played:
            clocks.end_scene(play)
        politics.is_on, politics.began, politics.busy, state.roll = True, state.seconds, [], None
        orgs = in_order(state)
        before, politics.order = politics.order, [each.id for each in orgs]
        for org in orgs:
            org.as_realm.acted, org.as_realm.sought = 0, []
            leaders.hand_to(org, next(iter(leaders.named(state, org)), leaders.council(org)))
        play.heading(f"Week {politics.week}", rule="LOA-374")
        if politics.order != before:
            play.say(f"The order is {listed(each.label for each in orgs)}.", rule="LOA-370")


class PlayAWeek(BeginWeek):
    """The same, at a table that is busy with other things."""

    whim = 0.1


class LeaveTheCalendar(Prompt[State]):
    whim = 2.0

    def form(self, state: State) -> Form:
        advice = "The organizations stay as they are, and heal as time goes by."
        return Form("Go back to the heroes", rule="LOA-374", button="Back to the heroes", help=advice)

    def resolve(self, play: Play[State]) -> None:
        play.state.politics.is_on, play.state.roll = False, None
        play.say("The story goes back to the heroes.", rule="LOA-374")


def up(state: State) -> Figure | None:
    for who in () if state.politics.began is None else state.politics.order:
        if (org := state.here(who)) and leaders.can_act(state, org):
            return org
    return None


class Council(Step[State]):
    """One action of an organization. Its leaders are all asked, and the first to answer has it."""

    org: str

    defers = True

    def lapses(self, state: State) -> bool:
        org = up(state)
        return org is None or org.id != self.org or state.politics.mission is not None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return all(
            each.is_delegated for each in leaders.free(state, state.figure(self.org)) if each.seat == seat
        )

    def _seats(self, state: State) -> list[SeatId]:
        return list(dict.fromkeys([each.seat for each in leaders.free(state, state.figure(self.org))]))

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        org = state.figure(self.org)
        rivals = leaders.within_reach(state, org)
        kinds: dict[type[Commanded], object] = {
            physical_conflicts.SendArms: rivals,
            diplomacy.SendEnvoys: rivals,
            physical_conflicts.SendAgents: rivals,
            armies.GiveBattle: any(armies.open_fronts(state, org, rivals)),
            diplomacy.SendTraders: rivals and diplomacy.may_trade(state, org),
            StandDown: True,
        }
        offered = [kind for kind, is_open in kinds.items() if is_open]
        if rivals and charter.rating(org, charter.skill_in(org, "Arms")) < charter.rating(org, "Diplomacy"):
            offered[:2] = offered[1::-1]
        return [kind(seat, org.id) for seat in self._seats(state) for kind in offered]

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        org = state.figure(self.org)
        is_asked = seat in self._seats(state)
        offered: list[Prompt[State]] = []
        if is_asked:
            offered += [manoeuvres.Scheme(seat, org.id), unopposed.Undertake(seat, org.id)]
        offered += intervention.offered(state, org, seat)
        if is_asked and missions.may_go(state, org):
            offered.append(missions.GoOnMission(seat, org.id))
        return offered + artifacts.offered(org)


class StandDown(Commanded):
    whim = 1.0

    def form(self, state: State) -> Form:
        advice = "Its stress clears after a whole week in which it neither attacks nor is attacked."
        return Form(
            f"{state.figure(self.org).label} does no more", rule="LOA-374", button="Rest", help=advice
        )

    def resolve(self, play: Play[State]) -> None:
        org, own = play.state.figure(self.org), self.leaders(play.state)
        play.state.politics.busy += [*(leaders.stood_down(org, each.id) for each in own), org.id]
        play.say(f"{org.label}: no orders from {listed(each.label for each in own)}.", rule="LOA-375")


class WeekEnds(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, politics = play.state, play.state.politics
        assert politics.began is not None
        ends, politics.began, politics.busy = politics.began + WEEK, None, []
        clocks.pass_time(play, max(ends - state.seconds, 0))


def needs_upkeep(state: State) -> bool:
    return (state.politics.week, state.politics.session) != (this_week(state), state.sessions)


def heals_in(org: Figure, aspect: Aspect) -> int | None:
    """The week at whose start a consequence is gone. An Extreme one waits for the heroes."""
    assert aspect.wound is not None
    taken = aspect.wound.since // WEEK + 1
    if aspect.wound.grade == "Minor":
        return max(taken, org.as_realm.fought) + 2
    time = REALMS.recovery.get(aspect.wound.grade)
    return taken + 1 + -(-FIGURES.times[time] // WEEK) if time else None


class RealmsRecover(Step[State]):
    """However the time has passed: week by week, or while the heroes were about other things."""

    def run(self, play: Play[State]) -> None:
        state, politics = play.state, play.state.politics
        weeks, is_a_new_session = this_week(state) - politics.week, politics.session != state.sessions
        politics.week, politics.session = this_week(state), state.sessions
        for org in charter.standing(state):
            if weeks:
                _recover(play, org, weeks)
            if is_a_new_session:
                stunts.renew(org, "session")
                artifacts.lapse(org)
                org.as_realm.emergencies = 0
                fate.gain(play, org, max(charter.refresh_rate(org) - org.fate, 0), "Refresh")


def _recover(play: Play[State], org: Figure, weeks: int) -> None:
    own, week = org.as_realm, this_week(play.state)
    if any(org.stress.values()) and week > own.fought + 1:
        org.stress = {}
        tell(play, org, "has had a quiet week, and its stress clears.", rule="LOA-374")
    for aspect in org.wounds:
        if (healed := heals_in(org, aspect)) and healed <= week:
            aspects.remove(org, aspect)
            note(play, org, f"recovers from “{aspect.text}”", rule="LOA-374")
    org.aspects = [each for each in org.aspects if each.kind != "temporary" or each.until >= week]
    own.banks = [each for each in own.banks if not 0 < each.week < week]
    if own.project and own.project.ready_in <= week:
        advancement.finish(play, org)
    if org.delayed and weeks == 1:
        play.then(wounds.KeepGoing(who=org.id))
    else:
        wounds.land_delayed(play, org)
