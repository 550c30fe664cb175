"""The end of play: the hero's death, and the reckoning of Vows."""

from longtable.engine import Play, Step
from longtable.games.blood_red_sands.state import State, VowKind


class PlayStops(Step[State]):
    """The last step of a scenario. Whatever stops play early unwinds to it."""


class CheckHero(Step[State]):
    """A hero whose own dice are all Devastated is dead, and play stops even in the middle of a Clash."""

    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        if hero.main.is_destroyed:
            hero.fate = "dead"
            play.say(f"{hero.main} is dead. Play stops.", rule="BRS-156")
            play.state.challenges.clear()
            play.unwind(to=PlayStops)


def reckon_vows(play: Play[State]) -> None:
    """An Objective not attained by now has failed. Each Vow not kept costs one more Doom."""
    state, hero = play.state, play.state.hero
    for vow in hero.vows:
        named = state.players[vow.on]
        vow.kept, rule = {
            VowKind.FAILURE: (not named.objective_met, "BRS-146"),
            VowKind.SUCCESS: (bool(named.objective_met), "BRS-147"),
            VowKind.DEATH: (named.main.is_destroyed, "BRS-148"),
        }[vow.kind]
        hero.doom += not vow.kept
        verdict = "is kept" if vow.kept else "is not kept: 1 more Doom"
        play.say(f"{hero}'s Vow of {vow.kind} {verdict}.", rule=rule)
