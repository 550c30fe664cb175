"""The record of a table, and the one-file form of it that `export-table` writes.

A record holds facts, not inputs to run again, so a later fix to a rule cannot strand a table.
"""

import json
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from longtable.engine.delta import Delta, patch
from longtable.engine.errors import Malformed
from longtable.engine.match import Change, Match
from longtable.engine.position import Entry, Rolled
from longtable.engine.steps import SeatId

FORMAT = "longtable-table"
VERSION = 2
KEYFRAME_EVERY = 100
DEFAULT_PACE = 1.0
GRAIN = 120
"""A changed value of up to this many bytes is stored whole."""

Pace = Annotated[float, Meta(ge=0, le=3600, description="Seconds between bots' moves.")]


class Record(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One change to a match. What came of it is either a whole `keyframe` or a `delta` from the last."""

    sequence: Annotated[int, Meta(ge=1, lt=2**31)]
    time: datetime
    seat: SeatId | None = None
    prompt: str | None = None
    answer: dict[str, Any] | None = None
    drawn: list[int] = []
    rolled: list[Rolled] = []
    log: list[Entry] = []
    undoes: int | None = None
    keyframe: dict[str, Any] | None = None
    delta: Delta = []


class Player(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Who has a seat: a person, unless it names a bot or is `empty`."""

    name: str
    bot: str | None = None
    empty: bool = False


class TimeLimit(Struct, frozen=True, forbid_unknown_fields=True):
    """How long play waits for a person. Then a response window is passed, and perhaps a bot steps in."""

    seconds: Annotated[float, Meta(ge=1, le=30 * 24 * 3600)]
    then: Literal["pass", "bot"] = "bot"


class Picture(Struct, frozen=True, forbid_unknown_fields=True):
    """One that a referee has uploaded. Whoever knows its ID may see it."""

    id: str
    media_type: str
    data: bytes


class Archive(Struct, kw_only=True, forbid_unknown_fields=True):
    """A whole table, with the game's secrets but with nothing that would open a seat at the original."""

    format: str = FORMAT
    version: int = VERSION
    game: str
    scenario: str
    rules: dict[str, Any]
    """The house rules, in wire form."""
    seats: list[Player]
    seed: int | None = None
    pace: Pace = DEFAULT_PACE
    limit: TimeLimit | None = None
    records: list[Record]
    """Empty for a table that has not started."""
    pictures: list[Picture] = []


def record(
    previous: Match | None,
    change: Change,
    seat: SeatId | None = None,
    prompt: str | None = None,
    answer: dict[str, Any] | None = None,
) -> Record:
    """The facts of a change. `previous` is the match as the last record left it; None makes a keyframe."""
    match, sequence = change.match, change.match.books.sequence
    base = previous if sequence % KEYFRAME_EVERY else None
    return Record(
        sequence=sequence,
        time=datetime.now(UTC),
        seat=seat,
        prompt=prompt,
        answer=answer,
        drawn=change.drawn,
        rolled=list(change.rolled),
        log=change.log,
        undoes=change.undoes,
        keyframe=None if base else match.saved,
        delta=match.delta_from(base, GRAIN) if base else [],
    )


def saved_match(records: Sequence[Record]) -> dict[str, Any]:
    """What `Match.load` takes, as the last of these records left it. They must reach back to a keyframe."""
    keyframes = [index for index, each in enumerate(records) if each.keyframe is not None]
    if not keyframes:
        raise Malformed("The table's record is damaged: it has no keyframe.")
    saved: Any = records[keyframes[-1]].keyframe
    if records[-1].sequence - records[keyframes[-1]].sequence != len(records) - 1 - keyframes[-1]:
        raise Malformed(f"The table's record is damaged: a move before {records[-1].sequence} is missing.")
    for each in records[keyframes[-1] + 1 :]:
        try:
            saved = patch(saved, each.delta)
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as fault:
            raise Malformed(f"The table's record is damaged at move {each.sequence}.") from fault
    return dict(saved)


def encode(archive: Archive) -> bytes:
    return msgspec.json.encode(archive) + b"\n"


def decode(data: bytes) -> Archive:
    """Read an export, in whichever Unicode encoding an editor or a shell has left it. Raises Malformed."""
    document = _parse(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Malformed("This is not a Longtable table export. `longtable export-table` makes one.")
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise Malformed(
            f"This table was exported by a newer Longtable, in format {version}; "
            f"this one reads up to format {VERSION}. Update to import it."
        )
    try:
        archive = msgspec.convert(document, Archive)
    except msgspec.ValidationError as fault:
        raise Malformed(f"This table export is damaged: {fault}.") from fault
    for before, after in zip(archive.records, archive.records[1:], strict=False):
        if after.sequence != before.sequence + 1:
            raise Malformed(
                f"This table export is damaged: move {after.sequence} follows move {before.sequence}."
            )
    return archive


def _parse(data: bytes) -> object:
    try:
        text = data.decode(json.detect_encoding(data)).strip()
    except UnicodeDecodeError as fault:
        raise Malformed("This is not a Longtable table export: it is not UTF-8 or UTF-16 text.") from fault
    if not text:
        raise Malformed("This file is empty, so it is not a Longtable table export.")
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as fault:
        if FORMAT not in text:
            raise Malformed("This is not a Longtable table export: it is not JSON.") from fault
        raise Malformed(f"This table export is cut short or damaged: {fault}.") from fault
