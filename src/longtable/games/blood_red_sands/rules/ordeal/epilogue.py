"""The Epilogue: how the tale ends for everyone, and who has a say in it, by the hero's Victory Points."""

from collections.abc import Sequence
from typing import Any

from longtable.engine import Ask, Choice, Field, Form, Pick, Play, SeatId, Step
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.ending import reckon_vows
from longtable.games.blood_red_sands.rules.narration import in_passing, lines, telling, the
from longtable.games.blood_red_sands.rules.ordeal.seating import ranked
from longtable.games.blood_red_sands.state import Alignment, Component, Epilogue, Sands, State

_BRIEFS = {
    "triumph": "Tell how your Faction prevails in the end",
    "neutral": "Tell what becomes of your Faction, within what has been told",
    "hero": "Tell what lasting mark your hero left, and what it cost the Witch King",
    "epic": "The ending is yours alone: tell what becomes of everyone",
    "saved": "All is lost, but you may save one character",
    "exception": "Give one character a different end, to make the hero regret falling short",
    "king-wins": "The Saga is yours: tell how it ends",
    "hero-wins": "The Saga is yours: tell how it ends",
}
"""The parts that are spoken in an Epilogue. `content/tales.toml` suggests words for each."""


def earned(table: Sands) -> Epilogue:
    """By the hero's VP from Clashes, without the bonus for no Sorcery (BRS-G32)."""
    hero, has_kept_a_vow = table.hero, any(vow.kept for vow in table.hero.vows)
    reached = [each for each in table.figures.epilogues if each.vp <= hero.vp]
    return [each for each in reached if has_kept_a_vow or not each.needs_vow][-1]


class TellEpilogue(Step[State]):
    def run(self, play: Play[State]) -> None:
        state = play.state
        state.tale.stage = "epilogue"
        reckon_vows(play)
        name = state.annals.records[-1].epilogue = earned(state).name
        play.heading(f"Epilogue: {name}", rule="BRS-162")
        _EPILOGUES[name](play)


def _seats(table: Sands, alignment: Alignment) -> list[SeatId]:
    return [player.seat for player in table.factions if player.alignment == alignment]


def _neutrals_speak(play: Play[State], seats: list[SeatId], rule: str) -> None:
    """From the fewest Discarded Dice up."""
    for seat in ranked(play, seats, lambda seat: play.state.players[seat].discarded):
        play.then(Speak(seat, "neutral", rule))


def _entirely_tragic(play: Play[State]) -> None:
    state, rule = play.state, "BRS-163"
    for seat in _seats(state, Alignment.OPPOSED):
        opposed = state.players[seat]
        play.say(f"The hopes of {the(opposed.faction)} are now to be undone: {opposed.objective}", rule=rule)
    play.then(*(Speak(seat, "triumph", rule) for seat in _seats(state, Alignment.ALIGNED)))
    _neutrals_speak(play, _seats(state, Alignment.NEUTRAL), rule)


def _mostly_tragic(play: Play[State]) -> None:
    """All but one thing goes wrong (BRS-G34)."""
    state = play.state
    play.then(SpeakOfOne(state.hero.seat, "saved", "BRS-163", [player.seat for player in state.factions]))
    _entirely_tragic(play)


def _largely_heroic(play: Play[State]) -> None:
    state, rule = play.state, "BRS-164"
    aligned, opposed = _seats(state, Alignment.ALIGNED), _seats(state, Alignment.OPPOSED)
    neutral = _seats(state, Alignment.NEUTRAL)
    play.then(*(Speak(seat, "triumph", rule) for seat in opposed))
    _neutrals_speak(play, [seat for seat in neutral if state.players[seat].objective_met], rule)
    _neutrals_speak(play, [seat for seat in neutral if not state.players[seat].objective_met], rule)
    play.then(Speak(state.hero.seat, "hero", rule))
    play.then(*(SpeakOfOne(seat, "exception", rule, aligned + opposed) for seat in aligned))


def _entirely_heroic(play: Play[State]) -> None:
    state, hero, rule = play.state, play.state.hero.seat, "BRS-165"
    play.then(*(Speak(seat, "triumph", rule) for seat in _seats(state, Alignment.OPPOSED)))
    play.then(NextNeutral(hero, _seats(state, Alignment.NEUTRAL)), Speak(hero, "hero", rule))


def _epic(play: Play[State]) -> None:
    play.then(Speak(play.state.hero.seat, "epic", "BRS-165"))


_EPILOGUES = {
    "entirely tragic": _entirely_tragic,
    "mostly tragic": _mostly_tragic,
    "largely heroic": _largely_heroic,
    "entirely heroic": _entirely_heroic,
    "epic": _epic,
}


class Speak(Ask[State]):
    part: str
    rule: str

    def words(self, table: Sands, name: object = "") -> Field:
        player = table.players[self.seat]
        is_ruined = self.part == "neutral" and not player.objective_met
        patterns = TALES.epilogues["ruin" if is_ruined else self.part]
        suggestions = lines(
            table, patterns, faction=player.faction, hero=table.hero.main, king=table.annals.foe, name=name
        )
        return telling("Your part of the Epilogue", suggestions, self.rule, required=True)

    def fields(self, table: Sands) -> list[Field]:
        return [self.words(table)]

    def form(self, state: Sands) -> Form:
        advice = "What you tell is true for good. It changes no score."
        return Form(_BRIEFS[self.part], self.fields(state), rule=self.rule, button="So it ends", help=advice)

    def resolve(self, play: Play[State], words: str, character: Component | None = None) -> None:
        if character:
            verb = "saves" if self.part == "saved" else "has the last word on"
            play.say(f"{play.state.name(self.seat)} {verb} {in_passing(character)}.", rule=self.rule)
        play.quote(self.seat, words, rule=self.rule)


class SpeakOfOne(Speak):
    among: list[SeatId]

    def fields(self, table: Sands) -> list[Field]:
        cast = [each for seat in self.among for each in table.players[seat].components]
        cast.sort(key=lambda each: each.is_destroyed)
        return [Pick("character", "Character", cast, default=cast[0]), self.words(table, cast[0])]

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        return [self.words(view, answer["character"])] if answer["character"] else []


class NextNeutral(Choice[State, SeatId]):
    waiting: list[SeatId]

    def choices(self, state: State) -> Sequence[SeatId]:
        return self.waiting

    def form(self, state: State) -> Form:
        return Form(
            "Which Neutral Faction tells its ending next?",
            [Pick("choice", "Next", self.waiting, say=state.name, default=self.waiting[0])],
            rule="BRS-165",
            button="Let them speak",
            help="Whoever speaks first binds those who follow.",
        )

    def resolve(self, play: Play[State], choice: SeatId) -> None:
        rest = [seat for seat in self.waiting if seat != choice]
        play.then(Speak(choice, "neutral", "BRS-165"), NextNeutral(self.seat, rest))
