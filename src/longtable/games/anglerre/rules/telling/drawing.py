"""Drawing the map."""

from collections.abc import Sequence

from longtable.engine import Field, Form, Number, Picks, Play, Prompt, Text, Values, toggle
from longtable.games.anglerre.rules.basics import zones
from longtable.games.anglerre.state import Figure, State, Zone, zone_id
from longtable.kit import choose, pick, referee
from longtable.kit.referee import tell

PLACES = {
    zone_id(column, row): (column, row)
    for row in range(1, zones.ROWS + 1)
    for column in range(1, zones.COLUMNS + 1)
}
_COVER = {0: "None", 1: "Partial", 2: "Full"}


def _at(state: State, place: str | None) -> Zone | None:
    return next((zone for zone in state.zones if zone.id == place), None)


class DrawZone(Prompt[State]):
    whim = 0.1
    pauses = False

    def form(self, state: State) -> Form:
        places = {
            place: zone.label if (zone := _at(state, place)) else f"Empty: column {column}, row {row}"
            for place, (column, row) in PLACES.items()
        }
        free = next((place for place in PLACES if not _at(state, place)), state.zones[0].id)
        return Form(
            "Draw or change a zone",
            [choose("place", "Where", places, default=free), *self._details(state, None)],
            rule="LOA-094",
            button="Draw a zone",
        )

    def _details(self, state: State, zone: Zone | None) -> list[Field]:
        taken = [each.id for each in state.zones]
        return [
            Text("name", "Name", [zone.label if zone else "Beyond"], required=True, max=40),
            choose("cover", "Cover", _COVER, default=zone.cover if zone else 0, rule="LOA-143"),
            Number(
                "hazard",
                "Fire, cold or acid",
                0,
                3,
                default=min(zone.hazard, 3) if zone else 0,
                rule="LOA-162",
            ),
            toggle("erases", "Rub it out", when=("place", taken * (len(taken) > 1))),
        ]

    def narrow(self, view: State, answer: Values) -> Sequence[Field]:
        return self._details(view, _at(view, answer["place"]))

    def resolve(
        self, play: Play[State], place: str, name: str, cover: int, hazard: int, erases: bool | None
    ) -> None:
        state, (column, row) = play.state, PLACES[place]
        zone = _at(state, place) or Zone(label=name, column=column, row=row)
        if erases:
            state.zones.remove(zone)
            state.borders = {
                between: value for between, value in state.borders.items() if place not in between
            }
            for figure in state.figures:
                figure.zone = state.zone(figure.zone).id
        else:
            zone.label, zone.cover, zone.hazard = name, cover, hazard
            state.zones += [zone] * (not _at(state, place))
        play.say(f"The Story Teller {'rubs out' if erases else 'draws'} {zone.label}.", rule="LOA-094")


def edges(state: State) -> dict[str, str]:
    return {
        zones.between(one.id, other.id): f"{one.label} and {other.label}"
        for one in state.zones
        for other in zones.beside(state, one)
        if one.id < other.id
    }


class DrawBorder(Prompt[State]):
    whim = 0.1
    pauses = False

    def form(self, state: State) -> Form:
        fields = [
            choose("between", "Between", edges(state)),
            Number("value", "Border", 0, zones.WALL, default=1, help=f"{zones.WALL} cannot be crossed."),
        ]
        return Form("Set a border", fields, rule="LOA-108", button="Set a border")

    def resolve(self, play: Play[State], between: str, value: int) -> None:
        play.state.borders[between] = value
        play.say(f"The border between {edges(play.state)[between]} is {value}.", rule="LOA-108")


class Place(Prompt[State]):
    whim = 0.05
    pauses = False

    def form(self, state: State) -> Form:
        fields = [
            Picks("figures", "Who", state.figures, say=referee.named, min=1),
            pick("zone", "In", state.zones),
        ]
        return Form("Put figures in a zone", fields, rule="LOA-093", button="Place figures")

    def resolve(self, play: Play[State], figures: list[Figure], zone: Zone) -> None:
        for figure in figures:
            zones.put(play, figure, zone.id)
            tell(play, figure, f"is in {zone.label}.", rule="LOA-093")
