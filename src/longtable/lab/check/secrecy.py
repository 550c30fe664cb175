"""Changing only what a reader cannot know changes nothing that is sent to it."""

import msgspec

from longtable.engine.match import Change, Match
from longtable.engine.steps import SeatId
from longtable.lab.check.faults import Check, require_same
from longtable.lab.check.interview import Interview, Replies, conduct
from longtable.lab.check.twins import lines_for, replay
from longtable.lab.check.walk import Played


def check_replies(twin: Match, interview: Interview, replies: Replies) -> None:
    leak = f"What is sent to {_name(interview.reader)} depends on what it cannot know."
    require_same({"sight": replies.sight}, {"sight": twin.sight(interview.reader)}, Check.SECRECY, leak)
    require_same(replies, conduct(interview, twin), Check.SECRECY, leak)


def check_log(twin: Match, reader: SeatId | None, played: Played, change: Change) -> None:
    """A move that reveals nothing, and leaves a reader the same view, must read the same in its log."""
    if _reveals(twin, change) or not (echo := replay(twin, played)) or _reveals(twin, echo):
        return
    real, imagined = (msgspec.json.encode(each.match.sight(reader).view) for each in (change, echo))
    if real == imagined:
        leak = f"The log tells {_name(reader)} something that its view does not."
        require_same(lines_for(reader, change), lines_for(reader, echo), Check.SECRECY, leak)


def _reveals(before: Match, change: Change) -> bool:
    return change.match.books.rolls != before.books.rolls or change.match.flow.position.result is not None


def _name(reader: SeatId | None) -> str:
    return "a watcher" if reader is None else f"seat {reader}"
