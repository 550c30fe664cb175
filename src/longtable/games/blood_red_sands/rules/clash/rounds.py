"""A round: each side attacks once, and then those who fought may Reinforce."""

from longtable.engine import Play, Step
from longtable.games.blood_red_sands.rules.clash.aftermath import lose
from longtable.games.blood_red_sands.rules.clash.attack import SideAttacks
from longtable.games.blood_red_sands.rules.clash.reinforcing import Reinforcing
from longtable.games.blood_red_sands.state import State


class Round(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, clash = play.state, play.state.mat
        clash.round, clash.attacks, clash.invited = clash.round + 1, 0, []
        for fighter in clash.fighters:
            fighter.may_reinforce, fighter.summoned = False, None
        play.heading(f"Round {clash.round}", rule="BRS-108")
        if state.is_exhausted and clash.round == state.figures.exhaustion_round:
            play.say("Exhaustion sets in: Aspects no longer make dice Available.", rule="BRS-G28")
        play.then(SideAttacks(0), SideAttacks(1), EndRound())


class EndRound(Step[State]):
    def run(self, play: Play[State]) -> None:
        if play.state.mat.attacks:
            play.then(Reinforcing(), Round())
        else:
            play.say("Neither side can attack, so the Chronicler's side has failed.", rule="BRS-G21")
            lose(play, 0)
