"""What the board says of creatures: those that can be dropped in, and how hard the fight would be."""

from typing import NamedTuple

from longtable.games.anglerre.content import CONTENT, creatures
from longtable.games.anglerre.rules.creatures import balancing
from longtable.games.anglerre.state import State

_READY = {
    name: creatures.scale_of(foe) for name, foe in CONTENT.built_in.of("foe").items() if foe.tier != "thing"
}


class Shelf(NamedTuple):
    view: State

    @property
    def foes(self) -> list[tuple[str, int]]:
        """Each with its scale, the largest first."""
        return sorted(_READY.items(), key=lambda each: (-each[1], each[0]))

    @property
    def hint(self) -> str:
        return balancing.hint(self.view)
