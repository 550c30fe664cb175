"""The stunts that a figure has, and their effects."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec import Struct

from longtable.games.anglerre.content.effects import Effect, Fact, Sort
from longtable.games.anglerre.content.shapes import Stunt
from longtable.kit import count


class Held(Struct, frozen=True, omit_defaults=True):
    stunt: Stunt
    choice: str = ""
    lent_by: str = ""
    """The spell or the limitation that it comes with, if it is not the figure's own."""


class Trait(Struct, frozen=True):
    """An effect, with the stunt or item that it comes from."""

    name: str
    choice: str
    effect: Effect
    item: str = ""

    @property
    def id(self) -> str:
        """Effects of one stunt that hang on the same thing are one toggle."""
        when = self.effect.when.replace("{}", f"({self.choice})" if self.choice else "").strip()
        return f"{self.name}: {when}" if when else self.name

    @property
    def label(self) -> str:
        return self.id + f" ({count(self.effect.cost, 'Fate point')})" * bool(self.effect.cost)


class Repertoire(tuple[Held, ...]):
    """A figure's stunts. To change them, give it another, so that no index of them can go stale.

    The indexes include effects that do not count just now, which `rules.basics.stunts.traits` leaves out.
    """

    def __new__(cls, stunts: Iterable[Held] = ()) -> "Repertoire":
        """There is only one that is empty, so that it is always left out of a save."""
        return tuple.__new__(cls, stunts) or NO_STUNTS

    def plus(self, *more: Held) -> "Repertoire":
        return Repertoire((*self, *more))

    def less(self, held: Held) -> "Repertoire":
        """Of one that was taken twice, one is left."""
        place = self.index(held)
        return Repertoire(self[:place] + self[place + 1 :])

    @cached_property
    def by_sort(self) -> dict[Sort, tuple[Trait, ...]]:
        index: dict[Sort, tuple[Trait, ...]] = {}
        for held in self:
            for effect in held.stunt.effects:
                if effect.chosen in ("", held.choice):
                    trait = Trait(held.stunt.name, held.choice, effect)
                    for sort in effect.sorts:
                        index[sort] = (*index.get(sort, ()), trait)
        return index

    @cached_property
    def sorts(self) -> frozenset[Sort]:
        """A rule need not look for any other sort of effect."""
        return frozenset(self.by_sort)

    @cached_property
    def facts(self) -> frozenset[Fact]:
        """All that its effects ask about a roll."""
        return frozenset([fact for trait in self.by_sort.get("any", ()) for fact in trait.effect.facts])


NO_STUNTS: Repertoire = tuple.__new__(Repertoire)

if TYPE_CHECKING:
    SavedRepertoire = Repertoire
else:
    SavedRepertoire = tuple[Held, ...]  # msgspec decodes a plain tuple, which `Figure` then wraps.
