"""From one snapshot to the next. Nothing here has happened until its write is committed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from longtable.engine.forms import Wire
from longtable.engine.match import Change, Match
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.hosting import log, luck
from longtable.hosting.snapshot import Snapshot
from longtable.store.archive import record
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
    made = record(None if now.needs_keyframe else now.match, change, seat, prompt, answer)
    passages = [Passage(made.sequence, made.log, made.undoes), *now.passages]
    if made.keyframe:  # Pruning at every move would be a fifth of its cost.
        passages = log.recent(passages, change.match)
    after = replace(now, match=change.match, passages=passages, needs_keyframe=False)
    return Update(after, Write(now.terms.id, records=[made]))


def moved(now: Snapshot, seat: SeatId, prompt: str, answer: Wire) -> Update:
    match = now.started()
    change = match.move(seat, prompt, answer, luck.for_move(now.terms.seed, match))
    return changed(now, change, seat, prompt, answer)


def seated(now: Snapshot, taken: Sequence[Seat]) -> Update:
    """Fill some seats, and start the game if they were the last."""
    after = replace(now, seats={**now.seats, **{seat.number: seat for seat in taken}})
    write = Write(now.terms.id, seats=list(taken))
    for change in [] if after.open_seats else _opening(after):
        after, step = changed(after, change)
        write.records += step.records
    return Update(after, write)


def _opening(now: Snapshot) -> list[Change]:
    terms = now.terms
    setup = now.game.setup(terms.scenario, now.names, terms.rules, unattended=now.is_unattended)
    start = Match.start(now.game, setup, luck.for_move(terms.seed, None))
    return [start] if terms.seed is None else [start, start.match.note(_SEEDED)]
