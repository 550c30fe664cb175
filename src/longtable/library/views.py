"""What a library tells its owner."""

import re
from typing import Any, Literal, NotRequired, TypedDict

from msgspec import Struct

from longtable.engine import Entries, Kind
from longtable.kit.drafts import Draft
from longtable.kit.spelling import Unheard
from longtable.library.fields import FieldView, fields_of

MOST_FAULTS = 50

Owner = Literal["you", "operator", "built-in"]


class KindView(Struct):
    id: str
    title: str
    plural: str
    played_in: str | None
    fields: list[FieldView]

    @classmethod
    def of(cls, kind: Kind) -> "KindView":
        return cls(kind.id, kind.title, kind.plural, kind.played_in, fields_of(kind.shape))


class FaultView(Struct):
    """`path` leads to the field, by names and list positions. It is empty for the entry as a whole."""

    path: list[str | int]
    says: str


class EntryView(Struct, kw_only=True, omit_defaults=True):
    id: str | None = None
    """Only an entry that the caller can change has one."""
    kind: str
    name: str
    summary: str
    owner: Owner
    entry: dict[str, Any]
    faults: list[FaultView] = []


class LibraryView(Struct):
    kinds: list[KindView]
    entries: list[EntryView]


class Checked(Struct):
    sound: bool
    summary: str
    faults: list[FaultView]


class Named(Struct):
    kind: str
    name: str


class Imported(TypedDict):
    """One that a game's reader found has the last three fields, and any others that the reader gives."""

    kind: str
    name: str
    note: NotRequired[str]
    """What was done about its name, if that was taken."""
    where: NotRequired[str]
    read: NotRequired[dict[str, str]]
    unsure: NotRequired[list[str]]


class Skipped(Struct):
    where: str
    why: str


class Report(Struct, omit_defaults=True):
    imported: list[Imported]
    skipped: list[Skipped]
    supporting: list[Imported] = []
    """What a game's reader made because the entries that it found name them."""


class Gift(Named):
    title: str
    """Its kind's."""
    summary: str
    entry: dict[str, Any]
    needs: list[Named]
    """What comes with it."""


def summary_of(draft: Draft, entries: Entries) -> str:
    return "" if draft.faults else draft.kind.summary(draft.entry, entries)


def faults_of(draft: Draft) -> list[FaultView]:
    """In an editor's words: a field that a fault names in backticks is given its label."""
    if not draft.faults:
        return []
    labels = {field.name: f"“{field.label}”" for field in fields_of(draft.kind.shape)}

    def worded(says: str | Unheard) -> str:
        if isinstance(says, Unheard):
            return says.sentence()
        return re.sub(r"`(\w+)`", lambda found: labels.get(found[1], found[0]), says)

    return [FaultView(list(path), worded(says)) for path, says in draft.faults[:MOST_FAULTS]]
