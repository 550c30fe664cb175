"""The words of a stat block, and matching them to a library's names."""

import re
from collections.abc import Mapping
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from longtable.games.anglerre.content.figures import FIGURES, PACKAGE
from longtable.games.anglerre.content.shapes import Nature
from longtable.kit import folded, load_content

T = TypeVar("T")

BOX = "\u2610"
BULLET = "[\u2022\u25cf\u25aa\u25c6\u2756\u2727\u2726\u25ba\u2023\ue000-\uf8ff]"
HEADING = "(?:Skills|Aspects|Stunts|Advances|Equipment|Notes)"
MOST_NAME, MOST_WORDING, MOST_ABOUT = 40, 80, 400


class _Skills(Struct, frozen=True):
    seconds: list[str]


class _Words(Struct, frozen=True):
    numbers: list[str]
    links: list[str]
    attacks: dict[Literal["Fists", "Ranged Weapons"], list[str]]
    skills: _Skills
    aliases: dict[str, str]
    elements: dict[str, str]
    natures: dict[Nature, list[str]]


WORDS = load_content(PACKAGE, "reading", _Words)
RATINGS = {word.lower(): rating for rating, word in enumerate(FIGURES.ladder, FIGURES.lowest)}
LADDER = f"(?i:{'|'.join(RATINGS)})"
RUNG = rf"\b({LADDER})\s?\(\s?([-+]?)\s?(\d\d?)\s?\)"
"""Such as "Good (+3)"."""
RANK = re.compile(
    rf"(?P<quality>{LADDER}|gritty)(?: \(\+\d\))? (?P<tier>extra|elite|minions?|named(?: character)?"
    r"|companion|pc|infinitesimal|swarm(?: creature)?|sum of parts creature|(?:quality )?(?:trap|hazard))\b",
    re.I,
)


def bare(name: str) -> str:
    """Its letters alone, so that stray spaces, hyphens and a plural make no difference."""
    return re.sub(r"[\W_]", "", folded(name)).removesuffix("s")


ALIASES = {bare(printed): meant for printed, meant in WORDS.aliases.items()}


class Names(Generic[T]):
    """Entries, found by a name as it was printed."""

    def __init__(self, entries: Mapping[str, Any]) -> None:
        self._entries: dict[str, T] = {bare(name): entry for name, entry in entries.items()}

    def get(self, printed: str) -> T | None:
        key = bare(printed)
        return self._entries.get(key) or self._entries.get(bare(ALIASES.get(key, "")))

    def add(self, name: str, entry: T) -> None:
        self._entries[bare(name)] = entry


def one_line(text: str) -> str:
    return " ".join(text.split())


def quoted(text: str) -> str:
    text = one_line(text)
    return f"“{text[:60]}…”" if len(text) > 60 else f"“{text}”"


def fitted(text: str, most: int, doubts: list[str]) -> str:
    text = one_line(text)
    if len(text) <= most:
        return text
    doubts.append(f"{quoted(text)} is cut to {most} characters.")
    return f"{text[: most - 1].rstrip()}…"


def number_in(text: str) -> int | None:
    """The first, in figures or in words."""
    found = re.search(rf"(?<![+\w-])(\d\d?|{'|'.join(WORDS.numbers)})(?![\w-])", text.lower())
    if not found:
        return None
    return int(found[1]) if found[1].isdigit() else WORDS.numbers.index(found[1]) + 1
