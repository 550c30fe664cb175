"""What a reader may know of a table's past. The replay and the chronicle learn of it only from here."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import structs

from longtable.engine.errors import Malformed, NotOpen
from longtable.engine.position import Entry, Result
from longtable.engine.steps import SeatId
from longtable.hosting import log
from longtable.hosting.snapshot import Snapshot
from longtable.kit import listed
from longtable.store import moments
from longtable.store.archive import saved_match
from longtable.store.database import Store
from longtable.store.errors import Unavailable

Shown = Literal["mine", "public", "all"]

GAME_KINDS = ("line", "pass", "heading", "words", "table")
"""The lines of the game itself, whose secrets come out when it ends. Talk between seats never does."""
_TALK_KINDS = ("chat", "roll", "odds")


class Line(NamedTuple):
    sequence: int
    """Of its record. It counts hidden moves too, so it goes to no reader."""
    entry: Entry
    undone: bool


@dataclass(frozen=True)
class Hindsight:
    """One way of looking back from `now`. Making one raises NotOpen unless the reader may look so."""

    now: Snapshot
    reader: SeatId | None
    shown: Shown

    def __post_init__(self) -> None:
        self.now.started()
        if self.shown == "all" and not self.now.is_over:
            raise NotOpen("Everything is shown only once the game is over.")

    @property
    def seat(self) -> SeatId | None:
        """Whose view of the board is the usual one."""
        if self.shown == "all" and self.now.referee is not None:
            return self.now.referee
        return None if self.shown == "public" else self.reader

    def require_view_of(self, seat: SeatId | None) -> None:
        if seat is not None and seat not in range(len(self.now.names)):
            raise Malformed(f"There is no such seat: they are numbered 0 to {len(self.now.names) - 1}.")
        if seat != self.seat and self.shown != "all":
            raise NotOpen("Another seat's view is shown only with everything, once the game is over.")

    def lines(self, store: Store) -> list[Line]:
        """Oldest first. This blocks."""
        match = self.now.started()
        passages = moments.whole_log(store, self.now.terms.id, match.books.sequence)
        kept = [[entry for entry in passage.log if self._shows(entry)] for passage in passages]
        opened = (
            structs.replace(passage, log=[structs.replace(entry, to=None) for entry in entries])
            for passage, entries in zip(passages, kept, strict=True)
        )
        places = [(p.sequence, e) for p, entries in zip(passages, kept, strict=True) for e in entries[::-1]]
        marked = zip(places, log.lines(opened, match, None), strict=True)
        return [Line(sequence, entry, line.undone) for (sequence, entry), line in marked][::-1]

    def _shows(self, entry: Entry) -> bool:
        is_heard = entry.is_for(None if self.shown == "public" else self.reader)
        if entry.kind in GAME_KINDS:
            return is_heard or self.shown == "all"
        return is_heard and entry.kind in _TALK_KINDS

    def board(self, store: Store, sequence: int, seat: SeatId | None) -> tuple[Any, Result | None]:
        """A seat's view as a record left it, and the result if there was one by then. This blocks."""
        self.require_view_of(seat)
        game = self.now.game
        try:
            saved = saved_match(moments.leading_to(store, self.now.terms.id, sequence))
            position = saved["position"]
            for upgrade in game.upgrades[saved["format"] - 1 :]:
                position = upgrade(position)
            state = msgspec.json.decode(msgspec.json.encode(position["state"]), type=game.state)
            result: Result | None = msgspec.convert(position.get("result"), Result | None)
        except (Malformed, LookupError, TypeError, msgspec.ValidationError) as fault:
            raise Unavailable("The table's record is damaged at this point of the game.") from fault
        return game.view(state, seat), result

    def speaker(self, entry: Entry) -> str:
        return "" if entry.by is None else entry.name or self.now.names[entry.by]

    def wording(self, entry: Entry) -> str:
        """A line with the name of whoever said or did it."""
        if entry.by is None:
            return entry.text
        shape = {"words": "{}: “{}”", "chat": "{}: {}"}.get(entry.kind, "{} {}")
        return shape.format(self.speaker(entry), entry.text)

    def secrecy(self, entry: Entry) -> str:
        """The mark on a private line. Who else heard it may itself be a secret, until the end."""
        if entry.to is None:
            return ""
        hearers = [name for seat, name in enumerate(self.now.names) if seat in entry.to]
        return f"only {listed(hearers)}" if self.shown == "all" and hearers else "secret"
