"""From a text, however it was saved, to tidy lines: one glyph for a box, and no page furniture."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from longtable.games.anglerre.reading.words import BOX, BULLET, HEADING, RANK, RUNG
from longtable.kit import upper_first

LONGEST_TITLE = 50

_BOXES = re.compile(r"[\uf0a8\uf06f\uf071\xa8\u25a1\u25a2\u25fb\u25fd\u2b1c\u274f-\u2752\u25cb\u25ef]|\[ ?\]")
_UNSEEN = re.compile(r"[\u200b\u2060\ufeff\x1a]|\xad(?!$)|\x1b\[[0-9;]*m")
_LIGATURES = re.compile("[\ufb00-\ufb06]")
_OTHER_BULLETS = re.compile(r"(?:^[-*\u2013]|(?<![^ ])(?<!: )[?\ufffd\xf6\xb7])(?= [A-Z][^:]{1,50}:)")
_HEADINGS = re.compile(
    rf"\b(?:{HEADING.upper()}\b|^{HEADING.lower()}(?=:?$)|skills(?=:? {RUNG})|stunts(?=:? {BULLET})"
    r"|advances(?=:? (?i:summonable))|equipment(?= [A-Z][^:(]{1,40}\([-+]\d))"
)
_CASELESS_HEADINGS = re.compile(r"\b(?:equipment|notes|aspects(?! and))\b")
_PAGE_NUMBER = re.compile(r"[-\u2013 ]{0,3}(?:page |p\. ?)?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?[-\u2013 ]*", re.I)
_BOOKS_HEAD = re.compile(r"(?:\d{1,4}\W{1,3})?(?:legends of anglerre|chapter [\w-]+)\b[^.()]{0,50}", re.I)
_NO_HEAD = re.compile(rf"[{BOX}+]|{BULLET}|^{HEADING}\b|(?i:stress|points|scale|consequences):")
_LONGEST_HEAD = 80


@dataclass
class Paragraph:
    """At first, one line."""

    line: int
    text: str
    is_apart: bool
    """A blank line or the turn of a page comes before it."""
    sort: Literal["rank", "stats", "title", "prose", "other"] = "other"


def lines_of(text: str) -> list[Paragraph]:
    written = text.split("\n")
    is_caseless = text.islower() or text.isupper()
    lines = [_tidied(_cased(line) if is_caseless else line) for line in written]
    turns = {n for n, line in enumerate(written) if "\f" in line}
    numbers = {n for n in range(len(lines)) if _is_page_number(lines, n, turns)}
    heads = _running_heads(lines, numbers | turns)
    kept, is_apart = [], True
    for n, line in enumerate(lines):
        if not line or n in numbers or _BOOKS_HEAD.fullmatch(line) or _without_figures(line) in heads:
            is_apart = True
        else:
            kept.append(Paragraph(n + 1, line, is_apart or n in turns))
            is_apart = False
    return kept


def _cased(line: str) -> str:
    """A line of a text that is all in one case, with the capitals that its layout implies."""
    line = line.strip().lower()
    if len(line) <= LONGEST_TITLE and ":" not in line:
        return re.sub(r"(?<![\w\u2019'])\w", lambda letter: letter[0].upper(), line)
    if _BOXES.search(line) or re.search(rf"{BOX}|{BULLET}", line):
        line = _CASELESS_HEADINGS.sub(lambda word: word[0].title(), line)
    return upper_first(line)


def _tidied(line: str) -> str:
    line = _BOXES.sub(BOX, _UNSEEN.sub("", unicodedata.normalize("NFC", line.rstrip())))
    line = _LIGATURES.sub(lambda letters: unicodedata.normalize("NFKC", letters[0]), line)
    line = re.sub(r"[\u2212\u2013](?=\d)|[\u2010\u2011]", "-", " ".join(line.split()))
    return _HEADINGS.sub(lambda word: word[0].title(), _OTHER_BULLETS.sub("\u2022", line))


def _is_page_number(lines: list[str], n: int, turns: set[int]) -> bool:
    """A figure alone on a line is one, unless it was wrapped there from its label."""
    if not _PAGE_NUMBER.fullmatch(lines[n]):
        return False
    return bool(turns & {n, n + 1}) or not (n and lines[n - 1].endswith((":", " x")))


def _without_figures(line: str) -> str:
    return re.sub(r"\d+", "", line).strip()


def _running_heads(lines: list[str], turns: set[int]) -> set[str]:
    """Short lines that stand by the turn of at least three pages, and of a fifth of them all."""
    near = {n + step for n in turns for step in range(-2, 3)}
    short = (lines[n] for n in near if 0 <= n < len(lines) and len(lines[n]) <= _LONGEST_HEAD)
    seen = Counter(
        _without_figures(line) for line in short if not (RANK.match(line) or _NO_HEAD.search(line))
    )
    return {line for line, times in seen.items() if line and times >= max(3, len(turns) / 5)}
