"""Little of a board changes with a move, so little of it is drawn or sent again."""

from collections.abc import Callable
from itertools import count, pairwise

import msgspec

MOST_REMEMBERED = 2000
_STRIDE = 16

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


def splice(before: str, after: str) -> Splice:
    """`after` as its lines, where a pair stands for those of `before` from one index up to another."""
    old, new = before.split("\n"), after.split("\n")
    places = dict(zip(pairwise(old), count(), strict=False))
    pieces: Splice = []
    done = end = 0
    while done < len(new):
        pair = new[done : done + 2]
        resumes = (at for at in (end, end + 1) if old[at : at + 2] == pair)
        if (start := next(resumes, places.get((pair[0], pair[-1])))) is None:
            pieces.append(new[done])
            done += 1
            continue
        end = start
        for stride in _STRIDE, 1:
            while done + stride <= len(new) and old[end : end + stride] == new[done : done + stride]:
                end, done = end + stride, done + stride
        pieces.append((start, end))
    return pieces
