"""From one snapshot to the next. Nothing here has happened until its write is committed."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

from msgspec import structs

from longtable.engine import forms
from longtable.engine.errors import NotOpen
from longtable.engine.forms import Wire
from longtable.engine.game import SEATS
from longtable.engine.match import Change, Match
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.hosting import clocks, log, luck, pictures
from longtable.hosting.seating import Reseating
from longtable.hosting.snapshot import Snapshot
from longtable.store.archive import Picture, record
from longtable.store.rows import Passage, Seat, Write

_SEEDED = Entry("This table is seeded: anyone who knows the seed can foresee its dice.", kind="table")


class Update(NamedTuple):
    after: Snapshot
    write: Write


def unchanged(now: Snapshot) -> Update:
    return Update(now, Write(now.terms.id))


def joined(first: Update, second: Update) -> Update:
    """One update and then another that was made from its `after`, to be saved as one."""
    one, other = first.write, second.write
    seats, records = one.seats + other.seats, one.records + other.records
    both = structs.replace(one, seats=seats, records=records, affairs=other.affairs or one.affairs)
    return Update(second.after, both)


def changed(
    now: Snapshot,
    change: Change,
    seat: SeatId | None = None,
    prompt: str | None = None,
    answer: Wire | None = None,
) -> Update:
    for entry in change.log:
        if entry.by is not None:
            entry.name = now.names[entry.by]
    made = record(None if now.needs_keyframe else now.match, change, seat, prompt, answer)
    passage = Passage(made.sequence, made.log, made.undoes)
    passages = now.passages.after(passage)
    told = log.carried_on(now.told, passage)
    if made.keyframe:  # Pruning at every move would be a fifth of its cost.
        passages = log.recent(passages, change.match)
    after = now.but(match=change.match, passages=passages, needs_keyframe=False, told=told)
    return Update(after, Write(now.terms.id, records=[made]))


def noted(now: Snapshot, line: Entry, seat: SeatId) -> Update:
    """Log something that a seat has done, unless play has not begun."""
    return changed(now, now.match.note(line), seat) if now.match else unchanged(now)


def arranged(now: Snapshot, **changes: Any) -> Update:
    affairs = structs.replace(now.affairs, serial=now.affairs.serial + 1, **changes)
    return Update(now.but(affairs=affairs), Write(now.terms.id, affairs=affairs))


def without_motion(update: Update) -> Update:
    return joined(update, arranged(update.after, motion=None)) if update.after.affairs.motion else update


def timed(before: Snapshot, update: Update, time: float, mover: SeatId | None = None) -> Update:
    """The update, with the clocks that run after it."""
    due = clocks.wound(update.after, time, mover)
    if due == before.clocks == update.after.clocks:
        return update
    return Update(update.after.but(clocks=due), structs.replace(update.write, clocks=due))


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
    line = Entry(reseating.says, SEATS, "table")
    if now.is_over:
        if not seat.person:  # A lender may still come back, to look.
            raise NotOpen("The game is over.")
        return _then(with_seats(now, [seat]), now.match.note(line))
    name = None if seat.is_empty and not seat.lenders else seat.name
    chance = luck.for_move(now.terms.seed, now.match)
    change = now.match.reseat(seat.number, name, line, chance, is_bot=seat.bot is not None)
    return without_motion(_then(with_seats(now, [seat]), change))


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
    return Update(now.but(pictures=sizes), Write(now.terms.id, pictures=[picture]))


def _then(update: Update, change: Change) -> Update:
    return joined(update, changed(update.after, change))


def _opened(update: Update) -> Update:
    return reduce(_then, _opening(update.after), update)


def _opening(now: Snapshot) -> list[Change]:
    terms = now.terms
    setup = now.game.setup(
        terms.scenario, now.names, terms.rules, unattended=now.is_unattended, empty=now.open_seats
    )
    bots = [seat for seat in now.seats if now.is_a_bots(seat)]
    start = Match.start(now.game, setup, luck.for_move(terms.seed, None), bots)
    return [start] if terms.seed is None else [start, start.match.note(_SEEDED)]
