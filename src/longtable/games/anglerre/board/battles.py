"""What the board needs worked out about battles of constructs and armies."""

from typing import Any

from longtable.engine import SeatId
from longtable.games.anglerre.state import State


def helpers(view: State, seat: SeatId | None) -> dict[str, Any]:
    return {}
