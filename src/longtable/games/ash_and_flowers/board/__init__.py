"""What the board's templates need worked out. It is all drawn from one seat's view."""

from functools import partial
from typing import Any

from longtable.engine import SeatId
from longtable.games.ash_and_flowers.board import dial, spread, window
from longtable.games.ash_and_flowers.content import FIGURES
from longtable.games.ash_and_flowers.content.kinds import influence_name, move_summary
from longtable.games.ash_and_flowers.content.tarot import GROUPS, TAROT
from longtable.games.ash_and_flowers.rules import calendar, numbers, revival, story
from longtable.games.ash_and_flowers.state import Figure, State
from longtable.kit import percent


def _at_the_oracle(view: State, up: Figure | None) -> Figure | None:
    """The foe whose cards are on show: the one that is up, or else the last to draw."""
    drawer = view.find(view.fight.draw.by) if view.fight and view.fight.draw else None
    if up and not up.is_hero:
        return up
    return drawer or next((foe for foe in view.foes if foe.stands), None)


def board(view: State, seat: SeatId | None) -> dict[str, Any]:
    up = view.find(view.combat.up) if view.is_fighting else None
    is_staged = bool(view.fight or (view.story.at_a_fight if view.story else view.foes))
    return {
        "up": up,
        "is_staged": is_staged,
        "window": window.frame(view, up, is_mine=bool(up and up.runner == seat)) if is_staged else None,
        "drawer": _at_the_oracle(view, up),
        "spread": partial(spread.rows, view),
        "draws_ahead": spread.DRAWS_AHEAD,
        "outlook": dial.outlook(view) if view.clock else None,
        "date": f"day {calendar.day(view.hour)}" if view.story else calendar.date(view.hour),
        "hours_left": partial(calendar.hours_left, view),
        "dazzled": partial(numbers.dazzled, view),
        "numbers": numbers,
        "figures": FIGURES,
        "tarot": TAROT,
        "groups": GROUPS,
        "percent": percent,
        "move_summary": move_summary,
        "influence_name": influence_name,
        "stakes_words": story.stakes_words,
        "deathseer_words": revival.deathseer_words,
        "feat_words": revival.FEAT_WORDS,
    }
