"""Setting up the action: where, when and who."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from random import Random
from typing import Any

from longtable.engine import (
    Ask,
    Field,
    Form,
    Later,
    Pick,
    Picks,
    Play,
    Preview,
    Prompt,
    Refused,
    Step,
    Text,
    toggle,
)
from longtable.games.blood_red_sands.content.tables import TALES
from longtable.games.blood_red_sands.rules.components.building import LONGEST_NAME
from longtable.games.blood_red_sands.rules.narration import company, epithet, in_passing, lines, telling
from longtable.games.blood_red_sands.rules.ordeal.casting import Summons, scene_of
from longtable.games.blood_red_sands.rules.ordeal.unveiling import meet
from longtable.games.blood_red_sands.state import Component, Place, Sands, Scene, State
from longtable.kit import listed

MOST_PLACES = 24


def cast_at(table: Sands, place: str, called: Sequence[Component]) -> list[Component]:
    """Who would be in a scene: those already there, and those called who can come."""
    excused, there = _excused(table, place), place.casefold()
    coming = [each.id for each in called if each.id not in excused]
    return [
        each
        for player in table.players
        for each in player.components
        if (each.id in coming or each.place.casefold() == there) and each.can_be_at(place)
    ]


def _is_at(component: Component, place: str) -> bool:
    return component.place.casefold() == place.casefold()


def _excused(table: Sands, place: str) -> list[str]:
    """Those who were let off or kept out of the scene. Setting it again where it is does not undo that."""
    scene = table.tale.scene
    if scene is None or place.casefold() != table.place.casefold():
        return []
    away = [each for each in table.living if not each.present and each.owner != table.chronicler]
    return [each.id for each in away if each.id in scene.stay]


def _in_brief(cast: Sequence[Component]) -> str:
    """Each player's first Component, and a count of any more than one that are with it."""
    parties = []
    for _, own in groupby(cast, attrgetter("owner")):
        first, *rest = own
        party = in_passing(first.name)
        if rest:
            party += f" with {len(rest)} others" if len(rest) > 1 else f" with {in_passing(rest[0].name)}"
        parties.append(party)
    return "; ".join(parties) if len(parties) < len(cast) else listed(parties)


def _describing(suggestions: Sequence[str]) -> Text:
    return telling("Describe it", suggestions, "BRS-062")


def _mobile(table: Sands) -> list[Component]:
    return [each for each in table.living if not each.immobile]


class FrameScene(Prompt[State]):
    whim = 2.0

    def is_opening(self, table: Sands) -> bool:
        """The first scene of an Ordeal brings the hero into it."""
        return table.tale.chapter == 1 and not table.tale.scenes

    def places(self, table: Sands) -> list[Place]:
        """Those where the Chronicler could have a Component."""
        return list(self._places(table))

    def has_a_place(self, table: Sands) -> bool:
        return next(self._places(table), None) is not None

    def _places(self, table: Sands) -> Iterator[Place]:
        mine, is_opening = table.players[self.seat].components, self.is_opening(table)
        for place in table.tale.places:
            if is_opening and not table.hero.main.can_be_at(place.name):
                continue
            for component in mine:
                if component.can_be_at(place.name):
                    yield place
                    break

    def usual(self, table: Sands) -> tuple[Place, list[Component]]:
        """The Chronicler goes in force to the hero or, if they are the hero, to the next Faction."""
        rivals = sorted(table.left_of(self.seat), key=lambda seat: seat != table.hero.seat)
        sought = [each for seat in rivals for each in table.players[seat].living][:1]
        places = self.places(table)
        place = next((each for each in places for rival in sought if _is_at(rival, each.name)), places[0])
        return place, [each for each in table.players[self.seat].living + sought if not each.immobile]

    def _lines(self, table: Sands, place: str, called: Sequence[Component]) -> Sequence[str]:
        cast = cast_at(table, place, called)
        doer = next((each for each in cast if each.owner == self.seat), None)
        other = next((each for each in [*called, *cast] if each.owner != self.seat), "the dust")
        names = {"place": place, "doer": doer or "", "other": other, "trait": epithet(table, doer)}
        return lines(table, TALES.scenes, **names)

    def _usual_lines(self, table: Sands) -> Sequence[str]:
        place, called = self.usual(table)
        return self._lines(table, place.name, called)

    def words(self, table: Sands, place: str, called: Sequence[Component]) -> Text:
        return _describing(self._lines(table, place, called))

    def form(self, state: State) -> Form:
        tale, note = state.tale, "Hours or months on, never years."
        called = Later(lambda: self.usual(state)[1])
        fields: list[Field] = [
            Pick("place", "Where", self.places(state), usual=lambda: self.usual(state)[0]),
            Picks("called", "Who", Later(lambda: _mobile(state)), default=called, rule="BRS-064"),
            _describing(Later(lambda: self._usual_lines(state))),
            Text("time", "When", TALES.times, max=LONGEST_NAME, folded=True, help=note),
        ]
        if len(tale.places) < MOST_PLACES:
            fields.append(Text("elsewhere", "A new place", max=LONGEST_NAME, folded=True))
        if tale.geography and tale.geography.hazard:
            label = f"It is out on the {tale.geography.hazard}"
            fields.append(toggle("hazardous", label, help=tale.geography.says, rule=tale.geography.rule))
        return Form(
            "Cut to a new scene" if tale.scene else "You are the Chronicler: set the scene",
            fields,
            rule="BRS-062",
            button="New scene" if tale.scene else "Set the scene",
            help="Touch a place, and the Components that you bring or summon there.",
        )

    def narrow(self, view: Sands, answer: dict[str, Any]) -> Sequence[Field]:
        place = answer.get("elsewhere") or (answer["place"].name if answer["place"] else view.place)
        return [self.words(view, place, answer["called"])]

    def sample(self, state: State, rng: Random) -> dict[str, Any]:
        return {"called": [each for each in _mobile(state) if rng.random() < 0.6]}

    def preview(
        self, view: Sands, place: Place, called: list[Component], elsewhere: str = "", **_: object
    ) -> Preview:
        name = elsewhere or place.name
        cast = cast_at(view, name, called)
        says = f"At {name}: {_in_brief(cast)}."
        if kept := [each for each in called if each not in cast]:
            says += f" {listed(kept)} cannot come."
        return Preview(f"{says} Touch the map or a Component to change that.", "Set the scene")

    def resolve(
        self,
        play: Play[State],
        place: Place,
        called: list[Component],
        words: str,
        time: str,
        elsewhere: str = "",
        hazardous: bool = False,
    ) -> None:
        state, name = play.state, elsewhere or place.name
        cast = cast_at(state, name, called)
        if all(each.owner != self.seat for each in cast):
            raise Refused("One of your own Components must be in the scene.", rule="BRS-063")
        if self.is_opening(state) and state.hero.main not in cast:
            raise Refused(f"The first scene brings in the hero: summon {state.hero.main}.", rule="BRS-058")
        settled = [state.hero.main.id] if self.is_opening(state) else _excused(state, name)
        _open(state, Scene(stay=settled, is_hazardous=hazardous), name, words)
        travel(state, [each for each in cast if not each.present])
        if play.is_heard:
            when, geography = f"{time.rstrip('.,')}, at" if time else "At", state.tale.geography
            ground = f" It is out on the {geography.hazard}." if geography and hazardous else ""
            play.say(f"{when} {state.place}: {_in_brief(cast)}.{ground}", rule="BRS-062")
        play.quote(self.seat, words, rule="BRS-062")
        others = state.left_of(self.seat)
        play.then(*map(Summons, others), *map(Arrive, others), CastIsSet())


def _open(state: State, scene: Scene, place: str, words: str) -> None:
    """Those who stand at the place are in the scene."""
    tale = state.tale
    tale.scene, tale.scenes, tale.outvoiced = scene, tale.scenes + 1, []
    state.place, state.scene = state.mapped(place), words
    for component in state.living:
        state.move(component, component.place)


def travel(state: State, components: Sequence[Component]) -> None:
    for component in components:
        scene_of(state).came_from[component.id] = component.place
        state.move(component, state.place)


class Arrive(Ask[State]):
    """Clockwise from the Chronicler, each player may bring more of their own."""

    def absent(self, table: Sands) -> list[Component]:
        mine, settled = table.players[self.seat].components, scene_of(table).stay
        return [
            each for each in mine if not (each.present or each.id in settled) and each.can_be_at(table.place)
        ]

    def is_staying_away(self, table: Sands) -> bool:
        """They have just got out of a summons."""
        settled = scene_of(table).stay
        has_dodged = bool(settled) and any(each.id in settled for each in table.players[self.seat].living)
        return has_dodged and not table.is_in_scene(self.seat)

    def lapses(self, state: State) -> bool:
        return not self.absent(state)

    def form(self, state: State) -> Form:
        absent = self.absent(state)
        return Form(
            f"A scene opens at {state.place}. Whom do you bring?",
            [
                Picks(
                    "components", "Components", absent, default=[] if self.is_staying_away(state) else absent
                )
            ],
            rule="BRS-064",
            button="Bring them",
            help="Only those who are there can join a Clash, and only they can be hurt.",
        )

    def preview(self, view: Sands, components: list[Component]) -> Preview:
        if not components:
            return Preview("You bring nobody. Touch a Component to bring it.", "Bring nobody")
        says = f"You bring {company(components)}. Only those who come can fight, or be hurt."
        return Preview(f"{says} Touch one to leave it behind.", "Bring them")

    def resolve(self, play: Play[State], components: list[Component]) -> None:
        travel(play.state, components)
        if components and play.is_heard:
            play.say(f"{play.state.name(self.seat)} brings {company(components)}.", rule="BRS-064")


class CastIsSet(Step[State]):
    def run(self, play: Play[State]) -> None:
        for player in play.state.factions:
            if not player.is_met and play.state.is_in_scene(player.seat):
                meet(play, player.seat)


class Narrate(Prompt[State]):
    """Owners speak for their own Components, and the Chronicler for all that is on no sheet."""

    nests = False
    whim = 0.02

    def speaks_for_the_world(self, table: Sands) -> bool:
        return self.seat == table.chronicler and not table.clash

    def is_possible(self, table: Sands) -> bool:
        return table.players[self.seat].has_dice() or self.speaks_for_the_world(table)

    def travellers(self, table: Sands) -> list[Component]:
        """Those that are out of the scene, and free to go somewhere else."""
        mine = () if table.clash else table.players[self.seat].components
        return [each for each in mine if not each.present and each.can_leave and each.has_dice()]

    def form(self, state: State) -> Form:
        living = state.players[self.seat].living
        names = [each.name for each in living] + ["The world"] * self.speaks_for_the_world(state)
        voices, first = list(dict.fromkeys(names)), living[0] if living else None
        suggestions = lines(state, TALES.asides, doer=first, trait=epithet(state, first))
        fields: list[Field] = [
            Pick("voice", "For", voices, default=voices[0]),
            telling("Your words", suggestions, "BRS-022", required=True),
        ]
        travellers = self.travellers(state)
        if travellers and (places := [place for place in state.tale.places if place.name != state.place]):
            note = "Whoever is at a place is in any scene that is set there."
            is_away = "voice", [each.name for each in travellers]
            fields.append(
                Pick("to", "They go to", places, optional=True, folded=True, when=is_away, help=note)
            )
        advice = "It goes into the tale, and inflicts no Pain."
        return Form("Say what your own do", fields, rule="BRS-022", button="Narrate", help=advice)

    def resolve(self, play: Play[State], voice: str, words: str, to: Place | None = None) -> None:
        state = play.state
        if to:
            traveller = next(each for each in self.travellers(state) if each.name == voice)
            if not traveller.can_be_at(to.name):
                raise Refused(f"{traveller} is barred from {to}.", rule="BRS-078")
            state.move(traveller, to.name)
        going = f", who goes to {to}" if to else ""
        play.say(f"{state.name(self.seat)} speaks for {in_passing(voice)}{going}.", rule="BRS-022")
        play.quote(self.seat, words, rule="BRS-022")
        if self.seat == state.chronicler:
            state.tale.outvoiced = []
