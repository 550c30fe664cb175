"""The end of play: the death of the hero or the Witch King, and the reckoning of Vows."""

from longtable.engine import Play, Step
from longtable.games.blood_red_sands.rules.ordeal.objectives import announce_objectives
from longtable.games.blood_red_sands.state import State, VowKind


class PlayStops(Step[State]):
    """The step after the last Chapter or Clash. Whatever stops play early unwinds to it."""


class CheckHero(Step[State]):
    """A hero whose own dice are all Devastated is dead, and play stops even in the middle of a Clash.

    The Final Ordeal goes on to the end of the Chapter (BRS-185). If a Clash goes on, Objectives are brought
    up to date, since no Vow may name one that is already settled its way (BRS-146, BRS-147).
    """

    def lapses(self, state: State) -> bool:
        return not state.is_in_play

    def run(self, play: Play[State]) -> None:
        state, is_final, has_fallen = play.state, play.state.is_a("final"), False
        for player in state.players:
            if player.faction is not None and not player.is_king:
                continue
            if not player.main.has_dice() and player.fate != "dead":
                player.fate = "dead"
                after = "The tale ends with this Chapter." if is_final else "Play stops."
                play.say(f"{player.main} is dead. {after}", rule="BRS-185" if is_final else "BRS-156")
            has_fallen = has_fallen or bool(player.fate)
        if has_fallen and not is_final:
            state.challenges.clear()
            play.unwind(to=PlayStops)
        elif state.ordeal and state.clash:
            announce_objectives(play)


def reckon_vows(play: Play[State]) -> None:
    """An Objective not attained by now has failed. Each Vow not kept costs one more Doom."""
    state, hero = play.state, play.state.hero
    for vow in hero.vows:
        named = state.players[vow.on]
        if vow.kind is VowKind.FAILURE:
            vow.kept, rule = not named.objective_met, "BRS-146"
        elif vow.kind is VowKind.SUCCESS:
            vow.kept, rule = bool(named.objective_met), "BRS-147"
        else:
            vow.kept, rule = named.main.is_destroyed, "BRS-148"
        hero.doom += not vow.kept
        verdict = "is kept" if vow.kept else "is not kept: 1 more Doom"
        play.say(f"{hero}'s Vow of {vow.kind} {verdict}.", rule=rule)
