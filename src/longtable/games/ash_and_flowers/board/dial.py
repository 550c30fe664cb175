"""Where the Augur Clock is heading."""

from typing import NamedTuple

from longtable.games.ash_and_flowers.content import FIGURES, Ending
from longtable.games.ash_and_flowers.rules import clock
from longtable.games.ash_and_flowers.state import State


class Outlook(NamedTuple):
    units: int
    """At the end, if nothing more is won or spent."""
    ending: Ending
    best_units: int
    """With every ally that can still be won."""
    best: Ending
    bands: list[int]
    """For each number of units, which of the endings it gives."""


def outlook(view: State) -> Outlook:
    augur = clock.clock_of(view)
    units, best = (clock.units_at_the_end(augur, with_allies=each) for each in (False, True))
    endings = [clock.ending_at(each, view.rules, finished=True) for each in range(FIGURES.clock_units + 1)]
    return Outlook(
        units, endings[units], best, endings[best], [FIGURES.endings.index(each) for each in endings]
    )
