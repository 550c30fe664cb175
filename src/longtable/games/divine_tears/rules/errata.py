"""What our copy of the book lost. An organiser who has it corrects the house defaults here."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import structs

from longtable.engine import Field, Form, Number, Pick, Picks, Play, Prompt, Refused, Rows, SeatId, toggle
from longtable.games.divine_tears.content.shapes import Book, Mission
from longtable.games.divine_tears.rules import geography
from longtable.games.divine_tears.state import State
from longtable.kit import listed

MOST_PRICE = 5000
MOST_OBJECTIVES = 12
MOST_ROUTES = 40
SUMS = range(2, 13)


def prompts(seat: SeatId) -> list[Prompt[State]]:
    return [CorrectPrices(seat), CorrectWeather(seat, 1), CorrectWeather(seat, 2), CorrectObjectives(seat)]


def house_rules(book: Book) -> list[Field]:
    """The same corrections for the set-up page, each behind a switch."""
    routes, prices, weather = (
        toggle(f"own_{what}", f"Correct the {what} from my book", rule=rule, help=says)
        for what, rule, says in [
            ("routes", "DT-G01", "Our copy lost its map, so the routes are house defaults."),
            ("prices", "DT-G10", "It lost the prices too."),
            ("weather", "DT-G38", "And the numbers of the weather table."),
        ]
    )
    columns = [field for phase in (1, 2) for field in _weather_fields(book, phase)]
    parts: list[tuple[Field, list[Field]]] = [
        (routes, [_route_rows(book)]),
        (prices, _price_fields(book)),
        (weather, columns),
    ]
    return [
        field
        for switch, fields in parts
        for field in (switch, *(each.but(when=(switch.name, [True])) for each in fields))
    ]


def corrected(book: Book, rules: Mapping[str, Any]) -> Book:
    """By the values of `house_rules`."""
    if rules["own_routes"]:
        book = _with_routes(book, [(row["start"], row["end"]) for row in rules["routes"]])
    if rules["own_prices"]:
        book = _with_prices(book, rules)
    for phase in (1, 2) if rules["own_weather"] else ():
        book = _with_weather(book, phase, rules)
    return book


def with_mission(book: Book, key: str, phase: int, mission: Mission) -> Book:
    both = tuple(mission if number == phase else each for number, each in enumerate(book.missions[key], 1))
    return structs.replace(book, missions=book.missions | {key: both})


def _route_rows(book: Book) -> Rows:
    def end(name: str, label: str) -> Pick:
        return Pick(name, label, list(book.places), say=lambda place: book.places[place].name)

    ends = [end("start", "From"), end("end", "To")]
    usual = [{"start": here, "end": there} for here, there in geography.routes(book.places)]
    return Rows("routes", "Two-way routes", ends, max=MOST_ROUTES, add="Add a route", default=usual)


def _with_routes(book: Book, routes: Sequence[tuple[str, str]]) -> Book:
    near: dict[str, list[str]] = {key: [] for key in book.places}
    for here, there in routes:
        if here == there:
            raise Refused(
                f"A route joins two places, and not {book.places[here].name} to itself.", rule="DT-G01"
            )
        if there not in near[here]:
            near[here].append(there)
            near[there].append(here)
    places = {key: structs.replace(place, routes=tuple(near[key])) for key, place in book.places.items()}
    for hq in (each for each in places if places[each].camp):
        reached = geography.distances(places, hq, lambda there: not places[there].camp)
        if cut_off := [place.name for key, place in places.items() if not place.camp and key not in reached]:
            raise Refused(f"{places[hq].name} would have no way to {cut_off[0]}.", rule="DT-G01")
    return structs.replace(book, places=places)


def _price_fields(book: Book) -> list[Field]:
    purchases = book.purchases
    limited = [item for item, each in purchases.items() if each.weekly]
    return [
        *(
            Number(item, f"{each.name}, MP", 0, MOST_PRICE, default=each.mp)
            for item, each in purchases.items()
        ),
        Picks(
            "weekly", "Once a week", list(purchases), say=lambda item: purchases[item].name, default=limited
        ),
    ]


def _with_prices(book: Book, answer: Mapping[str, Any]) -> Book:
    purchases = {
        item: structs.replace(purchase, mp=answer[item], weekly=item in answer["weekly"])
        for item, purchase in book.purchases.items()
    }
    return structs.replace(book, purchases=purchases)


def _weather_fields(book: Book, phase: int) -> list[Field]:
    def say(kind: str) -> str:
        return book.weather[kind].name

    return [
        Pick(
            f"phase{phase}_on_{total}", f"Phase {phase}, on {total}", list(book.weather), say=say, default=now
        )
        for total, now in zip(SUMS, book.phases[phase - 1].weather, strict=True)
    ]


def _with_weather(book: Book, phase: int, answer: Mapping[str, Any]) -> Book:
    phases, column = list(book.phases), tuple(answer[f"phase{phase}_on_{total}"] for total in SUMS)
    phases[phase - 1] = structs.replace(phases[phase - 1], weather=column)
    return structs.replace(book, phases=tuple(phases))


class Erratum(Prompt[State]):
    whim = 0


class CorrectRoutes(Erratum):
    def _neighbours(self, state: State, place: str | None) -> Picks:
        places = state.book.places
        others = [each for each in places if each != place]
        default = places[place].routes if place else ()
        return Picks("routes", "Has routes to", others, say=state.place_name, default=default, min=1)

    def form(self, state: State) -> Form:
        places = list(state.book.places)
        return Form(
            "Correct the routes of one place",
            [
                Pick("place", "Place", places, say=state.place_name, default=places[0]),
                self._neighbours(state, None),
            ],
            rule="DT-G01",
            button="Correct the routes",
            help="Our copy of the book lost its map. Touch a place, and tick its neighbours.",
            rare=True,
        )

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return [self._neighbours(view, answer["place"])]

    def resolve(self, play: Play[State], place: str, routes: list[str]) -> None:
        state = play.state
        others = [route for route in geography.routes(state.book.places) if place not in route]
        state.book = _with_routes(state.book, [*others, *((place, there) for there in routes)])
        play.say(
            f"{state.place_name(place)} now has routes to {listed(map(state.place_name, routes))}.",
            rule="DT-G01",
        )


class CorrectPrices(Erratum):
    def form(self, state: State) -> Form:
        fields = _price_fields(state.book)
        return Form("The prices", fields, rule="DT-G10", button="Correct the prices", rare=True)

    def resolve(self, play: Play[State], **answer: Any) -> None:
        play.state.book = _with_prices(play.state.book, answer)
        purchases = play.state.book.purchases.values()
        said = listed(f"{each.name} {each.mp}{' (once a week)' * each.weekly}" for each in purchases)
        play.say(f"The prices are now: {said}.", rule="DT-G10")


class CorrectWeather(Erratum):
    phase: int

    def form(self, state: State) -> Form:
        label, button = f"The weather of phase {self.phase}, on 2d6", f"Correct phase {self.phase}'s weather"
        fields = [*_weather_fields(state.book, self.phase), Pick("phase", "Phase", [self.phase])]
        return Form(label, fields, rule="DT-G38", button=button, rare=True)

    def resolve(self, play: Play[State], phase: int, **answer: str) -> None:
        book = play.state.book = _with_weather(play.state.book, phase, answer)
        column = zip(SUMS, book.phases[phase - 1].weather, strict=True)
        said = ", ".join(f"{total} {book.weather[kind].name}" for total, kind in column)
        play.say(f"The weather of phase {phase} is now: {said}.", rule="DT-G38")


class Entry(NamedTuple):
    id: str
    label: str
    mission: str
    phase: int
    kind: str
    number: int


class CorrectObjectives(Erratum):
    def _entries(self, state: State) -> list[Entry]:
        """Cards and each side's tokens are left out, as the book's text gives their numbers."""
        return [
            Entry(
                f"{key}/{phase}/{each.kind}",
                f"{mission.name}{f', phase {phase}' * (len(both) > 1)}: {each.kind}",
                key,
                phase,
                each.kind,
                each.count,
            )
            for key, both in state.book.missions.items()
            for phase, mission in enumerate(both, 1)
            for each in mission.objectives
            if not (each.deck or each.per_side)
        ]

    def _count(self, entry: Entry) -> Number:
        return Number("count", "How many", 1, MOST_OBJECTIVES, default=entry.number)

    def form(self, state: State) -> Form:
        entries = self._entries(state)
        which = Pick("entry", "Objective", entries, say=lambda entry: entry.label, default=entries[0])
        label, button = "How many objectives does the mission's map show?", "Correct a mission"
        return Form(label, [which, self._count(entries[0])], rule="DT-G31", button=button, rare=True)

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return [self._count(answer["entry"])] if answer["entry"] else ()

    def resolve(self, play: Play[State], entry: Entry, count: int) -> None:
        book = play.state.book
        mission = book.missions[entry.mission][entry.phase - 1]
        objectives = tuple(
            structs.replace(each, count=count) if each.kind == entry.kind else each
            for each in mission.objectives
        )
        mission = structs.replace(mission, objectives=objectives)
        play.state.book = with_mission(book, entry.mission, entry.phase, mission)
        play.say(f"{entry.label}: there are now {count}.", rule="DT-G31")
