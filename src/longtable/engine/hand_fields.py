"""The fields in which real dice and cards are entered. A page can make these quicker than plain ones."""

from collections import Counter

from longtable.engine.errors import Malformed
from longtable.engine.forms import Number, Pick, Wire

MOST_UNGROUPED = 12
LEAST_IN_A_SUIT = 2


class Face(Number):
    """What one die shows."""

    def details(self) -> Wire:
        return Number.details(self) | {"die": True}

    def _missing(self) -> Malformed:
        return Malformed(f"Still to enter: {self.label}.")


class Drawn(Pick):
    """A card, by its name. In a large deck, those called "X of Y" are grouped by Y, as suits are."""

    def details(self) -> Wire:
        details: Wire = Pick.details(self) | {"deck": True}
        suits = Counter(name.partition(" of ")[2] for name in self.options)
        if len(self.options) > MOST_UNGROUPED and len(suits) > 1:
            for option in details["options"]:
                rank, _, suit = option["label"].partition(" of ")
                is_suited = suit and suits[suit] >= LEAST_IN_A_SUIT
                option.update({"group": suit, "short": rank} if is_suited else {"group": "Others"})
        return details
