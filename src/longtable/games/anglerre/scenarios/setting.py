"""What every scenario starts from."""

from typing import Any

from longtable.engine import Setup
from longtable.games.anglerre.state import FOES, PARTY, HouseRules, State
from longtable.kit import referee


def empty_table(setup: Setup, *, closes: bool) -> State:
    rules = HouseRules(**{name: setup.rules[name] for name in HouseRules.__struct_fields__})
    return State(
        names=list(setup.names),
        empty=list(setup.empty),
        rules=rules,
        closes=closes,
        unattended=setup.unattended,
    )


def seats(players: int, usual: int) -> dict[str, Any]:
    return {
        "roles": referee.roles("Story Teller", (FOES, PARTY), players),
        "seats": 1 + usual,
        "min_seats": 2,
    }
