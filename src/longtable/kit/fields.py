"""Short ways to write the usual fields of a form, and house rules."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from longtable.engine import Pick, Setup

R = TypeVar("R", bound=Struct)


def choose(name: str, label: str, choices: Mapping[Any, str], **more: Any) -> Pick:
    """One of some plain values, each with its words. It starts as the first."""
    more.setdefault("default", next(iter(choices), None))
    return Pick(name, label, list(choices), say=choices.__getitem__, **more)


def pick(name: str, label: str, things: Sequence[Any], **more: Any) -> Pick:
    """One of some things that have a `label`. Unless it is optional, it starts as the first."""
    if things and not more.get("optional"):
        more.setdefault("default", things[0])
    return Pick(name, label, things, say=_label, **more)


def _label(thing: Any) -> str:
    return str(thing.label)


def one_of(name: str, label: str, rule: str, *, folded: bool = True, **choices: str) -> Pick:
    """A house rule whose values are the keywords, each with its label. The first is the usual one."""
    return choose(name, label, choices, rule=rule, folded=folded)


def rules_of(setup: Setup, shape: type[R]) -> R:
    """A table's house rules, as a Struct with a field for each one that the state keeps."""
    return shape(**{name: setup.rules[name] for name in shape.__struct_fields__})
