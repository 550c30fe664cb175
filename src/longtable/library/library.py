"""One library at one moment, over all that it is offered. A change gives a new one."""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from longtable.engine import Content, Entries, Kind, Refused
from longtable.engine.errors import Unknown
from longtable.kit.drafts import Draft, examine
from longtable.kit.entry_files import kind_called
from longtable.kit.fitting import Fault, places
from longtable.kit.references import Key, Plain, key_of, needs, plain, renamed
from longtable.kit.spelling import Unheard
from longtable.kit.words import listed
from longtable.library.views import EntryView, Owner, faults_of, summary_of
from longtable.store.libraries import Kept

_MOST_NAMED = 8


def kept(kind: Kind, entry: Plain, entry_id: str = "") -> Kept:
    return Kept(entry_id or secrets.token_hex(6), kind.id, kind.format, entry)


class Library:
    """`under` is the operator's library, for anyone else's. Under that is the game's own content."""

    def __init__(self, content: Content, rows: Sequence[Kept], under: "Library | None" = None) -> None:
        self.content = content
        self.rows = list(rows)
        self.under = under
        self.kinds = {kind.id: kind for kind in content.kinds}
        self.drafts = {row.id: self._draft(row) for row in rows if row.kind in self.kinds}
        self.entries: Entries = examine(
            list(self.drafts.values()), content.kinds, under.entries if under else content.built_in
        )
        """Every sound entry that its owner can name."""

    def _draft(self, row: Kept) -> Draft:
        kind, entry = self.kinds[row.kind], plain(row.entry)
        for upgrade in kind.upgrades[row.format - 1 :]:
            entry = upgrade(entry)
        draft = Draft(kind, entry)
        if row.format > kind.format:
            says = "This was saved by a newer version of the game. Update it, or save the entry again."
            draft.faults.insert(0, Fault((), says))
        return draft

    def kind(self, word: str) -> Kind:
        if kind := kind_called(word, self.content.kinds):
            return kind
        raise Unknown(Unheard("kind of entry", word, self.kinds).sentence())

    @cached_property
    def own(self) -> dict[Key, str]:
        """The IDs of its own entries."""
        ids: dict[Key, str] = {}
        for entry_id, draft in self.drafts.items():
            ids.setdefault(draft.key, entry_id)
        return ids

    @cached_property
    def everything(self) -> dict[Key, Plain]:
        """What each name means here, faulty entries included."""
        sound = {
            key_of(k, name): plain(each) for k in self.kinds for name, each in self.entries.of(k).items()
        }
        own = (self.drafts[entry_id] for entry_id in self.own.values())
        return sound | {draft.key: draft.plain for draft in own if draft.faults}

    def find(self, kind: Kind, name: str) -> Key:
        if (key := key_of(kind.id, name)) in self.everything:
            return key
        names = [str(each.get("name")) for (of, _), each in self.everything.items() if of == kind.id]
        raise Unknown(Unheard(kind.title.lower(), name, names).sentence())

    def is_built_in(self, key: Key) -> bool:
        return key in self._built_in and key not in self.own and key not in self._offered

    @cached_property
    def _offered(self) -> dict[Key, EntryView]:
        """The operator's sound entries."""
        if (under := self.under) is None:
            return {}
        sound = {key: each for key, each in under.own.items() if not under.drafts[each].faults}
        return {key: under.view_of(entry_id, "operator") for key, entry_id in sound.items()}

    @cached_property
    def _built_in(self) -> dict[Key, Any]:
        built_in = self.content.built_in
        return {key_of(kind, name): each for kind in self.kinds for name, each in built_in.of(kind).items()}

    def as_written(self, key: Key) -> Plain:
        """An entry as it is listed, whichever of the entries that it names have since been hidden."""
        listed_as = (view.entry for view in self.views() if key_of(view.kind, view.name) == key)
        return next(listed_as, self.everything[key])

    def gathered(self, keys: Iterable[Key]) -> list[tuple[str, Plain]]:
        """These entries, each after all that it needs and the game does not come with."""
        wanted = {key: self.everything[key] for key in keys}
        pool = {key: each for key, each in self.everything.items() if not self.is_built_in(key)} | wanted
        return [(key[0], pool[key]) for key in needs_first(wanted, pool, self.kinds)]

    def draft(self, entry_id: str) -> Draft:
        if entry_id not in self.drafts:
            raise Unknown("That entry is not in this library. It may have been deleted.")
        return self.drafts[entry_id]

    def with_rows(self, rows: Sequence[Kept]) -> "Library":
        return Library(self.content, rows, self.under)

    def with_entry(self, row: Kept) -> "Library":
        """With a new entry, or one in the place of that with its ID. A new name carries through the rest."""
        old, new = self.drafts.get(row.id), Draft(self.kinds[row.kind], row.entry)
        if old is None or self.own.get(new.key, row.id) != row.id:  # Of two namesakes, the later is at fault.
            return self.with_rows([*(each for each in self.rows if each.id != row.id), row])
        is_renamed = new.name not in ("", old.name) and self.own[old.key] == row.id
        names = {old.key: new.name} if is_renamed else {}
        rows = (row if each.id == row.id else each for each in self.rows)
        return self.with_rows([self._renamed(each, names) for each in rows])

    def _renamed(self, row: Kept, names: Mapping[Key, str]) -> Kept:
        draft = self.drafts.get(row.id)
        if draft is None or not names.keys() & draft.needs.keys() or row.format > draft.kind.format:
            return row
        entry = row.entry if draft.key in names else draft.plain
        return kept(draft.kind, renamed(entry, draft.kind, names), row.id)

    def without(self, entry_id: str) -> "Library":
        gone = self.draft(entry_id)
        users = [draft for draft in self.drafts.values() if gone.key in draft.needs and draft is not gone]
        if users and self.own[gone.key] == entry_id:
            names = [called(draft) for draft in users[:_MOST_NAMED]]
            names += [f"{len(users) - _MOST_NAMED} more"] * (len(users) > _MOST_NAMED)
            raise Refused(f"“{gone.name}” is needed by {listed(names)}. Take it out of there first.")
        return self.with_rows([row for row in self.rows if row.id != entry_id])

    def harm(self, before: "Library") -> str | None:
        """Why an entry that was sound `before` no longer is, if any is not."""
        for entry_id, draft in sorted(
            self.drafts.items(), key=lambda e: list(self.kinds).index(e[1].kind.id)
        ):
            if draft.faults and entry_id in before.drafts and not before.drafts[entry_id].faults:
                return f"That would spoil {called(draft)}: {faults_of(draft)[0].says}"
        return None

    def view_of(self, entry_id: str, owner: Owner = "you") -> EntryView:
        draft = self.drafts[entry_id]
        return EntryView(
            id=entry_id if owner == "you" else None,
            kind=draft.kind.id,
            name=draft.name,
            summary=summary_of(draft, self.entries),
            owner=owner,
            entry=draft.plain if draft.faults else plain(draft.entry),
            faults=faults_of(draft),
        )

    def views(self) -> list[EntryView]:
        """Its own entries, then the operator's sound ones, then the game's. A hidden one is left out."""
        views = [self.view_of(entry_id) for entry_id in self.drafts]
        views += [view for key, view in self._offered.items() if key not in self.own]
        for key, entry in self._built_in.items():
            if self.is_built_in(key):
                summary = self.kinds[key[0]].summary(entry, self.content.built_in)
                views.append(
                    EntryView(
                        kind=key[0], name=entry.name, summary=summary, owner="built-in", entry=plain(entry)
                    )
                )
        return views


def called(draft: Draft) -> str:
    return f"the {draft.kind.title.lower()} “{draft.name[:40]}”"


def told(draft: Draft) -> str:
    """A faulty entry's first fault, with its field."""
    where = ", ".join(places(draft.fitting.value, draft.faults[0].path)).replace("_", " ")
    says = faults_of(draft)[0].says
    return f"{where[0].upper()}{where[1:]}: {says}" if where else says


def needs_first(keys: Collection[Key], pool: Mapping[Key, Plain], kinds: Mapping[str, Kind]) -> list[Key]:
    """These keys and all in the pool that they need, each after what it needs."""
    ordered: list[Key] = []
    seen: set[Key] = set()
    waiting = [(key, False) for key in reversed(list(keys))]
    while waiting:
        key, is_ready = waiting.pop()
        if is_ready:
            ordered.append(key)
        elif key in pool and key not in seen:
            seen.add(key)
            waiting += [(key, True), *((each, False) for each in reversed(needs(pool[key], kinds[key[0]])))]
    return ordered
