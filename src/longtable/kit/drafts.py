"""Checking entries that may name each other: their shapes, their names, and then their game's own rules."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import msgspec

from longtable.engine import Entries, Kind, Refused
from longtable.kit.document import Path
from longtable.kit.fitting import Fault, Fitting
from longtable.kit.references import Key, Plain, key_of, laid_over, respelled
from longtable.kit.spelling import Unheard, spelled


class Draft:
    """An entry as it was given. After `examine` it has either `faults` or its `entry`."""

    def __init__(self, kind: Kind, given: Plain, *, trusted: bool = False) -> None:
        self.kind = kind
        self.fitting = Fitting(given, kind.shape, trusted=trusted)
        self.plain: Plain = self.fitting.value
        self.faults = self.fitting.faults
        self.name = str(self.plain.get("name", ""))
        self.key = key_of(kind.id, self.name)
        self.needs: dict[Key, Path] = {}
        self.entry: Any = None
        if not self.name and not any(fault.path == ("name",) for fault in self.faults):
            self.faults.append(Fault(("name",), "This is empty. Fill it in."))


def examine(drafts: Sequence[Draft], kinds: Sequence[Kind], known: Entries) -> Entries:
    """Find each draft's faults. Gives the sound ones, laid over those `known`."""
    names = _Names(kinds, known)
    own: dict[Key, Draft] = {}
    for draft in drafts:
        if (first := own.setdefault(draft.key, draft)) is draft:
            names.add(draft.kind.id, draft.name)
        elif draft.name:
            says = f"Another {draft.kind.title.lower()} is already called “{first.name[:40]}”. Rename one."
            draft.faults.append(Fault(("name",), says))
    for draft in drafts:
        names.resolve(draft)
        if not draft.faults:
            try:
                draft.entry = msgspec.convert(draft.plain, draft.kind.shape)
            except msgspec.ValidationError as fault:
                draft.faults.append(Fault((), f"{fault}."))
    _spread_faults(drafts, own)
    entries = laid_over(known, sound(drafts), kinds)
    for kind in kinds:
        for draft in drafts:
            if draft.kind is kind and not draft.faults:
                _check(draft, entries)
        _spread_faults(drafts, own)
    return laid_over(known, sound(drafts), kinds) if any(draft.faults for draft in drafts) else entries


def sound(drafts: Sequence[Draft]) -> Entries:
    by_kind: dict[str, dict[str, Any]] = {}
    for draft in drafts:
        if not draft.faults:
            by_kind.setdefault(draft.kind.id, {})[draft.name] = draft.entry
    return Entries(by_kind)


class Inherited(str):
    """The words of a fault that is another entry's doing."""


def _spread_faults(drafts: Sequence[Draft], own: Mapping[Key, Draft]) -> None:
    faulty = [draft for draft in own.values() if draft.faults]
    for cause in faulty:
        for draft in drafts:
            if not draft.faults and cause.key in draft.needs:
                says = Inherited(f"“{cause.name[:40]}” has a fault. Mend that first.")
                draft.faults.append(Fault(draft.needs[cause.key], says))
                faulty.append(draft)


def _check(draft: Draft, entries: Entries) -> None:
    try:
        draft.kind.check(draft.entry, entries)
    except Refused as fault:
        fields = [name for name in re.findall(r"`(\w+)`", fault.message) if name in draft.plain]
        draft.faults.append(Fault(tuple(fields[:1]), fault.message))


class _Names:
    def __init__(self, kinds: Sequence[Kind], known: Entries) -> None:
        self._titles = {kind.id: kind.title.lower() for kind in kinds}
        self._by_kind: dict[str, dict[Key, str]] = {kind.id: {} for kind in kinds}
        for kind in kinds:
            for name in known.of(kind.id):
                self.add(kind.id, name)

    def add(self, kind: str, name: str) -> None:
        self._by_kind[kind][key_of(kind, name)] = name

    def resolve(self, draft: Draft) -> None:
        """Spell each name in the draft as its owner does."""

        def respell(path: Path, name: str, notes: Mapping[str, Any]) -> str:
            if field := notes.get("names_own"):
                choices = _own_names(draft.plain.get(field))
                if meant := spelled(name, choices):
                    return meant
                what = path[-1] if isinstance(path[-1], str) and path[-1].isalpha() else "name"
                draft.faults.append(Fault(path, Unheard(what, name, choices)))
                return name
            for kind in notes["names"]:
                with suppress(KeyError):
                    meant = self._by_kind[kind][key_of(kind, name)]
                    draft.needs.setdefault(key_of(kind, name), path)
                    return meant
            what = " or ".join(self._titles[kind] for kind in notes["names"])
            choices = [each for kind in notes["names"] for each in self._by_kind[kind].values()]
            draft.faults.append(Fault(path, Unheard(what, name, choices)))
            return name

        draft.plain = respelled(draft.plain, draft.kind, respell)


def _own_names(things: object) -> list[str]:
    if not isinstance(things, list | dict):
        return []
    names = (each.get("name") if isinstance(each, dict) else each for each in things)
    return [name for name in names if isinstance(name, str) and name]
