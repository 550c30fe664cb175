"""Matching what people type to the names that are known."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from longtable.engine.forms import tidy

_MOST_OFFERED = 20
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_PLAIN = str.maketrans("øłđ\u2018\u2019\u201c\u201d_-\u2010\u2013", "old''\"\"    ")


def cleaned(text: str) -> str:
    """Text as it is kept: one tidy line, with its accents composed."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    return unicodedata.normalize("NFC", tidy(_INVISIBLE.sub("", text)))


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """What is left of a name when case, accents, spacing, hyphens and underscores make no difference."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", cleaned(name)).casefold())
    return " ".join(bare.translate(_PLAIN).split())


def spelled(given: str, known: Collection[str]) -> str | None:
    """The known name that was meant."""
    if given in known:
        return given
    wanted = folded(given)
    return next((name for name in known if folded(name) == wanted), None)


@dataclass(frozen=True)
class Unheard:
    """A name that is not known. Its `str` offers the nearest, which is slow to find and seldom wanted."""

    what: str
    given: str
    known: Iterable[str]

    def __str__(self) -> str:
        names = {folded(name): name for name in self.known}
        said = f"unknown {self.what} {self.given[:40]!r}"
        if near := get_close_matches(folded(self.given[:40]), names, n=1):
            return f"{said}; did you mean {names[near[0]]!r}?"
        if not names:
            return f"{said}; there are none yet."
        more = ", …" if len(names) > _MOST_OFFERED else "."
        return f"{said}; choose from: {', '.join(list(names.values())[:_MOST_OFFERED])}{more}"

    def sentence(self) -> str:
        return f"U{str(self)[1:]}"
