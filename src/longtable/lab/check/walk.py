"""Random play, in place, with the checks that need no second copy of the game."""

import json
from collections.abc import Iterator
from hashlib import blake2b
from typing import NamedTuple

import msgspec

from longtable.engine import forms
from longtable.engine.bots import Idea, ideas, random_idea, steady_idea
from longtable.engine.errors import Denied, Refused
from longtable.engine.flow import Flow
from longtable.engine.habits import AboutDice, SetHabits
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.lab.check.cards import require_card
from longtable.lab.check.faults import Check, Fault, require_same
from longtable.lab.check.trial import Trial

MEDDLING = 0.12
"""The share of moves at which some seat, asked or not, first tries one of its optional prompts."""
PROMPTNESS = 0.6
"""How often real dice are typed in before anyone else moves."""
MEDDLING_TRIES = 10


class Played(NamedTuple):
    """A move that the rules accepted."""

    seat: SeatId
    key: str
    answer: forms.Wire
    used_chance: bool


class Walk:
    """Plays a trial as a simulation would, but takes optional prompts too."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.moves = 0
        self.doing = "starting the game"
        """The move in hand, in words."""
        self.before = b""
        """The position before that move, as JSON."""
        self.chance = trial.chance()
        self._rng = trial.rng("moves")
        self.flow, play = Flow.start(trial.game, trial.setup(), self.chance, trial.bots_seats())
        self.log: list[Entry] = play.log
        """The lines of the last move."""

    def fingerprint(self) -> str:
        return blake2b(msgspec.json.encode([self.flow.position, self.log]), digest_size=8).hexdigest()

    def advance(self) -> Played:
        """Make one move."""
        self.moves += 1
        self.doing = "choosing a move"
        self.before = msgspec.json.encode(self.flow.position)
        dice = [each for each in self.flow.asked if isinstance(each.prompt, AboutDice)]
        if dice and self._rng.random() < PROMPTNESS:
            return self._play(random_idea(self.flow, self._rng.choice(dice), self._rng))
        if self._rng.random() < MEDDLING and (played := self._first_legal(self._meddling())):
            return played
        seat = self._rng.choice(self.flow.waiting_for)
        if self.trial.bots[seat] == "steady" and (played := self._play_steady(seat)):
            return played
        if played := self._first_legal(ideas(self.flow, seat, "random", self._rng)):
            return played
        raise Fault(Check.DEAD_END, f"Play is waiting for seat {seat}, and every answer tried was refused.")

    def _meddling(self) -> Iterator[Idea]:
        rng = self._rng
        tempting = [
            each
            for each in self.flow.open_to(rng.randrange(self.trial.seats))
            if not (each.required and each.prompt.whim)
            and (self.trial.reckless or isinstance(each.prompt, SetHabits) or rng.random() < each.prompt.whim)
        ]
        if tempting:
            chosen = rng.choice(tempting)
            for _ in range(MEDDLING_TRIES):
                yield random_idea(self.flow, chosen, rng)

    def _play_steady(self, seat: SeatId) -> Played | None:
        self.doing = f"asking steady for the move of seat {seat}"
        try:
            idea = steady_idea(self.flow, seat, self._rng)
            return idea and self._play(idea)
        except Denied as denial:
            raise Fault(Check.BOTS, f"Steady's move was refused: {denial.message}") from denial

    def _first_legal(self, candidates: Iterator[Idea]) -> Played | None:
        for idea in candidates:
            try:
                return self._play(idea)
            except Refused:
                self.doing += ", which was refused"
        return None

    def _play(self, idea: Idea) -> Played:
        chosen, form, prompt = idea.chosen, idea.form, idea.chosen.prompt
        key, answer = chosen.key, forms.write(form.fields, idea.values)
        self.doing = f"seat {prompt.seat} answers {type(prompt).__name__} with {json.dumps(answer)}"
        try:
            forms.read(form.fields, answer)
        except Denied as denial:
            raise Fault(Check.BOTS, f"A sampled answer does not fit its form: {denial.message}") from denial
        before, rolls = msgspec.Raw(msgspec.json.encode(self.flow.position)), self.chance.used
        held = len(self.flow.position.held)
        try:
            self.log = self.flow.answer(chosen, idea.values, self.chance).log
        except Refused as refusal:
            said = f"The move was refused (“{refusal.message}”)"
            if self.chance.used != rolls:
                raise Fault(Check.REFUSAL, f"{said} after it had used chance.") from refusal
            require_same(before, self.flow.position, Check.REFUSAL, f"{said} but changed the position.")
            require_card(self.trial.game, refusal.rule or form.rule, f"The refusal “{refusal.message}”")
            raise
        by_hand = isinstance(prompt, AboutDice) or len(self.flow.position.held) > held
        used_chance = self.chance.used != rolls or by_hand
        return Played(prompt.seat, key, answer, used_chance)
