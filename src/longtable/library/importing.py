"""Adding a file's or a gift's entries to a library, without changing what is there unless asked to."""

from collections.abc import Mapping, Sequence

from longtable.engine import Refused
from longtable.kit.drafts import Draft
from longtable.kit.references import Key, Plain, free_name, key_of, needs, plain, renamed
from longtable.library.library import Library, called, kept, needs_first, told
from longtable.library.views import Imported, Report, Skipped


def reported(
    library: Library, drafts: Sequence[Draft], wheres: Sequence[str], *, replace: bool = False
) -> tuple[Library, Report]:
    """The library with these sound entries, and a report. `wheres` says where each was found."""
    after, outcomes = merged(library, drafts, replace=replace)
    report = Report([], [])
    for draft, where in zip(drafts, wheres, strict=True):
        if isinstance(outcome := outcomes[draft.key], str):
            report.skipped.append(Skipped(where, outcome))
        else:
            report.imported.append(outcome)
    return after, report


def merged(
    library: Library, drafts: Sequence[Draft], *, replace: bool
) -> tuple[Library, dict[Key, Imported | str]]:
    """The library with these sound entries, and for each what it became or why it was skipped."""
    merger = _Merger(library, {draft.key: plain(draft.entry) for draft in drafts}, replace)
    outcomes: dict[Key, Imported | str] = {}
    rows = {row.id: row for row in library.rows}
    for draft in drafts:
        name = merger.names.get(draft.key, draft.name)
        if why := merger.skipped.get(draft.key):
            outcomes[draft.key] = why
            continue
        row = kept(draft.kind, merger.entry(draft.key), library.own.get(key_of(draft.kind.id, name), ""))
        rows[row.id] = row
        outcomes[draft.key] = imported = Imported(kind=draft.kind.id, name=name)
        if note := merger.notes.get(draft.key):
            imported["note"] = note
    after = library.with_rows(list(rows.values()))
    if harm := after.harm(library):
        raise Refused(harm)
    for entry_id, draft in after.drafts.items():
        if draft.faults and entry_id not in library.drafts:
            raise Refused(f"In this library {called(draft)} would have a fault. {told(draft)}")
    return after, outcomes


class _Merger:
    """Decides, for each arriving entry after those that it needs, whether it comes in and by what name."""

    def __init__(self, library: Library, arriving: Mapping[Key, Plain], replace: bool) -> None:
        self.names: dict[Key, str] = {}
        self.notes: dict[Key, str] = {}
        self.skipped: dict[Key, str] = {}
        self._library = library
        self._arriving = arriving
        self._replace = replace
        self._own = set(library.own)
        self._in_use = {key for draft in library.drafts.values() for key in draft.needs}
        for key in needs_first(arriving, arriving, library.kinds):
            self._place(key)
            if key not in self.skipped:
                self._own.add(key_of(key[0], self.entry(key)["name"]))

    def entry(self, key: Key) -> Plain:
        entry = renamed(self._arriving[key], self._library.kinds[key[0]], self.names)
        return entry | {"name": self.names.get(key, entry["name"])}

    def _place(self, key: Key) -> None:
        library, entry = self._library, self.entry(key)
        kind = library.kinds[key[0]]
        if (there := library.everything.get(key)) is None:
            return
        whose = "built-in" if library.is_built_in(key) else "server's"
        if _same(entry, there) and key in library.own:
            self.skipped[key] = "It is already in the library."
        elif _same(entry, there) and not self._own.intersection(needs(entry, kind)):
            self.skipped[key] = f"It is the same as the {whose} one."
        elif key in library.own and self._replace:
            self.notes[key] = "It replaces the one of that name."
        elif key not in library.own and (self._replace or key not in self._in_use):
            self.notes[key] = f"In this library it takes the place of the {whose} one."
        else:
            self._keep_both(key, entry)

    def _keep_both(self, key: Key, entry: Plain) -> None:
        library, taken = self._library, set(self._arriving)
        while True:
            name = self.names[key] = free_name(entry["name"], "imported", library.kinds[key[0]], taken)
            other = key_of(key[0], name)
            if other in library.own and _same(self.entry(key), library.everything[other]):
                self.skipped[key] = f"It is already in the library, as “{name}”."
                return
            if other not in library.everything and other not in self._own:
                self.notes[key] = f"A different “{entry['name']}” is already here, so both are kept."
                return
            taken.add(other)


def _same(one: Plain, other: Plain) -> bool:
    return one | {"name": ""} == other | {"name": ""}
