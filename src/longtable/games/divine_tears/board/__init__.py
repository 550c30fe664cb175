"""What the board's templates need worked out."""

from functools import partial
from typing import Any
from urllib.parse import quote

from longtable.engine import SeatId
from longtable.games.divine_tears import odds, reading
from longtable.games.divine_tears.board import briefing, chart, tally
from longtable.games.divine_tears.content import ARMIES, CARDS
from longtable.games.divine_tears.rules import (
    calendar,
    experience,
    fixtures,
    forces,
    geography,
    melee,
    rulings,
)
from longtable.games.divine_tears.state import Battle, Company, Progress, Spot, State
from longtable.kit import listed, percent, upper_first

_PROGRESS = {
    Progress.CALLED: "Getting ready",
    Progress.TABLE: "With miniatures, round {round}",
    Progress.QUICK: "Quick battle, round {round}",
    Progress.CLAIMED: "{outcome}, if it is confirmed",
    Progress.AFTERMATH: "{outcome}; counting the cost",
    Progress.DONE: "{outcome}",
}


def _progress(view: State, battle: Battle) -> str:
    if battle.waits_for:
        return f"Waits for {listed(map(view.name, battle.waits_for))} to finish another battle"
    said = _PROGRESS[battle.progress].format(round=battle.round, outcome=battle.outcome)
    return upper_first(said)


def _in_play(view: State, seat: SeatId | None) -> list[Battle]:
    """The battles that are shown in full: this seat's own, and a lone mission to anyone."""
    if view.is_lone_mission:
        return view.battles
    own = [battle for battle in view.battles if battle.is_running and seat in battle.seats]
    return sorted(own, key=lambda battle: not battle.is_quick)


def _to_come(view: State) -> list[str]:
    """The regions whose battle depends on a Crossroads."""
    waiting = [region for region in view.regions if fixtures.is_waiting(view, region)]
    return [region for region in waiting if fixtures.are_opposed(fixtures.bound_for(view, region))]


def _chance(view: State, seat: SeatId | None, battle: Battle, spot: Spot) -> str:
    """That of this seat's side to hold a zone where it meets an enemy, if nobody moves."""
    sides = [force for force in battle.standing if melee.present(force, spot)]
    own = [force for force in sides if force.seat == seat]
    return percent(odds.to_hold(view, battle, spot, own[0].side)) if len(own) == 1 < len(sides) else ""


def _csv_address(company: Company) -> str:
    """With a byte order mark, by which spreadsheets know UTF-8."""
    return "data:text/csv;charset=utf-8," + quote("\ufeff" + reading.write(company.units))


def board(view: State, seat: SeatId | None) -> dict[str, Any]:
    return {
        "alliances": ARMIES.alliances,
        "cards": CARDS,
        "standings": calendar.standings(view),
        "routes": chart.routes(view),
        "marches": chart.marches(view),
        "in_play": _in_play(view, seat),
        "to_come": _to_come(view),
        "progress": partial(_progress, view),
        "can_be_ruled_on": partial(rulings.can_be_ruled_on, view),
        "briefing": briefing,
        "tally": partial(tally.groups, view),
        "scored": tally.scored,
        "departures": partial(tally.other_rows, view),
        "reach": partial(geography.orders, view),
        "is_supplied": partial(geography.is_supplied, view),
        "power": lambda units: sum(melee.power(view, unit) for unit in units if unit.profile),
        "chance": partial(_chance, view, seat),
        "is_for_miniatures": partial(forces.is_for_miniatures, view),
        "honour": experience.honour,
        "csv_address": _csv_address,
    }
