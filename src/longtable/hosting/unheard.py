"""A table's records as they would be had the whispers between other seats never been sent."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs

from longtable.engine.delta import diff, patch
from longtable.engine.steps import SeatId
from longtable.store.archive import GRAIN, KEYFRAME_EVERY, Record


def by(seat: SeatId, records: Sequence[Record]) -> Iterator[Record]:
    """No number or count is left with a gap that would show where a whisper was."""
    dropped: list[int] = []
    heard: Counter[SeatId] = Counter()
    saved: Any = None
    told: Any = None
    for record in records:
        saved = record.keyframe or patch(saved, record.delta)
        if any(entry.kind == "whisper" and not entry.is_for(seat) for entry in record.log):
            dropped.append(record.sequence)
            heard.update(record.log[0].to or [])
        elif not dropped:
            told = saved
            yield record
        else:
            before, told = told, saved | {"books": _books(saved["books"], dropped, heard)}
            sequence = _renumbered(record.sequence, dropped)
            is_keyframe = sequence % KEYFRAME_EVERY == 0
            yield structs.replace(
                record,
                sequence=sequence,
                undoes=record.undoes and _renumbered(record.undoes, dropped),
                keyframe=told if is_keyframe else None,
                delta=[] if is_keyframe else diff(before, told, grain=GRAIN),
            )


def _books(books: dict[str, Any], dropped: list[int], heard: Counter[SeatId]) -> dict[str, Any]:
    readers = [
        reader | {count: reader[count] - heard[seat] for count in ("version", "lines")}
        for seat, reader in enumerate(books["readers"])
    ]
    backs = [back | {"sequence": _renumbered(back["sequence"], dropped)} for back in books["backs"]]
    return books | {"readers": readers, "sequence": _renumbered(books["sequence"], dropped), "backs": backs}


def _renumbered(sequence: int, dropped: list[int]) -> int:
    return sequence - bisect_left(dropped, sequence)
