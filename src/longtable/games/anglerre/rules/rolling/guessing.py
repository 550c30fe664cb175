"""Guessing at a hidden aspect."""

from difflib import SequenceMatcher

from longtable.engine import Ask, Form, Play, Text
from longtable.games.anglerre.rules.basics import aspects, fate
from longtable.games.anglerre.rules.basics.aspects import Card
from longtable.games.anglerre.rules.rolling.boosts import Adding
from longtable.games.anglerre.rules.rolling.invoking import USES, invoke
from longtable.games.anglerre.state import Holder, State
from longtable.kit import choose, pick
from longtable.kit.referee import REFEREE, tell

_NEAR_ENOUGH = 0.6


class Guess(Adding):
    whim = 0.1

    def form(self, state: State) -> Form:
        roll = state.open_roll
        near = [each for each in (state.find(roll.sides[1 - self.side].who), state.figure(self.who)) if each]
        places = {zone.id: zone for zone in (state.zone(each.zone) for each in near if not state.lurks(each))}
        fields = [
            pick("holder", "Whose", [*near[:-1], state.scene, *places.values()]),
            Text("text", "Your guess", ["A Guilty Conscience", "Deep Shadows"], required=True, max=80),
            choose("use", "For", USES),
        ]
        advice = "You stake a Fate point. A miss gives it back, unless the miss itself tells you something."
        return Form("Guess at a hidden aspect", fields, rule="LOA-034", button="Guess an aspect", help=advice)

    def resolve(self, play: Play[State], holder: Holder, text: str, use: str) -> None:
        tell(play, play.state.figure(self.who), f"guesses at “{text}” ({holder.label}).", rule="LOA-034")
        play.then(JudgeGuess(REFEREE, self.who, self.side, holder.id, text, use))


class JudgeGuess(Ask[State]):
    who: str
    side: int
    holder: str
    text: str
    use: str

    def lapses(self, state: State) -> bool:
        figure = state.find(self.who)
        return not (
            state.is_rolling and figure and state.holder(self.holder) and fate.purse(state, figure).fate
        )

    def _cards(self, state: State) -> dict[str, Card]:
        holder, used = (
            state.holder(self.holder),
            [each.card for each in state.open_roll.sides[self.side].boosts],
        )
        assert holder is not None
        cards = [
            card
            for card in aspects.cards_of(holder, REFEREE)
            if not card.aspect.is_false and card.id not in used
        ]
        return {card.id: card for card in cards}

    def _likeness(self, card: Card) -> float:
        guess, text = self.text.casefold(), card.aspect.text.casefold()
        shares_a_word = any(len(word) > 3 and word in text.split() for word in guess.split())
        return max(SequenceMatcher(None, guess, text).ratio(), _NEAR_ENOUGH * shares_a_word)

    def form(self, state: State) -> Form:
        cards = self._cards(state)
        best = max(cards.values(), key=self._likeness, default=None)
        miss = "telling" if state.find(self.holder) else "harmless"
        choices = {each: f"Near enough to “{card.aspect.text}”" for each, card in cards.items()}
        choices |= {"harmless": "Wrong, and no secret", "telling": "Wrong, and that tells them something"}
        usual = best.id if best and self._likeness(best) >= _NEAR_ENOUGH else miss
        label = f"{state.figure(self.who).label} guesses at “{self.text}”"
        return Form(
            label, [choose("verdict", "It is", choices, default=usual)], rule="LOA-034", button="Rule"
        )

    def resolve(self, play: Play[State], verdict: str) -> None:
        figure = play.state.figure(self.who)
        if card := self._cards(play.state).get(verdict):
            invoke(play, figure, self.side, card, self.use)
        elif verdict == "telling":
            fate.pay(play, figure, 1, "A wrong guess")
            play.say("There is nothing like it, and knowing so costs the Fate point.", rule="LOA-034")
        else:
            play.say("There is nothing like it. The Fate point is not spent.", rule="LOA-034")
        play.reveal()
