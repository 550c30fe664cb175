"""A table's clocks: its time limit on people, and its game's deadlines.

Each has a key that lasts while it runs. `Snapshot.clocks` says when each is due, in seconds since 1970.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from longtable.engine.parley import Forgo
from longtable.engine.steps import SeatId

if TYPE_CHECKING:
    from longtable.hosting.snapshot import Snapshot

LATE = 0.0
"""The time on a clock whose seat has been called late. It stays so until they move or play goes on."""
BOTS = "bots"
"""The key of a clock that is overdue while bots are to move, so that a new server opens their table."""


class Clock(NamedTuple):
    key: str
    seconds: float
    seat: SeatId
    prompt: str | None
    """What is answered with its defaults when time is up. Without one, a bot chooses the seat's move."""
    says: str | None = None
    """A deadline's words. A time limit has none."""


def running(now: "Snapshot") -> Iterator[Clock]:
    if now.match is None or now.affairs.is_archived:
        return
    for key, alarm in now.match.alarms():
        yield Clock(key, alarm.hours * 3600, alarm.prompt.seat, now.match.id_of(alarm.prompt), alarm.says)
    if (limit := now.affairs.limit) is None:
        return
    for seat in filter(now.is_asked, now.match.waiting_for):
        passes = [each.prompt for each in now.match.flow.required(seat) if isinstance(each.prompt, Forgo)]
        if passes or (limit.then == "bot" and seat != now.referee):
            key = f"seat {seat}: {now.seats[seat].person}, {limit.seconds:.3f}"
            yield Clock(key, limit.seconds, seat, now.match.id_of(passes[0]) if passes else None)


def wound(now: "Snapshot", time: float, mover: SeatId | None) -> dict[str, float]:
    """The clocks after a change. That of a person who has just moved starts afresh."""
    due = {BOTS: LATE} if now.awaited_bots() else {}
    for clock in running(now):
        goes_on = clock.key in now.clocks and (clock.says is not None or clock.seat != mover)
        due[clock.key] = now.clocks[clock.key] if goes_on else time + clock.seconds
    return due
