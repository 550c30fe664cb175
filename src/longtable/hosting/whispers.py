"""Talk between two seats. It is a line of the log that no other reader has, or can count."""

import re
from typing import NamedTuple

from longtable.engine.errors import Refused
from longtable.engine.position import Entry
from longtable.engine.steps import SeatId
from longtable.hosting.snapshot import Snapshot

_COMMAND = re.compile(r"/ ?(?:w|whisper|tell|msg)(?: (.*))?", re.IGNORECASE)


class Whisper(NamedTuple):
    words: str
    to: SeatId | None
    """None if the words begin with the hearer's name."""

    def entry(self, now: Snapshot, seat: SeatId) -> Entry:
        """Raises Refused."""
        others = {other: now.names[other] for other in sorted(now.people) if other != seat}
        if not others:
            raise Refused("There is no other person here to whisper to.")
        to, words = _addressed(self.words, others) if self.to is None else (self.to, self.words)
        if to not in others:
            raise Refused(f"No other person has that seat. {_choices(others)}")
        if not words:
            raise Refused(f"Write what to whisper to {others[to]}.")
        return Entry(f"whispers to {others[to]}: {words}", kind="whisper", by=seat, to=sorted([seat, to]))


def read(text: str, to: SeatId | None) -> Whisper | None:
    """The whisper in a line of chat, if it is one. Raises Refused."""
    if command := _COMMAND.fullmatch(text):
        return Whisper(command[1] or "", None)
    if to is None:
        return None
    if re.match("/(?!/)", text):
        raise Refused("A command cannot be whispered. Talk to everyone first, or start with // to say it.")
    return Whisper(text.removeprefix("/"), to)


def _addressed(words: str, others: dict[SeatId, str]) -> tuple[SeatId, str]:
    """Where two names fit, as "Ann" and "Ann Lee" do, a guess could tell the wrong person."""
    found = {
        seat: match[1] or ""
        for seat, name in others.items()
        if (match := re.fullmatch(rf"{re.escape(name)}[:,]?(?: (.*))?", words, re.IGNORECASE))
    }
    if len(found) > 1:
        raise Refused("That could be for more than one person. Choose who hears it from the list.")
    if not found:
        raise Refused(f"Start with a name. {_choices(others)}")
    return found.popitem()


def _choices(others: dict[SeatId, str]) -> str:
    return f"You can whisper to {' or '.join(others.values())}."
