"""All that can be done with one owner's library for one game. Every method blocks on the database."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import msgspec

from longtable.engine import Content, Refused
from longtable.engine.errors import Unknown
from longtable.engine.game import AnyGame
from longtable.kit.entry_files import decoded, read_file
from longtable.kit.references import Plain, free_name, key_of, plain
from longtable.library.files import MOST_FILE_BYTES, FileTooLarge, exported, most_bytes
from longtable.library.importing import reported
from longtable.library.library import Library, called, kept, told
from longtable.library.reading import read_into, source_of
from longtable.library.trials import Trial, trials_of
from longtable.library.views import (
    Checked,
    EntryView,
    FaultView,
    Gift,
    KindView,
    LibraryView,
    Named,
    Report,
    faults_of,
    summary_of,
)
from longtable.store.database import Store
from longtable.store.errors import Conflict
from longtable.store.libraries import Kept, Libraries

OPERATOR = "operator"
"""The owner of the library that everyone at a server is offered. Any other owner is the hash of a key."""

MOST_ENTRIES = 500
MOST_STORED_BYTES = 512 * 1024
MOST_GIFTS = 100

_TRIES = 20

T = TypeVar("T")


def content_of(game: AnyGame) -> Content:
    if game.content is None:
        raise Unknown(f"{game.title} has no library: it has no kinds of entry to keep, import or export.")
    return game.content


class Keeper:
    def __init__(self, store: Store, game: AnyGame, owner: str) -> None:
        self._game = game.id
        self._content = content_of(game)
        self._reader = game.reader
        self.most_bytes = most_bytes(game)
        self._libraries = Libraries(store, game.id)
        self._owner = owner

    def library(self) -> Library:
        return self._read()[1]

    def view(self) -> LibraryView:
        return LibraryView([KindView.of(kind) for kind in self._content.kinds], self.library().views())

    def check(self, kind: str, entry: Plain, entry_id: str | None = None) -> Checked:
        """What saving the entry would find."""
        before = self.library()
        row = _row(before, kind, entry, entry_id)
        after = before.with_entry(row)
        draft = after.drafts[row.id]
        faults = faults_of(draft) or [FaultView([], harm) for harm in [after.harm(before)] if harm]
        return Checked(not faults, summary_of(draft, after.entries), faults)

    def trials(self, kind: str, entry: Plain, entry_id: str | None = None) -> list[Trial]:
        """The ways to put an entry to the test, as it would be if it were saved."""
        library = self.library()
        row = _row(library, kind, entry, entry_id)
        if not entry_id and library.everything.get(key := key_of(row.kind, entry.get("name"))) == entry:
            return trials_of(self._game, library, key)
        library, view = _saved(library, row)
        return trials_of(self._game, library, key_of(view.kind, view.name))

    def save(self, kind: str | None, entry: Plain, entry_id: str | None = None) -> EntryView:
        """A new entry, or one in the place of that with this ID."""
        return self._change(lambda library: _saved(library, _row(library, kind, entry, entry_id)))

    def duplicate(self, kind_id: str, name: str) -> EntryView:
        def change(library: Library) -> tuple[Library, EntryView]:
            kind = library.kind(kind_id)
            entry = library.as_written(library.find(kind, name))
            new_name = free_name(str(entry.get("name")), "copy", kind, library.everything)
            return _saved(library, kept(kind, entry | {"name": new_name}))

        return self._change(change)

    def delete(self, entry_id: str) -> None:
        self._change(lambda library: (library.without(entry_id), None))

    def import_file(self, data: bytes, name: str, *, dry_run: bool = False, replace: bool = False) -> Report:
        """All of a TOML file's entries, or none. Of any other, those that the game's reader can read."""
        if (reader := self._reader) and (source := source_of(data, name, reader)):
            return self._change(
                partial(read_into, source=source, reader=reader, replace=replace), dry_run=dry_run
            )
        if len(data) > MOST_FILE_BYTES:
            raise FileTooLarge(name, MOST_FILE_BYTES)

        def change(library: Library) -> tuple[Library, Report]:
            file = read_file(decoded(data), self._content.kinds, library.entries, self._game, name)
            places = zip(file.drafts, file.lines, strict=True)
            wheres = [f"line {line}, {draft.kind.id} “{draft.name}”" for draft, line in places]
            return reported(library, file.drafts, wheres, replace=replace)

        return self._change(change, dry_run=dry_run)

    def export(self, kind: str | None = None, name: str | None = None) -> str:
        return exported(self._game, self.library(), kind, name)

    def give(self, kind_id: str, name: str) -> str:
        """The code by which anyone can copy the entry as it is now."""
        library = self.library()
        key = library.find(library.kind(kind_id), name)
        if key in library.own and (draft := library.drafts[library.own[key]]).faults:
            raise Refused(f"Mend {called(draft)} first. {told(draft)}")
        rows = [kept(library.kinds[kind], entry) for kind, entry in library.gathered([key])]
        code = secrets.token_hex(10)
        _retried(lambda: self._libraries.add_gift(self._owner, code, rows, MOST_GIFTS))
        return code

    def gift(self, code: str) -> Gift:
        given = self._given(code)
        *needed, draft = given.drafts.values()
        needs = [Named(each.kind.id, each.name) for each in needed]
        summary = summary_of(draft, given.entries)
        return Gift(draft.kind.id, draft.name, draft.kind.title, summary, plain(draft.entry), needs)

    def accept(self, code: str) -> Report:
        drafts = list(self._given(code).drafts.values())
        wheres = [f"{draft.kind.id} “{draft.name}”" for draft in drafts]
        return self._change(lambda library: reported(library, drafts, wheres))

    def _given(self, code: str) -> Library:
        given = Library(self._content, self._libraries.gift(code.strip().lower()))
        if len(given.drafts) < len(given.rows) or any(draft.faults for draft in given.drafts.values()):
            raise Refused("The game has changed since that gift was made. Ask for a new one.")
        return given

    def _read(self) -> tuple[int, Library]:
        under = None if self._owner == OPERATOR else Library(self._content, self._libraries.read(OPERATOR)[1])
        revision, rows = self._libraries.read(self._owner)
        return revision, Library(self._content, rows, under)

    def _change(self, change: Callable[[Library], tuple[Library, T]], *, dry_run: bool = False) -> T:
        def attempt() -> T:
            revision, before = self._read()
            after, reply = change(before)
            _check_size(after.rows)
            if not dry_run and after.rows != before.rows:
                self._libraries.write(self._owner, revision, after.rows)
            return reply

        return _retried(attempt)


def _row(library: Library, kind_id: str | None, entry: Plain, entry_id: str | None) -> Kept:
    if not entry_id:
        return kept(library.kind(kind_id or ""), entry)
    kind = library.draft(entry_id).kind
    if kind_id and library.kind(kind_id) is not kind:
        raise Refused("An entry cannot change its kind. Make a new one.")
    return kept(kind, entry, entry_id)


def _saved(before: Library, row: Kept) -> tuple[Library, EntryView]:
    after = before.with_entry(row)
    draft = after.drafts[row.id]
    if fault := told(draft) if draft.faults else after.harm(before):
        raise Refused(fault)
    tidied = kept(draft.kind, plain(draft.entry), row.id)
    after.rows = [tidied if each.id == row.id else each for each in after.rows]
    return after, after.view_of(row.id)


def _check_size(rows: list[Kept]) -> None:
    if len(rows) > MOST_ENTRIES:
        raise Refused(f"That would make {len(rows):,} entries, and a library holds {MOST_ENTRIES}.")
    if len(msgspec.json.encode(rows)) > MOST_STORED_BYTES:
        raise Refused(f"That would overfill the library, which holds {MOST_STORED_BYTES // 1024} KiB.")


def _retried(attempt: Callable[[], T]) -> T:
    for _ in range(_TRIES):
        try:
            return attempt()
        except Conflict:
            continue
    raise Conflict("The library is being changed from somewhere else. Try again.")
