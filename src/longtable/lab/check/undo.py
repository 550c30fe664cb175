"""Free undo never crosses a roll, a reveal or another seat's move, and it restores the position."""

from collections.abc import Sequence

from msgspec import structs

from longtable.engine.match import Change, Match
from longtable.engine.steps import SeatId
from longtable.lab.check.faults import Check, Fault, require_same
from longtable.lab.check.twins import lines_for, replay
from longtable.lab.check.walk import Played


def _game_alone(match: Match) -> object:
    return structs.replace(match.flow.position, habits=[])


def is_a_setting(before: Match, after: Match) -> bool:
    """Whether only a seat's habits changed, which is no move in the game."""
    return before.books.backs == after.books.backs and _game_alone(before) == _game_alone(after)


def check_line(played: Played, after: Match, seats: int) -> None:
    for seat in range(seats):
        if after.sight(seat).can_undo and seat != played.seat:
            raise Fault(Check.UNDO, f"Seat {seat} can undo after another seat's move.")
    if after.sight(played.seat).can_undo and played.used_chance:
        raise Fault(Check.UNDO, "The move used chance, yet it can be taken back.")


def check_nothing_learned(twin: Match, played: Played, change: Change) -> None:
    """A move that can be taken back goes the same way for its mover, whatever the secrets are."""
    echo = replay(twin, played)
    if echo is None:
        raise Fault(
            Check.SECRECY, f"Whether the move is legal depends on what seat {played.seat} cannot know."
        )
    real, imagined = (
        {"sight": each.match.sight(played.seat), "log": lines_for(played.seat, each)}
        for each in (change, echo)
    )
    detail = "The move can be taken back, yet it shows its seat a secret. Call play.reveal()."
    require_same(real, imagined, Check.UNDO, detail)


def check_restores(match: Match, seat: SeatId, earlier: Sequence[Match]) -> None:
    """Undo as far as the match allows. `earlier` holds the match before each of the last moves."""
    for before in reversed(earlier):
        if not match.sight(seat).can_undo:
            return
        match = match.undo(seat).match
        require_same(_game_alone(before), _game_alone(match), Check.UNDO, "Undo gives another position.")
