"""Reading TOML: the files in a game's `content` folder, and what people write in the same format."""

from importlib.resources import files
from typing import TypeVar

import msgspec

from longtable.engine import Card, Lesson, Refused
from longtable.kit.document import Document
from longtable.kit.fitting import Fitting, first_of, places

T = TypeVar("T")


def read_toml(text: str, shape: type[T]) -> T:
    """Line endings, a Markdown fence, curly quotes, spacing and letter case make no difference.

    A fault raises Refused, naming the line, the entry and the field.
    """
    return _fitted(Document(text), shape)


def _fitted(document: Document, shape: type[T]) -> T:
    fitting = Fitting(document.data, shape, trusted=document.trusted)
    if fitting.faults:
        path, says = first_of(fitting.faults)
        line = document.line_of(fitting.written(path))
        raise Refused(f"{', '.join([f'Line {line or 1}', *places(fitting.value, path)])}: {says}")
    try:
        return msgspec.convert(fitting.value, shape)
    except msgspec.ValidationError as fault:
        raise Refused(f"{fault}.") from fault


def content_text(package: str, name: str) -> str:
    return files(package).joinpath("content", f"{name}.toml").read_text(encoding="utf-8-sig")


def files_in(package: str, folder: str) -> list[str]:
    """The TOML files in `content/<folder>`, in order, each as `load_content` names it."""
    found = [each.name for each in files(package).joinpath("content", folder).iterdir()]
    ours = (name for name in found if name.endswith(".toml") and not name.startswith("."))
    return sorted(f"{folder}/{name.removesuffix('.toml')}" for name in ours)


def load_content(package: str, name: str, shape: type[T]) -> T:
    """Read `content/<name>.toml` of a package. A fault raises ValueError, naming the file and the field."""
    try:
        return _fitted(Document(content_text(package, name), trusted=True), shape)
    except Refused as fault:
        raise ValueError(f"{package}, content/{name}.toml: {fault}") from fault


def load_cards(package: str) -> dict[str, Card]:
    """The rule cards in `content/cards.toml`, by rule ID."""
    return load_content(package, "cards", dict[str, Card])


def load_lessons(package: str) -> dict[str, Lesson]:
    """What the coach says, from `content/lessons.toml`."""
    return load_content(package, "lessons", dict[str, Lesson])
