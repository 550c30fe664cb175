"""A block's headings, and the figures above the first of them."""

import re

from longtable.games.anglerre.content import GRADES
from longtable.games.anglerre.content.shapes import Grade
from longtable.games.anglerre.reading.words import BOX, BULLET, RUNG, one_line, quoted
from longtable.kit import an

_HEADINGS = {
    "skills": rf"Skills\**:?(?=\s+{RUNG})",
    "aspects": r"(?i:aspects)\b\**:?",
    "stunts": r"Stunts\b\**:?(?! [xX] ?\d)",
    "advances": r"Advances:?(?=\s+(?i:summonable|quality))|^Advances\b:?",
    "equipment": r"Equipment\b(?!\**:\s[a-z+])\**:?",
    "notes": r"Notes\b:?",
}
_LABEL = re.compile(r"\b((?:\w{1,12} )?stress|fate points|scale|consequences|armou?r cons\w*|scope) ?:", re.I)
_FOOTNOTE = re.compile(r"\s(?=\*+[^\W\d])")


def sections_of(text: str) -> dict[str, str]:
    """By heading, with the figures under "". Only Equipment and Notes may come out of their order."""
    cuts, at = [(0, 0, "")], 0
    for name, heading in _HEADINGS.items():
        found = re.compile(rf"\b(?:{heading})", re.M).search(text, at)
        if found:
            cuts.append((found.start(), found.end(), name))
        elif name == "stunts" and (bullet := re.compile(rf"{BULLET} ?[^:]{{1,60}}:").search(text, at)):
            cuts.append((bullet.start(), bullet.start(), name))
        at = cuts[-1][1] if name in ("skills", "aspects", "stunts") else at
    cuts.sort()
    ends = [start for start, _, _ in cuts[1:]] + [len(text)]
    sections = {name: text[start:end].rstrip() for (_, start, name), end in zip(cuts, ends, strict=True)}
    for name in sections.keys() & {"stunts", "equipment"}:
        sections[name], *footnotes = _FOOTNOTE.split(sections[name], maxsplit=1)
        sections["notes"] = " ".join([sections.get("notes", ""), *footnotes])
    return sections


def figures_of(head: str, doubts: list[str]) -> dict[str, str]:
    """What is written after each label, by the label in lower case."""
    before, *rest = _LABEL.split(one_line(head))
    if before:
        doubts.append(f"{quoted(before)}, at its start, is left out.")
    labels = (re.sub(r"armou?r cons\w*", "armour", label.lower()) for label in rest[::2])
    return {label: value.strip() for label, value in zip(labels, rest[1::2], strict=True)}


def boxes_in(written: str, track: str, doubts: list[str]) -> int | None:
    """None leaves them to the rules."""
    marks = written.replace(" ", "")
    if marks.lower() in ("n/a", "none", "-", "\u2013", "\u2014"):
        return 0
    if re.fullmatch(r"[0-9]{1,3}", marks):
        return int(marks)
    if BOX in marks:
        if others := marks.replace(BOX, ""):
            doubts.append(f"{quoted(others)}, among its {track} boxes, is left out.")
        return marks.count(BOX)
    if len(set(marks)) == 1:
        doubts.append(f"Each “{marks[0]}” is counted as {an(track)} box.")
        return len(marks)
    doubts.append(f"No {track} boxes could be counted, so it has those that the rules give it.")
    return None


def figure_in(written: str, label: str, doubts: list[str]) -> int | None:
    """Such as "5", "3*", "Small (2)" or "n/a"."""
    if written.lower() == "n/a":
        return 0
    found = re.match(r"(?:[^\W\d]+ ?\((?:scale )?)?([0-9]{1,3})\)?\**(.*)", written, re.I)
    if not found:
        doubts.append(f"No figure is given for “{label}”, so it has the usual one.")
        return None
    if found[2].strip():
        doubts.append(f"{quoted(found[2])}, after “{label}”, is left out.")
    return int(found[1])


def grades_in(written: str) -> list[Grade]:
    """Those of "2 Minor, 1 Major"."""
    times = {grade: re.search(rf"\b(\d) (?:extra )?{grade}", written, re.I) for grade in GRADES}
    return [grade for grade, found in times.items() if found for _ in range(int(found[1]))]
