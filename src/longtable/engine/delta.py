"""The difference between two JSON documents, as JSON.

A delta is a list of changes. `[path, value]` sets a key or an item, or appends to a list.
`[path]` removes a key, or cuts a list off at that index.
"""

from typing import Any

from msgspec import Raw, json

Delta = list[list[Any]]
Parts = dict[str, Any]
"""A JSON object that has been cut up. Each value is its `Raw` text, or has been cut in its turn."""

_ONE_LEVEL = json.Decoder(dict[str, Raw] | list[Raw] | str | int | float | bool | None)
"""Leaves what is inside a value as text. Comparing texts is quick, and stricter than `==` would be on the
values: it minds the order of keys, and tells 1, 1.0 and true apart."""


def diff(old: Any, new: Any, *, grain: int = 0) -> Delta:
    """Either may be anything that encodes as JSON."""
    return between(Raw(json.encode(old)), Raw(json.encode(new)), grain=grain)


def cut(text: Raw) -> Raw | Parts:
    """An object's parts, or any other value as it is."""
    return parts if isinstance(parts := _ONE_LEVEL.decode(text), dict) else text


def between(before: Raw | Parts, after: Raw | Parts, *, grain: int = 0) -> Delta:
    """A changed value of up to `grain` bytes is given whole, which is quicker and seldom longer."""
    changes: Delta = []
    if isinstance(before, dict) or before != after:
        _add_changes(before, after, [], grain, changes)
    return changes


def _add_changes(
    before: Raw | Parts, after: Raw | Parts, path: list[Any], grain: int, changes: Delta
) -> None:
    if isinstance(after, Raw) and len(after) <= grain:
        changes.append([path, json.decode(after)])
        return
    old = before if isinstance(before, dict) else _ONE_LEVEL.decode(before)
    new = after if isinstance(after, dict) else _ONE_LEVEL.decode(after)
    if isinstance(old, list) and isinstance(new, list):
        for index, item in enumerate(new):
            if index >= len(old):
                changes.append([[*path, index], json.decode(item)])
            elif old[index] != item:
                _add_changes(old[index], item, [*path, index], grain, changes)
        if len(old) > len(new):
            changes.append([[*path, len(new)]])
    elif (
        isinstance(old, dict) and isinstance(new, dict) and (list(old) == list(new) or _keeps_order(old, new))
    ):
        for key in old:
            if key not in new:
                changes.append([[*path, key]])
        for key, item in new.items():
            if key not in old:
                changes.append([[*path, key], _whole(item)])
            elif type(item) is dict or old[key] != item:  # Equal dicts may differ in order.
                _add_changes(old[key], item, [*path, key], grain, changes)
    else:
        changes.append([path, _whole(after)])


def _whole(value: Raw | Parts) -> Any:
    return json.decode(value if isinstance(value, Raw) else json.encode(value))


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
