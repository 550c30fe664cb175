"""Entries as TOML that a person would have written."""

from collections.abc import Iterable
from typing import Any

import tomlkit
from tomlkit.items import Item

from longtable.kit.references import Plain

_WIDTH = 100


def to_toml(game: str, entries: Iterable[tuple[str, Plain]]) -> str:
    """`entries` are pairs of a kind's ID and an entry, and keep their order."""
    blocks = [f"[[{tomlkit.key(kind).as_string()}]]\n{_lines(entry)}" for kind, entry in entries]
    return "\n".join([_lines({"game": game}), *blocks])


def _lines(fields: Plain) -> str:
    document = tomlkit.document()
    for name, value in fields.items():
        if value is not None:
            document[name] = item = _inline(value)
            if isinstance(item, tomlkit.items.Array) and len(name) + len(item.as_string()) > _WIDTH:
                item.multiline(True)
    return document.as_string()


def _inline(value: Any) -> Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({str(name): _inline(each) for name, each in value.items() if each is not None})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_inline(each) for each in value if each is not None)
        return array
    item: Item = tomlkit.item(value)
    return item
