"""What speed and flight take out of a body."""

from longtable.engine import Ask, Form, Play, SeatId, toggle
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.rules.basics import aspects, zones
from longtable.games.anglerre.rules.conflicts import actions
from longtable.games.anglerre.rules.damage import wounds
from longtable.games.anglerre.rules.rolling.bearing import in_force
from longtable.games.anglerre.state import Aspect, Figure, Roll, Side, State, Use, Zone
from longtable.kit import count, pick
from longtable.kit.referee import tell

_OWED = Use("a burst of speed", "scene")
_SPENT = "Spent"


def after_a_burst(play: Play[State], roll: Roll, side: Side) -> None:
    state, figure = play.state, play.state.here(side.who)
    if figure is None:
        return
    for trait in in_force(state, roll, side, "bonus"):
        if trait.effect.does == "burns out":
            play.then(wounds.Forced(figure.id, "Physical", words=_SPENT))
        elif trait.effect.does == "hurtles":
            figure.used.append(_OWED)
            play.then(Hurtle(figure.runner, figure.id, FIGURES.creatures.haste - trait.effect.amount))
            if not state.is_fighting:
                catch_up(play, figure)


def catch_up(play: Play[State], figure: Figure) -> None:
    """The consequences that were put off until the conflict was over."""
    play.then(*[wounds.Forced(figure.id, "Physical", words=_SPENT)] * figure.used.count(_OWED))
    figure.used = [use for use in figure.used if use != _OWED]


class AskOfAFigure(Ask[State]):
    who: str

    def lapses(self, state: State) -> bool:
        return state.here(self.who) is None

    def is_delegated(self, state: State, seat: SeatId) -> bool:
        return state.figure(self.who).is_delegated


class Hurtle(AskOfAFigure):
    shifts: int

    def _zones(self, state: State) -> list[Zone]:
        figure = state.figure(self.who)
        return [
            zone
            for zone in (
                [] if actions.block_on(state, figure, "move") else zones.reachable(state, figure.zone)
            )
            if zones.furthest(state, figure.zone, zones.route(state, figure.zone, zone.id) or [], self.shifts)
            == zone.id
        ]

    def lapses(self, state: State) -> bool:
        return super().lapses(state) or not self._zones(state)

    def form(self, state: State) -> Form:
        label = f"You have {count(self.shifts, 'shift')} of movement"
        return Form(label, [pick("to", "To", self._zones(state))], rule="LOA-305", button="Move")

    def resolve(self, play: Play[State], to: Zone) -> None:
        zones.move(play, play.state.figure(self.who), to.id)
        tell(play, play.state.figure(self.who), f"flashes to {to.label}.", rule="LOA-305")


def tire(play: Play[State]) -> None:
    """Whoever has flown or breathed water for as long as they can must stop, or be the worse for it."""
    for figure in play.state.present:
        for aspect in figure.aspects:
            if aspect.span and aspect.until < play.state.seconds:
                play.then(Tires(figure.runner, figure.id, aspect.text))


class Tires(AskOfAFigure):
    text: str

    def _aspect(self, state: State) -> Aspect | None:
        aspect = aspects.named(state.figure(self.who), self.text)
        return aspect if aspect and aspect.until < state.seconds else None

    def lapses(self, state: State) -> bool:
        return super().lapses(state) or self._aspect(state) is None

    def form(self, state: State) -> Form:
        fields = [toggle("goes_on", "Go on as long again, and take a consequence")]
        label = f"{state.figure(self.who).label} is tired of {self.text}"
        return Form(label, fields, rule="LOA-306", help="Or else you stop in time.")

    def resolve(self, play: Play[State], goes_on: bool) -> None:
        figure, aspect = play.state.figure(self.who), self._aspect(play.state)
        assert aspect is not None
        if goes_on:
            aspect.until = play.state.seconds + aspect.span
            play.then(wounds.Forced(self.who, "Physical", words="Exhausted"))
        else:
            aspects.remove(figure, aspect)
            tell(play, figure, f"is no longer {self.text}.", rule="LOA-306")
