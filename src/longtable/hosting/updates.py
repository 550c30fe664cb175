"""From one snapshot to the next. Nothing here has happened until its write is committed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from msgspec import structs

from longtable.engine import forms
from longtable.engine.errors import NotOpen
from longtable.engine.forms import Wire
from longtable.engine.game import SEATS
from longtable.engine.match import Change, Match
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.hosting import log, luck, pictures
from longtable.hosting.seating import Reseating
from longtable.hosting.snapshot import Snapshot
from longtable.store.archive import Picture, record
from longtable.store.rows import Passage, Seat, Write

_SEEDED = Entry("This table is seeded: anyone who knows the seed can foresee its dice.", kind="table")


class Update(NamedTuple):
    after: Snapshot
    write: Write


def changed(
    now: Snapshot,
    change: Change,
    seat: SeatId | None = None,
    prompt: str | None = None,
    answer: Wire | None = None,
) -> Update:
    if now.referee is not None:
        signed = [e if e.by is None else structs.replace(e, name=now.names[e.by]) for e in change.log]
        change = change._replace(log=signed)
    made = record(None if now.needs_keyframe else now.match, change, seat, prompt, answer)
    passages = [Passage(made.sequence, made.log, made.undoes), *now.passages]
    if made.keyframe:  # Pruning at every move would be a fifth of its cost.
        passages = log.recent(passages, change.match)
    after = replace(now, match=change.match, passages=passages, needs_keyframe=False)
    return Update(after, Write(now.terms.id, records=[made]))


def moved(now: Snapshot, seat: SeatId, prompt: str, answer: Wire) -> Update:
    match = now.started()
    require_uploads(now, seat, prompt, answer)
    change = match.move(seat, prompt, answer, luck.for_move(now.terms.seed, match))
    return changed(now, change, seat, prompt, answer)


def require_uploads(now: Snapshot, seat: SeatId, prompt: str, answer: Wire) -> None:
    if now.referee is not None:  # No other table has pictures.
        fields = now.started().form(seat, prompt).fields
        pictures.require_uploaded(fields, forms.read_partial(fields, answer), now.pictures)


def seated(now: Snapshot, seats: Sequence[Seat]) -> Update:
    """Change some seats before the start, and start the game if none is left open."""
    update = with_seats(now, seats)
    return update if update.after.open_seats else _opened(update)


def started_early(now: Snapshot) -> Update:
    """The empty seats are saved as such, so a guest who takes one at this moment conflicts with the start."""
    return _opened(with_seats(now, [Seat(n, now.names[n], is_empty=True) for n in now.open_seats]))


def reseated(now: Snapshot, reseating: Reseating) -> Update:
    seat = reseating.seat
    if now.match is None:
        return seated(now, [seat])
    if now.is_over:
        raise NotOpen("The game is over.")
    line, name = Entry(reseating.says, SEATS, "table"), None if seat.is_empty else seat.name
    change = now.match.reseat(seat.number, name, line, luck.for_move(now.terms.seed, now.match))
    return _then(with_seats(now, [seat]), change)


def with_seats(now: Snapshot, seats: Sequence[Seat]) -> Update:
    """Only the seats change. The game is not told."""
    counted = [
        structs.replace(seat, serial=serial, person=seat.person or (serial if seat.token_hash else 0))
        for serial, seat in enumerate(seats, now.seatings + 1)
    ]
    return Update(now.with_seats(counted), Write(now.terms.id, seats=counted))


def with_picture(now: Snapshot, picture: Picture) -> Update:
    sizes = {**now.pictures, picture.id: len(picture.data)}
    pictures.require_room(sizes.values())
    return Update(replace(now, pictures=sizes), Write(now.terms.id, pictures=[picture]))


def _then(update: Update, change: Change) -> Update:
    after, step = changed(update.after, change)
    return Update(after, structs.replace(update.write, records=update.write.records + step.records))


def _opened(update: Update) -> Update:
    return reduce(_then, _opening(update.after), update)


def _opening(now: Snapshot) -> list[Change]:
    terms = now.terms
    setup = now.game.setup(
        terms.scenario, now.names, terms.rules, unattended=now.is_unattended, empty=now.open_seats
    )
    start = Match.start(now.game, setup, luck.for_move(terms.seed, None))
    return [start] if terms.seed is None else [start, start.match.note(_SEEDED)]
