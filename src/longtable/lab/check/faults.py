"""What the check can find, and how it tells of it."""

import json
import traceback
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import msgspec

from longtable.engine import delta
from longtable.store import archive


class Check(StrEnum):
    CRASH = "crash"
    DEAD_END = "dead end"
    ENDLESS = "endless game"
    INVARIANTS = "invariants"
    SAVING = "save and load"
    REFUSAL = "refusal"
    DETERMINISM = "determinism"
    UNDO = "undo"
    SECRECY = "secrecy"
    CARDS = "rule cards"
    BOTS = "bots"


class Fault(Exception):
    """A game has failed one of the checks."""

    def __init__(self, check: Check, detail: str) -> None:
        super().__init__(detail)
        self.check = check


@dataclass(frozen=True)
class Failure:
    """A fault, with all that is needed to see it again."""

    cause: Exception
    """A Fault, or whatever the game raised."""
    table: archive.Archive
    """The table as it stood just before the failing move."""
    seed: int
    game_number: int
    move_number: int
    """Counted from 1. At 0, the game failed as it started."""
    move: str

    @property
    def check(self) -> Check:
        return self.cause.check if isinstance(self.cause, Fault) else Check.CRASH

    def __str__(self) -> str:
        table = self.table
        detail = str(self.cause) if isinstance(self.cause, Fault) else _crash(self.cause)
        return (
            f"{table.game} fails the “{self.check}” check. {detail}\n"
            f"  Scenario {table.scenario}, {len(table.seats)} seats, house rules {json.dumps(table.rules)}\n"
            f"  Seed {self.seed}, game {self.game_number}, move {self.move_number}: {self.move}"
        )

    def save(self, folder: Path) -> Path:
        """Write a file that `longtable import-table` opens."""
        name = f"longtable-fault-{self.table.game}-{self.table.scenario}-{self.seed}-{self.game_number}.json"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(archive.encode(self.table))
        return folder / name


def require_same(one: object, other: object, check: Check, detail: str) -> None:
    """Raise a Fault, which says where they first differ, unless two things are the same bytes as JSON."""
    first, second = msgspec.json.encode(one), msgspec.json.encode(other)
    if first == second:
        return
    before, after = msgspec.json.decode(first), msgspec.json.decode(second)
    path = delta.diff(before, after)[0][0]
    where = ".".join(map(str, path)) or "the top"
    raise Fault(check, f"{detail} At {where}: {_excerpt(before, path)} against {_excerpt(after, path)}.")


def _excerpt(document: object, path: list[str | int]) -> str:
    try:
        for key in path:
            document = document[key]  # type: ignore[index]
    except LookupError:
        return "nothing"
    text = json.dumps(document, ensure_ascii=False)
    return text if len(text) <= 200 else f"{text[:200]}…"


def _crash(cause: Exception) -> str:
    frame = traceback.extract_tb(cause.__traceback__)[-1]
    return f"{type(cause).__name__} in {frame.name} ({Path(frame.filename).name}:{frame.lineno}): {cause}"
