"""What our copy of the book lost. An organiser who has it corrects the house defaults here."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import structs

from longtable.engine import Field, Form, Number, Pick, Picks, Play, Prompt, Refused, SeatId
from longtable.games.divine_tears.content.shapes import Objective, Place
from longtable.games.divine_tears.rules import geography
from longtable.games.divine_tears.state import Stage, State
from longtable.kit import listed

MOST_PRICE = 5000
MOST_OBJECTIVES = 12
SUMS = range(2, 13)


def prompts(seat: SeatId) -> list[Prompt[State]]:
    return [CorrectPrices(seat), CorrectWeather(seat, 1), CorrectWeather(seat, 2), CorrectObjectives(seat)]


class Erratum(Prompt[State]):
    whim = 0

    def is_rare(self, state: State) -> bool:
        return state.stage is not Stage.MUSTER


class CorrectRoutes(Erratum):
    def _neighbours(self, state: State, place: str | None) -> Picks:
        places = state.book.places
        others = [each for each in places if each != place]
        default = places[place].routes if place else []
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
        )

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return [self._neighbours(view, answer["place"])]

    def resolve(self, play: Play[State], place: str, routes: list[str]) -> None:
        state, places = play.state, dict[str, Place]()
        if place in routes:
            raise Refused("A route joins two different places.")
        for other, each in state.book.places.items():
            theirs = [there for there in each.routes if there != place] + [place] * (other in routes)
            places[other] = structs.replace(each, routes=routes if other == place else theirs)
        for hq in (each for each in places if places[each].camp):
            reached = geography.distances(places, hq, lambda there: not places[there].camp)
            if cut_off := [region for region in state.regions if region not in reached]:
                raise Refused(f"{state.place_name(hq)} would have no way to {state.place_name(cut_off[0])}.")
        state.book.places = places
        play.say(
            f"{state.place_name(place)} now has routes to {listed(map(state.place_name, routes))}.",
            rule="DT-G01",
        )


class CorrectPrices(Erratum):
    def form(self, state: State) -> Form:
        purchases = state.book.purchases
        prices = [Number(item, each.name, 0, MOST_PRICE, default=each.mp) for item, each in purchases.items()]
        limited = [item for item, each in purchases.items() if each.weekly]
        weekly = Picks(
            "weekly", "Once a week", list(purchases), say=lambda item: purchases[item].name, default=limited
        )
        return Form(
            "Prices, in MP",
            [*prices, weekly],
            rule="DT-G10",
            button="Correct the prices",
            rare=self.is_rare(state),
        )

    def resolve(self, play: Play[State], weekly: list[str], **prices: int) -> None:
        purchases = play.state.book.purchases
        for item, purchase in purchases.items():
            purchase.mp, purchase.weekly = prices[item], item in weekly
        said = listed(f"{each.name} {each.mp}{' (once a week)' * each.weekly}" for each in purchases.values())
        play.say(f"The prices are now: {said}.", rule="DT-G10")


class CorrectWeather(Erratum):
    phase: int

    def form(self, state: State) -> Form:
        kinds, column = state.book.weather, state.book.phases[self.phase - 1].weather
        fields = [
            Pick(
                f"on_{total}", f"On {total}", list(kinds), say=lambda kind: kinds[kind].name, default=weather
            )
            for total, weather in zip(SUMS, column, strict=True)
        ]
        label, button = f"The weather of phase {self.phase}, on 2d6", f"Correct phase {self.phase}'s weather"
        return Form(label, fields, rule="DT-G38", button=button, rare=self.is_rare(state))

    def resolve(self, play: Play[State], **column: str) -> None:
        book = play.state.book
        book.phases[self.phase - 1].weather = [column[f"on_{total}"] for total in SUMS]
        said = ", ".join(f"{total} {book.weather[column[f'on_{total}']].name}" for total in SUMS)
        play.say(f"The weather of phase {self.phase} is now: {said}.", rule="DT-G38")


class Entry(NamedTuple):
    id: str
    label: str
    objective: Objective


class CorrectObjectives(Erratum):
    def _entries(self, state: State) -> list[Entry]:
        """Cards and each side's tokens are left out, as the book's text gives their numbers."""
        return [
            Entry(
                f"{key}/{phase}/{each.kind}",
                f"{mission.name}{f', phase {phase}' * (len(both) > 1)}: {each.kind}",
                each,
            )
            for key, both in state.book.missions.items()
            for phase, mission in enumerate(both, 1)
            for each in mission.objectives
            if not (each.deck or each.per_side)
        ]

    def _count(self, entry: Entry) -> Number:
        return Number("count", "How many", 1, MOST_OBJECTIVES, default=entry.objective.count)

    def form(self, state: State) -> Form:
        entries = self._entries(state)
        which = Pick("entry", "Objective", entries, say=lambda entry: entry.label, default=entries[0])
        label, button = "How many objectives does the mission's map show?", "Correct a mission"
        return Form(
            label, [which, self._count(entries[0])], rule="DT-G31", button=button, rare=self.is_rare(state)
        )

    def narrow(self, view: State, answer: dict[str, Any]) -> Sequence[Field]:
        return [self._count(answer["entry"])] if answer["entry"] else ()

    def resolve(self, play: Play[State], entry: Entry, count: int) -> None:
        entry.objective.count = count
        play.say(f"{entry.label}: there are now {count}.", rule="DT-G31")
