"""Little of a board changes with a move, so little of it is drawn or sent again."""

from array import array
from collections.abc import Callable

import msgspec

MOST_REMEMBERED = 2000
_HASH = 8
_STRIDES = [lines * _HASH for lines in (64, 8, 1)]

Splice = list[str | tuple[int, int]]

_drawn: dict[tuple[object, bytes], str] = {}


def remembered(macro: Callable[..., str], *arguments: object) -> str:
    """What a macro gives for arguments that encode as JSON. It must be imported without context."""
    key = macro, msgspec.json.encode(arguments)
    if (html := _drawn.get(key)) is None:
        if len(_drawn) >= MOST_REMEMBERED:
            _drawn.clear()
        html = _drawn[key] = macro(*arguments)
    return html


class Outline:
    """A panel that a socket has been sent. Only a hash of each line is kept, in a tenth of the room."""

    def __init__(self) -> None:
        self._hashes = b""

    def become(self, html: str) -> Splice | None:
        """The panel's new lines, or None if it is as it was.

        A pair stands for the old lines from one index up to another.
        """
        lines = html.split("\n")
        old, new = self._hashes, array("q", map(hash, lines)).tobytes()
        self._hashes = new
        if old == new:
            return None
        pieces: Splice = []
        done = end = 0
        while done < len(new):
            pair = new[done : done + 2 * _HASH]
            if (start := old.find(pair, end)) < 0:
                start = old.find(pair)
            if start < 0 or start % _HASH:
                pieces.append(lines[done // _HASH])
                done += _HASH
                continue
            end = start
            for stride in _STRIDES:
                while done + stride <= len(new) and old.startswith(new[done : done + stride], end):
                    end, done = end + stride, done + stride
            pieces.append((start // _HASH, end // _HASH))
        return pieces
