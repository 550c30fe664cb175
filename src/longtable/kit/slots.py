"""What a msgspec shape says of each value in it."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, get_args, get_origin

from msgspec import Struct, inspect, structs

Sequences = inspect.ListType | inspect.VarTupleType
Choices = inspect.EnumType | inspect.LiteralType
Numbers = inspect.IntType | inspect.FloatType


class Slot(NamedTuple):
    """A type, out of its wrappings. `notes` has the `title`, `description` and `extra` of its Metas."""

    type: inspect.Type
    notes: Mapping[str, Any]
    optional: bool


_TYPES: dict[Any, inspect.Type] = {}
# A type cannot be hashed, so these are by its `id`, which is safe since each entry keeps its type alive.
_SLOTS: dict[int, tuple[Slot, inspect.Type]] = {}
_FIELDS: dict[int, tuple[Mapping[str, inspect.Field], inspect.Type]] = {}


def type_of(shape: Any) -> inspect.Type:
    """As msgspec has it, but with each Literal's values in the order written, where msgspec sorts them."""
    if shape not in _TYPES:
        hints = hints_in(shape)
        orders = {frozenset(get_args(h)): get_args(h) for h in hints if get_origin(h) is Literal}
        for each in _reachable(kind := inspect.type_info(shape), _parts_of_type):
            if isinstance(each, inspect.LiteralType):
                each.values = orders.get(frozenset(each.values), each.values)
        _TYPES[shape] = kind
    return _TYPES[shape]


@cache
def hints_in(shape: Any) -> list[Any]:
    """Every annotation in a shape, and every part of one."""
    return _reachable(shape, _parts_of_hint)


def _parts_of_hint(hint: Any) -> Iterable[Any]:
    is_struct = isinstance(hint, type) and issubclass(hint, Struct)
    return _hints_of(hint) if is_struct else get_args(hint)


@cache
def _hints_of(shape: type[Struct]) -> list[Any]:
    return [field.type for field in structs.fields(shape)]


def _parts_of_type(part: Any) -> Iterable[Any]:
    return structs.astuple(part) if isinstance(part, Struct) else part if isinstance(part, tuple) else ()


def _reachable(root: Any, parts: Callable[[Any], Iterable[Any]]) -> list[Any]:
    found, waiting = {}, [root]
    while waiting:
        if id(each := waiting.pop()) not in found:
            found[id(each)] = each
            waiting += parts(each)
    return list(found.values())


def fields_of(kind: inspect.StructType) -> Mapping[str, inspect.Field]:
    """By the names that a file gives them."""
    if id(kind) not in _FIELDS:
        _FIELDS[id(kind)] = {field.encode_name: field for field in kind.fields}, kind
    return _FIELDS[id(kind)][0]


def slot_of(kind: inspect.Type) -> Slot:
    if (known := _SLOTS.get(id(kind))) is None:
        known = _SLOTS[id(kind)] = _unwrapped(kind), kind
    return known[0]


def _unwrapped(kind: inspect.Type) -> Slot:
    if isinstance(kind, inspect.Metadata):
        inner = slot_of(kind.type)
        return inner._replace(notes={**inner.notes, **(kind.extra_json_schema or {}), **(kind.extra or {})})
    if isinstance(kind, inspect.UnionType) and kind.includes_none and len(kind.types) == 2:
        return slot_of(next(t for t in kind.types if t != inspect.NoneType()))._replace(optional=True)
    return Slot(kind, {}, False)


def choices_of(kind: Choices) -> list[Any]:
    return [member.value for member in kind.cls] if isinstance(kind, inspect.EnumType) else list(kind.values)


def bounds_of(kind: Numbers) -> tuple[Any, Any]:
    step = isinstance(kind, inspect.IntType)
    return kind.ge if kind.gt is None else kind.gt + step, kind.le if kind.lt is None else kind.lt - step
