"""Little of a board changes with a move, so little of it is drawn or sent again."""

from array import array
from collections import OrderedDict
from collections.abc import Callable, Hashable
from hashlib import sha256
from sys import getsizeof
from threading import Lock

import msgspec

MOST_REMEMBERED = 28_000_000
"""Bytes."""
_OVERHEAD = 250
_ONE_PIECE = 1_500
_HASH = 8
_STRIDES = [lines * _HASH for lines in (64, 8, 1)]

Splice = list[str | tuple[int, int]]
Blocks = dict[Hashable, str]

_encode = msgspec.json.Encoder().encode


class _Memory:
    """What has been drawn lately, the longest unused first. Replays and imports draw in other threads."""

    def __init__(self) -> None:
        self._drawn: OrderedDict[tuple[object, bytes], str] = OrderedDict()
        self._size = 0
        self._lock = Lock()

    def remembered(self, macro: Callable[..., str], *arguments: object) -> str:
        """What a macro gives for arguments that encode as JSON. It must be imported without context."""
        key = macro, sha256(_encode(arguments)).digest()
        with self._lock:
            if (html := self._drawn.get(key)) is not None:
                self._drawn.move_to_end(key)
                return html
        html = macro(*arguments)
        if len(html) <= _ONE_PIECE:  # HTML reads the two alike, and an Outline then has one line for it.
            html = type(html)(str.replace(html, "\n", "\r"))
        with self._lock:
            if self._drawn.setdefault(key, html) is html:
                self._size += getsizeof(html) + _OVERHEAD
            while self._size > MOST_REMEMBERED:
                self._size -= getsizeof(self._drawn.popitem(last=False)[1]) + _OVERHEAD
        return html


remembered = _Memory().remembered


def once(blocks: Blocks, *key: Hashable, caller: Callable[[], str]) -> str:
    """`{% call once("name", ...) %}`: a block that is the same for all who have the same view and key."""
    if key not in blocks:
        blocks[key] = caller()
    return blocks[key]


class Alike:
    """The blocks drawn for the readers of the latest change, who are sent it one after another."""

    def __init__(self) -> None:
        self._moment: object = None
        self._by_view: list[tuple[object, Blocks]] = []

    def at(self, moment: object, view: object) -> Blocks:
        """For those who have this very view, of this very snapshot."""
        if moment is not self._moment:
            self._moment, self._by_view = moment, []
        for other, blocks in self._by_view:
            if other is view:
                return blocks
        self._by_view.append((view, {}))
        return self._by_view[-1][1]


class Outline:
    """A panel that a socket has been sent. Only a hash of each line is kept, in a tenth of the room."""

    def __init__(self) -> None:
        self._hashes = b""

    def become(self, html: str) -> Splice | None:
        """The panel's new lines, or None if it is as it was.

        A pair stands for the old lines from one index up to another.
        """
        lines = html.encode().split(b"\n")
        old, new = self._hashes, array("q", map(hash, lines)).tobytes()
        self._hashes = new
        if old == new:
            return None
        if not old:
            return [html]
        pieces: Splice = []
        done = end = 0
        while done < len(new):
            pair = new[done : done + 2 * _HASH]
            if (start := old.find(pair, end)) < 0:
                start = old.find(pair)
            if start < 0 or start % _HASH:
                pieces.append(lines[done // _HASH].decode())
                done += _HASH
                continue
            end = start
            for stride in _STRIDES:
                while done + stride <= len(new) and old.startswith(new[done : done + stride], end):
                    end, done = end + stride, done + stride
            pieces.append((start // _HASH, end // _HASH))
        return pieces
