"""What the board's templates need worked out. It is all drawn from one seat's view."""

from functools import partial
from typing import Any

from longtable.engine import SeatId
from longtable.games.sky_and_sea.board.rulers import rulers
from longtable.games.sky_and_sea.content.kinds import ability_summary, gear_summary, pool_name
from longtable.games.sky_and_sea.content.shapes import Pool
from longtable.games.sky_and_sea.rules import arms, position, rounds
from longtable.games.sky_and_sea.state import Figure, View


def _up(view: View, seat: SeatId | None) -> Figure | None:
    """The figure that this seat is being asked about."""
    if view.battle is None or view.battle.victor:
        return None
    are_heroes = view.battle.phase != "foes"
    side = [each for each in view.figures if each.is_hero == are_heroes and each.runner == seat]
    return min(
        (each for each in side if not (each.acted or each.fallen)), key=rounds.order_of_asking, default=None
    )


def board(view: View, seat: SeatId | None) -> dict[str, Any]:
    up = _up(view, seat)
    return {
        "up": up,
        "too_slow": view.battle.too_slow if view.battle and view.battle.phase == "opening" else [],
        "rushes": position.within_a_rush(view.scene, up) if up else [],
        "bodies": {each.id: each for each in view.bodies},
        "holders": {each.holding: each for each in view.bodies if each.holding},
        "foes": [each for each in view.bodies if not each.is_hero],
        "rulers": partial(rulers, view.rules),
        "guard": partial(arms.active_guard, rules=view.rules),
        "pool_name": lambda name: pool_name(Pool(name)).capitalize(),
        "ability_summary": ability_summary,
        "gear_summary": gear_summary,
    }
