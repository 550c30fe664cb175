"""Ignoring a consequence by a power."""

from longtable.engine import Form, Play, Prompt, SeatId
from longtable.games.anglerre.rules.basics import aspects, stunts
from longtable.games.anglerre.rules.basics.acts import Act, Chance
from longtable.games.anglerre.state import State
from longtable.kit.referee import tell


class MayIgnore(Chance):
    card: str

    rule = "LOA-469"
    topic = "stunts"
    go_on = "Keep it"

    def question(self, state: State, seat: SeatId) -> str:
        return f"{state.figure(self.who).label} could ignore that consequence"

    def responses(self, state: State) -> list[Prompt[State]]:
        figure = state.figure(self.who)
        is_open = aspects.find(state, self.card) and stunts.ready(state, figure, "resists damage")
        return [Ignore(figure.runner, self.who)] * bool(is_open)


class Ignore(Act):
    def form(self, state: State) -> Form:
        return Form("Ignore it, for a Fate point", rule="LOA-469", button="Resist Damage")

    def resolve(self, play: Play[State]) -> None:
        figure = play.state.figure(self.who)
        card, trait = (
            aspects.find(play.state, play.pending(MayIgnore).card),
            stunts.knack(figure, "resists damage"),
        )
        assert card and trait
        stunts.pay_for(play, figure, trait)
        aspects.remove(figure, card.aspect)
        tell(play, figure, f"ignores “{card.aspect.text}”.", rule="LOA-469")
        play.cancel(MayIgnore)
