"""Changing only what a reader cannot know changes nothing that is sent to it."""

from random import Random

import msgspec

from longtable.engine.match import Change, Match
from longtable.engine.spread import Sight
from longtable.engine.steps import SeatId
from longtable.lab.check.faults import Check, require_same
from longtable.lab.check.interview import Interview, Replies, conduct
from longtable.lab.check.twins import imagine_twin, lines_for, replay
from longtable.lab.check.walk import Played


def check_sight(twin: Match, reader: SeatId | None, sight: Sight) -> None:
    require_same({"sight": sight}, {"sight": twin.sight(reader)}, Check.SECRECY, _leak(reader))


def check_replies(twin: Match, interview: Interview, replies: Replies) -> None:
    check_sight(twin, interview.reader, replies.sight)
    require_same(replies, conduct(interview, twin), Check.SECRECY, _leak(interview.reader))


def check_cards_offered(before: Match, played: Played, change: Change, rng: Random) -> None:
    """Where a move stops for a real card, the cards on offer do not show which ones others hold."""
    for seat in sorted({held.roll.by for held in change.match.flow.position.held if held.roll.cards}):
        twin = imagine_twin(before, seat, rng)
        if not (twin and (real := replay(before, played)) and (echo := replay(twin, played))):
            continue
        views = {msgspec.json.encode(each.match.sight(seat).view) for each in (real, echo)}
        ours, theirs = _cards_offered(real.match, seat), _cards_offered(echo.match, seat)
        if len(views) == 1 and ours and theirs:
            leak = f"The cards offered to seat {seat} depend on what it cannot know. Give them as `among`."
            require_same(ours, theirs, Check.SECRECY, leak)


def _cards_offered(match: Match, seat: SeatId) -> list[list[str]]:
    return [held.roll.cards for held in match.flow.position.held if held.roll.by == seat and held.roll.cards]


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


def _leak(reader: SeatId | None) -> str:
    return f"What is sent to {_name(reader)} depends on what it cannot know."


def _name(reader: SeatId | None) -> str:
    return "a watcher" if reader is None else f"seat {reader}"
