"""Reading TOML: the files in a game's `content` folder, and what people write in the same format."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from longtable.engine import Card, Refused
from longtable.engine.errors import no_such

T = TypeVar("T")


def read_toml(text: str, shape: type[T]) -> T:
    """A BOM, line endings, a Markdown fence and the letter case of fields and choices make no difference.

    A fault raises Refused, naming the line or the entry.
    """
    lines = text.lstrip("\ufeff").splitlines()
    try:
        given = tomllib.loads("\n".join("" if line.startswith("```") else line for line in lines))
    except (tomllib.TOMLDecodeError, RecursionError) as fault:
        hint = " Use straight quotation marks." if "“" in text else ""
        raise Refused(f"That is not TOML: {fault}.{hint}") from fault
    try:
        return msgspec.convert(_fitted(given, inspect.type_info(shape), []), shape)
    except msgspec.ValidationError as fault:
        raise Refused(f"{fault}.") from fault


def _fitted(value: Any, kind: inspect.Type, where: list[str]) -> Any:
    """The value with its fields and choices spelled as `kind` spells them, and known to be of that kind."""
    match kind, value:
        case inspect.Metadata(), _:
            return _fitted(value, kind.type, where)
        case inspect.UnionType(), _:
            kinds = [each for each in kind.types if each != inspect.NoneType()]
            return _fitted(value, kinds[0], where) if len(kinds) == 1 else value
        case inspect.AnyType(), _:
            return value
        case inspect.StructType(), dict():
            return _fitted_entry(value, kind, where)
        case inspect.DictType(), dict():
            keys = {key: _fitted_key(key, kind.key_type, where) for key in value}
            return {keys[key]: _fitted(each, kind.value_type, [*where, key]) for key, each in value.items()}
        case inspect.ListType() | inspect.VarTupleType(), list():
            return [_fitted(each, kind.item_type, where) for each in value]
        case inspect.TupleType(), list() if len(value) == len(kind.item_types):
            return [_fitted(each, item, where) for each, item in zip(value, kind.item_types, strict=True)]
        case inspect.EnumType(), str():
            return _spelled("choice", value, [member.value for member in kind.cls], where)
        case inspect.LiteralType(), str():
            return _spelled("choice", value, map(str, kind.values), where)
        case inspect.IntType(), int() if not isinstance(value, bool):
            if (kind.ge is not None and value < kind.ge) or (kind.le is not None and value > kind.le):
                raise _fault(where, f"{value} is not from {kind.ge} to {kind.le}.")
            return value
        case (
            (inspect.StrType(), str()) | (inspect.BoolType(), bool()) | (inspect.FloatType(), int() | float())
        ):
            return value
    raise _fault(where, f"This should be {_EXPECTED.get(type(kind), 'a list')}.")


_EXPECTED: dict[type, str] = {
    inspect.StructType: "a table of fields",
    inspect.DictType: "a table",
    inspect.IntType: "a whole number",
    inspect.FloatType: "a number",
    inspect.BoolType: "true or false",
    **dict.fromkeys([inspect.StrType, inspect.EnumType, inspect.LiteralType], "text in quotation marks"),
}


def _fitted_entry(entry: dict[str, Any], kind: inspect.StructType, where: list[str]) -> dict[str, Any]:
    fields = {field.encode_name: field for field in kind.fields}
    where = [*where, *(f"“{str(each)[:40]}”" for key, each in entry.items() if key.casefold() == "name")]
    given = {_spelled("field", key, fields, where): each for key, each in entry.items()}
    if missing := [name for name, field in fields.items() if field.required and name not in given]:
        raise _fault(where, f"The field {missing[0]!r} is missing.")
    return {name: _fitted(each, fields[name].type, [*where, name]) for name, each in given.items()}


def _fitted_key(key: str, kind: inspect.Type, where: list[str]) -> Any:
    return _fitted(int(key) if isinstance(kind, inspect.IntType) and key.isdecimal() else key, kind, where)


def _spelled(what: str, given: str, known: Iterable[str], where: list[str]) -> str:
    spellings = {each.casefold(): each for each in known}
    if (found := spellings.get(given.strip().casefold())) is None:
        raise _fault(where, no_such(what, given, spellings))
    return found


def _fault(where: list[str], says: str) -> Refused:
    return Refused(f"In {', '.join(where)}: {says}" if where else says)


def load_content(package: str, name: str, shape: type[T]) -> T:
    """Read `content/<name>.toml` of a package. A fault raises ValueError, naming the file and the field."""
    text = files(package).joinpath("content", f"{name}.toml").read_text(encoding="utf-8-sig")
    try:
        return read_toml(text, shape)
    except Refused as fault:
        raise ValueError(f"{package}, content/{name}.toml: {fault}") from fault


def load_cards(package: str) -> dict[str, Card]:
    """The rule cards in `content/cards.toml`, by rule ID."""
    return load_content(package, "cards", dict[str, Card])
