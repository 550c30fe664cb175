"""The Chapter: a Chronicler is chosen, tells the tale until they pass or there is a Clash, and it closes."""

from collections.abc import Sequence

from longtable.engine import Form, Play, Preview, Prompt, Step
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules import pain, piles
from longtable.games.blood_red_sands.rules.calls import callable_weaknesses
from longtable.games.blood_red_sands.rules.ending import PlayStops
from longtable.games.blood_red_sands.rules.narration import lines, telling
from longtable.games.blood_red_sands.rules.ordeal import wagers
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
from longtable.games.blood_red_sands.rules.sorcery import sizes
from longtable.games.blood_red_sands.state import Clash, Effect, Ending, Player, Sands, SlotState, State
from longtable.kit import listed


class Chapter(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, tale = play.state, play.state.tale
        if any(player.fate for player in state.players):
            return
        if tale.chapter and tale.chapter == state.rules.chapter_cap:
            tale.ending = Ending.CAPPED
            play.say(
                f"That was the last of {tale.chapter} Chapters, and the tale breaks off.", rule="BRS-G18"
            )
            return
        tale.chapter, tale.pains, tale.scenes = tale.chapter + 1, 0, 0
        play.heading(f"Chapter {tale.chapter}", rule="BRS-060")
        for player in state.players:
            _open_chapter(play, player)
        if tale.chapter == 1:
            appoint(state, state.chronicler)
            play.say(f"{state.name(state.chronicler)} is the first Chronicler.", rule="BRS-058")
        else:
            play.then(NextChronicler())
        play.then(Tell(), CloseChapter(), Chapter())


def _open_chapter(play: Play[State], player: Player) -> None:
    for boon, power in player.powers(Effect.INCOME):
        if dice := piles.draw(play.state, player.seat, power.amount):
            play.say(f"{boon} brings {player} {sizes(dice)} from the Bone Yard.", rule=boon.rule)
    for boon, power in player.powers(Effect.REGROWTH):
        crossed = [slot for slot in player.main.slots if slot.state is SlotState.CROSSED]
        for slot in sorted(crossed, key=lambda slot: (slot.size not in player.horde, -slot.size))[
            : power.amount
        ]:
            if player.horde and not player.main.is_destroyed:
                slot.size = slot.size if slot.size in player.horde else min(player.horde)
                player.horde.remove(slot.size)
                slot.state = SlotState.FILLED
                play.say(f"{player.main} grows {slot} anew.", rule=boon.rule)


class Tell(Telling):
    lasts = True

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        seat, prompts = state.chronicler, list[Prompt[State]]()
        frame, inflict = FrameScene(seat), InflictPain(seat)
        if state.tale.scene and inflict.victims(state):
            prompts.append(inflict)
        if frame.places(state):
            prompts.append(frame)
        if may_leave(state):
            prompts.append(WalkAway(seat))
        return [*prompts, PassTheTale(seat)] if prompts and not frame.is_opening(state) else prompts

    def options(self, state: State) -> Sequence[Prompt[State]]:
        seat, options = state.chronicler, list[Prompt[State]]()
        if state.tale.scene is None:
            return options
        others = state.left_of(seat)
        if SendAway(seat).components(state) and wagers.can_wager(state, seat):
            options.append(SendAway(seat))
        options += [
            CallAway(seat, on)
            for on in others
            if unwelcome(state, on) and callable_weaknesses(state, seat, on)
        ]
        if Release(seat).constrained(state):
            options.append(Release(seat))
        return options + [way for other in others for way in ways_to_contest(state, other)]

    def run(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(play.state.chronicler)} has nobody to set a scene with.", rule="BRS-063")


class PassTheTale(Prompt[State]):
    def form(self, state: State) -> Form:
        return Form("End the Chapter", rule="BRS-060", button="End the Chapter")

    def resolve(self, play: Play[State]) -> None:
        play.say(f"{play.state.name(self.seat)} passes, and the Chapter ends.", rule="BRS-060")
        play.cancel(Tell)


def may_leave(table: Sands) -> bool:
    hero = table.hero
    return table.is_a("ordeal") and hero.seat == table.chronicler and hero.vp >= table.figures.leaving_vp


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
        legend = f"a Legend of {listed(f'd{size}' for size in epilogue.legends)}, if any Faction meets its Objective"
        better = next(
            (f" At {each.vp} VP it would be {each.name}." for each in view.figures.epilogues if each.vp > vp),
            "",
        )
        return Preview(f"With {vp} VP the ending is {epilogue.name}, and earns {legend}.{better}")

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
        winner, loser = (
            state.name(clash.sides[side].first_leader) for side in (1 - clash.loser, clash.loser)
        )
        state.tale.last_clash = f"{winner}'s side beat {loser}'s at {state.place}."
        for fighter in clash.fighters:
            player = state.players[fighter.seat]
            for boon, power in player.powers(Effect.TITHE):
                if dice := piles.discard(state, player.seat, power.amount):
                    play.say(f"{boon} takes its due from {player}: {sizes(dice)}.", rule=boon.rule)
            for boon, power in (
                player.powers(Effect.DREAD) if clash.side_of(hero.seat) == 1 - fighter.side else ()
            ):
                hero.doom += power.amount
                play.say(f"For facing {boon}, {hero.main} gains {power.amount} Doom.", rule=boon.rule)
        if clash.side_of(hero.seat) == 1 - clash.loser:
            play.then(HeroGrows())
        if state.is_a("ordeal"):
            play.then(CheckTwist(state.place))
