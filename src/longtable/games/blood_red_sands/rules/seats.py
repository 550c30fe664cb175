"""A seat that changes hands keeps its Faction or its hero."""

from longtable.engine import Play, SeatId
from longtable.games.blood_red_sands.state import State


def reseat(play: Play[State], seat: SeatId, name: str | None) -> None:
    player = play.state.players[seat]
    player.name = name or player.name
