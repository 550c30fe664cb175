"""What a refereed scenario starts from."""

from typing import Any

from longtable.engine import Role, Setup
from longtable.kit.referee.campaign import FOES, HEROES, C


def seats(referee: str, most: int, usual: int | None = None) -> dict[str, Any]:
    """A `Scenario`'s `roles`, `seats` and `min_seats`, from the referee's title and a number of players."""
    players = (Role("Player", HEROES, f"Player {number}") for number in range(1, most + 1))
    roles = [Role(referee, FOES, referee, referee=True), *players]
    return {"roles": roles, "seats": 1 + (usual or most), "min_seats": 2}


def empty_table(kind: type[C], setup: Setup, **more: Any) -> C:
    """A state with no figures yet. It closes if only bots play, or `PLAY_ON` was offered and turned down."""
    more.setdefault("closes", setup.unattended or not setup.rules.get("play_on", True))
    return kind(names=list(setup.names), empty=list(setup.empty), unattended=setup.unattended, **more)
