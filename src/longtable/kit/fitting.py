"""Fitting what was written to a msgspec shape, and finding every way in which it does not fit."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from msgspec import inspect

from longtable import dice
from longtable.engine import Refused
from longtable.kit.document import Path
from longtable.kit.exact import is_exact
from longtable.kit.slots import Numbers, Sequences, bounds_of, choices_of, fields_of, slot_of, type_of
from longtable.kit.spelling import Unheard, cleaned, folded, spelled
from longtable.kit.words import count

_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_NUMBER = re.compile(r"[-+]?[0-9]{1,18}(\.[0-9]+)?")


class Fault(NamedTuple):
    path: Path
    says: str | Unheard


class Fitting:
    """`value` is what was given, spelled as its shape spells it. What does not fit is left as it was.

    The paths of `faults` are in that spelling too, and `written` turns one back. What is `trusted` is a
    game's own, and is likely to fit as it is.
    """

    def __init__(self, given: Any, shape: Any, *, trusted: bool = False) -> None:
        self.faults: list[Fault] = []
        self._written: dict[Path, Any] = {}
        self.value = given if trusted and is_exact(given, shape) else self._fit(given, type_of(shape), ())

    def written(self, path: Path) -> Path:
        return tuple(self._written.get(path[: number + 1], step) for number, step in enumerate(path))

    def _fit(self, value: Any, wrapped: inspect.Type, path: Path) -> Any:
        kind, notes, optional = slot_of(wrapped)
        if isinstance(value, str):
            value = cleaned(value)
        if optional and value in (None, ""):
            return None
        match kind:
            case inspect.StrType() if type(value) in (str, int):
                return self._text(str(value), kind, path, is_dice="dice" in notes)
            case inspect.StrType():
                self._fault(path, "This should be text in quotation marks.")
            case inspect.IntType() | inspect.FloatType():
                return self._number(value, kind, path)
            case inspect.StructType() if isinstance(value, dict):
                return self._fields(value, kind, path)
            case inspect.DictType() if isinstance(value, dict):
                return self._pairs(value, kind, path)
            case inspect.StructType() | inspect.DictType():
                self._fault(path, "This should be a table of fields, in { }.")
            case inspect.ListType() | inspect.VarTupleType():
                items = value if isinstance(value, list) else [] if value == "" else [value]
                self._check_count(len(items), kind, path)
                return [self._fit(each, kind.item_type, (*path, n)) for n, each in enumerate(items)]
            case inspect.TupleType() if isinstance(value, list) and len(value) == len(kind.item_types):
                return [self._fit(value[n], item, (*path, n)) for n, item in enumerate(kind.item_types)]
            case inspect.TupleType():
                self._fault(path, f"This should be a list of {len(kind.item_types)}, in [ ].")
            case inspect.EnumType() | inspect.LiteralType():
                if isinstance(kind, inspect.LiteralType) and type(value) is str and value in kind.values:
                    return value
                choices = {str(choice): choice for choice in choices_of(kind)}
                if (meant := _choice(str(value), choices)) is not None:
                    return choices[meant]
                self._fault(path, Unheard("choice", "" if value is None else str(value), choices))
            case inspect.BoolType():
                if (truth := _TRUTHS.get(str(value).lower())) is not None:
                    return truth
                self._fault(path, "This should be true or false.")
        return value

    def _fields(self, given: dict[str, Any], kind: inspect.StructType, path: Path) -> dict[str, Any]:
        fields = fields_of(kind)
        fitted = {}
        for key, value in given.items():
            name = spelled(key, fields) or _by_title(key, fields)
            if name is None:
                self._fault((*path, key), Unheard("field", key, fields))
                fitted[key] = value
            elif name in fitted:
                self._fault((*path, key), f"The field {name!r} is given twice. Remove one.")
            elif value is not None or slot_of(fields[name].type).optional:
                if key != name:
                    self._written[*path, name] = key
                fitted[name] = self._fit(value, fields[name].type, (*path, name))
        for name, field in fields.items():
            if field.required and name not in fitted:
                self._fault((*path, name), "This is missing. Fill it in.")
        return fitted

    def _pairs(self, given: dict[str, Any], kind: inspect.DictType, path: Path) -> dict[Any, Any]:
        self._check_count(len(given), kind, path)
        fitted = {}
        for written, value in given.items():
            key = self._fit(written, kind.key_type, (*path, written))
            self._written[*path, str(key)] = written
            if key in fitted:
                self._fault((*path, str(key)), "This is given twice. Remove one.")
            fitted[key] = self._fit(value, kind.value_type, (*path, str(key)))
        return fitted

    def _number(self, given: Any, kind: Numbers, path: Path) -> Any:
        value, is_whole = given, isinstance(kind, inspect.IntType)
        if isinstance(given, str) and (found := _NUMBER.fullmatch(given.replace("\u2212", "-"))):
            value = float(found[0]) if found[1] else int(found[0])
        if is_whole and isinstance(value, float) and value.is_integer():
            value = int(value)
        least, most = bounds_of(kind)
        if type(value) not in ((int,) if is_whole else (int, float)):
            self._fault(path, f"This should be a {'whole ' * is_whole}number.")
        elif not abs(value) < 10**18:
            self._fault(path, "This number is far too large.")
        elif least is not None and most is not None and not least <= value <= most:
            self._fault(path, f"{value} is not from {least} to {most}.")
        elif least is not None and value < least:
            self._fault(path, f"That is {value}, and the least is {least}.")
        elif most is not None and value > most:
            self._fault(path, f"That is {value}, and the most is {most}.")
        return value

    def _text(self, text: str, kind: inspect.StrType, path: Path, *, is_dice: bool) -> str:
        if kind.min_length and not text:
            self._fault(path, "This is empty. Fill it in.")
        elif self._check_count(len(text), kind, path, "character") and is_dice and text:
            try:
                read_as = str(dice.parse(text))
            except Refused as fault:
                self._fault(path, fault.message)
            else:
                return read_as if len(read_as) <= (kind.max_length or len(read_as)) else text
        return text

    def _check_count(
        self, size: int, kind: inspect.StrType | inspect.DictType | Sequences, path: Path, unit: str = "item"
    ) -> bool:
        if size < (kind.min_length or 0):
            self._fault(path, f"That is {count(size, unit)}, and the least is {kind.min_length}.")
        elif kind.max_length is not None and size > kind.max_length:
            self._fault(path, f"That is {count(size, unit)}, and the most is {kind.max_length}.")
        else:
            return True
        return False

    def _fault(self, path: Path, says: str | Unheard) -> None:
        self.faults.append(Fault(path, says))


def _choice(given: str, choices: Collection[str]) -> str | None:
    """Spaces make no difference to a choice, and "1d8" is a "d8"."""
    if (meant := spelled(given, choices)) is not None:
        return meant
    bare = re.sub(r"^1(?=d[0-9])", "", folded(given).replace(" ", ""))
    return next((choice for choice in choices if folded(choice).replace(" ", "") == bare), None)


def _by_title(key: str, fields: Mapping[str, inspect.Field]) -> str | None:
    """The field that has this label in the editor, or this name with its words run together."""
    for name, field in fields.items():
        title = slot_of(field.type).notes.get("title", name)
        if folded(key) in (folded(title), folded(name).replace(" ", "")):
            return name
    return None


def first_of(faults: list[Fault]) -> Fault:
    """The one to tell. A misspelled field also leaves one missing, and is the cause."""
    return next((f for f in faults if isinstance(f.says, Unheard) and f.says.what == "field"), faults[0])


def places(value: Any, path: Path) -> list[str]:
    """A path in words: its fields, and the name or number of each table in a list."""
    words = []
    for step in path:
        if isinstance(step, str):
            value = value.get(step) if isinstance(value, dict) else None
            words.append(step[:40])
        elif isinstance(value, list) and isinstance(value := value[step], dict) and words:
            words[-1] += f" “{str(value['name'])[:40]}”" if value.get("name") else f" no. {step + 1}"
    return words
