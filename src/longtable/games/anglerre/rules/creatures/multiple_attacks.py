"""A creature's further attacks in one turn."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Prompt
from longtable.games.anglerre.rules.basics.acts import Act, WhileStanding
from longtable.games.anglerre.rules.conflicts import attacks, targeting
from longtable.games.anglerre.rules.conflicts.actions import Aside
from longtable.games.anglerre.state import Figure, State


class MoreAttacks(WhileStanding):
    """It follows a turn, and is open for as long as the turn has left a natural attack unused."""

    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        figure = state.figure(self.who)
        if not (figure.posture.struck and state.is_fighting and targeting.has_a_target(state, figure)):
            return ()
        return [NextAttack(figure.runner, self.who), Enough(figure.runner, self.who)]

    def run(self, play: Play[State]) -> None:
        play.state.figure(self.who).posture.struck = []


class NextAttack(attacks.Attack):
    def form(self, state: State) -> Form:
        form, figure = super().form(state), state.figure(self.who)
        form.label, form.rule = f"{figure.label} can attack again", "LOA-472"
        return form

    def pay(self, play: Play[State], figure: Figure, target: Figure, aside: Aside) -> None:
        play.state.fight.spin = []


class Enough(Act):
    whim = 0.2

    def form(self, state: State) -> Form:
        return Form("Make no more attacks", rule="LOA-472", button="That is all")

    def resolve(self, play: Play[State]) -> None:
        play.state.figure(self.who).posture.struck = []
