"""The phases of a character's past, and the legends that heroes share."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from longtable.engine import (
    Field,
    Form,
    Picks,
    Play,
    Refused,
    Text,
)
from longtable.games.anglerre.content import FIGURES
from longtable.games.anglerre.rules.basics import cast
from longtable.games.anglerre.rules.basics.acts import Act
from longtable.games.anglerre.rules.characters import building
from longtable.games.anglerre.state import Figure, Phase, State
from longtable.kit import listed, lower_first
from longtable.kit.referee import tell

OWN_PHASES = {
    "Early days": "Where you grew up, and what it made of you.",
    "First legend": "The first adventure that people tell of you.",
}


def is_being_made(figure: Figure) -> bool:
    return figure.making is not None and not figure.making.on_the_fly


class DealLegends(Act):
    def form(self, state: State) -> Form:
        return Form(
            "Deal the legends",
            rule="LOA-048",
            button=cast.button(state, self.who, "Deal"),
            help="You will play a part in other heroes' first adventures.",
        )

    def resolve(self, play: Play[State]) -> None:
        state, figure = play.state, play.state.figure(self.who)
        assert figure.making is not None
        makers = [
            each
            for each in state.party
            if each.making and is_being_made(each) and not (each.making.is_dealt or each.making.is_late)
        ]
        pile = (
            makers
            if figure in makers and len(makers) > 1
            else [each for each in state.party if each is not figure]
        )
        circle = [play.draw(pile) for _ in range(len(pile))]
        for place, each in enumerate(circle) if figure in circle else [(-1, figure)]:
            assert each.making is not None
            guests = FIGURES.levels[each.level].phases - len(OWN_PHASES)
            others = [other.label for other in [*circle[place + 1 :], *circle[: max(place, 0)]]]
            each.making.guest_in, each.making.is_dealt = (
                others[: min(guests, 2) if each.making.is_late else guests],
                True,
            )
            tell(
                play,
                each,
                f"is a guest in the legend of {listed(each.making.guest_in)}.",
                rule="LOA-049" if each.making.is_late else "LOA-048",
            )


class WritePhase(Act):
    def _phase(self, figure: Figure) -> tuple[Phase, str]:
        number, guest_in = len(figure.phases), figure.making.guest_in if figure.making else []
        if number < len(OWN_PHASES):
            title = list(OWN_PHASES)[number]
            return Phase(title), OWN_PHASES[title]
        host = "".join(guest_in[number - len(OWN_PHASES) :][:1])
        return Phase(
            f"A guest in {host}'s legend" if host else "A part in another's legend", guest_in=host
        ), "The part that you played in it."

    def form(self, state: State) -> Form:
        figure = state.figure(self.who)
        (phase, advice), texts = self._phase(figure), building.suggested_aspects(figure)
        room = FIGURES.levels[figure.level].aspects - len(building.own_aspects(figure))
        fields: list[Field] = [Text("summary", "What happened", ["It is a long story."], max=600)]
        for number, name in enumerate(["first", "second"][:room]):
            fields += building.aspect_fields(
                texts[number:8:2], name, f"{name.title()} aspect", required=False
            )
        if phase.title == "First legend" and figure.making and figure.making.is_late:
            fields.append(
                Picks(
                    "volunteers",
                    "Who else was in it",
                    [each.label for each in state.party if each is not figure],
                    rule="LOA-049",
                )
            )
        label = (
            f"{figure.label}, phase {len(figure.phases) + 1} of {FIGURES.levels[figure.level].phases}: "
            f"{phase.title}"
        )
        return Form(
            label,
            fields,
            rule="LOA-047",
            button=cast.button(state, self.who, "Write the phase"),
            help=f"{advice} An aspect is a short phrase that is true of you, "
            "and can both help and trouble you. You may leave them for later.",
        )

    def resolve(self, play: Play[State], summary: str, volunteers: Sequence[str] = (), **answer: Any) -> None:
        figure = play.state.figure(self.who)
        added = [
            building.aspect_from(figure, answer, name) for name in ("first", "second") if answer.get(name)
        ]
        if len({each.text.casefold() for each in added}) < len(added):
            raise Refused("The two aspects must differ.", rule="LOA-047")
        phase = structs.replace(
            self._phase(figure)[0], summary=summary + f" With {listed(volunteers)}." * bool(volunteers)
        )
        figure.phases.append(phase)
        figure.aspects += added
        told = f"{phase.summary} {listed(map(building.said, added))}".strip()
        play.say(
            f"{figure.label}, {lower_first(phase.title)}: {told or 'the tale is left for later.'}",
            rule="LOA-047",
        )
