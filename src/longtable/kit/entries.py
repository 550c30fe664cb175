"""Files of named entries, such as heroes and encounters: a game's own, and those that people write."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Meta

from longtable.engine import Content, Entries, FromLibrary, Kind, Refused
from longtable.kit.content import content_text
from longtable.kit.entry_files import read_file, read_own_files
from longtable.kit.spelling import Unheard, spelled


def names_a(*kinds: str) -> Meta:
    """Marks a text field that holds the name of an entry of one of these kinds. It may be left empty."""
    return Meta(extra={"names": kinds})


def names_own(field: str) -> Meta:
    """Marks a text field that holds the name of one of the things in another field of the same entry."""
    return Meta(extra={"names_own": field})


DICE_NOTATION = Meta(extra={"dice": True})
"""Marks a text field that holds a dice expression. It may be left empty."""


def load_entries(package: str, kinds: Sequence[Kind], *names: str) -> Content:
    """A game's content, from the files `content/<name>.toml` of its package, which may name each other's.

    A fault raises ValueError, naming the file and the line.
    """
    texts = {f"{package}, content/{name}.toml": content_text(package, name) for name in names}
    try:
        return read_own_files(texts, kinds)
    except Refused as fault:
        raise ValueError(fault.message) from fault


def entry_field(name: str, label: str, content: Content, *kinds: str, **more: Any) -> FromLibrary:
    """A field for a built-in entry or one from a library. `chosen_entry` reads its value."""
    built_in = [each for kind in kinds for each in content.built_in.of(kind)]
    return FromLibrary(name, label, built_in, kinds=kinds, **more)


class Chosen(NamedTuple):
    kind: str
    entry: Any
    entries: Entries
    """All that it may name."""


@lru_cache(maxsize=32)  # A simulation asks for the same file at the start of every game.
def chosen_entry(text: str, content: Content, *kinds: str) -> Chosen:
    """The built-in entry of that name, or else a file's last entry of any of these kinds."""
    built_in = content.built_in
    what = " or ".join(kind.title.lower() for kind in content.kinds if kind.id in kinds)
    for kind in kinds:
        if name := spelled(text, built_in.of(kind)):
            return Chosen(kind, built_in.of(kind)[name], built_in)
    if "=" not in text and "[" not in text:
        known = [name for kind in kinds for name in built_in.of(kind)]
        raise Refused(Unheard(what, text.strip(), known).sentence())
    file = read_file(text, content.kinds, built_in, content.game)
    for draft in reversed(file.drafts):
        if draft.kind.id in kinds:
            return Chosen(draft.kind.id, draft.entry, file.entries)
    raise Refused(f"That file has no {what}.")
