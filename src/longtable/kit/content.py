"""Reading the TOML files in a game's `content` folder."""

import tomllib
from importlib.resources import files
from typing import TypeVar

import msgspec

from longtable.engine import Card

T = TypeVar("T")


def load_content(package: str, name: str, shape: type[T]) -> T:
    """Read `content/<name>.toml` of a package. A fault raises ValueError, naming the file and the field."""
    text = files(package).joinpath("content", f"{name}.toml").read_text(encoding="utf-8-sig")
    try:
        return msgspec.convert(tomllib.loads(text), shape, str_keys=True)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as fault:
        raise ValueError(f"{package}, content/{name}.toml: {fault}") from fault


def load_cards(package: str) -> dict[str, Card]:
    """The rule cards in `content/cards.toml`, by rule ID."""
    return load_content(package, "cards", dict[str, Card])
