"""After a fight: who won, and what becomes of the downed and of those who fled."""

from longtable.engine import Play, Result, Step
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.rules import health, stage
from longtable.games.ash_and_flowers.state import State, Status
from longtable.kit.referee import Victor, result_of, tell

_SAYS: dict[Victor, str] = {
    "heroes": "The party wins the fight.",
    "foes": "The foes win the fight.",
    "nobody": "The fight ends undecided.",
}


class FightEnds(Step[State]):
    victor: Victor
    capped: bool = False

    def run(self, play: Play[State]) -> None:
        state = play.state
        state.combat.victor = self.victor
        state.record.append(self.victor)
        play.heading(_SAYS[self.victor], rule="ASH-G17")
        for hero in [each for each in state.party if each.status is Status.DOWNED]:
            if self.victor == "foes":
                health.die(play, hero)
            else:
                hero.status, hero.health = Status.UP, FIGURES.health_on_coming_round
                tell(play, hero, f"comes round, with {hero.health} health.", rule="ASH-G22")
        if state.is_finished:
            play.finish(self._result(state))
        else:
            self._clear_the_stage(state)

    def _clear_the_stage(self, state: State) -> None:
        """Foes who were not beaten stay, since the fight may be taken up again."""
        fled = [each for each in state.figures if each.status is Status.FLED and not each.is_soul]
        beaten = [
            foe for foe in state.foes if not foe.is_alive or (self.victor == "heroes" and foe not in fled)
        ]
        state.figures = [each for each in state.figures if not (each.is_soul or each in beaten)]
        state.about = _SAYS[self.victor]
        state.fight, state.broken_off = None, bool(fled) and any(not foe.unseen for foe in state.foes)
        for figure in state.figures:
            figure.spells, figure.stand_in = [], False
        for figure in fled:
            figure.status = Status.UP
            stage.put_near(state, figure, figure.square)

    def _result(self, state: State) -> Result:
        how = {
            "heroes": "victory" if len(state.living) == len(state.party) else "victory with dead",
            "foes": "flight" if state.living else "defeat",
            "nobody": "undecided",
        }[self.victor]
        return result_of(state, self.victor, _SAYS[self.victor], how=how, capped=self.capped)
