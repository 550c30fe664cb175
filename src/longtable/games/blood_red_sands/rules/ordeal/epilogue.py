"""The Epilogue: how the tale ends for everyone, and who has a say in it, by the hero's Victory Points."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Ask, Choice, Field, Form, Pick, Play, SeatId, Step
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.ending import reckon_vows
from longtable.games.blood_red_sands.rules.narration import lines, telling
from longtable.games.blood_red_sands.rules.ordeal.seating import ranked
from longtable.games.blood_red_sands.state import Alignment, Component, Epilogue, Sands, State

_BRIEFS = {
    "triumph": "Tell how your Faction prevails in the end",
    "ruin": "Tell how your Faction prevails, and what it does to those who stood against it",
    "neutral": "Tell what becomes of your Faction, within what has been told",
    "hero": "Tell what lasting mark your hero left, and what it cost the Witch King",
    "epic": "The ending is yours alone: tell what becomes of everyone",
    "saved": "All is lost, but you may save one character",
    "exception": "Give one character a different end",
    "king-wins": "The Saga is yours: tell how it ends",
    "hero-wins": "The Saga is yours: tell how it ends",
}


def earned(table: Sands) -> Epilogue:
    """By the hero's VP from Clashes, without the bonus for no Sorcery (BRS-G32)."""
    hero, has_kept_a_vow = table.hero, any(vow.kept for vow in table.hero.vows)
    reached = [e for e in table.figures.epilogues if e.vp <= hero.vp and (has_kept_a_vow or not e.needs_vow)]
    return reached[-1]


class TellEpilogue(Step[State]):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        state.tale.stage = "epilogue"
        reckon_vows(play)
        name = state.annals.records[-1].epilogue = earned(state).name
        play.heading(f"Epilogue: {name}", rule="BRS-162")
        aligned, opposed, neutral = (
            [p.seat for p in state.factions if p.alignment == each] for each in Alignment
        )

        def by_discards(seats: list[SeatId]) -> list[Step[State]]:
            order = ranked(play, seats, lambda seat: state.players[seat].discarded)
            return [Speak(seat, "neutral", rule) for seat in order]

        if name == "epic":
            play.then(Speak(hero.seat, "epic", "BRS-165"))
        elif name == "entirely heroic":
            rule = "BRS-165"
            play.then(
                Speak(opposed[0], "triumph", rule),
                NextNeutral(hero.seat, neutral),
                Speak(hero.seat, "hero", rule),
            )
        elif name == "largely heroic":
            rule, met = "BRS-164", [seat for seat in neutral if state.players[seat].objective_met]
            play.then(
                Speak(opposed[0], "triumph", rule),
                *by_discards(met),
                *by_discards([s for s in neutral if s not in met]),
            )
            play.then(
                Speak(hero.seat, "hero", rule), SpeakOfOne(aligned[0], "exception", rule, aligned + opposed)
            )
        else:
            rule, everyone = "BRS-163", aligned + opposed + neutral
            play.then(*[SpeakOfOne(hero.seat, "saved", rule, everyone)] * (name == "mostly tragic"))
            play.then(Speak(aligned[0], "ruin", rule), *by_discards(neutral))


class Speak(Ask[State]):
    part: str
    rule: str

    def words(self, table: Sands, name: object = "") -> Field:
        names = {
            "faction": table.players[self.seat].faction,
            "hero": table.hero.main,
            "king": table.annals.foe,
            "name": name,
        }
        patterns = TALES.epilogues["triumph" if self.part == "ruin" else self.part]
        if self.part == "neutral" and not table.players[self.seat].objective_met:
            patterns = TALES.epilogues["ruin"]
        return telling("Your part of the Epilogue", lines(table, patterns, **names), self.rule, required=True)

    def form(self, state: Sands) -> Form:
        return Form(
            _BRIEFS[self.part],
            [self.words(state)],
            rule=self.rule,
            button="So it ends",
            help="It changes no score.",
        )

    def resolve(self, play: Play[State], words: str, character: Component | None = None) -> None:
        if character:
            verb = "saves" if self.part == "saved" else "has the last word on"
            play.say(f"{play.state.name(self.seat)} {verb} {character}.", rule=self.rule)
        play.quote(self.seat, words, rule=self.rule)


class SpeakOfOne(Speak):
    among: list[SeatId]

    def form(self, state: Sands) -> Form:
        cast = [each for seat in self.among for each in state.players[seat].components]
        cast.sort(key=lambda each: each.is_destroyed)
        fields = [Pick("character", "Character", cast, default=cast[0]), self.words(state, cast[0])]
        return Form(
            _BRIEFS[self.part], fields, rule=self.rule, button="So it ends", help="It changes no score."
        )

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        return [self.words(view, answer["character"])] if answer["character"] else []


class NextNeutral(Choice[State, SeatId]):
    waiting: list[SeatId]

    def choices(self, state: State) -> Sequence[SeatId]:
        return self.waiting

    def form(self, state: State) -> Form:
        choice = Pick("choice", "Next", self.waiting, say=state.name, default=self.waiting[0])
        advice = "Whoever speaks first binds those who follow."
        return Form(
            "Which Neutral Faction tells its ending next?",
            [choice],
            rule="BRS-165",
            button="Let them speak",
            help=advice,
        )

    def resolve(self, play: Play[State], choice: SeatId) -> None:
        play.then(
            Speak(choice, "neutral", "BRS-165"),
            NextNeutral(self.seat, [s for s in self.waiting if s != choice]),
        )
