"""Stepping into a week's battles: overruling a result, forfeits, substitutes, and jumping the queue."""

from typing import Any

from longtable.engine import Form, Pick, Play, Preview, Prompt, Refused, SeatId
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.rules import battles, endings, fixtures
from longtable.games.divine_tears.rules.calendar import CloseWeek
from longtable.games.divine_tears.rules.reporting import FinalResult
from longtable.games.divine_tears.rules.steps import BattlePrompt
from longtable.games.divine_tears.state import Battle, Progress, Stage, State, Status
from longtable.kit import listed


def tools(state: State, seat: SeatId) -> list[Prompt[State]]:
    """The organiser's."""
    found: list[Prompt[State]] = []
    for battle in state.battles:
        if not battle.is_decided:
            found += [Substitute(seat, battle.id), *[Forfeit(seat, battle.id)] * (len(battle.standing) > 1)]
        if can_be_ruled_on(state, battle):
            found.append(RuleOnResult(seat, battle.id))
        if battle.forfeits and state.stage is Stage.BATTLES:
            found.append(LiftForfeit(seat, battle.id))
    return found


def queued(state: State, seat: SeatId) -> list[Prompt[State]]:
    return [FightNow(seat, each.id) for each in state.battles if each.waits_for and seat in each.seats]


def can_be_ruled_on(state: State, battle: Battle) -> bool:
    """From when its sides take the field until the week is closed. A walkover has no result to rule on."""
    is_fought = not (battle.progress is Progress.CALLED or battle.is_snowed_off or battle.is_walkover)
    return is_fought and state.stage is Stage.BATTLES


def _reopen_battles(play: Play[State]) -> None:
    play.before(CloseWeek, [battles.OpenBattles()])


class FightNow(BattlePrompt):
    whim = 0.2

    def form(self, state: State) -> Form:
        battle = self.battle(state)
        busy = listed(map(state.name, battle.waits_for))
        return Form(
            f"Start {battle.title} now?",
            [self.fixture(state)],
            rule="DT-H04",
            button=f"Start {battle.title} now",
            help=f"{busy} will then have two quick battles on the go.",
            rare=self.seat in battle.waits_for,
        )

    def resolve(self, play: Play[State], fixture: Battle) -> None:
        fixture.jumps_queue = True
        play.say(f"{play.state.name(self.seat)} starts {fixture.title} without waiting.", rule="DT-H04")
        _reopen_battles(play)


class RuleOnResult(FinalResult):
    """The organiser's result needs no confirming."""

    def form(self, state: State) -> Form:
        battle = self.battle(state)
        label, button = f"{battle.title}: rule on the result", f"Rule on {battle.title}"
        return Form(label, self.fields(state), rule="DT-H01", button=button, rare=True)

    def preview(self, view: State, fixture: Battle, **answer: Any) -> Preview:
        says = super().preview(view, fixture, **answer).says
        if fixture.is_decided:
            says += " Experience and casualties that are settled stay so."
        if self._turns_the_road(fixture, answer) and (struck := fixtures.sequels(view, fixture)):
            says += f" This strikes out {listed(each.title for each in struck)}, with all that came of it."
        return Preview(says, "Set the result")

    def _turns_the_road(self, battle: Battle, answer: dict[str, Any]) -> bool:
        winner, is_cleared = self.winner(battle, answer), battle.progress is Progress.DONE
        return battle.is_crossroads and is_cleared and battle.winner != (winner.side if winner else "")

    def resolve(self, play: Play[State], fixture: Battle, **answer: Any) -> None:
        turns_the_road = self._turns_the_road(fixture, answer)
        super().resolve(play, fixture, **answer)
        if not fixture.is_decided:
            fixture.progress = Progress.AFTERMATH
        if turns_the_road:
            fixtures.strike_out(play, fixtures.sequels(play.state, fixture))
            battles.clear_the_road(play, fixture)
        _reopen_battles(play)


class Forfeit(BattlePrompt):
    whim = 0.05

    def form(self, state: State) -> Form:
        battle = self.battle(state)
        return Form(
            f"{battle.title}: who forfeits?",
            [Pick("side", "Forfeits", [force.side for force in battle.standing]), self.fixture(state)],
            rule="DT-H02",
            button=f"Forfeit at {battle.title}",
            help="It counts as a retreat. Nobody takes losses or gains experience from a walkover.",
            rare=True,
        )

    def resolve(self, play: Play[State], side: Side, fixture: Battle) -> None:
        fixture.force(side).status = Status.FORFEITED
        play.say(f"{side} forfeits {fixture.title}.", rule="DT-H02")
        if endings.end_if_deserted(play, fixture):
            fixture.progress = Progress.AFTERMATH
        elif fixture.progress is Progress.CLAIMED and fixture.winner == side:
            fixture.progress, fixture.winner, fixture.outcome = Progress.TABLE, "", ""
        _reopen_battles(play)


class LiftForfeit(BattlePrompt):
    whim = 0.02

    def _struck(self, state: State) -> list[Battle]:
        return [self.battle(state), *fixtures.sequels(state, self.battle(state))]

    def form(self, state: State) -> Form:
        battle = self.battle(state)
        return Form(
            f"{battle.title}: take back the forfeit of {listed(force.side for force in battle.forfeits)}?",
            [self.fixture(state)],
            rule="DT-H02",
            button=f"Take back the forfeit at {battle.title}",
            help=f"This strikes out {listed(each.title for each in self._struck(state))}, with all that came "
            "of it. It is then called afresh.",
            grave=True,
            rare=True,
        )

    def resolve(self, play: Play[State], fixture: Battle) -> None:
        play.say(f"{play.state.name(self.seat)} takes back the forfeit at {fixture.title}.", rule="DT-H02")
        fixtures.strike_out(play, self._struck(play.state))
        _reopen_battles(play)


class Substitute(BattlePrompt):
    whim = 0.05

    def form(self, state: State) -> Form:
        battle = self.battle(state)
        fields = [
            Pick("side", "For", [force.side for force in battle.forces]),
            Pick("who", "Substitute", range(len(state.players)), say=state.name),
            self.fixture(state),
        ]
        says = "It is for this battle only. You may stand in for every side, to enter it all yourself."
        label = f"{battle.title}: name a substitute"
        return Form(
            label, fields, rule="DT-H02", button=f"Substitute at {battle.title}", help=says, rare=True
        )

    def resolve(self, play: Play[State], side: Side, who: SeatId, fixture: Battle) -> None:
        state, force = play.state, fixture.force(side)
        if who != self.seat and any(rival.seat == who for rival in fixture.rivals(force)):
            raise Refused(f"{state.name(who)} commands the other side.")
        force.seat = who
        play.say(f"{state.name(who)} stands in for {side} at {fixture.title}.", rule="DT-H02")
        _reopen_battles(play)
