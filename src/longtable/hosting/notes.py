"""A person's private notes at a table. These calls block."""

import msgspec
from msgspec import Struct

from longtable.engine.errors import NotOpen
from longtable.hosting.errors import TooLarge
from longtable.store.memos import Memos

MOST_CHARACTERS = 20_000

_TOPIC = "notes"


class Notes(Struct):
    text: str
    revision: int
    """Rises with each save. A save names the revision that it was made from."""


def read(memos: Memos) -> Notes:
    return _notes(memos.read(_TOPIC))


def save(memos: Memos, edited: Notes) -> Notes:
    """Raises NotOpen rather than overwrite what another device has saved meanwhile."""
    if len(edited.text) > MOST_CHARACTERS:
        raise TooLarge(f"Your notes have {len(edited.text):,} characters; the most is {MOST_CHARACTERS:,}.")
    stored = memos.read(_TOPIC)
    old, new = _notes(stored), Notes(edited.text, edited.revision + 1)
    if old.text == edited.text:
        return old
    if old.revision != edited.revision or not memos.swap(_TOPIC, stored, new):
        raise NotOpen("Your notes have been changed elsewhere. Read them again first.")
    return new


def _notes(stored: object) -> Notes:
    return Notes("", 0) if stored is None else msgspec.convert(stored, Notes)
