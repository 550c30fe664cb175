"""The zones, laid out for drawing."""

from typing import NamedTuple

from longtable.games.anglerre.rules.basics import zones
from longtable.games.anglerre.state import Figure, State, Zone, zone_id
from longtable.kit.referee import REFEREE


class Edge(NamedTuple):
    id: str
    side: str
    value: int


class Cell(NamedTuple):
    id: str
    column: int
    row: int
    zone: Zone | None
    figures: list[Figure]
    edges: list[Edge]


class Chart(NamedTuple):
    columns: int
    cells: list[Cell]
    is_editable: bool


def laid_out(view: State) -> Chart:
    """Outside a conflict, the Story Teller also sees the empty places beside the map."""
    is_editable = view.seen_by == REFEREE and view.conflict is None
    drawn = {(zone.column, zone.row): zone for zone in view.zones}
    columns = min(max(column for column, _ in drawn) + is_editable, zones.COLUMNS)
    rows = min(max(row for _, row in drawn) + is_editable, zones.ROWS)
    cells = []
    for row in range(1, rows + 1):
        for column in range(1, columns + 1):
            here, zone = zone_id(column, row), drawn.get((column, row))
            beyond = {"east": drawn.get((column + 1, row)), "south": drawn.get((column, row + 1))}
            edges = [
                Edge(zones.between(here, other.id), side, zones.border(view, here, other.id))
                for side, other in beyond.items()
                if zone and other
            ]
            figures = [each for each in view.figures if each.zone == here and not each.out]
            cells.append(Cell(here, column, row, zone, figures, edges))
    return Chart(columns, cells, is_editable)
