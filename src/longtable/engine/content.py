"""The kinds of thing that people can make for a game and keep in a library: heroes, foes, encounters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Entries:
    """Named things, by the ID of their kind. Each is a Struct with a `name`."""

    by_kind: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def of(self, kind: str) -> Mapping[str, Any]:
        """Those of one kind, by name."""
        return self.by_kind.get(kind, {})

    def __or__(self, other: "Entries") -> "Entries":
        """Both together. Where they share a name, the other's stands."""
        kinds = {**self.by_kind, **other.by_kind}
        return Entries({kind: {**self.of(kind), **other.of(kind)} for kind in kinds})


def _sound(entry: Any, entries: Entries) -> None:
    return None


def _no_summary(entry: Any, entries: Entries) -> str:
    return ""


@dataclass(frozen=True, kw_only=True)
class Kind:
    """One kind of entry. In a file, each is a table under `[[id]]` with the fields of `shape`."""

    id: str
    title: str
    plural: str
    shape: type[Any]
    check: Callable[[Any, Entries], None] = _sound
    """Raises Refused at a fault that the shape cannot express. All that the entry names is in `Entries`."""
    summary: Callable[[Any, Entries], str] = _no_summary
    """A line about a sound entry, with the figures that follow from it."""
    played_in: str | None = None
    """The scenario that plays one, taking it as the house rule that has this kind's ID for its name."""
    upgrades: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()
    """Each turns a stored entry, as plain JSON, into the next format. Only ever append to this."""

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1


@dataclass(frozen=True, eq=False)
class Content:
    """A game's kinds, each after those that it names, and the entries that it comes with."""

    kinds: Sequence[Kind]
    built_in: Entries
    game: str = ""
    """The ID that its files give as `game`, by which another game's are told apart."""
