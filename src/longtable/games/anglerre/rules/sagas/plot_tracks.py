"""Making plot tracks, crossing off their stress, and taking their consequences."""

from typing import Any

from longtable.engine import (
    Ask,
    Field,
    Form,
    Number,
    Pick,
    Play,
    Preview,
    Prompt,
    Refused,
    Rows,
    Text,
    Values,
    toggle,
)
from longtable.games.anglerre.content import FIGURES, GRADES
from longtable.games.anglerre.content.sagas.shapes import SAGA
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.rules.basics import cast, fate
from longtable.games.anglerre.rules.characters import advancement, building
from longtable.games.anglerre.rules.sagas import plot_stress
from longtable.games.anglerre.state import Figure, State
from longtable.games.anglerre.state.saga import PlotTrack, Trigger, Turning
from longtable.kit import an, choose, pick
from longtable.kit.referee import REFEREE

MOST_TRACKS = 8
_MOST_TRIGGERS = 8
_CUES = {
    "": "I will mark it",
    "conflict": "By itself, as a conflict begins",
    "free tag": "By itself, on a free tag of a place or an organization",
    "worst throw": "By itself, when the heroes roll -5",
}


def _triggers() -> Field:
    row = [
        Text("words", "When", ["They draw attention"], required=True, max=80),
        Number("stress", "Stress", 1, 2, default=1),
        choose("cue", "Marked", _CUES),
    ]
    usual = [{"words": each.words, "stress": each.stress, "cue": each.cue} for each in SAGA.triggers]
    return Rows("triggers", "What deals stress", row, max=_MOST_TRIGGERS, add="Add a trigger", default=usual)


def _add(play: Play[State], track: PlotTrack) -> None:
    tracks = play.state.saga.tracks
    if any(each.id == track.id for each in tracks):
        raise Refused(f"There is a track called {track.name} already.", rule="LOA-454")
    tracks.append(track)
    is_hidden = track.of == "campaign"
    play.say(
        f"{track.name} is a plot track of {track.boxes} boxes.",
        rule="LOA-454" if is_hidden else "LOA-455",
        to=[REFEREE] if is_hidden else None,
    )


class PlanCampaign(Prompt[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        row = [
            Number("boxes", "Boxes", 1, 12, default=2),
            Text("event", "When they fill", ["Things get worse."], required=True, max=200),
            toggle("is_told", "Tell the players", default=True),
        ]
        usual = [{"boxes": each.boxes, "event": each.event, "is_told": True} for each in SAGA.rows]
        fields = [
            Text("name", "Called", ["The Gathering Storm"], required=True, max=40),
            Rows("rows", "Rows", row, min=1, max=len(GRADES), add="Add a row", default=usual),
            _triggers(),
        ]
        advice = "Only you see it. Each row that fills fires its event. Allow about a box for each encounter."
        return Form(
            "A hidden plot track", fields, rule="LOA-454", button="Plan a hidden plot", help=advice, rare=True
        )

    def resolve(self, play: Play[State], name: str, rows: list[Values], triggers: list[Values]) -> None:
        track = PlotTrack(
            name=name,
            of="campaign",
            turnings=[Turning(grade=grade, **row) for grade, row in zip(GRADES, rows, strict=False)],
            boxes=sum(row["boxes"] for row in rows),
            triggers=[Trigger(**each) for each in triggers],
        )
        _add(play, track)


class PlanShared(Prompt[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        kinds = {"group": "The party", "organization": "Their organization", "character": "One hero"}
        fields = [
            Text("name", "Called", ["The Company's Fortunes"], required=True, max=40),
            choose("of", "For", kinds),
            pick("hero", "Whose", state.party, when=("of", ["character"])),
            Pick("keeper", "Crossed off by", range(len(state.names)), say=state.names.__getitem__, default=0),
            *(
                Text(each.grade.lower(), each.grade, [each.event], required=True, max=200)
                for each in SAGA.rows
            ),
            _triggers(),
        ]
        advice = "Ask the players what its four consequences should be. They see all but what deals stress."
        return Form(
            "An open plot track", fields, rule="LOA-455", button="Plan an open plot", help=advice, rare=True
        )

    def resolve(
        self, play: Play[State], name: str, of: Any, hero: Figure | None, keeper: int, **more: Any
    ) -> None:
        track = PlotTrack(
            name=name,
            of=of,
            hero=hero.id if hero else "",
            keeper=keeper,
            turnings=[Turning(grade=grade, event=more[grade.lower()]) for grade in GRADES],
            boxes=SAGA.plot_boxes,
            triggers=[Trigger(**each) for each in more["triggers"]],
        )
        _add(play, track)


def causes(state: State) -> dict[str, tuple[PlotTrack, Trigger]]:
    """Each track's own triggers, and one for anything else."""
    return {
        f"{number}-{place}": (track, trigger)
        for number, track in enumerate(state.saga.tracks)
        for place, trigger in enumerate([*track.triggers, Trigger("Something else", 1)])
        if not track.is_full
    }


class DealPlotStress(Prompt[State]):
    whim = 0.1
    pauses = False

    def form(self, state: State) -> Form:
        words = {key: f"{one.name}: {why.words} ({why.stress})" for key, (one, why) in causes(state).items()}
        return Form("Mark plot stress", [choose("cause", "For", words)], rule="LOA-454", button="Plot stress")

    def resolve(self, play: Play[State], cause: str) -> None:
        track, trigger = causes(play.state)[cause]
        plot_stress.deal(play, track, trigger.stress, trigger.words)


class DropPlot(Prompt[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        fields = [pick("track", "Track", state.saga.tracks)]
        return Form("Be done with a plot", fields, rule="LOA-454", button="End a plot", rare=True, grave=True)

    def resolve(self, play: Play[State], track: PlotTrack) -> None:
        play.state.saga.tracks.remove(track)
        play.say(f"{track.name} is over.", rule="LOA-454", to=[REFEREE] if track.of == "campaign" else None)


def owing(state: State) -> PlotTrack | None:
    return next((each for each in state.saga.tracks if each.owed), None)


class CrossOff(Ask[State]):
    track: str

    def _track(self, state: State) -> PlotTrack:
        return next(each for each in state.saga.tracks if each.id == self.track)

    def lapses(self, state: State) -> bool:
        return not any(each.id == self.track and each.owed for each in state.saga.tracks)

    def form(self, state: State) -> Form:
        track = self._track(state)
        ways = {"": "Mark the boxes"} | {
            each.grade: f"{each.grade}: {each.event}" for each in track.turnings if not each.is_taken
        }
        label = f"{track.name} takes {track.owed} plot stress"
        return Form(label, [choose("grade", "You", ways)], rule="LOA-455", button="So be it")

    def _after(self, track: PlotTrack, grade: Grade | None) -> int:
        """A consequence absorbs its value, and clears as many boxes again."""
        value = FIGURES.grades[grade].absorbs if grade else 0
        return min(max(track.marked - value, 0) + max(track.owed - value, 0), track.boxes)

    def preview(self, view: State, grade: Grade | None) -> Preview:
        track = self._track(view)
        refresh = " It happens, and everyone's Fate points refresh." * bool(grade)
        return Preview(f"That leaves {self._after(track, grade)} of {track.boxes} boxes marked.{refresh}")

    def resolve(self, play: Play[State], grade: Grade | None) -> None:
        state, track = play.state, self._track(play.state)
        track.marked, track.owed = self._after(track, grade), 0
        for turning in [each for each in track.turnings if each.grade == grade]:
            turning.is_taken = True
            play.say(f"{track.name} takes {an(grade)} consequence. {turning.event}", rule="LOA-G70")
            fate.refresh(play)
            touched = [hero.id for hero in state.party if track.hero in ("", hero.id)]
            state.saga.shaken = list(dict.fromkeys([*state.saga.shaken, *touched]))
        ending = " It has run out, and comes to a head." * track.is_full
        play.say(f"{track.name} has {track.marked} of {track.boxes} boxes marked.{ending}", rule="LOA-455")


def may_rethink(state: State, hero: Figure) -> bool:
    return hero.id in state.saga.shaken and bool(building.own_aspects(hero))


class Rethink(advancement.Reword):
    """It is beside the one change of a game session."""

    def form(self, state: State) -> Form:
        return Form(
            "Show what the plot has done to you",
            super().form(state).fields,
            rule="LOA-455",
            button=cast.button(state, self.who, "Marked by the plot"),
        )

    def resolve(self, play: Play[State], *args: Any, **answer: Any) -> None:
        hero = play.state.figure(self.who)
        due = hero.advancement
        super().resolve(play, **answer)
        hero.advancement = due
        play.state.saga.shaken.remove(self.who)
