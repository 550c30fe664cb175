"""A battle's objectives, laid out for ticking."""

from itertools import groupby
from typing import NamedTuple

from longtable.games.divine_tears.board import briefing
from longtable.games.divine_tears.content.shapes import Side
from longtable.games.divine_tears.rules import reporting, scoring
from longtable.games.divine_tears.state import Battle, Mark, Spot, State


class Row(NamedTuple):
    label: str
    marks: list[Mark]
    spot: Spot | None = None


class Group(NamedTuple):
    """The objectives of one kind, and what they pay."""

    prizes: list[str]
    rows: list[Row]
    gone: list[Spot]


def groups(state: State, battle: Battle) -> list[Group]:
    mission = state.mission(battle.mission)
    marks, found = scoring.possible_marks(mission, battle), []
    for _, alike in groupby(battle.spots, key=lambda spot: spot.objective.kind):
        spots = list(alike)
        objective = spots[0].objective
        rows = [
            Row(spot.label, [mark for mark in marks if mark.target == spot.id], spot)
            for spot in spots
            if not spot.is_gone
        ]
        prizes = briefing.prizes(mission, battle, objective.kind, *objective.deck, *objective.die)
        found.append(Group(prizes, rows, [spot for spot in spots if spot.is_gone]))
    return found


def other_rows(state: State, battle: Battle) -> list[Group]:
    """Commanders killed, and sides that leave the field."""
    mission = state.mission(battle.mission)
    marks = scoring.possible_marks(mission, battle)
    kills = [mark for mark in marks if mark.deed == "kills"]
    rows = [
        Row(f"Killed {who}'s commander", [mark for mark in kills if scoring.victim(mark) == who])
        for who in dict.fromkeys(map(scoring.victim, kills))
    ]
    leaving = [
        Row(status.capitalize(), [mark for mark in marks if mark.deed == deed])
        for deed, status in scoring.LEAVING.items()
    ]
    killing = [Group(briefing.prizes(mission, battle, "alliance", "company"), rows, [])] if rows else []
    return [*killing, Group(["The last side on the field wins"], leaving, [])]


def scored(battle: Battle) -> list[list[tuple[Side, str]]]:
    """For each round that has been ticked, what each side did."""
    rounds = battle.sheet[: reporting.scored_rounds(battle)]
    return [
        [(force.side, scoring.deeds(battle, force, marks)) for force in battle.forces] for marks in rounds
    ]
