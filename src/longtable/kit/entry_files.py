"""Reading a file of entries, from its bytes to sound drafts or to one message that says what to mend."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from longtable.engine import Content, Entries, Kind, Refused
from longtable.kit.document import Document, Path
from longtable.kit.drafts import Draft, Inherited, examine
from longtable.kit.fitting import first_of, places
from longtable.kit.spelling import Unheard, folded, spelled
from longtable.kit.words import count, listed

MOST_ENTRIES = 1000

_OTHER_FILES = {
    "%PDF": "a PDF",
    "PK\x03\x04": "a Word document, a spreadsheet or a ZIP archive",
    r"\{\\rtf": "rich text",
    r"\s*(\{|\[\s*\{)": "JSON",
    r"\s*<": "HTML or XML",
    r"(?s).*?\x00|(?>.{0,100}?[\x01-\x08\x0e-\x19]){4}": "not text",
}


class EntryFile(NamedTuple):
    game: str
    """As the file says, if it does."""
    drafts: list[Draft]
    """All sound, and in the order written."""
    lines: list[int]
    """Where each of them starts."""
    entries: Entries
    """Those, laid over the ones that were known."""


def decoded(data: bytes) -> str:
    """A file's text, whether it is in UTF-8, UTF-16 or Windows-1252."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.removeprefix(b"\xef\xbb\xbf").decode("cp1252", errors="replace")


def other_format(text: str) -> str | None:
    """What a file is, if its start shows that it is not plain text."""
    return next((what for sign, what in _OTHER_FILES.items() if re.match(sign, text)), None)


def read_file(text: str, kinds: Sequence[Kind], known: Entries, game: str = "", name: str = "") -> EntryFile:
    """`name` is the file's. A fault raises Refused, with that, the line, the entry, the field and the fix."""
    with _naming(name):
        return _read(text, kinds, known, game)


def read_own_files(texts: Mapping[str, str], kinds: Sequence[Kind]) -> Content:
    """All of a game's files, by name, checked as one. No line is looked for unless there is a fault."""
    game, placed = "", []
    for name, text in texts.items():
        with _naming(name):
            document = Document(text, _header_among(kinds), trusted=True)
            said = _game_of(document, game)
            placed += [(name, document, *each) for each in _drafts(document, kinds)]
        game = game or said
    entries = examine([draft for *_, draft in placed], kinds, Entries())
    for name, document, path, draft in placed:
        if _is_to_blame(draft):
            with _naming(name):
                raise Refused(_told(document, path, draft))
    return Content(kinds, entries, game)


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except Refused as fault:
        if not name:
            raise
        said = fault.message
        raise Refused(f"{name}, l{said[1:]}" if said.startswith("Line ") else f"{name}: {said}") from fault


def kind_called(word: str, kinds: Sequence[Kind]) -> Kind | None:
    """The kind with this ID, title or plural."""
    for kind in kinds:
        if spelled(word, [kind.id, kind.title, kind.plural, f"{kind.id}s"]):
            return kind
    return None


def _read(text: str, kinds: Sequence[Kind], known: Entries, game: str) -> EntryFile:
    headings = _headings(kinds)
    if what := other_format(text):
        raise Refused(f"This file is {what}. Give a TOML file: plain text, with entries under {headings}.")
    document = Document(text, _header_among(kinds))
    said = _game_of(document, game)
    placed = sorted(_drafts(document, kinds), key=lambda each: document.line_of(each[0]) or 0)
    if not placed:
        raise Refused(f"This file has no entries. Start each with {headings}.")
    drafts = [draft for _, draft in placed]
    entries = examine(drafts, kinds, known)
    faulty = [each for each in placed if _is_to_blame(each[1])]
    if faulty:
        others = f" ({count(len(faulty) - 1, 'later entry has a fault', 'later entries have faults')} too.)"
        raise Refused(_told(document, *faulty[0]) + others * (len(faulty) > 1))
    return EntryFile(said, drafts, [document.line_of(path) or 1 for path, _ in placed], entries)


def _headings(kinds: Sequence[Kind]) -> str:
    return listed((f"[[{kind.id}]]" for kind in kinds), "or")


def _header_among(kinds: Sequence[Kind]) -> Callable[[str], str]:
    return lambda word: kind.id if (kind := kind_called(word, kinds)) else word


def _is_to_blame(draft: Draft) -> bool:
    return bool(draft.faults) and not isinstance(draft.faults[0].says, Inherited)


def _game_of(document: Document, game: str) -> str:
    """Takes the line that names the game out of the document."""
    if (key := spelled("game", document.data)) is None:
        return ""
    said = str(document.data.pop(key)).strip()
    if game and folded(said) != folded(game):
        line = document.line_of((key,))
        raise Refused(f"Line {line}: This file is for the game {said[:40]!r}, and not for {game!r}.")
    return said


def _drafts(document: Document, kinds: Sequence[Kind]) -> list[tuple[Path, Draft]]:
    found: list[tuple[Path, Draft]] = []
    for key, given in document.data.items():
        tables = given if isinstance(given, list) else [given]
        if not all(isinstance(table, dict) for table in tables):
            advice = f"Put {_headings(kinds)} above it."
            raise Refused(f"Line {document.line_of((key,))}: {key[:40]!r} is outside any entry. {advice}")
        if (kind := kind_called(key, kinds)) is None:
            unheard = Unheard("kind of entry", key, [kind.id for kind in kinds])
            raise Refused(f"Line {document.line_of((key,))}: {unheard}")
        if len(found) + len(tables) > MOST_ENTRIES:
            raise Refused(f"This file has more than {MOST_ENTRIES:,} entries. Split it.")
        for number, table in enumerate(tables):
            draft = Draft(kind, table, trusted=document.trusted)
            found.append(((key, number) if isinstance(given, list) else (key,), draft))
    return found


def _told(document: Document, at: Path, draft: Draft) -> str:
    path, says = first_of(draft.faults)
    line = document.line_of((*at, *draft.fitting.written(path)))
    entry = f"{draft.kind.id} “{draft.name[:40]}”" if draft.name else draft.kind.id
    return f"{', '.join([f'Line {line}', entry, *places(draft.fitting.value, path)])}: {says}"
