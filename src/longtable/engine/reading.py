"""How a game reads entries out of text that is not TOML, such as the stat blocks in its owner's book."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from longtable.engine.content import Entries


@dataclass(frozen=True, kw_only=True)
class Found:
    """One entry that a text holds."""

    kind: str
    entry: Any
    """Of its kind's shape. The library checks it, and skips it if it has a fault."""
    line: int
    read: Mapping[str, str]
    """For the preview: each part of it in words, by label."""
    unsure: Sequence[str] = ()
    """A sentence for each thing that was guessed or left out."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """Further fields for its part of the JSON reply."""


@dataclass(frozen=True)
class Unread:
    """Something that looks like an entry, and could not be made one."""

    line: int
    name: str
    why: str


@dataclass(frozen=True)
class Reading:
    found: Sequence[Found]
    unread: Sequence[Unread] = ()
    supporting: Entries = field(default_factory=Entries)
    """New entries that those found name."""


@dataclass(frozen=True, kw_only=True)
class Reader:
    reads: str
    """In the plural, such as "stat blocks"."""
    layout: str
    """A sentence on what one looks like."""
    read: Callable[[str, Entries], Reading]
    """Takes a text and all that the library has. Lines end in a newline, and a form feed starts a page."""
