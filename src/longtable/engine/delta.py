"""The difference between two JSON documents, as JSON.

A delta is a list of changes. `[path, value]` sets a key or an item, or appends to a list.
`[path]` removes a key, or cuts a list off at that index.
"""

from collections.abc import Iterator
from typing import Any

import msgspec

Delta = list[list[Any]]


def diff(old: Any, new: Any) -> Delta:
    return list(_changes(old, new, [])) if _differs(old, new) else []


def _differs(old: Any, new: Any) -> bool:
    """Stricter than `!=`, which overlooks the order of keys and takes 1, 1.0 and true for the same."""
    return bool(old != new) or msgspec.json.encode(old) != msgspec.json.encode(new)


def _changes(old: Any, new: Any, path: list[Any]) -> Iterator[list[Any]]:
    if isinstance(old, list) and isinstance(new, list):
        for index, item in enumerate(new):
            if index >= len(old):
                yield [[*path, index], item]
            elif _differs(old[index], item):
                yield from _changes(old[index], item, [*path, index])
        if len(old) > len(new):
            yield [[*path, len(new)]]
    elif isinstance(old, dict) and isinstance(new, dict) and _keeps_order(old, new):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, item in new.items():
            if key not in old:
                yield [[*path, key], item]
            elif _differs(old[key], item):
                yield from _changes(old[key], item, [*path, key])
    else:
        yield [path, new]


def _keeps_order(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """Whether removing and appending keys gives the new order. Rules may iterate over a dict."""
    kept = [key for key in old if key in new]
    return kept == list(new)[: len(kept)]


def patch(document: Any, delta: Delta) -> Any:
    """The document with a delta applied. Neither is changed: what differs is copied."""
    for path, *value in delta:
        document = _changed(document, path, value)
    return document


def _changed(node: Any, path: list[Any], value: list[Any]) -> Any:
    if not path:
        return value[0]
    key, *rest = path
    node = node.copy()
    if rest:
        node[key] = _changed(node[key], rest, value)
    elif isinstance(node, list):
        node[key : key + 1 if value else None] = value
    elif value:
        node[key] = value[0]
    else:
        del node[key]
    return node
