"""Manoeuvres of the body: disarming, pushing and throwing."""

from longtable.engine import Form, Play, Preview
from longtable.games.anglerre.content.effects import Fact
from longtable.games.anglerre.rules.basics import sheet, zones
from longtable.games.anglerre.rules.basics.acts import Act, pick_skill, those_open
from longtable.games.anglerre.rules.conflicts import actions, attacks, pushing, spin, targeting
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.rules.conflicts.manoeuvres import CLOSE, manoeuvre, suited_skills, within_reach
from longtable.games.anglerre.rules.rolling import rolls
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Figure, Roll, State, Zone
from longtable.kit import choose, pick
from longtable.kit.referee import tell


def _armed(state: State, figure: Figure) -> list[Figure]:
    return [each for each in targeting.visible(state, figure) if each.is_a_person and sheet.wielded(each)]


class Disarm(Act):
    whim = 0.4

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            pick("target", "Target", _armed(state, figure)),
            pick_skill(figure, suited_skills(state, figure)),
        ]
        return Form("Knock a weapon away", fields, rule="LOA-118", button="Disarm")

    def _roll(self, state: State, target: Figure, skill: str) -> Roll:
        return manoeuvre(
            state,
            state.figure(self.who),
            state.figure(target.id),
            skill,
            Aside(),
            f"tries to disarm {target.label}",
            "disarm",
        )

    def preview(self, view: State, target: Figure, skill: str) -> Preview:
        return Preview(attacks.forecast(view, reckon(view, self._roll(view, target, skill))))

    def resolve(self, play: Play[State], target: Figure, skill: str) -> None:
        roll = self._roll(play.state, target, skill)
        actions.spend(play, play.state.figure(self.who))
        rolls.begin(play, roll, Disarmed())


class Disarmed(rolls.Outcome):
    def settle(self, play: Play[State], roll: Roll) -> None:
        victim = play.state.figure(roll.other.who)
        if not roll.succeeds:
            spin.held_off(play, roll)
        for gear in sheet.wielded(victim)[:1] * roll.succeeds:
            gear.is_ready, gear.dropped = False, roll.shifts
            tell(play, victim, f"drops the {gear.id}. Snatching it up is {-1 - roll.shifts}.", rule="LOA-118")


class Shove(Act):
    whim = 0.4

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        fields = [
            pick("target", "Target", within_reach(state, figure)),
            choose("how", "How", {"push": "Push, and go with them", "throw": "Throw, and stay"}),
            pick("to", "To", zones.reachable(state, figure.zone)),
            pick_skill(figure, sorted(CLOSE, key=lambda skill: -sheet.rating(figure, skill))),
        ]
        return Form("Push or throw", fields, rule="LOA-121", button="Push or throw")

    def _roll(self, state: State, target: Figure, how: Fact, to: Zone, skill: str) -> Roll:
        roll = manoeuvre(
            state,
            state.figure(self.who),
            state.figure(target.id),
            skill,
            Aside(),
            f"tries to {how} {target.label}",
            how,
        )
        return pushing.weighed(state, roll, to)

    def preview(self, view: State, target: Figure, how: Fact, to: Zone, skill: str) -> Preview:
        roll = self._roll(view, target, how, to, skill)
        roll.needs = pushing.shifts_for(view, roll, to)
        return Preview(f"It takes {roll.needs} shifts to get that far. {attacks.forecast(view, roll)}")

    def resolve(self, play: Play[State], target: Figure, how: Fact, to: Zone, skill: str) -> None:
        roll = self._roll(play.state, target, how, to, skill)
        actions.spend(play, play.state.figure(self.who))
        rolls.begin(play, roll, Shoved(to.id))


class Shoved(rolls.Outcome):
    to: str

    def settle(self, play: Play[State], roll: Roll) -> None:
        if roll.succeeds:
            pushing.send(play, roll, self.to)
        else:
            spin.held_off(play, roll)


def in_a_turn(state: State, figure: Figure, foes: list[Figure]) -> list[type[Act]]:
    if state.fight.kind != "physical":
        return []
    kinds: dict[type[Act], object] = {
        Disarm: any(map(sheet.wielded, foes)),
        Shove: figure.zone in [each.zone for each in foes] and zones.has_a_way_out(state, figure.zone),
    }
    return those_open(kinds)
