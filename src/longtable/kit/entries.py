"""Files of named entries, such as heroes and encounters: a game's own, and those that people write."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any, NamedTuple

import msgspec
from msgspec import Meta

from longtable.engine import Content, Entries, FromLibrary, Kind, Refused
from longtable.engine.errors import no_such
from longtable.kit.content import read_toml


def names_a(*kinds: str) -> Meta:
    """Marks a text field that holds the name of an entry of one of these kinds. It may be left empty."""
    return Meta(extra={"names": kinds})


def names_own(field: str) -> Meta:
    """Marks a text field that holds the name of one of the things in another field of the same entry."""
    return Meta(extra={"names_own": field})


DICE_NOTATION = Meta(extra={"dice": True})
"""Marks a text field that holds a dice expression. It may be left empty."""


def read_entries(text: str, kinds: Sequence[Kind], known: Entries) -> Entries:
    """The entries of a file, which may name each other and those `known`. A fault raises Refused."""
    lists: Any = list
    shape = msgspec.defstruct("File", [("game", str, ""), *((k.id, lists[k.shape], []) for k in kinds)])
    file = read_toml(text, shape)
    found = Entries({kind.id: {each.name: each for each in getattr(file, kind.id)} for kind in kinds})
    for kind in kinds:
        for entry in found.of(kind.id).values():
            kind.check(entry, known | found)
    return found


def load_entries(package: str, kinds: Sequence[Kind], *names: str) -> Content:
    """A game's content, from the files `content/<name>.toml` of its package, each after those it needs."""
    entries = Entries()
    for name in names:
        text = files(package).joinpath("content", f"{name}.toml").read_text(encoding="utf-8")
        entries |= read_entries(text, kinds, entries)
    return Content(kinds, entries)


def entry_field(name: str, label: str, content: Content, *kinds: str, **more: Any) -> FromLibrary:
    """A field for a built-in entry or one from a library. `chosen_entry` reads its value."""
    built_in = [each for kind in kinds for each in content.built_in.of(kind)]
    return FromLibrary(name, label, built_in, kinds=kinds, **more)


class Chosen(NamedTuple):
    kind: str
    entry: Any
    entries: Entries
    """All that it may name."""


def chosen_entry(text: str, content: Content, *kinds: str) -> Chosen:
    """The built-in entry of that name, or a file's last entry of the last of these kinds that it has."""
    if "=" not in text:
        for kind in kinds:
            if text in content.built_in.of(kind):
                return Chosen(kind, content.built_in.of(kind)[text], content.built_in)
        raise Refused(no_such(kinds[0], text, [name for k in kinds for name in content.built_in.of(k)]))
    found = read_entries(text, content.kinds, content.built_in)
    for kind in reversed([kind.id for kind in content.kinds if kind.id in kinds]):
        if entries := list(found.of(kind).values()):
            return Chosen(kind, entries[-1], content.built_in | found)
    raise Refused(f"That file has no {' or '.join(kinds)}.")
