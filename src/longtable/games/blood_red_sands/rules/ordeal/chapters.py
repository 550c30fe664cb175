"""The Chapter: a Chronicler is chosen, tells the tale until they pass or there is a Clash, and it closes."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Preview, Prompt, SeatId, Step
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules import pain
from longtable.games.blood_red_sands.rules.calls import can_call
from longtable.games.blood_red_sands.rules.ending import PlayStops
from longtable.games.blood_red_sands.rules.narration import lines, telling
from longtable.games.blood_red_sands.rules.ordeal import upkeep, wagers
from longtable.games.blood_red_sands.rules.ordeal.casting import CallAway, SendAway, unwelcome
from longtable.games.blood_red_sands.rules.ordeal.chronicler import (
    ChapterCloses,
    NextChronicler,
    Telling,
    appoint,
)
from longtable.games.blood_red_sands.rules.ordeal.contests import ways_to_contest
from longtable.games.blood_red_sands.rules.ordeal.epilogue import earned
from longtable.games.blood_red_sands.rules.ordeal.heroes import HeroGrows
from longtable.games.blood_red_sands.rules.ordeal.objectives import CheckObjectives
from longtable.games.blood_red_sands.rules.ordeal.offers import InflictPain, Release
from longtable.games.blood_red_sands.rules.ordeal.scenes import FrameScene
from longtable.games.blood_red_sands.rules.ordeal.twists import CheckTwist
from longtable.games.blood_red_sands.state import Clash, Ending, Sands, State
from longtable.kit import listed


class Chapter(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, tale = play.state, play.state.tale
        if any(player.fate for player in state.players):
            return
        if tale.chapter and tale.chapter == state.rules.chapter_cap:
            tale.ending = Ending.CAPPED
            play.say(f"Chapter {tale.chapter} was the last, and the tale breaks off.", rule="BRS-G18")
            return
        tale.chapter, tale.pains, tale.scenes = tale.chapter + 1, 0, 0
        play.heading(f"Chapter {tale.chapter}", rule="BRS-060")
        upkeep.as_chapter_opens(play)
        if tale.chapter == 1:
            appoint(state, state.chronicler)
            play.say(f"{state.name(state.chronicler)} is the first Chronicler.", rule="BRS-058")
        else:
            play.then(NextChronicler())
        play.then(Tell(), CloseChapter(), Chapter())


class Tell(Telling):
    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        seat = state.chronicler
        prompts: list[Prompt[State]] = []
        frame, inflict = FrameScene(seat), InflictPain(seat)
        if state.tale.scene and inflict.is_possible(state):
            prompts.append(inflict)
        if frame.has_a_place(state):
            prompts.append(frame)
        if may_leave(state):
            prompts.append(WalkAway(seat))
        if prompts and not frame.is_opening(state):
            prompts.append(PassTheTale(seat))
        return prompts

    def options_for(self, state: State, seat: SeatId) -> Sequence[Prompt[State]]:
        if (scene := state.tale.scene) is None:
            return ()
        if seat != state.chronicler:
            return ways_to_contest(state, seat)
        options: list[Prompt[State]] = []
        if wagers.can_wager(state, seat) and SendAway(seat).is_possible(state):
            options.append(SendAway(seat))
        if Release(seat).constrained(state):
            options.append(Release(seat))
        for other in () if scene.has_begun else state.left_of(seat):
            if can_call(state, seat, other) and unwelcome(state, other):
                options.append(CallAway(seat, other))
        return options

    def run(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(play.state.chronicler)} has nobody to set a scene with.", rule="BRS-063")


class PassTheTale(Prompt[State]):
    def form(self, state: State) -> Form:
        advice = "Somebody else is the Chronicler of the next one."
        return Form("End the Chapter", rule="BRS-060", button="End the Chapter", help=advice)

    def resolve(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.seat)} passes, and the Chapter ends.", rule="BRS-060")
        play.cancel(Tell)


def may_leave(table: Sands) -> bool:
    """With enough VP, or with nobody left to score any from (BRS-G18)."""
    hero = table.players[table.chronicler]
    if not (hero.is_hero and table.is_a("ordeal")):
        return False
    return hero.vp >= table.figures.leaving_vp or not any(each.has_dice() for each in table.factions)


class WalkAway(Prompt[State]):
    def form(self, state: State) -> Form:
        suggestions = lines(state, TALES.departures, hero=state.hero.main, place=state.hero.main.place)
        return Form(
            "Walk away, and end the Ordeal",
            [telling("Tell how you go", suggestions, "BRS-158", required=True)],
            rule="BRS-158",
            button="Walk away",
        )

    def preview(self, view: Sands, words: str) -> Preview:
        epilogue, vp = earned(view), view.hero.vp
        legend = listed(f"d{size}" for size in epilogue.legends)
        says = f"With {vp} VP the ending is {epilogue.name}."
        if legend:
            says += f" If any Faction meets its Objective, you earn a Legend: {legend}."
        if better := next((each for each in view.figures.epilogues if each.vp > vp), None):
            says += f" At {better.vp} VP it could be {better.name}."
        return Preview(says)

    def resolve(self, play: Play[State], words: str) -> None:
        play.say(f"{play.state.hero.main} walks away.", rule="BRS-158")
        play.quote(self.seat, words, rule="BRS-158")
        play.state.tale.ending = Ending.LEFT
        play.unwind(to=PlayStops)


class CloseChapter(ChapterCloses):
    def run(self, play: Play[State]) -> None:
        state, tale, clash = play.state, play.state.tale, play.state.clash
        tale.scene, tale.last_chronicler, tale.last_clash, state.clash = None, state.chronicler, "", None
        play.then(CheckObjectives())
        if clash is None:
            pain.count_down_constraints(play)
        else:
            self.after(play, clash)
        state.place = state.scene = ""
        for component in state.living:
            component.present = False

    def after(self, play: Play[State], clash: Clash) -> None:
        state, hero = play.state, play.state.hero
        assert clash.loser is not None
        winner = state.name(clash.sides[1 - clash.loser].first_leader)
        loser = state.name(clash.sides[clash.loser].first_leader)
        state.tale.last_clash = f"{winner}'s side beat {loser}'s at {state.place}."
        upkeep.after_clash(play, clash)
        if clash.side_of(hero.seat) == 1 - clash.loser:
            play.then(HeroGrows())
        if state.is_a("ordeal") and not hero.fate:
            play.then(CheckTwist(state.place))
