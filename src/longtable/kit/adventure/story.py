"""Where a table stands in its adventure."""

from operator import attrgetter
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct, structs

from longtable.kit.adventure.shapes import Scene

S = TypeVar("S", bound=Scene[Any])

_name = attrgetter("name")

Stakes = dict[str, int]
"""What some scenes hold in store, by the game's own names, such as {"hours": 8}."""


class Lead(Struct, kw_only=True):
    """A choice as the party is shown it. It gives scenes by number, which tells nothing about them."""

    id: str
    label: str
    to: int
    stakes: Stakes = {}
    test: str = ""
    difficulty: int = 0
    otherwise: int = 0
    risks: Stakes = {}
    """The stakes of failing the test."""


class Story(Struct, Generic[S], kw_only=True):
    title: str
    scenes: list[S]
    """The referee's secret."""
    played: list[int] = []
    chapters: list[str] = []
    """Those that have begun."""
    heading: str = ""
    passage: list[str] = []
    """All that has been read out since the party last did something."""
    leads: list[Lead] = []
    at_a_fight: bool = False

    def number(self, name: str) -> int:
        for number, scene in enumerate(self.scenes):
            if scene.name == name:
                return number
        raise LookupError(f"No scene is called {name}.")

    def has_played(self, name: str) -> bool:
        return self.number(name) in self.played

    def run_from(self, number: int) -> list[S]:
        """A scene and those that follow it, with fights won, up to the next choice or chapter."""
        run = [self.scenes[number]]
        while run[-1].next and not (scene := self.scenes[self.number(run[-1].next)]).chapter:
            run.append(scene)
        return [] if run[0].chapter else run

    def routes_from(self, number: int) -> list[list[S]]:
        """A shortest way to each scene that can still be reached, the nearest first."""
        routes, unreached = (
            [[self.scenes[number]]],
            dict(zip(map(_name, self.scenes), self.scenes, strict=True)),
        )
        del unreached[self.scenes[number].name]
        for route in routes:
            for name in route[-1].exits:
                if name in unreached:
                    routes.append([*route, unreached.pop(name)])
        return routes

    def as_told(self) -> Self:
        """For a player's view."""
        return structs.replace(self, scenes=[])

    def imagined(self, blank: S) -> Self:
        """From a player's view, with every scene that it mentions like this one."""
        numbers = [0, *self.played, *(n for lead in self.leads for n in (lead.to, lead.otherwise))]
        return structs.replace(self, scenes=self.scenes or [blank] * (max(numbers) + 1))
