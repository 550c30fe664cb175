"""The Guide adds figures, reveals them, equips them and takes them away."""

from collections.abc import Sequence
from typing import NamedTuple

from longtable.engine import (
    Entries,
    Field,
    Form,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
)
from longtable.games.sky_and_sea.content import CONTENT
from longtable.games.sky_and_sea.content.shapes import Ability, Foe, Gear
from longtable.games.sky_and_sea.rules import arms, cast
from longtable.games.sky_and_sea.rules.guide.mending import mend
from longtable.games.sky_and_sea.rules.secrets import come_into_view, guard_may_change, learn, note
from longtable.games.sky_and_sea.state import Fact, Figure, Place, State, View
from longtable.kit import chosen_entry, entry_field, listed, referee
from longtable.kit.referee import pick_figure

MOST_BELONGINGS = 24


class AddFoes(referee.AddFoes):
    content = CONTENT
    advice = "Its numbers stay yours until you reveal them."

    def where(self, state: State) -> Sequence[Field]:
        scene = state.scene
        return [Pick("place", "Where", scene.places, say=scene.name, default=Place(len(scene.zones) - 1))]

    def add(
        self, state: State, sheet: Foe, entries: Entries, number: int, place: Place, unseen: bool
    ) -> list[Figure]:
        state.check_room(number)
        return [cast.add_foe(state, sheet, entries, place, unseen=unseen) for _ in range(number)]


_FACTS = {fact: fact.capitalize() for fact in Fact} | {
    Fact.IDENTITY: "What it is",
    Fact.GUARD: "Guard and gear",
    Fact.STRATAGEM: "Stratagem-focus",
}


class Reveal(Prompt[State]):
    whim = 0.3

    def form(self, state: State) -> Form:
        fields = [
            Picks("foes", "Foes", state.foes, say=referee.named, min=1, default=_most_secret(state)),
            Picks("facts", "And tell the players", list(Fact), say=_FACTS.__getitem__),
        ]
        advice = "Touch the foes. One that is unseen appears. What you tell stays on show as it changes."
        return Form("Reveal foes", fields, rule="SKY-006", button="Reveal", help=advice)

    def preview(self, view: View, foes: list[Figure], facts: list[Fact]) -> Preview:
        return Preview(button=f"Reveal {foes[0].label if len(foes) == 1 else f'{len(foes)} foes'}")

    def resolve(self, play: Play[State], foes: list[Figure], facts: list[Fact]) -> None:
        if not facts and not any(foe.unseen for foe in foes):
            raise Refused("The players can see those already. Choose what to tell them.")
        play.reveal()
        unmasked: dict[str, list[str]] = {}
        for foe in foes:
            if foe.unseen:
                come_into_view(play, foe)
            was = foe.label
            learn(play.state, foe, *facts)
            if was != foe.label:
                unmasked.setdefault(foe.name, []).append(was)
        for name, labels in unmasked.items():
            turns = "turns" if len(labels) == 1 else "each turn"
            play.say(f"{listed(labels)} {turns} out to be: {name}.", rule="SKY-006")
        if told := [_FACTS[fact].lower() for fact in facts if fact is not Fact.IDENTITY]:
            play.say(
                f"The Guide reveals the {listed(told)} of {listed(f.label for f in foes)}.", rule="SKY-006"
            )
        if Fact.IDENTITY in facts:
            for about in dict.fromkeys(f"{foe.name}: {foe.about}" for foe in foes if foe.about):
                play.quote(self.seat, about, rule="SKY-006")


def _most_secret(state: State) -> list[Figure]:
    return [foe for foe in state.foes if foe.unseen][:1] or state.foes[:1]


class Remove(referee.Remove):
    def mend(self, play: Play[State]) -> None:
        mend(play)


class Give(Prompt[State]):
    whim = 0.05

    def form(self, state: State) -> Form:
        fields = [
            pick_figure("figure", "To", state.figures, default=state.figures[0]),
            entry_field("thing", "Gear or ability", CONTENT, "gear", "ability"),
        ]
        return Form("Give gear or an ability", fields, rule="SKY-004", button="Give", rare=True)

    def resolve(self, play: Play[State], figure: Figure, thing: str) -> None:
        given, gear = chosen_entry(thing, CONTENT, "gear", "ability").entry, figure.kit.gear
        if given.name in [each.name for each in _belongings_of(figure)]:
            raise Refused(f"{figure.label} has {given.name} already.")
        if len(_belongings_of(figure)) >= MOST_BELONGINGS:
            raise Refused(f"{figure.label} has {MOST_BELONGINGS} things, which is the most.")
        if isinstance(given, Ability):
            figure.abilities.append(given)
            note(play, figure, f"learns {given.name}.", Fact.ABILITIES, rule="SKY-004")
            return
        if worn := next((each for each in gear if each.is_worn and each.kind == given.kind), None):
            raise Refused(f"{figure.label} wears {worn.name}. Take that away first.", rule="SKY-010")
        gear.append(given)
        guard_may_change(figure)
        note(play, figure, f"gains: {given.name}.", Fact.GUARD, rule="SKY-004")


class Belonging(NamedTuple):
    id: str
    owner: Figure
    thing: Gear | Ability


def _belongings_of(figure: Figure) -> list[Gear | Ability]:
    return [*figure.kit.gear, *figure.abilities]


def belongings(state: State) -> list[Belonging]:
    return [
        Belonging(f"{figure.id} {type(thing).__name__.lower()} {thing.name}", figure, thing)
        for figure in state.figures
        for thing in _belongings_of(figure)
    ]


class TakeAway(Prompt[State]):
    """Something is lost, broken or forgotten."""

    whim = 0.05

    def form(self, state: State) -> Form:
        fields = [
            Pick("lost", "What is lost", belongings(state), say=lambda b: f"{b.owner.label}: {b.thing.name}")
        ]
        return Form("Take away gear or an ability", fields, rule="SKY-015", button="Take away", rare=True)

    def resolve(self, play: Play[State], lost: Belonging) -> None:
        _, figure, thing = lost
        if isinstance(thing, Ability):
            figure.abilities.remove(thing)
            note(play, figure, f"no longer has {thing.name}.", Fact.ABILITIES, rule="SKY-004")
            return
        in_plain_sight = thing.name in figure.wielded
        figure.kit.gear.remove(thing)
        arms.wield(figure, [name for name in figure.wielded if name != thing.name])
        guard_may_change(figure)
        note(play, figure, f"loses: {thing.name}.", None if in_plain_sight else Fact.GUARD, rule="SKY-015")
