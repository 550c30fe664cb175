"""The difference between two JSON documents, as JSON.

A delta is a list of changes. `[path, value]` sets a key or an item, or appends to a list.
`[path]` removes a key, or cuts a list off at that index.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Raw, json

Delta = list[list[Any]]
Parts = dict[str, Any]
"""A JSON object that has been cut up. Each value is its `Raw` text, or has been cut in its turn."""

_ONE_LEVEL = json.Decoder(dict[str, Raw] | list[Raw] | str | int | float | bool | None).decode
"""Leaves what is inside a value as text. Comparing texts is quick, and stricter than `==` would be on the
values: it minds the order of keys, and tells 1, 1.0 and true apart."""
_decode, _encode = json.Decoder().decode, json.Encoder().encode


def diff(old: Any, new: Any, *, grain: int = 0) -> Delta:
    """Either may be anything that encodes as JSON."""
    changes: Delta = _decode(_encode(between(Raw(_encode(old)), Raw(_encode(new)), grain=grain)))
    return changes


def between(before: Raw | Parts, after: Raw | Parts, *, within: Sequence[str] = (), grain: int = 0) -> Delta:
    """The same for two texts that are cut alike, and are found `within` a larger document.

    A changed value of up to `grain` bytes is given whole, which is quicker and seldom longer. Values are left
    as `Raw` text, since most are only stored.
    """
    changes: Delta = []
    if isinstance(before, dict) or before != after:
        _add_changes(before, after, [*within], grain, changes)
    return changes


def of_changed(old: Any, new: Any, *, within: Sequence[Any], grain: int) -> Delta:
    """The same for two values that are known to differ."""
    if len(text := Raw(_encode(new))) <= grain:
        return [[[*within], text]]
    return between(Raw(_encode(old)), text, within=within, grain=grain)


def size(text: Raw | Parts) -> int:
    """About how many bytes a text has, if it is cut only once."""
    return sum(map(len, text.values())) if isinstance(text, dict) else len(text)


def _add_changes(
    before: Raw | Parts, after: Raw | Parts, path: list[Any], grain: int, changes: Delta
) -> None:
    old: Any = before if isinstance(before, dict) else _ONE_LEVEL(before)
    new: Any = after if isinstance(after, dict) else _ONE_LEVEL(after)
    items: Iterable[tuple[Any, Any]]
    if type(old) is list and type(new) is list:
        items, gone = enumerate(new), [len(new)] * (len(old) > len(new))
        old = dict(enumerate(old))
    elif type(old) is dict and type(new) is dict and list(old) == list(new):
        items, gone = new.items(), []
    elif type(old) is dict and type(new) is dict and _keeps_order(old, new):
        items, gone = new.items(), [key for key in old if key not in new]
    else:
        changes.append([path, Raw(_encode(after))])
        return
    for key in gone:
        changes.append([[*path, key]])
    for key, item in items:
        was = old.get(key)
        if type(item) is dict:  # Not compared as a whole, as equal dicts may differ in order.
            _add_changes(was, item, [*path, key], grain, changes)
        elif item is was or item == was:
            continue
        elif was is None or len(item) <= grain:
            changes.append([[*path, key], item.copy()])
        else:
            _add_changes(was, item, [*path, key], grain, changes)


def _keeps_order(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """Whether removing and appending keys gives the new order. Rules may iterate over a dict."""
    kept = [key for key in old if key in new]
    return kept == list(new)[: len(kept)]


def patch(document: Any, delta: Delta) -> Any:
    """The document with a delta applied. Neither is changed: what differs is copied."""
    for path, *value in delta:
        document = _changed(document, path, [_decode(it) if type(it) is Raw else it for it in value])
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
