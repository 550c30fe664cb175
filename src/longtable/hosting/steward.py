"""What a seat may do about the table itself: lend seats, go back, set a time limit, export and archive."""

import asyncio
from collections.abc import Callable
from typing import Literal

from longtable.engine.errors import Malformed, NotOpen
from longtable.engine.game import CONSENT, SEATS, TIME, UNDO
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.hosting import motions, rewinding, seating, tokens, transfer, updates
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.table import Table
from longtable.hosting.updates import Update
from longtable.hosting.views import TurningPoint
from longtable.store.archive import Archive, TimeLimit
from longtable.store.database import Store
from longtable.store.rows import Matter, Motion

MOST_POINTS = 12

_UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}


class Steward:
    """Acts for one seat. What changes the table returns that seat's version, as `Table` does."""

    def __init__(self, table: Table, store: Store, reader: SeatId | None) -> None:
        self._table = table
        self._store = store
        self._seat, self._holder = table.holder(reader)

    async def _do(self, decide: Callable[[Snapshot], Update], *, if_archived: bool = False) -> int:
        return (await self._table.apply(decide, self._holder, if_archived=if_archived)).version(self._seat)

    def _logged(self, update: Update, says: str, rule: str) -> Update:
        line = Entry(says, rule, "table", self._seat)
        return updates.joined(update, updates.noted(update.after, line, self._seat))

    # Seats

    async def lend(self, number: SeatId, to: Literal["bot", "guest"]) -> int:
        def decide(now: Snapshot) -> Update:
            lent = updates.reseated(now, seating.on_loan(now, number, self._seat, to))
            motions.allowed(now, to, self._seat, number, "Lending another's seat needs the table to agree.")
            return lent

        return await self._do(decide)

    async def relink(self, number: SeatId) -> str:
        """A new token for a person's seat. Their old one stops working."""
        token = tokens.new_token()

        def decide(now: Snapshot) -> Update:
            seat = seating.relinked(now, number, token)
            update = motions.allowed(
                now, "link", self._seat, number, "A new link for another's seat needs the table to agree."
            )
            update = updates.joined(update, updates.with_seats(update.after, [seat]))
            whose = "their seat" if number == self._seat else f"{seat.name}'s seat"
            return self._logged(update, f"makes a new link for {whose}, which ends the old one.", SEATS)

        await self._do(decide, if_archived=True)
        return token

    # The time limit

    async def set_limit(self, limit: TimeLimit | None) -> int:
        def decide(now: Snapshot) -> Update:
            self._require_keeper(now, "set the time limit")
            return self._logged(updates.arranged(now, limit=limit), _limit_in_words(limit), TIME)

        return await self._do(decide)

    # Asking the table

    async def turning_points(self) -> list[TurningPoint]:
        found = await asyncio.to_thread(rewinding.points, self._store, self._table.now, self._seat)
        return [each.shown for each in found[:MOST_POINTS]]

    async def ask(self, matter: Matter, about: int | None) -> int:
        """Put a motion. `about` is a seat or, for an undo, a turning point's line. One that needs
        nobody else's agreement is carried at once."""

        def decide(now: Snapshot) -> Update:
            motion = self._motion(now, matter, about)
            if now.yet_to_agree(motion):
                return motions.put(now, motion)
            if matter in ("export", "link"):
                raise NotOpen("That needs nobody's agreement: go ahead.", rule=CONSENT)
            return self._carry_out(now, motion)

        return await self._do(decide, if_archived=matter in ("export", "link"))

    def _motion(self, now: Snapshot, matter: Matter, about: int | None) -> Motion:
        if matter == "export":
            return Motion(matter, self._seat, None, "to export the table, with everybody's secrets in it")
        if matter == "undo":
            if now.is_over:
                raise NotOpen("The game is over, and its secrets are out.", rule=UNDO)
            point = rewinding.point(self._store, now, self._seat, about)
            return Motion(matter, self._seat, point.sequence, f"to go back to before {point.for_all}")
        if about is None:
            raise Malformed("Say which seat that is `about`.")
        if matter == "link":
            name = seating.relinked(now, about, "").name
            return Motion(matter, self._seat, about, f"to make a new link for {name}'s seat")
        seating.on_loan(now, about, self._seat, matter)
        whom = "a bot" if matter == "bot" else "a newcomer"
        return Motion(matter, self._seat, about, f"to lend {now.names[about]}'s seat to {whom}")

    async def answer(self, number: int, *, agrees: bool) -> int:
        """An asker who does not agree withdraws the motion."""

        def decide(now: Snapshot) -> Update:
            motion = motions.numbered(now, number)
            if not agrees:
                return motions.refused(now, motion, self._seat)
            update = motions.agreed_to(now, motion, self._seat)
            motion = update.after.affairs.motion or motion
            if not motion.is_carried or motion.matter in ("export", "link"):
                return update
            return updates.joined(update, self._carry_out(update.after, motion))

        return await self._do(decide, if_archived=True)

    def _carry_out(self, now: Snapshot, motion: Motion) -> Update:
        assert motion.about is not None
        if motion.matter == "bot" or motion.matter == "guest":
            return updates.reseated(now, seating.on_loan(now, motion.about, motion.by, motion.matter))
        standing = [each.sequence for each in rewinding.points(self._store, now, motion.by)]
        if now.is_over or motion.about not in standing:
            return motions.lapsed(now, motion)
        line = Entry(f"takes play {motion.says.removeprefix('to go ')}.", UNDO, "table", motion.by)
        earlier = rewinding.before(self._store, now, motion.about)
        update = updates.changed(now, now.started().rewind(earlier, line), motion.by)
        return updates.without_motion(update)

    # Putting the table away

    async def export(self) -> Archive:
        """Before the end it needs the referee or everybody's agreement, and the table is told."""

        def decide(now: Snapshot) -> Update:
            if now.is_over:
                return updates.unchanged(now)
            otherwise = "An export holds everybody's secrets, so until the end the table must agree to it."
            update = motions.allowed(now, "export", self._seat, None, otherwise)
            return self._logged(update, "exports the table, with its secrets.", CONSENT)

        await self._do(decide, if_archived=True)
        whole = await asyncio.to_thread(transfer.export_table, self._store, self._table.now.terms.id)
        return await asyncio.to_thread(transfer.for_seat, whole, self._seat)

    async def set_archived(self, is_archived: bool) -> int:
        def decide(now: Snapshot) -> Update:
            self._require_keeper(now, "archive or reopen the table")
            if is_archived == now.affairs.is_archived:
                return updates.unchanged(now)
            says = "archives the table." if is_archived else "reopens the table."
            return self._logged(updates.arranged(now, is_archived=is_archived, motion=None), says, CONSENT)

        return await self._do(decide, if_archived=True)

    def require_right_to_delete(self) -> None:
        now = self._table.now
        self._require_keeper(now, "delete the table")
        if now.match and not now.is_over and not now.affairs.is_archived and now.people != [self._seat]:
            raise NotOpen("Others are still playing here. Archive the table first.", rule=CONSENT)

    def _require_keeper(self, now: Snapshot, deed: str) -> None:
        if self._seat not in now.keepers:
            raise NotOpen(f"Only {now.keepers_in_words} may {deed}.")


def _limit_in_words(limit: TimeLimit | None) -> str:
    if limit is None:
        return "lifts the time limit."
    unit, size = next((each for each in _UNITS.items() if limit.seconds % each[1] == 0), ("second", 1))
    then = "a bot steps in" if limit.then == "bot" else "a chance to respond is passed up"
    count = limit.seconds / size
    return f"sets a time limit: after {count:g} {unit}{'s' * (count != 1)}, {then}."
