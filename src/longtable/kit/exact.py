"""Telling quickly that fitting would change nothing and find no fault, as in most of a game's files."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Meta, Struct

from longtable.kit.slots import hints_in
from longtable.kit.spelling import cleaned


def is_exact(given: Any, shape: Any) -> bool:
    """msgspec checks the types, bounds and choices. It lets unknown fields, loose text and dice by."""
    if _has_dice(shape):
        return False
    try:
        return _is_all_kept(given, msgspec.convert(given, shape))
    except msgspec.ValidationError:
        return False


@cache
def _has_dice(shape: Any) -> bool:
    return any(isinstance(hint, Meta) and "dice" in (hint.extra or {}) for hint in hints_in(shape))


def _is_all_kept(given: Any, made: Any) -> bool:
    if type(given) is str:
        return bool(given) and cleaned(given) == given
    if type(given) is list:
        return len(given) == len(made) and all(map(_is_all_kept, given, made))
    if type(given) is not dict:
        return True
    if not isinstance(made, Struct):
        return isinstance(made, dict) and _is_all_kept([*given, *given.values()], [*made, *made.values()])
    if made.__struct_encode_fields__ != made.__struct_fields__ or given.keys() - made.__struct_fields__:
        return False
    for name, value in given.items():
        if not _is_all_kept(value, getattr(made, name)):
            return False
    return True
