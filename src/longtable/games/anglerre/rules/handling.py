"""What a figure can do about items and traps just now."""

from longtable.games.anglerre.rules import traps
from longtable.games.anglerre.rules.acts import Act
from longtable.games.anglerre.state import Figure, State


def in_a_turn(state: State, figure: Figure) -> list[type[Act]]:
    return [traps.Tackle] * bool(traps.at_hand(state, figure))
