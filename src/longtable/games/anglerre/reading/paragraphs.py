"""From lines, however they were wrapped, to paragraphs that are each of a known sort."""

import re
from collections import Counter
from collections.abc import Iterator

from longtable.games.anglerre.reading.lines import LONGEST_TITLE, Paragraph, lines_of
from longtable.games.anglerre.reading.words import BOX, BULLET, HEADING, LADDER, RANK, RUNG, WORDS

BARE_HEADING = re.compile(rf"{HEADING}\**:?")

_STATS = re.compile(
    rf"{BOX}|^{BULLET}|[\ue000-\uf8ff]|^{RUNG}|^{HEADING}\b|\bAspects\b|\bEquipment [^.(]{{1,60}}\("
    rf"|\bSkills:? {RUNG}|\bStunts\W{{1,4}}(?:{BULLET}|[A-Z][^:.]{{1,40}}:)|\bAdvances Summonable"
    rf"|(?i:\b(?:stress|fate points|consequences|scale|aspects) ?:|\bbonus\)|{RUNG} minions)"
)
_STARTS_PART = re.compile(
    rf"{BULLET}|(?:Aspects|Notes) |(?i:physical stress|.{{1,60}} physical stress: composure stress:)"
)
_BROKEN = re.compile(r"\w[-\xad]")

_ROW = r"[^\w\s]+|n/a"
_RANK_IN_LINE = re.compile(
    rf"(?P<title>.{{0,60}}?) ?\b(?P<rank>{RANK.pattern}) (?P<rest>(?:physical stress|fate points).*)", re.I
)
_LEFT = re.compile(r"(?P<title>.{1,60}?) physical stress: composure stress:(?P<rest>.*)", re.I)
_RIGHT = re.compile(rf"(?P<rank>{RANK.pattern}) (?P<physical>{_ROW}) (?P<composure>{_ROW})(?P<rest>.*)", re.I)
_MINIONS_LEFT = re.compile(
    rf"(?P<title>.{{1,60}}?) (?P<start>(?:{'|'.join(WORDS.numbers)}) .{{1,100}}?{RUNG})(?P<end>.*)", re.I
)
_MINIONS_RIGHT = re.compile(rf"(?P<rank>{LADDER} minions) (?P<rest>minions\b.*)", re.I)

_LONGEST_WRAPPED = 160
_FULL = 0.85
"""The share of the width at which a line counts as full, as letters are not all equally wide."""
_WORDS_OF_PROSE, _WORDS_OF_BROKEN_PROSE = 8, 40


def paragraphs_of(text: str) -> list[Paragraph]:
    paragraphs = list(_out_of_columns(_unwrapped(lines_of(text))))
    is_listing = False
    for each in paragraphs:
        _sort(each, is_listing)
        is_listing = _is_listing(each.text, is_listing)
    return paragraphs


def _sort(paragraph: Paragraph, is_listing: bool) -> None:
    text = paragraph.text
    is_finished = text.rstrip('”")').endswith((".", "!", "?", ":")) and not is_listing
    if RANK.fullmatch(text):
        paragraph.sort = "rank"
    elif _STATS.search(text):
        paragraph.sort = "stats"
    elif _is_title(text):
        paragraph.sort = "title"
    elif len(text.split()) >= (_WORDS_OF_PROSE if is_finished else _WORDS_OF_BROKEN_PROSE):
        paragraph.sort = "prose"


def _is_title(text: str) -> bool:
    if len(text) > LONGEST_TITLE or re.search(rf"[:+{BOX}]|[.,;]$", text) or not any(map(str.isalpha, text)):
        return False
    return not any(word[0].islower() for word in text.split() if word not in WORDS.links)


def _is_listing(text: str, was_listing: bool) -> bool:
    """Whether the next line is in a list of aspects, one to a line."""
    return text.rstrip(":") == "Aspects" or (was_listing and not (_STATS.search(text) or RANK.match(text)))


def _unwrapped(lines: list[Paragraph]) -> list[Paragraph]:
    width = _width(lines)
    if width and all(each.is_apart for each in lines):
        lines = [Paragraph(each.line, each.text, False) for each in lines]
    words = Counter(re.findall(r"[^\W\d]+(?:-[^\W\d]+)*", " ".join(each.text for each in lines).lower()))
    runs: list[tuple[Paragraph, list[str]]] = []
    is_listing = False
    for number, each in enumerate(lines):
        if number and _goes_on(
            lines[number - 1].text, lines[number : number + 2], 0 if is_listing else width
        ):
            pieces = runs[-1][1]
            pieces[-1:] = [_ended(pieces[-1], each.text, words), each.text]
        else:
            runs.append((each, [each.text]))
        is_listing = _is_listing(each.text, is_listing)
    return [Paragraph(first.line, "".join(run).replace("\xad", ""), first.is_apart) for first, run in runs]


def _width(lines: list[Paragraph]) -> int:
    """At which they are wrapped, or 0 if each is a paragraph."""
    lengths = sorted(len(each.text) for each in lines)
    is_wrapped = any(each.text[0].islower() for each in lines) or not all(each.is_apart for each in lines)
    return (
        lengths[len(lengths) * 9 // 10] if lengths and is_wrapped and lengths[-1] <= _LONGEST_WRAPPED else 0
    )


def _goes_on(last: str, this_and_next: list[Paragraph], width: int) -> bool:
    this, *after = this_and_next
    line = this.text
    if RANK.fullmatch(last) or BARE_HEADING.fullmatch(last) or BARE_HEADING.fullmatch(line):
        return False
    if RANK.fullmatch(line) or _STARTS_PART.match(line) or (RANK.match(line) and line[0].isupper()):
        return False
    if after and RANK.fullmatch(after[0].text) and (this.is_apart or _is_title(line)):
        return False
    if line[0].islower() or _BROKEN.fullmatch(last[-2:]):
        return True
    is_fresh = this.is_apart or (last.endswith((".", "!", ")", BOX)) and _is_title(line))
    return bool(width) and not is_fresh and len(last) + 1 + len(line.split()[0]) > _FULL * width


def _ended(last: str, line: str, words: Counter[str]) -> str:
    """A line as it runs into the next. A hyphen stays if the rest of the text shows two words there."""
    if not _BROKEN.fullmatch(last[-2:]):
        return f"{last} "
    start, end = re.split(r"\W", last[:-1].lower())[-1], re.split(r"\W", line.lower())[0]
    are_words = min(words[start], words[end]) > 1 and len(start) > 3
    is_compound = not words[start + end] and (words[f"{start}-{end}"] or are_words)
    return last if is_compound or not line[0].islower() else last[:-1]


def _out_of_columns(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """Gives the title and the rank a paragraph each, also where a block was copied column by column."""
    waiting = paragraphs[::-1]
    while waiting:
        this = waiting.pop()
        after = waiting[-1].text if waiting else ""
        if (right := _RIGHT.match(after)) and (left := _LEFT.match(this.text)):
            stress = f"Physical Stress: {right['physical']} Composure Stress: {right['composure']}"
            texts = [left["title"], right["rank"], f"{stress}{right['rest']}{left['rest']}"]
            waiting.pop()
        elif (right := _MINIONS_RIGHT.match(after)) and (left := _MINIONS_LEFT.match(this.text)):
            texts = [left["title"], right["rank"], f"{left['start']} {right['rest']}{left['end']}"]
            waiting.pop()
        elif run_in := _RANK_IN_LINE.match(this.text):
            texts = [run_in["title"], run_in["rank"], run_in["rest"]]
        else:
            texts = [this.text]
        yield from (Paragraph(this.line, text, this.is_apart) for text in texts if text)
