"""A block's aspects, which often run together on a line, and what they say that the creature is."""

import re
from collections.abc import Collection, Iterable, Iterator

from longtable.games.anglerre.content.shapes import AspectKind, AspectSheet, Nature
from longtable.games.anglerre.reading.words import MOST_WORDING, WORDS, fitted, quoted
from longtable.kit import upper_first

_LABEL = re.compile(
    r"(\b(?:(?:minor|major|monstrous|optional) )?weakness(?:es)?(?: \([^()]{1,30}\))?:"
    r"|\b(?:weak spot|combo aspect|unusual attack(?: aspect)?):)",
    re.I,
)
_UNFINISHED = re.compile(rf"(:|\b(?i:minor|major)|\b(?:{'|'.join(map(re.escape, WORDS.links))}))\n")
_WORD = re.compile(r"“[^“”]{1,200}”|\"[^\"]{1,200}\"|\([^()]{1,200}\)|\S+")
_ADJECTIVE = re.compile(
    r"(?:ed|ing|ous|al|ful|ive|less|ish|ic|[^a]y|[ae]nt|ble|some|[ae]an|urn|orn|il)\b\W*$"
)
_NOT_ITSELF = re.compile(r"\b(?:not|enemy of|foe of|hatred of|lord of|dabbler|bane)\b", re.I)


def names_in(prose: Iterable[str]) -> set[tuple[str, str]]:
    """Pairs of capitalised words in the middle of a sentence, such as ("Dark", "Lord")."""
    return {pair for text in prose for pair in re.findall(r"(?<=[a-z] )([A-Z][a-z]+) ([A-Z][a-z]+)", text)}


def aspects_in(text: str, names: Collection[tuple[str, str]], doubts: list[str]) -> list[AspectSheet]:
    """`text` starts with a newline if they are listed one to a line."""
    is_listed = text.startswith("\n") and text.count("\n") > 1
    found: list[tuple[str, AspectKind]] = []
    is_guessed = False
    for line in _UNFINISHED.sub(r"\1 ", text).split("\n"):
        plain, *labelled = _LABEL.split(line.strip())
        for piece in filter(None, map(str.strip, plain.split(";"))):
            parts = [piece] if is_listed or ";" in plain else phrases(piece, names)
            is_guessed |= len(parts) > 1
            if not is_listed and len(piece) > MOST_WORDING / 2 and (piece.islower() or piece.isupper()):
                doubts.append(f"No capitals show where an aspect ends in {quoted(piece)}.")
            found += [(part, "plain") for part in parts]
        for label, words in zip(labelled[::2], labelled[1::2], strict=True):
            found += _labelled(label, words.strip(), doubts)
    if is_guessed:
        doubts.append("Its aspects run together in the text, and are parted at their capitals.")
    sheets = [AspectSheet(text=fitted(words, MOST_WORDING, doubts), kind=kind) for words, kind in found]
    return list({each.text.casefold(): each for each in sheets}.values())


def _labelled(label: str, words: str, doubts: list[str]) -> Iterator[tuple[str, AspectKind]]:
    grade = label.split()[0].lower()
    if grade == "weak":
        yield words or label, "weak spot"
        return
    if "weakness" not in label.lower() or grade in ("monstrous", "optional"):
        yield f"{label} {words}", "plain"
        return
    if grade not in ("minor", "major"):
        doubts.append(f"The weakness {quoted(words)} has no grade, and is taken to be minor.")
    for each in filter(None, map(str.strip, words.split(";"))):
        yield upper_first(each), "major weakness" if grade == "major" else "minor weakness"


def phrases(text: str, names: Collection[tuple[str, str]] = ()) -> list[str]:
    words = _WORD.findall(text)
    if text.isupper():
        return [text]
    parts: list[list[str]] = []
    for at, word in enumerate(words):
        if not parts or _starts_anew(parts[-1], word, words[at + 1 : at + 2], names):
            parts.append([])
        parts[-1].append(word)
    return [" ".join(part) for part in parts]


def _starts_anew(so_far: list[str], word: str, after: list[str], names: Collection[tuple[str, str]]) -> bool:
    last = so_far[-1]
    if last.lower() in WORDS.links or last.endswith((",", ":")):
        return False
    if word[0] in '“"\u2018':
        return True
    if not word[0].isupper() or (last, word.rstrip("!.,")) in names:
        return False
    if last.endswith(("...", "?")) and (word.endswith("?") or word in ("Or", "And", "But")):
        return False
    if last.endswith(("!", "”", '"')) or not last[0].isupper():
        return True
    is_alone = not after or not (after[0][0].islower() or word.endswith(",") or after[0] in WORDS.links)
    return not is_alone or bool(_ADJECTIVE.search(word)) or word.lower() in WORDS.links


def natures_in(texts: list[str], doubts: list[str]) -> list[Nature]:
    found: list[Nature] = []
    for nature, words in WORDS.natures.items():
        sign = re.compile(rf"\b(?:{'|'.join(words)})\b(?!-)", re.I)
        if text := next((each for each in texts if sign.search(each) and not _NOT_ITSELF.search(each)), None):
            found.append(nature)
            doubts.append(f"It is marked “{nature}”, because of {quoted(text)}.")
    return found
