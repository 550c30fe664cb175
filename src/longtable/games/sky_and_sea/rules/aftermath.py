"""After a battle: who won, what comes back by itself, and what becomes of the fallen."""

from collections.abc import Sequence

from longtable.engine import Form, Picks, Play, Prompt, Result, Step
from longtable.games.sky_and_sea.content import FIGURES
from longtable.games.sky_and_sea.content.shapes import AWARENESS, GRACE, LIFE, Pool
from longtable.games.sky_and_sea.state import Clues, Figure, State
from longtable.kit import count
from longtable.kit.referee import REFEREE, Victor, result_of, tell

_SAYS: dict[Victor, str] = {
    "heroes": "The heroes win the battle.",
    "foes": "The foes win the battle.",
    "nobody": "The battle ends undecided.",
}


class BattleEnds(Step[State]):
    victor: Victor
    capped: bool = False

    def run(self, play: Play[State]) -> None:
        state = play.state
        state.fight.victor = self.victor
        state.record.append(self.victor)
        play.heading(_SAYS[self.victor], rule="SKY-G10")
        if state.is_finished:
            play.finish(self._result(state))
            return
        state.battle, state.scene.is_fought_over = None, True
        state.figures = [f for f in state.figures if f.is_hero or not (f.fallen or self.victor == "heroes")]
        for figure in state.figures:
            _stand_down(figure)
        play.say("Grace and awareness come back in full.", rule="SKY-G27")
        if self.victor == "heroes":
            for hero in _fallen(state):
                _come_round(play, hero)
        play.then(Fates())

    def _result(self, state: State) -> Result:
        says, how = _SAYS[self.victor], "defeat" if self.victor == "foes" else "undecided"
        if self.victor == "heroes":
            says = f"The heroes win {count(len(state.record), 'battle')}." if len(state.record) > 1 else says
            how = "victory with heroes fallen" if _fallen(state) else "victory"
        return result_of(state, self.victor, says, how=how, capped=self.capped)


def _stand_down(figure: Figure) -> None:
    figure.hidden = figure.acted = figure.standing_fast = figure.stand_in = False
    figure.is_up = figure.must_rush = False
    figure.holding, figure.focus, figure.goal = None, 0, None
    refill(figure, GRACE, AWARENESS)


def refill(figure: Figure, *pools: Pool) -> None:
    figure.now |= {pool: figure.core[pool] for pool in pools}
    figure.clues = Clues()


def _fallen(state: State) -> list[Figure]:
    return [hero for hero in state.heroes if hero.fallen]


def _come_round(play: Play[State], hero: Figure) -> None:
    hero.fallen, hero.has_fallen, hero.now[LIFE] = False, True, FIGURES.life_on_coming_round
    tell(play, hero, f"comes round, with {FIGURES.life_on_coming_round} life.", rule="SKY-G10")


class Fates(Step[State]):
    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        return [DecideFates(REFEREE)] if _fallen(state) else []


class DecideFates(Prompt[State]):
    def form(self, state: State) -> Form:
        fallen = _fallen(state)
        fields = [Picks("spared", "Who comes round", fallen, say=lambda hero: hero.label, default=fallen)]
        advice = "Those who are picked come round. Touch a hero to leave them out: they are lost for good."
        return Form("What becomes of the fallen?", fields, rule="SKY-G10", button="So be it", help=advice)

    def resolve(self, play: Play[State], spared: list[Figure]) -> None:
        for hero in _fallen(play.state):
            if hero in spared:
                _come_round(play, hero)
            else:
                play.state.figures.remove(hero)
                tell(play, hero, "is lost.", rule="SKY-G10")
