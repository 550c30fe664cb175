"""The whole numbers in a library entry and in all that it needs, found from their shapes."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from msgspec import inspect, structs

from longtable.engine import Content, Number
from longtable.kit.document import Path
from longtable.kit.entries import Chosen
from longtable.kit.references import Key, Plain, key_of, plain
from longtable.kit.slots import bounds_of, slot_of, type_of
from longtable.kit.variants import by_key, family, file_of

LEAST_REACH = 10
"""A number with no upper bound may be raised to three times its own, or at least to this."""


class EntryNumber(NamedTuple):
    field: Number
    entry: str
    """What the entry that holds it is called."""
    key: Key
    path: Path


class _Found(NamedTuple):
    path: Path
    owners: tuple[str, ...]
    """The names of the parts that it is in."""
    name: str
    label: str
    value: int
    kind: inspect.IntType
    counts: bool = False
    """Its part names another entry, as a band of foes does."""


def numbers_in(content: Content, chosen: Chosen) -> list[EntryNumber]:
    """Named like `Ghoul.count` and `Ghoul.life`, with the entry's own first."""
    known, root = by_key(content, chosen.entries), key_of(chosen.kind, chosen.entry.name)
    numbers: dict[str, EntryNumber] = {}
    members = family(content, known, root)
    for key in _foes_first(members):
        entry: Any = known[key]
        found = _walk(entry, type_of(type(entry)), (), (), "", "")
        if key != root and not _is_named_in(members[root], entry.name):
            found = (
                each for each in found if each.value
            )  # In a stunt or an item, a 0 is a number not in use.
        for each in sorted(found, key=lambda each: not each.counts):
            owner = ", ".join(each.owners if key == root and each.owners else (entry.name, *each.owners))
            owners = (f"{owner} {n}" if n > 1 else owner for n in range(1, len(numbers) + 2))
            owner = next(one for one in owners if f"{one}.{each.name}" not in numbers)
            field = Number(f"{owner}.{each.name}", f"{owner}: {each.label}", *_range(each), each.value)
            numbers[field.name] = EntryNumber(field, entry.name, key, each.path)
    return list(numbers.values())


def rewritten(game_id: str, content: Content, chosen: Chosen, values: Mapping[tuple[Key, Path], int]) -> str:
    """The entry as a file, with these numbers changed."""
    known = by_key(content, chosen.entries)
    members = family(content, known, key_of(chosen.kind, chosen.entry.name))
    for (key, path), value in values.items():
        _put(members[key], known[key], path, value)
    return file_of(game_id, content, members)


def _foes_first(members: Mapping[Key, Plain]) -> list[Key]:
    """The root, then the entries that its parts bring on, such as its bands' foes, and then the rest."""
    root, *rest = members
    parts = [part for field in members[root].values() if isinstance(field, list) for part in field]
    brought = [value for part in parts if isinstance(part, dict) for value in part.values()]
    return [root, *sorted(rest, key=lambda key: members[key]["name"] not in brought)]


def _is_named_in(written: Any, name: str) -> bool:
    if isinstance(written, dict | list):
        return any(
            _is_named_in(each, name) for each in (written.values() if isinstance(written, dict) else written)
        )
    return bool(written == name)


def _put(written: Plain, entry: Any, path: Path, value: int) -> None:
    """A part that has its default is not written, and is filled in on the way."""
    node: Any = written
    for step in path[:-1]:
        entry = _parts(entry)[step]
        if isinstance(node, dict) and step not in node:
            node[step] = plain(entry)
        node = node[step]
    node[path[-1]] = value


def _parts(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): each for key, each in value.items()}
    if isinstance(value, list | tuple):
        return value
    return {field.encode_name: getattr(value, field.name) for field in structs.fields(value)}


def _range(found: _Found) -> tuple[int, int]:
    least, most = bounds_of(found.kind)
    return (
        min(found.value, 0) if least is None else least,
        max(3 * found.value, LEAST_REACH) if most is None else most,
    )


def _walk(
    value: Any, wrapped: inspect.Type, path: Path, owners: tuple[str, ...], name: str, label: str
) -> Iterator[_Found]:
    kind, notes, _ = slot_of(wrapped)
    label = label or notes.get("title", name.replace("_", " ").capitalize())
    match kind:
        case _ if value is None:
            return
        case inspect.IntType():
            yield _Found(path, owners, name, label, value, kind)
        case inspect.StructType():
            parts = _parts(value)
            named = [parts[f.encode_name] for f in kind.fields if "names" in slot_of(f.type).notes]
            called = parts.get("name") or next(filter(None, named), "") or label
            owners = (*owners, called) if path else owners
            for field in kind.fields:
                step = field.encode_name
                for each in _walk(parts[step], field.type, (*path, step), owners, step, ""):
                    yield each._replace(counts=each.counts or bool(path and any(named)))
        case inspect.ListType() | inspect.VarTupleType():
            for place, each in enumerate(value):
                yield from _walk(each, kind.item_type, (*path, place), owners, name, label)
        case inspect.DictType():
            for key, each in _parts(value).items():
                yield from _walk(each, kind.value_type, (*path, key), owners, key, key[:1].upper() + key[1:])
