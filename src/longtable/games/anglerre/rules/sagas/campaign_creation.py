"""The shared map, drawn in turns: places, lines to the edge, links, names and points of interest."""

from collections.abc import Sequence
from itertools import combinations
from typing import get_args

from longtable.engine import Form, Number, Pick, Play, Prompt, Refused, Step, Text
from longtable.games.anglerre.rules.basics import aspects
from longtable.games.anglerre.state import Aspect, State
from longtable.games.anglerre.state.saga import Atlas, Edge, Mark, Stage
from longtable.kit import pick
from longtable.kit.referee import REFEREE

RULE = "LOA-453"
COLUMNS, ROWS = 5, 4
MOST_MAPS = 4
_FEWEST_PLACES, _USUAL_PLACES, _MOST_PLACES, _LINKS = 3, 4, 8, 2
_STAGES: tuple[Stage, ...] = get_args(Stage)
_NAMES = ["Saltby", "Crow Ferry", "Highmark", "The Sunken Fair", "Old Harrow", "Kiln Hill", "Tern", "Withy"]
_ASPECTS = ["Everything Has a Price", "Three Claimants, One Throne", "Older Than Its People"]
_SIGHTS = ["A bell under the lake", "The road nobody built", "A giant's grave", "Where the geese go"]


def blanks(atlas: Atlas) -> list[Mark]:
    taken = [each.id for each in [*atlas.places, *atlas.sights]]
    cells = (Mark(column=column, row=row, by=atlas.hand) for row in range(ROWS) for column in range(COLUMNS))
    return [each for each in cells if each.id not in taken]


def _open_links(atlas: Atlas) -> dict[str, tuple[str, str]]:
    """Each must give a link to a place that still needs one."""
    needy = [each.id for each in atlas.places if sum(each.id in link for link in atlas.links) < _LINKS]
    pairs = combinations([each.id for each in atlas.places], 2)
    return {" to ".join(pair): pair for pair in pairs if pair not in atlas.links and set(pair) & set(needy)}


def _is_finished(atlas: Atlas) -> bool:
    match atlas.stage:
        case "places":
            return len(atlas.places) >= atlas.size
        case "links":
            return not _open_links(atlas)
        case "names":
            return all(each.name for each in atlas.places)
    return atlas.turn >= len(atlas.hands)


class DrawMap(Prompt[State]):
    whim = 0.01

    def _hands(self, state: State) -> list[int]:
        """A line starts from someone else's place, so a lone player draws with the Story Teller."""
        players = [seat for seat in state.players if seat not in state.empty]
        return players + [REFEREE] * (len(players) < 2)

    def form(self, state: State) -> Form:
        hands = len(self._hands(state))
        fields = [
            Text("name", "A map of", ["The Known World", "The Valley", "The City"], required=True, max=40),
            Number(
                "size",
                "Places",
                max(hands, _FEWEST_PLACES),
                _MOST_PLACES,
                default=max(hands, _USUAL_PLACES),
                rule="LOA-H80",
            ),
        ]
        advice = "The players take turns to add places, borders, roads, names and points of interest."
        return Form("Draw a map together", fields, rule=RULE, button="Draw a map", help=advice, rare=True)

    def resolve(self, play: Play[State], name: str, size: int) -> None:
        hands = self._hands(play.state)
        if len(hands) < 2:
            raise Refused("A map takes two to draw. Wait for a player to sit down.", rule=RULE)
        play.state.saga.maps.append(Atlas(name=name, size=size, hands=hands))
        play.heading(f"A map of {name}", rule=RULE)
        play.then(MapMaking())


class MapMaking(Step[State]):
    lasts = True

    def lapses(self, state: State) -> bool:
        return not state.saga.maps or state.saga.maps[-1].stage == "done"

    def prompts(self, state: State) -> Sequence[Prompt[State]]:
        atlas = state.saga.maps[-1]
        return [_STROKES[atlas.stage](REFEREE if atlas.hand in state.empty else atlas.hand, atlas.turn)]

    def options(self, state: State) -> Sequence[Prompt[State]]:
        return [TearUpMap(REFEREE)]


class Stroke(Prompt[State]):
    turn: int

    def drawn(self, play: Play[State], does: str) -> None:
        atlas = play.state.saga.maps[-1]
        play.say(f"{play.state.names[self.seat]} {does}.", rule=RULE)
        atlas.turn += 1
        if _is_finished(atlas):
            atlas.stage, atlas.turn = _STAGES[_STAGES.index(atlas.stage) + 1], 0
        if atlas.stage == "done":
            play.say(f"The map of {atlas.name} is finished.", rule=RULE)


class MarkPlace(Stroke):
    def form(self, state: State) -> Form:
        fields = [pick("where", "Where", blanks(state.saga.maps[-1]), default=None)]
        return Form("Put a place on the map", fields, rule=RULE, button="Draw it")

    def resolve(self, play: Play[State], where: Mark) -> None:
        play.state.saga.maps[-1].places.append(where)
        self.drawn(play, f"draws a place at {where.id}")


class DrawLine(Stroke):
    def form(self, state: State) -> Form:
        atlas = state.saga.maps[-1]
        fields = [
            pick(
                "place", "From someone else's place", [each for each in atlas.places if each.by != atlas.hand]
            ),
            Pick("edge", "To the edge", get_args(Edge), default="north"),
        ]
        advice = "It might be a river, a frontier or a wall."
        return Form("Draw a line to the edge", fields, rule=RULE, button="Draw it", help=advice)

    def resolve(self, play: Play[State], place: Mark, edge: Edge) -> None:
        lines = play.state.saga.maps[-1].lines
        if (place.id, edge) in lines and any((place.id, each) not in lines for each in get_args(Edge)):
            raise Refused(f"A line runs {edge} from {place.id} already. Choose another edge.", rule=RULE)
        lines.append((place.id, edge))
        self.drawn(play, f"draws a line {edge} from {place.id}")


class DrawLink(Stroke):
    def form(self, state: State) -> Form:
        links = list(_open_links(state.saga.maps[-1]))
        advice = "A road or a sea lane. This goes on until every place has two."
        fields = [Pick("link", "Join", links, default=links[0])]
        return Form("Link two places", fields, rule=RULE, button="Draw it", help=advice)

    def resolve(self, play: Play[State], link: str) -> None:
        atlas = play.state.saga.maps[-1]
        atlas.links.append(_open_links(atlas)[link])
        self.drawn(play, f"links {link}")


class NamePlace(Stroke):
    def form(self, state: State) -> Form:
        places = state.saga.maps[-1].places
        fields = [
            pick("place", "Place", [each for each in places if not each.name]),
            Text("name", "Name", _NAMES[self.turn :][:3], required=True, max=24),
            Text("aspect", "Its aspect", _ASPECTS[self.turn % len(_ASPECTS) :], required=True, max=60),
        ]
        return Form("Name a place", fields, rule=RULE, button="Name it")

    def resolve(self, play: Play[State], place: Mark, name: str, aspect: str) -> None:
        place.name, place.aspect = name, aspect
        self.drawn(play, f"names {place.id} {name}: “{aspect}”")


class AddSight(Stroke):
    def form(self, state: State) -> Form:
        fields = [
            pick("where", "Where", blanks(state.saga.maps[-1]), default=None),
            Text("name", "What is there", _SIGHTS[self.turn % len(_SIGHTS) :], required=True, max=40),
            Text("aspect", "An aspect, if you like", _ASPECTS[-1:], max=60),
        ]
        return Form("Add a point of interest", fields, rule=RULE, button="Add it")

    def resolve(self, play: Play[State], where: Mark, name: str, aspect: str) -> None:
        where.name, where.aspect = name, aspect
        play.state.saga.maps[-1].sights.append(where)
        self.drawn(play, f"adds a point of interest at {where.id}: {name}")


_STROKES: dict[Stage, type[Stroke]] = {
    "places": MarkPlace,
    "lines": DrawLine,
    "links": DrawLink,
    "names": NamePlace,
    "sights": AddSight,
}


class TearUpMap(Prompt[State]):
    whim = 0.02

    def form(self, state: State) -> Form:
        label = f"Throw away the map of {state.saga.maps[-1].name}"
        return Form(label, rule=RULE, button="Tear up the map", rare=True, grave=True)

    def resolve(self, play: Play[State]) -> None:
        play.say(f"The map of {play.state.saga.maps.pop().name} is thrown away.", rule=RULE)


class GoThere(Prompt[State]):
    whim = 0.05

    def _marks(self, state: State) -> dict[str, tuple[Atlas, Mark]]:
        return {
            f"{number}{mark.id}": (atlas, mark)
            for number, atlas in enumerate(state.saga.maps)
            for mark in [*atlas.places, *atlas.sights]
        }

    def form(self, state: State) -> Form:
        marks = self._marks(state)
        fields = [Pick("to", "To", list(marks), say=lambda each: marks[each][1].name)]
        advice = "The scene takes on the aspect of the place."
        return Form("Move the party on the map", fields, rule=RULE, button="Travel", help=advice, rare=True)

    def resolve(self, play: Play[State], to: str) -> None:
        scene, (atlas, mark) = play.state.scene, self._marks(play.state)[to]
        atlas.at = mark.id
        scene.aspects = [each for each in scene.aspects if each.how != RULE]
        if mark.aspect:
            aspects.place(play, scene, Aspect(text=mark.aspect, how=RULE))
        play.say(
            f"The party comes to {mark.name}" + f": “{mark.aspect}”" * bool(mark.aspect) + ".", rule=RULE
        )
