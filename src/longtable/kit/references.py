"""The names by which entries refer to each other: finding them, changing them, and laying sets together."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import count
from typing import Any

import msgspec
from msgspec import inspect

from longtable.engine import Entries, Kind
from longtable.kit.document import Path
from longtable.kit.slots import fields_of, slot_of, type_of
from longtable.kit.spelling import folded

Plain = dict[str, Any]
"""An entry as JSON has it."""

Key = tuple[str, str]
"""What tells entries apart: the ID of a kind, and a folded name."""

Respell = Callable[[Path, str, Mapping[str, Any]], str]


def key_of(kind: str, name: object) -> Key:
    return kind, folded(str(name))


def plain(entry: Any) -> Plain:
    written: Plain = msgspec.json.decode(msgspec.json.encode(entry))
    return written


def respelled(entry: Plain, kind: Kind, respell: Respell) -> Plain:
    """A copy in which `respell(path, name, notes)` has given every name. The entry need not be sound."""
    copy: Plain = _respelled(entry, type_of(kind.shape), (), respell)
    return copy


def _respelled(value: Any, wrapped: inspect.Type, path: Path, respell: Respell) -> Any:
    kind, notes, _ = slot_of(wrapped)
    if not isinstance(value, dict | list):
        is_name = value and isinstance(value, str) and isinstance(kind, inspect.StrType) and _is_name(wrapped)
        return respell(path, value, notes) if is_name else value

    def inner(each: Any, its_type: inspect.Type, step: str | int) -> Any:
        return _respelled(each, its_type, (*path, step), respell)

    match kind, value:
        case inspect.StructType(), dict():
            fields = fields_of(kind)
            return {
                key: inner(each, fields[key].type, key) if key in fields else each
                for key, each in value.items()
            }
        case inspect.DictType(), dict():
            return {inner(k, kind.key_type, k): inner(v, kind.value_type, str(k)) for k, v in value.items()}
        case inspect.ListType() | inspect.VarTupleType(), list():
            blank = [""] if _is_name(kind.item_type) else []
            return [inner(each, kind.item_type, n) for n, each in enumerate(value) if each not in blank]
        case inspect.TupleType(), list() if len(value) == len(kind.item_types):
            return [inner(value[n], item, n) for n, item in enumerate(kind.item_types)]
    return value


def _is_name(kind: inspect.Type) -> bool:
    notes = slot_of(kind).notes
    return "names" in notes or "names_own" in notes


def needs(entry: Plain, kind: Kind) -> list[Key]:
    """Whatever the entry's names could mean."""
    found: list[Key] = []

    def note(_: Path, name: str, notes: Mapping[str, Any]) -> str:
        found.extend(key_of(each, name) for each in notes.get("names", ()))
        return name

    respelled(entry, kind, note)
    return found


def renamed(entry: Plain, kind: Kind, names: Mapping[Key, str]) -> Plain:
    """The entry, once those that it names have these new names."""

    def rename(_: Path, name: str, notes: Mapping[str, Any]) -> str:
        keys = (key_of(each, name) for each in notes.get("names", ()))
        return next((names[key] for key in keys if key in names), name)

    return respelled(entry, kind, rename) if names else entry


def suffixed(name: str, suffix: str, kind: Kind) -> str:
    """The name with an ending, shortened if its kind allows no more."""
    shape = type_of(kind.shape)
    assert isinstance(shape, inspect.StructType)
    text = slot_of(next(field.type for field in shape.fields if field.name == "name")).type
    most = getattr(text, "max_length", None)
    return (name[: max(most - len(suffix), 1)].rstrip() if most else name) + suffix


def free_name(name: str, note: str, kind: Kind, taken: Collection[Key]) -> str:
    """Such as "Ogre (copy)", or else "Ogre (copy 2)"."""
    names = (suffixed(name, f" ({note} {n})" if n > 1 else f" ({note})", kind) for n in count(1))
    return next(each for each in names if key_of(kind.id, each) not in taken)


def laid_over(lower: Entries, upper: Entries, kinds: Sequence[Kind]) -> Entries:
    """Both together. Where they share a name it means the upper entry, but the lower ones do not change.

    Those of them that named the hidden entry still have it, as "Dagger (original)".
    """
    above = {key_of(kind.id, name): entry for kind in kinds for name, entry in upper.of(kind.id).items()}
    below = {
        key_of(kind.id, name): (kind, each) for kind in kinds for name, each in lower.of(kind.id).items()
    }
    if not above.keys() & below.keys():
        return lower | upper
    hidden = [msgspec.json.encode(below[key][1].name) for key in above.keys() & below.keys()]
    users = {key: each for key, each in below.items() if _mentions(each[1], hidden)}
    wanted = {key for kind, entry in users.values() for key in needs(plain(entry), kind)}
    names: dict[Key, str] = {}
    taken = {*above, *below}
    for key, (kind, entry) in below.items():
        if key in above and key in wanted and renamed(plain(entry), kind, names) != plain(above[key]):
            names[key] = free_name(entry.name, "original", kind, taken)
            taken.add(key_of(kind.id, names[key]))
    kept: dict[str, dict[str, Any]] = {kind.id: {} for kind in kinds}
    for key, (kind, entry) in below.items():
        if key not in users:
            kept[kind.id][entry.name] = entry
        elif key in names or key not in above:
            name = names.get(key, entry.name)
            changed = renamed(plain(entry), kind, names) | {"name": name}
            kept[kind.id][name] = msgspec.convert(changed, kind.shape, str_keys=True)
    return Entries(kept) | upper


def _mentions(entry: Any, names: Sequence[bytes]) -> bool:
    """A quick way to rule out that a sound entry names, or is called, any of these."""
    written = msgspec.json.encode(entry)
    return any(name in written for name in names)
