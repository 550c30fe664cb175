"""Small helpers for writing log lines and previews."""

import re
from collections.abc import Iterable
from fractions import Fraction

_TAKES_AN = re.compile(
    r"\W*(?!uni[^mnd]|us[eu]|eu|once?\b|one\b)([aeiou]|h(our|ono|onest|eir)|8|1[18]\b)", re.I
)


def an(words: object) -> str:
    """With the article that English gives it: "a Fair", "an Average", "an hour", "a unit", "an 8"."""
    return f"an {words}" if _TAKES_AN.match(str(words)) else f"a {words}"


def upper_first(words: str) -> str:
    """To begin a sentence. Unlike `str.capitalize`, it leaves the names in it alone."""
    return words[:1].upper() + words[1:]


def lower_first(words: str) -> str:
    return words[:1].lower() + words[1:]


def mid_sentence(name: str) -> str:
    """A name such as "The dunes", with its article in lower case."""
    return lower_first(name) if name.startswith(("The ", "A ", "An ")) else name


def stopped(words: str) -> str:
    """People's words with a full stop, unless they end a sentence already."""
    return words + "." * (words.rstrip("”\"')")[-1:] not in ".!?…")


def count(number: int, one: str, many: str = "") -> str:
    """`count(2, "die", "dice")` is "2 dice"; the plural defaults to adding an s."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(things: Iterable[object], last: str = "and") -> str:
    """A list as prose: "a, b and c"."""
    words = list(map(str, things))
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def percent(chance: Fraction) -> str:
    """A chance as a whole percentage. Only the impossible is 0% and only the certain 100%."""
    rounded = round(chance * 100)
    return f"{min(max(rounded, 1), 99) if 0 < chance < 1 else rounded}%"
