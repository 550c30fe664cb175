"""Handing figures over, taking them away, and speaking for them."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from longtable.engine import (
    Character,
    Field,
    Form,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    SeatId,
    Step,
    Text,
)
from longtable.engine.forms import Values
from longtable.kit.fields import choose
from longtable.kit.referee.campaign import REFEREE, C, Campaign, Piece, tell

_BOT, _STAND_IN = "bot", "stand-in"


class Personal(Step[C], Generic[C]):
    """A step that belongs to one figure. It lapses if that leaves, and a bot answers it if one runs that."""

    who: str

    def lapses(self, state: C) -> bool:
        return state.find(self.who) is None

    def is_delegated(self, state: C, seat: SeatId) -> bool:
        figure = state.figure(self.who)
        return bool(figure.is_delegated and seat == figure.runner)


class Act(Prompt[C], Generic[C]):
    """Something that a seat does with one of its figures."""

    who: str


def named(figure: Piece) -> str:
    return f"{figure.label} (unseen)" if figure.unseen else figure.label


def as_character(figure: Piece, *about: str) -> Character:
    """For `Telling.cast`, described by whichever of these are not empty."""
    return Character(figure.seat, figure.label, ". ".join(filter(None, about)))


def pick_figure(name: str, label: str, figures: Sequence[Piece], **more: Any) -> Pick:
    return Pick(name, label, figures, say=named, **more)


def _runners(choices: dict[str, str]) -> Pick:
    return choose("to", "Run by", choices)


class HandOver(Prompt[Any]):
    whim = 0.1
    pauses = False

    def form(self, state: Campaign[Any]) -> Form:
        fields = [pick_figure("figure", "Figure", self._figures(state)), _runners(self._choices(state))]
        advice, is_rare = "Choose the figure, and who runs it from now on.", self.seat != REFEREE
        return Form("Who runs a figure", fields, rule="LT-12", button="Hand over", help=advice, rare=is_rare)

    def narrow(self, view: Campaign[Any], answer: Values) -> Sequence[Field]:
        is_foe = answer["figure"] and not answer["figure"].is_hero
        barred = [str(seat) for seat in view.players if is_foe]
        return [_runners({to: said for to, said in self._choices(view).items() if to not in barred})]

    def preview(self, view: Campaign[Any], figure: Piece, to: str) -> Preview:
        return Preview(button=f"Hand over {figure.label}")

    def _figures(self, state: Campaign[Any]) -> list[Piece]:
        return [each for each in state.figures if self.seat in (REFEREE, each.seat)]

    def _choices(self, state: Campaign[Any]) -> dict[str, str]:
        choices = {_BOT: "A bot", str(self.seat): "Me"}
        if self.seat == REFEREE:
            choices[_STAND_IN] = "Me, for its next turn"
            for seat in state.players:
                choices[str(seat)] = state.names[seat] + " (an empty seat)" * (seat in state.empty)
        return choices

    def resolve(self, play: Play[Any], figure: Piece, to: str) -> None:
        names = play.state.names
        if to == _BOT:
            figure.by_bot, figure.stand_in = True, False
            tell(play, figure, "is left to a bot.", rule="LT-12")
        elif to == _STAND_IN:
            figure.stand_in = True
            tell(play, figure, f"is run by {names[REFEREE]} for a turn.", rule="LT-12")
        else:
            seat: SeatId = int(to)
            if seat != REFEREE and not figure.is_hero:
                raise Refused(f"{figure.label} is a foe, so only you or a bot can run it.", rule="LT-12")
            figure.seat, figure.by_bot, figure.stand_in = seat, False, False
            tell(play, figure, f"is now run by {names[seat]}.", rule="LT-12")


class Remove(Prompt[Any]):
    whim = 0

    def form(self, state: Campaign[Any]) -> Form:
        fields = [Picks("figures", "Figures", state.figures, say=named, min=1)]
        return Form("Take figures off the table", fields, rule="LT-10", button="Remove", rare=True)

    def resolve(self, play: Play[Any], figures: list[Piece]) -> None:
        for figure in figures:
            play.state.figures.remove(figure)
            tell(play, figure, "leaves the table.", rule="LT-10")
        self.mend(play)

    def mend(self, play: Play[Any]) -> None:
        """Put right whatever depended on the figures that have gone."""


class Speak(Prompt[Any]):
    """Words in character, or the referee's narration. They cost nothing, and hold up nobody."""

    rule: ClassVar[str]
    suggestions: ClassVar[Sequence[str]]

    whim = 0.1
    pauses = False

    def form(self, state: Campaign[Any]) -> Form:
        voices = [each for each in state.run_by(self.seat) if not each.unseen]
        narrates = self.seat == REFEREE or not voices
        default = None if narrates else voices[0]
        fields = [
            pick_figure("figure", "As", voices, optional=narrates, default=default),
            Text("words", "Words", self.suggestions, required=True, max=600),
        ]
        label = "Narrate, or speak for a figure" if self.seat == REFEREE else "Speak in character"
        return Form(label, fields, rule=self.rule, button="Speak")

    def resolve(self, play: Play[Any], figure: Piece | None, words: str) -> None:
        play.quote(self.seat, f"{figure.label}: {words}" if figure else words, rule=self.rule)
