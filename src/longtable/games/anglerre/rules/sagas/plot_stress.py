"""Plot stress: what deals it, and the events that a campaign's hidden track fires."""

from longtable.engine import Play
from longtable.games.anglerre.content.sagas.shapes import Cue
from longtable.games.anglerre.state import Roll, State
from longtable.games.anglerre.state.saga import PlotTrack
from longtable.kit.referee import REFEREE

_WORST_THROW = -5


def deal(play: Play[State], track: PlotTrack, stress: int, why: str) -> None:
    """Only the Story Teller hears why. Any track but the campaign's waits for its keeper."""
    play.say(f"{stress} plot stress to {track.name}: {why}.", rule="LOA-454", to=[REFEREE])
    if track.of != "campaign":
        track.owed += stress
        return
    track.marked, reached = min(track.marked + stress, track.boxes), 0
    for turning in track.turnings:
        reached += turning.boxes
        if reached <= track.marked and not turning.is_taken:
            turning.is_taken = True
            play.say(
                f"The plot turns. {turning.event}", rule="LOA-G70", to=None if turning.is_told else [REFEREE]
            )
            if turning.is_told:
                play.reveal()


def notice(play: Play[State], cue: Cue) -> None:
    for track in play.state.saga.tracks:
        for trigger in track.triggers:
            if trigger.cue == cue and not track.is_full:
                deal(play, track, trigger.stress, trigger.words)


def after_roll(play: Play[State], roll: Roll) -> None:
    state = play.state
    places = [each.id for each in state.great if each.tier == "organization"]
    places += [state.scene.id, *(zone.id for zone in state.zones)]
    for side in roll.sides:
        if (figure := state.find(side.who)) and figure.is_hero:
            if side.rolls and side.dice == _WORST_THROW:
                notice(play, "worst throw")
            for boost in side.boosts:
                if boost.was_free and boost.card.rpartition("-")[0] in places:
                    notice(play, "free tag")
