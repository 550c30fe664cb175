"""Asking the table to agree: who must, and what is logged. One motion is open at a time."""

from msgspec.structs import replace

from longtable.engine.errors import NotOpen
from longtable.engine.game import CONSENT
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.hosting import updates
from longtable.hosting.snapshot import Snapshot
from longtable.hosting.updates import Update
from longtable.store.rows import Matter, Motion


def put(now: Snapshot, motion: Motion) -> Update:
    if (standing := now.affairs.motion) and not standing.is_carried:
        raise NotOpen(f"{now.names[standing.by]} has asked {standing.says}. Settle that first.", rule=CONSENT)
    now.started()
    motion = replace(motion, number=now.affairs.serial + 1)
    return _with(now, motion, motion.by, f"asks {motion.says}.")


def numbered(now: Snapshot, number: int) -> Motion:
    """The motion that a seat means to answer. Raises NotOpen if that is not the one before the table."""
    motion = now.affairs.motion
    if motion is None or motion.number != number:
        raise NotOpen("That request has been settled.", rule=CONSENT)
    return motion


def agreed_to(now: Snapshot, motion: Motion, seat: SeatId) -> Update:
    if seat not in now.yet_to_agree(motion):
        raise NotOpen("Your agreement is not awaited.", rule=CONSENT)
    motion = replace(motion, ayes=(*motion.ayes, seat))
    return _with(now, replace(motion, is_carried=not now.yet_to_agree(motion)), seat, "agrees.")


def refused(now: Snapshot, motion: Motion, seat: SeatId) -> Update:
    return _with(now, None, seat, "withdraws the request." if seat == motion.by else "does not agree.")


def lapsed(now: Snapshot, motion: Motion) -> Update:
    return _with(now, None, motion.by, "can no longer go back to that move.")


def allowed(now: Snapshot, matter: Matter, seat: SeatId, about: int | None, otherwise: str) -> Update:
    """Use up the table's agreement, unless the seat needs none. Raises NotOpen if it has none."""
    motion = now.affairs.motion
    if motion and motion.is_carried and (motion.matter, motion.by, motion.about) == (matter, seat, about):
        return updates.arranged(now, motion=None)
    if now.yet_to_agree(Motion(matter, seat, about, "")):
        raise NotOpen(otherwise, rule=CONSENT)
    return updates.unchanged(now)


def _with(now: Snapshot, motion: Motion | None, seat: SeatId, says: str) -> Update:
    update = updates.arranged(now, motion=motion)
    return updates.joined(update, updates.noted(update.after, Entry(says, CONSENT, "table", seat), seat))
