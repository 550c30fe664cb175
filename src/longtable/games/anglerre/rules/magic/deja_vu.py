"""Making the other side of a roll throw again."""

from longtable.engine import Form, Play, Preview
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.rules.basics.acts import throw
from longtable.games.anglerre.rules.magic import durations
from longtable.games.anglerre.rules.rolling import boosts, prospects
from longtable.games.anglerre.rules.rolling.boosts import Adding
from longtable.games.anglerre.rules.rolling.reckoning import reckon
from longtable.games.anglerre.state import Figure, Spell, State
from longtable.kit.referee import tell


def due(state: State, figure: Figure, side: int) -> Spell | None:
    other = state.open_roll.sides[1 - side]
    for spell in state.spells if other.faces and other.rolls else ():
        if "rerolls" in spell.working.manner and (spell.by, spell.on) == (figure.id, other.who):
            return spell if aspects.named(state.figure(other.who), spell.text) else None
    return None


class ForceReroll(Adding):
    def form(self, state: State) -> Form:
        return Form("Make them throw again", rule="LOA-328", button="Deja Vu")

    def preview(self, view: State) -> Preview:
        return Preview(f"{prospects.of_reroll(view, view.open_roll, 1 - self.side, self.side)}.")

    def resolve(self, play: Play[State]) -> None:
        state, other = play.state, play.state.open_roll.sides[1 - self.side]
        if spell := due(state, state.figure(self.who), self.side):
            durations.end(play, spell, "is used up", "LOA-328")
        other.faces = throw(play, state.figure(other.who), "reroll")
        tell(play, state.figure(other.who), f"throws again: {other.dice:+}.", rule="LOA-328")
        reckon(state, state.open_roll)
        boosts.reopen(state)
