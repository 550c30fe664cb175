"""The lines of the map."""

from itertools import pairwise
from math import atan2, degrees
from typing import NamedTuple

from longtable.games.divine_tears.content.shapes import Place, Side
from longtable.games.divine_tears.rules import geography
from longtable.games.divine_tears.state import State

ARROW_AT = 0.56
"""How far along its route a march's arrow lies. Two that meet then pass each other."""


class March(NamedTuple):
    side: Side
    start: Place
    end: Place
    is_teleport: bool

    @property
    def arrow(self) -> str:
        """Its SVG transform."""
        across, down = self.end.x - self.start.x, self.end.y - self.start.y
        x, y = self.start.x + across * ARROW_AT, self.start.y + down * ARROW_AT
        return f"translate({x:.0f} {y:.0f}) rotate({degrees(atan2(down, across)):.0f})"


def routes(state: State) -> list[tuple[Place, Place]]:
    places = state.book.places
    return [(places[here], places[there]) for here, there in geography.routes(places)]


def marches(state: State) -> list[March]:
    places, found = state.book.places, list[March]()
    for company in state.companies:
        if (order := company.order) and company.bound_for != company.at:
            stops = list(dict.fromkeys([company.at, order.via or company.at, order.to]))
            found += [March(company.side, places[a], places[b], not order.via) for a, b in pairwise(stops)]
    return found
