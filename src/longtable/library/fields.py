"""A shape, described so that an editor can be drawn from it."""

from typing import Any, Literal

import msgspec
from msgspec import Struct, inspect

from longtable.kit.slots import bounds_of, choices_of, slot_of, type_of


class FieldView(Struct, kw_only=True, omit_defaults=True):
    """`min` and `max` bound a number, or the length of a text or a list."""

    name: str
    label: str
    help: str
    type: Literal["text", "number", "toggle", "choice", "name", "dice", "list", "group"]
    required: bool
    default: Any
    min: float | None = None
    max: float | None = None
    fractions: bool = False
    """Whether a number need not be whole."""
    choices: list[Any] = []
    names: list[str] = []
    """The kinds of entry that a name may be of."""
    names_own: str | None = None
    """The entry's field that holds the things that a name may be of."""
    item: "FieldView | None" = None
    key: "FieldView | None" = None
    """With this a list is sent as an object, which has an `item` under each key."""
    fields: "list[FieldView]" = []
    ordered: bool = False
    """Whether a group is sent as an array of its fields."""


def fields_of(shape: type[Any]) -> list[FieldView]:
    return _described("", type_of(shape)).fields


def _described(name: str, wrapped: inspect.Type, *, label: str = "", required: bool = True) -> FieldView:
    kind, notes, optional = slot_of(wrapped)
    view = FieldView(
        name=name,
        label=notes.get("title", label or name.replace("_", " ").capitalize()),
        help=notes.get("description", ""),
        type="text",
        required=required and not optional,
        default=None,
        min=getattr(kind, "min_length", None),
        max=getattr(kind, "max_length", None),
    )
    match kind:
        case inspect.StructType():
            view.type, view.fields = "group", [_field(field) for field in kind.fields]
        case inspect.TupleType():
            parts = enumerate(kind.item_types)
            view.fields = [_described(str(n), each, label=f"{view.label} {n + 1}") for n, each in parts]
            view.type, view.ordered = "group", True
        case inspect.DictType():
            view.type, view.key = "list", _described("", kind.key_type, label=view.label)
            view.item = _described("", kind.value_type, label="Value")
        case inspect.ListType() | inspect.VarTupleType():
            view.type, view.item = "list", _described("", kind.item_type, label=view.label)
        case inspect.EnumType() | inspect.LiteralType():
            view.type, view.choices = "choice", choices_of(kind)
        case inspect.IntType() | inspect.FloatType():
            view.type, view.fractions = "number", isinstance(kind, inspect.FloatType)
            view.min, view.max = bounds_of(kind)
        case inspect.BoolType():
            view.type = "toggle"
        case _ if "names" in notes or "names_own" in notes:
            view.type, view.names, view.names_own = (
                "name",
                list(notes.get("names", ())),
                notes.get("names_own"),
            )
        case _ if "dice" in notes:
            view.type = "dice"
    return view


def _field(field: inspect.Field) -> FieldView:
    view = _described(field.encode_name, field.type, required=field.required)
    if not field.required:
        default = field.default_factory() if callable(field.default_factory) else field.default
        view.default = msgspec.to_builtins(default, str_keys=True)
    return view
