"""The board: which screen a seat sees, and what the templates beside this need to draw it."""

from functools import partial
from typing import Any

from longtable.engine import SeatId
from longtable.games.blood_red_sands.board import aims, chart, mat, placards
from longtable.games.blood_red_sands.content.tables import KINGS
from longtable.games.blood_red_sands.rules.clash.vows import sworn
from longtable.games.blood_red_sands.rules.components.piles import horde_of
from longtable.games.blood_red_sands.rules.components.sorcery import sizes
from longtable.games.blood_red_sands.rules.ordeal.draft import target_of
from longtable.games.blood_red_sands.rules.ordeal.epilogue import earned
from longtable.games.blood_red_sands.rules.ordeal.heroes import unplayed
from longtable.games.blood_red_sands.rules.ordeal.matrix import OPPOSE, SURVIVE
from longtable.games.blood_red_sands.rules.saga.legacy import unbeaten
from longtable.games.blood_red_sands.state import View
from longtable.kit import count, listed

_OF_THE_VIEW = (
    aims.next_epilogue,
    aims.pursuit,
    aims.standings,
    chart.standing_at,
    earned,
    horde_of,
    placards.flaws_of,
    sworn,
    target_of,
    unplayed,
)
"""What the templates may ask about the view. They leave out that first argument."""


def board(view: View, seat: SeatId | None) -> dict[str, Any]:
    screen = screen_of(view)
    context: dict[str, Any] = {
        "screen": screen,
        "me": None if seat is None else view.players[seat],
        "mine_first": sorted(view.players, key=lambda player: player.seat != seat),
        "initials": chart.initials(view.players),
        "at_stake": _at_stake(view),
        "kings": KINGS,
        "last_objectives": [OPPOSE, SURVIVE],
    }
    context |= {
        each.__name__: each for each in (chart.landmark, chart.terrain, count, listed, sizes, unbeaten)
    }
    context |= {each.__name__: partial(each, view) for each in _OF_THE_VIEW}
    context |= {
        each.__name__: partial(each, view, seat) for each in (placards.on_a_sheet, placards.on_the_mat)
    }
    return context | (mat.lay_out(view, seat) if screen == "clash" else {})


def _at_stake(view: View) -> list[str]:
    """The slots that the Spoils, or else the Pain on offer, would take."""
    if view.clash and view.clash.stage != "over":
        pains = [pain for side in view.clash.sides for pain in side.spoils]
    else:
        pains = [pain for package in view.ordeal.packages for pain in package.pains] if view.ordeal else []
    return [pain.slot for pain in pains if pain.slot]


def screen_of(view: View) -> str:
    """The name of a template in `screens`."""
    saga, tale = view.saga, view.ordeal
    if saga is None or view.clash:
        return "clash"
    if tale is None:
        return "auction" if saga.has_auction and not any(saga.totals) else "kings"
    if tale.kind == "judging":
        return "judging"
    if not tale.is_unveiled:
        return "preparing"
    return {"scoring": "reckoning", "epilogue": "reckoning", "growth": "growth"}.get(tale.stage, "tale")
