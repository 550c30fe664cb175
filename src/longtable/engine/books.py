"""What a live match keeps besides its position: each reader's counts, and the way back for undo."""

from msgspec import Struct

from longtable.engine import delta
from longtable.engine.steps import SeatId


class Reader(Struct):
    """The counts kept for one seat, or for all watchers. They move only with what that reader can see."""

    version: int = 0
    lines: int = 0
    issued: int = 0
    ids: dict[str, str] = {}
    """The ID of each open prompt, by its key."""


class Back(Struct):
    """The way back from one move, and who heard of that move (None for everyone)."""

    sequence: int
    delta: delta.Delta
    heard_by: list[SeatId] | None


class Books(Struct):
    """All that a match keeps besides its position."""

    readers: list[Reader]
    """One for each seat, and last the watchers'."""
    sequence: int = 0
    rolls: int = 0
    """Goes up with every move that uses chance. A seeded table seeds each move with it."""
    mover: SeatId | None = None
    backs: list[Back] = []

    def turned(self) -> "Books":
        """A copy in which to enter the next change."""
        readers = [Reader(each.version, each.lines, each.issued, each.ids.copy()) for each in self.readers]
        return Books(readers, self.sequence + 1, self.rolls, self.mover, self.backs[:])

    def delta_from(self, earlier: "Books", grain: int) -> delta.Delta:
        """As the `books` of a saved match."""
        changes: delta.Delta = []
        for place, reader in enumerate(self.readers):
            if reader != (was := earlier.readers[place]):
                changes += delta.of_changed(was, reader, within=("books", "readers", place), grain=grain)
        for name in self.__struct_fields__[1:]:
            if (new := getattr(self, name)) != (old := getattr(earlier, name)):
                changes += delta.of_changed(old, new, within=("books", name), grain=grain)
        return changes
